/** ink-select-input compares its items' values with this, and ours are plain data. */
export const isDeepStrictEqual = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export const getSystemErrorMap = () => new Map();
