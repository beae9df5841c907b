import { test } from 'vitest';
import { expectKillsToLoseNothing } from './kill.js';
import { builtPrograms } from './programs.js';

const programs = builtPrograms();

test('100 rounds of kill -9 during writes lose no acknowledged score', () => expectKillsToLoseNothing(programs, 100));
