/*
 * Follows the start of each buffer and shared variable. An element is read again whenever a warp has touched it, and
 * all of them at each launch and at the end, which brings in what the host and its copies have written.
 */
import { displayName, type KernelParameter } from '../../isa/program.ts';
import { ELEMENTS, type ElementType, formatElement, type Numeric, viewOf } from '../../scenario/data/elements.ts';
import { agrees } from '../../scenario/data/expected.ts';
import type { Access, Allocation, BlockView, LaunchView, MachineView, ProcessView } from '../../sim/index.ts';
import type { Prepared } from '../prepare.ts';
import { KEPT_ELEMENTS, type RecordedRegion } from './recording.ts';

const MOST = { regions: 32, mismatches: 256 } as const;

/** A buffer, a variable, or one block's copy of a shared variable. */
export class FollowedRegion {
  readonly length: number;
  /** Shared memory starts with none, since it holds nothing until it is written. */
  readonly initial: Numeric[] = [];
  readonly values: Numeric[] = [];

  /** @param type is missing where the source does not tell. The bytes are then taken as words. */
  constructor(
    readonly origin: { readonly name: string; readonly size: number },
    readonly start: number,
    readonly type: ElementType | undefined,
    readonly owner: Pick<RecordedRegion, 'launch' | 'rank' | 'block'>,
  ) {
    this.length = Math.floor(origin.size / this.codec.size);
  }

  get element(): ElementType {
    return this.type ?? (this.origin.size % 4 === 0 ? 'u32' : 'u8');
  }

  get codec(): (typeof ELEMENTS)[ElementType] {
    return ELEMENTS[this.element];
  }

  holds(address: number): boolean {
    return address >= this.start && address < this.start + this.origin.size;
  }

  format(value: Numeric | undefined): string {
    if (value === undefined) return '';
    return this.type || value === 0 ? formatElement(this.element, value) : `0x${value.toString(16)}`;
  }
}

/** By lane, the first of its `count` elements. */
export interface PendingTouch {
  readonly region: FollowedRegion;
  readonly writes: boolean;
  readonly count: number;
  readonly indices: number[];
}

/** Elements that have changed. */
export type Changes = Map<FollowedRegion, Map<number, Numeric>>;

export function noteChange(changes: Changes, region: FollowedRegion, index: number, value: Numeric): void {
  changes.set(region, (changes.get(region) ?? new Map()).set(index, value));
}

const SOURCE_TYPES: readonly (readonly [RegExp, ElementType])[] = [
  [/^(float|f32)$/, 'f32'],
  [/^(double|f64)$/, 'f64'],
  [/^(_*half|f16)$/, 'f16'],
  [/^(unsigned char|uchar|uint8_t|bool)$/, 'u8'],
  [/^((signed )?char|int8_t)$/, 'i8'],
  [/^(unsigned short|ushort|uint16_t)$/, 'u16'],
  [/^(short|int16_t)$/, 'i16'],
  [/^(unsigned int|uint|uint32_t)$/, 'u32'],
  [/^(int|int32_t)$/, 'i32'],
  [/^(unsigned long( long)?|ulong|uint64_t|size_t)$/, 'u64'],
  [/^(long( long)?|int64_t)$/, 'i64'],
];

function pointeeOf({ sourceType = '' }: KernelParameter): ElementType | undefined {
  const name = sourceType.replace(/\b(const|volatile) | ?\*$/g, '');
  return SOURCE_TYPES.find(([pattern]) => pattern.test(name))?.[1];
}

export class MemoryFollower {
  /** Every global region that has been followed, and those of them that have not been freed. */
  readonly globals: FollowedRegion[] = [];
  private live: FollowedRegion[] = [];
  private readonly shared = new WeakMap<BlockView, FollowedRegion[]>();
  private readonly verdicts = new Map<FollowedRegion, Pick<RecordedRegion, 'expected' | 'mismatches'>>();

  constructor(
    private readonly machine: MachineView,
    private readonly prepared: Prepared,
  ) {}

  /** Follows what the scenario names and what the kernel is given. Gives what has changed since the warps last looked. */
  launchStart(launch: LaunchView): Changes {
    const { process } = launch.gpu;
    const named = [...this.prepared.buffers.keys(), ...this.prepared.expected.map(({ region }) => region.name)];
    if (launch.index === 0) for (const name of named) this.follow(allocationNamed(process, name), launch);
    for (const [index, parameter] of launch.routine.fn.kernel?.parameters.entries() ?? []) {
      if (parameter.type === 'pointer')
        this.follow(process.memory.find(launch.arguments[index]), launch, pointeeOf(parameter));
    }
    return this.refresh(this.live);
  }

  free(allocation: Readonly<Allocation>): Changes {
    const freed = this.live.filter(({ origin }) => origin === allocation);
    if (freed.length > 0) this.live = this.live.filter((region) => !freed.includes(region));
    return this.refresh(freed);
  }

  /** One for each region that the access is to. */
  touches(access: Access): PendingTouch[] {
    const { lanes, addresses, bytes, writes } = access;
    const touches: PendingTouch[] = [];
    for (const lane of lanes) {
      let touch = touches.find(({ region }) => region.holds(addresses[lane]));
      if (!touch) {
        const region = this.regionAt(access, addresses[lane]);
        if (!region) break;
        touch = { region, writes, count: Math.ceil(bytes / region.codec.size), indices: [] };
        touches.push(touch);
      }
      touch.indices[lane] = Math.floor((addresses[lane] - touch.region.start) / touch.region.codec.size);
    }
    return touches;
  }

  /** Call it once the access has taken effect. */
  settle({ region, writes, count, indices }: PendingTouch, changes: Changes): void {
    const limit = Math.min(region.length, KEPT_ELEMENTS);
    for (const first of indices) {
      for (let index = first; index < Math.min(first + count, limit); index++) {
        if (writes || region.values[index] !== undefined || this.read(region, index))
          this.update(region, index, changes);
      }
    }
  }

  /** Call it while the memory is still there. */
  stop(): void {
    this.refresh(this.live);
    for (const { region: array, ranks, values, tolerance = 0 } of this.prepared.expected) {
      const regions = this.live.filter(({ origin, owner }) => origin.name === array.name && ranks.includes(owner.rank));
      for (const region of regions) {
        if (!values || ELEMENTS[values.type].size !== region.codec.size) continue;
        const [{ size, get }, view] = [region.codec, viewOf(values.bytes)];
        const [expected, mismatches]: [string[], [number, string, string][]] = [[], []];
        for (let index = 0; index < values.bytes.length / size; index++) {
          const [got, wanted] = [this.read(region, index), get(view, index * size)];
          if (index < KEPT_ELEMENTS) expected.push(region.format(wanted));
          if (agrees(got, wanted, tolerance) || (index >= KEPT_ELEMENTS && mismatches.length >= MOST.mismatches))
            continue;
          mismatches.push([index, region.format(got), region.format(wanted)]);
        }
        this.verdicts.set(region, { expected, mismatches });
      }
    }
  }

  describe(region: FollowedRegion): RecordedRegion {
    const { origin, type, length, owner } = region;
    const [initial, final] = [region.initial, region.values].map((values) =>
      Array.from(values, (value) => region.format(value)),
    );
    return { name: origin.name, type, length, ...owner, initial, final, ...this.verdicts.get(region) };
  }

  private regionAt({ agent, space, instruction }: Access, address: number): FollowedRegion | undefined {
    const { block, launch } = agent;
    const known = space === 'shared' ? (this.shared.get(block) ?? []) : this.live;
    const found = known.find((region) => region.holds(address));
    // What only a runtime touches is its own affair.
    if (found || instruction.location.library) return found;
    const within = (offset: number) => (entry?: { start: number; size: number }) =>
      entry && address >= offset + entry.start && address < offset + entry.start + entry.size;
    if (space === 'global') {
      if (this.globals.length >= MOST.regions) return undefined;
      return this.follow(
        agent.process.memory.table.entries.find((entry) => !entry?.freedAt && within(0)(entry)),
        launch,
      );
    }
    const entry = launch.sharedTable.entries.find(within(block.sharedStart));
    if (!entry) return undefined;
    const owner = { ...ownerOf(launch), block: block.describe() };
    const region = new FollowedRegion(entry, block.sharedStart + entry.start, this.declaredType(entry.name), owner);
    this.shared.set(block, [...known, region]);
    return region;
  }

  private follow(
    allocation: Readonly<Allocation> | undefined,
    launch: LaunchView,
    type?: ElementType,
  ): FollowedRegion | undefined {
    if (!allocation || allocation.freedAt || this.globals.length >= MOST.regions) return undefined;
    if (this.globals.some(({ origin }) => origin === allocation)) return undefined;
    const region = new FollowedRegion(
      allocation,
      allocation.start,
      this.declaredType(allocation.name) ?? type,
      ownerOf(launch),
    );
    this.refresh([region]);
    region.initial.push(...region.values);
    this.globals.push(region);
    this.live.push(region);
    return region;
  }

  private declaredType(name: string): ElementType | undefined {
    const { buffers, program } = this.prepared;
    const { element, unsigned } = program.variables.find((variable) => displayName(variable) === name) ?? {};
    return buffers.get(name)?.type ?? (unsigned ? (element?.replace('i', 'u') as ElementType) : element);
  }

  private refresh(regions: readonly FollowedRegion[]): Changes {
    const changes: Changes = new Map();
    for (const region of regions) {
      for (let index = 0; index < Math.min(region.length, KEPT_ELEMENTS); index++) this.update(region, index, changes);
    }
    return changes;
  }

  private update(region: FollowedRegion, index: number, changes: Changes): void {
    const value = this.read(region, index);
    if (Object.is(value, region.values[index])) return;
    region.values[index] = value;
    noteChange(changes, region, index, value);
  }

  private read({ start, codec }: FollowedRegion, index: number): Numeric {
    return codec.get(this.machine.arena.view as DataView, start + index * codec.size);
  }
}

const ownerOf = ({ index, gpu }: LaunchView): FollowedRegion['owner'] => ({
  launch: index + 1,
  rank: gpu.process.rank,
});

const allocationNamed = ({ memory }: ProcessView, name: string): Readonly<Allocation> | undefined =>
  memory.table.entries.findLast((entry) => entry?.name === name);
