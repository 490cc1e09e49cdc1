import { type MachineView, stackOf } from '../sim/index.ts';
import type { Finding, Note } from '../support/findings.ts';
import { capitalize, counted } from '../support/text.ts';

/** The time is in seconds. */
export type InterruptCause = { readonly timeout: number } | { readonly signal: string };

const MOST_PLACES = 12;

/** A run that is cut short proves nothing, so this is never a deadlock. */
export function interruption(cause: InterruptCause, notes: readonly Note[]): Finding {
  const message =
    'timeout' in cause
      ? `The run has not ended after ${cause.timeout} s, and no hang was proved by then.`
      : `The run was stopped by ${cause.signal === 'SIGINT' ? 'Ctrl-C' : cause.signal}, and no hang was proved by then.`;
  const hint = 'timeout' in cause ? 'If it is only long, raise --timeout.' : undefined;
  return { kind: 'inconclusive', severity: 'error', message, notes, hint };
}

/** A note for each line that agents have got to. */
export function describeAgents(machine: MachineView): Note[] {
  const places = new Map<string, { note: Note; others: number }>();
  for (const agent of machine.codeAgents) {
    for (const split of agent.hasStarted ? agent.splits : []) {
      const stack = stackOf(split);
      const key = stack.map(({ file, line }) => `${file}:${line}`).join();
      const place = places.get(key);
      if (place) place.others++;
      else places.set(key, { note: { text: capitalize(agent.describe(split.lanes)), stack }, others: 0 });
    }
  }
  return [...places.values()].slice(0, MOST_PLACES).map(({ note, others }) => ({
    ...note,
    text: `${note.text}${others > 0 ? ` and ${counted(others, 'other')}` : ''} had got to here.`,
  }));
}
