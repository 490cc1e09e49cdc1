import type { Access } from '../../sim/index.ts';
import type { Finding, Note } from '../../support/findings.ts';
import { counted } from '../../support/text.ts';
import type { Breach, PortWait } from '../host/steps.ts';
import { describeOpcode } from '../layout.ts';
import { didHere, opening } from './messages.ts';
import type { Monitor } from './monitor.ts';
import type { CallSite } from './request.ts';

const MATCH = 'Match each send of the client with a receive in the handler, and each receive with a send.';

function violation(message: string, notes: readonly Note[], hint: string): Finding {
  return { kind: 'protocol', severity: 'error', message, notes, hint };
}

const serviceAt = ({ channel }: Monitor, port: number): string => describeOpcode(channel.opcode(port));

function lastFlip({ requests }: Monitor, port: number): Note[] {
  const site = requests.get(port)?.lastFlip;
  return site ? [didHere(site, 'last handed the port over')] : [];
}

export function notOwned(monitor: Monitor, port: number, access: Access, part: 'header' | 'packets'): Finding {
  return violation(
    `A thread ${access.writes ? 'writes' : 'reads'} the ${part} of port ${port} while the server owns the port.`,
    [didHere(access, 'made the access'), ...lastFlip(monitor, port)],
    'Flip the outbox only when every lane is done, and touch nothing until the inbox equals it again.',
  );
}

export function notOpened(monitor: Monitor, port: number, access: Access): Finding {
  return violation(
    `A thread uses port ${port}, which is not open for it.`,
    [didHere(access, 'made the access'), ...opening(monitor, port)],
    "All lanes of the header's mask must agree on one port until they close it, and with the host on the warp's width.",
  );
}

export function nothingToReceive(monitor: Monitor, port: number, access: Access): Finding {
  const reason = !monitor.requests.get(port)?.lastFlip
    ? 'it has yet to send its first packet'
    : `the handler for ${serviceAt(monitor, port)} ${monitor.sharedState.lastRelease(port) === 'close' ? 'has finished' : 'is receiving too'}`;
  return violation(
    `Unmatched receive: the client reads a packet of port ${port}, but ${reason}.`,
    [didHere(access, 'read it'), ...opening(monitor, port)],
    MATCH,
  );
}

export function foreignUnlock(port: number, site: CallSite, holder: CallSite): Finding {
  return violation(
    `A thread clears the lock of port ${port}, which another warp holds.`,
    [didHere(site, 'cleared it'), didHere(holder, 'took it')],
    'Have one lane clear the lock, once.',
  );
}

export function leaked(monitor: Monitor, port: number, holder: CallSite): Finding {
  const isOpen = monitor.requests.get(port)?.closed === false;
  return violation(
    `Port ${port} is leaked: it was locked and never closed.`,
    isOpen ? opening(monitor, port) : [didHere(holder, 'locked it')],
    'Close the port on every path, before opening another.',
  );
}

export function leftWaiting(monitor: Monitor, { port, activity, done }: PortWait): Finding {
  const missing = activity === 'send' ? 'receive' : 'send';
  return violation(
    `Unmatched ${activity}: the client is done with port ${port}, but the handler for ${serviceAt(monitor, port)} ` +
      `still needs it to ${missing} packet ${done + 1}.`,
    [...opening(monitor, port), ...lastFlip(monitor, port)],
    MATCH,
  );
}

export function unserved(monitor: Monitor, port: number): Finding {
  return violation(
    `The request for ${serviceAt(monitor, port)} on port ${port} is lost: the server stopped without serving it.`,
    opening(monitor, port),
    'A call with no reply can outlast its kernel, so the server must drain every port before it stops.',
  );
}

export function unbalancedDoorbell(monitor: Monitor, rings: number): Finding {
  const silent = [...monitor.requests].find(([, request]) => !request.lastFlip)?.[0];
  return violation(
    `The doorbell is unbalanced: it was rung ${counted(Math.abs(rings), 'time')} ${rings > 0 ? 'more' : 'fewer'} than it was answered.`,
    silent === undefined ? [] : [...opening(monitor, silent), { text: 'Nothing was sent on it.' }],
    'Ring once in each open and send at least one packet. Only the server takes from the counter, when it closes.',
  );
}

export function breached(monitor: Monitor, port: number, breach: Breach): Finding {
  const service = serviceAt(monitor, port);
  const notes = opening(monitor, port);
  switch (breach) {
    case 'unhandled':
      return violation(`The server has no handler for ${service}.`, notes, 'Give it one with --handlers.');
    case 'no-function':
      return violation(
        'A host call names no host function.',
        notes,
        'Export `hostFunctions` from a --handlers module.',
      );
    case 'oversized':
      return violation(
        `The stream for ${service} on port ${port} starts with a size that cannot be one.`,
        notes,
        MATCH,
      );
    case 'abandoned':
      return violation(
        `Unmatched operations: port ${port} was closed and opened again while its handler was still at the request before.`,
        notes,
        MATCH,
      );
    case 'no-request':
      return violation(
        `Unmatched operations: the server takes port ${port} again, though ${service} has been served and nothing new was opened.`,
        [...lastFlip(monitor, port), ...notes],
        MATCH,
      );
  }
}
