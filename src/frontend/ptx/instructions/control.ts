import type { Operand, Register } from '../../../isa/operands.ts';
import { type Lower, type Lowerings, type PtxInstruction, plainName, type Which } from '../instruction.ts';
import { refuse } from '../refusal.ts';
import type { PtxOperand } from '../syntax/tree.ts';
import { B64 } from '../types.ts';

export function branchTarget(ptx: PtxInstruction, which: Which): number {
  // A promise that the lanes agree, which changes nothing when it is kept.
  ptx.flag('uni');
  const binding = ptx.binding(which);
  return binding?.kind === 'label' ? binding.block : refuse('needs a label that is defined');
}

const indexedBranch: Lower = (ptx) => {
  const { code } = ptx;
  const [index, table] = [ptx.source(0), ptx.binding(1)];
  if (table?.kind !== 'targets') refuse('needs a list of .branchtargets');
  for (const [position, label] of table.labels.entries()) {
    code.leaveIf(code.op('eq.i', index, position), true, branchTarget(ptx, plainName(label)));
  }
  ptx.terminate({ kind: 'trap', message: 'brx.idx is past the end of its table' });
};

/** The registers behind a `.param` variable or a register. */
function registersOf(ptx: PtxInstruction, argument: PtxOperand): readonly Register[] {
  const binding = ptx.binding(argument);
  if (binding?.kind === 'parameter') return binding.words;
  return binding?.kind === 'register'
    ? [binding.register]
    : refuse('passes something that is not a register or .param');
}

/** `call (results), callee, (arguments), prototype`, where only the callee must be present. */
const call: Lower = (ptx) => {
  const { code } = ptx;
  ptx.flag('uni');
  let next = 0;
  const list = (): readonly PtxOperand[] => {
    const argument = ptx.has(next) ? ptx.argument(next) : undefined;
    if (argument?.kind !== 'list') return [];
    next++;
    return argument.items;
  };
  const dests = list().flatMap((result) => registersOf(ptx, result));
  const target = ptx.argument(next++);
  const args = list().flatMap((argument): readonly Operand[] =>
    argument.kind === 'name' ? registersOf(ptx, argument) : [ptx.source(argument)],
  );
  const binding = ptx.binding(target);
  const callee = (binding?.kind === 'memory' && binding.symbol) || ptx.source(target, B64);
  if (typeof callee !== 'string') ptx.argument(next);
  if (callee === '__assertfail') ptx.terminate({ kind: 'trap', message: 'assertion failed', text: args[0] });
  else code.emit({ kind: 'call', callee, dests, args });
};

const trap: Lower = (ptx) => ptx.terminate({ kind: 'trap', message: `the ${ptx.name} instruction ran` });

export const CONTROL: Lowerings = {
  bra: (ptx) => ptx.terminate({ kind: 'jump', target: branchTarget(ptx, 0) }),
  'brx.idx': indexedBranch,
  call,
  ret(ptx) {
    ptx.flag('uni');
    const values = ptx.frame.results ?? refuse('is not supported in inline assembly');
    ptx.terminate({ kind: 'return', values });
  },
  exit: (ptx) => ptx.terminate({ kind: 'exit' }),
  trap,
  brkpt: trap,
  'nanosleep.u32': (ptx) => ptx.code.emit({ kind: 'sleep', nanoseconds: ptx.source(0) }),
};
