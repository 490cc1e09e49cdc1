import { demangledName, REGION } from '../../frontend/mangling.ts';
import type { DeviceFunction, KernelParameter, Program, ScalarType } from '../../isa/program.ts';
import { attachOpenMp } from '../../openmp/attach.ts';
import { allocateLaunchEnvironment, configurationOf, launchShape } from '../../openmp/launch.ts';
import { icvPanel } from '../../openmp/panel.ts';
import { withPluginValues } from '../../openmp/plugin.ts';
import { refusals } from '../../openmp/unsupported.ts';
import { hostVariables } from '../../openmp/variables.ts';
import { ELEMENT_TYPES, ELEMENTS, type ElementType } from '../../scenario/data/elements.ts';
import type { Place } from '../../scenario/format/place.ts';
import type { ArgumentSpec, LaunchSpec } from '../../scenario/format/schema.ts';
import { isWholeProgram, type Scenario } from '../../scenario/scenario.ts';
import type { Device } from '../../sim/index.ts';
import { suggest } from '../../support/suggest.ts';
import { kernelsOf } from '../launch/symbols.ts';
import { ownRuntimeOf, withUnalignedBarriers } from './openmp-entry-points.ts';
import type { Attachment, LinkContext, RunContext, Runtime } from './runtime.ts';

/** Every argument of a region takes one word. */
const WORD = 8;
const POOL_BYTES = { least: 2 ** 22, perThread: 1024, most: 2 ** 27 };
const FLOATS = new Map<string | undefined, ElementType>([
  ['_Float16', 'f16'],
  ['float', 'f32'],
  ['double', 'f64'],
]);

export function openMpRuntime({ scenario, device, program }: LinkContext, libraries: readonly Program[]): Runtime {
  const { flags } = scenario.spec;
  const isAmdRuntime = device.target === 'amdgcn' && ownRuntimeOf(program) !== undefined;
  return {
    amended: withPluginValues(
      isAmdRuntime ? withUnalignedBarriers(program) : program,
      device,
      flags,
      poolBytesFor(scenario),
    ),
    libraries: [...libraries, hostVariables(device, flags), refusals(program)],
    launch: (spec, linked, place) => claim(spec, linked, device, place),
    attach,
  };
}

/** LLVM's pool has 512 MiB, and never takes a block back. Each run has to clear ours, so it fits the launches. */
function poolBytesFor(scenario: Scenario): number {
  if (isWholeProgram(scenario)) return POOL_BYTES.most;
  const threads = scenario.spec.launch.map(({ grid = [1], block = [1024], repeat }) => grid[0] * block[0] * repeat);
  const wanted = POOL_BYTES.perThread * threads.reduce((sum, count) => sum + count);
  return Math.min(Math.max(wanted, POOL_BYTES.least), POOL_BYTES.most);
}

/** The function that holds the region, then the same with the region's line. */
function namesOf(kernel: DeviceFunction): string[] {
  const [, symbol, line] = REGION.exec(kernel.name) ?? [];
  if (symbol === undefined) return [kernel.name];
  const qualified = demangledName(symbol) ?? symbol;
  const functions = [qualified, qualified.replace(/.*::/, ''), symbol];
  return [...functions.flatMap((name) => [`${name}:${line}`, name]), kernel.name];
}

function claim(
  spec: LaunchSpec,
  program: Program,
  device: Device,
  place: Place,
): ReturnType<NonNullable<Runtime['launch']>> {
  const kernels = kernelsOf(program).filter((kernel) => namesOf(kernel).includes(spec.kernel));
  if (kernels.length > 1) {
    const names = kernels.map((kernel) => namesOf(kernel)[0]);
    const choices = new Set(names).size === names.length ? names : kernels.map(({ name }) => name);
    throw place
      .at('kernel')
      .error(`${spec.kernel} has ${kernels.length} target regions`, `Name one of ${choices.join(', ')}.`);
  }
  const [kernel] = kernels;
  const known = kernelsOf(program);
  if (!kernel && known.every(({ name }) => REGION.test(name))) {
    const names = known.map((region) => namesOf(region)[0]);
    throw place.at('kernel').error(`unknown kernel "${spec.kernel}"; ${suggest(spec.kernel, names)}`);
  }
  const configuration = kernel && configurationOf(kernel, program);
  if (!configuration) return undefined;
  const { teams, threads } = launchShape(configuration, device);
  const shaped = { ...spec, grid: spec.grid ?? [teams], block: spec.block ?? [threads] };
  for (const key of ['grid', 'block'] as const) {
    if (shaped[key].slice(1).some((size) => size > 1)) throw place.at(key).error(`an OpenMP ${key} has one dimension`);
  }
  return { kernel: REGION.test(kernel.name) ? asWritten(kernel, spec.args) : kernel, spec: shaped };
}

/** The kernel as a scenario sees it: without the launch environment, and with captured scalars in their own types. */
function asWritten(kernel: DeviceFunction, args: readonly ArgumentSpec[]): DeviceFunction {
  const parameters = (kernel.kernel?.parameters ?? []).slice(1).map((parameter, i) => retyped(parameter, args[i]));
  return { ...kernel, kernel: { ...kernel.kernel, parameters } };
}

/** Clang passes a scalar in the low bytes of an i64. Without debug information, only the scenario says what it is. */
function retyped(parameter: KernelParameter, argument: ArgumentSpec | undefined): KernelParameter {
  if (parameter.type !== 'i64') return parameter;
  const given = ELEMENT_TYPES.find((name) => argument && typeof argument === 'object' && argument[name] !== undefined);
  const element = FLOATS.get(parameter.sourceType) ?? given ?? 'i64';
  const type = element.replace('u', 'i') as ScalarType;
  return { ...parameter, type, size: ELEMENTS[element].size, align: WORD };
}

function attach({ machine, process, prepared: { program } }: RunContext): Attachment {
  attachOpenMp(machine);
  const environments = new Map<string, bigint>();
  for (const kernel of kernelsOf(program).filter(({ name }) => REGION.test(name))) {
    const configuration = configurationOf(kernel, program);
    if (configuration) environments.set(kernel.name, allocateLaunchEnvironment(process, configuration));
  }
  return {
    inspect: icvPanel,
    launching(request) {
      const environment = environments.get(request.kernel);
      if (environment === undefined) return request;
      const given = request.parameters ?? new Uint8Array();
      const words = new BigUint64Array(1 + Math.ceil(given.length / WORD)).fill(environment, 0, 1);
      const parameters = new Uint8Array(words.buffer);
      parameters.set(given, WORD);
      return { ...request, parameters };
    },
  };
}
