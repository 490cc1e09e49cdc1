import type { CostTable, InstructionCost } from './table.ts';

/*
 * Each figure names its source. "latencies", "operations" and "tensor" are the probes in bench/timing/probes,
 * "micro-*" is a case that measures one thing, "code" is what ptxas 13.0 emits, read with its stall
 * counts, and "guide" is NVIDIA's CUDA programming guide. No figure comes from an application kernel.
 */

type Measured = readonly [latency: number, slots: number];

/** From the operations probe, less the instructions that chain its steps. */
const STRAIGHT: Readonly<Record<string, Measured>> = {
  'exp.f32': [40, 9],
  'log.f32': [88, 26],
  'log2.f32': [96, 28],
  'log10.f32': [91, 27],
  'log1p.f32': [90, 25],
  'expm1.f32': [97, 30],
  'atan.f32': [76, 19],
  'asin.f32': [93, 24],
  'tanh.f32': [64, 18],
  'sinh.f32': [102, 27],
  'cbrt.f32': [77, 18],
  'erf.f32': [69, 24],
  'erfc.f32': [124, 50],
  'hypot.f32': [109, 27],
  'div.u32': [126, 28],
  'div.s32': [135, 33],
  'div.u32.invariant': [58, 13],
  'div.s32.invariant': [70, 19],
  'mul.i64': [13, 8],
  'mulhi.u64': [33, 17],
  'max.f64': [25, 9],
};

const BRANCHING: Readonly<Record<string, Measured>> = {
  'div.f32': [57, 17],
  'sqrt.f32': [56, 12],
  'sin.f32': [108, 26],
  'cos.f32': [115, 28],
  'tan.f32': [124, 26],
  'asinh.f32': [162, 39],
  'pow.f32': [258, 79],
  'atan2.f32': [134, 37],
  'fmod.f32': [180, 30],
  'lgamma.f32': [192, 33],
  'div.f64': [125, 25],
  'sqrt.f64': [91, 26],
  'rsqrt.f64': [66, 19],
  'sin.f64': [236, 56],
  'cos.f64': [240, 56],
  'tan.f64': [260, 75],
  'atan.f64': [276, 69],
  'asin.f64': [168, 32],
  'tanh.f64': [289, 73],
  'sinh.f64': [135, 33],
  'asinh.f64': [468, 139],
  'exp.f64': [150, 39],
  'exp2.f64': [156, 40],
  'expm1.f64': [228, 72],
  'log.f64': [289, 95],
  'log2.f64': [305, 100],
  'log10.f64': [305, 100],
  'log1p.f64': [319, 102],
  'cbrt.f64': [258, 64],
  'erf.f64': [384, 118],
  'erfc.f64': [407, 182],
  'pow.f64': [786, 240],
  'atan2.f64': [377, 118],
  'hypot.f64': [155, 54],
  'fmod.f64': [557, 147],
  'lgamma.f64': [407, 100],
  'div.u64': [302, 118],
};

/** From the same probe. The special-function unit limits these, and the code gives their slots. */
const SPECIAL: Readonly<Record<string, readonly [...Measured, busy: number]>> = {
  'exp2.f32': [30, 4, 8],
  'rsqrt.f32': [39, 4, 8],
  'round.f32': [30, 3, 8],
  'div.f32.approximate': [41, 5, 8],
  'sqrt.f32.approximate': [39, 4, 8],
  'exp.f32.approximate': [43, 5, 8],
  'log.f32.approximate': [39, 5, 8],
  'log2.f32.approximate': [35, 4, 8],
  'sin.f32.approximate': [23, 2, 8],
  'cos.f32.approximate': [23, 2, 8],
  'pow.f32.approximate': [82, 9, 16],
};

function entries<Row>(
  rows: Readonly<Record<string, Row>>,
  cost: (row: Row) => InstructionCost,
): CostTable['sequences'] {
  return Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, cost(row)]));
}

export const H100_COSTS: CostTable = {
  calibrated: true,
  cyclesPerNanosecond: 1.98, // nvidia-smi

  schedulers: 4, // guide
  // Latencies are from the latencies probe, and how long a pipeline is held from the operations probe.
  instructions: {
    add: { latency: 4, slots: 1, pipe: 'integer', busy: 2 },
    logic: { latency: 4, slots: 1, pipe: 'integer', busy: 2 },
    multiply: { latency: 4, slots: 1, pipe: 'multiplier', busy: 2 },
    wideMultiply: { latency: 5, slots: 1, pipe: 'multiplier', busy: 4 },
    highMultiply: { latency: 6, slots: 1, pipe: 'multiplier', busy: 4 },
    float: { latency: 4, slots: 1 },
    double: { latency: 8, slots: 1, pipe: 'double', busy: 2 },
    special: { latency: 18, slots: 1, pipe: 'special', busy: 8 },
    intToFloat: { latency: 5, slots: 1, pipe: 'integer', busy: 2 },
    environment: { latency: 26, slots: 1 }, // an index or an argument: taken as a shuffle, not measured
    vote: { latency: 13, slots: 1, pipe: 'integer', busy: 2 },
    reduce: { latency: 43, slots: 2 },
    memory: { latency: 4, slots: 1 }, // code: a warp's accesses are four cycles apart
  },
  sequences: {
    ...entries(STRAIGHT, ([latency, slots]) => ({ latency, slots })),
    ...entries(BRANCHING, ([latency, slots]) => ({ latency, slots, branches: true })),
    ...entries(SPECIAL, ([latency, slots, busy]) => ({ latency, slots, pipe: 'special', busy })),
  },
  intervals: { integer: 2, multiplier: 2, double: 2, special: 8, tensor: 8 }, // operations, tensor
  forwarding: 1, // code
  predicateLatency: 13, // code
  branch: { cycles: 5, taken: 5, varying: 6, divergent: 10 }, // code, micro-ilp, micro-rejoin-*
  barrier: { latency: 12, perWarp: 2 }, // latencies
  fence: { block: 8, device: 670, system: 1360 }, // latencies
  // The tensor probe, for these four. The queue is an estimate, and the first map is a miss in L2.
  products: {
    usual: { latency: 24, slots: 2, pipe: 'tensor', busy: 6.5 },
    half: { latency: 17, slots: 1, pipe: 'tensor', busy: 4.5 },
    double: { latency: 34, slots: 2, pipe: 'tensor', busy: 18 },
    bytes: { latency: 60, slots: 14, pipe: 'tensor', busy: 13 },
    nibbles: { latency: 400, slots: 300, branches: true },
  },
  warpgroup: { least: 13, perColumn: 0.5, bytesPerCycle: 128, latency: 42, sharedLatency: 10, queue: 128 },
  bulk: { issue: 36, latency: 10, perLine: 1.15, firstMap: 565, proxyFence: 20 },
  cluster: { latency: 200, barrier: 100 },
  waitCounters: false,

  backEnd: { unroll: 4, unrollLimit: 50, runtimeUnrollLimit: 70, predicationLimit: 8, temporaries: 24 }, // code
  occupancy: { registers: 65536, registersPerThread: 255, reservedSharedBytes: 1024 }, // guide
  launch: { first: 355, block: 45, blockInterval: 1.2, warpInterval: 2, turnaround: 245 }, // empty, micro-launch-*, micro-waves-*

  // The latencies probe, and micro-shared-float-1 for the loop. The other two are estimates.
  loadStore: { sharedLatency: 23, shuffleLatency: 25, constantLatency: 30, swapLoop: 100, queue: 64 },
  l1: { bytes: 256 * 1024, unified: true, latency: 35, linesPerCycle: 4 }, // guide, micro-l1-latency, micro-load-l1-33
  port: { multiprocessors: 2, perStoredSector: 1.1, queue: 512 }, // micro-store-one-* against micro-store-all-*; the queue is an estimate
  l2: {
    bytes: 34 * 2 ** 20, // of 50 MiB, as some lines are in both halves: micro-copy-48 leaves 17 MiB unwritten
    latency: 280, // latencies
    far: 190, // operations: the two peaks of DRAM's latency
    slices: 80, // micro-load-l2-all-8 moves 80 x 64 bytes a cycle
    interleave: 512, // micro-reduction-kilobyte runs at the rate of two slices
    perRequest: 1.2, // micro-load-l2-all-33
    perSector: 0.5,
    perAtomic: 1.15, // micro-counter-uniform, micro-reduction-line
    perAtomicConflict: 1.45, // micro-atomic-global
  },
  // operations: the near peak, and the tail that 9% of loads meet. The bandwidth is the data sheet's 3.35 TB/s.
  dram: { latency: 285, bytesPerCycle: 3350 / 1.98, refresh: 450, refreshPeriod: 5000 },
  host: { latency: 2480, roundTrip: 5500 }, // latencies
};
