/** With commas between the thousands. `toLocaleString` would spend tens of milliseconds loading its tables. */
export function grouped(value: number, decimals = 0): string {
  return value.toFixed(decimals).replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** As in "1 turn" and "3,078,859 turns". */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}
