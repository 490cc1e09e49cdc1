// A second `recv` in a row does not hand the packets back first, so it reads the same ones again.
import { type Packet, packetOf } from '../client.ts';
import { type Port, waitForPackets } from '../port.ts';

export function recv(port: Port, use: (packet: Packet) => void): void {
  waitForPackets(port);
  use(packetOf(port.index));
  port.received = true;
}
