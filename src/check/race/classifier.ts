/*
 * Decides what a conflict amounts to. Some idioms break the language's rules and still work on every GPU, and those are
 * warnings. The classifier only ever lowers a severity: it has no say in what is ordered.
 */
import type { Site, Sites } from '../sites.ts';
import { type Conflict, ForOtherLanes, gapIn } from './conflict.ts';
import type { Prechecks } from './prechecks.ts';
import { isAtomic, isWrite, siteIn, TAG } from './records.ts';
import { decidesLoop, feedsStore, isFreeing, isVolatile, usesResult } from './roles.ts';
import { KIND } from './shadow.ts';

/** Why a conflict is only a warning. For a `precheck` that is provisional, until `Prechecks` confirms it. */
export type BenignReason =
  'lockstep' | 'exchanged' | 'polled' | 'sameValue' | 'unchanged' | 'volatileData' | 'libraryProtocol' | 'precheck';

/** What the classifier needs to know of the current access's values, if that is a write. */
export interface WrittenValues {
  /** Whether an earlier lane writes the same address in this very instruction. */
  isTwin(other: number, lane: number): boolean;
  /** Whether a lane writes what memory holds, or what its twin is about to put there. */
  isSame(lane: number, twin: number | undefined, address: number, bytes: number): boolean;
}

/** One of a conflict's two accesses. */
interface Side {
  readonly tag: number;
  readonly site: Site | undefined;
}

const MAX_FLAGS = 2 ** 14;

export class Classifier {
  /** The words that some loop has been seen to poll. */
  private readonly flags = new Set<number>();
  private readonly settled = new ForOtherLanes<BenignReason | 'race'>();
  /** Prechecks that have been verified, which they then stay. */
  private readonly verified = new Set<Site>();

  constructor(
    private readonly sites: Sites,
    private readonly prechecks: Prechecks,
    private readonly values: WrittenValues,
  ) {}

  /** Notes the words that a volatile load polls, so that it does not matter which conflict on them comes first. */
  noteLoad(site: Site, lanes: readonly number[], addresses: Uint32Array): void {
    if (this.flags.size < MAX_FLAGS && decidesLoop(site)) for (const lane of lanes) this.flags.add(addresses[lane]);
  }

  /** For memory that has a new owner. */
  forget(start: number, bytes: number): void {
    for (const address of this.flags) if (address >= start && address < start + bytes) this.flags.delete(address);
  }

  /** Forgets a range, and gives the function that brings it back at another address. */
  detach(start: number, bytes: number): (target: number) => void {
    const own = [...this.flags].filter((address) => address >= start && address < start + bytes);
    this.forget(start, bytes);
    return (target) => {
      this.forget(target, bytes);
      for (const address of own) this.flags.add(address - start + target);
    };
  }

  /** Nothing means a race. */
  classify(conflict: Conflict): BenignReason | 'harmless' | undefined {
    const settled = this.settled.get(conflict);
    const { access } = conflict.finder;
    access.standsForOtherLanes = true;
    if (settled) return settled === 'race' ? undefined : settled;
    const reason = this.classifyLanes(conflict);
    if (reason !== 'harmless' && this.holdsForOtherLanes(conflict, reason))
      this.settled.set(conflict, reason ?? 'race');
    else access.standsForOtherLanes = false;
    return reason;
  }

  /** Whether no other pair of the two warps' lanes can be worse, nor excused from a race that this pair has. */
  private holdsForOtherLanes(conflict: Conflict, reason: BenignReason | undefined): boolean {
    const { finder, site, earlier } = conflict;
    if (isWrite(finder.access.tag) && isWrite(earlier.tag)) return false;
    // The first lane of a precheck may confirm it, which excuses the rest.
    if (reason === 'lockstep' || reason === 'unchanged') return !this.precheckIn(conflict);
    const isPlain =
      !isAtomic(finder.access.tag | earlier.tag) && !isVolatile(site) && !isVolatile(conflict.earlierSite);
    return reason === undefined && isPlain;
  }

  private classifyLanes(conflict: Conflict): BenignReason | 'harmless' | undefined {
    const { finder, earlier, site, earlierSite, lane, address, bytes } = conflict;
    const { warp, tag } = finder.access;
    const load = loadBesideAtomic(conflict);
    if (load && this.verified.has(load)) return 'harmless';
    const precheck = this.precheckIn(conflict);
    if (precheck && precheck === site) this.prechecks.confirmRepeat(conflict, precheck);
    if (precheck && this.prechecks.isVerified(precheck)) {
      this.verified.add(precheck);
      return 'harmless';
    }
    if (isAtomic(earlier.tag) && isWrite(earlier.tag) && !isAtomic(tag) && this.hasSeen(conflict)) return 'harmless';

    const isSameWarp = earlier.serial === warp.serial;
    const arePlainWrites = ((tag | earlier.tag) & (TAG.read | TAG.atomic)) === 0;
    // Not even lockstep orders two lanes of one store.
    const isTwin = isSameWarp && arePlainWrites && site === earlierSite && this.values.isTwin(earlier.lane, lane);
    if (isSameWarp && warp.lockstep && !isTwin) return 'lockstep';
    if (isFreeing(site)) return undefined;
    if (this.isFlag({ tag, site }, { tag: earlier.tag, site: earlierSite }, address)) return 'polled';

    if (isLibraryProtocol(conflict)) return 'libraryProtocol';

    const gap = isSameWarp ? undefined : gapIn(conflict);
    if (gap === 'acquire' && isVolatileData(conflict)) return 'volatileData';
    if (arePlainWrites) {
      // A handover that lacks its acquire is a race even when the values happen to agree.
      if (gap === 'acquire' || gap === 'lock' || (isTwin && this.isLostUpdate(conflict))) return undefined;
      if (!this.values.isSame(lane, isTwin ? earlier.lane : undefined, address, bytes)) return undefined;
      return isTritonsOwn(site) ? 'harmless' : 'sameValue';
    }
    if (isNeutralBesideRead(tag, earlier.tag) || isNeutralBesideRead(earlier.tag, tag)) return 'unchanged';
    if (isSameWarp && !isWrite(earlier.tag) && earlier.time < warp.lastExchange) return 'exchanged';
    return precheck ? 'precheck' : undefined;
  }

  /** The load, if the conflict is between an atomic and a load that may be a precheck. */
  precheckIn(conflict: Conflict): Site | undefined {
    const load = loadBesideAtomic(conflict);
    return this.prechecks.placeOf(load) === undefined ? undefined : load;
  }

  /**
   * Whether the lane has read the word atomically since the earlier atomic write, or follows a thread that has. PTX puts
   * such a write first, fence or no fence: the thread that takes the last ticket may reset the counter with a plain store.
   */
  private hasSeen({ finder, lane, earlier, address }: Conflict): boolean {
    const { warp, barrier } = finder.access;
    const accepts = (tag: number, index: number): boolean => {
      const site = this.sites.withId(siteIn(tag));
      return index >= earlier.index && (!site || usesResult(site));
    };
    return finder.history.epochsAt(KIND.atomic, address, earlier.time, { accepts }).some((read) => {
      const isLater = read.index > earlier.index || read.lane >= earlier.lane;
      return isLater && warp.follows(lane, read.serial, read.lane, read.time, barrier);
    });
  }

  /** Whether one access polls the word, or both are fit for a flag and something else has polled it. */
  private isFlag(one: Side, other: Side, address: number): boolean {
    // Atomics conflict with each other only if a scope is too narrow.
    if (isAtomic(one.tag) && isAtomic(other.tag)) return false;
    if (!polls(one, other) && !polls(other, one)) return canSignal(one) && canSignal(other) && this.flags.has(address);
    if (this.flags.size < MAX_FLAGS) this.flags.add(address);
    return true;
  }

  /** Lanes that do `count += 1` together all write the same value, and lockstep does not make that right. */
  private isLostUpdate({ finder, lane, site, address }: Conflict): boolean {
    const { warp, horizon } = finder.access;
    const since = Math.max(horizon, warp.lastSync, warp.block.lastBarrier);
    return finder.history.epochsAt(KIND.read, address, since).some((read) => {
      const load = read.serial === warp.serial && read.lane === lane ? this.sites.withId(siteIn(read.tag)) : undefined;
      return load !== undefined && site !== undefined && feedsStore(load, site);
    });
  }
}

const loadBesideAtomic = ({ finder, site, earlier, earlierSite }: Conflict): Site | undefined =>
  isAtomic(earlier.tag) ? site : isAtomic(finder.access.tag) ? earlierSite : undefined;

const canSignal = ({ tag, site }: Side): boolean => (tag & (TAG.atomic | TAG.fenced)) !== 0 || isVolatile(site);

/**
 * A volatile load that a loop waits on. An atomic counts too, if it only looks or tries for a lock, and the store is meant
 * as a signal: a plain store with no fence before it is more likely an initialisation that lacks its barrier.
 */
function polls({ tag, site }: Side, other: Side): boolean {
  if (!site) return false;
  if (!isAtomic(tag)) return !isWrite(tag) && isVolatile(site) && decidesLoop(site);
  const { instruction } = site;
  const isSwap =
    instruction.kind === 'atomic' && (instruction.operation === 'cas' || instruction.operation === 'exchange');
  const waits = isSwap || (tag & (TAG.read | TAG.unchanged)) !== 0;
  return waits && isWrite(other.tag) && canSignal(other) && decidesLoop(site);
}

/**
 * The data was released, and the flag has been read. A volatile access goes past the caches, and a GPU does not start it
 * before the branch on the flag, so the acquire fence would change nothing. Data under a lock gets no such allowance.
 */
function isVolatileData({ finder, lane, site, earlierSite }: Conflict): boolean {
  const { warp, tag } = finder.access;
  if (finder.locks.isHeldBy(warp, lane)) return false;
  return isVolatile(site) || (isWrite(tag) && isVolatile(earlierSite));
}

/**
 * Two blocks of a kernel that an installed library defines, with none of the user's code in either stack. CUB's scans
 * hand data from block to block by relaxed accesses and cache hints, which its authors rely on NVIDIA's hardware to order.
 */
function isLibraryProtocol({ finder, site, earlier, earlierSite }: Conflict): boolean {
  const { block } = finder.access.warp;
  const { first, end, serialsPerBlock } = block.launch;
  const blockOf = (serial: number): number => Math.floor((serial - first) / serialsPerBlock);
  if (earlier.serial < first || earlier.serial >= end || blockOf(earlier.serial) === blockOf(finder.access.warp.serial))
    return false;
  return isInInstalledKernel(site) && isInInstalledKernel(earlierSite);
}

const installedSites = new WeakMap<Site, boolean>();

function isInInstalledKernel(site: Site | undefined): boolean {
  if (!site?.instruction.location.library) return false;
  let isInstalled = installedSites.get(site);
  if (isInstalled === undefined) {
    const { stack } = site;
    isInstalled = stack.every(({ library }) => library) && stack.at(-1)?.file.startsWith('<') === false;
    installedSites.set(site, isInstalled);
  }
  return isInstalled;
}

const isNeutralBesideRead = (update: number, read: number): boolean =>
  (update & TAG.unchanged) !== 0 && (read & (TAG.read | TAG.atomic)) === TAG.read;

/**
 * Triton alone decides what goes in its shared memory, and lets every thread that holds a copy of a value store it. The
 * kernel's author can do nothing about that.
 */
function isTritonsOwn(site: Site | undefined): boolean {
  if (site?.instruction.kind !== 'store' || site.instruction.space !== 'shared') return false;
  const { variables } = site.position.call.frame.routine.image.program;
  return variables.some(({ name, dynamic }) => dynamic && name === 'global_smem');
}
