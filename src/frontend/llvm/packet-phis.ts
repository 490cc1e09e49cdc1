import type { FunctionDefinition, Instruction, Value } from './syntax/tree.ts';

const PACKET = /^llvm\.amdgcn\.(dispatch|implicitarg)\.ptr$/;

function packetOf(instruction: Instruction | undefined): string | undefined {
  const callee = instruction?.opcode === 'call' ? instruction.operands.at(-1) : undefined;
  return callee?.kind === 'global' && PACKET.test(callee.name) ? callee.name : undefined;
}

/**
 * AMD's launch packets are not in memory here, so a pointer to one has no value for a phi to pass on. The optimiser makes phis
 * of them all the same, when it hoists the call that gives the pointer into each predecessor. Each becomes that call again.
 */
export function withoutPacketPhis(fn: FunctionDefinition): FunctionDefinition {
  const all = fn.blocks.flatMap(({ instructions }) => instructions);
  const calls = new Map(all.filter(packetOf).map((call) => [call.result, call]));
  if (calls.size === 0) return fn;
  const callFor = (value: Value): Instruction | undefined =>
    value.kind === 'local' ? calls.get(value.name) : undefined;
  const phis = all.filter(({ opcode }) => opcode === 'phi');
  for (let known = 0; known < calls.size; ) {
    known = calls.size;
    for (const { operands, result } of phis) {
      const [first, ...rest] = operands.map(callFor);
      if (first && rest.every((other) => packetOf(other) === packetOf(first))) calls.set(result, { ...first, result });
    }
  }
  const blocks = fn.blocks.map(({ label, instructions }) => {
    const replaced = instructions.map((one) => (one.opcode === 'phi' && calls.get(one.result)) || one);
    return {
      label,
      instructions: replaced.toSorted((a, b) => Number(b.opcode === 'phi') - Number(a.opcode === 'phi')),
    };
  });
  return { ...fn, blocks };
}
