// Adding nodes to a graph, and changing what they do.

import { bytesOf } from '../../libc/call.ts';
import { parameterLayout } from '../../sim/index.ts';
import { ExecutableGraph, type GraphNode, type Operation, operationOf } from '../graph.ts';
import { dim3Of, dimensionsOf, KernelLaunch, launchOptions } from '../launches.ts';
import {
  ADDRESS,
  CONST_ADDRESS,
  type CType,
  constPointerTo,
  type Fields,
  Pointer,
  pointerTo,
  SIZE,
  type Stored,
  struct,
  UNSIGNED,
  type ValuesOf,
} from '../table/c-types.ts';
import { call, type Entries, type Entry } from '../table/entry.ts';
import { copyOperation, fillOperation, lineCopy, planeAt } from '../transfers.ts';
import { COPY_3D, COPY_KIND, DIM3, EVENT } from '../types/common.ts';
import { LAUNCH_ATTRIBUTE_ID, LAUNCH_ATTRIBUTE_VALUE } from '../types/launch-attributes.ts';
import { buffersOf } from './buffers.ts';
import type { ApiCall } from './call.ts';
import { recordOperation, waitOperation } from './events.ts';
import { EXECUTABLE, executableAt, GRAPH, graphAt, graphsOf, NODE, nodeAt, nodesAt } from './graph-handles.ts';
import { allocateForGraph, freeForGraph } from './graph-memory.ts';
import { ACCESS, gpuAtLocation, POOL_PROPERTIES } from './pools.ts';
import { HOST_FUNCTION, hostOperation } from './streams.ts';
import { boxCopy, FROM_SYMBOL, fromSymbol, TO_SYMBOL, toSymbol } from './transfers.ts';

const KERNEL_PARAMETERS = struct('cudaKernelNodeParams', {
  func: ADDRESS,
  gridDim: DIM3,
  blockDim: DIM3,
  sharedMemBytes: UNSIGNED,
  kernelParams: pointerTo(ADDRESS),
  extra: pointerTo(ADDRESS),
});

const FILL_PARAMETERS = struct('cudaMemsetParams', {
  dst: ADDRESS,
  pitch: SIZE,
  value: UNSIGNED,
  elementSize: UNSIGNED,
  width: SIZE,
  height: SIZE,
});

const HOST_PARAMETERS = struct('cudaHostNodeParams', { fn: HOST_FUNCTION, userData: ADDRESS });

const ALLOCATION_PARAMETERS = struct('cudaMemAllocNodeParams', {
  poolProps: POOL_PROPERTIES,
  accessDescs: constPointerTo(ACCESS),
  accessDescCount: SIZE,
  bytesize: SIZE,
  dptr: ADDRESS,
});

const nodeIn = (api: ApiCall, executable: bigint, node: bigint): GraphNode =>
  executableAt(api, executable).graph.cloneOf(nodeAt(api, node)) ?? api.reject('cudaErrorInvalidValue');

/** The calls that add one kind of node, change one in a graph, and change one in an executable graph. */
function nodeCalls<Parameters extends Fields>(
  parameters: Parameters,
  operationFor: (api: ApiCall, args: ValuesOf<Parameters>) => Operation,
): { readonly add: Entry; readonly set: Entry; readonly setInExecutable: Entry } {
  const withOperation = <Leading extends Fields>(
    leading: Leading,
    use: (api: ApiCall, args: ValuesOf<Leading>, operation: Operation) => void,
  ): Entry =>
    call<Fields>({ ...leading, ...parameters }, (api, args) =>
      use(api, args as ValuesOf<Leading>, operationFor(api, args as ValuesOf<Parameters>)),
    );
  const replace = (api: ApiCall, node: GraphNode, operation: Operation): void => {
    api.require(node.operation.type === operation.type);
    node.operation = operation;
  };
  const place = { node: pointerTo(NODE), graph: GRAPH, dependencies: constPointerTo(NODE), numDependencies: SIZE };
  return {
    add: withOperation(place, (api, { node, graph: handle, dependencies, numDependencies }, operation) => {
      const graph = graphAt(api, handle);
      const added = graph.add(operation, api.gpu, nodesAt(api, graph, dependencies, numDependencies));
      api.store(node, graphsOf(api).handleOfNode(api, added));
    }),
    set: withOperation({ node: NODE }, (api, { node }, operation) => replace(api, nodeAt(api, node), operation)),
    setInExecutable: withOperation({ executable: EXECUTABLE, node: NODE }, (api, { executable, node }, operation) =>
      replace(api, nodeIn(api, executable, node), operation),
    ),
  };
}

/** The same for a kind that one struct describes, with the call that gives the struct back. */
function structNodeCalls<Value>(
  type: CType<Value>,
  operationFor: (api: ApiCall, params: Value) => Operation,
): ReturnType<typeof nodeCalls> & { readonly get: Entry } {
  const given = new WeakMap<Operation, Value>();
  const calls = nodeCalls({ params: constPointerTo(type) }, (api, { params }) => {
    const value = api.load(params);
    const operation = operationFor(api, value);
    given.set(operation, value);
    return operation;
  });
  const get = call({ node: NODE, params: pointerTo(type) }, (api, { node, params }) => {
    const value =
      given.get(nodeAt(api, node).operation) ?? api.refuse('is given a node that was not added with such a struct');
    api.store(params, value as Stored<Value>);
  });
  return { ...calls, get };
}

const KERNEL = nodeCalls({ params: constPointerTo(KERNEL_PARAMETERS) }, (api, { params }) => {
  const { func, gridDim, blockDim, sharedMemBytes, kernelParams, extra } = api.load(params);
  if (!extra.isNull)
    api.refuse('is given its arguments in `extra`, which is not supported', 'Pass them in `kernelParams`.');
  const [grid, block] = [gridDim, blockDim].map(dimensionsOf);
  return new KernelLaunch(api, { kernel: func, grid, block, sharedBytes: sharedMemBytes, args: kernelParams });
});

const BOX = structNodeCalls(COPY_3D, (api, params) => copyOperation(api, boxCopy(api, params)));
const LINE = nodeCalls(
  { dst: ADDRESS, src: CONST_ADDRESS, count: SIZE, kind: COPY_KIND },
  (api, { dst, src, count, kind }) => copyOperation(api, lineCopy(dst, src, count, kind)),
);
const INTO_SYMBOL = nodeCalls(TO_SYMBOL, (api, args) => copyOperation(api, toSymbol(api, args)));
const OUT_OF_SYMBOL = nodeCalls(FROM_SYMBOL, (api, args) => copyOperation(api, fromSymbol(api, args)));

const FILL = structNodeCalls(FILL_PARAMETERS, (api, { dst, pitch, value, elementSize, width, height }) => {
  api.require([1, 2, 4].includes(elementSize));
  const extent = { width: width * elementSize, height, depth: 1 };
  return fillOperation(api, { to: planeAt(dst, pitch, height), pattern: bytesOf(value, elementSize), extent });
});

const HOST = structNodeCalls(HOST_PARAMETERS, (api, { fn, userData }) => hostOperation(api, fn, [userData]));

const CHILD = nodeCalls({ childGraph: GRAPH }, (api, { childGraph }) => {
  return new ExecutableGraph(api, graphAt(api, childGraph), `the child graph from line ${api.host.location?.line}`);
});

const RECORD = nodeCalls({ event: EVENT }, (api, { event }) => recordOperation(api, event));
const WAIT = nodeCalls({ event: EVENT }, (api, { event }) => waitOperation(api, event));

const ALLOCATION = nodeCalls({ params: pointerTo(ALLOCATION_PARAMETERS) }, (api, { params }) => {
  const { poolProps, bytesize } = api.load(params);
  // The pointer is the last field.
  const result = new Pointer(ADDRESS, params.at(1).address).at(-1);
  return allocateForGraph(api, result, bytesize, gpuAtLocation(api, poolProps.location));
});

const FREE = nodeCalls({ dptr: ADDRESS }, (api, { dptr }) =>
  freeForGraph(api, buffersOf(api).toFree(api, dptr, ['graph'])),
);

/** A pointer to each of a launch's arguments, followed by their values, in memory that the program may read. */
function argumentsOf({ host }: ApiCall, { fn, request }: KernelLaunch): Pointer<bigint> {
  const { offsets } = parameterLayout(fn.kernel ?? { parameters: [] });
  const listBytes = offsets.length * ADDRESS.size;
  const { address } = host.allocate(
    { size: listBytes + request.parameters.length, residence: 'host' },
    "a node's arguments",
  );
  for (const [i, offset] of offsets.entries())
    host.store(address + BigInt(i * ADDRESS.size), address + BigInt(listBytes + offset));
  host.write(address + BigInt(listBytes), request.parameters);
  return new Pointer(ADDRESS, address);
}

export const GRAPH_NODE_CALLS: Entries = {
  cudaGraphAddEmptyNode: nodeCalls({}, (api) => operationOf(api, 'cudaGraphNodeTypeEmpty')).add,

  cudaGraphAddKernelNode: KERNEL.add,
  cudaGraphKernelNodeSetParams: KERNEL.set,
  cudaGraphExecKernelNodeSetParams: KERNEL.setInExecutable,
  cudaGraphKernelNodeGetParams: call({ node: NODE, params: pointerTo(KERNEL_PARAMETERS) }, (api, { node, params }) => {
    const { operation } = nodeAt(api, node);
    if (!(operation instanceof KernelLaunch)) return api.reject('cudaErrorInvalidValue');
    const { kernel, grid, block, sharedBytes } = operation.given;
    const shape = { gridDim: dim3Of(grid), blockDim: dim3Of(block) };
    api.store(params, {
      func: kernel,
      ...shape,
      sharedMemBytes: sharedBytes,
      kernelParams: argumentsOf(api, operation),
    });
  }),

  // Only a cooperative launch changes more than speed.
  cudaGraphKernelNodeSetAttribute: call(
    { node: NODE, attr: LAUNCH_ATTRIBUTE_ID, value: constPointerTo(LAUNCH_ATTRIBUTE_VALUE) },
    (api, { node: handle, attr, value }) => {
      const node = nodeAt(api, handle);
      const { operation } = node;
      if (!attr || !(operation instanceof KernelLaunch)) return api.reject('cudaErrorInvalidValue');
      const options = launchOptions(api, [{ id: attr, val: api.load(value) }]);
      node.operation = new KernelLaunch(api, { ...operation.given, args: argumentsOf(api, operation), ...options });
    },
  ),

  cudaGraphAddMemcpyNode: BOX.add,
  cudaGraphMemcpyNodeGetParams: BOX.get,
  cudaGraphMemcpyNodeSetParams: BOX.set,
  cudaGraphExecMemcpyNodeSetParams: BOX.setInExecutable,
  cudaGraphAddMemcpyNode1D: LINE.add,
  cudaGraphMemcpyNodeSetParams1D: LINE.set,
  cudaGraphExecMemcpyNodeSetParams1D: LINE.setInExecutable,
  cudaGraphAddMemcpyNodeToSymbol: INTO_SYMBOL.add,
  cudaGraphMemcpyNodeSetParamsToSymbol: INTO_SYMBOL.set,
  cudaGraphExecMemcpyNodeSetParamsToSymbol: INTO_SYMBOL.setInExecutable,
  cudaGraphAddMemcpyNodeFromSymbol: OUT_OF_SYMBOL.add,
  cudaGraphMemcpyNodeSetParamsFromSymbol: OUT_OF_SYMBOL.set,
  cudaGraphExecMemcpyNodeSetParamsFromSymbol: OUT_OF_SYMBOL.setInExecutable,

  cudaGraphAddMemsetNode: FILL.add,
  cudaGraphMemsetNodeGetParams: FILL.get,
  cudaGraphMemsetNodeSetParams: FILL.set,
  cudaGraphExecMemsetNodeSetParams: FILL.setInExecutable,

  cudaGraphAddHostNode: HOST.add,
  cudaGraphHostNodeGetParams: HOST.get,
  cudaGraphHostNodeSetParams: HOST.set,
  cudaGraphExecHostNodeSetParams: HOST.setInExecutable,

  cudaGraphAddChildGraphNode: CHILD.add,
  cudaGraphExecChildGraphNodeSetParams: CHILD.setInExecutable,

  cudaGraphAddEventRecordNode: RECORD.add,
  cudaGraphEventRecordNodeSetEvent: RECORD.set,
  cudaGraphExecEventRecordNodeSetEvent: RECORD.setInExecutable,
  cudaGraphAddEventWaitNode: WAIT.add,
  cudaGraphEventWaitNodeSetEvent: WAIT.set,
  cudaGraphExecEventWaitNodeSetEvent: WAIT.setInExecutable,

  cudaGraphAddMemAllocNode: ALLOCATION.add,
  cudaGraphAddMemFreeNode: FREE.add,

  cudaGraphNodeSetEnabled: call({ executable: EXECUTABLE, node: NODE, isEnabled: UNSIGNED }, (api, args) => {
    nodeIn(api, args.executable, args.node).isEnabled = args.isEnabled !== 0;
  }),
  cudaGraphNodeGetEnabled: call({ executable: EXECUTABLE, node: NODE, isEnabled: pointerTo(UNSIGNED) }, (api, args) =>
    api.store(args.isEnabled, Number(nodeIn(api, args.executable, args.node).isEnabled)),
  ),
};
