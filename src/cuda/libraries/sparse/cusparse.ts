// cuSPARSE's types and objects, and by renaming hipSPARSE's.

import { capitalize } from '../../../support/text.ts';
import { address, alias, CONST_ADDRESS, type CType, handle } from '../../table/c-types.ts';
import type { Entries, Library } from '../../table/entry.ts';
import { CUDA_SPELLINGS } from '../blas/cublas-types.ts';
import { I32, I64, U16 } from '../common/elements.ts';
import { statusesFor } from '../common/failures.ts';
import { contexts, ObjectType, STREAM_FIELD, statusName, versionGetter } from '../common/objects.ts';
import { entriesOf } from '../common/prototypes.ts';
import { choice, ELEMENT_TYPE, type Glossary, named, scalar } from '../common/terms.ts';
import { ANALYSED, CUSPARSE_ROUTINES } from './cusparse-routines.ts';
import { DENSE_MATRICES, DENSE_VECTORS, descriptorFields, SPARSE_MATRICES, SPARSE_VECTORS } from './descriptors.ts';
import { ANALYSES, PROPERTIES, sparseGlossary } from './glossary.ts';

const VERSION = 12000;

const STATUS = named(
  'cusparseStatus_t',
  'CUSPARSE_STATUS_',
  `SUCCESS NOT_INITIALIZED ALLOC_FAILED INVALID_VALUE ARCH_MISMATCH MAPPING_ERROR EXECUTION_FAILED INTERNAL_ERROR
  MATRIX_TYPE_NOT_SUPPORTED ZERO_PIVOT NOT_SUPPORTED INSUFFICIENT_RESOURCES`,
);

const FIELDS = {
  ...descriptorFields(
    choice('cusparseIndexType_t', 'CUSPARSE_INDEX_', { '16U': U16, '32I': I32, '64I': I64 }, 1),
    ELEMENT_TYPE,
  ),
  base: choice('cusparseIndexBase_t', 'CUSPARSE_INDEX_BASE_', { ZERO: 0, ONE: 1 }),
  structure: choice('cusparseMatrixType_t', 'CUSPARSE_MATRIX_TYPE_', {
    GENERAL: 'general',
    SYMMETRIC: 'symmetric',
    HERMITIAN: 'hermitian',
    TRIANGULAR: 'triangular',
  }),
  fill: choice('cusparseFillMode_t', 'CUSPARSE_FILL_MODE_', { LOWER: 'lower', UPPER: 'upper' }),
  diag: choice('cusparseDiagType_t', 'CUSPARSE_DIAG_TYPE_', { NON_UNIT: 'stored', UNIT: 'unit' }),
  order: choice('cusparseOrder_t', 'CUSPARSE_ORDER_', { COL: 'column', ROW: 'row' }, 1),
  format: choice(
    'cusparseFormat_t',
    'CUSPARSE_FORMAT_',
    { CSR: 'csr', CSC: 'csc', COO: 'coo', BLOCKED_ELL: 'blocked-ell', BSR: 'bsr' },
    [1, 2, 3, 5, 6],
  ),
};

const ATTRIBUTE = choice('cusparseSpMatAttribute_t', 'CUSPARSE_SPMAT_', { FILL_MODE: 'fill', DIAG_TYPE: 'diag' });

const own = (name: string): CType<bigint> => handle(`cusparse${name}Descr_t`, `cusparse${name}Descr`);
const readOnly = (name: string): CType<bigint> =>
  alias(`cusparseConst${name}Descr_t`, address(`const struct cusparse${name}Descr *`));

const HANDLE = new ObjectType(contexts('a cuSPARSE handle'), handle('cusparseHandle_t', 'cusparseContext'), {
  stream: STREAM_FIELD,
  pointerMode: choice('cusparsePointerMode_t', 'CUSPARSE_POINTER_MODE_', { HOST: 'host', DEVICE: 'device' }),
});
const DESCRIPTOR = new ObjectType(PROPERTIES, own('Mat'), FIELDS);
const SPARSE = new ObjectType(SPARSE_MATRICES, own('SpMat'), FIELDS, readOnly('SpMat'));
const SPARSE_VECTOR = new ObjectType(SPARSE_VECTORS, own('SpVec'), FIELDS, readOnly('SpVec'));
const DENSE = new ObjectType(DENSE_MATRICES, own('DnMat'), FIELDS, readOnly('DnMat'));
const DENSE_VECTOR = new ObjectType(DENSE_VECTORS, own('DnVec'), FIELDS, readOnly('DnVec'));

const INFOS = ANALYSED.map((name) => [name, new ObjectType(ANALYSES, handle(`${name}Info_t`, `${name}Info`))] as const);
const PLANS = ['SpSV', 'SpSM', 'SpGEMM'].map((name) => [name, new ObjectType(ANALYSES, own(name))] as const);

const COMPRESSED = 'rows cols nnz ptr ind val ptrType indType base valType';

function objectCalls(): Entries {
  const described = <Value extends object>(
    name: string,
    type: ObjectType<Value>,
    fields: string,
    given?: Partial<Value>,
  ): Entries => ({
    [`Create${name}`]: type.creator(fields, given),
    [`CreateConst${name}`]: type.creator(fields, given, type.constType),
    [`${name}Get`]: type.getter(fields),
    [`Const${name}Get`]: type.getter(fields, CONST_ADDRESS),
  });
  const valued = Object.entries({ SpMat: SPARSE, SpVec: SPARSE_VECTOR, DnMat: DENSE, DnVec: DENSE_VECTOR }).flatMap(
    ([name, type]) => [
      [`Destroy${name}`, type.destroyer()],
      [`${name}GetValues`, type.getter('val')],
      [`Const${name}GetValues`, type.getter('val', CONST_ADDRESS)],
      [`${name}SetValues`, type.setter('val')],
    ],
  );
  const analyses = [
    ...INFOS.flatMap(([name, type]) => [
      [`Create${capitalize(name)}Info`, type.creator()],
      [`Destroy${capitalize(name)}Info`, type.destroyer()],
    ]),
    ...PLANS.flatMap(([name, type]) => [
      [`${name}_createDescr`, type.creator()],
      [`${name}_destroyDescr`, type.destroyer()],
    ]),
  ];
  const properties = Object.entries({ IndexBase: 'base', Type: 'structure', FillMode: 'fill', DiagType: 'diag' });
  const blocked = `${COMPRESSED.replace('nnz', 'nnz blockRows blockColumns')} order`;
  return {
    Create: HANDLE.creator(),
    Destroy: HANDLE.destroyer(),
    SetStream: HANDLE.setter('stream'),
    GetStream: HANDLE.getter('stream'),
    SetPointerMode: HANDLE.setter('pointerMode'),
    GetPointerMode: HANDLE.getter('pointerMode'),
    GetVersion: versionGetter(HANDLE.type, VERSION),
    GetErrorName: statusName(STATUS),
    GetErrorString: statusName(STATUS),
    CreateMatDescr: DESCRIPTOR.creator(),
    DestroyMatDescr: DESCRIPTOR.destroyer(),
    ...Object.fromEntries(properties.map(([name, field]) => [`SetMat${name}`, DESCRIPTOR.setter(field)])),
    ...Object.fromEntries(properties.map(([name, field]) => [`GetMat${name}`, DESCRIPTOR.reader(field)])),
    ...Object.fromEntries(analyses),

    ...described('DnVec', DENSE_VECTOR, 'size val valType'),
    ...described('DnMat', DENSE, 'rows cols ld val valType order'),
    ...described('SpVec', SPARSE_VECTOR, 'cols nnz ind val indType base valType'),
    ...described('Csr', SPARSE, COMPRESSED, { format: 'csr' }),
    ...described('Csc', SPARSE, COMPRESSED, { format: 'csc' }),
    ...described('Coo', SPARSE, 'rows cols nnz ptr ind val indType base valType', { format: 'coo' }),
    ...described('BlockedEll', SPARSE, 'rows cols blockRows width ind val indType base valType', {
      format: 'blocked-ell',
    }),
    CreateBsr: SPARSE.creator(blocked, { format: 'bsr' }),
    CreateConstBsr: SPARSE.creator(blocked, { format: 'bsr' }, SPARSE.constType),
    ...Object.fromEntries(valued),
    ...Object.fromEntries(['Csr', 'Csc', 'Coo'].map((name) => [`${name}SetPointers`, SPARSE.setter('ptr ind val')])),
    SpMatGetSize: SPARSE.getter('rows cols nnz'),
    SpMatGetFormat: SPARSE.getter('format'),
    SpMatGetIndexBase: SPARSE.getter('base'),
    SpVecGetIndexBase: SPARSE_VECTOR.getter('base'),
    SpMatSetAttribute: SPARSE.attributeSetter(ATTRIBUTE),
    SpMatGetAttribute: SPARSE.attributeGetter(ATTRIBUTE),
    SpMatGetStridedBatch: SPARSE.getter('batchCount'),
    CooSetStridedBatch: SPARSE.setter('batchCount stride'),
    CsrSetStridedBatch: SPARSE.setter('batchCount ptrStride stride'),
    BsrSetStridedBatch: SPARSE.setter('batchCount ptrStride stride valStride'),
    DnMatSetStridedBatch: DENSE.setter('batchCount stride'),
    DnMatGetStridedBatch: DENSE.getter('batchCount stride'),
  };
}

const algorithms = (name: string, suffixes = 'ALG_DEFAULT', numbers: number | number[] = 0): CType =>
  named(`cusparse${name}Alg_t`, `CUSPARSE_${name.toUpperCase()}_`, suffixes, numbers);

/** Ways to the same result. */
const ALGORITHMS: Glossary = {
  policy: named('cusparseSolvePolicy_t', 'CUSPARSE_SOLVE_POLICY_', 'NO_LEVEL USE_LEVEL'),
  csr2csc: algorithms('Csr2Csc', 'ALG_DEFAULT ALG1 ALG2', [1, 1, 2]),
  SpMV: algorithms('SpMV', 'ALG_DEFAULT COO_ALG1 CSR_ALG1 CSR_ALG2 COO_ALG2 SELL_ALG1 BSR_ALG1'),
  SpMM: algorithms(
    'SpMM',
    'ALG_DEFAULT COO_ALG1 COO_ALG2 COO_ALG3 CSR_ALG1 COO_ALG4 CSR_ALG2 CSR_ALG3 BLOCKED_ELL_ALG1 BSR_ALG1',
    [0, 1, 2, 3, 4, 5, 6, 12, 13, 14],
  ),
  SpGEMM: algorithms('SpGEMM', 'DEFAULT CSR_ALG_DETERMINITIC CSR_ALG_NONDETERMINITIC ALG1 ALG2 ALG3'),
  ...Object.fromEntries(
    ['SpSV', 'SpSM', 'SDDMM', 'SparseToDense', 'DenseToSparse'].map((name) => [name, algorithms(name)]),
  ),
};

export const CUSPARSE_TYPES = {
  ...{
    handle: HANDLE,
    descrA: DESCRIPTOR,
    info: INFOS[0][1],
    spA: SPARSE,
    spVec: SPARSE_VECTOR,
    dnA: DENSE,
    vecX: DENSE_VECTOR,
  },
  ...{ base: FIELDS.base, computeType: ELEMENT_TYPE },
  transA: choice('cusparseOperation_t', 'CUSPARSE_OPERATION_', {
    NON_TRANSPOSE: 'N',
    TRANSPOSE: 'T',
    CONJUGATE_TRANSPOSE: 'C',
  }),
  dir: choice('cusparseDirection_t', 'CUSPARSE_DIRECTION_', { ROW: 'row', COLUMN: 'column' }),
  action: choice('cusparseAction_t', 'CUSPARSE_ACTION_', { SYMBOLIC: false, NUMERIC: true }),
};

export function cusparse(): Library {
  const analyses = Object.fromEntries([...INFOS, ...PLANS.map(([name, type]) => [`${name}Descr`, type])]) as object;
  const others = { doubleScalar: scalar('double'), anyVector: DENSE_VECTOR.constType, anyMatrix: DENSE.constType };
  const glossary = Object.assign(sparseGlossary(CUSPARSE_TYPES), ALGORITHMS, analyses, others);
  const symbolOf = (name: string): string => `cusparse${capitalize(name)}`;
  return {
    status: STATUS,
    statusFor: statusesFor({
      handle: 'CUSPARSE_STATUS_NOT_INITIALIZED',
      value: 'CUSPARSE_STATUS_INVALID_VALUE',
      size: 'CUSPARSE_STATUS_INVALID_VALUE',
      zeroPivot: 'CUSPARSE_STATUS_ZERO_PIVOT',
      execution: 'CUSPARSE_STATUS_EXECUTION_FAILED',
    }),
    entries: {
      ...Object.fromEntries(Object.entries(objectCalls()).map(([name, entry]) => [symbolOf(name), entry])),
      ...entriesOf<ReturnType<typeof sparseGlossary>>(
        { glossary, spellings: CUDA_SPELLINGS, symbolOf },
        CUSPARSE_ROUTINES,
      ),
    },
  };
}
