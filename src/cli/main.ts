#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { CODE_CACHE, loadBundle } from './bundle.ts';

// A reader such as `head` may leave early. The exit status should still be the run's.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const { runCommandLine } = loadBundle(readFileSync(CODE_CACHE));
process.exitCode = await runCommandLine(process.argv.slice(2));
