import {
  type BlockView,
  describeAddress,
  identifyAddress,
  type MbarrierPlace,
  type Position,
  stackOf,
  type WarpAction,
  type WarpView,
} from '../../sim/index.ts';
import type { Finding, Note } from '../../support/findings.ts';
import { laneBit } from '../../support/masks.ts';
import type { FindingSet, PendingFinding } from '../finding-set.ts';
import type { Sites } from '../sites.ts';
import { ThreadSet } from '../thread-set.ts';
import type { PipelineLog } from './log.ts';
import {
  type AccessFacts,
  describeClash,
  describeEarlyResult,
  describeExitUnderCopy,
  describeOutsideLife,
  describeStaleMap,
  describeUnfenced,
  describeUnfencedProduct,
  describeUninitialised,
  linesOf,
  recentNotes,
} from './messages.ts';
import type { Actor, AsyncOperation } from './operations.ts';
import type { ProxyGap } from './proxy.ts';

/** An access that is being checked. An ordinary one has no kind. */
export interface Side {
  readonly actor: Actor;
  readonly writes: boolean;
  readonly kind?: AsyncOperation['kind'];
}

type Party = Pick<Actor, 'warp' | 'lane' | 'site'>;

/** Files each finding once for its source lines, and gathers the threads that share in it. */
export class AsyncReporter {
  /** The lines that races have named so far. */
  private readonly shown = new Set<string>();

  constructor(
    private readonly findingSet: FindingSet,
    private readonly sites: Sites,
    private readonly log: PipelineLog,
  ) {}

  clash({ actor, writes, kind }: Side, operation: AsyncOperation, itWrites: boolean, address: number): void {
    const { barrier, queue, wait } = operation;
    this.race('in flight', [actor, operation.actor], address, ([later, earlier]) => {
      const lastWait = wait ?? queue?.lastWait;
      const productWait = operation.kind === 'wgmma' ? this.log.of(operation.actor.warp).productWait : undefined;
      const facts = {
        later: { ...later, writes, kind },
        earlier: { ...earlier, writes: itWrites, kind: operation.kind },
        barrier: barrier && this.log.nameOf(barrier),
        mayBeInput: !kind && !itWrites && !operation.startsBefore(actor),
        isCommitted: queue?.isCommitted(operation) ?? true,
        wait: lastWait?.stack ?? (productWait && stackOf(productWait)),
        covers:
          wait === undefined
            ? 'nothing'
            : operation.kind === 'wgmma' || operation.isAwaited(itWrites)
              ? 'all'
              : 'source',
      } as const;
      return () => describeClash(facts);
    });
  }

  unfenced({ actor, kind }: Side, gap: ProxyGap, store: Party, address: number, space: 'shared' | 'global'): void {
    this.race(gap, [actor, store], address, ([reader, writer]) => {
      const { fence, barrier } = this.log.of(store.warp);
      const [later, earlier] = [
        { ...reader, writes: false, kind },
        { ...writer, writes: true },
      ];
      return () => describeUnfenced(later, earlier, gap, space, fence && stackOf(fence), barrier && stackOf(barrier));
    });
  }

  exitUnderCopy({ actor, queue }: AsyncOperation, writes: boolean): void {
    this.file(
      'exit',
      [actor],
      ([threads]) =>
        () =>
          describeExitUnderCopy(threads, actor.site.stack, writes, queue !== undefined),
    );
  }

  outsideLife(actor: Actor, block: BlockView, address: number, edge: 'start' | 'exit'): void {
    const own = address - block.sharedStart + actor.warp.sharedStart;
    const create = ([threads]: readonly ThreadSet[]) => {
      const access = accessOf(actor, threads, own);
      return () => describeOutsideLife(access, block, edge);
    };
    this.file(`peer ${edge}`, [actor], create);
  }

  earlyResult(use: WarpAction, product: Position, lastWait: Position | undefined): void {
    const create =
      ([threads]: readonly ThreadSet[]) =>
      () =>
        describeEarlyResult(threads, stackOf(use), stackOf(product), lastWait && stackOf(lastWait));
    // One finding will do for all the registers of a product, and for all the products that wait in one place.
    this.file('result', [this.partyOf(use)], create, {}, this.sites.at(lastWait ?? product).lines);
  }

  unfencedProduct(product: WarpAction): void {
    this.file(
      'wgmma.fence',
      [this.partyOf(product)],
      ([threads]) =>
        () =>
          describeUnfencedProduct(threads, stackOf(product)),
      {},
      '',
    );
  }

  staleMap(copy: WarpAction, reader: Position, isFenced: boolean): void {
    this.file(
      'map',
      [this.partyOf(copy)],
      ([threads]) =>
        () =>
          describeStaleMap(threads, stackOf(copy), stackOf(reader), isFenced),
    );
  }

  uninitialised(action: WarpAction & MbarrierPlace): void {
    const party = this.partyOf(action);
    const name = this.log.nameOf(action);
    this.file(
      'mbarrier',
      [party],
      ([threads]) =>
        () =>
          describeUninitialised(threads, party.site.stack, name),
      { symptomOf: party.site.lines },
    );
  }

  /** For any race between resident warps: where they last waited and arrived, and what those barriers count. */
  contextOf({ kind, notes }: Finding, warps: () => readonly WarpView[]): Note[] {
    if (kind !== 'race') return [];
    const names = notes.flatMap(({ threads }) => threads?.agent ?? []);
    const known = warps();
    const parties = [...new Set(names)].flatMap((name) => known.find((warp) => warp.name === name) ?? []);
    for (const note of notes) this.shown.add(linesOf(note));
    return recentNotes(this.log, parties, this.shown);
  }

  private race(
    name: string,
    parties: readonly Party[],
    address: number,
    create: (accesses: readonly AccessFacts[]) => () => Finding,
  ): void {
    const accessesOf = (sets: readonly ThreadSet[]): AccessFacts[] =>
      parties.map((party, i) => ({ ...accessOf(parties[0], sets[i], address), stack: party.site.stack }));
    this.file(name, parties, (sets) => create(accessesOf(sets)), {
      racing: parties.map(({ site }) => site.lines),
      explainsRace: true,
    });
  }

  private partyOf(action: WarpAction): Party {
    return { warp: action.warp, lane: action.lanes[0], site: this.sites.at(action) };
  }

  private file(
    name: string,
    parties: readonly Party[],
    create: (threadSets: readonly ThreadSet[]) => () => Finding,
    options: Omit<PendingFinding, 'threadSets' | 'write'> = {},
    lines = parties.map(({ site }) => site.lines).join(' '),
  ): void {
    const { threadSets } = this.findingSet.file(`pipeline ${name} ${lines}`, () => {
      const threadSets = parties.map(({ warp, lane }) => ThreadSet.of(warp, laneBit(lane)));
      return { ...options, threadSets, write: create(threadSets) };
    });
    for (const [i, { warp, lane }] of parties.entries()) threadSets[i].add(warp.name, lane);
  }
}

function accessOf({ warp, lane, site }: Party, threads: ThreadSet, address: number): AccessFacts {
  return {
    threads,
    stack: site.stack,
    place: describeAddress(warp, lane, address, 1),
    memory: identifyAddress(warp, lane, address, 1),
  };
}
