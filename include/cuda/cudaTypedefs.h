// The types of the functions that cudaGetDriverEntryPoint can find.
#pragma once
#include <cuda.h>

typedef __typeof__(cuTensorMapEncodeTiled) *PFN_cuTensorMapEncodeTiled_v12000, *PFN_cuTensorMapEncodeTiled;
typedef __typeof__(cuTensorMapEncodeIm2col) *PFN_cuTensorMapEncodeIm2col_v12000, *PFN_cuTensorMapEncodeIm2col;
typedef __typeof__(cuTensorMapReplaceAddress) *PFN_cuTensorMapReplaceAddress_v12000, *PFN_cuTensorMapReplaceAddress;
