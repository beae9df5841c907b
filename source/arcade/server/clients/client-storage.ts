import type { Cancel } from '../../../kit/rules/clock.js';
import { Refusal } from '../../../kit/rules/refusal.js';
import { argumentsOf } from '../../protocol/calls.js';
import { packLogs } from '../../protocol/lines.js';
import type { Said } from '../../protocol/to-server.js';
import { CALLS, type Call } from '../../storage/calls.js';
import type { PlayerId, Storage } from '../../storage/storage.js';
import type { ClientLink } from './client-link.js';
import type { Tape } from './tape.js';

/** In bytes of the client's input budget: each call, and each command that a save packs or a result plays again. */
const COST = { call: 1000, save: 0.01, record: 1 };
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
    private readonly fail: (error: unknown) => void,
  ) {
    this.unsubscribe = storage.subscribe((event) => event.type !== 'refused' && link.send({ type: 'storage', event }));
  }

  call({ serial, call, args: given }: Said<'call'>): void {
    const args = argumentsOf(call, given, this.player);
    if (!args) throw new Refusal(`the arguments of ${call} are not valid`);
    const run = this.storage[call] as (...args: unknown[]) => Promise<unknown>;
    this.answer(serial, call, 0, () => run(...args));
  }

  keep({ serial, call, id, steps, aids, players }: Said<'keep'>, tape: Tape): void {
    const replay = { ...tape.replay(steps), aids, ...(players.length > 0 && { players }) };
    this.answer(serial, call, replay.log.length * COST[call], () =>
      // A copy, as sending a view to the storage thread would send the whole tape.
      this.storage[call](this.player, id, { ...replay, log: replay.log.slice() }),
    );
  }

  close(): void {
    this.unsubscribe();
  }

  private answer(serial: number, call: Call, cost: number, run: () => Promise<unknown>): void {
    const { link, storage, player } = this;
    if (++this.waiting > MAX_WAITING_CALLS) link.pipe.stop('flood');
    const mask = (name: string, field: unknown) =>
      name === 'player' && field !== null && field !== player ? SOMEONE_ELSE : field;
    const inTurn = async () => {
      await link.turn();
      if (link.pipe.ending()) return;
      link.charge(COST.call + cost);
      const value = await run();
      const { kind, meanwhile } = CALLS[call];
      const isPending = kind === 'write' && value === meanwhile && (await storage.health()).trouble !== null;
      this.waiting--;
      link.send({ type: 'answer', serial, value: packLogs(value ?? null, mask), ...(isPending && { isPending }) });
    };
    this.queue = this.queue.then(inTurn).catch(this.fail);
  }
}
