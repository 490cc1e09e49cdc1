import { inlineChain, type SourceLocation } from '../../support/source.ts';
import { definedRegisters, usedRegisters } from '../instructions.ts';
import type { Register } from '../operands.ts';
import { type DeviceFunction, instructionsOf, type KernelParameter, type Program, type Variable } from '../program.ts';
import { defaultParameterSize } from './literals.ts';
import { InstructionPrinter, printDisplacement, printLabel, printName, words } from './print-instruction.ts';
import { FORMAT_VERSION, isWord } from './tokens.ts';

const LOCATION_COLUMN = 56;
const BYTES_PER_LINE = 32;

/** The text form, from which `parseProgram` gives back an equal program. */
export function printProgram({ variables, functions }: Program): string {
  const files = new FileTable();
  const definitions = [
    variables.flatMap((variable) => printVariable(variable, files)),
    ...functions.map((fn) => printFunction(fn, files)),
  ];
  const sections = [[`simt ${FORMAT_VERSION}`], files.declarations(), ...definitions];
  return sections.flatMap((lines) => (lines.length > 0 ? `${lines.join('\n')}\n` : [])).join('\n');
}

/** Gives each path a short name, so that a long one is written once. */
class FileTable {
  private readonly aliases = new Map<string, string>();

  location(location: SourceLocation): string {
    const chain = inlineChain(location).map(({ file, line, column, library }) =>
      words(`${this.alias(file)}:${line}${column === undefined ? '' : `:${column}`}`, library && 'library'),
    );
    return `@ ${chain.join(' in ')}`;
  }

  declarations(): string[] {
    return [...this.aliases].flatMap(([path, alias]) =>
      path === alias ? [] : `file ${alias} ${JSON.stringify(path)}`,
    );
  }

  private alias(path: string): string {
    const known = this.aliases.get(path);
    if (known !== undefined) return known;
    const base = path.replace(/^.*[/\\]/s, '').replace(/[^\w.]/g, '_');
    const taken = new Set(this.aliases.values());
    const stem = isWord(base) ? base : `_${base}`;
    let alias = stem;
    for (let suffix = 2; taken.has(alias); suffix++) alias = `${stem}.${suffix}`;
    this.aliases.set(path, alias);
    return alias;
  }
}

const printSource = (name: string | undefined): string | false => name !== undefined && `source ${printName(name)}`;

function printVariable(variable: Variable, files: FileTable): string[] {
  const { name, sourceName, linkage, space, size, align, dynamic, data, relocations = [], location } = variable;
  const header = words(
    linkage !== 'external' && linkage,
    `${space} ${printName(name)} size ${size} align ${align}`,
    variable.element && `element ${variable.element}`,
    dynamic && 'dynamic',
    variable.scratch && 'scratch',
    printSource(sourceName),
    files.location(location),
  );
  const body = [
    ...(data ? printBytes(data) : []),
    ...relocations.map(
      ({ size, symbol, addend, offset }) =>
        `  address.b${8 * size} ${printName(symbol)}${printDisplacement(addend)} at ${offset}`,
    ),
  ];
  return body.length > 0 ? [`${header} {`, ...body, '}'] : [header];
}

function printBytes(data: Uint8Array): string[] {
  return Array.from({ length: Math.max(Math.ceil(data.length / BYTES_PER_LINE), 1) }, (_, line) => {
    const bytes = data.subarray(line * BYTES_PER_LINE, (line + 1) * BYTES_PER_LINE);
    return `  hex "${Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')}"`;
  });
}

function printKernelParameter(parameter: KernelParameter, register: string, registerName?: string): string {
  const { name, type, space, size, align, sourceType } = parameter;
  return words(
    `${register}: ${type}`,
    space,
    name !== registerName && `name ${printName(name)}`,
    size !== defaultParameterSize(type) && `size ${size}`,
    align !== defaultParameterSize(type) && `align ${align}`,
    printSource(sourceType),
  );
}

function printFunction(fn: DeviceFunction, files: FileTable): string[] {
  const { name, sourceName, linkage, kernel, results, registerNames } = fn;
  const printer = new InstructionPrinter(fn);
  const parameters = fn.parameters.map((register, index) =>
    kernel
      ? printKernelParameter(kernel.parameters[index], printer.operand(register), registerNames.get(register.id))
      : printer.sized(register),
  );
  const header = words(
    linkage !== 'external' && linkage,
    `${kernel ? 'kernel' : 'function'} ${printName(name)}(${parameters.join(', ')})`,
    results.length > 0 && `-> ${results.join(', ')}`,
    printSource(sourceName),
    kernel?.maxThreads !== undefined && `maxthreads ${kernel.maxThreads}`,
    kernel?.minBlocks !== undefined && `minblocks ${kernel.minBlocks}`,
    kernel?.maxRegisters !== undefined && `maxregisters ${kernel.maxRegisters}`,
    kernel?.cluster && `cluster ${kernel.cluster.join(' ')}`,
    files.location(fn.location),
  );
  return [
    `${header} {`,
    ...unusedRegisters(fn).map((register) => `  register ${printer.operand(register)}`),
    ...fn.locals.map(({ name, size, align }) => `  local ${printName(name)} size ${size} align ${align}`),
    ...fn.blocks.flatMap((block, index) => [
      `${printLabel(index)}:`,
      ...instructionsOf(block).map(
        (instruction) =>
          `  ${printer.instruction(instruction).padEnd(LOCATION_COLUMN)} ${files.location(instruction.location)}`,
      ),
    ]),
    '}',
  ];
}

/** Those that no instruction mentions, and without which a name or the register count would be lost. */
function unusedRegisters({ parameters, blocks, registerNames, registerCount }: DeviceFunction): Register[] {
  const unused = new Set([...registerNames.keys(), ...(registerCount > 0 ? [registerCount - 1] : [])]);
  const mentioned = blocks
    .flatMap(instructionsOf)
    .flatMap((each) => [...definedRegisters(each), ...usedRegisters(each)]);
  for (const { id } of [...parameters, ...mentioned]) unused.delete(id);
  return [...unused].sort((a, b) => a - b).map((id) => ({ kind: 'register', width: 32, id }));
}
