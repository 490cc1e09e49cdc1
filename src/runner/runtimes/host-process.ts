import { CudaContext } from '../../cuda/api/context.ts';
import { explainHang } from '../../cuda/explain.ts';
import { blockedHostThreads } from '../../cuda/waiters.ts';
import { demangledName } from '../../frontend/mangling.ts';
import { link, undefinedSymbols } from '../../isa/link.ts';
import { HOST_PREFIX, MAPPED_GLOBAL_SYMBOL, type Program } from '../../isa/program.ts';
import { LibcState } from '../../libc/process.ts';
import type { Hang } from '../../sim/index.ts';
import { HOST_FUNCTIONS, serveHostFunctions } from './host-functions.ts';
import { HOST_MAIN, startFunction, thunks } from './host-link.ts';
import { type LinkContext, RUNTIME_ROOT, type Runtime } from './runtime.ts';
import { commandLine, stdioFactory, takeOutput } from './stdio.ts';

/** The files under runtime/, each before those that it calls, and the symbols that it may define. */
const LIBRARIES: readonly (readonly [file: string, symbols: RegExp])[] = [
  [
    'cxx/streams.cpp',
    /^_Z.*(St4(cout|cerr|clog)|St3cin|S[doi]|stream|stringbuf|filebuf|basic_ios|use_facet|St6locale|ios_base(?!4Init))/,
  ],
  ['cxx/string.cpp', /^_Z.*basic_string/],
  ['cxx/support.cpp', /^_ZN?K?S[at]/],
  ['cuda/runtime.cpp', /^(cuda|hip)/],
  ['openmp/openmp.c', /^(__kmpc_|__tgt_|omp_)/],
  ['libc/libc.c', /^/],
];

const missingFrom = (program: Program): string[] =>
  undefinedSymbols(program).filter((symbol) => symbol.startsWith(HOST_PREFIX));

async function librariesFor({ program, compileForHost }: LinkContext): Promise<Program[]> {
  const libraries: Program[] = [];
  let missing = missingFrom(program);
  for (const [file, symbols] of LIBRARIES) {
    const names = [...missing.map((symbol) => symbol.slice(HOST_PREFIX.length)), 'exit'];
    if (!names.some((name) => !HOST_FUNCTIONS.has(name) && symbols.test(name))) continue;
    libraries.push(await compileForHost(`${RUNTIME_ROOT}runtime/${file}`, names));
    missing = missingFrom(link([program], libraries));
  }
  return libraries;
}

export async function hostRuntime(context: LinkContext): Promise<Runtime | undefined> {
  const { scenario, program } = context;
  const main = program.functions.find(({ name }) => name === HOST_MAIN);
  if (!main) return undefined;
  const libraries = await librariesFor(context);
  const linked = link([program], libraries);
  const start = startFunction(linked, main);
  const started = { ...linked, functions: [...linked.functions, start] };
  const natives = thunks(started, missingFrom(started));
  const stdioOf = await stdioFactory(scenario);
  return {
    libraries: [...libraries, { functions: [start, ...natives], variables: [] }],
    roots: program.variables.map(({ name }) => name).filter((name) => name.startsWith(MAPPED_GLOBAL_SYMBOL)),
    start,
    attach({ process }) {
      const libc = process.stateOf(LibcState);
      const demangle = (symbol: string): string => demangledName(symbol) ?? symbol;
      const hasDisk = scenario.allowDir !== undefined;
      libc.invocation = { args: commandLine(scenario), stdio: stdioOf(process), demangle, hasDisk };
      const cuda = process.stateOf(CudaContext);
      process.machine.observe({ hang: (hang: Hang) => explainHang(process, hang) });
      return {
        nonWarpWaiters: () => blockedHostThreads(process),
        finish: () => ({ findings: cuda.failedLaunches, exit: libc.status, ...takeOutput(process) }),
      };
    },
    attachJob({ machine }) {
      serveHostFunctions(
        machine,
        natives.map(({ name }) => name),
      );
      return {};
    },
  };
}
