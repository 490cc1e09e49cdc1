import {
  displayName,
  elementSizeOf,
  isHostSymbol,
  type Program,
  type Relocation,
  type Variable,
} from '../../isa/program.ts';
import type { Digest } from '../../support/digest.ts';
import type { Device } from '../device/devices.ts';
import { Gpu } from '../device/gpu.ts';
import { RegisterCounts, type RegisterSource } from '../device/occupancy-registers.ts';
import { CONTROL } from '../engine/control.ts';
import { Image } from '../engine/image.ts';
import type { ProcessView } from '../events/views.ts';
import type { Machine } from '../machine.ts';
import { SHARED_WINDOW, wideAddress } from '../memory/addresses.ts';
import type { Arena } from '../memory/arena.ts';
import { EXPOSURE } from '../memory/bounds-table.ts';
import { type Allocation, GlobalMemory } from '../memory/global.ts';
import type { HostCode } from './host-code.ts';
import type { HostThread } from './host-thread.ts';
import { Isolation } from './isolation.ts';
import { Repeats } from './repeats/repeats.ts';
import { Streams } from './streams.ts';

/** What a runtime keeps for one process, such as the C library's heap. */
export interface RuntimeState {
  /** Adds whatever the run's future depends on, and that is not in the process's memory. */
  digest?(digest: Digest): void;
}

export interface ProcessOptions {
  /** How many GPUs it has. The default is one. */
  readonly devices?: number;
  /** Whether CUDA loads each kernel at its first launch, which is the default, or all of them at the start. */
  readonly moduleLoading?: 'lazy' | 'eager';
  readonly registers?: RegisterSource;
}

/** The variables of Lanewise's own runtimes serve all devices. */
const isPerDevice = (variable: Variable): boolean =>
  !variable.managed && !isHostSymbol(variable) && !variable.location.library;

/** One running program: an address space, host threads, devices and the streams between them. A run has one for each rank. */
export class Process implements ProcessView {
  readonly arena: Arena;
  readonly image: Image;
  readonly memory: GlobalMemory;
  readonly gpus: Gpu[];
  readonly streams: Streams;
  readonly registers: RegisterCounts;
  /** The shortcuts for isolated launches. A search takes none, since it may go back to any earlier state. */
  readonly isolation?: Isolation;
  readonly repeats?: Repeats;
  /** The host threads and copies that have not ended. */
  readonly hostCode = new Set<HostCode>();
  /** The threads that wait for something which gives no notice when it is over. */
  readonly pollingThreads = new Set<HostThread>();
  /** How many launches, and how many host threads and copies, it has started. Agents are named by these counts. */
  launchCount = 0;
  hostCodeCount = 0;
  private readonly runtimeStates = new Map<unknown, RuntimeState>();

  /**
   * @param device is the model of all its devices.
   * @param program is linked and verified.
   */
  constructor(
    readonly machine: Machine,
    readonly device: Device,
    program: Program,
    readonly rank = 0,
    readonly ranks = 1,
    readonly options: ProcessOptions = {},
  ) {
    this.arena = machine.arena;
    this.image = Image.of(program, device.lanes);
    this.memory = new GlobalMemory(machine.arena, machine.events);
    this.registers = new RegisterCounts(this.image, device, options.registers);
    const { devices = 1 } = options;
    this.gpus = Array.from({ length: devices }, (_, index) => new Gpu(this, index, devices === 1));
    this.streams = new Streams(this);
    this.arena.i32[CONTROL.readOnlyBelow >> 2] = this.arena.i32[CONTROL.isolatedBelow >> 2] = EXPOSURE.none;
    const isPlain = !machine.scheduler.choose && ranks === 1;
    if (isPlain) this.memory.allowSwapping(machine);
    if (isPlain && devices === 1) {
      this.isolation = new Isolation(this);
      this.repeats = new Repeats(this);
      machine.observe(this.isolation);
      machine.observe(this.repeats);
      machine.allowScreening(this);
    }
    this.loadVariables();
    machine.processes.push(this);
  }

  get busy(): boolean {
    return this.hostCode.size > 0 || this.gpus.some((gpu) => gpu.busy);
  }

  /** The process's one instance of a runtime's state, which is made when it is first wanted. */
  stateOf<State extends object>(Kind: new (process: Process) => State): State {
    if (!this.runtimeStates.has(Kind)) this.runtimeStates.set(Kind, new Kind(this));
    return this.runtimeStates.get(Kind) as State;
  }

  /** Adds the state of its streams, its host threads' waits and its runtimes. */
  digest(digest: Digest): void {
    this.streams.digest(digest);
    for (const agent of this.hostCode) agent.digest(digest);
    for (const state of this.runtimeStates.values()) state.digest?.(digest);
  }

  /** A global or constant variable, by its symbol or its name in the source. */
  variable(name: string): Allocation | undefined {
    const { globalVariables } = this.image;
    const variable =
      globalVariables.find((candidate) => candidate.name === name) ??
      globalVariables.find((candidate) => candidate.sourceName === name);
    return variable && this.memory.find(this.image.addressOf(variable.name));
  }

  /** Gives a device's own variables their initial values again. */
  resetVariables(gpu: Gpu): void {
    for (const variable of this.image.globalVariables.filter(isPerDevice)) {
      const instance = gpu.memory.instanceOf(this.memory.find(this.image.addressOf(variable.name)) as Allocation);
      this.memory.bytes(instance).fill(0);
      this.initialise(instance, variable);
    }
  }

  /** Their addresses are compiled into the code, so the first device's come first, and in the image's order. */
  private loadVariables(): void {
    const { globalVariables } = this.image;
    const originals = globalVariables.map((variable) => this.load(variable));
    for (const gpu of this.gpus.slice(1)) {
      for (const [i, variable] of globalVariables.entries()) {
        if (isPerDevice(variable)) gpu.memory.useCopyOf(originals[i], this.load(variable, gpu.index));
      }
    }
  }

  private load(variable: Variable, gpu?: number): Allocation {
    const { size, space, shadow, relocations = [] } = variable;
    if (shadow) {
      const shadows = this.image.addressOf(relocations[0].symbol);
      return this.memory.allocate({ name: displayName(variable), size: 0, residence: 'host', shadows });
    }
    const allocation = this.memory.allocate({
      name: displayName(variable),
      size,
      elementSize: elementSizeOf(variable),
      readOnly: space === 'constant',
      residence: variable.managed ? 'managed' : isHostSymbol(variable) ? 'host' : undefined,
      gpu,
    });
    this.initialise(allocation, variable);
    return allocation;
  }

  private initialise(allocation: Allocation, { data, relocations = [] }: Variable): void {
    this.memory.bytes(allocation).set(data ?? []);
    for (const relocation of relocations) this.relocate(allocation, relocation);
  }

  private relocate({ start }: Allocation, { offset, size, symbol, addend }: Relocation): void {
    const { view } = this.arena;
    const base = this.image.addressOf(symbol);
    const address = base + BigInt(addend);
    const isShared = base >> 32n === 0n;
    if (size === 4) view.setUint32(start + offset, Number(BigInt.asUintN(32, address)), true);
    else view.setBigUint64(start + offset, isShared ? wideAddress(SHARED_WINDOW) + address : address, true);
  }
}
