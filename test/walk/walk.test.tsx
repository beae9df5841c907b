import { Box } from 'ink';
import { useState } from 'react';
import { expect, test } from 'vitest';
import { runApp } from '../../source/arcade/app/run-app.js';
import { drive } from '../../source/arcade/headless/drive.js';
import { Stage } from '../../source/arcade/headless/stage.js';
import { VirtualTerminal } from '../../source/arcade/headless/virtual-terminal.js';
import { Canvas } from '../../source/kit/ui/canvas.js';
import { Dialog } from '../../source/kit/ui/dialog.js';
import { Screen } from '../../source/kit/ui/screen.js';
import { useEvents } from '../../source/kit/ui/use-keys.js';
import { Paragraph, Words } from '../../source/kit/ui/words.js';
import { testVenue } from '../support/render-screen.js';
import { report, visit, walk } from './walk.js';

test('a short walk through the built program finds nothing wrong', async () => {
  const { commands, screens, findings } = await walk({ seed: 'short', moves: 240 });
  expect(commands).toEqual(
    expect.arrayContaining([['doctor'], ['cats', '--mode', 'puzzle'], ['replay', 'flight.replay']]),
  );
  expect(findings.map(report).join('\n')).toBe('');
  expect(screens.length).toBeGreaterThan(4);
});

/** Shows its children once the key in its hint has been pressed, which the walk has to find out. */
function Behind({ children }) {
  const [open, setOpen] = useState(false);
  useEvents(({ key }) => void (key === '%' && setOpen(true)));
  const stripes = (surface) => {
    for (let row = 0; row < surface.rows; row++) surface.text(0, row, '#'.repeat(surface.columns));
  };
  return (
    <Screen title="Trial" hints={[['%', 'on']]} topic={null}>
      <Canvas columns={40} rows={7} paint={stripes} />
      {open && children}
    </Screen>
  );
}

const opening = (content) =>
  async function open({ columns, rows, keyboard }, leave) {
    const stage = new Stage();
    const port = new VirtualTerminal({ columns, rows }, keyboard, stage.clock);
    const options = { port, env: port.env, flags: {}, venue: testVenue({ clock: stage.clock }) };
    const screen = await drive(stage, port, (stop) =>
      runApp({ ...options, stop, screens: [<Behind key="trial">{content}</Behind>] }),
    );
    leave(screen.close);
    return { screen, terminal: port };
  };

function Broken() {
  throw new Error('broken');
}

test.each([
  ['a crash', <Broken key="" />],
  [
    'text outside its box',
    <Box key="" width={6} height={1}>
      <Words>too many words</Words>
    </Box>,
  ],
  [
    'text outside its box',
    <Box key="" width={6}>
      <Box width={8} flexShrink={0}>
        <Words>漢字漢字</Words>
      </Box>
    </Box>,
  ],
  [
    'text outside its box',
    <Box key="" flexShrink={0}>
      <Words>{'cut off by the foot of the screen\n'.repeat(80)}</Words>
    </Box>,
  ],
  [
    'a picture through a dialog',
    <Box key="" position="absolute" borderStyle="round" padding={1}>
      <Words>no paper</Words>
    </Box>,
  ],
])('the walk finds %s, and its keys find it again', async (kind, content) => {
  const open = opening(content);
  const { findings } = await walk({ seed: 'trial', moves: 30, open });
  expect(findings[0]?.fault.kind).toBe(kind);
  const [{ setting, keys }] = findings;
  expect((await visit(setting, () => keys.splice(0), open)).fault.kind).toBe(kind);
});

test('a dialog of wrapped words over a picture is found sound', async () => {
  const dialog = (
    <Dialog title="Sound">
      <Paragraph lead="Lead">a few words, and enough of them that they have to wrap at forty columns</Paragraph>
    </Dialog>
  );
  const { screens, findings } = await walk({ seed: 'trial', moves: 30, open: opening(dialog) });
  expect(findings.map(report)).toEqual([]);
  expect(screens).toContain('[Sound]');
});
