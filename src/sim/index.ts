/*
 * The simulator: devices and host threads that take turns on one memory. This file is all that other folders see of it.
 *
 * A `Machine` asks its `Scheduler` which agent goes next, and runs that agent for a turn on generated WebAssembly.
 * What happens in a turn is published to observers, which only watch. Runtimes plug in as linked device code, native
 * functions and host agents, so nothing here knows of CUDA, RPC or OpenMP. docs/architecture.md has the whole picture.
 */
export { Block, describeBlock } from './device/block.ts';
export { delayLoopAround, stopClock } from './device/delays.ts';
export { DEVICES, type Device } from './device/devices.ts';
export { type Dim3, volume } from './device/dim3.ts';
export { Gpu } from './device/gpu.ts';
export {
  sameExchange,
  shuffleSources,
  type WaitingSplit,
  waitsForLanes,
} from './device/lane-operations.ts';
export { Launch, type LaunchRequest, parameterLayout } from './device/launch.ts';
export { fitLaunch, maxBlockOf, maxGridOf, refusedLaunch } from './device/launch-limits.ts';
export { blocksPerMultiprocessor, describeOccupancy, footprintOf, warpsByRegisters } from './device/occupancy.ts';
export type { RegisterSource } from './device/occupancy-registers.ts';
export { owedBlocks, PROGRESS_MODELS } from './device/progress.ts';
export { Warp } from './device/warp.ts';
export { CodeAgent } from './engine/code-agent.ts';
export { contextOffset, LANE_SPECIALS, LINEAR, MAX_LANES } from './engine/control.ts';
export { CLOCKS_PER_INSTRUCTION } from './engine/entrance.ts';
export { Executor, type TurnEnd } from './engine/executor.ts';
export { Frame, Row } from './engine/frame.ts';
export { Image } from './engine/image.ts';
export { decodeHalf, encodeHalf } from './engine/math/half.ts';
export type { Native, NativeCall } from './engine/natives.ts';
export { Routine, reachableFrom } from './engine/routine.ts';
export { parkedSplits } from './engine/running.ts';
export { ScalarExecutor } from './engine/scalar/executor.ts';
export { HostFrame } from './engine/scalar/stack.ts';
export {
  type BarrierWait,
  type Call,
  ConvergenceGroup,
  comparePositions,
  instructionAt,
  type Position,
  positionsTo,
  splitAt,
  stackOf,
  type WarpSplit,
} from './engine/splits.ts';
export type { EventBatch } from './events/batch.ts';
export type { AwaitedWord, Explanation, Hang, Poll, Waiter } from './events/hang.ts';
export { describeBlocks, exitedBlocks } from './events/hang-blocks.ts';
export { type NonWarpWaiter, polledBy } from './events/non-warp-waiter.ts';
export {
  type Access,
  type HostAccess,
  type HostObserver,
  noEvents,
  type Observer,
  type PrivateRuntime,
  subscribe,
} from './events/observer.ts';
export type {
  AsyncSignal,
  BulkCopy,
  Extent,
  MbarrierPlace,
  MbarrierTest,
  MbarrierUpdate,
  PipelineStep,
  WarpAction,
  WarpgroupProduct,
} from './events/pipeline.ts';
export type { ScreenedBlocks } from './events/shortcuts.ts';
export type { SwappedState } from './events/swapping.ts';
export {
  type AgentView,
  type ArenaView,
  type BlockView,
  type GpuView,
  type HostCodeView,
  isWarp,
  type LaunchView,
  type MachineView,
  type ProcessView,
  type ReportingMachine,
  type WarpView,
} from './events/views.ts';
export { Machine, type RunState, type Supervisor } from './machine.ts';
export {
  describeOffset,
  FOREIGN_ID,
  narrowAddress,
  OFFSET_BITS,
  PRIVATE_WINDOW,
  SHARED_WINDOW,
  wideAddress,
} from './memory/addresses.ts';
export { Arena, SMALLER_SIZE, WATCHED_LINE_BITS } from './memory/arena.ts';
export { type Allocation, type AllocationRequest, isSwappedOut, type Residence } from './memory/global.ts';
export { clockOf, join, knows, type VectorClock } from './memory/happens-before/clock.ts';
export { HappensBefore } from './memory/happens-before/order.ts';
export { type Completion, mbarrierChannel, PipelineOrder } from './memory/happens-before/pipelines.ts';
export { SCOPE } from './memory/happens-before/scopes.ts';
export { LaunchState, LaunchTable, threadNumber, WarpState } from './memory/happens-before/threads.ts';
export { lastBarrierNotes, STAY_FOR_PEERS } from './memory/messages.ts';
export { SequentialMemory } from './memory/model/sequential.ts';
export type { Party, StaleAccess } from './memory/model/stale-accesses.ts';
export { WeakMemory } from './memory/model/weak.ts';
export { describeAddress, identifyAddress, peerHolding, type Resolved, resolveAddress } from './memory/resolve.ts';
export type { MbarrierState } from './pipeline/mbarrier-state.ts';
export { mbarrierNamed } from './pipeline/messages.ts';
export type { HostAgent } from './process/host-agent.ts';
export { type Located, rangeAccess } from './process/host-memory.ts';
export { type BlockingCall, HostThread } from './process/host-thread.ts';
export { Process, type RuntimeState } from './process/process.ts';
export { Stream } from './process/streams.ts';
export { Condition, Handover, Lock, Semaphore, ThreadBarrier, WaitQueue } from './process/sync.ts';
export { Timers } from './process/sync-timers.ts';
export { type Blocking, until, type Wait } from './process/wait.ts';
export { type EventUse, type IncidentalWait, type Origin, type Submission, Work } from './process/work.ts';
export { DEFAULT_QUANTUM, RoundRobinScheduler } from './schedule/round-robin.ts';
export type { Agent, NextTurn, Readiness, Scheduler } from './schedule/scheduler.ts';
export { seededScheduler } from './schedule/seeded.ts';
export { traitsOf } from './screening/traits.ts';
export {
  agentKey,
  digestGroup,
  type GroupState,
  liveAt,
  machineKey,
  restoreGroup,
  saveGroup,
  sharedStateKey,
} from './state-keys.ts';
export { addDenseProduct, type StridedMatrix } from './tensor/dense-product.ts';
export { PIECE_BYTES, type SharedOperand } from './tensor/descriptors.ts';
export { Fragment } from './tensor/fragments.ts';
export { decodeTensorMap, encodeTensorMap, type TensorMap, tensorMapProblem } from './tensor/map.ts';
export { depthOf } from './tensor/matrices.ts';
export { productPlan, sharedReads } from './tensor/product.ts';
export { regroupSources } from './tensor/regroup.ts';
