import * as v from 'valibot';
import type { Clock } from '../../kit/rules/clock.js';
import type { Replay } from '../../kit/rules/replay/replay.js';
import { pickLetters } from '../../kit/rules/seed.js';
import { count, notes } from '../lobby/schemas.js';
import { CLIENT_CALLS } from '../protocol/calls.js';
import { packLogs, unpackLogs } from '../protocol/lines.js';
import type { Heard } from '../protocol/to-client.js';

/** Texts by name that outlast a run: a browser's local storage, or a folder. A failure to keep one is not an error. */
export interface Shelf {
  names(): readonly string[];
  read(name: string): string | null;
  write(name: string, text: string): void;
  remove(name: string): void;
}

const replay: v.GenericSchema<Replay> = v.object({
  game: v.string(),
  rules: count,
  seed: v.string(),
  setup: v.unknown(),
  aids: notes.aids,
  steps: count,
  outcome: v.nullable(v.object({ won: v.boolean(), score: v.nullable(v.number()) })),
  log: v.instance(Uint8Array),
});

const write = v.variant('call', [
  v.object({ call: v.picklist(['save', 'record']), id: v.string(), replay, at: v.number() }),
  v.object({ call: v.picklist(CLIENT_CALLS), args: v.array(v.unknown()) }),
]);

export type Write = v.InferOutput<typeof write>;

interface Waiting {
  /** Names sort in the order in which the writes were made. */
  readonly name: string;
  readonly write: Write;
  /** Answers the caller, with undefined for "not written yet". Only the first answer counts. */
  answer(value: unknown): void;
}

export interface OutboxOptions {
  /** Null where nothing is kept, as for a guest. */
  readonly shelf: Shelf | null;
  readonly clock: Clock;
  random(): number;
  /** Null if the write could not be sent, or got no answer. */
  deliver(write: Write): Promise<Heard<'answer'> | null>;
  isValid(write: Write): boolean;
}

/** The id of the game whose earlier save a write makes needless. */
export function matchIdOf(write: Write): unknown {
  return 'id' in write ? write.id : write.call === 'discard' ? write.args[1] : undefined;
}

/**
 * Writes that the server has not yet stored. They wait on the device, and go one at a time, in order. Each is safe to
 * repeat, so one whose answer was lost is simply sent again, and is stored once.
 */
export class Outbox {
  private waiting: Waiting[];
  private sending: Promise<void> | null = null;
  private made = 0;
  private readonly run: string;

  constructor(private readonly options: OutboxOptions) {
    const { shelf, random, isValid } = options;
    this.run = pickLetters(random, 6);
    // One that is damaged, or is another version's, is left where it is.
    this.waiting = (shelf?.names() ?? []).toSorted().flatMap((name) => {
      const write = parseWrite(shelf?.read(name) ?? '');
      return write && isValid(write) ? { name, write, answer: () => {} } : [];
    });
  }

  get writes(): readonly Write[] {
    return this.waiting.map(({ write }) => write);
  }

  /** Answers as the server does, or with undefined as soon as it is clear that the write has to wait. */
  add(write: Write): Promise<unknown> {
    const date = String(Math.floor(this.options.clock.date())).padStart(15, '0');
    const name = `${date}-${String(++this.made).padStart(9, '0')}-${this.run}`;
    this.options.shelf?.write(name, JSON.stringify(packLogs(write)));
    const outdated = this.waiting.filter(
      (old) => old.write.call === 'save' && matchIdOf(old.write) === matchIdOf(write),
    );
    for (const old of outdated) this.remove(old, undefined);
    return new Promise((answer) => {
      this.waiting.push({ name, write, answer });
      void this.flush();
    });
  }

  /** Settles when all has been delivered, or something could not be. */
  flush(): Promise<void> {
    if (this.waiting.length > 0) this.sending ??= this.sendAll();
    return this.sending ?? Promise.resolve();
  }

  private async sendAll(): Promise<void> {
    for (let next = this.waiting[0]; next; next = this.waiting[0]) {
      const reply = await this.options.deliver(next.write);
      if (!reply || reply.isPending) break;
      this.remove(next, reply.value);
    }
    this.sending = null;
    for (const { answer } of this.waiting) answer(undefined);
  }

  private remove(done: Waiting, value: unknown): void {
    this.waiting = this.waiting.filter((each) => each !== done);
    this.options.shelf?.remove(done.name);
    done.answer(value);
  }
}

function parseWrite(text: string): Write | null {
  try {
    return v.parse(write, unpackLogs(JSON.parse(text)));
  } catch {
    return null;
  }
}
