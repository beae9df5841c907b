import type { Cancel, Clock } from '../../kit/rules/clock.js';
import type { MatchView } from '../../kit/rules/match.js';
import type { Replay } from '../../kit/rules/replay/replay.js';
import { ticksPerSecond } from '../../kit/rules/rules.js';
import type { KeptMatch } from '../app/venue.js';
import { progressOf } from '../lobby/playing.js';
import type { Link } from './link.js';
import { Upload } from './upload.js';

/** While nobody watches, the server is told of the game this often. */
const REPORT_EVERY_MS = 3000;
/** A game still counts as new if the link comes up within so many seconds of play. */
const LATE_START_SECONDS = 2;

/** The game that is being played on this device, as the server is told of it: for the lobby, for watchers, for saves. */
export class LiveGame {
  private upload: Upload | null = null;
  private isWatched = false;
  private reported = '';
  private cancelReport: Cancel | null = null;
  private readonly stopListening: readonly Cancel[];

  constructor(
    private readonly match: MatchView,
    private readonly kept: KeptMatch | undefined,
    private readonly link: Link,
    private readonly clock: Clock,
  ) {
    this.stopListening = [link.onUp(() => this.announce()), match.store.subscribe(() => this.hearStep())];
    if (link.isUp) this.announce();
    else link.wake();
  }

  setWatched(isWatched: boolean): void {
    this.isWatched = isWatched;
    if (isWatched) this.report();
  }

  /** The tape that holds a replay of this game, if one does, so that a save need not send its log again. */
  uploadOf({ game, seed, setup, log }: Replay): Upload | null {
    const { match, upload } = this;
    if (!upload?.isHeld || game !== match.game.id || seed !== match.seed) return null;
    const own = match.log;
    const isSame = JSON.stringify(setup) === JSON.stringify(match.setup) && log.every((each, at) => each === own[at]);
    return isSame ? upload : null;
  }

  /** The player has left the game. Its tape stays, for the last save. */
  stand(): void {
    for (const stop of [...this.stopListening, this.cancelReport]) stop?.();
    this.link.send({ type: 'stand' });
  }

  /** Another game takes the tape. */
  replace(): void {
    this.upload?.replace();
  }

  private announce(): void {
    const { match, link, kept } = this;
    const { game, seed, setup } = match;
    const logFrom = (sent: number) => match.logFrom(Math.floor(sent / game.seats)).subarray(sent % game.seats);
    this.upload = new Upload(link, this.clock, 'live', { game: game.id, rules: game.rules, seed, setup }, logFrom);
    const isStarting = match.store.getState().steps <= ticksPerSecond(game) * LATE_START_SECONDS;
    if (kept) link.send({ type: 'begin', id: kept.id, isNew: kept.isNew && isStarting });
    this.reported = '';
    this.isWatched = false;
    this.report();
  }

  private hearStep(): void {
    if (this.isWatched) void this.upload?.flush();
    this.cancelReport ??= this.clock.after(REPORT_EVERY_MS, () => this.report());
  }

  private report(): void {
    const { game, store } = this.match;
    const { aids } = store.getState();
    const { score, steps } = progressOf(this.match);
    this.cancelReport?.();
    this.cancelReport = null;
    if (this.link.wake()) return;
    void this.upload?.flush();
    const claim = { aids, score };
    // The lobby shows a game of turns by its turn.
    const shown = JSON.stringify([claim, game.pace.by === 'turn' && steps]);
    if (shown !== this.reported) this.link.send({ type: 'sit', ...claim });
    this.reported = shown;
  }
}
