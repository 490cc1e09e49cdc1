import { float32, float64 } from '../../../isa/operands.ts';
import { bytesOf, type LlvmTokens, nameOf } from './tokens.ts';
import {
  type Instruction,
  integerType,
  memberType,
  type PassingAttributes,
  pointerType,
  sameType,
  type Type,
  type Value,
  VOID,
} from './tree.ts';
import { parseAddressSpace, startsType, type TypeParser } from './types.ts';

const BINARY = /^(f?(add|sub|mul)|[usf](div|rem)|shl|[la]shr|and|or|xor)$/;
const CAST = /^((fp)?trunc|(z|s|fp)ext|fpto[us]i|[us]itofp|ptrto(int|addr)|inttoptr|bitcast|addrspacecast)$/;
const ZERO = /^(null|zeroinitializer|undef|poison|none|false)$/;
const OTHER_CONSTANT = /^(true|splat|getelementptr|blockaddress|dso_local_equivalent|no_cfi|asm)$/;
const WORD = /^[a-z_][\w.]*$/;

const isConstantWord = (token: string): boolean => [ZERO, OTHER_CONSTANT, BINARY, CAST].some((set) => set.test(token));
const shaped = (like: Type, element: Type): Type =>
  like.kind === 'vector' && (element.kind === 'integer' || element.kind === 'pointer') ? { ...like, element } : element;

/** Reads instructions and their operands. They are one grammar, since a constant may be an expression. */
export class InstructionParser {
  constructor(
    private readonly tokens: LlvmTokens,
    private readonly types: TypeParser,
  ) {}

  type(): Type {
    return this.types.parse(this.tokens);
  }

  typedValue(): Value {
    return this.value(this.type());
  }

  value(type: Type): Value {
    const { tokens } = this;
    const token = tokens.text;
    if (/^[%@]./.test(token)) return { kind: token[0] === '%' ? 'local' : 'global', type, name: nameOf(tokens.next()) };
    if (/^([-+]?\d|[us]0x)/.test(token)) return { kind: 'bits', type, bits: this.number(type) };
    if (token.startsWith('c"')) return { kind: 'string', type, bytes: bytesOf(tokens.next()) };
    if (/^[[<{]$/.test(token)) return this.aggregate(type);
    if (!isConstantWord(token)) tokens.expected('a value');
    if (BINARY.test(token) || CAST.test(token) || token === 'getelementptr') {
      return { kind: 'expression', type, instruction: this.operation(true) };
    }
    tokens.next();
    if (ZERO.test(token)) return { kind: 'zero', type };
    if (token === 'true') return { kind: 'bits', type, bits: 1n };
    if (token === 'asm') return this.asm(type);
    if (token === 'splat') return this.splat(type);
    if (token !== 'blockaddress') return this.value(type);
    tokens.skip();
    return { kind: 'expression', type, instruction: this.blank(token) };
  }

  /** The attributes between a parameter's type and its name or value. */
  passing(): PassingAttributes {
    const { tokens } = this;
    const passing: PassingAttributes = {};
    while ((WORD.test(tokens.text) && !isConstantWord(tokens.text)) || /^["=]/.test(tokens.text)) {
      const word = tokens.next();
      if (word === 'align') passing.align = tokens.natural();
      else if (word === 'byval' || word === 'byref') [passing[word]] = this.tokens.parenthesised(() => this.type());
      // Nothing writes such an argument of a kernel, so its threads need no copies of their own.
      else if (word === '"nvvm.grid_constant"') [passing.byref, passing.byval] = [passing.byval, undefined];
      else if (tokens.text === '(') tokens.skip();
    }
    return passing;
  }

  /** Flags and attributes, up to the next type. */
  words(): string[] {
    const { tokens } = this;
    const words: string[] = [];
    while (WORD.test(tokens.text) && !startsType(tokens.text)) {
      const word = tokens.text === 'addrspace' ? `addrspace${parseAddressSpace(tokens)}` : tokens.next();
      words.push(word);
      if (word === 'align' || word === 'cc') tokens.natural();
      else if (tokens.text === '(' && /^(range|inrange|dereferenceable\w*|nofpclass)$/.test(word)) tokens.skip();
    }
    return words;
  }

  instruction(): Instruction {
    const { tokens } = this;
    const result = tokens.text.startsWith('%') ? nameOf(tokens.next()) : undefined;
    if (result !== undefined) tokens.expect('=');
    if (/^(must|no)?tail$/.test(tokens.text)) tokens.next();
    const instruction = this.operation(false);
    instruction.result = result;
    this.trailer(instruction);
    return instruction;
  }

  private blank(opcode: string): Instruction {
    return { opcode, line: this.tokens.line, type: VOID, operands: [], labels: [], words: [] };
  }

  private operation(constant: boolean): Instruction {
    const { tokens } = this;
    const instruction = this.blank(tokens.text);
    const { opcode, operands, words } = instruction;
    tokens.take(WORD, 'an instruction');
    if (opcode !== 'fence' && opcode !== 'unreachable') words.push(...this.words());
    if (constant) tokens.expect('(');
    if (BINARY.test(opcode) || opcode.endsWith('cmp')) {
      const left = this.typedValue();
      tokens.expect(',');
      operands.push(left, constant ? this.typedValue() : this.value(left.type));
      instruction.type = opcode.endsWith('cmp') ? shaped(left.type, integerType(1)) : left.type;
    } else if (CAST.test(opcode)) {
      operands.push(this.typedValue());
      tokens.expect('to');
      instruction.type = this.type();
    } else {
      this.operands(instruction);
    }
    if (constant) tokens.expect(')');
    return instruction;
  }

  private operands(instruction: Instruction): void {
    const { tokens } = this;
    const { opcode, operands, labels } = instruction;
    const read = (count: number): void => {
      for (let i = 0; i < count; i++) operands.push(i === 0 ? this.typedValue() : this.afterComma());
    };
    switch (opcode) {
      case 'call':
      case 'invoke':
        this.call(instruction);
        break;
      case 'phi':
        this.phi(instruction);
        break;
      case 'ret':
        if (!tokens.accept('void')) read(1);
        break;
      case 'br':
        if (tokens.text !== 'label') read(1);
        for (let i = 0; i <= operands.length; i++) labels.push(this.label());
        break;
      case 'switch':
        read(1);
        labels.push(this.label());
        tokens.expect('[');
        while (!tokens.accept(']')) {
          operands.push(this.typedValue());
          labels.push(this.label());
        }
        break;
      case 'alloca':
        instruction.elementType = this.type();
        instruction.type = pointerType();
        this.moreOperands(operands);
        break;
      case 'load':
        instruction.type = this.type();
        operands.push(this.afterComma());
        break;
      case 'getelementptr':
        instruction.elementType = this.type();
        operands.push(this.afterComma());
        this.moreOperands(operands);
        instruction.type = shaped(operands.find(({ type }) => type.kind === 'vector')?.type ?? VOID, operands[0].type);
        break;
      case 'va_arg':
        read(1);
        tokens.expect(',');
        instruction.type = this.type();
        break;
      case 'landingpad':
        instruction.type = this.type();
        while (/^(cleanup|catch|filter)$/.test(tokens.text)) {
          if (tokens.next() !== 'cleanup') operands.push(this.typedValue());
        }
        break;
      default:
        read(OPERAND_COUNTS.get(opcode) ?? 0);
        if (opcode.endsWith('value')) instruction.indices = this.indices();
        instruction.type =
          resultType(instruction) ?? tokens.fail(`the operands of this ${opcode} have the wrong types`);
    }
  }

  private afterComma(): Value {
    this.tokens.expect(',');
    return this.typedValue();
  }

  private moreOperands(operands: Value[]): void {
    while (this.tokens.text === ',' && startsType(this.tokens.peek())) operands.push(this.afterComma());
  }

  private indices(): number[] {
    const indices: number[] = [];
    while (/^\d/.test(this.tokens.peek()) && this.tokens.accept(',')) indices.push(this.tokens.natural());
    return indices;
  }

  private label(): string {
    this.tokens.accept(',');
    this.tokens.expect('label');
    return nameOf(this.tokens.take(/^%./, 'a label'));
  }

  private phi(instruction: Instruction): void {
    const { tokens } = this;
    instruction.type = this.type();
    do {
      tokens.expect('[');
      instruction.operands.push(this.value(instruction.type));
      tokens.expect(',');
      instruction.labels.push(nameOf(tokens.take(/^%./, 'a label')));
      tokens.expect(']');
    } while (tokens.peek() === '[' && tokens.accept(','));
  }

  private call(instruction: Instruction): void {
    const { tokens } = this;
    instruction.type = this.type();
    if (tokens.text === '(') {
      const fixed = this.tokens.parenthesised(() => tokens.accept('...') || this.type()).indexOf(true);
      if (fixed >= 0) instruction.fixedArguments = fixed;
    }
    const [, addressSpace = 0] = /addrspace(\d+)/.exec(instruction.words.join()) ?? [];
    const callee = this.value(pointerType(Number(addressSpace)));
    instruction.passing = this.tokens.parenthesised(() => {
      if (tokens.accept('metadata')) {
        while (tokens.text !== ',' && tokens.text !== ')') tokens.skip();
        instruction.operands.push({ kind: 'zero', type: VOID });
        return {};
      }
      const type = this.type();
      const passing = this.passing();
      instruction.operands.push(this.value(type));
      return passing;
    });
    instruction.operands.push(callee);
    if (instruction.opcode !== 'invoke') return;
    while (!tokens.accept('to')) tokens.skip();
    instruction.labels.push(this.label());
    tokens.expect('unwind');
    instruction.labels.push(this.label());
  }

  /** The rest of the line: orderings, alignment, attributes and metadata. */
  private trailer(instruction: Instruction): void {
    const { tokens } = this;
    while (tokens.continuesLine && tokens.text !== '}') {
      if (tokens.accept('align')) instruction.align = tokens.natural();
      else if (tokens.accept('!dbg')) instruction.debug = tokens.next();
      else if (tokens.accept('!llvm.loop')) instruction.loop = tokens.next();
      else if (tokens.accept('!alias.scope')) instruction.aliasScopes = tokens.next();
      else if (tokens.accept('syncscope')) [instruction.syncScope] = this.tokens.parenthesised(() => tokens.string());
      else if (tokens.text === 'addrspace') instruction.type = pointerType(parseAddressSpace(tokens));
      else if (WORD.test(tokens.text) || tokens.text.startsWith('#')) instruction.words.push(tokens.next());
      else tokens.skip();
    }
  }

  private aggregate(type: Type): Value {
    const { tokens } = this;
    const opener = tokens.next();
    const packed = opener === '<' && tokens.accept('{');
    const closer = opener === '[' ? ']' : opener === '{' || packed ? '}' : '>';
    const members = tokens.listUntil(closer, () => this.typedValue());
    if (packed) tokens.expect('>');
    const length = type.kind === 'struct' ? type.fields.length : 'length' in type ? type.length : -1;
    const fits = members.every((member, i) => sameType(member.type, memberType(type, i) ?? VOID));
    if (members.length !== length || !fits) tokens.fail('this constant does not have the type given for it');
    return { kind: 'aggregate', type, members };
  }

  private splat(type: Type): Value {
    const [member] = this.tokens.parenthesised(() => this.typedValue());
    if (type.kind !== 'vector' || !member) return this.tokens.fail('a splat makes a vector of one value');
    return { kind: 'aggregate', type, members: Array.from({ length: type.length }, () => member) };
  }

  private asm(type: Type): Value {
    const { tokens } = this;
    while (WORD.test(tokens.text)) tokens.next();
    const text = tokens.string();
    tokens.expect(',');
    return { kind: 'asm', type, text, constraints: tokens.string() };
  }

  private number(type: Type): bigint {
    const { tokens } = this;
    if (type.kind === 'integer') {
      return BigInt.asUintN(
        type.bits,
        BigInt(tokens.take(/^(-?\d+|[us]0x[\dA-F]+)$/i, 'an integer').replace(/^[us]/i, '')),
      );
    }
    if (type.kind !== 'float') return tokens.fail('a number needs an integer or floating-point type');
    const token = tokens.take(/^(0x[HRKL]?[\dA-F]+|[-+]?\d+\.\d*([eE][-+]?\d+)?)$/, 'a floating-point number');
    if (/^0x[HRKL]/.test(token)) return BigInt.asUintN(type.bits, BigInt(`0x${token.slice(3)}`));
    if (type.bits !== 32 && type.bits !== 64) {
      return Number(token) === 0 ? 0n : tokens.fail(`write this ${type.name} in hexadecimal`);
    }
    // Both float and double are written as a double.
    const bits = token.startsWith('0x') ? BigInt.asUintN(64, BigInt(token)) : float64(Number(token)).bits;
    if (type.bits === 64) return bits;
    const value = new Float64Array(BigUint64Array.of(bits).buffer)[0];
    return Number.isNaN(value) ? ((bits >> 32n) & 0xff800000n) | ((bits >> 29n) & 0x7fffffn) : float32(value).bits;
  }
}

const OPERAND_COUNTS = new Map([
  ...['fneg', 'freeze', 'extractvalue', 'resume'].map((opcode) => [opcode, 1] as const),
  ...['store', 'atomicrmw', 'extractelement', 'insertvalue'].map((opcode) => [opcode, 2] as const),
  ...['select', 'cmpxchg', 'insertelement', 'shufflevector'].map((opcode) => [opcode, 3] as const),
]);

function resultType({ opcode, operands, indices = [] }: Instruction): Type | undefined {
  const [first, second, third] = operands.map(({ type }) => type);
  switch (opcode) {
    case 'fneg':
    case 'freeze':
    case 'insertelement':
    case 'insertvalue':
      return first;
    case 'select':
    case 'atomicrmw':
      return second;
    case 'cmpxchg':
      return { kind: 'struct', fields: [second, integerType(1)], packed: false };
    case 'extractelement':
      return memberType(first, 0);
    case 'extractvalue':
      return indices.reduce<Type | undefined>((type, index) => type && memberType(type, index), first);
    case 'shufflevector':
      return first.kind === 'vector' && third.kind === 'vector' ? { ...first, length: third.length } : undefined;
    default:
      return VOID;
  }
}
