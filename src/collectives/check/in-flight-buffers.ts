import { type Access, type Allocation, describeOffset, stackOf } from '../../sim/index.ts';
import { Fault, type Note } from '../../support/findings.ts';
import { laneBit } from '../../support/masks.ts';
import { capitalize } from '../../support/text.ts';
import { OUT_NOSYNC } from '../device/wire.ts';
import { type CallBuffer, overlaps } from '../host/buffers.ts';
import { type CallRecord, isFull } from '../host/record.ts';
import { isTransfer } from '../host/request.ts';
import { callNote, describeBuffer, nameOf } from './messages.ts';

interface HeldBuffer {
  readonly call: CallRecord;
  readonly buffer: CallBuffer;
  /** A thread has seen the event fire. */
  isSeen: boolean;
}

/** Under OUT_NOSYNC, only the last rank's event says that the data has moved. */
function isOver({ call: { request, meeting }, isSeen }: HeldBuffer): boolean {
  if (!isSeen || !isTransfer(request) || (request.flags & OUT_NOSYNC) === 0) return isSeen;
  return isFull(meeting) && meeting.calls.every(({ event }) => event.hasFired);
}

/**
 * The buffers that one device has lent to its calls. A held lasts until a thread has seen the event
 * fire, however early the host was done, so a touch is found under every schedule.
 */
export class InFlightBuffers {
  private inFlight: HeldBuffer[] = [];

  lend(call: CallRecord): void {
    const buffers = [call.dst, call.src].filter((buffer) => buffer !== undefined);
    for (const buffer of buffers) {
      const held = this.conflicting(buffer.start, buffer.length, buffer.role === 'destination');
      if (!held) continue;
      const what = `A thread makes ${describeBuffer(buffer)} the ${buffer.role} of ${nameOf(call)}`;
      const hint = 'Wait for the earlier event first. If every thread is making the call, have just one do it.';
      throw breach(held, what, [callNote(call, 'starts')], hint);
    }
    this.inFlight.push(...buffers.map((buffer) => ({ call, buffer, isSeen: false })));
  }

  settle(call: CallRecord): void {
    for (const held of this.inFlight) held.isSeen ||= held.call === call;
    this.inFlight = this.inFlight.filter((held) => !isOver(held));
  }

  get isEmpty(): boolean {
    return this.inFlight.length === 0;
  }

  checkAccess(access: Access): void {
    if (this.inFlight.length === 0) return;
    const { agent: warp, lanes, addresses, bytes, writes } = access;
    for (const lane of lanes) {
      const held = this.conflicting(addresses[lane], bytes, writes);
      if (!held) continue;
      const { allocation } = held.buffer;
      const verb = writes ? 'writes' : 'reads';
      const what = `A thread ${verb} ${describeOffset(allocation, addresses[lane] - allocation.start, bytes)}`;
      const text = `${capitalize(warp.describe(laneBit(lane)))} ${verb} it here.`;
      throw breach(held, what, [{ text, stack: stackOf(access) }]);
    }
  }

  checkFree({ name, start, size }: Allocation): void {
    const held = this.conflicting(start, size, true);
    if (held) throw breach(held, `A thread frees ${name}`, []);
  }

  private conflicting(address: number, bytes: number, writes: boolean): HeldBuffer | undefined {
    return this.inFlight.find(
      (held) =>
        overlaps(held.buffer, address, bytes) && (writes || held.buffer.role === 'destination') && !isOver(held),
    );
  }
}

function breach({ call, buffer, isSeen }: HeldBuffer, what: string, notes: readonly Note[], hint?: string): Fault {
  const until = isSeen ? 'which under OUT_NOSYNC has not ended on every rank' : 'whose event has not been waited for';
  return new Fault({
    kind: 'race',
    severity: 'error',
    message: `${what} while it is the ${buffer.role} of ${nameOf(call)}, ${until}.`,
    notes: [...notes, callNote(call, 'started')],
    hint: isSeen
      ? 'Have every rank wait for its event and then pass a barrier, or use OUT_MYSYNC.'
      : (hint ?? 'Wait for the event first, and have other threads wait for the one that does.'),
  });
}
