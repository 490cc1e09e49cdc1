import { int32 } from '../../../isa/operands.ts';
import { bitsOf } from '../layout.ts';
import type { Instruction, LlvmBlock } from '../syntax/tree.ts';
import { malformed, unsupported } from '../unsupported.ts';
import type { FunctionLowering } from './context.ts';
import { resume } from './exceptions.ts';
import { forbidsUnrolling } from './hints.ts';
import { Integers } from './integers.ts';

/** Lowers the terminator of `from`. `starts` has the first block of the ISA for each block of the IR. */
export function lowerTerminator(
  context: FunctionLowering,
  from: LlvmBlock,
  starts: ReadonlyMap<LlvmBlock, number>,
): void {
  const { code } = context;
  const instruction = from.instructions[from.instructions.length - 1];
  const { opcode, operands, labels } = instruction;
  // Each edge has a block for its phis' moves. Most end up empty, and are removed.
  const edges = new Map([...new Set(labels)].map((label) => [label, code.newBlock()]));
  const [first, second] = labels.map((label) => edges.get(label) ?? 0);
  if (opcode === 'ret') {
    code.terminate({ kind: 'return', values: operands.flatMap((value) => context.scalars(value).flat()) });
  } else if (opcode === 'unreachable') {
    code.terminate({ kind: 'trap', message: 'reached code that the compiler took to be unreachable' });
  } else if (opcode === 'resume') {
    resume(context, instruction);
  } else if (opcode === 'invoke') {
    code.terminate({ kind: 'branch', condition: context.status ?? int32(0), ifTrue: second, ifFalse: first });
  } else if (opcode === 'switch') {
    lowerSwitch(context, instruction, edges);
  } else if (labels.length === 2) {
    const [condition, rolled] = [context.operand(operands[0]), forbidsUnrolling(context.unit.module, instruction)];
    code.terminate({ kind: 'branch', condition, ifTrue: first, ifFalse: second, ...(rolled && { rolled }) });
  } else if (labels.length === 1) {
    code.terminate({ kind: 'jump', target: first });
  } else {
    unsupported(`the instruction \`${opcode}\``);
  }
  for (const [label, edge] of edges) {
    const to = context.analyses.body.block(label);
    code.enter(edge);
    assignPhis(context, from, to);
    code.terminate({ kind: 'jump', target: starts.get(to) ?? 0 });
  }
}

function assignPhis(context: FunctionLowering, from: LlvmBlock, to: LlvmBlock): void {
  const moves = to.instructions
    .filter(({ opcode }) => opcode === 'phi')
    .flatMap((phi) => {
      const slot = context.slot(phi);
      const value =
        phi.operands[phi.labels.indexOf(from.label)] ?? malformed(`%${phi.result} has no value for %${from.label}`);
      return context.operandsFor(slot, value).map((source, i) => ({ dest: slot.registers[i], source }));
    })
    .filter(({ dest, source }) => dest !== source);
  // The moves happen at once, so a source that another move overwrites is saved first.
  const overwritten = new Set<unknown>(moves.map(({ dest }) => dest));
  const sources = moves.map(({ source }) => (overwritten.has(source) ? context.code.copy(source) : source));
  for (const [i, { dest }] of moves.entries()) context.code.move(dest, sources[i]);
}

const LONGEST_CHAIN = 4;

/** A binary search, which ends in a chain of tests. */
function lowerSwitch(
  context: FunctionLowering,
  { operands, labels }: Instruction,
  edges: ReadonlyMap<string, number>,
): void {
  const { code } = context;
  const [subject, ...constants] = operands;
  const integers = new Integers(code, bitsOf(subject.type));
  const [value] = context.scalars(subject);
  const [otherwise, ...targets] = labels.map((label) => edges.get(label) ?? 0);
  const search = (cases: readonly { bits: bigint; target: number }[]): void => {
    if (cases.length === 0) {
      code.terminate({ kind: 'jump', target: otherwise });
      return;
    }
    const split = cases.length > LONGEST_CHAIN ? cases.length >> 1 : 0;
    const condition = integers.compare(split ? 'ult' : 'eq', value, integers.constant(cases[split].bits));
    const [ifTrue, ifFalse] = [split ? code.newBlock() : cases[0].target, code.newBlock()];
    code.terminate({ kind: 'branch', condition, ifTrue, ifFalse });
    if (split) {
      code.enter(ifTrue);
      search(cases.slice(0, split));
    }
    code.enter(ifFalse);
    search(cases.slice(split || 1));
  };
  const cases = constants.map((constant, i) => ({
    bits: constant.kind === 'bits' ? constant.bits : 0n,
    target: targets[i],
  }));
  search(cases.sort((a, b) => Number(a.bits - b.bits)));
}
