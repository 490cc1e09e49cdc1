import type { Host } from './host.ts';
import type { Message } from './messages.ts';
import { failedAssertion } from './task.ts';

/** Each handler stores its payload before it signals. None waits or polls. */
export function handle(host: Host, { from, team: id, body }: Message): void {
  const team = host.teams.get(id);
  if (!team) throw failedAssertion(host.rank, `rank ${from} sends a message for team ${id}, which is unknown here`);
  if (body.handler === 'barrier') {
    team.consensus.barrier.hear(body.phase, body.round);
  } else if (body.handler === 'clear') {
    team.scratch.hearClear(from);
  } else if (body.handler === 'put') {
    host.windows.write(body.window, body.offset, body.payload);
    const reply = { handler: 'advance', sequence: body.sequence } as const;
    host.network.trySend({ from: host.rank, to: from, team: id, body: reply, isReply: true });
  } else {
    const entry = team.table.entry(body.sequence);
    if (body.handler === 'copy') host.windows.write(body.window, body.offset, body.payload);
    else if (body.handler === 'scratch') team.scratch.space.write(body.offset, body.payload);
    else if ('payload' in body) entry.data.write(body.offset, body.payload);
    if ('slot' in body) entry.setState(body.slot, body.value);
    else entry.counter += body.handler === 'copy' ? -1 : 1;
  }
}
