// Tridiagonal and pentadiagonal systems. The ends of a diagonal that lie outside the matrix are not read.

import { requireSizes } from '../common/failures.ts';
import { matrix, type Operand, type Place, slice, vector } from '../common/operands.ts';
import { forEachMember, pure, type Task } from '../common/tasks.ts';
import { solveBanded } from '../math/banded.ts';
import type { SparseArguments, SparseRoutine } from './glossary.ts';

function solve({ m, ds, dl, d, du, dw }: SparseArguments, vectorAt: (place: Place) => Operand, b: Operand): Task {
  const places = ds && dw ? [ds, dl, d, du, dw] : [dl, d, du];
  const reach = places.length >> 1;
  const diagonals = places.map((place, i) => slice(vectorAt(place), reach - i, m + reach - i));
  return pure((memory) =>
    memory.write(
      b,
      solveBanded(
        diagonals.map((diagonal) => memory.read(diagonal)),
        memory.read(b),
      ),
    ),
  );
}

/** One system, with many right sides. */
export const gtsv: SparseRoutine = (args) =>
  solve(args, (place) => vector(place, args.m), matrix(args.B, args.m, args.nrhs, args.ldb));

/** @param isInterleaved is set if the systems' first elements come first, and not the whole of the first system. */
export const bandedBatch =
  (isInterleaved: boolean): SparseRoutine =>
  (args) => {
    const { m, systems, spacing = systems, x } = args;
    requireSizes(systems >= 0, spacing >= (isInterleaved ? systems : m));
    const vectorAt = (place: Place): Operand =>
      isInterleaved ? vector({ ...place, stride: 1 }, m, spacing) : vector({ ...place, stride: spacing }, m);
    return forEachMember(systems, solve(args, vectorAt, vectorAt(x)));
  };
