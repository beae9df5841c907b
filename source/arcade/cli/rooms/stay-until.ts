import { Refusal } from '../../../kit/rules/refusal.js';
import type { MemberState, Membership } from '../../lobby/membership.js';

/** Waits until `find` has something. Null once stopped, and a `Refusal` if the stay ends first. */
export function stayUntil<Found>(
  { store }: Membership,
  stop: AbortSignal,
  find: (stay: MemberState) => Found | false | null | undefined,
): Promise<Found | null> {
  return new Promise((resolve, reject) => {
    const look = () => {
      const stay = store.getState();
      const found = stop.aborted ? null : find(stay) || undefined;
      if (found === undefined && !stay.ended) return;
      unsubscribe();
      stop.removeEventListener('abort', look);
      if (found === undefined) reject(new Refusal(stay.ended ?? ''));
      else resolve(found);
    };
    const unsubscribe = store.subscribe(look);
    stop.addEventListener('abort', look);
    look();
  });
}
