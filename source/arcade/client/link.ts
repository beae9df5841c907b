import { createStore } from 'zustand/vanilla';
import type { Cancel, Clock } from '../../kit/rules/clock.js';
import { pickLetters } from '../../kit/rules/seed.js';
import { LineSplitter } from '../../kit/rules/text/line-splitter.js';
import { makeLine, parseLine } from '../protocol/lines.js';
import {
  type Farewell,
  type Heard,
  MAX_SERVER_LINE,
  type ToClient,
  toClient,
  type Welcome,
} from '../protocol/to-client.js';
import type { Hello, ToServer } from '../protocol/to-server.js';

/** After one spell of silence the server is pinged, and after another it is taken for lost. */
const SPELL_MS = 4000;
const RETRY_MS = { first: 250, longest: 4000 };
/** A connection that lasted this long was no failed try. */
const STEADY_MS = 10_000;
/** For a connection to be made again. The first has no limit, as `ssh` may be asking for a passphrase. */
const RECONNECT_MS = 20_000;
/** A key that is held in a list can ask faster than the server answers, and it takes far more than this for a flood. */
const MAX_UNANSWERED = 64;
const RUN_ID_LENGTH = 24;

const LOST: Farewell = { type: 'farewell', next: 'retry', sentence: 'The connection was lost.' };
const GARBLED: Farewell = {
  type: 'farewell',
  next: 'retry',
  sentence: 'The server sent something that is not its protocol.',
};

export interface Connection {
  /** What is sent before the connection has opened waits for it. */
  send(text: string): void;
  close(): void;
}

export interface ConnectionListener {
  text(text: string): void;
  /** With the transport's own words for the cause, if it has any. */
  closed(sentence?: string): void;
}

/** Opens one connection to the server: an `ssh` process, a WebSocket, or a test's stand-in. It calls back later. */
export type Dial = (listener: ConnectionListener) => Connection;

export type LinkState =
  | { readonly is: 'up'; readonly welcome: Welcome }
  /** `why` is null until the first connection has ended. */
  | { readonly is: 'down'; readonly why: Farewell | null };

export interface LinkOptions extends Pick<Hello, 'version' | 'hasScreen'> {
  readonly dial: Dial;
  readonly clock: Clock;
  random(): number;
}

type Question = Extract<ToServer, { serial: number; type: 'call' | 'keep' | 'find' }>;
type Unnumbered<Message> = Message extends unknown ? Omit<Message, 'serial'> : never;

/** The client's connection to its server, which it makes again whenever it is lost. */
export class Link {
  readonly store = createStore<LinkState>(() => ({ is: 'down', why: null }));
  private readonly listeners = new Set<(message: ToClient) => void>();
  private readonly questions = new Map<number, (answer: Heard<'answer'> | null) => void>();
  private readonly heldBack: (() => void)[] = [];
  private readonly run: string;
  private connection: Connection | null = null;
  /** The next try, the limit on this one, or the next look at the silence. */
  private cancelTimer: Cancel | null = null;
  private silentSpells = 0;
  private retryMs = RETRY_MS.first;
  private upSince: number | null = null;
  private serial = 0;

  constructor(private readonly options: LinkOptions) {
    this.run = pickLetters(options.random, RUN_ID_LENGTH);
  }

  get isUp(): boolean {
    return this.store.getState().is === 'up';
  }

  /** Connects now, in place of any connection that there is. */
  open(): void {
    const { dial, clock, version, hasScreen } = this.options;
    const state = this.store.getState();
    if (state.is === 'up') this.end({ ...LOST, next: 'wake' });
    this.hangUp();
    const lines = new LineSplitter(MAX_SERVER_LINE);
    const isCurrent = () => this.connection === connection;
    const connection: Connection = dial({
      text: (text) => {
        if (isCurrent()) this.silentSpells = 0;
        const taken = lines.take(text);
        for (const line of lines.overlong === null ? taken : [''])
          if (isCurrent()) this.hear(parseLine(toClient, line) ?? GARBLED);
      },
      closed: (sentence = LOST.sentence) => isCurrent() && this.end({ ...LOST, sentence }),
    });
    this.connection = connection;
    connection.send(makeLine({ type: 'hello', version, run: this.run, hasScreen } satisfies Hello));
    if (state.is === 'up' || state.why) this.cancelTimer = clock.after(RECONNECT_MS, () => this.end(LOST));
  }

  /** Settles when a connection is up, or this try has failed. */
  settled(): Promise<LinkState> {
    return new Promise((resolve) => {
      if (this.isUp || !this.connection) return resolve(this.store.getState());
      const unsubscribe = this.store.subscribe((state) => {
        unsubscribe();
        resolve(state);
      });
    });
  }

  /** The network is back, so the next try need not wait. */
  hurry(): void {
    const state = this.store.getState();
    if (state.is === 'down' && state.why?.next === 'retry') this.open();
  }

  /** Connects again if the server let an idle player go. Answers whether that is so. */
  wake(): boolean {
    const state = this.store.getState();
    const isAsleep = state.is === 'down' && state.why?.next === 'wake';
    if (isAsleep && !this.connection) this.open();
    return isAsleep;
  }

  /** Does nothing while the link is down: each part of the client says it all again on a new connection. */
  send(message: ToServer): void {
    if (this.isUp) this.connection?.send(makeLine(message));
    else this.wake();
  }

  /** Null if the link is down, or is lost before the answer comes. */
  async ask(question: Unnumbered<Question>): Promise<Heard<'answer'> | null> {
    if (this.wake()) await this.settled();
    while (this.questions.size >= MAX_UNANSWERED) await new Promise<void>((go) => this.heldBack.push(go));
    if (!this.isUp) return null;
    const serial = ++this.serial;
    return new Promise((resolve) => {
      this.questions.set(serial, resolve);
      this.send({ ...question, serial });
    });
  }

  listen(listener: (message: ToClient) => void): Cancel {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Calls `listener` on each new connection. */
  onUp(listener: (welcome: Welcome) => void): Cancel {
    return this.store.subscribe((state) => state.is === 'up' && listener(state.welcome));
  }

  close(): void {
    this.end({ type: 'farewell', next: 'wait', sentence: '' });
  }

  private hear(message: ToClient): void {
    if (message.type === 'farewell') this.end(message);
    else if (message.type === 'answer') {
      this.questions.get(message.serial)?.(message);
      this.questions.delete(message.serial);
      this.heldBack.shift()?.();
    } else if (message.type === 'welcome') {
      this.upSince = this.options.clock.now();
      this.cancelTimer?.();
      this.watchSilence();
      this.store.setState({ is: 'up', welcome: message }, true);
    } else for (const listener of [...this.listeners]) listener(message);
  }

  private watchSilence(): void {
    this.cancelTimer = this.options.clock.after(SPELL_MS, () => {
      if (++this.silentSpells > 2) return this.end(LOST);
      if (this.silentSpells === 2) this.send({ type: 'ping' });
      this.watchSilence();
    });
  }

  private end(why: Farewell): void {
    const { clock, random } = this.options;
    if (this.upSince !== null && clock.now() - this.upSince > STEADY_MS) this.retryMs = RETRY_MS.first;
    this.hangUp();
    if (why.next === 'retry') {
      // Spread out, as a server that restarts loses everyone at once.
      this.cancelTimer = clock.after(this.retryMs * (1 + random()), () => this.open());
      this.retryMs = Math.min(this.retryMs * 2, RETRY_MS.longest);
    }
    const unanswered = [...this.questions.values()];
    this.questions.clear();
    this.store.setState({ is: 'down', why }, true);
    for (const answer of unanswered) answer(null);
    for (const go of this.heldBack.splice(0)) go();
  }

  private hangUp(): void {
    this.cancelTimer?.();
    this.connection?.close();
    this.connection = this.cancelTimer = this.upSince = null;
  }
}
