import { H100_COSTS } from './h100.ts';
import type { CostTable, InstructionCost } from './table.ts';

/*
 * None of these has been checked against hardware. AMD's cache and register sizes and the MI250's SIMDs are from ROCm's
 * documentation. The other figures are nominal, and were not checked against a document. Each table keeps the H100's
 * figures, latencies among them, wherever it says nothing.
 */

const KIB = 1024;
const MIB = KIB * KIB;

/** The H100's arithmetic on a scheduler that takes `slots` cycles to issue a warp, and `double` for double precision. */
function arithmetic(slots: number, double: number): Pick<CostTable, 'instructions' | 'sequences' | 'intervals'> {
  const { instructions, sequences, intervals } = H100_COSTS;
  const widen = (name: string, cost: InstructionCost): InstructionCost => {
    const factor = name.includes('.f64') ? Math.max(slots, double / intervals.double) : slots;
    const busy = cost.pipe === 'double' ? double : cost.pipe === 'integer' ? slots : cost.busy;
    return {
      ...cost,
      slots: cost.slots * factor,
      latency: Math.max(cost.latency, cost.slots * factor, busy ?? 0),
      busy,
    };
  };
  const widenAll = <Table extends CostTable['sequences']>(table: Table): Table =>
    Object.fromEntries(Object.entries(table).map(([name, cost]) => [name, widen(name, cost)])) as Table;
  return {
    instructions: widenAll(instructions),
    sequences: widenAll(sequences),
    intervals: { ...intervals, integer: slots, double },
  };
}

/** A device with one L2, and an L1 that is apart from its shared memory. */
function memory(
  l1Bytes: number,
  l2: Partial<CostTable['l2']>,
  bytesPerCycle: number,
): Pick<CostTable, 'l1' | 'l2' | 'dram' | 'port'> {
  return {
    l1: { ...H100_COSTS.l1, bytes: l1Bytes, unified: false },
    port: { ...H100_COSTS.port, multiprocessors: 1 },
    l2: { ...H100_COSTS.l2, far: 0, ...l2 },
    dram: { ...H100_COSTS.dram, bytesPerCycle },
  };
}

const UNCALIBRATED = { ...H100_COSTS, calibrated: false };
const AMD = { ...UNCALIBRATED, waitCounters: true, backEnd: { ...H100_COSTS.backEnd, unroll: 1 } };

/** Two schedulers of 32 lanes, half as many in double precision, and 732 GB/s. */
export const P100_COSTS: CostTable = {
  ...UNCALIBRATED,
  cyclesPerNanosecond: 1.48,
  schedulers: 2,
  ...arithmetic(1, 2),
  occupancy: { ...H100_COSTS.occupancy, reservedSharedBytes: 0 },
  ...memory(24 * KIB, { bytes: 4 * MIB, slices: 32 }, 732 / 1.48),
};

/** Four SIMDs of 16 lanes, and 1.6 TB/s for a die. */
export const MI250_COSTS: CostTable = {
  ...AMD,
  cyclesPerNanosecond: 1.7,
  ...arithmetic(4, 4),
  occupancy: { registers: (512 * KIB) / 4, registersPerThread: 512, reservedSharedBytes: 0 },
  ...memory(16 * KIB, { bytes: 8 * MIB, slices: 32, interleave: 256 }, 1600 / 1.7),
};

/** Two SIMDs of 32 lanes in a compute unit, and 960 GB/s. The Infinity Cache is left out. */
export const RX7900_COSTS: CostTable = {
  ...AMD,
  cyclesPerNanosecond: 2.5,
  schedulers: 2,
  ...arithmetic(1, 32),
  occupancy: { registers: (384 * KIB) / 4, registersPerThread: 256, reservedSharedBytes: 0 },
  ...memory(32 * KIB, { bytes: 6 * MIB, slices: 24, interleave: 256 }, 960 / 2.5),
};

export const TOY_COSTS: CostTable = { ...P100_COSTS, schedulers: 1 };
