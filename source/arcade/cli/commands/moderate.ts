import { Refusal, WrongUsage } from '../../../kit/rules/refusal.js';
import { printable } from '../../../kit/rules/text/printable.js';
import { describeLocation } from '../../storage/location.js';
import { cleanName, likenessOf } from '../../storage/name.js';
import type { Storage } from '../../storage/storage.js';
import type { AddCommand } from '../command.js';
import { type DatabaseFlags, databaseOption, locationOf } from '../remote/database-flag.js';

const ROWS_SEARCHED = 1000;

/** Answers with what to print, or null if the database failed. */
type Errand = (storage: Storage, argument: string, where: string) => Promise<string | null>;

const setBanStatus =
  (status: 'banned' | 'welcome'): Errand =>
  async (storage, key, where) => {
    if (!/^(SHA256:[A-Za-z0-9+/]{43}|web:[0-9a-f]{24})$/.test(key)) {
      throw new WrongUsage(`"${printable(key, 60)}" is not a fingerprint; "players" and the log show them as SHA256:…`);
    }
    const { name } = await storage.profile(key);
    const done = await storage.setBanStatus(key, status);
    return done ? `${key} (${name ?? 'no name'}) is ${status} in ${where}.` : null;
  };

const removeName: Errand = async (storage, text, where) => {
  const name = cleanName(text);
  if (name === '') throw new WrongUsage('that name is empty');
  const count = await storage.removeName(name);
  if (count === null) return null;
  return `"${name}" was taken from ${count} ${count === 1 ? 'player' : 'players'} in ${where}, and is refused from now on.`;
};

const findPlayers: Errand = async (storage, part, where) => {
  const names = new Map<string, string>();
  for (const table of await storage.tables()) {
    for (const { player, name } of await storage.top(table, ROWS_SEARCHED)) names.set(player, name ?? '');
  }
  for (const ladder of await storage.ladders()) {
    for (const { player, name } of await storage.ladder(ladder, ROWS_SEARCHED)) names.set(player, name ?? '');
  }
  for (const table of await storage.crewTables()) {
    const members = (await storage.crews(table, ROWS_SEARCHED)).flatMap((crew) => crew.members);
    for (const { player, name } of members) if (player) names.set(player, name ?? '');
  }
  const found = [...names].filter(([, name]) => likenessOf(name).includes(likenessOf(part)));
  if (found.length > 0) return found.map(([player, name]) => `${player} ${name}`.trim()).join('\n');
  const { trouble } = await storage.tables().then(() => storage.health());
  if (trouble) return null;
  throw new Refusal(`no such player on the leaderboards of ${where}; the server's log names everyone who connects`);
};

const ERRANDS: readonly (readonly [usage: string, description: string, errand: Errand])[] = [
  ['players [name]', "find the key fingerprints of a server's ranked players", findPlayers],
  ['ban <fingerprint>', 'keep a key out of a server, and off its leaderboards', setBanStatus('banned')],
  ['unban <fingerprint>', 'let a banned key back in', setBanStatus('welcome')],
  ['remove-name <name>', 'take a name from all who bear it, for good', removeName],
];

/** The operator's commands. They work on the database, so servers need not be stopped, or be running. */
export const addModeration: AddCommand = (program, { machine, stdout }, handle) => {
  if (!machine) return;
  for (const [usage, description, errand] of ERRANDS) {
    const command = program.command(usage).description(description).addOption(databaseOption());
    handle<DatabaseFlags>(command, async (flags, [argument = '']) => {
      const location = locationOf(flags, machine);
      const storage = machine.openStorage(location);
      const said = await errand(storage, argument, printable(describeLocation(location)));
      if (said === null) throw new Refusal((await storage.health()).trouble ?? 'the database refused; nothing changed');
      stdout.write(`${said}\n`);
    });
  }
};
