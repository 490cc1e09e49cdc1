/*
 * The launches that have been postponed, in their order, and the memory that they use. The arena still has what that memory
 * held before the first of them. If it is about to lose that, the backlog keeps a copy, unless no launch that matters needs it.
 * A launch matters if its results may yet be read: dead-store elimination, with launches for instructions.
 */
import type { LaunchRequest } from '../../device/launch.ts';
import type { Allocation } from '../../memory/global.ts';

/** An allocation, from the first postponed launch that uses it until other work overwrites or frees it. */
export interface Version {
  readonly allocation: Allocation;
  isWritten: boolean;
  /** What it held before those launches, once the arena no longer has that. */
  initial?: Uint8Array;
}

/** Launches that have the same one of these access the same bytes of its allocation. */
export interface Usage {
  readonly isRead: boolean;
  readonly isWritten: boolean;
}

export interface Postponed {
  readonly request: LaunchRequest;
  readonly uses: ReadonlyMap<Version, Usage>;
}

/** A look at one launch takes about as long as a copy of this many bytes. */
const BYTES_PER_LAUNCH = 1024;
const MAX_LAUNCHES = 2 ** 17;
const MAX_BYTES = { copied: 2 ** 28, inAll: 3 * 2 ** 29 };

export class Backlog {
  private launches: Postponed[] = [];
  /** The versions that their allocations still stand for. */
  private readonly current = new Map<Allocation, Version>();
  private readonly bytes = { copied: 0, inAll: 0 };

  constructor(private readonly copyOf: (allocation: Allocation) => Uint8Array) {}

  get isEmpty(): boolean {
    return this.current.size === 0;
  }

  uses(allocation: Allocation): boolean {
    return this.current.has(allocation);
  }

  /** Whether the arena lacks some launch's writes to it. */
  isStale(allocation: Allocation): boolean {
    return this.current.get(allocation)?.isWritten === true;
  }

  isAnyStale(allocations: Iterable<Allocation>): boolean {
    return !this.isEmpty && [...allocations].some((allocation) => this.isStale(allocation));
  }

  get stale(): Allocation[] {
    return [...this.current.keys()].filter((allocation) => this.isStale(allocation));
  }

  hasRoomFor(allocations: Iterable<Allocation>): boolean {
    const more = [...allocations].reduce((sum, allocation) => sum + (this.uses(allocation) ? 0 : allocation.size), 0);
    const { copied, inAll } = this.bytes;
    return this.launches.length < MAX_LAUNCHES && copied <= MAX_BYTES.copied && inAll + more <= MAX_BYTES.inAll;
  }

  add(request: LaunchRequest, usages: ReadonlyMap<Allocation, Usage>): void {
    const uses = new Map<Version, Usage>();
    for (const [allocation, usage] of usages) {
      if (!this.uses(allocation)) this.bytes.inAll += allocation.size;
      const version = this.current.get(allocation) ?? { allocation, isWritten: false };
      version.isWritten ||= usage.isWritten;
      this.current.set(allocation, version);
      uses.set(version, usage);
    }
    this.launches.push({ request, uses });
  }

  /** For an allocation that is about to change. If it is stale, none of its bytes may be read again before they are written. */
  detach(allocation: Allocation): void {
    const version = this.current.get(allocation);
    if (!version) return;
    this.current.delete(allocation);
    const prunes = allocation.size >= BYTES_PER_LAUNCH * this.launches.length || this.stale.length === 0;
    if (prunes && !this.prune().has(version)) return;
    version.initial = this.copyOf(allocation);
    this.bytes.copied += allocation.size;
  }

  /** Removes and gives the launches that must run for these to be up to date, with all that share written memory with them. */
  take(allocations: Iterable<Allocation>): Postponed[] {
    this.prune();
    const wanted = new Set([...allocations].flatMap((allocation) => this.current.get(allocation) ?? []));
    const taken = new Set<Postponed>();
    for (const version of wanted) {
      if (!version.isWritten) continue;
      for (const launch of this.launches) {
        if (!launch.uses.has(version)) continue;
        taken.add(launch);
        for (const other of launch.uses.keys()) wanted.add(other);
      }
      if (!version.initial) this.current.delete(version.allocation);
    }
    const inOrder = this.launches.filter((launch) => taken.has(launch));
    this.launches = this.launches.filter((launch) => !taken.has(launch));
    this.prune();
    return inOrder;
  }

  /** Drops the launches that do not matter, and gives the versions that the rest use. */
  private prune(): Set<Version> {
    // Going backwards: the versions that may yet be read, each with the writes that will be made again before that.
    const wanted = new Map<Version, Set<Usage>>([...this.current.values()].map((version) => [version, new Set()]));
    const used = new Set<Version>();
    const matters = ({ uses }: Postponed): boolean => {
      if (![...uses].some(([version, usage]) => usage.isWritten && wanted.get(version)?.has(usage) === false))
        return false;
      for (const [version, usage] of uses) {
        used.add(version);
        if (usage.isRead) wanted.set(version, new Set());
        else wanted.get(version)?.add(usage);
      }
      return true;
    };
    this.launches = this.launches.reverse().filter(matters).reverse();
    for (const [allocation, version] of this.current) if (!used.has(version)) this.current.delete(allocation);
    this.bytes.copied = [...used].reduce((sum, { initial }) => sum + (initial?.length ?? 0), 0);
    this.bytes.inAll = [...used].reduce((sum, { allocation }) => sum + allocation.size, 0);
    return used;
  }
}
