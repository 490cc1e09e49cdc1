// cuSPARSE's routines. See common/prototypes.ts for the notation, and glossary.ts for the parameters.

import { bandedBatch, gtsv } from './banded.ts';
import * as conversions from './conversions.ts';
import * as generic from './generic.ts';
import { preparation, type SparseRoutine, type SparseRow } from './glossary.ts';
import * as legacy from './legacy.ts';
import { BLOCKS_C, BSR_A, CSR_A, CSR_C, GEBSR_A, pattern, query, row, VECTOR_ROUTINES, whole } from './rows.ts';
import * as vectors from './vectors.ts';

const { convert, toDenseFrom, fromDenseTo, sort } = conversions;

/** CUDA 11 and 12 dropped these. hipSPARSE and older programs still have them. */
const RETIRED: readonly SparseRow[] = [
  ...VECTOR_ROUTINES,
  row('?csrmv', legacy.mv('csr'), `transA m n nnzA alpha descrA ${CSR_A} x beta &y`),
  row('?csrmm', legacy.mm, `transA m nrhs n nnzA alpha descrA ${CSR_A} B ldb beta &C ldc`),
  row('?csrmm2', legacy.mm, `transA transB m nrhs n nnzA alpha descrA ${CSR_A} B ldb beta &C ldc`),
  row('?csr2csc', convert('csr', 'csc'), `m n nnzA ${CSR_A} &valC &indC &ptrC action base`),
  row('?csr2dense', toDenseFrom('csr'), `m n descrA ${CSR_A} &B ldb`),
  row('?csc2dense', toDenseFrom('csc'), 'm n descrA valA indA ptrA &B ldb'),
  row('?dense2csr', fromDenseTo('csr'), `m n descrC A lda counts ${CSR_C}`),
  row('?dense2csc', fromDenseTo('csc'), 'm n descrC A lda counts &valC &indC &ptrC'),
];

/** Each has a type of its own for its analysis. */
export const ANALYSED = ['csrsv2', 'bsrsv2', 'bsrsm2', 'csrilu02', 'bsrilu02', 'csric02', 'bsric02'];

/** The calls around a solve or a factorisation. */
const analysed = (name: string, matrix: string): SparseRow[] => [
  query(`?${name}_bufferSize`, `${matrix} info:${name}`, 'intBytes'),
  query(`?${name}_bufferSizeExt`, `${matrix} info:${name}`),
  row(`?${name}_analysis`, legacy.analysis, `${matrix.replace('&', '')} info:${name} policy buffer`),
  row(`X${name}_zeroPivot`, legacy.zeroPivot, `info:${name} &position`),
];

const LEGACY: readonly SparseRow[] = [
  row('?gemvi', legacy.gemvi, 'transA m n alpha A lda nnzB valB indB beta &y base buffer'),
  query('?gemvi_bufferSize', 'transA m n nnzB', 'intBytes'),
  row('?bsrmv', legacy.mv('csr'), `dir transA m n nnzA alpha descrA ${BSR_A} x beta &y`),
  row('?bsrxmv', legacy.bsrxmv, 'dir transA maskSize m n nnzA alpha descrA valA mask ptrA ends indA blockA x beta &y'),
  row('?bsrmm', legacy.mm, `dir transA transB m nrhs n nnzA alpha descrA ${BSR_A} B ldb beta &C ldc`),

  ...analysed('csrsv2', `transA m nnzA descrA ${CSR_A}`),
  row('?csrsv2_solve', legacy.sv, `transA m nnzA alpha descrA ${CSR_A} info:csrsv2 x &y policy buffer`),
  ...analysed('bsrsv2', `dir transA m nnzA descrA ${BSR_A}`),
  row('?bsrsv2_solve', legacy.sv, `dir transA m nnzA alpha descrA ${BSR_A} info:bsrsv2 x &y policy buffer`),
  ...analysed('bsrsm2', `dir transA transB m nrhs nnzA descrA ${BSR_A}`),
  row(
    '?bsrsm2_solve',
    legacy.sm,
    `dir transA transB m nrhs nnzA alpha descrA ${BSR_A} info:bsrsm2 B ldb &X ldx policy buffer`,
  ),
  ...Object.entries({ csr: `m nnzA descrA &${CSR_A}`, bsr: `dir m nnzA descrA &${BSR_A}` }).flatMap(
    ([format, matrix]) => [
      ...['ilu02', 'ic02'].flatMap((name) => analysed(format + name, matrix)),
      row(`?${format}ilu02`, legacy.ilu0, `${matrix} info:${format}ilu02 policy buffer`),
      row(`?${format}ic02`, legacy.ic0, `${matrix} info:${format}ic02 policy buffer`),
      row(
        `?${format}ilu02_numericBoost`,
        legacy.numericBoost,
        `info:${format}ilu02 boosts tolerance:doubleScalar boost`,
      ),
    ],
  ),
  ...(
    [
      ['gtsv2', gtsv, 'm nrhs dl d du &B ldb'],
      ['gtsv2_nopivot', gtsv, 'm nrhs dl d du &B ldb'],
      ['gtsv2StridedBatch', bandedBatch(false), 'm dl d du &x systems spacing'],
      ['gtsvInterleavedBatch', bandedBatch(true), 'algo m &dl &d &du &x systems'],
      ['gpsvInterleavedBatch', bandedBatch(true), 'algo m &ds &dl &d &du &dw &x systems'],
    ] as const
  ).flatMap(([name, routine, operands]) => [
    row(`?${name}`, routine, `${operands} buffer`),
    query(`?${name}_bufferSizeExt`, operands),
  ]),
];

const CSR2CSC = `m n nnzA ${CSR_A} ${CSR_C} computeType action base algo:csr2csc`;
const GEAM = `m n alpha ${whole('A')} beta ${whole('B')} descrC ${CSR_C}`;

const CONVERSIONS: readonly SparseRow[] = [
  row('Xcsr2coo', conversions.csr2coo, 'ptrA nnzA m &ptrC base'),
  row('Xcoo2csr', conversions.coo2csr, 'ptrA nnzA m &ptrC base'),
  row('Csr2cscEx2', convert('csr', 'csc'), `${CSR2CSC} buffer`),
  query('Csr2cscEx2_bufferSize', CSR2CSC),
  row('Xcsr2bsrNnz', convert('csr', 'csr'), 'dir m n descrA ptrA indA blockC descrC &ptrC &total'),
  row('?csr2bsr', convert('csr', 'csr'), `dir m n descrA ${CSR_A} blockC descrC ${CSR_C}`),
  row('?bsr2csr', convert('csr', 'csr'), `dir m n descrA ${BSR_A} descrC ${CSR_C}`),
  row('?gebsr2csr', convert('csr', 'csr'), `dir m n descrA ${GEBSR_A} descrC ${CSR_C}`),
  query('?csr2gebsr_bufferSize', `dir m n descrA ${CSR_A} ${BLOCKS_C}`, 'intBytes'),
  row('Xcsr2gebsrNnz', convert('csr', 'csr'), `dir m n descrA ptrA indA descrC &ptrC ${BLOCKS_C} &total buffer`),
  row('?csr2gebsr', convert('csr', 'csr'), `dir m n descrA ${CSR_A} descrC ${CSR_C} ${BLOCKS_C} buffer`),
  query('?gebsr2gebsr_bufferSize', `dir m n nnzA descrA ${GEBSR_A} ${BLOCKS_C}`, 'intBytes'),
  row(
    'Xgebsr2gebsrNnz',
    convert('csr', 'csr'),
    `dir m n nnzA descrA ptrA indA blockRowsA blockColumnsA descrC &ptrC ${BLOCKS_C} &total buffer`,
  ),
  row('?gebsr2gebsr', convert('csr', 'csr'), `dir m n nnzA descrA ${GEBSR_A} descrC ${CSR_C} ${BLOCKS_C} buffer`),
  row('?nnz', conversions.countNonzeros, 'dir m n descrA A lda &counts &total'),
  row('CreateIdentityPermutation', conversions.identityPermutation, 'n &perm'),
  ...['csr', 'csc', 'coo'].map((format) => query(`X${format}sort_bufferSizeExt`, 'm n nnzA ptrA indA')),
  row('Xcsrsort', sort('csr', 'row'), 'm n nnzA descrA ptrA &indA &perm buffer'),
  row('Xcscsort', sort('csc', 'column'), 'm n nnzA descrA ptrA &indA &perm buffer'),
  row('XcoosortByRow', sort('coo', 'row'), 'm n nnzA &ptrA &indA &perm buffer'),
  row('XcoosortByColumn', sort('coo', 'column'), 'm n nnzA &ptrA &indA &perm buffer'),
  query('?csrgeam2_bufferSizeExt', GEAM),
  row('Xcsrgeam2Nnz', conversions.geam, `m n ${pattern('A')} ${pattern('B')} descrC &ptrC &total buffer`),
  row('?csrgeam2', conversions.geam, `${GEAM} buffer`),
];

/** A routine with its `_bufferSize` and its `_preprocess`. */
const product = (name: string, routine: SparseRoutine, operands: string): SparseRow[] => [
  query(`${name}_bufferSize`, `${operands} computeType algo:${name}`),
  row(`${name}_preprocess`, preparation, `${operands} computeType algo:${name} buffer`),
  row(name, routine, `${operands} computeType algo:${name} buffer`),
];

function solver(name: string, routine: SparseRoutine, operands: string): SparseRow[] {
  const prototype = `${operands} computeType algo:${name} info:${name}Descr`;
  // The vectors need not exist until the solve.
  const early = prototype.replace(
    /vec[XY]|dn[BC]/g,
    (operand) => `${operand}:${operand.startsWith('vec') ? 'anyVector' : 'anyMatrix'}`,
  );
  return [
    query(`${name}_bufferSize`, early),
    row(`${name}_analysis`, preparation, `${early} buffer`),
    row(`${name}_solve`, routine, prototype),
  ];
}

const SPGEMM = 'transA transB alpha spA spB beta spC computeType algo:SpGEMM info:SpGEMMDescr';
const REUSE = 'transA transB spA spB spC algo:SpGEMM info:SpGEMMDescr';

const GENERIC: readonly SparseRow[] = [
  row('Axpby', vectors.axpby, 'alpha:vectorScalar spVec beta:vectorScalar vecY'),
  row('Gather', vectors.gather, 'vecY spVec'),
  row('Scatter', vectors.scatter, 'spVec vecY'),
  row('Rot', vectors.rot, 'c:vectorScalar s:vectorScalar spVec vecY'),
  query('SpVV_bufferSize', 'transA spVec vecY result computeType'),
  row('SpVV', vectors.dotProduct(), 'transA spVec vecY &result computeType buffer'),
  ...product('SpMV', generic.spmv, 'transA alpha spA vecX beta vecY'),
  ...product('SpMM', generic.spmm, 'transA transB alpha spA dnB beta dnC'),
  ...product('SDDMM', generic.sddmm, 'transA transB alpha dnA dnB beta spC'),
  ...solver('SpSV', generic.spsv, 'transA alpha spA vecX vecY'),
  ...solver('SpSM', generic.spsm, 'transA transB alpha spA dnB dnC'),
  query('SparseToDense_bufferSize', 'spA dnB algo:SparseToDense'),
  row('SparseToDense', generic.sparseToDense, 'spA dnB algo:SparseToDense buffer'),
  query('DenseToSparse_bufferSize', 'dnA spB algo:DenseToSparse'),
  row('DenseToSparse_analysis', generic.denseToSparse(true), 'dnA spB algo:DenseToSparse buffer'),
  row('DenseToSparse_convert', generic.denseToSparse(false), 'dnA spB algo:DenseToSparse buffer'),
  query('SpGEMM_workEstimation', SPGEMM, 'bytes buffer'),
  query('SpGEMM_estimateMemory', `${SPGEMM} fraction`, 'bytes buffer secondBytes'),
  row('SpGEMM_compute', generic.spgemmCompute, `${SPGEMM} bytes buffer`),
  row('SpGEMM_copy', generic.spgemmCopy, SPGEMM),
  query('SpGEMMreuse_workEstimation', REUSE, 'bytes buffer'),
  row(
    'SpGEMMreuse_nnz',
    generic.sizeOr(generic.spgemm()),
    `${REUSE} bytes buffer secondBytes secondBuffer thirdBytes thirdBuffer`,
  ),
  row('SpGEMMreuse_copy', generic.sizeOr(generic.spgemm('ptr', 'ind')), `${REUSE} bytes buffer`),
  row('SpGEMMreuse_compute', generic.spgemm('val'), SPGEMM),
];

export const CUSPARSE_ROUTINES = [...RETIRED, ...LEGACY, ...CONVERSIONS, ...GENERIC];
