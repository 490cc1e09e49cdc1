import type { Access, EventBatch, Machine, Observer, Position, WarpView } from '../../sim/index.ts';
import type { Finding } from '../../support/findings.ts';
import { lanesOf, maskOf } from '../../support/masks.ts';
import { mayBeProtocol } from '../client-code.ts';
import { PACKET_BYTES } from '../device/wire.ts';
import type { Channel } from '../host/channel.ts';
import type { SharedServerState } from '../host/shared-state.ts';
import { HEADER_BYTES } from '../layout.ts';
import { type CallSite, RpcRequest, siteOf } from './request.ts';
import { divisionWarning } from './stale-lanes.ts';
import { foreignUnlock, nothingToReceive, notOpened, notOwned } from './violations.ts';

/** Follows any client, ours or not, through its accesses to the shared buffer and to its locks. */
export class Monitor implements Observer {
  /** The latest on each port. */
  readonly requests = new Map<number, RpcRequest>();
  /** Where each lock that is held was taken. */
  readonly holders = new Map<number, CallSite>();
  /** The lock words that the running atomic is about to change, with what they hold. */
  private readonly changingLocks = new Map<number, number>();
  private hasWarned = false;
  private hasFailed = false;

  /** @param locks the physical address of the client's lock bits. */
  constructor(
    private readonly machine: Machine,
    readonly channel: Channel,
    readonly sharedState: SharedServerState,
    private readonly locks: number,
  ) {}

  isLock(address: number): boolean {
    return address >= this.locks && address < this.locks + this.channel.layout.ports / 8;
  }

  /** What follows a broken exchange is garbage, so the first error ends the run. */
  fail(finding: Finding): void {
    if (!this.hasFailed) this.machine.report(finding);
    this.hasFailed = true;
    this.machine.stop();
  }

  readonly needsLiveState = mayBeProtocol;
  readonly ignoresReadOnly = true;

  /** Other code can reach only the packets, through a pointer that the client gave it. */
  batch(events: EventBatch): void {
    const { inbox, end } = this.channel.layout;
    while (events.nextAccess()) {
      if (events.space !== 'global') continue;
      const address =
        events.rowLanes === 0 ? events.addresses[events.lanes[0]] : events.base + events.stride * events.lanes[0];
      if (address >= inbox && address < end) this.memoryAccess(events.toAccess());
    }
  }

  memoryAccess(access: Access): void {
    const { inbox, outbox, headers, packets, end, lanes } = this.channel.layout;
    const address = access.addresses[access.lanes[0]];
    if (this.isLock(address)) this.noteLocks(access);
    if (address < inbox || address >= end) return;
    if (address >= packets) this.byPort(access, packets, PACKET_BYTES * lanes, this.touchPackets);
    else if (address >= headers) this.byPort(access, headers, HEADER_BYTES, this.touchHeader);
    else this.byPort(access, address < outbox ? inbox : outbox, 4, this.touchMailbox);
  }

  atomicEnd(warp: WarpView, { call, pc }: Position, lanes: readonly number[]): void {
    if (this.changingLocks.size === 0) return;
    for (const [address, before] of this.changingLocks) {
      const after = this.channel.load(address);
      if (after === before) continue;
      for (const bit of lanesOf(BigInt((before ^ after) >>> 0))) {
        const port = 8 * (address - this.locks) + bit;
        if (after & (1 << bit)) this.holders.set(port, { agent: warp, call, pc, lanes });
        else this.unlock(port, { agent: warp, call, pc, lanes });
      }
    }
    this.changingLocks.clear();
  }

  private noteLocks({ instruction, lanes, addresses }: Access): void {
    if (instruction.kind !== 'atomic') return;
    let previous = 0;
    for (const lane of lanes) {
      if (addresses[lane] !== previous) this.changingLocks.set(addresses[lane], this.channel.load(addresses[lane]));
      previous = addresses[lane];
    }
  }

  private unlock(port: number, site: CallSite): void {
    const holder = this.holders.get(port);
    if (holder && holder.agent !== site.agent) this.fail(foreignUnlock(port, site, holder));
    this.holders.delete(port);
    const request = this.requests.get(port);
    if (request) request.closed = true;
  }

  /** The lanes of a correct client are all on one port. */
  private byPort(access: Access, start: number, bytes: number, touch: (port: number, access: Access) => void): void {
    const portOf = (lane: number): number => Math.floor((access.addresses[lane] - start) / bytes);
    for (let rest = access.lanes; rest.length > 0; ) {
      const port = portOf(rest[0]);
      const lanes = rest.every((lane) => portOf(lane) === port) ? rest : rest.filter((lane) => portOf(lane) === port);
      if (port >= 0 && port < this.channel.layout.ports) {
        touch.call(this, port, lanes === access.lanes ? access : { ...access, lanes });
      }
      rest = lanes === rest ? [] : rest.filter((lane) => portOf(lane) !== port);
    }
  }

  private touchHeader(port: number, access: Access): void {
    if (!access.writes) return;
    if (this.channel.serverOwns(port)) this.fail(notOwned(this, port, access, 'header'));
    this.requests.set(port, new RpcRequest(siteOf(access)));
  }

  private touchPackets(port: number, access: Access): void {
    const request = this.requestOf(port, access);
    if (!request) return;
    if (this.channel.serverOwns(port)) this.fail(notOwned(this, port, access, 'packets'));
    const isReceiving = access.reads && !request.hasTouchedPackets;
    if (isReceiving && (!request.lastFlip || this.sharedState.lastRelease(port) !== 'reply')) {
      this.fail(nothingToReceive(this, port, access));
    }
    request.hasTouchedPackets = true;
  }

  private touchMailbox(port: number, access: Access): void {
    const request = access.writes ? this.requestOf(port, access) : this.requests.get(port);
    if (!request || request.closed || request.opened.agent !== access.agent) return;
    if (!this.hasWarned) this.warnIfDivided(port, request, access);
    if (!access.writes) return;
    if (!request.lastFlip) this.sharedState.request(port);
    request.recordFlip(access, this.channel.outbox(port));
  }

  /** Lanes that are merely behind are harmless. It matters once they act together with the others again. */
  private warnIfDivided(port: number, request: RpcRequest, access: Access): void {
    const { division } = request;
    if (!division) return;
    const present = maskOf(access.lanes);
    if ((present & division.stale) === 0n || (present & division.current) === 0n) return;
    this.hasWarned = true;
    this.machine.report(divisionWarning(port, division, access));
  }

  /** The request that the lanes are part of. It is an error if there is none. */
  private requestOf(port: number, access: Access): RpcRequest | undefined {
    const request = this.requests.get(port);
    const isOpen = request?.opened.agent === access.agent && !request.closed;
    if (isOpen && (maskOf(access.lanes) & ~this.channel.mask(port)) === 0n) return request;
    this.fail(notOpened(this, port, access));
    return undefined;
  }
}
