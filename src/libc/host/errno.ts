import type { HostCall } from '../call.ts';

/** Linux's error numbers, as far as the functions here give them. */
export const ERRNO = {
  EPERM: 1,
  ENOENT: 2,
  ESRCH: 3,
  EBADF: 9,
  ENOMEM: 12,
  EACCES: 13,
  EBUSY: 16,
  EEXIST: 17,
  ENOTDIR: 20,
  EISDIR: 21,
  EINVAL: 22,
  ENOSPC: 28,
  ERANGE: 34,
  EDEADLK: 35,
  ENOTEMPTY: 39,
  EOVERFLOW: 75,
  EILSEQ: 84,
} as const;

/** It is the first word of the thread's control block. */
export function setErrno(call: HostCall, code: keyof typeof ERRNO): void {
  call.store(call.thread.controlBlock.address, ERRNO[code], 4);
}
