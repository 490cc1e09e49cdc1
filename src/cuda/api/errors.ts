import { encode } from '../../libc/call.ts';
import type { Process } from '../../sim/index.ts';
import { type Entries, repeatable, returning } from '../table/entry.ts';
import { toHip } from '../table/names.ts';
import { STRING } from '../types/common.ts';
import { ERROR, ERRORS, type ErrorName } from '../types/errors.ts';
import type { ApiCall } from './call.ts';

export const UNKNOWN_ERROR = 'unrecognized error code';

/** The texts that calls have returned pointers to. Kernels may read them too. */
export class Strings {
  private readonly addresses = new Map<string, bigint>();

  constructor(private readonly process: Process) {}

  addressOf(text: string): bigint {
    const known = this.addresses.get(text);
    if (known) return known;
    const { memory } = this.process;
    const bytes = encode(`${text}\0`);
    const string = memory.allocate({
      name: "an error's text",
      size: bytes.length,
      residence: 'pinned',
      readOnly: true,
    });
    memory.bytes(string).set(bytes);
    this.addresses.set(text, string.address);
    return string.address;
  }
}

/** A name or a text in the caller's dialect. */
export function stringFor({ process, dialect }: ApiCall, text: string): bigint {
  return process.stateOf(Strings).addressOf(dialect.isHip ? toHip(text) : text);
}

function peek({ context, thread }: ApiCall): ErrorName {
  context.noticeFailedLaunches(thread);
  return thread.lastError;
}

export const ERROR_CALLS: Entries = {
  cudaPeekAtLastError: repeatable(returning(ERROR, {}, peek)),
  cudaGetLastError: repeatable(
    returning(ERROR, {}, (api) => {
      const error = peek(api);
      api.thread.lastError = 'cudaSuccess';
      return error;
    }),
  ),
  cudaGetErrorName: returning(STRING, { error: ERROR }, (api, { error }) => stringFor(api, error ?? UNKNOWN_ERROR)),
  cudaGetErrorString: returning(STRING, { error: ERROR }, (api, { error }) =>
    stringFor(api, error ? ERRORS[error][1] : UNKNOWN_ERROR),
  ),
};
