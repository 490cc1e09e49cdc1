import { dirname, resolve } from 'node:path';
import { InputError } from '../support/errors.ts';
import type { SourceLocation } from '../support/source.ts';

/** None of these loads a plugin, runs a program or writes a file. */
const HARMLESS = [
  /^-[DU][A-Za-z_]/,
  /^-O[0-3sz]?$/,
  /^-x(cu|cuda|hip)$/,
  /^-(cl-)?std=[\w+.:]+$/,
  /^-(g[0-3]?|w|pedantic)$/,
  /^-W(no-)?(error=)?[\w+-]+$/,
  /^-fopenmp(-version=\d+|-cuda-mode|-assume-[a-z-]+)?$/,
  /^-ffp-contract=[a-z-]+$/,
  /^-f(no-)?(fast-math|finite-math-only|finite-loops|math-errno|unroll-loops|inline|inline-functions|strict-aliasing)$/,
  /^-f(no-)?(wrapv|signed-char|unsigned-char|vectorize|slp-vectorize|exceptions|rtti|gpu-rdc|builtin)$/,
  /^-cl-(fast-relaxed-math|finite-math-only|mad-enable|no-signed-zeros|opt-disable|single-precision-constant)$/,
];
const TAKES_VALUE = /^-[DUIx]$/;

/** Refuses any flag that is not known to be harmless. Folders given with -I are relative to the flags' origin. */
export function checkedFlags(flags: readonly string[], origin: SourceLocation): string[] {
  const rest = [...flags];
  const checked: string[] = [];
  for (let flag = rest.shift(); flag !== undefined; flag = rest.shift()) {
    const whole = TAKES_VALUE.test(flag) ? flag + (rest.shift() ?? '') : flag;
    if (/^-I./.test(whole)) checked.push(`-I${resolve(dirname(origin.file), whole.slice(2))}`);
    else if (HARMLESS.some((pattern) => pattern.test(whole))) checked.push(whole);
    else {
      const hint = 'Allowed are -D, -U, -I, -O, -std, -W, -fopenmp and the flags listed in docs/compiled-kernels.md.';
      throw new InputError(`the compiler flag ${JSON.stringify(whole)} is not allowed`, origin, hint);
    }
  }
  return checked;
}
