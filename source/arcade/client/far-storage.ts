import { isPlainObject } from '../../kit/rules/data/plain-object.js';
import { Refusal } from '../../kit/rules/refusal.js';
import { findRules, type Replay } from '../../kit/rules/replay/replay.js';
import type { Rules } from '../../kit/rules/rules.js';
import type { ReadonlyStore } from '../../kit/rules/store.js';
import { argumentsOf, CLIENT_CALLS, type ClientCall } from '../protocol/calls.js';
import { unpackLogs } from '../protocol/lines.js';
import type { Heard } from '../protocol/to-client.js';
import { CALLS, type Call, type Calls } from '../storage/calls.js';
import { withRecentAids } from '../storage/recent-aids.js';
import type { Profile, Save, Storage, StorageEvent } from '../storage/storage.js';
import type { Link } from './link.js';
import { matchIdOf, Outbox, type OutboxOptions, type Write } from './outbox.js';
import { Upload } from './upload.js';

/** How long the last writes are waited for. Any that are left go on the next visit. */
const CLOSE_MS = 3000;

/** The reads that say which levels and ships the player has reached. Offline, the last answer serves. */
const REMEMBERED: readonly ClientCall[] = ['bests', 'dailies', 'stats'];

const WAITING = 'Saves and results wait on this device. A game that starts now is not ranked.';
const OTHER_PLAYER = `The connection came back without your key, so connect again, or add the key to ssh-agent. ${WAITING}`;

export interface FarStorageOptions extends Pick<OutboxOptions, 'shelf' | 'clock' | 'random'> {
  readonly link: Link;
  /** What the server says is wrong with its database. */
  readonly database: ReadonlyStore<string | null>;
  readonly games: readonly Rules[];
  /** Whether the server takes the client for the player whose writes these are. */
  isOwnPlayer(): boolean;
  /** The tape on which the server has this replay's log already, if there is one. */
  uploadOf(replay: Replay): Upload | null;
}

/** The server's storage, from a client. Reads go to the server, and writes wait on the device until it has them. */
export function farStorage(options: FarStorageOptions): Storage {
  const { link, clock, games } = options;
  const outbox = new Outbox({
    ...options,
    deliver: (write) => deliver(write, options),
    isValid: (write) => isValid(write, games),
  });
  const listeners = new Set<(event: StorageEvent) => void>();
  let trouble: string | null = null;
  /** The latest answers, for while the server is out of reach. */
  const known: { profile?: Profile; saves?: readonly Save[] } = {};
  /** The player's latest choice of "Be watched" in this run, if they have made one. */
  let watchable: unknown;

  /** That choice must not queue behind writes that wait for the database. A server forgets a guest's with the connection. */
  function sendPrivacy(): void {
    if (watchable === undefined || !link.isUp || !options.isOwnPlayer()) return;
    void link.ask({ type: 'call', call: 'changeSettings', args: ['', { watchable }] });
  }

  const answers = new Map<string, unknown>();

  function suffer(message: string): void {
    if (message !== trouble) for (const listener of listeners) listener({ type: 'trouble', message });
    trouble = message;
  }

  function review(): void {
    const cause = options.isOwnPlayer() ? options.database.getState() : OTHER_PLAYER;
    if (cause) suffer(cause);
    else trouble = null;
    void outbox.flush();
  }

  link.onUp(sendPrivacy);
  options.database.subscribe(() => link.isUp && review());
  link.store.subscribe((state) => {
    if (state.is === 'up') review();
    else if (state.why?.next === 'update') suffer(`${state.why.sentence} ${WAITING}`);
  });
  review();

  async function read(call: ClientCall, args: readonly unknown[]): Promise<unknown> {
    await outbox.flush();
    const reply = await link.ask({ type: 'call', call, args: [...args] });
    // The empty answer must not pass for the truth.
    if (!reply && !trouble) suffer(`The server is out of reach. ${WAITING}`);
    const question = JSON.stringify([call, args]);
    if (reply && !trouble && REMEMBERED.includes(call)) answers.set(question, reply.value);
    return unpackLogs(reply && !trouble ? reply.value : (answers.get(question) ?? reply?.value));
  }

  async function make(call: Call, args: readonly unknown[]): Promise<unknown> {
    const allowed = CLIENT_CALLS.find((each) => each === call);
    const isWrite = CALLS[call].kind === 'write';
    const answer = allowed && (await (isWrite ? outbox.add({ call: allowed, args: [...args] }) : read(allowed, args)));
    return answer ?? CALLS[call].meanwhile;
  }

  const keep = async (call: 'save' | 'record', id: string, replay: Replay) =>
    unpackLogs(await outbox.add({ call, id, replay, at: clock.date() })) ?? CALLS[call].meanwhile;

  const calls = Object.fromEntries(
    Object.keys(CALLS).map((call) => [call, (...args: unknown[]) => make(call as Call, args)]),
  ) as Calls;

  return {
    ...calls,
    ...withRecentAids(calls),
    save: (_player, id, replay) => {
      known.saves &&= withWrite(known.saves, { call: 'save', id, replay, at: clock.date() }, games);
      return keep('save', id, replay) as ReturnType<Calls['save']>;
    },
    record: (_player, id, replay) => {
      known.saves &&= known.saves.filter((save) => save.id !== id);
      return keep('record', id, replay) as ReturnType<Calls['record']>;
    },
    discard: (player, id) => {
      known.saves &&= known.saves.filter((save) => save.id !== id);
      return calls.discard(player, id);
    },
    changeSettings(player, patch) {
      if ('watchable' in patch) {
        watchable = patch.watchable;
        sendPrivacy();
      }
      return calls.changeSettings(player, patch);
    },
    async saves(player) {
      const stored = (await read('saves', [player])) as Save[] | undefined;
      if (stored && !trouble) known.saves = stored;
      return outbox.writes.reduce((saves, write) => withWrite(saves, write, games), [...(known.saves ?? [])]);
    },
    async aidsOf(player, attempt) {
      const waiting = outbox.writes.flatMap((write) => {
        if (write.call !== 'noteAid') return [];
        const [, { id, game, seed, setup }, aid] = write.args as Parameters<Calls['noteAid']>;
        const isSameDeal =
          JSON.stringify([game, seed, setup]) === JSON.stringify([attempt.game, attempt.seed, attempt.setup]);
        return isSameDeal && id !== attempt.id ? aid : [];
      });
      return [...new Set([...(await calls.aidsOf(player, attempt)), ...waiting])];
    },
    async profile(player) {
      const stored = (await read('profile', [player])) as Profile | undefined;
      if (stored && !trouble) known.profile = stored;
      const { name, settings } = known.profile ?? CALLS.profile.meanwhile;
      const patches = outbox.writes.flatMap((write) => (write.call === 'changeSettings' ? write.args[1] : []));
      return { name, settings: Object.assign({}, settings, ...patches.filter(isPlainObject)) };
    },
    subscribe(listener) {
      listeners.add(listener);
      if (trouble) listener({ type: 'trouble', message: trouble });
      return () => void listeners.delete(listener);
    },
    health: async () => ({ trouble, waitingWrites: outbox.writes.length }),
    async close() {
      await new Promise<void>((resolve) => {
        const cancel = clock.after(CLOSE_MS, resolve);
        void outbox.flush().finally(cancel).then(resolve);
      });
      return outbox.writes.length;
    },
  };
}

async function deliver(write: Write, options: FarStorageOptions): Promise<Heard<'answer'> | null> {
  const { link, clock } = options;
  if (link.wake()) await link.settled();
  if (!link.isUp || !options.isOwnPlayer()) return null;
  if (!('replay' in write)) return link.ask({ type: 'call', ...write });
  const { call, id, replay } = write;
  const upload =
    options.uploadOf(replay) ?? new Upload(link, clock, 'waiting', replay, (sent) => replay.log.subarray(sent));
  await upload.flush();
  // A new game may have taken the live tape meanwhile, or a new connection the old one's place.
  if (!upload.isHeld) return deliver(write, options);
  const { steps, aids } = replay;
  return link.ask({ type: 'keep', call, id, tape: upload.tape, steps, aids });
}

/** A write that an earlier version left may be of rules or of a call that are gone. Sending it would end the connection. */
function isValid(write: Write, games: readonly Rules[]): boolean {
  if (!('replay' in write)) return argumentsOf(write.call, write.args, '') !== null;
  try {
    findRules(write.replay, games).parseSetup(write.replay.setup);
    return write.replay.log.length === write.replay.steps * findRules(write.replay, games).seats;
  } catch (thrown) {
    if (thrown instanceof Refusal) return false;
    throw thrown;
  }
}

/** The player's saves as they will be once a write has arrived, newest first. */
function withWrite(saves: readonly Save[], write: Write, games: readonly Rules[]): Save[] {
  const others = saves.filter(({ id }) => id !== matchIdOf(write));
  if (write.call !== 'save') return others;
  const { id, at, replay } = write;
  const game = games.find((each) => each.id === replay.game && each.rules === replay.rules);
  return game ? [{ id, at, replay, title: game.title }, ...others] : others;
}
