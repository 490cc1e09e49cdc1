import type { SourceLocation } from '../../support/source.ts';
import { SPACES } from '../instructions.ts';
import type { Register } from '../operands.ts';
import {
  type DeviceFunction,
  type KernelParameter,
  LINKAGES,
  type Linkage,
  PARAMETER_TYPES,
  type Program,
  type Relocation,
  SCALAR_TYPES,
  type Variable,
} from '../program.ts';
import { parameterWidth, verify } from '../verify.ts';
import { defaultParameterSize, isLiteral, literalBits } from './literals.ts';
import { BodyReader } from './parse-body.ts';
import { bytesOf, SIZES } from './parse-operation.ts';
import { FunctionScope, readWidth, registerSpelling } from './scope.ts';
import { FORMAT_VERSION, refuse, type SimtToken, SimtTokens } from './tokens.ts';

/** Reads and verifies a module in the text form. docs/isa.md gives the grammar. */
export function parseProgram(text: string, file: string): Program {
  const program = new ProgramReader(new SimtTokens(text, file)).read();
  verify(program);
  return program;
}

class ProgramReader {
  private readonly paths = new Map<string, string>();

  constructor(private readonly tokens: SimtTokens) {}

  read(): Program {
    const { tokens } = this;
    const functions: DeviceFunction[] = [];
    const variables: Variable[] = [];
    for (this.version(); tokens.current.kind !== 'end'; tokens.endLine()) {
      const start = tokens.current;
      if (tokens.accept('file')) {
        this.paths.set(tokens.name(), tokens.string());
        continue;
      }
      const linkage = tokens.acceptOneOf(LINKAGES) ?? 'external';
      const keyword = tokens.oneOf(['kernel', 'function', 'global', 'shared', 'constant']);
      if (keyword === 'kernel' || keyword === 'function') functions.push(this.function(start, linkage, keyword));
      else variables.push(this.variable(start, linkage, keyword));
    }
    return { functions, variables };
  }

  private version(): void {
    const { tokens } = this;
    tokens.skipBlankLines();
    const start = tokens.current;
    if (!tokens.accept('simt')) tokens.expected(`'simt ${FORMAT_VERSION}'`);
    const version = tokens.count();
    if (version !== FORMAT_VERSION) refuse(start, `this is version ${version} of the format, and only 1 can be read`);
    tokens.endLine();
  }

  private location(start: SimtToken): SourceLocation {
    const { tokens } = this;
    if (!tokens.accept('@')) return start.location;
    const chain: SourceLocation[] = [];
    do {
      const alias = tokens.current.kind === 'word';
      const name = tokens.name();
      tokens.expect(':');
      const line = tokens.count();
      const column = tokens.accept(':') ? tokens.count() : undefined;
      const file = (alias ? this.paths.get(name) : undefined) ?? name;
      chain.push({ file, line, column, library: tokens.accept('library') || undefined });
    } while (tokens.accept('in'));
    return chain.reduceRight((inlinedAt, location) => ({ ...location, inlinedAt }));
  }

  private function(start: SimtToken, linkage: Linkage, keyword: 'kernel' | 'function'): DeviceFunction {
    const { tokens } = this;
    const scope = new FunctionScope(tokens);
    const name = tokens.name();
    const described: KernelParameter[] = [];
    const parameters = tokens.parenthesised(() =>
      keyword === 'kernel' ? this.kernelParameter(scope, described) : scope.register(scope.mention()),
    );
    const results = tokens.accept('->') ? tokens.list(() => readWidth(tokens)) : [];
    const count = (): number => tokens.count();
    const { source, ...limits } = tokens.attributes({
      source: () => tokens.name(),
      maxthreads: count,
      minblocks: count,
      maxregisters: count,
      cluster: () => [count(), count(), count()] as const,
    });
    if (keyword !== 'kernel') for (const limit in limits) refuse(start, `only a kernel can have ${limit}`);
    const { maxthreads: maxThreads, minblocks: minBlocks, maxregisters: maxRegisters, cluster } = limits;
    const kernel =
      keyword === 'kernel' ? { parameters: described, maxThreads, minBlocks, maxRegisters, cluster } : undefined;
    const location = this.location(start);
    const blocks = new BodyReader(scope, results, (token) => this.location(token)).read();
    return { name, sourceName: source, linkage, kernel, parameters, results, ...scope.finish(), blocks, location };
  }

  private kernelParameter(scope: FunctionScope, described: KernelParameter[]): Register {
    const { tokens } = this;
    const token = tokens.take('register');
    tokens.expect(':');
    const type = tokens.oneOf(PARAMETER_TYPES);
    const space = tokens.acceptOneOf(SPACES);
    const given = tokens.attributes({
      name: () => tokens.name(),
      size: () => tokens.count(),
      align: () => tokens.count(),
      source: () => tokens.name(),
    });
    const size = given.size ?? defaultParameterSize(type) ?? tokens.expected("'size'");
    const align = given.align ?? defaultParameterSize(type) ?? tokens.expected("'align'");
    const name = given.name ?? registerSpelling(token).name ?? token.text;
    const parameter = { name, type, size, align, space, sourceType: given.source };
    described.push(parameter);
    return scope.register({ token }, parameterWidth(parameter));
  }

  private variable(start: SimtToken, linkage: Linkage, space: Variable['space']): Variable {
    const { tokens } = this;
    const name = tokens.name();
    const given = tokens.attributes({
      size: () => tokens.count(),
      align: () => tokens.count(),
      element: () => tokens.oneOf(SCALAR_TYPES),
      dynamic: () => true,
      scratch: () => true,
      source: () => tokens.name(),
    });
    const { align = 1, element, dynamic, scratch, source: sourceName } = given;
    const size = given.size ?? (dynamic ? 0 : tokens.expected("'size'"));
    const location = this.location(start);
    const initialValue = tokens.accept('{') ? this.initialValue() : {};
    return { name, sourceName, linkage, space, size, align, element, dynamic, scratch, ...initialValue, location };
  }

  private initialValue(): Pick<Variable, 'data' | 'relocations'> {
    const { tokens } = this;
    const chunks: number[][] = [];
    const relocations: Relocation[] = [];
    for (tokens.endLine(); !tokens.accept('}'); tokens.endLine()) {
      const keyword = tokens.oneOf([...SIZES, 'hex', 'address.b32', 'address.b64']);
      if (keyword === 'hex') chunks.push(this.hexadecimal());
      else if (keyword === 'address.b32' || keyword === 'address.b64') {
        const [symbol, addend] = [tokens.name(), tokens.displacement()];
        tokens.expect('at');
        relocations.push({ offset: tokens.count(), size: keyword === 'address.b32' ? 4 : 8, symbol, addend });
      } else chunks.push(tokens.list(() => this.element(bytesOf(keyword))).flat());
    }
    return {
      data: chunks.length > 0 ? Uint8Array.from(chunks.flat()) : undefined,
      relocations: relocations.length > 0 ? relocations : undefined,
    };
  }

  private hexadecimal(): number[] {
    const token = this.tokens.current;
    const digits = this.tokens.string();
    if (digits.length % 2 === 1 || /[^\da-f]/i.test(digits)) refuse(token, 'expected pairs of hexadecimal digits');
    return (digits.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
  }

  private element(size: number): number[] {
    if (!isLiteral(this.tokens.current)) this.tokens.expected('a number');
    const bits = literalBits(this.tokens.next(), 8 * size, 'b');
    return Array.from({ length: size }, (_, index) => Number((bits >> BigInt(8 * index)) & 0xffn));
  }
}
