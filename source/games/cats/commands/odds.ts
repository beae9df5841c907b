import { Option } from 'commander';
import type { AddCommand } from '../../../arcade/cli/command.js';
import type { DiceMode } from '../engine/setup.js';

export const addOdds: AddCommand = (program, host, handle) => {
  const command = program
    .command('odds')
    .description('the exact odds of each move in Herding Cats')
    .argument('<square...>', 'one square for each cat, as in 1 1 5')
    .addOption(new Option('--mode <mode>', 'whose rules').choices(['classic', 'clowder']).default('classic'))
    .option('--walk', 'after this move the dog only walks')
    .option('--json', 'print JSON');
  handle<{ mode: DiceMode; walk?: boolean; json?: boolean }>(command, async ({ mode, walk, json }, squares) => {
    const { odds, oddsTable } = await import('../engine/solver/odds.js');
    // A visitor shares the thread, and so loads the table in slices.
    const answer = await odds(squares, mode, walk, host.machine ? undefined : host.venue().clock);
    host.stdout.write(`${json ? JSON.stringify(answer) : oddsTable(answer).trimEnd()}\n`);
  });
};
