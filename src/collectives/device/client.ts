import { atomicAdd, atomicLoad, cast, globalVariable, native, sleep } from 'lanewise/device';
import { close, OPCODES, open, recvWord, sendWords } from 'lanewise/rpc';

/** The address of a word that the host sets to one more than the call's result. The null event has fired already. */
export type CollectiveEvent = u64;

export interface Request {
  readonly kind: u32;
  readonly team: u32;
  readonly root?: u32;
  readonly dst?: Ptr<void>;
  readonly src?: Ptr<void>;
  /** Bytes or elements. */
  readonly count?: u64;
  readonly flags?: u32;
  /** A built-in type and operator; the size of a user's type and the address of its function; or a colour and a key. */
  readonly first?: u64;
  readonly second?: u64;
  readonly data?: u64;
}

/** The host acquires this before it touches a call's buffers. */
const __lanewise_collective_calls = globalVariable<u32>();

/** Returns once the host has given the call its place in the team's order. */
export function submit(request: Request): u64 {
  return transmit(
    request.kind,
    request.team,
    request.root ?? 0,
    request.dst ?? null,
    request.src ?? null,
    request.count ?? 0,
    request.flags ?? 0,
    request.first ?? 0,
    request.second ?? 0,
    request.data ?? 0,
  );
}

const pair = (low: u32, high: u32): u64 => (u64(high) << 32) | low;

function transmit(
  kind: u32,
  team: u32,
  root: u32,
  dst: Ptr<void> | null,
  src: Ptr<void> | null,
  count: u64,
  flags: u32,
  first: u64,
  second: u64,
  data: u64,
): u64 {
  atomicAdd(__lanewise_collective_calls, 1, 'release', 'system');
  const port = open(OPCODES.collective);
  sendWords(port, pair(kind, team), pair(root, flags), cast<u64>(dst), cast<u64>(src), count, first, second, data);
  const reply = recvWord(port);
  close(port);
  return reply;
}

/** Whether the event has fired. Only once a thread has seen that are the call's buffers the kernel's again. */
export function test(event: CollectiveEvent): boolean {
  if (event === 0) return true;
  if (atomicLoad(cast<Global<u64>>(event)[0], 'acquire', 'system') === 0) return false;
  native('collectives.seen', event);
  return true;
}

/** Holds no RPC port, so other warps can go on making calls. */
export function wait(event: CollectiveEvent): void {
  while (!test(event)) sleep(64);
}

export function resultOf(event: CollectiveEvent): u32 {
  wait(event);
  return u32(cast<Global<u64>>(event)[0] - 1);
}
