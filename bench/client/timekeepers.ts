// One room's members, who time its steps. They have a process to themselves, as the crowd's own pauses would pass for the server's.
import { melee } from '../../source/games/comets/engine/multiplayer/melee/melee.js';
import { ticksPerSecond } from '../../source/kit/rules/rules.js';
import { roomMember } from './roles.js';

/** The time from one batch of steps to the next: as the game counts it, and as it passed. */
export interface Batch {
  readonly gameMs: number;
  readonly realMs: number;
}

const STEP_MS = 1000 / ticksPerSecond(melee);
const batches: Batch[] = [];

function timekeeper(): (steps: number) => void {
  let last = { steps: Number.POSITIVE_INFINITY, at: 0 };
  return (steps) => {
    const at = performance.now();
    if (steps > last.steps) batches.push({ gameMs: (steps - last.steps) * STEP_MS, realMs: at - last.at });
    last = { steps, at };
  };
}

process.on('message', () => process.send?.(batches.splice(0)));
process.on('disconnect', () => process.exit());
for (let seat = 0; seat < melee.seats; seat++) await roomMember(Number(process.argv[2]), seat, timekeeper());
