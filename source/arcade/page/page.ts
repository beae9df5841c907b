import type { PageState } from '../../kit/terminal/page-notes.js';
import { showInAddress, wordsInAddress } from './address.js';
import { Bar } from './bar.js';
import { element } from './element.js';
import { hearKeyboard } from './input/keyboard.js';
import { Keys } from './input/keys.js';
import { Modes } from './input/modes.js';
import { Pad } from './input/pad.js';
import { hearPointer } from './input/pointer.js';
import { Typing } from './input/typing.js';
import { Link } from './link.js';
import { recall, secret } from './memory.js';
import { Notices } from './notices.js';
import { Screen } from './screen.js';
import { Speaker } from './speaker.js';

const FULL_RESET = '\x1bc';
const FOCUS = { in: '\x1b[I', out: '\x1b[O' };

const noteTouch = (isTouch: boolean) => isTouch && document.body.classList.add('touch');
noteTouch(matchMedia('(pointer: coarse)').matches);
addEventListener('pointerup', ({ pointerType }) => noteTouch(pointerType === 'touch'));

const box = element('screen');
const screen = await Screen.open(box);
const { terminal } = screen;
const who = { token: secret('localStorage', 'token'), tab: secret('sessionStorage', 'tab') };
let state: Partial<PageState> = {};
let code: string | undefined;

const link = new Link({
  hello() {
    const hello = { ...who, code, words: wordsInAddress(), columns: terminal.cols, rows: terminal.rows };
    code = undefined;
    return { type: 'hello', ...hello };
  },
  started() {
    modes.reset();
    keys.releaseAll();
    terminal.write(FULL_RESET);
    notices.hide();
    terminal.focus();
  },
  output: (bytes) => terminal.write(bytes),
  note(note) {
    if (note.type === 'sounds') for (const sound of note.sounds) speaker.play(sound);
    else {
      show(note.state);
      showInAddress(state.resume ?? []);
    }
  },
  ended(farewell) {
    show({});
    // The command is over, or was refused, so running it again would be no way back in.
    if (farewell.sentence === '') showInAddress([]);
    notices.show(farewell);
  },
});

const send = (text: string) => link.type(text);
const modes = new Modes(terminal, send);
const keys = new Keys(modes, send);
const pad = new Pad(element('pad'), keys);
const typing = new Typing(element('typing'), keys, () => terminal.focus());
const speaker = new Speaker(recall('localStorage', 'muted') === 'true');
const bar = new Bar(speaker);
const notices = new Notices((given) => {
  code = given;
  link.open();
});

function show(next: Partial<PageState>): void {
  state = next;
  pad.show(state.pad);
  typing.show(state.typing);
  bar.offer(state.share);
}

hearKeyboard(keys, (event) => {
  const isPagesOwn = notices.isAsking || event.target instanceof HTMLButtonElement || typing.takes(event);
  return link.isUp && !isPagesOwn;
});
hearPointer({ box, screen, modes, send, isFlying: () => state.pad !== undefined });
element('back').onclick = () => keys.tap({ name: 'escape' });
// xterm.js would report the focus of its text box, and the app wants to know of the window's.
terminal.onData((text) => text !== FOCUS.in && text !== FOCUS.out && send(text));
addEventListener('blur', () => modes.focus && send(FOCUS.out));
addEventListener('focus', () => modes.focus && send(FOCUS.in));
document.addEventListener('visibilitychange', () => modes.focus && document.hidden && send(FOCUS.out));
terminal.onResize(({ cols, rows }) => link.say({ type: 'resize', columns: cols, rows }));
terminal.onBell(() => speaker.play('reward'));
matchMedia('(prefers-color-scheme: light)').addEventListener('change', () => send(screen.takeColours()));
addEventListener('hashchange', () => link.open());
link.open();
