import { Box } from 'ink';
import { commonKeys } from '../../../../kit/ui/keymap.js';
import { Screen, useContentSize } from '../../../../kit/ui/screen.js';
import { useSession } from '../../../../kit/ui/session.js';
import { useKeys } from '../../../../kit/ui/use-keys.js';
import { Words } from '../../../../kit/ui/words.js';
import type { Square } from '../../engine/board.js';
import { EXITING } from '../../engine/wording.js';

interface Props {
  readonly typed: string;
  readonly last: Square;
  /** A game with no move in it is not saved. */
  readonly kept: boolean;
}

/** Takes the game's place after a number above the last square, which may well have been a slip. */
export function Exiting({ typed, last, kept }: Props) {
  const { navigator } = useSession();
  const { rows } = useContentSize();
  useKeys(commonKeys, { confirm: navigator.back });
  return (
    <Screen title="Herding Cats" hints={[[commonKeys.confirm, 'ok']]} topic="cats">
      <Box height={rows} flexDirection="column" alignItems="center" justifyContent="center" gap={1}>
        <Words tone="orange" bold>
          {EXITING}
        </Words>
        <Words>{`${typed} is above the last square, ${last}.`}</Words>
        {kept && <Words tone="green">Your game is kept: choose Continue in the menu.</Words>}
      </Box>
    </Screen>
  );
}
