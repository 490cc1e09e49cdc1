/* `mma` and `wmma`. ../matrices has their layout and their arithmetic. */
import type { AccessSize } from '../../../isa/instructions.ts';
import { int32, type Operand } from '../../../isa/operands.ts';
import type { Lower, Lowerings, PtxInstruction } from '../instruction.ts';
import type { ProductForm } from '../matrices/dot-product.ts';
import {
  ELEMENT_BITS,
  type MatrixElement,
  type MatrixShape,
  parseShape,
  perRegister,
  placementOf,
  quadOf,
  type Role,
  registerCount,
  registerWidth,
  wmmaRegisterCount,
} from '../matrices/fragments.ts';
import { productFunction } from '../matrices/product.ts';
import { refuse } from '../refusal.ts';
import type { PtxOperand } from '../syntax/tree.ts';
import { B32, B64, type PtxType } from '../types.ts';
import { placeOf, SPACES } from './addresses.ts';
import { checkAlignment } from './matrix-moves.ts';

const TYPE_NAMES = Object.keys(ELEMENT_BITS) as MatrixElement[];
const LAYOUTS = ['row', 'col'] as const;
/** What each type of factor can be summed into. */
const accumulatorsOf = (type: MatrixElement): readonly MatrixElement[] =>
  /^([su][48]|b1)$/.test(type)
    ? ['s32']
    : type === 'f64'
      ? ['f64']
      : /^(f16|e\d)/.test(type)
        ? ['f32', 'f16']
        : ['f32'];

const holder = (type: MatrixElement): PtxType => (type === 'f64' ? B64 : B32);
const elementType = (ptx: PtxInstruction): MatrixElement => ptx.choice(TYPE_NAMES) ?? refuse('lacks a type');

function shapeOf(ptx: PtxInstruction): MatrixShape {
  ptx.flag('sync');
  ptx.flag('aligned');
  return parseShape(ptx.take((modifier) => parseShape(modifier) !== undefined) ?? '') ?? refuse('lacks a shape');
}

function fragmentAt(
  ptx: PtxInstruction,
  index: number,
  shape: MatrixShape,
  role: Role,
  type: MatrixElement,
): readonly PtxOperand[] {
  if (!Number.isInteger(registerCount(shape, role, type))) refuse(`has no such shape for .${type}`);
  const registers = ptx.elements(index);
  const count = (ptx.name === 'wmma' ? wmmaRegisterCount : registerCount)(shape, role, type);
  return registers.length === count ? registers : refuse(`needs ${count} registers in operand ${index + 1}`);
}

const multiply: Lower = (ptx) => {
  const shape = shapeOf(ptx);
  const layouts = [ptx.choice(LAYOUTS), ptx.choice(LAYOUTS)];
  // A `wmma` fragment has been brought to one layout by its load.
  if (ptx.name === 'mma' && `${layouts}` !== 'row,col') refuse('is supported only with .row.col');
  const [d, second, third] = [elementType(ptx), elementType(ptx), ptx.choice(TYPE_NAMES)];
  const [a, b, c] = third ? [second, third, elementType(ptx)] : (['f16', 'f16', second] as const);
  if (ELEMENT_BITS[a] !== ELEMENT_BITS[b] || ![c, d].every((type) => accumulatorsOf(a).includes(type))) {
    refuse('does not exist for these types');
  }
  if (d === 'f64') ptx.flag('rn');
  const logic = a === 'b1' && ptx.flag('popc') ? ptx.choice(['and', 'xor']) : undefined;
  const form: ProductForm = { a, b, c, d, saturates: d === 's32' && ptx.flag('satfinite'), logic };
  const args = (['a', 'b', 'c'] as const).flatMap((role, i) =>
    fragmentAt(ptx, i + 1, shape, role, form[role])
      .slice(0, registerCount(shape, role, form[role]))
      .map((register) => ptx.source(register, holder(form[role]))),
  );
  const results = fragmentAt(ptx, 0, shape, 'c', d);
  const fn = productFunction(shape, form);
  const dests = fn.results.map((width) => ptx.code.register(width));
  ptx.frame.supplyFunction(fn);
  ptx.code.emit({ kind: 'call', callee: fn.name, dests, args });
  for (const [i, result] of results.entries()) ptx.assign(result, holder(d), dests[i]);
};

/** The hardware moves rows or columns in pieces of this many bytes. */
const WMMA_ALIGN = 16;

/** `wmma.load` and `wmma.store`: each lane accesses its own elements. */
const transfer =
  (stores: boolean): Lower =>
  (ptx) => {
    const { code } = ptx;
    const role = ptx.oneOf<Role>(stores ? { d: 'c' } : { a: 'a', b: 'b', c: 'c' });
    const [shape, byRows, type] = [shapeOf(ptx), ptx.oneOf({ row: true, col: false }), elementType(ptx)];
    const registers = fragmentAt(ptx, stores ? 1 : 0, shape, role, type);
    const place = placeOf(ptx, stores ? 0 : 1, ptx.lookUp(SPACES));
    const bits = ELEMENT_BITS[type];
    // Whether a register's elements are neighbours in memory.
    const adjoin = byRows !== (role === 'b');
    if (bits < 8 && !adjoin) refuse(`has no such layout for .${type}`);
    const [rows, columns] = { a: [shape.m, shape.k], b: [shape.k, shape.n], c: [shape.m, shape.n] }[role];
    const stride = ptx.has(2) ? ptx.source(2) : int32(byRows ? columns : rows);
    const bytesOf = (elements: Operand): Operand =>
      bits < 8 ? code.op('shr.u', elements, Math.log2(8 / bits)) : code.op('mul.i', elements, bits / 8);
    checkAlignment(ptx, code.op('add.i', place.address, place.offset), WMMA_ALIGN);
    const { g, q } = quadOf(code);
    const pieces = adjoin ? 1 : perRegister(type);
    const size = (registerWidth(type) / 8 / pieces) as AccessSize;
    const accessesOf = (register: number) => {
      const { across, along, span } = placementOf(shape, role, type, register);
      return Array.from({ length: pieces }, (_, piece) => {
        const indices = [code.op('add.i', g, across), code.op('add.i', code.op('mul.i', q, span), along + piece)];
        const [major, minor] = adjoin ? indices : indices.reverse();
        const offset = bytesOf(code.op('add.i', code.op('mul.i', major, stride), minor));
        return {
          ...place,
          address: code.op('add.i', place.address, code.resize(offset, place.address.width)),
          size,
          align: size,
        };
      });
    };
    if (stores) {
      for (const [i, register] of registers.entries()) {
        const value = ptx.source(register, holder(type));
        const values = pieces === 1 ? [value] : code.unpack(value, pieces, bits);
        for (const [piece, access] of accessesOf(i).entries())
          code.emit({ kind: 'store', values: [values[piece]], ...access });
      }
      return;
    }
    const loaded = Array.from({ length: registerCount(shape, role, type) }, (_, i) => {
      const values = accessesOf(i).map((access) =>
        code.define(registerWidth(type), (dest) => ({ kind: 'load', dests: [dest], ...access })),
      );
      return pieces === 1 ? values[0] : code.pack(values, bits);
    });
    for (const [i, register] of registers.entries()) ptx.assign(register, holder(type), loaded[i % loaded.length]);
  };

export const MATRIX_PRODUCTS: Lowerings = {
  mma: multiply,
  'wmma.mma': multiply,
  'wmma.load': transfer(false),
  'wmma.store': transfer(true),
};
