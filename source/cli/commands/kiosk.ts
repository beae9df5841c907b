import { Command } from 'commander';
import type { Host } from '../host.js';
import { type DatabaseFlags, databaseOption } from '../remote/database-flag.js';

/** Takes the operator's flags off a command line that has `--kiosk`, and runs what is left locked down. */
export function kioskFor(argv: readonly string[], host: Host, program: Command) {
  const { machine } = host;
  if (!machine) return null;
  program.option('--kiosk', "no files, no Ctrl-Z: for a public terminal, or sshd's ForceCommand");
  if (!argv.includes('--kiosk')) return null;
  return async () => {
    const own = new Command().copyInheritedSettings(program).option('--kiosk').option('--data <dir>');
    const { operands, unknown } = own.addOption(databaseOption()).parseOptions([...argv]);
    const { runKiosk } = await import('../remote/kiosk.js');
    return runKiosk(own.opts<DatabaseFlags>(), [...operands, ...unknown], host, machine);
  };
}
