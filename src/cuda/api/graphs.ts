// Whole graphs: capturing, inspecting, instantiating and launching them.

import { encode } from '../../libc/call.ts';
import { CAPTURE_MODE, type CaptureMode } from '../capture.ts';
import { ExecutableGraph, Graph, type GraphNode, NODE_TYPE, snapshotOf } from '../graph.ts';
import { nameHandle } from '../names.ts';
import {
  address,
  type CType,
  constPointerTo,
  enumeration,
  type Pointer,
  pointerTo,
  SIZE,
  struct,
  UINT64,
  UNSIGNED,
  type ValuesOf,
  withDefault,
} from '../table/c-types.ts';
import { call, type Entries, type Entry } from '../table/entry.ts';
import { STREAM } from '../types/common.ts';
import { clearBusyFlags, setBusyFlag } from './busy-flags.ts';
import type { ApiCall } from './call.ts';
import { EXECUTABLE, executableAt, GRAPH, graphAt, graphsOf, NODE, nodeAt, nodesAt } from './graph-handles.ts';

export const GRAPH_FLAGS = {
  cudaGraphInstantiateFlagAutoFreeOnLaunch: 1,
  cudaGraphInstantiateFlagUpload: 2,
  cudaGraphInstantiateFlagDeviceLaunch: 4,
  cudaGraphInstantiateFlagUseNodePriority: 8,
  cudaGraphDebugDotFlagsVerbose: 1,
  cudaGraphDebugDotFlagsKernelNodeParams: 4,
  cudaGraphDebugDotFlagsMemcpyNodeParams: 8,
  cudaGraphDebugDotFlagsMemsetNodeParams: 16,
  cudaStreamAddCaptureDependencies: 0,
  cudaStreamSetCaptureDependencies: 1,
};

const CAPTURE_STATUS = enumeration('cudaStreamCaptureStatus', [
  'cudaStreamCaptureStatusNone',
  'cudaStreamCaptureStatusActive',
  'cudaStreamCaptureStatusInvalidated',
]);

const UPDATE_RESULT = enumeration('cudaGraphExecUpdateResult', [
  'cudaGraphExecUpdateSuccess',
  'cudaGraphExecUpdateError',
  'cudaGraphExecUpdateErrorTopologyChanged',
  'cudaGraphExecUpdateErrorNodeTypeChanged',
  'cudaGraphExecUpdateErrorFunctionChanged',
  'cudaGraphExecUpdateErrorParametersChanged',
  'cudaGraphExecUpdateErrorNotSupported',
]);
type UpdateResult = keyof typeof UPDATE_RESULT.numbers;

const UPDATE_INFO = struct('cudaGraphExecUpdateResultInfo', {
  result: UPDATE_RESULT,
  errorNode: NODE,
  errorFromNode: NODE,
});

/** Without a list it gives the count. With one, it fills as many places as the count says that there are. */
function storeNodes(api: ApiCall, list: Pointer<bigint>, count: Pointer<number>, nodes: readonly GraphNode[]): void {
  const places = list.isNull ? 0 : api.load(count);
  for (let i = 0; i < places; i++) api.store(list.at(i), nodes[i] ? graphsOf(api).handleOfNode(api, nodes[i]) : 0n);
  api.store(count, list.isNull ? nodes.length : Math.min(places, nodes.length));
}

function instantiate(api: ApiCall, result: Pointer<bigint>, graph: bigint, flags = 0n): void {
  if (Number(flags) & GRAPH_FLAGS.cudaGraphInstantiateFlagDeviceLaunch) {
    api.refuse('makes a graph for a kernel to launch, which is not supported');
  }
  const source = graphAt(api, graph);
  if (source.instances.size > 0 && source.hasMemoryNodes) api.reject('cudaErrorNotSupported');
  const freesOnLaunch = (Number(flags) & GRAPH_FLAGS.cudaGraphInstantiateFlagAutoFreeOnLaunch) !== 0;
  const executable = new ExecutableGraph(api, source, nameHandle(api, 'graph', result), freesOnLaunch);
  source.instances.add(executable);
  api.store(result, graphsOf(api).executables.add(api, executable));
}

/** Nodes are paired in the order in which they were added. */
function update(api: ApiCall, executable: bigint, graph: bigint, report: (result: UpdateResult) => void): void {
  const [old, fresh] = [executableAt(api, executable).graph, graphAt(api, graph)].map(({ nodes }) => [...nodes]);
  const edgesOf = (nodes: GraphNode[]): string => {
    const indices = new Map(nodes.map((node, i) => [node, i]));
    return JSON.stringify(nodes.map(({ dependencies }) => [...dependencies].map((node) => indices.get(node))));
  };
  const fail = (result: UpdateResult): never => {
    report(result);
    return api.reject('cudaErrorGraphExecUpdateFailure');
  };
  if (edgesOf(old) !== edgesOf(fresh)) fail('cudaGraphExecUpdateErrorTopologyChanged');
  if (old.some(({ operation }, i) => operation.type !== fresh[i].operation.type))
    fail('cudaGraphExecUpdateErrorNodeTypeChanged');
  for (const [i, node] of old.entries()) node.operation = snapshotOf(api, fresh[i].operation);
  report('cudaGraphExecUpdateSuccess');
}

function captureStatus(api: ApiCall, stream: bigint): keyof typeof CAPTURE_STATUS.numbers {
  const { capture: point, queue } = api.stream(stream);
  if (queue.kind === 'default' && api.captures.blocking(queue.gpu).length > 0)
    api.reject('cudaErrorStreamCaptureImplicit');
  if (!point) return 'cudaStreamCaptureStatusNone';
  return point.capture.isInvalidated ? 'cudaStreamCaptureStatusInvalidated' : 'cudaStreamCaptureStatusActive';
}

function beginCapture(
  api: ApiCall,
  stream: bigint,
  mode: CaptureMode | undefined,
  graph: Graph,
  after: readonly GraphNode[],
): void {
  api.captures.begin(api, api.stream(stream), mode ?? api.reject('cudaErrorInvalidValue'), graph, after);
  clearBusyFlags(api);
  setBusyFlag(api.process, stream, false);
}

/** In Graphviz's language. Unlike the driver's, it has only each node's type. */
function dotOf(graph: Graph): string {
  const nodes = [...graph.nodes];
  const lines = nodes.flatMap(({ operation, dependencies }, i) => [
    `  node_${i} [label="${operation.type.replace('cudaGraphNodeType', '')}"];\n`,
    ...Array.from(dependencies, (earlier) => `  node_${nodes.indexOf(earlier)} -> node_${i};\n`),
  ]);
  return `digraph dot {\n${lines.join('')}}\n`;
}

const NODE_LIST = { nodes: pointerTo(NODE), count: pointerTo(SIZE) };
const EDGES = { graph: GRAPH, from: constPointerTo(NODE), to: constPointerTo(NODE), count: SIZE };

function changeEdges(api: ApiCall, { graph, from, to, count }: ValuesOf<typeof EDGES>, isAdded: boolean): void {
  const [sources, targets] = [from, to].map((list) => nodesAt(api, graphAt(api, graph), list, count));
  for (const [i, { dependencies }] of targets.entries()) {
    api.require(dependencies.has(sources[i]) !== isAdded && sources[i] !== targets[i]);
    if (isAdded) dependencies.add(sources[i]);
    else dependencies.delete(sources[i]);
  }
}

const CALLS: Entries = {
  cudaStreamBeginCapture: call({ stream: STREAM, mode: CAPTURE_MODE }, (api, { stream, mode }) =>
    beginCapture(api, stream, mode, new Graph(), []),
  ),
  cudaStreamBeginCaptureToGraph: call(
    {
      stream: STREAM,
      graph: GRAPH,
      dependencies: constPointerTo(NODE),
      edgeData: address('const struct cudaGraphEdgeData *'),
      count: SIZE,
      mode: CAPTURE_MODE,
    },
    (api, { stream, graph: handle, dependencies, count, mode }) => {
      const graph = graphAt(api, handle);
      beginCapture(api, stream, mode, graph, nodesAt(api, graph, dependencies, count));
    },
  ),
  cudaStreamEndCapture: call({ stream: STREAM, graph: pointerTo(GRAPH) }, (api, { stream, graph }) => {
    api.storeIfWanted(graph, 0n);
    api.storeIfWanted(graph, graphsOf(api).handleOfGraph(api, api.captures.end(api, api.stream(stream))));
  }),
  cudaStreamIsCapturing: call({ stream: STREAM, status: pointerTo(CAPTURE_STATUS) }, (api, { stream, status }) =>
    api.store(status, captureStatus(api, stream)),
  ),
  cudaStreamGetCaptureInfo: call(
    {
      stream: STREAM,
      status: pointerTo(CAPTURE_STATUS),
      id: withDefault(pointerTo(UINT64), '0'),
      graph: withDefault(pointerTo(GRAPH), '0'),
      dependencies: withDefault(pointerTo(address('const cudaGraphNode_t *')), '0'),
      count: withDefault(pointerTo(SIZE), '0'),
    },
    (api, results) => {
      api.store(results.status, captureStatus(api, results.stream));
      const { capture, dependencies = [] } = api.stream(results.stream).capture ?? {};
      if (!capture) return;
      api.storeIfWanted(results.id, BigInt(capture.id));
      api.storeIfWanted(results.graph, graphsOf(api).handleOfGraph(api, capture.graph));
      api.storeIfWanted(results.count, dependencies.length);
      if (results.dependencies.isNull) return;
      const handles = BigUint64Array.from(dependencies, (node) => graphsOf(api).handleOfNode(api, node));
      const list = api.host.allocate({ size: handles.byteLength, residence: 'host' }, "a capture's dependencies");
      api.host.write(list.address, new Uint8Array(handles.buffer));
      api.store(results.dependencies, list.address);
    },
    { aliases: ['cudaStreamGetCaptureInfo_v2'] },
  ),
  cudaStreamUpdateCaptureDependencies: call(
    { stream: STREAM, dependencies: pointerTo(NODE), count: SIZE, flags: withDefault(UNSIGNED, '0') },
    (api, args) => {
      const stream = api.stream(args.stream);
      const { capture, dependencies } = api.captures.pointOf(api, stream) ?? api.reject('cudaErrorIllegalState');
      const kept = args.flags === GRAPH_FLAGS.cudaStreamSetCaptureDependencies ? [] : dependencies;
      stream.capture = {
        capture,
        dependencies: [...kept, ...nodesAt(api, capture.graph, args.dependencies, args.count)],
      };
    },
  ),
  cudaThreadExchangeStreamCaptureMode: call({ mode: pointerTo(CAPTURE_MODE) }, (api, { mode }) => {
    const wanted = api.load(mode) ?? api.reject('cudaErrorInvalidValue');
    api.store(mode, api.thread.captureMode);
    api.thread.captureMode = wanted;
  }),

  cudaGraphCreate: call({ graph: pointerTo(GRAPH), flags: UNSIGNED }, (api, { graph, flags }) => {
    api.require(flags === 0);
    api.store(graph, graphsOf(api).handleOfGraph(api, new Graph()));
  }),
  cudaGraphClone: call({ clone: pointerTo(GRAPH), graph: GRAPH }, (api, { clone, graph }) => {
    if (graphAt(api, graph).hasMemoryNodes) api.reject('cudaErrorNotSupported');
    api.store(clone, graphsOf(api).handleOfGraph(api, graphAt(api, graph).clone()));
  }),
  cudaGraphNodeFindInClone: call(
    { found: pointerTo(NODE), node: NODE, clone: GRAPH },
    (api, { found, node, clone }) => {
      const twin = graphAt(api, clone).cloneOf(nodeAt(api, node)) ?? api.reject('cudaErrorInvalidValue');
      api.store(found, graphsOf(api).handleOfNode(api, twin));
    },
  ),
  cudaGraphDestroy: call({ graph: GRAPH }, (api, { graph }) => {
    for (const node of graphAt(api, graph).nodes) if (node.handle) graphsOf(api).nodes.delete(api, node.handle);
    graphsOf(api).graphs.delete(api, graph);
  }),
  cudaGraphDestroyNode: call({ node: NODE }, (api, { node }) => {
    nodeAt(api, node).graph.delete(graphsOf(api).nodes.delete(api, node));
  }),

  cudaGraphAddDependencies: call(EDGES, (api, edges) => changeEdges(api, edges, true)),
  cudaGraphRemoveDependencies: call(EDGES, (api, edges) => changeEdges(api, edges, false)),

  cudaGraphGetNodes: call({ graph: GRAPH, ...NODE_LIST }, (api, { graph, nodes, count }) =>
    storeNodes(api, nodes, count, [...graphAt(api, graph).nodes]),
  ),
  cudaGraphGetRootNodes: call({ graph: GRAPH, ...NODE_LIST }, (api, { graph, nodes, count }) => {
    const roots = [...graphAt(api, graph).nodes].filter(({ dependencies }) => dependencies.size === 0);
    storeNodes(api, nodes, count, roots);
  }),
  cudaGraphGetEdges: call(
    { graph: GRAPH, from: pointerTo(NODE), to: pointerTo(NODE), count: pointerTo(SIZE) },
    (api, { graph, from, to, count }) => {
      const nodes = [...graphAt(api, graph).nodes];
      storeNodes(
        api,
        from,
        count,
        nodes.flatMap(({ dependencies }) => [...dependencies]),
      );
      storeNodes(
        api,
        to,
        count,
        nodes.flatMap((node) => [...node.dependencies].map(() => node)),
      );
    },
  ),
  cudaGraphNodeGetDependencies: call({ node: NODE, ...NODE_LIST }, (api, { node, nodes, count }) =>
    storeNodes(api, nodes, count, [...nodeAt(api, node).dependencies]),
  ),
  cudaGraphNodeGetDependentNodes: call({ node: NODE, ...NODE_LIST }, (api, { node, nodes, count }) => {
    const source = nodeAt(api, node);
    storeNodes(
      api,
      nodes,
      count,
      [...source.graph.nodes].filter(({ dependencies }) => dependencies.has(source)),
    );
  }),
  cudaGraphNodeGetType: call({ node: NODE, type: pointerTo(NODE_TYPE) }, (api, { node, type }) =>
    api.store(type, nodeAt(api, node).operation.type),
  ),
  cudaGraphDebugDotPrint: call(
    { graph: GRAPH, path: address('const char *'), flags: UNSIGNED },
    (api, { graph, path }) => {
      const { stdio } = api.host.libc.invocation;
      const text = encode(dotOf(graphAt(api, graph)));
      const file = stdio.fopen(api.host.text(path), 'w') || api.reject('cudaErrorOperatingSystem');
      stdio.fwrite(file, text);
      stdio.fclose(file);
    },
  ),

  cudaGraphInstantiate: call(
    { executable: pointerTo(EXECUTABLE), graph: GRAPH, flags: withDefault(UINT64, '0') },
    (api, { executable, graph, flags }) => instantiate(api, executable, graph, flags),
    { aliases: ['cudaGraphInstantiateWithFlags'] },
  ),
  // The form of CUDA 11 and of HIP.
  cudaGraphInstantiateWithLog: call(
    {
      executable: pointerTo(EXECUTABLE),
      graph: GRAPH,
      errorNode: pointerTo(NODE),
      log: address('char *'),
      logSize: SIZE,
    },
    (api, { executable, graph }) => instantiate(api, executable, graph),
    { overloads: 'cudaGraphInstantiate' },
  ),
  cudaGraphExecUpdate: call(
    { executable: EXECUTABLE, graph: GRAPH, resultInfo: pointerTo(UPDATE_INFO) },
    (api, { executable, graph, resultInfo }) =>
      update(api, executable, graph, (result) => api.store(resultInfo, { result })),
  ),
  // Likewise.
  cudaGraphExecUpdateWithResult: call(
    { executable: EXECUTABLE, graph: GRAPH, errorNode: pointerTo(NODE), updateResult: pointerTo(UPDATE_RESULT) },
    (api, { executable, graph, errorNode, updateResult }) => {
      api.storeIfWanted(errorNode, 0n);
      update(api, executable, graph, (result) => api.storeIfWanted(updateResult, result));
    },
    { overloads: 'cudaGraphExecUpdate' },
  ),
  cudaGraphLaunch: call({ executable: EXECUTABLE, stream: STREAM }, (api, { executable, stream }) => {
    api.captures.checkWait(api, api.stream(stream));
    api.require(executableAt(api, executable).canLaunch);
    return api.submit(api.stream(stream), executableAt(api, executable));
  }),
  cudaGraphExecDestroy: call({ executable: EXECUTABLE }, (api, { executable }) => {
    api.require(executable);
    const instance = graphsOf(api).executables.delete(api, executable);
    instance.source.instances.delete(instance);
  }),

  // It changes only speed.
  cudaGraphUpload: call({ executable: EXECUTABLE, stream: STREAM }, (api, { executable, stream }) => {
    executableAt(api, executable);
    api.stream(stream);
  }),
};

/** CUDA 13's form of a call, which has data for each edge. That type is never defined, so a program can only pass null. */
function withEdgeData(name: string): Entry {
  const entries = Object.entries(CALLS[name].parameters);
  const at = entries.findIndex(([parameter]) => parameter === 'count');
  const required = entries
    .slice(0, at + 1)
    .map(([parameter, type]): [string, CType] => [parameter, { ...type, defaultValue: undefined }]);
  required.splice(at, 0, ['edgeData', address('const struct cudaGraphEdgeData *')]);
  const parameters = Object.fromEntries([...required, ...entries.slice(at + 1)]);
  return { parameters, body: CALLS[name].body, overloads: name };
}

export const GRAPH_CALLS: Entries = {
  ...CALLS,
  cudaGraphAddDependencies_v2: withEdgeData('cudaGraphAddDependencies'),
  cudaGraphRemoveDependencies_v2: withEdgeData('cudaGraphRemoveDependencies'),
  cudaGraphGetEdges_v2: withEdgeData('cudaGraphGetEdges'),
  cudaGraphNodeGetDependencies_v2: withEdgeData('cudaGraphNodeGetDependencies'),
  cudaGraphNodeGetDependentNodes_v2: withEdgeData('cudaGraphNodeGetDependentNodes'),
  cudaStreamGetCaptureInfo_v3: withEdgeData('cudaStreamGetCaptureInfo'),
  cudaStreamUpdateCaptureDependencies_v2: withEdgeData('cudaStreamUpdateCaptureDependencies'),
};
