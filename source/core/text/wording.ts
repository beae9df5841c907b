/** With commas between the thousands. `toLocaleString` would spend tens of milliseconds loading its tables. */
export function grouped(value: number, decimals = 0): string {
  if (decimals === 0 && Number.isSafeInteger(value) && value >= 0)
    return value < 1000 ? `${value}` : `${grouped(Math.floor(value / 1000))},${`${value % 1000}`.padStart(3, '0')}`;
  return value.toFixed(decimals).replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** As in "1 turn" and "3,078,859 turns". */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}
