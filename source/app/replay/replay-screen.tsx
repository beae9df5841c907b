import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { printable } from '../../core/printable.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import type { Replay } from '../../core/replay.js';
import { GAMES } from '../../games/catalogue.js';
import type { Seat } from '../../ui/cabinet.js';
import { Dialog } from '../../ui/dialog.js';
import { type Framing, FramingContext, Screen, useFits } from '../../ui/screen.js';
import { useSession } from '../../ui/session.js';
import { useKeys, useMouse } from '../../ui/use-keys.js';
import { useTicker } from '../../ui/use-ticker.js';
import { Paragraph } from '../../ui/words.js';
import { useApp } from '../app-context.js';
import { replayKeys } from './keys.js';
import { Projector } from './projector.js';
import { SeekBar } from './seek-bar.js';
import { replays } from './topic.js';

const VIEWER: Seat = { kind: 'viewer' };
const LONGEST_TITLE = 32;

interface Props {
  readonly replay: Replay;
  /** Whose game it is, or what, in a few words beside the seek bar. */
  readonly title?: string;
}

/** A replay of any game, in that game's own view. */
export function ReplayScreen({ replay, title = 'Replay' }: Props) {
  const { clock, notify } = useSession();
  const [projector] = useState(() => {
    try {
      return new Projector(replay, GAMES, clock, (error) => notify(`Stopped, as ${messageOf(error)}.`));
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  });
  if (projector instanceof Projector) return <Showing projector={projector} title={printable(title, LONGEST_TITLE)} />;
  return (
    <Screen title="Replay" hints={[]} topic={replays.id}>
      <Dialog tone="orange">
        <Paragraph>{`This cannot be played, as ${projector.message}.`}</Paragraph>
      </Dialog>
    </Screen>
  );
}

function Showing({ projector, title }: { readonly projector: Projector; readonly title: string }) {
  const { store, skip, replay, game } = projector;
  const { View } = useApp().cabinetOf(game);
  const reel = useStore(store, (state) => state.reel);
  const beats = useStore(store, () => projector.beatsPerSecond);
  useTicker(useFits() ? beats : 0, projector.beat);
  useEffect(() => () => projector.stop(), [projector]);
  useMouse('motion');

  const tenth = Math.ceil(replay.steps / 10);
  useKeys(replayKeys, {
    pause: () => projector.toggle(),
    rewind: () => projector.goBy(-skip),
    forward: () => projector.goBy(skip),
    slower: () => projector.changeSpeed(-1),
    faster: () => projector.changeSpeed(1),
    stepBack: () => projector.step(-1),
    step: () => projector.step(1),
    leapBack: () => projector.goBy(-tenth),
    leap: () => projector.goBy(tenth),
    start: () => projector.goTo(0),
    end: () => projector.goTo(replay.steps),
  });

  const { pause, rewind, forward, slower, faster, stepBack, step } = replayKeys;
  const framing: Framing = {
    bar: <SeekBar projector={projector} title={title} />,
    topic: replays.id,
    hints: [
      [pause, beats > 0 ? 'pause' : 'play'],
      [[rewind, forward], 'seek'],
      [[faster, slower], 'speed'],
      [[stepBack, step], 'step'],
    ],
  };
  return (
    <FramingContext value={framing}>
      <View key={reel} match={store.getState().match} seat={VIEWER} />
    </FramingContext>
  );
}
