import type { Cancel } from '../../../kit/rules/clock.js';
import type { MatchView } from '../../../kit/rules/match.js';
import { type Command, PASS } from '../../../kit/rules/rules.js';
import type { Session } from '../../../kit/ui/session.js';
import type { Membership } from '../../lobby/membership.js';

/** A terminal that has answered nothing for so long counts as away: its keys are released, and its seat can be reclaimed. */
const STALLED_MS = 2000;
const LOOK_EVERY_MS = 500;

/** Turns what a player does, and what their link does, into a room's messages. */
export class RoomInput {
  private sampleEarly: (() => void) | null = null;

  constructor(
    private readonly membership: Pick<Membership, 'send' | 'noteActivity'>,
    private readonly session: Pick<Session, 'clock' | 'display'>,
  ) {}

  /** Samples the keys after each tick, and sends them when they change. */
  steer(match: MatchView, keys: () => Command): Cancel {
    let sent = PASS;
    let hasChanged = false;
    const send = (command: Command) => {
      hasChanged = command !== sent;
      sent = command;
      if (hasChanged) this.membership.send({ type: 'keys', command });
    };
    // Waiting for the tick would make every key a tick late. A change that has yet to be played is not overtaken.
    this.sampleEarly = () => {
      if (!hasChanged) send(keys());
      hasChanged = true;
    };
    const unsubscribe = match.store.subscribe((now, before) => now.steps !== before.steps && send(keys()));
    return () => {
      unsubscribe();
      this.sampleEarly = null;
      send(PASS);
    };
  }

  /** Hears that there is a key or a click, before the game's view does. */
  hearInput(): void {
    const { clock } = this.session;
    if (this.sampleEarly) clock.after(0, () => this.sampleEarly?.());
    this.membership.noteActivity();
  }

  watchLink(): Cancel {
    const { clock, display } = this.session;
    let wasStalled = false;
    let cancel: Cancel;
    const look = () => {
      const isStalled = (display.link?.silentMs ?? 0) > STALLED_MS;
      if (isStalled !== wasStalled) this.membership.send({ type: isStalled ? 'away' : 'back' });
      wasStalled = isStalled;
      cancel = clock.after(LOOK_EVERY_MS, look);
    };
    look();
    return () => cancel();
  }
}
