import type { LlvmTokens, TextPosition } from './tokens.ts';
import { type FloatName, integerType, isScalar, pointerType, type Type, VOID } from './tree.ts';

const FLOAT_BITS: Record<FloatName, number> = { half: 16, bfloat: 16, float: 32, double: 64, x86_fp80: 80, fp128: 128 };
const BITLESS = /^(void|label|metadata|token|opaque|target)$/;
const MAX_INTEGER_BITS = 4096;

const isFloatName = (token: string): token is FloatName => Object.hasOwn(FLOAT_BITS, token);

export function startsType(token: string): boolean {
  return /^(i\d+$|ptr$|[%[<{])/.test(token) || isFloatName(token) || BITLESS.test(token);
}

export function parseAddressSpace(tokens: LlvmTokens): number {
  if (!tokens.accept('addrspace')) return 0;
  tokens.expect('(');
  const addressSpace = tokens.natural();
  tokens.expect(')');
  return addressSpace;
}

/** Reads types. A named one is read at its first use, since it may be defined after it. */
export class TypeParser {
  private readonly named = new Map<string, Type | undefined>();

  constructor(private readonly definitions: ReadonlyMap<string, TextPosition>) {}

  parse(tokens: LlvmTokens): Type {
    const type = this.parseUnchecked(tokens);
    if (tokens.text === '*') tokens.fail('typed pointers are not supported: this IR predates LLVM 15');
    return type;
  }

  private parseUnchecked(tokens: LlvmTokens): Type {
    if (!startsType(tokens.text)) tokens.expected('a type');
    if (tokens.text.startsWith('%')) return this.parseNamed(tokens);
    const token = tokens.next();
    if (isFloatName(token)) return { kind: 'float', name: token, bits: FLOAT_BITS[token] };
    if (token === 'ptr') return pointerType(parseAddressSpace(tokens));
    if (token === '{') return this.parseStruct(tokens, false);
    if (token === '[') return { kind: 'array', ...this.parseSequence(tokens, ']') };
    if (token === '<') return tokens.accept('{') ? this.parseStruct(tokens, true) : this.parseVector(tokens);
    if (token === 'target') tokens.skip();
    if (BITLESS.test(token)) return VOID;
    const bits = Number(token.slice(1));
    if (bits < 1 || bits > MAX_INTEGER_BITS) tokens.fail(`integers have from 1 to ${MAX_INTEGER_BITS} bits`);
    return integerType(bits);
  }

  private parseStruct(tokens: LlvmTokens, packed: boolean): Type {
    const fields = tokens.listUntil('}', () => this.parse(tokens));
    if (packed) tokens.expect('>');
    return { kind: 'struct', fields, packed };
  }

  private parseSequence(tokens: LlvmTokens, closer: string): { length: number; element: Type } {
    const length = tokens.natural();
    tokens.expect('x');
    const element = this.parse(tokens);
    tokens.expect(closer);
    return { length, element };
  }

  private parseVector(tokens: LlvmTokens): Type {
    const { length, element } = this.parseSequence(tokens, '>');
    if (!isScalar(element) || length < 1 || length > 4096) tokens.fail('a vector has from 1 to 4096 scalars');
    return { kind: 'vector', length, element };
  }

  private parseNamed(tokens: LlvmTokens): Type {
    const name = tokens.text;
    if (!this.named.has(name)) {
      const position = this.definitions.get(name) ?? tokens.fail(`the type ${name} is not defined`);
      this.named.set(name, undefined);
      this.named.set(name, this.parse(tokens.from(position)));
    }
    const type = this.named.get(name) ?? tokens.fail(`the type ${name} contains itself`);
    tokens.next();
    return type;
  }
}
