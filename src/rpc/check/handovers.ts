import type { Access, Agent, HostAccess, Machine, Observer } from '../../sim/index.ts';
import { lanesOf } from '../../support/masks.ts';
import { mayBeProtocol } from '../client-code.ts';
import { PACKET_BYTES } from '../device/wire.ts';
import type { Channel } from '../host/channel.ts';

/**
 * Tells the race checker what the server does, whether it is simulated or real. From a flip of the
 * outbox until it flips the inbox, the server may do anything to the packets, so that whole turn is
 * reported at the client's flip. The header is left out, since both sides read it without owning it.
 */
export class Handovers implements Observer {
  /** One for each port: the client cannot count on two ports having the same thread. */
  private readonly servers = new Map<number, Agent>();

  constructor(
    private readonly machine: Machine,
    private readonly channel: Channel,
  ) {}

  readonly needsLiveState = mayBeProtocol;

  memoryAccess({ instruction, call, lanes, addresses }: Access): void {
    if (instruction.kind !== 'store') return;
    const { channel } = this;
    const { outbox, ports } = channel.layout;
    if (addresses[lanes[0]] < outbox || addresses[lanes[0]] >= outbox + 4 * ports) return;
    const flipping = lanes.filter(
      (lane) => call.frame.low(instruction.values[0], lane) !== channel.load(addresses[lane]),
    );
    for (const port of new Set(flipping.map((lane) => (addresses[lane] - outbox) >> 2))) this.serve(port);
  }

  private serve(port: number): void {
    const { channel, machine, servers } = this;
    const { packets, lanes } = channel.layout;
    const thread = servers.get(port) ?? { name: `the server of port ${port}` };
    servers.set(port, thread);
    const report = (kind: HostAccess['kind'], address: number, bytes: number): void => {
      for (const observer of machine.events.hostAccess) observer.hostAccess({ thread, kind, address, bytes });
    };
    report('acquire', channel.outboxAt(port), 4);
    for (const lane of lanesOf(BigInt.asUintN(lanes, channel.mask(port)))) {
      report('write', packets + PACKET_BYTES * (port * lanes + lane), PACKET_BYTES);
    }
    report('release', channel.inboxAt(port), 4);
  }
}
