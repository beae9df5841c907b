import type { ClassicSetup } from '../classic-setup.js';
import type { Level } from './level.js';

export interface LevelSetup extends ClassicSetup {
  readonly level: Level;
}

export interface PackEntry {
  readonly setup: LevelSetup;
  /** Its idea, in a sentence or two. */
  readonly about: string;
  /** The heading that it is listed under. */
  readonly chapter: string;
}

/** Levels in the order in which they are played. */
export type Pack = readonly PackEntry[];

export function isLevel(setup: unknown): setup is LevelSetup {
  return typeof setup === 'object' && setup !== null && 'comets' in setup && 'level' in setup;
}
