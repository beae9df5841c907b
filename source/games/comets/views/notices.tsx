import { Box } from 'ink';
import { ticksPerSecond } from '../../../core/game.js';
import { grouped } from '../../../core/wording.js';
import type { ViewProps } from '../../../ui/cabinet.js';
import { Dialog, SIDE_COLUMNS } from '../../../ui/dialog.js';
import { type Hint, Hints } from '../../../ui/hints.js';
import { commonKeys } from '../../../ui/keymap.js';
import { useRoom } from '../../../ui/screen.js';
import { useSetting } from '../../../ui/session.js';
import { Paragraph, Words } from '../../../ui/words.js';
import type { CometsSnapshot } from '../engine/snapshot.js';
import { cometsKeys } from './keys.js';
import { fieldArea } from './picture/playfield.js';
import { clockTime } from './picture/status.js';
import type { Phase } from './use-flight.js';

type Props = ViewProps<unknown, CometsSnapshot>;

function Result({ match, role }: Props) {
  const { snapshot, steps, outcome } = match.store.getState();
  const { arcade, comets } = snapshot;
  const time = ['Time', clockTime(steps / ticksPerSecond(match.game))];
  const figures = arcade
    ? [
        ['Score', grouped(arcade.score)],
        ['Wave', String(arcade.wave)],
        ['Accuracy', arcade.shotsFired ? `${Math.round((100 * arcade.shotsHit) / arcade.shotsFired)}%` : '-'],
        time,
      ]
    : [time, ['Comets left', String(comets.length)]];
  const title = outcome?.won ? 'You win! Every comet is gone.' : arcade ? 'Game over' : 'A comet got you. Game over.';
  return (
    <Dialog title={title} tone={outcome?.won ? 'green' : 'red'} place="bottom">
      <Box gap={3} marginY={1}>
        {figures.map(([name, value]) => (
          <Box key={name} flexDirection="column" alignItems="center">
            <Words tone="grey">{name}</Words>
            <Words bold>{value}</Words>
          </Box>
        ))}
      </Box>
      {role.kind !== 'viewer' && (
        <>
          {role.standing && <Words tone="yellow">{role.standing}</Words>}
          <Hints
            hints={[
              [commonKeys.confirm, 'play again'],
              [commonKeys.back, 'back'],
            ]}
          />
        </>
      )}
    </Dialog>
  );
}

/** What the game says when it is not running. It stands beside the field if it can, and else keeps clear of the ship. */
export function Notice({ phase, ...props }: Props & { readonly phase: Phase }) {
  const [autoFire, mouse, room] = [useSetting('autoFire'), useSetting('mouse'), useRoom('untitled')];
  const { snapshot, outcome } = props.match.store.getState();
  if (outcome) return <Result {...props} />;

  const { ship, field } = snapshot;
  const aside = fieldArea(field, room).column > SIDE_COLUMNS;
  const place = aside ? 'side' : ship && ship.y > field.height * 0.55 ? 'top' : 'bottom';
  const aids: Hint[] = [
    [cometsKeys.autoFire, `auto-fire: ${autoFire ? 'on' : 'off'}`],
    [cometsKeys.steering, `mouse: ${mouse === 'steering' ? 'aims' : 'off'}`],
  ];
  const notice = (title: string, text: string | null, hints: Hint[]) => (
    <Dialog title={title} place={place}>
      {text && <Paragraph>{text}</Paragraph>}
      {aside ? hints.map((hint) => <Hints key={hint[1]} hints={[hint]} />) : <Hints hints={hints} />}
    </Dialog>
  );
  const goOn: Hint = [cometsKeys.pause, 'go on'];
  switch (phase) {
    case 'ready':
      return notice('Ready?', 'Turn, thrust or fire to start.', aids);
    case 'paused':
      if (props.role.kind === 'autopilot') return notice('Paused', null, [goOn]);
      return notice('Paused', 'Turn, thrust or fire to go on.', [[cometsKeys.restart, 'restart'], ...aids]);
    case 'restarting':
      return notice('Restart?', 'This game will be given up.', [[commonKeys.confirm, 'restart'], goOn]);
    default:
      return null;
  }
}
