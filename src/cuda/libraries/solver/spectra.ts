// Eigenproblems of Hermitian matrices, and singular values.

import { requireSizes } from '../common/failures.ts';
import type { LibraryMemory } from '../common/memory.ts';
import { matrix, type Place, transposed, vector } from '../common/operands.ts';
import { factorCholesky, lowerOf } from '../math/cholesky.ts';
import { ascending, eigenpairs, pickPairs, type Spectrum } from '../math/eigen.ts';
import { reduceToStandard } from '../math/generalized.ts';
import { eigenpairsByJacobi, FULL_PRECISION, type Limits, type Progress, singularValues } from '../math/jacobi.ts';
import { Matrix } from '../math/matrix.ts';
import { type SolverArguments, type VectorJob, withInfo } from './glossary.ts';
import { halfOf } from './linear-systems.ts';

function limitsOf({ jacobi, abstol, maxSweeps, A }: SolverArguments): Limits {
  const limits = jacobi ?? { tolerance: abstol, maxSweeps };
  return { tolerance: limits.tolerance > 0 ? limits.tolerance : A.element.epsilon, maxSweeps: limits.maxSweeps };
}

function report(memory: LibraryMemory, args: SolverArguments, { sweeps, residual }: Progress): void {
  if (args.jacobi) Object.assign(args.jacobi, { sweeps, residual });
  if (!args.residual) return;
  memory.writeNumbers(args.residual, [residual]);
  memory.writeNumbers(args.sweeps, [sweeps]);
}

/** The indices of the eigenvalues that are asked for: all, those in (vl, vu], or from the il-th to the iu-th. */
function select({ range, vl, vu, il, iu }: SolverArguments, values: readonly number[]): number[] {
  const isWanted = (i: number): boolean =>
    range === 'values' ? values[i] > vl && values[i] <= vu : i >= il - 1 && i < iu;
  return [...values.keys()].filter((i) => range === 'all' || isWanted(i));
}

type Method = (a: Matrix, memory: LibraryMemory) => Spectrum;

/** With an `itype`, the problem is a generalised one, and B is replaced by its Cholesky factor. */
const eigenproblem = (methodFor: (args: SolverArguments) => Method) =>
  withInfo((args) => {
    const { jobz, itype, range, n, A, lda, B, ldb, W, Z, ldz, il, iu, jacobi } = args;
    requireSizes(range !== 'indices' || n === 0 || (il >= 1 && il <= iu && iu <= n));
    const [a, b] = [halfOf(matrix(A, n, n, lda), args), itype && halfOf(matrix(B, n, n, ldb), args)];
    const method = methodFor(args);
    return (memory) => {
      const given = a.read(memory).mirror('lower', 'C');
      const factor = b?.read(memory);
      const minor = factor ? factorCholesky(factor) : 0;
      if (factor) b?.write(memory, factor);
      if (minor > 0) return n + minor;
      const standard = itype && factor && reduceToStandard(itype, given, lowerOf(factor));
      let spectrum = method(standard?.matrix ?? given, memory);
      if (range) {
        spectrum = pickPairs(spectrum, select(args, spectrum.values));
        memory.writeNumbers(args.nev, [spectrum.values.length]);
      }
      const { values, vectors, hasConverged } = spectrum;
      // All of W is the routine's to write, however few values it is asked for.
      memory.write(vector(W, n), Matrix.vector(values).resized(n));
      // As in LAPACK, the triangle that held A is lost in any case.
      a.write(memory, given);
      if (jobz) memory.write(matrix(Z ?? A, n, values.length, Z ? ldz : lda), standard?.restore(vectors) ?? vectors);
      return hasConverged ? 0 : jacobi ? n + 1 : 1;
    };
  });

export const syevd = eigenproblem(
  ({ jobz }) =>
    (a) =>
      eigenpairs(a, jobz),
);

export const syevj = eigenproblem((args) => {
  const limits = limitsOf(args);
  // cuSOLVER leaves only a batch unsorted.
  const sorts = args.esort ?? (args.batchCount === undefined || args.jacobi?.sorts !== 0);
  return (a, memory) => {
    const spectrum = eigenpairsByJacobi(a, args.jobz, limits);
    report(memory, args, spectrum);
    return sorts ? pickPairs(spectrum, ascending(spectrum.values)) : spectrum;
  };
});

interface SvdForm {
  readonly jobs: readonly [left: VectorJob, right: VectorJob];
  /** Whether V holds its adjoint, as in LAPACK. */
  readonly isAdjoint: boolean;
  readonly limits: Limits;
}

const decomposition = (formOf: (args: SolverArguments) => SvdForm) =>
  withInfo((args) => {
    const { m, n, A, lda, S, U, ldu, V, ldv, jacobi } = args;
    const { jobs, isAdjoint, limits } = formOf(args);
    requireSizes(jobs.some((job) => job !== 'overwrite'));
    const a = matrix(A, m, n, lda);
    const outputFor = (job: VectorJob, order: number, place: Place, leading: number, isByRows: boolean) => {
      if (job === 'none') return undefined;
      const count = job === 'all' ? order : Math.min(m, n);
      const [to, ld] = job === 'overwrite' ? [A, lda] : [place, leading];
      return { count, operand: isByRows ? transposed(matrix(to, count, order, ld)) : matrix(to, order, count, ld) };
    };
    const [left, right] = [outputFor(jobs[0], m, U, ldu, false), outputFor(jobs[1], n, V, ldv, isAdjoint)];
    return (memory) => {
      const given = memory.read(a);
      const found = singularValues(given, limits);
      // As in LAPACK, A is lost.
      memory.write(a, given);
      memory.writeNumbers(S, found.values);
      if (left) memory.write(left.operand, found.u(left.count));
      if (right) memory.write(right.operand, isAdjoint ? found.v(right.count).conjugated() : found.v(right.count));
      report(memory, args, found);
      return found.hasConverged ? 0 : jacobi ? Math.min(m, n) + 1 : 1;
    };
  });

export const gesvd = decomposition((args) => ({
  jobs: [args.jobu, args.jobv],
  isAdjoint: true,
  limits: args.residual ? limitsOf(args) : FULL_PRECISION,
}));

export const gesvdj = decomposition((args) => {
  const job = !args.jobz ? 'none' : args.econ ? 'some' : 'all';
  return { jobs: [job, job], isAdjoint: false, limits: limitsOf(args) };
});
