/*
 * Links the C and C++ under runtime/ as a linker treats archives: each is asked for what is still undefined, and only
 * what that reaches is lowered. Libraries call each other, so they are searched as one group until nothing is added.
 */
import { undefinedSymbols } from '../../isa/link.ts';
import { HOST_PREFIX, type Program } from '../../isa/program.ts';
import { hostFunction } from './host-functions.ts';
import { type LinkContext, RUNTIME_ROOT } from './runtime.ts';

/** The commonest and the quickest to compile come first, since the search ends when nothing is missing. */
const LIBRARIES = [
  'libc/libc.c',
  'cuda/runtime.cpp',
  'cxx/filesystem.cpp',
  'cxx/regex.cpp',
  'cxx/support.cpp',
  'exceptions/exceptions.cpp',
  'openmp/openmp.c',
  'float80/float80.cpp',
  'cxx/string.cpp',
  'cxx/threads.cpp',
  'cxx/streams.cpp',
];

/** These define only C's names, so a mangled one is no reason to compile them. */
const UNMANGLED = /^(libc|cuda|openmp|float80)\//;

/** These define only names that match. */
const SPECIALISED: Readonly<Record<string, RegExp>> = { 'cxx/filesystem.cpp': /filesystem/, 'cxx/regex.cpp': /regex/ };

/** The start-up code calls it. */
const ALWAYS_NEEDED = ['exit'];

export const missingFrom = (program: Program): string[] =>
  undefinedSymbols(program).filter((symbol) => symbol.startsWith(HOST_PREFIX));

const unprefixed = (symbol: string): string => symbol.slice(HOST_PREFIX.length);

const exportsOf = ({ functions, variables }: Program): string[] =>
  [...functions, ...variables].filter(({ linkage }) => linkage !== 'internal').map(({ name }) => unprefixed(name));

interface Library {
  readonly file: string;
  /** The symbols that it has been asked for, and those of them that it has. */
  readonly asked: Set<string>;
  readonly supplied: string[];
  /** Each has what one answer reaches. */
  readonly parts: Program[];
}

const isWorthAsking = ({ file, asked }: Library, name: string): boolean =>
  !asked.has(name) && !(name.startsWith('_Z') && UNMANGLED.test(file)) && SPECIALISED[file]?.test(name) !== false;

export async function librariesFor({ program, compileForHost }: LinkContext): Promise<Program[]> {
  const libraries = LIBRARIES.map((file): Library => ({ file, asked: new Set(), supplied: [], parts: [] }));
  const lower = ({ file }: Library, needed: readonly string[]): Promise<Program> =>
    compileForHost(`${RUNTIME_ROOT}runtime/${file}`, needed);
  const defined = new Set(exportsOf(program));
  const isMissing = (name: string): boolean => !defined.has(name) && !hostFunction(name);
  let missing = [...missingFrom(program).map(unprefixed), ...ALWAYS_NEEDED].filter(isMissing);
  for (let isGrowing = true; isGrowing; ) {
    isGrowing = false;
    for (const library of libraries) {
      const wanted = missing.filter((name) => isWorthAsking(library, name));
      if (wanted.length === 0) continue;
      const part = await lower(library, wanted);
      const exported = new Set(exportsOf(part));
      for (const name of wanted) library.asked.add(name);
      if (!wanted.some((name) => exported.has(name))) continue;
      library.supplied.push(...wanted.filter((name) => exported.has(name)));
      library.parts.push(part);
      for (const name of exported) defined.add(name);
      missing = [...new Set([...missing, ...missingFrom(part).map(unprefixed)])].filter(isMissing);
      isGrowing = true;
      // What it needs in turn is likelier to be in an earlier library than what is left is in a later one.
      if (missing.some((name) => isWorthAsking(libraries[0], name))) break;
    }
  }
  // Two parts would each have their own copy of a static variable.
  const used = libraries.filter(({ parts }) => parts.length > 0);
  return Promise.all(
    used.map((library) => (library.parts.length === 1 ? library.parts[0] : lower(library, library.supplied))),
  );
}
