const UNDECLARED = "(?:undeclared identifier|unknown type name|no template named) '";
const undeclared = (names: string): RegExp => new RegExp(`${UNDECLARED}(?:${names})`);
const missing = (headers: string): RegExp => new RegExp(`'(?:${headers}).*' file not found`);

/** An error that a name or a header would give if release 3 of Thrust and CUB had dropped it. */
export const DROPPED_BY_CCCL =
  /named '\w+' in (namespace )?'(cub|thrust)\b|identifier 'CUB_|'(cub|thrust)\/\w+\/.*' file not found/;

const ADVICE: readonly (readonly [RegExp, string])[] = [
  [
    /named '\w+' in namespace '(cub|thrust)'/,
    'CUDA 13 dropped many names from Thrust and CUB. If this is one, set CUDA_HOME to a toolkit of release 12, or on ' +
      'Debian `apt install libthrust-dev libcub-dev libcu++-dev`, which Lanewise then falls back on.',
  ],
  [
    missing('cub/|thrust/|cuda/|nv/'),
    "Lanewise uses NVIDIA's own Thrust, CUB and libcu++. Install the CUDA toolkit and set CUDA_HOME, or on Debian " +
      '`apt install libthrust-dev libcub-dev libcu++-dev`.',
  ],
  [
    missing('curand_kernel|curand_mtgp32|mma\\.h|cuda_fp[468]|cuda_pipeline|cuda_awbarrier|cuda_occupancy'),
    "That header is NVIDIA's. Set CUDA_HOME to a toolkit that has it.",
  ],
  [missing('rocprim/'), 'Lanewise does not have rocPRIM. hipCUB and Thrust, which wrap it, both work.'],
  [
    missing('hipcub/|roc[a-z]+/|(cu|hip)(blas|sparse|solver|fft|rand|dnn)|nvrtc|nvjpeg|npp|nccl|CL/|mpi\\.h'),
    'Lanewise does not have that library. Put the kernels in a file without it, and launch them from a scenario.',
  ],
  [
    /'((io|f|s)stream|vector|string|algorithm|map|memory|chrono|random)' file not found/,
    'A file that uses none of CUDA, HIP and OpenMP is device code, and has few standard headers. To run it on the host, add the flag -xcu.',
  ],
  [
    undeclared('CU(device|context|module|function|result)|cuInit|hipModule'),
    'Lanewise does not simulate the driver API.',
  ],
  [
    undeclared("(__global__|__device__|threadIdx|blockIdx)'"),
    'For CUDA or HIP in a C++ file, add the flag -xcu or -xhip.',
  ],
  [/identifier '__builtin_amdgcn_/, "That built-in is AMD's. Add --device mi250 or --device rx7900."],
  [/invalid (output|input) constraint '[=+]?[vs]'/, 'That is AMD assembly. Add --device mi250 or --device rx7900.'],
  [
    /no matching function for call to 'cudaDeviceSynchronize'/,
    'Since CUDA 12 a kernel cannot wait for its children. Launch what follows them on cudaStreamTailLaunch.',
  ],
  [
    /unimplemented for this system/,
    "Thrust's device algorithms need a CUDA or HIP file, and an NVIDIA device such as h100.",
  ],
  [
    /expected namespace name.*\n.*\bnvcuda\b|undeclared identifier '(nvcuda|wmma)'/,
    'As with nvcc, nvcuda::wmma needs <mma.h>, and an architecture of sm_70 or later if the flags name one.',
  ],
  [/requires relocatable device code/, 'As with nvcc, add the flag -rdc=true.'],
];

/** What to tell a user whose compiler error comes from something that Lanewise lacks, and not from a slip. */
export const adviceOn = (error: string): string | undefined => ADVICE.find(([pattern]) => pattern.test(error))?.[1];
