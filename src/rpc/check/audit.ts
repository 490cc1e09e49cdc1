import type { Explanation, Hang } from '../../sim/index.ts';
import type { Finding } from '../../support/findings.ts';
import { maskOf } from '../../support/masks.ts';
import { counted } from '../../support/text.ts';
import type { PortWait } from '../host/steps.ts';
import { describeMailboxes, opening } from './messages.ts';
import type { Monitor } from './monitor.ts';
import type { CallSite } from './request.ts';
import { explainStaleLanes } from './stale-lanes.ts';
import { leaked, leftWaiting, unbalancedDoorbell, unserved } from './violations.ts';

const MOST_PORTS_SHOWN = 4;

/** The first thing that is wrong once every kernel has ended and the server has had its turn. */
export function auditTeardown(monitor: Monitor, waits: readonly PortWait[]): Finding | undefined {
  const { channel, holders, requests } = monitor;
  for (const [port, holder] of holders) return leaked(monitor, port, holder);
  const wait = waits.find(({ activity }) => activity !== 'idle');
  if (wait) return leftWaiting(monitor, wait);
  for (const port of requests.keys()) if (channel.serverOwns(port)) return unserved(monitor, port);
  return channel.rings ? unbalancedDoorbell(monitor, channel.rings) : undefined;
}

/** A breach of the protocol that is the cause of a hang. */
export function auditHang(monitor: Monitor, waits: readonly PortWait[], hang: Hang): Finding | undefined {
  const isLeaked = (port: number, { agent: warp, lanes }: CallSite): boolean => {
    const holding = maskOf(lanes) & warp.live;
    const wantsAnother = seekers(monitor, hang).some((seeker) => seeker.agent === warp && seeker.lanes & holding);
    return holding === 0n || (wantsAnother && monitor.requests.get(port)?.closed === false);
  };
  for (const [port, holder] of monitor.holders) if (isLeaked(port, holder)) return leaked(monitor, port, holder);
  const wait = waits.find(({ activity, port }) => activity !== 'idle' && monitor.requests.get(port)?.closed);
  return wait && leftWaiting(monitor, wait);
}

/** The ports that are in use, and what is known to have stopped them. */
export function explainHang(monitor: Monitor, waits: readonly PortWait[], hang: Hang): Explanation {
  const { channel, requests } = monitor;
  const busy = [...requests].filter(([port, { closed }]) => !closed || channel.serverOwns(port));
  // A port that a handler is stuck on holds up all the others.
  const isServed = (port: number): number =>
    Number(waits.some((wait) => wait.activity !== 'idle' && wait.port === port));
  busy.sort(([a], [b]) => isServed(b) - isServed(a) || a - b);
  const shown = busy.slice(0, MOST_PORTS_SHOWN).map(([port]) => port);
  const mailboxes = shown.map((port) => ({ text: describeMailboxes(channel, port) }));
  const rest =
    busy.length > shown.length
      ? [{ text: `${counted(busy.length - shown.length, 'more port')} in use: not shown.` }]
      : [];

  for (const [port, request] of busy) {
    const stale = explainStaleLanes(hang, channel, port, request);
    if (stale) return { ...stale, notes: [...mailboxes, ...rest] };
  }
  const notes = [...shown.flatMap((port, i) => [...opening(monitor, port), mailboxes[i]]), ...rest];
  const pending = shown.find((port) => channel.serverOwns(port));
  const isSlept = pending !== undefined && waits.every(({ activity }) => activity === 'idle');
  if (isSlept && channel.rings && monitor.sharedState.awaitsInterrupt) {
    return {
      message: `The server sleeps while a request waits on port ${pending}: the doorbell's counter is ${channel.rings}, but no interrupt has followed.`,
      notes,
      hint: 'On AMD, the lane that raises the counter from 0 must then store the event id and send `s_sendmsg` 1.',
    };
  }
  if (isSlept && channel.rings === 0) {
    return {
      message: `The server sleeps on the doorbell, whose counter is 0, while a request waits on port ${pending}.`,
      notes,
      hint: 'Only the server may take a request off the counter, when it closes the port.',
    };
  }
  if (seekers(monitor, hang).length === 0) return { notes };
  return {
    message: `Lanes wait for a free port, and ${busy.length === 1 ? 'the one in use is' : 'those in use are'} never given back.`,
    notes,
    hint: 'Have a port for each warp that can be resident, and wait for no other thread while holding one.',
  };
}

/** The lanes that spin in `open`. */
function seekers(monitor: Monitor, { waiters }: Hang): Hang['waiters'] {
  return waiters.filter(({ polls }) => polls.some(({ address }) => monitor.isLock(address)));
}
