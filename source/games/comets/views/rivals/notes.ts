import type { Ranking } from '../../../../kit/rules/rules.js';
import { grouped } from '../../../../kit/rules/text/wording.js';
import { cut } from '../../../../kit/ui/fitted.js';
import type { Target } from '../../../../kit/ui/rivals.js';
import type { Note } from '../picture/notes.js';
import type { Lead } from './gap.js';

const SHORT_NAME = 9;

/** As in "1,240 ahead of Ada". */
export function ghostNote({ sign, amount, brief }: Lead, name: string): Note {
  if (sign === 0) return { hue: 'grey', lines: ['even with', name], wordings: [`even with ${name}`, 'ghost even'] };
  const lines = [amount, sign > 0 ? 'ahead of' : 'behind', name];
  return { hue: sign > 0 ? 'green' : 'orange', lines, wordings: [lines.join(' '), `ghost ${brief}`] };
}

/** The nearest score above the player's, or the best time that has not yet run out. `now` is the score so far. */
export function targetNote(targets: readonly Target[], ranking: Ranking<unknown>, now: number): Note | null {
  const timed = ranking.best === 'lowest';
  const next = timed ? targets.find(({ score }) => score > now) : targets.findLast(({ score }) => score >= now);
  if (!next) return timed || targets.length === 0 ? null : { hue: 'green', wordings: ['TOP SCORE'] };
  const score = timed ? ranking.format(next.score) : grouped(next.score);
  const wordings = [`TO BEAT ${score} ${next.name}`, `BEAT ${score} ${cut(next.name, SHORT_NAME)}`, `BEAT ${score}`];
  return { hue: 'yellow', wordings };
}
