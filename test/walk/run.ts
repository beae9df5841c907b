// Usage: npm run walk -- [--moves N] [--seed TEXT], or --again as a finding gives it.
import { parseArgs } from 'node:util';
import { report, visit, walk } from './walk.js';

const text = { type: 'string' };
const { values } = parseArgs({ options: { moves: text, seed: text, again: text } });
const { moves = '5000', seed = String(Date.now()), again } = values;

if (again) {
  const { setting, keys } = JSON.parse(again);
  const words = keys.split(' ').filter(Boolean);
  const result = await visit(setting, () => words.splice(0));
  console.log(result.fault ? report(result) : `${result.picture}\nNothing is wrong.`);
  process.exitCode = result.fault ? 1 : 0;
} else if (/^\d+$/.test(moves)) {
  console.log(`Walking ${moves} moves with seed ${seed}.\n`);
  const { screens, findings } = await walk({
    seed,
    moves: Number(moves),
    onFinding: (each) => console.log(report(each)),
  });
  console.log(`Reached ${screens.length} screens:\n  ${screens.join('\n  ')}\nFound ${findings.length} faults.`);
  process.exitCode = findings.length > 0 ? 1 : 0;
} else {
  console.error(`--moves takes a whole number, not "${moves}"`);
  process.exitCode = 2;
}
