/*
 * Who uses each word of memory, over all the steps that a search has simulated. The reduction assumes that what has held so
 * far always does: a word that only one thread has used is that thread's own, and one that nobody has written is constant.
 * When a step breaks an assumption, the search starts again. No break is missed, since every step before the first one
 * commutes as it was assumed to, so the search reaches that step from an equivalent state.
 */
import { isMarkedRead } from '../../isa/analysis/polling.ts';
import {
  type Access,
  type AgentView,
  type HostAccess,
  type HostObserver,
  isWarp,
  type MachineView,
} from '../../sim/index.ts';
import { isMarkedAccess } from '../search/lanes.ts';
import type { NextAccess } from '../search/next-access.ts';
import { Footprint } from './footprint.ts';

const SEVERAL = 'several threads';

/** Of the atomic and volatile accesses, those that are not `seq_cst` are weak. So is a plain write. */
const USE = { load: 1, weakLoad: 2, store: 4, weakWrite: 8 } as const;

interface Word {
  readonly id: number;
  /** As its region is. */
  readonly isPlain: boolean;
  user?: string;
  isWritten: boolean;
  writer?: string;
  /** If only stores of one value have written it, their order cannot be told. */
  stored?: bigint | typeof SEVERAL;
  /** A set of `USE`. */
  uses: number;
  /** An access that does not race could have a choice of its writes, or some access has had one. */
  mayBeStale: boolean;
  assumed?: 'own' | 'constant';
  /** A state was compared without its history. */
  isAssumedFresh?: boolean;
}

/** An allocation or a block's shared memory, by what it is and not by where it lies. */
interface Region {
  readonly words: Word[];
  /** No runtime uses it behind the observers' backs, and its name is the same in every run. */
  readonly isPlain: boolean;
}

interface Placed {
  readonly region: Region;
  readonly start: number;
}

export class Ownership {
  /** A step has broken an assumption. */
  wasWrong = false;
  /** A host thread polls, so it may act on what a kernel does before that has ended. */
  private hostPolls = false;
  private readonly regions = new Map<string, Region>();
  private wordCount = 0;

  /** For a search that starts again. */
  forgetAssumptions(): void {
    this.wasWrong = false;
    for (const { words } of this.regions.values()) {
      for (const word of Object.values(words)) word.assumed = word.isAssumedFresh = undefined;
    }
  }

  /** @param footprint gives that of the move under way. While there is none, steps are only replayed, and have been seen before. */
  observerOf(machine: MachineView, footprint?: () => Footprint | undefined): HostObserver {
    const isWatching = (): boolean => !footprint || footprint() !== undefined;
    return {
      watchesHost: true,
      watches: isWatching,
      memoryAccess: (access) => isWatching() && this.noteAccess(machine, access, footprint?.()),
      hostAccess: ({ kind, address, bytes }: HostAccess) => {
        const writes = kind === 'write' || kind === 'release';
        for (const word of this.wordsAt(machine, address, bytes)) {
          this.use(word, SEVERAL, writes);
          // Only a move whose words are all plain is ever compared with the host's.
          if (word.isPlain) footprint?.()?.addWord(word.id, writes, true);
        }
      },
    };
  }

  /** Whether the accesses commute with all that other threads can do. If so, that is assumed from now on. */
  assumeInvisible(
    machine: MachineView,
    agent: AgentView,
    accesses: readonly (readonly [lane: number, NextAccess])[],
  ): boolean {
    const assumed: [Word, Word['assumed']][] = [];
    for (const [lane, { space, physical, bytes, writes }] of accesses) {
      if (space === 'private') continue;
      if (!this.place(machine, physical)?.region.isPlain) return false;
      for (const word of this.wordsAt(machine, physical, bytes)) {
        const isOwn = word.user === undefined || word.user === threadOf(agent, lane);
        if (!isOwn && (writes || word.isWritten)) return false;
        assumed.push([word, isOwn && (writes || word.isWritten) ? 'own' : 'constant']);
      }
    }
    for (const [word, assumption] of assumed) if (word.assumed !== 'own') word.assumed = assumption;
    return true;
  }

  /** That of a host agent's step which may read or write the words at these addresses. */
  footprintOf(machine: MachineView, addresses: readonly number[]): Footprint {
    const footprint = new Footprint(true);
    for (const address of addresses) {
      const [word] = this.wordsAt(machine, address, 4);
      if (word) footprint.addWord(word.id, true, word.isPlain);
      else footprint.giveUp();
    }
    return footprint;
  }

  noteStaleChoice(machine: MachineView, address: number): void {
    for (const word of this.wordsAt(machine, address, 1)) this.markStale(word);
  }

  /** A number for a location whose history is part of the state. For any other, it is assumed that no access has a choice. */
  historyName(machine: MachineView, address: number): number | undefined {
    const [word] = this.wordsAt(machine, address, 1);
    if (word && !word.mayBeStale) word.isAssumedFresh = true;
    return word?.mayBeStale ? 4 * word.id + (address & 3) : undefined;
  }

  private noteAccess(
    machine: MachineView,
    { agent, call, instruction, space, lanes, addresses, bytes, writes }: Access<AgentView>,
    footprint: Footprint | undefined,
  ): void {
    if (space === 'private') return;
    if (footprint && instruction.kind === 'store') footprint.usesHistories = true;
    if (!isWarp(agent) && isMarkedRead(instruction) && !this.hostPolls) this.hostPolls = this.wasWrong = true;
    // What the host does while every device is idle is ordered with all kernels.
    if (!isWarp(agent) && !this.hostPolls && machine.gpus.every(({ launches }) => launches.length === 0)) return;
    const uses = usesOf(instruction, writes);
    for (const lane of lanes) {
      const words = this.wordsAt(machine, addresses[lane], bytes);
      if (words.length === 0) footprint?.giveUp();
      const isScalarStore = instruction.kind === 'store' && instruction.values.length === 1;
      const value = isScalarStore ? call.frame.row(instruction.values[0]).get(lane) : SEVERAL;
      for (const word of words) {
        footprint?.addWord(word.id, writes, word.isPlain);
        this.use(word, threadOf(agent, lane), writes);
        word.uses |= uses;
        if (writes) word.stored = (word.stored ?? value) === value ? value : SEVERAL;
        if (mayOfferChoice(word)) this.markStale(word);
      }
    }
  }

  private use(word: Word, thread: string, writes: boolean): void {
    word.user = word.user === undefined || word.user === thread ? thread : SEVERAL;
    word.isWritten ||= writes;
    if (writes) word.writer = (word.writer ?? thread) === thread ? thread : SEVERAL;
    if (word.assumed && word.user === SEVERAL && word.isWritten) this.wasWrong = true;
  }

  private markStale(word: Word): void {
    word.mayBeStale = true;
    if (word.isAssumedFresh) this.wasWrong = true;
  }

  private wordsAt(machine: MachineView, address: number, bytes: number): Word[] {
    const placed = this.place(machine, address);
    const found: Word[] = [];
    if (!placed) return found;
    const { region, start } = placed;
    for (let index = (address - start) >>> 2; 4 * index < address - start + bytes; index++) {
      region.words[index] ??= {
        id: this.wordCount++,
        isPlain: region.isPlain,
        isWritten: false,
        uses: 0,
        mayBeStale: false,
      };
      found.push(region.words[index]);
    }
    return found;
  }

  private place({ processes }: MachineView, address: number): Placed | undefined {
    const placed = (name: string, isPlain: boolean, start: number): Placed => {
      const region = this.regions.get(name) ?? { words: [], isPlain };
      this.regions.set(name, region);
      return { region, start };
    };
    for (const { rank, memory, gpus } of processes) {
      for (const allocation of memory.table.entries) {
        if (
          !allocation ||
          allocation.freedAt ||
          address < allocation.start ||
          address >= allocation.start + allocation.size
        )
          continue;
        const { id, start, heap, pinned, residence } = allocation;
        const isPlain = !heap && !pinned && residence === undefined;
        return placed(`${rank} ${id} ${isPlain}`, isPlain, start);
      }
      for (const { residentBlocks } of gpus) {
        for (const { launch, index, sharedStart } of residentBlocks) {
          if (address < sharedStart || address >= sharedStart + launch.sharedFootprint) continue;
          return placed(`${launch.name} ${index}`, true, sharedStart);
        }
      }
    }
    return undefined;
  }
}

function usesOf(instruction: Access['instruction'], writes: boolean): number {
  const isWeak = !('atomic' in instruction) || instruction.atomic?.ordering !== 'seq_cst';
  const isMarked = isMarkedAccess(instruction);
  if (writes) return (isWeak ? USE.weakWrite : 0) | (isMarked && instruction.kind === 'store' ? USE.store : 0);
  return isMarked ? USE.load | (isWeak ? USE.weakLoad : 0) : 0;
}

/** Whether it does in some state depends on its history, so waiting to see one would miss those that look like others. */
function mayOfferChoice({ user, writer, stored, uses }: Word): boolean {
  if (user !== SEVERAL || writer === undefined) return false;
  if (uses & USE.weakLoad) return true;
  const mayBeOverwritten = (uses & USE.store) !== 0 && writer === SEVERAL && stored === SEVERAL;
  return (uses & USE.weakWrite) !== 0 && ((uses & USE.load) !== 0 || mayBeOverwritten);
}

const threadOf = (agent: AgentView, lane: number): string =>
  agent.reconvergence.owesEveryLane ? `${agent.name} ${lane}` : agent.name;
