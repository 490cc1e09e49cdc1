import { findPollingFunctions } from '../../isa/analysis/polling.ts';
import type { BodyInstruction } from '../../isa/instructions.ts';
import { prune } from '../../isa/link.ts';
import type { DeviceFunction, Program, Variable } from '../../isa/program.ts';
import { InputError } from '../../support/errors.ts';
import { FIRST_ALLOCATION_ID, FUNCTION_WINDOW, wideAddress } from '../memory/addresses.ts';
import { Routine } from './routine.ts';
import { sharedAddressesOf } from './shared-addresses.ts';

/** In a pointer to a member function, the lowest bit says that it is virtual. */
const FUNCTION_ALIGN = 2;

const images = new WeakMap<Program, Map<number, Image>>();

/** A linked program with addresses given to its symbols, for one warp width. All runs of it share one. */
export class Image {
  /** In the order in which a device must allocate them, before anything else. */
  readonly globalVariables: readonly Variable[];
  /** The first id that no shared variable has. */
  readonly freeSharedId: number;
  readonly pollingFunctions: ReadonlySet<string>;
  private readonly addresses = new Map<string, bigint>();
  private readonly functions: ReadonlyMap<string, DeviceFunction>;
  private readonly routines = new Map<string, Routine>();
  private readonly calleesByName = new Map<string, readonly (string | undefined)[]>();
  private readonly sharedByKernel = new Map<string, Variable[]>();

  static of(program: Program, lanes: number): Image {
    const byLanes = images.get(program) ?? new Map<number, Image>();
    const image = byLanes.get(lanes) ?? new Image(program, lanes);
    images.set(program, byLanes.set(lanes, image));
    return image;
  }

  private constructor(
    readonly program: Program,
    readonly lanes: number,
  ) {
    this.globalVariables = program.variables.filter(({ space }) => space !== 'shared');
    for (const [i, { name }] of this.globalVariables.entries()) {
      this.addresses.set(name, wideAddress(FIRST_ALLOCATION_ID + i));
    }
    const shared = sharedAddressesOf(program);
    for (const [name, address] of shared.addresses) this.addresses.set(name, BigInt(address));
    this.freeSharedId = shared.freeId;
    for (const [i, { name }] of program.functions.entries())
      this.addresses.set(name, wideAddress(FUNCTION_WINDOW, FUNCTION_ALIGN * i));
    this.functions = new Map(program.functions.map((fn) => [fn.name, fn]));
    this.pollingFunctions = findPollingFunctions(program);
  }

  /** In the symbol's own address space. */
  addressOf(name: string): bigint {
    const address = this.addresses.get(name);
    if (address === undefined) throw new InputError(`${name} is not defined`);
    return address;
  }

  routine(name: string): Routine {
    let routine = this.routines.get(name);
    if (!routine) {
      const fn = this.functions.get(name);
      if (!fn) throw new InputError(`${name} is not defined`);
      routine = new Routine(fn, this);
      this.routines.set(name, routine);
    }
    return routine;
  }

  routineAt(address: bigint): Routine | undefined {
    const fn = this.program.functions[Number(address - wideAddress(FUNCTION_WINDOW)) / FUNCTION_ALIGN];
    return fn && this.routine(fn.name);
  }

  /** Whether a call to the function can lead to another to it. One through a pointer is taken to. */
  mayRecurse(name: string): boolean {
    const reached = new Set(this.calleesOf(name));
    for (const callee of reached)
      if (callee !== undefined) for (const next of this.calleesOf(callee)) reached.add(next);
    return reached.has(name) || reached.has(undefined);
  }

  /** The shared variables that a kernel can reach. Only they take room in its blocks. */
  sharedVariablesOf(kernel: string): readonly Variable[] {
    const variables =
      this.sharedByKernel.get(kernel) ??
      prune(this.program, [kernel]).variables.filter(({ space }) => space === 'shared');
    this.sharedByKernel.set(kernel, variables);
    return variables;
  }

  /** A call through a pointer has no name. */
  private calleesOf(name: string): readonly (string | undefined)[] {
    const instructions = (): BodyInstruction[] =>
      this.functions.get(name)?.blocks.flatMap((block) => block.instructions) ?? [];
    const callees =
      this.calleesByName.get(name) ??
      instructions().flatMap((call) =>
        call.kind === 'call' ? [typeof call.callee === 'string' ? call.callee : undefined] : [],
      );
    this.calleesByName.set(name, callees);
    return callees;
  }
}
