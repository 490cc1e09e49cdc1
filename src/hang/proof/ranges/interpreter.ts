/*
 * Shows that lanes never leave a loop that has too many states to visit, such as one that probes a full hash table. This
 * is abstract interpretation (Cousot and Cousot, 1977): each register holds a range of values for all the lanes at
 * once, and a load gives whatever any address in its range holds. Paths are followed one by one and merged at the heads
 * of loops, where ranges are widened until they settle. If no path leads out of the loop, none ever will, for as long
 * as the memory that was read stays as it is. Counters wrap here as they do in the machine.
 */
import type { Instruction } from '../../../isa/analysis/layout.ts';
import { definedBy } from '../../../isa/analysis/liveness.ts';
import { isComparison, type Loop } from '../../../isa/analysis/loops.ts';
import type { InstructionOf } from '../../../isa/instructions.ts';
import { isWarp, PRIVATE_WINDOW, type Routine } from '../../../sim/index.ts';
import { Escape } from '../probe.ts';
import { type AbstractMemory, type Lane, type Span, spansOf } from './memory.ts';
import { apply, assume } from './opcodes.ts';
import { type AbstractCall, AbstractState } from './state.ts';
import { anything, areDisjoint, constant, isConstant, lift, range, type Value, view } from './value.ts';

/** A loop, and the depth of the call that it is in. */
export interface LoopInCall {
  readonly loop: Loop;
  readonly depth: number;
}

/** What all the analyses of one attempt share. */
export interface Context {
  readonly memory: AbstractMemory;
  /** The lane operations to which some lane may give a true predicate. */
  readonly votes: Set<string>;
  readonly isOutput: (routine: Routine) => boolean;
  stepsLeft: number;
}

/** What lanes that stay in their loop may do there. */
export interface LoopSummary {
  /** Those whose values were relied on, each with the calls that lead to it. */
  readonly reads: Map<Instruction, { readonly calls: readonly AbstractCall[]; readonly spans: readonly Span[] }[]>;
  readonly writes: Span[];
  readonly votes: Set<string>;
  readonly instructions: Set<Instruction>;
}

type Access = InstructionOf<'load' | 'store' | 'atomic'>;

const MAX_CALL_DEPTH = 24;
const isZero = (value: Value): boolean => isConstant(value) && view(value, false).low === 0n;

/** Gives nothing if the lanes may leave the loop, fault, or do what this analysis does not follow. */
export function summarizeLoop(lanes: readonly Lane[], within: LoopInCall, context: Context): LoopSummary | undefined {
  try {
    return new Interpreter(lanes, within, context).run();
  } catch (error) {
    if (error instanceof Escape) return undefined;
    throw error;
  }
}

class Interpreter {
  private readonly summary: LoopSummary = { reads: new Map(), writes: [], votes: new Set(), instructions: new Set() };
  private readonly heads = new Map<string, AbstractState>();
  private readonly thresholds = new Set([0n]);

  constructor(
    private readonly lanes: readonly Lane[],
    private readonly within: LoopInCall,
    private readonly context: Context,
  ) {}

  run(): LoopSummary {
    const { loop, depth } = this.within;
    const paths = [AbstractState.of(this.lanes)];
    for (let state = paths.pop(); state; state = paths.pop()) {
      const pc = state.calls[depth]?.pc ?? -1;
      if (pc < loop.start || pc > loop.latch || this.context.stepsLeft-- <= 0) throw new Escape();
      paths.push(...this.step(state));
    }
    return this.summary;
  }

  /** It may change `state`. Of two successors, the later in the code is last, so that a way out is found soon. */
  private step(state: AbstractState): AbstractState[] {
    const { routine, pc } = state.top;
    const instruction = routine.code[pc];
    this.summary.instructions.add(instruction);
    switch (instruction.kind) {
      case 'jump':
        return [state.goTo(instruction.target)];
      case 'branch':
        return [instruction.ifTrue, instruction.ifFalse]
          .flatMap((target, i) => {
            const update = assume(state.get(instruction.condition), i === 0);
            return update ? state.map(update).goTo(target) : [];
          })
          .sort((a, b) => a.top.pc - b.top.pc);
      case 'latch':
        return this.merge(state.goTo(instruction.target));
      case 'call':
        return [this.enter(state, instruction)];
      case 'return':
        return [this.leave(state, instruction)];
      case 'compute': {
        const args = instruction.args.map((arg) => state.get(arg));
        if (isComparison(instruction) || /^(and|rem)\./.test(instruction.opcode)) this.addThresholds(args);
        state.set(instruction.dest, apply(instruction.opcode, args));
        break;
      }
      case 'special':
      case 'symbol':
      case 'local':
        state.set(instruction.dest, state.sample(instruction.dest));
        break;
      case 'load':
      case 'store':
      case 'atomic':
        this.access(state, instruction);
        break;
      case 'lanes':
        this.exchange(state, instruction);
        break;
      case 'activemask':
      case 'clock':
      case 'fence':
      case 'sleep':
        for (const dest of definedBy(instruction)) state.set(dest);
        break;
      default:
        throw new Escape();
    }
    return [state.goTo(pc + 1)];
  }

  private addThresholds(args: readonly Value[]): void {
    for (const arg of args.filter(isConstant)) {
      for (const offset of [-1n, 0n, 1n]) this.thresholds.add(view(arg, false).low + offset);
    }
  }

  private merge(arriving: AbstractState): AbstractState[] {
    const key = arriving.calls.map(({ pc }) => pc).join();
    const known = this.heads.get(key);
    const state = known ? known.widenedBy(arriving, this.thresholds) : arriving;
    if (!state) return [];
    this.heads.set(key, state.generalized());
    return [state.generalized()];
  }

  private enter(state: AbstractState, { callee, args, dests }: InstructionOf<'call'>): AbstractState {
    if (typeof callee !== 'string' || state.calls.length > MAX_CALL_DEPTH) throw new Escape();
    const routine = state.top.routine.image.routine(callee);
    if (this.context.isOutput(routine)) {
      for (const dest of dests) state.set(dest);
      return state.goTo(state.top.pc + 1);
    }
    const values = args.map((arg) => state.get(arg));
    state.calls = [...state.calls, { routine, pc: 0, isReal: false }];
    for (const register of routine.unsetRegisters) state.set(register);
    for (const [i, parameter] of routine.fn.parameters.entries()) state.set(parameter, values[i]);
    return state;
  }

  private leave(state: AbstractState, instruction: InstructionOf<'return'>): AbstractState {
    if (state.calls.length === 1) throw new Escape();
    const values = instruction.values.map((value) => state.get(value));
    state.calls = state.calls.slice(0, -1);
    const { routine, pc } = state.top;
    for (const [i, dest] of definedBy(routine.code[pc]).entries()) state.set(dest, values[i]);
    return state.goTo(pc + 1);
  }

  /** Of what other lanes contribute, it follows only whether any of them can vote yes. */
  private exchange(state: AbstractState, { operation, dest, args }: InstructionOf<'lanes'>): void {
    const isVote = operation === 'ballot' || operation === 'any' || operation === 'all';
    if (isVote && !isZero(state.get(args[0]))) this.summary.votes.add(operation);
    const isNo = isVote && !this.summary.votes.has(operation) && !this.context.votes.has(operation);
    if (dest) state.set(dest, isNo ? constant(dest.width, 0n) : undefined);
  }

  private access(state: AbstractState, instruction: Access): void {
    const { size, space } = instruction;
    const base = state.get(instruction.address);
    const elements = instruction.kind === 'store' ? instruction.values : definedBy(instruction);
    for (const [i, element] of elements.entries()) {
      const offset = BigInt(instruction.offset + i * size);
      const addresses = lift([base], ([{ width, low, high, stride }]) =>
        range(width, low + offset, high + offset, stride),
      );
      const { low } = view(addresses, false);
      let result: Value | undefined;
      if (space !== 'private' && (space !== 'generic' || low >> 32n !== BigInt(PRIVATE_WINDOW))) {
        result = this.accessShareable(state, instruction, spansOf(this.lanes, space, addresses, size));
      } else if (!isConstant(addresses) || instruction.kind === 'atomic' || !isWarp(this.lanes[0].agent)) {
        // On the host, a private address means something else in each call.
        throw new Escape();
      } else if (instruction.kind === 'store') {
        state.store(Number(low & 0xffffffffn), size, state.get(element));
      } else {
        result = state.load(Number(low & 0xffffffffn), size);
      }
      if (instruction.kind !== 'store' && element.kind === 'register') state.set(element, result);
    }
  }

  private accessShareable(state: AbstractState, instruction: Access, spans: readonly Span[]): Value | undefined {
    const { summary, context } = this;
    const width = instruction.size === 8 ? 64 : 32;
    const old = instruction.kind === 'store' ? undefined : context.memory.read(this.lanes[0].agent, spans, width);
    if (old) summary.reads.set(instruction, [...(summary.reads.get(instruction) ?? []), { calls: state.calls, spans }]);
    if (instruction.kind === 'load') return old;
    if (instruction.kind === 'store' || mayChange(instruction, old ?? anything(width), state.get(instruction.args[0])))
      summary.writes.push(...spans);
    return old;
  }
}

function mayChange({ operation, size }: InstructionOf<'atomic'>, old: Value, operand: Value): boolean {
  if (operation === 'cas') return size < 4 || !areDisjoint(old, operand);
  if (operation === 'exchange') return !isConstant(old) || !isConstant(operand) || areDisjoint(old, operand);
  return !(isZero(operand) && ['add', 'sub', 'or', 'xor', 'umax'].includes(operation));
}
