import type { Figures } from './crowd.js';

export function inWords({ guests, fps, key, speed, cores, generator }: Figures): string {
  const frames = `${fps.median.toFixed(1)} fps (slowest twentieth ${fps.slow.toFixed(0)})`;
  const load = `${cores.toFixed(2)} cores, bots ${generator.toFixed(2)}`;
  return `${guests} guests: ${frames}, keys ${key.ms.toFixed(0)} ms of ${key.presses}, time ×${speed.toFixed(2)}, ${load}`;
}
