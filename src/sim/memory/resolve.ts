import type { Root } from '../../isa/analysis/provenance.ts';
import type { Space } from '../../isa/instructions.ts';
import { displayName } from '../../isa/program.ts';
import { Fault, type FindingKind, type MemoryRange, type Note } from '../../support/findings.ts';
import { laneBit } from '../../support/masks.ts';
import { capitalize, counted } from '../../support/text.ts';
import type { PrivateVariable } from '../engine/frame.ts';
import { FRAME } from '../engine/routine.ts';
import { type Position, stackOf } from '../engine/splits.ts';
import { type AgentView, isWarp, type TableView } from '../events/views.ts';
import {
  describeOffset,
  FOREIGN_ID,
  FUNCTION_WINDOW,
  type MemorySpace,
  narrowAddress,
  OFFSET_BITS,
  PRIVATE_WINDOW,
  type Region,
  SHARED_WINDOW,
} from './addresses.ts';
import type { Bounds } from './bounds-table.ts';
import type { Allocation } from './global.ts';

/** What some lanes are doing to memory, apart from their addresses. */
export interface Intent {
  readonly agent: AgentView;
  readonly position: Position;
  readonly space: Space;
  readonly bytes: number;
  readonly align: number;
  readonly writes: boolean;
  /** The pointer that the address was derived from. */
  readonly root?: Root;
}

export interface Resolved {
  readonly space: MemorySpace;
  readonly physical: number;
  /** Whether no other agent can reach it: a host thread's stack, or host memory that is not pinned. */
  readonly isExclusive: boolean;
}

type MappedRegion = Region & Bounds & Partial<Allocation & PrivateVariable>;

function tableOf(agent: AgentView, space: MemorySpace): TableView<MappedRegion> {
  if (space === 'global') return isWarp(agent) ? agent.launch.gpu.globalTable : agent.process.memory.table;
  return space === 'shared' ? agent.sharedTable : agent.stack.privateTable;
}

function startOf(agent: AgentView, lane: number, space: MemorySpace, { start, laneStride = 0 }: Bounds): number {
  return start + lane * laneStride + (space === 'shared' ? agent.sharedStart : 0);
}

/** One lane's physical address, from the two halves of its pointer. Throws the fault if it has none. */
export function resolveAddress(intent: Intent, lane: number, high: number, low: number): Resolved {
  const { agent, bytes, align, writes } = intent;
  const narrow = intent.space === 'shared' || intent.space === 'private';
  const window = high === SHARED_WINDOW ? 'shared' : high === PRIVATE_WINDOW ? 'private' : 'global';
  const space = narrow ? intent.space : window;
  if (!narrow && intent.space !== 'generic' && space !== 'global') {
    const what = `through a ${intent.space} pointer that points into ${space} memory`;
    throw fault('address-space', intent, lane, what, 'Use a generic pointer, or cast to the space that it is in.');
  }
  const id = space === 'global' ? high : low >>> OFFSET_BITS;
  const offset = space === 'global' ? low : low - narrowAddress(id);
  if (intent.root) checkRoot(intent, intent.root, lane, space, id, offset);
  const entry = tableOf(agent, space).entries[id];
  if (!entry || entry.freedAt || offset + bytes > entry.size) throw strayFault(intent, lane, space, id, offset);
  if (entry.frame && !entry.frame.holds(lane)) throw danglingFault(intent, lane, entry, offset);
  const reach = agent.reach(space, entry.residence);
  if (reach === 'forbidden') throw boundaryFault(intent, lane, entry, offset);
  if (isWarp(agent) && !agent.launch.gpu.canReach(entry))
    throw peerFault(intent, lane, entry, offset, agent.launch.gpu.index);
  if (offset % align !== 0) {
    const what = `at byte ${offset} of ${entry.name}, which is not a multiple of ${align}`;
    throw fault('misaligned', intent, lane, what, 'Align the data, or copy it with memcpy.');
  }
  if (writes && entry.readOnly && !agent.writesConstants) {
    throw fault('address-space', intent, lane, `to ${describeOffset(entry, offset, bytes)}, in constant memory`);
  }
  return { space, physical: startOf(agent, lane, space, entry) + offset, isExclusive: reach === 'exclusive' };
}

/** An address that is in another region than the pointer which it came from has strayed, even if that region exists. */
function checkRoot(intent: Intent, root: Root, lane: number, space: MemorySpace, id: number, offset: number): void {
  const { agent, position } = intent;
  const { frame } = position.call;
  const pointer =
    root.kind === 'symbol'
      ? frame.routine.image.addressOf(root.name)
      : root.kind === 'local'
        ? BigInt(narrowAddress(agent.process.arena.u32[(frame.address + FRAME.firstLocal) / 4] + root.index))
        : frame.row(root).get(lane);
  const bits = space === 'global' ? 32n : BigInt(OFFSET_BITS);
  const own = space === 'global' ? pointer : BigInt.asUintN(32, pointer);
  const rootId = Number(own >> bits);
  const entry = tableOf(agent, space).entries[rootId];
  if (rootId === id || !entry || entry.freedAt || BigInt.asUintN(Number(bits), own) >= entry.size) return;
  const distance = (id - rootId) * 2 ** Number(bits) + offset;
  throw overrunFault(intent, lane, entry, space === 'global' ? distance : distance | 0);
}

function danglingFault(intent: Intent, lane: number, entry: MappedRegion, offset: number): Fault {
  const { fn } = (entry as PrivateVariable).frame.routine;
  const what = `at ${describeOffset(entry, offset, intent.bytes)}, a local variable of ${displayName(fn)}, which it is not in`;
  const history = [{ text: `${displayName(fn)} is defined here.`, stack: [fn.location] }];
  const hint = 'A local variable ends when its call returns. Return its value, or let the caller own the memory.';
  return fault('out-of-bounds', intent, lane, what, hint, history, rangeOf(intent, entry, offset));
}

function peerFault(intent: Intent, lane: number, entry: MappedRegion, offset: number, gpu: number): Fault {
  const what = `at ${describeOffset(entry, offset, intent.bytes)}, which is on device ${entry.gpu}, and device ${gpu} has no peer access to it`;
  const hint = 'Call cudaDeviceEnablePeerAccess, or copy it to this device.';
  return fault('address-space', intent, lane, what, hint, historyOf(entry), rangeOf(intent, entry, offset));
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

function overrunFault(intent: Intent, lane: number, entry: MappedRegion, offset: number): Fault {
  const place = describeOffset(entry, offset, 0);
  const extent = entry.elementSize ? counted(entry.size / entry.elementSize, 'element') : counted(entry.size, 'byte');
  const [what, hint] = entry.freedAt
    ? [`at ${place}, after it was freed`, 'Free it only after its last use.']
    : [`at ${place}, but ${entry.name} has ${extent}`, 'Check the index against the length.'];
  return fault('out-of-bounds', intent, lane, what, hint, historyOf(entry), rangeOf(intent, entry, offset));
}

function boundaryFault(intent: Intent, lane: number, entry: MappedRegion, offset: number): Fault {
  const [owner, other] = entry.residence ? ['host', 'device'] : ['device', 'host'];
  const what = `at ${describeOffset(entry, offset, intent.bytes)}, which is in ${owner} memory`;
  const hint = `Copy it to ${other} memory, or keep it in pinned or managed memory, which both can use.`;
  return fault('address-space', intent, lane, what, hint, historyOf(entry), rangeOf(intent, entry, offset));
}

const NULL_PAGE = 4096;

/** An address that is outside every region is blamed on the nearest: it may be past one, or before the next. */
function strayFault(intent: Intent, lane: number, space: MemorySpace, id: number, offset: number): Fault {
  if (space !== 'global' && id === FOREIGN_ID && offset < 2 ** (OFFSET_BITS - 1)) {
    const what = `through a ${space} pointer that was cast from another address space`;
    return fault('address-space', intent, lane, what, `Cast only pointers into ${space} memory, or stay generic.`);
  }
  if (id === FUNCTION_WINDOW) return fault('address-space', intent, lane, 'through a pointer to a function');
  if (id === 0 && offset < NULL_PAGE) return fault('out-of-bounds', intent, lane, 'through a null pointer');
  const span = space === 'global' ? 2 ** 32 : 2 ** OFFSET_BITS;
  const { entries } = tableOf(intent.agent, space);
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
  return overrunFault(intent, lane, entry, before ? offset - span : offset);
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

/** The variable or buffer that holds a physical address, among those that one lane can reach. For reports: it searches. */
function regionAt(
  agent: AgentView,
  lane: number,
  physical: number,
): { region: Region; space: MemorySpace; offset: number } | undefined {
  for (const space of ['shared', 'private', 'global'] as const) {
    for (const region of tableOf(agent, space).entries) {
      if (!region || region.freedAt) continue;
      const offset = physical - startOf(agent, lane, space, region);
      if (offset >= 0 && offset < region.size) return { region, space, offset };
    }
  }
  return undefined;
}

export function describeAddress(agent: AgentView, lane: number, physical: number, bytes: number): string {
  const found = regionAt(agent, lane, physical);
  return found ? describeOffset(found.region, found.offset, bytes) : 'memory that has been freed';
}

/** The same as data, for a finding. */
export function identifyAddress(
  agent: AgentView,
  lane: number,
  physical: number,
  bytes: number,
): MemoryRange | undefined {
  const found = regionAt(agent, lane, physical);
  return found && { name: found.region.name, space: found.space, offset: found.offset, bytes };
}

const MAX_STRING_BYTES = 4096;

/** The C string at a generic address, for a message. */
export function readString(agent: AgentView, position: Position, lane: number, address: bigint): string {
  const intent: Intent = { agent, position, space: 'generic', bytes: 1, align: 1, writes: false };
  const { u8 } = agent.process.arena;
  const bytes: number[] = [];
  for (let at = address; bytes.length < MAX_STRING_BYTES; at++) {
    const byte = u8[resolveAddress(intent, lane, Number(at >> 32n), Number(at & 0xffffffffn)).physical];
    if (byte === 0) break;
    bytes.push(byte);
  }
  return new TextDecoder().decode(Uint8Array.from(bytes));
}
