import * as v from 'valibot';
import { type BotApi, botsOf, type Options } from '../../../kit/game/bot-api.js';
import { parseAction } from '../../../kit/game/parse-action.js';
import { Refusal, WrongUsage } from '../../../kit/rules/refusal.js';
import type { Command } from '../../../kit/rules/rules.js';
import { type ArcadeSetup, arcade } from '../engine/arcade/arcade.js';
import { createAutopilot } from '../engine/autopilot.js';
import { classic } from '../engine/classic.js';
import type { ClassicSetup } from '../engine/classic-setup.js';
import { type CometsMode, FIRE, LEFT, PICKS } from '../engine/command.js';
import { coop } from '../engine/multiplayer/coop/coop.js';
import { melee } from '../engine/multiplayer/melee/melee.js';
import type { SharedSnapshot } from '../engine/multiplayer/snapshot.js';
import { slowAndShaky } from '../engine/pilot/slow-and-shaky.js';
import { parseKeys } from '../engine/script.js';
import type { CometsSnapshot } from '../engine/snapshot.js';
import { createVoyagePilot } from '../engine/voyage/pilot.js';
import { setupFor, type VoyageSetup } from '../engine/voyage/setup.js';
import type { VoyageSnapshot } from '../engine/voyage/snapshot.js';
import { voyage } from '../engine/voyage/voyage.js';
import { chooseClassic } from '../load-pack.js';
import type { ArcadeState, CometsState } from './api.js';
import type { CoopState, MeleeState } from './multiplayer-api.js';
import { arcadeRules, classicRules } from './rules.js';
import { coopRules, coopState, meleeRules, meleeState } from './shared.js';
import { arcadeState, cometsState } from './state.js';
import { voyageRules, voyageState } from './voyage.js';
import type { VoyageState } from './voyage-api.js';

const ACTION = v.object(
  { keys: v.string('"keys" must be text, as in {"keys":"LF"}') },
  '"keys" is missing, as in {"keys":"LF"}',
);

function keysIn(mode: CometsMode): BotApi['command'] {
  return (action): Command =>
    parseKeys(parseAction(ACTION, action).keys, mode, (cause) => new Refusal(`"keys" ${cause}`));
}

function pilots(seed: string) {
  return {
    autopilot: { choose: createAutopilot() },
    'slow and shaky': { choose: slowAndShaky(seed, createAutopilot()) },
    'spin and fire': { choose: () => LEFT | FIRE },
  };
}

/** For a mode that has no settings. */
function noLayout(name: string) {
  return ({ layout, level }: Options) => {
    if (level !== undefined) throw new WrongUsage(`--level is for Classic; ${name} makes its own waves`);
    if (layout !== undefined) throw new WrongUsage(`--layout is for Classic; ${name} makes its own waves`);
    return { setup: {} };
  };
}

const classicMode: BotApi<ClassicSetup, CometsSnapshot, CometsState> = {
  game: classic,
  choose: chooseClassic,
  rules: classicRules,
  state: cometsState,
  command: keysIn('classic'),
  players: pilots,
};

const arcadeMode: BotApi<ArcadeSetup, CometsSnapshot, ArcadeState> = {
  game: arcade,
  hasDaily: true,
  choose: noLayout('Arcade'),
  rules: arcadeRules,
  state: arcadeState,
  command: keysIn('arcade'),
  players: pilots,
};

const voyageMode: BotApi<VoyageSetup, VoyageSnapshot, VoyageState> = {
  game: voyage,
  hasDaily: true,
  choose: (options) => ({ ...noLayout('Voyage')(options), setup: setupFor(options.seed) }),
  rules: voyageRules,
  state: voyageState,
  command: keysIn('voyage'),
  players: (seed) => ({
    autopilot: { choose: createVoyagePilot() },
    'slow and shaky': { choose: slowAndShaky(seed, createVoyagePilot()) },
    'spin and fire': { choose: () => LEFT | FIRE | PICKS[0] },
  }),
};

const meleeMode: BotApi<ArcadeSetup, SharedSnapshot, MeleeState> = {
  game: melee,
  choose: noLayout('Melee'),
  rules: meleeRules,
  state: meleeState,
  command: keysIn('melee'),
  players: (seed, setup) => botsOf(melee, seed, setup),
};

const coopMode: BotApi<ArcadeSetup, SharedSnapshot, CoopState> = {
  game: coop,
  choose: noLayout('Co-op'),
  rules: coopRules,
  state: coopState,
  command: keysIn('coop'),
  players: (seed, setup) => botsOf(coop, seed, setup),
};

export const COMETS_MODES: Readonly<Record<CometsMode, BotApi>> = {
  classic: classicMode,
  arcade: arcadeMode,
  voyage: voyageMode,
  melee: meleeMode,
  coop: coopMode,
};
