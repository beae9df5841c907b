import type { ReactNode } from 'react';
import { WrongUsage } from '../../kit/rules/refusal.js';
import { canDraw } from '../../kit/terminal/detect.js';
import type { Port } from '../../kit/terminal/port.js';
import type { Venue } from '../app/venue.js';
import type { CommonFlags } from './command.js';
import type { Host } from './host.js';

type Screens = typeof import('./screens.js');

export interface Opening {
  readonly flags: CommonFlags;
  /** What to try where there is no terminal. */
  readonly instead: string;
  readonly venue?: Venue;
  /** In place of the host's own. */
  readonly stop?: AbortSignal;
  mayQuit?(): boolean;
  screens(screens: Screens): ReactNode[];
}

export function terminalOf({ port, env, files }: Host, instead: string): Port {
  if (port && canDraw(env)) return port;
  throw new WrongUsage(`this needs a terminal${port || files.folder ? '' : ' (ssh -t)'}; without one, try ${instead}`);
}

/** Opens the app on the host's terminal. Ink and React are loaded here, and by no command that has no screen. */
export async function openApp(
  host: Host,
  { flags, instead, venue, stop = host.stop, mayQuit, screens }: Opening,
): Promise<void> {
  const { env, jobs, budget } = host;
  const port = terminalOf(host, instead);
  const loaded = await import('./screens.js');
  const { glyphs, calm } = flags;
  await loaded.runApp({
    port,
    env,
    stop,
    jobs,
    budget,
    mayQuit,
    partWith: (text) => host.stderr.write(`${text}\n`),
    venue: venue ?? host.venue(flags.data),
    flags: { ...(glyphs && { glyphs }), ...(calm && { calm }) },
    screens: screens(loaded),
  });
}
