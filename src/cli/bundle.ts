import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Script } from 'node:vm';
import * as packageModule from '../package.ts';
import type * as Program from './program.ts';

/** `program.ts` with all that it imports, as the text of a function. Node 20 caches code for scripts only. */
export const BUNDLE = packageModule.packageFile('dist/cli/program.js');
export const CODE_CACHE = packageModule.packageFile('dist/cli/program.cache');
/** What the bundle requires for `package.ts`, which needs `import()` and so must stay in a module. */
export const PACKAGE_MODULE = 'lanewise:package';

/** V8 compiles from the source if the cache is from another version of it. */
export function loadBundle(cachedData?: Buffer): typeof Program & { readonly script: Script } {
  const script = new Script(readFileSync(BUNDLE, 'utf8'), { filename: BUNDLE, cachedData });
  const requireInstalled = createRequire(BUNDLE);
  const module = { exports: {} as typeof Program };
  script.runInThisContext()(module, (name: string) =>
    name === PACKAGE_MODULE ? packageModule : requireInstalled(name),
  );
  return { ...module.exports, script };
}
