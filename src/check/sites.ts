import type { Instruction } from '../isa/analysis/layout.ts';
import { type Call, instructionAt, type Position, type Routine, stackOf } from '../sim/index.ts';
import type { CallStack } from '../support/findings.ts';

/** Deeper calls share their sites, or recursion would make a site for every call. */
const MAX_CONTEXT_DEPTH = 12;

/** An instruction, as one chain of calls reaches it. */
export class Site {
  private called: Map<Routine, CallContext> | undefined = undefined;
  private text: string | undefined = undefined;

  constructor(
    /** From 1. */
    readonly id: number,
    readonly position: Position,
  ) {}

  /** Each routine that it has called. */
  get callees(): Map<Routine, CallContext> {
    this.called ??= new Map();
    return this.called;
  }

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

/** A routine, as one chain of calls reaches it. */
export interface CallContext {
  readonly routine: Routine;
  /** From 0. */
  readonly id: number;
  /** By pc. */
  readonly sites: (Site | undefined)[];
}

/** Numbers the sites of a run as they are met. */
export class Sites {
  private readonly all: Site[] = [];
  private readonly roots = new Map<Routine, CallContext>();
  private contextCount = 0;
  private recentCall: Call | undefined = undefined;
  private recentContext: CallContext | undefined = undefined;
  private recentRoot: CallContext | undefined = undefined;

  at({ call, pc }: Position): Site {
    const { sites } = this.contextOf(call);
    let site = sites[pc];
    if (!site) {
      site = new Site(this.all.length + 1, { call, pc });
      this.all.push(site);
      sites[pc] = site;
    }
    return site;
  }

  contextOf(call: Call): CallContext {
    if (call !== this.recentCall) {
      const { site, depth, frame } = call;
      const isRoot = !site || depth > MAX_CONTEXT_DEPTH;
      if (isRoot && this.recentRoot?.routine !== frame.routine)
        this.recentRoot = this.contextIn(this.roots, frame.routine);
      this.recentContext = isRoot ? this.recentRoot : this.contextIn(this.at(site).callees, frame.routine);
      this.recentCall = call;
    }
    return this.recentContext as CallContext;
  }

  /** Nothing has the id 0. */
  withId(id: number): Site | undefined {
    return this.all[id - 1];
  }

  private contextIn(contexts: Map<Routine, CallContext>, routine: Routine): CallContext {
    let context = contexts.get(routine);
    if (!context) {
      context = { routine, id: this.contextCount++, sites: new Array(routine.code.length) };
      contexts.set(routine, context);
    }
    return context;
  }
}
