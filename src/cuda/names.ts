// What reports call a program's buffers, streams, events and graphs.

import type { KernelParameter } from '../isa/program.ts';
import type { Allocation, AllocationRequest } from '../sim/index.ts';
import type { ApiCall } from './api/call.ts';
import type { Pointer } from './table/c-types.ts';

/** A variable, or an element of an array. */
const PLAIN_NAME = /^[\w:]+(\[\d+\])?$/;

const ELEMENT_BYTES = new Map([
  ...['short', 'unsigned short', 'int16_t', 'uint16_t', '__half', 'half'].map((name) => [name, 2] as const),
  ...['int', 'unsigned int', 'float', 'int32_t', 'uint32_t', 'uint'].map((name) => [name, 4] as const),
  ...['long', 'unsigned long', 'long long', 'unsigned long long', 'int64_t', 'uint64_t', 'size_t', 'double'].map(
    (name) => [name, 8] as const,
  ),
]);

/** What each line of the program has made. */
class Sites {
  readonly handles = new Map<string, { count: number; variable?: string }>();
  readonly firstBuffers = new Map<string, Allocation>();
}

/** The user's variable that a call stores its result in. */
function variableAt({ host }: ApiCall, result: Pointer<bigint>): string | undefined {
  // One of our inline overloads passes the user's pointer on. Below that, the variable is a library's.
  if (host.stack[1]?.library && host.stack[0].library) return undefined;
  const name = host.describe(result.address);
  return PLAIN_NAME.test(name) ? name : undefined;
}

const siteOf = ({ host: { location } }: ApiCall): string => `${location?.file}:${location?.line}:${location?.column}`;

function ordinal(count: number): string {
  const suffixes: Record<string, string> = { one: 'st', two: 'nd', few: 'rd', other: 'th' };
  return count + suffixes[new Intl.PluralRules('en', { type: 'ordinal' }).select(count)];
}

/** "stream s", or "the 2nd stream made on line 26" where no variable tells it from the others. */
export function nameHandle(api: ApiCall, noun: string, result: Pointer<bigint>): string {
  api.require(!result.isNull);
  const { handles } = api.process.stateOf(Sites);
  const [site, variable] = [siteOf(api), variableAt(api, result)];
  const earlier = handles.get(site);
  const count = (earlier?.count ?? 0) + 1;
  handles.set(site, { count, variable });
  if (variable && variable !== earlier?.variable) return `${noun} ${variable}`;
  return `the ${count > 1 ? `${ordinal(count)} ` : ''}${noun} made on line ${api.host.location?.line}`;
}

/**
 * A buffer takes the name of the variable that first points to it. A helper's variable names many buffers, so those
 * take the name of a kernel's parameter when they are first passed to one, as do those with no variable.
 */
export function allocateBuffer(
  api: ApiCall,
  result: Pointer<bigint>,
  request: Omit<AllocationRequest, 'name'>,
): Allocation {
  const { firstBuffers } = api.process.stateOf(Sites);
  const buffer = api.host.allocate(request, variableAt(api, result));
  const first = firstBuffers.get(siteOf(api));
  if (!first || first.freedAt) firstBuffers.set(siteOf(api), buffer);
  else if (first.name === buffer.name) for (const one of [first, buffer]) one.isAnonymous = true;
  if (api.host.stack[0]?.library && api.host.stack.length > 2) buffer.isAnonymous = true;
  return buffer;
}

/** A pointer to a buffer's start is being passed to a kernel. The parameter's type says how reports should count in it. */
export function nameAfterParameter(
  buffer: Allocation,
  isStart: boolean,
  { name, sourceType = '' }: KernelParameter,
): void {
  if (buffer.isAnonymous && isStart && /^[A-Za-z]\w*$/.test(name)) Object.assign(buffer, { name, isAnonymous: false });
  const elementSize = ELEMENT_BYTES.get(
    sourceType
      .replace(/\b(const|volatile|restrict|__restrict(__)?)\b/g, '')
      .replace('*', '')
      .trim(),
  );
  if (elementSize && !buffer.isAnonymous && buffer.size % elementSize === 0) buffer.elementSize ??= elementSize;
}
