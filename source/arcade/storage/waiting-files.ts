import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import * as v from 'valibot';
import { CALLS, type Call } from './calls.js';
import type { Journal, Waiting } from './storage-client.js';

const ENDING = '.write';
const WRITES = (Object.keys(CALLS) as Call[]).filter((call) => CALLS[call].kind === 'write');
const waitingSchema = v.object({ call: v.picklist(WRITES), args: v.array(v.unknown()), at: v.number() });

/** Keeps the writes that wait for the database in a folder, one to a file, named so that they sort in their order. */
export class WaitingFiles implements Journal {
  private readonly paths = new Map<Waiting, string>();
  /** Keeps two processes' files apart. It is no secret, and loading `node:crypto` would slow the first frame. */
  private readonly run = Math.random().toString(36).slice(2);
  private serial = 0;

  constructor(private readonly folder: string) {}

  restore(accept: (request: Waiting) => void): string[] {
    const unreadable: string[] = [];
    for (const name of this.names()) {
      const path = join(this.folder, name);
      try {
        const request = v.parse(waitingSchema, deserialize(readFileSync(path)));
        this.paths.set(request, path);
        accept(request);
      } catch {
        unreadable.push(path);
      }
    }
    return unreadable;
  }

  keep(request: Waiting): boolean {
    if (this.paths.has(request)) return true;
    const order = [request.at, this.serial++].map((number) => String(Math.floor(number)).padStart(15, '0'));
    const path = join(this.folder, [...order, this.run].join('-'));
    try {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      writeFileSync(path, serialize(request), { mode: 0o600 });
      renameSync(path, path + ENDING);
    } catch {
      // The disk may be the very trouble. The write still waits in memory.
      remove(path);
      return false;
    }
    this.paths.set(request, path + ENDING);
    return true;
  }

  forget(request: Waiting): void {
    const path = this.paths.get(request);
    if (path !== undefined) remove(path);
    this.paths.delete(request);
  }

  private names(): string[] {
    try {
      return readdirSync(this.folder)
        .filter((name) => name.endsWith(ENDING))
        .sort();
    } catch {
      return [];
    }
  }
}

function remove(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch {
    // A file that stays is only written again, and every write is safe to repeat.
  }
}
