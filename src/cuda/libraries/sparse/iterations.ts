// rocSPARSE's iterative routines. Each makes the host wait, since it tells how many iterations it took.

import type { Blocking } from '../../../sim/index.ts';
import type { ApiCall } from '../../api/call.ts';
import { isGiven, type Operand } from '../common/operands.ts';
import { runOnStream, type Task } from '../common/tasks.ts';
import { factorIncompleteLu, incompleteLuResidual, relax, zeroPivotOf } from '../math/sparse-solvers.ts';
import { largestOf, scale } from '../math/vectors.ts';
import type { SparseArguments, SparseRoutine } from './glossary.ts';
import { readTriangle } from './operations.ts';
import { readSparse, valuesOf } from './read.ts';
import type { Storage } from './storage.ts';

/** Solves the triangular op(A)·y = alpha·x. It starts from the y that it is given. */
export function* iterate(api: ApiCall, args: SparseArguments, a: Storage, x: Operand, y: Operand): Blocking {
  const { handle, transA, alpha, info, iterations, goal, history } = args;
  const limit = api.load(iterations);
  const residuals: number[] = [];
  const task: Task = (memory) => {
    const triangle = readTriangle(memory, a, transA, info);
    if (zeroPivotOf(triangle) !== undefined) return;
    const [rightSide, solution] = [scale(memory.scalar(alpha), memory.read(x)), memory.read(y)];
    const enough = isGiven(goal) ? memory.scalar(goal).re : -1;
    while (residuals.length < limit && !((residuals.at(-1) as number) <= enough))
      residuals.push(relax(triangle, rightSide, solution));
    memory.write(y, solution);
    if (isGiven(history)) memory.writeNumbers(history, residuals);
  };
  yield* runOnStream(api, handle.stream, task, true);
  api.store(iterations, residuals.length);
}

/** The bits of itilu0's options that ask for each iteration's norms. */
const NORMS = { correction: 4, residual: 8 };

/** By the address of the workspace, where the real library keeps them. */
class Histories {
  readonly byBuffer = new Map<bigint, number[]>();
}

/** Its sweeps may take the entries in any order. In that of the rows, the first sweep gives the exact ILU(0). */
export function* factorIteratively(api: ApiCall, args: SparseArguments, a: Storage): Blocking {
  const { handle, options, iterations, valC, buffer } = args;
  api.require(api.load(iterations) > 0);
  const task: Task = (memory) => {
    const entries = readSparse(memory, a);
    const factors = entries.values.copy();
    factorIncompleteLu({ ...entries, values: factors });
    memory.write(valuesOf({ ...a, val: valC }, entries), factors);
    api.process
      .stateOf(Histories)
      .byBuffer.set(buffer, [
        ...(options & NORMS.correction ? [largestOf(factors)] : []),
        ...(options & NORMS.residual ? [incompleteLuResidual(entries, factors)] : []),
      ]);
  };
  yield* runOnStream(api, handle.stream, task, true);
  api.store(iterations, 1);
}

export const factorHistory: SparseRoutine = ({ iterations, history, buffer }, api) => {
  const norms = api.process.stateOf(Histories).byBuffer.get(buffer) ?? api.reject('cudaErrorInvalidValue');
  api.store(iterations, 1);
  return (memory) => memory.writeNumbers(history, norms);
};
