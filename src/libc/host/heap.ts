import type { Allocation } from '../../sim/index.ts';
import { type HostCall, type HostFunctions, historyOf, MAX_ALLOCATION_BYTES } from '../call.ts';

/** The host's `malloc`, and its stack of large arrays. */
class Heap {
  readonly blocks = new Set<Allocation>();
  readonly stack: Allocation[] = [];
}

const heapOf = ({ process }: HostCall): Heap => process.stateOf(Heap);

function malloc(call: HostCall, size: bigint): bigint {
  if (size > MAX_ALLOCATION_BYTES) return 0n;
  const block = call.allocate({ size: Number(size), residence: 'host' });
  heapOf(call).blocks.add(block);
  return block.address;
}

function blockAt(call: HostCall, pointer: bigint): Allocation {
  const block = call.process.memory.find(pointer);
  if (block?.address === pointer && heapOf(call).blocks.has(block)) return block;
  const problem = block?.freedAt ? `${block.name} twice` : 'a pointer that its heap did not give out';
  const hint = 'Free each block once, by its first address, with the call that matches the one that allocated it.';
  return call.fail('out-of-bounds', `The host frees ${problem}.`, hint, historyOf(block));
}

function free(call: HostCall, pointer: bigint): undefined {
  if (pointer === 0n) return;
  const block = blockAt(call, pointer);
  heapOf(call).blocks.delete(block);
  call.process.memory.free(block, call.stack);
}

function operatorNew(call: HostCall, size: bigint): bigint {
  return (
    malloc(call, size) || call.fail('trap', `The host runs out of memory in \`new\`, which asks for ${size} bytes.`)
  );
}

const ALIGNED = ['', 'St11align_val_t'];
const NEW = ['_Znwm', '_Znam'].flatMap((name) => ALIGNED.map((suffix) => name + suffix));
const DELETE = ['_ZdlPv', '_ZdaPv', '_ZdlPvm', '_ZdaPvm'].flatMap((name) => ALIGNED.map((suffix) => name + suffix));

/** Every block starts at an address with any alignment, and holds zeros. */
export const HEAP: HostFunctions = {
  ...Object.fromEntries(NEW.map((name) => [name, operatorNew])),
  ...Object.fromEntries(DELETE.map((name) => [name, free])),
  _ZnwmRKSt9nothrow_t: malloc,
  _ZnamRKSt9nothrow_t: malloc,
  valloc: malloc,
  malloc,
  free,
  calloc: (call, count, size) => malloc(call, count * size),
  aligned_alloc: (call, _align, size) => malloc(call, size),
  memalign: (call, _align, size) => malloc(call, size),
  realloc(call, pointer, size) {
    const kept = pointer === 0n ? 0 : Math.min(blockAt(call, pointer).size, Number(size));
    const moved = malloc(call, size);
    if (moved === 0n) return 0n;
    call.write(moved, call.read(pointer, kept));
    free(call, pointer);
    return moved;
  },

  __lanewise_stack_save: (call) => heapOf(call).stack.length,
  __lanewise_stack_restore(call, depth) {
    for (const array of heapOf(call).stack.splice(Number(depth))) call.process.memory.free(array, call.stack);
    return undefined;
  },
  __lanewise_stack_allocate(call, count, elementSize, nameAt) {
    const [name, size] = [call.text(nameAt), count * elementSize];
    if (size > MAX_ALLOCATION_BYTES) call.fail('trap', `The host's stack overflows: ${name} needs ${size} bytes.`);
    const array = call.process.memory.allocate({ name, size: Number(size), residence: 'host' });
    heapOf(call).stack.push(array);
    return array.address;
  },
};
