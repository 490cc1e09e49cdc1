import type { InstructionOf } from '../../isa/instructions.ts';
import { displayName, isHostSymbol } from '../../isa/program.ts';
import { InputError } from '../../support/errors.ts';
import { lanesOf, maskOf } from '../../support/masks.ts';
import type { Events } from '../events/observer.ts';
import type { CodeAgent } from './code-agent.ts';
import type { Engine } from './engine.ts';
import type { Native } from './natives.ts';
import type { Routine } from './routine.ts';
import { type ConvergenceGroup, instructionAt, type Position, splitAt, type WarpSplit } from './splits.ts';
import { trap } from './traps.ts';

type CallInstruction = InstructionOf<'call'>;

/** The calls and returns that generated code leaves to the simulator. Each puts the lanes in `group`, wherever they go next. */
export class Calls {
  constructor(
    private readonly engine: Engine,
    private readonly events: Events,
    private readonly findNative: (name: string) => Native | undefined,
  ) {}

  call(agent: CodeAgent, group: ConvergenceGroup, split: WarpSplit, lanes: readonly number[]): void {
    const { callee } = instructionAt(split) as CallInstruction;
    const { frame } = split.call;
    if (typeof callee === 'string') {
      this.enter(agent, group, split, lanes, frame.routine.calleeAt(split.pc));
      return;
    }
    for (let rest = lanes; rest.length > 0; ) {
      const targets = frame.row(callee);
      const [low, high] = [targets.low(rest[0]), targets.high(rest[0])];
      const isCaller = (lane: number): boolean => targets.low(lane) === low && targets.high(lane) === high;
      const callers = rest.every(isCaller) ? rest : rest.filter(isCaller);
      const calling = callers === lanes ? split : splitAt(maskOf(callers), split.call, split.pc);
      const routine = frame.routine.image.routineAt(targets.get(rest[0]));
      if (!routine) throw trap(agent, calling, 'a call through a pointer that is not to a function');
      if (isHostSymbol(routine.fn))
        throw trap(agent, calling, `a call through a pointer to ${displayName(routine.fn)}, which is host code`);
      rest = callers === rest ? [] : rest.filter((lane) => !isCaller(lane));
      this.enter(agent, group, calling, callers, routine);
    }
  }

  return(agent: CodeAgent, group: ConvergenceGroup, split: WarpSplit, lanes: readonly number[]): void {
    const { frame } = split.call;
    const site = split.call.site as Position;
    const { values } = instructionAt(split) as InstructionOf<'return'>;
    const { dests } = instructionAt(site) as CallInstruction;
    if (values.length < dests.length) throw trap(agent, split, 'a return without the value that the caller expects');
    for (let i = 0; i < dests.length; i++) site.call.frame.assign(dests[i], frame, values[i], lanes);
    frame.leave(lanes);
    group.add(splitAt(split.lanes, site.call, site.pc + 1));
  }

  /** One lane after another. If one suspends the agent, the instruction is done again when that wakes. */
  native(agent: CodeAgent, position: WarpSplit): void {
    const { name, args, dests, location } = instructionAt(position) as InstructionOf<'native'>;
    const native = this.findNative(name);
    if (!native) throw new InputError(`there is no native function called ${name}`, location);
    const { frame } = position.call;
    for (const lane of lanesOf(position.lanes)) {
      const results = native({ agent, position, lane, args: args.map((arg) => frame.row(arg).get(lane)) }) ?? [];
      if (agent.suspended) return;
      if (results.length < dests.length) throw new InputError(`${name} gives too few results`, location);
      for (const [i, dest] of dests.entries()) frame.row(dest).set(lane, results[i]);
    }
  }

  private enter(
    agent: CodeAgent,
    group: ConvergenceGroup,
    split: WarpSplit,
    lanes: readonly number[],
    routine: Routine,
  ): void {
    const { args } = instructionAt(split) as CallInstruction;
    const { parameters } = routine.fn;
    const caller = split.call.frame;
    if (args.length < parameters.length)
      throw trap(agent, split, `a call to ${displayName(routine.fn)} with too few arguments`);
    const call = agent.stack.enter(agent, routine, lanes, { call: split.call, pc: split.pc });
    for (let i = 0; i < parameters.length; i++) call.frame.assign(parameters[i], caller, args[i], lanes);
    if (caller.routine.canLink(split.pc) && !caller.calleeAt(split.pc)) {
      this.engine.link(caller.routine, routine);
      caller.link(split.pc, call.frame);
    }
    const observers = this.events.callEnter;
    for (let i = 0; i < observers.length; i++) observers[i].callEnter(agent, call, lanes);
    group.add(splitAt(split.lanes, call, 0));
  }
}
