import type { Cancel } from '../core/clock.js';
import { type Crowd, crowdOf, type Presence, type RoomEntry } from './crowd.js';

/** Plain data by id, which tells of each id whose data changes. */
export class Register<Value> {
  private readonly values = new Map<string, Value>();

  constructor(private readonly onChange: (id: string) => void) {}

  get(id: string): Value | undefined {
    return this.values.get(id);
  }

  ids(): string[] {
    return [...this.values.keys()];
  }

  all(): Value[] {
    return [...this.values.values()];
  }

  /** Null removes it. */
  put(id: string, value: Value | null): void {
    if (JSON.stringify(value) === JSON.stringify(this.values.get(id) ?? null)) return;
    if (value === null) this.values.delete(id);
    else this.values.set(id, value);
    this.onChange(id);
  }
}

/** Who is present and which rooms are open, on this server and on any that it is joined to. */
export class Directory {
  readonly people = new Register<Presence>((id) => this.changed(id));
  readonly rooms = new Register<RoomEntry>((id) => this.changed(id));
  private readonly listeners = new Set<(id: string) => void>();
  private latest: Crowd | null = null;

  /** It stays the same object until something changes. */
  get crowd(): Crowd {
    this.latest ??= crowdOf(this.people.all(), this.rooms.all());
    return this.latest;
  }

  /** A listener runs inside whoever made the change, so it should only set a timer of its own. */
  subscribe(listener: (id: string) => void): Cancel {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private changed(id: string): void {
    this.latest = null;
    for (const listener of this.listeners) listener(id);
  }
}
