/*
 * The CUDA and HIP host API, as one table. Each entry has a function's name, its C prototype and its body. The headers
 * under include/lanewise/api are written from the table by scripts/generate-api.ts, and table/binding.ts makes it callable,
 * under both CUDA's names and HIP's. docs/cuda.md says how to add a call.
 */

import { type ApiFunction, functionsOf } from '../table/binding.ts';
import type { Library } from '../table/entry.ts';
import { DATA_TYPE, FLAGS } from '../types/common.ts';
import { ERROR } from '../types/errors.ts';
import { COMPUTE_MODE } from '../types/properties.ts';
import { ARRAY_CALLS } from './arrays.ts';
import { DEVICE_CALLS } from './devices.ts';
import { ERROR_CALLS } from './errors.ts';
import { EVENT_CALLS } from './events.ts';
import { CARVEOUT, FUNCTION_CALLS } from './functions.ts';
import { CONDITIONAL_CALLS, CONDITIONAL_FLAGS } from './graph-conditionals.ts';
import { GRAPH_MEMORY_CALLS } from './graph-memory.ts';
import { GRAPH_NODE_CALLS } from './graph-nodes.ts';
import { GRAPH_CALLS, GRAPH_FLAGS } from './graphs.ts';
import { INTERPROCESS_CALLS, INTERPROCESS_FLAGS } from './interprocess.ts';
import { LAUNCH_CALLS } from './launches.ts';
import { MEMORY_CALLS } from './memory.ts';
import { POOL_CALLS } from './pools.ts';
import { STREAM_CALLS } from './streams.ts';
import { DRIVER, ENTRY_POINT_CALLS, ENTRY_POINT_FLAGS } from './tensor-maps.ts';
import { BOUNDARY_MODE, TEXTURE_CALLS } from './textures.ts';
import { TRANSFER_CALLS } from './transfers.ts';

export const RUNTIME: Library = {
  status: ERROR,
  constants: { ...FLAGS, ...GRAPH_FLAGS, ...CONDITIONAL_FLAGS, ...INTERPROCESS_FLAGS, ...ENTRY_POINT_FLAGS },
  types: [COMPUTE_MODE, CARVEOUT, BOUNDARY_MODE, DATA_TYPE],
  entries: {
    ...ERROR_CALLS,
    ...DEVICE_CALLS,
    ...MEMORY_CALLS,
    ...POOL_CALLS,
    ...ARRAY_CALLS,
    ...TRANSFER_CALLS,
    ...STREAM_CALLS,
    ...EVENT_CALLS,
    ...LAUNCH_CALLS,
    ...FUNCTION_CALLS,
    ...GRAPH_CALLS,
    ...GRAPH_NODE_CALLS,
    ...GRAPH_MEMORY_CALLS,
    ...CONDITIONAL_CALLS,
    ...INTERPROCESS_CALLS,
    ...TEXTURE_CALLS,
    ...ENTRY_POINT_CALLS,
  },
};

export const CUDA: Readonly<Record<string, ApiFunction>> = Object.assign({}, ...[RUNTIME, DRIVER].map(functionsOf));
