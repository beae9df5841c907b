import { useLauncher } from '../../../../kit/ui/game-screens.js';
import { useAnswer } from '../../../../kit/ui/hooks/use-answer.js';
import { puzzle } from '../../engine/modes.js';
import { COURSE, endlessStretches, firstUnsolved } from '../../engine/puzzle/course/course.js';
import { lessonAt } from '../../engine/puzzle/course/lessons.js';
import { scoreIn, starsInWords } from '../../engine/puzzle/course/progress.js';
import { levelOf } from '../../engine/puzzle/puzzle-setup.js';
import { levelStart } from '../../starts.js';
import { firstOpen, packRows } from './pack-rows.js';
import { PuzzleList } from './puzzle-list.js';

/** Every level is open. The mark starts on the first that is unsolved. */
export function Levels() {
  const launcher = useLauncher();
  const bests = useAnswer(() => launcher.bests(puzzle), [launcher]) ?? new Map<string, number>();
  const isSolved = (level: string | number) => scoreIn(bests, level) !== undefined;
  const stretches = [...COURSE, ...endlessStretches(isSolved)];
  const next = firstUnsolved(isSolved);
  const row = stretches.findIndex(({ levels }) => levels.includes(next));
  const rows = stretches.map(({ title, about, levels }, index) => ({
    label: title === stretches[index - 1]?.title ? '' : title,
    about,
    tiles: levels.map((level) => ({
      name: String(level).replace(/^.*-/, ''),
      score: scoreIn(bests, level),
      start: () => levelStart(level),
    })),
  }));
  const offered = packRows(launcher.files.puzzlePack, bests);
  return (
    <PuzzleList
      title="Herding Cats: Puzzles"
      status={starsInWords(bests)}
      rows={[...offered, ...rows]}
      first={firstOpen(offered) ?? [offered.length + row, stretches[row]?.levels.indexOf(next) ?? 0]}
      nameOf={({ setup }) =>
        [puzzle.ranking.name?.(setup), ...(lessonAt(levelOf(setup))?.slice(0, 1) ?? [])].join(' · ')
      }
    />
  );
}
