import type * as ast from '@babel/types';
import { closest } from 'fastest-levenshtein';
import { InputError } from '../../support/errors.ts';
import { declarationsIn } from './declarations.ts';
import { DEVICE_MODULE } from './intrinsics/index.ts';
import { LexicalScope } from './scope.ts';
import type { SymbolTable } from './symbols.ts';
import { nameOf, parseFile, unsupported } from './syntax.ts';
import type { Binding } from './values.ts';

/** Replaces definitions in `target` with the ones of the same name that `file` exports. */
export interface Override {
  readonly target: string;
  readonly file: string;
}

export interface SourceReader {
  read(file: string): string;
  /** The file of each built-in module, such as `lanewise/rpc`. Every file in its folder or below is library code. */
  readonly modules: Readonly<Record<string, string>>;
  readonly overrides?: readonly Override[];
}

interface SourceModule {
  readonly scope: LexicalScope;
  readonly exports: Map<string, () => Binding | undefined>;
  /** The sources of its `export *` lines. */
  readonly forwards: ast.StringLiteral[];
}

const DEVICE = 'lanewise/device';
const DEVICE_EXPORTS = new Map([...DEVICE_MODULE].map(([name, binding]) => [name, () => binding]));

function normalize(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[\\/]/)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

const folderOf = (file: string): string => normalize(file).replace(/[^/]*$/, '');

/** A search compiles many programs against the same runtimes. */
const libraryTrees = new Map<string, { readonly text: string; readonly tree: ast.Program }>();

function parseLibraryFile(file: string, text: string): ast.Program {
  const known = libraryTrees.get(file);
  const tree = known?.text === text ? known.tree : parseFile(file, text);
  libraryTrees.set(file, { text, tree });
  return tree;
}

/** Reads each file once, and only when a name in it is needed. */
export class Modules {
  private readonly loaded = new Map<string, SourceModule>();

  constructor(
    private readonly sources: SourceReader,
    private readonly symbols: SymbolTable,
  ) {}

  load(file: string, read = (): string => this.sources.read(file)): SourceModule {
    const known = this.loaded.get(normalize(file));
    if (known) return known;
    const libraryName = this.libraryName(file);
    const { body } = (libraryName === undefined ? parseFile : parseLibraryFile)(file, read());
    const scope = new LexicalScope({ file, libraryName });
    const module: SourceModule = { scope, exports: new Map(), forwards: [] };
    this.loaded.set(normalize(file), module);
    for (const statement of body) this.declare(module, statement);
    for (const override of this.sources.overrides ?? []) {
      if (normalize(override.target) === normalize(file)) this.applyOverride(module, override.file);
    }
    return module;
  }

  /** Every name that a module exports, its own first. */
  *exportsOf(module: SourceModule, seen = new Set<SourceModule>()): Generator<[string, () => Binding | undefined]> {
    if (seen.has(module)) return;
    seen.add(module);
    yield* module.exports;
    for (const source of module.forwards) yield* this.exportsOf(this.imported(module, source), seen);
  }

  private libraryName(file: string): string | undefined {
    const path = normalize(file);
    const [name, root] = Object.entries(this.sources.modules).find(([, root]) => path.startsWith(folderOf(root))) ?? [];
    return root && `${name}/${path.slice(folderOf(root).length, -'.ts'.length)}`.replaceAll('/', '.');
  }

  private declare(module: SourceModule, node: ast.Statement): void {
    const { scope, exports } = module;
    if (node.type === 'ImportDeclaration') {
      for (const specifier of node.specifiers) {
        if (specifier.type !== 'ImportSpecifier') throw unsupported(scope, specifier);
        defineLazily(scope, specifier.local, () => this.importName(module, node.source, specifier.imported));
      }
    } else if (node.type === 'ExportAllDeclaration') {
      module.forwards.push(node.source);
    } else if (node.type === 'ExportNamedDeclaration' && !node.declaration) {
      for (const specifier of node.specifiers) {
        if (specifier.type !== 'ExportSpecifier') throw unsupported(scope, specifier);
        const { local, exported } = specifier;
        const find = (): Binding | undefined =>
          node.source ? this.importName(module, node.source, local) : scope.lookup(local.name);
        exports.set(nameOf(scope, exported), find);
      }
    } else {
      const declaration = node.type === 'ExportNamedDeclaration' ? node.declaration : undefined;
      for (const { id, resolve } of declarationsIn(this.symbols, scope, declaration ?? node)) {
        defineLazily(scope, id, resolve);
        if (declaration) exports.set(id.name, () => scope.lookup(id.name));
      }
    }
  }

  private importName(module: SourceModule, source: ast.StringLiteral, node: ast.Node): Binding {
    const wanted = nameOf(module.scope, node);
    const names: string[] = [];
    for (const [name, find] of this.exportsOf(this.imported(module, source))) {
      const binding = name === wanted ? find() : undefined;
      if (binding) return binding;
      names.push(name);
    }
    const hint = names.length > 0 ? `Did you mean ${closest(wanted, names)}?` : 'It exports nothing.';
    throw module.scope.error(node, `${source.value} does not export ${wanted}`, hint);
  }

  private imported({ scope }: SourceModule, source: ast.StringLiteral): SourceModule {
    const { modules } = this.sources;
    const name = source.value;
    if (name === DEVICE) return { scope, forwards: [], exports: DEVICE_EXPORTS };
    if (Object.hasOwn(modules, name)) return this.load(modules[name]);
    if (!name.startsWith('.')) {
      const hint = `Import a relative path, or one of ${[DEVICE, ...Object.keys(modules)].join(', ')}.`;
      throw scope.error(source, `there is no module ${name}`, hint);
    }
    const file = normalize(folderOf(scope.source.file) + name.replace(/(\.[jt]s)?$/, '.ts'));
    return this.load(file, () => {
      try {
        return this.sources.read(file);
      } catch (error) {
        throw scope.error(source, `cannot import ${name}`, error instanceof Error ? error.message : undefined);
      }
    });
  }

  /** One file may override several targets, and each of its exports must replace something in one of them. */
  private applyOverride({ scope }: SourceModule, file: string): void {
    const targets = this.sources.overrides?.filter((other) => other.file === file).map(({ target }) => target) ?? [];
    for (const [name, find] of this.load(file).exports) {
      if (scope.has(name)) scope.define(name, () => find() as Binding);
      else if (!targets.some((target) => this.load(target).scope.has(name))) {
        const hint = `An override may only export names from ${targets.join(' and ')}.`;
        throw new InputError(`${name} replaces nothing`, { file, line: 0 }, hint);
      }
    }
  }
}

function defineLazily(scope: LexicalScope, id: ast.Identifier, resolve: () => Binding): void {
  if (scope.has(id.name))
    throw scope.error(id, `${id.name} is declared twice`, 'Types and values share one namespace.');
  let isResolving = false;
  scope.define(id.name, () => {
    if (isResolving) throw scope.error(id, `${id.name} is defined in terms of itself`, 'Break the cycle.');
    isResolving = true;
    return resolve();
  });
}
