import type { Hint } from '../../../kit/ui/hints.js';
import type { Action } from '../../../kit/ui/keymap.js';
import { useSession } from '../../../kit/ui/session.js';
import { useKeys } from '../../../kit/ui/use-keys.js';
import { useApp } from '../app-context.js';

/** What a hint calls sharing. In a terminal all that it can do is copy. */
export const useShareVerb = (): string => (useSession().page ? 'share' : 'copy');

/** On a server, has `key` copy the ways in which a friend runs the command of these words. */
export function useLink(words: readonly string[] | null, key: Action, heading: string): Hint[] {
  const { share, page } = useSession();
  const hasLink = useApp().venue.invitationTo !== undefined && words !== null;
  useKeys({ link: key }, { link: hasLink && (() => share([heading], words)) });
  return hasLink ? [[key, page ? 'share' : 'link']] : [];
}
