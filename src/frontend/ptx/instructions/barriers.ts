import { int32 } from '../../../isa/operands.ts';
import type { Lower, Lowerings } from '../instruction.ts';
import { PREDICATE } from '../types.ts';

const barrier: Lower = (ptx) => {
  const { code } = ptx;
  ptx.flag('cta');
  const reduction = ptx.flag('red') ? ptx.oneOf({ popc: 'count', and: 'and', or: 'or' } as const) : undefined;
  const first = reduction ? 1 : 0;
  const counted = ptx.has(reduction ? 3 : 1);
  // With a count, warps commonly meet from different instructions, as a producer and a consumer do.
  const aligned = (ptx.flag('aligned') || ptx.name === 'bar') && !counted;
  const shape = {
    kind: 'barrier',
    aligned,
    id: ptx.source(first),
    threads: counted ? ptx.source(first + 1) : int32(0),
  } as const;
  if (!reduction) return code.emit({ ...shape, mode: ptx.oneOf({ sync: 'sync', arrive: 'arrive' } as const) });
  const predicate = ptx.source(counted ? 3 : 2, PREDICATE);
  const type = ptx.type(reduction === 'count' ? /^u32$/ : /^pred$/);
  ptx.result(
    type,
    ptx.code.define(32, (dest) => ({ ...shape, mode: reduction, predicate, dest })),
  );
};

export const BARRIERS: Lowerings = { bar: barrier, barrier };
