import { isCompiled, isWholeProgram, type Scenario } from '../../scenario/scenario.ts';
import type { RunOptions } from '../options.ts';
import { hasClient, type Prepared } from '../prepare.ts';
import { bugsOf } from '../runtimes/bugs.ts';
import { callsEntryPoint } from '../runtimes/openmp-entry-points.ts';
import { RUNTIME_ROOT } from '../runtimes/runtime.ts';

/** Why a setting can do nothing for a program, if that is so. */
type Obstacle = (prepared: Prepared) => string | false;

const noServer: Obstacle = (prepared) => !hasClient(prepared) && 'no launched kernel makes an RPC call';
const noLibrary: Obstacle = (prepared) =>
  !isWholeProgram(prepared.scenario) && !hasClient(prepared) && 'no launched kernel calls the C library';
const noMain: Obstacle = ({ scenario }) =>
  !isWholeProgram(scenario) && !scenario.spec.launch.some(({ kernel }) => kernel === 'main') && 'no main is run';
const noLaunch: Obstacle = ({ scenario }) => isWholeProgram(scenario) && 'the program makes its own launches';
const noCompiler: Obstacle = ({ scenario }) => !isCompiled(scenario) && 'no source is compiled by clang or nvcc';
const noCuda: Obstacle = ({ scenario }) =>
  !scenario.programs.some(({ path }) => /\.cu$/i.test(path)) && 'no source is a .cu file';
const noOverrides: Obstacle = ({ scenario: { spec }, device }) =>
  typeof spec.device === 'object' &&
  (spec.device.base ?? device.name) !== device.name &&
  `its overrides are for ${spec.device.base}`;
const noOpenMp: Obstacle = ({ program }) => !callsEntryPoint(program) && 'no kernel calls the OpenMP runtime';
const ownClient: Obstacle = (prepared) => {
  const { functions, variables } = prepared.program;
  const usesOurs = [...functions, ...variables].some(({ location }) => location.file.startsWith(`${RUNTIME_ROOT}rpc/`));
  return !usesOurs && 'it changes the built-in RPC client, which no launched kernel uses';
};

const KEYS: Readonly<Record<string, Obstacle>> = {
  compiler: noCuda,
  flags: noCompiler,
  device: noOverrides,
  runtime: noLaunch,
  buffers: noLaunch,
  host: noServer,
  stdin: noLibrary,
  files: noLibrary,
  argv: noMain,
};

const isEmpty = (value: unknown): boolean => value == null || Object.keys(value).length === 0;

/** The keys and options that were given, and that some programs have no use for. */
export function doubtfulSettings(scenario: Scenario): (readonly [name: string, obstacle: Obstacle])[] {
  const { written, handlers, allowDir, openmpRuntime, spec } = scenario;
  const keys = Object.keys(KEYS).filter((key) => !isEmpty(written[key]) && (key !== 'device' || isOverridden(spec)));
  const changes = bugsOf(scenario).flatMap(({ name, suite, override }) => (suite === 'rpc' && override ? name : []));
  return [
    ...keys.map((key) => [`\`${key}\``, KEYS[key]] as const),
    ...[...changes, ...spec.host.variants].map((name) => [`\`${name}\``, ownClient] as const),
    ...(handlers === undefined ? [] : [['--handlers', noServer] as const]),
    ...(openmpRuntime === undefined ? [] : [['--openmp-runtime', noOpenMp] as const]),
    ...(allowDir === undefined ? [] : [['--allow-dir', noLibrary] as const]),
  ];
}

const isOverridden = ({ device }: Scenario['spec']): boolean =>
  typeof device === 'object' && Object.keys(device).some((key) => key !== 'base');

export const noEffect = (name: string, reason: string): string => `${name} has no effect: ${reason}.`;

/** A sentence for each key or option that cannot apply. They are no errors, since one option serves a whole folder. */
export function ignoredSettings(prepared: Prepared, { seed, host }: Partial<RunOptions> = {}): string[] {
  const replaced = [...(seed ? ['--seed'] : []), ...(host === 'workers' ? ['--host workers'] : [])];
  return [
    ...doubtfulSettings(prepared.scenario).flatMap(([name, obstacle]) => {
      const reason = obstacle(prepared);
      return reason ? noEffect(name, reason) : [];
    }),
    ...(prepared.scenario.spec.schedule ? replaced : []).map((name) =>
      noEffect(name, "the scenario's `schedule` makes every choice"),
    ),
  ];
}
