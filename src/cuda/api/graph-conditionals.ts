/*
 * Conditional nodes, by "Conditional Graph Nodes" in the CUDA programming guide. A handle is the address of a word of
 * device memory, which `cudaGraphSetConditional` stores to. A body is queued only when the work before it has ended and
 * the word has been read, and the marker that ends the node is then made to wait for it too.
 */

import { bytesOf } from '../../libc/call.ts';
import type { Allocation, Stream, Submission, Work } from '../../sim/index.ts';
import { ExecutableGraph, Graph, type Operation } from '../graph.ts';
import {
  address,
  alias,
  constPointerTo,
  enumeration,
  pointerTo,
  SIZE,
  struct,
  UINT64,
  UNSIGNED,
  withDefault,
} from '../table/c-types.ts';
import { call, type Entries } from '../table/entry.ts';
import { fillOperation, planeAt } from '../transfers.ts';
import { ApiCall } from './call.ts';
import { GRAPH, graphAt, graphsOf, NODE, nodesAt } from './graph-handles.ts';

export const CONDITIONAL_FLAGS = { cudaGraphCondAssignDefault: 1 };

const WORD_BYTES = 4;
/** The types of the nodes that may call `cudaGraphSetConditional`. */
const MAY_SET = /(Kernel|Graph|Conditional)$/;
const HANDLE = alias('cudaGraphConditionalHandle', UINT64);
const KIND = enumeration('cudaGraphConditionalNodeType', [
  'cudaGraphCondTypeIf',
  'cudaGraphCondTypeWhile',
  'cudaGraphCondTypeSwitch',
]);
type Kind = keyof typeof KIND.numbers;
const MOST_BODIES: Record<Kind, number> = {
  cudaGraphCondTypeIf: 2,
  cudaGraphCondTypeWhile: 1,
  cudaGraphCondTypeSwitch: Infinity,
};

const PARAMETERS = struct('cudaConditionalNodeParams', {
  handle: HANDLE,
  type: KIND,
  size: UNSIGNED,
  phGraph_out: address('cudaGraph_t *'),
});

/** The words that no node uses yet. */
class UnusedHandles {
  readonly words = new Map<bigint, Allocation>();
}

/** A launch that goes on after its call has returned. What the host has done since is not ordered before this work. */
class LaterCall extends ApiCall {
  override enqueue(queue: Stream, work: Partial<Submission> = {}): Work {
    return super.enqueue(queue, { ...work, from: undefined });
  }
}

class Conditional implements Operation {
  readonly type = 'cudaGraphNodeTypeConditional';

  constructor(
    private readonly name: string,
    private readonly kind: Kind,
    private readonly word: Allocation,
    private readonly sources: readonly Graph[],
    private readonly bodies: readonly ExecutableGraph[] = [],
  ) {}

  snapshot(api: ApiCall): Operation {
    const { name, kind, word, sources } = this;
    if (this.bodies.length > 0) return this;
    if (
      kind === 'cudaGraphCondTypeWhile' &&
      ![...sources[0].nodes].some(({ operation }) => MAY_SET.test(operation.type))
    )
      api.refuse('is given a `while` node whose body has no kernel, so that nothing could end the loop');
    const bodies = sources.map((source) => new ExecutableGraph(api, source, `the body of ${name}`));
    return new Conditional(name, kind, word, sources, bodies);
  }

  enqueue(api: ApiCall, queue: Stream): void {
    const { name, kind, word, bodies } = this;
    const { memory, streams } = api.process;
    const later = new LaterCall(api.host, api.dialect);
    const side = streams.createDetached(queue.gpu, name);
    let last = api.enqueue(queue, { name });
    let end: Work | undefined;
    const decide = (): void => {
      const [value] = new Uint32Array(memory.bytes(word).slice().buffer);
      const body = bodies[kind === 'cudaGraphCondTypeSwitch' ? value : Number(value === 0)];
      if (!body) return;
      later.enqueue(side, { name, after: [last] });
      body.enqueue(later, side);
      last = side.last as Work;
      if (end) end.prerequisites = [last];
      if (kind === 'cudaGraphCondTypeWhile') last.whenOver(decide);
    };
    // Actions run in the order in which they were given, so this one comes before the end looks at its prerequisites.
    last.whenOver(decide);
    end = api.enqueue(queue, { name, after: [last] });
  }
}

export const CONDITIONAL_CALLS: Entries = {
  cudaGraphConditionalHandleCreate: call(
    { handle: pointerTo(HANDLE), graph: GRAPH, value: withDefault(UNSIGNED, '0'), flags: withDefault(UNSIGNED, '0') },
    (api, { handle, graph, value, flags }) => {
      const { prologue } = graphAt(api, graph);
      api.require(flags <= CONDITIONAL_FLAGS.cudaGraphCondAssignDefault);
      const word = api.host.allocate({ size: WORD_BYTES, gpu: api.gpu.index }, "a conditional node's value");
      api.process.stateOf(UnusedHandles).words.set(word.address, word);
      api.store(handle, word.address);
      const [to, extent] = [planeAt(word.address, WORD_BYTES, 1), { width: WORD_BYTES, height: 1, depth: 1 }];
      if (flags) prologue.push(fillOperation(api, { to, pattern: bytesOf(value, WORD_BYTES), extent }));
    },
  ),

  // Programs reach it through cudaGraphAddNode.
  cudaGraphAddConditionalNode: call(
    {
      node: pointerTo(NODE),
      graph: GRAPH,
      dependencies: constPointerTo(NODE),
      numDependencies: SIZE,
      params: pointerTo(PARAMETERS),
    },
    (api, { node, graph: parent, dependencies, numDependencies, params }) => {
      const [graph, given, graphs] = [graphAt(api, parent), api.load(params), graphsOf(api)];
      const { words } = api.process.stateOf(UnusedHandles);
      const { handle, type, size } = given;
      const word = words.get(handle);
      if (!word || !type || size === 0 || size > MOST_BODIES[type]) return api.reject('cudaErrorInvalidValue');
      const bodies = Array.from({ length: size }, () => new Graph());
      const operation = new Conditional(
        `the conditional node from line ${api.host.location?.line}`,
        type,
        word,
        bodies,
      );
      const added = graph.add(operation, api.gpu, nodesAt(api, graph, dependencies, numDependencies));
      words.delete(handle);
      api.store(node, graphs.handleOfNode(api, added));
      const handles = BigUint64Array.from(bodies, (body) => graphs.handleOfGraph(api, body));
      const list = api.host.allocate({ size: handles.byteLength, residence: 'host' }, "a conditional node's bodies");
      api.host.write(list.address, new Uint8Array(handles.buffer));
      api.store(params, { ...given, phGraph_out: list.address });
    },
  ),
};
