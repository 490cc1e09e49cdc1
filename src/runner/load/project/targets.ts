/*
 * Finds the programs in a project, and the sources of each. Where the build's link steps are known, they say. Otherwise
 * each source that defines `main` is a program, and takes the sources that define what it lacks, as a linker takes the
 * members of an archive.
 */
import { basename, dirname, join, parse, relative, resolve } from 'node:path';
import { undefinedSymbols } from '../../../isa/link.ts';
import { HOST_PREFIX, type Program } from '../../../isa/program.ts';
import { InputError } from '../../../support/errors.ts';
import { suggest } from '../../../support/suggest.ts';
import type { Unit } from './database.ts';
import { type LinkStep, linkStepsOf } from './link-steps.ts';

export interface Target {
  /** Where the build puts the program, or would. */
  readonly executable: string;
  readonly units: readonly Unit[];
  /** The build's name for it. */
  readonly name?: string;
  /** Those of its units that are in archives, and so are linked only if they are needed. */
  readonly members?: readonly Unit[];
}

const MAIN = `${HOST_PREFIX}main`;
const ARCHIVE = /\.(a|lib)$/;

type Compile = (unit: Unit) => Promise<Program>;

/** @param wanted is a program's name or path, or that of the source with its `main`. */
export async function chooseTarget(
  file: string,
  units: readonly Unit[],
  compile: Compile,
  wanted?: string,
): Promise<Target> {
  const refusal = (message: string, hint?: string): InputError => new InputError(message, { file, line: 0 }, hint);
  const linked = linkedTargets(units, linkStepsOf(units, dirname(file)));
  const targets = linked.length > 0 ? linked : await targetsByMain(units, compile, wanted);
  if (targets.length === 0) throw refusal('none of its sources has a main', 'A scenario can launch a kernel alone.');
  const names = namesOf(targets);
  const byName = targets.filter(
    ({ executable, name }) => wanted === undefined || wanted === name || isNamed(executable, wanted),
  );
  const chosen = byName.length > 0 ? byName : targets.filter((one) => hasSource(one, wanted as string));
  if (chosen.length === 1) return withNeededMembers(chosen[0], compile);
  if (chosen.length === 0) throw refusal(`there is no target "${wanted}"; ${suggest(wanted as string, names)}`);
  const listed = chosen.map((target) => names[targets.indexOf(target)]).join(', ');
  throw refusal(`the project has ${chosen.length} programs: ${listed}`, 'Pick one with --target NAME.');
}

const isNamed = (path: string, wanted: string): boolean =>
  path === resolve(wanted) || [path, path.replace(/\.exe$/, '')].some((one) => one.endsWith(join('/', wanted)));

const hasSource = ({ units }: Target, wanted: string): boolean => units.some(({ source }) => isNamed(source, wanted));

function namesOf(targets: readonly Target[]): string[] {
  const names = targets.map(({ executable }) => basename(executable));
  const isUnique = (name: string): boolean => names.indexOf(name) === names.lastIndexOf(name);
  return names.map((name, i) => (isUnique(name) ? name : relative('', targets[i].executable)));
}

/** A build may compile a source twice, as for a static and a shared library. */
const withoutRepeats = (units: readonly Unit[]): Unit[] =>
  units.filter(({ source }, i) => units.findIndex((other) => other.source === source) === i);

function linkedTargets(units: readonly Unit[], known: readonly LinkStep[]): Target[] {
  const oneStep = units.filter(({ links }) => links);
  const outputOf = ({ output, directory }: Unit): string => output ?? join(directory, 'a.out');
  const steps: LinkStep[] = [
    ...known,
    ...oneStep.map((one) => ({ output: outputOf(one), inputs: one.linkedWith, isProgram: true })),
  ];
  // Where some objects have no known link step, one of them may be a program too.
  if (known.length === 0 && oneStep.length < units.length) return [];
  const programs = new Set(steps.filter(({ isProgram }) => isProgram).map(({ output }) => output));
  return [...programs].map((executable) => {
    const unitsThrough = (isFollowed: (path: string) => boolean): Unit[] => {
      const needed = new Set([executable]);
      for (const path of needed) {
        for (const { output, inputs } of steps)
          if (output === path && isFollowed(path)) for (const input of inputs) needed.add(input);
      }
      return units.filter((unit) => needed.has(outputOf(unit)));
    };
    const { name, takesWholeArchives } = steps.find(({ output }) => output === executable) as LinkStep;
    const certain = unitsThrough((path) => takesWholeArchives || !ARCHIVE.test(path));
    const all = withoutRepeats(unitsThrough(() => true));
    const members = all.filter(({ source }) => !certain.some((unit) => unit.source === source));
    return { executable, name, units: all, members };
  });
}

/** A lone member is what its archive was named for, so that case needs no compiling. */
async function withNeededMembers(target: Target, compile: Compile): Promise<Target> {
  const { units, members = [] } = target;
  if (members.length <= 1) return target;
  const modules = new Map(await Promise.all(units.map(async (unit) => [unit, await compile(unit)] as const)));
  const roots = units.filter((unit) => !members.includes(unit));
  const taken = linkedFrom(roots, members, modules);
  return { ...target, units: units.filter((unit) => taken.includes(unit)) };
}

/** The roots, and the first candidate that defines `main` or any symbol which those taken so far lack. */
function linkedFrom(roots: readonly Unit[], candidates: readonly Unit[], modules: ReadonlyMap<Unit, Program>): Unit[] {
  const definitions = new Map([...modules].map(([unit, module]) => [unit, definedBy(module)]));
  const taken = new Set(roots);
  const provide = (symbol: string): void => {
    const provider = [...taken, ...candidates].find((other) => definitions.get(other)?.has(symbol));
    if (provider) taken.add(provider);
  };
  provide(MAIN);
  for (const unit of taken) for (const symbol of undefinedSymbols(modules.get(unit) as Program)) provide(symbol);
  return [...taken];
}

async function targetsByMain(all: readonly Unit[], compile: Compile, wanted?: string): Promise<Target[]> {
  const units = withoutRepeats(all);
  const outcomes = await Promise.allSettled(units.map(compile));
  const modules = new Map<Unit, Program>();
  for (const [index, outcome] of outcomes.entries()) {
    const unit = units[index];
    if (outcome.status === 'fulfilled') modules.set(unit, outcome.value);
    // Once the user has picked a program, another that cannot be compiled is not in its way.
    else if (wanted === undefined || [unit.source, executableOf(unit)].some((path) => isNamed(path, wanted))) {
      throw outcome.reason;
    }
  }
  const mains = [...modules].flatMap(([unit, module]) => (definedBy(module).has(MAIN) ? unit : []));
  const others = [...modules.keys()].filter((unit) => !mains.includes(unit));
  return mains.map((main) => {
    if (mains.length === 1) return { executable: executableOf(main), units: [main, ...others] };
    // Of two sources that define a symbol, the one beside the main is the likelier.
    const candidates = others.toSorted((a, b) => distance(main, a) - distance(main, b));
    return { executable: executableOf(main), units: linkedFrom([main], candidates, modules) };
  });
}

const distance = (from: Unit, to: Unit): number => relative(dirname(from.source), to.source).split(/[\\/]/).length;

/** Bear records `nvcc k.cu -o k` with a `-c` added, so it is the output's name that tells a program from an object. */
const executableOf = ({ output, source }: Unit): string =>
  output === undefined || /\.(o|obj)$/.test(output) ? join(dirname(output ?? source), parse(source).name) : output;

const definedBy = ({ functions, variables }: Program): Set<string> =>
  new Set([...functions, ...variables].flatMap(({ name, linkage }) => (linkage === 'internal' ? [] : name)));
