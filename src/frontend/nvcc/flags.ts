import { InputError } from '../../support/errors.ts';
import type { SourceLocation } from '../../support/source.ts';
import { readFlags } from '../flags.ts';

/** What clang's flags are called here, so that one scenario serves both compilers. */
const TRANSLATIONS: readonly (readonly [RegExp, (flag: string) => string[]])[] = [
  [/^(-[DUI].|-std=c\+\+\d+$|-w$)/, (flag) => [flag]],
  [/^-i(system|quote|dirafter)/, (flag) => [flag.replace(/^-i(system|quote|dirafter)/, '-I')]],
  [/^--include=/, (flag) => [flag.replace('--include', '--pre-include')]],
  [/^-std=gnu\+\+\d+$/, (flag) => [flag.replace('gnu', 'c')]],
  // Each of these is what nvcc does anyway, or is about warnings, which are not shown.
  [/^(-O[0-3sz]?|-Wno-.*|-ffp-contract=(on|fast))$/, () => []],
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
  const forDevice = readFlags(flags, origin).filter(({ side }) => side !== 'host');
  const translated = forDevice.flatMap(({ clang, nvcc }) => {
    if (nvcc !== undefined || clang === undefined) return nvcc ?? [];
    const translate = TRANSLATIONS.find(([pattern]) => pattern.test(clang))?.[1];
    if (!translate) throw new InputError(`nvcc has nothing like the flag ${clang}`, origin);
    return translate(checkPlain(clang, origin));
  });
  // nvcc's -O is for host code. Only -G leaves device code unoptimised, and it gives lines too.
  const level = forDevice.findLast(({ clang }) => clang?.startsWith('-O'))?.clang;
  return [...new Set([translated.includes('-G') || level === '-O0' ? '-G' : '-lineinfo', ...translated])];
}
