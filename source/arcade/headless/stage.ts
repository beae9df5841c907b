import { MessageChannel } from 'node:worker_threads';
import { Random } from '../../kit/rules/random.js';
import { ManualClock } from './manual-clock.js';

/**
 * Keeps the process alive until it is closed, and waits for turns of the event loop. Timers could do both, but every
 * test runner can replace them with fakes, and none replaces a channel.
 */
function openEventLoop() {
  const { port1: receiver, port2: sender } = new MessageChannel();
  let resume = () => {};
  receiver.on('message', () => resume());
  const nextTurn = () =>
    new Promise<void>((resolve) => {
      resume = resolve;
      sender.postMessage(null);
    });
  return { nextTurn, close: () => receiver.close() };
}

/** Time and chance for any number of screens, and the knowledge of when they have all come to rest. */
export class Stage {
  readonly clock = new ManualClock();
  private readonly chance = new Random('test', 'venue');
  private readonly awaited = new Set<Promise<unknown>>();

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
    const { nextTurn, close } = openEventLoop();
    try {
      do {
        for (await nextTurn(); this.awaited.size > 0; await nextTurn()) await Promise.allSettled(this.awaited);
      } while (this.clock.fireNext(end));
    } finally {
      close();
    }
    this.clock.time = end;
  }

  private note(answer: unknown): unknown {
    if (answer instanceof Promise) {
      // Nothing else may be keeping the process alive, since no timer here is real and a closing thread does not.
      const { close } = openEventLoop();
      const forget = () => {
        close();
        this.awaited.delete(answer);
      };
      this.awaited.add(answer);
      answer.then(forget, forget);
    }
    return answer;
  }
}
