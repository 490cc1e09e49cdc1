import { DebugInfo } from '../../llvm/debug-info.ts';
import { Layout } from '../../llvm/layout.ts';
import { parseModule } from '../../llvm/syntax/module.ts';
import type { FunctionDefinition, GlobalSymbol, Instruction, Module, Type, Value } from '../../llvm/syntax/tree.ts';

/** A module as clang printed it, edited line by line. */
export class Listing {
  readonly module: Module;
  readonly debug: DebugInfo;
  readonly layout: Layout;
  private readonly lines: string[];
  private readonly edited = new Map<number, string>();
  private readonly declarations = new Map<string, string>();
  /** The ids of new metadata, by its text. */
  private readonly nodes = new Map<string, string>();
  private temporaries = 0;

  constructor(assembly: string, file: string) {
    this.lines = assembly.split('\n');
    this.module = parseModule(assembly, file);
    this.debug = new DebugInfo(this.module);
    this.layout = new Layout(this.module.dataLayout);
  }

  /** Whether a function's body has this text, which is quicker to tell than to parse the body. */
  mentions({ line }: FunctionDefinition, text: string): boolean {
    return this.lines.slice(line, this.lines.indexOf('}', line)).some((one) => one.includes(text));
  }

  /** The line as it was printed. */
  textOf({ line }: Instruction | GlobalSymbol): string {
    return this.lines[line - 1];
  }

  replace({ line }: Instruction, text: string): void {
    this.edited.set(line, text);
  }

  /** The new instructions get the source location of `place`. */
  insertBefore(next: Instruction, instructions: readonly string[], place = next): void {
    const located = instructions.map((text) => `  ${text}${place.debug ? `, !dbg ${place.debug}` : ''}\n`);
    this.replace(next, located.join('') + (this.edited.get(next.line) ?? this.textOf(next)));
  }

  /** Adds metadata to an instruction, as it now stands. */
  attach(instruction: Instruction, attachment: string): void {
    this.replace(instruction, `${this.edited.get(instruction.line) ?? this.textOf(instruction)}, ${attachment}`);
  }

  /** The id of a metadata node with this text. The module has fewer nodes than lines, so those numbers are free. */
  node(text: string): string {
    const id = this.nodes.get(text) ?? `!${this.lines.length + this.nodes.size}`;
    this.nodes.set(text, id);
    return id;
  }

  /** Adds a function's declaration or definition, unless the module has it. */
  declare(name: string, text: string): void {
    if (!this.module.declarations.has(name)) this.declarations.set(name, text);
  }

  newName(): string {
    return `%lanewise.${this.temporaries++}`;
  }

  toString(): string {
    const lines = this.lines.map((text, i) => this.edited.get(i + 1) ?? text);
    const nodes = Array.from(this.nodes, ([text, id]) => `${id} = ${text}`);
    return [...lines, ...this.declarations.values(), ...nodes, ''].join('\n');
  }
}

export const spellLocal = (name: string): string => (/^[\w.$-]+$/.test(name) ? `%${name}` : `%"${name}"`);

export const spaceNumber = (type: Type): number => (type.kind === 'pointer' ? type.addressSpace : 0);

export const instructionsOf = ({ blocks }: FunctionDefinition): Instruction[] =>
  blocks.flatMap(({ instructions }) => instructions);

/** Returns a function that finds the instruction or constant expression that computes a value. */
export function definitionsIn(fn: FunctionDefinition): (value: Value) => Instruction | undefined {
  const byName = new Map(instructionsOf(fn).map((instruction) => [instruction.result, instruction]));
  return (value) => {
    if (value.kind === 'expression') return value.instruction;
    return value.kind === 'local' ? byName.get(value.name) : undefined;
  };
}

/** Returns a function that lists the instructions that use an instruction's result. */
export function usersIn(fn: FunctionDefinition): (instruction: Instruction) => readonly Instruction[] {
  const users = new Map<string | undefined, Instruction[]>();
  for (const instruction of instructionsOf(fn)) {
    for (const operand of instruction.operands) {
      if (operand.kind !== 'local') continue;
      const known = users.get(operand.name);
      if (known) known.push(instruction);
      else users.set(operand.name, [instruction]);
    }
  }
  return ({ result }) => users.get(result) ?? [];
}
