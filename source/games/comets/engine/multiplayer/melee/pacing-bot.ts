import type { Command } from '../../../../../kit/rules/rules.js';
import { TICKS_PER_SECOND } from '../../arcade/tuning.js';
import { ShipBot } from '../bot.js';
import type { Skill } from '../bot-skills.js';
import type { SharedSnapshot } from '../snapshot.js';

/** The ends of its range: milder than an easy bot, and keener than a hard one. */
const MILDEST: Skill = { reaction: 36, reload: 600, wobble: 0.9, reflex: 0 };
const KEENEST: Skill = { reaction: 4, reload: 24, wobble: 0.06, reflex: 0.9 };

/** Levels run from 0 to 1. A round starts gently, since nothing is known yet of who is in it. */
const FIRST_LEVEL = 0.35;
/** The gap in points that moves its level by 1: at once, and for good over a second. */
const GAP = { atOnce: 1500, lasting: 9000 };
/** A bot that aimed only to draw level would usually finish just behind. */
const AIMED_LEAD = 50;

const clamped = (level: number) => Math.max(0, Math.min(1, level));

function skillAt(level: number): Skill {
  const between = (key: keyof Skill) => MILDEST[key] + level * (KEENEST[key] - MILDEST[key]);
  return {
    reaction: between('reaction'), // The rate of fire grows with the square of the level, which leaves room for several very mild ones.
    reload: MILDEST.reload / (1 + level * level * (MILDEST.reload / KEENEST.reload - 1)),
    wobble: between('wobble'),
    reflex: between('reflex'),
  };
}

/**
 * Flies better the further it is behind a person, and worse the further it is ahead. It needs no history, so it suits
 * a newcomer in their first round. With several people present, the bots share them out by seat.
 */
export class PacingBot extends ShipBot {
  /** The level at which it has so far kept up. */
  private settled = FIRST_LEVEL;

  constructor(seed: string) {
    super(skillAt(FIRST_LEVEL), seed);
  }

  override choose(snapshot: SharedSnapshot, seat: number): Command {
    if (snapshot.tick % TICKS_PER_SECOND === 0) {
      const behind = pointsBehind(snapshot, seat);
      this.settled = clamped(this.settled + behind / GAP.lasting);
      this.skill = skillAt(clamped(this.settled + behind / GAP.atOnce));
    }
    return super.choose(snapshot, seat);
  }
}

function pointsBehind({ seats }: SharedSnapshot, seat: number): number {
  const people = seats.filter((each) => each?.sitter === 'player');
  const [person, own] = [people[seat % people.length], seats[seat]];
  return person && own ? person.score + AIMED_LEAD - own.score : 0;
}
