import { setImmediate as nextTurn } from 'node:timers/promises';
import { Random } from '../../kit/rules/random.js';
import { ManualClock } from './manual-clock.js';

/** Time and chance for any number of screens, and the knowledge of when they have all come to rest. */
export class Stage {
  readonly clock = new ManualClock();
  private readonly chance = new Random('test', 'venue');
  private readonly awaited = new Set<Promise<unknown>>();

  /** `turn` resolves once the promises that are under way, and wait for nothing outside, have run their course. */
  constructor(private readonly turn: () => Promise<unknown> = nextTurn) {}

  readonly random = (): number => this.chance.next();

  /** The same service, such as a storage, but time stands still while it owes an answer. */
  awaiting<Service extends object>(service: Service): Service {
    return new Proxy(service, {
      get: (_, name) => {
        const member: unknown = Reflect.get(service, name);
        return typeof member === 'function' ? (...args: unknown[]) => this.note(member.apply(service, args)) : member;
      },
    });
  }

  /** Lets time pass. After each timer, all that it set off is finished before the next. */
  async pass(ms = 0): Promise<void> {
    const end = this.clock.now() + ms;
    do await this.answers();
    while (this.clock.fireNext(end));
    this.clock.time = end;
  }

  private async answers(): Promise<void> {
    for (await this.turn(); this.awaited.size > 0; await this.turn()) await Promise.allSettled(this.awaited);
  }

  private note(answer: unknown): unknown {
    if (answer instanceof Promise) {
      // Nothing else may be keeping the process alive, since no timer here is real and a closing thread does not.
      const alive = setInterval(() => {}, 60_000);
      const forget = () => {
        clearInterval(alive);
        this.awaited.delete(answer);
      };
      this.awaited.add(answer);
      answer.then(forget, forget);
    }
    return answer;
  }
}
