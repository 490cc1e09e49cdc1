// The functions that halves and bfloats share by name. This file is included once for each, with LANEWISE_NARROW
// defined as the 16-bit type and LANEWISE_PAIR as its pair.

LANEWISE_BOTH LANEWISE_NARROW __hadd(LANEWISE_NARROW a, LANEWISE_NARROW b) { return a + b; }
LANEWISE_BOTH LANEWISE_PAIR __hadd2(LANEWISE_PAIR a, LANEWISE_PAIR b) { return {__hadd(a.x, b.x), __hadd(a.y, b.y)}; }
LANEWISE_BOTH LANEWISE_NARROW __hadd_rn(LANEWISE_NARROW a, LANEWISE_NARROW b) {
#pragma clang fp contract(off)
  return a + b;
}
LANEWISE_BOTH LANEWISE_PAIR __hadd2_rn(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return {__hadd_rn(a.x, b.x), __hadd_rn(a.y, b.y)};
}
LANEWISE_BOTH LANEWISE_PAIR operator+(LANEWISE_PAIR a, LANEWISE_PAIR b) { return __hadd2(a, b); }
LANEWISE_BOTH LANEWISE_PAIR &operator+=(LANEWISE_PAIR &a, LANEWISE_PAIR b) { return a = a + b; }
LANEWISE_BOTH LANEWISE_NARROW __hsub(LANEWISE_NARROW a, LANEWISE_NARROW b) { return a - b; }
LANEWISE_BOTH LANEWISE_PAIR __hsub2(LANEWISE_PAIR a, LANEWISE_PAIR b) { return {__hsub(a.x, b.x), __hsub(a.y, b.y)}; }
LANEWISE_BOTH LANEWISE_NARROW __hsub_rn(LANEWISE_NARROW a, LANEWISE_NARROW b) {
#pragma clang fp contract(off)
  return a - b;
}
LANEWISE_BOTH LANEWISE_PAIR __hsub2_rn(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return {__hsub_rn(a.x, b.x), __hsub_rn(a.y, b.y)};
}
LANEWISE_BOTH LANEWISE_PAIR operator-(LANEWISE_PAIR a, LANEWISE_PAIR b) { return __hsub2(a, b); }
LANEWISE_BOTH LANEWISE_PAIR &operator-=(LANEWISE_PAIR &a, LANEWISE_PAIR b) { return a = a - b; }
LANEWISE_BOTH LANEWISE_NARROW __hmul(LANEWISE_NARROW a, LANEWISE_NARROW b) { return a * b; }
LANEWISE_BOTH LANEWISE_PAIR __hmul2(LANEWISE_PAIR a, LANEWISE_PAIR b) { return {__hmul(a.x, b.x), __hmul(a.y, b.y)}; }
LANEWISE_BOTH LANEWISE_NARROW __hmul_rn(LANEWISE_NARROW a, LANEWISE_NARROW b) {
#pragma clang fp contract(off)
  return a * b;
}
LANEWISE_BOTH LANEWISE_PAIR __hmul2_rn(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return {__hmul_rn(a.x, b.x), __hmul_rn(a.y, b.y)};
}
LANEWISE_BOTH LANEWISE_PAIR operator*(LANEWISE_PAIR a, LANEWISE_PAIR b) { return __hmul2(a, b); }
LANEWISE_BOTH LANEWISE_PAIR &operator*=(LANEWISE_PAIR &a, LANEWISE_PAIR b) { return a = a * b; }
LANEWISE_BOTH LANEWISE_NARROW __hdiv(LANEWISE_NARROW a, LANEWISE_NARROW b) { return a / b; }
LANEWISE_BOTH LANEWISE_PAIR __hdiv2(LANEWISE_PAIR a, LANEWISE_PAIR b) { return {__hdiv(a.x, b.x), __hdiv(a.y, b.y)}; }
LANEWISE_BOTH LANEWISE_NARROW __hdiv_rn(LANEWISE_NARROW a, LANEWISE_NARROW b) {
#pragma clang fp contract(off)
  return a / b;
}
LANEWISE_BOTH LANEWISE_PAIR __hdiv2_rn(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return {__hdiv_rn(a.x, b.x), __hdiv_rn(a.y, b.y)};
}
LANEWISE_BOTH LANEWISE_PAIR operator/(LANEWISE_PAIR a, LANEWISE_PAIR b) { return __hdiv2(a, b); }
LANEWISE_BOTH LANEWISE_PAIR &operator/=(LANEWISE_PAIR &a, LANEWISE_PAIR b) { return a = a / b; }
LANEWISE_BOTH LANEWISE_PAIR __h2div(LANEWISE_PAIR a, LANEWISE_PAIR b) { return a / b; }

// A comparison whose name ends in u is also true of NaNs.
LANEWISE_BOTH bool __heq(LANEWISE_NARROW a, LANEWISE_NARROW b) { return a == b; }
LANEWISE_BOTH LANEWISE_PAIR __heq2(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return LANEWISE_PAIR(__heq(a.x, b.x), __heq(a.y, b.y));
}
LANEWISE_BOTH bool __hbeq2(LANEWISE_PAIR a, LANEWISE_PAIR b) { return __heq(a.x, b.x) && __heq(a.y, b.y); }
LANEWISE_BOTH unsigned __heq2_mask(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return __lanewise::masks(__heq(a.x, b.x), __heq(a.y, b.y));
}
LANEWISE_BOTH bool __hequ(LANEWISE_NARROW a, LANEWISE_NARROW b) { return !(a < b || a > b); }
LANEWISE_BOTH LANEWISE_PAIR __hequ2(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return LANEWISE_PAIR(__hequ(a.x, b.x), __hequ(a.y, b.y));
}
LANEWISE_BOTH bool __hbequ2(LANEWISE_PAIR a, LANEWISE_PAIR b) { return __hequ(a.x, b.x) && __hequ(a.y, b.y); }
LANEWISE_BOTH unsigned __hequ2_mask(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return __lanewise::masks(__hequ(a.x, b.x), __hequ(a.y, b.y));
}
LANEWISE_BOTH bool operator==(LANEWISE_PAIR a, LANEWISE_PAIR b) { return __hbeq2(a, b); }
LANEWISE_BOTH bool __hlt(LANEWISE_NARROW a, LANEWISE_NARROW b) { return a < b; }
LANEWISE_BOTH LANEWISE_PAIR __hlt2(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return LANEWISE_PAIR(__hlt(a.x, b.x), __hlt(a.y, b.y));
}
LANEWISE_BOTH bool __hblt2(LANEWISE_PAIR a, LANEWISE_PAIR b) { return __hlt(a.x, b.x) && __hlt(a.y, b.y); }
LANEWISE_BOTH unsigned __hlt2_mask(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return __lanewise::masks(__hlt(a.x, b.x), __hlt(a.y, b.y));
}
LANEWISE_BOTH bool __hltu(LANEWISE_NARROW a, LANEWISE_NARROW b) { return !(a >= b); }
LANEWISE_BOTH LANEWISE_PAIR __hltu2(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return LANEWISE_PAIR(__hltu(a.x, b.x), __hltu(a.y, b.y));
}
LANEWISE_BOTH bool __hbltu2(LANEWISE_PAIR a, LANEWISE_PAIR b) { return __hltu(a.x, b.x) && __hltu(a.y, b.y); }
LANEWISE_BOTH unsigned __hltu2_mask(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return __lanewise::masks(__hltu(a.x, b.x), __hltu(a.y, b.y));
}
LANEWISE_BOTH bool operator<(LANEWISE_PAIR a, LANEWISE_PAIR b) { return __hblt2(a, b); }
LANEWISE_BOTH bool __hle(LANEWISE_NARROW a, LANEWISE_NARROW b) { return a <= b; }
LANEWISE_BOTH LANEWISE_PAIR __hle2(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return LANEWISE_PAIR(__hle(a.x, b.x), __hle(a.y, b.y));
}
LANEWISE_BOTH bool __hble2(LANEWISE_PAIR a, LANEWISE_PAIR b) { return __hle(a.x, b.x) && __hle(a.y, b.y); }
LANEWISE_BOTH unsigned __hle2_mask(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return __lanewise::masks(__hle(a.x, b.x), __hle(a.y, b.y));
}
LANEWISE_BOTH bool __hleu(LANEWISE_NARROW a, LANEWISE_NARROW b) { return !(a > b); }
LANEWISE_BOTH LANEWISE_PAIR __hleu2(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return LANEWISE_PAIR(__hleu(a.x, b.x), __hleu(a.y, b.y));
}
LANEWISE_BOTH bool __hbleu2(LANEWISE_PAIR a, LANEWISE_PAIR b) { return __hleu(a.x, b.x) && __hleu(a.y, b.y); }
LANEWISE_BOTH unsigned __hleu2_mask(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return __lanewise::masks(__hleu(a.x, b.x), __hleu(a.y, b.y));
}
LANEWISE_BOTH bool operator<=(LANEWISE_PAIR a, LANEWISE_PAIR b) { return __hble2(a, b); }
LANEWISE_BOTH bool __hgt(LANEWISE_NARROW a, LANEWISE_NARROW b) { return a > b; }
LANEWISE_BOTH LANEWISE_PAIR __hgt2(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return LANEWISE_PAIR(__hgt(a.x, b.x), __hgt(a.y, b.y));
}
LANEWISE_BOTH bool __hbgt2(LANEWISE_PAIR a, LANEWISE_PAIR b) { return __hgt(a.x, b.x) && __hgt(a.y, b.y); }
LANEWISE_BOTH unsigned __hgt2_mask(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return __lanewise::masks(__hgt(a.x, b.x), __hgt(a.y, b.y));
}
LANEWISE_BOTH bool __hgtu(LANEWISE_NARROW a, LANEWISE_NARROW b) { return !(a <= b); }
LANEWISE_BOTH LANEWISE_PAIR __hgtu2(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return LANEWISE_PAIR(__hgtu(a.x, b.x), __hgtu(a.y, b.y));
}
LANEWISE_BOTH bool __hbgtu2(LANEWISE_PAIR a, LANEWISE_PAIR b) { return __hgtu(a.x, b.x) && __hgtu(a.y, b.y); }
LANEWISE_BOTH unsigned __hgtu2_mask(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return __lanewise::masks(__hgtu(a.x, b.x), __hgtu(a.y, b.y));
}
LANEWISE_BOTH bool operator>(LANEWISE_PAIR a, LANEWISE_PAIR b) { return __hbgt2(a, b); }
LANEWISE_BOTH bool __hge(LANEWISE_NARROW a, LANEWISE_NARROW b) { return a >= b; }
LANEWISE_BOTH LANEWISE_PAIR __hge2(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return LANEWISE_PAIR(__hge(a.x, b.x), __hge(a.y, b.y));
}
LANEWISE_BOTH bool __hbge2(LANEWISE_PAIR a, LANEWISE_PAIR b) { return __hge(a.x, b.x) && __hge(a.y, b.y); }
LANEWISE_BOTH unsigned __hge2_mask(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return __lanewise::masks(__hge(a.x, b.x), __hge(a.y, b.y));
}
LANEWISE_BOTH bool __hgeu(LANEWISE_NARROW a, LANEWISE_NARROW b) { return !(a < b); }
LANEWISE_BOTH LANEWISE_PAIR __hgeu2(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return LANEWISE_PAIR(__hgeu(a.x, b.x), __hgeu(a.y, b.y));
}
LANEWISE_BOTH bool __hbgeu2(LANEWISE_PAIR a, LANEWISE_PAIR b) { return __hgeu(a.x, b.x) && __hgeu(a.y, b.y); }
LANEWISE_BOTH unsigned __hgeu2_mask(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return __lanewise::masks(__hgeu(a.x, b.x), __hgeu(a.y, b.y));
}
LANEWISE_BOTH bool operator>=(LANEWISE_PAIR a, LANEWISE_PAIR b) { return __hbge2(a, b); }
LANEWISE_BOTH bool __hne(LANEWISE_NARROW a, LANEWISE_NARROW b) { return a < b || a > b; }
LANEWISE_BOTH LANEWISE_PAIR __hne2(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return LANEWISE_PAIR(__hne(a.x, b.x), __hne(a.y, b.y));
}
LANEWISE_BOTH bool __hbne2(LANEWISE_PAIR a, LANEWISE_PAIR b) { return __hne(a.x, b.x) && __hne(a.y, b.y); }
LANEWISE_BOTH unsigned __hne2_mask(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return __lanewise::masks(__hne(a.x, b.x), __hne(a.y, b.y));
}
LANEWISE_BOTH bool __hneu(LANEWISE_NARROW a, LANEWISE_NARROW b) { return a != b; }
LANEWISE_BOTH LANEWISE_PAIR __hneu2(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return LANEWISE_PAIR(__hneu(a.x, b.x), __hneu(a.y, b.y));
}
LANEWISE_BOTH bool __hbneu2(LANEWISE_PAIR a, LANEWISE_PAIR b) { return __hneu(a.x, b.x) && __hneu(a.y, b.y); }
LANEWISE_BOTH unsigned __hneu2_mask(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return __lanewise::masks(__hneu(a.x, b.x), __hneu(a.y, b.y));
}
LANEWISE_BOTH bool operator!=(LANEWISE_PAIR a, LANEWISE_PAIR b) { return __hbneu2(a, b); }

LANEWISE_BOTH LANEWISE_NARROW __hmin(LANEWISE_NARROW a, LANEWISE_NARROW b) { return __builtin_fminf(a, b); }
LANEWISE_BOTH LANEWISE_NARROW __hmin_nan(LANEWISE_NARROW a, LANEWISE_NARROW b) {
  return a != a ? a : b != b ? b : __hmin(a, b);
}
LANEWISE_BOTH LANEWISE_PAIR __hmin2(LANEWISE_PAIR a, LANEWISE_PAIR b) { return {__hmin(a.x, b.x), __hmin(a.y, b.y)}; }
LANEWISE_BOTH LANEWISE_PAIR __hmin2_nan(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return {__hmin_nan(a.x, b.x), __hmin_nan(a.y, b.y)};
}
LANEWISE_BOTH LANEWISE_NARROW __hmax(LANEWISE_NARROW a, LANEWISE_NARROW b) { return __builtin_fmaxf(a, b); }
LANEWISE_BOTH LANEWISE_NARROW __hmax_nan(LANEWISE_NARROW a, LANEWISE_NARROW b) {
  return a != a ? a : b != b ? b : __hmax(a, b);
}
LANEWISE_BOTH LANEWISE_PAIR __hmax2(LANEWISE_PAIR a, LANEWISE_PAIR b) { return {__hmax(a.x, b.x), __hmax(a.y, b.y)}; }
LANEWISE_BOTH LANEWISE_PAIR __hmax2_nan(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return {__hmax_nan(a.x, b.x), __hmax_nan(a.y, b.y)};
}
LANEWISE_BOTH LANEWISE_NARROW __hneg(LANEWISE_NARROW a) { return -a; }
LANEWISE_BOTH LANEWISE_NARROW __habs(LANEWISE_NARROW a) { return __builtin_fabsf(a); }
LANEWISE_BOTH LANEWISE_PAIR __hneg2(LANEWISE_PAIR a) { return {__hneg(a.x), __hneg(a.y)}; }
LANEWISE_BOTH LANEWISE_PAIR __habs2(LANEWISE_PAIR a) { return {__habs(a.x), __habs(a.y)}; }
LANEWISE_BOTH LANEWISE_PAIR operator-(LANEWISE_PAIR a) { return __hneg2(a); }
LANEWISE_BOTH bool __hisnan(LANEWISE_NARROW a) { return a != a; }
LANEWISE_BOTH LANEWISE_PAIR __hisnan2(LANEWISE_PAIR a) { return LANEWISE_PAIR(__hisnan(a.x), __hisnan(a.y)); }
LANEWISE_BOTH int __hisinf(LANEWISE_NARROW a) { return __builtin_isinf_sign((float)a); }
LANEWISE_BOTH LANEWISE_PAIR __lowhigh2highlow(LANEWISE_PAIR a) { return {a.y, a.x}; }
LANEWISE_BOTH float __low2float(LANEWISE_PAIR a) { return a.x; }
LANEWISE_BOTH float __high2float(LANEWISE_PAIR a) { return a.y; }

// A plain C++ file of a whole program gets only what host code can call.
#ifdef LANEWISE_DEVICE
LANEWISE_DEVICE LANEWISE_NARROW hsqrt(LANEWISE_NARROW a) { return sqrtf(a); }
LANEWISE_DEVICE LANEWISE_PAIR h2sqrt(LANEWISE_PAIR a) { return {hsqrt(a.x), hsqrt(a.y)}; }
LANEWISE_DEVICE LANEWISE_NARROW hrsqrt(LANEWISE_NARROW a) { return rsqrtf(a); }
LANEWISE_DEVICE LANEWISE_PAIR h2rsqrt(LANEWISE_PAIR a) { return {hrsqrt(a.x), hrsqrt(a.y)}; }
LANEWISE_DEVICE LANEWISE_NARROW hrcp(LANEWISE_NARROW a) { return 1 / (float)a; }
LANEWISE_DEVICE LANEWISE_PAIR h2rcp(LANEWISE_PAIR a) { return {hrcp(a.x), hrcp(a.y)}; }
LANEWISE_DEVICE LANEWISE_NARROW hexp(LANEWISE_NARROW a) { return expf(a); }
LANEWISE_DEVICE LANEWISE_PAIR h2exp(LANEWISE_PAIR a) { return {hexp(a.x), hexp(a.y)}; }
LANEWISE_DEVICE LANEWISE_NARROW hexp2(LANEWISE_NARROW a) { return exp2f(a); }
LANEWISE_DEVICE LANEWISE_PAIR h2exp2(LANEWISE_PAIR a) { return {hexp2(a.x), hexp2(a.y)}; }
LANEWISE_DEVICE LANEWISE_NARROW hexp10(LANEWISE_NARROW a) { return exp10f(a); }
LANEWISE_DEVICE LANEWISE_PAIR h2exp10(LANEWISE_PAIR a) { return {hexp10(a.x), hexp10(a.y)}; }
LANEWISE_DEVICE LANEWISE_NARROW hlog(LANEWISE_NARROW a) { return logf(a); }
LANEWISE_DEVICE LANEWISE_PAIR h2log(LANEWISE_PAIR a) { return {hlog(a.x), hlog(a.y)}; }
LANEWISE_DEVICE LANEWISE_NARROW hlog2(LANEWISE_NARROW a) { return log2f(a); }
LANEWISE_DEVICE LANEWISE_PAIR h2log2(LANEWISE_PAIR a) { return {hlog2(a.x), hlog2(a.y)}; }
LANEWISE_DEVICE LANEWISE_NARROW hlog10(LANEWISE_NARROW a) { return log10f(a); }
LANEWISE_DEVICE LANEWISE_PAIR h2log10(LANEWISE_PAIR a) { return {hlog10(a.x), hlog10(a.y)}; }
LANEWISE_DEVICE LANEWISE_NARROW hsin(LANEWISE_NARROW a) { return sinf(a); }
LANEWISE_DEVICE LANEWISE_PAIR h2sin(LANEWISE_PAIR a) { return {hsin(a.x), hsin(a.y)}; }
LANEWISE_DEVICE LANEWISE_NARROW hcos(LANEWISE_NARROW a) { return cosf(a); }
LANEWISE_DEVICE LANEWISE_PAIR h2cos(LANEWISE_PAIR a) { return {hcos(a.x), hcos(a.y)}; }
LANEWISE_DEVICE LANEWISE_NARROW htanh(LANEWISE_NARROW a) { return tanhf(a); }
LANEWISE_DEVICE LANEWISE_PAIR h2tanh(LANEWISE_PAIR a) { return {htanh(a.x), htanh(a.y)}; }
LANEWISE_DEVICE LANEWISE_NARROW hfloor(LANEWISE_NARROW a) { return floorf(a); }
LANEWISE_DEVICE LANEWISE_PAIR h2floor(LANEWISE_PAIR a) { return {hfloor(a.x), hfloor(a.y)}; }
LANEWISE_DEVICE LANEWISE_NARROW hceil(LANEWISE_NARROW a) { return ceilf(a); }
LANEWISE_DEVICE LANEWISE_PAIR h2ceil(LANEWISE_PAIR a) { return {hceil(a.x), hceil(a.y)}; }
LANEWISE_DEVICE LANEWISE_NARROW htrunc(LANEWISE_NARROW a) { return truncf(a); }
LANEWISE_DEVICE LANEWISE_PAIR h2trunc(LANEWISE_PAIR a) { return {htrunc(a.x), htrunc(a.y)}; }
LANEWISE_DEVICE LANEWISE_NARROW hrint(LANEWISE_NARROW a) { return rintf(a); }
LANEWISE_DEVICE LANEWISE_PAIR h2rint(LANEWISE_PAIR a) { return {hrint(a.x), hrint(a.y)}; }

LANEWISE_DEVICE LANEWISE_NARROW __hfma(LANEWISE_NARROW a, LANEWISE_NARROW b, LANEWISE_NARROW c) {
  return __lanewise::fused(a, b, c);
}
LANEWISE_DEVICE LANEWISE_PAIR __hfma2(LANEWISE_PAIR a, LANEWISE_PAIR b, LANEWISE_PAIR c) {
  return {__hfma(a.x, b.x, c.x), __hfma(a.y, b.y, c.y)};
}
LANEWISE_DEVICE LANEWISE_NARROW __hfma_sat(LANEWISE_NARROW a, LANEWISE_NARROW b, LANEWISE_NARROW c) {
  return __saturatef(__hfma(a, b, c));
}
LANEWISE_DEVICE LANEWISE_PAIR __hfma2_sat(LANEWISE_PAIR a, LANEWISE_PAIR b, LANEWISE_PAIR c) {
  return {__hfma_sat(a.x, b.x, c.x), __hfma_sat(a.y, b.y, c.y)};
}
LANEWISE_DEVICE LANEWISE_NARROW __hfma_relu(LANEWISE_NARROW a, LANEWISE_NARROW b, LANEWISE_NARROW c) {
  return __hmax_nan(__hfma(a, b, c), (LANEWISE_NARROW)0);
}
LANEWISE_DEVICE LANEWISE_PAIR __hfma2_relu(LANEWISE_PAIR a, LANEWISE_PAIR b, LANEWISE_PAIR c) {
  return {__hfma_relu(a.x, b.x, c.x), __hfma_relu(a.y, b.y, c.y)};
}
LANEWISE_DEVICE LANEWISE_NARROW __hadd_sat(LANEWISE_NARROW a, LANEWISE_NARROW b) { return __saturatef(__hadd(a, b)); }
LANEWISE_DEVICE LANEWISE_PAIR __hadd2_sat(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return {__hadd_sat(a.x, b.x), __hadd_sat(a.y, b.y)};
}
LANEWISE_DEVICE LANEWISE_NARROW __hsub_sat(LANEWISE_NARROW a, LANEWISE_NARROW b) { return __saturatef(__hsub(a, b)); }
LANEWISE_DEVICE LANEWISE_PAIR __hsub2_sat(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return {__hsub_sat(a.x, b.x), __hsub_sat(a.y, b.y)};
}
LANEWISE_DEVICE LANEWISE_NARROW __hmul_sat(LANEWISE_NARROW a, LANEWISE_NARROW b) { return __saturatef(__hmul(a, b)); }
LANEWISE_DEVICE LANEWISE_PAIR __hmul2_sat(LANEWISE_PAIR a, LANEWISE_PAIR b) {
  return {__hmul_sat(a.x, b.x), __hmul_sat(a.y, b.y)};
}
LANEWISE_DEVICE LANEWISE_PAIR atomicAdd(LANEWISE_PAIR *address, LANEWISE_PAIR a) {
  return {atomicAdd(&address->x, a.x), atomicAdd(&address->y, a.y)};
}
#endif

#undef LANEWISE_NARROW
#undef LANEWISE_PAIR
