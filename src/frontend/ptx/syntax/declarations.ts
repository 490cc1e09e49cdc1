import { constant, count, displacement, name } from './arguments.ts';
import type { Lexer } from './lexer.ts';
import { type Initializer, type PtxDeclaration, STATE_SPACES } from './tree.ts';

const LINKAGES = new Map<string, PtxDeclaration['linkage']>([
  ['.visible', 'external'],
  ['.weak', 'weak'],
  ['.common', 'weak'],
  ['.extern', 'extern'],
]);

const spaceAt = (lexer: Lexer): PtxDeclaration['space'] | undefined =>
  STATE_SPACES.find((space) => lexer.at(`.${space}`));

export const atDeclaration = (lexer: Lexer): boolean => spaceAt(lexer) !== undefined || LINKAGES.has(lexer.text);

export function linkage(lexer: Lexer): PtxDeclaration['linkage'] {
  const found = LINKAGES.get(lexer.text);
  if (found) lexer.next();
  return found ?? 'internal';
}

type Attributes = Pick<PtxDeclaration, 'space' | 'type' | 'vectorLength' | 'align' | 'pointer'>;

function attributes(lexer: Lexer): Attributes {
  const space = spaceAt(lexer) ?? lexer.expected('a declaration');
  let type: string | undefined;
  let align: number | undefined;
  let vectorLength = 1;
  let pointer = false;
  for (lexer.next(); lexer.is('directive'); ) {
    // What follows `.ptr` describes the memory that it points to.
    if (pointer && spaceAt(lexer)) lexer.next();
    else if (lexer.accept('.ptr')) pointer = true;
    else if (lexer.accept('.align')) {
      const bytes = count(lexer);
      if (!pointer) align = bytes;
    } else if (lexer.accept('.attribute')) lexer.skipPast(')');
    else if (/^\.v[248]$/.test(lexer.text)) vectorLength = Number(lexer.next().slice(2));
    else type = type === undefined ? lexer.next().slice(1) : lexer.expected('a name');
  }
  return { space, type: type ?? lexer.expected('a type'), vectorLength, align, pointer };
}

function address(lexer: Lexer): Initializer {
  if (!lexer.accept('generic')) return name(lexer);
  lexer.expect('(');
  const target = name(lexer);
  lexer.expect(')');
  return { ...target, offset: target.offset + displacement(lexer) };
}

function initializer(lexer: Lexer): Initializer {
  if (lexer.is('word')) return address(lexer);
  const literal = constant(lexer);
  if (literal.kind !== 'integer' || !lexer.accept('(')) return literal;
  const masked = lexer.is('word') ? address(lexer) : lexer.expected('an address');
  lexer.expect(')');
  return masked.kind === 'name' ? { ...masked, mask: literal.value } : masked;
}

/** Reads nested braces over `extents` into `elements`, and returns the index after the last. */
function initializers(lexer: Lexer, extents: number[], start: number, elements: Map<number, Initializer>): number {
  if (!lexer.accept('{')) {
    elements.set(start, initializer(lexer));
    return start + 1;
  }
  const inner = extents.slice(1);
  let next = start;
  lexer.listUntil('}', () => {
    const least = lexer.at('{') ? next + product(inner) : 0;
    next = Math.max(initializers(lexer, inner, next, elements), least);
  });
  return next;
}

const product = (extents: readonly number[]): number => extents.reduce((a, b) => a * b, 1);

function declarator(lexer: Lexer, shared: Attributes & Pick<PtxDeclaration, 'linkage'>): PtxDeclaration {
  const { location } = lexer;
  const declaration = { kind: 'declaration', ...shared, name: lexer.take('word', 'a name'), location } as const;
  if (lexer.accept('<')) {
    const range = count(lexer);
    lexer.expect('>');
    return { ...declaration, range };
  }
  const extents: number[] = [];
  for (; lexer.accept('['); lexer.expect(']')) extents.push(lexer.at(']') ? 0 : count(lexer));
  const length = extents.length > 0 ? product(extents) : undefined;
  if (!lexer.accept('=')) return { ...declaration, length };
  const elements = new Map<number, Initializer>();
  const end = initializers(lexer, [...extents, shared.vectorLength], 0, elements);
  return {
    ...declaration,
    length: length === 0 ? Math.ceil(end / shared.vectorLength) : length,
    initializers: elements,
  };
}

export function declarations(lexer: Lexer, linkage: PtxDeclaration['linkage']): PtxDeclaration[] {
  const shared = { ...attributes(lexer), linkage };
  const declared = lexer.list(() => declarator(lexer, shared));
  lexer.expect(';');
  return declared;
}

export function parameters(lexer: Lexer): PtxDeclaration[] {
  if (!lexer.accept('(')) return [];
  return lexer.listUntil(')', () => declarator(lexer, { ...attributes(lexer), linkage: 'internal' }));
}
