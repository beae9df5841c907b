import { ENDINGS, type VisitEnding } from '../endings.js';
import type { Farewell } from './protocol.js';

const PASSING: readonly VisitEnding[] = ['full', 'queue', 'slow', 'stalled', 'silent', 'gone', 'shutdown'];

/** Where the usual sentence speaks of keys. */
const TO_BROWSERS: Partial<Record<VisitEnding, Pick<Farewell, 'sentence' | 'next'>>> = {
  private: { next: 'code', sentence: 'This arcade is private. Join this browser to a key that its host has listed.' },
  code: { next: 'code', sentence: ENDINGS.code.sentence },
  tries: { next: 'code', sentence: 'Too many wrong codes. Try again in a minute.' },
  banned: { next: 'wait', sentence: 'This player is banned from the arcade.' },
};

/** With no ending, the visit's command came to its own end. */
export function farewellOf(ending: VisitEnding | null): Farewell {
  if (!ending) return { type: 'farewell', next: 'wait', sentence: '' };
  const next = PASSING.includes(ending) ? 'retry' : 'wait';
  return { type: 'farewell', next, sentence: ENDINGS[ending].sentence, ...TO_BROWSERS[ending] };
}
