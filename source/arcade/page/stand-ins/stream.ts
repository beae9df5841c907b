import type { Transcript } from '../transcript.js';

export const addAbortSignal = (stop: AbortSignal, input: Transcript) => input.read(stop);
