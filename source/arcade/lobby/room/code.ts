import { pickLetters } from '../../../kit/rules/seed.js';

export const CODE_LENGTH = 6;

/** Too long to guess at any rate, so the limit on wrong codes need not hold it up. */
export const SEAT_CODE_LENGTH = 10;

export function pickCode(random: () => number): string {
  return pickLetters(random, CODE_LENGTH);
}

/** A code as someone may have typed or pasted it: alone, or within an invitation's link or command. */
export function tidyCode(text: string): string {
  const folded = text.normalize('NFKC').toLowerCase();
  const invited = /#join\/(\w+)/.exec(folded) ?? /\sjoin\s+(\w+)\W*$/.exec(folded);
  return (invited?.[1] ?? folded).replace(/[^\p{L}\p{N}]/gu, '');
}

/** Whether a tidy code has the shape of a seat's. It is then also safe in a line for a shell. */
export const isSeatCode = (code: string): boolean => code.length === SEAT_CODE_LENGTH && /^[a-z\d]+$/.test(code);

/** A guest has no key, and proves a seat with its code. Any other text, such as a room's code, proves nothing. */
export function seatProofs(text: string | null): string[] {
  const code = tidyCode(text ?? '');
  return isSeatCode(code) ? [`seat ${code}`] : [];
}

/** A player's bots each have a seat of their own, by their names. */
export const botProof = (proof: string, bot: string) => `${proof}/bot/${bot}`;
