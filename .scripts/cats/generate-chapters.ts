// Deals each level of the chapters that has no puzzle yet: `npx tsx .scripts/cats/generate-chapters.ts`.
// It replaces none, because a level's stars and its score table go by its number.
import { writeFileSync } from 'node:fs';
import { Board } from '../../source/games/cats/engine/board.js';
import { codes } from '../../source/games/cats/engine/puzzle/course/chapters.generated.js';
import { CHAPTER_LEVELS } from '../../source/games/cats/engine/puzzle/course/chapters.js';
import { makeCode } from '../../source/games/cats/engine/puzzle/written/code.js';
import { Random } from '../../source/kit/rules/random.js';
import { type Plot, planted } from './plant.js';
import { SETTINGS, storyOf, TWISTS } from './twists.js';

const written = { ...codes };
for (const level of CHAPTER_LEVELS.filter(({ id }) => !codes[id])) {
  const plot: Plot = {
    ...level,
    meetings: new Board(level.size).squares,
    mayPounce: true,
    cases: 8,
    solutions: 1,
    suits: SETTINGS[level.id],
    shows: (composed) => TWISTS[level.id]?.(storyOf(composed)) ?? true,
  };
  const [first] = planted(new Random(level.id, 'chapters'), plot, Infinity);
  if (first) written[level.id] = makeCode(first.puzzle);
}

const rows = CHAPTER_LEVELS.map(({ id }) => `  '${id}': '${written[id]}',\n`);
writeFileSync(
  new URL('../../source/games/cats/engine/puzzle/course/chapters.generated.ts', import.meta.url),
  `// Written by .scripts/cats/generate-chapters.ts.\nexport const codes: Readonly<Record<string, string>> = {\n${rows.join('')}};\n`,
);
