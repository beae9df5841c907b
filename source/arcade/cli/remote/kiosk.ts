import { Refusal } from '../../../kit/rules/refusal.js';
import type { Port } from '../../../kit/terminal/port.js';
import type { Venue } from '../../app/venue.js';
import { ENDINGS } from '../../server/endings.js';
import { LIMITS } from '../../server/limits.js';
import { guardReplays } from '../../server/players/guard-replays.js';
import { GuestRegistry } from '../../server/players/guest-registry.js';
import { playerStorage } from '../../server/players/player-storage.js';
import { fingerprintOfBlob } from '../../server/ssh/keys/fingerprint.js';
import { splitWords } from '../../server/visit/client-text.js';
import { IN_MEMORY } from '../../storage/location.js';
import { LOCAL_PLAYER, type Storage } from '../../storage/storage.js';
import type { Run } from '../command.js';
import type { Host, Machine } from '../host.js';
import { type DatabaseFlags, locationOf } from './database-flag.js';

const LARGEST_AUTH_INFO_BYTES = 2 ** 20;

/**
 * Runs the app as a remote player has it, for a public terminal or for sshd's `ForceCommand`. `flags` and `words` are
 * the operator's, from the command line. What the player asked of sshd follows the words, and can reach no flag.
 */
export async function runKiosk(flags: DatabaseFlags, words: readonly string[], host: Host, machine: Machine, run: Run) {
  const argv = [...words, ...splitWords(host.env.SSH_ORIGINAL_COMMAND ?? '')];
  const shared = playerStorage(machine.openStorage(locationOf(flags, machine), machine.dataLocation(flags.data)));
  const { player, storage: own } = await whoIsThere(host, machine, shared);
  const storage = guardReplays(own, player, machine.clock);
  const files = { folder: null, packaged: host.files.packaged };
  const { stdin, stdout, stderr, env, stop, port, catalogue } = host;
  const venue: Venue = { clock: machine.clock, random: machine.random, files, catalogue, storage, player };
  // In line mode the terminal itself turns Ctrl-Z into a signal, which is heard here and ignored.
  host.jobs?.onRequest(() => {});
  return run(argv, {
    stdin,
    stdout,
    stderr,
    env,
    stop,
    files,
    catalogue,
    port: port && clamped(port),
    venue: () => venue,
  });
}

async function whoIsThere({ env, files }: Host, machine: Machine, storage: Storage) {
  if (!env.SSH_CONNECTION) return { player: LOCAL_PLAYER, storage };
  const info = env.SSH_USER_AUTH ? files.folder?.read(env.SSH_USER_AUTH, LARGEST_AUTH_INFO_BYTES) : undefined;
  const player = fingerprintIn(new TextDecoder().decode(info));
  if (!player) return new GuestRegistry(storage, () => machine.openStorage(IN_MEMORY)).signIn();
  if ((await storage.banStatus(player)) === 'banned') throw new Refusal(ENDINGS.banned.sentence);
  return { player, storage };
}

/** With `ExposeAuthInfo`, sshd lists the methods that succeeded, as in "publickey ssh-ed25519 AAAA…". */
function fingerprintIn(authInfo: string): string | null {
  const blob = /^publickey \S+ ([A-Za-z0-9+/]+=*)$/m.exec(authInfo)?.[1];
  return blob ? fingerprintOfBlob(Buffer.from(blob, 'base64')) : null;
}

/** sshd passes on whatever size of window a client claims. */
function clamped(port: Port): Port {
  return {
    get size() {
      const { columns, rows } = port.size;
      return { columns: Math.min(columns, LIMITS.columns.default), rows: Math.min(rows, LIMITS.rows.default) };
    },
    get busy() {
      return port.busy;
    },
    write: (text) => port.write(text),
    open: (listener) => port.open(listener),
  };
}
