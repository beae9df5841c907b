// The arcade inside an Ink app of your own: npm install arcade-tui ink react, then node ink-app.js comets
import { Arcade } from 'arcade-tui/ink';
import { Box, render, Text, useApp } from 'ink';
import { createElement as element } from 'react';

function CoffeeBreak({ args }) {
  const { exit } = useApp();
  return element(
    Box,
    { flexDirection: 'column', borderStyle: 'round', alignSelf: 'flex-start' },
    element(Text, { color: 'green' }, ' Your build is running. Meanwhile:'),
    element(Arcade, { args, columns: 76, rows: 20, onExit: exit }),
  );
}

await render(element(CoffeeBreak, { args: process.argv.slice(2) })).waitUntilExit();
console.log('Back to work.');
