const UNDECLARED = "(?:undeclared identifier|unknown type name|no template named) '";
const absent = (feature: string, names: string): [RegExp, string] => [
  new RegExp(`${UNDECLARED}(?:${names})`),
  `Lanewise does not simulate ${feature}.`,
];

const ADVICE: readonly (readonly [RegExp, string])[] = [
  [
    /'(cub|cuda|cooperative_groups)\/.*' file not found|'curand_kernel\.h' file not found/,
    "That header is the CUDA toolkit's. A scenario with `compiler: nvcc` can launch kernels that use it.",
  ],
  [
    /'(thrust\/|hipcub\/|roc[a-z]+\/|(cu|hip)(blas|sparse|solver|fft|rand|dnn)|nvrtc|CL\/|mpi\.h).*' file not found/,
    'Lanewise does not have that library. Put the kernels in a file without it, and launch them from a scenario.',
  ],
  [/'(mma\.h|rocwmma\/.*)' file not found/, 'Lanewise does not simulate tensor cores.'],
  absent(
    'textures or surfaces',
    "(cuda|hip)(Texture|Surface|Array|Channel|Resource|MallocArray)|tex(ture|[123]D\\w*)'",
  ),
  absent('graphs', '(cuda|hip)(Graph(?!ics)|Stream(Begin|End)Capture)'),
  absent('host callbacks', '(cuda|hip)(LaunchHostFunc|StreamAddCallback)'),
  absent('the driver API', 'CU(device|context|module|function|result)|cuInit|hipModule'),
  [
    new RegExp(`${UNDECLARED}(__global__|__device__|threadIdx|blockIdx)'`),
    'For CUDA or HIP in a C++ file, add the flag -xcu or -xhip.',
  ],
];

/** What to tell a user whose compiler error comes from something that Lanewise lacks, and not from a slip. */
export const adviceOn = (error: string): string | undefined => ADVICE.find(([pattern]) => pattern.test(error))?.[1];
