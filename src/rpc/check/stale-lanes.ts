import { type Explanation, type Hang, stackOf } from '../../sim/index.ts';
import type { Finding, Note } from '../../support/findings.ts';
import { formatLanes, type Mask, maskOf } from '../../support/masks.ts';
import { capitalize } from '../../support/text.ts';
import type { Channel } from '../host/channel.ts';
import { agreeing, didHere } from './messages.ts';
import type { CallSite, RpcRequest } from './request.ts';

type Division = NonNullable<RpcRequest['division']>;

const HINT = 'Keep every lane of the mask in the loop until a ballot shows that none has bytes left.';

export function divisionWarning(port: number, { stale, current }: Division, site: CallSite): Finding {
  return {
    kind: 'protocol',
    severity: 'warning',
    message:
      `The state of port ${port} differs across its mask: ${formatLanes(stale)} and ${formatLanes(current)} have ` +
      'opposite copies of the outbox. From here on they wait for opposite values and store opposite values, ' +
      'which ends in a hang or in a packet being misread.',
    notes: [didHere(site, 'first used the port together again')],
  };
}

/** Tells how lanes came to disagree about the outbox, and how that stopped the port. */
export function explainStaleLanes(
  hang: Hang,
  channel: Channel,
  port: number,
  request: RpcRequest,
): Omit<Explanation, 'notes'> | undefined {
  const { division, firstMiss, opened } = request;
  if (!division || !firstMiss) return undefined;
  const { stale, current } = division;
  const present = maskOf(firstMiss.lanes);
  const miss: Note = {
    text:
      'Each lane keeps its own copy of the outbox, and flips it at every handover. ' +
      `${capitalize(formatLanes((stale | current) & ~present))} had already moved on when ${formatLanes(present)} ` +
      `made this one. In all, ${formatLanes(stale)} missed ${request.missedBy(stale).join(' or ')}: an odd number, ` +
      'which leaves the copy inverted.',
    stack: stackOf(firstMiss),
  };
  const { outcome, notes } = lostFlip(channel, port, request) ?? wrongWait(hang, channel, port, request, stale);
  return {
    message:
      `${opened.agent.block.launch.kernelName} hangs: ${opened.agent.describe(stale)} ${agreeing(stale, 'have', 'has')} ` +
      `a stale copy of the outbox of port ${port}, having missed a handover that the other lanes made. ${outcome}`,
    history: [miss, ...notes],
    hint: HINT,
  };
}

interface Ending {
  readonly outcome: string;
  readonly notes: readonly Note[];
}

function lostFlip(channel: Channel, port: number, { conflict, lastFlip }: RpcRequest): Ending | undefined {
  if (!conflict || conflict.lanes !== lastFlip?.lanes || channel.outbox(port) !== conflict.before) return undefined;
  const { before, keepers, lanes } = conflict;
  const text =
    `Then, in one store, ${formatLanes(maskOf(lanes) & ~keepers)} wrote ${before ^ 1} to the outbox and ` +
    `${formatLanes(keepers)} wrote ${before}. The ${before} won, so the outbox did not change.`;
  return {
    outcome: 'The stale value then cancelled a later one, so the warp and the server each wait for the other.',
    notes: [{ text, stack: stackOf(conflict) }],
  };
}

function wrongWait({ waiters }: Hang, channel: Channel, port: number, { opened }: RpcRequest, stale: Mask): Ending {
  const isPolling = waiters.some(
    ({ agent: warp, lanes, polls }) =>
      warp === opened.agent && (lanes & stale) !== 0n && polls.some(({ address }) => address === channel.inboxAt(port)),
  );
  const outcome = isPolling
    ? 'With that copy, the wait is for the value that the inbox had before the server answered, which will not come back.'
    : 'The lanes no longer agree on whose turn it is.';
  return { outcome, notes: [] };
}
