// Writes the command's code cache. V8 compiles a function at its first call, so a typical run comes first.
import { writeFileSync } from 'node:fs';
import { CODE_CACHE, loadBundle } from '../src/cli/bundle.ts';

const { runCommandLine, script } = loadBundle();
await runCommandLine(['run', 'scenarios/rpc/stream-divergent-bug.yaml', '--host', 'simulated']);
writeFileSync(CODE_CACHE, script.createCachedData());
