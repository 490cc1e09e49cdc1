import { vprintf } from './printf.ts';

const PERCENT = 0x25;

/** Unlike C's, CUDA's `printf` returns how many arguments it took, and -1 for a null format. */
export function cudaPrintf(format: CString, args: Ptr<void>): i32 {
  if (format === null) return -1;
  vprintf(format, args);
  let count: i32 = 0;
  for (let i: u32 = 0; format[i] !== 0; i++) {
    if (format[i] !== PERCENT || format[i + 1] === 0) continue;
    i++;
    if (format[i] !== PERCENT) count++;
  }
  return count;
}
