/** Cuts text that arrives in chunks into lines. It keeps only the start of a long line, so no input fills the memory. */
export class LineSplitter {
  /** The line that has not ended yet. */
  rest = '';
  /** The start of the first line that was too long, if there has been one. */
  overlong: string | null = null;
  private isAfterReturn = false;

  constructor(private readonly maxLength: number) {}

  /** The lines that this chunk completes, each without its LF, CR or CRLF. */
  take(chunk: string): string[] {
    const lines = (this.isAfterReturn ? chunk.replace(/^\n/, '') : chunk).split(/\r\n|\r|\n/);
    this.isAfterReturn = chunk.endsWith('\r');
    lines[0] = this.rest + lines[0];
    const kept = lines.map((line) => line.slice(0, this.maxLength));
    this.overlong ??= kept.find((line, index) => line.length !== lines[index]?.length) ?? null;
    this.rest = kept.pop() ?? '';
    return kept;
  }
}
