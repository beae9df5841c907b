import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Match } from '../../source/kit/rules/match.js';
import { Random } from '../../source/kit/rules/random.js';
import { Refusal } from '../../source/kit/rules/refusal.js';
import { matchAtEnd, matchAtStart, replayOf, seek, verifyReplay } from '../../source/kit/rules/replay/replay.js';
import {
  MAX_REPLAY_BYTES,
  MAX_REPLAY_COMMANDS,
  makeReplay,
  parseReplay,
} from '../../source/kit/rules/replay/replay-file.js';
import { darts, games, played, unfinished, WIN } from '../storage/toy-games.js';

const replay = played(200, { seed: 'chat é 猫', aid: 'coach' });
const text = makeReplay(replay);
const edited = (changes) => JSON.stringify({ ...JSON.parse(text), ...changes });
const check = (file, list = games) => verifyReplay(parseReplay(file), list);
const packed = (log) => deflateRawSync(Uint8Array.from(log)).toString('base64');

function refusalOf(file) {
  try {
    check(file);
    return null;
  } catch (thrown) {
    expect(thrown).toBeInstanceOf(Refusal);
    return thrown.message;
  }
}

describe('a replay file', () => {
  test.each([
    [
      { level: 1, title: 'a', luck: 2 },
      { level: 1, luck: 2, title: 'a' },
    ],
    [
      { level: 1, luck: 2 },
      { luck: 2, level: 1 },
    ],
  ])('with the setup %j is still sound after a tool has put its keys in another order', (setup, reordered) => {
    const fields = JSON.parse(makeReplay({ ...replay, setup }));
    expect(parseReplay(JSON.stringify({ ...fields, setup: reordered })).setup).toEqual(setup);
    expect(refusalOf(JSON.stringify({ ...fields, setup: { ...reordered, luck: 3 } }))).toContain('setup was changed');
  });

  test('of the first format reads the same for ever', () => {
    const file = `{
      "format": "arcade-tui replay",
      "version": 1,
      "game": "toy/darts",
      "rules": 1,
      "steps": 5,
      "outcome": {"won":true,"score":200},
      "seed": "seed",
      "setup": {"level":1},
      "aids": [],
      "commands": "s7e3504BAA==",
      "checksums": {"seed":"df87efea","setup":"f17d01d4","aids":"741638a5","commands":"3f19fa72"}
    }`;
    expect(parseReplay(file)).toEqual(played(200));
  });

  test.each([
    ['as written', Buffer.from(text)],
    ['with CRLF and blank lines', Buffer.from(`\r\n${text.replaceAll('\n', '\r\n')}\r\n`)],
    ['with a byte order mark', Buffer.from(`\ufeff${text}`)],
    ['as UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['as big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['as UTF-16 with no mark', Buffer.from(text, 'utf16le')],
    ['as Latin-1', Buffer.from(text, 'latin1')],
    ['with its accents decomposed', text.normalize('NFD')],
    ['reformatted', JSON.stringify(JSON.parse(text), null, '\t')],
  ])('reads back %s', (_, file) => {
    expect(parseReplay(file)).toEqual(replay);
  });

  test('holds ten minutes of commands that change every tick in under 50 KB', () => {
    const random = new Random('busy', 'hands');
    const match = new Match(darts, 'seed', { level: 1 });
    match.playAll(Array.from({ length: 36_000 }, () => random.below(64)));
    const file = makeReplay(replayOf(match));
    expect(file.length).toBeLessThan(50_000);
    expect(check(file).store.getState()).toEqual(match.store.getState());
  });

  test.each([
    [{ outcome: { won: true, score: 201 } }, 'the replay claims a score of 201, but its commands give 200'],
    [{ outcome: { won: false, score: 200 } }, 'the replay claims a loss, but its commands give a win'],
    [{ seed: 'other' }, "the replay's seed was changed"],
    [{ setup: { level: 2 } }, "the replay's setup was changed"],
    [{ aids: [] }, "the replay's aids were changed"],
    [{ commands: packed([63, 63, 62, 12, WIN]) }, "the replay's commands were changed"],
    [{ steps: 4 }, 'the replay claims 4 steps, but holds 5 commands'],
    [{ steps: MAX_REPLAY_COMMANDS + 1 }, 'too long for a replay'],
    [{ version: 2, commands: undefined }, 'format 2, from a newer version'],
    [{ rules: 2 }, 'Darts under rules 2, which are newer'],
    [{ game: 'pong\x1b[2J' }, '"pong?[2J", a game that this version does not have'],
    [{ seed: undefined }, '"seed" is missing'],
    [{ aids: ['toString'] }, '"aids.0" is not valid'],
    [{ format: 'other' }, 'not an arcade-tui replay'],
  ])('with %j is refused', (changes, message) => {
    expect(refusalOf(edited(changes))).toContain(message);
  });

  test.each([
    ['empty', '', 'the file is empty'],
    ['a layout', 'Large 20 20 1 1\n', 'not an arcade-tui replay'],
    ['a picture', Uint8Array.of(0xff, 0xd8, 0xff, 0xe0, 0), 'not an arcade-tui replay'],
    ['missing a comma', text.replace('"rules": 1,', '"rules": 1'), 'not valid JSON'],
    ['under a comment', `// my best\n${text}`, 'not valid JSON'],
    ['nested without end', text.replace('{"level":1}', '['.repeat(1e5) + ']'.repeat(1e5)), '"setup" is not valid'],
    ['past the limit', new Uint8Array(MAX_REPLAY_BYTES + 1), 'the limit is 16 MB'],
  ])('that is %s is refused', (_, file, message) => {
    expect(refusalOf(file)).toContain(message);
  });

  test('cut off anywhere says so', () => {
    for (let length = 1; length < text.trim().length; length++) {
      expect(refusalOf(text.slice(0, length))).toBe('the replay is cut off before its end');
    }
  });

  test('unpacks up to the limit and no further', () => {
    const longest = { ...replay, steps: MAX_REPLAY_COMMANDS, log: new Uint8Array(MAX_REPLAY_COMMANDS) };
    expect(parseReplay(makeReplay(longest)).log.length).toBe(MAX_REPLAY_COMMANDS);
    const commands = deflateRawSync(new Uint8Array(MAX_REPLAY_COMMANDS + 1)).toString('base64');
    // A seed's checksum is made the same way, which gets the forgery as far as unpacking.
    const { seed } = JSON.parse(makeReplay({ ...replay, seed: commands })).checksums;
    const checksums = { ...JSON.parse(text).checksums, commands: seed };
    expect(refusalOf(edited({ commands, checksums }))).toContain('too long for a replay');
  });

  test('with random damage is refused in one printable line, or is still the same replay', () => {
    const edit = fc.tuple(fc.nat(text.length), fc.nat(3), fc.uint8Array({ maxLength: 3 }));
    const damaged = fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
      const bytes = [...Buffer.from(text)];
      for (const [at, removed, added] of edits) bytes.splice(at, removed, ...added);
      return Uint8Array.from(bytes);
    });
    const field = fc.constantFrom(...Object.keys(JSON.parse(text)));
    const retyped = fc.tuple(field, fc.jsonValue()).map(([name, value]) => edited({ [name]: value }));
    const holds = fc.property(fc.oneof(damaged, retyped, fc.uint8Array()), (file) => {
      const refusal = refusalOf(file);
      if (refusal === null) expect(parseReplay(file)).toEqual(replay);
      else expect(refusal).toMatch(/^\P{C}+$/u);
    });
    fc.assert(holds, { seed: 6, numRuns: 3000 });
  });
});

describe('a forgery with fresh checksums', () => {
  test.each([
    [{ log: Uint8Array.of(63, 63, 63, 12, WIN) }, 'claims a score of 200, but its commands give 201'],
    [{ log: Uint8Array.of(63, 63, 63, 11, 0) }, 'claims a win, but its commands give an unfinished game'],
    [{ log: Uint8Array.of(63, 99, 63, 11, WIN) }, 'command at step 2 is against the rules'],
    [{ log: Uint8Array.of(63, WIN, 63, 11, WIN) }, 'the game ends at step 2'],
    [{ setup: { level: 1, luck: 1000 } }, 'claims a score of 200'],
    [{ setup: null }, 'setup is not one of Darts: the level must be a whole number'],
  ])('%j is found out by playing', (changes, message) => {
    expect(refusalOf(makeReplay({ ...replay, ...changes }))).toContain(message);
  });
});

test('an old replay plays for as long as its rules stay in the list', () => {
  const revised = { ...darts, rules: 2 };
  expect(check(text, [revised, darts]).game).toBe(darts);
  expect(() => check(text, [revised])).toThrow('rules 1, which this version no longer has');
});

test('a save goes on from where it stopped, with its aids', () => {
  const match = matchAtEnd(parseReplay(makeReplay(unfinished(200, { aid: 'undo' }))), games);
  match.play(WIN);
  expect(replayOf(match)).toEqual(played(200, { aid: 'undo' }));
});

test('seeking goes either way and stops at the ends', () => {
  const match = matchAtStart(replay, games);
  const totals = [2, 1, 99, -1].map((step) => {
    seek(match, replay, step);
    return match.store.getState().snapshot;
  });
  expect(totals).toEqual([126, 63, 200, 0]);
});
