/*
 * The product of large matrices of doubles, for the numerical libraries. As in Goto and van de Geijn's "Anatomy of
 * High-Performance Matrix Multiplication" (2008), blocks of both factors are packed so that they stay in the caches, and a
 * small tile of the result is summed in vector registers.
 */
import { add, mul } from '../engine/vector/doubles.ts';
import { int } from '../engine/vector/integers.ts';
import { hardwareFuses } from '../engine/vector/relaxed.ts';
import { access, type Code, type FunctionScope, ModuleBuilder, op } from '../engine/wasm.ts';

/** Element (i, j) is at `i * down + j * across`, so a transpose needs no copy. */
export interface StridedMatrix {
  readonly values: Float64Array;
  readonly down: number;
  readonly across: number;
}

export interface ProductShape {
  readonly m: number;
  readonly n: number;
  readonly k: number;
  /** Whether each product of two elements fits a double, as those of floats do. Fusing then changes no result. */
  readonly isExact: boolean;
}

/** Its eight vectors of sums and the three of a step fit the registers of x86-64. */
const TILE = 4;
const BLOCK = { m: 128, n: 512, k: 256 };
/** In doubles. */
const AT = { a: 0, b: BLOCK.m * BLOCK.k, c: (BLOCK.m + BLOCK.n) * BLOCK.k };
const PAGES = (8 * (AT.c + BLOCK.m * BLOCK.n)) / 2 ** 16;
/** A product with fewer terms is not worth a kernel that must first be probed for. */
const WORTH_FUSING = 2 ** 27;

/** Takes the addresses of a panel of A, a panel of B and a tile of C, and the number of steps. */
type Kernel = (a: number, b: number, c: number, steps: number) => void;

function emitKernel(scope: FunctionScope, fuses: boolean): Code {
  const [a, b, c, steps] = scope.parameters;
  const halves = [scope.local('v128'), scope.local('v128')];
  const factor = scope.local('v128');
  const sums = Array.from({ length: TILE }, () => halves.map(() => scope.local('v128')));
  const madd = (x: Code, y: Code, sum: Code): Code =>
    fuses ? op('f64x2.relaxed_madd', x, y, sum) : add(mul(x, y), sum);
  return [
    scope.loop((again) => [
      halves.map((half, h) => half.set(access('v128.load', 16 * h, a.get))),
      sums.map((column, j) => [
        factor.set(access('v128.load64_splat', 8 * j, b.get)),
        column.map((sum, h) => sum.set(madd(halves[h].get, factor.get, sum.get))),
      ]),
      [a, b].map((panel) => panel.set(int.add(panel.get, 8 * TILE))),
      steps.set(int.sub(steps.get, 1)),
      scope.brIf(again, steps.get),
    ]),
    sums.map((column, j) => column.map((sum, h) => access('v128.store', 8 * j * BLOCK.m + 16 * h, c.get, sum.get))),
  ];
}

let memory: WebAssembly.Memory | undefined;
const kernels = new Map<boolean, Kernel>();

function kernelFor(fuses: boolean): [Kernel, Float64Array] {
  memory ??= new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
  if (!kernels.has(fuses)) {
    const module = new ModuleBuilder();
    module.define({ parameters: ['i32', 'i32', 'i32', 'i32'] }, (scope) => emitKernel(scope, fuses), 'run');
    kernels.set(fuses, new WebAssembly.Instance(module.compile(false), { env: { memory } }).exports.run as Kernel);
  }
  return [kernels.get(fuses) as Kernel, new Float64Array(memory.buffer)];
}

/** Lays rows of a matrix out in panels of `TILE`, a column at a time. What pads the last panel is never used. */
function pack(to: Float64Array, from: StridedMatrix, row: number, rows: number, column: number, depth: number): void {
  const { values, down, across } = from;
  for (let panel = 0; panel < rows; panel += TILE) {
    const height = Math.min(TILE, rows - panel);
    let source = (row + panel) * down + column * across;
    for (let l = 0, target = panel * depth; l < depth; l++, source += across, target += TILE)
      for (let i = 0; i < height; i++) to[target + i] = values[source + i * down];
  }
}

/** Adds `alpha` times the product of `a`, which is m × k, and `b`, which is k × n, to the column-major `c`. */
export function addDenseProduct(
  alpha: number,
  a: StridedMatrix,
  b: StridedMatrix,
  c: Float64Array,
  { m, n, k, isExact }: ProductShape,
): void {
  const [kernel, packed] = kernelFor(isExact && m * n * k >= WORTH_FUSING && hardwareFuses());
  const columnsOfB = { values: b.values, down: b.across, across: b.down };
  for (let left = 0; left < n; left += BLOCK.n) {
    const width = Math.min(BLOCK.n, n - left);
    for (let step = 0; step < k; step += BLOCK.k) {
      const depth = Math.min(BLOCK.k, k - step);
      pack(packed.subarray(AT.b), columnsOfB, left, width, step, depth);
      for (let top = 0; top < m; top += BLOCK.m) {
        const height = Math.min(BLOCK.m, m - top);
        pack(packed, a, top, height, step, depth);
        for (let j = 0; j < width; j += TILE) {
          for (let i = 0; i < height; i += TILE)
            kernel(8 * (AT.a + i * depth), 8 * (AT.b + j * depth), 8 * (AT.c + j * BLOCK.m + i), depth);
        }
        for (let j = 0; j < width; j++) {
          const [to, from] = [(left + j) * m + top, AT.c + j * BLOCK.m];
          for (let i = 0; i < height; i++) c[to + i] += alpha * packed[from + i];
        }
      }
    }
  }
}
