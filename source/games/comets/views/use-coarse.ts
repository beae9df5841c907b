import { useTerminal } from '../../../kit/ui/session.js';

/** Whether pictures are drawn without braille, and so need bolder shapes. */
export const useCoarse = (): boolean => useTerminal('glyphs') !== 'braille';
