// Reads a build's options, as nvcc, hipcc, clang and gcc spell them, into one spelling: clang's. An option that is not
// in flag-table.ts is refused, since an unknown one could load a plugin, run a program or write a file.
import { dirname, resolve } from 'node:path';
import { InputError } from '../support/errors.ts';
import type { SourceLocation } from '../support/source.ts';
import { type Flag, type PathRole, type Side, SWITCHES, VALUE_OPTIONS, type ValueOption } from './flag-table.ts';

/** One option of a command line. If it has a value, `respell` writes it again with another. */
type WrittenOption =
  | { readonly word: string }
  | { readonly option: ValueOption; readonly value: string; readonly respell: (value: string) => string[] };

const BY_NAME = new Map(VALUE_OPTIONS.flatMap((option) => option.names.map((name) => [name, option] as const)));
const JOINABLE = VALUE_OPTIONS.filter(({ joins }) => joins);

function takeOption(words: string[]): WrittenOption {
  const word = words.shift() ?? '';
  const [name] = word.split('=');
  const named = BY_NAME.get(name);
  if (named && name === word) {
    const value = words.shift();
    return value === undefined ? { word } : { option: named, value, respell: (other) => [name, other] };
  }
  const option = named ?? JOINABLE.find(({ names }) => word.startsWith(names[0]));
  if (!option) return { word };
  const prefix = named ? `${name}=` : option.names[0];
  return { option, value: word.slice(prefix.length), respell: (other) => [prefix + other] };
}

function optionsIn(flags: readonly string[]): WrittenOption[] {
  const words = [...flags];
  const options: WrittenOption[] = [];
  while (words.length > 0) options.push(takeOption(words));
  return options;
}

/** nvcc splits what it forwards at commas, and the shell that it starts splits at spaces. */
const forwardedWords = (value: string): string[] => value.split(/[\s,"']+/).filter(Boolean);

/** As in `#include`, a name in angle brackets is no path: it is looked for on the include path. */
const SEARCHED = /^<(.*)>$/;

/** Changes every path that the flags name, and leaves the rest as written. */
export function mapFlagPaths(flags: readonly string[], change: (path: string, role: PathRole) => string): string[] {
  return optionsIn(flags).flatMap((written) => {
    if ('word' in written) return written.word;
    const { option, value, respell } = written;
    const { path: role, list, forwardsTo } = option;
    if (forwardsTo) return respell(mapFlagPaths(forwardedWords(value), change).join(','));
    if (!role || SEARCHED.test(value)) return respell(value);
    return respell((list ? value.split(',') : [value]).map((path) => change(path, role)).join(','));
  });
}

/** Paths are relative to the file in which the flags were written. */
export function readFlags(flags: readonly string[], origin: SourceLocation): Flag[] {
  const refuse = (text: string): never => {
    const hint = 'docs/projects.md lists the flags that are. None of them runs a program or writes a file.';
    throw new InputError(`the compiler flag ${JSON.stringify(text)} is not allowed`, origin, hint);
  };
  return optionsIn(flags).flatMap((written) => {
    if ('word' in written) {
      const { word } = written;
      return SWITCHES.find(([pattern]) => pattern.test(word))?.[1](word) ?? refuse(word);
    }
    const { option, value, respell } = written;
    const { forwardsTo: side, list, path, meaning } = option;
    if (side) return readFlags(forwardedWords(value), origin).map((flag) => ({ ...flag, side }));
    return (list ? value.split(',') : [value]).flatMap(
      (one) =>
        meaning?.(path ? (SEARCHED.exec(one)?.[1] ?? resolve(dirname(origin.file), one)) : one) ??
        refuse(respell(value).join(' ')),
    );
  });
}

/** The arguments that clang gets for one side of a file. */
export function argumentsFor(flags: readonly Flag[], side: Side): string[] {
  return flags.flatMap((flag) => ((flag.side ?? side) === side ? (flag.clang ?? []) : []));
}

/** sm_90 becomes sm_90a, which adds `wgmma` and its like, unless the flags name architectures and that is not among them. */
export function specificArchitecture(architecture: string, flags: readonly Flag[]): string {
  const named = flags.filter(({ capability }) => capability !== undefined);
  const isWanted = named.length === 0 || named.some(({ capability, isSpecific }) => isSpecific && capability === 90);
  return architecture === 'sm_90' && isWanted ? 'sm_90a' : architecture;
}
