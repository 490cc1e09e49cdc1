import type { Finding } from '../../support/findings.ts';
import type { CallBuffer } from '../host/buffers.ts';
import type { CallRecord, Meeting } from '../host/record.ts';
import { describeBuffer, signatureOf, siteOf, teamNameOf } from './messages.ts';

/** A call, and the call of the team's first member that it was matched with. */
type Pairing = readonly [own: CallRecord, partner: CallRecord];

/** The buffer that every rank has in a call of this kind. */
function commonBuffer({ request, dst, src }: CallRecord): CallBuffer | undefined {
  return request.kind === 'gather' || request.kind === 'reduceToOne' ? src : (dst ?? src);
}

const labelOf = (call: CallRecord): string => describeBuffer(commonBuffer(call) as CallBuffer);

/**
 * Two calls of one shape that a rank makes in the other order still match, and silently trade their
 * results. They are known by their buffers: one rank gives A and then B, and another B and then A.
 */
export class Swaps {
  private readonly crossed = new Map<string, Pairing>();
  private hasWarned = false;

  /** Takes each of a team's meetings once it is full, and the calls in it are alike. */
  check({ calls }: Meeting): Finding | undefined {
    const partner = calls.find(({ team }) => team.rank === 0) as CallRecord;
    const theirs = commonBuffer(partner)?.allocation;
    if (!theirs) return undefined;
    for (const call of calls) {
      const own = (commonBuffer(call) as CallBuffer).allocation;
      // Ranks often use different parts of one buffer, and heap blocks have no names to go by.
      if (own.name === theirs.name || own.heap || theirs.heap) continue;
      const keyOf = (...names: string[]): string => JSON.stringify([call.rank, signatureOf(call), ...names]);
      const earlier = this.crossed.get(keyOf(theirs.name, own.name));
      this.crossed.set(keyOf(own.name, theirs.name), [call, partner]);
      const finding = earlier && this.judge(earlier, [call, partner]);
      if (finding) return finding;
    }
    return undefined;
  }

  /** One line that takes each buffer in turn may be double buffering, so that is only a warning. */
  private judge(first: Pairing, second: Pairing): Finding | undefined {
    const isLoop = siteOf(first[0]) === siteOf(second[0]);
    if (isLoop && this.hasWarned) return undefined;
    this.hasWarned = true;
    const [own, partner] = first;
    const notes = [first[0], second[0], first[1], second[1]].map((call) => ({
      text: `Rank ${call.rank} makes call ${call.meeting.number}, ${signatureOf(call)}, with ${labelOf(call)} here.`,
      stack: call.stack,
    }));
    return {
      kind: 'protocol',
      severity: isLoop ? 'warning' : 'error',
      message:
        `Ranks ${partner.rank} and ${own.rank} make two calls on ${teamNameOf(own)} in a different order, ` +
        `so one rank's ${labelOf(own)} is matched with the other's ${labelOf(partner)}.`,
      notes,
      hint: 'Calls are matched by their order alone. Make them in the same order on every rank.',
    };
  }
}
