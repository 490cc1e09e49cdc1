import { type DeviceFunction, displayName, type Program, type Variable } from '../../isa/program.ts';
import type { NamedArray } from '../../scenario/data/contents.ts';
import type { Place } from '../../scenario/format/place.ts';
import { suggest } from '../../support/suggest.ts';

type Definition = DeviceFunction | Variable;

/** From the most exact way of naming a symbol to the loosest. */
const SPELLINGS: readonly ((definition: Definition) => string)[] = [
  ({ name }) => name,
  displayName,
  (definition) => displayName(definition).replace(/<.*/, ''),
  (definition) => displayName(definition).replace(/^[^<]*::/, ''),
  (definition) => displayName(definition).replace(/<.*/, '').replace(/.*::/, ''),
];

export const kernelsOf = (program: Program): DeviceFunction[] => program.functions.filter(({ kernel }) => kernel);

/** The variables that a host can read and write. */
const globalsOf = (program: Program): Variable[] => program.variables.filter(({ space }) => space !== 'shared');

/** The shortest name that picks out one of the kernels. */
export function kernelName(kernel: DeviceFunction, kernels: readonly DeviceFunction[]): string {
  return matching(kernels, displayName(kernel)).length === 1 ? displayName(kernel) : kernel.name;
}

export function findKernel(program: Program, name: string, place: Place): DeviceFunction {
  const kernels = kernelsOf(program);
  const kernel = pick(kernels, name, place) ?? bySignature(kernels, name, place);
  if (kernel) return kernel;
  const hint = matching(program.functions, name).length > 0 ? `${name} is a device function, not a kernel.` : undefined;
  throw place.error(`unknown kernel "${name}"; ${suggest(name, [...new Set(kernels.map(displayName))])}`, hint);
}

/** As `c++filt` and profilers print a kernel: `void ns::k<2>(float const*, int)`. The types only choose among overloads. */
function bySignature(kernels: readonly DeviceFunction[], signature: string, place: Place): DeviceFunction | undefined {
  const [, name, list] = /^(?:void )?([^(]+)\((.*)\)$/.exec(signature.replaceAll('(anonymous namespace)::', '')) ?? [];
  if (name === undefined) return undefined;
  const plain = (types: string): string => types.replace(/\b(const|volatile|_*restrict_*)\b|\s/g, '');
  const fitting = matching(kernels, name).filter(
    ({ kernel }) => plain(`${kernel?.parameters.map(({ sourceType }) => sourceType)}`) === plain(list),
  );
  return fitting.length === 1 ? fitting[0] : pick(kernels, name, place);
}

/** `buffers` are the other names that the scenario could have meant. */
export function findGlobal(program: Program, name: string, place: Place, buffers?: Iterable<string>): NamedArray {
  const variable = pick(globalsOf(program), name, place);
  if (variable) return { name, symbol: variable.name, type: variable.element, size: variable.size };
  const known = [
    ...(buffers ?? []),
    ...globalsOf(program)
      .map(displayName)
      .filter((known) => /^\p{L}/u.test(known)),
  ];
  const hint = buffers ? undefined : 'The optimiser removes a `const` or `static` variable that no code changes.';
  throw place.error(`unknown ${buffers ? 'buffer or global' : 'global'} "${name}"; ${suggest(name, known)}`, hint);
}

function pick<Found extends Definition>(definitions: readonly Found[], name: string, place: Place): Found | undefined {
  const found = matching(definitions, name);
  if (found.length <= 1) return found[0];
  const choices = found.map((one) => `${one.name} (${displayName(one)}, line ${one.location.line})`);
  throw place.error(`"${name}" is ambiguous`, `Name one of ${choices.join(', ')}.`);
}

function matching<Found extends Definition>(definitions: readonly Found[], name: string): Found[] {
  const compact = (text: string): string => text.replaceAll(' ', '');
  const matches = SPELLINGS.map((spell) => definitions.filter((one) => compact(spell(one)) === compact(name)));
  return matches.find((found) => found.length > 0) ?? [];
}
