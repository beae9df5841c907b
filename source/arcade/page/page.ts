import type { Catalogue } from '../../kit/game/catalogue.js';
import { systemClock } from '../../kit/rules/clock.js';
import type { Files } from '../../kit/rules/files.js';
import type { PageState } from '../../kit/terminal/page-notes.js';
import { Client } from '../client/client.js';
import { wordsOf } from '../lobby/invitation.js';
import { linkTo } from './address.js';
import { Bar } from './bar.js';
import { element } from './element.js';
import { FOCUS, hearKeyboard, hearWindow } from './input/keyboard.js';
import { Keys } from './input/keys.js';
import { hearPointer } from './input/pointer.js';
import { recall, waitingShelf } from './memory.js';
import { Notices } from './notices.js';
import { PagePort } from './page-port.js';
import { Pairing } from './pairing.js';
import { type PageWorld, runInPage } from './run-in-page.js';
import { Screen } from './screen/screen.js';
import { share } from './share.js';
import { socketDial } from './socket-dial.js';
import { BELL, Speaker } from './speaker.js';
import { TextBox } from './text-box.js';
import { findToken } from './token.js';
import { Pad } from './touch/pad.js';
import { Touch } from './touch/touch.js';
import { Trail } from './trail.js';
import { Transcript } from './transcript.js';

/** Runs the app in this page, in the arcade of the server that sent it. */
export async function openPage(catalogue: Catalogue, packaged: Files['packaged']): Promise<void> {
  const token = await findToken();
  const textBox = new TextBox(element('screen'));
  const client = new Client({
    catalogue,
    packaged,
    clock: systemClock,
    random: Math.random,
    shelfOf: waitingShelf,
    pageUrl: linkTo([]),
    dial: socketDial(() => ({ type: 'login', token, code: pairing.code })),
  });
  const { link } = client;
  const pairing = new Pairing(textBox, () => link.open());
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
      else if (note.type === 'question') textBox.ask(note.question);
      else if (note.type === 'share') void share(note.shared, textBox);
      // An app that is being stopped closes its screens, but the address must still lead back to them.
      else if (!running.signal.aborted) {
        show(note.state);
        if (state.depth !== undefined) trail.show(state.depth, state.resume ?? []);
      }
    },
  });
  const keys = new Keys(port.type);
  const pad = new Pad(element('pad'), keys, (stick) => touch.store.setState({ stick }));
  const speaker = new Speaker(recall('localStorage', 'muted') === 'true');
  const bar = new Bar(speaker, (shared) => share(shared, textBox));
  const notices = new Notices(() => (link.isUp ? run() : link.open()));
  const trail = new Trail({
    open: () => (world ? run() : link.open()),
    back() {
      if (textBox.isOpen) textBox.cancel();
      else keys.tap({ name: 'escape' });
      return port.isOpen;
    },
  });

  let state: Partial<PageState> = {};
  function show(next: Partial<PageState>): void {
    state = next;
    pad.show(state.pad);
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
    const words = wordsOf(location.href);
    stop();
    const own = new AbortController();
    running = own;
    notices.hide();
    lastRun = lastRun.then(async () => {
      transcript.clear();
      const trouble =
        world && !own.signal.aborted ? await runInPage(words, own.signal, world).catch(notices.noteCrash) : '';
      if (own.signal.aborted) return;
      // The command is over, or was refused, so running it again would be no way back in.
      stop();
      trail.show(0, []);
      notices.offerArcade(trouble, transcript.isShown);
    });
  }

  function hearLink(): void {
    const now = link.store.getState();
    if (now.is === 'up') {
      world ??= { venue: client.venueOf(now.welcome), port, transcript };
      // A browser that has just been paired is another player, with other settings.
      if (pairing.finish(world.venue) || (running.signal.aborted && !notices.isOfferingArcade)) run();
    } else if (now.why) {
      const { next, sentence } = now.why;
      // A wrong code costs the player nothing: the link is made again without it.
      const wasWrongCode = next === 'code' && pairing.code !== undefined && !running.signal.aborted;
      if (wasWrongCode) queueMicrotask(() => link.open());
      else if (next === 'wait' || next === 'code') stop();
      // A running app plays on, and says by itself that it is offline.
      if (running.signal.aborted || next === 'update') notices.show(now.why);
      if (next === 'code') pairing.ask(sentence);
    }
  }
  link.store.subscribe(hearLink);
  hearLink();

  hearKeyboard(keys, (event) => {
    const isPagesOwn = textBox.isOpen || event.target instanceof HTMLButtonElement;
    return port.isOpen && !isPagesOwn;
  });
  hearWindow(port.type);
  hearPointer({ box, screen, port, isFlying: () => state.pad?.some(({ key }) => key) ?? false });
  matchMedia('(prefers-color-scheme: light)').addEventListener('change', () => port.reportBackground());
  element('pair').onclick = () => {
    keys.releaseAll();
    // A game played alone pauses, as it does when the window loses the focus.
    port.type(FOCUS.out);
    pairing.ask();
  };
  addEventListener('online', () => link.hurry());
  addEventListener('pagehide', stop);
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}
