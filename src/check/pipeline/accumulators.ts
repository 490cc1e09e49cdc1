/*
 * A `wgmma`'s results belong to it until a wait covers it. The simulator writes them at once, so this follows each
 * warp through its code and notes which registers hold the result of which product. Moves and further products may
 * pass a result on. Any other use of one that is in flight is a race.
 */
import type { Instruction } from '../../isa/analysis/layout.ts';
import { definedBy, usedBy } from '../../isa/analysis/liveness.ts';
import { matrixOperands } from '../../isa/matrix.ts';
import { isRegister, type Register } from '../../isa/operands.ts';
import type { Call, EventBatch, Observer, PipelineStep, Position, Routine, WarpView } from '../../sim/index.ts';
import { featuresOf, isWgmma } from './features.ts';
import type { AsyncReporter } from './reporter.ts';

/** With the shifts and masks that pack two registers into one, all of which the back end turns into nothing. */
const MOVES = /^(mov|select|shl|shr|or|and)\.|^cvt\.i(32\.i64|64\.u32)/;

const isMove = (instruction: Instruction): boolean => instruction.kind === 'compute' && MOVES.test(instruction.opcode);

/** Unoptimised code keeps its results in locals, and passes them through calls. Those are not followed. */
const hides = (instruction: Instruction): boolean =>
  instruction.kind === 'call' ||
  instruction.kind === 'return' ||
  (instruction.kind === 'store' && instruction.space === 'private');

/** An instruction that reads or writes a register in which a result can be. */
interface Step {
  readonly pc: number;
  readonly instruction: Instruction;
  readonly uses: readonly Register[];
  readonly defines: readonly Register[];
}

const plans = new WeakMap<Routine, readonly (readonly Step[])[]>();

/** By basic block. */
function stepsOf(routine: Routine): readonly (readonly Step[])[] {
  const known = plans.get(routine);
  if (known) return known;
  const { code } = routine;
  const holders = new Set(code.filter(isWgmma).flatMap((product) => definedBy(product).map(({ id }) => id)));
  const mayHold = ({ id }: Register): boolean => holders.has(id);
  const moves = code.filter(isMove);
  for (let size = 0; size < holders.size; ) {
    size = holders.size;
    for (const move of moves) if (usedBy(move).some(mayHold)) holders.add(definedBy(move)[0].id);
  }
  const steps = Array.from({ length: routine.basicBlockCount }, (): Step[] => []);
  code.forEach((instruction, pc) => {
    const { a } = instruction.kind === 'mma' && isWgmma(instruction) ? matrixOperands(instruction) : { a: undefined };
    const uses = (hides(instruction) ? [] : (a?.filter(isRegister) ?? usedBy(instruction))).filter(mayHold);
    const defines = definedBy(instruction).filter(mayHold);
    if (uses.length + defines.length > 0) steps[routine.basicBlockAt(pc)].push({ pc, instruction, uses, defines });
  });
  plans.set(routine, steps);
  return steps;
}

interface WarpProducts {
  issued: number;
  done: number;
  /** Where each that is in flight was issued, by its number from 1. */
  readonly origins: Map<number, Position>;
  /** By routine and register, the number of the product whose result it holds. */
  readonly results: Map<Routine, Int32Array>;
  lastWait?: Position;
  hasFenced: boolean;
}

export class Accumulators implements Observer {
  private readonly warps = new WeakMap<WarpView, WarpProducts>();

  constructor(private readonly reporter: AsyncReporter) {}

  watches({ launch }: WarpView): boolean {
    return featuresOf(launch.routine).hasWgmma;
  }

  batch(events: EventBatch): void {
    while (events.next())
      if (!events.isAccess) this.basicBlockStart(events.agent, events.call, events.pc, 0, events.lanes);
  }

  basicBlockStart(warp: WarpView, call: Call, start: number, _end: number, lanes: readonly number[]): void {
    const { routine } = call.frame;
    const steps = stepsOf(routine)[routine.basicBlockAt(start)];
    if (steps.length === 0) return;
    const products = this.productsOf(warp);
    const results = products.results.get(routine) ?? new Int32Array(routine.fn.registerCount);
    products.results.set(routine, results);
    for (const { pc, instruction, uses, defines } of steps) {
      if (products.issued === products.done && instruction.kind !== 'mma') continue;
      let held = 0;
      for (const { id } of uses) held = Math.max(held, results[id]);
      if (held > products.done && !isMove(instruction)) {
        this.reporter.earlyResult({ warp, call, pc, lanes }, products.origins.get(held) as Position, products.lastWait);
        held = 0;
      }
      if (isWgmma(instruction)) {
        held = ++products.issued;
        products.origins.set(held, { call, pc });
        if (!products.hasFenced) this.reporter.unfencedProduct({ warp, call, pc, lanes });
      }
      for (const { id } of defines) results[id] = held;
    }
  }

  pipelineStep(step: PipelineStep): void {
    const { operation } = step.instruction;
    if (operation === 'wgmma.fence') this.productsOf(step.warp).hasFenced = true;
    if (operation !== 'wgmma.wait') return;
    const products = this.productsOf(step.warp);
    products.lastWait = step;
    while (products.done < step.count) products.origins.delete(++products.done);
  }

  private productsOf(warp: WarpView): WarpProducts {
    const products = this.warps.get(warp) ?? {
      issued: 0,
      done: 0,
      origins: new Map(),
      results: new Map(),
      hasFenced: false,
    };
    this.warps.set(warp, products);
    return products;
  }
}
