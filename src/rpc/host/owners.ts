import type { Stdio } from '../../libc/io/stdio.ts';
import type { ProcessServices } from '../process-services.ts';

/** Workers share no heap, so whatever has state lives on the simulator's thread. */
export interface Owners {
  readonly stdio: Stdio;
  readonly process: ProcessServices;
}

type Method<Owner, Name extends keyof Owner> = Extract<Owner[Name], (...args: never[]) => unknown>;

/** Calls an owner's method once for each list of arguments, with nothing in between. Only plain data may cross. */
export type Ask = <Owner extends keyof Owners, Name extends keyof Owners[Owner] & string>(
  owner: Owner,
  method: Name,
  calls: readonly Parameters<Method<Owners[Owner], Name>>[],
) => ReturnType<Method<Owners[Owner], Name>>[];

export type Question = readonly [owner: keyof Owners, method: string, calls: readonly unknown[][]];

export function answer(owners: Owners, [owner, method, calls]: Question): unknown[] {
  return calls.map((args) => Reflect.apply(Reflect.get(owners[owner], method), owners[owner], args));
}
