import { Box } from 'ink';
import { type Band, MAX_BANDS } from '../../../kit/rules/spread.js';
import { grouped } from '../../../kit/rules/text/wording.js';
import { fitted, widest } from '../../../kit/ui/fitted.js';
import { Words } from '../../../kit/ui/words.js';
import { bandInWords, type Format } from './results.js';

export const CHART_ROWS = 1 + MAX_BANDS;

interface Props {
  readonly title: string;
  readonly spread: readonly Band[];
  /** The score whose bar stands out. */
  readonly own: number | undefined;
  readonly columns: number;
  readonly format: Format;
}

export function SpreadChart({ title, spread, own, columns, format }: Props) {
  const labelColumns = widest(spread.map((band) => bandInWords(band, format)));
  const most = Math.max(...spread.map(({ count }) => count));
  const barColumns = Math.max(1, columns - labelColumns - grouped(most).length - 3);
  return (
    <Box flexDirection="column" width={columns} flexShrink={0}>
      <Words tone="cyan" bold wrap="truncate">
        {title}
      </Words>
      {spread.length === 0 && <Words tone="grey">None yet.</Words>}
      {spread.map((band) => {
        const isOwn = own !== undefined && own >= band.from && own <= band.to;
        const bar = '■'.repeat(Math.ceil((band.count / most) * barColumns));
        return (
          <Words key={band.from} wrap="truncate" bold={isOwn}>
            {`${fitted(bandInWords(band, format), labelColumns, 'right')} `}
            <Words tone={isOwn ? 'green' : 'grey'}>{bar && `${bar} `}</Words>
            {grouped(band.count)}
          </Words>
        );
      })}
    </Box>
  );
}
