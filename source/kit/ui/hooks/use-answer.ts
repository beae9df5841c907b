import { type DependencyList, useEffect, useState } from 'react';
import { useActive } from '../session.js';

/**
 * The answer to a slow question, or undefined before the first. It is asked again when `inputs` change and when this
 * screen comes back on top; the last answer stands meanwhile. A failure goes to the error boundary.
 */
export function useAnswer<Answer>(ask: () => Promise<Answer>, inputs: DependencyList): Answer | undefined {
  const active = useActive();
  const [answer, setAnswer] = useState<Answer>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the caller lists what `ask` depends on
  useEffect(() => {
    if (!active) return;
    let wanted = true;
    ask().then(
      (value) => wanted && setAnswer(() => value),
      (error: unknown) =>
        setAnswer(() => {
          throw error;
        }),
    );
    return () => {
      wanted = false;
    };
  }, [active, ...inputs]);
  return answer;
}
