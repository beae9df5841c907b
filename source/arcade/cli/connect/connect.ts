import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { Refusal, WrongUsage } from '../../../kit/rules/refusal.js';
import { counted } from '../../../kit/rules/text/wording.js';
import { Client } from '../../client/client.js';
import { isSeatCode, tidyCode } from '../../lobby/room/code.js';
import { isFolder } from '../../storage/location.js';
import { GUEST } from '../../storage/storage.js';
import type { CommonFlags, Run } from '../command.js';
import type { Host, Machine } from '../host.js';
import { GUEST_FAREWELL, seatIsKept } from '../parting-words.js';
import { parseDestination } from './destination.js';
import { folderShelf } from './folder-shelf.js';
import { sshDial } from './ssh-dial.js';

export interface ConnectRequest extends CommonFlags {
  readonly ssh: string;
  readonly destination: string;
  /** The command to run in the server's arcade. */
  readonly words: readonly string[];
  readonly stop: AbortSignal;
}

/** Runs a visitor's command on this machine, with a server's storage and lobby. Answers with its exit code. */
export async function connect(request: ConnectRequest, host: Host, machine: Machine, run: Run) {
  const { stdin, stdout, stderr, env, port, jobs, catalogue } = host;
  const { ssh, words, glyphs, calm } = request;
  if (ssh.trim() === '') throw new WrongUsage('--ssh must name a program, as in --ssh "ssh -i KEY"');
  const destination = parseDestination(request.destination);
  const data = machine.dataLocation(request.data);
  const seatCodes = (): string[] => [client.lobby.seatCode ?? '', ...words].map(tidyCode).filter(isSeatCode);
  const { dial, ended } = sshDial(ssh, destination, machine, seatCodes);
  const client = new Client({
    dial,
    catalogue,
    clock: machine.clock,
    random: machine.random,
    packaged: host.files.packaged,
    hasScreen: port !== null,
    shelfOf(player) {
      const name = createHash('sha256').update(`${destination.host} ${destination.port} ${player}`).digest('hex');
      return isFolder(data) ? folderShelf(join(data, 'waiting', name.slice(0, 24))) : null;
    },
  });
  const { link } = client;
  const dismissed = new AbortController();
  link.store.subscribe(
    (state) => state.is === 'down' && state.why?.next === 'wait' && dismissed.abort(state.why.sentence),
  );
  const stop = AbortSignal.any([request.stop, dismissed.signal]);

  try {
    request.stop.addEventListener('abort', () => (link.isUp ? client.lobby.drop() : link.close()));
    link.open();
    const first = await link.settled();
    if (request.stop.aborted) return undefined;
    if (first.is === 'down') throw new Refusal(first.why?.sentence);

    const isGuest = first.welcome.player.startsWith(GUEST);
    const venue = client.venueOf(first.welcome);
    const visitor: Host = {
      stdin,
      stdout,
      stderr,
      env,
      port,
      jobs,
      catalogue,
      stop,
      files: venue.files,
      venue: () => venue,
    };
    const argv = [...(glyphs ? ['--glyphs', glyphs] : []), ...(calm ? ['--calm'] : []), ...words];
    const code = await run(argv, visitor).finally(async () => {
      const left = await venue.storage.close();
      if (left > 0) stderr.write(`${unsentInWords(left, !isGuest && isFolder(data))}\n`);
    });
    if (dismissed.signal.aborted && dismissed.signal.reason) throw new Refusal(dismissed.signal.reason);
    const { wayBack } = client.lobby;
    // Another `ssh` might log in with another key, whose seat it is not.
    const again = request.destination + (ssh === 'ssh' ? '' : ` --ssh ${machine.quote(ssh)}`);
    if (wayBack) stderr.write(`${seatIsKept(`npx arcade-tui connect ${again} join ${wayBack}`)}\n`);
    if (port && isGuest && client.lobby.hasPlayed) stderr.write(`${GUEST_FAREWELL}\n`);
    return code;
  } finally {
    link.close();
    await ended();
  }
}

function unsentInWords(writes: number, areKept: boolean): string {
  const unsent = `The server has not stored ${counted(writes, 'change')} to your games, scores or settings.`;
  return areKept ? `${unsent} Connect again to send what waits on this machine.` : unsent;
}
