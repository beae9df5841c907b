import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import type { Surface } from '../../canvas/surface.js';
import { HUES } from '../../canvas/tone.js';
import { Canvas } from '../../ui/canvas.js';
import { Screen, useRoom } from '../../ui/screen.js';
import { useSession } from '../../ui/session.js';
import { useEvents, useMouse } from '../../ui/use-keys.js';
import { Words } from '../../ui/words.js';
import { findingsOf } from './findings.js';
import { KeyTest } from './key-test.js';

const NAME_COLUMNS = 13;

function paintSample(surface: Surface): undefined {
  surface.pen('plain').circle(6, 5.5, 5);
  surface.part({ column: 8, row: 0, columns: 8, rows: 3 }).border({ tone: 'grey' });
  surface.text(9, 1, '←↑★♥■█');
  for (const [index, hue] of HUES.entries()) {
    surface.text(18 + index * 4, 0, '███', { tone: hue });
    surface.text(18 + index * 4, 1, 'Abc', { tone: hue });
    surface.text(18 + index * 4, 2, 'Abc', { tone: `${hue}Dim` });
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

export function Doctor() {
  const { terminal, rhythm } = useSession();
  const state = useStore(terminal);
  const [test] = useState(() => new KeyTest(rhythm));
  const columns = useRoom().columns - NAME_COLUMNS - 2;
  useMouse('clicks');
  useEvents((event) => {
    test.hear(event);
    return false;
  });
  return (
    <Screen title="Doctor" topic={null} hints={[]} back="quit" needs={{ columns: 70, rows: 22 }}>
      <Box flexDirection="column" paddingX={1} flexGrow={1} justifyContent="space-evenly">
        <Box flexDirection="column" flexShrink={0}>
          {findingsOf(state).map(({ name, found, fix }) => (
            <Line key={name} name={`${fix ? '!' : '✓'} ${name}`}>
              <Words tone={fix ? 'orange' : 'green'}>{found}</Words>
              {fix && <Words tone="grey">{fix}</Words>}
            </Line>
          ))}
        </Box>
        <Line name="  Sample">
          <Canvas columns={columns} rows={3} paint={paintSample} />
          <Words tone="grey">No ring, or hollow dots? Run with --glyphs blocks.</Words>
          <Words tone="grey">A broken box, or odd symbols? Run with --glyphs ascii.</Words>
        </Line>
        <Line name="  Key test">
          <Canvas
            columns={columns}
            rows={2}
            watch={test.store}
            paint={(surface) => test.paint(surface, state.keyboard !== 'presses')}
          />
        </Line>
      </Box>
    </Screen>
  );
}
