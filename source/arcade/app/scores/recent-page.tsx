import { Box } from 'ink';
import { dayAt } from '../../../kit/rules/seed.js';
import { fitted, widest } from '../../../kit/ui/fitted.js';
import { useAnswer } from '../../../kit/ui/hooks/use-answer.js';
import { commonKeys } from '../../../kit/ui/keymap.js';
import { Label, List, POINTER_COLUMNS } from '../../../kit/ui/list/list.js';
import { useList } from '../../../kit/ui/list/use-list.js';
import { Words } from '../../../kit/ui/words.js';
import type { Entry } from '../../storage/storage.js';
import { useApp } from '../app-context.js';
import { ScorePage } from './score-page.js';
import { useEntryKeys } from './use-entry-keys.js';
import { useWatch } from './use-watch.js';
import { resultAndDetail, resultOf, tableInWords, unrankedNote } from './wording.js';

const RECENT_GAMES = 200;
const WIDEST_GAME = 46;
const NARROW_GAME = 30;
const DETAILED_COLUMNS = 56;

/** The player's last games, ranked or not, under the days on which they ended. */
export function RecentPage() {
  const { storage, player } = useApp().venue;
  const entries = useAnswer(() => storage.recent(player, RECENT_GAMES), []);
  const list = useList(entries ?? []);
  const watch = useWatch();
  const entryHints = useEntryKeys(list.marked);
  return (
    <ScorePage
      items={entries}
      empty="No games yet. Every game that you finish is kept here, with its replay."
      hints={[[commonKeys.confirm, 'replay'], ...entryHints, [[commonKeys.up, commonKeys.down], 'game']]}
    >
      {(page) => {
        const wordsOf = page.columns < DETAILED_COLUMNS ? resultOf : resultAndDetail;
        const resultColumns = widest(list.items.map(wordsOf)) + 2;
        const noteColumns = Math.min(widest(list.items.map(unrankedNote)), page.columns >> 2);
        const rest = POINTER_COLUMNS + resultColumns + (noteColumns && noteColumns + 2);
        const gameColumns = Math.min(WIDEST_GAME, widest(list.items.map(tableInWords)), page.columns - rest);
        // In a narrow column, the end of "Herding Cats: Clowder" says more than its start.
        const modeText = (entry: Entry) =>
          gameColumns < NARROW_GAME ? tableInWords(entry).replace(/^[^:·]*: /, '') : tableInWords(entry);
        return (
          <Box alignSelf="center">
            <List
              list={list}
              columns={gameColumns + rest}
              rows={page.rows}
              headingOf={({ at }) => dayAt(at)}
              show={(each, on) => (
                <>
                  <Label marked={on}>
                    {fitted(modeText(each), gameColumns) + fitted(wordsOf(each), resultColumns, 'right')}
                  </Label>
                  {noteColumns > 0 && <Words tone="orange">{`  ${unrankedNote(each)}`}</Words>}
                </>
              )}
              onChoose={watch}
            />
          </Box>
        );
      }}
    </ScorePage>
  );
}
