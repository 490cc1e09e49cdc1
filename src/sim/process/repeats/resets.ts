/* Spares the isolated fills and copies of a whole allocation that a loop makes to reset its data. */
import { areSameBytes } from '../../memory/content-hash.ts';
import { type Allocation, isDeviceOnly, isSwappedOut } from '../../memory/global.ts';
import type { HostTask } from '../host-code.ts';
import { HostMemory } from '../host-memory.ts';
import type { Isolated } from '../isolation.ts';
import type { Process } from '../process.ts';
import type { Backlog } from './backlog.ts';
import { type ContentsTable, filledWith } from './contents.ts';

export class Resets {
  constructor(
    private readonly process: Process,
    private readonly contents: ContentsTable,
    private readonly backlog: Backlog,
  ) {}

  /** Says whether it need not run. Observers must have nothing to learn from it, so both sides must be defined. */
  spare({ range }: HostTask, isolatedIn: Isolated): boolean {
    const { contents, backlog } = this;
    const target = this.wholeTargetOf(range);
    if (!range || !target) return false;
    const { from } = range;
    const source = typeof from === 'number' ? undefined : this.process.memory.find(from);
    // Whether or not it runs, what postponed launches would write there is lost.
    if (source !== target && backlog.isStale(target)) backlog.detach(target);
    if (typeof from === 'number') {
      if (contents.of(target).observed !== '') return false;
      contents.assign(target, filledWith(from), from);
      return true;
    }
    if (!source || source === target || backlog.isStale(source)) return false;
    // What the copy replaces need not be written first.
    const stored = contents.dropDeferred(target);
    if (stored?.observed !== '' || !this.isSteady(source, isolatedIn)) return false;
    const offset = Number(from - source.address);
    if (offset + target.size > source.size) return false;
    contents.settle(source);
    if ([source, target].some(isSwappedOut)) return false;
    const isDefined = source.residence === 'host' || contents.observedIn(source.start + offset, target.size) === '';
    return isDefined && areSameBytes(this.process.arena, target.start, source.start + offset, target.size);
  }

  /** For one that has run. */
  end({ range }: HostTask): void {
    const target = this.wholeTargetOf(range);
    if (target && typeof range?.from === 'number') this.contents.note(target, filledWith(range.from));
  }

  /** Whether a read of it cannot race or fault. */
  private isSteady(source: Allocation, isolatedIn: Isolated): boolean {
    if (source.residence === 'host') return !source.freedAt && this.process.stateOf(HostMemory).isExclusive;
    return isDeviceOnly(source) || (isolatedIn === 'all memory' && !source.freedAt);
  }

  private wholeTargetOf(range: HostTask['range']): Allocation | undefined {
    const target = range && this.process.memory.find(range.to);
    const isWhole = target?.address === range?.to && target?.size === range?.bytes;
    return target && isWhole && isDeviceOnly(target) ? target : undefined;
  }
}
