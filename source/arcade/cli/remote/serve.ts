import { once } from 'node:events';
import { join } from 'node:path';
import { allRules } from '../../../kit/game/catalogue.js';
import { traceOf } from '../../../kit/rules/refusal.js';
import { loadInk, rendererWorks } from '../../../kit/ui/ink/ink-host.js';
import type { Federation } from '../../lobby/relay/federation.js';
import { Admission } from '../../server/admission.js';
import type { Limits } from '../../server/limits.js';
import type { Address } from '../../server/listen.js';
import { batchingClock } from '../../server/load/batching-clock.js';
import { FrameRation } from '../../server/load/frame-ration.js';
import { type Monitor, startMonitor } from '../../server/monitor/monitor.js';
import { vitalsOf } from '../../server/monitor/vitals.js';
import { withLastKnown } from '../../server/players/last-known.js';
import { ModerationFile } from '../../server/players/moderation-file.js';
import { parseRelayUrl, relayInWords } from '../../server/relay/relay-url.js';
import { followAuthorizedKeys } from '../../server/ssh/keys/authorized-keys.js';
import { loadHostKey } from '../../server/ssh/keys/host-key.js';
import { startSshServer } from '../../server/ssh/server.js';
import { IN_MEMORY, isFolder } from '../../storage/location.js';
import type { Run } from '../command.js';
import type { Host, Machine } from '../host.js';
import { readLevelFolder } from '../level-folder.js';
import { createArcade } from './arcade.js';
import { type DatabaseFlags, locationOf } from './database-flag.js';
import { invitationOf, likelyAddress } from './invitation.js';
import { type OpenWeb, openWeb, type WebFlags } from './open-web.js';
import { openingNotice } from './opening-notice.js';
import { type OperatorOutput, operatorOutput } from './operator-output.js';
import { warmUp } from './warm-up.js';

export interface ServeFlags extends DatabaseFlags, WebFlags, Limits {
  readonly host: string;
  readonly port: number;
  readonly publicAddress?: Address;
  readonly relay?: string;
  readonly proxyProtocol?: boolean;
  readonly authorizedKeys?: string;
  readonly hostKey?: string;
  readonly layouts?: string;
  readonly monitorHost: string;
  readonly monitorPort?: number;
}

type ServerHost = Pick<Host, 'stop' | 'files' | 'catalogue' | 'env' | 'stdout' | 'stderr'>;

/** Hosts the arcade until the host's `stop`. The log goes to standard output, and words for the operator to standard error. */
export async function serve(flags: ServeFlags, host: ServerHost, machine: Machine, run: Run): Promise<void> {
  const output = operatorOutput(host, machine.clock);
  await runServer(flags, host, machine, output, run).finally(output.finish);
}

async function runServer(
  flags: ServeFlags,
  { files, catalogue, env, stop }: ServerHost,
  machine: Machine,
  output: OperatorOutput,
  run: Run,
) {
  const { clock } = machine;
  const { log } = output;
  machine.overhear((text) => log('warning', { text }));
  const location = locationOf(flags, machine);
  const own =
    flags.layouts !== undefined && files.folder ? readLevelFolder(catalogue, files.folder, flags.layouts) : null;
  const { levelFiles = {}, levels = [], warnings = [] } = own ?? {};
  for (const warning of warnings) output.tell(`${warning}\n`);
  const relayUrl = flags.relay === undefined ? undefined : parseRelayUrl(flags.relay, env.REDISCLI_AUTH);
  const authorizedKeys = flags.authorizedKeys
    ? followAuthorizedKeys(flags.authorizedKeys, (why) => log('keys-refused', { why }))
    : undefined;
  const hostKey = await loadHostKey(flags.hostKey ?? join(machine.dataFolder(flags.data), 'host_key'));

  const data = machine.dataLocation(flags.data);
  const moderation = isFolder(data) ? new ModerationFile(join(data, 'moderation.json')) : undefined;
  const storage = withLastKnown(machine.openStorage(location, data), clock, moderation);
  storage.subscribe(({ type, ...more }) => log(`database-${type}`, more));
  const scratch = machine.openStorage(IN_MEMORY);
  // The first guests take over the warm-up's database, whose thread has started already.
  const spare = [scratch];
  const openScratch = () => spare.pop() ?? machine.openStorage(IN_MEMORY);
  const warm = warmUp({ scratch, catalogue, packaged: files.packaged, run, log });
  const [{ trouble }] = await Promise.all([storage.health(), warm]);

  const budget = new FrameRation(clock, machine.busyMs);
  const gameClock = batchingClock(clock, budget);
  let web: OpenWeb | undefined;
  const invitationTo = (words: readonly string[]) => invitationOf(publicAddress, web?.url, words);
  const arcade = createArcade({
    run,
    storage,
    openScratch,
    budget,
    log,
    clock: gameClock,
    packaged: files.packaged,
    catalogue,
    levelFiles,
    hasRelay: Boolean(relayUrl),
    isRemoved: storage.isRemoved,
    random: machine.random,
    invite: (code) => invitationTo(['join', code]),
    invitationTo,
  });
  const admission = new Admission({
    limits: flags,
    log,
    clock: gameClock,
    framesPerSecond: () => budget.framesPerSecond,
    isBanned: async (fingerprint) => (await storage.banStatus(fingerprint)) === 'banned',
    serve: arcade.serve,
    seats: arcade.seats,
  });
  const server = await startSshServer(admission, {
    host: flags.host,
    port: flags.port,
    hostKey,
    authorizedKeys,
    sendsHeader: flags.proxyProtocol ? flags.trustProxy : undefined,
  });
  const publicAddress = flags.publicAddress ?? likelyAddress(server.address);
  // A promise that one player's app left unhandled cannot be traced to them, and is no reason to throw out the rest.
  machine.survive((error) => log('stray-error', { error: traceOf(error) }));

  let monitor: Monitor | undefined;
  let federation: Federation | undefined;
  try {
    web = await openWeb(flags, admission, { browsers: storage, authorizedKeys, sshLine: invitationTo([]).line }, files);
    if (relayUrl)
      federation = (await import('./join-relay.js')).joinRelay(relayUrl, arcade.lobby, allRules(catalogue), clock, log);
    if (flags.monitorPort !== undefined) {
      await loadInk();
      const { queue, stats } = admission;
      const vitals = vitalsOf({
        rendererWorks,
        storage,
        budget,
        queue,
        output,
        federation,
        lobby: arcade.lobby,
        usage: machine.usage,
      });
      const address = { host: flags.monitorHost, port: flags.monitorPort };
      monitor = await startMonitor({ ...address, ...vitals, stats, log, clock });
    }
    const { fingerprint } = hostKey;
    const addresses = {
      address: server.address,
      monitor: monitor?.address,
      invitation: invitationTo(['join', 'CODE']).line,
      web,
      relay: relayUrl && relayInWords(relayUrl),
    };
    output.tell(openingNotice({ ...addresses, fingerprint, location, trouble, levels, keys: authorizedKeys?.size }));
    if (!stop.aborted) await once(stop, 'abort');
  } finally {
    await Promise.all([server.close(), web?.close()]);
    arcade.lobby.close();
    await federation?.close();
    const unwritten = await storage.close();
    if (unwritten > 0) log('unwritten', { writes: unwritten });
    await monitor?.close();
  }
}
