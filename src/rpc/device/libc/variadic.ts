// `printf` for device TypeScript, which lays its arguments out as a C compiler for the target would.
import { addressOf, bitCast, cast, privateArray, sizeOf, TARGET, typeName } from 'lanewise/device';
import { STDOUT } from '../wire.ts';
import type { Stream } from './files.ts';
import { vfprintf } from './printf.ts';

export function fprintf(stream: Stream, format: CString, ...values: unknown[]): i32 {
  const words = privateArray<u32>(2 * values.length + 1);
  let used: u32 = 0;
  const pushWide = (bits: u64): void => {
    if (TARGET !== 'amdgcn' && used % 2 === 1) words[used++] = 0;
    words[used++] = u32(bits);
    words[used++] = u32(bits >>> 32);
  };
  for (const value of values) {
    if (typeName(value) === 'f32' || typeName(value) === 'f64') pushWide(bitCast<u64>(cast<f64>(value)));
    else if (typeName(value) === 'pointer') pushWide(cast<u64>(cast<Ptr<void>>(value)));
    else if (sizeOf(value) === 8) pushWide(cast<u64>(value));
    else words[used++] = cast<i32>(value);
  }
  return vfprintf(stream, format, addressOf(words[0]));
}

export const printf = (format: CString, ...values: unknown[]): i32 => fprintf(STDOUT, format, ...values);
