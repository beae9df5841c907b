import type { Catalogue } from '../../../kit/game/catalogue.js';
import { printable } from '../../../kit/rules/text/printable.js';
import { counted, grouped } from '../../../kit/rules/text/wording.js';
import type { Size } from '../../../kit/terminal/port.js';
import { fitted, widest } from '../../../kit/ui/fitted.js';
import type { Hint } from '../../../kit/ui/hints.js';
import { useAnswer } from '../../../kit/ui/hooks/use-answer.js';
import { commonKeys } from '../../../kit/ui/keymap.js';
import { List, POINTER_COLUMNS } from '../../../kit/ui/list/list.js';
import { useList } from '../../../kit/ui/list/use-list.js';
import { Words } from '../../../kit/ui/words.js';
import { useApp } from '../app-context.js';
import type { Venue } from '../venue.js';
import { ScorePage } from './score-page.js';
import { TablesAndPlaces, usePlaces } from './tables-and-places.js';
import { crewBoards, crewTableInWords, ladderBoards, ladderInWords, membersInWords, rungInWords } from './together.js';
import { useReplay } from './use-watch.js';
import { shortTitle } from './wording.js';

const YOU = ' ← you';

function emptyInWords(games: Catalogue): string {
  const crews = games.flatMap(({ modes }) => modes.filter(({ game }) => game.sharing?.sides === 'crew'));
  const orCrew = crews.map(({ game }) => `, or any game of ${shortTitle(game.title)}`).join('');
  return `No ladders yet. Finish a public round against someone else with an SSH key${orCrew}.`;
}

interface Standing {
  readonly place: number;
  readonly value: string;
  readonly who: string;
  /** Shown where there is room. */
  readonly note: string;
  readonly isOwn: boolean;
  readonly replay?: string;
}

async function boardsOf(venue: Venue) {
  const [ladders, crews] = await Promise.all([ladderBoards(venue), crewBoards(venue)]);
  const isOwn = ({ player }: { readonly player: string | null }) => player === venue.player;
  return [
    ...ladders.map(({ ladder, rungs }) => ({
      heading: ladder.title,
      label: ladder.league === 'people' ? 'People' : 'Bots',
      title: ladderInWords(ladder),
      standings: rungs.map((rung): Standing => {
        const [value, note] = [grouped(rung.rating), counted(rung.rounds, 'round')];
        return { place: rung.place, value, note, who: printable(rungInWords(rung)), isOwn: isOwn(rung) };
      }),
    })),
    ...crews.map(({ table, crews: best }) => ({
      heading: table.title,
      label: `Crews of ${table.size}`,
      title: crewTableInWords(table),
      standings: best.map(({ id, members, score }, index): Standing => {
        const [value, who] = [grouped(score.value), membersInWords(members)];
        return { place: index + 1, value, who, note: '', isOwn: members.some(isOwn), replay: id };
      }),
    })),
  ];
}

function rowRenderer(standings: readonly Standing[], { columns }: Size) {
  const widthOf = (text: (standing: Standing) => string) => widest(standings.map(text));
  const placeColumns = Math.max(
    2,
    widthOf(({ place }) => String(place)),
  );
  const [valueColumns, noteColumns] = [widthOf(({ value }) => value), widthOf(({ note }) => note)];
  const space = columns - POINTER_COLUMNS - placeColumns - valueColumns - YOU.length - 4;
  const whoColumns = Math.min(
    space,
    widthOf(({ who }) => who),
  );
  return ({ place, value, who, note, isOwn }: Standing) => {
    const tone = isOwn ? 'green' : place === 1 ? 'yellow' : 'plain';
    return (
      <>
        <Words tone="grey">{`${String(place).padStart(placeColumns)}  `}</Words>
        <Words
          tone={tone}
          bold={tone !== 'plain'}
        >{`${value.padStart(valueColumns)}  ${fitted(who, whoColumns)}`}</Words>
        {space - whoColumns >= noteColumns + 2 && <Words tone="grey">{note.padStart(noteColumns + 2)}</Words>}
        {isOwn && <Words tone="green">{YOU}</Words>}
      </>
    );
  };
}

/** The ladders of people and of programs, and the crews' tables. */
export function TogetherPage() {
  const { venue } = useApp();
  const boards = useAnswer(() => boardsOf(venue), []);
  const list = useList(boards ?? []);
  const { title, standings = [] } = list.marked ?? {};
  const { places, focus } = usePlaces(list, standings);
  const { inPlaces } = focus;
  const play = useReplay();

  const { up, down, confirm } = commonKeys;
  const choosing: Hint[] = inPlaces && !places.marked?.replay ? [] : [[confirm, inPlaces ? 'replay' : 'places']];
  const detail = (size: Size) => (
    <>
      <Words bold wrap="truncate">
        {title}
      </Words>
      <List
        list={places}
        columns={size.columns}
        rows={size.rows - 1}
        focused={inPlaces}
        show={rowRenderer(standings, size)}
        onChoose={({ replay, who, value }) => replay && play(replay, `${who} · ${value}`)}
      />
    </>
  );

  return (
    <ScorePage
      items={boards}
      empty={emptyInWords(venue.catalogue)}
      hints={[...choosing, [[up, down], inPlaces ? 'place' : 'table']]}
    >
      {(page) => (
        <TablesAndPlaces
          page={page}
          tables={list}
          focus={focus}
          headingOf={({ heading }) => heading}
          labelOf={({ label }) => label}
          detail={detail}
        />
      )}
    </ScorePage>
  );
}
