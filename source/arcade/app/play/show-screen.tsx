import { Box } from 'ink';
import { type StoreApi, useStore } from 'zustand';
import type { MatchView } from '../../../kit/rules/match.js';
import { VIEWER } from '../../../kit/ui/game-screens.js';
import type { Hint } from '../../../kit/ui/hints.js';
import { FramingContext, Screen } from '../../../kit/ui/screen.js';
import { useKeys } from '../../../kit/ui/use-keys.js';
import { Words } from '../../../kit/ui/words.js';
import { useApp } from '../app-context.js';
import { replayKeys } from '../replay/keys.js';
import { nextSpeed, speedInWords } from '../replay/speeds.js';

/** A game that a bot is playing, and the pace at which the viewer wants it. */
export interface Shown {
  readonly match: MatchView | null;
  readonly title: string;
  readonly speed: number;
  readonly paused: boolean;
}

/** Shows each game that it is given, as it is played. */
export function ShowScreen({ shown }: { readonly shown: StoreApi<Shown> }) {
  const { screensOf } = useApp();
  const { match, title, speed, paused } = useStore(shown);
  useKeys(replayKeys, {
    pause: () => shown.setState({ paused: !paused }),
    faster: () => shown.setState({ speed: nextSpeed(speed, 1) }),
    slower: () => shown.setState({ speed: nextSpeed(speed, -1) }),
  });
  if (!match) return <Screen hints={[]} back="quit" />;

  const { View } = screensOf(match.game);
  const hints: Hint[] = [
    [replayKeys.pause, paused ? 'play' : 'pause'],
    [[replayKeys.faster, replayKeys.slower], 'speed'],
  ];
  const bar = (
    <Box height={1} justifyContent="center">
      <Words wrap="truncate">
        <Words
          tone={paused ? 'yellow' : 'green'}
          bold
        >{`${paused ? 'Paused' : '▶ BOT'} ${speedInWords(speed)}  `}</Words>
        {title}
      </Words>
    </Box>
  );
  return (
    <FramingContext value={{ bar, hints }}>
      <View key={title} match={match} role={VIEWER} />
    </FramingContext>
  );
}
