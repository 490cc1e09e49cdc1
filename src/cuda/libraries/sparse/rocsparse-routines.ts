// rocSPARSE's routines. See common/prototypes.ts for the notation, and glossary.ts for the parameters.

import { bandedBatch, gtsv } from './banded.ts';
import * as conversions from './conversions.ts';
import * as generic from './generic.ts';
import { preparation, type SparseArguments, type SparseRoutine, type SparseRow, workspaceSize } from './glossary.ts';
import { factorHistory } from './iterations.ts';
import * as legacy from './legacy.ts';
import { BLOCKS_C, BSR_A, CSR_A, CSR_C, GEBSR_A, pattern, query, row, VECTOR_ROUTINES, whole } from './rows.ts';
import * as vectors from './vectors.ts';

const { convert, toDenseFrom, fromDenseTo, sort } = conversions;

const PRODUCTS: readonly SparseRow[] = [
  row('?coomv', legacy.mv('coo'), `transA m n nnzA alpha descrA ${CSR_A} x beta &y`),
  row('?ellmv', legacy.mv('ell'), 'transA m n alpha descrA valA indA nnzA x beta &y'),
  row('?csrmv', legacy.mv('csr'), `transA m n nnzA alpha descrA ${CSR_A} hints x beta &y`),
  row('?csrmv_analysis', preparation, `transA m n nnzA descrA ${CSR_A} info`),
  row('csrmv_clear', preparation, 'info'),
  ...['bsrmv', 'bsrmv_ex'].flatMap((name) => [
    row(`?${name}`, legacy.mv('csr'), `dir transA m n nnzA alpha descrA ${BSR_A} hints x beta &y`),
    row(`?${name}_analysis`, preparation, `dir transA m n nnzA descrA ${BSR_A} info`),
    row(`${name}_clear`, preparation, 'info'),
  ]),
  row('?gebsrmv', legacy.mv('csr'), `dir transA m n nnzA alpha descrA ${GEBSR_A} x beta &y`),
  row('?bsrxmv', legacy.bsrxmv, 'dir transA maskSize m n nnzA alpha descrA valA mask ptrA ends indA blockA x beta &y'),
  row('?gemvi', legacy.gemvi, 'transA m n alpha A lda nnzB valB indB beta &y base buffer'),
  query('?gemvi_buffer_size', 'transA m n nnzB'),
  row('?csrmm', legacy.mm, `transA transB m nrhs n nnzA alpha descrA ${CSR_A} B ldb beta &C ldc`),
  row('?bsrmm', legacy.mm, `dir transA transB m nrhs n nnzA alpha descrA ${BSR_A} B ldb beta &C ldc`),
  row('?gebsrmm', legacy.mm, `dir transA transB m nrhs n nnzA alpha descrA ${GEBSR_A} B ldb beta &C ldc`),
  row('?gemmi', legacy.gemmi, 'transA transB m n k nnzB alpha A lda descrB valB ptrB indB beta &C ldc'),
];

/** The calls around a solve or a factorisation. @param owner is what names its analysis. */
const analysed = (name: string, matrix: string, owner = 'info', asked = `${matrix} info`): SparseRow[] => [
  query(`?${name}_buffer_size`, asked),
  row(`?${name}_analysis`, legacy.analysis, `${matrix} info reuse policy buffer`),
  row(`${name}_zero_pivot`, legacy.zeroPivot, `${owner} &position`),
  row(`${name}_clear`, preparation, owner),
];

const CSRSM = `transA transB m nrhs nnzA alpha descrA ${CSR_A} B ldb`;
const CSRSV = `transA m nnzA alpha descrA ${CSR_A} info x &y policy buffer`;

const ITILU0 = 'algo:itilu0 options limit m nnzA ptrA indA base computeType';

const SOLVERS: readonly SparseRow[] = [
  query('csritilu0_buffer_size', ITILU0),
  row('csritilu0_preprocess', preparation, `${ITILU0} size buffer`),
  row(
    '?csritilu0_compute',
    legacy.itilu0,
    'algo:itilu0 options iterations goal:real m nnzA ptrA indA valA &valC base size buffer',
  ),
  row('?csritilu0_history', factorHistory, 'algo:itilu0 iterations &history size buffer'),
  ...['csrsv', 'csritsv'].flatMap((name) => analysed(name, `transA m nnzA descrA ${CSR_A}`, 'descrA info')),
  row('?csrsv_solve', legacy.sv, CSRSV),
  row('?csritsv_solve', legacy.itsv, `iterations goal &history ${CSRSV}`),
  ...analysed('bsrsv', `dir transA m nnzA descrA ${BSR_A}`),
  row('?bsrsv_solve', legacy.sv, `dir transA m nnzA alpha descrA ${BSR_A} info x &y policy buffer`),
  ...analysed('csrsm', CSRSM, 'info', `${CSRSM} info policy`),
  row('?csrsm_solve', legacy.sm, `${CSRSM.replace(' B ', ' &B ')} info policy buffer`),
  ...analysed('bsrsm', `dir transA transB m nrhs nnzA descrA ${BSR_A}`),
  row('?bsrsm_solve', legacy.sm, `dir transA transB m nrhs nnzA alpha descrA ${BSR_A} info B ldb &X ldx policy buffer`),
  ...Object.entries({ csr: `m nnzA descrA &${CSR_A}`, bsr: `dir m nnzA descrA &${BSR_A}` }).flatMap(
    ([format, matrix]) => [
      ...['ilu0', 'ic0'].flatMap((name) => analysed(format + name, matrix.replace('&', ''))),
      row(`?${format}ilu0`, legacy.ilu0, `${matrix} info policy buffer`),
      row(`?${format}ic0`, legacy.ic0, `${matrix} info policy buffer`),
      row(`?${format}ilu0_numeric_boost`, legacy.numericBoost, 'info boosts tolerance boost'),
    ],
  ),
  ...(
    [
      ['gtsv', gtsv, 'm nrhs dl d du &B ldb'],
      ['gtsv_no_pivot', gtsv, 'm nrhs dl d du &B ldb'],
      ['gtsv_no_pivot_strided_batch', bandedBatch(false), 'm dl d du &x systems spacing'],
      ['gtsv_interleaved_batch', bandedBatch(true), 'algo:gtsv m &dl &d &du &x systems spacing'],
      ['gpsv_interleaved_batch', bandedBatch(true), 'algo:gpsv m &ds &dl &d &du &dw &x systems spacing'],
    ] as const
  ).flatMap(([name, routine, operands]) => [
    row(`?${name}`, routine, `${operands} buffer`),
    query(`?${name}_buffer_size`, operands),
  ]),
];

const CONVERSIONS: readonly SparseRow[] = [
  row('csr2coo', conversions.csr2coo, 'ptrA nnzA m &ptrC base'),
  row('coo2csr', conversions.coo2csr, 'ptrA nnzA m &ptrC base'),
  query('csr2csc_buffer_size', 'm n nnzA ptrA indA action'),
  row('?csr2csc', convert('csr', 'csc'), `m n nnzA ${CSR_A} &valC &indC &ptrC action base buffer`),
  row('csr2ell_width', conversions.ellWidth, 'm descrA ptrA descrC &total'),
  row('?csr2ell', conversions.csr2ell, `m descrA ${CSR_A} descrC nnzC &valC &indC`),
  row('ell2csr_nnz', convert('ell', 'csr'), 'm n descrA nnzA indA descrC &ptrC &total'),
  row('?ell2csr', convert('ell', 'csr'), 'm n descrA nnzA valA indA descrC &valC ptrC &indC'),
  row('csr2bsr_nnz', convert('csr', 'csr'), 'dir m n descrA ptrA indA blockC descrC &ptrC &total'),
  row('?csr2bsr', convert('csr', 'csr'), `dir m n descrA ${CSR_A} blockC descrC ${CSR_C}`),
  row('?bsr2csr', convert('csr', 'csr'), `dir m n descrA ${BSR_A} descrC ${CSR_C}`),
  row('?gebsr2csr', convert('csr', 'csr'), `dir m n descrA ${GEBSR_A} descrC ${CSR_C}`),
  query('?csr2gebsr_buffer_size', `dir m n descrA ${CSR_A} ${BLOCKS_C}`),
  row('csr2gebsr_nnz', convert('csr', 'csr'), `dir m n descrA ptrA indA descrC &ptrC ${BLOCKS_C} &total buffer`),
  row('?csr2gebsr', convert('csr', 'csr'), `dir m n descrA ${CSR_A} descrC ${CSR_C} ${BLOCKS_C} buffer`),
  query('?gebsr2gebsr_buffer_size', `dir m n nnzA descrA ${GEBSR_A} ${BLOCKS_C}`),
  row(
    'gebsr2gebsr_nnz',
    convert('csr', 'csr'),
    `dir m n nnzA descrA ptrA indA blockRowsA blockColumnsA descrC &ptrC ${BLOCKS_C} &total buffer`,
  ),
  row('?gebsr2gebsr', convert('csr', 'csr'), `dir m n nnzA descrA ${GEBSR_A} descrC ${CSR_C} ${BLOCKS_C} buffer`),
  row('?nnz', conversions.countNonzeros, 'dir m n descrA A lda &counts &total'),
  ...(['csr', 'csc', 'coo'] as const).flatMap((format) => [
    row(`?dense2${format}`, fromDenseTo(format), `m n descrC A lda counts ${CSR_C}`),
    row(`?${format}2dense`, toDenseFrom(format), `m n ${format === 'coo' ? 'nnzA' : ''} descrA ${CSR_A} &B ldb`),
    query(`${format}sort_buffer_size`, 'm n nnzA ptrA indA'),
  ]),
  row('create_identity_permutation', conversions.identityPermutation, 'n &perm'),
  row('csrsort', sort('csr', 'row'), 'm n nnzA descrA ptrA &indA &perm buffer'),
  row('cscsort', sort('csc', 'column'), 'm n nnzA descrA ptrA &indA &perm buffer'),
  row('coosort_by_row', sort('coo', 'row'), 'm n nnzA &ptrA &indA &perm buffer'),
  row('coosort_by_column', sort('coo', 'column'), 'm n nnzA &ptrA &indA &perm buffer'),
  row('csrgeam_nnz', conversions.geam, `m n ${pattern('A')} ${pattern('B')} descrC &ptrC &total`),
  row('?csrgeam', conversions.geam, `m n alpha ${whole('A')} beta ${whole('B')} descrC &valC ptrC &indC`),
  row(
    '?csrgemm_buffer_size',
    conversions.gemmWorkspace,
    `transA transB m n k alpha ${pattern('A')} ${pattern('B')} beta ${pattern('D')} info bytes`,
  ),
  row(
    'csrgemm_nnz',
    conversions.gemm,
    `transA transB m n k ${pattern('A')} ${pattern('B')} ${pattern('D')} descrC &ptrC &total info buffer`,
  ),
  row(
    '?csrgemm',
    conversions.gemm,
    `transA transB m n k alpha ${whole('A')} ${whole('B')} beta ${whole('D')} descrC &valC ptrC &indC info buffer`,
  ),
];

/** The meaning of a `stage` argument is a routine, or else the row's own. */
type Staged = SparseArguments & { readonly stage: SparseRoutine | 'compute' };

const staged = (name: string, compute: SparseRoutine, operands: string): SparseRow =>
  row(
    name,
    (args, api) => {
      const { stage } = args as Staged;
      return (stage === 'compute' ? compute : stage)(args, api);
    },
    `${operands} computeType algo:${name.replace('_ex', '')} stage:${name.replace('_ex', '')}Stage bytes buffer`,
  );

const SDDMM = 'transA transB alpha dnA dnB beta spC computeType algo:sddmm';

const GENERIC: readonly SparseRow[] = [
  row('axpby', vectors.axpby, 'alpha:vectorScalar spVec beta:vectorScalar vecY'),
  row('gather', vectors.gather, 'vecY spVec'),
  row('scatter', vectors.scatter, 'spVec vecY'),
  row('rot', vectors.rot, 'c:vectorScalar s:vectorScalar spVec vecY'),
  row('spvv', generic.sizeOr(vectors.dotProduct()), 'transA spVec vecY &result computeType bytes buffer'),
  ...['spmv', 'spmv_ex'].map((name) => staged(name, generic.spmv, 'transA alpha spA vecX beta vecY')),
  staged('spmm', generic.spmm, 'transA transB alpha spA dnB beta dnC'),
  staged('spsv', generic.spsv, 'transA alpha spA vecX vecY'),
  staged('spitsv', generic.spitsv, 'iterations goal &history transA alpha spA vecX vecY'),
  staged('spsm', generic.spsm, 'transA transB alpha spA dnB dnC'),
  staged('spgemm', generic.spgemm('ind', 'val'), 'transA transB alpha spA spB beta spD spC'),
  query('sddmm_buffer_size', SDDMM),
  row('sddmm_preprocess', preparation, `${SDDMM} buffer`),
  row('sddmm', generic.sddmm, `${SDDMM} buffer`),
  row('sparse_to_dense', generic.sizeOr(generic.sparseToDense), 'spA dnB algo:sparse_to_dense bytes buffer'),
  row(
    'dense_to_sparse',
    generic.sizeOr((args, api) => generic.denseToSparse(args.bytes?.isNull === true)(args, api)),
    'dnA spB algo:dense_to_sparse bytes buffer',
  ),
];

export const STAGES = { buffer_size: workspaceSize, preprocess: preparation, compute: 'compute' } as const;
export const SPGEMM_STAGES = {
  buffer_size: workspaceSize,
  nnz: generic.spgemm('ptr'),
  compute: 'compute',
  symbolic: generic.spgemm('ind'),
  numeric: generic.spgemm('val'),
} as const;

export const ROCSPARSE_ROUTINES = [...VECTOR_ROUTINES, ...PRODUCTS, ...SOLVERS, ...CONVERSIONS, ...GENERIC];
