import type { Display, FrameBudget } from '../../kit/terminal/display.js';
import type { Environment, Port } from '../../kit/terminal/port.js';
import { type PlayerEvent, Terminal } from '../../kit/terminal/terminal.js';
import { BrowserPage } from '../../kit/ui/browser/browser-page.js';
import type { Mounted, Renderer } from '../../kit/ui/ink/renderer.js';
import type { Session } from '../../kit/ui/session.js';
import { type AppOptions, createApp } from './create-app.js';
import { tellOfDistance } from './distance-notice.js';

/** The shell's Ctrl-Z and `fg`. */
export interface JobControl {
  /** Stops the process, and returns when it is continued. */
  suspend(): void;
  /** Hears a request to suspend that came as a signal. Returns the way to stop listening. */
  onRequest(listener: () => void): () => void;
}

type AppExit = { readonly how: 'quit' } | { readonly how: 'failed'; readonly error: unknown };

/** The inside of a running app, for a test that reads the picture and not the bytes. */
export interface Observed {
  readonly session: Session;
  readonly display: Display;
  readonly ink: Mounted;
  hear(event: PlayerEvent): void;
  ending(): AppExit | undefined;
}

interface RunOptions extends Pick<AppOptions, 'venue' | 'flags' | 'screens'> {
  /** A port inside someone's Ink app brings its own renderer. */
  readonly port: Port & { readonly renderer?: Renderer; observe?(app: Observed): void };
  readonly env: Environment;
  readonly stop: AbortSignal;
  readonly jobs?: JobControl;
  readonly budget?: FrameBudget;
  /** Asked at Ctrl-C, where there may be work to lose. */
  mayQuit?(): boolean;
  /** Hears a notice that the player would have been given in the menu, once the terminal is given back. */
  partWith?(text: string): void;
}

/**
 * Runs the app on one terminal until the player quits, `stop` aborts or something throws. However it ends, the game
 * in hand is saved and the terminal is given back. The local program and each SSH connection call this.
 */
export async function runApp({
  port,
  env,
  stop,
  jobs,
  budget,
  mayQuit,
  partWith,
  ...options
}: RunOptions): Promise<void> {
  let ending: AppExit | undefined;
  let end = () => {};
  const ended = new Promise<void>((resolve) => {
    end = resolve;
  });
  function quit(): void {
    ending ??= { how: 'quit' };
    end();
  }
  // Even after quitting, since a clean-up can fail too.
  function fail(error: unknown): void {
    if (ending?.how !== 'failed') ending = { how: 'failed', error };
    end();
  }
  const terminal = new Terminal({ port, env, budget, clock: options.venue.clock, onEvent: hear, onError: fail });
  const renderer =
    port.renderer ?? (await (await import('../../kit/ui/ink/ink-host.js')).compositing(terminal.display));
  const { display } = renderer;
  const setMouse = terminal.setMouse.bind(terminal);
  const page = port.tellPage && new BrowserPage(port.tellPage, port.touch);
  const copy = terminal.copy.bind(terminal);
  const app = await createApp({ ...options, terminal: terminal.state, display, page, setMouse, copy, quit, fail });
  let ink: Mounted | null = null;

  function hear(event: PlayerEvent): void {
    if (event.type === 'key' && event.ctrl && event.action === 'press') {
      const keys = [event.key, /^[a-z]$/.test(event.key) ? null : event.place];
      if (keys.includes('c') && (mayQuit?.() ?? true)) quit();
      if (keys.includes('z')) suspend();
      if (keys.includes('l')) terminal.repaint();
    }
    ink?.act(() => app.dispatch(event));
  }

  function suspend(): void {
    if (!jobs) return;
    hear({ type: 'focus', focused: false });
    terminal.stepOutside(jobs.suspend).catch(fail);
  }

  const applyLook = () => terminal.setLook(app.session.settings.getState());
  const stopListening = [app.session.settings.subscribe(applyLook), jobs?.onRequest(suspend)];
  stop.addEventListener('abort', quit);
  let delayMs = 0;
  try {
    if (stop.aborted) return;
    applyLook();
    terminal.enter();
    ink = renderer.mount(app.tree, app.session, fail);
    port.observe?.({ session: app.session, display: terminal.display, ink, hear, ending: () => ending });
    // Behind the first frame, which is already queued: starting the storage thread must not delay it.
    await Promise.resolve();
    stopListening.push(app.connect());
    await ended;
    delayMs = terminal.display.link?.leastDelayMs ?? 0;
  } finally {
    stop.removeEventListener('abort', quit);
    for (const stopOne of stopListening) stopOne?.();
    const left = terminal.leave();
    await ink?.unmount();
    await left;
  }
  if (ending?.how === 'failed') throw ending.error;
  if (stop.aborted || !partWith) return;
  await tellOfDistance(options.venue, delayMs, (text) => {
    partWith(text);
    return true;
  });
}
