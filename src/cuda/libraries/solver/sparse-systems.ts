// Direct solvers for CSR matrices, at once or in stages, and the orderings that go with them.

import type { ApiCall } from '../../api/call.ts';
import { handle, INT } from '../../table/c-types.ts';
import { requireSizes } from '../common/failures.ts';
import type { LibraryMemory } from '../common/memory.ts';
import { stageTooEarly } from '../common/messages.ts';
import { contexts, Kind, ObjectType, STREAM_FIELD } from '../common/objects.ts';
import { isGiven, type Place, vector } from '../common/operands.ts';
import type { Routine } from '../common/prototypes.ts';
import { type ArgumentsOf, hostResult, REAL, type Term } from '../common/terms.ts';
import {
  filterEntries,
  flipped,
  joined,
  mirroredSparse,
  picked,
  type SparseMatrix,
  sequence,
  sortByRows,
} from '../math/sparse.ts';
import { Band, bandOrdering, type Factors, factorBandCholesky, factorBandQr, placesIn } from '../math/sparse-direct.ts';
import { CUSPARSE_TYPES } from '../sparse/cusparse.ts';
import { sparseGlossary } from '../sparse/glossary.ts';
import { matrixA } from '../sparse/legacy.ts';
import { readIndices, readSparse } from '../sparse/read.ts';
import { writeSparse } from '../sparse/write.ts';

/** Their doubles take 2 GiB. */
const MAX_BAND = 2 ** 28;

/** What the stages of a factorisation pass on. */
interface Stages {
  matrix?: SparseMatrix;
  factors?: Factors;
}

export const STAGES = new Kind<Stages>("a factorisation's info");
export const HANDLE = new ObjectType(
  contexts('a sparse solver handle'),
  handle('cusolverSpHandle_t', 'cusolverSpContext'),
  { stream: STREAM_FIELD },
);

export function glossaryFor(numbers: Term<Place>, integers: Term<Place>, stages: Term<Stages>) {
  return {
    ...sparseGlossary({ ...CUSPARSE_TYPES, handle: HANDLE }),
    ...{
      valA: numbers,
      ptrA: integers,
      indA: integers,
      ends: integers,
      b: numbers,
      x: numbers,
      p: integers,
      q: integers,
      map: integers,
    },
    ...{ stages, tol: REAL, shift: REAL, reorder: INT, answer: hostResult('int') },
  };
}

export type Arguments = ArgumentsOf<ReturnType<typeof glossaryFor>>;
type Method = (api: ApiCall, a: SparseMatrix) => Factors;

function checked(api: ApiCall, band: Band): Band {
  return band.size > MAX_BAND ? api.refuse(`would factor a band of ${band.size} elements, which is too large`) : band;
}

export const qr: Method = (api, a) => factorBandQr(checked(api, new Band(a, true)));

/** It looks only at the lower triangle. */
export const cholesky: Method = (api, a) => {
  const lower = filterEntries(a, (k) => a.row[k] >= a.column[k]);
  return factorBandCholesky(checked(api, new Band(mirroredSparse(lower, 'C'), false)));
};

function solveWith(memory: LibraryMemory, { m, n = m, b, x }: Arguments, factors: Factors): void {
  memory.write(vector(x, n), factors.solve(memory.read(vector(b, m))));
}

/** `reorder` only lessens the fill. */
export const solveAtOnce =
  (method: Method): Routine<Arguments> =>
  (args, api) => {
    const a = matrixA(args);
    return (memory) => {
      const factors = method(api, readSparse(memory, a));
      memory.writeNumbers(args.answer, [factors.singularity(args.tol) ?? -1]);
      solveWith(memory, args, factors);
    };
  };

/** A stage that is called too early has nothing to work on. */
const earlier = <Value>(api: ApiCall, value: Value | undefined): Value => value ?? api.fail(stageTooEarly(api.name));

export const factorCholesky: Routine<Arguments> = (args, api) => {
  const a = matrixA(args);
  return (memory) => {
    args.stages.factors = cholesky(api, readSparse(memory, a));
  };
};

/** Takes A − shift·I. */
export const setUpQr: Routine<Arguments> = (args) => {
  const a = matrixA(args);
  requireSizes(a.rows >= a.columns);
  return (memory) => {
    const [entries, diagonal] = [readSparse(memory, a), sequence(a.columns)];
    const values = entries.values.blank(a.columns, 1);
    values.re.fill(-args.shift);
    args.stages.matrix = joined(entries, { ...entries, row: diagonal, column: diagonal, values });
  };
};

export const factorQr: Routine<Arguments> = (args, api) => (memory) => {
  args.stages.factors = qr(api, earlier(api, args.stages.matrix));
  if (isGiven(args.b) && isGiven(args.x)) solveWith(memory, args, args.stages.factors);
};

export const solve: Routine<Arguments> = (args, api) => (memory) =>
  solveWith(memory, args, earlier(api, args.stages.factors));

export const zeroPivot: Routine<Arguments> =
  ({ stages, tol, answer }, api) =>
  (memory) =>
    memory.writeNumbers(answer, [earlier(api, stages.factors).singularity(tol) ?? -1]);

/** Whether the pattern is symmetric. Each row must end where the next starts. */
export const isSymmetric: Routine<Arguments> = (args, api) => (memory) => {
  if (args.ends.address !== args.ptrA.address + BigInt(args.ptrA.element.bytes))
    api.refuse('is given ends of rows apart from their starts, which is not supported');
  const a = readSparse(memory, matrixA(args));
  const [own, mirrored] = [a, flipped(a)].map((pattern) => {
    const { starts, order } = sortByRows(pattern);
    return `${starts} ${picked(pattern.column, order)}`;
  });
  memory.writeNumbers(args.answer, [Number(own === mirrored)]);
};

export const orderForBand: Routine<Arguments> = (args) => (memory) =>
  memory.writeNumbers(args.p, bandOrdering(readSparse(memory, matrixA(args))));

/** Row i becomes the old row p[i], and column j the old column q[j]. `map` moves as the values would. */
export const permute: Routine<Arguments> = (args) => (memory) => {
  const a = { ...matrixA(args), val: args.map };
  const [rows, columns] = (
    [
      [args.p, a.rows],
      [args.q, a.columns],
    ] as const
  ).map(([place, count]) => placesIn(readIndices(memory, vector(place, count), { noun: 'index', base: 0, count })));
  const entries = readSparse(memory, a);
  writeSparse(memory, a, { ...entries, row: picked(rows, entries.row), column: picked(columns, entries.column) });
};
