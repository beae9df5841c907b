import { Box } from 'ink';
import { useState } from 'react';
import { useChoiceRows, useTouch } from '../../../kit/ui/browser/use-touch.js';
import type { Topic } from '../../../kit/ui/game-screens.js';
import { commonKeys, keyName, keysOf } from '../../../kit/ui/keymap.js';
import { Screen } from '../../../kit/ui/screen.js';
import { Scroller } from '../../../kit/ui/scroller.js';
import { useSession, useSetting, useTerminal } from '../../../kit/ui/session.js';
import { Tabs } from '../../../kit/ui/tabs.js';
import { Paragraph, Words } from '../../../kit/ui/words.js';
import { usePage } from '../panes.js';
import { KEYBOARD_MODES } from './keyboard-mode.js';
import { useTopics } from './topics.js';

const WIDEST = 100;
const KEY_TABLE_COLUMNS = 30;
/** On a narrower page, the keys go under the text. */
const SIDE_BY_SIDE_COLUMNS = 72;

function KeyTable({ topic }: { readonly topic: Topic }) {
  const bindings = useSetting('keys');
  return (
    <Box flexDirection="column" width={KEY_TABLE_COLUMNS} flexShrink={0}>
      {Object.values(topic.keys).map((action) => (
        <Box key={action.id}>
          <Box width={12} paddingRight={1} flexShrink={0}>
            <Words bold>{keysOf(action, bindings).map(keyName).join(' ')}</Words>
          </Box>
          <Words tone="grey">{action.label}</Words>
        </Box>
      ))}
    </Box>
  );
}

export function Help({ topic: first }: { readonly topic?: string }) {
  const topics = useTopics();
  const [isTouch, isBrowser] = [useTouch(), useSession().page !== undefined];
  const [chosen, setChosen] = useState(() => Math.max(0, topics.map(({ id }) => id).indexOf(first ?? '')));
  const keyboard = useTerminal('keyboard');
  const page = usePage(useChoiceRows());
  const width = Math.min(WIDEST, page.columns - (page.columns > SIDE_BY_SIDE_COLUMNS ? 2 : 0));
  const topic = topics[chosen];
  const showsKeys = !isTouch && Object.keys(topic?.keys ?? {}).length > 0;
  const beside = showsKeys && width >= SIDE_BY_SIDE_COLUMNS;
  const { left, right, up, down } = commonKeys;
  return (
    <Screen
      title="How to play"
      topic={null}
      hints={[
        [[left, right], 'topic'],
        [[up, down], 'scroll'],
      ]}
    >
      <Box flexDirection="column" alignSelf="center" width={width} rowGap={page.gap}>
        <Tabs names={topics.map(({ title }) => title)} chosen={chosen} columns={width} onChoose={setChosen} />
        {topic && (
          <Scroller key={topic.id} rows={page.rows}>
            <Box flexDirection={beside ? 'row' : 'column'} columnGap={3} rowGap={1} marginBottom={1}>
              <Box flexDirection="column" width={beside ? width - KEY_TABLE_COLUMNS - 3 : width}>
                {isTouch && topic.byTouch && <Paragraph lead="By touch:">{`${topic.byTouch}\n`}</Paragraph>}
                <topic.About />
              </Box>
              {showsKeys && <KeyTable topic={topic} />}
            </Box>
            {!isBrowser && <Paragraph tone="grey">{`Keyboard: ${KEYBOARD_MODES[keyboard]}.`}</Paragraph>}
          </Scroller>
        )}
      </Box>
    </Screen>
  );
}
