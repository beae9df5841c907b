import { Match } from '../../source/kit/rules/match.js';
import { replayOf } from '../../source/kit/rules/replay/replay.js';

const SEATS = 4;
const SIT = { player: 64, easy: 65, fair: 66, hard: 67 };
const LEAVE = 68;
/** At one step a second. */
export const STEPS = 60;

/** A sitter scores the sum of their commands below 64. */
function toyRoom(id, title, sides) {
  const isCrew = sides === 'crew';
  function outcomeOf(stints) {
    const results = stints.map((stint) => {
      const place = isCrew ? 1 : 1 + stints.filter(({ score }) => score > stint.score).length;
      return { ...stint, place, won: !isCrew && place === 1 };
    });
    const score = isCrew ? stints.reduce((sum, stint) => sum + stint.score, 0) : results[0].score;
    return { won: results[0].won, score, results };
  }
  function start() {
    const stints = [];
    let steps = 0;
    const play = (command, seat) => {
      const stint = stints.find((each) => each.seat === seat && !each.left);
      const sitter = Object.keys(SIT).find((each) => SIT[each] === command);
      if (stint && command < 64) stint.score += command;
      else if (stint) stint.left = true;
      if (sitter) stints.push({ seat, since: steps, sitter, score: 0, left: false });
    };
    return {
      outcome: null,
      accepts: () => true,
      snapshot: () => steps,
      step(commands) {
        commands.forEach(play);
        if (++steps === STEPS) this.outcome = outcomeOf(stints);
      },
    };
  }
  const ranking = { best: 'highest', table: () => title, format: (score) => `${score} points` };
  const pace = { by: 'tick', perSecond: 1 };
  const sharing = { sides, leave: LEAVE, sit: (sitter) => SIT[sitter] };
  return { id, title, rules: 1, seats: SEATS, pace, ranking, sharing, parseSetup: () => ({}), start };
}

export const brawl = toyRoom('toy/brawl', 'Brawl', 'rivals');
export const barge = toyRoom('toy/barge', 'Barge', 'crew');

const keyed = (name) => (score, more) => ({ player: `SHA256:${name}`, name, score, ...more });
export const [ann, bob, cy] = ['ann', 'bob', 'cy'].map(keyed);
export const guest = (score) => ({ player: null, name: 'guest 1', score });
export const bot = (score, more) => ({ sitter: 'fair', score, ...more });

/** What `shared.record` takes, for a round in which each of `stints` makes their score. */
export function round(id, stints, { game = brawl, ...more } = {}) {
  const match = new Match(game, 'seed', {});
  const log = new Uint8Array(STEPS * SEATS);
  const sitters = stints.flatMap((stint, index) => {
    const { seat = index, since = 0, sitter = 'player', score, until, player, name = null, kind = 'person' } = stint;
    log[since * SEATS + seat] = SIT[sitter];
    log[(since + 1) * SEATS + seat] = score;
    if (until) log[until * SEATS + seat] = LEAVE;
    if (name) match.notePlayer({ seat, since, name });
    return sitter === 'player' ? { seat, since, player, name, kind, isExcused: stint.isExcused } : [];
  });
  match.playAll(log);
  return { id, replay: replayOf(match), isPublic: true, sitters, ...more };
}
