import {
  type Agent,
  type Allocation,
  type HostAccess,
  type Machine,
  type NativeCall,
  type Resolved,
  resolveAddress,
} from '../../sim/index.ts';
import { Fault } from '../../support/findings.ts';
import { counted } from '../../support/text.ts';
import { Misuse } from '../engine/calls.ts';
import { blocksOf } from '../engine/extents.ts';
import type { Span } from '../engine/spans.ts';
import type { RankTeam } from '../engine/team.ts';
import { callSiteOf } from './record.ts';
import { type CollectiveRequest, isTransfer } from './request.ts';

/** Global memory that a call reads or writes. */
export interface CallBuffer {
  readonly role: 'source' | 'destination';
  readonly allocation: Allocation;
  /** Physical. */
  readonly start: number;
  readonly length: number;
}

export interface CallBuffers {
  readonly dst?: CallBuffer;
  readonly src?: CallBuffer;
}

export const overlaps = ({ start, length }: CallBuffer, address: number, bytes: number): boolean =>
  address < start + length && start < address + bytes;

/** Those that this rank has a use for. */
export function buffersOf(caller: NativeCall, request: CollectiveRequest, team: RankTeam): CallBuffers {
  if (!isTransfer(request)) return {};
  const { kind, root, bytes } = request;
  const blocks = blocksOf(kind, team.size, team.rank === root);
  const dst = blocks.dst > 0 ? resolve(caller, kind, 'destination', request.dst, blocks.dst * bytes) : undefined;
  const src = blocks.src > 0 ? resolve(caller, kind, 'source', request.src, blocks.src * bytes) : undefined;
  if (!dst || !src || !overlaps(dst, src.start, src.length)) return { dst, src };
  const ownBlock = ({ start, length }: CallBuffer): number => start + (length > bytes ? team.rank * bytes : 0);
  if (ownBlock(dst) !== ownBlock(src) || (kind === 'exchange' && team.size > 1)) {
    const hint = "To work in place, give the very block that is this rank's own. An exchange cannot work in place.";
    throw new Misuse('its source and destination overlap', hint);
  }
  // The root's own block is already where it belongs.
  return kind === 'broadcast' || kind === 'scatter' ? { src } : { dst, src };
}

function resolve(
  caller: NativeCall,
  kind: string,
  role: CallBuffer['role'],
  address: bigint,
  length: number,
): CallBuffer {
  const { agent, position, lane } = caller;
  const { memory, rank } = agent.process;
  if (address === 0n) throw new Misuse(`its ${role} is null`);
  const subject = `The ${role} of ${kind} on rank ${rank}`;
  const intent = {
    agent,
    position,
    space: 'generic',
    bytes: length,
    align: 1,
    writes: role === 'destination',
  } as const;
  const note = { text: 'The call is made here.', stack: callSiteOf(caller) };
  let resolved: Resolved;
  try {
    resolved = resolveAddress(intent, lane, Number(address >> 32n), Number(address & 0xffffffffn));
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const { finding } = error;
    throw new Fault({
      ...finding,
      message: `${subject} needs ${counted(length, 'byte')}. ${finding.message}`,
      notes: [note, ...finding.notes.slice(1)],
    });
  }
  if (resolved.space === 'global') {
    return { role, allocation: memory.find(address) as Allocation, start: resolved.physical, length };
  }
  throw new Fault({
    kind: 'address-space',
    severity: 'error',
    message: `${subject} is in ${resolved.space} memory, which the host cannot reach.`,
    notes: [note],
    hint: 'Copy the data to a buffer in global memory.',
  });
}

/** One host thread's way into device memory. The checkers are told of each access. */
export class HostMemory {
  constructor(
    private readonly machine: Machine,
    private readonly thread: Agent,
  ) {}

  publish(kind: HostAccess['kind'], address: number, bytes: number): void {
    const { thread } = this;
    for (const observer of this.machine.events.hostAccess) observer.hostAccess({ thread, kind, address, bytes });
  }

  /** Without a buffer, what is written goes nowhere. */
  spanOf(buffer: CallBuffer | undefined): Span {
    const { arena } = this.machine;
    const { start = 0, length = 0 } = buffer ?? {};
    return {
      length,
      read: (offset, bytes) => {
        this.publish('read', start + offset, bytes);
        return arena.u8.slice(start + offset, start + offset + bytes);
      },
      write: (offset, bytes) => {
        if (!buffer || bytes.length === 0) return;
        this.publish('write', start + offset, bytes.length);
        arena.u8.set(bytes, start + offset);
      },
    };
  }
}
