import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Decoder } from '../../../source/kit/terminal/input/decoder.js';
import { TestClock } from '../../support/test-clock.js';

const SEEDED = { seed: 1979, numRuns: 400 };

function describeEvent(event) {
  if (event.type !== 'key') return Object.values(event).join(' ');
  const name = [...['ctrl', 'alt', 'shift'].filter((modifier) => event[modifier]), event.key].join('+');
  const details = [
    event.text && `"${event.text}"`,
    event.place && `at ${event.place}`,
    event.keypad !== undefined && `pad ${event.keypad}`,
    event.action !== 'press' && event.action,
  ];
  return [name, ...details.filter(Boolean)].join(' ');
}

/** Feeds text and bytes, waiting wherever there is a number, and lists the events. */
function decode(...steps) {
  const clock = new TestClock();
  const events = [];
  const decoder = new Decoder(clock, (event) => events.push(describeEvent(event)));
  for (const step of [...steps, 100]) {
    if (typeof step === 'number') clock.advance(step);
    else decoder.feed(Buffer.from(step));
  }
  expect(clock.timers.size).toBe(0);
  return events;
}

const csi = (...bodies) => bodies.map((body) => `\x1b[${body}`).join('');
const wrapped = (text) => csi(...text.split('').map((unit) => `0;0;${unit.charCodeAt(0)};1;0;1_`));

const LEGACY = [
  ['a7?', 'a "a"', '7 "7"', '? "?"'],
  ['WÉ', 'shift+w "W"', 'shift+é "É"'],
  ['ж猫🐈', 'ж "ж"', '猫 "猫"', '🐈 "🐈"'],
  [' \r\n\t\x7f\b', 'space " "', 'enter', 'enter', 'tab', 'backspace', 'backspace'],
  ['\x03\x1a\0\x1c', 'ctrl+c', 'ctrl+z', 'ctrl+space', 'ctrl+\\'],
  ['\x1bx\x1b\r', 'alt+x', 'alt+enter'],
  [csi('A', 'B', 'C', 'D', 'H', 'F', 'E'), 'up', 'down', 'right', 'left', 'home', 'end', 'begin pad 5'],
  ['\x1bOA\x1bOH\x1bOP\x1bOS\x1bO5C\x1bO1;2Q', 'up', 'home', 'f1', 'f4', 'ctrl+right', 'shift+f2'],
  [csi('1;5P', '1;2D', '3;7~', 'Z'), 'ctrl+f1', 'shift+left', 'ctrl+alt+delete', 'shift+tab'],
  [csi('2~', '5~', '6~', '15~', '24~'), 'insert', 'pageup', 'pagedown', 'f5', 'f12'],
  [csi('27;5;99~'), 'ctrl+c'],
  [
    `${csi('7~', '8^', '3$', '2@', 'a')}\x1bOd`,
    'home',
    'ctrl+end',
    'shift+delete',
    'ctrl+shift+insert',
    'shift+up',
    'ctrl+left',
  ],
  [csi('[A', '[E', '1~', '4~', 'G'), 'f1', 'f5', 'home', 'end', 'begin pad 5'],
  ['\x1bOp\x1bOy\x1bOM\x1bOk\x1bO ', '0 "0" pad 0', '9 "9" pad 9', 'enter', '+ "+"', 'space " "'],
];

const KITTY = [
  [csi('97;;97u', '97;1:2;97u', '97;1:3u'), 'a "a"', 'a "a" repeat', 'a release'],
  [csi('57441u', '47:63;2;63u', '57441;2:3u', '47;1:3u'), 'shift+? "?"', '? release'],
  [csi('47;;47u', '47:63;2:2;63u', '47:63;2:3u'), '/ "/"', 'shift+/ "?" repeat', 'shift+/ release'],
  [csi('57358;129u', '97;193;65u', '97;193:3u'), 'a "A"', 'a release'],
  [csi('97;65u', '97:65;2u', '32u'), 'a "A"', 'shift+a "A"', 'space " "'],
  [csi('1;129D', '1;129:2D', '1;129:3D'), 'left', 'left repeat', 'left release'],
  [csi('27u', '13u', '9;130u', '127u', '13~'), 'escape', 'enter', 'shift+tab', 'backspace', 'f3'],
  [csi('57406;129;55u', '57423;1:3u'), '7 "7" pad 7', '7 pad 7 release'],
  [csi('57414;129u', '57413;129;43u', '57427~'), 'enter', '+ "+"', 'begin pad 5'],
  [csi('122::119;;122u', '122::119;1:3u'), 'z "z" at w', 'z at w release'],
  [csi('233:50:50;2;50u'), 'shift+2 "2" at 2'],
  [csi('99;5u', '99;197u', '1089::99;5u', '99::105;5u'), 'ctrl+c', 'ctrl+c', 'ctrl+c at c', 'ctrl+c at i'],
  [csi('106::99;5u', '113;9u'), 'ctrl+j at c', 'alt+q'],
  [csi('0;;229u'), 'å "å"', 'å release'],
];

const WINDOWS = [
  [csi('65;30;97;1;0;1_', '65;30;97;1;0;1_', '65;30;97;0;0;1_'), 'a "a" at a', 'a "a" at a repeat', 'a at a release'],
  [csi('37;75;0;1;256;2_', '37;75;0;0;256;1_'), 'left', 'left repeat', 'left release'],
  [csi('16;42;0;1;16;1_', '191;53;63;1;16;1_', '191;53;47;0;0;1_'), 'shift+? "?" at /', '? at / release'],
  [csi('90;17;90;1;128;1_', '90;17;90;0;128;1_'), 'z "Z" at w', 'z at w release'],
  [csi('67;46;3;1;8;1_', '67;46;0;0;0;1_'), 'ctrl+c at c', 'c at c release'],
  [csi('81;16;64;1;9;1_', '81;16;113;0;0;1_'), '@ "@" at q', '@ at q release'],
  [csi('100;75;52;1;32;1_', '37;75;0;0;0;1_'), '4 "4" pad 4', '4 pad 4 release'],
  [csi('27;1;27;1;0;1_', '27;1;27;0;0;1_'), 'escape', 'escape release'],
  [
    csi('32;57;32;1;0;1_', 'O', '32;57;32;1;0;1_', '32;57;32;0;0;1_'),
    'space " "',
    'focus false',
    'space " "',
    'space release',
  ],
  [wrapped(csi('<0;11;5M', '0n')), 'mouse press left 10 4', 'reply status'],
  [wrapped('🐈'), '🐈 "🐈"', '🐈 release'],
  [
    wrapped(csi('200~')) + csi('81;16;113;1;0;1_', '81;16;113;0;0;1_') + wrapped(`q${csi('201~')}`),
    'q at q release',
    'paste qq',
  ],
];

const REPORTS = [
  [csi('<0;3;4M', '<2;300;1m'), 'mouse press left 2 3', 'mouse release right 299 0'],
  [csi('<35;9;9M', '<48;-2;1M', '<65;1;1M'), 'mouse move none 8 8', 'mouse move left 0 0', 'mouse press wheelDown 0 0'],
  [csi('I', 'O'), 'focus true', 'focus false'],
  [csi('?31u', '?62;c', '0n'), 'reply kittyKeyboard 31', 'reply attributes', 'reply status'],
  [
    csi('?2026;2$y', '?9001;0$y', '?9001;4$y'),
    'reply mode 2026 true',
    'reply mode 9001 false',
    'reply mode 9001 false',
  ],
  ['\x1b]11;rgb:ffff/8080/0000\x1b\\', `reply background ${0xff8000}`],
  ['\x1b]11;rgb:1/22/333\x07', `reply background ${0x112233}`],
  ['\x1bP>|libvterm(0.3)\x1b\\', 'reply version libvterm'],
];

const NOT_KEYS = [
  csi('>41;379;0c'),
  csi('12;40R'),
  csi('8;24;80t'),
  csi('4;2$y'),
  csi('?997;1n'),
  csi('99~'),
  csi('57428u', '57376u', '1114112u', '55296u', '97;1:9u'),
  csi('<66;1;1M', '<128;1;1M'),
  csi('M q!'),
  csi(`${'1;'.repeat(200)}A`),
  '\x1bOz',
  '\x1b]52;c;cXVpdA==\x07',
  '\x1bP1$r0m\x1b\\',
  '\x1b_Gi=1;OK\x1b\\',
  '\x1b^secret\x1b\\',
].map((bytes) => [bytes]);

const CASES = [...LEGACY, ...KITTY, ...WINDOWS, ...REPORTS, ...NOT_KEYS].map(([bytes, ...events]) => [bytes, events]);

test.each(CASES)('%j is %j, whole or a byte at a time', (bytes, events) => {
  expect(decode(bytes, 'x')).toEqual([...events, 'x "x"']);
  expect(decode(...[...Buffer.from(bytes)].flatMap((byte) => [[byte], 2]))).toEqual(events);
});

test('keys arriving in one read are all kept, in order', () => {
  const mixes = fc.array(fc.constantFrom(...CASES), { maxLength: 20 });
  const property = fc.property(mixes, (cases) => {
    expect(decode(cases.map(([bytes]) => bytes).join(''))).toEqual(cases.flatMap(([, events]) => events));
  });
  fc.assert(property, SEEDED);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9])('keypad %i is known in every mode that can tell', (digit) => {
  const kittyUnlocked = [57424, 57420, 57422, 57417, 57427, 57418, 57423, 57419, 57421][digit - 1];
  const unlocked = [35, 40, 34, 37, 12, 39, 36, 38, 33][digit - 1];
  const scanCode = [79, 80, 81, 75, 76, 77, 71, 72, 73][digit - 1];
  const forms = [
    `\x1bO${'pqrstuvwxy'[digit]}`,
    csi(`${57399 + digit};129;${48 + digit}u`),
    csi(`${kittyUnlocked}u`),
    csi(`${96 + digit};${scanCode};${48 + digit};1;32;1_`),
    csi(`${unlocked};${scanCode};0;1;0;1_`),
  ];
  for (const form of forms) expect(decode(form)).toEqual([expect.stringMatching(`pad ${digit}$`)]);
});

test('Caps Lock and NumLock change no letter in any protocol', () => {
  for (const letter of 'abcdefghijklmnopqrstuvwxyz') {
    const small = letter.charCodeAt(0);
    const capital = small - 32;
    const events = decode(letter.toUpperCase(), csi(`${small};193;${capital}u`, `${capital};0;${capital};1;160;1_`));
    expect(events.map((event) => event.replace('shift+', '')[0])).toEqual([letter, letter, letter]);
  }
});

describe('Esc', () => {
  test('is a key after a short silence', () => {
    expect(decode('\x1b', 50, 'q')).toEqual(['escape', 'q "q"']);
    expect(decode('\x1b\x1b')).toEqual(['escape', 'escape']);
  });

  test('survives sharing a read with a sequence or Ctrl-C', () => {
    expect(decode(`\x1b${csi('0n')}\x1b${csi('A')}`)).toEqual(['escape', 'reply status', 'escape', 'up']);
    expect(decode('\x1b\x03')).toEqual(['escape', 'ctrl+c']);
  });

  test.each([...'[OP]_'])('does not swallow a %s typed soon after', (character) => {
    expect(decode('\x1b', 150, character, 150, 'a')).toEqual(['escape', ...decode(character), 'a "a"']);
  });

  test.each([csi('1;5A'), csi('<35;10;20M'), csi('0n'), '\x1bOw', '\x1b]11;rgb:0/0/0\x1b\\', '\x1bP1$r0m\x1b\\'])(
    'the late tail of %j is not typed',
    (bytes) => {
      expect(decode('\x1b', 400, bytes.slice(1))).toEqual(['escape', ...decode(bytes)]);
      for (let cut = 2; cut < bytes.length; cut++) {
        expect(decode(bytes.slice(0, cut), 400, bytes.slice(cut))).toEqual(decode(bytes));
      }
    },
  );
});

describe('a paste', () => {
  test('is on one line, and holds no sequence', () => {
    expect(decode(csi('200~q\rquit\x1b[A', '201~'))).toEqual(['paste q quit']);
  });

  test('is one short text and no keys, however long it takes', () => {
    const slowly = Array.from({ length: 60 }, () => ['quit\r'.repeat(200), 500]).flat();
    expect(decode(csi('200~'), ...slowly, csi('201~'), 'a')).toEqual([`paste${' quit'.repeat(100)}`, 'a "a"']);
  });

  test('lets a held key go', () => {
    expect(decode(csi('200~q', '1;1:3D', '201~'))).toEqual(['left release', 'paste q']);
  });
});

test.each([csi('200~'), '\x1b]', '\x1bP', csi('1')])(
  'a key held after an unfinished %j is heard within 2 s',
  (start) => {
    const holding = Array.from({ length: 60 }, () => [33, '4']).flat();
    expect(decode(start, ...holding)).toContain('4 "4"');
  },
);

test('closing leaves no timer and sends nothing more, even from inside a listener', () => {
  const clock = new TestClock();
  const keys = [];
  const decoder = new Decoder(clock, (event) => {
    keys.push(event.key);
    decoder.close();
  });
  decoder.feed(Buffer.from('qa\x1b'));
  expect([keys, clock.timers.size]).toEqual([['q'], 0]);
});

describe('any bytes at all', () => {
  const pieces = [
    '\x1b',
    '\x1b[',
    '\x1bO',
    '\x1b]',
    '\x1bP',
    '\x1b\\',
    csi('200~'),
    csi('0;0;27;1;0;1_'),
    '97',
    '99999999999',
  ];
  const piece = fc.oneof(
    fc.constantFrom(...pieces, ...';:<?$[~u_MA01').map((text) => [...Buffer.from(text)]),
    fc.integer({ min: 0, max: 255 }).map((byte) => [byte]),
  );
  const noise = fc.array(piece, { maxLength: 60, size: 'max' }).map((parts) => parts.flat());

  test('give the same events however they are split', () => {
    const property = fc.property(noise, fc.integer({ min: 1, max: 9 }), (bytes, size) => {
      const reads = Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) =>
        bytes.slice(i * size, (i + 1) * size),
      );
      expect(decode(...reads)).toEqual(decode(bytes));
    });
    fc.assert(property, SEEDED);
  });

  test.each(['\x03', csi('99;5u'), csi('67;0;3;1;8;1_')])('let Ctrl-C through as %j', (ctrlC) => {
    const property = fc.property(noise, (bytes) => {
      expect(decode(bytes, ctrlC).filter((event) => event.startsWith('ctrl+c')).length).toBeGreaterThan(
        decode(bytes).filter((event) => event.startsWith('ctrl+c')).length,
      );
    });
    fc.assert(property, SEEDED);
  });

  test('leave the keyboard working after a pause', () => {
    const property = fc.property(noise, (bytes) => {
      expect(decode(bytes, 2000, 'a').at(-1)).toBe('a "a"');
    });
    fc.assert(property, SEEDED);
  });
});
