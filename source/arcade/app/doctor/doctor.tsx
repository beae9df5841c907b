import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import type { Surface } from '../../../kit/canvas/surface.js';
import { HUES } from '../../../kit/canvas/tone.js';
import { Canvas } from '../../../kit/ui/canvas.js';
import { commonKeys } from '../../../kit/ui/keymap.js';
import { Screen, useContentSize, useFits } from '../../../kit/ui/screen.js';
import { useSession } from '../../../kit/ui/session.js';
import { useEvents } from '../../../kit/ui/use-keys.js';
import { Paragraph, Words } from '../../../kit/ui/words.js';
import { Compact } from './compact.js';
import { findingsOf } from './findings.js';
import { KeyTest } from './key-test.js';

const NAME_COLUMNS = 13;
/** What it takes to show everything at once. */
const ROOMY = { columns: 70, rows: 22 };

function paintSample(surface: Surface): undefined {
  surface.pen('plain').circle(6, 5.5, 5);
  surface.part({ column: 8, row: 0, columns: 8, rows: 3 }).border({ tone: 'grey' });
  surface.text(9, 1, '←↑★♥■█');
  const wide = Math.min(4, Math.floor((surface.columns - 17) / HUES.length));
  const letters = Math.max(1, wide - 1);
  for (const [index, hue] of HUES.entries()) {
    surface.text(18 + index * wide, 0, '█'.repeat(letters), { tone: hue });
    surface.text(18 + index * wide, 1, 'Abc'.slice(0, letters), { tone: hue });
    surface.text(18 + index * wide, 2, 'Abc'.slice(0, letters), { tone: `${hue}Dim` });
  }
}

function Line({ name, children }: { readonly name: string; readonly children: ReactNode }) {
  return (
    <Box flexShrink={0}>
      <Box width={NAME_COLUMNS} flexShrink={0}>
        <Words bold>{name}</Words>
      </Box>
      <Box flexDirection="column">{children}</Box>
    </Box>
  );
}

/** The last child, so that it hears what a list goes on to take. */
function Listener({ test }: { readonly test: KeyTest }) {
  useEvents((event) => {
    test.hear(event);
    return false;
  });
  return null;
}

export function Doctor() {
  const { terminal, rhythm } = useSession();
  const state = useStore(terminal);
  const [test] = useState(() => new KeyTest(rhythm));
  const columns = useContentSize().columns - NAME_COLUMNS - 2;
  const roomy = useFits(ROOMY);
  const sample = (width: number) => (
    <>
      <Canvas columns={width} rows={3} paint={paintSample} />
      {roomy ? (
        <>
          <Words tone="grey">No ring, or hollow dots? Run with --glyphs blocks.</Words>
          <Words tone="grey">A broken box, or odd symbols? Run with --glyphs ascii.</Words>
        </>
      ) : (
        <Paragraph tone="grey">Broken? Try --glyphs blocks or ascii.</Paragraph>
      )}
    </>
  );
  const keyTest = (width: number) => (
    <Canvas
      columns={width}
      rows={2}
      watch={test.store}
      paint={(surface) => test.paint(surface, state.keyboard !== 'presses')}
    />
  );
  if (!roomy) {
    return (
      <Screen title="Doctor" topic={null} hints={[[[commonKeys.up, commonKeys.down], 'move']]} back="quit">
        <Compact findings={findingsOf(state)} sample={sample} keyTest={keyTest} />
        <Listener test={test} />
      </Screen>
    );
  }
  return (
    <Screen title="Doctor" topic={null} hints={[]} back="quit">
      <Box flexDirection="column" paddingX={1} flexGrow={1} justifyContent="space-evenly">
        <Box flexDirection="column" flexShrink={0}>
          {findingsOf(state).map(({ name, found, fix }) => (
            <Line key={name} name={`${fix ? '!' : '✓'} ${name}`}>
              <Words tone={fix ? 'orange' : 'green'}>{found}</Words>
              {fix && <Words tone="grey">{fix}</Words>}
            </Line>
          ))}
        </Box>
        <Line name="  Sample">{sample(columns)}</Line>
        <Line name="  Key test">{keyTest(columns)}</Line>
      </Box>
      <Listener test={test} />
    </Screen>
  );
}
