import type { Painter } from '../../../../kit/terminal/compositor.js';
import type { Size } from '../../../../kit/terminal/port.js';
import { Canvas } from '../../../../kit/ui/canvas.js';
import { useTerminal } from '../../../../kit/ui/session.js';
import { Board } from '../../engine/board.js';
import type { CatsSnapshot } from '../../engine/snapshot.js';
import { paintBoard } from '../picture/board.js';
import { castOf } from '../picture/cast.js';
import { Lawn, leastLawn } from '../picture/lawn.js';

export function fitsSample(size: number, { columns, rows }: Size): boolean {
  const least = leastLawn(size);
  return columns >= least.columns && rows >= least.rows;
}

/** A deal to look at. The canvas is blank while there is no deal, or if the board does not fit. */
export function Sample({ snapshot, ...size }: Size & { readonly snapshot: CatsSnapshot | undefined }) {
  const glyphs = useTerminal('glyphs');
  const paint: Painter = (surface) => {
    if (!snapshot || !fitsSample(snapshot.size, size)) return;
    const lawn = new Lawn(new Board(snapshot.size), { column: 0, row: 0, ...size });
    const { cats, dogs } = castOf(snapshot);
    // A small picture has no room for what each cat will do.
    const cast = { dogs, cats: cats.map((cat) => ({ ...cat, deed: undefined })) };
    paintBoard(surface, lawn, { snapshot, cast, travel: null, glyphs, calm: true });
    return undefined;
  };
  return <Canvas {...size} paint={paint} />;
}
