import { displayName } from '../../isa/program.ts';
import { Fault, type FindingKind, type MemoryRange, type Note } from '../../support/findings.ts';
import { laneBit } from '../../support/masks.ts';
import { capitalize, counted } from '../../support/text.ts';
import type { PrivateVariable } from '../engine/frame.ts';
import { stackOf } from '../engine/splits.ts';
import type { BlockView, TableView } from '../events/views.ts';
import { describeOffset, FOREIGN_ID, FUNCTION_WINDOW, type MemorySpace, OFFSET_BITS } from './addresses.ts';

import type { Intent, MappedRegion } from './resolve.ts';

export function spaceFault(intent: Intent, lane: number, space: MemorySpace): Fault {
  const what = `through a ${intent.space} pointer that points into ${space} memory`;
  return fault('address-space', intent, lane, what, 'Use a generic pointer, or cast to the space that it is in.');
}

export function misalignedFault(intent: Intent, lane: number, entry: MappedRegion, offset: number): Fault {
  const what = `at byte ${offset} of ${entry.name}, which is not a multiple of ${intent.align}`;
  return fault(
    'misaligned',
    intent,
    lane,
    what,
    'Align the data, or copy it with memcpy.',
    [],
    rangeOf(intent, entry, offset),
  );
}

export function constantFault(intent: Intent, lane: number, entry: MappedRegion, offset: number): Fault {
  const what = `to ${describeOffset(entry, offset, intent.bytes)}, in constant memory`;
  return fault('address-space', intent, lane, what, undefined, [], rangeOf(intent, entry, offset));
}

export function danglingFault(intent: Intent, lane: number, entry: MappedRegion, offset: number): Fault {
  const { fn } = (entry as PrivateVariable).frame.routine;
  const what = `at ${describeOffset(entry, offset, intent.bytes)}, a local variable of ${displayName(fn)}, after that call has returned`;
  const history = [{ text: `${displayName(fn)} is defined here.`, stack: [fn.location] }];
  const hint =
    "A local variable is one thread's, and ends with its call. Return its value, or let the caller own the memory.";
  return fault('out-of-bounds', intent, lane, what, hint, history, rangeOf(intent, entry, offset));
}

export function peerFault(intent: Intent, lane: number, entry: MappedRegion, offset: number, gpu: number): Fault {
  const what = `at ${describeOffset(entry, offset, intent.bytes)}, which is on device ${entry.gpu}, and device ${gpu} has no peer access to it`;
  const hint = 'Call cudaDeviceEnablePeerAccess, or copy it to this device.';
  return fault('address-space', intent, lane, what, hint, historyOf(entry), rangeOf(intent, entry, offset));
}

export function rankFault(intent: Intent, lane: number, rank: number, blocks: number): Fault {
  const what = `in the shared memory of rank ${rank}, and its cluster has ${counted(blocks, 'block')}`;
  return fault(
    'out-of-bounds',
    intent,
    lane,
    what,
    'Check the rank or the multicast mask, and launch the kernel with its cluster size.',
  );
}

export const STAY_FOR_PEERS =
  "End the kernel with a barrier of the whole cluster (cluster.sync), or have each block wait for its peers' last arrivals.";

/** Where a block last waited before it exited, which is most likely where it should have waited for its cluster. */
export function lastBarrierNotes({ lastBarrier }: BlockView, name: string): Note[] {
  const text = `${capitalize(name)} last waits here before it exits, at a barrier that counts only its own threads.`;
  return lastBarrier ? [{ text, stack: stackOf(lastBarrier) }] : [];
}

export function exitedBlockFault(intent: Intent, lane: number, place: string, block: BlockView): Fault {
  const what = `at ${place} in ${block.describe()}, which has exited`;
  return fault('out-of-bounds', intent, lane, what, STAY_FOR_PEERS, lastBarrierNotes(block, block.describe()));
}

const historyOf = ({ freedAt, allocatedAt }: MappedRegion): Note[] => [
  ...(freedAt ? [{ text: 'It was freed here.', stack: freedAt }] : []),
  ...(allocatedAt ? [{ text: 'It was allocated here.', stack: allocatedAt }] : []),
];

function rangeOf({ bytes }: Intent, entry: MappedRegion, offset: number): MemoryRange {
  return {
    name: entry.name,
    space: entry.frame ? 'private' : entry.id === undefined ? 'shared' : 'global',
    offset,
    bytes,
  };
}

export function overrunFault(intent: Intent, lane: number, entry: MappedRegion, offset: number): Fault {
  if (entry.shadows) {
    const what = `at ${entry.name}, which only names that device variable to the runtime`;
    const hint =
      'Use the variable by its name in device code. On the host, use cudaMemcpyToSymbol, cudaMemcpyFromSymbol or cudaGetSymbolAddress.';
    return fault('address-space', intent, lane, what, hint);
  }
  const place = describeOffset(entry, offset, 0);
  const extent = entry.elementSize ? counted(entry.size / entry.elementSize, 'element') : counted(entry.size, 'byte');
  const [what, hint] = entry.freedAt
    ? [`at ${place}, after it was freed`, 'Free it only after its last use.']
    : [`at ${place}, but ${entry.name} has ${extent}`, 'Check the index against the length.'];
  return fault('out-of-bounds', intent, lane, what, hint, historyOf(entry), rangeOf(intent, entry, offset));
}

export function pendingFault(intent: Intent, lane: number, entry: MappedRegion, offset: number): Fault {
  const what = `at ${describeOffset(entry, offset, intent.bytes)}, before its own stream has reached the allocation`;
  const hint = 'Record an event on that stream after the allocation, and make this stream wait for it.';
  return fault('out-of-bounds', intent, lane, what, hint, historyOf(entry), rangeOf(intent, entry, offset));
}

export function boundaryFault(intent: Intent, lane: number, entry: MappedRegion, offset: number): Fault {
  const [owner, other] = entry.residence ? ['host', 'device'] : ['device', 'host'];
  const what = `at ${describeOffset(entry, offset, intent.bytes)}, which is in ${owner} memory`;
  const hint = `Copy it to ${other} memory, or keep it in pinned or managed memory, which both can use.`;
  return fault('address-space', intent, lane, what, hint, historyOf(entry), rangeOf(intent, entry, offset));
}

const NULL_PAGE = 4096;

/** An address that is outside every region is blamed on the nearest: it may be past one, or before the next. */
export function strayFault(
  intent: Intent,
  lane: number,
  space: MemorySpace,
  { entries }: TableView<MappedRegion>,
  id: number,
  offset: number,
): Fault {
  if (space !== 'global' && id === FOREIGN_ID && offset < 2 ** (OFFSET_BITS - 1)) {
    const what = `through a ${space} pointer that was cast from another address space`;
    return fault('address-space', intent, lane, what, `Cast only pointers into ${space} memory, or stay generic.`);
  }
  if (id === FUNCTION_WINDOW) return fault('address-space', intent, lane, 'through a pointer to a function');
  if (id === 0 && offset < NULL_PAGE) return fault('out-of-bounds', intent, lane, 'through a null pointer');
  const span = space === 'global' ? 2 ** 32 : 2 ** OFFSET_BITS;
  const before = offset >= Math.max(span / 2, entries[id]?.size ?? 0) && entries[id + 1];
  const entry = before || entries[id];
  if (!entry && space === 'private') {
    const hint = "A thread's local variables are its own. Keep what threads share in shared or global memory.";
    return fault('address-space', intent, lane, 'through a pointer to a local variable that it does not have', hint);
  }
  if (!entry) {
    const address = (BigInt(id) * BigInt(span) + BigInt(offset)).toString(16);
    return fault('out-of-bounds', intent, lane, `at 0x${address}, which belongs to nothing in ${space} memory`);
  }
  return overrunFault(
    intent,
    lane,
    entry,
    before ? offset + (entries[id]?.origin ?? 0) - span - (entry.origin ?? 0) : offset,
  );
}

function fault(
  kind: FindingKind,
  intent: Intent,
  lane: number,
  what: string,
  hint?: string,
  more: Note[] = [],
  memory?: MemoryRange,
): Fault {
  const { agent, position, bytes, writes } = intent;
  const who = capitalize(agent.describe(laneBit(lane)));
  return new Fault({
    kind,
    severity: 'error',
    message: `${agent.subject} ${writes ? 'writes' : 'reads'} ${counted(bytes, 'byte')} ${what}.`,
    notes: [
      {
        text: `${who} makes the access here.`,
        stack: stackOf(position),
        threads: agent.identify(laneBit(lane)),
        access: writes ? 'write' : 'read',
        ...(memory && { memory }),
      },
      ...more,
    ],
    hint,
  });
}
