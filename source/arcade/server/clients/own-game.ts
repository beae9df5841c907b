import type { BotApi } from '../../../kit/game/bot-api.js';
import type { Clock } from '../../../kit/rules/clock.js';
import type { Files } from '../../../kit/rules/files.js';
import type { Rules } from '../../../kit/rules/rules.js';
import { dayAt, dayOfSeed } from '../../../kit/rules/seed.js';
import { inSlices } from '../../../kit/rules/work.js';
import type { LocalLobbySession } from '../../lobby/local-session.js';
import { isSpoiler } from '../../lobby/playing.js';
import type { Said } from '../../protocol/to-server.js';
import type { ClientStorage } from './client-storage.js';
import { ShownGame } from './shown-game.js';
import type { Tape } from './tape.js';

/**
 * Play that the server saw this long ago counts, even if the client never saves it. The app saves far sooner, so a
 * player whose device crashes is not taken to have rewound.
 */
const SETTLED_MS = 10_000;

/** What visitors can play here. */
export interface Offer {
  /** Every version of every mode's rules. */
  readonly games: readonly Rules[];
  readonly modes: readonly BotApi[];
  readonly files: Files;
}

interface Services {
  readonly offer: Offer;
  readonly storage: ClientStorage;
  readonly lobbySession: LocalLobbySession;
  readonly clock: Clock;
  fail(error: unknown): void;
}

/** The game that a client is playing on its device. The server notes what it sees of it, and shows it to others. */
export class OwnGame {
  /** A game that the client made up neither ranks nor is shown. */
  private readonly isOffered: Promise<boolean>;
  private readonly closed = new AbortController();
  /** Whether the game's rank hangs on that answer, which is then found even if the game is over first. */
  private isAwaited = false;
  private id: string | null = null;
  private claim: Said<'sit'> | null = null;
  private shown: ShownGame | null = null;
  private storedSteps = 0;
  private mark: { readonly at: number; readonly steps: number };

  constructor(
    private readonly tape: Tape,
    private readonly services: Services,
  ) {
    this.mark = { at: services.clock.now(), steps: 0 };
    this.isOffered = this.check().catch((error) => {
      services.fail(error);
      return false;
    });
  }

  begin({ id, isNew }: Said<'begin'>): void {
    if (this.tape.game.sharing) return;
    this.id = id;
    this.isAwaited ||= isNew;
    if (isNew) this.services.storage.witness(id, this.tape.replay(0), this.isOffered);
  }

  /** The tape has grown. */
  advance(): void {
    const { tape, id, mark } = this;
    const { clock, storage } = this.services;
    this.shown?.advance();
    if (clock.now() - mark.at < SETTLED_MS) return;
    if (id !== null && mark.steps > this.storedSteps) storage.witness(id, tape.replay(mark.steps), this.isOffered);
    this.mark = { at: clock.now(), steps: tape.steps };
  }

  noteKept({ id, steps }: Said<'keep'>): void {
    if (id === this.id) this.storedSteps = Math.max(this.storedSteps, steps);
  }

  sit(claim: Said<'sit'>): void {
    const { lobbySession, clock, fail } = this.services;
    this.claim = claim;
    const show = (isOffered: boolean) => {
      if (!isOffered || this.claim !== claim || isSpoiler(this.tape, clock)) return;
      this.shown ??= new ShownGame(this.tape, lobbySession, clock, fail);
      this.shown.show(claim);
    };
    this.isOffered.then(show).catch(fail);
  }

  stand(): void {
    this.shown?.close();
    this.shown = this.claim = null;
  }

  close(): void {
    this.stand();
    if (!this.isAwaited) this.closed.abort();
  }

  private async check(): Promise<boolean> {
    const { game, seed, setup } = this.tape;
    const { offer, clock } = this.services;
    if ((dayOfSeed(seed) ?? '') > dayAt(clock.date())) return false;
    const answer = offer.modes.find((mode) => mode.game.id === game.id)?.isOffered?.(seed, setup, offer.files) ?? true;
    if (typeof answer === 'boolean') return answer;
    const { signal } = this.closed;
    const givenUp = new Promise<boolean>((resolve) => signal.addEventListener('abort', () => resolve(false)));
    return Promise.race([inSlices(answer, clock, signal), givenUp]);
  }
}
