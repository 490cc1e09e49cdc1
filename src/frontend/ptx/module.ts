import type { FoldingBuilder } from '../../isa/folding-builder.ts';
import { addressWidth, type Space } from '../../isa/instructions.ts';
import type { Register } from '../../isa/operands.ts';
import type { DeviceFunction, Variable } from '../../isa/program.ts';
import { InputError } from '../../support/errors.ts';
import type { SourceLocation } from '../../support/source.ts';
import { demangledName } from '../mangling.ts';
import { initialValue, layoutOf, MEMORY_SPACES, scalarTypeOf } from './declarations.ts';
import { Names, type PtxBinding } from './names.ts';
import type { ModuleSyntax, PtxDeclaration } from './syntax/tree.ts';

/** Only texture instructions can use these, and those are refused. */
const OPAQUE_TYPES = ['texref', 'samplerref', 'surfref'];

/** A module's variables, and the names that all its functions see. */
export class PtxModule {
  readonly variables: Variable[] = [];
  readonly suppliedFunctions = new Set<DeviceFunction>();
  private readonly spaces = new Map<string, Space>();
  private readonly taken = new Set<string>();

  constructor(readonly syntax: ModuleSyntax) {
    for (const { name } of [...syntax.functions, ...syntax.variables]) this.taken.add(name);
    for (const { name } of syntax.functions) this.spaces.set(name, 'generic');
    for (const declaration of syntax.variables) {
      if (OPAQUE_TYPES.includes(declaration.type)) continue;
      this.spaces.set(declaration.name, this.define(declaration, declaration.name, declaration.location));
    }
  }

  namesFor(code: FoldingBuilder): Names {
    return new Names({
      find: (name) => {
        const space = this.spaces.get(name);
        return space && symbolBinding(code, this.symbolOf(name), space);
      },
    });
  }

  /** Two functions may each have a variable of one name. */
  declareInside(declaration: PtxDeclaration, code: FoldingBuilder, location: SourceLocation): PtxBinding {
    let symbol = declaration.name;
    for (let suffix = 1; declaration.linkage !== 'extern' && this.taken.has(symbol); suffix++) {
      symbol = `${declaration.name}.${suffix}`;
    }
    this.taken.add(symbol);
    return symbolBinding(code, symbol, this.define(declaration, symbol, location));
  }

  supply(variable: Variable): void {
    if (!this.variables.some(({ name }) => name === variable.name)) this.variables.push(variable);
  }

  private symbolOf(name: string): string {
    return this.syntax.aliases.get(name) ?? name;
  }

  private define(declaration: PtxDeclaration, symbol: string, location: SourceLocation): Space {
    const { name, linkage } = declaration;
    if (declaration.space === 'reg' || declaration.space === 'param' || declaration.space === 'local') {
      throw new InputError(`.${declaration.space} ${name} must be declared inside a function`, declaration.location);
    }
    const space = MEMORY_SPACES[declaration.space];
    const layout = layoutOf(declaration);
    const sourceName = demangledName(name) ?? (symbol === name ? undefined : name);
    const variable = { name: symbol, sourceName, space, ...layout, element: scalarTypeOf(declaration), location };
    if (linkage !== 'extern') {
      this.variables.push({ ...variable, linkage, ...initialValue(declaration, (target) => this.symbolOf(target)) });
    } else if (space === 'shared' && layout.size === 0)
      this.supply({ ...variable, linkage: 'internal', dynamic: true });
    return space;
  }
}

function symbolBinding(code: FoldingBuilder, symbol: string, space: Space): PtxBinding {
  const address = (): Register => {
    const dest = code.register(addressWidth(space));
    code.emit({ kind: 'symbol', dest, name: symbol });
    return dest;
  };
  return { kind: 'memory', space, symbol, address };
}
