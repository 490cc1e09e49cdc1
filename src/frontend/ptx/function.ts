import { FoldingBuilder } from '../../isa/folding-builder.ts';
import type { Space } from '../../isa/instructions.ts';
import type { Register } from '../../isa/operands.ts';
import { tidy } from '../../isa/passes/index.ts';
import type { DeviceFunction, Kernel, KernelParameter } from '../../isa/program.ts';
import { InputError } from '../../support/errors.ts';
import { demangledName } from '../mangling.ts';
import { assignedOnce, localBinding, lowerBody, parameterBinding, registerBinding } from './body.ts';
import { Contraction } from './contraction.ts';
import { layoutOf, scalarTypeOf } from './declarations.ts';
import type { PtxFrame } from './instruction.ts';
import { toGeneric } from './instructions/addresses.ts';
import { Locations } from './locations.ts';
import type { PtxModule } from './module.ts';
import { Names } from './names.ts';
import { withCanonicalNans } from './nans.ts';
import { withCudaPrintf } from './printf.ts';
import { type FunctionSyntax, flatten, namesIn, type PtxDeclaration, type Statement } from './syntax/tree.ts';

/** How a body uses its parameters, which PTX does not declare. */
interface ParameterUses {
  readonly addressTaken: ReadonlySet<string>;
  /** Those that are converted to global addresses. */
  readonly pointers: ReadonlySet<string>;
}

function usesIn(statements: readonly Statement[]): ParameterUses {
  const [addressTaken, pointers] = [new Set<string>(), new Set<string>()];
  const loadedFrom = new Map<string, string>();
  for (const statement of statements) {
    if (statement.kind !== 'instruction') continue;
    const [dest, source] = statement.args.map((argument) => namesIn(argument)[0]);
    if (/^(mov|cvta)\./.test(statement.mnemonic)) addressTaken.add(source);
    if (statement.mnemonic.startsWith('ld.param')) loadedFrom.set(dest, source);
    if (statement.mnemonic.startsWith('cvta.to.global')) pointers.add(loadedFrom.get(source) ?? '');
  }
  return { addressTaken, pointers };
}

function describe(declaration: PtxDeclaration, index: number, { pointers }: ParameterUses): KernelParameter {
  const { name, pointer, length, vectorLength } = declaration;
  const layout = layoutOf(declaration);
  const described = { name: /_param_\d+$/.test(name) ? `arg${index}` : name, ...layout };
  if (length !== undefined || vectorLength > 1) return { ...described, type: 'aggregate' };
  if (layout.size === 8 && (pointer || pointers.has(name))) return { ...described, type: 'pointer', space: 'generic' };
  return { ...described, type: scalarTypeOf(declaration) ?? 'aggregate' };
}

/** Declares a function's parameters and results. */
class ParameterScope {
  readonly names: Names;

  constructor(
    private readonly code: FoldingBuilder,
    outer: Names,
    private readonly uses: ParameterUses,
    /** The space that the address of a parameter is in. */
    readonly space: Space,
  ) {
    this.names = new Names(outer);
  }

  declare(declaration: PtxDeclaration): readonly Register[] {
    const binding = (declaration.space === 'reg' ? registerBinding : parameterBinding)(this.code, declaration);
    this.names.declare(declaration.name, binding);
    return binding.kind === 'register' ? [binding.register] : binding.words;
  }

  /** A parameter whose address is taken moves to private memory. */
  receive(declaration: PtxDeclaration): readonly Register[] {
    const { code, space } = this;
    const words = this.declare(declaration);
    if (declaration.space === 'reg' || !this.uses.addressTaken.has(declaration.name)) return words;
    const bytes = words[0]?.width === 64 ? 8 : 4;
    const align = Math.max(layoutOf(declaration).align, bytes);
    const local = localBinding(code, {
      ...declaration,
      type: `b${8 * bytes}`,
      vectorLength: 1,
      length: words.length,
      align,
    });
    const place = { space: 'private', address: local.address(), size: bytes, align: bytes } as const;
    for (const [index, word] of words.entries()) {
      code.emit({ kind: 'store', ...place, offset: index * bytes, values: [word] });
    }
    const address = space === 'private' ? local.address : () => toGeneric(code, local.address(), 'private');
    this.names.declare(declaration.name, { kind: 'memory', space, address });
    return words;
  }

  receiveAggregate({ name }: PtxDeclaration): Register {
    const address = this.code.register(64);
    this.names.declare(name, { kind: 'memory', space: 'constant', address: () => address });
    return address;
  }
}

function kernelOf({ parameters, directives }: FunctionSyntax, uses: ParameterUses): Kernel {
  const bounds = directives.get('maxntid') ?? directives.get('reqntid');
  const cluster = directives.get('reqnctapercluster');
  return {
    parameters: parameters.map((declaration, index) => describe(declaration, index, uses)),
    ...(bounds && { maxThreads: bounds.reduce((a, b) => a * b, 1) }),
    minBlocks: directives.get('minnctapersm')?.[0],
    maxRegisters: directives.get('maxnreg')?.[0],
    ...(cluster && { cluster: [cluster[0], cluster[1] ?? 1, cluster[2] ?? 1] as const }),
  };
}

export function lowerFunction(syntax: FunctionSyntax, body: readonly Statement[], module: PtxModule): DeviceFunction {
  const { name, linkage } = syntax;
  if (linkage === 'extern') throw new InputError(`${name} is .extern, and cannot have a body`, syntax.location);
  const statements = flatten(body);
  const locations = new Locations(module.syntax.files, name);
  const firstLoc = statements.find((statement) => statement.kind === 'loc');
  if (firstLoc) locations.follow(firstLoc);
  const location = locations.of(syntax.location, syntax.isKernel);
  const code = new FoldingBuilder(location);

  const uses = usesIn(statements);
  const kernel = syntax.isKernel ? kernelOf(syntax, uses) : undefined;
  const isAggregate = (index: number): boolean => kernel?.parameters[index].type === 'aggregate';
  const spills = syntax.parameters.some(({ name }, index) => !isAggregate(index) && uses.addressTaken.has(name));
  const signature = new ParameterScope(
    code,
    module.namesFor(code),
    uses,
    kernel ? (spills ? 'generic' : 'constant') : 'private',
  );
  const parameters = syntax.parameters.flatMap((declaration, index) =>
    isAggregate(index) ? signature.receiveAggregate(declaration) : signature.receive(declaration),
  );
  const results = syntax.results.flatMap((declaration) => signature.declare(declaration));

  const frame: PtxFrame = {
    code,
    carry: code.variable(32),
    rolledLoops: new Set(),
    contraction: new Contraction(module.syntax.debug ? [] : body),
    assignedOnce: assignedOnce(body, syntax.parameters),
    results,
    parameterSpace: signature.space,
    supply: (variable) => module.supply({ ...variable, linkage: 'weak', location }),
    supplyFunction: (fn) => module.suppliedFunctions.add(fn),
  };
  if (syntax.directives.has('blocksareclusters'))
    code.terminate({
      kind: 'unsupported',
      message: '.blocksareclusters is not supported: a grid is counted in blocks',
    });
  lowerBody(body, signature.names, frame, {
    follow: (loc) => locations.follow(loc),
    locate: (inPtx) => locations.of(inPtx, syntax.isKernel),
    variable: (declaration) => module.declareInside(declaration, code, location),
  });
  if (!code.terminated) code.terminate({ kind: 'return', values: results });
  const header = { name, sourceName: demangledName(name), linkage, kernel, parameters, location };
  const fn = tidy(code.finish({ ...header, results: results.map(({ width }) => width) }), code.ranks);
  return withCanonicalNans(withCudaPrintf(fn));
}
