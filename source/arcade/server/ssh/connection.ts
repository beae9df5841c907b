import type { Socket } from 'node:net';
import type { Connection as Client } from 'ssh2';
import type { Cancel } from '../../../kit/rules/clock.js';
import { messageOf } from '../../../kit/rules/refusal.js';
import type { Admitted } from '../admission.js';
import type { ConnectionContext } from '../connection-context.js';
import type { VisitEnding } from '../endings.js';
import { LINGER_MS } from '../linger.js';
import type { Visitor } from '../visit/visit.js';
import type { AuthorizedKeys } from './keys/authorized-keys.js';
import { SshLink } from './link.js';
import { logIn } from './login.js';
import type { Session } from './session.js';
import { Sessions } from './sessions.js';
import { extendKeyExchange, partsOf, takeChannels, type Wire } from './wire.js';

/** These end one visit, and leave any others on its connection alone. */
const ENDS_ONE_VISIT: readonly VisitEnding[] = ['idle', 'interrupt', 'gone'];

type State = { readonly is: 'up' } | { readonly is: 'leaving' | 'down'; readonly ending: VisitEnding };

/** One client, from its first byte until its socket has closed and its last visit has returned. */
export class Connection implements Admitted {
  readonly over: Promise<void>;
  private readonly link: SshLink;
  private state: State = { is: 'up' };
  private sessions: Sessions | null = null;
  private cancelDeadline: Cancel = () => {};
  private settle = () => {};

  constructor(
    socket: Socket,
    private readonly context: ConnectionContext,
    private readonly authorizedKeys: AuthorizedKeys | undefined,
  ) {
    this.link = new SshLink(socket, context, { clear: () => this.resume(), down: (ending) => this.down(ending) });
    const closed = new Promise((resolve) => socket.once('close', resolve));
    const settled = new Promise<void>((resolve) => {
      this.settle = resolve;
    });
    this.over = Promise.all([closed, settled]).then(() => {});
    this.hangUpAfter(context.limits.handshakeSeconds * 1000, 'slow');
  }

  get isLeaving(): boolean {
    return this.state.is !== 'up';
  }

  /** Takes over from ssh2 once the client has named its protocol. */
  greet(client: Client): void {
    const { wire } = partsOf(client);
    extendKeyExchange(wire);
    this.link.attach(wire);
    client.on('error', (error) => {
      if (this.state.is !== 'down') this.context.log('client-error', { error: messageOf(error) });
      this.link.drop('gone');
    });
    client.once('handshake', ({ kex, sc }) => this.context.log('handshake', { kex, cipher: sc.cipher }));
    client.on('rekey', () => {
      this.context.log('rekey');
      this.link.chargeForCostlyWork();
      this.resume();
    });
    const rules = { ...this.context, authorizedKeys: this.authorizedKeys };
    logIn(client, rules, {
      admit: (visitor) => this.admit(wire, visitor),
      refuse: (ending) => this.link.hangUp(ending),
    });
  }

  leave(ending: VisitEnding): void {
    if (this.isLeaving) return;
    this.state = { is: 'leaving', ending };
    if (!this.current().some((session) => session.isRunning)) this.link.hangUp(ending);
    for (const session of this.current()) session.stop(ending);
  }

  started(): void {
    this.cancelDeadline();
  }

  stopped(ending: VisitEnding): void {
    const isOnlySession = this.current().length === 1;
    if (!ENDS_ONE_VISIT.includes(ending) || (ending === 'idle' && isOnlySession)) this.leave(ending);
  }

  changed(): void {
    const { state } = this;
    const sessions = this.current();
    if (sessions.some((session) => session.isRunning)) return;
    if (state.is === 'up') this.hangUpAfter(this.context.limits.handshakeSeconds * 1000, 'unused');
    else if (state.is === 'down') this.settle();
    // The client has closed its channels, so it has shown the reason already.
    else if (sessions.length === 0) this.link.drop(state.ending);
    else this.hangUpAfter(LINGER_MS, state.ending);
  }

  private admit(wire: Wire, visitor: Visitor): void {
    if (this.isLeaving || this.sessions) return;
    this.context.noteLogin(visitor);
    this.sessions = new Sessions(this.link, visitor, this.context, this);
    takeChannels(wire, this.sessions);
    this.link.keepAlive();
    this.changed();
  }

  private down(cause: VisitEnding): void {
    const ending = this.state.is === 'up' ? cause : this.state.ending;
    this.state = { is: 'down', ending };
    this.cancelDeadline();
    this.context.noteEnd(ending);
    for (const session of this.current()) session.close(ending);
    this.changed();
  }

  private resume(): void {
    for (const session of this.current()) session.channel.resume();
  }

  private current(): Session[] {
    return this.sessions?.current() ?? [];
  }

  private hangUpAfter(ms: number, ending: VisitEnding): void {
    this.cancelDeadline();
    this.cancelDeadline = this.context.clock.after(ms, () => this.link.hangUp(ending));
  }
}
