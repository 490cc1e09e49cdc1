import { calleeName, type Instruction, type Module } from '../syntax/tree.ts';

const FAST_FUNCTION =
  /^__nv_fast_|\.(approx|full)\b|^__ocml_native_|^_Z\d+(native|half)_|^llvm\.amdgcn\.(rcp|rsq|sqrt|fdiv)/;

/** Whether the back end may use the hardware's approximations. */
export function isApproximate(instruction: Instruction): boolean {
  const { words } = instruction;
  return words.includes('afn') || words.includes('fast') || FAST_FUNCTION.test(calleeName(instruction) ?? '');
}

export function forbidsUnrolling({ metadata }: Module, { loop }: Instruction): boolean {
  const properties = [...(metadata(loop)?.fields.values() ?? [])];
  return properties.some((property) => metadata(property)?.fields.get('0')?.includes('llvm.loop.unroll.disable'));
}
