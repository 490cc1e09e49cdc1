import type { Allocation, HostThread } from '../../sim/index.ts';
import { HOPELESS_BYTES, type HostCall, historyOf, MAX_ALLOCATION_BYTES } from '../call.ts';
import { type DeclaredFunctions, declare } from '../signature.ts';
import { setErrno } from './errno.ts';

/** Each thread's second stack, which has its large arrays and those of variable length. */
class ArrayStacks {
  readonly stacks = new WeakMap<HostThread, Allocation[]>();
}

function arraysOf(call: HostCall): Allocation[] {
  const { stacks } = call.process.stateOf(ArrayStacks);
  const arrays = stacks.get(call.thread) ?? [];
  stacks.set(call.thread, arrays);
  return arrays;
}

export function malloc(call: HostCall, size: bigint, isUnchecked = false): bigint {
  if (size > HOPELESS_BYTES) {
    setErrno(call, 'ENOMEM');
    return 0n;
  }
  const block = call.allocate({ size: Number(size), residence: 'host', isUnchecked, isMalloced: true });
  return block.address;
}

function blockAt(call: HostCall, pointer: bigint): Allocation {
  const block = call.process.memory.find(pointer);
  if (block?.address === pointer && block.isMalloced && !block.freedAt) return block;
  const problem = block?.freedAt ? `${block.name} twice` : 'a pointer that its heap did not give out';
  const hint = 'Free each block once, by its first address, with the call that matches the one that allocated it.';
  return call.fail('out-of-bounds', `${call.thread.subject} frees ${problem}.`, hint, historyOf(block));
}

function free(call: HostCall, pointer: bigint): void {
  if (pointer === 0n) return;
  const block = blockAt(call, pointer);
  // To another thread, or to the device if it is registered, freeing a block is a write to all of it.
  if (!call.thread.memory.isExclusive || block.residence !== 'host') call.view(pointer, block.size, true);
  call.process.memory.free(block, call.stack);
}

function realloc(call: HostCall, pointer: bigint, size: bigint): bigint {
  const kept = pointer === 0n ? 0 : Math.min(blockAt(call, pointer).size, Number(size));
  const isFreeing = pointer !== 0n && size === 0n;
  const moved = isFreeing ? 0n : malloc(call, size);
  if (moved === 0n && !isFreeing) return 0n;
  call.write(moved, call.view(pointer, kept, false));
  free(call, pointer);
  return moved;
}

/** As `memcmp`. */
function firstDifference(a: Uint8Array, b: Uint8Array): number {
  const [left, right] = [a, b].map(({ buffer, byteOffset, length }) => new DataView(buffer, byteOffset, length));
  let i = 0;
  while (i + 4 <= a.length && left.getInt32(i) === right.getInt32(i)) i += 4;
  while (i < a.length && a[i] === b[i]) i++;
  return i < a.length ? a[i] - b[i] : 0;
}

const plain = declare('pointer', ['size'], malloc);
const aligned = declare('pointer', ['size', 'size'], (call, _align, size) => malloc(call, size));

/** Every block starts at an address with any alignment, and holds zeros. */
export const HEAP: DeclaredFunctions = {
  malloc: plain,
  valloc: plain,
  aligned_alloc: aligned,
  memalign: aligned,
  calloc: declare('pointer', ['size', 'size'], (call, count, size) => malloc(call, count * size)),
  realloc: declare('pointer', ['pointer', 'size'], realloc),
  free: declare('void', ['pointer'], free),
  malloc_usable_size: declare('size', ['pointer'], (call, pointer) =>
    pointer === 0n ? 0 : blockAt(call, pointer).size,
  ),
  __lanewise_library_allocate: declare('pointer', ['size'], (call, size) => malloc(call, size, true)),

  __lanewise_compare: declare('int', ['pointer', 'pointer', 'size'], (call, first, second, size) =>
    firstDifference(call.view(first, Number(size), false), call.view(second, Number(size), false)),
  ),

  __lanewise_stack_save: declare('pointer', [], (call) => arraysOf(call).length),
  __lanewise_stack_restore: declare('void', ['pointer'], (call, depth) => {
    for (const array of arraysOf(call).splice(Number(depth))) call.process.memory.free(array, call.stack);
  }),
  __lanewise_stack_allocate: declare('pointer', ['size', 'size', 'pointer'], (call, count, elementSize, nameAt) => {
    const [name, size] = [call.text(nameAt), count * elementSize];
    if (size > MAX_ALLOCATION_BYTES) call.fail('trap', `The host's stack overflows: ${name} needs ${size} bytes.`);
    const array = call.process.memory.allocate({ name, size: Number(size), residence: 'host' });
    arraysOf(call).push(array);
    return array.address;
  }),
};
