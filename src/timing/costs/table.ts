/** The units in which every device's accesses are counted. The bundler inlines literals that lead a file. */
export const SECTOR_SHIFT = 5;
export const LINE_SHIFT = 7;
export const BANKS = 32;
export const SECTOR_BYTES = 1 << SECTOR_SHIFT;
export const LINE_BYTES = 1 << LINE_SHIFT;

/** The arithmetic pipelines behind each warp scheduler. Single precision keeps up with issue, so it needs none. */
export const PIPES = ['integer', 'multiplier', 'double', 'special', 'tensor'] as const;
export type Pipe = (typeof PIPES)[number];

/** One machine instruction, or a sequence that is costed as a whole. */
export interface InstructionCost {
  /** Cycles until its result can be used. */
  readonly latency: number;
  /** Cycles for which it holds its scheduler. */
  readonly slots: number;
  /** The pipeline that it holds, and for how many cycles. */
  readonly pipe?: Pipe;
  readonly busy?: number;
  /** A sequence with a branch to a slow path. Nothing else of its warp overlaps it. */
  readonly branches?: boolean;
}

export type InstructionName =
  | 'add'
  | 'logic'
  | 'multiply'
  | 'wideMultiply'
  | 'highMultiply'
  | 'float'
  | 'double'
  | 'special'
  | 'intToFloat'
  | 'environment'
  | 'vote'
  | 'reduce'
  | 'memory';

export type ProductKind = 'usual' | 'half' | 'double' | 'bytes' | 'nibbles';

/** The cycles of everything that a device does, in its multiprocessors' clock. */
export interface CostTable {
  /** Whether it was checked against the hardware. */
  readonly calibrated: boolean;
  readonly cyclesPerNanosecond: number;

  readonly schedulers: number;
  readonly instructions: Readonly<Record<InstructionName, InstructionCost>>;
  /** By opcode, with `.approximate` for the fast form and `.invariant` for a divisor that its loop does not change. */
  readonly sequences: Readonly<Record<string, InstructionCost>>;
  /** The least cycles between two instructions in each pipeline. */
  readonly intervals: Readonly<Record<Pipe, number>>;
  /** Added to the latency of a result that goes to another pipeline. */
  readonly forwarding: number;
  /** From a comparison to a branch or to an instruction that it guards. */
  readonly predicateLatency: number;
  /** Any branch; and what is added if it is taken, if its lanes may disagree, and when they split, swap or rejoin. */
  readonly branch: {
    readonly cycles: number;
    readonly taken: number;
    readonly varying: number;
    readonly divergent: number;
  };
  readonly barrier: { readonly latency: number; readonly perWarp: number };
  readonly fence: { readonly block: number; readonly device: number; readonly system: number };
  /**
   * A warp's product of 16 rows and 8 columns. Its rows of A have 32 bytes, or 16 if it is `half`. 8-bit floats and
   * 4-bit integers are converted first.
   */
  readonly products: Readonly<Record<ProductKind, InstructionCost>>;
  /** A warp's share of a `wgmma` holds its tensor core for the longest of `least`, its arithmetic and its reads. */
  readonly warpgroup: {
    readonly least: number;
    readonly perColumn: number;
    /** The four warps read each operand from shared memory once, at this rate. */
    readonly bytesPerCycle: number;
    /** From then until a wait sees it done, and what is added if A is in shared memory. */
    readonly latency: number;
    readonly sharedLatency: number;
    /** Cycles of work that may wait for the tensor core before the warp stalls. */
    readonly queue: number;
  };
  /** The engine of bulk copies. Each multiprocessor has one. */
  readonly bulk: {
    /** For which a copy holds its warp, and from then until the engine starts. */
    readonly issue: number;
    readonly latency: number;
    readonly perLine: number;
    /** Added to a multiprocessor's first tensor copy in a launch, which must fetch its map. */
    readonly firstMap: number;
    readonly proxyFence: number;
  };
  /** To another block's shared memory and back, and from the last arrival at a cluster's barrier until it opens. */
  readonly cluster: { readonly latency: number; readonly barrier: number };
  /** Whether results from memory return in order under two counters, as on AMD, and not under a scoreboard. */
  readonly waitCounters: boolean;

  readonly backEnd: {
    /** A counted loop of at most `unrollLimit` instructions is unrolled `unroll` times. */
    readonly unroll: number;
    readonly unrollLimit: number;
    /** Before that, LLVM unrolls a loop that counts in ones up to eight times, within this many instructions. */
    readonly runtimeUnrollLimit: number;
    /** The longest side of a branch that is predicated. */
    readonly predicationLimit: number;
    /** Loads and arithmetic are hoisted until their results fill this many registers. */
    readonly temporaries: number;
  };

  readonly occupancy: {
    /** 32-bit registers in a multiprocessor, and the most that a thread is given. */
    readonly registers: number;
    readonly registersPerThread: number;
    /** Added to each block's shared memory. */
    readonly reservedSharedBytes: number;
  };
  readonly launch: {
    /** Until the first instruction of a launch has been fetched. */
    readonly first: number;
    /** From the start of any block to that of its first warp. */
    readonly block: number;
    /** Between two blocks on the device, and between two warps on a multiprocessor. */
    readonly blockInterval: number;
    readonly warpInterval: number;
    /** From the end of a block to the start of the one that takes its place. */
    readonly turnaround: number;
  };

  /** The unit that serves shared memory, shuffles and L1. It makes one pass over its 32 banks in each cycle. */
  readonly loadStore: {
    readonly sharedLatency: number;
    readonly shuffleLatency: number;
    readonly constantLatency: number;
    /** One round of the compare-and-swap loop that stands for a shared atomic that the hardware lacks. */
    readonly swapLoop: number;
    /** Cycles of work that may wait for it before warps stall. */
    readonly queue: number;
  };
  readonly l1: {
    /** Shared memory comes out of these if the two are `unified`. */
    readonly bytes: number;
    readonly unified: boolean;
    readonly latency: number;
    readonly linesPerCycle: number;
  };
  /** The way to L2, which some multiprocessors share. A request takes a cycle, and a store more for its sectors. */
  readonly port: { readonly multiprocessors: number; readonly perStoredSector: number; readonly queue: number };
  readonly l2: {
    readonly bytes: number;
    readonly latency: number;
    /** Added when a line must come from the other half of the cache. */
    readonly far: number;
    readonly slices: number;
    /** So many consecutive bytes belong to one slice. */
    readonly interleave: number;
    /** A slice's cycles for a request, or for each of its sectors if that is more. */
    readonly perRequest: number;
    readonly perSector: number;
    /** Its cycles for an atomic on one sector, and for each further lane on one word. */
    readonly perAtomic: number;
    readonly perAtomicConflict: number;
  };
  readonly dram: {
    /** Beyond a hit in L2. */
    readonly latency: number;
    readonly bytesPerCycle: number;
    /** Each channel stops for `refresh` cycles in every `refreshPeriod`. */
    readonly refresh: number;
    readonly refreshPeriod: number;
  };
  /** A load from pinned host memory, and from a store there until a polling host thread's answer has been read. */
  readonly host: { readonly latency: number; readonly roundTrip: number };
}
