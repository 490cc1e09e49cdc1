import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parsePtx } from '../../../src/frontend/ptx/index.ts';
import { prune } from '../../../src/isa/link.ts';
import { launch } from '../../support/machine.ts';

export const CASES = join(import.meta.dirname, '../../cases/ptx');
export const readCase = (name) => readFileSync(join(CASES, name), 'utf8');

export const runPtx = (text, options) => launch(prune(parsePtx(text, 'k.ptx'), ['k']), options);
