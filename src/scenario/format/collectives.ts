import * as z from 'zod';
import { ALGORITHM_NAMES } from '../../support/names.ts';
import { either, finite, mapping, optionalKeys, whole, word } from './fields.ts';

const MAX_BYTES = 2 ** 31 - 1;
/** A message must hold a ready-to-receive record, and a buffer the largest built-in type. */
const [LEAST_PAYLOAD, LEAST_EAGER] = [16, 8];

const tree = either('binomial, flat, { knomial: K } or { nary: K }', [
  word('tree', ['binomial', 'flat']),
  mapping({ knomial: whole(2, 1024) }),
  mapping({ nary: whole(1, 1024) }),
]);

const algorithms = mapping({
  broadcast: word('algorithm', ALGORITHM_NAMES.broadcast).optional(),
  scatter: word('algorithm', ALGORITHM_NAMES.scatter).optional(),
  gather: word('algorithm', ALGORITHM_NAMES.gather).optional(),
  reduce: word('algorithm', ALGORITHM_NAMES.reduce).optional(),
});

export const collectives = mapping({
  ...optionalKeys(['eagerMin', 'eagerScale'], whole(LEAST_EAGER, 2 ** 20)),
  ...optionalKeys(['maxMedium', 'maxLong'], whole(LEAST_PAYLOAD, MAX_BYTES)),
  ...optionalKeys(['scratch', 'noScratchWarning', 'latency', 'overhead'], whole(0, MAX_BYTES)),
  credits: whole(1, 1024).optional(),
  bandwidth: finite.pipe(z.number().positive()).optional(),
  tree: tree.optional(),
  algorithms: algorithms.optional(),
});
