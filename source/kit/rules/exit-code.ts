export const EXIT = { failure: 1, usage: 2, interrupt: 130 } as const;
