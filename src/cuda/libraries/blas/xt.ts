/*
 * cublasXt: the routines of level 3 on memory of any kind. A call returns when its result is there. The real library
 * shares tiles out among the selected devices, which changes only speed.
 */

import { capitalize } from '../../../support/text.ts';
import { constPointerTo, handle, INT, SIZE } from '../../table/c-types.ts';
import { call, type Entries } from '../../table/entry.ts';
import { contexts, ObjectType } from '../common/objects.ts';
import { entriesOf } from '../common/prototypes.ts';
import { hostResult, named } from '../common/terms.ts';
import { CUBLAS_TYPES, CUDA_SPELLINGS } from './cublas-types.ts';
import { type BlasRow, blasGlossary } from './glossary.ts';
import { routineNamed } from './routines.ts';

const HANDLE = new ObjectType(contexts('a cublasXt handle'), handle('cublasXtHandle_t', 'cublasXtContext'), {
  tileSize: INT,
  pinning: named('cublasXtPinnedMemMode_t', 'CUBLASXT_PINNING_', 'DISABLED ENABLED'),
});

const NAMES = ['gemm', 'symm', 'hemm', 'syrk', 'herk', 'syr2k', 'her2k', 'syrkx', 'herkx', 'trsm', 'trmm'];

export function xtCalls(): Entries {
  const anywhere = hostResult('number');
  const glossary = {
    ...blasGlossary({ ...CUBLAS_TYPES, handle: HANDLE }),
    ...{ m: SIZE, n: SIZE, k: SIZE, lda: SIZE, ldb: SIZE, ldc: SIZE, A: anywhere, B: anywhere, C: anywhere },
  };
  const rows = NAMES.map((name) => routineNamed(`?${name}`)).map(
    ([name, precisions, ...rest]): BlasRow => [name, precisions.replace('h', ''), ...rest],
  );
  return {
    cublasXtCreate: HANDLE.creator(),
    cublasXtDestroy: HANDLE.destroyer(),
    cublasXtDeviceSelect: call({ handle: HANDLE.type, count: INT, devices: constPointerTo(INT) }, (api, args) => {
      HANDLE.kind.get(api, args.handle);
      api.require(args.count > 0 && api.loadAll(args.devices, args.count).every((device) => api.process.gpus[device]));
    }),
    cublasXtSetBlockDim: HANDLE.setter('tileSize'),
    cublasXtGetBlockDim: HANDLE.getter('tileSize'),
    cublasXtSetPinningMemMode: HANDLE.setter('pinning'),
    cublasXtGetPinningMemMode: HANDLE.getter('pinning'),
    ...entriesOf({ glossary, spellings: CUDA_SPELLINGS, symbolOf: (name) => `cublasXt${capitalize(name)}` }, rows),
  };
}
