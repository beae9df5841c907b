import { Box } from 'ink';
import { useState } from 'react';
import { useStore } from 'zustand';
import { useTouch } from '../../../../kit/ui/browser/use-touch.js';
import { Canvas } from '../../../../kit/ui/canvas.js';
import { Button, Clickable } from '../../../../kit/ui/clickable.js';
import { useBorder } from '../../../../kit/ui/ink/ink-look.js';
import { commonKeys, digitOf } from '../../../../kit/ui/keymap.js';
import { useContentSize } from '../../../../kit/ui/screen.js';
import { useDirections } from '../../../../kit/ui/use-directions.js';
import { useEvents, useKeys } from '../../../../kit/ui/use-keys.js';
import { Paragraph, Words } from '../../../../kit/ui/words.js';
import { PICKS } from '../../engine/command.js';
import type { VoyageSnapshot } from '../../engine/voyage/snapshot.js';
import { combinationsIn, ranksOf, UPGRADES, type Upgrade } from '../../engine/voyage/upgrades.js';
import type { OverlayProps } from '../mode-view.js';
import { fieldArea } from '../picture/layout.js';
import { useCoarse } from '../use-coarse.js';
import { drawDiagram } from './diagrams.js';
import { nameOf, upgradesInWords, WAVE_CAPTIONS } from './words.js';

/** A card's outer width, and the least field that has room for three with their diagrams. */
const CARD_COLUMNS = 25;
const ROOMY = { columns: 3 * CARD_COLUMNS, rows: 20 };

interface ChoiceProps {
  readonly upgrade: Upgrade;
  /** The rank that taking it would give. */
  readonly rank: number;
  readonly number: number;
  readonly marked: boolean;
  /** The upgrades in hand that it combines with. */
  readonly partners: readonly Upgrade[];
}

function partnersOf(upgrade: Upgrade, taken: readonly Upgrade[]): Upgrade[] {
  return combinationsIn([...taken, upgrade]).flatMap(([one, other]) =>
    one === upgrade ? other : other === upgrade ? one : [],
  );
}

function Name({ upgrade, rank, number, marked }: ChoiceProps) {
  return (
    <Words tone={marked ? 'yellow' : 'plain'} bold>
      {marked ? '❯ ' : '  '}
      <Words tone="grey">{number}</Words> {nameOf(upgrade, rank)}
    </Words>
  );
}

function Card(props: ChoiceProps) {
  const { upgrade, rank, marked, partners } = props;
  const coarse = useCoarse();
  const border = useBorder('round', marked ? 'yellow' : 'blueDim');
  return (
    <Box flexDirection="column" width={CARD_COLUMNS} height={13} {...border}>
      <Name {...props} />
      <Canvas columns={CARD_COLUMNS - 2} rows={7} paint={(surface) => void drawDiagram(surface, upgrade, coarse)} />
      <Box paddingX={1} flexDirection="column">
        <Paragraph tone={marked ? 'plain' : 'grey'}>{UPGRADES[upgrade][rank]}</Paragraph>
        {partners.length > 0 && <Words tone="green" wrap="truncate">{`+ ${upgradesInWords(partners)}`}</Words>}
      </Box>
    </Box>
  );
}

function Lines(props: ChoiceProps) {
  return (
    <Box flexDirection="column" width={36}>
      <Name {...props} />
      <Words tone="grey" wrap="truncate">{`    ${UPGRADES[props.upgrade][props.rank]}`}</Words>
    </Box>
  );
}

function Choosing({ match, answer, offer }: OverlayProps<VoyageSnapshot> & { readonly offer: readonly Upgrade[] }) {
  const { field, voyage } = match.store.getState().snapshot;
  const [space, isTouch] = [useContentSize('untitled'), useTouch()];
  // Buttons are taller than lines, and need more room than the field has.
  const area = isTouch ? { column: 0, row: 0, ...space } : fieldArea(field, space);
  const [marked, mark] = useState(0);
  const pick = (index: number) => {
    const command = PICKS[index];
    if (command) answer?.(command);
    return Boolean(command && answer);
  };
  const move = (by: number) => answer && (() => mark((marked + by + offer.length) % offer.length));
  useDirections({ left: move(-1), up: move(-1), right: move(1), down: move(1) });
  useKeys(commonKeys, { confirm: answer && (() => pick(marked)) });
  useEvents((event) => event.type === 'key' && event.action === 'press' && pick((digitOf(event) ?? 0) - 1));

  const roomy = !isTouch && area.columns >= ROOMY.columns && area.rows >= ROOMY.rows;
  const Choice = roomy ? Card : Lines;
  const Frame = isTouch ? Button : Clickable;
  const ranks = ranksOf(voyage.upgrades);
  const [next, advice] = WAVE_CAPTIONS[voyage.billing.star];
  return (
    <Box
      position="absolute"
      marginLeft={area.column}
      marginTop={area.row}
      width={area.columns}
      height={area.rows}
      flexDirection="column"
      alignItems="center"
      justifyContent="center"
      gap={area.rows > 13 ? 1 : 0}
    >
      <Words tone="cyan" bold>
        Choose an upgrade
      </Words>
      <Box flexDirection={roomy ? 'row' : 'column'} flexShrink={0}>
        {offer.map((upgrade, index) => (
          <Frame key={upgrade} onClick={() => pick(index)}>
            <Choice
              upgrade={upgrade}
              rank={ranks[upgrade] + 1}
              number={index + 1}
              partners={partnersOf(upgrade, voyage.upgrades)}
              marked={Boolean(answer) && !isTouch && index === marked}
            />
          </Frame>
        ))}
      </Box>
      <Box flexDirection={roomy ? 'row' : 'column'} alignItems="center" columnGap={1} flexShrink={0}>
        <Words tone={voyage.billing.isNew ? 'red' : 'plain'}>{`Next: ${next}.`}</Words>
        <Words tone="grey">{advice}</Words>
      </Box>
      {roomy && voyage.upgrades.length > 0 && (
        <Box width={ROOMY.columns} justifyContent="center">
          <Paragraph tone="cyanDim">{upgradesInWords(voyage.upgrades)}</Paragraph>
        </Box>
      )}
    </Box>
  );
}

/** Three upgrades to choose from, between waves. Space picks none, since it may still be held. */
export function Offer(props: OverlayProps<VoyageSnapshot>) {
  const offer = useStore(props.match.store, ({ snapshot }) => snapshot.voyage.offer);
  return offer && <Choosing {...props} offer={offer} />;
}
