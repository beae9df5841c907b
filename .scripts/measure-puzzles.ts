// Compares ways of dealing a puzzle's rolls, on the keypad: `npx tsx .scripts/measure-puzzles.ts [CATS]`.
// The search here is a plain one that takes any rule, so that designs which the game does not have can be measured.

import { KEYPAD, type Square } from '../source/games/cats/engine/board.js';
import { herded, ROLLS, type Roll } from '../source/games/cats/engine/move-rule.js';
import { dealPlanted, SPARE_TURNS, type Throw } from '../source/games/cats/engine/puzzle/dealing/throw.js';
import { Search } from '../source/games/cats/engine/puzzle/search.js';
import { Yard } from '../source/games/cats/engine/puzzle/things.js';
import { Random } from '../source/kit/rules/random.js';

const CATS = Number(process.argv[2] ?? 4);
const DEALS = 1000;
const SHORT = { least: 3, most: 5 };
const TURNS = SHORT.most + SPARE_TURNS;

const search = new Search(new Yard(KEYPAD), false);
const random = new Random('designs', 'measure');

interface Design {
  deal(): Throw;
  /** Which of a turn's dice a cat obeys. */
  die(cats: readonly Square[], cat: number): number;
}

function row(dice: number, faces: readonly Roll[]): Roll[] {
  const rolls = Array.from({ length: dice }, () => random.pick(faces));
  return rolls.every((roll) => roll === 6) ? row(dice, faces) : rolls;
}

function blind(dice: number, faces: readonly Roll[] = ROLLS): Throw {
  const cats = Array.from({ length: CATS }, () => random.pick(KEYPAD.squares));
  return herded(cats) ? blind(dice, faces) : { cats, rolls: Array.from({ length: TURNS }, () => row(dice, faces)) };
}

function planted(): Throw {
  const par = SHORT.least + random.below(SHORT.most - SHORT.least + 1);
  const deal = dealPlanted(search, random, { cats: CATS, par, faces: ROLLS });
  return deal ? { ...deal, rolls: [...deal.rolls, ...blind(CATS).rolls].slice(0, TURNS) } : planted();
}

const own = (_: readonly Square[], cat: number) => cat;
const DESIGNS: Record<string, Design> = {
  'one die for all': { deal: () => blind(1), die: () => 0 },
  'a die per square': { deal: () => blind(KEYPAD.last), die: (cats, cat) => (cats[cat] ?? 1) - 1 },
  'a die per group': { deal: () => blind(CATS), die: (cats, cat) => cats.indexOf(cats[cat] ?? 1) },
  'a die per cat': { deal: () => blind(CATS), die: own },
  'a die per cat, no sixes': { deal: () => blind(CATS, ROLLS.slice(0, -1)), die: own },
  'a die per cat, planted': { deal: planted, die: own },
};

/** For each turn, how many lines of play first win on it. */
function winningLines({ cats, rolls }: Throw, { die }: Design): number[] {
  let layer = new Map([[0, { cats, ways: 1 }]]);
  return rolls.map((dice) => {
    const next: typeof layer = new Map();
    let wins = 0;
    for (const { cats, ways } of layer.values()) {
      for (const dog of KEYPAD.squares) {
        const moved = cats.map((cat, index) => search.land(index, cat, dog, dice[die(cats, index)]));
        const key = moved.reduce((digits, cat) => digits * 10 + cat);
        if (herded(moved)) wins += ways;
        else next.set(key, { cats: moved, ways: ways + (next.get(key)?.ways ?? 0) });
      }
    }
    layer = next;
    return wins;
  });
}

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

console.log('| design | par 3 to 5 | of those, one shortest solution | random play wins | short and single |');
console.log('|---|---|---|---|---|');
for (const [name, design] of Object.entries(DESIGNS)) {
  let [short, single, stumbled] = [0, 0, 0];
  for (let deal = 0; deal < DEALS; deal++) {
    const lines = winningLines(design.deal(), design);
    const par = lines.findIndex((ways) => ways > 0) + 1;
    if (par < SHORT.least || par > SHORT.most) continue;
    short++;
    if (lines[par - 1] === 1) single++;
    stumbled += lines.slice(0, par + SPARE_TURNS).reduce((sum, ways, turn) => sum + ways / 9 ** (turn + 1), 0);
  }
  const shares = [short / DEALS, single / short, stumbled / short, single / DEALS];
  console.log(`| ${name} | ${shares.map(percent).join(' | ')} |`);
}
