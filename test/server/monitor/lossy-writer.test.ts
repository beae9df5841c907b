import { expect, test } from 'vitest';
import { LossyWriter, MAX_WAITING_BYTES } from '../../../source/arcade/server/monitor/lossy-writer.js';
import { TestClock } from '../../support/test-clock.js';

const settled = () => new Promise(setImmediate);

/** An output that takes `room` bytes, and then fails with that code. */
function outputWith(room, code) {
  const output = { room, text: '', causes: [], clock: new TestClock() };
  async function writeSome(bytes) {
    if (output.room === 0) throw Object.assign(new Error(code), { code });
    const taken = bytes.subarray(0, output.room);
    output.room -= taken.length;
    output.text += taken;
    return taken.length;
  }
  const listener = { gap: (lines) => `lost ${lines}\n`, losing: (cause) => output.causes.push(cause) };
  return Object.assign(output, { writer: new LossyWriter(writeSome, output.clock, listener) });
}

test('a disk that fills in mid-line and is cleared holds whole lines, and the count of the rest', async () => {
  const disk = outputWith(6, 'ENOSPC');
  for (const line of ['one\n', 'two\n', 'three\n', 'four\n']) {
    disk.writer.write(line);
    await settled();
  }
  disk.room = 100;
  disk.writer.write('five\n');
  await disk.writer.finish();
  expect([disk.text, disk.writer.lost, disk.causes]).toEqual(['one\ntwo\nlost 2\nfive\n', 2, ['the disk is full']]);
});

test('a stalled reader is kept a bounded amount, and told what it missed as soon as it reads', async () => {
  const pipe = outputWith(0, 'EAGAIN');
  const line = `${'x'.repeat(1023)}\n`;
  const kept = MAX_WAITING_BYTES / line.length;
  for (let count = 0; count < kept + 7; count++) pipe.writer.write(line);
  await settled();
  expect(pipe.writer.lost).toBe(7);
  pipe.room = 2 ** 30;
  pipe.clock.advance(50);
  await pipe.writer.finish();
  expect(pipe.text).toBe(`${line.repeat(kept)}lost 7\n`);
});

test('finishing does not wait for a reader that never comes back', async () => {
  const pipe = outputWith(0, 'EAGAIN');
  pipe.writer.write('one\n');
  const finished = pipe.writer.finish();
  pipe.clock.advance(1000);
  await expect(finished).resolves.toBeUndefined();
});
