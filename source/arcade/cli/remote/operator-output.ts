import { write } from 'node:fs';
import type { Writable } from 'node:stream';
import type { Clock } from '../../../kit/rules/clock.js';
import { jsonLog, type Log, logLine } from '../../server/monitor/log.js';
import { LossyWriter, type WriteSome } from '../../server/monitor/lossy-writer.js';
import type { Reading } from '../../server/monitor/metrics.js';
import type { Host } from '../host.js';

type StandardStream = Writable & { readonly _handle?: { setBlocking?(blocking: boolean): void } };

export interface OperatorOutput {
  /** To standard output. */
  readonly log: Log;
  /** To standard error. */
  tell(text: string): void;
  readings(): Reading[];
  finish(): Promise<void>;
}

/** A server's two outputs. Whatever becomes of them, it neither waits nor stops. */
export function operatorOutput({ stdout, stderr }: Pick<Host, 'stdout' | 'stderr'>, clock: Clock): OperatorOutput {
  const events: LossyWriter = new LossyWriter(takeOver(stdout, 1), clock, {
    gap: (lines) => logLine(clock, 'log-lost', { lines }),
    losing: (cause) => words.write(`Lines of the log are being lost: ${cause}. Play goes on.\n`),
  });
  const log = jsonLog((line) => events.write(line), clock);
  const words: LossyWriter = new LossyWriter(takeOver(stderr, 2), clock, {
    gap: (lines) => `(Lines lost here: ${lines}.)\n`,
    losing: (cause) => log('stderr-failing', { error: cause }),
  });
  return {
    log,
    tell: (text) => words.write(text),
    readings: () => [
      ['arcade_log_lost_lines_total', 'Lines of the log that could not be written.', events.lost],
      ['arcade_stderr_lost_lines_total', 'Lines that standard error could not take.', words.lost],
    ],
    async finish() {
      await Promise.all([events.finish(), words.finish()]);
    },
  };
}

/** Node's own stream writes to files and terminals on the games' thread, and is dead after one error. */
function takeOver(stream: StandardStream, descriptor: number): WriteSome {
  // Any other command ends when its output breaks.
  stream.removeAllListeners('error').on('error', () => {});
  // The process cannot exit while one of its threads is held in a write, as it would be under Ctrl-S.
  stream._handle?.setBlocking?.(false);
  return (bytes) =>
    new Promise((resolve, reject) => {
      write(descriptor, bytes, (error, written) => (error ? reject(error) : resolve(written)));
    });
}
