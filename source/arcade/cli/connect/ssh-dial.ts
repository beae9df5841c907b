import { printable } from '../../../kit/rules/text/printable.js';
import type { Child } from '../../bots/bot-link.js';
import type { Dial } from '../../client/link.js';
import { CLIENT_COMMAND } from '../../protocol/version.js';
import type { Machine } from '../host.js';
import type { Destination } from './destination.js';

const MAX_STDERR_LENGTH = 4096;
/** For `ssh` to pass on the last lines. On a link that has stalled it would never end by itself. */
const CLOSE_MS = 1000;
/** What a server from before `connect` answers, as does an sshd that runs the arcade as a kiosk. */
const UNKNOWN_COMMAND = `unknown command "${CLIENT_COMMAND}"`;
const NO_CONNECT = 'This arcade does not take "connect". Play with "ssh -t", or ask its host to update it.';

/** Why `ssh` ended, in its own words if it had any. */
function causeOf(stderr: string, how: string): string {
  if (stderr.includes(UNKNOWN_COMMAND)) return NO_CONNECT;
  const lines = stderr.split(/[\r\n]+/).filter((line) => line.trim() !== '');
  return lines.map((line) => printable(line, 300)).join('\n') || `The command of --ssh ${how}.`;
}

export interface SshDial {
  readonly dial: Dial;
  /** Settles when every `ssh` that was closed has ended. */
  ended(): Promise<unknown>;
}

/**
 * Reaches a server through the user's own `ssh`, so that their keys, agent and known hosts all apply.
 * A guest's `seatCodes` go into the remote command, where a full server looks for them before it reads any message.
 */
export function sshDial(
  ssh: string,
  { user, host, port }: Destination,
  machine: Pick<Machine, 'startChild' | 'clock'>,
  seatCodes: () => readonly string[],
): SshDial {
  const command = `${ssh} -T -p ${port} ${user ? `${user}@` : ''}${host} ${CLIENT_COMMAND}`;
  let stopping: Promise<unknown> = Promise.resolve();
  let isFirst = true;
  async function hangUp(child: Child): Promise<void> {
    child.stdin.end();
    await new Promise<unknown>((resolve) => {
      const cancel = machine.clock.after(CLOSE_MS, () => resolve(null));
      void child.ended.finally(cancel).then(resolve);
    });
    await child.stop(false);
  }
  const dial: Dial = (listener) => {
    // Only the first may ask for a passphrase. Later ones would ask over the game. All must live to carry the last save.
    const options = { needsTerminal: isFirst, outlastsTerminal: true };
    const starting = machine.startChild([command, ...seatCodes()].join(' '), options);
    isFirst = false;
    const hear = async (child: Child) => {
      let stderr = '';
      child.stdout.setEncoding('utf8').on('data', listener.text);
      child.stderr.setEncoding('utf8').on('data', (text: string) => {
        stderr = (stderr + text).slice(-MAX_STDERR_LENGTH);
      });
      const { how } = await child.ended;
      listener.closed(causeOf(stderr, how));
    };
    void starting.then(hear);
    return {
      send: (text) => void starting.then(({ stdin }) => stdin.write(text)),
      close() {
        stopping = Promise.all([stopping, starting.then(hangUp)]);
      },
    };
  };
  return { dial, ended: () => stopping };
}
