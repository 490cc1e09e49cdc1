# Printed by an H200, with nvcc 13.0 -std=c++17 -arch=sm_90.
program: loading.cu
expect:
  exit: 0
  stdout: |
    gave up  rel<0><<<1,1,0,b>>>(box)
    released rel<0><<<1,1,0,b>>>(box)
    gave up  rel<1><<<1,1,0,b>>>(box)
    gave up  cudaFuncGetAttributes(&at,rel<2>); rel<2><<<1,1,0,b>>>(box)
    released rel<3><<<1,1,0,b>>>(box)
    released rel<4><<<1,1,0,b>>>(box)
    released rel<5><<<1,1,0,b>>>(box)
    released rel<6><<<1,1,0,b>>>(box)
    gave up  rel<7><<<1,1,0,c>>>(0); rel<0><<<1,1,0,b>>>(box)
    gave up  rel<8><<<1,1,0,a>>>(0); rel<0><<<1,1,0,b>>>(box)
    gave up  cudaFuncGetAttributes(&at,rel<9>); rel<0><<<1,1,0,b>>>(box)
