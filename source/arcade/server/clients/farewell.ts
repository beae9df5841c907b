import type { Farewell } from '../../protocol/to-client.js';
import { ENDINGS, type VisitEnding } from '../endings.js';

/** A flood is among them, so that a player whose held key caused one does not lose their game. */
const PASSING: readonly VisitEnding[] = [
  'flood',
  'full',
  'queue',
  'slow',
  'stalled',
  'silent',
  'gone',
  'crash',
  'shutdown',
];

/** Where the usual sentence speaks of keys, or a page has something better to do. */
const TO_BROWSERS: Partial<Record<VisitEnding, Partial<Farewell>>> = {
  private: { next: 'code', sentence: 'This arcade is private. Pair this browser with a key that its host has listed.' },
  code: { next: 'code' },
  tries: { next: 'code', sentence: 'Too many wrong codes. Try again in a minute.' },
  banned: { sentence: 'This player is banned from the arcade.' },
  garbled: { sentence: `${ENDINGS.garbled.sentence} The arcade may have been updated, so reload this page.` },
};

/** Tells a client why its connection ends, and what to do about it. */
export function farewellOf(ending: VisitEnding, isBrowser: boolean): Farewell {
  const next = ending === 'idle' ? 'wake' : PASSING.includes(ending) ? 'retry' : 'wait';
  return { type: 'farewell', next, sentence: ENDINGS[ending].sentence, ...(isBrowser && TO_BROWSERS[ending]) };
}
