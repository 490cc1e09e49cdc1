import type * as ast from '@babel/types';
import type { DeviceFunction, Program, Variable } from '../../isa/program.ts';
import type { SourceLocation } from '../../support/source.ts';
import { freshContext, lowerFunction } from './functions.ts';
import { encodeInitial } from './initializers.ts';
import { locationOf } from './scope.ts';
import { type DeviceType, elementOf, type FunctionType, layoutOf } from './types.ts';
import type { Closure, StaticVariable } from './values.ts';

export type SymbolName = Pick<DeviceFunction, 'name' | 'sourceName' | 'linkage'>;
export type SymbolDefinition = Closure | StaticVariable;

const identityOf = (definition: SymbolDefinition): ast.Node =>
  (definition.kind === 'function' && definition.instance?.node) || definition.node;

/** The program being built. A definition is lowered when something first refers to it. */
export class SymbolTable {
  /** Statements and expressions lowered so far, each inlined copy counted. */
  nodeCount = 0;
  private readonly functions: DeviceFunction[] = [];
  private readonly variables: Variable[] = [];
  private readonly pending: (() => void)[] = [];
  private readonly names = new Map<ast.Node, string>();
  private readonly strings = new Map<string, string>();
  private readonly exports = new Map<string, SymbolDefinition>();
  private readonly exportedNames = new Map<ast.Node, string>();
  private readonly taken = new Set<string>();

  constructor(readonly target: string) {}

  /** Gives a definition a C symbol. All exports come before anything is lowered. */
  export(name: string, definition: SymbolDefinition): void {
    const { scope } = definition;
    const node = identityOf(definition);
    const earlier = this.exports.get(name);
    if (earlier && (identityOf(earlier) === node || scope.source.libraryName !== undefined)) return;
    if (earlier) throw scope.error(node, `${name} is already exported by ${earlier.scope.source.file}`, 'Rename one.');
    const alias = this.exportedNames.get(node);
    if (alias) throw scope.error(node, `${name} is already exported as ${alias}`, 'A definition has one symbol.');
    this.exports.set(name, definition);
    this.exportedNames.set(node, name);
    this.taken.add(name);
  }

  /** Adds the definition of a C symbol, if it is one of the exports. */
  require(name: string): string {
    const definition = this.exports.get(name);
    if (definition?.kind === 'function') this.function(definition);
    else if (definition) this.variable(definition);
    return name;
  }

  function(closure: Closure, expected?: FunctionType): string {
    const { node, scope } = closure;
    if (node.type === 'TSDeclareFunction') return this.require(closure.name);
    if (!scope.isFileScope) {
      throw scope.error(node, 'a nested function has no address', 'Declare it at the top of the file.');
    }
    return this.once(closure, (symbol) => {
      this.functions.push(lowerFunction(this, { ...closure, expected: closure.expected ?? expected }, symbol));
    });
  }

  variable(variable: StaticVariable): string {
    const { node, scope, type, space, initial, dynamic } = variable;
    if (variable.imported) return this.require(variable.name);
    return this.once(variable, (symbol) => {
      const location = locationOf(node, scope.source);
      const { size, align } = layoutOf(type, location);
      const contents = initial && encodeInitial(freshContext(this, scope, node), type, initial);
      this.variables.push({
        ...symbol,
        space,
        size,
        align,
        element: elementOf(type),
        ...(isUnsigned(type) && { unsigned: true }),
        ...(dynamic && { dynamic }),
        ...contents,
        location,
      });
    });
  }

  /** A C string in constant memory. */
  string(text: string, location: SourceLocation): string {
    const known = this.strings.get(text);
    if (known) return known;
    const name = this.unique('.str');
    const data = new TextEncoder().encode(`${text}\0`);
    this.strings.set(text, name);
    this.variables.push({ name, linkage: 'internal', space: 'constant', size: data.length, align: 1, data, location });
    return name;
  }

  /** Adds a function that was lowered in the middle of another. */
  addOutlined(lower: (symbol: SymbolName) => DeviceFunction): string {
    const name = this.unique('ts.outlined');
    this.functions.push(lower({ name, sourceName: 'an outlined callback', linkage: 'internal' }));
    return name;
  }

  finish(): Program {
    for (const lower of this.pending) lower();
    return { functions: this.functions, variables: this.variables };
  }

  private once(definition: SymbolDefinition, lower: (symbol: SymbolName) => void): string {
    const known = this.names.get(identityOf(definition));
    if (known) return known;
    const symbol = this.symbolFor(definition);
    this.names.set(identityOf(definition), symbol.name);
    this.pending.push(() =>
      lower(symbol.name === definition.name ? symbol : { ...symbol, sourceName: definition.name }),
    );
    return symbol.name;
  }

  /** A runtime's variables are weak and have fixed names, so that modules compiled apart share them. */
  private symbolFor(definition: SymbolDefinition): SymbolName {
    const { kind, name, scope } = definition;
    const { libraryName } = scope.source;
    const exported = this.exportedNames.get(identityOf(definition));
    if (exported) return { name: exported, linkage: libraryName === undefined ? 'external' : 'weak' };
    if (kind === 'static' && libraryName !== undefined && scope.isFileScope) {
      return { name: name.startsWith('__') ? name : `${libraryName}.${name}`, linkage: 'weak' };
    }
    // The dot keeps a file's own function apart from a C symbol of the same name.
    return { name: this.unique(kind === 'function' ? `ts.${name}` : name), linkage: 'internal' };
  }

  private unique(base: string): string {
    let name = base;
    for (let suffix = 1; this.taken.has(name); suffix++) name = `${base}.${suffix}`;
    this.taken.add(name);
    return name;
  }
}

const isUnsigned = (type: DeviceType): boolean =>
  type.kind === 'array' ? isUnsigned(type.of) : type.kind === 'number' && type.family === 'unsigned';
