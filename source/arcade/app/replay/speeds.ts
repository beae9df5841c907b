const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

export function nextSpeed(speed: number, by: 1 | -1): number {
  return SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed;
}

export function speedInWords(speed: number): string {
  return `${speed < 1 ? `1/${1 / speed}` : speed}×`;
}
