// The memory of graphs' allocation nodes. Each node's keeps its place for as long as the device does, since its address is
// the same in every launch. The counts are those of a driver that hands freed memory to the next node.

import type { Gpu } from '../../sim/index.ts';
import { alignUp } from '../../support/align.ts';
import { type Operation, operationOf } from '../graph.ts';
import { ADDRESS, enumeration, INT, Pointer, SIZE } from '../table/c-types.ts';
import { call, type Entries } from '../table/entry.ts';
import { type Buffer, buffersOf, freeOperation } from './buffers.ts';
import type { ApiCall } from './call.ts';

/** An H100's pools grow by this much. */
export const CHUNK_BYTES = 32 * 2 ** 20;

const ATTRIBUTE = enumeration('cudaGraphMemAttributeType', [
  'cudaGraphMemAttrUsedMemCurrent',
  'cudaGraphMemAttrUsedMemHigh',
  'cudaGraphMemAttrReservedMemCurrent',
  'cudaGraphMemAttrReservedMemHigh',
]);

class Footprint {
  /** The sizes of the nodes that have been launched and not freed. */
  readonly live = new Map<object, number>();
  held = 0;
  high = 0;

  grow(): void {
    const bytes = [...this.live.values()].reduce((sum, size) => sum + size, 0);
    this.held = Math.max(this.held, alignUp(bytes, CHUNK_BYTES));
    this.high = Math.max(this.high, this.held);
  }
}

class Footprints {
  readonly byDevice: Footprint[] = [];
}

function footprintOf({ process }: ApiCall, { index }: Gpu): Footprint {
  const { byDevice } = process.stateOf(Footprints);
  byDevice[index] ??= new Footprint();
  return byDevice[index];
}

/** An operation that also does something when it is queued, and something when it has ended. */
const alsoDoing = (operation: Operation, onQueue: () => void, onEnd: () => void): Operation => ({
  ...operation,
  enqueue(api, queue) {
    onQueue();
    operation.enqueue(api, queue);
    queue.last?.whenOver(onEnd);
  },
});

export function allocateForGraph(api: ApiCall, result: Pointer<bigint>, size: number, gpu: Gpu): Operation {
  const [footprint, node] = [footprintOf(api, gpu), {}];
  const onFree = () => footprint.live.delete(node);
  const allocation = buffersOf(api).allocate(api, result, size, { kind: 'graph', gpu, onFree });
  const buffer = allocation && buffersOf(api).live.get(allocation);
  const count = (): void => {
    if (buffer) buffer.firstSerial = api.process.streams.nextSerial;
    footprint.live.set(node, size);
    footprint.grow();
  };
  const renew = (): void => {
    if (allocation && buffersOf(api).live.has(allocation)) api.process.memory.renew(allocation);
  };
  const isAllocated = (): boolean => buffer !== undefined && footprint.live.has(node);
  return { ...alsoDoing(operationOf(api, 'cudaGraphNodeTypeMemAlloc'), count, renew), isAllocated };
}

export function freeForGraph(api: ApiCall, buffer: Buffer): Operation {
  const { stack } = api.host;
  const suspend = (): void => api.process.memory.suspend(buffer.allocation, stack);
  return alsoDoing(freeOperation(api, buffer), () => buffer.onFree?.(), suspend);
}

const ATTRIBUTE_PARAMETERS = { device: INT, attr: ATTRIBUTE, value: ADDRESS };

export const GRAPH_MEMORY_CALLS: Entries = {
  cudaDeviceGetGraphMemAttribute: call(ATTRIBUTE_PARAMETERS, (api, { device, attr, value }) => {
    const { held, high } = footprintOf(api, api.gpuAt(device));
    api.require(attr);
    api.store(new Pointer(SIZE, value), attr?.endsWith('High') ? high : held);
  }),
  // A high-water mark can only be reset.
  cudaDeviceSetGraphMemAttribute: call(ATTRIBUTE_PARAMETERS, (api, { device, attr, value }) => {
    const footprint = footprintOf(api, api.gpuAt(device));
    api.require(attr?.endsWith('High') && api.load(new Pointer(SIZE, value)) === 0);
    footprint.high = footprint.held;
  }),
  cudaDeviceGraphMemTrim: call({ device: INT }, (api, { device }) => {
    const footprint = footprintOf(api, api.gpuAt(device));
    footprint.held = 0;
    footprint.grow();
  }),
};
