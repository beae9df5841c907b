import { pickLetters } from '../../../kit/rules/seed.js';

export const CODE_LENGTH = 6;

export function pickCode(random: () => number): string {
  return pickLetters(random, CODE_LENGTH);
}

/** A code as someone may have typed or pasted it. */
export function tidyCode(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}
