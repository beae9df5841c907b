import type { ClassicSetup } from '../classic-setup.js';
import type { Level } from './level.js';

export interface LevelSetup extends ClassicSetup {
  readonly level: Level;
}

export interface PackEntry {
  readonly setup: LevelSetup;
  /** Its idea, in a sentence or two. */
  readonly about: string;
}

/** Levels in the order of their numbers. */
export type Pack = readonly PackEntry[];

export function isLevel(setup: unknown): setup is LevelSetup {
  return typeof setup === 'object' && setup !== null && 'comets' in setup && 'level' in setup;
}
