/*
 * Records asynchronous pipelines. Each update of a barrier is a signal, which fires when the replay has timed it, and a
 * wait that passes awaits all the signals of the phase that let it pass. So how often the schedule made a warp try
 * does not show.
 */
import type {
  AsyncSignal,
  BlockView,
  BulkCopy,
  MbarrierTest,
  MbarrierUpdate,
  PipelineStep,
  WarpAction,
  WarpView,
} from '../../sim/index.ts';
import { LINE_BYTES, LINE_SHIFT, SECTOR_SHIFT } from '../costs/table.ts';
import { PhaseSignal, WriteSignal } from '../signal.ts';
import { AWAITS, FIRES, SECTOR_BITS } from '../trace.ts';
import type { TraceWriter } from './writer.ts';

/** Where an instruction goes in its warp's open record. */
export interface OpenSlot {
  readonly writer: TraceWriter;
  readonly slot: number;
}

class Phases {
  current = new PhaseSignal();
  last?: PhaseSignal;

  end(): void {
    this.last = this.current;
    this.current = new PhaseSignal();
    this.last.close();
  }
}

/** A word for each line that the runs touch, as a request has them. */
function linesOf(runs: readonly number[]): number[] {
  const words: number[] = [];
  for (let i = 0; i < runs.length; i += 2) {
    const end = runs[i] + runs[i + 1];
    for (let at = runs[i]; at < end; at += LINE_BYTES - (at % LINE_BYTES)) {
      const first = at % LINE_BYTES;
      const last = Math.min(first + end - at, LINE_BYTES) - 1;
      const word =
        ((at >>> LINE_SHIFT) << SECTOR_BITS) | ((2 << (last >> SECTOR_SHIFT)) - (1 << (first >> SECTOR_SHIFT)));
      if (words.length > 0 && (words[words.length - 1] ^ word) >>> SECTOR_BITS === 0) words[words.length - 1] |= word;
      else words.push(word);
    }
  }
  return words;
}

export class PipelineRecorder {
  private readonly mbarriers = new WeakMap<BlockView, Map<number, Phases>>();
  private readonly clusters = new WeakMap<object, Phases>();
  private readonly clusterArrivals = new WeakMap<WarpView, PhaseSignal>();
  private readonly inFlight = new WeakMap<AsyncSignal, WriteSignal>();
  /** That of the last instruction, which may update several barriers. */
  private lastFired?: WriteSignal;
  private lastCopy?: BulkCopy;

  /** @param slotOf gives nothing for an instruction that goes untimed. */
  constructor(private readonly slotOf: (action: WarpAction) => OpenSlot | undefined) {}

  mbarrierUpdate(update: MbarrierUpdate): void {
    const phases = this.phasesOf(update);
    if (update.operation === 'init' || update.operation === 'inval') {
      this.mbarriers.get(update.block)?.delete(update.address);
      return;
    }
    const signal = update.signal ? this.inFlight.get(update.signal) : this.fire(update);
    if (signal) phases.current.add(signal);
    if (update.endsPhase) phases.end();
  }

  mbarrierTest(test: MbarrierTest): void {
    if (test.passes) this.await(test, this.phasesOf(test).last);
  }

  signalQueue(queued: AsyncSignal): void {
    const signal = this.fire(queued);
    if (signal) this.inFlight.set(queued, signal);
  }

  bulkCopy(copy: BulkCopy): void {
    const { source, target, warp, pc, lanes } = copy;
    const last = this.lastCopy;
    this.lastCopy = copy;
    // A multicast is reported for each block, and is read once.
    const isSameRead =
      last?.warp === warp && last.pc === pc && last.lanes[0] === lanes[0] && last.target.block !== target.block;
    const inGlobal = [source, target].find((extent) => extent && !extent.block);
    const open = inGlobal && this.slotOf(copy);
    if (!open) return;
    const { writer, slot } = open;
    const lines = isSameRead && writer.hasRequest(slot) ? [] : linesOf(inGlobal.runs);
    writer.progress();
    writer.extendRequest(slot, 0, lines.length);
    writer.trace.words.set(lines, writer.trace.tail - lines.length);
  }

  pipelineStep(step: PipelineStep): void {
    const { warp, instruction } = step;
    this.slotOf(step)?.writer.progress();
    if (!instruction.operation.startsWith('cluster.')) return;
    const phases = this.clusters.get(warp.block.cluster) ?? new Phases();
    this.clusters.set(warp.block.cluster, phases);
    if (instruction.operation === 'cluster.wait') {
      const phase = this.clusterArrivals.get(warp);
      if (phase === phases.current) phases.end();
      this.await(step, phase);
      return;
    }
    const signal = this.fire(step);
    if (signal) phases.current.add(signal);
    this.clusterArrivals.set(warp, phases.current);
  }

  private phasesOf({ block, address }: MbarrierUpdate | MbarrierTest): Phases {
    const barriers = this.mbarriers.get(block) ?? new Map<number, Phases>();
    const phases = barriers.get(address) ?? new Phases();
    this.mbarriers.set(block, barriers.set(address, phases));
    return phases;
  }

  private fire(action: WarpAction): WriteSignal | undefined {
    const open = this.slotOf(action);
    if (!open) return undefined;
    const signal = new WriteSignal();
    open.writer.progress();
    if (open.writer.flag(open.slot, FIRES, signal)) this.lastFired = signal;
    return this.lastFired;
  }

  private await(action: WarpAction, phase: PhaseSignal | undefined): void {
    const open = this.slotOf(action);
    open?.writer.progress();
    if (phase) open?.writer.flag(open.slot, AWAITS, phase);
  }
}
