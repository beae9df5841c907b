import type { FocusEvent, MouseEvent, Reply } from '../events.js';
import type { Sequence } from './scanner.js';

const MOUSE = { button: 0b11, motion: 32, wheel: 64, extraButtons: 128 };
const BUTTONS = ['left', 'middle', 'right', 'none'] as const;
const WHEEL = ['wheelUp', 'wheelDown'] as const;
/** DECRPM's set, reset and permanently set. The others are unknown and permanently reset. */
const USABLE_MODE_STATES = ['1', '2', '3'];

/** Reads what a terminal says for itself, as opposed to keys. */
export function parseReport({ parameters, final }: Sequence): FocusEvent | MouseEvent | Reply | undefined {
  const body = parameters + final;
  if (body === 'I' || body === 'O') return { type: 'focus', focused: body === 'I' };
  if (body === '0n') return { type: 'reply', to: 'status' };
  if (/^\?[\d;]*c$/.test(body)) return { type: 'reply', to: 'attributes' };
  const [, flags] = /^\?(\d{1,5})u$/.exec(body) ?? [];
  if (flags) return { type: 'reply', to: 'kittyKeyboard', flags: Number(flags) };
  const [, mode, state = ''] = /^\?(\d{1,5});(\d)\$y$/.exec(body) ?? [];
  if (mode) return { type: 'reply', to: 'mode', mode: Number(mode), supported: USABLE_MODE_STATES.includes(state) };
  return parseMouse(body);
}

/** Reads the answer to OSC 11, in which each channel has one to four hex digits. */
export function parseBackground(body: string): Reply | undefined {
  const channels = /^\]11;rgba?:([\da-f]{1,4})\/([\da-f]{1,4})\/([\da-f]{1,4})(?:\/[\da-f]{1,4})?$/i
    .exec(body)
    ?.slice(1);
  if (!channels) return undefined;
  const levels = channels.map((hex) => Math.round((Number.parseInt(hex, 16) * 255) / (16 ** hex.length - 1)));
  return { type: 'reply', to: 'background', rgb: levels.reduce((rgb, level) => (rgb << 8) | level) };
}

/** Reads the answer to XTVERSION, such as "kitty(0.26.5)" or "tmux 3.3a". */
export function parseVersion(body: string): Reply | undefined {
  const [, name] = /^P>\|(\w+)/.exec(body) ?? [];
  return name ? { type: 'reply', to: 'version', name } : undefined;
}

function parseMouse(body: string): MouseEvent | undefined {
  // A drag beyond the window's edge has negative coordinates in some terminals.
  const match = /^<(\d{1,3});(-?\d{1,5});(-?\d{1,5})[Mm]$/.exec(body);
  if (!match) return undefined;
  const [code = 0, x = 1, y = 1] = match.slice(1).map(Number);
  const button = (code & MOUSE.wheel ? WHEEL : BUTTONS)[code & MOUSE.button];
  if (!button || code & MOUSE.extraButtons) return undefined;
  const change = body.endsWith('M') ? 'press' : 'release';
  const action = code & MOUSE.motion ? 'move' : change;
  return { type: 'mouse', action, button, column: Math.max(0, x - 1), row: Math.max(0, y - 1) };
}
