import { devNull } from 'node:os';
import { extname } from 'node:path';
import { InputError } from '../../support/errors.ts';
import { dialectIn } from '../../support/languages.ts';
import { packageFile } from '../../support/package.ts';
import type { SourceLocation } from '../../support/source.ts';
import { checkedFlags } from '../flags.ts';
import { HEADER_FOLDER } from '../llvm/debug-info.ts';

export interface ClangOptions {
  readonly target: 'nvptx64' | 'amdgcn';
  readonly architecture: string;
  readonly lanes: number;
  readonly flags: readonly string[];
  /** Where the flags were written. By default, the source file stands for it. */
  readonly flagsOrigin?: SourceLocation;
}

export const HEADERS = packageFile('include');
const C_LIBRARIES = packageFile('runtime');
const RUNTIME_HEADERS = ['-isystem', `${HEADERS}/cuda`, '-isystem', `${HEADERS}/openmp`];
const LANGUAGES = new Map(
  Object.entries({ '.cu': 'cuda', '.hip': 'hip', '.cl': 'cl', '.c': 'c', '.cpp': 'c++', '.cc': 'c++' }),
);
const TRIPLES = { nvptx64: 'nvptx64-nvidia-cuda', amdgcn: 'amdgcn-amd-amdhsa' };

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

/** Signs that a file has host code, which nvcc lets use the C library without including it. */
const HOST_CODE = /<<<|\bmain\s*\(|\b(cuda|hip)[A-Z]/;

/** These follow the user's flags. One lane gains nothing from vectors, and a plain x86-64 has no fused multiply-add. */
const HOST_FLAGS = [
  ...['-fno-vectorize', '-fno-slp-vectorize', '-ffp-contract=off', '-fno-math-errno', '-fno-stack-protector'],
  ...['-fno-threadsafe-statics', '-U_FORTIFY_SOURCE', '-D__NO_CTYPE'],
  ...['implicit-int', 'implicit-function-declaration', 'int-conversion', 'return-mismatch'].map(
    (name) => `-Wno-${name}`,
  ),
  // The instruction set has no 80-bit float, and <random>'s real distributions compute with a long double.
  '-mlong-double-64',
  // An alias does not reach other modules.
  ...['-Xclang', '-mno-constructor-aliases'],
];
/** Clang says which host symbols stand for the device's only if it has a device binary to register. */
const REGISTRATION = ['-target-sdk-version=12.0', '-fcuda-include-gpubinary', devNull];

export type Side = 'device' | 'host';

const isOffloading = (language: string): boolean => language === 'cuda' || language === 'hip';

/** As with hipcc and nvcc, `-x` makes C++ files HIP or CUDA. */
function languageOf(file: string, flags: readonly string[]): string | undefined {
  const language = LANGUAGES.get(extname(file).toLowerCase());
  const dialect = dialectIn(flags);
  return dialect && (language === 'c++' || language === 'cuda') ? dialect : language;
}

/** Whether a file of a whole program is compiled for the device as well as for the host. */
export function hasDeviceSide(file: string, flags: readonly string[]): boolean {
  return isOffloading(languageOf(file, flags) ?? '') || flags.includes('-fopenmp');
}

/** The arguments that make clang write one side of a file as LLVM assembly. The caller names the output. */
export function clangArguments(file: string, source: string, options: ClangOptions, side: Side = 'device'): string[] {
  const language = languageOf(file, options.flags);
  if (!language) throw new InputError(`clang cannot compile a ${extname(file) || 'nameless'} file`, { file, line: 0 });
  const checked = checkedFlags(options.flags, options.flagsOrigin ?? { file, line: 0 });
  const flags = checked.filter((flag) => !flag.startsWith('-x'));
  return [
    ...['-S', '-emit-llvm', '-O2', '-fno-discard-value-names', '-fno-color-diagnostics', '-fno-crash-diagnostics'],
    // Otherwise each target turns printf into calls to a runtime of its own.
    '-fno-builtin-printf',
    ...LENIENCE,
    ...['-D__LANEWISE__=1', `-D__LANEWISE_LANES__=${options.lanes}`],
    ...['-isystem', `${HEADERS}/collectives`],
    ...languageArguments(language, source, { ...options, flags }, side),
    ...(side === 'device' ? [deviceFeature(options), ...flags] : [...flags, ...HOST_FLAGS]),
    ...[
      '-g',
      '--cuda-noopt-device-debug',
      '-fdebug-compilation-dir=.',
      `-ffile-prefix-map=${HEADERS}=${HEADER_FOLDER}`,
      `-ffile-prefix-map=${C_LIBRARIES}=${HEADER_FOLDER}/runtime`,
    ],
    '-Wno-unused-command-line-argument',
    file.startsWith('-') || file.startsWith('@') ? `./${file}` : file,
  ];
}

function deviceFeature({ target, lanes }: ClangOptions): string {
  if (target === 'nvptx64') return '--cuda-feature=+ptx80';
  return lanes > 32 ? '-mwavefrontsize64' : '-mno-wavefrontsize64';
}

function languageArguments(language: string, source: string, options: ClangOptions, side: Side): string[] {
  const { target, architecture, flags } = options;
  const offload = [`--offload-arch=${architecture}`, `--offload-${side}-only`, '-nogpulib', '-nogpuinc'];
  const include = (header: string): string[] => ['-include', `${HEADERS}/lanewise/${header}`];
  if (isOffloading(language)) {
    // Both are one language to us. The device decides which of clang's two modes reads it.
    const mode = target === 'nvptx64' ? ['-x', 'cuda', '--cuda-path=/nonexistent'] : ['-x', 'hip'];
    const host = side === 'host' || HOST_CODE.test(source) ? include('host.h') : [];
    const dialect = `-D__LANEWISE_${language.toUpperCase()}__`;
    return [
      ...mode,
      ...offload,
      dialect,
      ...RUNTIME_HEADERS,
      ...include('device.h'),
      ...host,
      ...(side === 'host' ? REGISTRATION.flatMap((flag) => ['-Xclang', flag]) : []),
    ];
  }
  if (language !== 'cl' && flags.includes('-fopenmp')) return ['-x', language, ...offload, ...RUNTIME_HEADERS];
  if (side === 'host') return ['-x', language, ...RUNTIME_HEADERS];
  const device = [
    '-x',
    language,
    `--target=${TRIPLES[target]}`,
    `-m${target === 'nvptx64' ? 'arch' : 'cpu'}=${architecture}`,
    '-nogpulib',
  ];
  if (language === 'cl') return [...device, ...OPENCL];
  return [
    ...device,
    // A freestanding `main` is an ordinary function, which does not return 0 by reaching its end.
    /\bmain\s*\(/.test(source) ? '-fno-builtin' : '-ffreestanding',
    '-fno-exceptions',
    '-nostdlibinc',
    '-idirafter',
    `${HEADERS}/libc`,
    ...include('freestanding.h'),
  ];
}
