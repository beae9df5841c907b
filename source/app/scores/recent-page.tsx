import { Box } from 'ink';
import { dayAt } from '../../core/seed.js';
import type { Entry } from '../../storage/storage.js';
import { fitted } from '../../ui/fitted.js';
import { commonKeys } from '../../ui/keymap.js';
import { useAnswer } from '../../ui/use-answer.js';
import { useKeys } from '../../ui/use-keys.js';
import { Words } from '../../ui/words.js';
import { useApp } from '../app-context.js';
import { Label, ScrollList, useMark } from '../scroll-list.js';
import { ScorePage } from './score-page.js';
import { useWatch } from './use-watch.js';
import { resultOf, tableInWords, unrankedNote } from './wording.js';

const RECENT_GAMES = 200;
const WIDEST_GAME = 46;

/** The player's last games, ranked or not, under the days on which they ended. */
export function RecentPage() {
  const { storage, player } = useApp().venue;
  const entries = useAnswer(() => storage.recent(player, RECENT_GAMES), []);
  const marked = useMark(entries?.length ?? 0);
  const entry = entries?.[marked];
  const watch = useWatch();
  useKeys(commonKeys, { confirm: entry && (() => watch(entry)) });

  const widest = (text: (each: Entry) => string) => Math.max(0, ...(entries ?? []).map((each) => text(each).length));
  return (
    <ScorePage
      items={entries}
      empty="No games yet. Every game that you finish is kept here, with its replay."
      hints={[
        [commonKeys.confirm, 'replay'],
        [[commonKeys.up, commonKeys.down], 'game'],
      ]}
    >
      {(page) => {
        const resultColumns = widest(resultOf) + 2;
        const rest = 2 + resultColumns + 2 + Math.min(widest(unrankedNote), page.columns >> 2);
        const gameColumns = Math.min(WIDEST_GAME, widest(tableInWords), page.columns - rest);
        return (
          <Box width={gameColumns + rest} alignSelf="center" flexDirection="column">
            <ScrollList
              {...{ items: entries ?? [], marked, rows: page.rows }}
              headingOf={({ at }) => dayAt(at)}
              show={(each, on) => (
                <>
                  <Label marked={on}>
                    {fitted(tableInWords(each), gameColumns) + resultOf(each).padStart(resultColumns)}
                  </Label>
                  <Words tone="orange">{`  ${unrankedNote(each)}`}</Words>
                </>
              )}
            />
          </Box>
        );
      }}
    </ScorePage>
  );
}
