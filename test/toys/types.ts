// The library's types that the toys get from their definitions. `npm run typecheck` runs this test.
import type { noughts } from './noughts/index.js';
import type { snake } from './snake/index.js';

type Snake = NonNullable<(typeof snake.modes)[number]['types']>;
type Noughts = NonNullable<(typeof noughts.modes)[number]['types']>;

export const ids = ({ id }: Snake | Noughts): 'snake/classic' | 'noughts/classic' => id;
export const score = ({ published }: Snake): number => published.state.score;
export const marks = ({ published }: Noughts): (0 | 1 | null)[] => published.state.marks;
export const move: Noughts['published']['action'] = { move: 5 };
// @ts-expect-error: the snake has no such key
export const key: Snake['published']['action'] = { key: 'jump' };
