# Printed by an H200, with nvcc 13.0 -std=c++17 -arch=sm_90.
program: graph-conditionals.cu
expect:
  exit: 0
  stdout: |
    if: 0 9 19 19 19
    if and else: 0 29 19 19 19
    switch: 0 19 29 39 9
    while: 0 19 19 119 1119
    while with two bodies: 1
    instantiated: 0 0 0 0
    launched: 64 64 64 64
    instantiated: 64 64 64 64
    launched: 64 64 64 64
    trimmed: 0 64 0 64
    32768 8192 32768 2046 2048 2048 2046 1
