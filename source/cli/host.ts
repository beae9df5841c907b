import type { Readable, Writable } from 'node:stream';
import type { JobControl } from '../app/run-app.js';
import type { Venue } from '../app/venue.js';
import type { Files } from '../core/files.js';
import type { FrameBudget } from '../terminal/display.js';
import type { Environment, Port } from '../terminal/port.js';

/** All that a command has of the world: this process for a local player, one SSH session for a remote one. */
export interface Host {
  readonly stdin: Readable;
  readonly stdout: Writable;
  readonly stderr: Writable;
  readonly env: Environment;
  /** Null without a terminal. */
  readonly port: Port | null;
  /** Time to save, tidy up and return. */
  readonly stop: AbortSignal;
  /** Where there is no folder, the commands and flags that name a file do not exist. */
  readonly files: Files;
  readonly jobs?: JobControl;
  readonly budget?: FrameBudget;
  /** `data` is the folder that `--data` named. */
  venue(data?: string): Venue;
}
