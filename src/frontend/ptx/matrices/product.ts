/*
 * A warp's matrix product as a function of the instruction set. Each lane fetches the rows of A and the columns of B
 * that its accumulators need, by shuffles, and computes them. That is hundreds of instructions, and kernels unroll
 * dozens of products, so each form is built once and called.
 */
import { FoldingBuilder } from '../../../isa/folding-builder.ts';
import type { Operand } from '../../../isa/operands.ts';
import { tidy } from '../../../isa/passes/index.ts';
import type { DeviceFunction } from '../../../isa/program.ts';
import { HEADER_FOLDER } from '../../llvm/debug-info.ts';
import { dotProduct, type ProductForm } from './dot-product.ts';
import {
  fromLane,
  type MatrixElement,
  type MatrixShape,
  placementOf,
  quadOf,
  type Role,
  registerCount,
  registerWidth,
} from './fragments.ts';

const LOCATION = { file: `${HEADER_FOLDER}/tensor cores`, line: 0, library: true };
const built = new Map<string, DeviceFunction>();

/** It takes the registers of A, B and C, and returns those of D. */
export function productFunction(shape: MatrixShape, form: ProductForm): DeviceFunction {
  const name = ['mma', ...Object.values(shape), ...Object.values(form)].join('.');
  const fn = built.get(name) ?? build(name, shape, form);
  built.set(name, fn);
  return fn;
}

/** What each of a quad's members has in these registers, register by register. Two go in one shuffle. */
function fromQuad(code: FoldingBuilder, registers: readonly Operand[], quad: Operand): Operand[] {
  const members = [0, 1, 2, 3].map((q) => {
    const lane = code.op('add.i', code.op('shl.i', quad, 2), q);
    if (registers.length === 1 || registers[0].width === 64)
      return registers.map((value) => fromLane(code, value, lane));
    return registers.flatMap((value, i) =>
      i % 2 ? [] : code.unpack(fromLane(code, code.pack([value, registers[i + 1]], 32), lane), 2, 32),
    );
  });
  return registers.flatMap((_, i) => members.map((values) => values[i]));
}

function build(name: string, shape: MatrixShape, form: ProductForm): DeviceFunction {
  const code = new FoldingBuilder(LOCATION);
  const fragment = (role: Role, type: MatrixElement) =>
    Array.from({ length: registerCount(shape, role, type) }, () => code.register(registerWidth(type)));
  const [a, b, c] = [fragment('a', form.a), fragment('b', form.b), fragment('c', form.c)];
  const { g, q } = quadOf(code);
  const rows = fromQuad(code, a, g);
  const columns = [0, 1].map((odd) => fromQuad(code, b, code.op('add.i', code.op('shl.i', q, 1), odd)));
  const inTile = (gathered: readonly Operand[], role: Role, type: MatrixElement, across: number): Operand[] =>
    gathered.filter((_, i) => placementOf(shape, role, type, i >> 2).across === across);
  const addends = form.c === 'f16' ? c.flatMap((pair) => code.unpack(pair, 2, 16)) : c;
  const sums = addends.map((addend, i) => {
    const { across, along } = placementOf(shape, 'c', 'f32', i);
    const odd = along % 2;
    return dotProduct(
      code,
      form,
      inTile(rows, 'a', form.a, across),
      inTile(columns[odd], 'b', form.b, along - odd),
      addend,
    );
  });
  const values = form.d === 'f16' ? sums.flatMap((sum, i) => (i % 2 ? [] : code.pack([sum, sums[i + 1]], 16))) : sums;
  code.terminate({ kind: 'return', values });
  const signature = { parameters: [...a, ...b, ...c], results: values.map(({ width }) => width) };
  return tidy(code.finish({ name, sourceName: 'mma', linkage: 'weak', ...signature, location: LOCATION }), code.ranks);
}
