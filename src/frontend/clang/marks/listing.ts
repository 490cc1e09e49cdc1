import { DebugInfo } from '../../llvm/debug-info.ts';
import { Layout } from '../../llvm/layout.ts';
import { parseModule } from '../../llvm/syntax/module.ts';
import type { FunctionDefinition, GlobalSymbol, Instruction, Module, Type, Value } from '../../llvm/syntax/tree.ts';

/** A module as clang printed it, edited line by line. Most of a C++ file is library code, whose bodies are never parsed. */
export class Listing {
  /** The module, with empty function bodies. */
  readonly outline: Module;
  readonly debug: DebugInfo;
  readonly layout: Layout;
  private readonly lines: string[];
  /** By the line of its `define`, the line of each function's closing brace. Lines count from 1. */
  private readonly ends = new Map<number, number>();
  private readonly edited = new Map<number, string>();
  private readonly declarations = new Map<string, string>();
  private temporaries = 0;

  constructor(
    assembly: string,
    private readonly file: string,
  ) {
    this.lines = assembly.split('\n');
    let start = 0;
    const outline = this.lines.map((text, i) => {
      if (start === 0) {
        if (text.startsWith('define ')) start = i + 1;
        return text;
      }
      if (text !== '}') return '';
      this.ends.set(start, i + 1);
      start = 0;
      return 'unreachable }';
    });
    this.outline = parseModule(outline.join('\n'), file);
    this.debug = new DebugInfo(this.outline);
    this.layout = new Layout(this.outline.dataLayout);
  }

  parse(isWanted: (symbol: GlobalSymbol, body: readonly string[]) => boolean): FunctionDefinition[] {
    const kept = this.lines.map((text) => (text.startsWith('%') ? text : ''));
    for (const symbol of this.outline.functions.values()) {
      const body = this.lines.slice(symbol.line - 1, this.ends.get(symbol.line));
      if (isWanted(symbol, body)) for (const [i, text] of body.entries()) kept[symbol.line - 1 + i] = text;
    }
    return [...parseModule(kept.join('\n'), this.file).functions.values()];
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

  /** Adds a function's declaration or definition, unless the module has it. */
  declare(name: string, text: string): void {
    if (!this.outline.declarations.has(name)) this.declarations.set(name, text);
  }

  newName(): string {
    return `%lanewise.${this.temporaries++}`;
  }

  toString(): string {
    return [...this.lines.map((text, i) => this.edited.get(i + 1) ?? text), ...this.declarations.values(), ''].join(
      '\n',
    );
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
