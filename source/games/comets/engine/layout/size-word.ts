import { wordMeant } from '../../../../kit/rules/text/misspelling.js';
import { COMET_SIZES, type CometSize } from '../objects/physics.js';

export function sizeNamed(word: string): CometSize | undefined {
  return COMET_SIZES.find((size) => size.toLowerCase() === word.toLowerCase());
}

/** The size that a word is a misspelling or an abbreviation of. */
export function sizeMeant(word: string): CometSize | undefined {
  return wordMeant(word, COMET_SIZES);
}
