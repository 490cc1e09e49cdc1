/* The slow way to translate an address: one lane at a time, with a fault for each thing that can be wrong with it. */
import type { Root } from '../../isa/analysis/provenance.ts';
import type { Space } from '../../isa/instructions.ts';
import { CLUSTER_RANK_SHIFT } from '../../isa/pipeline.ts';
import { InputError } from '../../support/errors.ts';
import type { MemoryRange } from '../../support/findings.ts';
import type { PrivateVariable } from '../engine/frame.ts';
import { FRAME } from '../engine/routine.ts';
import { instructionAt, type Position, stackOf } from '../engine/splits.ts';
import { type AgentView, type BlockView, type HostCodeView, isWarp, type TableView } from '../events/views.ts';
import {
  describeOffset,
  FOREIGN_ID,
  type MemorySpace,
  narrowAddress,
  OFFSET_BITS,
  PRIVATE_WINDOW,
  type Region,
  SHARED_WINDOW,
} from './addresses.ts';
import { SMALLER_SIZE } from './arena.ts';
import type { Bounds } from './bounds-table.ts';
import type { Allocation } from './global.ts';

import {
  boundaryFault,
  constantFault,
  danglingFault,
  exitedBlockFault,
  misalignedFault,
  overrunFault,
  peerFault,
  pendingFault,
  rankFault,
  spaceFault,
  strayFault,
} from './messages.ts';
import type { Swap } from './swap.ts';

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
  /** For shared memory that was addressed by a rank in the cluster, whose it is. */
  readonly block?: BlockView;
}

export type MappedRegion = Region & Bounds & Partial<Allocation & PrivateVariable>;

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
    throw spaceFault(intent, lane, space);
  }
  const id = space === 'global' ? high : low >>> OFFSET_BITS;
  const within = space === 'global' ? low : low - narrowAddress(id);
  if (intent.root) checkRoot(intent, intent.root, lane, space, id, within);
  const entry = tableOf(agent, space).entries[id];
  const remote = !entry && space === 'shared' && id !== FOREIGN_ID && resolveRemote(intent, lane, low);
  if (remote) return remote;
  const offset = within - (entry?.origin ?? 0);
  if (!entry || entry.freedAt || offset < 0 || offset + bytes > entry.size)
    throw strayFault(intent, lane, space, tableOf(agent, space), id, offset);
  if (entry.frame && !entry.frame.holds(lane)) throw danglingFault(intent, lane, entry, offset);
  const reach = agent.reach(space, entry.residence);
  if (reach === 'forbidden') throw boundaryFault(intent, lane, entry, offset);
  if (isWarp(agent) && !agent.launch.gpu.canReach(entry))
    throw peerFault(intent, lane, entry, offset, agent.launch.gpu.index);
  if (entry.isPending) throw pendingFault(intent, lane, entry, offset);
  if (offset % align !== 0) throw misalignedFault(intent, lane, entry, offset);
  if (writes && entry.readOnly && !agent.writesConstants) throw constantFault(intent, lane, entry, offset);
  if (space === 'global') touch(intent, entry as Allocation);
  return { space, physical: startOf(agent, lane, space, entry) + offset, isExclusive: reach === 'exclusive' };
}

/** The distance from each lane's address to the next lane's, if that is the same throughout. */
export function strideOf(addresses: Uint32Array, lanes: readonly number[]): number | undefined {
  if (lanes.length === 1) return 0;
  const first = lanes[0];
  const stride = ((addresses[lanes[1]] - addresses[first]) / (lanes[1] - first)) | 0;
  for (let i = 1; i < lanes.length; i++) {
    if (addresses[lanes[i]] !== addresses[first] + stride * (lanes[i] - first)) return undefined;
  }
  return stride;
}

/** Of the instructions that write, only these do not read the same bytes too. A native function says what it reads. */
const ONLY_WRITE: readonly string[] = ['store', 'copy', 'fill', 'native'];

function touch(intent: Intent, allocation: Allocation): void {
  const { agent, position, writes } = intent;
  const { onTouch, swap } = agent.process.memory;
  if (swap && allocation.isSwappable) keepInArena(swap, intent, allocation);
  onTouch?.(allocation, {
    reads: !writes || !ONLY_WRITE.includes(instructionAt(position).kind),
    writes,
    by: isWarp(agent) ? agent.launch.request : (agent as HostCodeView).request,
  });
}

function keepInArena(swap: Swap, { position }: Intent, allocation: Allocation): void {
  try {
    swap.touch(allocation, position.pc);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const line = stackOf(position).find(({ library }) => !library);
    throw new InputError(`with ${allocation.name}, ${error.message}`, line, SMALLER_SIZE);
  }
}

/** A shared address that has a rank in it. Nothing is returned if it is just a stray. */
function resolveRemote(intent: Intent, lane: number, address: number): Resolved | undefined {
  const { agent } = intent;
  const [rank, own] = [(address >>> CLUSTER_RANK_SHIFT) - 1, address % 2 ** CLUSTER_RANK_SHIFT];
  if (rank < 0 || !isWarp(agent) || !agent.sharedTable.entries[own >>> OFFSET_BITS]) return undefined;
  const { physical } = resolveAddress({ ...intent, space: 'shared', root: undefined }, lane, 0, own);
  const { blocks } = agent.block.cluster;
  const block = blocks[rank];
  if (!block) throw rankFault(intent, lane, rank, blocks.length);
  if (block.liveWarps === 0)
    throw exitedBlockFault(intent, lane, describeAddress(agent, lane, physical, intent.bytes), block);
  return { space: 'shared', physical: physical - agent.sharedStart + block.sharedStart, isExclusive: false, block };
}

/** An address that is in another region than the pointer which it came from has strayed, even if that region exists. */
function checkRoot(intent: Intent, root: Root, lane: number, space: MemorySpace, id: number, offset: number): void {
  const { agent } = intent;
  const isGlobal = space === 'global';
  const [high, low] = pointerAt(intent, root, lane);
  const rootId = isGlobal ? high : low >>> OFFSET_BITS;
  const entry = rootId === id ? undefined : tableOf(agent, space).entries[rootId];
  const origin = entry?.origin ?? 0;
  if (!entry || entry.freedAt || (isGlobal ? low : low - narrowAddress(rootId)) >= origin + entry.size) return;
  const distance = (id - rootId) * 2 ** (isGlobal ? 32 : OFFSET_BITS) + offset - origin;
  throw overrunFault(intent, lane, entry, isGlobal ? distance : distance | 0);
}

/** The two halves of a lane's root. */
function pointerAt({ agent, position: { call } }: Intent, root: Root, lane: number): [high: number, low: number] {
  const { frame } = call;
  if (root.kind === 'local')
    return [0, narrowAddress(agent.process.arena.u32[(frame.address + FRAME.firstLocal) / 4] + root.index)];
  if (root.kind === 'symbol') {
    const address = frame.routine.image.addressOf(root.name);
    return [Number(address >> 32n), Number(BigInt.asUintN(32, address))];
  }
  const row = frame.row(root);
  return [row.high(lane), row.low(lane)];
}

/** The other block of a warp's cluster whose shared memory has a physical address. */
export function peerHolding(agent: AgentView, physical: number): BlockView | undefined {
  if (!isWarp(agent) || agent.launch.blocksPerCluster === 1) return undefined;
  const holds = ({ sharedStart, launch }: BlockView): boolean =>
    physical >= sharedStart && physical < sharedStart + launch.sharedFootprint;
  return holds(agent.block)
    ? undefined
    : agent.block.cluster.blocks.find((block) => block.liveWarps > 0 && holds(block));
}

/** The variable or buffer that holds a physical address, among those that one lane can reach. For reports: it searches. */
function regionAt(
  agent: AgentView,
  lane: number,
  physical: number,
): { region: Region; space: MemorySpace; offset: number; owner?: BlockView } | undefined {
  const owner = peerHolding(agent, physical);
  const own = owner && regionAt(agent, lane, physical - owner.sharedStart + agent.sharedStart);
  if (own) return { ...own, owner };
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
  if (!found) return 'memory that has been freed';
  return describeOffset(found.region, found.offset, bytes) + (found.owner ? ` of ${found.owner.describe()}` : '');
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
