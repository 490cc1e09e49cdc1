// What cuBLASLt does to a product before it stores it: the steps of a neural network's layer, forward and back.

import type { LibraryMemory } from '../common/memory.ts';
import { type Operand, type Place, vector } from '../common/operands.ts';
import { choice } from '../common/terms.ts';
import { ONE } from '../math/complex.ts';
import type { Matrix } from '../math/matrix.ts';
import { addMultiple } from '../math/vectors.ts';

interface Epilogue {
  /** Whether the bias is added, or is given the sums along the rows of a factor or of the result. */
  readonly bias?: 'add' | 'A' | 'B' | 'D';
  readonly activation?: (x: number) => number;
  /** Whether GELU's input is kept in the auxiliary matrix, or the result is multiplied by GELU's slope there. */
  readonly aux?: 'keep' | 'slope';
}

const relu = (x: number): number => Math.max(x, 0);

/** The approximation that cuBLAS's manual gives. */
const [GAIN, CUBIC] = [Math.sqrt(2 / Math.PI), 0.044715];
const gate = (x: number): number => Math.tanh(GAIN * (x + CUBIC * x ** 3));
const gelu = (x: number): number => 0.5 * x * (1 + gate(x));
const geluSlope = (x: number): number => 0.5 * (1 + gate(x) + x * (1 - gate(x) ** 2) * GAIN * (1 + 3 * CUBIC * x * x));

export const EPILOGUE = choice<Epilogue>(
  'cublasLtEpilogue_t',
  'CUBLASLT_EPILOGUE_',
  {
    DEFAULT: {},
    RELU: { activation: relu },
    BIAS: { bias: 'add' },
    RELU_BIAS: { bias: 'add', activation: relu },
    GELU: { activation: gelu },
    GELU_BIAS: { bias: 'add', activation: gelu },
    GELU_AUX: { activation: gelu, aux: 'keep' },
    GELU_AUX_BIAS: { bias: 'add', activation: gelu, aux: 'keep' },
    DGELU: { aux: 'slope' },
    DGELU_BGRAD: { aux: 'slope', bias: 'D' },
    BGRADA: { bias: 'A' },
    BGRADB: { bias: 'B' },
    ...{ RELU_AUX: undefined, RELU_AUX_BIAS: undefined, DRELU: undefined, DRELU_BGRAD: undefined },
  },
  [1, 2, 4, 6, 32, 36, 160, 164, 192, 208, 256, 512, 130, 134, 136, 152],
);

interface Extras {
  readonly bias: Place;
  readonly aux?: Operand;
  /** A factor of the product, with the dimension that is summed over as its columns. */
  factorOf(name: 'A' | 'B'): Matrix;
}

export function finish(
  memory: LibraryMemory,
  epilogue: Epilogue,
  sums: Matrix,
  { bias, aux, factorOf }: Extras,
): Matrix {
  const { re } = sums;
  if (epilogue.bias === 'add') {
    const column = memory.read(vector(bias, sums.rows));
    for (let j = 0; j < sums.columns; j++) addMultiple(ONE, column, sums.column(j));
  }
  if (aux && epilogue.aux === 'keep') memory.write(aux, sums);
  if (aux && epilogue.aux === 'slope') re.set(memory.read(aux).re.map((x, i) => re[i] * geluSlope(x)));
  if (epilogue.activation) re.set(re.map(epilogue.activation));
  if (epilogue.bias && epilogue.bias !== 'add') {
    const summed = epilogue.bias === 'D' ? sums : factorOf(epilogue.bias);
    const gradient = summed.blank(summed.rows, 1);
    for (let j = 0; j < summed.columns; j++) addMultiple(ONE, summed.column(j), gradient);
    memory.write(vector(bias, summed.rows), gradient);
  }
  return sums;
}
