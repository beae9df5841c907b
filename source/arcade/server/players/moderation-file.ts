import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import * as v from 'valibot';

const schema = v.object({ banned: v.array(v.string()), removedNames: v.array(v.string()) });

export type Moderation = v.InferOutput<typeof schema>;

/** A copy of the bans and removed names, for a server that starts while its database is away. */
export class ModerationFile {
  private written = JSON.stringify({ banned: [], removedNames: [] });

  constructor(private readonly path: string) {}

  /** Null if there is none, or it is damaged. The database has the truth, and soon replaces it. */
  read(): Moderation | null {
    try {
      this.written = readFileSync(this.path, 'utf8');
      return v.parse(schema, JSON.parse(this.written));
    } catch {
      return null;
    }
  }

  write(moderation: Moderation): void {
    const text = JSON.stringify(moderation);
    if (text === this.written) return;
    try {
      writeFileSync(`${this.path}.new`, text, { mode: 0o600 });
      renameSync(`${this.path}.new`, this.path);
      this.written = text;
    } catch {
      // A server needs no folder that it can write to. It is tried again at the next review.
    }
  }
}
