import { type FunctionBody, parseBody } from './body.ts';
import { InstructionParser } from './instructions.ts';
import { MetadataTable } from './metadata.ts';
import { LlvmTokens, nameOf, type TextPosition } from './tokens.ts';
import type { FunctionDefinition, Module, Parameter } from './tree.ts';
import { parseAddressSpace, TypeParser } from './types.ts';

export function parseModule(text: string, file: string): Module {
  return new ModuleParser(text, file).parse();
}

function typeDefinitions(text: string): Map<string, TextPosition> {
  const definitions = new Map<string, TextPosition>();
  let line = 1;
  let counted = 0;
  for (const { 0: whole, 1: name, index } of text.matchAll(/^[ \t]*(%"[^"\n]*"|%[-\w.$]+) *= *type\b/gm)) {
    for (; counted < index; counted++) if (text[counted] === '\n') line++;
    definitions.set(name, { offset: index + whole.length, line });
  }
  return definitions;
}

class ModuleParser {
  private readonly tokens: LlvmTokens;
  private readonly parser: InstructionParser;
  private readonly types: TypeParser;
  private readonly isFromLlvm: boolean;
  private readonly module: Module;
  private readonly metadata: MetadataTable;

  constructor(text: string, file: string) {
    this.tokens = new LlvmTokens(text, file);
    this.metadata = new MetadataTable(text, this.tokens);
    this.types = new TypeParser(typeDefinitions(text));
    this.parser = new InstructionParser(this.tokens, this.types);
    this.isFromLlvm = text.startsWith('; ModuleID') && text.includes('\n!llvm.ident = ');
    this.module = {
      file,
      triple: '',
      dataLayout: '',
      functions: new Map(),
      declarations: new Set(),
      variables: new Map(),
      aliases: new Map(),
      attributeGroups: new Map(),
      metadata: (id) => (id === undefined ? undefined : this.metadata.node(id)),
      metadataIds: () => this.metadata.ids(),
    };
  }

  parse(): Module {
    const { tokens } = this;
    while (tokens.text !== '') {
      const token = tokens.text;
      if (token === 'define') this.definition();
      else if (token === 'declare') this.declaration();
      else if (token === 'attributes') this.attributeGroup();
      else if (token === 'target') this.target();
      else if (token.startsWith('@')) this.variable();
      else if (token.startsWith('!')) this.metadata.skipDefinitions();
      else if (token.startsWith('%')) this.typeDefinition();
      else if (/^([$^].|source_filename$|uselistorder)/.test(token)) tokens.skipLine();
      else if (token === 'module') this.moduleAssembly();
      else tokens.expected('a definition or a declaration');
    }
    return this.module;
  }

  /** Since GCC 13, <iostream> names a symbol in assembly, which only tells the linker what version it needs. */
  private moduleAssembly(): void {
    const { tokens } = this;
    tokens.next();
    tokens.expect('asm');
    if (!/^"\s*\.globl \w+"$/.test(tokens.text)) tokens.fail('module-level assembly is not supported');
    tokens.next();
  }

  private typeDefinition(): void {
    this.tokens.next();
    this.tokens.expect('=');
    this.tokens.expect('type');
    this.parser.type();
  }

  private target(): void {
    this.tokens.next();
    const property = this.tokens.take(/^(triple|datalayout)$/, '`triple` or `datalayout`');
    this.tokens.expect('=');
    this.module[property === 'triple' ? 'triple' : 'dataLayout'] = this.tokens.string();
  }

  private attributeGroup(): void {
    const { tokens } = this;
    tokens.next();
    const attributes = new Map<string, string>();
    this.module.attributeGroups.set(tokens.next(), attributes);
    tokens.expect('=');
    tokens.expect('{');
    while (!tokens.accept('}')) {
      const key = nameOf(tokens.text);
      tokens.skip();
      attributes.set(key, tokens.accept('=') ? nameOf(tokens.next()) : '');
    }
  }

  private declaration(): void {
    const { tokens } = this;
    while (!tokens.text.startsWith('@')) tokens.skip();
    this.module.declarations.add(nameOf(tokens.next()));
    tokens.skip();
    while (tokens.continuesLine) tokens.skip();
  }

  private newName(): string {
    const name = nameOf(this.tokens.take(/^@./, 'a name'));
    const { functions, variables, aliases } = this.module;
    if (functions.has(name) || variables.has(name) || aliases.has(name)) this.tokens.fail(`@${name} is defined twice`);
    return name;
  }

  private variable(): void {
    const { tokens, parser } = this;
    const { line } = tokens;
    const name = this.newName();
    tokens.expect('=');
    const words: string[] = [];
    let addressSpace = 0;
    while (!/^(global|constant|alias)$/.test(tokens.text)) {
      if (tokens.text === 'addrspace') addressSpace = parseAddressSpace(tokens);
      else if (tokens.text === '(') tokens.skip();
      else words.push(tokens.take(/^\w+$/, '`global` or `constant`'));
    }
    if (tokens.next() === 'alias') {
      while (!tokens.accept(',')) tokens.skip();
      this.module.aliases.set(name, parser.typedValue());
      while (tokens.continuesLine) tokens.skip();
      return;
    }
    const type = parser.type();
    const initializer = words.some((word) => /^extern(al|_weak)$/.test(word)) ? undefined : parser.value(type);
    const attachments = new Map<string, string>();
    let align: number | undefined;
    let section: string | undefined;
    while (tokens.continuesLine) {
      if (tokens.accept('align')) align = tokens.natural();
      else if (tokens.accept('section')) section = nameOf(tokens.next());
      else if (/^![a-z]/.test(tokens.text)) attachments.set(tokens.next(), tokens.next());
      else tokens.skip();
    }
    this.module.variables.set(name, {
      name,
      line,
      words,
      attachments,
      type,
      addressSpace,
      initializer,
      align,
      section,
    });
  }

  private definition(): void {
    const { tokens, parser } = this;
    const { line } = tokens;
    tokens.next();
    const words = parser.words();
    const returnType = parser.type();
    const name = this.newName();
    const { parameters, variadic } = this.parameters();
    const attachments = new Map<string, string>();
    while (!tokens.accept('{')) {
      if (/^![a-z]/.test(tokens.text)) attachments.set(tokens.next(), tokens.next());
      else if (tokens.text.startsWith('#')) words.push(tokens.next());
      else tokens.skip();
    }
    const entry = String(parameters.filter((parameter) => /^\d+$/.test(parameter.name)).length);
    const body = this.bodyOnDemand(entry);
    this.module.functions.set(name, {
      name,
      line,
      words,
      attachments,
      returnType,
      parameters,
      variadic,
      get blocks() {
        return body().blocks;
      },
      get debugVariables() {
        return body().debugVariables;
      },
    });
  }

  /** A program uses little of a library, so a body that LLVM printed is read only when it is asked for. */
  private bodyOnDemand(entry: string): () => FunctionBody {
    const { tokens } = this;
    const start = tokens.position;
    let body = this.isFromLlvm && tokens.skipBody() ? undefined : parseBody(tokens, this.types, entry);
    return () => {
      body ??= parseBody(tokens.from(start), this.types, entry);
      return body;
    };
  }

  private parameters(): Pick<FunctionDefinition, 'parameters' | 'variadic'> {
    const { tokens, parser } = this;
    const parameters: Parameter[] = [];
    let unnamed = 0;
    tokens.expect('(');
    const variadic = tokens.listUntil(')', () => {
      if (tokens.accept('...')) return true;
      const type = parser.type();
      const passing = parser.passing();
      const name = tokens.text.startsWith('%') ? nameOf(tokens.next()) : String(unnamed);
      if (/^\d+$/.test(name)) unnamed++;
      parameters.push({ ...passing, name, type });
      return false;
    });
    return { parameters, variadic: variadic.includes(true) };
  }
}
