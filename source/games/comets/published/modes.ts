import * as v from 'valibot';
import { type BotApi, builtInPlayers, type Options } from '../../../kit/game/bot-api.js';
import { parseAction } from '../../../kit/game/parse-action.js';
import { Refusal, WrongUsage } from '../../../kit/rules/refusal.js';
import type { Command } from '../../../kit/rules/rules.js';
import { checkedWholeNumber } from '../../../kit/rules/text/whole-number.js';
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
import { SHIP_IDS } from '../engine/voyage/ships.js';
import type { VoyageSnapshot } from '../engine/voyage/snapshot.js';
import { TIERS } from '../engine/voyage/tiers.js';
import { whyLocked } from '../engine/voyage/unlocks.js';
import { voyage } from '../engine/voyage/voyage.js';
import { chooseClassic, isOfferedClassic } from '../load-pack.js';
import type { CometsGames } from './api.js';
import { coopRules, coopState, meleeRules, meleeState } from './multiplayer.js';
import type { SharedCometsGames } from './multiplayer-api.js';
import { arcadeRules, classicRules } from './rules.js';
import { arcadeState, cometsState } from './state.js';
import { voyageRules, voyageState } from './voyage.js';
import type { VoyageGames } from './voyage-api.js';

type Types = CometsGames & VoyageGames & SharedCometsGames;
type Mode<Setup, Snapshot, Id extends keyof Types> = BotApi<Setup, Snapshot, Id, Types[Id]>;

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

function refuseLayout(name: string, { layout, level }: Options): void {
  if (level !== undefined) throw new WrongUsage(`--level is for Classic; ${name} makes its own waves`);
  if (layout !== undefined) throw new WrongUsage(`--layout is for Classic; ${name} makes its own waves`);
}

function refuseShip(name: string, { ship, tier }: Options): void {
  if (ship !== undefined) throw new WrongUsage(`--ship is for Voyage; ${name} has one ship`);
  if (tier !== undefined) throw new WrongUsage(`--tier is for Voyage; ${name} has no tiers`);
}

function noSettings(name: string) {
  return (options: Options) => {
    refuseLayout(name, options);
    refuseShip(name, options);
    return { setup: {} };
  };
}

function chooseVoyage(options: Options): { setup: VoyageSetup } {
  refuseLayout('Voyage', options);

  const ship = SHIP_IDS.find((id) => id === (options.ship ?? 'dart'));

  if (!ship) throw new WrongUsage(`--ship must be one of ${SHIP_IDS.join(', ')}`);
  const tier = checkedWholeNumber('--tier', options.tier ?? 1, { least: 1, most: TIERS.length });
  return { setup: { ...setupFor(options.seed), ...(ship !== 'dart' && { ship }), ...(tier > 1 && { tier }) } };
}

const classicMode: Mode<ClassicSetup, CometsSnapshot, 'comets/classic'> = {
  game: classic,
  choose(options, files) {
    refuseShip('Classic', options);
    return chooseClassic(options, files);
  },
  isOffered: (_seed, setup, files) => isOfferedClassic(setup, files),
  rules: classicRules,
  state: cometsState,
  command: keysIn('classic'),
  players: pilots,
};

const arcadeMode: Mode<ArcadeSetup, CometsSnapshot, 'comets/arcade'> = {
  game: arcade,
  hasDaily: true,
  choose: noSettings('Arcade'),
  rules: arcadeRules,
  state: arcadeState,
  command: keysIn('arcade'),
  players: pilots,
};

const voyageMode: Mode<VoyageSetup, VoyageSnapshot, 'comets/voyage'> = {
  game: voyage,
  hasDaily: true,
  choose: chooseVoyage,
  whyLocked: async (setup, bests) => (setup.ship || setup.tier ? whyLocked(await bests(), setup) : null),
  rules: voyageRules,
  state: voyageState,
  command: keysIn('voyage'),
  players: (seed) => ({
    autopilot: { choose: createVoyagePilot() },
    'slow and shaky': { choose: slowAndShaky(seed, createVoyagePilot()) },
    'spin and fire': { choose: () => LEFT | FIRE | PICKS[0] },
  }),
};

const meleeMode: Mode<ArcadeSetup, SharedSnapshot, 'comets/melee'> = {
  game: melee,
  choose: noSettings('Melee'),
  rules: meleeRules,
  state: meleeState,
  command: keysIn('melee'),
  players: (seed, setup) => builtInPlayers(melee, seed, setup),
};

const coopMode: Mode<ArcadeSetup, SharedSnapshot, 'comets/coop'> = {
  game: coop,
  choose: noSettings('Co-op'),
  rules: coopRules,
  state: coopState,
  command: keysIn('coop'),
  players: (seed, setup) => builtInPlayers(coop, seed, setup),
};

export const COMETS_MODES = {
  classic: classicMode,
  arcade: arcadeMode,
  voyage: voyageMode,
  melee: meleeMode,
  coop: coopMode,
} satisfies Record<CometsMode, BotApi>;
