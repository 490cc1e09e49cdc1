// The changes that the page makes to a workspace. Each keeps the scenario in step with the files.
import type { Workspace } from '../../../src/cli/playground/protocol.ts';
import { isOffloading, isProgramFile, mayHaveHostCode } from '../../../src/support/languages.ts';
import { valuesOf, withFileRenamed, withKeys } from './scenario-text.ts';

const NOT_CODE = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:[^"\\\n]|\\.)*"/g;
const MAIN = /\b(int|void|auto)\s+main\s*\(|^main\s*\(/m;

const listOf = (value: unknown): unknown[] => (value == null ? [] : [value].flat());
const keyOf = ({ files, scenario }: Workspace, key: string): unknown[] => listOf(valuesOf(files[scenario])?.[key]);

export const withText = (workspace: Workspace, file: string, text: string): Workspace => ({
  ...workspace,
  files: { ...workspace.files, [file]: text },
});

const withScenarioKeys = (workspace: Workspace, keys: Record<string, unknown>): Workspace =>
  withText(workspace, workspace.scenario, withKeys(workspace.files[workspace.scenario], keys));

const withPrograms = (workspace: Workspace, programs: readonly unknown[]): Workspace =>
  withScenarioKeys(workspace, { program: programs.length === 1 ? programs[0] : programs });

/** Why a file cannot have this name, if that is so. */
export function objectionTo(name: string, { files }: Workspace): string | undefined {
  if (Object.hasOwn(files, name)) return `There is already a file called ${name}.`;
  const isPlain = /^[\p{L}\p{N}_][\p{L}\p{N}_ .+()-]{0,99}\.[\w+]+$/u.test(name);
  return isPlain ? undefined : 'A name has an extension and no folder, as in helpers.cuh.';
}

/** A source joins the program. Device TypeScript is imported instead, as a header is included. */
export function withFile(workspace: Workspace, name: string, text: string): Workspace {
  const added = withText(workspace, name, text);
  const programs = keyOf(workspace, 'program');
  const joins = isProgramFile(name) && !name.endsWith('.ts') && !programs.includes(name);
  return joins ? withPrograms(added, [...programs, name]) : added;
}

export function withoutFile(workspace: Workspace, name: string): Workspace {
  const { [name]: _, ...files } = workspace.files;
  const programs = keyOf(workspace, 'program');
  return programs.includes(name)
    ? withPrograms(
        { ...workspace, files },
        programs.filter((path) => path !== name),
      )
    : { ...workspace, files };
}

export function renamed({ files, scenario }: Workspace, from: string, to: string): Workspace {
  const entries = Object.entries(files).map(([name, text]) => [
    name === from ? to : name,
    name === scenario ? withFileRenamed(text, from, to) : text,
  ]);
  return { scenario: scenario === from ? to : scenario, files: Object.fromEntries(entries) };
}

/** A source with a `main` that the scenario passes over, since it launches kernels itself. */
export function skippedMain(workspace: Workspace): string | undefined {
  const launches = keyOf(workspace, 'launch');
  if (launches.length === 0 || launches.some((launch) => Object(launch).kernel === 'main')) return undefined;
  const hasMain = (name: string): boolean =>
    mayHaveHostCode(name) &&
    Object.hasOwn(workspace.files, name) &&
    MAIN.test(workspace.files[name].replace(NOT_CODE, ''));
  return keyOf(workspace, 'program').map(String).find(hasMain);
}

/** Takes out what belongs to the scenario's own launches. As for the command, a `main` in plain C runs on the device. */
export function runningMain(workspace: Workspace): Workspace {
  const isWhole = isOffloading(keyOf(workspace, 'program').map(String), keyOf(workspace, 'flags').map(String));
  const launch = isWhole ? undefined : { kernel: 'main', grid: 1, block: 1 };
  const gone = ['about', 'buffers', 'globals', 'inputs', 'expect', 'schedule'].map((key) => [key, undefined]);
  return withScenarioKeys(workspace, { ...Object.fromEntries(gone), launch });
}

export const expectsTheSame = (one: Workspace, other: Workspace): boolean =>
  JSON.stringify(keyOf(one, 'expect')) === JSON.stringify(keyOf(other, 'expect'));

/** The one to show first. */
export const mainFileOf = ({ files, scenario }: Workspace): string =>
  Object.keys(files).find((name) => name !== scenario) ?? scenario;
