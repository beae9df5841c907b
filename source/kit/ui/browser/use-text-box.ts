import { useLayoutEffect, useRef } from 'react';
import type { TextQuestion } from '../../terminal/page-notes.js';
import { useSession } from '../session.js';

/**
 * Asks the question in the input box of a browser's page, for as long as it is given. Answers whether there is such a
 * box: in a terminal there is none, and the caller reads keys.
 */
export function useTextBox(question: TextQuestion | false): boolean {
  const { page } = useSession();
  const latest = useRef<TextQuestion | null>(null);
  useLayoutEffect(() => {
    latest.current = question || null;
  });
  const isAsked = question !== false;
  useLayoutEffect(() => {
    if (!isAsked || !latest.current) return;
    return page?.ask({
      ...latest.current,
      onDone: (text) => latest.current?.onDone(text),
      onCancel: () => latest.current?.onCancel(),
    });
  }, [page, isAsked]);
  return page !== undefined;
}
