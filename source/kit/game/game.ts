import type { Files, Folder } from '../rules/files.js';
import type { Rules } from '../rules/rules.js';
import type { GameScreens } from '../ui/game-screens.js';
import type { BotApi } from './bot-api.js';
import type { Flag, GameCommand, PlayCommand } from './commands.js';
import type { PlainPlay } from './plain.js';

/**
 * All that the arcade knows of a game. Only `id`, `title`, `modes` and `loadScreens` are needed. Screens load on
 * demand, so the storage thread and the library, which need only rules, load no UI.
 */
export interface Game {
  /** The name of its command, and the first half of each mode's id, as in "comets". */
  readonly id: string;
  readonly title: string;
  /** Each mode under today's rules, in the order in which Scores lists them. */
  readonly modes: readonly BotApi[];
  /** Earlier versions of a mode's rules, which stored replays still need. */
  readonly olderRules?: readonly Rules[];
  /** Flags that change a mode's setup. The game's command, `bot` and the library all take them. */
  readonly flags?: readonly Flag[];
  /** What the game's command has beyond the usual flags. */
  readonly play?: PlayCommand;
  /** Further commands, such as an editor. */
  readonly commands?: readonly GameCommand[];
  /** The files that `check` reads for this game. */
  readonly fileFormat?: FileFormat;
  readonly levelFolders?: LevelFolders;
  /** Whether its view draws a ghost, so that a solo run of ticks can be raced. */
  readonly drawsGhosts?: boolean;
  /** Loads whatever is slow on first use. A server calls it before it lets players in. */
  warmUp?(): Promise<void>;
  loadScreens(): Promise<GameScreens>;
  /** Play in lines of text, for `--plain`. */
  loadPlain?(): Promise<PlainPlay>;
}

export interface FileFormat {
  /** What the files are called, as in "layouts". */
  readonly kind: string;
  /** Whether a file is meant for this format. One format may leave this out, and gets the files that no other claims. */
  recognises?(folder: Folder, path: string): boolean;
  /** The files of a folder that are worth checking, or null if the path is not a folder's. */
  filesIn?(folder: Folder, path: string): readonly string[] | null;
  /** Gives the file in its clean form, or throws a `Refusal` that names the line at fault. */
  check(
    folder: Folder,
    path: string,
    isInFolder: boolean,
  ): { readonly clean: string; readonly warnings?: readonly string[] };
}

/** For a game whose levels can come from a folder, which a player or a server's operator names. */
interface LevelFolders {
  /** What a visitor adds to the game's command to play one, as in "--level N". */
  readonly flag: string;
  /** Reads the files of the folder that are in the game's `fileFormat`. `files` is added to what visitors may see. */
  read(
    folder: Folder,
    path: string,
    own: readonly string[],
  ): { files: Partial<Files>; count: number; warnings?: readonly string[] };
  isLevel?(setup: unknown): boolean;
}
