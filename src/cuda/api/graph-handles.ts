import type { ExecutableGraph, Graph, GraphNode } from '../graph.ts';
import { handle, type Pointer } from '../table/c-types.ts';
import type { ApiCall } from './call.ts';
import { Handles } from './handles.ts';

export const GRAPH = handle('cudaGraph_t', 'CUgraph_st');
export const NODE = handle('cudaGraphNode_t', 'CUgraphNode_st');
export const EXECUTABLE = handle('cudaGraphExec_t', 'CUgraphExec_st');

export class Graphs {
  readonly graphs = new Handles<Graph>('a graph');
  readonly nodes = new Handles<GraphNode>("a graph's node");
  readonly executables = new Handles<ExecutableGraph>('an executable graph');

  handleOfGraph(api: ApiCall, graph: Graph): bigint {
    graph.handle ??= this.graphs.add(api, graph);
    return graph.handle;
  }

  handleOfNode(api: ApiCall, node: GraphNode): bigint {
    node.handle ??= this.nodes.add(api, node);
    return node.handle;
  }
}

export const graphsOf = ({ process }: ApiCall): Graphs => process.stateOf(Graphs);

export function graphAt(api: ApiCall, graph: bigint): Graph {
  api.require(graph);
  return graphsOf(api).graphs.get(api, graph);
}

export function nodeAt(api: ApiCall, node: bigint): GraphNode {
  api.require(node);
  return graphsOf(api).nodes.get(api, node);
}

export function executableAt(api: ApiCall, executable: bigint): ExecutableGraph {
  api.require(executable);
  return graphsOf(api).executables.get(api, executable);
}

/** They must all belong to the graph. */
export function nodesAt(api: ApiCall, graph: Graph, first: Pointer<bigint>, count: number): GraphNode[] {
  const nodes = api.loadAll(first, count).map((node) => nodeAt(api, node));
  api.require(nodes.every((node) => node.graph === graph));
  return nodes;
}
