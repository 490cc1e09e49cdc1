# Printed by an H200, with nvcc 13.0 -std=c++17 -arch=sm_90.
# cuBLAS's own complaint about the short columns is left out.
program: libraries.cu
expect:
  exit: 0
  stdout: |
    gemm: status 0: -20 5 2 0 -21 4 0 1 -22 6 1 2
    gemm, transposed: status 0: -110 -30 -110 -30 -148 -44 0 1 2 0 1 2
    gemm, short columns: status 7: 0 1 2 0 1 2 0 1 2 0 1 2
    batched: status 0: -76 -61 -86 -68 1 34 52 27 42 0 1 2
    gemv: status 0: -20 1 2 0 1 2 20 1 2 0 1 2
    gemv, transposed: status 0: -104 -40 24 88 1 2 0 1 2 0 1 2
    axpy: status 0: 4 1 0 0 -7 2 -14 1 2 0 1 2
    ger: status 0: -14 -11 2 -28 -23 2 -70 -59 2 0 1 2
    scal: status 0: 0 -1 2 0 -1 2 0 -1 2 0 -1 2
    dot -65
    asum 31, amax at 1
    halves: status 0: 5 9.5 7 13.5 1 2 0 1 2 0 1 2
    dot on the device: status 0: 0 -65 2 0 1 2 0 1 2 0 1 2
    axpy by a scalar on the device: status 0: -35 -29 -23 -20 1 2 0 1 2 0 1 2
    xorwow words: 329b5bc8 58527763 77d1189f c1ba583 c56caa7c
    xorwow words: 8909ff32 ec8f4b97 3a5ed351 ee5322f8 ddfe06ae
    xorwow uniform: 0.969657779 0.492575169 0.865459681
    xorwow doubles: 0.047296768020594959 0.019688925607379948 0.40001049931436033 0.77292279750062587
    xorwow normal: 2.055 4.443 1.360 4.587
    xorwow normal doubles: -3.202716957 -1.597629054 -2.609298646 5.374748833
    xorwow odd count: 105
    philox words: 96173d71 1b958a0b 6600b9 d5517daa 98aa20eb
    philox words: db5830f3 cb511cb7 b0aaed45 2cab5672 169b005a
    philox uniform: 0.797134817 0.578389227 0.235421702
    philox doubles: 0.10775081713829432 0.082250208482646914 0.86811082574663012 0.89072627973521445
    philox normal: 2.295 2.611 3.342 2.265
    philox normal doubles: 3.085962003 4.670454230 2.060553697 1.883658225
    philox odd count: 0
