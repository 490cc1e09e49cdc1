// What observers see of the machine. These types offer no way to change a run.

import type { Finding } from '../../support/findings.ts';
import type { Mask } from '../../support/masks.ts';
import type { Block } from '../device/block.ts';
import type { ClusterBarrier } from '../device/cluster.ts';
import type { Gpu } from '../device/gpu.ts';
import type { Launch } from '../device/launch.ts';
import type { Reconvergence } from '../device/reconvergence/model.ts';
import type { CallFrames } from '../engine/call-frames.ts';
import type { CodeAgent } from '../engine/code-agent.ts';
import type { WarpSplit } from '../engine/splits.ts';
import type { Machine } from '../machine.ts';
import type { Region } from '../memory/addresses.ts';
import type { Arena } from '../memory/arena.ts';
import type { Bounds } from '../memory/bounds-table.ts';
import type { Allocation, GlobalMemory } from '../memory/global.ts';
import type { RegisterPool } from '../pipeline/register-pool.ts';
import type { Warpgroups } from '../pipeline/warpgroups.ts';
import type { HostAgent } from '../process/host-agent.ts';
import type { HostTask } from '../process/host-code.ts';
import type { Process } from '../process/process.ts';

type Read<Class, Key extends keyof Class> = Readonly<Pick<Class, Key>>;

export interface ArenaView extends Read<Arena, 'shared' | 'top' | 'watchpoints'> {
  readonly u8: Readonly<Uint8Array>;
  readonly u32: Readonly<Uint32Array>;
  readonly i32: Readonly<Int32Array>;
  readonly u64: Readonly<BigUint64Array>;
  readonly view: Pick<DataView, Extract<keyof DataView, `get${string}`>>;
}

export interface TableView<Entry> {
  /** By id. */
  readonly entries: readonly (Readonly<Entry> | undefined)[];
}

export interface MemoryView extends Read<GlobalMemory, 'onTouch' | 'swap'> {
  readonly table: TableView<Allocation>;
  find(address: bigint): Readonly<Allocation> | undefined;
}

export interface ProcessView extends Read<Process, 'rank' | 'ranks' | 'device' | 'image' | 'busy'> {
  readonly arena: ArenaView;
  readonly memory: MemoryView;
  readonly gpus: readonly GpuView[];
}

export interface GpuView extends Read<Gpu, 'index' | 'device' | 'busy' | 'canReach'> {
  readonly limits: Readonly<Gpu['limits']>;
  readonly globalTable: TableView<Allocation>;
  readonly process: ProcessView;
  readonly launches: readonly LaunchView[];
  readonly residentBlocks: ReadonlySet<BlockView>;
}

export interface LaunchView
  extends Readonly<Omit<Launch, 'gpu' | 'sharedTable' | 'specialRegisters' | 'takeBlock' | 'takeCluster' | 'release'>> {
  readonly gpu: GpuView;
  readonly sharedTable: TableView<Region & Bounds>;
}

export interface BlockView
  extends Read<
    Block,
    'index' | 'multiprocessor' | 'liveWarps' | 'sharedStart' | 'describe' | 'warpsNeededAt' | 'lastBarrier'
  > {
  readonly launch: LaunchView;
  readonly cluster: {
    readonly blocks: readonly BlockView[];
    readonly barrier: Read<ClusterBarrier, 'phase' | 'arrived'>;
  };
  readonly warpgroups: Read<Warpgroups, 'covered' | 'laggards'>;
  readonly registerPool: (Read<RegisterPool, 'initial' | 'free'> & { readonly held: readonly number[] }) | undefined;
  readonly warps: readonly WarpView[];
}

/** A warp, a host thread or a copy. Tracing changes what is published, and not what happens. */
export interface AgentView
  extends Read<
      CodeAgent,
      'name' | 'functionName' | 'subject' | 'describe' | 'identify' | 'lanes' | 'live' | 'splits' | 'clock'
    >,
    Read<CodeAgent, 'hasStarted' | 'offered' | 'spinning' | 'runnable' | 'sharedStart' | 'reach' | 'writesConstants'>,
    Read<CodeAgent, 'traced' | 'startTracing' | 'stopTracing'> {
  readonly process: ProcessView;
  readonly reconvergence: Read<Reconvergence, 'owesEveryLane'>;
  readonly groups: readonly { readonly lanes: Mask; readonly splits: readonly WarpSplit[] }[];
  readonly sharedTable: TableView<Region & Bounds>;
  readonly stack: Read<CallFrames, 'localsOf'> & { readonly privateTable: TableView<Region & Bounds> };
}

export interface WarpView extends AgentView {
  readonly index: number;
  readonly block: BlockView;
  readonly launch: LaunchView;
}

/** A host thread or a copy. */
export interface HostCodeView extends AgentView {
  readonly request: HostTask;
}

export const isWarp = (agent: AgentView): agent is WarpView => 'block' in agent;

export interface MachineView extends Read<Machine, 'steps' | 'stats'> {
  readonly arena: ArenaView;
  readonly processes: readonly ProcessView[];
  readonly gpus: readonly GpuView[];
  readonly codeAgents: readonly AgentView[];
  readonly hostAgents: readonly Read<HostAgent, 'name' | 'waitingOn' | 'describeWait' | 'awaited'>[];
  readonly findings: readonly Finding[];
}

/** What a checker has of the machine: it can look, and add findings. */
export interface ReportingMachine extends MachineView {
  report(finding: Finding): void;
  /** For a checker that has found something. In a screened block it throws, and the block then runs again. */
  requireFullChecks(): void;
}
