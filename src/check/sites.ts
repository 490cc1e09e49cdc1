import type { Instruction } from '../isa/analysis/layout.ts';
import { type Call, instructionAt, type Position, type Routine, stackOf } from '../sim/index.ts';
import type { CallStack } from '../support/findings.ts';

/** Deeper calls share their sites, or recursion would make a site for every call. */
const MAX_CONTEXT_DEPTH = 12;

/** An instruction, as one chain of calls reaches it. */
export class Site {
  /** The sites of each routine that it has called, by pc. */
  callees: Map<Routine, Site[]> | undefined = undefined;
  private text: string | undefined = undefined;

  constructor(
    /** From 1. */
    readonly id: number,
    readonly position: Position,
  ) {}

  get instruction(): Instruction {
    return instructionAt(this.position);
  }

  get stack(): CallStack {
    return stackOf(this.position);
  }

  /** Equal for all that the compiler made of the same source lines. */
  get lines(): string {
    this.text ??= this.stack.map(({ file, line }) => `${file}:${line}`).join('<');
    return this.text;
  }
}

/** Numbers the sites of a run as they are met. */
export class Sites {
  private readonly all: Site[] = [];
  private readonly roots = new Map<Routine, Site[]>();
  private recentCall?: Call;
  private recentSites: Site[] = [];

  at({ call, pc }: Position): Site {
    if (call !== this.recentCall) {
      this.recentSites = this.sitesOf(call);
      this.recentCall = call;
    }
    let site = this.recentSites[pc];
    if (!site) {
      site = new Site(this.all.length + 1, { call, pc });
      this.all.push(site);
      this.recentSites[pc] = site;
    }
    return site;
  }

  /** Nothing has the id 0. */
  withId(id: number): Site | undefined {
    return this.all[id - 1];
  }

  private sitesOf({ site, depth, frame: { routine } }: Call): Site[] {
    let byRoutine = this.roots;
    if (site && depth <= MAX_CONTEXT_DEPTH) {
      const caller = this.at(site);
      caller.callees ??= new Map();
      byRoutine = caller.callees;
    }
    const sites = byRoutine.get(routine) ?? new Array<Site>(routine.code.length);
    byRoutine.set(routine, sites);
    return sites;
  }
}
