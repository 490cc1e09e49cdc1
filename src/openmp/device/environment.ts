import { sharedVariable } from 'lanewise/device';

/** The bit of an execution mode that the device tests. Generic is 1, and generic-SPMD has both bits. */
export const SPMD = 2;
export const GENERIC = 1;

export interface Configuration {
  useGenericStateMachine: boolean;
  mayUseNestedParallelism: boolean;
  executionMode: u8;
  minThreads: i32;
  maxThreads: i32;
  minTeams: i32;
  maxTeams: i32;
  reductionDataSize: i32;
  reductionBufferLength: i32;
}

/** What the compiler knows of a kernel. */
export interface KernelEnvironment {
  configuration: Configuration;
  ident: Ptr<void> | null;
  dynamicEnvironment: Ptr<void> | null;
}

/** What the host adds to a launch that has a teams reduction. */
export interface LaunchEnvironment {
  /** The teams of the current round that have stored their value. */
  arrived: u32;
  /** The teams of earlier rounds. */
  finished: u32;
  buffer: Ptr<void>;
}

interface Environments {
  isSpmd: boolean;
  kernel: Ptr<KernelEnvironment>;
  launch: Ptr<LaunchEnvironment> | null;
}

/** Filled in by the initial thread, and then only read. */
export const environments = sharedVariable<Environments>();

// The host defines these: src/openmp/variables.ts.
export declare const __omp_rtl_assume_no_thread_state: u32;
export declare const __omp_rtl_assume_no_nested_parallelism: u32;
export declare const __lanewise_resident_warps: u32;
/** The warp size that clang wrote into its reduction callbacks. A made-up device may have another. */
export declare const __lanewise_compiled_warp_size: u32;

export const mayUseThreadStates = (): boolean => __omp_rtl_assume_no_thread_state === 0;

export const mayUseNestedParallelism = (): boolean =>
  __omp_rtl_assume_no_nested_parallelism === 0 && environments.kernel.configuration.mayUseNestedParallelism;
