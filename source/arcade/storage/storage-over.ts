import type { Clock } from '../../kit/rules/clock.js';
import { CALLS, type Call, type Calls, policyOf } from './calls.js';
import type { Backend } from './protocol.js';
import { withRecentAids } from './recent-aids.js';
import type { Storage } from './storage.js';
import { type Journal, StorageClient } from './storage-client.js';

/** The `Storage` in front of a backend, with a method for each of `CALLS`. */
export function storageOver(backend: Backend, clock: Clock, journal?: Journal): Storage {
  const client = new StorageClient(backend, clock, journal);
  const method =
    (call: Call) =>
    async (...args: unknown[]) => {
      const policy = policyOf(call);
      const answer = await (policy.kind === 'write'
        ? client.write(call, args)
        : client.ask(policy.after?.(...args), call, args));
      return answer ?? policy.meanwhile;
    };
  const calls = Object.fromEntries(Object.keys(CALLS).map((call) => [call, method(call as Call)])) as Calls;
  return {
    ...calls,
    ...withRecentAids(calls),
    subscribe: (listener) => client.subscribe(listener),
    health: () => client.health(),
    close: () => client.close(),
  };
}
