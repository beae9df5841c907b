import type { AddCommand } from '../command.js';

export const addConnect: AddCommand = (program, host, handle, run) => {
  const { machine } = host;
  if (!machine) return;
  const command = program
    .command('connect')
    .description("play in a server's arcade, with the games running on this machine")
    .argument('<destination>', '[USER@]HOST[:PORT]; the port is 2222 unless given')
    .argument('[command...]', 'after "--", any command that "ssh -t HOST" takes')
    .option('--ssh <command>', 'the SSH program and its options', 'ssh')
    .showHelpAfterError('The flags of a command go after "--", as in: connect HOST -- cats --plain');
  handle<{ readonly ssh: string }>(command, async (flags, [destination = '', ...words]) => {
    // Asking for `stop` is what catches signals, and that must not wait for the import.
    const { stop } = host;
    const { connect } = await import('../connect/connect.js');
    return connect({ ...flags, destination, words, stop }, host, machine, run);
  });
};
