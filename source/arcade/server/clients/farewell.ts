import type { Farewell } from '../../protocol/to-client.js';
import { ENDINGS, type VisitEnding } from '../endings.js';

const PASSING: readonly VisitEnding[] = ['full', 'queue', 'slow', 'stalled', 'silent', 'gone', 'crash', 'shutdown'];

/** Tells a client why its connection ends, and what to do about it. */
export function farewellOf(ending: VisitEnding): Farewell {
  const next = ending === 'idle' ? 'wake' : PASSING.includes(ending) ? 'retry' : 'wait';
  return { type: 'farewell', next, sentence: ENDINGS[ending].sentence };
}
