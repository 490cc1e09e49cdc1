/* The taints of a computation's result in a whole warp. propagate.ts has the rules for one lane. */
import type { InstructionOf } from '../../isa/instructions.ts';
import type { Frame } from '../../sim/index.ts';
import { wordsOf } from '../../support/masks.ts';
import { LaneTaints } from './lane-taints.ts';
import { leadingTaint, type Propagation, propagationOf } from './propagate.ts';
import { allBits, type Taint, type TaintedRegisters } from './taint.ts';

type Computation = InstructionOf<'compute'>;
type ByOperand = readonly (LaneTaints | undefined)[];

const propagations = new WeakMap<Computation, Propagation>();

function rememberedPropagationOf(instruction: Computation): Propagation {
  let propagation = propagations.get(instruction);
  if (!propagation) {
    propagation = propagationOf(instruction);
    propagations.set(instruction, propagation);
  }
  return propagation;
}

export function resultTaints(
  registers: TaintedRegisters,
  frame: Frame,
  instruction: Computation,
  lanes: readonly number[],
): LaneTaints | undefined {
  const { low, high } = wordsOf(lanes);
  const byOperand = instruction.args.map((operand) => registers.of(frame, operand)?.within(low, high));
  const first = byOperand.find((taints) => taints !== undefined);
  if (!first) return undefined;
  const propagation = rememberedPropagationOf(instruction);
  const { form } = propagation;
  if (form === 'move' || (form === 'spreading' && prevails(first, byOperand, instruction))) return first;
  if (form === 'select' && !byOperand[0]) return selected(byOperand, frame, instruction, lanes);
  if ((form === 'blind' || form === 'spreading') && byOperand.every((taints) => !taints || taints.model))
    return byModels(byOperand, propagation);
  const rows = instruction.args.map((operand) => frame.row(operand));
  const resultIn = (lane: number): Taint | undefined => {
    if (!byOperand.some((taints) => taints?.has(lane))) return undefined;
    return propagation.apply(
      byOperand.map((taints) => taints?.get(lane)),
      rows.map((row) => row.get(lane)),
    );
  };
  return LaneTaints.of(lanes, lanes.map(resultIn));
}

/** Whether the first operand with a taint has it in all the lanes that any has, and just as a computed result would. */
function prevails({ model, low, high }: LaneTaints, byOperand: ByOperand, { dest }: Computation): boolean {
  if (!model || model.copied || model.bits !== allBits(dest.width)) return false;
  return byOperand.every((taints) => !taints || ((taints.low & ~low) | (taints.high & ~high)) === 0);
}

/** For a condition that is defined. */
function selected(
  [, ifTrue, ifFalse]: ByOperand,
  frame: Frame,
  { args }: Computation,
  lanes: readonly number[],
): LaneTaints | undefined {
  const conditions = frame.row(args[0]);
  const { low, high } = wordsOf(lanes.filter((lane) => conditions.low(lane) !== 0));
  return LaneTaints.union(ifTrue?.within(low, high), ifFalse?.within(~low, ~high));
}

/** Applies the rule once for each set of operands that are the undefined ones in some lane. */
function byModels(byOperand: ByOperand, { apply, constants }: Propagation): LaneTaints | undefined {
  let result: LaneTaints | undefined;
  for (let chosen = 1; chosen < 1 << byOperand.length; chosen++) {
    let [low, high] = [-1, -1];
    for (let i = 0; i < byOperand.length; i++) {
      const flip = chosen & (1 << i) ? 0 : -1;
      low &= (byOperand[i]?.low ?? 0) ^ flip;
      high &= (byOperand[i]?.high ?? 0) ^ flip;
    }
    if ((low | high) === 0) continue;
    const models = byOperand.map((taints, i) => (chosen & (1 << i) ? taints?.model : undefined));
    const model = apply(models, constants);
    const source = byOperand[models.indexOf(leadingTaint(models))];
    result = LaneTaints.union(result, model && source?.within(low, high)?.like(model));
  }
  return result;
}
