import type { Blocking } from '../../../sim/index.ts';
import type { ApiCall } from '../../api/call.ts';
import { isGiven, type Operand } from '../common/operands.ts';
import { runOnStream, type Task } from '../common/tasks.ts';
import { relax, zeroPivotOf } from '../math/sparse-solvers.ts';
import { scale } from '../math/vectors.ts';
import type { SparseArguments } from './glossary.ts';
import { readTriangle } from './operations.ts';
import type { Storage } from './storage.ts';

/** rocSPARSE's iterative triangular solve of op(A)·y = alpha·x. It starts from the y that it is given. */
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
