import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import type { Topic } from '../../kit/ui/game-screens.js';
import { DEFAULT_SETTINGS, type Settings } from '../../kit/ui/settings.js';
import type { Settings as Stored } from '../storage/storage.js';
import { overDefaults, withFixedKeys } from './settings/bindings.js';
import { gamesOptions, OPTIONS } from './settings/options.js';
import type { Venue } from './venue.js';

// Each binding is stored by itself, so that a change never overwrites one that could not be read.
const BINDING = 'key:';

const keyListSchema = v.pipe(v.array(v.string()), v.nonEmpty());

/** What this version understands of stored settings. The rest stays in the database, untouched. */
function parseSettings(stored: Stored, topics: readonly Topic[]): Partial<Settings> {
  const choices = [...Object.values(OPTIONS), ...gamesOptions(topics)].filter(({ name, values }) =>
    values.some(([value]) => value === stored[name]),
  );
  const bindings = Object.entries(stored).flatMap(([name, keys]) => {
    const id = name.slice(BINDING.length);
    return name.startsWith(BINDING) && v.is(keyListSchema, keys) ? [[id, withFixedKeys(id, keys)]] : [];
  });
  return {
    ...Object.fromEntries(choices.map(({ name }) => [name, stored[name]])),
    keys: overDefaults(topics, Object.fromEntries(bindings)),
  };
}

function makePatch({ keys, ...choices }: Partial<Settings>, before: Settings): Stored {
  const ids = keys ? Object.keys({ ...before.keys, ...keys }).filter((id) => before.keys[id] !== keys[id]) : [];
  return { ...choices, ...Object.fromEntries(ids.map((id) => [BINDING + id, keys?.[id] ?? null])) };
}

/** The settings in force: the defaults, under what is stored, under this run's flags, under this run's changes. */
export class Preferences {
  readonly store;

  constructor(
    private readonly venue: Venue,
    private overrides: Partial<Settings>,
  ) {
    this.store = createStore<Settings>(() => ({ ...DEFAULT_SETTINGS, ...overrides }));
  }

  async load(topics: readonly Topic[]): Promise<void> {
    const { settings } = await this.venue.storage.profile(this.venue.player);
    this.store.setState({ ...parseSettings(settings, topics), ...this.overrides });
  }

  readonly change = (patch: Partial<Settings>): void => {
    const stored = makePatch(patch, this.store.getState());
    if (Object.keys(stored).length > 0) void this.venue.storage.changeSettings(this.venue.player, stored);
    this.overrides = { ...this.overrides, ...patch };
    this.store.setState(patch);
  };
}
