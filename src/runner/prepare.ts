import type { TypeScriptOptions } from '../frontend/typescript/index.ts';
import { link, prune, undefinedSymbols } from '../isa/link.ts';
import type { Program } from '../isa/program.ts';
import type { Mounts } from '../libc/io/disk.ts';
import { CLIENT_SYMBOL } from '../rpc/layout.ts';
import { type InitialRegion, initialBuffer, initialVariable } from '../scenario/data/contents.ts';
import { ELEMENTS } from '../scenario/data/elements.ts';
import { type ExpectedRegion, expectedRegion } from '../scenario/data/expected.ts';
import { isWholeProgram, type ProgramFile, type Scenario } from '../scenario/scenario.ts';
import type { Device, RegisterSource } from '../sim/index.ts';
import { InputError } from '../support/errors.ts';
import { isBitcodeFile } from '../support/languages.ts';
import type { SourceLocation } from '../support/source.ts';
import type { Buffers } from './launch/arguments.ts';
import { type PlannedLaunch, planLaunch } from './launch/plan.ts';
import { findGlobal, findKernel } from './launch/symbols.ts';
import { RUNTIMES } from './plugins.ts';
import { mountsOf } from './process-io.ts';
import { byRank, hasRank, type Ranked } from './ranks.ts';
import { bugsOf, overridesOf } from './runtimes/bugs.ts';
import { FIRST_ENTRY_POINT, lanesOfRuntime, ownRuntimeOf } from './runtimes/openmp-entry-points.ts';
import type { Runtime, RuntimeProvider } from './runtimes/runtime.ts';

const GIB = 2 ** 30;
const MAX_BUFFER_BYTES = 3 * GIB;
/** Or clang would turn the body of `strcpy` into a call to it. */
const HOST_LIBRARY_FLAGS = ['-fno-builtin', '-fno-math-errno'];

/** Where programs come from: the disk and clang under Node, or an editor in a browser. */
export interface Toolchain {
  /** Gives the modules to link. */
  compile(files: readonly ProgramFile[], request: CompileRequest): Promise<Program[]>;
  /** The text of a file that a location names, if it can be had. */
  source(file: string): string | undefined;
  /** Gives a way to ask the vendor's back end how many registers a kernel of these files takes. */
  measureRegisters?(files: readonly ProgramFile[], request: CompileRequest): RegisterSource['measure'];
}

export interface CompileRequest extends Pick<TypeScriptOptions, 'overrides' | 'needed'> {
  readonly device: Device;
  /** For `.cu` files. The default is clang. */
  readonly compiler?: 'clang' | 'nvcc';
  /** For either compiler. */
  readonly flags?: readonly string[];
  readonly flagsOrigin?: SourceLocation;
  /** Compiles host code too. */
  readonly withHost?: boolean;
}

/** A scenario compiled and linked for one device. It can be run any number of times, with no file system. */
export interface Prepared {
  readonly scenario: Scenario;
  readonly device: Device;
  readonly program: Program;
  readonly runtimes: readonly Runtime[];
  readonly buffers: Buffers;
  /** What the buffers start with. */
  readonly contents: readonly Ranked<InitialRegion>[];
  readonly globals: readonly Ranked<InitialRegion>[];
  readonly launches: readonly PlannedLaunch[];
  readonly expected: readonly Ranked<ExpectedRegion>[];
  readonly source: Toolchain['source'];
  readonly mounts?: Mounts;
  readonly measureRegisters?: RegisterSource['measure'];
}

/** Calls that no launched kernel can reach have been pruned, and need no server. */
export const hasClient = ({ program }: Prepared): boolean =>
  program.variables.some(({ name }) => name === CLIENT_SYMBOL);

export async function prepare(
  scenario: Scenario,
  device: Device,
  toolchain: Toolchain,
  providers: readonly RuntimeProvider[] = RUNTIMES,
): Promise<Prepared> {
  const { linked, runtimes, request } = await linkProgram(scenario, device, toolchain, providers);
  const source = (file: string): string | undefined => toolchain.source(file);
  const measureRegisters = toolchain.measureRegisters?.(scenario.programs, request);
  const whole = rebind({ program: linked, runtimes, source, measureRegisters }, scenario, device);
  const program = prune(linked, [
    ...whole.launches.map(({ kernel }) => kernel.name),
    ...[...whole.globals, ...whole.expected.map(({ region }) => region)].flatMap(({ symbol }) => symbol ?? []),
    ...runtimes.flatMap(({ roots = [], start }) => [...roots, ...(start ? [start.name] : [])]),
  ]);
  return { ...whole, program, mounts: await mountsOf(scenario) };
}

/** Gives a linked program the data, launches and expectations of a scenario. Its generated code is kept. */
export function rebind(
  {
    program,
    runtimes,
    source,
    measureRegisters,
  }: Pick<Prepared, 'program' | 'runtimes' | 'source' | 'measureRegisters'>,
  scenario: Scenario,
  device: Device,
): Prepared {
  const { spec, place } = scenario;
  const buffers = buffersOf(scenario);
  const launches = launchesOf(scenario, program, runtimes, buffers);
  const contents = contentsOf(scenario, buffers);
  const globals = byRank(scenario, spec.globals, place.at('globals'), (name, given, at) =>
    initialVariable(scenario, findGlobal(program, name, at), given, at),
  );
  const expected = byRank(scenario, spec.expect.buffers, place.at('expect', 'buffers'), (name, given, at) => {
    const declared = buffers.get(name) ?? globals.find((global) => global.name === name);
    return expectedRegion(scenario, declared ?? findGlobal(program, name, at, buffers.keys()), given, at);
  });
  return {
    scenario,
    device,
    program,
    runtimes,
    buffers,
    contents,
    globals,
    launches,
    expected,
    source,
    measureRegisters,
  };
}

function buffersOf(scenario: Scenario): Buffers {
  const buffers = new Map<string, InitialRegion>();
  let total = 0;
  for (const [name, spec] of Object.entries(scenario.spec.buffers)) {
    if (hasRank(name)) continue;
    const place = scenario.place.at('buffers', name);
    const buffer = initialBuffer(scenario, name, spec, place);
    total += buffer.size * scenario.spec.ranks;
    if (total > MAX_BUFFER_BYTES)
      throw place.error(`with ${name}, the buffers pass the limit of ${MAX_BUFFER_BYTES / GIB} GiB`);
    buffers.set(name, buffer);
  }
  return buffers;
}

/** A buffer has the same type and length on every rank. */
function contentsOf(scenario: Scenario, buffers: Buffers): Ranked<InitialRegion>[] {
  const specs = scenario.spec.buffers;
  return byRank(scenario, specs, scenario.place.at('buffers'), (name, spec, place) => {
    const common = buffers.get(name);
    if (!common) throw place.error(`there is no buffer called ${name}`, 'Declare it for all ranks as well.');
    if (spec === specs[name]) return common;
    const length = common.size / ELEMENTS[common.type].size;
    const own = initialBuffer(scenario, name, { type: common.type, length, ...spec }, place);
    if (own.type === common.type && own.size === common.size) return own;
    throw place.error(`${name} must have the same type and length on every rank`);
  });
}

async function linkProgram(
  scenario: Scenario,
  device: Device,
  toolchain: Toolchain,
  providers: readonly RuntimeProvider[],
): Promise<{ linked: Program; runtimes: Runtime[]; request: CompileRequest }> {
  const overrides = [
    ...bugsOf(scenario).flatMap(({ override }) => overridesOf(override)),
    ...providers.flatMap((provider) => provider.overrides?.(scenario) ?? []),
  ];
  const runtimes: Runtime[] = [];
  const { compiler, flags } = scenario.spec;
  const flagsOrigin = scenario.place.at('flags').location;
  const request = { device, overrides, compiler, flags, flagsOrigin, withHost: isWholeProgram(scenario) };
  const compileForHost = async (path: string, needed: readonly string[]): Promise<Program> =>
    link(await toolchain.compile([{ path }], { device, flags: HOST_LIBRARY_FLAGS, withHost: true, needed }));
  const modules = await compileOwn(scenario, toolchain, request);
  checkRuntimeTarget(scenario, modules, device, toolchain);
  // A runtime must lay out variadic arguments as its callers do.
  const target = modules.find((module) => module.target)?.target ?? device.target;
  let linked = link(modules);
  for (const provider of providers) {
    const missing = new Set(undefinedSymbols(linked));
    const compile = async (path: string, needed: readonly string[] = [...missing]): Promise<Program> =>
      link(await toolchain.compile([{ path }], { device: { ...device, target }, overrides, needed }));
    const runtime = await provider.provide({ scenario, device, program: linked, missing, compile, compileForHost });
    if (!runtime) continue;
    runtimes.push(runtime);
    linked = link([runtime.amended ?? linked], runtime.libraries);
  }
  return { linked, runtimes, request };
}

/** A device runtime is large, so only what the other files call of it is lowered. */
async function compileOwn(
  { programs, openmpRuntime }: Scenario,
  toolchain: Toolchain,
  request: CompileRequest,
): Promise<Program[]> {
  const isRuntime = ({ path }: ProgramFile): boolean => path === openmpRuntime;
  const modules = await toolchain.compile(
    programs.filter((file) => !isRuntime(file)),
    request,
  );
  const runtime = programs.findLast(isRuntime);
  if (!runtime) return modules;
  const needed = [FIRST_ENTRY_POINT, ...modules.flatMap(undefinedSymbols)];
  return [...modules, ...(await toolchain.compile([runtime], { ...request, withHost: false, needed }))];
}

/** A runtime has its target's warp width and barriers compiled in, so on another it would give false findings. */
function checkRuntimeTarget(
  { programs, openmpRuntime }: Scenario,
  modules: readonly Program[],
  device: Device,
  toolchain: Toolchain,
): void {
  const runtime = modules.find((module) => ownRuntimeOf(module) !== undefined);
  const file = openmpRuntime ?? programs.find(({ path }) => isBitcodeFile(path))?.path;
  if (!runtime?.target || file === undefined) return;
  const refusal = (own: string, needed: string): InputError => {
    const message = `this OpenMP runtime was compiled for ${own}, and ${device.name} needs one for ${needed}`;
    return new InputError(message, { file, line: 0 }, 'Choose the device with --device.');
  };
  if (runtime.target !== device.target) throw refusal(runtime.target, device.target);
  const lanes = lanesOfRuntime(runtime.target, toolchain.source(file)) ?? device.lanes;
  if (lanes !== device.lanes) throw refusal(`warps of ${lanes} lanes`, `warps of ${device.lanes}`);
}

function launchesOf(
  scenario: Scenario,
  program: Program,
  runtimes: readonly Runtime[],
  buffers: Buffers,
): PlannedLaunch[] {
  const abi = scenario.spec.runtime ?? (scenario.programs.some(({ path }) => /\.cl$/i.test(path)) ? 'opencl' : 'cuda');
  return scenario.spec.launch.map((written, index) => {
    const place = scenario.place.at('launch', index);
    const claimed = runtimes.map((runtime) => runtime.launch?.(written, program, place)).find(Boolean);
    const kernel = claimed?.kernel ?? findKernel(program, written.kernel, place.at('kernel'));
    return planLaunch(claimed?.spec ?? written, kernel, abi, buffers, place);
  });
}
