import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { emulator } from '../test/support/emulator.js';
import type { Row } from './row.js';
import { Subject } from './subject.js';

type Size = [columns: number, rows: number];

const END_OF_FRAME = '\x1b[?2026l';
const [WARM_UP, MEASURED, THROUGH_INK] = [5000, 5000, 200];

/** The built program under its autopilot, game after game, with no wait between frames. */
function flatOut(cli: string, size: Size): Subject {
  const node = [process.execPath, '--expose-gc', '--require', fileURLToPath(new URL('flat-out.cjs', import.meta.url))];
  const subject = new Subject([...node, cli, 'comets', '--mode', 'arcade', '--autopilot', '--seed', 'bench'], {
    size,
    terminal: 'mute',
  });
  subject.listen((text) => text.includes('again') && subject.type('\r'));
  return subject;
}

async function after(subject: Subject, frames: number): Promise<void> {
  const end = subject.frames + frames;
  for (let waits = 0; subject.frames < end; waits++) {
    if (waits > 30_000) throw new Error('the frames stopped');
    await sleep(10);
  }
}

/** Whole frames as coloured text, which is what an Ink program would make of them. */
async function asText(output: string, [columns, rows]: Size): Promise<string[]> {
  const screen = emulator(columns, rows);
  const frames = output.split(END_OF_FRAME);
  await screen.write(frames.slice(0, WARM_UP).join(''));
  const texts: string[] = [];
  for (const frame of frames.slice(WARM_UP, WARM_UP + THROUGH_INK)) {
    await screen.write(frame);
    const lines = Array.from({ length: rows }, (_, row) => {
      let [line, ink] = ['', -1];
      for (let column = 0; column < columns; column++) {
        const cell = screen.terminal.buffer.active.getLine(row)?.getCell(column);
        const [character, colour] = [cell?.getChars() || ' ', cell?.getFgColor() ?? -1];
        if (character !== ' ' && colour !== ink) {
          const exact = cell?.isFgPalette()
            ? `5;${colour}`
            : `2;${colour >> 16};${(colour >> 8) & 255};${colour & 255}`;
          line += colour < 0 ? '\x1b[39m' : `\x1b[38;${exact}m`;
          ink = colour;
        }
        line += character;
      }
      return `${line.trimEnd()}\x1b[39m`;
    });
    texts.push(lines.join('\n'));
  }
  return texts;
}

/** CPU per frame for Ink as published, in its cheapest mode, writing to nowhere. The first half warms it up. */
async function throughInk(texts: readonly string[], [columns]: Size): Promise<number> {
  process.env.NODE_ENV = 'production';
  const [{ render, Text }, { createElement }] = await Promise.all([import('stock-ink'), import('react')]);
  const stdout = Object.assign(new PassThrough().resume(), { columns }) as unknown as NodeJS.WriteStream;
  const ink = render(null, { stdout, debug: true, patchConsole: false });
  const show = (text: string) => ink.rerender(createElement(Text, null, text));
  texts.slice(0, texts.length / 2).forEach(show);
  const before = process.cpuUsage();
  texts.slice(texts.length / 2).forEach(show);
  const { user, system } = process.cpuUsage(before);
  ink.unmount();
  return (user + system) / 1000 / (texts.length / 2);
}

async function againstInk(cli: string, size: Size): Promise<Row> {
  const subject = flatOut(cli, size);
  const output: string[] = [];
  subject.listen((text) => output.push(text));
  await after(subject, WARM_UP);
  const { msPerFrame } = await subject.usage(() => after(subject, MEASURED));
  await subject.stop();
  const ink = await throughInk(await asText(output.join(''), size), size);
  return {
    measure: `CPU per frame against Ink's \`<Text>\`, ${size.join('×')}`,
    result: `${msPerFrame.toFixed(2)} against ${ink.toFixed(1)} ms, ${(ink / msPerFrame).toFixed(0)}× less`,
  };
}

async function heapGrowth(cli: string): Promise<Row> {
  const subject = flatOut(cli, [80, 24]);
  const file = join(subject.home, 'heap');
  const heapAfter = async (frames: number) => {
    await after(subject, frames);
    rmSync(file, { force: true });
    subject.signal('SIGUSR2');
    while (!existsSync(file) || !readFileSync(file, 'utf8')) await after(subject, 1);
    return Number(readFileSync(file, 'utf8')) / 1e6;
  };
  const [first, last] = [await heapAfter(WARM_UP), await heapAfter(100_000)];
  await subject.stop();
  const result = `${first.toFixed(1)} MB, then ${last.toFixed(1)} MB`;
  return { measure: 'heap over 100,000 frames', result };
}

export async function frames(cli: string): Promise<Row[]> {
  return [await againstInk(cli, [80, 24]), await againstInk(cli, [200, 60]), await heapGrowth(cli)];
}
