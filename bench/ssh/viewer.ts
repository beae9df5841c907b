import { setTimeout as sleep } from 'node:timers/promises';
import xterm from '@xterm/headless';
import type { Size } from '../../source/kit/terminal/port.js';
import { Bot, type Login, USUAL_SIZE } from './bot.js';

const LOOK_MS = 30;
const PATIENCE_MS = 30_000;
const MOVE_MS = 2000;
/** Twice round the longest list, as a player may be between games when the mark first passes. */
const MAX_MOVES = 400;

/** A bot that draws its screen, and so can find its way. It throws if the screen is not what it expects. */
export class Viewer {
  private readonly screen: xterm.Terminal;
  private readonly stopListening: () => void;

  private constructor(
    readonly bot: Bot,
    { columns, rows }: Size,
  ) {
    this.screen = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.stopListening = bot.listen((text) => this.screen.write(Buffer.from(text, 'latin1')));
  }

  static async connect(port: number, command: string, login: Login): Promise<Viewer> {
    return new Viewer(await Bot.connect(port, command, login), login.size ?? USUAL_SIZE);
  }

  resize(size: Size): void {
    this.screen.resize(size.columns, size.rows);
    this.bot.resize(size);
  }

  /** For a bot that has found its way, and should now cost the benchmark nothing. */
  stopDrawing(): Bot {
    this.stopListening();
    return this.bot;
  }

  /** Answers with the text that matched. */
  async shows(pattern: RegExp): Promise<string> {
    for (let waited = 0; !pattern.test(this.picture()); waited += LOOK_MS) {
      if (waited > PATIENCE_MS) throw new Error(`expected ${pattern} on this screen:\n${this.picture()}`);
      await sleep(LOOK_MS);
    }
    return pattern.exec(this.picture())?.[0] ?? '';
  }

  /** Moves down a list to the item with that label, and chooses it. A long list shows only a `sign` at first. */
  async choose(label: string, sign = new RegExp(label)): Promise<void> {
    await this.shows(sign);
    const marked = new RegExp(`❯.{0,40}${label}`);
    for (let moves = 0; moves < MAX_MOVES && !marked.test(this.picture()); moves++) {
      const before = this.markedLine();
      this.bot.type('\x1b[B');
      for (let waited = 0; waited < MOVE_MS && this.markedLine() === before; waited += LOOK_MS) await sleep(LOOK_MS);
    }
    await this.shows(marked);
    this.bot.type('\r');
  }

  /** Where the mark is, and on what. Scores change by themselves, so they are left out. */
  private markedLine(): string {
    const lines = this.picture().split('\n');
    const row = lines.findIndex((line) => line.includes('❯'));
    return `${row} ${/❯.{0,12}/.exec(lines[row] ?? '')}`;
  }

  private picture(): string {
    const { buffer, rows } = this.screen;
    return Array.from({ length: rows }, (_, row) => buffer.active.getLine(row)?.translateToString(true)).join('\n');
  }
}
