// The routines of cuSOLVER's dense API, which hipSOLVER has too. See common/prototypes.ts for the notation.

import { type SolverRoutine, type SolverRow, workspaceSize } from './glossary.ts';
import { gels, geqrf, orgqr, ormqr } from './least-squares.ts';
import { gesv, getrf, getrs, potrf, potri, potrs, trtri } from './linear-systems.ts';
import { gesvd, gesvdj, syevd, syevj } from './spectra.ts';

/**
 * A routine and its `_bufferSize`. A name with a slash has the real routine's before it, and the complex one's after.
 * @param query is the second prototype. By default it is the first, with a size to be set for the workspace and no `info`.
 */
export function withQuery(name: string, routine: SolverRoutine, prototype: string, query?: string): SolverRow[] {
  const [ofReal, ofComplex] = name.split('/');
  const asked =
    query ??
    prototype.replaceAll('&', '').replace('work lwork', 'lworkOut').replace(' info', '').replace('nev', '&nev');
  const forms = ofComplex
    ? [
        [ofReal, 'sd'],
        [ofComplex, 'cz'],
      ]
    : [[name, name.includes('?') ? 'sdcz' : '']];
  return forms.flatMap(([one, precisions]): SolverRow[] => [
    [one, precisions, routine, prototype],
    [`${one}_bufferSize`, precisions, workspaceSize, asked],
  ]);
}

/** These have one prototype in both of hipSOLVER's APIs. */
export const COMMON_ROUTINES: readonly SolverRow[] = [
  ...withQuery('?potrf', potrf, 'uplo n &A lda &work lwork &info'),
  ...withQuery('?potri', potri, 'uplo n &A lda &work lwork &info'),
  ...withQuery('?geqrf', geqrf, 'm n &A lda &tau &work lwork &info', 'm n A lda lworkOut'),
  ...withQuery('?orgqr/?ungqr', orgqr, 'm n k &A lda tau &work lwork &info'),
  ...withQuery('?ormqr/?unmqr', ormqr, 'side trans m n k A lda tau &B ldb &work lwork &info'),
  ...withQuery('?syevd/?heevd', syevd, 'jobz uplo n &A lda &W &work lwork &info'),
  ...withQuery('?syevdx/?heevdx', syevd, 'jobz range uplo n &A lda vl vu il iu &nev:hostCount &W &work lwork &info'),
  ...withQuery('?sygvd/?hegvd', syevd, 'itype jobz uplo n &A lda &B ldb &W &work lwork &info'),
  ...withQuery(
    '?sygvdx/?hegvdx',
    syevd,
    'itype jobz range uplo n &A lda &B ldb vl vu il iu &nev:hostCount &W &work lwork &info',
  ),
  ...withQuery('?syevj/?heevj', syevj, 'jobz uplo n &A lda &W &work lwork &info jacobi'),
  ...withQuery('?syevjBatched/?heevjBatched', syevj, 'jobz uplo n &A lda &W &work lwork &info jacobi batchCount'),
  ...withQuery('?sygvj/?hegvj', syevj, 'itype jobz uplo n &A lda &B ldb &W &work lwork &info jacobi'),
  ...withQuery('?gesvdj', gesvdj, 'jobz econ m n &A lda &S &U ldu &V ldv &work lwork &info jacobi:svdJacobi'),
  ...withQuery(
    '?gesvdjBatched',
    gesvdj,
    'jobz m n &A lda &S &U ldu &V ldv &work lwork &info jacobi:svdJacobi batchCount',
  ),
];

export const GESVD = 'jobu jobv m n &A lda &S &U ldu &V ldv &work lwork &rwork &info';

/** The second letter of such a name is the precision of a first solution, which is then refined to the first letter's. */
const refined = (name: string, routine: SolverRoutine, operands: string): SolverRow[] =>
  Object.entries({ s: 'SHBX', d: 'DSHBX', c: 'CKEY', z: 'ZCKEY' }).flatMap(([precision, letters]) =>
    [...letters].flatMap((letter): SolverRow[] => [
      [`?${letter}${name}`, precision, routine, `${operands} buffer bytes zero &info`],
      [`?${letter}${name}_bufferSize`, precision, workspaceSize, `${operands} buffer bytesOut`],
    ]),
  );

export const DN_ROUTINES: readonly SolverRow[] = [
  ...COMMON_ROUTINES,
  ...withQuery('?getrf', getrf, 'm n &A lda &work &ipiv &info', 'm n A lda lworkOut'),
  ['?getrs', 'sdcz', getrs, 'trans n nrhs A lda ipiv &B ldb &info'],
  ['?potrs', 'sdcz', potrs, 'uplo n nrhs A lda &B ldb &info'],
  ['?potrfBatched', 'sdcz', potrf, 'uplo n &A[] lda &info batchCount'],
  ['?potrsBatched', 'sdcz', potrs, 'uplo n nrhs &A[] lda &B[] ldb &info:oneInfo batchCount'],
  ...withQuery('?gesvd', gesvd, GESVD, 'm n lworkOut'),
  ...refined('gesv', gesv, 'n nrhs A lda &ipiv B ldb &X ldx'),
  ...refined('gels', gels, 'm n nrhs A lda B ldb &X ldx'),
];

/** The API with 64-bit sizes, whose routines take their types as arguments. */
function wide(name: string, routine: SolverRoutine, operands: string, hasWorkspace = true): SolverRow[] {
  const widened = operands.replace(/\b(m|n|nrhs|ld\w)\b/g, '$1:wide').replace('ipiv', 'ipiv:widePivots');
  if (!hasWorkspace) return [[name, '', routine, `${widened} &info`]];
  const query = `${widened.replaceAll('&', '').replace(/ipiv\S*/, '')} bytesOut hostBytesOut`;
  return withQuery(name, routine, `${widened} buffer bytes hostBuffer hostBytes &info`, query);
}

export const WIDE_ROUTINES: readonly SolverRow[] = [
  ...wide('Xgetrf', getrf, 'params m n AType &A lda &ipiv computeType'),
  ...wide('Xgetrs', getrs, 'params trans n nrhs AType A lda ipiv BType &B ldb', false),
  ...wide('Xpotrf', potrf, 'params uplo n AType &A lda computeType'),
  ...wide('Xpotrs', potrs, 'params uplo n nrhs AType A lda BType &B ldb', false),
  ...wide('Xtrtri', trtri, 'uplo diag n AType &A lda'),
  ...wide('Xgeqrf', geqrf, 'params m n AType &A lda tauType &tau computeType'),
  ...wide('Xsyevd', syevd, 'params jobz uplo n AType &A lda WType &W computeType'),
  ...wide('Xgesvd', gesvd, 'params jobu jobv m n AType &A lda SType &S UType &U ldu VType &V ldv computeType'),
];
