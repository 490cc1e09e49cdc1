// Handles that other processes open. A program that names them compiles, and may take a path that does not use them.

import { ADDRESS, arrayOf, CHAR, type Fields, pointerTo, struct, UNSIGNED } from '../table/c-types.ts';
import { call, type Entries, type Entry } from '../table/entry.ts';
import { EVENT, POINTER_RESULT } from '../types/common.ts';

export const INTERPROCESS_FLAGS = { cudaIpcMemLazyEnablePeerAccess: 1, CUDA_IPC_HANDLE_SIZE: 64 };

const [MEMORY_HANDLE, EVENT_HANDLE] = ['cudaIpcMemHandle_t', 'cudaIpcEventHandle_t'].map((name) =>
  struct(name, { reserved: arrayOf(CHAR, INTERPROCESS_FLAGS.CUDA_IPC_HANDLE_SIZE) }),
);

const refused = (parameters: Fields): Entry =>
  call(parameters, (api) =>
    api.refuse(
      'shares with another process, and a program runs as only one',
      'Make each process a thread, and pass the pointer or the event itself.',
    ),
  );

export const INTERPROCESS_CALLS: Entries = {
  cudaIpcGetMemHandle: refused({ handle: pointerTo(MEMORY_HANDLE), devPtr: ADDRESS }),
  cudaIpcOpenMemHandle: refused({ devPtr: POINTER_RESULT, handle: MEMORY_HANDLE, flags: UNSIGNED }),
  cudaIpcCloseMemHandle: refused({ devPtr: ADDRESS }),
  cudaIpcGetEventHandle: refused({ handle: pointerTo(EVENT_HANDLE), event: EVENT }),
  cudaIpcOpenEventHandle: refused({ event: pointerTo(EVENT), handle: EVENT_HANDLE }),
};
