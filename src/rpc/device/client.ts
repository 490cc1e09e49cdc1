import { globalVariable, laneId, warpSize } from 'lanewise/device';

/** One lane's share of a port. */
export interface Packet {
  words: FixedArray<u64, 8>;
}

export interface Header {
  mask: u64;
  opcode: u32;
}

export interface Doorbell {
  counter: Global<u64> | null;
  eventMailbox: Global<u64> | null;
  eventId: u32;
}

/** The host fills this in. The pointers lead into memory that it shares; the locks are the device's own. */
export interface Client {
  portCount: u32;
  doorbell: Global<Doorbell>;
  inbox: Global<u32>;
  outbox: Global<u32>;
  headers: Global<Header>;
  packets: Global<Packet>;
  locks: FixedArray<u32, 512>;
}

const __llvm_rpc_client = globalVariable<Client>();

export { __llvm_rpc_client as client };

export const portCount = (): u32 => __llvm_rpc_client.portCount;

export const packetOf = (index: u32): Packet => __llvm_rpc_client.packets[index * warpSize() + laneId()];
