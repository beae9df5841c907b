import { Refusal, WrongUsage } from '../../../kit/rules/refusal.js';
import { printable } from '../../../kit/rules/text/printable.js';
import type { AddCommand } from '../command.js';
import { openApp } from '../open-app.js';

const instead = 'scores';

/** What a link to a server leads to, besides a room. A visitor has these in place of commands that name files. */
export const addLinks: AddCommand = (program, host, handle) => {
  if (host.files.folder) return;

  const watch = program.command('watch').description('watch a player or a room').argument('<id>', "or a room's code");
  handle(watch, async (flags, [id = '']) => {
    const { lobby } = host.venue();
    if (!lobby) throw new WrongUsage('games are watched on a server');
    const found = await lobby.find(id);
    return openApp(host, { flags, instead, screens: (open) => open.watch(lobby, found, id) });
  });

  const replay = program.command('replay').description('watch a game from the score tables').argument('<id>');
  handle(replay, async (flags, [id = '']) => {
    if (!/^[\da-f]+$/.test(id)) throw new WrongUsage('a server reads no file; give an id from "scores --json"');
    const { storage } = host.venue();
    const stored = await storage.replay(id);
    if (typeof stored === 'string') throw new Refusal(stored);
    if (!stored)
      throw new Refusal((await storage.health()).trouble ?? `There is no replay "${printable(id, 40)}" here.`);
    return openApp(host, { flags, instead, screens: (open) => open.storedReplay(stored, id) });
  });

  const resume = program.command('continue').description('go on with a saved game').argument('[id]', 'else the latest');
  handle(resume, async (flags, [id]) => {
    const { storage, player } = host.venue();
    const save = (await storage.saves(player)).find((each) => each.id === (id ?? each.id));
    return openApp(host, { flags, instead, screens: (open) => (save ? open.resume(save) : open.menu()) });
  });
};
