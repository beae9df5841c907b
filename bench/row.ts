/** One line of the report. `met` is null for a figure that has no target. */
export interface Row {
  readonly measure: string;
  readonly result: string;
  readonly target: string;
  readonly met: boolean | null;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;
}

export const median = (values: readonly number[]) => percentile(values, 0.5);
