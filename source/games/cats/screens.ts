import { dayOfSeed } from '../../kit/rules/seed.js';
import { grouped } from '../../kit/rules/text/wording.js';
import { deferred } from '../../kit/ui/deferred.js';
import type { GameScreens, MenuEntry } from '../../kit/ui/game-screens.js';
import { commonKeys } from '../../kit/ui/keymap.js';
import { expectedLength } from './engine/coach/length.js';
import { duel } from './engine/duel/duel.js';
import { puzzle } from './engine/modes.js';
import { DAILIES, DAILY_NAMES } from './engine/puzzle/course/daily.js';
import { starsInWords } from './engine/puzzle/course/progress.js';
import { starRow } from './engine/puzzle/result.js';
import { commandToShare, linesToShare } from './share.js';
import {
  type CatsStart,
  dailyStart,
  isLongShot,
  nextLevel,
  usualStart,
  WINNABLE_CATS,
  winnableStart,
} from './starts.js';
import { About } from './views/about.js';
import { Attract } from './views/attract.js';
import { Levels } from './views/choose/levels.js';
import { SetUp } from './views/choose/set-up.js';
import { duelTopic } from './views/duel/topic.js';
import { catsKeys } from './views/keys.js';

const turnsOf = ({ setup }: CatsStart) => grouped(expectedLength('classic', setup).turns);

const DAILY_ABOUTS = {
  easy: 'Three cats, and two turns to find.',
  medium: 'Four cats on 3×3.',
  hard: 'Four cats on 4×4, two kinds of thing.',
};

const dailies = DAILIES.map(
  (daily): MenuEntry => ({
    shelf: 'daily',
    label: DAILY_NAMES[daily],
    about: DAILY_ABOUTS[daily],
    formatScore: starRow,
    choose: ({ dailySeed }) => dailyStart(dayOfSeed(dailySeed()) ?? '', daily),
  }),
);

export const screens: GameScreens = {
  about: 'Get them all on one square.',
  keys: catsKeys,
  shares: Object.values(commonKeys),
  reserved: { keys: [...'0123456789', 'home', 'end', 'pageup', 'pagedown', 'begin'], does: 'moves the dog' },
  About,
  Attract,
  commandToShare,
  linesToShare,
  View: deferred(async () => (await import('./views/view.js')).View),
  isLongShot,
  byTouch:
    'tap a square to put the dog there. In a puzzle, the first tap shows where the cats would go, and a second on the same square plays it.',
  moreTopics: [duelTopic],
  entries: [
    { label: 'Next puzzle', about: 'Start here. The dice are on show.', choose: nextLevel },
    {
      label: 'All puzzles',
      about: 'The chapters, and a ladder with no top.',
      async note({ bests }) {
        const scores = await bests(puzzle);
        return scores.size > 0 ? starsInWords(scores) : undefined;
      },
      choose: () => Levels,
    },
    {
      label: 'Clowder',
      variant: 'one deal',
      about: 'Real dice. Cats that meet stay together.',
      choose: () => usualStart('clowder'),
    },
    {
      label: 'Clowder',
      variant: 'nine deals',
      about: 'A round, scored on skill and not luck.',
      choose: () => usualStart('round'),
    },
    {
      label: 'Classic',
      variant: `${WINNABLE_CATS} cats`,
      about: `Each cat for itself. Allow ${turnsOf(winnableStart())} turns.`,
      choose: winnableStart,
    },
    {
      label: 'Classic',
      variant: '10 cats',
      about: `The original. Allow ${turnsOf(usualStart('classic'))} turns.`,
      choose: () => usualStart('classic'),
    },
    { label: 'Set up a game', about: 'Your own mode, cats, board and dog.', choose: () => SetUp },
    ...dailies,
    {
      shelf: 'together',
      label: 'Duel',
      about: 'Two dogs. Bring the cats to your home.',
      choose: () => ({ game: duel, setup: {} }),
    },
  ],
};
