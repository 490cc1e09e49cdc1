/*
 * Finds what steers a kernel: the arguments and the memory on which its addresses, its synchronisation, its loops and its
 * traps may depend. Two launches that agree in those make the same accesses, whatever else they compute.
 *
 * It is a backward slice (Weiser, "Program Slicing", 1981) that ignores the order of instructions and of calls. A branch
 * does not steer if all that lies between it and its join is pure. Shared and private memory each count as one variable.
 */
import { regionOf } from '../../../isa/analysis/joins.ts';
import type { Instruction } from '../../../isa/analysis/layout.ts';
import { definedBy, usedBy } from '../../../isa/analysis/liveness.ts';
import { isPure } from '../../../isa/effects.ts';
import type { InstructionOf, Space } from '../../../isa/instructions.ts';
import type { Operand } from '../../../isa/operands.ts';
import type { Kernel } from '../../../isa/program.ts';
import { parameterLayout } from '../../device/launch.ts';
import { type PointerSource, type Sources, sourcesOf } from '../../engine/footprint.ts';
import type { Routine } from '../../engine/routine.ts';
import { type CallGraph, callGraphOf } from './call-graph.ts';

export interface Steering {
  /** For each byte of the packed arguments, all ones if it steers. */
  readonly mask: Uint8Array;
  /** The pointers to the global memory that steers. */
  readonly memory: Sources;
}

/** Where a pointer may lead. */
interface Places {
  readonly global: Sources;
  readonly onChip: readonly OnChip[];
}

type OnChip = (typeof ON_CHIP)[number];
const ON_CHIP = ['shared', 'private'] as const;

interface Place {
  readonly routine: Routine;
  readonly pc: number;
  readonly instruction: Instruction;
}

const known = new WeakMap<Routine, Steering | undefined>();

/** Nothing, if the order of the kernel's warps may steer it too. */
export function steeringOf(kernel: Routine): Steering | undefined {
  if (!known.has(kernel)) {
    const graph = callGraphOf(kernel);
    known.set(kernel, graph && new Slice(kernel, graph).find());
  }
  return known.get(kernel);
}

/** What these do to the order of other accesses depends on values, or on state that the slice does not follow. */
const isOpaque = (instruction: Instruction): boolean =>
  instruction.kind === 'mbarrier' ||
  instruction.kind === 'pipeline' ||
  (instruction.kind === 'atomic' && (instruction.operation === 'cas' || instruction.operation === 'exchange'));

const fences = (instruction: Instruction): boolean =>
  instruction.kind === 'fence' ||
  ('atomic' in instruction && (instruction.atomic?.ordering ?? 'relaxed') !== 'relaxed');

const signals = (instruction: Instruction): boolean =>
  'address' in instruction &&
  Boolean(('atomic' in instruction && instruction.atomic) || ('volatile' in instruction && instruction.volatile));

/** The operands that steer, whatever becomes of the result. */
function steeringOperands(instruction: Instruction): readonly Operand[] {
  switch (instruction.kind) {
    case 'load':
    case 'store':
    case 'atomic':
      return [instruction.address];
    case 'copy':
      return [instruction.address, instruction.source, instruction.length];
    case 'fill':
      return [instruction.address, instruction.length];
    case 'lanes':
      return [instruction.mask, ...instruction.args.slice(1)];
    case 'barrier':
      return [instruction.id, instruction.threads];
    default:
      return [];
  }
}

/** What lanes give to an exchange. It may meet a like one elsewhere in the code. */
function offeredBy(instruction: Instruction, like: InstructionOf<'lanes' | 'barrier'>): readonly Operand[] {
  if (instruction.kind === 'lanes' && like.kind === 'lanes')
    return instruction.operation === like.operation ? instruction.args : [];
  return instruction.kind === 'barrier' && like.kind === 'barrier' && instruction.predicate
    ? [instruction.predicate]
    : [];
}

/** One routine's part of the slice. */
class Registers {
  readonly steering = new Set<number>();
  readonly definitions = new Map<number, number[]>();
  /** By pc, the conditions of the branches that do not steer and that decide whether it runs. */
  readonly guards = new Map<number, Operand[]>();

  constructor({ code }: Routine) {
    for (const [pc, instruction] of code.entries())
      for (const { id } of definedBy(instruction)) append(this.definitions, id, pc);
  }
}

function append<Value>(lists: Map<number, Value[]>, key: number, value: Value): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

class Slice {
  private readonly places: readonly Place[];
  private readonly registers: ReadonlyMap<Routine, Registers>;
  private readonly queue: { readonly routine: Routine; readonly id: number }[] = [];
  /** The on-chip spaces and the kinds of exchange that steer. */
  private readonly followed = new Set<string>();
  private readonly offsets: readonly number[];
  private readonly mask: Uint8Array;
  private memory: PointerSource[] | undefined = [];
  private dependsOnOrder = false;

  constructor(
    private readonly kernel: Routine,
    private readonly graph: CallGraph,
  ) {
    const routines = [...graph.keys()];
    this.places = routines.flatMap((routine) => routine.code.map((instruction, pc) => ({ routine, pc, instruction })));
    this.registers = new Map(routines.map((routine) => [routine, new Registers(routine)]));
    const { offsets, size } = parameterLayout(kernel.fn.kernel ?? { parameters: [] });
    this.offsets = offsets;
    this.mask = new Uint8Array(size);
  }

  find(): Steering | undefined {
    const code = this.places.map(({ instruction }) => instruction);
    if (code.some(isOpaque)) return undefined;
    // Which accesses a fence orders depends on the schedule, and any branch may change that.
    const mustKeepSchedule = code.some(fences) && code.some(signals);
    for (const place of this.places) {
      const { routine, instruction } = place;
      if (this.fieldAt(place) === undefined) this.add(routine, steeringOperands(instruction));
      if (instruction.kind === 'branch' && (mustKeepSchedule || !this.guard(place, instruction.condition)))
        this.add(routine, [instruction.condition]);
    }
    // The launch itself reads this one, for the size of a shared variable.
    for (const [index, { space }] of this.parameters.entries()) if (space === 'shared') this.addArgument(index);
    for (const { routine, id } of this.queue) this.explain(routine, id);
    return this.dependsOnOrder ? undefined : { mask: this.mask, memory: this.memory };
  }

  private get parameters(): Kernel['parameters'] {
    return this.kernel.fn.kernel?.parameters ?? [];
  }

  private registersOf(routine: Routine): Registers {
    return this.registers.get(routine) as Registers;
  }

  /** Says whether a branch only guards pure instructions. */
  private guard({ routine, pc }: Place, condition: Operand): boolean {
    const { code } = routine;
    const isPlain = (at: number): boolean => isPure(code[at]) || code[at].kind === 'jump' || code[at].kind === 'branch';
    const region = regionOf(code, pc, 'post-dominator', isPlain);
    if (region?.join === undefined) return false;
    for (const guarded of region.pcs) append(this.registersOf(routine).guards, guarded, condition);
    return true;
  }

  private add(routine: Routine, operands: readonly (Operand | undefined)[]): void {
    const { steering } = this.registersOf(routine);
    for (const operand of operands) {
      if (operand?.kind !== 'register' || steering.has(operand.id)) continue;
      steering.add(operand.id);
      this.queue.push({ routine, id: operand.id });
    }
  }

  private addArgument(index: number): void {
    this.mask.fill(0xff, this.offsets[index], this.offsets[index] + this.parameters[index].size);
  }

  /** Adds all that a register's value may come from. */
  private explain(routine: Routine, id: number): void {
    const index = routine.fn.parameters.findIndex((parameter) => parameter.id === id);
    if (index >= 0) {
      if (routine === this.kernel) this.addArgument(index);
      for (const site of this.graph.get(routine) ?? []) this.add(site.routine, [site.call.args[index]]);
    }
    const { definitions, guards } = this.registersOf(routine);
    for (const pc of definitions.get(id) ?? []) {
      const instruction = routine.code[pc];
      const result = definedBy(instruction).findIndex((register) => register.id === id);
      this.add(routine, guards.get(pc) ?? []);
      this.explainResult({ routine, pc, instruction }, result);
    }
  }

  private explainResult(place: Place, result: number): void {
    const { routine, pc, instruction } = place;
    if (instruction.kind === 'load') {
      const field = this.fieldAt(place);
      const { size } = instruction;
      if (field === undefined) this.addMemory(place, instruction.space, instruction.address);
      else this.mask.fill(0xff, field + result * size, field + (result + 1) * size);
    } else if (instruction.kind === 'call') {
      const callee = routine.calleeAt(pc);
      for (const end of callee.code) if (end.kind === 'return') this.add(callee, [end.values[result]]);
    } else if (instruction.kind === 'lanes' || instruction.kind === 'barrier') {
      if (this.isNew(instruction.kind === 'lanes' ? instruction.operation : instruction.kind))
        for (const other of this.places) this.add(other.routine, offeredBy(other.instruction, instruction));
    } else {
      this.dependsOnOrder ||=
        instruction.kind === 'atomic' || (instruction.kind === 'special' && instruction.name === 'smid');
      this.add(routine, usedBy(instruction));
    }
  }

  /** For a load of a fixed part of a structure that is passed by value, its offset in the packed arguments. */
  private fieldAt({ routine, instruction }: Place): number | undefined {
    if (routine !== this.kernel || !routine.keepsParameters || instruction.kind !== 'load') return undefined;
    const { address, offset } = instruction;
    const index = routine.fn.parameters.findIndex(({ id }) => address.kind === 'register' && id === address.id);
    return this.parameters[index]?.type === 'aggregate' ? this.offsets[index] + offset : undefined;
  }

  private isNew(name: string): boolean {
    return this.followed.size < this.followed.add(name).size;
  }

  private addMemory(place: Place, space: Space, pointer: Operand): void {
    const { global, onChip } = this.placesOf(place, space, pointer);
    this.memory = global && this.memory?.concat(global);
    for (const steering of onChip)
      if (this.isNew(steering)) for (const other of this.places) this.addWrite(other, steering);
  }

  /** Adds what an instruction may write to a space that steers. */
  private addWrite(place: Place, space: OnChip): void {
    const { routine, instruction } = place;
    if (instruction.kind === 'load' || !('space' in instruction)) return;
    if (!this.placesOf(place, instruction.space, instruction.address).onChip.includes(space)) return;
    if (instruction.kind === 'copy') this.addMemory(place, instruction.sourceSpace, instruction.source);
    this.dependsOnOrder ||= signals(instruction);
    this.add(routine, usedBy(instruction));
  }

  private placesOf({ routine, pc }: Place, space: Space, pointer: Operand): Places {
    if (space === 'shared' || space === 'private') return { global: [], onChip: [space] };
    const { global, onChip } = this.trace(routine, pointer, pc, []);
    return { global, onChip: space === 'generic' ? onChip : [] };
  }

  /** Follows a pointer back through the calls that pass it on. */
  private trace(routine: Routine, pointer: Operand | undefined, pc: number, callees: readonly Routine[]): Places {
    const sources = pointer && !callees.includes(routine) ? sourcesOf(routine, pointer, pc) : undefined;
    const source = sources?.[0];
    if (!source) return { global: sources, onChip: ON_CHIP };
    if (source.kind === 'address') return { global: sources, onChip: [] };
    if (routine === this.kernel)
      return { global: sources, onChip: this.parameters[source.index].space === 'shared' ? ['shared'] : [] };
    const parts = (this.graph.get(routine) ?? []).map((site) =>
      this.trace(site.routine, site.call.args[source.index], site.pc, [...callees, routine]),
    );
    return {
      global: parts.every(({ global }) => global) ? parts.flatMap(({ global = [] }) => global) : undefined,
      onChip: ON_CHIP.filter((space) => parts.some(({ onChip }) => onChip.includes(space))),
    };
  }
}
