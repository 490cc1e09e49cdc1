import { historyOf, offsetOf } from '../../libc/call.ts';
import type { Allocation, AllocationRequest, Gpu, Process, Stream } from '../../sim/index.ts';
import { isGone, packedAt, rowOf, transfer } from '../copies.ts';
import { type Operation, operationOf } from '../graph.ts';
import { cannotFree, freedByReset, freedTwice } from '../messages.ts';
import { allocateBuffer } from '../names.ts';
import { memoryBytesOf } from '../properties.ts';
import type { Pointer } from '../table/c-types.ts';
import type { ApiCall } from './call.ts';

/** Memory that a call of the API gave out. */
export interface Buffer {
  readonly allocation: Allocation;
  /** `graph` is for a graph's allocation node, whose memory each launch uses again. */
  readonly kind: 'device' | 'managed' | 'pinned' | 'pooled' | 'graph' | 'array';
  /** The device that was current. */
  readonly gpu: Gpu;
  readonly flags?: number;
  /** That of the first work which could use it. */
  firstSerial: number;
  readonly onFree?: () => void;
  /** For memory from a pool: the stream that allocates it. */
  readonly stream?: Stream;
}

/** Part of the program's own memory that it has pinned. */
interface Registration {
  readonly start: bigint;
  readonly end: bigint;
  readonly flags: number;
}

/** Device memory and managed memory start undefined. */
const REQUESTS: Record<Buffer['kind'], (gpu: Gpu, hasFreedPinned: boolean) => Partial<AllocationRequest>> = {
  device: ({ index }) => ({ gpu: index, unwrittenFrom: 0 }),
  pooled: ({ index }) => ({ gpu: index, unwrittenFrom: 0 }),
  graph: ({ index }) => ({ gpu: index, unwrittenFrom: 0, isRenewable: true }),
  // A filter reads texels whose weight is 0, and images often have parts that nothing writes.
  array: ({ index }) => ({ gpu: index }),
  managed: () => ({ residence: 'managed', unwrittenFrom: 0 }),
  // Pages that are new to a process hold zeros, and programs rely on that. Those that it has freed may come back as they were.
  pinned: (_, hasFreedPinned) => ({ residence: 'pinned', unwrittenFrom: hasFreedPinned ? 0 : undefined }),
};

/** Whether it takes room that only the card has. Managed memory may be oversubscribed. */
const isInDevice = ({ kind }: Pick<Buffer, 'kind'>): boolean => kind !== 'pinned' && kind !== 'managed';

export class Buffers {
  readonly live = new Map<Allocation, Buffer>();
  readonly registrations = new Map<Allocation, Registration[]>();
  private readonly freedByReset = new WeakSet<Allocation>();
  private readonly deviceBytes = new Map<Gpu, number>();
  private hasFreedPinned = false;

  constructor(private readonly process: Process) {}

  /** Stores the pointer, which is null for a size of 0. */
  allocate(
    api: ApiCall,
    result: Pointer<bigint>,
    size: number,
    buffer: Omit<Buffer, 'allocation' | 'firstSerial'>,
  ): Allocation | undefined {
    api.store(result, 0n);
    if (size === 0) return undefined;
    const room = memoryBytesOf(api.gpu.device) - (isInDevice(buffer) ? (this.deviceBytes.get(buffer.gpu) ?? 0) : 0);
    if (size > room) api.reject('cudaErrorMemoryAllocation');
    const allocation = allocateBuffer(api, result, { size, ...REQUESTS[buffer.kind](buffer.gpu, this.hasFreedPinned) });
    this.live.set(allocation, { ...buffer, allocation, firstSerial: this.process.streams.nextSerial });
    this.count(buffer, size);
    api.store(result, allocation.address);
    return allocation;
  }

  usedBytesOf(gpu: Gpu): number {
    const own = [...this.live.values()].filter((buffer) => buffer.gpu === gpu && buffer.kind !== 'pinned');
    return own.reduce((sum, { allocation }) => sum + allocation.size, 0);
  }

  /** The buffer that a call is asked to free. It is a fault unless it is live and of one of these kinds. */
  toFree(api: ApiCall, pointer: bigint, kinds: readonly Buffer['kind'][]): Buffer {
    const allocation = this.process.memory.find(pointer);
    const buffer = allocation?.address === pointer ? this.live.get(allocation) : undefined;
    if (buffer && kinds.includes(buffer.kind)) return buffer;
    if (allocation && this.freedByReset.has(allocation)) {
      api.warn(freedByReset(api.name, allocation.name), historyOf(allocation));
      api.reject('cudaErrorInvalidValue');
    }
    return api.fail(
      allocation?.freedAt ? freedTwice(api.name, allocation.name) : cannotFree(api.name),
      historyOf(allocation),
    );
  }

  /** It cannot be freed again. The function that this gives ends its life. */
  retire({ host: { stack } }: ApiCall, buffer: Buffer): () => void {
    const { allocation, kind, onFree } = buffer;
    this.hasFreedPinned ||= kind === 'pinned';
    this.live.delete(allocation);
    this.count(buffer, -allocation.size);
    onFree?.();
    return () => this.process.memory.free(allocation, stack);
  }

  /** For a reset of the current device. */
  freeAllOf(api: ApiCall): void {
    for (const buffer of this.live.values()) {
      if (buffer.gpu !== api.gpu) continue;
      this.retire(api, buffer)();
      this.freedByReset.add(buffer.allocation);
    }
  }

  registrationAt(pointer: bigint): Registration | undefined {
    const allocation = this.process.memory.find(pointer);
    return (
      allocation && this.registrations.get(allocation)?.find(({ start, end }) => pointer >= start && pointer < end)
    );
  }

  /** Where the byte that a pointer points to is. It need not point to anything. */
  residenceAt(pointer: bigint): 'host' | 'pinned' | 'managed' | 'device' {
    const allocation = this.process.memory.find(pointer);
    if (!allocation || isGone(allocation) || offsetOf(pointer) >= allocation.size) return 'host';
    if (this.registrations.has(allocation)) return this.registrationAt(pointer) ? 'pinned' : 'host';
    return allocation.residence ?? 'device';
  }

  private count(buffer: Pick<Buffer, 'kind' | 'gpu'>, bytes: number): void {
    if (isInDevice(buffer)) this.deviceBytes.set(buffer.gpu, (this.deviceBytes.get(buffer.gpu) ?? 0) + bytes);
  }
}

/**
 * A free in stream order writes the whole buffer, so that it races with any use that does not come before it. That is
 * slow, and needless if no other stream has had work since the allocation, or has yet to make it.
 */
export function freeOperation(api: ApiCall, buffer: Buffer): Operation {
  const type = 'cudaGraphNodeTypeMemFree';
  const { address, size } = buffer.allocation;
  const write = operationOf(api, type, transfer(api.host, packedAt(address, rowOf(size)), 0, rowOf(size), api.name));
  const marker = operationOf(api, type);
  const enqueue = (caller: ApiCall, queue: Stream): void => {
    const mayBeEarly = buffer.allocation.isPending && queue !== buffer.stream;
    (api.process.streams.hasOnlyUsed(queue, buffer.firstSerial) && !mayBeEarly ? marker : write).enqueue(caller, queue);
  };
  return { type, enqueue };
}

export const buffersOf = ({ process }: ApiCall): Buffers => process.stateOf(Buffers);
