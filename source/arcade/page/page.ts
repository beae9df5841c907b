import type { Catalogue } from '../../kit/game/catalogue.js';
import { systemClock } from '../../kit/rules/clock.js';
import type { Files } from '../../kit/rules/files.js';
import type { PageState } from '../../kit/terminal/page-notes.js';
import { Client } from '../client/client.js';
import { showInAddress, wordsInAddress } from './address.js';
import { Bar } from './bar.js';
import { element } from './element.js';
import { hearKeyboard, hearWindow } from './input/keyboard.js';
import { Keys } from './input/keys.js';
import { hearPointer } from './input/pointer.js';
import { Typing } from './input/typing.js';
import { recall, secret, waitingShelf } from './memory.js';
import { Notices } from './notices.js';
import { PagePort } from './page-port.js';
import { type PageWorld, runInPage } from './run-in-page.js';
import { Screen } from './screen/screen.js';
import { socketDial } from './socket-dial.js';
import { BELL, Speaker } from './speaker.js';
import { Pad } from './touch/pad.js';
import { Touch } from './touch/touch.js';
import { Transcript } from './transcript.js';

/** Runs the app in this page, in the arcade of the server that sent it. */
export async function openPage(catalogue: Catalogue, packaged: Files['packaged']): Promise<void> {
  const token = secret('localStorage', 'token');
  let code: string | undefined;
  const client = new Client({
    catalogue,
    packaged,
    clock: systemClock,
    random: Math.random,
    shelfOf: waitingShelf,
    isBrowser: true,
    dial: socketDial(() => ({ type: 'login', token, code })),
  });
  const { link } = client;
  link.open();

  const touch = new Touch();
  const box = element('screen');
  const screen = await Screen.open(box);
  const transcript = new Transcript();
  const port = new PagePort(screen, touch, {
    opened: () => transcript.clear(),
    ring: () => speaker.play(BELL),
    note(note) {
      if (note.type === 'sounds') for (const sound of note.sounds) speaker.play(sound);
      // Without TLS a page has no clipboard, and the player selects the lines that the app shows.
      else if (note.type === 'share') navigator.clipboard?.writeText(note.text).catch(() => {});
      // An app that is being stopped closes its screens, but the address must still lead back to them.
      else if (!running.signal.aborted) {
        show(note.state);
        showInAddress(state.resume ?? []);
      }
    },
  });
  const keys = new Keys(port.type);
  const pad = new Pad(element('pad'), keys, (stick) => touch.store.setState({ stick }));
  const typing = new Typing(element('typing'), keys);
  const speaker = new Speaker(recall('localStorage', 'muted') === 'true');
  const bar = new Bar(speaker);
  const notices = new Notices((given) => {
    code = given;
    if (given === undefined && link.isUp) run();
    else link.open();
  });

  let state: Partial<PageState> = {};
  function show(next: Partial<PageState>): void {
    state = next;
    pad.show(state.pad);
    typing.show(state.typing);
    bar.offer(state.share);
  }

  let world: PageWorld | undefined;
  let running = new AbortController();
  let lastRun = Promise.resolve();
  running.abort();

  /** Stops the app as a lost terminal would: its game is saved, and its seat is kept. */
  function stop(): void {
    if (!running.signal.aborted) client.lobby.drop();
    running.abort();
    show({});
  }

  /** Runs the command in the address bar, in place of any that is running. */
  function run(): void {
    const words = wordsInAddress();
    stop();
    const own = new AbortController();
    running = own;
    notices.hide();
    lastRun = lastRun.then(async () => {
      transcript.clear();
      if (world && !own.signal.aborted) await runInPage(words, own.signal, world);
      if (own.signal.aborted) return;
      // The command is over, or was refused, so running it again would be no way back in.
      stop();
      showInAddress([]);
      notices.offerArcade(transcript.isShown);
    });
  }

  function hearLink(): void {
    const now = link.store.getState();
    if (now.is === 'up') {
      world ??= { venue: client.venueOf(now.welcome), port, transcript };
      // A browser that has just been paired is another player, with other settings.
      if (code !== undefined || (running.signal.aborted && !notices.isOfferingArcade)) run();
      code = undefined;
    } else if (now.why) {
      const { next } = now.why;
      if (next === 'code') code = undefined;
      if (next === 'wait' || next === 'code') stop();
      // A running app plays on, and says by itself that it is offline.
      if (running.signal.aborted || next === 'update') notices.show(now.why);
    }
  }
  link.store.subscribe(hearLink);
  hearLink();

  hearKeyboard(keys, (event) => {
    const isPagesOwn = notices.isAsking || event.target instanceof HTMLButtonElement || typing.takes(event);
    return port.isOpen && !isPagesOwn;
  });
  hearWindow(port.type);
  hearPointer({ box, screen, port, isFlying: () => state.pad?.some(({ key }) => key) ?? false });
  matchMedia('(prefers-color-scheme: light)').addEventListener('change', () => port.reportBackground());
  addEventListener('hashchange', () => (world ? run() : link.open()));
  addEventListener('online', () => link.hurry());
  addEventListener('pagehide', stop);
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}
