/*
 * cuRAND's pseudorandom generators, which give its numbers in its default order. A generator is many subsequences that
 * take turns, as the threads of its kernel do ("Order" in cuRAND's guide to the host API).
 */

/** Gives 32 random bits at each call. */
export type Bits = () => number;

export interface Generator {
  /** The source of the next value or pair. A double takes two words of it. */
  next(wordsPerValue: number): Bits;
}

/** @param open gives each subsequence in order, when its first turn comes. */
function takingTurns(count: number, open: () => Bits): Generator {
  const subsequences: Bits[] = [];
  let turns = 0;
  return {
    next() {
      const turn = turns++ % count;
      subsequences[turn] ??= open();
      return subsequences[turn];
    },
  };
}

const XORWOW = { subsequences: 4096, words: 5, jumpExponent: 67, weyl: 362437 };

/** The linear part of Marsaglia's xorwow ("Xorshift RNGs", 2003). */
function xorshift(state: Uint32Array): void {
  const t = state[0] ^ (state[0] >>> 2);
  for (let i = 0; i < 4; i++) state[i] = state[i + 1];
  state[4] ^= (state[4] << 4) ^ t ^ (t << 1);
}

/** A matrix over GF(2) is the image of each bit of the state. */
function apply(matrix: readonly Uint32Array[], state: Uint32Array): Uint32Array {
  const result = new Uint32Array(XORWOW.words);
  for (let bit = 0; bit < matrix.length; bit++) {
    if ((state[bit >>> 5] >>> (bit & 31)) & 1) for (let i = 0; i < XORWOW.words; i++) result[i] ^= matrix[bit][i];
  }
  return result;
}

let subsequenceJump: readonly Uint32Array[] | undefined;

/** 2⁶⁷ steps at once, by repeated squaring. */
function jumpMatrix(): readonly Uint32Array[] {
  let matrix: Uint32Array[] = Array.from({ length: 32 * XORWOW.words }, (_, bit) => {
    const state = new Uint32Array(XORWOW.words);
    state[bit >>> 5] = 1 << (bit & 31);
    xorshift(state);
    return state;
  });
  for (let i = 0; i < XORWOW.jumpExponent; i++) matrix = matrix.map((image, _, all) => apply(all, image));
  return matrix;
}

const halvesOf = (seed: bigint): number[] => [seed, seed >> 32n].map((half) => Number(BigInt.asUintN(32, half)));

export function xorwow(seed: bigint): Generator {
  const [low, high] = halvesOf(seed);
  const [t0, t1] = [Math.imul(1099087573, low ^ 0xaad26b49), Math.imul(2591861531, high ^ 0xf7dcefdd)];
  let start: Uint32Array = Uint32Array.of(123456789 + t0, 362436069 ^ t0, 521288629 + t1, 88675123 ^ t1, 5783321 + t0);
  const open = (): Bits => {
    const state = start;
    let counter = 6615241 + t1 + t0;
    subsequenceJump ??= jumpMatrix();
    start = apply(subsequenceJump, state);
    return () => {
      xorshift(state);
      counter = (counter + XORWOW.weyl) | 0;
      return (state[4] + counter) >>> 0;
    };
  };
  return takingTurns(XORWOW.subsequences, open);
}

const PHILOX = {
  subsequences: 65536,
  rounds: 10,
  multipliers: [0xd2511f53, 0xcd9e8d57],
  keySteps: [0x9e3779b9, 0xbb67ae85],
};

/** The high word of an unsigned product. */
function multiplyHigh(a: number, b: number): number {
  return Math.floor((a * (b >>> 16) + Math.floor((a * (b & 0xffff)) / 2 ** 16)) / 2 ** 16);
}

/** Philox4x32-10, from Salmon and others, "Parallel Random Numbers: As Easy as 1, 2, 3", 2011. */
export function philox(seed: bigint): Generator {
  const { subsequences, rounds, multipliers, keySteps } = PHILOX;
  const key = halvesOf(seed);
  const block = new Uint32Array(4);
  const counters = new Uint32Array(subsequences);
  const encrypt = (subsequence: number): void => {
    block.set([counters[subsequence]++, 0, subsequence, 0]);
    for (let round = 0; round < rounds; round++) {
      const [a, c] = [block[0], block[2]];
      block[0] = multiplyHigh(multipliers[1], c) ^ block[1] ^ (key[0] + round * keySteps[0]);
      block[1] = Math.imul(multipliers[1], c);
      block[2] = multiplyHigh(multipliers[0], a) ^ block[3] ^ (key[1] + round * keySteps[1]);
      block[3] = Math.imul(multipliers[0], a);
    }
  };
  // A subsequence's turn lasts for four values.
  let [turn, wordsLeft, wordsPerTurn] = [-1, 0, 4];
  const bits: Bits = () => {
    if (wordsLeft === 0) [turn, wordsLeft] = [(turn + 1) % subsequences, wordsPerTurn];
    if (wordsLeft % 4 === 0) encrypt(turn);
    return block[3 - (--wordsLeft % 4)];
  };
  return {
    next(wordsPerValue) {
      wordsPerTurn = 4 * wordsPerValue;
      return bits;
    },
  };
}

const MRG = { subsequences: 81920, jumpExponent: 76, start: 12345n, toWord: 1.000000048662 };

/** Each value of a component is a combination of the three before it, oldest first. */
const MRG_COMPONENTS = [
  { modulus: 4294967087, factors: [-810728, 1403580, 0] },
  { modulus: 4294944443, factors: [-1370589, 0, 527612] },
];

/** The first three values of each subsequence of a component, in turn. */
function* mrgStarts({ modulus, factors }: (typeof MRG_COMPONENTS)[number], multipliers: readonly bigint[]) {
  const m = BigInt(modulus);
  const times = (rows: bigint[][], x: bigint[]): bigint[] =>
    rows.map(([a, b, c]) => (a * x[0] + b * x[1] + c * x[2]) % m);
  let jump = [[0n, 1n, 0n], [0n, 0n, 1n], factors.map((factor) => BigInt(factor) + m)];
  for (let i = 0; i < MRG.jumpExponent; i++) {
    const columns = jump.map((_, j, rows) => rows.map((row) => row[j]));
    jump = jump.map((row) => times(columns, row));
  }
  for (let state = multipliers.map((factor) => (factor * MRG.start) % m); ; state = times(jump, state))
    yield state.map(Number);
}

/** From L'Ecuyer, "Good parameters and implementations for combined multiple recursive random number generators", 1999. */
export function mrg32k3a(seed: bigint): Generator {
  const [low, high] = halvesOf(seed);
  const [x, y] = [low ^ 0x55555555, high ^ 0xaaaaaaaa].map((word) => (seed === 0n ? 1n : BigInt(word >>> 0)));
  const starts = [mrgStarts(MRG_COMPONENTS[0], [x, y, x]), mrgStarts(MRG_COMPONENTS[1], [y, x, y])];
  const advance = (state: number[], component: number): number => {
    const { modulus, factors } = MRG_COMPONENTS[component];
    const sum = (factors[0] * state[0] + factors[1] * state[1] + factors[2] * state[2]) % modulus;
    [state[0], state[1], state[2]] = [state[1], state[2], sum < 0 ? sum + modulus : sum];
    return state[2];
  };
  return takingTurns(MRG.subsequences, () => {
    const [first, second] = starts.map((start) => start.next().value as number[]);
    return () => {
      const difference = advance(first, 0) - advance(second, 1);
      return Math.floor((difference > 0 ? difference : difference + MRG_COMPONENTS[0].modulus) * MRG.toWord);
    };
  });
}

const TWISTER = { words: 624, middle: 397, twist: 0x9908b0df, seeder: 1812433253 };

/** Matsumoto and Nishimura's MT19937, as one sequence. cuRAND's twisters are many, with tables of their own, so its numbers differ. */
export function mersenneTwister(seed: bigint): Generator {
  const { words, middle, twist, seeder } = TWISTER;
  const [low, high] = halvesOf(seed);
  const state = new Uint32Array(words).fill(low ^ high);
  for (let i = 1; i < words; i++) state[i] = Math.imul(seeder, state[i - 1] ^ (state[i - 1] >>> 30)) + i;
  let at = 0;
  const bits: Bits = () => {
    const joined = (state[at] & 0x80000000) | (state[(at + 1) % words] & 0x7fffffff);
    let word = state[(at + middle) % words] ^ (joined >>> 1) ^ (joined & 1 ? twist : 0);
    state[at] = word;
    at = (at + 1) % words;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  };
  return { next: () => bits };
}
