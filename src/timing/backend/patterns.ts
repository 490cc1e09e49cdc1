import type { CostTable, InstructionCost, InstructionName } from '../costs/table.ts';
import { verbOf } from './facts.ts';
import type { DataflowNode } from './graph.ts';
import { isComparison } from './loops.ts';

/** How a value is computed: its cost, if it has one, and the values that it then reads. */
export interface Match {
  readonly cost?: InstructionCost;
  readonly inputs: readonly DataflowNode[];
}

/** Functions that were not measured, and the one that each is costed as. */
const LIKE: Readonly<Record<string, string>> = {
  rem: 'div',
  min: 'max',
  acos: 'asin',
  cosh: 'sinh',
  acosh: 'asinh',
  atanh: 'log1p',
  exp10: 'exp',
  tgamma: 'lgamma',
  remainder: 'fmod',
};

const isLogic = ({ opcode }: DataflowNode): boolean => /^(and|or|xor)\./.test(opcode);
const isPowerOfTwo = (value: number): boolean => Number.isInteger(Math.log2(Math.abs(value)));
const isWidened = ({ opcode, constant }: DataflowNode): boolean =>
  opcode.startsWith('cvt.i64') || Math.abs(constant ?? Infinity) < 2 ** 32;

function isPredicate(node: DataflowNode, depth = 0): boolean {
  if (isComparison(node.opcode)) return true;
  const isPart = (input: DataflowNode): boolean =>
    input.constant === 0 || input.constant === 1 || isPredicate(input, depth + 1);
  if (node.inputs.filter(({ constant }) => constant !== undefined).length > 1) return false;
  return (isLogic(node) || node.opcode === 'select.b32') && depth < 4 && node.inputs.every(isPart);
}

/** The single that a node rounds to a half or a bfloat. The front end spells the second out, with a test for NaN. */
function narrowed({ opcode, inputs }: DataflowNode): DataflowNode | undefined {
  if (opcode.startsWith('cvt.f16.f32')) return inputs[0];
  const isBfloat = opcode === 'select.b32' && inputs[0].opcode === 'ne.f32' && inputs[1].constant === 0x7fff;
  return isBfloat ? inputs[0].inputs[0] : undefined;
}

/** The singles that one instruction rounds to give the node, alone or as a pair. */
function narrowedSingles(node: DataflowNode): DataflowNode[] | undefined {
  const [low, high] = node.inputs;
  const isPair = node.opcode === 'or.i32' && high.opcode === 'shl.i32' && high.inputs[1].constant === 16;
  const singles = (isPair ? [low, high.inputs[0]] : [node]).map(narrowed);
  return singles.every((single) => single !== undefined) ? singles : undefined;
}

/** Instruction selection: each pattern takes in the values that one machine instruction can compute with it. */
export class Patterns {
  /** @param uses counts each node's readers. */
  constructor(
    private readonly costs: CostTable,
    private readonly uses: Uint32Array,
  ) {}

  match(node: DataflowNode): Match {
    const { opcode, inputs } = node;
    if (node.invariant || /^(alias|merge|input|cvt\.i)/.test(opcode)) return { inputs };
    if (opcode === 'environment') return this.one('environment', inputs);
    const singles = narrowedSingles(node);
    if (singles) return this.one('intToFloat', singles);
    if (opcode.endsWith('.flushes')) return this.one('special', inputs);
    if (isComparison(opcode)) return this.comparison(node);
    // A comparison can combine its result with another predicate.
    if (isPredicate(node)) return { inputs };
    if (opcode.startsWith('cvt.')) return this.conversion(node);
    return /\.f(32|64)/.test(opcode) ? this.float(node) : this.integer(node);
  }

  private comparison({ opcode, inputs }: DataflowNode): Match {
    const [a, b] = inputs;
    if (opcode.endsWith('.f64')) return this.one('double', inputs);
    if (/^(eq|ne)\.i/.test(opcode) && b.constant !== undefined) {
      if (isPredicate(a)) return { inputs };
      if (a.opcode.startsWith('and.') && b.constant === 0 && this.isOnlyUse(a)) return this.one('logic', a.inputs);
    }
    return opcode.endsWith('64') ? this.chain(['logic', 'logic'], inputs) : this.one('logic', inputs);
  }

  private conversion({ opcode, inputs }: DataflowNode): Match {
    if (/^cvt\.s32\.s/.test(opcode)) return inputs[0].opcode === 'load' ? { inputs } : this.one('logic', inputs);
    return this.one(/^cvt\.(f32\.[su]32|f32\.f16)/.test(opcode) ? 'intToFloat' : 'special', inputs);
  }

  private float(node: DataflowNode): Match {
    const { opcode, inputs } = node;
    const verb = verbOf(opcode);
    const plain = opcode.includes('.f64') ? 'double' : 'float';
    if (verb === 'add' || verb === 'sub') {
      const product = inputs.find((input) => input.opcode === opcode.replace(verb, 'mul') && this.isOnlyUse(input));
      return this.one(plain, absorb(inputs, product));
    }
    if (verb === 'mul' || verb === 'fma' || (verb === 'div' && isExactDivisor(node))) return this.one(plain, inputs);
    return this.sequence(node) ?? this.one(/^(min|max|copysign|ldexp)$/.test(verb) ? 'logic' : 'special', inputs);
  }

  private integer(node: DataflowNode): Match {
    const { opcode, inputs } = node;
    const wide = opcode.endsWith('64');
    switch (verbOf(opcode)) {
      case 'add':
      case 'sub':
        return this.sum(node, wide);
      case 'mul':
        return this.product(node, inputs);
      case 'mulhi':
        return this.sequence(node) ?? this.one('highMultiply', inputs);
      case 'div':
      case 'rem':
        return this.quotient(node, wide);
      case 'and':
      case 'or':
      case 'xor':
        return this.logic(node, wide);
      case 'popc':
      case 'clz':
      case 'ctz':
      case 'brev':
        return this.halves('special', wide, inputs);
      case 'mov':
        return this.one('add', inputs);
      default:
        return this.halves('logic', wide, inputs);
    }
  }

  private sum({ inputs }: DataflowNode, wide: boolean): Match {
    const varying = inputs.filter(({ invariant }) => !invariant);
    const scaled = varying.find(({ opcode, inputs: [, by] }) => opcode.startsWith('shl.') && by.constant !== undefined);
    if (scaled && !wide) return this.one('add', absorb(inputs, scaled));
    if (scaled && isWidened(scaled.inputs[0])) return this.one('wideMultiply', absorb(inputs, scaled));
    const product = varying.find((input) => input.opcode.startsWith('mul.i') && this.isOnlyUse(input));
    if (product) return this.product(product, absorb(inputs, product));
    const inner = scaled ?? varying.find((input) => /^(add|sub)\.i/.test(input.opcode) && this.isOnlyUse(input));
    if (wide) return this.chain(['logic', 'add'], absorb(inputs, inner));
    return this.one(inner ? 'logic' : 'add', absorb(inputs, inner));
  }

  private product(node: DataflowNode, inputs: readonly DataflowNode[]): Match {
    if (!node.opcode.endsWith('64')) return this.one('multiply', inputs);
    if (node.inputs.every(isWidened)) return this.one('wideMultiply', inputs);
    if (node.inputs.some(isWidened)) return this.chain(['wideMultiply', 'multiply'], inputs);
    return { cost: this.costs.sequences['mul.i64'], inputs };
  }

  /** By a constant it becomes shifts, or a multiplication by the reciprocal. */
  private quotient(node: DataflowNode, wide: boolean): Match {
    const { opcode, inputs } = node;
    const { constant, invariant } = inputs[1];
    if (constant === undefined) return this.sequence(node, invariant ? '.invariant' : '') as Match;
    const signed = opcode.includes('.s');
    if (isPowerOfTwo(constant)) return this.chain(signed ? ['logic', 'add', 'logic'] : ['logic'], inputs);
    const steps: InstructionName[] = [...Array(wide ? 4 : 1).fill('highMultiply'), 'logic'];
    if (signed) steps.push('add');
    return this.chain(opcode.startsWith('rem') ? [...steps, 'multiply'] : steps, inputs);
  }

  private logic(node: DataflowNode, wide: boolean): Match {
    const { inputs } = node;
    if (this.isRotation(node))
      return this.halves(
        'logic',
        wide,
        inputs.flatMap((shift) => shift.inputs),
      );
    const inner = inputs.find(
      (input) => isLogic(input) && !input.invariant && this.isOnlyUse(input) && !this.isRotation(input),
    );
    return this.halves('logic', wide, absorb(inputs, inner));
  }

  private isRotation({ opcode, inputs }: DataflowNode): boolean {
    const shifts = inputs.filter((input) => this.isOnlyUse(input)).map((input) => verbOf(input.opcode));
    return opcode.startsWith('or.') && shifts.includes('shl') && shifts.includes('shr');
  }

  private sequence({ opcode, inputs }: DataflowNode, variant = ''): Match | undefined {
    const { sequences } = this.costs;
    const [verb, type] = opcode.split('.');
    const name = `${LIKE[verb] ?? verb}.${type.replace('s64', 'u64')}`;
    const cost = sequences[name + (opcode.endsWith('.approximate') ? '.approximate' : variant)] ?? sequences[name];
    return cost && { cost, inputs };
  }

  private isOnlyUse({ id }: DataflowNode): boolean {
    return this.uses[id] === 1;
  }

  private one(name: InstructionName, inputs: readonly DataflowNode[]): Match {
    return { cost: this.costs.instructions[name], inputs };
  }

  /** One instruction for each 32 bits, side by side. */
  private halves(name: InstructionName, wide: boolean, inputs: readonly DataflowNode[]): Match {
    const cost = this.costs.instructions[name];
    if (!wide) return { cost, inputs };
    const { latency, slots, busy = slots } = cost;
    return { cost: { ...cost, latency: latency + busy, slots: 2 * slots, busy: 2 * busy }, inputs };
  }

  /** Instructions of which each needs the one before. They are charged to the pipeline of the first. */
  private chain(names: readonly InstructionName[], inputs: readonly DataflowNode[]): Match {
    const parts = names.map((name) => this.costs.instructions[name]);
    const { pipe } = parts[0];
    const total = (field: (part: InstructionCost) => number): number =>
      parts.reduce((sum, part) => sum + field(part), 0);
    const busy = total((part) => (part.pipe === pipe ? (part.busy ?? 0) : 0));
    return {
      cost: { latency: total(({ latency }) => latency), slots: total(({ slots }) => slots), pipe, busy },
      inputs,
    };
  }
}

/** The inputs, with those of `inner` in its place. */
function absorb(inputs: readonly DataflowNode[], inner: DataflowNode | undefined): readonly DataflowNode[] {
  return inputs.flatMap((input) => (input === inner ? inner.inputs : input));
}

/** A power of two has no bits in its fraction, and dividing by it is multiplying. */
function isExactDivisor({ opcode, inputs: [, { constant }] }: DataflowNode): boolean {
  return constant !== undefined && constant % 2 ** (opcode.includes('.f64') ? 52 : 23) === 0;
}
