import { Box } from 'ink';
import { useStore } from 'zustand';
import { grouped } from '../../../../kit/rules/text/wording.js';
import { useChoiceRows } from '../../../../kit/ui/browser/use-touch.js';
import { type MenuEntry, useLauncher } from '../../../../kit/ui/game-screens.js';
import { useAnswer } from '../../../../kit/ui/hooks/use-answer.js';
import { useMemory } from '../../../../kit/ui/hooks/use-memory.js';
import { commonKeys } from '../../../../kit/ui/keymap.js';
import { Label, List } from '../../../../kit/ui/list/list.js';
import { Stepper } from '../../../../kit/ui/list/stepper.js';
import { useList } from '../../../../kit/ui/list/use-list.js';
import { Screen, useContentSize } from '../../../../kit/ui/screen.js';
import { useDirections } from '../../../../kit/ui/use-directions.js';
import { Words } from '../../../../kit/ui/words.js';
import type { VoyageSetup } from '../../engine/voyage/setup.js';
import { SHIP_IDS, SHIPS } from '../../engine/voyage/ships.js';
import { TIER_NUMBERS, TIERS } from '../../engine/voyage/tiers.js';
import { type Bests, bestOnTier, isWin, shipNeeds, tierNeeds } from '../../engine/voyage/unlocks.js';
import { voyage } from '../../engine/voyage/voyage.js';
import { ShipSample } from './ship-sample.js';
import { upgradesInWords } from './words.js';

const FIELDS = ['Ship', 'Tier'] as const;
type Field = (typeof FIELDS)[number];

/** Its `rows` are those under the list. */
const FORM = { narrow: 38, wide: 54, rows: 8 };
const NO_CHOICE: VoyageSetup = {};
const NO_BESTS: Bests = new Map();

export const voyageEntry: MenuEntry = {
  label: 'Voyage',
  about: 'Build a ship. Beat three bosses.',
  choose: () => Hangar,
};

function turned<Value>(values: readonly Value[], from: Value, by: number): Value {
  return values.at((values.indexOf(from) + by) % values.length) ?? from;
}

/** Chooses a ship and a tier, and shows what the rest would take to earn. */
function Hangar() {
  const launcher = useLauncher();
  const bests = useAnswer(() => launcher.bests(voyage, 'unaided'), []) ?? NO_BESTS;
  const memory = useMemory(NO_CHOICE);
  const highest = TIER_NUMBERS.findLast((each) => !tierNeeds(bests, each)) ?? 1;
  const { ship = 'dart', tier = highest } = useStore(memory);
  const list = useList(FIELDS);
  const turn = (field: Field | undefined, by: number) => {
    list.mark(field === 'Tier' ? 1 : 0);
    memory.setState(field === 'Tier' ? { tier: turned(TIER_NUMBERS, tier, by) } : { ship: turned(SHIP_IDS, ship, by) });
  };
  useDirections({ left: () => turn(list.marked, -1), right: () => turn(list.marked, 1) });

  const space = useContentSize();
  const columns = space.columns >= FORM.wide ? FORM.wide : FORM.narrow;
  const needs = { Ship: shipNeeds(bests, ship), Tier: tierNeeds(bests, tier) };
  const lacking = needs.Ship ?? needs.Tier;
  const { name, about, upgrades } = SHIPS[ship];
  const values = { Ship: name, Tier: `${tier} of ${TIERS.length}` };
  const listRows = FIELDS.length * useChoiceRows();
  const spareRows = space.rows - FORM.rows - listRows;
  const gap = spareRows >= 3 ? 1 : 0;
  const sampleRows = Math.min(8, spareRows - 4);
  const { up, down, left, right, confirm } = commonKeys;
  return (
    <Screen
      title="Voyage"
      hints={[...(lacking ? [] : [[confirm, 'play'] as const]), [[left, right], 'change'], [[up, down], 'move']]}
      topic="comets-voyage"
    >
      <Box height={space.rows} flexDirection="column" alignItems="center" justifyContent="center">
        {sampleRows >= 5 && <ShipSample key={ship} ship={ship} columns={columns} rows={sampleRows} />}
        <Box width={columns} flexDirection="column" gap={gap}>
          <List
            list={list}
            columns={columns}
            rows={listRows}
            previews
            show={(field, marked) => <Label marked={marked}>{field.padEnd(6)}</Label>}
            beside={(field, marked) => (
              <Stepper
                value={`${values[field]}${needs[field] ? ', locked' : ''}`}
                marked={marked}
                onTurn={(by) => turn(field, by)}
              />
            )}
            onChoose={() => lacking || launcher.play({ game: voyage, setup: { ship, tier } })}
          />
          <Box flexDirection="column" height={2} paddingLeft={2}>
            <Words wrap="truncate">{`${about}${upgrades.length > 0 ? ` Has ${upgradesInWords(upgrades)}.` : ''}`}</Words>
            {lacking && <Words tone="orange" wrap="truncate">{`To open it, ${lacking}.`}</Words>}
          </Box>
          <Box flexDirection="column">
            {TIER_NUMBERS.map((each) => (
              <TierLine
                key={each}
                tier={each}
                applies={each <= tier}
                best={bestOnTier(bests, each)}
                showsBest={columns === FORM.wide}
              />
            ))}
          </Box>
        </Box>
      </Box>
    </Screen>
  );
}

interface TierProps {
  readonly tier: number;
  /** Whether the run that is chosen has this tier's twist. */
  readonly applies: boolean;
  readonly best: number;
  readonly showsBest: boolean;
}

function TierLine({ tier, applies, best, showsBest }: TierProps) {
  return (
    <Box justifyContent="space-between">
      <Words tone={applies ? 'plain' : 'grey'}>{`${applies ? '•' : ' '} ${tier} ${TIERS[tier - 1]?.about}`}</Words>
      {best > 0 && (
        <Words
          tone={isWin(best) ? 'green' : 'grey'}
        >{`${isWin(best) ? 'won ' : ''}${showsBest ? grouped(best) : ''}`}</Words>
      )}
    </Box>
  );
}
