import { offsetOf } from '../../../libc/call.ts';
import { type CodeAgent, type HostThread, type Located, type Position, rangeAccess } from '../../../sim/index.ts';
import { buffersOf } from '../../api/buffers.ts';
import type { ApiCall } from '../../api/call.ts';
import { hostPointer } from '../../messages.ts';
import { type Complex, isZero } from '../math/complex.ts';
import { Matrix } from '../math/matrix.ts';
import { scale } from '../math/vectors.ts';
import { realOf } from './elements.ts';
import { forEachRun, type Operand, type Place, type Scalar, shapeOf, vector } from './operands.ts';

const POINTER_BYTES = 8;
/** Their doubles take 4 GiB. Only a band matrix can be larger than this, since it is computed with as a full one. */
const MAX_ELEMENTS = 2 ** 29;

export type LibraryAgent = CodeAgent & Pick<HostThread, 'memory' | 'events' | 'request' | 'isIsolatedIn'>;

/** Memory as a library call sees it when its turn comes. Each access is checked and published as a copy's is. */
export class LibraryMemory {
  /** Which member of a batch the operands stand for. */
  member = 0;

  constructor(
    readonly api: ApiCall,
    private readonly agent: LibraryAgent,
    private readonly position: Position,
  ) {}

  /** What the operand leaves out is zero. */
  read(operand: Operand): Matrix {
    const { place, rows, columns, isTransposed } = operand;
    if (rows * columns > MAX_ELEMENTS)
      this.api.refuse(`is given a matrix of ${rows} by ${columns}, which is too large`);
    const stored = Matrix.zeros(rows, columns, place.element.part !== undefined);
    this.visit(operand, false, (bytes, index) => place.element.decode(bytes, stored, index));
    return isTransposed ? stored.transposed() : stored;
  }

  write(operand: Operand, values: Matrix): void {
    const stored = operand.isTransposed ? values.transposed() : values;
    this.visit(operand, true, (bytes, index) => operand.place.element.encode(bytes, stored, index));
  }

  /** An output times its factor. With a factor of 0 it is not read, so it may be unwritten or hold NaNs. */
  scaled(factor: Complex, operand: Operand): Matrix {
    if (!isZero(factor)) return scale(factor, this.read(operand));
    return Matrix.zeros(...shapeOf(operand), operand.place.element.part !== undefined);
  }

  scalar(scalar: Scalar): Complex {
    return 'address' in scalar ? this.read(vector(scalar, 1)).at(0) : scalar;
  }

  writeScalar(place: Place, { re, im }: Complex): void {
    this.write(vector(place, 1), new Matrix(1, 1, Float64Array.of(re), Float64Array.of(im)));
  }

  writeNumbers(place: Place, numbers: ArrayLike<number>): void {
    this.write(vector(place, numbers.length), Matrix.vector(numbers));
  }

  /** Throws the fault that an access would meet. */
  locate(address: bigint, bytes: number, writes: boolean, align = 1): Located {
    const { agent, position } = this;
    const intent = { agent, position, space: 'generic', bytes, align, writes } as const;
    return agent.memory.locate(intent, Number(address >> 32n), offsetOf(address));
  }

  /** The bytes in place. The view lasts until the next allocation. */
  view(address: bigint, bytes: number, writes: boolean, { align = 1, mayBeOnHost = false } = {}): Uint8Array {
    const { api, agent, position } = this;
    const { physical, allocation, isShared } = this.locate(address, bytes, writes, align);
    if (!mayBeOnHost && buffersOf(api).residenceAt(address) === 'host') api.fail(hostPointer(api.name));
    if (isShared) {
      const access = {
        ...rangeAccess(agent, position, physical, bytes, writes),
        isIsolated: agent.isIsolatedIn(allocation),
      };
      for (const observer of agent.events.memoryAccess) observer.memoryAccess(access);
    }
    return agent.process.arena.u8.subarray(physical, physical + bytes);
  }

  private startOf({ place, extent }: Operand): bigint {
    const { address, element, stride = extent, isIndirect } = place;
    if (!isIndirect) return address + BigInt(this.member * stride * element.bytes);
    const pointer = this.view(address + BigInt(this.member * POINTER_BYTES), POINTER_BYTES, false);
    return new DataView(pointer.buffer, pointer.byteOffset).getBigUint64(0, true);
  }

  private visit(operand: Operand, writes: boolean, move: (bytes: Uint8Array, index: number) => void): void {
    const { element, mayBeOnHost } = operand.place;
    const options = { align: realOf(element).bytes, mayBeOnHost };
    let start: bigint | undefined;
    forEachRun(operand, (offset, index, count) => {
      start ??= this.startOf(operand);
      move(this.view(start + BigInt(offset * element.bytes), count * element.bytes, writes, options), index);
    });
  }
}
