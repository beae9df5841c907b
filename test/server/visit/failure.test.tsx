import { Box, Text, Transform } from 'ink';
import { useEffect, useLayoutEffect, useState } from 'react';
import { expect, test, vi } from 'vitest';
import * as screens from '../../../source/arcade/cli/screens.js';
import { Canvas } from '../../../source/kit/ui/canvas.js';
import { rendererWorks } from '../../../source/kit/ui/ink/ink-host.js';
import { useSession } from '../../../source/kit/ui/session.js';
import { useEvents } from '../../../source/kit/ui/use-keys.js';
import { KEYS, sit, startArcade } from '../test-arcade.js';

function blow() {
  throw new Error('injected');
}

/** Each is sound until it is `lit`. */
const STAGES = {
  render: ({ lit }) => lit && blow(),
  measure: ({ lit }) => <Transform transform={lit ? blow : String}>words</Transform>,
  layout: ({ lit }) => <Box borderStyle={lit ? Object.defineProperty({}, 'topLeft', { get: blow }) : 'round'} />,
  commit: ({ lit }) => <Box margin={lit ? { valueOf: blow } : 0} />,
  ref: ({ lit }) => <Box ref={lit ? blow : null} />,
  'layout effect': function LayoutEffect({ lit }) {
    useLayoutEffect(() => void (lit && blow()));
  },
  effect: function Effect({ lit }) {
    useEffect(() => void (lit && blow()));
  },
  'effect clean-up': function CleanUp({ lit }) {
    useEffect(() => (lit ? undefined : blow), [lit]);
  },
  'endless effect': function Endless({ lit }) {
    const [count, setCount] = useState(0);
    useEffect(() => void (lit && setCount(count + 1)));
  },
  painter: ({ lit }) => <Canvas columns={1} rows={1} paint={() => void (lit && blow())} />,
  'key handler': function KeyHandler() {
    useEvents(blow);
  },
  timer: function Timer({ lit }) {
    const { clock } = useSession();
    useEffect(() => (lit ? clock.after(1, blow) : undefined));
  },
};

function Fuse({ Stage }) {
  const [lit, light] = useState(false);
  useEvents(() => void light(true));
  return (
    <>
      <Text>armed</Text>
      <Stage lit={lit} />
    </>
  );
}

test('a throw at any stage of one visit ends that visit alone', async () => {
  const server = await startArcade();
  const browser = await sit(server);
  const flyer = await sit(server, { command: 'comets --mode arcade --autopilot', cols: 50, rows: 16 });
  await Promise.all([browser.sees('❯'), flyer.sees('╭')]);

  for (const [stage, Stage] of Object.entries(STAGES)) {
    vi.spyOn(screens, 'doctor').mockReturnValue([<Fuse key="fuse" Stage={Stage} />]);
    server.events.length = 0;
    const victim = await sit(server, { command: 'doctor' });
    await victim.sees('armed');
    victim.type('x');
    expect(await victim.ended, stage).toBe(1);
    expect(victim.modes(), stage).toEqual(victim.freshModes);
    expect(JSON.stringify(server.events), stage).toMatch(stage === 'endless effect' ? /React error #185/ : /injected/);

    expect(rendererWorks(), stage).toBe(true);
    browser.type('?');
    await browser.sees('How to play');
    browser.type(KEYS.escape);
    await browser.sees('❯');
    await expect.poll(flyer.picture, { message: stage }).not.toBe(flyer.picture());
    const newcomer = await sit(server);
    await newcomer.sees('❯');
    for (const { client } of [victim, newcomer]) client.ssh.end();
  }
});
