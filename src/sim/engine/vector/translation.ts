/* From a pattern of addresses to physical ones, with one check of bounds and alignment for the whole warp. */
import type { Space } from '../../../isa/instructions.ts';
import { OFFSET_BITS, PRIVATE_WINDOW, SHARED_WINDOW } from '../../memory/addresses.ts';
import { BOUNDS, EXPOSURE } from '../../memory/bounds-table.ts';
import { ACCESSED_SPACES, CONTROL, KIND, LINEAR, readControl, SCATTERED, VECTOR_LANES } from '../control.ts';
import { FRAME, LOCAL_HEADER_BYTES } from '../routine.ts';
import { access, type Code, type FunctionScope, i32, i64, type Label, op, type WasmLocal } from '../wasm.ts';
import { int } from './integers.ts';
import { forActiveVectors, forAllVectors, ifWholeWarp, type LaneVector } from './lane-loop.ts';
import { multiples, newShape, PATTERN, type Shape, splat, stepTo } from './patterns.ts';

const GLOBAL = ACCESSED_SPACES.indexOf('global');
const SHARED = ACCESSED_SPACES.indexOf('shared');
const PRIVATE = ACCESSED_SPACES.indexOf('private');

/** What is known of an access when its code is generated. */
export interface AccessForm {
  readonly space: Space;
  /** For each lane. */
  readonly bytes: number;
  readonly align: number;
  readonly writes: boolean;
  /** The `TRAP`s that it meets. */
  readonly traps: number;
}

/** The locals that describe one access in physical addresses, and the code that sets and uses them. */
export class Translation {
  /** An index into ACCESSED_SPACES. */
  readonly space: Code;
  readonly shape: Shape;
  readonly mask: WasmLocal;
  /** Lane 0's address, where there is a pattern. */
  readonly base: WasmLocal;
  /** No lane's address is below `lowest`, or more than `span` above it. */
  readonly lowest: WasmLocal;
  readonly span: WasmLocal;
  /** The `AccessFacts`, as in KIND. */
  readonly flags: WasmLocal;
  /** From a low word of the pattern to lane 0's physical address for it. */
  private readonly shift: WasmLocal;
  private readonly laneStride: WasmLocal;
  private readonly foundSpace: WasmLocal;

  constructor(
    readonly scope: FunctionScope,
    readonly lanes: number,
    readonly form: AccessForm,
    private readonly pattern: Code,
  ) {
    this.shape = newShape(scope);
    this.mask = scope.local('i64');
    [this.base, this.lowest, this.span, this.shift, this.laneStride, this.foundSpace] = Array.from({ length: 6 }, () =>
      scope.local('i32'),
    );
    this.flags = scope.local('i32');
    const { space } = form;
    this.space =
      space === 'generic' ? this.foundSpace.get : i32(space === 'constant' ? GLOBAL : ACCESSED_SPACES.indexOf(space));
  }

  /**
   * Sets the locals if all lanes address one region, in bounds and aligned. Anything else, valid or not, goes to `unusual`.
   * @param root is the pointer that the address was derived from, if that is known.
   */
  translate(offset: Code, root: Code | undefined, unusual: Label): Code {
    const { scope, form, pattern, span, lowest, shift, shape } = this;
    const address = scope.local('i64');
    const [id, within, entry] = [scope.local('i32'), scope.local('i32'), scope.local('i32')];
    const wide = (value: Code): Code => op('i64.extend_i32_u', value);
    const end = op('i64.add', op('i64.add', wide(within.get), wide(span.get)), i64(BigInt(form.bytes)));
    const size = int.load(form.writes ? BOUNDS.writable : BOUNDS.readable, entry.get);
    const high = int.high(address.get);
    const exposure = int.load(BOUNDS.exposure, entry.get);
    return [
      address.set(op('i64.add', access('i64.load', PATTERN.lowest, pattern), op('i64.extend_i32_s', offset))),
      span.set(int.load(PATTERN.span, pattern)),
      form.space === 'generic'
        ? this.foundSpace.set(
            int.choose(int.eq(high, SHARED_WINDOW), SHARED, int.choose(int.eq(high, PRIVATE_WINDOW), PRIVATE, GLOBAL)),
          )
        : [],
      id.set(this.idOf(address.get)),
      within.set(this.offsetOf(address.get)),
      scope.brIfRarely(unusual, int.atLeast(id.get, this.capacity)),
      entry.set(this.entryOf(id.get)),
      this.inSpace('shared', () => within.set(int.sub(within.get, int.load(BOUNDS.origin, entry.get)))),
      scope.brIfRarely(unusual, op('i64.gt_u', end, wide(size))),
      form.align === 1
        ? []
        : scope.brIfRarely(
            unusual,
            int.and(int.or(within.get, int.load(PATTERN.distanceBits, pattern)), form.align - 1),
          ),
      root ? this.checkRoot(root, id.get, unusual) : [],
      lowest.set(int.add(int.load(BOUNDS.start, entry.get), within.get)),
      this.inSpace('shared', () => [
        lowest.set(int.add(lowest.get, readControl(CONTROL.sharedStart))),
        this.flags.set(readControl(CONTROL.sharedFacts)),
      ]),
      this.inSpace('global', () => [
        scope.brIfRarely(unusual, int.and(exposure, form.traps)),
        this.flags.set(this.flagsOf(int.and(exposure, EXPOSURE.host | EXPOSURE.written))),
      ]),
      shift.set(int.sub(lowest.get, int.load(PATTERN.lowest, pattern))),
      this.base.set(int.add(int.load(PATTERN.base, pattern), shift.get)),
      shape.stride.set(int.load(PATTERN.stride, pattern)),
      shape.pitch.set(int.load(PATTERN.pitch, pattern)),
      shape.rowLanes.set(int.load(PATTERN.rowLanes, pattern)),
      this.inSpace('private', () => this.spreadOverLanes(entry.get, unusual)),
    ];
  }

  get hasPattern(): Code {
    return int.ne(this.shape.rowLanes.get, SCATTERED);
  }

  /** Whether the pattern shows that no two lanes touch one byte. */
  get isDisjoint(): Code {
    const { form, lanes, mask } = this;
    const { rowLanes } = this.shape;
    const [stride, pitch] = [this.shape.stride, this.shape.pitch].map(({ get }) => int.abs(get));
    const isLinear = int.eq(rowLanes.get, LINEAR);
    const rowsApart = int.or(isLinear, int.atLeast(pitch, int.mul(stride, rowLanes.get)));
    const columnsApart = int.atLeast(int.mul(stride, rowLanes.get), int.mul(pitch, lanes));
    const isAlone = op('i64.eqz', op('i64.and', mask.get, op('i64.sub', mask.get, i64(1n))));
    const byColumns = int.and(int.not(isLinear), int.atLeast(pitch, form.bytes), columnsApart);
    const inPattern = int.and(
      this.hasPattern,
      int.or(isAlone, int.and(int.atLeast(stride, form.bytes), rowsApart), byColumns),
    );
    return int.or(this.isPrivate, inPattern);
  }

  get isPrivate(): Code {
    return int.eq(this.space, PRIVATE);
  }

  /** Goes over the vectors of a pattern, with the address of each one's first lane. */
  forVectors(body: (vector: LaneVector, address: Code) => Code, partial = body): Code {
    const { scope, lanes, mask, base, shape } = this;
    const address = scope.local('i32');
    return ifWholeWarp(
      scope,
      lanes,
      mask.get,
      () =>
        forAllVectors(scope, lanes, (vector) => [
          address.set(vector.known === 0 ? base.get : int.add(address.get, stepTo(vector, shape))),
          body(vector, address.get),
        ]),
      () =>
        forActiveVectors(scope, mask.get, (vector) => [
          address.set(int.add(base.get, int.mul(shape.stride.get, vector.firstLane))),
          partial(vector, address.get),
        ]),
    );
  }

  /** Fills CONTROL.addresses. Lanes that are off, in a vector with some that are on, get the sink. */
  listAddresses(): Code {
    const { scope, lanes, mask, shift, laneStride } = this;
    const steps = scope.local('v128');
    const put = (vector: LaneVector, addresses: Code): Code =>
      vector.unmasked.store(i32(0), CONTROL.addresses, [vector.blended(addresses, splat(i32(CONTROL.sink)))]);
    const fromWords = (vector: LaneVector): Code => {
      const [words] = vector.load(this.pattern, PATTERN.words, 32);
      if (!this.mayBe('private')) return put(vector, op('i32x4.add', words, splat(shift.get)));
      const first = splat(int.add(shift.get, int.mul(laneStride.get, vector.firstLane)));
      return put(vector, op('i32x4.add', words, op('i32x4.add', first, steps.get)));
    };
    return scope.if(
      this.hasPattern,
      () => [
        steps.set(multiples(this.shape.stride.get)),
        this.forVectors((vector, address) => put(vector, op('i32x4.add', splat(address), steps.get))),
      ],
      () => [
        steps.set(multiples(laneStride.get)),
        ifWholeWarp(
          scope,
          lanes,
          mask.get,
          () => forAllVectors(scope, lanes, fromWords),
          () => forActiveVectors(scope, mask.get, fromWords),
        ),
      ],
    );
  }

  /** The words that a list of addresses takes. */
  get listLength(): number {
    return Math.ceil(this.lanes / VECTOR_LANES) * VECTOR_LANES;
  }

  /** An address that has left its root's region has strayed, even if it has landed in another. */
  private checkRoot(root: Code, id: Code, unusual: Label): Code {
    const { scope } = this;
    const rootId = this.idOf(root);
    const entry = this.entryOf(rootId);
    const origin = int.choose(int.eq(this.space, SHARED), int.load(BOUNDS.origin, entry), 0);
    return scope.rarely(int.ne(rootId, id), () =>
      scope.if(int.below(rootId, this.capacity), () =>
        scope.brIfRarely(unusual, int.below(this.offsetOf(root), int.add(int.load(BOUNDS.readable, entry), origin))),
      ),
    );
  }

  /** Each lane has its own copy of a private variable, for as long as it is in the variable's call. */
  private spreadOverLanes(entry: Code, unusual: Label): Code {
    const { laneStride, span, mask } = this;
    const { stride, pitch, rowLanes } = this.shape;
    const frame = int.load(0, int.sub(int.load(BOUNDS.start, entry), LOCAL_HEADER_BYTES));
    const inCall = op('i64.and', access('i64.load', FRAME.lanes, frame), mask.get);
    return [
      this.scope.brIfRarely(unusual, op('i64.ne', inCall, mask.get)),
      laneStride.set(int.load(BOUNDS.laneStride, entry)),
      stride.set(int.add(stride.get, laneStride.get)),
      pitch.set(int.add(pitch.get, int.mul(laneStride.get, int.and(rowLanes.get, LINEAR - 1)))),
      span.set(int.add(span.get, int.mul(laneStride.get, this.lanes - 1))),
    ];
  }

  private flagsOf(exposure: Code): Code {
    const isIsolated = int.below(int.and(exposure, EXPOSURE.host), readControl(CONTROL.isolatedBelow));
    const isReadOnly = this.form.writes ? 0 : int.below(exposure, readControl(CONTROL.readOnlyBelow));
    return int.or(int.mul(isIsolated, KIND.isolated), int.mul(isReadOnly, KIND.readOnly));
  }

  private mayBe(space: Space): boolean {
    return this.form.space === space || this.form.space === 'generic';
  }

  private inSpace(space: (typeof ACCESSED_SPACES)[number], body: () => Code): Code {
    if (this.form.space === 'generic') return this.scope.if(int.eq(this.space, ACCESSED_SPACES.indexOf(space)), body);
    return (this.form.space === 'constant' ? 'global' : this.form.space) === space ? body() : [];
  }

  private idOf(address: Code): Code {
    return int.choose(this.space, int.shr(int.low(address), OFFSET_BITS), int.high(address));
  }

  private offsetOf(address: Code): Code {
    return int.and(int.low(address), int.choose(this.space, 2 ** OFFSET_BITS - 1, -1));
  }

  private get capacity(): Code {
    return int.load(CONTROL.tables + 4, int.shl(this.space, 3));
  }

  private entryOf(id: Code): Code {
    return int.add(int.load(CONTROL.tables, int.shl(this.space, 3)), int.mul(id, BOUNDS.bytes));
  }
}
