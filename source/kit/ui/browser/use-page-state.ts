import { useLayoutEffect } from 'react';
import type { PageState } from '../../terminal/page-notes.js';
import { useSession } from '../session.js';

/** Tells a browser's page something for as long as the component lasts. In a terminal it does nothing. */
export function usePageState(state: Partial<PageState> | false): void {
  const { page } = useSession();
  const text = page && state && JSON.stringify(state);
  useLayoutEffect(() => (text ? page?.claim(JSON.parse(text)) : undefined), [page, text]);
}
