import { type ReactNode, useState } from 'react';
import { useApp } from '../app-context.js';
import { isServer, MAX_CHALLENGES, today } from './boards.js';
import { RecentPage } from './recent-page.js';
import { TabsContext } from './score-page.js';
import { StatsPage } from './stats-page.js';
import { TablesPage } from './tables-page.js';
import { TogetherPage } from './together-page.js';

/** Tables, recent games and stats, a tab each. On a server everyone's leaderboards come first. */
export function Scores() {
  const { venue } = useApp();
  const { storage, player } = venue;
  const shared = {
    Everyone: (
      <TablesPage
        among="everyone"
        ask={() => storage.tables()}
        empty="Nobody has a score here yet. Finish any game, and the first place is yours."
      />
    ),
    Today: (
      <TablesPage
        among="everyone"
        ask={() => storage.tables({ day: today(venue) })}
        empty="Nobody has finished today's challenges yet. They are in the menu, and change at midnight UTC."
      />
    ),
    Ladders: <TogetherPage />,
  };
  const pages: Record<string, ReactNode> = {
    ...(isServer(venue) && shared),
    [isServer(venue) ? 'Mine' : 'Best']: (
      <TablesPage
        among="own"
        ask={() => storage.tables({ player })}
        empty="No scores yet. Finish a game without the coach, undo or the autopilot, and it will be here with its replay."
      />
    ),
    Daily: (
      <TablesPage
        among="own"
        ask={() => storage.challenges(player, MAX_CHALLENGES)}
        empty="No daily challenges yet. Today's are in the menu: the same for everyone, and new at midnight UTC."
      />
    ),
    Recent: <RecentPage />,
    Stats: <StatsPage />,
  };

  const names = Object.keys(pages);
  const [chosen, choose] = useState(0);
  return (
    <TabsContext key={chosen} value={{ names, chosen, onChoose: choose }}>
      {Object.values(pages)[chosen]}
    </TabsContext>
  );
}
