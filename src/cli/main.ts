#!/usr/bin/env node
import { systemReason } from '../runner/load/files.ts';
import { EXIT } from './command.ts';
import { runCommandLine } from './program.ts';

// A reader such as `head` may leave early. The exit status should still be the run's.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  process.stderr.write(`error: cannot write standard output: ${systemReason(error)}\n`);
  process.exit(EXIT.badInput);
});
// There is nowhere left to say so.
process.stderr.on('error', () => {});

process.exitCode = await runCommandLine(process.argv.slice(2));
