// What another device runtime expects from the vendor's libraries. As CUDA's, this heap needs no call to the host.
import { constantVariable, native } from 'lanewise/device';

declare function vfprintf(stream: u64, format: CString, args: Ptr<void>): i32;

export const malloc = (bytes: u64): Ptr<void> | null => native<Ptr<void> | null>('heap.allocate', bytes);
export const free = (block: Ptr<void> | null): void => native('heap.free', block);

/** LLVM 19 prints through this on AMD. */
export const rpc_fprintf = (stream: u64, format: CString, args: Ptr<void>, _bytes: u64): i32 =>
  vfprintf(stream, format, args);

/** The code object version, times 100. */
export const __oclc_ABI_version = constantVariable<i32>(500);
