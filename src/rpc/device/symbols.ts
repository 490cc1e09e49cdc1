// What compiled programs may link against.
import { globalVariable } from 'lanewise/device';
import { cudaPrintf } from './libc/cuda-printf.ts';
import type { Stream } from './libc/files.ts';
import { vfprintf, vprintf } from './libc/printf.ts';
import { free, malloc } from './libc/process.ts';
import { STDERR, STDIN, STDOUT } from './wire.ts';

export * from './exchanges.ts';
export * from './libc/files.ts';
export * from './libc/printf.ts';
export * from './libc/process.ts';

export const stdin = globalVariable<Stream>(STDIN);
export const stdout = globalVariable<Stream>(STDOUT);
export const stderr = globalVariable<Stream>(STDERR);

// A variadic call passes the address of its extra arguments, which is all that a `va_list` is.
export const printf = (format: CString, args: Ptr<void>): i32 => vprintf(format, args);
export const fprintf = (stream: Stream, format: CString, args: Ptr<void>): i32 => vfprintf(stream, format, args);

// The name under which CUDA's `printf` links, from clang and from PTX.
export const __cuda_printf = (format: CString, args: Ptr<void>): i32 => cudaPrintf(format, args);

// C++'s `new` and `delete`: for one object, for an array, and with the size.
export const _Znwm = (size: u64): Ptr<void> => malloc(size);
export const _Znam = (size: u64): Ptr<void> => malloc(size);
export const _ZdlPv = (block: Ptr<void>): void => free(block);
export const _ZdaPv = (block: Ptr<void>): void => free(block);
export const _ZdlPvm = (block: Ptr<void>, _size: u64): void => free(block);
export const _ZdaPvm = (block: Ptr<void>, _size: u64): void => free(block);
