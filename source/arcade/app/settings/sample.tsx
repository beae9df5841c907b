import { useState } from 'react';
import type { Painter } from '../../../kit/terminal/compositor.js';
import type { Size } from '../../../kit/terminal/port.js';
import { Canvas } from '../../../kit/ui/canvas.js';
import { useSession } from '../../../kit/ui/session.js';
import { SAMPLE_SECONDS, SAMPLES, type Sampled } from './samples.js';

interface Props extends Size {
  readonly of: string;
  readonly settings: Sampled;
}

const MOVING = ['calm', 'mouse'];

/** A setting at work, in a frame. Give it a new `key` to run it again. */
export function Sample({ of, settings, columns, rows }: Props) {
  const { clock } = useSession();
  const [since] = useState(() => clock.now());
  const draw = SAMPLES[of];
  if (!draw) return null;
  const paint: Painter = (surface, now) => {
    const moves = MOVING.includes(of) && !settings.calm;
    const seconds = moves ? Math.min(SAMPLE_SECONDS, (now - since) / 1000) : SAMPLE_SECONDS;
    surface.border({ tone: 'greyDim' });
    draw(surface.part({ column: 1, row: 1, columns: columns - 2, rows: rows - 2 }), settings, seconds);
    return seconds < SAMPLE_SECONDS ? 'moving' : undefined;
  };
  return <Canvas columns={columns} rows={rows} paint={paint} />;
}
