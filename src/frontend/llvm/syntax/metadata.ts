import type { LlvmTokens, TextPosition } from './tokens.ts';
import type { MetadataNode } from './tree.ts';

/** A node as LLVM prints it, all of whose fields are one token. Most are such, and reading them so is far quicker. */
const PLAIN_NODE = /(?:distinct )?(!DI\w+)\(((?:\w+: (?:[\w!]+|"[^"\n]*")(?:, |(?=\))))*)\)/y;
const PLAIN_FIELD = /(\w+): ([\w!]+|"[^"]*")/g;
const DEFINITION = /(!\d+) = .*\n/y;

/** Most of a file with debug information is metadata that nothing asks for, so nodes are read on demand. */
export class MetadataTable {
  private readonly entries = new Map<string, TextPosition | MetadataNode>();

  constructor(
    private readonly source: string,
    private readonly tokens: LlvmTokens,
  ) {}

  ids(): Iterable<string> {
    return this.entries.keys();
  }

  node(id: string): MetadataNode | undefined {
    const entry = this.entries.get(id);
    if (!entry || 'kind' in entry) return entry;
    const node = this.plainNode(entry) ?? parseNode(this.tokens.from(entry));
    this.entries.set(id, node);
    return node;
  }

  /** Notes where the definition at the cursor is, and those on the lines that follow it, and moves past them. */
  skipDefinitions(): void {
    const { tokens, source } = this;
    let { offset, line } = tokens.position;
    DEFINITION.lastIndex = offset;
    for (let match = DEFINITION.exec(source); match; match = DEFINITION.exec(source)) {
      this.entries.set(match[1], { offset: offset + match[1].length + ' = '.length, line: line++ });
      offset = DEFINITION.lastIndex;
    }
    if (line > tokens.line) {
      tokens.moveTo({ offset, line });
      return;
    }
    const id = tokens.next();
    tokens.expect('=');
    this.entries.set(id, tokens.position);
    tokens.skipLine();
  }

  private plainNode({ offset }: TextPosition): MetadataNode | undefined {
    PLAIN_NODE.lastIndex = offset;
    const [, kind, text] = PLAIN_NODE.exec(this.source) ?? [];
    if (kind === undefined) return undefined;
    const fields = new Map<string, string>();
    for (let field = PLAIN_FIELD.exec(text); field; field = PLAIN_FIELD.exec(text)) fields.set(field[1], field[2]);
    return { kind, fields };
  }
}

function parseNode(tokens: LlvmTokens): MetadataNode {
  tokens.accept('distinct');
  const kind = tokens.take(/^!/, 'a metadata node');
  const closer = tokens.take(/^[({]$/, 'a metadata node') === '(' ? ')' : '}';
  const fields = new Map<string, string>();
  tokens.listUntil(closer, () => {
    const name = tokens.peek() === ':' ? tokens.next() : String(fields.size);
    while (tokens.text !== ',' && tokens.text !== closer) {
      fields.set(name, tokens.text);
      tokens.skip();
    }
  });
  return { kind, fields };
}
