import { isPure } from '../../isa/effects.ts';
import { type Mask, maskOf } from '../../support/masks.ts';
import { exchangeAtOnce } from '../device/lane-operations.ts';
import type { Warp } from '../device/warp.ts';
import { type Audience, Audiences } from '../events/audience.ts';
import { BatchReader } from '../events/batch.ts';
import type { Events } from '../events/observer.ts';
import type { Arena } from '../memory/arena.ts';
import type { MemoryModel } from '../memory/model/model.ts';
import { MemoryUnit } from '../memory/unit.ts';
import { PipelineUnit, type UnitInstruction } from '../pipeline/unit.ts';
import {
  ACCESSED_SPACES,
  CACHED_SITES,
  CONTROL,
  MAX_INNER_CALLS,
  NO_STRIDE,
  PERFORMED,
  REPORT,
  UNTRACED_STRETCH,
} from './control.ts';
import type { Engine } from './engine.ts';
import type { RunningLanes } from './running.ts';
import type { Call } from './splits.ts';
import type { Callbacks } from './vector/callbacks.ts';

/** What generated code asks for in the middle of a turn: events for observers, and the instructions that it has no code for. */
export class Services implements Callbacks {
  private readonly arena: Arena;
  private readonly memory: MemoryUnit;
  private readonly pipelines: PipelineUnit;
  private readonly audiences: Audiences;
  private audience!: Audience;
  private readonly reader = new BatchReader();

  constructor(
    private readonly engine: Engine,
    private readonly running: RunningLanes,
    private readonly events: Events,
    private readonly model: MemoryModel,
    beforeChange: () => void,
  ) {
    this.arena = engine.arena;
    this.memory = new MemoryUnit(engine.arena, model);
    this.pipelines = new PipelineUnit({ events, beforeChange });
    this.audiences = new Audiences(events);
  }

  /** Tells generated code what observers want to hear of the running agent. */
  listen(warp: Warp): void {
    this.arena.i32[CONTROL.traced >> 2] = warp.traced ? 1 : 0;
    const isSame = this.engine.listener === this && !this.audiences.areStale;
    if (!isSame || this.events.watches.length > 0) this.chooseAudience(warp, isSame);
  }

  /** An observer may have subscribed in the middle of the turn. */
  keepListening(): void {
    if (this.audiences.areStale) this.chooseAudience(this.running.agent, false);
  }

  flush(): void {
    if (this.arena.i32[CONTROL.batchEnd >> 2] !== CONTROL.batch) this.deliver();
  }

  reportBasicBlock(start: number): void {
    this.flush();
    const { agent, call, lanes } = this.running;
    const { routine } = call.frame;
    const end = routine.basicBlockStarts[routine.basicBlockAt(start) + 1];
    const observers = this.audience.basicBlockStart;
    for (let i = 0; i < observers.length; i++) observers[i].basicBlockStart(agent, call, start, end, lanes);
  }

  resolve(pc: number): void {
    this.flush();
    const { agent, call, lanes } = this.running;
    this.memory.resolve(agent, { call, pc }, lanes);
  }

  reportAccess(pc: number): number {
    this.flush();
    const { i32 } = this.arena;
    const { agent, call, lanes } = this.running;
    const stride = i32[CONTROL.accessStride >> 2];
    if (i32[CONTROL.reportAccesses >> 2] & REPORT.inBatches) this.classifySite(call, pc);
    const space = ACCESSED_SPACES[i32[CONTROL.accessedSpace >> 2]];
    this.memory.report(agent, call, pc, lanes, space, stride === NO_STRIDE ? undefined : stride);
    return this.model.isInlined ? 0 : 1;
  }

  reportAtomic(pc: number): void {
    const { agent, call, lanes } = this.running;
    this.memory.reportAtomic(agent, { call, pc }, lanes);
  }

  reportCall(): void {
    const { agent, call, lanes } = this.running;
    const observers = this.events.callEnter;
    for (let i = 0; i < observers.length; i++) observers[i].callEnter(agent, call, lanes);
  }

  perform(pc: number): PERFORMED {
    this.flush();
    const { agent, call, set } = this.running;
    const { lanes } = set;
    const instruction = call.frame.routine.code[pc];
    if (instruction.kind === 'lanes') {
      const outcome = exchangeAtOnce(agent, call, pc, set, this.events);
      this.keepListening();
      return outcome;
    }
    if (instruction.kind === 'activemask') {
      call.frame.fill(instruction.dest, set.mask, lanes);
    } else if (instruction.kind === 'fence') {
      for (const observer of this.events.fence) observer.fence(agent, lanes, instruction.atomic, { call, pc });
      this.model.fence(agent, lanes, instruction.atomic);
    } else if (instruction.kind === 'copy' || instruction.kind === 'fill') {
      this.memory.blockMoves.perform(agent, { call, pc }, instruction, lanes);
    } else {
      this.pipelines.perform(this.audience, { warp: agent, call, pc, lanes }, instruction as UnitInstruction);
    }
    return PERFORMED.wholly;
  }

  needsTrace(start: number, end: number): number {
    const { instructionStart, needsInstructions } = this.events;
    if (needsInstructions.length < instructionStart.length) return 1;
    this.keepListening();
    const { agent, call, lanes } = this.running;
    let isNeeded = false;
    for (let i = 0; i < needsInstructions.length && !isNeeded; i++)
      isNeeded = needsInstructions[i].needsInstructions(agent, call, start, end, lanes);
    if (agent.traced) this.arena.i32[CONTROL.traced >> 2] = isNeeded ? 1 : UNTRACED_STRETCH;
    return Number(isNeeded);
  }

  trace(start: number, end: number): Mask {
    this.flush();
    this.keepListening();
    const { agent, call, lanes, mask } = this.running;
    const { routine, address } = call.frame;
    for (let pc = start; pc < end; pc++) {
      for (const observer of this.events.instructionStart) observer.instructionStart(agent, { call, pc }, lanes);
      if (isPure(routine.code[pc])) this.engine.instructionEntryOf(routine, pc)(address, mask);
    }
    const last = routine.code[end - 1];
    if (last.kind !== 'branch') return 0n;
    const conditions = call.frame.row(last.condition);
    return maskOf(lanes.filter((lane) => conditions.low(lane) !== 0));
  }

  /** @param isSame says that the control block describes this one's last audience. */
  private chooseAudience(warp: Warp, isSame: boolean): void {
    const { i32 } = this.arena;
    if (!isSame) this.engine.forgetSites();
    const audience = this.audiences.of(warp);
    if (isSame && audience === this.audience) return;
    this.engine.listener = this;
    this.audience = this.memory.audience = audience;
    i32[CONTROL.reportBasicBlocks >> 2] = audience.basicBlocks;
    i32[CONTROL.reportAccesses >> 2] = this.model.isInlined ? audience.accesses : REPORT.live;
    i32[CONTROL.reportCalls >> 2] = this.events.callEnter.length;
    // Those who follow every basic block as it runs may throw from `callEnter`, which would lose the parked lanes.
    i32[CONTROL.maxDepth >> 2] = audience.basicBlocks === REPORT.live ? 0 : MAX_INNER_CALLS;
  }

  private deliver(): void {
    const { i32 } = this.arena;
    const { agent, call } = this.running;
    const end = i32[CONTROL.batchEnd >> 2];
    i32[CONTROL.batchEnd >> 2] = CONTROL.batch;
    const observers = this.audience.batch;
    for (let i = 0; i < observers.length; i++) observers[i].batch(this.reader.open(agent, call, i32, end));
  }

  /** Finds out whether the instruction's later accesses may go in batches. */
  private classifySite(call: Call, pc: number): void {
    const { i32 } = this.arena;
    const { firstSite, code } = call.frame.routine;
    const site = firstSite + pc;
    const entry = (CONTROL.sites >> 2) + (site & (CACHED_SITES - 1));
    if (Math.abs(i32[entry]) === site) return;
    const isLive =
      code[pc].kind === 'atomic' ||
      this.events.needsLiveState.some((observer) => observer.needsLiveState({ call, pc }));
    this.engine.hasSites = true;
    i32[entry] = isLive ? -site : site;
  }
}
