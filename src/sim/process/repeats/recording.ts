import { type Allocation, isDeviceOnly } from '../../memory/global.ts';
import { type Contents, type ContentsTable, isTracked } from './contents.ts';
import type { Effect } from './memo.ts';

/** What a launch or a library call that is running alone has read and written so far. */
export class Recording {
  /** Set once host code has run beside it, which may have used pinned and managed memory. */
  overlapsHost = false;
  private isSpoiled = false;
  private readonly reads = new Set<Allocation>();
  private readonly writes = new Map<
    Allocation,
    { readonly before: Contents | undefined; readonly wasUnwritten: boolean }
  >();

  /** @param ignored are the structures that a launch is passed by value, which count among its arguments. */
  constructor(
    readonly request: object,
    private readonly ignored: readonly Allocation[] = [],
  ) {}

  /** Nothing, if its results may depend on more than its arguments and these. */
  get footprint(): Allocation[] | undefined {
    const all = [...new Set([...this.reads, ...this.writes.keys()])].filter((it) => !this.ignored.includes(it));
    return !this.isSpoiled && all.every(this.overlapsHost ? isDeviceOnly : isTracked) ? all : undefined;
  }

  spoil(): void {
    this.isSpoiled = true;
  }

  read(allocation: Allocation): void {
    this.reads.add(allocation);
  }

  /** Before it takes effect. */
  write(allocation: Allocation, table: ContentsTable): void {
    if (!this.writes.has(allocation))
      this.writes.set(allocation, { before: table.known(allocation), wasUnwritten: table.isUnwritten(allocation) });
  }

  /** Once it has ended. */
  effectOn(allocation: Allocation, table: ContentsTable): Effect {
    const after = table.of(allocation);
    const [isRead, write] = [this.reads.has(allocation), this.writes.get(allocation)];
    const isOverwritten = !isRead && write?.wasUnwritten === true && after.observed === '';
    return { isRead, isWritten: write !== undefined, isOverwritten, before: write ? write.before : after, after };
  }
}
