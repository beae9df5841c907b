import type { Cancel, Clock } from '../../../kit/rules/clock.js';
import { Refusal } from '../../../kit/rules/refusal.js';
import type { Replay } from '../../../kit/rules/replay/replay.js';
import { argumentsOf } from '../../protocol/calls.js';
import { packLogs } from '../../protocol/lines.js';
import type { Said } from '../../protocol/to-server.js';
import { CALLS, type Call } from '../../storage/calls.js';
import type { PlayerId, Storage } from '../../storage/storage.js';
import type { ClientLink } from './client-link.js';
import type { Tape } from './tape.js';

/** In milliseconds of the client's budget, of which it earns 1,000 a second: each call, and each command in a log. */
const COST_MS = { call: 15, command: 0.0002 };
/** These play or deal a game, which may take any time. They cost so many times what they took. */
const TIMED: { readonly calls: readonly Call[]; readonly factor: number } = {
  calls: ['record', 'noteAid', 'aidsOf'],
  factor: 5,
};
const MAX_WAITING_CALLS = 256;
/** Takes the place of other players' ids, which would lead to their keys. */
const SOMEONE_ELSE = 'other';

/** Makes a client's storage calls, one at a time and each as the client's own player. */
export class ClientStorage {
  private queue = Promise.resolve();
  private waiting = 0;
  private readonly unsubscribe: Cancel;

  constructor(
    private readonly storage: Storage,
    private readonly player: PlayerId,
    private readonly link: ClientLink,
    private readonly clock: Clock,
    private readonly fail: (error: unknown) => void,
  ) {
    this.unsubscribe = storage.subscribe((event) => {
      if (event.type !== 'refused')
        link.send({ type: 'database', trouble: event.type === 'trouble' ? event.message : null });
    });
  }

  call({ serial, call, args: given }: Said<'call'>): void {
    const args = argumentsOf(call, given, this.player);
    if (!args) throw new Refusal(`the arguments of ${call} are not valid`);
    const run = this.storage[call] as (...args: unknown[]) => Promise<unknown>;
    this.answer(serial, call, 0, () => run(...args));
  }

  keep({ serial, call, id, steps, aids }: Said<'keep'>, tape: Tape): void {
    const replay = { ...tape.replay(steps), aids };
    this.answer(serial, call, replay.log.length, () =>
      // A copy, as sending a view to the storage thread would send the whole tape.
      this.storage[call](this.player, id, { ...replay, log: replay.log.slice() }, 'device'),
    );
  }

  /** Notes the start of a game, or how far it has come, if `isWorthy` bears it out. Later calls wait for that. */
  witness(id: string, replay: Replay, isWorthy: Promise<boolean>): void {
    this.inTurn(replay.log.length, async () => {
      if (await isWorthy) await this.storage.witness(this.player, id, { ...replay, log: replay.log.slice() });
    });
  }

  close(): void {
    this.unsubscribe();
  }

  private answer(serial: number, call: Call, commands: number, run: () => Promise<unknown>): void {
    const { link, storage, player, clock } = this;
    const mask = (name: string, field: unknown) =>
      name === 'player' && field !== null && field !== player ? SOMEONE_ELSE : field;
    this.inTurn(commands, async () => {
      const startedAt = clock.now();
      const value = await run();
      if (TIMED.calls.includes(call)) link.charge((clock.now() - startedAt) * TIMED.factor);
      const { kind, meanwhile } = CALLS[call];
      const isPending = kind === 'write' && value === meanwhile && (await storage.health()).trouble !== null;
      link.send({ type: 'answer', serial, value: packLogs(value ?? null, mask), ...(isPending && { isPending }) });
    });
  }

  private inTurn(commands: number, work: () => Promise<void>): void {
    const { link } = this;
    if (++this.waiting > MAX_WAITING_CALLS) link.pipe.stop('flood');
    this.queue = this.queue
      .then(async () => {
        await link.turn();
        if (link.pipe.ending()) return;
        link.charge(COST_MS.call + commands * COST_MS.command);
        await work();
        this.waiting--;
      })
      .catch(this.fail);
  }
}
