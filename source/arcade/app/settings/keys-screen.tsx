import { Box } from 'ink';
import { useState } from 'react';
import type { KeyEvent } from '../../../kit/terminal/events.js';
import { fitted } from '../../../kit/ui/fitted.js';
import type { Topic } from '../../../kit/ui/game-screens.js';
import type { Hint } from '../../../kit/ui/hints.js';
import { type Action, commonKeys, digitOf, keyName, keysOf } from '../../../kit/ui/keymap.js';
import { Label, List } from '../../../kit/ui/list/list.js';
import { useList } from '../../../kit/ui/list/use-list.js';
import { Screen } from '../../../kit/ui/screen.js';
import { useSession, useSetting } from '../../../kit/ui/session.js';
import { useDirections } from '../../../kit/ui/use-directions.js';
import { Paragraph, Words } from '../../../kit/ui/words.js';
import { useApp } from '../app-context.js';
import { topicsOf } from '../help/topics.js';
import { usePage } from '../panes.js';
import { clashOf, fixedKeysOf, rebind } from './bindings.js';
import { Prompt } from './prompt.js';

const COLUMNS = { list: 48, label: 19 };
const NOTE_ROWS = 2;

const { up, down, left, right, confirm } = commonKeys;
const HINTS: Hint[] = [
  [confirm, 'change'],
  [right, 'add a key'],
  [left, 'default'],
  [[up, down], 'move'],
];

/** Rebinds the keys of one topic. */
export function KeysScreen({ topic }: { readonly topic: Topic }) {
  const { games, venue } = useApp();
  const topics = topicsOf(games, venue);
  const { changeSettings } = useSession();
  const bindings = useSetting('keys');
  const page = usePage();
  const list = useList(Object.values(topic.keys));
  const action = list.marked;
  const [asking, setAsking] = useState<'instead' | 'as well' | null>(null);
  const [refused, setRefused] = useState<{ readonly action?: Action; readonly why: string } | null>(null);
  const refusal = refused?.action === action ? refused?.why : undefined;
  const refuse = (why: string) => setRefused({ action, why });
  /** Opens or closes the prompt, either of which ends what was refused before. */
  const ask = (how: typeof asking) => {
    setAsking(how);
    setRefused(null);
  };

  const bind = (keys: readonly string[]) => {
    if (!action) return;
    const result = rebind(topics, bindings, action, keys);
    if ('refusal' in result) return refuse(result.refusal);
    changeSettings({ keys: result.bindings });
    ask(null);
  };
  const hear = (event: KeyEvent) => {
    if (!action) return;
    if (event.ctrl || event.alt) return refuse('Ctrl and Alt cannot be part of a key.');
    // A key of the keypad is a digit, NumLock on or off, and is taken for one wherever digits are kept.
    const digit = digitOf(event);
    const asDigit = digit !== null && String(digit) !== event.key && clashOf(topics, bindings, action, String(digit));
    if (asDigit) return refuse(`${keyName(event.key)} counts as ${digit}. ${asDigit}`);
    bind(asking === 'as well' ? [...keysOf(action, bindings), event.key] : [event.key]);
  };
  useDirections({ right: () => ask('as well'), left: action && (() => bind(action.keys)) });

  const [fixed] = action ? fixedKeysOf(action.id) : [];
  const note = fixed && `${keyName(fixed)} always works too, so that you can never be locked out.`;
  const columns = Math.min(COLUMNS.list, page.columns);
  return (
    <Screen title="Settings" status="Keys" topic={topic.id} hints={HINTS}>
      <Box width={columns} alignSelf="center" flexDirection="column" marginTop={page.gap} gap={page.gap}>
        <List
          list={list}
          columns={columns}
          rows={page.rows - NOTE_ROWS - page.gap}
          previews
          headingOf={() => topic.title}
          show={(each, on) => (
            <>
              <Label marked={on}>{fitted(each.label, COLUMNS.label)}</Label>
              <Words bold>{keysOf(each, bindings).map(keyName).join('  ')}</Words>
              {each.id in bindings && <Words tone="grey">{'  (changed)'}</Words>}
            </>
          )}
          onChoose={() => ask('instead')}
        />
        {!asking && <Paragraph tone={refusal ? 'orange' : 'grey'}>{refusal ?? note}</Paragraph>}
      </Box>
      {asking && action && (
        <Prompt
          title={`${asking === 'instead' ? 'The new key' : 'Another key'} for "${action.label}"`}
          onKey={hear}
          onCancel={() => ask(null)}
        >
          {refusal ? <Paragraph tone="orange">{`${refusal} Try another.`}</Paragraph> : <Words>Press it now.</Words>}
        </Prompt>
      )}
    </Screen>
  );
}
