/** What a spreadsheet writes for a formula that failed, in any language, or for a number too wide for its column. */
const ERROR_CELL = /(?<=^|[\s,;|"])(?:#[¡¿]?[\p{Lu}/0]{1,15}[!?]|#N\/?[ADVB]|(?<=.)#{3,30})(?=$|[\s,;|"])/gu;
/** Stands in for "#", which would start a comment. */
const MASK = '\uff03';

export const maskErrorCells = (line: string) => line.replace(ERROR_CELL, (cell) => cell.replaceAll('#', MASK));

export const unmask = (text: string) => text.replaceAll(MASK, '#');
