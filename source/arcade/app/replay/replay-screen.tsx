import { useEffect, useLayoutEffect, useState } from 'react';
import { useStore } from 'zustand';
import { allRules } from '../../../kit/game/catalogue.js';
import { messageOf, Refusal } from '../../../kit/rules/refusal.js';
import type { Replay } from '../../../kit/rules/replay/replay.js';
import { printable } from '../../../kit/rules/text/printable.js';
import { usePageState } from '../../../kit/ui/browser/use-page-state.js';
import { useChoiceRows, useTouch } from '../../../kit/ui/browser/use-touch.js';
import { Dialog } from '../../../kit/ui/dialog.js';
import { VIEWER } from '../../../kit/ui/game-screens.js';
import type { Hint } from '../../../kit/ui/hints.js';
import { resultKeys } from '../../../kit/ui/rivals.js';
import { type Framing, FramingContext, Screen, useIsShown } from '../../../kit/ui/screen.js';
import { useSession } from '../../../kit/ui/session.js';
import { useKeys, useMouse } from '../../../kit/ui/use-keys.js';
import { Paragraph } from '../../../kit/ui/words.js';
import { useApp } from '../app-context.js';
import { Dealing } from '../play/dealing.js';
import { dealtReplay } from '../play/dealt.js';
import { assistsOf } from '../play/standing.js';
import { useLink } from '../share/use-link.js';
import { replayKeys } from './keys.js';
import { ReplayPlayer } from './replay-player.js';
import { SeekBar } from './seek-bar.js';
import { replays } from './topic.js';

const MAX_TITLE_LENGTH = 32;

interface Props {
  readonly replay: Replay;
  /** Whose game it is, or what, in a few words beside the seek bar. */
  readonly title?: string;
  /** Of one that is stored, and so has a link. */
  readonly id?: string;
}

/** A replay of any game, in that game's own view. */
export function ReplayScreen({ replay, ...rest }: Props) {
  const { games } = useApp();
  return <Dealing deal={() => dealtReplay(replay, games)}>{(dealt) => <Loaded {...rest} replay={dealt} />}</Dealing>;
}

function Loaded({ replay, title = 'Replay', id }: Props) {
  const { games } = useApp();
  const { clock, notify } = useSession();
  const [playback] = useState(() => {
    try {
      return new ReplayPlayer(replay, allRules(games), clock, (error) => notify(`Stopped, as ${messageOf(error)}.`));
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  });
  // The mark comes first, as the end of a title is cut off in a narrow window.
  const marked = [assistsOf(replay).join(', '), printable(title, MAX_TITLE_LENGTH)].filter(Boolean).join(' · ');
  if (playback instanceof ReplayPlayer) return <Playback playback={playback} title={marked} id={id} />;
  return (
    <Screen title="Replay" hints={[]} topic={replays.id}>
      <Dialog tone="orange">
        <Paragraph>{`This cannot be played, as ${playback.message}.`}</Paragraph>
      </Dialog>
    </Screen>
  );
}

function Playback({
  playback,
  title,
  id,
}: Pick<Props, 'id'> & { readonly playback: ReplayPlayer; readonly title: string }) {
  const { store, skip, replay, game } = playback;
  const { View } = useApp().screensOf(game);
  const matchKey = useStore(store, (state) => state.matchKey);
  const playing = useStore(store, (state) => state.playing);
  const isShown = useIsShown();
  useLayoutEffect(() => playback.show(isShown), [playback, isShown]);
  useEffect(() => () => playback.stop(), [playback]);
  const [isTouch, barRows] = [useTouch(), useChoiceRows()];
  useMouse('motion');
  const words = id ? ['replay', id] : null;
  const linkHints = useLink(words, resultKeys.share, 'Watch this replay:');
  usePageState(words !== null && { resume: words, share: { words } });

  const tenth = Math.ceil(replay.steps / 10);
  useKeys(replayKeys, {
    pause: () => playback.toggle(),
    rewind: () => playback.goBy(-skip),
    forward: () => playback.goBy(skip),
    slower: () => playback.changeSpeed(-1),
    faster: () => playback.changeSpeed(1),
    stepBack: () => playback.step(-1),
    step: () => playback.step(1),
    leapBack: () => playback.goBy(-tenth),
    leap: () => playback.goBy(tenth),
    start: () => playback.goTo(0),
    end: () => playback.goTo(replay.steps),
  });

  const { pause, rewind, forward, slower, faster, stepBack, step } = replayKeys;
  const speed: Hint = [[faster, slower], 'speed'];
  const stepping: Hint = [[stepBack, step], 'step'];
  const framing: Framing = {
    barRows,
    bar: <SeekBar playback={playback} title={title} />,
    topic: replays.id,
    hints: [
      [pause, playing ? 'pause' : 'play'],
      [[rewind, forward], 'seek'],
      // A phone has room for only one of these pairs of buttons.
      ...(isTouch ? [playing ? speed : stepping, ...linkHints] : [speed, ...linkHints, stepping]),
    ],
  };
  return (
    <FramingContext value={framing}>
      <View key={matchKey} match={store.getState().match} role={VIEWER} />
    </FramingContext>
  );
}
