#!/usr/bin/env node
import module from 'node:module';
import type * as Program from './program.js';

// Compiling is a quarter of the time to the first frame. Node 22 and later can keep the result for the next run.
(module as { enableCompileCache?(): void }).enableCompileCache?.();

const program: typeof Program = module.createRequire(import.meta.url)('./program.cjs');
await program.main();
