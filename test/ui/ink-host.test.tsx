import { Box, Text, Transform } from 'ink';
import { useEffect } from 'react';
import { expect, test, vi } from 'vitest';
import { Yoga } from '../../node_modules/ink/build/dom.js';
import reconciler from '../../node_modules/ink/build/reconciler.js';
import { hostInk, loadInk, rendererWorks } from '../../source/kit/ui/ink/ink-host.js';

await loadInk();

function blow() {
  throw new Error('injected');
}

function failuresOf(tree) {
  const failures = [];
  const fail = (error) => failures.push(error.message);
  hostInk(tree, () => ({ columns: 20, rows: 5 }), String, fail).unmount();
  return failures;
}

test("throws while text is measured do not use up the stack of Yoga's WebAssembly", () => {
  let tree = <Transform transform={blow}>words</Transform>;
  for (let depth = 0; depth < 10; depth++) tree = <Box>{tree}</Box>;
  for (let round = 0; round < 200; round++) expect(failuresOf(tree)).toEqual(['injected']);
  expect(rendererWorks()).toBe(true);
});

function Untidy() {
  useEffect(() => blow, []);
  return <Text>words</Text>;
}

test('a clean-up that throws as the tree is unmounted is reported', () => {
  expect(failuresOf(<Untidy />)).toEqual(['injected']);
  expect(rendererWorks()).toBe(true);
});

test.each([
  ['React no longer flushes', () => vi.spyOn(reconciler, 'updateContainerSync').mockImplementation(() => {})],
  ['Yoga cannot lay out', () => vi.spyOn(Yoga.Node.prototype, 'calculateLayout').mockImplementation(blow)],
  ['Yoga cannot make a node', () => vi.spyOn(Yoga.Node, 'create').mockImplementation(blow)],
])('the probe tells when %s', (_, breakIt) => {
  const broken = breakIt();
  expect(rendererWorks()).toBe(false);
  broken.mockRestore();
  expect(rendererWorks()).toBe(true);
});
