import type { InstructionOf } from '../../../isa/instructions.ts';
import type { Routine } from '../../engine/routine.ts';

export interface CallSite {
  readonly routine: Routine;
  readonly pc: number;
  readonly call: InstructionOf<'call'>;
}

/** A kernel and each routine that it may call, with the places that call it. */
export type CallGraph = ReadonlyMap<Routine, readonly CallSite[]>;

/** Nothing, if some call is indirect or has no function. */
export function callGraphOf(kernel: Routine): CallGraph | undefined {
  const { functions } = kernel.image.program;
  const graph = new Map<Routine, CallSite[]>([[kernel, []]]);
  for (const routine of graph.keys()) {
    for (const [pc, call] of routine.code.entries()) {
      if (call.kind !== 'call') continue;
      if (!functions.some(({ name }) => name === call.callee)) return undefined;
      const callee = routine.calleeAt(pc);
      graph.set(callee, [...(graph.get(callee) ?? []), { routine, pc, call }]);
    }
  }
  return graph;
}
