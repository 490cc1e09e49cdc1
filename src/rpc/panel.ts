import type { Panel } from '../support/panel.ts';
import { counted } from '../support/text.ts';
import type { Monitor } from './check/monitor.ts';
import { describeOpcode } from './layout.ts';

const MOST_ROWS = 16;

/** The ports that have been used, with those that are locked first. */
export function portsPanel({ channel, requests, holders }: Monitor): Panel {
  const used = [...new Set([...holders.keys(), ...requests.keys()])];
  const shown = used.slice(0, MOST_ROWS).sort((one, other) => one - other);
  const rows = shown.map((port) => {
    const request = requests.get(port);
    const isOpen = request?.closed === false;
    return [
      String(port),
      channel.serverOwns(port) ? 'server' : 'client',
      String(channel.inbox(port)),
      String(channel.outbox(port)),
      holders.get(port)?.agent.describe(isOpen ? channel.mask(port) : undefined) ?? 'nobody',
      isOpen ? describeOpcode(channel.opcode(port)) : '',
    ];
  });
  const hidden = used.length > shown.length ? `, and ${shown.length} are shown` : '';
  return {
    title: 'RPC ports',
    summary: `${used.length} of ${counted(channel.layout.ports, 'port')} used so far${hidden}. The client owns a port's packets while its inbox and outbox are equal.`,
    columns: ['Port', 'Owner', 'Inbox', 'Outbox', 'Locked by', 'Request'],
    rows,
  };
}
