// The parameters of the dense solvers, by their names in LAPACK where it has them.

import { ADDRESS, INT, LONG_LONG, pointerTo, SIZE } from '../../table/c-types.ts';
import type { BlasTypes } from '../blas/glossary.ts';
import type { LibraryMemory } from '../common/memory.ts';
import { Kind } from '../common/objects.ts';
import { isGiven, type Place } from '../common/operands.ts';
import type { Routine, Row } from '../common/prototypes.ts';
import { pure, type Task } from '../common/tasks.ts';
import { type ArgumentsOf, array, hostResult, INT64, optional, REAL, type Term } from '../common/terms.ts';
import type { Limits, Progress } from '../math/jacobi.ts';

/** The limits of a Jacobi method, and how its last run went. A tolerance of 0 stands for the precision's own. */
export interface JacobiInfo extends Limits, Progress {
  readonly sorts: number;
}

export const JACOBI_INFOS = new Kind<JacobiInfo>("a Jacobi method's parameters", {
  tolerance: 0,
  maxSweeps: 100,
  sorts: 1,
});

/** Which singular vectors: a square of them, one for each value, those in place of A, or none. */
export type VectorJob = 'all' | 'some' | 'overwrite' | 'none';

/** What each vendor has types of its own for. */
export interface SolverTypes extends BlasTypes {
  /** Whether vectors are wanted. */
  readonly jobz: Term<boolean>;
  readonly jobu: Term<VectorJob>;
  /** A·x = λ·B·x, A·B·x = λ·x, or B·A·x = λ·x. */
  readonly itype: Term<1 | 2 | 3>;
  readonly range: Term<'all' | 'values' | 'indices'>;
  /** A vendor has one of these two. */
  readonly jacobi?: Term<JacobiInfo>;
  readonly esort?: Term<boolean>;
}

const INTEGERS = array('int');

/** An `info` that all members of a batch share. */
const ONE_INFO: Term<Place> = { ...INTEGERS, decode: (...given) => ({ ...INTEGERS.decode(...given), stride: 0 }) };

export function solverGlossary(types: SolverTypes) {
  const { jobu, dataType, range, itype } = types;
  return {
    ...types,
    ...{ jobv: jobu, range: optional(range), itype: optional(itype), computeType: dataType },
    ...{ m: INT, n: INT, k: INT, nrhs: INT, econ: INT, batchCount: optional(INT) },
    ...{ A: array(), B: array(), C: optional(array()), X: optional(array()), Z: optional(array()), tau: array() },
    ...{ W: array('real'), S: array('real'), U: array(), V: array() },
    ...{ lda: INT, ldb: INT, ldc: INT, ldx: INT, ldz: INT, ldu: INT, ldv: INT },
    ...{ ipiv: optional(array('int')), widePivots: array('int64_t'), info: optional(array('int')) },
    /** On the host: a count of refinements, or of bad arguments. A call that succeeds here has had none. */
    zero: optional(pointerTo(INT)),
    ...{ vl: REAL, vu: REAL, il: INT, iu: INT, nev: array('int'), hostCount: hostResult('int') },
    oneInfo: ONE_INFO,
    // rocSOLVER passes a Jacobi method's limits and progress one by one.
    ...{ abstol: REAL, maxSweeps: INT, residual: optional(array('real')), sweeps: array('int') },
    ...{ AStride: LONG_LONG, BStride: LONG_LONG, CStride: LONG_LONG, ZStride: LONG_LONG, UStride: LONG_LONG },
    ...{ VStride: LONG_LONG, WStride: LONG_LONG, SStride: LONG_LONG, EStride: LONG_LONG },
    ...{ ipivStride: LONG_LONG, tauStride: LONG_LONG },
    ...{
      AType: dataType,
      BType: dataType,
      WType: dataType,
      SType: dataType,
      UType: dataType,
      VType: dataType,
      tauType: dataType,
    },
    // No routine uses a workspace.
    ...{ work: array(), rwork: array('real'), E: array('real'), lwork: INT, buffer: ADDRESS, bytes: SIZE },
    ...{ hostBuffer: ADDRESS, hostBytes: SIZE, wide: INT64 },
    ...{
      lworkOut: optional(pointerTo(INT)),
      bytesOut: optional(pointerTo(SIZE)),
      hostBytesOut: optional(pointerTo(SIZE)),
    },
  };
}

export type SolverArguments = ArgumentsOf<ReturnType<typeof solverGlossary>>;
export type SolverRoutine = Routine<SolverArguments>;
export type SolverRow = Row<SolverArguments>;

/** Makes a routine of a function whose task gives LAPACK's `info`, or nothing for success. */
export const withInfo =
  // biome-ignore lint/suspicious/noConfusingVoidType: a task that cannot fail may end without a `return`.
    (prepare: (args: SolverArguments) => (memory: LibraryMemory) => number | void): SolverRoutine =>
    (args, api) => {
      const task = prepare(args);
      if (args.zero) api.storeIfWanted(args.zero, 0);
      const reporting: Task = (memory) => {
        const info = task(memory) ?? 0;
        if (isGiven(args.info)) memory.writeNumbers(args.info, [info]);
      };
      // A Jacobi method also notes its progress in its parameters.
      return args.jacobi ? reporting : pure(reporting);
    };

/** Programs allocate what they are told, and some take 0 for a failure. */
const WORKSPACE = 256;

export const workspaceSize: SolverRoutine = ({ lworkOut, bytesOut, hostBytesOut }, api) => {
  for (const size of [lworkOut, bytesOut, hostBytesOut]) if (size) api.store(size, WORKSPACE);
};
