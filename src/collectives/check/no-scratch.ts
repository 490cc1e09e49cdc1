import type { ReportingMachine } from '../../sim/index.ts';
import { counted } from '../../support/text.ts';
import { eagerLimit } from '../algorithms/select.ts';
import type { RankTeam } from '../engine/team.ts';
import type { CallRecord } from '../host/record.ts';
import { isTransfer } from '../host/request.ts';
import { callNote, teamNameOf } from './messages.ts';

/** GASNet's warning that a team keeps making calls that scratch space would speed up. */
export class NoScratch {
  private readonly counts = new WeakMap<RankTeam, number>();

  constructor(private readonly machine: ReportingMachine) {}

  count(call: CallRecord): void {
    const { team, request } = call;
    if (team.settings.scratch > 0 || team.size === 1 || team.rank > 0 || !isTransfer(request)) return;
    const { kind, bytes } = request;
    if (kind === 'reduceToOne' || kind === 'reduceToAll') return;
    if (kind !== 'gatherAll' && kind !== 'exchange' && bytes <= eagerLimit(team, kind)) return;
    const count = (this.counts.get(team) ?? 0) + 1;
    this.counts.set(team, count);
    if (count !== team.settings.noScratchWarning) return;
    this.machine.report({
      kind: 'protocol',
      severity: 'warning',
      message: `There is no scratch space for ${teamNameOf(call)}, which has made ${counted(count, 'call')} that GASNet would use it for.`,
      notes: [callNote(call, 'makes')],
      hint: 'Set `collectives.scratch`, or set `collectives.noScratchWarning` to 0.',
    });
  }
}
