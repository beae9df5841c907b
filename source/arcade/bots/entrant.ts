import { Refusal } from '../../kit/rules/refusal.js';
import { PASS } from '../../kit/rules/rules.js';
import { botSource, type Source } from '../../kit/rules/runner.js';
import type { BotLink } from './bot-link.js';
import type { ProgramMatch } from './program-match.js';
import { endLine, parseAnswer, startLine, stateLine } from './protocol.js';

/** Someone who plays a series: a user's bot, or a built-in player to compare it with. */
export interface Entrant {
  readonly name: string;
  sit(played: ProgramMatch, seat: number): Source;
  rise?(played: ProgramMatch, seat: number): void;
}

export function builtInEntrant(name: string): Entrant {
  return {
    name,
    sit({ mode, match }) {
      const bot = mode.players(match.seed, match.setup)[name];
      if (!bot) throw new Error(`${mode.game.id} has no player called ${name}`);
      return botSource(bot);
    },
  };
}

export function linkedEntrant(name: string, link: BotLink): Entrant {
  return {
    name,
    sit({ mode, match }, seat) {
      link.tell(startLine(mode, match, seat));
      async function ask() {
        const { snapshot, steps } = match.store.getState();
        try {
          return parseAnswer(await link.ask(stateLine(mode, match, seat)), mode, snapshot, seat);
        } catch (thrown) {
          if (!(thrown instanceof Refusal)) throw thrown;
          throw new Refusal(`At step ${steps} of seed ${match.seed}, ${name} ${thrown.message}.`);
        }
      }
      return () => (match.awaits(seat) ? ask() : PASS);
    },
    rise: (played, seat) => link.tell(endLine(played.outcomeOf(seat), played.match.seed)),
  };
}

/** What to call the bots that these commands run: by the word that looks most like a file, as in "hunter.py". */
export function namesOf(commands: readonly string[]): string[] {
  const names = commands.map((command) => {
    const words = command.split(/[\s'"]+/).map((word) => word.replace(/.*[/\\]/, ''));
    const file = words.slice(0, 4).find((word) => /^[\p{L}\d_-]+\.[a-z]{1,4}$/u.test(word));
    return (file ?? words.find((word) => /^[\p{L}\d_.-]+$/u.test(word)) ?? 'bot').slice(0, 24);
  });
  return names.map((name, at) => (names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${at + 1}`));
}
