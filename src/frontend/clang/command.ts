// The command lines of clang's two runs over one side of a file: the front end, and the optimiser.
import { devNull } from 'node:os';
import { extname, resolve } from 'node:path';
import { InputError } from '../../support/errors.ts';
import { isDialect, type Language, languageOf } from '../../support/languages.ts';
import { packageFile } from '../../support/package.ts';
import type { SourceLocation } from '../../support/source.ts';
import type { Flag, Side } from '../flag-table.ts';
import { argumentsFor, readFlags, specificArchitecture } from '../flags.ts';
import { HEADER_FOLDER } from '../llvm/debug-info.ts';
import type { Libraries } from './locate.ts';

export interface ClangOptions {
  readonly target: 'nvptx64' | 'amdgcn';
  readonly architecture: string;
  readonly lanes: number;
  readonly flags: readonly string[];
  /** Where the flags were written. By default, the source file stands for it. */
  readonly flagsOrigin?: SourceLocation;
}

/** What a CUDA or HIP file is given beyond the device API. */
export interface Headers {
  /** The runtime API and the parts of the C library that nvcc includes unasked. */
  readonly runtime: boolean;
  /** NVIDIA's libraries, which then take the place of our small versions. */
  readonly libraries?: Libraries;
}

export const HEADERS = packageFile('include');
const C_LIBRARIES = packageFile('runtime');
export const RUNTIME_HEADERS = ['-isystem', `${HEADERS}/cuda`, '-isystem', `${HEADERS}/openmp`];
/** Small versions of some of NVIDIA's libraries, for users who have only clang. */
export const OUR_LIBRARIES = `${HEADERS}/libraries`;
export const WITH_TOOLKIT = '-D__LANEWISE_TOOLKIT__';
const TRIPLES = { nvptx64: 'nvptx64-nvidia-cuda', amdgcn: 'amdgcn-amd-amdhsa' };
const COMMON = [
  '-S',
  '-emit-llvm',
  '-O2',
  '-fno-discard-value-names',
  '-fno-color-diagnostics',
  '-fno-crash-diagnostics',
];

const EXTENSIONS = ['int64_base_atomics', 'int64_extended_atomics', 'fp16', 'subgroups'];
/** Clang knows these only as macros, under which it declares their functions. */
const HEADER_EXTENSIONS = [
  'subgroup_shuffle',
  'subgroup_shuffle_relative',
  'subgroup_ballot',
  'subgroup_non_uniform_vote',
];
const OPENCL = [
  ...['-cl-std=CL2.0', '-cl-kernel-arg-info'],
  ...['-Xclang', `-cl-ext=${EXTENSIONS.map((name) => `+cl_khr_${name}`)}`],
  '-D__opencl_c_work_group_collective_functions=1',
  ...HEADER_EXTENSIONS.map((name) => `-Dcl_khr_${name}=1`),
];

/** What nvcc and GCC let pass, and programs in use therefore have. */
const LENIENCE = [
  '-fno-strict-return',
  ...['c++11-narrowing', 'register', 'reserved-user-defined-literal', 'incompatible-pointer-types'].map(
    (name) => `-Wno-${name}`,
  ),
];

/** nvcc leaves host code unoptimised, and programs in use rely on what that gives. The user's flags may undo these. */
const HOST_DEFAULTS = ['-fwrapv', '-fno-strict-aliasing'];

/** These follow the user's flags. One lane gains nothing from vectors, and a plain x86-64 has no fused multiply-add. */
const HOST_FLAGS = [
  ...['-fno-vectorize', '-fno-slp-vectorize', '-ffp-contract=off', '-fno-stack-protector'],
  ...['-U_FORTIFY_SOURCE', '-D__NO_CTYPE'],
  ...['implicit-int', 'implicit-function-declaration', 'int-conversion', 'return-mismatch'].map(
    (name) => `-Wno-${name}`,
  ),
  // Otherwise the optimiser drops a division by a zero that it can see.
  ...['-Xclang', '-fsanitize=integer-divide-by-zero'],
  // An alias does not reach other modules.
  ...['-Xclang', '-mno-constructor-aliases'],
];
/** Clang says which host symbols stand for the device's only if it has a device binary to register. */
const REGISTRATION = ['-target-sdk-version=12.0', '-fcuda-include-gpubinary', devNull];

/** The flags that the optimiser reads itself. The others reach it as attributes in the IR. */
const OPTIMISER_FLAG = /^-O|^-f(no-)?(unroll-loops|vectorize|slp-vectorize)$/;

const flagsOf = (file: string, { flags, flagsOrigin }: ClangOptions): Flag[] =>
  readFlags(flags, flagsOrigin ?? { file, line: 0 });

/** In a CUDA or HIP file, and after `-Xcompiler`, `-fopenmp` is for host threads only. */
export function offloadsOpenMp(file: string, options: ClangOptions): boolean {
  const language = languageOf(file, options.flags);
  return (
    (language === 'c' || language === 'c++') && argumentsFor(flagsOf(file, options), 'device').includes('-fopenmp')
  );
}

/** Whether a file of a whole program is compiled for the device as well as for the host. */
export const hasDeviceSide = (file: string, options: ClangOptions): boolean =>
  isDialect(languageOf(file, options.flags)) || offloadsOpenMp(file, options);

/** The user's flags for one side. One list may serve files in several languages, so a standard goes only to its own. */
function userArguments(file: string, language: Language, options: ClangOptions, side: Side): string[] {
  return argumentsFor(flagsOf(file, options), side).flatMap((flag) => {
    if (flag.startsWith('-std=') && language !== 'cl') return flag.includes('++') === (language === 'c') ? [] : flag;
    if (flag === '-fopenmp' && isDialect(language) && side === 'device') return '-D_OPENMP=201511';
    // Device code links across files anyway. Clang wants the flag only to let a kernel launch another.
    return flag === '-fgpu-rdc' && !(isDialect(language) && options.target === 'nvptx64') ? [] : flag;
  });
}

/** The arguments that make clang write one side of a file as LLVM assembly. The caller names the output. */
export function clangArguments(
  file: string,
  options: ClangOptions,
  side: Side = 'device',
  headers: Headers = { runtime: true },
): string[] {
  const language = languageOf(file, options.flags);
  if (!language) throw new InputError(`clang cannot compile a ${extname(file) || 'nameless'} file`, { file, line: 0 });
  const flags = userArguments(file, language, options, side);
  return [
    ...COMMON,
    // Otherwise each target turns printf into calls to a runtime of its own.
    '-fno-builtin-printf',
    // As nvcc does, keep a loop that waits on a plain variable. C and C++ would let the optimiser take it to end.
    '-fno-finite-loops',
    ...LENIENCE,
    ...['-D__LANEWISE__=1', `-D__LANEWISE_LANES__=${options.lanes}`],
    ...['-isystem', `${HEADERS}/collectives`],
    ...languageArguments(file, language, options, side, headers),
    ...(side === 'device' ? [deviceFeature(options), ...flags] : [...HOST_DEFAULTS, ...flags, ...HOST_FLAGS]),
    ...['-g', '--cuda-noopt-device-debug', '-fdebug-compilation-dir=.'],
    `-ffile-prefix-map=${HEADERS}=${HEADER_FOLDER}`,
    `-ffile-prefix-map=${C_LIBRARIES}=${HEADER_FOLDER}/runtime`,
    '-Wno-unused-command-line-argument',
    asOperand(file),
  ];
}

/** A path that clang cannot take for an option. */
export const asOperand = (file: string): string => (file.startsWith('-') || file.startsWith('@') ? `./${file}` : file);

/** The arguments that optimise what the front end wrote when it was given `frontEnd`. The caller names input and output. */
export function optimiserArguments(frontEnd: readonly string[], options: ClangOptions, side: Side): string[] {
  const isOffloaded =
    side === 'device' && frontEnd.some((flag) => flag.startsWith('-D__LANEWISE_') && /CUDA|HIP/.test(flag));
  return [
    ...COMMON,
    ...(side === 'device' ? [...deviceTarget(options), deviceFeature(options)] : ['--target=x86_64-linux-gnu']),
    ...frontEnd.filter((flag) => OPTIMISER_FLAG.test(flag)),
    // Clang's driver adds this for CUDA and HIP.
    ...(isOffloaded && options.target === 'nvptx64' ? ['-mllvm', '-enable-memcpyopt-without-libcalls'] : []),
    // The attribute adds no instrumentation. It forbids loads that the source would not have made, which could race.
    ...['-mllvm', '-force-attribute=sanitize_thread'],
    ...['-w', '-x', 'ir'],
  ];
}

function deviceTarget({ target, architecture }: ClangOptions): string[] {
  return [`--target=${TRIPLES[target]}`, `-m${target === 'nvptx64' ? 'arch' : 'cpu'}=${architecture}`, '-nogpulib'];
}

function deviceFeature({ target, lanes }: ClangOptions): string {
  if (target === 'nvptx64') return '--cuda-feature=+ptx80';
  return lanes > 32 ? '-mwavefrontsize64' : '-mno-wavefrontsize64';
}

/** As on a GPU, the code that runs is that of the newest architecture in the build that the device supports. */
function architectureMacro(file: string, options: ClangOptions): string[] {
  const own = Number(/^sm_(\d+)/.exec(options.architecture)?.[1]);
  const flags = flagsOf(file, options);
  const built = flags.flatMap(({ capability }) => (capability && capability <= own ? capability : []));
  if (specificArchitecture(options.architecture, flags) !== options.architecture)
    return [`-D__CUDA_ARCH_FEAT_SM${own}_ALL`, `-D__CUDA_ARCH_SPECIFIC__=${10 * own}`];
  return built.length > 0 ? ['-U__CUDA_ARCH__', `-D__CUDA_ARCH__=${10 * Math.max(...built)}`] : [];
}

const include = (header: string): string[] => ['-include', `${HEADERS}/lanewise/${header}`];

function languageArguments(
  file: string,
  language: Language,
  options: ClangOptions,
  side: Side,
  headers: Headers,
): string[] {
  const offload = [`--offload-arch=${options.architecture}`, `--offload-${side}-only`, '-nogpulib', '-nogpuinc'];
  if (isDialect(language)) {
    return [
      // Both are one language to us. The device decides which of clang's two modes reads it.
      ...(options.target === 'nvptx64' ? ['-x', 'cuda', '--cuda-path=/nonexistent'] : ['-x', 'hip']),
      ...offload,
      // With -fgpu-rdc the new driver would register kernels through a section, and not by calls.
      '--no-offload-new-driver',
      // Both sides must then give a static kernel the same unique name.
      `-cuid=${resolve(file)}`,
      `-D__LANEWISE_${language.toUpperCase()}__`,
      // Each operation on halves or bfloats rounds.
      ...['-Xclang', '-ffloat16-excess-precision=none', '-Xclang', '-fbfloat16-excess-precision=none'],
      ...includePath(headers),
      ...include('device.h'),
      ...(headers.runtime ? include('host.h') : []),
      ...(side === 'host' ? REGISTRATION.flatMap((flag) => ['-Xclang', flag]) : architectureMacro(file, options)),
    ];
  }
  if (offloadsOpenMp(file, options)) return ['-x', language, ...offload, ...RUNTIME_HEADERS];
  if (side === 'host') return ['-x', language, ...includePath(headers)];
  const device = ['-x', language, ...deviceTarget(options)];
  if (language === 'cl') return [...device, ...OPENCL];
  return [
    ...device,
    // This is -ffreestanding, except that `main` still returns 0 by reaching its end.
    ...['-fno-builtin', '-U__STDC_HOSTED__', '-D__STDC_HOSTED__=0'],
    ...['-fno-exceptions', '-nostdlibinc', '-idirafter', `${HEADERS}/libc`],
    ...include('freestanding.h'),
  ];
}

/** Our runtime API always comes before a toolkit's. */
function includePath({ libraries }: Headers): string[] {
  if (!libraries) return [...RUNTIME_HEADERS, '-isystem', OUR_LIBRARIES];
  const theirs = [libraries.core, libraries.toolkit].flatMap((folder) => (folder ? ['-isystem', folder] : []));
  return [WITH_TOOLKIT, ...RUNTIME_HEADERS, ...theirs, '-idirafter', OUR_LIBRARIES];
}
