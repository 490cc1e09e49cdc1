import type { DeviceFunction, Program } from '../isa/program.ts';
import { type Device, type Process, warpsByRegisters } from '../sim/index.ts';

/** What the compiler recorded of a target region. A bound is 0 where its clause is not a constant. */
export interface KernelConfiguration {
  readonly mode: 'generic' | 'spmd' | 'generic-spmd';
  readonly maxThreads: number;
  /** -1 without a teams construct. */
  readonly maxTeams: number;
  /** The size of a teams reduction's buffer, or 0. */
  readonly reductionBytes: number;
}

/** What only the host program knows. */
export interface LaunchClauses {
  readonly teams?: number;
  readonly threadLimit?: number;
  /** Of the loop that the kernel distributes. */
  readonly trips?: number;
}

export interface LaunchShape {
  readonly teams: number;
  readonly threads: number;
}

const MODES = [undefined, 'generic', 'spmd', 'generic-spmd'] as const;
const CONFIGURATION_BYTES = 28;
const DEFAULT_THREADS = { nvptx64: 128, amdgcn: 256 };
const NVIDIA_DEFAULT_TEAMS = 3200;
const AMD_TEAMS_PER_MULTIPROCESSOR = 4;
const FEWEST_LOOP_THREADS = 32;
/** LLVM would launch thousands. One team would hide the races between them. */
const TEAMS_FOR_UNKNOWN_TRIPS = 4;

/** With debug information, clang moves the kernel's body, and so its use of the environment, to another function. */
function environmentOf(kernel: DeviceFunction, { functions }: Program): string | undefined {
  const reached = new Set([kernel]);
  for (const { blocks } of reached) {
    for (const instruction of blocks.flatMap(({ instructions }) => instructions)) {
      if (instruction.kind === 'symbol' && instruction.name.endsWith('_kernel_environment')) return instruction.name;
      const callee = instruction.kind === 'call' && functions.find(({ name }) => name === instruction.callee);
      if (callee) reached.add(callee);
    }
  }
  return undefined;
}

/** Undefined for a kernel that is not a target region. */
export function configurationOf(kernel: DeviceFunction, program: Program): KernelConfiguration | undefined {
  const name = environmentOf(kernel, program);
  const bytes = new Uint8Array(CONFIGURATION_BYTES);
  bytes.set(program.variables.find((variable) => variable.name === name)?.data?.subarray(0, bytes.length) ?? []);
  const [, , maxThreads, , maxTeams, recordBytes, records] = new Int32Array(bytes.buffer);
  const mode = MODES[bytes[2]];
  return mode && { mode, maxThreads, maxTeams, reductionBytes: recordBytes * records };
}

/** The block size and team count that LLVM's host library chooses. */
export function launchShape(kernel: KernelConfiguration, device: Device, clauses: LaunchClauses = {}): LaunchShape {
  const { mode, maxThreads, maxTeams } = kernel;
  const { teams = maxTeams, threadLimit = 0, trips } = clauses;
  // A constant limit is also the cap, and so swallows the main thread's warp.
  const cap = Math.min(maxThreads > 0 ? maxThreads : Infinity, device.threadsPerBlock);
  const withMain = threadLimit + (mode === 'generic' ? device.lanes : 0);
  const unlimited = maxThreads > 0 ? maxThreads : DEFAULT_THREADS[device.target];
  const threads = Math.min(cap, threadLimit > 0 ? withMain : unlimited);
  if (teams !== 0) return { teams: Math.max(teams, 1), threads };
  if (trips === undefined) return { teams: TEAMS_FOR_UNKNOWN_TRIPS, threads };

  const most =
    device.target === 'amdgcn' ? device.multiprocessors * AMD_TEAMS_PER_MULTIPROCESSOR : NVIDIA_DEFAULT_TEAMS;
  if (trips === 0) return { teams: most, threads };
  if (mode !== 'spmd') return { teams: Math.min(trips, most), threads };
  // A short loop is spread over more and smaller teams.
  const enough = Math.max(FEWEST_LOOP_THREADS, 2 ** Math.ceil(Math.log2(trips / most)));
  const loopThreads = threadLimit > 0 ? threads : Math.min(threads, enough);
  return { teams: Math.min(Math.ceil(trips / loopThreads), most), threads: loopThreads };
}

/** The same, but with no more threads than the kernel's registers allow: a clause that asks for more is no error. */
export function fittedShape(
  { device, registers }: Process,
  fn: DeviceFunction,
  kernel: KernelConfiguration,
  clauses: LaunchClauses,
): LaunchShape {
  const shape = launchShape(kernel, device, clauses);
  const used = registers.forLaunch(fn, { threads: shape.threads, sharedBytes: 0, blocks: 1 });
  const maxThreads = used ? warpsByRegisters(device, used.count) * device.lanes : Infinity;
  return shape.threads <= maxThreads ? shape : launchShape({ ...kernel, maxThreads }, device, clauses);
}

const NO_LAUNCH_ENVIRONMENT = 2n ** 64n - 1n;
const LAUNCH_ENVIRONMENT_BYTES = 16;

/** The hidden first argument of a kernel that clang compiled. A finished launch leaves it fit for another. */
export function allocateLaunchEnvironment({ memory }: Process, { reductionBytes }: KernelConfiguration): bigint {
  if (reductionBytes <= 0) return NO_LAUNCH_ENVIRONMENT;
  const buffer = memory.allocate({ name: 'the teams reduction buffer', size: reductionBytes });
  const describe = (offset: number): string =>
    offset < 4
      ? 'the count of teams in this round of a reduction'
      : 'the count of teams in earlier rounds of a reduction';
  const environment = memory.allocate({ name: 'the launch environment', size: LAUNCH_ENVIRONMENT_BYTES, describe });
  memory.bytes(environment).set(new Uint8Array(BigUint64Array.of(0n, buffer.address).buffer));
  return environment.address;
}
