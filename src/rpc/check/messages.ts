import { stackOf } from '../../sim/index.ts';
import type { Note } from '../../support/findings.ts';
import { type Mask, maskOf } from '../../support/masks.ts';
import { capitalize } from '../../support/text.ts';
import type { Channel } from '../host/channel.ts';
import { describeOpcode } from '../layout.ts';
import type { Monitor } from './monitor.ts';
import type { CallSite } from './request.ts';

/** The verb as it follows "lane 3" or "lanes 0-3". */
export const agreeing = (lanes: Mask, plural: string, singular = `${plural}s`): string =>
  (lanes & (lanes - 1n)) === 0n ? singular : plural;

const who = ({ agent, lanes }: CallSite): string => capitalize(agent.describe(maskOf(lanes)));

/** "Lanes 0-3 of warp 0 in block 0 did this here." The past tense agrees with any number of lanes. */
export const didHere = (site: CallSite, did: string): Note => ({
  text: `${who(site)} ${did} here.`,
  stack: stackOf(site),
  threads: site.agent.identify(maskOf(site.lanes)),
});

export function describeMailboxes(channel: Channel, port: number): string {
  const [inbox, outbox] = [channel.inbox(port), channel.outbox(port)];
  const owner = inbox === outbox ? 'client' : 'server';
  return `Port ${port} has inbox ${inbox} and outbox ${outbox}, so the ${owner} owns its packets.`;
}

/** Who last opened the port, and where. */
export function opening({ requests, channel }: Monitor, port: number): Note[] {
  const opened = requests.get(port)?.opened;
  if (!opened) return [];
  const lanes = capitalize(opened.agent.describe(channel.mask(port)));
  const text = `${lanes} opened port ${port} for ${describeOpcode(channel.opcode(port))} here.`;
  return [{ text, stack: stackOf(opened) }];
}
