// The client object before its pointers named the global address space.
import type { Doorbell, Header, Packet } from '../client.ts';

export interface Client {
  portCount: u32;
  doorbell: Ptr<Doorbell>;
  inbox: Ptr<u32>;
  outbox: Ptr<u32>;
  headers: Ptr<Header>;
  packets: Ptr<Packet>;
  locks: FixedArray<u32, 512>;
}
