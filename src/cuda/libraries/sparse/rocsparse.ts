// rocSPARSE's types and objects.

import { address, alias, CONST_ADDRESS, type CType, handle } from '../../table/c-types.ts';
import type { Entries, Library } from '../../table/entry.ts';
import { C32, C64, F32, F64, I8, I32, I64, U8, U16, U32 } from '../common/elements.ts';
import { statusesFor } from '../common/failures.ts';
import { contexts, ObjectType, STREAM_FIELD, statusName, versionGetter } from '../common/objects.ts';
import { entriesOf } from '../common/prototypes.ts';
import { choice, type Glossary, named, REAL } from '../common/terms.ts';
import { DENSE_MATRICES, DENSE_VECTORS, descriptorFields, SPARSE_MATRICES, SPARSE_VECTORS } from './descriptors.ts';
import { ANALYSES, PROPERTIES, sparseGlossary } from './glossary.ts';
import { ROCSPARSE_ROUTINES, SPGEMM_STAGES, STAGES } from './rocsparse-routines.ts';

const VERSION = 300200;

/** Most of its enumerations' members start with the type's name. */
const choices = <const Meaning>(
  name: string,
  meanings: Record<string, Meaning | undefined>,
  first: number | number[] = 0,
) => choice(`rocsparse_${name}`, `rocsparse_${name}_`, meanings, first);
const names = (name: string, suffixes: string): CType => named(`rocsparse_${name}`, `rocsparse_${name}_`, suffixes);

const STATUS = named(
  'rocsparse_status',
  'rocsparse_status_',
  `success invalid_handle not_implemented invalid_pointer invalid_size memory_error internal_error invalid_value
  arch_mismatch zero_pivot not_initialized type_mismatch requires_sorted_storage thrown_exception continue`,
);

const DATA_TYPE = choices(
  'datatype',
  { f32_r: F32, f64_r: F64, f32_c: C32, f64_c: C64, i8_r: I8, u8_r: U8, i32_r: I32, u32_r: U32 },
  [151, 152, 154, 155, 160, 161, 162, 163],
);
const DIRECTION = choices('direction', { row: 'row', column: 'column' });

const FIELDS = {
  ...descriptorFields(choices('indextype', { u16: U16, i32: I32, i64: I64 }, 1), DATA_TYPE),
  base: choices('index_base', { zero: 0, one: 1 }),
  structure: choices('matrix_type', {
    general: 'general',
    symmetric: 'symmetric',
    hermitian: 'hermitian',
    triangular: 'triangular',
  }),
  fill: choices('fill_mode', { lower: 'lower', upper: 'upper' }),
  diag: choices('diag_type', { non_unit: 'stored', unit: 'unit' }),
  // Indices are taken in any order.
  sorting: names('storage_mode', 'sorted unsorted'),
  order: choices('order', { row: 'row', column: 'column' }),
  format: choices('format', {
    coo: 'coo',
    coo_aos: 'pairs',
    csr: 'csr',
    csc: 'csc',
    ell: 'ell',
    bell: undefined,
    bsr: 'bsr',
  }),
};

const ATTRIBUTE = choice('rocsparse_spmat_attribute', 'rocsparse_spmat_', {
  fill_mode: 'fill',
  diag_type: 'diag',
  matrix_type: 'structure',
  storage_mode: 'sorting',
});

const own = (name: string): CType<bigint> => handle(`rocsparse_${name}`, `_rocsparse_${name}`);
const readOnly = (name: string): CType<bigint> =>
  alias(`rocsparse_const_${name}`, address(`const struct _rocsparse_${name} *`));

const HANDLE = new ObjectType(contexts('a rocSPARSE handle'), own('handle'), {
  stream: STREAM_FIELD,
  pointerMode: choices('pointer_mode', { host: 'host', device: 'device' }),
});
const DESCRIPTOR = new ObjectType(PROPERTIES, own('mat_descr'), FIELDS);
const INFO = new ObjectType(ANALYSES, own('mat_info'));
const SPARSE = new ObjectType(SPARSE_MATRICES, own('spmat_descr'), FIELDS, readOnly('spmat_descr'));
const BLOCKED = new ObjectType(SPARSE_MATRICES, SPARSE.type, { ...FIELDS, order: DIRECTION });
const SPARSE_VECTOR = new ObjectType(SPARSE_VECTORS, own('spvec_descr'), FIELDS, readOnly('spvec_descr'));
const DENSE = new ObjectType(DENSE_MATRICES, own('dnmat_descr'), FIELDS, readOnly('dnmat_descr'));
const DENSE_VECTOR = new ObjectType(DENSE_VECTORS, own('dnvec_descr'), FIELDS, readOnly('dnvec_descr'));

const COMPRESSED = 'rows cols nnz ptr ind val ptrType indType base valType';

function objectCalls(): Entries {
  const described = <Value extends object>(
    name: string,
    type: ObjectType<Value>,
    fields: string,
    given?: Partial<Value>,
  ): Entries => ({
    [`create_${name}_descr`]: type.creator(fields, given),
    [`create_const_${name}_descr`]: type.creator(fields, given, type.constType),
    [`${name}_get`]: type.getter(fields),
    [`const_${name}_get`]: type.getter(fields, CONST_ADDRESS),
  });
  const valued = Object.entries({ spmat: SPARSE, spvec: SPARSE_VECTOR, dnmat: DENSE, dnvec: DENSE_VECTOR }).flatMap(
    ([name, type]) => [
      [`destroy_${name}_descr`, type.destroyer()],
      [`${name}_get_values`, type.getter('val')],
      [`const_${name}_get_values`, type.getter('val', CONST_ADDRESS)],
      [`${name}_set_values`, type.setter('val')],
    ],
  );
  const properties = Object.entries({
    index_base: 'base',
    type: 'structure',
    fill_mode: 'fill',
    diag_type: 'diag',
    storage_mode: 'sorting',
  });
  return {
    create_handle: HANDLE.creator(),
    destroy_handle: HANDLE.destroyer(),
    set_stream: HANDLE.setter('stream'),
    get_stream: HANDLE.getter('stream'),
    set_pointer_mode: HANDLE.setter('pointerMode'),
    get_pointer_mode: HANDLE.getter('pointerMode'),
    get_version: versionGetter(HANDLE.type, VERSION),
    get_status_name: statusName(STATUS),
    get_status_description: statusName(STATUS),
    ...{
      create_mat_descr: DESCRIPTOR.creator(),
      copy_mat_descr: DESCRIPTOR.copier(),
      destroy_mat_descr: DESCRIPTOR.destroyer(),
    },
    ...Object.fromEntries(properties.map(([name, field]) => [`set_mat_${name}`, DESCRIPTOR.setter(field)])),
    ...Object.fromEntries(properties.map(([name, field]) => [`get_mat_${name}`, DESCRIPTOR.reader(field)])),
    ...{ create_mat_info: INFO.creator(), copy_mat_info: INFO.copier(), destroy_mat_info: INFO.destroyer() },

    ...described('dnvec', DENSE_VECTOR, 'size val valType'),
    ...described('dnmat', DENSE, 'rows cols ld val valType order'),
    ...described('spvec', SPARSE_VECTOR, 'cols nnz ind val indType base valType'),
    ...described('csr', SPARSE, COMPRESSED, { format: 'csr' }),
    ...described('csc', SPARSE, COMPRESSED, { format: 'csc' }),
    ...described('coo', SPARSE, 'rows cols nnz ptr ind val indType base valType', { format: 'coo' }),
    ...described('coo_aos', SPARSE, 'rows cols nnz ind val indType base valType', { format: 'pairs' }),
    ...described('ell', SPARSE, 'rows cols ind val width indType base valType', { format: 'ell' }),
    create_bsr_descr: BLOCKED.creator(COMPRESSED.replace('nnz', 'nnz order blockRows'), { format: 'bsr' }),
    ...Object.fromEntries(valued),
    ...Object.fromEntries(
      ['csr', 'csc', 'coo', 'bsr'].map((name) => [`${name}_set_pointers`, SPARSE.setter('ptr ind val')]),
    ),
    ...Object.fromEntries(['coo_aos', 'ell'].map((name) => [`${name}_set_pointers`, SPARSE.setter('ind val')])),
    spmat_get_size: SPARSE.getter('rows cols nnz'),
    spmat_get_nnz: SPARSE.getter('nnz'),
    spmat_get_format: SPARSE.getter('format'),
    spmat_get_index_base: SPARSE.getter('base'),
    spvec_get_index_base: SPARSE_VECTOR.getter('base'),
    spmat_set_attribute: SPARSE.attributeSetter(ATTRIBUTE),
    spmat_get_attribute: SPARSE.attributeGetter(ATTRIBUTE),
    spmat_get_strided_batch: SPARSE.getter('batchCount'),
    coo_set_strided_batch: SPARSE.setter('batchCount stride'),
    csr_set_strided_batch: SPARSE.setter('batchCount ptrStride stride'),
    csc_set_strided_batch: SPARSE.setter('batchCount ptrStride stride'),
    dnmat_set_strided_batch: DENSE.setter('batchCount stride'),
    dnmat_get_strided_batch: DENSE.getter('batchCount stride'),
  };
}

/** Ways to the same result. */
const ALGORITHMS: Glossary = {
  policy: names('solve_policy', 'auto'),
  reuse: names('analysis_policy', 'reuse force'),
  itilu0: names('itilu0_alg', 'default async_inplace async_split sync_split sync_split_fusion'),
  gtsv: names('gtsv_interleaved_alg', 'default thomas lu qr'),
  gpsv: names('gpsv_interleaved_alg', 'default qr'),
  spmv: names('spmv_alg', 'default coo csr_adaptive csr_stream ell coo_atomic bsr csr_lrb'),
  spmm: names(
    'spmm_alg',
    'default csr coo_segmented coo_atomic csr_row_split csr_merge coo_segmented_atomic bell bsr csr_merge_path',
  ),
  sddmm: names('sddmm_alg', 'default dense'),
  ...Object.fromEntries(
    ['spsv', 'spitsv', 'spsm', 'spgemm', 'sparse_to_dense', 'dense_to_sparse'].map((name) => [
      name,
      names(`${name}_alg`, 'default'),
    ]),
  ),
};

export function rocsparse(): Library {
  const stages = ['spmv', 'spmm', 'spsv', 'spitsv', 'spsm'].map((name) => [
    `${name}Stage`,
    choices(`${name}_stage`, STAGES, 1),
  ]);
  const types = {
    ...{
      handle: HANDLE,
      descrA: DESCRIPTOR,
      info: INFO,
      spA: SPARSE,
      spVec: SPARSE_VECTOR,
      dnA: DENSE,
      vecX: DENSE_VECTOR,
    },
    ...{ dir: DIRECTION, base: FIELDS.base, computeType: DATA_TYPE },
    transA: choices('operation', { none: 'N', transpose: 'T', conjugate_transpose: 'C' }, 111),
    action: choices('action', { symbolic: false, numeric: true }),
  };
  const glossary = Object.assign(sparseGlossary(types), ALGORITHMS, Object.fromEntries(stages) as object, {
    spgemmStage: choices('spgemm_stage', SPGEMM_STAGES, 1),
    // A product may be given an analysis, or null.
    hints: INFO.type,
    real: REAL,
  });
  const spellings = { s: 'float', d: 'double', c: 'rocsparse_float_complex', z: 'rocsparse_double_complex' };
  const symbolOf = (name: string): string => `rocsparse_${name}`;
  return {
    status: STATUS,
    statusFor: statusesFor({
      handle: 'rocsparse_status_invalid_handle',
      value: 'rocsparse_status_invalid_value',
      size: 'rocsparse_status_invalid_size',
      zeroPivot: 'rocsparse_status_zero_pivot',
      execution: 'rocsparse_status_internal_error',
    }),
    types: [
      named(
        'rocsparse_itilu0_option',
        'rocsparse_itilu0_option_',
        'verbose stopping_criteria compute_nrm_correction compute_nrm_residual convergence_history coo_format',
        [1, 2, 4, 8, 16, 32],
      ),
    ],
    entries: {
      ...Object.fromEntries(Object.entries(objectCalls()).map(([name, entry]) => [symbolOf(name), entry])),
      ...entriesOf<ReturnType<typeof sparseGlossary>>({ glossary, spellings, symbolOf }, ROCSPARSE_ROUTINES),
    },
  };
}
