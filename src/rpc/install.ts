import type { Allocation, Process } from '../sim/index.ts';
import { isClientCode } from './client-code.ts';
import { Channel } from './host/channel.ts';
import type { Server } from './host/server.ts';
import { type ClientShape, describeByte, layOut } from './layout.ts';

const EVENT_ID = 1;

/** Allocates the shared buffer and fills in the client object, as LLVM's offload runtime does when it loads an image. */
export function install(
  process: Process,
  client: Allocation,
  shape: ClientShape,
  ports: number,
  Kind: typeof Server,
): Channel {
  const { hasDoorbell, locks } = shape;
  const { memory, machine } = process;
  const lanes = Kind.lanesFor(process.device.lanes);
  const layout = layOut(ports, lanes, hasDoorbell);
  const buffer = memory.allocate({
    name: 'the RPC buffer',
    size: layout.end,
    pinned: true,
    describe: (at) => describeByte(layout, at),
  });
  const describe = (at: number): string => (at < 8 ? "the doorbell's counter" : "the doorbell's event mailbox");
  const signal = hasDoorbell
    ? memory.allocate({ name: "the doorbell's signal", size: 16, pinned: true, describe })
    : undefined;

  const { u32, u64 } = machine.arena;
  const parts = [...(hasDoorbell ? [0] : []), layout.inbox, layout.outbox, layout.headers, layout.packets];
  const pointers = parts.map((offset) => buffer.address + BigInt(offset));
  u32[client.start / 4] = ports;
  u64.set(pointers, client.start / 8 + 1);
  if (signal)
    u64.set([signal.address, Kind.hasEventMailbox ? signal.address + 8n : 0n, BigInt(EVENT_ID)], buffer.start / 8);
  Object.assign(client, {
    describe: (at: number) => (at < locks ? 'the RPC client' : describeLocks(at - locks, ports)),
  });
  const owned = [buffer, client, ...(signal ? [signal] : [])];
  for (const observer of machine.events.runtimeInstall)
    observer.runtimeInstall({ memory: owned, ownsCode: isClientCode });
  return new Channel(machine.arena, layOut(ports, lanes, hasDoorbell, buffer.start), signal?.start);
}

function describeLocks(offset: number, ports: number): string {
  const first = 32 * Math.floor(offset / 4);
  const last = Math.min(first + 31, ports - 1);
  return last > first ? `the lock bits of ports ${first}-${last}` : `the lock bit of port ${first}`;
}
