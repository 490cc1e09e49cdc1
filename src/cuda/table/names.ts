// The symbols that one entry of the table stands for.

import type { Entry } from './entry.ts';

/** Ends the symbol of a call from a file for which stream 0 is the thread's own stream, as in CUDA's own headers. */
export const PER_THREAD_SUFFIX = '_ptsz';

const HIP_PREFIXES: Readonly<Record<string, string>> = {
  cudaDevAttr: 'hipDeviceAttribute',
  cudaDeviceProp: 'hipDeviceProp_t',
  cuda: 'hip',
  cufft: 'hipfft',
  CUFFT_: 'HIPFFT_',
  cublas: 'hipblas',
  curand: 'hiprand',
  cusparse: 'hipsparse',
  cuComplex: 'hipComplex',
  cuDoubleComplex: 'hipDoubleComplex',
  CUDA_: 'HIP_',
  CUBLAS_: 'HIPBLAS_',
  CUBLASLT_: 'HIPBLASLT_',
  CUBLASXT_: 'HIPBLASXT_',
  CURAND_: 'HIPRAND_',
  CUSPARSE_: 'HIPSPARSE_',
};
const CUDA_PREFIX =
  /(?<![A-Za-z0-9])(cudaDevAttr|cudaDeviceProp\b|(?:cuda|cublas|cufft|curand|cusparse)(?=[A-Z])|cu(?:Double)?Complex\b|CUDA_|CUFFT_|CUBLAS(?:[LX]T)?_|CURAND_|CUSPARSE_)/g;

/** Gives every CUDA identifier in some text HIP's name. */
export const toHip = (text: string): string => text.replace(CUDA_PREFIX, (prefix) => HIP_PREFIXES[prefix]);

export const dependsOnDefaultStream = ({ parameters, usesDefaultStream = false }: Entry): boolean =>
  usesDefaultStream || Object.values(parameters).some(({ isStream }) => isStream);
