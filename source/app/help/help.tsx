import { Box, type DOMElement, measureElement } from 'ink';
import { useLayoutEffect, useRef, useState } from 'react';
import type { Topic } from '../../ui/cabinet.js';
import { commonKeys, keyName, keysOf } from '../../ui/keymap.js';
import { Screen, useRoom } from '../../ui/screen.js';
import { useSetting, useTerminal } from '../../ui/session.js';
import { Tabs } from '../../ui/tabs.js';
import { useKeys } from '../../ui/use-keys.js';
import { Words } from '../../ui/words.js';
import { useApp } from '../app-context.js';
import { KEYBOARD_MODES } from './keyboard-mode.js';
import { topicsOf } from './topics.js';

const WIDEST = 100;

function KeyTable({ topic }: { readonly topic: Topic }) {
  const bindings = useSetting('keys');
  return (
    <Box flexDirection="column" width={30} flexShrink={0}>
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
  const topics = topicsOf(useApp().cabinets);
  const [chosen, setChosen] = useState(() => Math.max(0, topics.map(({ id }) => id).indexOf(first ?? '')));
  const [scroll, setScroll] = useState(0);
  const [hidden, setHidden] = useState(0);
  const page = useRef<DOMElement>(null);
  const keyboard = useTerminal('keyboard');
  const room = useRoom();
  const [width, height] = [Math.min(WIDEST, room.columns - 4), room.rows - 4];
  useLayoutEffect(() => setHidden(page.current ? Math.max(0, measureElement(page.current).height - height) : 0));

  const turn = (by: number) => () => {
    setChosen((chosen + by + topics.length) % topics.length);
    setScroll(0);
  };
  const scrollBy = (by: number) => () => setScroll(Math.max(0, Math.min(hidden, scroll + by)));
  useKeys(commonKeys, { up: scrollBy(-1), down: scrollBy(1) });

  const topic = topics[chosen];
  const { left, right, up, down } = commonKeys;
  const scrolling = hidden > 0 ? ([[[up, down], 'scroll']] as const) : [];
  return (
    <Screen title="How to play" topic={null} hints={[[[left, right], 'topic'], ...scrolling]}>
      <Box flexDirection="column" alignSelf="center" width={width}>
        <Box justifyContent="center" marginBottom={1}>
          <Tabs
            names={topics.map(({ title }) => title)}
            chosen={chosen}
            columns={width}
            onChoose={(to) => turn(to - chosen)()}
          />
        </Box>
        <Box height={height} flexDirection="column" overflowY="hidden">
          {topic && (
            <Box
              ref={page}
              flexDirection={width < 72 ? 'column' : 'row'}
              columnGap={3}
              rowGap={1}
              flexShrink={0}
              marginTop={-Math.min(scroll, hidden)}
            >
              <Box flexDirection="column" width={width < 72 ? width : width - 33}>
                <topic.About />
              </Box>
              <KeyTable topic={topic} />
            </Box>
          )}
        </Box>
        <Words tone="yellow">{scroll < hidden ? '↓ more' : ' '}</Words>
        <Words tone="grey" wrap="truncate">{`Keyboard: ${KEYBOARD_MODES[keyboard]}.`}</Words>
      </Box>
    </Screen>
  );
}
