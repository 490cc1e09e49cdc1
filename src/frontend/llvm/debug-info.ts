import type { SourceLocation } from '../../support/source.ts';
import { demangledName, regionName } from '../mangling.ts';
import { nameOf } from './syntax/tokens.ts';
import type { FunctionDefinition, GlobalSymbol, MetadataNode, Module } from './syntax/tree.ts';

/** What the driver has clang call the folder of our own headers. */
export const HEADER_FOLDER = '<lanewise>';
/** Ours, the system's, the compiler's, and the toolkit's wherever an installer, conda or pip has put it. */
const LIBRARY_FOLDERS = [
  ...['^<lanewise>', '^/usr/(local/)?(include|lib|lib64)/', '/clang/[\\d.]+/include/', '/include/(c\\+\\+|cccl)/'],
  '/((local|opt)/cuda[^/]*|cuda-[\\d.]+|CUDA/v[\\d.]+|targets/[^/]+|nvidia/[^/]+|usr)/(bin/\\.\\./)?include/',
];
const LIBRARY_FILE = new RegExp(LIBRARY_FOLDERS.join('|'));
export const isLibraryFile = (file: string): boolean => LIBRARY_FILE.test(file.replaceAll('\\', '/'));

/** Chains of metadata are cut here, since a damaged file can make them circular. */
const MAX_DEPTH = 64;

const QUALIFIERS = new Map([
  ['DW_TAG_const_type', 'const'],
  ['DW_TAG_volatile_type', 'volatile'],
]);

/** Answers questions about the source from a module's debug metadata. */
export class DebugInfo {
  private readonly locations = new Map<string, SourceLocation | undefined>();

  private readonly files = new Map<MetadataNode | undefined, Pick<SourceLocation, 'file' | 'library'> | undefined>();
  /** Whether the module has debug information at all. */
  readonly isPresent: boolean;

  constructor(private readonly module: Module) {
    this.isPresent = module.metadata('!llvm.dbg.cu') !== undefined;
  }

  /** Undefined for code that the optimiser merged from several lines. */
  location(id: string | undefined, depth = 0): SourceLocation | undefined {
    if (id === undefined || depth > MAX_DEPTH) return undefined;
    if (!this.locations.has(id)) this.locations.set(id, this.readLocation(this.module.metadata(id), depth));
    return this.locations.get(id);
  }

  /** Where a function or a variable is defined: in the source if that is known, else in the IR. */
  definition(symbol: GlobalSymbol): SourceLocation {
    const node = this.describe(symbol);
    return this.place(node, node) ?? this.inAssembly(symbol.line);
  }

  /** @param within names the function, since no debug information does. */
  inAssembly(line: number, within?: GlobalSymbol): SourceLocation {
    const { file, triple } = this.module;
    // What clang adds to a program's host code, such as its start-up, is in no line of the source.
    if (triple.startsWith('x86_64') && this.isPresent) return { file, line: 0, library: true };
    // Bitcode is an input that the user has named, wherever it is installed.
    const library = isLibraryFile(file) && !/\.bc$/i.test(file);
    const name = within && !library && (this.sourceName(within) ?? within.name);
    return { file, line, ...(name && { function: name }), ...(library && { library }) };
  }

  sourceName(symbol: GlobalSymbol): string | undefined {
    const region = regionName(symbol.name);
    if (region) return region;
    const node = this.describe(symbol);
    const names = [this.text(node, 'name')];
    let scope = this.child(node, 'scope');
    for (
      ;
      scope && /Namespace|Composite/.test(scope.kind) && names.length < MAX_DEPTH;
      scope = this.child(scope, 'scope')
    ) {
      names.unshift(this.text(scope, 'name'));
    }
    const name = names.at(-1) ? names.filter(Boolean).join('::') : demangledName(symbol.name);
    return name && name !== symbol.name ? name : undefined;
  }

  variableName(id: string | undefined): string | undefined {
    return this.text(this.module.metadata(id), 'name');
  }

  /** Whether a global variable, or each element of it, is an unsigned integer. */
  isUnsigned(symbol: GlobalSymbol): boolean {
    let type = this.unaliased(this.child(this.describe(symbol), 'type'));
    if (type?.fields.get('tag') === 'DW_TAG_array_type') type = this.unaliased(this.child(type, 'baseType'));
    return /unsigned|boolean/.test(type?.fields.get('encoding') ?? '');
  }

  parameterName(fn: FunctionDefinition, index: number): string | undefined {
    const variables = [...this.tuple(this.describe(fn)?.fields.get('retainedNodes')), ...fn.debugVariables.values()];
    const parameter = variables.find((id) => {
      const fields = this.module.metadata(id)?.fields;
      return fields?.get('arg') === String(index + 1) && fields.get('scope') === fn.attachments.get('!dbg');
    });
    return this.variableName(parameter);
  }

  /** The types of a function's parameters, as the source spells them. */
  parameterTypes(fn: GlobalSymbol): string[] {
    const body = this.regionBody(fn);
    const types = this.child(this.child(body ?? this.describe(fn), 'type'), 'types');
    const nodes = [...(types?.fields.values() ?? [])].slice(1).map((id) => this.module.metadata(id));
    return nodes.map((node) => this.typeName(body ? this.unaliased(node) : node, 0));
  }

  /** An OpenMP kernel takes every scalar as an integer. Only the function that it forwards to has their types. */
  private regionBody({ name }: GlobalSymbol): MetadataNode | undefined {
    if (!name.startsWith('__omp_offloading_')) return undefined;
    const nodes = [...this.module.metadataIds()].map(this.module.metadata);
    return nodes.find((node) => node?.kind === '!DISubprogram' && this.text(node, 'name') === `${name}_debug__`);
  }

  unaliased(node: MetadataNode | undefined, depth = 0): MetadataNode | undefined {
    const isAlias = depth < MAX_DEPTH && /typedef|const|volatile|restrict/.test(node?.fields.get('tag') ?? '');
    return isAlias ? this.unaliased(this.child(node, 'baseType'), depth + 1) : node;
  }

  /** The last token of each field of a tuple. */
  tuple(id: string | undefined): string[] {
    return [...(this.module.metadata(id)?.fields.values() ?? [])];
  }

  private describe(symbol: GlobalSymbol): MetadataNode | undefined {
    const node = this.module.metadata(symbol.attachments.get('!dbg'));
    return this.child(node, 'var') ?? node;
  }

  private child(node: MetadataNode | undefined, field: string): MetadataNode | undefined {
    return this.module.metadata(node?.fields.get(field));
  }

  private text(node: MetadataNode | undefined, field: string): string | undefined {
    const token = node?.fields.get(field);
    return token && nameOf(token);
  }

  private readLocation(node: MetadataNode | undefined, depth: number): SourceLocation | undefined {
    const place = this.place(node, this.child(node, 'scope'));
    if (!place) return undefined;
    const inlinedAt = this.location(node?.fields.get('inlinedAt'), depth + 1);
    const name = this.enclosingFunction(this.child(node, 'scope'));
    return { ...place, ...(name && { function: name }), ...(inlinedAt && { inlinedAt }) };
  }

  private enclosingFunction(scope: MetadataNode | undefined, depth = 0): string | undefined {
    if (!scope || scope.kind === '!DISubprogram' || depth > MAX_DEPTH) return this.text(scope, 'name');
    return this.enclosingFunction(this.child(scope, 'scope'), depth + 1);
  }

  place(node: MetadataNode | undefined, scope: MetadataNode | undefined): SourceLocation | undefined {
    const [line, column] = [Number(node?.fields.get('line')), Number(node?.fields.get('column'))];
    const source = this.child(scope, 'file');
    if (!this.files.has(source)) this.files.set(source, this.readFile(source));
    const file = this.files.get(source);
    return file && line > 0 ? { ...file, line, ...(column > 0 && { column }) } : undefined;
  }

  private readFile(node: MetadataNode | undefined): Pick<SourceLocation, 'file' | 'library'> | undefined {
    const [name, directory] = [this.text(node, 'filename'), this.text(node, 'directory')];
    if (!name) return undefined;
    const file = !directory || directory === '.' || /^([/<]|\w:)/.test(name) ? name : `${directory}/${name}`;
    return { file, ...(isLibraryFile(file) && { library: true }) };
  }

  typeName(node: MetadataNode | undefined, depth: number): string {
    if (!node || depth > MAX_DEPTH) return 'void';
    const name = this.text(node, 'name');
    if (name) return name;
    const tag = node.fields.get('tag') ?? '';
    if (/structure|class|union|enumeration/.test(tag)) return 'struct';
    const base = this.typeName(this.child(node, 'baseType'), depth + 1);
    if (/pointer|reference/.test(tag)) return base.endsWith('*') ? `${base}*` : `${base} *`;
    if (tag === 'DW_TAG_array_type') {
      const lengths = this.tuple(node.fields.get('elements')).map((id) =>
        this.module.metadata(id)?.fields.get('count'),
      );
      return base + lengths.map((length = '') => `[${length.replace(/\D.*/, '')}]`).join('');
    }
    const qualifier = QUALIFIERS.get(tag);
    return qualifier && !base.endsWith('*') ? `${qualifier} ${base}` : base;
  }
}
