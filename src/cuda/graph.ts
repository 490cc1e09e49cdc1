/*
 * Graphs. A node holds the same operation that a call would have put on a stream. To launch a graph, its nodes are
 * divided into chains, each chain gets a stream of its own, and the remaining edges become waits between those streams.
 * So nodes with no path between them overlap, and race, as they may on hardware.
 */

import type { Gpu, Stream, Submission, Work } from '../sim/index.ts';
import type { ApiCall } from './api/call.ts';
import { enumeration } from './table/c-types.ts';

export const NODE_TYPE = enumeration('cudaGraphNodeType', {
  cudaGraphNodeTypeKernel: 0,
  cudaGraphNodeTypeMemcpy: 1,
  cudaGraphNodeTypeMemset: 2,
  cudaGraphNodeTypeHost: 3,
  cudaGraphNodeTypeGraph: 4,
  cudaGraphNodeTypeEmpty: 5,
  cudaGraphNodeTypeWaitEvent: 6,
  cudaGraphNodeTypeEventRecord: 7,
  cudaGraphNodeTypeMemAlloc: 10,
  cudaGraphNodeTypeMemFree: 11,
  cudaGraphNodeTypeConditional: 13,
});

/** Something that can go on a stream, now or at each launch of a graph. */
export interface Operation {
  readonly type: keyof typeof NODE_TYPE.numbers;
  enqueue(api: ApiCall, queue: Stream): void;
  /** For an allocation: whether an earlier launch's memory has yet to be freed. */
  isAllocated?(): boolean;
  /** For one that holds graphs which may still change: what an executable graph keeps in its place. */
  snapshot?(api: ApiCall): Operation;
}

export const snapshotOf = (api: ApiCall, operation: Operation): Operation => operation.snapshot?.(api) ?? operation;

/** The operation that queues one piece of work. Reports give the line of the call that is being made now. */
export function operationOf(
  { host, name }: ApiCall,
  type: Operation['type'],
  work: Partial<Submission> = {},
): Operation {
  const { stack } = host;
  return { type, enqueue: (api, queue) => api.enqueue(queue, { name, stack, ...work }) };
}

export class GraphNode {
  readonly dependencies = new Set<GraphNode>();
  /** It gets one when the program first sees it. */
  handle?: bigint;
  isEnabled = true;

  /** @param original is the node that it is a clone of. */
  constructor(
    readonly graph: Graph,
    public operation: Operation,
    readonly gpu: Gpu,
    readonly original?: GraphNode,
  ) {}
}

export class Graph {
  /** In the order in which they were added. */
  readonly nodes = new Set<GraphNode>();
  /** What each launch does before any node. */
  readonly prologue: Operation[] = [];
  handle?: bigint;
  /** Its executable graphs that have not been destroyed. */
  readonly instances = new Set<ExecutableGraph>();

  /** Such a graph owns addresses, so it may have no clone and only one instance. */
  get hasMemoryNodes(): boolean {
    return [...this.nodes].some(({ operation }) => /Mem(Alloc|Free)$/.test(operation.type));
  }

  add(operation: Operation, gpu: Gpu, dependencies: Iterable<GraphNode>): GraphNode {
    const node = new GraphNode(this, operation, gpu);
    for (const dependency of dependencies) node.dependencies.add(dependency);
    this.nodes.add(node);
    return node;
  }

  delete(node: GraphNode): void {
    this.nodes.delete(node);
    for (const { dependencies } of this.nodes) dependencies.delete(node);
  }

  clone(): Graph {
    const graph = new Graph();
    graph.prologue.push(...this.prologue);
    const clones = new Map([...this.nodes].map((node) => [node, new GraphNode(graph, node.operation, node.gpu, node)]));
    for (const [node, clone] of clones) {
      for (const dependency of node.dependencies) clone.dependencies.add(clones.get(dependency) as GraphNode);
      graph.nodes.add(clone);
    }
    return graph;
  }

  cloneOf(node: GraphNode): GraphNode | undefined {
    return [...this.nodes].find(({ original }) => original === node);
  }

  /** Each node after its dependencies, by Kahn's algorithm. Nothing if there is a cycle. */
  sorted(): GraphNode[] | undefined {
    const nodes = [...this.nodes];
    const waits = new Map(nodes.map((node) => [node, node.dependencies.size]));
    const dependents = new Map(nodes.map((node): [GraphNode, GraphNode[]] => [node, []]));
    for (const node of nodes) for (const dependency of node.dependencies) dependents.get(dependency)?.push(node);
    const order = nodes.filter(({ dependencies }) => dependencies.size === 0);
    for (const node of order) {
      for (const dependent of dependents.get(node) as GraphNode[]) {
        waits.set(dependent, (waits.get(dependent) as number) - 1);
        if (waits.get(dependent) === 0) order.push(dependent);
      }
    }
    return order.length === nodes.length ? order : undefined;
  }
}

interface Placement {
  readonly node: GraphNode;
  readonly branch: Stream;
  /** Its dependencies other than the node before it on its branch. */
  readonly joins: readonly GraphNode[];
}

/** A snapshot of a graph that can be launched. Its launches never overlap. */
export class ExecutableGraph implements Operation {
  readonly type = 'cudaGraphNodeTypeGraph';
  readonly graph: Graph;
  private readonly placements: Placement[];
  private readonly branches: Stream[] = [];
  private lastLaunch?: Work;

  /** @param name is for reports: "graph g". */
  constructor(
    api: ApiCall,
    readonly source: Graph,
    private readonly name: string,
    private readonly freesOnLaunch = false,
  ) {
    this.graph = source.clone();
    for (const node of this.graph.nodes) node.operation = snapshotOf(api, node.operation);
    const branchEndingIn = new Map<GraphNode, Stream>();
    this.placements = (this.graph.sorted() ?? api.reject('cudaErrorInvalidValue')).map((node) => {
      const dependencies = [...node.dependencies];
      const previous = dependencies.find((dependency) => branchEndingIn.get(dependency)?.gpu === node.gpu);
      const branch = previous ? (branchEndingIn.get(previous) as Stream) : this.addBranch(api, node.gpu);
      if (previous) branchEndingIn.delete(previous);
      branchEndingIn.set(node, branch);
      return { node, branch, joins: dependencies.filter((dependency) => dependency !== previous) };
    });
  }

  /** Not while memory that it allocates is still there. */
  get canLaunch(): boolean {
    return this.freesOnLaunch || !this.placements.some(({ node }) => node.operation.isAllocated?.());
  }

  enqueue(api: ApiCall, queue: Stream): void {
    const { name } = this;
    api.enqueue(queue, { name, after: [this.lastLaunch] });
    for (const operation of this.graph.prologue) operation.enqueue(api, queue);
    const start = queue.last;
    const ends = new Map<GraphNode, Work | undefined>();
    for (const { node, branch, joins } of this.placements) {
      const after = node.dependencies.size === 0 ? [start] : joins.map((dependency) => ends.get(dependency));
      if (after.length > 0) api.process.streams.enqueue(branch, { name, after });
      if (node.isEnabled) node.operation.enqueue(api, branch);
      ends.set(node, branch.last);
    }
    this.lastLaunch = api.enqueue(queue, { name, after: this.branches.map(({ last }) => last) });
  }

  private addBranch({ process }: ApiCall, gpu: Gpu): Stream {
    const branch = process.streams.createDetached(gpu, `branch ${this.branches.length + 1} of ${this.name}`);
    this.branches.push(branch);
    return branch;
  }
}
