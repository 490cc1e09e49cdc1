import { InputError } from '../../support/errors.ts';
import type { SourceLocation } from '../../support/source.ts';
import { checkedFlags } from '../flags.ts';

/** nvcc's own flags that only choose how device code is compiled. */
const NATIVE =
  /^(-G|--?use_fast_math|--?(fmad|ftz|prec-div|prec-sqrt|rdc)=(true|false)|--?(expt-relaxed-constexpr|(expt-)?extended-lambda))$/;

/** What clang's flags are called here, so that one scenario serves both compilers. */
const TRANSLATIONS: readonly (readonly [RegExp, (flag: string) => string[]])[] = [
  [/^(-[DUI].|-std=c\+\+\d+$|-w$)/, (flag) => [flag]],
  // Each of these is what nvcc does anyway, or is about warnings, which are not shown.
  [/^(-O[0-3sz]?|-g[0-3]?|-W(?!error).*|-ffp-contract=(on|fast))$/, () => []],
  [/^-ffast-math$/, () => ['--use_fast_math']],
  [/^-ffp-contract=off$/, () => ['--fmad=false']],
  [/^-fgpu-rdc$/, () => ['-rdc=true']],
];

/** nvcc pastes its arguments between double quotes in shell commands, and splits them at commas. */
export function checkPlain(text: string, origin: SourceLocation): string {
  const [special] = /[$`"\\,\p{Cc}]/u.exec(text) ?? [];
  if (special === undefined) return text;
  const message = `${JSON.stringify(text)} cannot be passed to nvcc, because it contains ${JSON.stringify(special)}`;
  throw new InputError(message, origin);
}

export function nvccFlags(flags: readonly string[], origin: SourceLocation): string[] {
  const native = flags.filter((flag) => NATIVE.test(flag));
  const common = checkedFlags(
    flags.filter((flag) => !NATIVE.test(flag)),
    origin,
  );
  const translated = common.flatMap((flag) => {
    const translate = TRANSLATIONS.find(([pattern]) => pattern.test(flag))?.[1];
    if (!translate) throw new InputError(`nvcc has nothing like the flag ${flag}`, origin);
    return translate(checkPlain(flag, origin));
  });
  // nvcc's -O is for host code. Only -G leaves device code unoptimised, and it gives lines too.
  const debug = native.includes('-G') || common.findLast((flag) => flag.startsWith('-O')) === '-O0';
  return [...new Set([debug ? '-G' : '-lineinfo', ...native]), ...translated];
}
