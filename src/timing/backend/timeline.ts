import { type CostTable, type InstructionCost, PIPES } from '../costs/table.ts';
import { endsSchedule, isScoreboarded } from './actions.ts';
import { isInstruction, type MachineInstruction } from './select.ts';

export type CostOf = (instruction: MachineInstruction) => InstructionCost;

const producersOf = ({ inputs, guards }: MachineInstruction): MachineInstruction[] =>
  [...inputs, ...guards].filter(isInstruction);

/** When each instruction of one warp can issue. */
export class Timeline {
  private readonly issued = new Map<MachineInstruction, number>();
  private readonly pipeFree = PIPES.map(() => 0);
  private nextIssue = 0;
  private nextAccess = 0;
  /** When the last result that a later region reads is ready. */
  private outputsReady = 0;

  /** @param expectsMemory counts on typical latencies for loads, which otherwise are the scoreboard's to wait for. */
  constructor(
    private readonly costs: CostTable,
    private readonly costOf: CostOf,
    private readonly expectsMemory: boolean,
  ) {}

  get end(): number {
    return Math.max(this.nextIssue, this.outputsReady);
  }

  latencyOf({ action, cost }: MachineInstruction): number {
    if (!action) return cost.latency;
    if (!this.expectsMemory || !isScoreboarded(action)) return 1;
    const onChip = action.space !== 'global' && action.space !== 'generic';
    return onChip ? this.costs.loadStore.sharedLatency : this.costs.l2.latency;
  }

  operandsReady(instruction: MachineInstruction): number {
    const { forwarding, predicateLatency } = this.costs;
    const { pipe } = this.costOf(instruction);
    let ready = 0;
    for (const producer of producersOf(instruction)) {
      const crosses = this.costOf(producer).pipe !== pipe && !producer.action && producer.cost.pipe !== 'special';
      const least = instruction.guards.includes(producer) ? predicateLatency : 0;
      const latency = Math.max(this.latencyOf(producer) + (crosses ? forwarding : 0), least);
      ready = Math.max(ready, (this.issued.get(producer) ?? 0) + latency);
    }
    return ready;
  }

  unitReady(instruction: MachineInstruction): number {
    const { pipe } = this.costOf(instruction);
    const { action } = instruction;
    if (action) return Math.max(this.nextIssue, endsSchedule(action) ? 0 : this.nextAccess);
    return Math.max(this.nextIssue, pipe ? this.pipeFree[PIPES.indexOf(pipe)] : 0);
  }

  issue(instruction: MachineInstruction): number {
    const { action, outputs } = instruction;
    const { latency, slots, pipe, busy = 0, branches } = this.costOf(instruction);
    const cycle = Math.max(this.operandsReady(instruction), this.unitReady(instruction));
    this.issued.set(instruction, cycle);
    this.nextIssue = cycle + (branches || (action && endsSchedule(action)) ? latency : slots);
    if (pipe) this.pipeFree[PIPES.indexOf(pipe)] = cycle + busy;
    if (action) this.nextAccess = cycle + latency;
    else if (outputs.length > 0) this.outputsReady = Math.max(this.outputsReady, cycle + latency);
    return cycle;
  }
}
