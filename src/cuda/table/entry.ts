import type { Blocking } from '../../sim/index.ts';
import type { ApiCall } from '../api/call.ts';
import type { CType, Enumeration, Fields, Stored, ValuesOf } from './c-types.ts';

// biome-ignore lint/suspicious/noConfusingVoidType: a body may end without a `return`.
export type Outcome = void | Blocking;

export interface EntryOptions {
  /** Another call's name, under which C++ can reach this one too. */
  readonly overloads?: string;
  /** Other symbols with the same prototype and meaning. */
  readonly aliases?: readonly string[];
  /** It has no stream among its parameters, and works on the default stream. */
  readonly usesDefaultStream?: boolean;
  /** What the hang proofs may assume of it. A `launch` passes its arguments to a kernel. See also `repeatable`. */
  readonly role?: 'launch' | 'repeatable';
}

/** One function of an API: its prototype, and what it does. */
export interface Entry extends EntryOptions {
  readonly parameters: Fields;
  /** Set unless it returns its library's status. */
  readonly result?: CType;
  body?(api: ApiCall, args: Record<string, unknown>): unknown;
}

/** By CUDA's name, or by HIP's for a call that only HIP has. */
export type Entries = Readonly<Record<string, Entry>>;

/** What one header declares. HIP's twin of it follows by renaming. */
export interface Library<Status extends string = string> {
  /** Success is 0. */
  readonly status: Enumeration<Status>;
  /** What its calls return when one of the runtime's errors ends them. The runtime itself has no need of it. */
  readonly statusFor?: (error: string) => Status;
  readonly entries: Entries;
  /** Each becomes a macro. */
  readonly constants?: Readonly<Record<string, number | string>>;
  /** Those that no prototype names. */
  readonly types?: readonly CType[];
}

/**
 * A function that returns a status. It succeeds unless the body throws an `ApiError`, as `api.reject` does. A body that may
 * have to wait is a generator.
 */
export function call<Parameters extends Fields>(
  parameters: Parameters,
  body: (api: ApiCall, args: ValuesOf<Parameters>) => Outcome,
  options: EntryOptions = {},
): Entry {
  return { ...options, parameters, body };
}

/** A function that returns what its body does. */
export function returning<Value, Parameters extends Fields>(
  result: CType<Value>,
  parameters: Parameters,
  body: (api: ApiCall, args: ValuesOf<Parameters>) => Stored<Value> | Blocking<Stored<Value>>,
  options: EntryOptions = {},
): Entry {
  return { ...options, result, parameters, body };
}

/** Marks a call that keeps no state of its own which a later call could show. Times and free memory do not count. */
export const repeatable = (entry: Entry): Entry => ({ ...entry, role: 'repeatable' });

/** A function that is only declared here. Unless runtime/cuda defines it, a program that comes to call it is refused. */
export const declared = (parameters: Fields): Entry => ({ parameters });

/** Ends a call with a status other than success. It is no `Error`, since a stack trace would only cost time. */
export class ApiError {
  constructor(readonly status: string) {}
}
