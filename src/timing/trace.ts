import type { WriteSignal } from './signal.ts';

/** A request has a word for each line: its number, and then a bit for each sector. An atomic adds a second word. */
export const SECTOR_BITS = 4;
export const SECTORS = 0b1111;

/*
 * What one warp has done and the model has yet to time, as a queue of records.
 *
 *   [ length | unit id | rounds | lanes | a slot for each access | the requests that slots point to ]
 *   [ length | one of MARK | first argument | second argument ]
 */
export enum FIELD {
  length = 0,
  unit = 1,
  rounds = 2,
  lanes = 3,
  slots = 4,
  first = rounds,
  second = lanes,
}
export enum MARK {
  barrier = -1,
  arrive = -2,
  sleep = -3,
  exit = -4,
}

/**
 * A slot holds one of these, some flags and a value. For `global`, the value is where in the record its request
 * is: its passes through L1, its count of words, and the words. For `swapLoop` it is the most lanes on one word, and
 * above them a hash of the lowest word. For the rest it is the passes.
 */
export enum PLACE {
  nowhere = 0,
  shared = 1,
  swapLoop = 2,
  private = 3,
  constant = 4,
  global = 5,
  host = 6,
  /** Another block's shared memory. */
  cluster = 7,
}
export const PLACE_MASK = 7;
/** The access takes the trace's next signal, and waits for it or fires it. One that does both waits first. */
export const AWAITS = 8;
export const FIRES = 16;
export const VALUE_SHIFT = 5;
export const SWAP_LANE_BITS = 7;
export const SWAP_WORDS = 1024;

export const sectorsIn = (word: number): number =>
  (word & 1) + ((word >> 1) & 1) + ((word >> 2) & 1) + ((word >> 3) & 1);

const INITIAL_WORDS = 256;

export class WarpTrace {
  words: Int32Array;
  /** The model has read up to `head`, and may read up to `committed`. Records are written up to `tail`. */
  head = 0;
  committed = 0;
  tail = 0;
  /** Those of the records, in order. */
  private signals?: Map<number, WriteSignal>;
  private signalsTaken = 0;

  /** @param spare arrays from traces that have ended. */
  constructor(private readonly spare: Int32Array[]) {
    this.words = spare.pop() ?? new Int32Array(INITIAL_WORDS);
  }

  /** Makes room after `tail`. This may move the records, so positions in them are kept relative to `head` or `committed`. */
  reserve(count: number): void {
    const { words, head, tail } = this;
    if (tail + count <= words.length) return;
    const needed = tail - head + count;
    if (2 * needed > words.length) this.words = new Int32Array(Math.max(2 * words.length, needed));
    this.words.set(words.subarray(head, tail));
    this.committed -= head;
    this.tail -= head;
    this.head = 0;
  }

  addSignal(signal: WriteSignal): void {
    this.signals ??= new Map();
    this.signals.set(this.signalsTaken + this.signals.size, signal);
  }

  get nextSignal(): WriteSignal {
    return this.signals?.get(this.signalsTaken) as WriteSignal;
  }

  takeSignal(): WriteSignal {
    const signal = this.nextSignal;
    this.signals?.delete(this.signalsTaken++);
    return signal;
  }

  release(): void {
    this.spare.push(this.words);
  }
}
