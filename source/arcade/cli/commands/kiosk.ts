import { Command } from 'commander';
import type { Run } from '../command.js';
import type { Host, Machine } from '../host.js';
import { type DatabaseFlags, databaseOption } from '../remote/database-flag.js';

/** Takes the operator's flags off a command line that has `--kiosk`, and runs what is left locked down. */
export async function kiosk(argv: readonly string[], program: Command, host: Host, machine: Machine, run: Run) {
  const own = new Command().copyInheritedSettings(program).option('--kiosk').option('--data <dir>');
  const { operands, unknown } = own.addOption(databaseOption()).parseOptions([...argv]);
  const { runKiosk } = await import('../remote/kiosk.js');
  return runKiosk(own.opts<DatabaseFlags>(), [...operands, ...unknown], host, machine, run);
}
