import { InstructionParser } from './instructions.ts';
import { nameOf, type Position, Tokens } from './tokens.ts';
import type { BasicBlock, FunctionDefinition, MetadataNode, Module, Parameter } from './tree.ts';
import { parseAddressSpace, TypeParser } from './types.ts';

const TERMINATOR = /^(ret|br|switch|invoke|unreachable|resume|indirectbr|callbr)$/;

export function parseModule(text: string, file: string): Module {
  return new ModuleParser(text, file).parse();
}

function typeDefinitions(text: string): Map<string, Position> {
  const definitions = new Map<string, Position>();
  let line = 1;
  let counted = 0;
  for (const { 0: whole, 1: name, index } of text.matchAll(/^[ \t]*(%"[^"\n]*"|%[-\w.$]+) *= *type\b/gm)) {
    for (; counted < index; counted++) if (text[counted] === '\n') line++;
    definitions.set(name, { offset: index + whole.length, line });
  }
  return definitions;
}

function parseMetadataNode(tokens: Tokens): MetadataNode {
  tokens.accept('distinct');
  const kind = tokens.take(/^!/, 'a metadata node');
  const closer = tokens.take(/^[({]$/, 'a metadata node') === '(' ? ')' : '}';
  const fields = new Map<string, string>();
  tokens.list(closer, () => {
    const name = tokens.peek() === ':' ? tokens.next() : String(fields.size);
    while (tokens.current !== ',' && tokens.current !== closer) {
      fields.set(name, tokens.current);
      tokens.skip();
    }
  });
  return { kind, fields };
}

class ModuleParser {
  private readonly tokens: Tokens;
  private readonly parser: InstructionParser;
  private readonly module: Module;
  /** Most of a file with debug information is metadata that nothing asks for, so nodes are read on demand. */
  private readonly metadata = new Map<string, Position | MetadataNode>();

  constructor(text: string, file: string) {
    this.tokens = new Tokens(text, file);
    this.parser = new InstructionParser(this.tokens, new TypeParser(typeDefinitions(text)));
    this.module = {
      file,
      triple: '',
      dataLayout: '',
      functions: new Map(),
      declarations: new Set(),
      variables: new Map(),
      aliases: new Map(),
      attributeGroups: new Map(),
      metadata: (id) => (id === undefined ? undefined : this.metadataNode(id)),
      metadataIds: () => this.metadata.keys(),
    };
  }

  parse(): Module {
    const { tokens } = this;
    while (tokens.current !== '') {
      const token = tokens.current;
      if (token === 'define') this.definition();
      else if (token === 'declare') this.declaration();
      else if (token === 'attributes') this.attributeGroup();
      else if (token === 'target') this.target();
      else if (token.startsWith('@')) this.variable();
      else if (token.startsWith('!')) this.metadataDefinition();
      else if (token.startsWith('%')) this.typeDefinition();
      else if (/^([$^].|source_filename$|uselistorder)/.test(token)) tokens.skipLine();
      else if (token === 'module') tokens.fail('module-level assembly is not supported');
      else tokens.expected('a definition or a declaration');
    }
    return this.module;
  }

  private metadataNode(id: string): MetadataNode | undefined {
    const entry = this.metadata.get(id);
    if (!entry || 'kind' in entry) return entry;
    const node = parseMetadataNode(this.tokens.from(entry));
    this.metadata.set(id, node);
    return node;
  }

  private metadataDefinition(): void {
    const id = this.tokens.next();
    this.tokens.expect('=');
    this.metadata.set(id, this.tokens.position);
    this.tokens.skipLine();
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
      const key = nameOf(tokens.current);
      tokens.skip();
      if (tokens.accept('=')) attributes.set(key, nameOf(tokens.next()));
    }
  }

  private declaration(): void {
    const { tokens } = this;
    while (!tokens.current.startsWith('@')) tokens.skip();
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
    while (!/^(global|constant|alias)$/.test(tokens.current)) {
      if (tokens.current === 'addrspace') addressSpace = parseAddressSpace(tokens);
      else if (tokens.current === '(') tokens.skip();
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
      else if (/^![a-z]/.test(tokens.current)) attachments.set(tokens.next(), tokens.next());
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
      if (/^![a-z]/.test(tokens.current)) attachments.set(tokens.next(), tokens.next());
      else if (tokens.current.startsWith('#')) words.push(tokens.next());
      else tokens.skip();
    }
    const entry = String(parameters.filter((parameter) => /^\d+$/.test(parameter.name)).length);
    this.module.functions.set(name, {
      name,
      line,
      words,
      attachments,
      returnType,
      parameters,
      variadic,
      ...this.body(entry),
    });
  }

  private parameters(): Pick<FunctionDefinition, 'parameters' | 'variadic'> {
    const { tokens, parser } = this;
    const parameters: Parameter[] = [];
    let unnamed = 0;
    tokens.expect('(');
    const variadic = tokens.list(')', () => {
      if (tokens.accept('...')) return true;
      const type = parser.type();
      const passing = parser.passing();
      const name = tokens.current.startsWith('%') ? nameOf(tokens.next()) : String(unnamed);
      if (/^\d+$/.test(name)) unnamed++;
      parameters.push({ ...passing, name, type });
      return false;
    });
    return { parameters, variadic: variadic.includes(true) };
  }

  private body(entry: string): Pick<FunctionDefinition, 'blocks' | 'debugVariables'> {
    const { tokens, parser } = this;
    const blocks: BasicBlock[] = [];
    const debugVariables = new Map<string, string>();
    do {
      const labelled = blocks.length > 0 || tokens.peek() === ':';
      const block: BasicBlock = { label: labelled ? nameOf(tokens.next()) : entry, instructions: [] };
      if (labelled) tokens.expect(':');
      blocks.push(block);
      while (!TERMINATOR.test(block.instructions.at(-1)?.opcode ?? '')) {
        if (tokens.current.startsWith('#dbg_')) this.debugRecord(debugVariables);
        else block.instructions.push(parser.instruction());
      }
    } while (!tokens.accept('}'));
    return { blocks, debugVariables };
  }

  /** Notes a record such as `#dbg_value(i32 %x, !12, !DIExpression(), !20)` if it describes the whole variable. */
  private debugRecord(variables: Map<string, string>): void {
    const { tokens } = this;
    const record = [tokens.next()];
    while (tokens.continuesLine) record.push(tokens.next());
    const comma = record.indexOf(',');
    const [value, variable] = [record[comma - 1] ?? '', record[comma + 1]];
    const partial = record.some((token) => /^(!DIArgList|DW_OP_(LLVM_fragment|stack_value))$/.test(token));
    if (value.startsWith('%') && !partial && !variables.has(nameOf(value))) variables.set(nameOf(value), variable);
    // An assignment names the variable's address as its last local.
    const address = record[0] === '#dbg_assign' && record.findLast((token) => token.startsWith('%'));
    if (address && address !== value && !variables.has(nameOf(address))) variables.set(nameOf(address), variable);
  }
}
