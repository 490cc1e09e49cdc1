about: OpenMP target regions inside a data region, with an update and a reduction.
program: jacobi.c
flags: [-fopenmp]
expect: { stdout: "peak 32\npeak 24\npeak 20\nsum 64\n" }
