// The modules that hold the functions which `CALLS` names.
export * from './aids.js';
export * from './browsers.js';
export * from './every-entry.js';
export * from './labels.js';
export * from './multiplayer/crews.js';
export * from './multiplayer/ladders.js';
export * from './multiplayer/record.js';
export * from './players.js';
export * from './record.js';
export * from './replays.js';
export * from './rivals.js';
export * from './saves.js';
export * from './stats.js';
export * from './tables.js';
export * from './upkeep/ping.js';
export * from './upkeep/prune.js';
export * from './witness.js';
