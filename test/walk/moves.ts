import { boldWords, gist, textOf } from './sight.js';

export const NAMES = [
  'sixteen_letters_',
  '漢'.repeat(16),
  'Z̤͑a̐l̲g̃o̊ नमस्ते',
  'مرحبا שלום עולם',
  '👩‍👩‍👧🇳🇴👍🏽❤️🐈🐈🐈🐈🐈🐈',
  'a漢b字c🐕d漢e字f🐕g漢h字',
];

/** Below this the app only says what it needs. */
export const SMALLEST = { columns: 40, rows: 12 };

/** The sizes at which layouts are tightest, and those that most players have. */
export const EDGES = ['40x12', '40x16', '100x12', '50x16', '60x20', '70x24', '80x24', '160x48'];

const KEYS_BY_NAME = { '←': 'left', '→': 'right', '↑': 'up', '↓': 'down', esc: 'escape' };
const NAMED = ['enter', 'space', 'tab', 'escape', 'up', 'down', 'left', 'right', 'backspace', 'home', 'end'];
const ANY_KEY = [...NAMED, ...NAMED, ...'abcdefghijklmnopqrstuvwxyz0123456789?+-[],.'];

/** A burn is how a flight ends, and a run of one digit how a small herding does. What is `dear` is tried last. */
const PLAYING_ON = [
  { label: 'digits', words: Array(15).fill('5') },
  { label: 'a burn', words: ['hold:up', 'wait:5000', 'release:up'] },
  { label: 'every life', dear: true, words: ['hold:up', 'wait:60000', 'release:up'] },
];

export const oneOf = (random, choices) => choices[random.below(choices.length)];

export function anySize(random) {
  const [columns, rows] = oneOf(random, [
    [6, 4],
    [45, 18],
    [220, 70],
  ]);
  const tiny = `${1 + random.below(columns)}x${1 + random.below(rows)}`;
  return oneOf(random, [tiny, `${40 + random.below(70)}x${12 + random.below(20)}`, oneOf(random, EDGES)]);
}

/** The keys that a word of a hint names: "Enter", "←→", "P" or "1-9". */
function keysNamed(word) {
  const lower = word.toLowerCase();
  if (/^[←→↑↓]+$/.test(word)) return [...word].map((arrow) => KEYS_BY_NAME[arrow]);
  if (/^\d-\d$/.test(word)) return [word[0], '5', word[2]];
  if (/^[!-~]$/.test(word) || NAMED.includes(lower)) return [lower];
  return lower in KEYS_BY_NAME ? [KEYS_BY_NAME[lower]] : [];
}

/** What the screen invites: the keys that it names, its list, and a click on each short text. Labels outlast layouts. */
export function invitations({ picture, texts, dialogs, grid }) {
  const marked = gist(/[❯>] (.*?)(?: {2}|$)/m.exec(picture)?.[1]);
  const keys = texts.flatMap(boldWords).flatMap(keysNamed);
  const onList = ['down', 'enter', 'right'].map((key) => ({ label: `${key} at ${marked}`, words: [key] }));
  const clicks = texts
    .filter(({ lines }) => lines.length === 1 && lines[0].length < 30)
    .filter(({ outside: { left, top } }) => left >= 0 && left < grid.columns && top >= 0 && top < grid.rows)
    .map(({ lines, outside }) => ({ label: gist(textOf(lines[0])), words: [`click:${outside.left},${outside.top}`] }));
  const isGame = texts.every(({ outside }) => outside.top >= grid.rows - 2);
  // A notice outlasts keys for a while.
  const patience = dialogs.length > 0 ? [{ label: 'wait', words: ['wait:1600', 'down'] }] : [];
  return [
    ...keys.map((key) => ({ label: key, words: [key] })),
    ...onList,
    ...clicks,
    ...patience,
    ...(isGame ? PLAYING_ON : []),
  ];
}

/** Something that the screen did not ask for. */
export function whim(random, { columns, rows }) {
  const [key, held] = [oneOf(random, ANY_KEY), oneOf(random, ['up', 'left', 'space', 'down'])];
  const typed = [...oneOf(random, NAMES)].map((character) => (character === ' ' ? 'space' : character));
  return oneOf(random, [
    [key],
    [key],
    [`resize:${anySize(random)}`],
    [`resize:${anySize(random)}`],
    [`click:${random.below(columns)},${random.below(rows)}`],
    [`wait:${oneOf(random, [50, 300, 1600])}`],
    [`hold:${held}`, `wait:${oneOf(random, [100, 700, 2000])}`, `release:${held}`],
    typed,
  ]);
}
