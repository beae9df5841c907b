import { join } from 'node:path';
import type { Folder } from '../../../kit/rules/files.js';
import { messageOf } from '../../../kit/rules/refusal.js';
import { printable } from '../../../kit/rules/text/printable.js';

/** In characters. A bot that prints without end must not fill the disk. */
const MAX_LOG_LENGTH = 10_000_000;

interface Log {
  readonly path: string;
  length: number;
  seed?: string;
  atLineStart: boolean;
}

/** A file for each bot, with its standard error under a heading for each game, and its faults. */
export class BotLogs {
  private readonly logs = new Map<string, Log>();

  /** `warn` hears of a log that can no longer be written, which is no reason to end a tournament. */
  constructor(
    private readonly folder: Folder,
    path: string,
    names: readonly string[],
    private readonly warn: (message: string) => void,
  ) {
    folder.makeFolder(path);
    const taken = new Set<string>();
    for (const name of names) {
      const stem = fileNameOf(name);
      let file = stem;
      // Some file systems do not tell "Ada" from "ada".
      for (let number = 2; taken.has(file.toLowerCase()); number++) file = `${stem}-${number}`;
      taken.add(file.toLowerCase());
      const log = { path: join(path, `${file}.log`), length: 0, atLineStart: true };
      folder.write(log.path, '');
      this.logs.set(name, log);
    }
  }

  write(name: string, seed: string, text: string): void {
    const log = this.logs.get(name);
    if (!log || log.length >= MAX_LOG_LENGTH) return;
    if (log.seed !== seed) this.note(name, `seed ${seed}`);
    log.seed = seed;
    log.length += text.length;
    this.append(log, text);
    if (log.length >= MAX_LOG_LENGTH) this.note(name, 'The log is full, and the rest of its output is left out.');
  }

  /** Adds a line of our own. */
  note(name: string, line: string): void {
    const log = this.logs.get(name);
    if (log) this.append(log, `${log.atLineStart ? '' : '\n'}== ${printable(line)}\n`);
  }

  private append(log: Log, text: string): void {
    log.atLineStart = text.endsWith('\n');
    try {
      this.folder.append(log.path, text);
    } catch (thrown) {
      for (const [name, each] of this.logs) if (each === log) this.logs.delete(name);
      this.warn(`${messageOf(thrown)}; nothing more is written to this log`);
    }
  }
}

/** Someone's text as a part of a file's name, which can lead to no other folder. */
export function fileNameOf(text: string): string {
  return [...text.replace(/[^\p{L}\p{M}\d_.@-]|^[.-]/gu, '_')].slice(0, 40).join('');
}
