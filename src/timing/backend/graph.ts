import { type Instruction, nextPcs } from '../../isa/analysis/layout.ts';
import { definedBy, usedBy } from '../../isa/analysis/liveness.ts';
import type { InstructionOf } from '../../isa/instructions.ts';
import { isRegister, type Operand, type Register } from '../../isa/operands.ts';
import type { Routine } from '../../sim/index.ts';
import { isRenaming, type RegisterFacts } from './facts.ts';
import { exitOf, type SchedulingRegion } from './regions.ts';

const MAX_ADDRESS_DEPTH = 12;

/** A value, or an instruction that has an effect. Its inputs come before it in the graph. */
export interface DataflowNode {
  readonly id: number;
  /** An opcode, an instruction's kind, or `constant`, `input`, `alias` or `merge`. The last three compute nothing. */
  readonly opcode: string;
  readonly inputs: readonly DataflowNode[];
  readonly pc: number;
  /** It is computed outside the loop, or by the compiler. */
  readonly invariant: boolean;
  readonly constant?: number;
  /** What an `input` reads. */
  readonly register?: Register;
  /** The predicate under which it runs. */
  readonly guard?: DataflowNode;
  readonly effect?: Effect;
}

export interface Effect {
  readonly instruction: Instruction;
  readonly round: number;
  /** Of an access, whose first input is its address without this constant. */
  readonly offset: number;
  /** It is a branch whose lanes may disagree. */
  readonly diverges?: boolean;
}

export interface Graph {
  readonly nodes: readonly DataflowNode[];
  /** The registers that the region assigns and later code reads. */
  readonly outputs: ReadonlyMap<Register, DataflowNode>;
}

/** A region's data flow over some rounds of it, with copies and repeated computations gone. */
export function buildGraph(routine: Routine, facts: RegisterFacts, region: SchedulingRegion, rounds: number): Graph {
  const builder = new GraphBuilder(routine, facts, region);
  for (let round = 0; round < rounds; round++) builder.addRound(round, round === rounds - 1);
  const last = exitOf(region);
  const live = new Map(nextPcs(routine.code[last], last).flatMap((pc) => [...routine.liveness.before(pc)]));
  const outputs = new Map<Register, DataflowNode>();
  for (const [id, node] of builder.assigned) {
    const register = live.get(id);
    if (register) outputs.set(register, node);
  }
  return { nodes: builder.nodes, outputs };
}

class GraphBuilder {
  readonly nodes: DataflowNode[] = [];
  readonly assigned = new Map<number, DataflowNode>();
  private readonly known = new Map<string, DataflowNode>();
  private readonly splits = new Map<DataflowNode, [DataflowNode, number]>();
  /** On a side of a predicated branch, its predicate and what it has assigned. */
  private side?: { readonly guard: DataflowNode; readonly assigned: Map<number, DataflowNode> };
  private pc = 0;

  constructor(
    private readonly routine: Routine,
    private readonly facts: RegisterFacts,
    private readonly region: SchedulingRegion,
  ) {}

  addRound(round: number, isLast: boolean): void {
    const { region } = this;
    const { code } = this.routine;
    for (this.pc = region.start; this.pc < region.end; this.pc++) {
      const instruction = code[this.pc];
      const sidesEnd = region.predicated.get(this.pc);
      if (sidesEnd !== undefined) this.addSides(instruction as InstructionOf<'branch'>, sidesEnd, round);
      else if (instruction.kind !== 'branch' || isLast) this.addStep(instruction, round);
    }
    if (!region.rotated || !region.loop) return;
    const end = isLast ? region.start : region.start - 1;
    for (this.pc = region.loop.start; this.pc < end; this.pc++) this.addStep(code[this.pc], round);
  }

  private addSides({ condition }: InstructionOf<'branch'>, end: number, round: number): void {
    const { code } = this.routine;
    const guard = this.read(condition);
    const sides: Map<number, DataflowNode>[] = [];
    while (this.pc < end - 1) {
      this.side = { guard, assigned: new Map() };
      while (code[++this.pc].kind !== 'jump') this.addStep(code[this.pc], round);
      sides.push(this.side.assigned);
    }
    this.side = undefined;
    for (const [id, value] of sides.flatMap((side) => [...side])) {
      const previous = this.assigned.get(id);
      const moved = value.guard ? value : this.add({ opcode: 'mov.b32', inputs: [value], guard });
      this.assigned.set(id, this.add({ opcode: 'merge', inputs: previous ? [moved, previous] : [moved] }));
    }
  }

  private addStep(instruction: Instruction, round: number): void {
    if (instruction.kind === 'jump' || this.facts.implied.has(instruction)) return;
    const node = this.nodeFor(instruction, round);
    const defined = definedBy(instruction);
    // Each element of a vector is a value of its own.
    const value = (): DataflowNode =>
      defined.length > 1 ? this.add({ opcode: 'alias', inputs: [node], guard: node.guard }) : node;
    for (const { id } of defined) (this.side ?? this).assigned.set(id, value());
  }

  private nodeFor(instruction: Instruction, round: number): DataflowNode {
    const guard = this.side?.guard;
    switch (instruction.kind) {
      case 'compute': {
        const inputs = instruction.args.map((arg) => this.read(arg));
        if (instruction.opcode.startsWith('mov.')) return inputs[0];
        if (isRenaming(instruction) && !instruction.opcode.startsWith('cvt'))
          return this.compute('alias', inputs, guard);
        // With no subnormals to scale, these are one instruction.
        if (instruction.flushes && /^(exp2|rsqrt)\.f32/.test(instruction.opcode))
          return this.compute(`${instruction.opcode}.flushes`, inputs, guard);
        return this.compute(
          instruction.approximate ? `${instruction.opcode}.approximate` : instruction.opcode,
          inputs,
          guard,
        );
      }
      case 'symbol':
      case 'special':
        return this.environment(`${instruction.kind} ${instruction.name}`);
      case 'local':
        return this.once(`local ${instruction.index}`, { opcode: 'alias', invariant: true });
      case 'load':
      case 'store':
      case 'atomic': {
        const [base, offset] = this.split(this.read(instruction.address));
        const values = usedBy(instruction).slice(Number(isRegister(instruction.address)));
        const inputs = [base, ...values.map((register) => this.read(register))];
        return this.add({
          opcode: instruction.kind,
          inputs,
          guard,
          effect: { instruction, round, offset: offset + instruction.offset },
        });
      }
      default: {
        const inputs = usedBy(instruction).map((register) => this.read(register));
        const diverges = instruction.kind === 'branch' && !this.facts.isUniform(instruction.condition);
        return this.add({
          opcode: instruction.kind,
          inputs,
          guard,
          effect: { instruction, round, offset: 0, diverges },
        });
      }
    }
  }

  private read(operand: Operand): DataflowNode {
    if (operand.kind === 'immediate') return this.constant(Number(BigInt.asIntN(operand.width, operand.bits)));
    const assigned = this.side?.assigned.get(operand.id) ?? this.assigned.get(operand.id);
    if (assigned) return assigned;
    if (this.facts.isArgument(operand)) return this.environment(`%${operand.id}`);
    const invariant = this.region.loop?.isInvariant(operand) ?? false;
    return this.once(`%${operand.id}`, { opcode: 'input', register: operand, invariant });
  }

  /** An index, an address or a kernel's argument. It is fetched where it is used, but not again in a loop. */
  private environment(key: string): DataflowNode {
    return this.once(key, { opcode: 'environment', invariant: this.region.loop !== undefined });
  }

  private constant(constant: number): DataflowNode {
    return this.once(`#${constant}`, { opcode: 'constant', constant, invariant: true });
  }

  private compute(opcode: string, inputs: readonly DataflowNode[], guard?: DataflowNode): DataflowNode {
    const [a, b] = inputs;
    // An unrolled loop instructions its counter once.
    if (/^add\.i/.test(opcode) && b.constant !== undefined && a.opcode === opcode) {
      const [start, { constant }] = a.inputs;
      if (constant !== undefined) return this.compute(opcode, [start, this.constant(constant + b.constant)], guard);
    }
    const invariant = inputs.every((input) => input.invariant);
    return this.once(`${opcode} ${inputs.map(({ id }) => id)}`, { opcode, inputs, invariant, guard });
  }

  /** An address as a base and a constant, so that neighbouring accesses share their arithmetic. */
  private split(node: DataflowNode, depth = 0): [DataflowNode, number] {
    if (depth > MAX_ADDRESS_DEPTH) return [node, 0];
    const split = this.splits.get(node) ?? this.pullConstant(node, depth + 1);
    this.splits.set(node, split);
    return split;
  }

  private pullConstant(node: DataflowNode, depth: number): [DataflowNode, number] {
    const { opcode, inputs, guard } = node;
    const [a, b] = inputs;
    const hoisted = node.invariant && node.register && this.rebuild(node.register, depth);
    if (hoisted && hoisted !== node) return this.split(hoisted, depth);
    const rebuilt = (offset: number, ...parts: DataflowNode[]): [DataflowNode, number] =>
      offset === 0 ? [node, 0] : [this.compute(opcode, parts, guard), offset];
    // Compilers write an addition as `or` where no bit can carry.
    if (/^(add|or)\.i/.test(opcode) && b.constant !== undefined) {
      const [base, offset] = this.split(a, depth);
      return [base, offset + b.constant];
    }
    if (/^add\.i/.test(opcode)) {
      const [[left, leftOffset], [right, rightOffset]] = [this.split(a, depth), this.split(b, depth)];
      return rebuilt(leftOffset + rightOffset, left, right);
    }
    if (/^(shl|mul)\.i/.test(opcode) && b.constant !== undefined) {
      const [base, offset] = this.split(a, depth);
      return rebuilt(offset * (opcode.startsWith('shl') ? 2 ** b.constant : b.constant), base, b);
    }
    if (!opcode.startsWith('cvt.i')) return [node, 0];
    const [base, offset] = this.split(a, depth);
    return rebuilt(offset, base);
  }

  /** A value from before the loop, with the arithmetic that made it. */
  private rebuild(operand: Operand, depth: number): DataflowNode {
    const instruction =
      operand.kind === 'register' && depth < MAX_ADDRESS_DEPTH ? this.facts.soleDefinition(operand) : undefined;
    if (instruction?.kind === 'symbol') return this.nodeFor(instruction, 0);
    if (instruction?.kind !== 'compute' || !/^((add|or|shl|mul)\.i|cvt\.i)/.test(instruction.opcode))
      return this.read(operand);
    const inputs = instruction.args.map((arg) => this.rebuild(arg, depth + 2));
    return inputs.every(({ invariant }) => invariant) ? this.compute(instruction.opcode, inputs) : this.read(operand);
  }

  private once(key: string, fields: NodeFields): DataflowNode {
    const node = this.known.get(key) ?? this.add(fields);
    this.known.set(key, node);
    return node;
  }

  private add({ opcode, inputs = [], invariant = false, constant, register, guard, effect }: NodeFields): DataflowNode {
    const node = { id: this.nodes.length, opcode, inputs, pc: this.pc, invariant, constant, register, guard, effect };
    this.nodes.push(node);
    return node;
  }
}

type NodeFields = Pick<DataflowNode, 'opcode'> & Partial<DataflowNode>;
