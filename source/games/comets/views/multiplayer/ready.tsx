import { Box } from 'ink';
import { STRENGTHS } from '../../../../kit/rules/rules.js';
import { useTouch } from '../../../../kit/ui/browser/use-touch.js';
import { Dialog } from '../../../../kit/ui/dialog.js';
import { type Hint, Hints } from '../../../../kit/ui/hints.js';
import { type Action, type Bindings, keyName, keysOf } from '../../../../kit/ui/keymap.js';
import { useContentSize } from '../../../../kit/ui/screen.js';
import { useSetting } from '../../../../kit/ui/session.js';
import { useKeys } from '../../../../kit/ui/use-keys.js';
import { Paragraph } from '../../../../kit/ui/words.js';
import { useHasStick } from '../flight/use-touch-controls.js';
import { cometsKeys } from '../keys.js';
import type { ReadyProps } from '../mode-view.js';
import { togetherKeys } from './keys.js';
import { useSecondHasMouse } from './use-second-player.js';

type Flying = Record<'left' | 'right' | 'thrust' | 'fire' | 'shield', Action>;

/** As in "A/D turn, W thrust, Space fire, S shield", with none of the keys that are taken. */
function keysInWords({ left, right, thrust, fire, shield }: Flying, bindings: Bindings, taken: readonly string[] = []) {
  const name = (action: Action) => keyName(keysOf(action, bindings).find((key) => !taken.includes(key)) ?? 'no key');
  return `${name(left)}/${name(right)} turn, ${name(thrust)} thrust, ${name(fire)} fire, ${name(shield)} shield`;
}

function TwoPlayers() {
  const [bindings, byMouse] = [useSetting('keys'), useSecondHasMouse()];
  const taken = byMouse ? [] : Object.values(togetherKeys).flatMap((action) => keysOf(action, bindings));
  return (
    <Box flexDirection="column">
      <Paragraph lead="P1">{keysInWords(cometsKeys, bindings, taken)}</Paragraph>
      <Paragraph lead="P2">
        {byMouse ? 'mouse aims, left fires, right thrusts' : keysInWords(togetherKeys, bindings)}
      </Paragraph>
    </Box>
  );
}

/** Before a round with no room: who is playing, and against what. A change starts the round afresh. */
export function Ready({ role, place, aids }: ReadyProps) {
  const { start } = role;
  const { columns } = useContentSize('untitled');
  const two = role.seats.length > 1;
  const next = start.strength ? STRENGTHS[STRENGTHS.indexOf(start.strength) + 1] : STRENGTHS[0];
  const hasBots = role.seats.length < (start.game.sharing?.fill ?? 0);
  useKeys(togetherKeys, {
    people: () => role.again({ ...start, people: two ? 1 : 2 }),
    strength: hasBots && (() => role.again({ ...start, strength: next })),
  });
  const isTouch = useTouch();
  const choices: Hint[] = [
    ...(isTouch ? [[cometsKeys.pause, 'start'] as const] : []),
    // A touch screen has one pad.
    ...(isTouch && !two ? [] : [[togetherKeys.people, `players: ${role.seats.length}`] as const]),
    ...(hasBots ? [[togetherKeys.strength, `bots: ${start.strength ?? 'mixed'}`] as const] : []),
  ];
  const goal = start.game.sharing?.sides === 'crew' ? 'Clear the waves together.' : 'Shoot the other ships.';
  const controls = useHasStick() ? 'Steer or thrust' : 'Turn, thrust or fire';
  const terse = place === 'side' || columns < 60;
  return (
    <Dialog title="Ready?" place={two && place === 'side' ? 'bottom' : place}>
      {two ? <TwoPlayers /> : <Paragraph>{`${terse ? '' : `${goal} `}${controls} to start.`}</Paragraph>}
      <Hints hints={[...choices, ...(two ? aids.slice(0, 1) : aids)]} />
    </Dialog>
  );
}
