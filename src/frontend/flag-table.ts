// Every compiler option that Lanewise accepts, and what it means. Sources: the nvcc manual's "Command Option
// Description", and clang's command line reference.

export type Side = 'device' | 'host';
export type PathRole = 'folder' | 'file';

/** What an option asks for. An option that changes nothing that a simulated program can see yields no `Flag`. */
export interface Flag {
  readonly clang?: string;
  /** For `compiler: nvcc`, where it cannot be told from `clang`. */
  readonly nvcc?: string;
  /** By default it applies to both. */
  readonly side?: Side;
  /** A compute capability to compile for, such as 86. */
  readonly capability?: number;
  /** With the features that only that capability has, as in sm_90a. */
  readonly isSpecific?: boolean;
}

export interface ValueOption {
  /** The value follows any of these as the next word, or after `=`. */
  readonly names: readonly string[];
  /** The value may also follow the first name directly. */
  readonly joins?: true;
  /** The value is a list with commas. */
  readonly list?: true;
  readonly path?: PathRole;
  /** The value holds further options, for one side. */
  readonly forwardsTo?: Side;
  /** Undefined for a value that is not allowed. */
  readonly meaning?: (value: string) => Flag[] | undefined;
}

const nothing = (): Flag[] => [];
const asWritten = (clang: string): Flag[] => [{ clang }];

const prefixed =
  (prefix: string, allowed = /./) =>
  (value: string): Flag[] | undefined =>
    allowed.test(value) ? [{ clang: prefix + value }] : undefined;

const oneOf =
  (meanings: Record<string, Flag[]>) =>
  (value: string): Flag[] | undefined =>
    Object.hasOwn(meanings, value) ? meanings[value] : undefined;

/** AMD's names, `native` and `all` leave the choice to the simulated device. */
function architectures(value: string): Flag[] {
  const named = value.startsWith('arch=') ? value.split(',')[0] : value;
  return Array.from(named.matchAll(/(?:sm|compute)_(\d+)(a?)/g), ([, digits, suffix]) => ({
    capability: Number(digits),
    ...(suffix && { isSpecific: true }),
  }));
}

const MACRO = /^[A-Za-z_]/;
const FLUSH_DENORMALS: Flag = { clang: '-fgpu-flush-denormals-to-zero', nvcc: '--ftz=true', side: 'device' };
const RELOCATABLE: Flag[] = [{ clang: '-fgpu-rdc' }];
const PER_THREAD_STREAM = ['CUDA', 'HIP'].map((api) => ({ clang: `-D${api}_API_PER_THREAD_DEFAULT_STREAM=1` }));

/** Division and square root stay precise under clang, which is within the error that these options allow. */
const precision = (name: string): ValueOption => ({
  names: [`-${name}`, `--${name}`],
  meaning: oneOf({ true: [{ nvcc: `--${name}=true` }], false: [{ nvcc: `--${name}=false` }] }),
});

/** Options of the linker, of the assembler, and for the choice of tools, none of which is run. */
const UNUSED_VALUES = [
  '-code --gpu-code -ccbin --compiler-bindir -cudart --cudart -cudadevrt --cudadevrt -t --threads --machine',
  '-Xptxas --ptxas-options -Xlinker --linker-options -Xnvlink --nvlink-options -Xfatbin -Xcudafe -Xcuda-ptxas',
  '--Werror -diag-suppress --diag-suppress -diag-warn --diag-warn -split-compile --split-compile',
  '-diag-error --diag-error --diag_suppress -dopt --dopt -Ofc --Ofast-compile -compress-mode --compress-mode',
  '-static-global-template-stub --static-global-template-stub --ftemplate-backtrace-limit -ftemplate-backtrace-limit',
  '-device-entity-has-hidden-visibility --device-entity-has-hidden-visibility --hip-device-lib-path --no-offload-arch',
  '--gpu-max-threads-per-block -parallel-jobs -mcode-object-version -mcmodel -mfpmath -fuse-ld --rtlib -rtlib -unwindlib',
  '--library --library-path --cuda-path --rocm-path --hip-path --rocm-device-lib-path --gcc-toolchain',
  '-target --target -Xopenmp-target -march -mtune -mcpu -fopenmp-targets -fvisibility -fmessage-length -fmax-errors -ferror-limit',
].flatMap((line) => line.split(' '));

export const VALUE_OPTIONS: readonly ValueOption[] = [
  { names: ['-D'], joins: true, meaning: prefixed('-D', MACRO) },
  { names: ['-U'], joins: true, meaning: prefixed('-U', MACRO) },
  { names: ['--define-macro'], list: true, meaning: prefixed('-D', MACRO) },
  { names: ['--undefine-macro'], list: true, meaning: prefixed('-U', MACRO) },
  { names: ['-I'], joins: true, path: 'folder', meaning: prefixed('-I') },
  { names: ['--include-path'], list: true, path: 'folder', meaning: prefixed('-I') },
  { names: ['-iquote'], joins: true, path: 'folder', meaning: prefixed('-iquote') },
  { names: ['-isystem', '--system-include'], joins: true, path: 'folder', meaning: prefixed('-isystem') },
  { names: ['-idirafter'], joins: true, path: 'folder', meaning: prefixed('-idirafter') },
  { names: ['-include', '--include', '--pre-include'], path: 'file', meaning: prefixed('--include=') },
  { names: ['-std', '--std'], meaning: prefixed('-std=', /^[\w+.:]+$/) },
  { names: ['-cl-std'], meaning: prefixed('-cl-std=', /^[\w+.]+$/) },
  { names: ['--optimize'], meaning: prefixed('-O', /^[0-3]$/) },
  // support/languages.ts reads the language, which the scenario's format needs too.
  { names: ['-x', '--x'], joins: true, meaning: oneOf({ cu: [], cuda: [], hip: [], c: [], 'c++': [] }) },
  { names: ['-Xcompiler', '--compiler-options', '-Xarch_host'], forwardsTo: 'host' },
  { names: ['-Xarch_device'], forwardsTo: 'device' },
  {
    names: ['-arch', '--gpu-architecture', '-gencode', '--generate-code', '--offload-arch', '--cuda-gpu-arch'],
    meaning: architectures,
  },
  { names: ['--amdgpu-target'], meaning: nothing },
  { names: ['-rdc', '--relocatable-device-code'], meaning: oneOf({ true: RELOCATABLE, false: [] }) },
  {
    names: ['-default-stream', '--default-stream', '-fgpu-default-stream'],
    meaning: oneOf({ 'per-thread': PER_THREAD_STREAM, legacy: [], null: [] }),
  },
  {
    names: ['-fmad', '--fmad'],
    meaning: oneOf({ true: [], false: [{ clang: '-ffp-contract=off', side: 'device' }] }),
  },
  { names: ['-ftz', '--ftz'], meaning: oneOf({ true: [FLUSH_DENORMALS], false: [] }) },
  precision('prec-div'),
  precision('prec-sqrt'),
  {
    names: ['-maxrregcount', '--maxrregcount'],
    meaning: (count) => (/^\d+$/.test(count) ? [{ nvcc: `--maxrregcount=${count}` }] : undefined),
  },
  ...['template-depth', 'constexpr-depth', 'constexpr-steps'].map((limit) => ({
    names: [`-f${limit}`, `--f${limit}`],
    meaning: prefixed(`-f${limit}=`, /^\d+$/),
  })),
  // These tune AMD's back end, which is not run. LLVM's other options could write files.
  { names: ['-mllvm'], meaning: (value) => (/^--?amdgpu-/.test(value) ? [] : undefined) },
  { names: ['-m'], meaning: oneOf({ 64: [] }) },
  { names: ['-l'], joins: true, meaning: nothing },
  { names: ['-L'], joins: true, meaning: nothing },
  { names: UNUSED_VALUES, meaning: nothing },
];

/** Unlike `-ffast-math`, this lets the optimiser assume nothing about infinities and NaNs. */
const USE_FAST_MATH: Flag[] = [{ clang: '-fapprox-func', nvcc: '--use_fast_math', side: 'device' }, FLUSH_DENORMALS];

const anyOf = (...patterns: string[]): RegExp => new RegExp(`^(${patterns.join('|')})$`);

/** Options without a value. The first pattern that matches decides. */
export const SWITCHES: readonly (readonly [RegExp, (word: string) => Flag[]])[] = [
  [/^(-G|--device-debug)$/, () => [{ clang: '-O0', nvcc: '-G', side: 'device' }]],
  [/^--?use[_-]fast[_-]math$/, () => USE_FAST_MATH],
  [/^(-dc|--device-c|-fcuda-rdc)$/, () => RELOCATABLE],
  [/^--?(expt-relaxed-constexpr|(expt-)?extended-lambda)$/, (nvcc) => [{ nvcc }]],
  [/^-f(gpu|cuda)-flush-denormals-to-zero$/, () => [FLUSH_DENORMALS]],
  [/^-f(gpu|cuda)-approx-transcendentals$/, () => [{ clang: '-fapprox-func', side: 'device' }]],
  [/^(-noeh|--no-exceptions)$/, () => [{ clang: '-fno-exceptions' }]],
  [/^-Ofast$/, () => [{ clang: '-O3' }, { clang: '-ffast-math' }]],
  [/^-Og$/, () => [{ clang: '-O1' }]],
  [/^-O[4-9]$/, () => [{ clang: '-O3' }]],
  [/^-pthread$/, () => [{ clang: '-D_REENTRANT=1' }]],
  [/^(-fopenmp=lib(omp|gomp|iomp5)|-fiopenmp|-qopenmp)$/, () => [{ clang: '-fopenmp' }]],
  [
    anyOf(
      '-O[0-3sz]?|-w|-fopenmp(-version=\\d+|-cuda-mode|-force-usm|-assume-[a-z-]+)?|-ffp-contract=[a-z-]+',
      '-W(no-)?error=[\\w+-]+|-Wno-[\\w+-]+',
      '-f(no-)?(fast-math|finite-math-only|finite-loops|math-errno|unroll-loops|inline|inline-functions)',
      '-f(no-)?(strict-aliasing|wrapv|signed-char|unsigned-char|vectorize|slp-vectorize|exceptions|rtti|gpu-rdc|builtin)',
      '-f(no-)?(unsafe-math-optimizations|associative-math|reciprocal-math|signed-zeros|strict-overflow|strict-enums)',
      '-f(no-)?(delete-null-pointer-checks|elide-constructors|sized-deallocation|aligned-new|gnu89-inline|threadsafe-statics)',
      '-cl-(fast-relaxed-math|finite-math-only|mad-enable|no-signed-zeros|opt-disable|single-precision-constant)',
    ),
    asWritten,
  ],
  [
    anyOf(
      // Warnings, which are not shown. A build that is clean under nvcc's or gcc's -Werror need not be under clang's.
      '-W[\\w+-]+(=\\w+)?|-pedantic(-errors)?|--disable-warnings|--W[a-z-]+|-fpermissive|-R[\\w=.*-]+',
      '-f(no-)?diagnostics-[a-z-]+(=[a-z]+)?|--display-error-number|-err-no|--no-cuda-version-check',
      // nvcc's -Werror takes a list of these as the next word.
      '((all-warnings|cross-execution-space-call|reorder|default-stream-launch|ext-lambda-captures-this|deprecated-declarations),?)+',
      // Debug information, which is always on.
      '-g(gdb)?[0-3]?|-gdwarf(-\\d)?|-gline-tables-only|--debug|--?lineinfo|--generate-line-info|--?src-in-ptx',
      '--source-in-ptx|-gsplit-dwarf|-gz(=\\w+)?|-f(file|debug|macro)-prefix-map=.*',
      // Instrumentation and hardening, for which Lanewise has its own checks.
      '-f(no-)?sanitize[a-z-]*(=[a-z,-]+)?|-pg|--profile|--coverage|-fprofile-arcs|-ftest-coverage',
      '-f(no-)?stack-clash-protection|-fcf-protection(=\\w+)?|-Wp,-[DU]_FORTIFY_SOURCE(=\\d)?',
      // The native code and how it is linked.
      '-Wl,.*|-f(no-)?(pic|PIC|pie|PIE|plt|lto(=\\w+)?|common|omit-frame-pointer|stack-protector[a-z-]*|openmp-simd)',
      '-f(no-)?(function-sections|data-sections|visibility-inlines-hidden|tree-vectorize|color-diagnostics|trapping-math)',
      '-f(no-)?((asynchronous-)?unwind-tables|semantic-interposition|fat-lto-objects|gnu-unique|unroll-all-loops)',
      '-finline-limit=\\d+|-Wa,--noexecstack|-s|--?shared|-static-lib(gcc|stdc\\+\\+)|-stdlib=libstdc\\+\\+|--?no-compress',
      '-f(no-)?(hip-new-launch-api|hip-fp32-correctly-rounded-divide-sqrt|cuda-short-ptr)|--(no-)?offload-new-driver',
      '-m64|--m64|-m(no-)?(aes|pclmul|lzcnt|omit-leaf-frame-pointer|s?sse[\\d.]*|avx\\w*|fma|f16c|bmi2?|popcnt|unsafe-fp-atomics|cumode)|-pipe|-rdynamic|-static|-(no-)?pie',
      '--?(dlto|dlink-time-opt|extra-device-vectorization|res-usage|resource-usage|restrict)|--hip-link|--offload-compress',
      // How the driver behaves.
      '-v|--verbose|-t\\d+|--lib|--emit-static-lib|--link|-dlink|--device-link|-ewp|--extensible-whole-program|--use-local-env',
      '-c|--compile|-dw|--?forward-unknown-(to-host-(compiler|linker)|opts)|--?allow-unsupported-compiler',
    ),
    nothing,
  ],
];
