import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** Asks for the package by name, since the build moves this code into a bundle. */
const ROOT = dirname(createRequire(import.meta.url).resolve('lanewise/package.json'));

/** A file that the package ships, such as a header, device code or a worker's entry. */
export const packageFile = (path: string): string => join(ROOT, path);
