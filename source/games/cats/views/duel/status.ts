import { listed } from '../../../../kit/rules/text/wording.js';
import { BOARD, homeAt, moverOf, rivalOf, SIDES } from '../../engine/duel/rules.js';
import { endingInWords, LOST, MARKS, objectionTo } from '../../engine/duel/wording.js';
import type { CatMove } from '../../engine/move-rule.js';
import { letterOf, WON } from '../../engine/wording.js';
import { type Block, said } from '../words/prose.js';
import { answerTo } from '../words/typing.js';
import type { DuelPanelInput } from './panel.js';

/** As in "A and C to X's home", or nothing if no cat gets there. */
function homecomings(moves: readonly (CatMove | null)[]): string {
  return SIDES.flatMap((side) => {
    const cats = moves.flatMap((move, cat) =>
      move && move.from !== move.to && homeAt(move.to) === side ? letterOf(cat) : [],
    );
    return cats.length > 0 ? `${listed(cats)} to ${MARKS[side]}'s home` : [];
  }).join('; ');
}

/** In full and in brief. */
function sentences({
  snapshot,
  company: { seats },
  input: { cursor },
  foreseen,
  isTouch,
}: DuelPanelInput): readonly string[] {
  const { turn, dogs, moves } = snapshot;
  const [mover, last] = [moverOf(snapshot), rivalOf(moverOf(snapshot))];
  const own = seats.includes(mover);
  if (own && cursor !== null) {
    const why = objectionTo(cursor, snapshot);
    if (why) return [why, `Not to ${cursor}.`];
    return [
      `If the dog ${cursor === dogs[mover] ? 'stays on' : 'goes to'} ${cursor}: ${homecomings(foreseen) || 'no cat gets home'}.`,
      `If ${cursor}: ${homecomings(foreseen) || 'none home'}.`,
    ];
  }
  const next = own && seats.length === 1 ? `Your turn, dog ${MARKS[mover]}.` : `Dog ${MARKS[mover]} to move.`;
  const look = isTouch ? 'Tap' : 'Select or point at';
  if (turn === 0) return [own ? `${next} ${look} a square to see where the cats go.` : next, next];
  const scored = homecomings(moves);
  return [`Dog ${MARKS[last]} to ${dogs[last]}${scored && `: ${scored}`}. ${next}`, next];
}

/** Under the board: what is being typed, what would happen, what has just happened, or how it ended. */
export function status(page: DuelPanelInput): Block {
  const { snapshot, company, input, columns } = page;
  if (snapshot.ending) {
    const { winner } = snapshot.ending;
    const verdict = winner === 'neither' || company.seats.length !== 1 ? '' : company.seats[0] === winner ? WON : LOST;
    const words = endingInWords(snapshot, company.players);
    return said(10, columns, [`${verdict} ${words}`.trim(), verdict || words], { tone: 'yellow', bold: true });
  }
  return answerTo(input, BOARD.last, columns, company.strength !== undefined) ?? said(10, columns, sentences(page));
}
