import { Refusal } from '../../../../../kit/rules/refusal.js';
import { quoted } from '../../../../../kit/rules/text/located.js';
import { wordMeant } from '../../../../../kit/rules/text/misspelling.js';
import { printable } from '../../../../../kit/rules/text/printable.js';
import { checkedWholeNumber } from '../../../../../kit/rules/text/whole-number.js';
import { counted } from '../../../../../kit/rules/text/wording.js';
import { SIZES, type Square } from '../../board.js';
import { ROLLS, type Roll, signOf } from '../../move-rule.js';
import { MAX_TITLE_LENGTH } from '../../setup.js';
import type { Puzzle } from '../puzzle.js';
import type { Fence } from '../things.js';
import type { Part } from './flaws.js';

const KEYWORDS = ['cat', 'contrary', 'size', 'title', 'walk', 'fence', 'pond', 'box', 'flaps'];
const ALIASES = new Map(Object.entries({ fences: 'fence', ponds: 'pond', boxes: 'box', flap: 'flaps' }));

/** A puzzle as far as its file has been read. It takes a line at a time, and refuses one that makes no sense. */
export class Draft {
  title = '';
  /** The line that each cat and thing was written on. */
  readonly lines: Record<Part, number[]> = { cats: [], fences: [], ponds: [], boxes: [], flaps: [] };
  private size: number | null = null;
  private walk = false;
  private readonly cats: { square: Square; rolls: Roll[]; contrary: boolean }[] = [];
  private readonly fences: Fence[] = [];
  private readonly squares: Record<'ponds' | 'boxes' | 'flaps', Square[]> = { ponds: [], boxes: [], flaps: [] };

  get puzzle(): Puzzle {
    const { cats, walk, fences, squares } = this;
    return {
      size: this.size ?? SIZES.least,
      walk,
      cats: cats.map(({ square }) => square),
      rolls: (cats[0]?.rolls ?? []).map((_, turn) => cats.map(({ rolls }) => rolls[turn] ?? 1)),
      things: { ...squares, fences, contrary: cats.flatMap(({ contrary }, cat) => (contrary ? [cat] : [])) },
    };
  }

  read(text: string, line: number): void {
    const [, title] = /^\s*title\b[\s:=]*(.*)/i.exec(text) ?? [];
    if (title !== undefined) this.title = printable(title.trim().replaceAll('\t', ' '), MAX_TITLE_LENGTH);
    const [first, ...rest] =
      text
        .normalize('NFKC')
        .replace(/#.*/, '')
        .match(/[^\s,;:=\p{Cf}\x1a]+/gu) ?? [];
    if (first === undefined || title !== undefined) return;
    const keyword = ALIASES.get(first.toLowerCase()) ?? first.toLowerCase();
    if (keyword === 'cat' || keyword === 'contrary') this.readCat(rest, keyword === 'contrary', line);
    else if (keyword === 'size') this.readSize(rest.join(' '));
    else if (keyword === 'walk') this.readWalk(rest.join(' '));
    else if (keyword === 'fence') this.readFence(rest.flatMap((word) => word.split(/(?<=\d)-/)).map(squareOf), line);
    else if (keyword === 'pond') this.place('ponds', rest, line);
    else if (keyword === 'box') this.place('boxes', rest, line);
    else if (keyword === 'flaps') this.place('flaps', rest, line);
    else {
      const meant = wordMeant(first, KEYWORDS);
      const advice = meant ? `did you mean ${meant}?` : `a line starts with one of ${KEYWORDS.join(', ')}`;
      throw new Refusal(`unknown word ${quoted(first)}; ${advice}`);
    }
  }

  private readCat(words: readonly string[], contrary: boolean, line: number): void {
    const [place, verb = '', ...faces] = words.filter((word) => !/^(cat|on|at)$/i.test(word));
    if (place === undefined || !/^rolls?$/i.test(verb) || faces.length === 0) {
      throw new Refusal('expected a square and its rolls, as in "cat 7 rolls 1 4 6"');
    }
    const cat = { square: squareOf(place), rolls: faces.map(rollOf), contrary };
    const turns = this.cats[0]?.rolls.length ?? faces.length;
    if (faces.length !== turns) {
      const others = `the one on line ${this.lines.cats[0]} has ${turns}`;
      throw new Refusal(`this cat has ${counted(faces.length, 'roll')}, but ${others}; each needs one for every turn`);
    }
    this.cats.push(cat);
    this.lines.cats.push(line);
  }

  private readSize(text: string): void {
    if (this.size !== null) throw new Refusal('the size is given twice');
    this.size = checkedWholeNumber('size', text.replace(/^(\d+) ?[x×] ?\1$/i, '$1'), SIZES);
  }

  private readWalk(text: string): void {
    if (!/^(|yes|true|no|false)$/i.test(text))
      throw new Refusal(`walk takes yes, no or nothing; found ${quoted(text)}`);
    this.walk = !/^(no|false)$/i.test(text);
  }

  private readFence(ends: readonly Square[], line: number): void {
    if (ends.length !== 2) throw new Refusal('expected the two squares that it runs between, as in "fence 4 5"');
    this.fences.push([Math.min(...ends), Math.max(...ends)]);
    this.lines.fences.push(line);
  }

  private place(part: 'ponds' | 'boxes' | 'flaps', words: readonly string[], line: number): void {
    if (words.length === 0) throw new Refusal('expected a square after that word');
    for (const square of words.map(squareOf)) {
      this.squares[part].push(square);
      this.lines[part].push(line);
    }
  }
}

function squareOf(word: string): Square {
  if (/^\d{1,6}$/.test(word)) return Number(word);
  throw new Refusal(`expected the number of a square, found ${quoted(word)}`);
}

function rollOf(word: string): Roll {
  const roll = ROLLS.find((face) => String(face) === word || signOf(face) === word.toLowerCase());
  if (roll) return roll;
  const advice = /^[1-6]+$/.test(word) ? '; put spaces between the rolls' : '';
  throw new Refusal(`a roll is flee, come, jump or 1 to 6, found ${quoted(word)}${advice}`);
}
