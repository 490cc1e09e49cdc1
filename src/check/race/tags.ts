import {
  type Access,
  type AgentView,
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

/** Works out the tag of each site once. It is 0 for loads of constant memory, which are not checked. */
export class Tags {
  private readonly bySite: number[] = [0];
  private recentKernel: Routine | undefined = undefined;
  private recentTraits = HOST_TRAITS;

  constructor(
    private readonly sites: Sites,
    private readonly prechecks: Prechecks,
    private readonly runtimes: PrivateRuntimes,
  ) {}

  /** For a load, a store or an atomic update. */
  at(position: Position): number {
    const site = this.sites.at(position);
    const { bySite } = this;
    while (bySite.length <= site.id) bySite.push(-1);
    if (bySite[site.id] === -1) bySite[site.id] = this.workOut(site);
    return bySite[site.id];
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
    if (isLoad && instruction.space === 'constant') return 0;
    const tag = (site.id << TAG.siteShift) | (isLoad ? TAG.read : 0);
    if ('atomic' in instruction && instruction.atomic) {
      const isTicket = instruction.kind === 'atomic' && usesResult(site);
      return tag | TAG.atomic | (SCOPE[instruction.atomic.scope] * TAG.scopeUnit) | (isTicket ? TAG.idiom : 0);
    }
    const entry = positionsTo(site.position)[0].call.frame.routine;
    const mayPrecheck = isLoad && this.traitsOfKernel(entry).hasConditionalAtomic && this.prechecks.consider(site);
    return mayPrecheck || isVolatile(site) ? tag | TAG.idiom : tag;
  }
}
