import { Box } from 'ink';
import { ticksPerSecond } from '../../../core/game.js';
import type { ViewProps } from '../../../ui/cabinet.js';
import { Dialog } from '../../../ui/dialog.js';
import { Hints } from '../../../ui/hints.js';
import { commonKeys } from '../../../ui/keymap.js';
import { useSetting } from '../../../ui/session.js';
import { Words } from '../../../ui/words.js';
import type { CometsSnapshot } from '../engine/snapshot.js';
import { cometsKeys } from './keys.js';
import { clockTime, withCommas } from './picture/status.js';
import type { Phase } from './use-flight.js';

type Props = ViewProps<unknown, CometsSnapshot>;

function Helps() {
  const [autoFire, mouse] = [useSetting('autoFire'), useSetting('mouse')];
  return (
    <Hints
      hints={[
        [cometsKeys.autoFire, `auto-fire ${autoFire ? 'on' : 'off'}`],
        [cometsKeys.steering, `mouse steering ${mouse === 'steering' ? 'on' : 'off'}`],
      ]}
    />
  );
}

function Result({ match, seat }: Props) {
  const { snapshot, steps, outcome } = match.store.getState();
  const { arcade, comets } = snapshot;
  const time = ['Time', clockTime(steps / ticksPerSecond(match.game))];
  const figures = arcade
    ? [
        ['Score', withCommas(arcade.score)],
        ['Wave', String(arcade.wave)],
        ['Accuracy', arcade.shotsFired ? `${Math.round((100 * arcade.shotsHit) / arcade.shotsFired)}%` : '-'],
        time,
      ]
    : [time, ['Comets left', String(comets.length)]];
  const title = outcome?.won ? 'You win! Every comet is gone.' : arcade ? 'Game over' : 'A comet got you. Game over.';
  return (
    <Dialog title={title} tone={outcome?.won ? 'green' : 'red'} place="flex-end">
      <Box gap={3} marginY={1}>
        {figures.map(([name, value]) => (
          <Box key={name} flexDirection="column" alignItems="center">
            <Words tone="grey">{name}</Words>
            <Words bold>{value}</Words>
          </Box>
        ))}
      </Box>
      {seat.kind !== 'viewer' && (
        <>
          {seat.standing && <Words tone="yellow">{seat.standing}</Words>}
          <Hints
            hints={[
              [commonKeys.confirm, 'play again'],
              [commonKeys.back, 'menu'],
            ]}
          />
        </>
      )}
    </Dialog>
  );
}

/** What the game says when it is not running. It keeps to the half of the field that the ship is not in. */
export function Notice({ phase, ...props }: Props & { readonly phase: Phase }) {
  const { snapshot, outcome } = props.match.store.getState();
  const place = snapshot.ship && snapshot.ship.y > snapshot.field.height * 0.55 ? 'flex-start' : 'flex-end';
  const player = props.seat.kind === 'player';
  if (outcome) return <Result {...props} />;
  switch (phase) {
    case 'ready':
      return (
        <Dialog title="Ready? Turn, thrust or fire to start." place={place}>
          <Helps />
        </Dialog>
      );
    case 'paused':
      return (
        <Dialog title="Paused" place={place}>
          <Hints
            hints={[
              [cometsKeys.pause, player ? 'or fly to go on' : 'go on'],
              [cometsKeys.restart, 'restart'],
            ]}
          />
          {player && <Helps />}
        </Dialog>
      );
    case 'restarting':
      return (
        <Dialog title="Restart, and give up this game?" tone="orange" place={place}>
          <Hints
            hints={[
              [commonKeys.confirm, 'restart'],
              [cometsKeys.pause, 'go on'],
            ]}
          />
        </Dialog>
      );
    default:
      return null;
  }
}
