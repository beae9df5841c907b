import type { Clock } from '../../kit/rules/clock.js';
import { type AnyPolicy, CALLS, type Call, type Calls } from './calls.js';
import type { Backend } from './protocol.js';
import type { Storage } from './storage.js';
import { StorageClient } from './storage-client.js';

/** The `Storage` in front of a backend, with a method for each of `CALLS`. */
export function storageOver(backend: Backend, clock: Clock): Storage {
  const client = new StorageClient(backend, clock);
  const method =
    (call: Call, policy: AnyPolicy) =>
    async (...args: unknown[]) => {
      const answer = await (policy.kind === 'write'
        ? client.write(policy.order(...args), call, args)
        : client.ask(policy.after?.(...args), call, args));
      return answer ?? policy.meanwhile;
    };
  const methods = Object.entries(CALLS).map(([call, policy]) => [call, method(call as Call, policy as AnyPolicy)]);
  return {
    ...(Object.fromEntries(methods) as Calls),
    subscribe: (listener) => client.subscribe(listener),
    health: () => client.health(),
    close: () => client.close(),
  };
}
