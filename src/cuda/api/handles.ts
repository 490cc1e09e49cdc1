import type { Allocation } from '../../sim/index.ts';
import { badHandle } from '../messages.ts';
import type { ApiCall } from './call.ts';

/**
 * The objects of one kind that a program holds. A handle is the address of a word of host memory, so no two are alike,
 * and a stale one is known for what it is.
 */
export class Handles<Value> {
  private readonly values = new Map<bigint, Value>();

  /** @param noun is "a stream" or the like. */
  constructor(private readonly noun: string) {}

  /** @param name is what reports call the word. */
  add(api: ApiCall, value: Value, name = this.noun): bigint {
    const { address } = api.host.allocate({ size: 4, residence: 'host' }, name);
    this.values.set(address, value);
    return address;
  }

  /** The runtime refuses a null handle. It does not check others, and a real program would crash on a bad one. */
  get(api: ApiCall, handle: bigint): Value {
    if (handle === 0n) api.reject('cudaErrorInvalidResourceHandle');
    return this.values.get(handle) ?? api.fail(badHandle(api.name, this.noun));
  }

  delete(api: ApiCall, handle: bigint): Value {
    const value = this.get(api, handle);
    const { memory } = api.process;
    memory.free(memory.find(handle) as Allocation, api.host.stack);
    this.values.delete(handle);
    return value;
  }
}
