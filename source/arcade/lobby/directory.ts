import type { Cancel, Clock } from '../../kit/rules/clock.js';
import { type Crowd, crowdOf, type ListedVisitor, type RoomEntry } from './crowd.js';

/** Plain data by id, which tells of each id whose data changes. */
export class Register<Value> {
  private readonly values = new Map<string, Value>();

  constructor(private readonly onChange: (id: string) => void) {}

  get size(): number {
    return this.values.size;
  }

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

/** In a larger crowd, changes are gathered for so long, as each would have every menu on the server go through all of it. */
const GATHER = { above: 200, ms: 500 };

/** Who is present and which rooms are open, on this server and on any that it is joined to. */
export class Directory {
  readonly people = new Register<ListedVisitor>((id) => this.changed(id));
  readonly rooms = new Register<RoomEntry>((id) => this.changed(id));
  /** Hears of each entry at once. */
  onEntry: ((id: string) => void) | null = null;
  private readonly listeners = new Set<() => void>();
  private latest: Crowd | null = null;
  private isGathering = false;

  constructor(private readonly clock: Clock) {}

  /** It stays the same object until subscribers are told of a change. */
  get crowd(): Crowd {
    this.latest ??= crowdOf(this.people.all(), this.rooms.all());
    return this.latest;
  }

  ids(): string[] {
    return [...this.people.ids(), ...this.rooms.ids()];
  }

  remove(id: string): void {
    this.people.put(id, null);
    this.rooms.put(id, null);
  }

  /** A listener runs inside whoever made the change, so it should only set a timer of its own. */
  subscribe(listener: () => void): Cancel {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private changed(id: string): void {
    this.onEntry?.(id);
    if (this.people.size <= GATHER.above) this.publish();
    else if (!this.isGathering) {
      this.isGathering = true;
      this.clock.after(GATHER.ms, () => this.publish());
    }
  }

  private publish(): void {
    this.isGathering = false;
    this.latest = null;
    for (const listener of this.listeners) listener();
  }
}
