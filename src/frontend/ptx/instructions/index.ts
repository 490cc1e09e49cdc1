import type { Lower, PtxInstruction } from '../instruction.ts';
import { refuse } from '../refusal.ts';
import { PREDICATE } from '../types.ts';
import { ADDRESS_CONVERSIONS } from './addresses.ts';
import { ATOMICS } from './atomics.ts';
import { BARRIERS } from './barriers.ts';
import { BIT_OPERATIONS } from './bits.ts';
import { BULK_COPIES } from './bulk-copies.ts';
import { COMPARISONS } from './comparisons.ts';
import { branchTarget, CONTROL } from './control.ts';
import { CONVERSIONS } from './conversions.ts';
import { FLOAT_ARITHMETIC } from './floats.ts';
import { INTEGER_ARITHMETIC } from './integers.ts';
import { MATRIX_PRODUCTS } from './matrices.ts';
import { MATRIX_MOVES } from './matrix-moves.ts';
import { MBARRIERS } from './mbarriers.ts';
import { MEMORY_ACCESSES } from './memory.ts';
import { CLUSTER_ADDRESSES, PIPELINES } from './pipelines.ts';
import { TENSOR_MAP_EDITS } from './tensor-maps.ts';
import { VIDEO } from './video.ts';
import { WARP_OPERATIONS } from './warp.ts';

const FLOATS = new Map(Object.entries(FLOAT_ARITHMETIC));
/** These only assign registers, so a guard needs no branch. */
const PURE = new Map(
  Object.entries({
    ...INTEGER_ARITHMETIC,
    ...BIT_OPERATIONS,
    ...COMPARISONS,
    ...CONVERSIONS,
    ...ADDRESS_CONVERSIONS,
    ...CLUSTER_ADDRESSES,
    ...VIDEO,
  }),
);
/** A key may go on to name modifiers, and the longest that matches wins. */
const EFFECTS = Object.entries({
  ...MEMORY_ACCESSES,
  ...ATOMICS,
  ...BARRIERS,
  ...MBARRIERS,
  ...BULK_COPIES,
  ...PIPELINES,
  ...TENSOR_MAP_EDITS,
  ...WARP_OPERATIONS,
  ...CONTROL,
  ...MATRIX_PRODUCTS,
  ...MATRIX_MOVES,
}).sort(([a], [b]) => b.length - a.length);

const LEFT_OUT: readonly [RegExp, string][] = [
  [/^(tcgen05|clusterlaunchcontrol|st\.bulk)\.|^redux\..*f32|^(ld|st)matrix\..*\.b8/, "Blackwell's instructions"],
  [
    /\.(kind::|block_scale|f32x2|rs\b|e2m[13]|e3m2|ue8m0|cta_group::|cp_mask|tile::(gather|scatter)4|im2col::w)/,
    "Blackwell's instructions",
  ],
  [/^(tex|tld4|txq|su(ld|st|red|q)|istypep)\./, 'textures and surfaces'],
];

function effectOf(ptx: PtxInstruction): Lower {
  const mnemonic = `${ptx.syntax.mnemonic}.`;
  const [key, lower] = EFFECTS.find(([key]) => mnemonic.startsWith(`${key}.`)) ?? refuse('is not supported');
  for (const modifier of key.split('.').slice(1)) ptx.flag(modifier);
  return lower;
}

export function lowerInstruction(ptx: PtxInstruction): void {
  const { code, syntax } = ptx;
  const feature = LEFT_OUT.find(([pattern]) => pattern.test(syntax.mnemonic))?.[1];
  if (feature) refuse(`is not supported: ${feature} are not simulated`);
  const pure = (ptx.hasFloatType && FLOATS.get(ptx.name)) || PURE.get(ptx.name);
  const run = (): void => {
    (pure ?? effectOf(ptx))(ptx);
    ptx.finish();
  };
  if (!syntax.guard) {
    run();
    return;
  }
  const wanted = !syntax.guard.negated;
  const guard = ptx.source({ ...syntax.guard, negated: false }, PREDICATE);
  if (pure) {
    pure(ptx);
    ptx.finish((value, old) => (wanted ? code.select(guard, value, old) : code.select(guard, old, value)));
  } else if (ptx.name === 'bra') {
    const target = branchTarget(ptx, 0);
    ptx.finish();
    code.leaveIf(guard, wanted, target, ptx.frame.rolledLoops.has(target));
  } else code.when(guard, wanted, run);
}
