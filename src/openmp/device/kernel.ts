import { addressOf, native, syncThreads, threadIdx } from 'lanewise/device';
import { blockBarrier, initializeBarrier, workerBarrier } from './barrier.ts';
import { environments, type KernelEnvironment, type LaunchEnvironment, SPMD } from './environment.ts';
import { isSpmd, isWorker, mainThread } from './mapping.ts';
import { initializeSharedStack } from './memory.ts';
import { initializeScratch, releaseScratch } from './scratch.ts';
import {
  assertInitialState,
  get,
  hasThreadState,
  initializeTeam,
  releaseThreadStates,
  resetStateForThread,
  set,
  team,
  teamSize,
} from './state.ts';

/** Returns whether the caller goes on to run the kernel's code. Workers return only when the kernel ends. */
export function initializeKernel(kernel: Ptr<KernelEnvironment>, launch: Ptr<LaunchEnvironment> | null): boolean {
  const { executionMode, useGenericStateMachine } = kernel.configuration;
  const spmd = (executionMode & SPMD) !== 0;
  const isInitial = threadIdx.x === (spmd ? 0 : mainThread());
  initializeSharedStack();
  if (isInitial) {
    environments.isSpmd = spmd;
    environments.kernel = kernel;
    environments.launch = launch;
    initializeTeam();
    initializeBarrier();
    initializeScratch();
    native('openmp.initialized');
  }
  if (spmd) awaitInitialState();
  else if (useGenericStateMachine && !isInitial && isWorker()) serveRegions();
  return spmd || isInitial;
}

export function awaitInitialState(): void {
  syncThreads();
  assertInitialState();
  syncThreads();
}

function serveRegions(): void {
  for (;;) {
    workerBarrier();
    const region = get(addressOf(team.region));
    if (region === null) return;
    if (threadIdx.x < teamSize()) {
      region(0, threadIdx.x);
      leaveRegion();
    }
    workerBarrier();
  }
}

/** A worker drops the state that it made by setting an ICV, so that the next region starts clean. */
export function leaveRegion(): void {
  if (!hasThreadState()) return;
  native('openmp.leave');
  resetStateForThread();
}

/** A generic kernel's workers are released only because the main thread exits, and stops counting at their barrier. */
export function finishKernel(): void {
  leaveRegion();
  if (isSpmd()) {
    blockBarrier();
    if (threadIdx.x !== 0) return;
  }
  set(addressOf(team.region), null);
  releaseThreadStates();
  releaseScratch();
}
