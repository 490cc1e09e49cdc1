import { type Ordering, SCOPES } from '../../../isa/instructions.ts';
import { atomic } from '../lower/atomics.ts';
import { constantOf } from '../lower/emitter.ts';
import { malformed } from '../unsupported.ts';
import type { Rule } from './call.ts';
import { barrier, clock, fence, lanes, reductionMode, sleep, special } from './threads.ts';

/** In the order of clang's `__MEMORY_SCOPE_*` macros. */
const CLANG_SCOPES = ['system', 'device', 'block', 'warp', 'thread'] as const;

/** Enough for any load from it. */
const UNSET_ALIGN = 16;

const scopeNamed = (name: string): (typeof SCOPES)[number] =>
  SCOPES.find((scope) => scope === name) ?? malformed(`there is no scope ${name}`);

/** The `__lanewise_*` functions, with which our headers say the same thing for every target and lane count. */
export const LANEWISE: readonly Rule[] = [
  [/^special_(\w+)$/, ({ code }, name) => special(code, name.replace('_', '.'))],
  [/^activemask$/, ({ code }) => code.activeMask()],
  [
    /^lanes_([a-z_]+?)(?:32|64)?$/,
    (call, operation) => lanes(call.code, operation.replace('_', '.'), call.operand(0), ...call.operands().slice(1)),
  ],
  [/^barrier$/, ({ code }) => barrier(code)],
  [/^barrier_(count|and|or)$/, (call, mode) => barrier(call.code, reductionMode(mode), { predicate: call.operand(0) })],
  [/^fence_(\w+)$/, ({ code }, scope) => fence(code, scopeNamed(scope))],
  [
    /^(acquire|release|acq_rel)_fence_(\w+)$/,
    ({ code }, ordering, scope) => fence(code, scopeNamed(scope), ordering as Ordering),
  ],
  [
    /^atomic_(inc|dec)_(\w+)$/,
    (call, operation, scope) => {
      const atomicity = { ordering: 'relaxed', scope: scopeNamed(scope) } as const;
      return atomic(call.context, operation as 'inc' | 'dec', call.address(0), call.type, [call.operand(1)], atomicity);
    },
  ],
  [/^scoped$/, (call) => ({ ...call.address(0), scope: CLANG_SCOPES[Number(constantOf(call.operand(1)))] })],
  [/^is_(shared|private|global)$/, (call, space) => call.code.apply(`is.${space}`, call.operand(0))],
  [/^clock$/, ({ code }) => clock(code)],
  [/^sleep$/, (call) => sleep(call.code, call.operand(0))],
  // These two are left by clang/marks/.
  [/^unset_[a-z]+_(\d+)_(\w+)$/, ({ context }, bytes, name) => context.newLocal(name, Number(bytes), UNSET_ALIGN)],
  [
    /^overrun_(\d+)$/,
    (call, length) => {
      const message = `an array of ${length} elements inside a struct`;
      call.code.terminate({ kind: 'trap', message, index: call.operand(0) });
      return undefined;
    },
  ],
];
