import type { FoldingBuilder } from '../../isa/folding-builder.ts';
import type { SpecialRegister } from '../../isa/instructions.ts';
import { int32, type Operand } from '../../isa/operands.ts';
import type { PtxInstruction } from './instruction.ts';
import { refuse } from './refusal.ts';

type RegisterReader = (ptx: PtxInstruction) => Operand;

const MAX_WARPS = 64;

const special =
  (name: SpecialRegister): RegisterReader =>
  ({ code }) =>
    code.special(name);

const clock: RegisterReader = (ptx) => ptx.code.define(64, (dest) => ({ kind: 'clock', dest }));

const word =
  (read: RegisterReader, index: number): RegisterReader =>
  (ptx) =>
    ptx.code.unpack(read(ptx), 2, 32)[index];

/** `pattern` moved up to start at the caller's lane, and then perhaps inverted. */
const laneMask =
  (pattern: number, inverted = false): RegisterReader =>
  ({ code }) =>
    code.op('xor.i', code.op('shl.i', int32(pattern), code.special('laneid')), inverted ? -1 : 0);

const supplied =
  (name: string, space: 'global' | 'shared', size: number): RegisterReader =>
  (ptx) => {
    const variable = { name, space, size, align: 8, ...(space === 'shared' && { scratch: true }) };
    ptx.frame.supply(variable);
    return ptx.code.define(space === 'shared' ? 32 : 64, (dest) => ({ kind: 'symbol', dest, name }));
  };

/** A cooperative launch passes the address of the counter behind `grid.sync()`. A scenario's launches all do. */
const gridWorkspace = supplied('cooperative_groups.grid_barrier', 'global', 8);

const AXES = ['x', 'y', 'z'] as const;
type Axis = (typeof AXES)[number];

const inClusters = (code: FoldingBuilder, stem: 'div.u' | 'rem.u', name: 'ctaid' | 'nctaid', axis: Axis): Operand =>
  code.op(stem, code.special(`${name}.${axis}`), code.special(`ncluster.${axis}`));

/** x varies fastest. */
export const clusterRank = (code: FoldingBuilder): Operand =>
  AXES.reduceRight<Operand>(
    (outer, axis) =>
      code.op(
        'add.i',
        code.op('mul.i', code.special(`ncluster.${axis}`), outer),
        inClusters(code, 'rem.u', 'ctaid', axis),
      ),
    int32(0),
  );

const BY_AXIS = AXES.flatMap((axis): [string, RegisterReader][] => [
  ...(['tid', 'ntid', 'ctaid', 'nctaid'] as const).map((name): [string, RegisterReader] => [
    `%${name}.${axis}`,
    special(`${name}.${axis}`),
  ]),
  [`%clusterid.${axis}`, ({ code }) => inClusters(code, 'div.u', 'ctaid', axis)],
  [`%nclusterid.${axis}`, ({ code }) => inClusters(code, 'div.u', 'nctaid', axis)],
  [`%cluster_ctaid.${axis}`, ({ code }) => inClusters(code, 'rem.u', 'ctaid', axis)],
  [`%cluster_nctaid.${axis}`, special(`ncluster.${axis}`)],
]);

const REGISTERS = new Map<string, RegisterReader>([
  ...BY_AXIS,
  ['WARP_SZ', special('warpsize')],
  ['%laneid', special('laneid')],
  ['%warpid', special('warpid')],
  ['%nwarpid', () => int32(MAX_WARPS)],
  ['%smid', special('smid')],
  ['%nsmid', special('nsmid')],
  ['%dynamic_smem_size', special('dynamicshared')],
  ['%lanemask_eq', laneMask(1)],
  ['%lanemask_ge', laneMask(-1)],
  ['%lanemask_gt', laneMask(-2)],
  ['%lanemask_lt', laneMask(-1, true)],
  ['%lanemask_le', laneMask(-2, true)],
  ['%clock', word(clock, 0)],
  ['%clock_hi', word(clock, 1)],
  ['%clock64', clock],
  ['%globaltimer', clock],
  ['%globaltimer_lo', word(clock, 0)],
  ['%globaltimer_hi', word(clock, 1)],
  ['%is_explicit_cluster', special('explicitcluster')],
  ['%cluster_ctarank', ({ code }) => clusterRank(code)],
  [
    '%cluster_nctarank',
    ({ code }) =>
      AXES.map((axis): Operand => code.special(`ncluster.${axis}`)).reduce((a, b) => code.op('mul.i', a, b)),
  ],
  ['%envreg1', word(gridWorkspace, 1)],
  ['%envreg2', word(gridWorkspace, 0)],
  // Scratch space for tiles of more than one warp: five barriers, and a slot for each warp. A warp clears only its own bit.
  ['%reserved_smem_offset_1', supplied('cooperative_groups.tile_scratch', 'shared', 288)],
]);

export function specialRegister(name: string, ptx: PtxInstruction): Operand {
  return (REGISTERS.get(name) ?? refuse(`uses ${name}, which is not declared or not supported`))(ptx);
}
