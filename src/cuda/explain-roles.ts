import { isOutputFunction } from '../libc/output-functions.ts';

const LAUNCHES = /^host\.(cuda|hip)Launch(Cooperative)?Kernel(_ptsz)?$/;
/** Calls that keep no state of their own which a later call could show. Times and free memory are not among them. */
const REPEATABLE = new RegExp(
  '^host\\._*(cuda|hip)(' +
    'Mem(cpy|set|Prefetch)\\w*|(Push|Pop)CallConfiguration|(Device|Thread|Stream|Event)Synchronize|EventRecord\\w*|' +
    'StreamWaitEvent|(Get|PeekAt)LastError|SetDevice|GetDevice|Malloc\\w*|Free\\w*)(_pt(sz|ds))?$',
);

/** What the hang proofs may assume of the CUDA runtime's functions and the C library's, by symbol. */
export function roleOfFunction(symbol: string): 'output' | 'launch' | 'repeatable' | undefined {
  if (isOutputFunction(symbol)) return 'output';
  if (LAUNCHES.test(symbol)) return 'launch';
  return REPEATABLE.test(symbol) ? 'repeatable' : undefined;
}
