import type { Readable } from 'node:stream';
import { LineSplitter } from '../../kit/rules/text/line-splitter.js';

interface LineListener {
  line(text: string): void;
  /** A line has outgrown the limit. Nothing more is read. */
  overlong(start: string): void;
}

/** Far more than any answer needs, so that no bot can fill the memory. */
export const MAX_LINE_LENGTH = 65_536;

/** Hears each line of a stream that is not blank, without its ending or a byte order mark. */
export function readLines(stream: Readable, listener: LineListener, longest = MAX_LINE_LENGTH): void {
  const splitter = new LineSplitter(longest);
  const hear = (line: string) => line.trim() && listener.line(line.trim());
  stream.setEncoding('utf8').on('end', () => hear(splitter.rest));
  stream.on('data', (chunk: string) => {
    for (const line of splitter.take(chunk)) if (line !== splitter.overlong) hear(line);
    if (splitter.overlong === null) return;
    stream.destroy();
    listener.overlong(splitter.overlong);
  });
}
