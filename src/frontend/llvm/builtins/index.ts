import { isHostModule, type Module } from '../syntax/tree.ts';
import { AMDGCN } from './amdgcn.ts';
import { BIT_INTRINSICS } from './bits.ts';
import { type Builtin, match } from './call.ts';
import { C_LIBRARY, GENERIC, UNWIND } from './generic.ts';
import { LANEWISE } from './lanewise.ts';
import { LIBDEVICE } from './libdevice.ts';
import { findMath } from './math.ts';
import { NVVM } from './nvvm.ts';
import { findOpenCl } from './opencl.ts';

const PREFIXED = [
  ['llvm.nvvm.', NVVM],
  ['llvm.amdgcn.', AMDGCN],
  ['llvm.', [...GENERIC, ...BIT_INTRINSICS]],
  ['__lanewise_', [...LANEWISE, UNWIND]],
  ['__nv_', LIBDEVICE],
  ['', C_LIBRARY],
] as const;

/** Host code calls these in runtime/libc. */
const SETS_ERRNO =
  /^(acosh?|asin|atanh|cosh?|sinh?|tan|exp(2|10|m1)?|log(2|10|1p)?|[lt]gamma|erfc|sqrt|pow|hypot|fmod|remainder|ldexp|scalbn)f?$/;

/** The lowering of a function that a module calls and does not define, if it is one that becomes instructions. */
export function findBuiltin(module: Module, name: string): Builtin | undefined {
  if (isHostModule(module) && SETS_ERRNO.test(name)) return undefined;
  const isOpenCl = module.metadata('!opencl.ocl.version') !== undefined;
  const [prefix, rules] = PREFIXED.find(([prefix]) => name.startsWith(prefix)) ?? ['', []];
  return match(rules, name.slice(prefix.length)) ?? findMath(name) ?? (isOpenCl ? findOpenCl(name) : undefined);
}
