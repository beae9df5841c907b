import { InvalidArgumentError, Option } from 'commander';
import { WrongUsage } from '../../../kit/rules/refusal.js';
import { listed } from '../../../kit/rules/text/wording.js';
import { LIMITS } from '../../server/limits.js';
import { parseProxies } from '../../server/trusted-proxies.js';
import type { AddCommand } from '../command.js';
import { databaseOption } from '../remote/database-flag.js';
import { publicAddressOption } from '../remote/public-address-flag.js';
import type { ServeFlags } from '../remote/serve.js';
import { parseWebUrl } from '../remote/web-url-flag.js';
import { wholeNumber } from '../whole-number-flag.js';

const PORTS = { least: 0, most: 65_535 };

function notEmpty(text: string): string {
  // To Node an empty host means every address, which an unset shell variable must not ask for.
  if (text === '') throw new InvalidArgumentError('It must not be empty.');
  return text;
}

function proxies(text: string) {
  const isProxy = parseProxies(text);
  if (!isProxy) throw new InvalidArgumentError('It must be like 127.0.0.1 or ::1,10.0.0.0/8.');
  return isProxy;
}

export const addServe: AddCommand = (program, host, handle, run) => {
  const { machine } = host;
  if (!machine) return;
  const command = program
    .command('serve')
    .description('host the arcade over SSH, and for browsers if asked')
    .option('--host <address>', 'where to listen; 0.0.0.0 opens it to the network', notEmpty, '127.0.0.1')
    .option('--port <n>', 'the SSH port; 0 takes any free one', wholeNumber(PORTS), 2222)
    .addOption(publicAddressOption())
    .addOption(databaseOption())
    .option('--relay <url>', 'redis://…: makes one arcade of all the servers that name it')
    .option('--authorized-keys <file>', 'let in only these keys, and no guests', notEmpty)
    .option('--host-key <file>', "the server's key, made if missing (default: host_key in the data folder)", notEmpty)
    .option('--web-port <n>', 'let browsers in too, over HTTP on this port', wholeNumber(PORTS))
    .option('--web-host <address>', 'where that listens', notEmpty, '127.0.0.1')
    .option('--web-url <url>', "the page's public address, for links (default: this machine's own)", parseWebUrl)
    .option('--trust-proxy <addresses>', "take these proxies' word for a client's address", proxies)
    .option('--proxy-protocol', 'their SSH connections start with a PROXY header')
    .option('--monitor-port <n>', 'serve /healthz and /metrics over HTTP', wholeNumber(PORTS))
    .option('--monitor-host <address>', 'where they listen', notEmpty, '127.0.0.1');
  const kinds = host.catalogue.flatMap(({ levelFolders, fileFormat }) => (levelFolders && fileFormat?.kind) ?? []);
  if (kinds.length > 0) command.option('--layouts <folder>', `offer the ${listed(kinds)} in this folder`, notEmpty);
  for (const [name, limit] of Object.entries(LIMITS)) {
    const flag = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    const option = new Option(`--${flag} <${limit.unit === 'count' ? 'n' : limit.unit}>`, limit.description);
    command.addOption(option.argParser(wholeNumber(limit)).default(limit.default).helpGroup('Limits:'));
  }
  handle<ServeFlags>(command, async (flags) => {
    if (flags.proxyProtocol && !flags.trustProxy)
      throw new WrongUsage('--proxy-protocol needs --trust-proxy, to say whose header is believed');
    const isForWeb = ['webHost', 'webUrl'].some((name) => command.getOptionValueSource(name) === 'cli');
    if (isForWeb && flags.webPort === undefined) throw new WrongUsage('--web-host and --web-url need --web-port');
    // Asking for `stop` is what catches signals, and that must not wait for the import.
    const { stop, files, catalogue, env, stdout, stderr } = host;
    const { serve } = await import('../remote/serve.js');
    await serve(flags, { stop, files, catalogue, env, stdout, stderr }, machine, run);
    // A signal is how a server is meant to end.
    return 0;
  });
};
