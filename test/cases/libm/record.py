#!/usr/bin/env python3
"""Prints results.txt: what the system's C library gives for each math opcode, in double precision."""

import ctypes
import ctypes.util
import math

LIBM = ctypes.CDLL(ctypes.util.find_library("m"))
UNARY = """sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp exp2 exp10 expm1 log log2 log10 log1p logb
    cbrt erf erfc lgamma tgamma round""".split()
BINARY = "pow atan2 hypot fmod remainder".split()
FEW = [0.0, -0.0, 1.0, -1.0, 0.5, 2.0, -3.0, 7.5, 5e-324, 1.7e308, math.inf, -math.inf, math.nan]
MANY = FEW + [-0.5, 0.5 - 2**-54, 0.75, 1 + 2**-20, 1.5, -2.5, 2**-30, -4.25, 22.0, 26.5, 99.75, 170.5, -120.5, -1074.0, 2.0**60]


def call(name: str, *args: float) -> str:
    function = getattr(LIBM, name)
    function.restype = ctypes.c_double
    return repr(function(*map(ctypes.c_double, args))).replace("inf", "Infinity").replace("nan", "NaN")


for label, values in ("many", MANY), ("few", FEW):
    print(label, *(call("copysign", x, x) for x in values))
for name in UNARY:
    print(name, *(call(name, x) for x in MANY))
for name in BINARY:
    print(name, *(call(name, x, y) for x in FEW for y in FEW))
