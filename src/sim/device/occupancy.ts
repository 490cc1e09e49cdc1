/*
 * How many blocks a multiprocessor holds at once. Residency, the occupancy queries, cooperative launches and the timing
 * model all ask here, so they agree. The rules are those of NVIDIA's occupancy calculator (cuda_occupancy.h): slots for
 * blocks and warps, shared memory in whole units with the hardware's reserve, and registers in whole units within each
 * partition. AMD's compute units follow the same rules with other figures.
 */

import { alignUp } from '../../support/align.ts';
import { counted } from '../../support/text.ts';
import type { LaunchView } from '../events/views.ts';
import type { Device } from './devices.ts';
import type { RegisterCount } from './occupancy-registers.ts';

const RESOURCES = ['blocks', 'warps', 'sharedBytes', 'registers'] as const;
type Resource = (typeof RESOURCES)[number];

/** What one block takes of a multiprocessor, after rounding. */
export type BlockFootprint = Readonly<Record<Resource, number>>;

/** @param registers for each thread. Without a count, registers limit nothing. */
export function footprintOf(device: Device, threads: number, sharedBytes: number, registers = 0): BlockFootprint {
  const warps = Math.ceil(threads / device.lanes);
  const shared = alignUp(sharedBytes + device.reservedSharedBytes, device.sharedUnit);
  // A warp is charged for its share of the registers that its partition has left over.
  const perWarp = Math.floor(device.registerFile.registers / warpsByRegisters(device, registers));
  return {
    blocks: 1,
    warps,
    // A scenario that shrinks the multiprocessor means that a block of that size fits.
    sharedBytes: sharedBytes <= device.residentSharedBytes ? Math.min(shared, device.residentSharedBytes) : shared,
    registers: warps * perWarp,
  };
}

/** How many warps the register file holds, if each thread has so many registers. */
export function warpsByRegisters({ registerFile, lanes }: Device, perThread: number): number {
  const { registers, partitions, unit } = registerFile;
  return partitions * Math.floor(registers / partitions / (alignUp(perThread, unit) * lanes));
}

/** The most registers that each thread may have, if so many warps are to fit. */
export function registersForWarps({ registerFile, lanes }: Device, warps: number): number {
  const { registers, partitions, unit, maxPerThread } = registerFile;
  const each = registers / partitions / Math.ceil(warps / partitions) / lanes;
  return Math.min(unit * Math.floor(each / unit), maxPerThread);
}

function capacityOf({ residentBlocks, residentWarps, residentSharedBytes, registerFile }: Device): BlockFootprint {
  const { registers } = registerFile;
  return { blocks: residentBlocks, warps: residentWarps, sharedBytes: residentSharedBytes, registers };
}

function limitsOn(device: Device, footprint: BlockFootprint): number[] {
  const capacity = capacityOf(device);
  return RESOURCES.map((name) => (footprint[name] > 0 ? Math.floor(capacity[name] / footprint[name]) : Infinity));
}

export function blocksPerMultiprocessor(device: Device, footprint: BlockFootprint): number {
  return Math.min(...limitsOn(device, footprint));
}

/** What a multiprocessor has left for further blocks. */
export class Multiprocessor {
  private readonly left: Record<Resource, number>;

  constructor(device: Device) {
    this.left = capacityOf(device);
  }

  hasRoomFor({ warps, sharedBytes, registers }: BlockFootprint): boolean {
    const { left } = this;
    return left.blocks > 0 && left.warps >= warps && left.sharedBytes >= sharedBytes && left.registers >= registers;
  }

  add(block: BlockFootprint, count = 1): void {
    const { left } = this;
    left.blocks -= count;
    left.warps -= count * block.warps;
    left.sharedBytes -= count * block.sharedBytes;
    left.registers -= count * block.registers;
  }

  remove(block: BlockFootprint): void {
    this.add(block, -1);
  }
}

const REGISTER_SOURCES: Record<RegisterCount['source'], string> = {
  scenario: 'as the scenario says',
  ptxas: 'counted by ptxas',
  amdgcn: "counted by clang's amdgcn back end",
  estimate: "an estimate, since the vendor's compiler gave no count",
};

/** "126 registers a thread (counted by ptxas)". */
export function describeRegisters({ count, source }: RegisterCount): string {
  return `${counted(count, 'register')} a thread (${REGISTER_SOURCES[source]})`;
}

/** "1 block fits each of 132 multiprocessors, limited by its 126 registers a thread (counted by ptxas)". */
export function describeOccupancy({ gpu: { device }, footprint, registers, threadsPerBlock }: LaunchView): string {
  const limits = limitsOn(device, footprint);
  const blocks = Math.min(...limits);
  const causes: Record<Resource, string> = {
    blocks: 'the slots for blocks',
    warps: `its ${counted(threadsPerBlock, 'thread')}`,
    sharedBytes: `its ${counted(footprint.sharedBytes, 'byte')} of shared memory, with the hardware's reserve`,
    registers: `its ${registers && describeRegisters(registers)}`,
  };
  const fit = `${counted(blocks, 'block')} ${blocks === 1 ? 'fits' : 'fit'}`;
  const cause = causes[RESOURCES[limits.indexOf(blocks)]];
  const caveat = registers ? '' : ' (registers were not counted, and may leave room for fewer)';
  return `${fit} each of ${counted(device.multiprocessors, 'multiprocessor')}, limited by ${cause}${caveat}`;
}
