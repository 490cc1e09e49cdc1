/* The tensor cores' products, and the loads and stores of `wmma`. isa/matrix.ts has their layout. */
import type { AccessSize } from '../../../isa/instructions.ts';
import {
  ELEMENT_BITS,
  type MatrixRole,
  perRegister,
  placementOf,
  registerCount,
  registerWidth,
} from '../../../isa/matrix.ts';
import { int32, type Operand } from '../../../isa/operands.ts';
import type { Lower, Lowerings } from '../instruction.ts';
import { elementType, fragmentAt, holderOf, quadOf, shapeOf } from '../matrices/operands.ts';
import { multiplyInWarp, multiplyInWarpgroup } from '../matrices/products.ts';
import { refuse } from '../refusal.ts';
import { checkAlignment, placeOf, SPACES } from './addresses.ts';

/** The hardware moves rows or columns in pieces of this many bytes. */
const WMMA_ALIGN = 16;

/** `wmma.load` and `wmma.store`: each lane accesses its own elements. */
const transfer =
  (stores: boolean): Lower =>
  (ptx) => {
    const { code } = ptx;
    const role = ptx.oneOf<MatrixRole>(stores ? { d: 'c' } : { a: 'a', b: 'b', c: 'c' });
    const [shape, byRows, type] = [shapeOf(ptx), ptx.oneOf({ row: true, col: false }), elementType(ptx)];
    const registers = fragmentAt(ptx, stores ? 1 : 0, shape, role, type);
    const written = placeOf(ptx, stores ? 0 : 1, ptx.lookUp(SPACES));
    const place = { ...written, address: code.snapshot(written.address) };
    const bits = ELEMENT_BITS[type];
    // Whether a register's elements are neighbours in memory.
    const adjoin = byRows !== (role === 'b');
    if (bits < 8 && !adjoin) refuse(`has no such layout for .${type}`);
    const [rows, columns] = { a: [shape.m, shape.k], b: [shape.k, shape.n], c: [shape.m, shape.n] }[role];
    const stride = ptx.has(2) ? code.snapshot(ptx.source(2)) : int32(byRows ? columns : rows);
    const bytesOf = (elements: Operand): Operand =>
      bits < 8 ? code.op('shr.u', elements, Math.log2(8 / bits)) : code.op('mul.i', elements, bits / 8);
    const moved = (address: Operand, elements: Operand): Operand =>
      code.op('add.i', address, code.resize(bytesOf(elements), address.width));
    checkAlignment(ptx, place, WMMA_ALIGN, stores);
    // A factor comes from shared memory by `ldmatrix`, and rows of results move in pairs. So the stride must suit those.
    const checkStride = (elements: Operand, align: number): void =>
      checkAlignment(ptx, { ...place, address: moved(place.address, elements) }, align, stores);
    if (role === 'c' && byRows && bits === 32) checkStride(stride, 8);
    if (role !== 'c' && bits <= 16 && place.space === 'shared') checkStride(stride, WMMA_ALIGN);
    if (role !== 'c' && bits <= 16 && place.space === 'generic')
      checkStride(code.select(code.apply('is.shared', place.address), stride, 0), WMMA_ALIGN);
    const { g, q } = quadOf(code);
    const pieces = adjoin ? 1 : perRegister(type);
    const size = (registerWidth(type) / 8 / pieces) as AccessSize;
    /** A row of A or C, or a column of B, and a place along it, as elements from the matrix's start. */
    const elementAt = (across: Operand, along: Operand): Operand => {
      const [major, minor] = adjoin ? [across, along] : [along, across];
      return code.op('add.i', code.op('mul.i', stride, major), minor);
    };
    // The lane's part of each address is apart from the register's, so that it is computed once.
    const accessesOf = (register: number) => {
      const { across, along, span } = placementOf(shape, role, type, register);
      const own = moved(place.address, elementAt(g, code.op('mul.i', q, span)));
      return Array.from({ length: pieces }, (_, piece) => {
        const [major, minor] = adjoin ? [across, along + piece] : [along + piece, across];
        const address = moved(own, code.op('mul.i', stride, major));
        return { ...place, address, offset: place.offset + (minor * bits) / 8, size, align: size };
      });
    };
    if (stores) {
      for (const [i, register] of registers.entries()) {
        const value = ptx.source(register, holderOf(type));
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
    for (const [i, register] of registers.entries()) ptx.assign(register, holderOf(type), loaded[i % loaded.length]);
  };

export const MATRIX_PRODUCTS: Lowerings = {
  mma: multiplyInWarp,
  'wmma.mma': multiplyInWarp,
  'wgmma.mma_async': multiplyInWarpgroup,
  'wmma.load': transfer(false),
  'wmma.store': transfer(true),
};
