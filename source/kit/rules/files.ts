/** The player's own folder. Each call throws a `Refusal` that names the path and the cause. */
export interface Folder {
  has(path: string): boolean;
  /** Refuses a file of more than `limit` bytes without reading it all. */
  read(path: string, limit: number): Uint8Array;
  /** The names of the ordinary files in a folder, in no order. Null if the path is not a folder's. */
  list(path: string): readonly string[] | null;
  /** Refuses now what `write` would refuse later, and changes nothing. */
  checkWritable(path: string): void;
  /** With any folders above it, unless it is there. */
  makeFolder(path: string): void;
  /** Adds to the end of a file. */
  append(path: string, text: string): void;
  /** All or nothing: after a failure the old file is as it was. */
  write(path: string, content: string | Uint8Array): void;
}

/** The files that a game may see. */
export interface Files {
  /** Null for a remote player, who can name no file. */
  readonly folder: Folder | null;
  /** What a file is, as in "puzzles", if some game recognises it by its content. */
  kindOf?(path: string): string | undefined;
  /** A file at the top of this package. */
  packaged(name: string): Uint8Array;
}
