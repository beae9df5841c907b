import type { Clock } from '../../rules/clock.js';
import type { InputEvent, KeyEvent } from '../events.js';
import { KeysDown, type Stroke } from './keys-down.js';
import { kittyStrokes } from './kitty-keys.js';
import { characterKey, dialectKey, ss3Key } from './legacy-keys.js';
import { parseBackground, parseReport, parseVersion } from './reports.js';
import { Scanner, type Sequence, type Token } from './scanner.js';
import { SequenceDeadline } from './sequence-deadline.js';
import { isWrappedText, type KeyRecord, parseKeyRecord, windowsStroke } from './windows-keys.js';

const PASTE_START = '200~';
const PASTE_END = '201~';
const MAX_PASTE_LENGTH = 500;
/** More than the presses, repeats and releases of every key that a game uses. */
const MAX_REMEMBERED = 64;
const FIRST_HALF = /^[\ud800-\udbff]$/;

/** Turns a terminal's bytes into events, the same ones however the bytes are split or batched. */
export class Decoder {
  private readonly clock: Clock;
  private readonly emit: (event: InputEvent) => void;
  /** Told of each key that arrives as a record of Windows input, before the key itself. */
  private readonly onRecord: () => void;
  private readonly utf8 = new TextDecoder('utf-8', { ignoreBOM: true });
  private readonly keysDown = new KeysDown();
  private readonly paste = new SequenceDeadline();
  private readonly scanner: Scanner;
  /** Reads the second stream that ConPTY carries inside key records. */
  private readonly wrappedScanner: Scanner;
  /** A player sends the same few sequences over and over, and reading one afresh costs more than a tick. */
  private readonly meanings = new Map<string, InputEvent | Stroke[]>();
  private firstHalf = '';
  private pasted = '';
  private closed = false;

  constructor(clock: Clock, emit: (event: InputEvent) => void, onRecord = () => {}) {
    this.onRecord = onRecord;
    this.clock = clock;
    this.emit = emit;
    this.scanner = new Scanner(clock, (token) => this.read(token));
    this.wrappedScanner = new Scanner(clock, (token) => this.readWrapped(token));
  }

  feed(bytes: Uint8Array): void {
    this.scanner.feed(this.utf8.decode(bytes, { stream: true }));
    // A listener may have closed us part of the way through.
    if (this.closed) this.close();
  }

  close(): void {
    this.closed = true;
    this.scanner.cancelTimer();
    this.wrappedScanner.cancelTimer();
  }

  private read(token: Token): void {
    const record = token.kind === 'csi' ? parseKeyRecord(token) : undefined;
    if (record && isWrappedText(record)) this.unwrap(record);
    else for (const event of record ? this.recordEvents(record) : this.events(token)) this.deliver(event);
  }

  /** A wrapped key is never released by the terminal, and would stay down in a game that expects releases. */
  private readWrapped(token: Token): void {
    const record = token.kind === 'csi' ? parseKeyRecord(token) : undefined;
    for (const event of record ? this.recordEvents(record) : this.events(token)) {
      const delivered = this.deliver(event);
      if (delivered && !record && event.type === 'key') this.deliver({ ...event, text: '', action: 'release' });
    }
  }

  private unwrap({ character, down, count }: KeyRecord): void {
    if (!down) return;
    const whole = this.firstHalf + character;
    this.firstHalf = FIRST_HALF.test(character) ? character : '';
    if (!this.firstHalf) this.wrappedScanner.feed(whole.repeat(count));
  }

  private recordEvents(record: KeyRecord): KeyEvent[] {
    this.onRecord();
    const stroke = windowsStroke(record);
    if (!stroke) return [];
    if (!record.down) return [this.keysDown.track(stroke)];
    return Array.from({ length: record.count }, () => {
      const action = this.keysDown.has(stroke) ? 'repeat' : 'press';
      return this.keysDown.track({ ...stroke, event: { ...stroke.event, action } });
    });
  }

  private events(token: Token): InputEvent[] {
    switch (token.kind) {
      case 'character':
        return listed(characterKey(token.character, token.alt));
      case 'string':
        return listed(parseBackground(token.body) ?? parseVersion(token.body));
      case 'ss3':
        return listed(ss3Key(token));
      case 'csi':
        return this.csiEvents(token);
    }
  }

  private csiEvents(sequence: Sequence): InputEvent[] {
    const body = sequence.parameters + sequence.final;
    if (body === PASTE_START || body === PASTE_END) return this.markPaste(body === PASTE_START);
    const meaning = this.meanings.get(body) ?? this.learn(body, sequence);
    if (Array.isArray(meaning)) return meaning.map((stroke) => this.keysDown.track(stroke));
    // Releases out of focus never arrive, and the next press would pass for a repeat.
    if (meaning.type === 'focus' && !meaning.focused) this.keysDown.clear();
    return [meaning];
  }

  private markPaste(isStart: boolean): InputEvent[] {
    const text = isStart ? '' : this.pasted.trim();
    this.pasted = '';
    if (isStart) this.paste.begin(this.clock.now());
    else this.paste.end();
    return text ? [{ type: 'paste', text }] : [];
  }

  private learn(body: string, sequence: Sequence): InputEvent | Stroke[] {
    const meaning = parseReport(sequence) ?? dialectKey(sequence) ?? kittyStrokes(sequence);
    if (this.meanings.size >= MAX_REMEMBERED) this.meanings.clear();
    this.meanings.set(body, meaning);
    return meaning;
  }

  private deliver(event: InputEvent): boolean {
    if (this.closed) return false;
    const isPasted = event.type === 'key' && couldBePasted(event) && this.paste.admits(this.clock.now());
    if (!isPasted) this.emit(event);
    else if (this.pasted.length < MAX_PASTE_LENGTH) this.pasted += event.text || ' ';
    return !isPasted;
  }
}

/** Releases pass, or a key held as the paste began would stick. */
function couldBePasted(event: KeyEvent): boolean {
  return event.action !== 'release' && !(event.ctrl && event.key === 'c');
}

function listed(event: InputEvent | undefined): InputEvent[] {
  return event ? [event] : [];
}
