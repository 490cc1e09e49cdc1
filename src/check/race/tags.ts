import {
  type Access,
  type AgentView,
  type Call,
  isWarp,
  type Position,
  positionsTo,
  type Routine,
  SCOPE,
} from '../../sim/index.ts';
import type { Site, Sites } from '../sites.ts';
import { type KernelTraits, traitsOf } from './kernels.ts';
import type { Prechecks } from './prechecks.ts';
import { TAG } from './records.ts';
import { isVolatile, usesResult } from './roles.ts';
import type { PrivateRuntimes } from './runtimes.ts';

/** A host thread counts as a launch of one thread, whose records only its own later ones replace. */
const HOST_TRAITS: KernelTraits = { ordersSelectively: false, hasConditionalAtomic: false };

export const UNKNOWN_TAG = -1;

/** Works out the tag of each site once. */
export class Tags {
  /** By call context. */
  private readonly tables: (Int32Array | undefined)[] = [];
  private recentKernel: Routine | undefined = undefined;
  private recentTraits = HOST_TRAITS;

  constructor(
    private readonly sites: Sites,
    private readonly prechecks: Prechecks,
    private readonly runtimes: PrivateRuntimes,
  ) {}

  /** By pc, the tags that have been worked out so far in a call, and `UNKNOWN_TAG` for the rest. */
  tableOf(call: Call): Int32Array {
    const { id, routine } = this.sites.contextOf(call);
    const { tables } = this;
    while (tables.length <= id) tables.push(undefined);
    tables[id] ??= new Int32Array(routine.code.length).fill(UNKNOWN_TAG);
    return tables[id];
  }

  /** For a load, a store or an atomic update. */
  at(position: Position): number {
    const table = this.tableOf(position.call);
    if (table[position.pc] === UNKNOWN_TAG) table[position.pc] = this.workOut(this.sites.at(position));
    return table[position.pc];
  }

  of(access: Access<AgentView>): number {
    if ('size' in access.instruction) return this.at(access);
    return (this.sites.at(access).id << TAG.siteShift) | (access.writes ? 0 : TAG.read);
  }

  traitsOf(agent: AgentView): KernelTraits {
    return isWarp(agent) ? this.traitsOfKernel(agent.launch.routine) : HOST_TRAITS;
  }

  private traitsOfKernel(kernel: Routine): KernelTraits {
    if (kernel !== this.recentKernel) {
      this.recentTraits = traitsOf(kernel, (location) => this.runtimes.ownsCode(location));
      this.recentKernel = kernel;
    }
    return this.recentTraits;
  }

  private workOut(site: Site): number {
    const { instruction } = site;
    const isLoad = instruction.kind === 'load';
    const tag = (site.id << TAG.siteShift) | (isLoad ? TAG.read : 0);
    // An mbarrier's operations are atomic, all but its initialisation. They order memory through events of their own.
    if (instruction.kind === 'mbarrier' && instruction.operation !== 'init')
      return tag | TAG.atomic | (SCOPE.device * TAG.scopeUnit) | (instruction.operation === 'test' ? TAG.read : 0);
    if ('atomic' in instruction && instruction.atomic) {
      const isTicket = instruction.kind === 'atomic' && usesResult(site);
      return tag | TAG.atomic | (SCOPE[instruction.atomic.scope] * TAG.scopeUnit) | (isTicket ? TAG.idiom : 0);
    }
    const entry = positionsTo(site.position)[0].call.frame.routine;
    const mayPrecheck = isLoad && this.traitsOfKernel(entry).hasConditionalAtomic && this.prechecks.consider(site);
    return mayPrecheck || isVolatile(site) ? tag | TAG.idiom : tag;
  }
}
