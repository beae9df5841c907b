import { InvalidArgumentError } from 'commander';
import { parseWholeNumber, type Range, wholeNumberInWords } from '../../kit/rules/text/whole-number.js';

/** The parser of a flag that takes a whole number. */
export function wholeNumber(range: Range) {
  return (text: string): number => {
    const number = parseWholeNumber(text, range);
    if (number === null) throw new InvalidArgumentError(`It must be ${wholeNumberInWords(range)}.`);
    return number;
  };
}
