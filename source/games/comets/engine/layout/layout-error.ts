import { Refusal } from '../../../../kit/rules/refusal.js';
import { located } from '../../../../kit/rules/text/located.js';

/** Why a layout was refused: a line for each cause, as `FILE:LINE: message`, or `FILE: message` for the whole file. */
export class LayoutError extends Refusal {
  override name = 'LayoutError';
}

export function refuseFile(file: string, message: string): LayoutError {
  return new LayoutError(located(file, null, message));
}
