// libcu++ picks its wrappers in <cuda/ptx> by the compiler's version, and ours says 12.0. But Lanewise reads the inline
// PTX itself, and knows Hopper's later instructions, such as st.async and tensormap.replace.
#pragma once
#include_next <cuda/std/__cccl/ptx_isa.h>

#undef __cccl_ptx_isa
#define __cccl_ptx_isa 870ULL
