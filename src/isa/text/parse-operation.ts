import {
  type AccessSize,
  type Addressed,
  ATOMIC_OPERATIONS,
  type Atomicity,
  addressWidth,
  BARRIER_MODES,
  FENCED_SPACES,
  LANE_OPERATIONS,
  type Operation,
  ORDERINGS,
  SCOPES,
  SPACES,
  SPECIAL_REGISTERS,
  type Space,
  VALUE,
} from '../instructions.ts';
import { operandWidths, parseForm, REGROUP_TARGETS, resultWidths } from '../matrix.ts';
import { isOpcode, OPCODES, type Opcode, type ValueType, widthOf } from '../opcodes.ts';
import type { Operand, Register, Width } from '../operands.ts';
import { MBARRIER_OPERATIONS, PIPELINE_OPERATIONS, REDUCED_TYPES, REDUCTIONS } from '../pipeline.ts';
import type { FunctionScope, Mention } from './scope.ts';
import { refuse, type SimtToken, type SimtTokens } from './tokens.ts';

export const SIZES = ['b8', 'b16', 'b32', 'b64'] as const;
export const bytesOf = (size: (typeof SIZES)[number]): AccessSize => (2 ** SIZES.indexOf(size)) as AccessSize;

const flag = (): boolean => true;
const elementWidth = (size: AccessSize): Width => (size === 8 ? 64 : 32);
const untyped = (width: Width): ValueType => `b${width}`;
const addressType = (space: Space): ValueType => `u${addressWidth(space)}`;

/** Reads what follows the mnemonic of one instruction. */
export class OperationReader {
  private readonly tokens: SimtTokens;
  private readonly suffixes: string[];

  constructor(
    private readonly scope: FunctionScope,
    private readonly mnemonic: SimtToken,
    private readonly results: Mention[],
  ) {
    this.tokens = scope.tokens;
    this.suffixes = mnemonic.text.split('.');
  }

  read(): Operation {
    const { text } = this.mnemonic;
    const operation = isOpcode(text) ? this.compute(text) : this.other();
    if (this.suffixes.length > 0) this.unknown();
    if (this.results.length > 0) refuse(this.results[0].token, `${text} has no result for this register`);
    return operation;
  }

  private other(): Operation {
    const { scope, tokens } = this;
    const kind = this.suffixes.shift() as Exclude<Operation['kind'], 'compute'>;
    switch (kind) {
      case 'special':
        return { kind, dest: this.dest(32), name: tokens.oneOf(SPECIAL_REGISTERS) };
      case 'symbol':
        return { kind, dest: this.dest(), name: tokens.name() };
      case 'local':
        return { kind, dest: this.dest(32), index: scope.localIndex() };
      case 'load':
      case 'store':
        return this.transfer(kind);
      case 'atomic':
        return this.atomic();
      case 'copy': {
        const [space, sourceSpace] = [this.suffix(SPACES), this.suffix(SPACES)];
        const [address, source, length] = this.operands([addressType(space), addressType(sourceSpace), 'u64']);
        return { kind, space, address, sourceSpace, source, length, ...tokens.attributes({ async: flag }) };
      }
      case 'fill': {
        const space = this.suffix(SPACES);
        const [address, value, length] = this.operands([addressType(space), 'i32', 'u64']);
        return { kind, space, address, value, length };
      }
      case 'fence': {
        const atomic = this.atomicity();
        const { commits, maxpending } = tokens.attributes({ commits: flag, maxpending: () => tokens.count() });
        return { kind, atomic, commits, maxPending: maxpending };
      }
      case 'activemask':
      case 'clock':
        return { kind, dest: this.dest(64) };
      case 'lanes':
        return this.lanes();
      case 'barrier':
        return this.barrier();
      case 'mbarrier':
        return this.mbarrier();
      case 'pipeline':
        return this.pipeline();
      case 'regroup': {
        const [to, dests, args] = [
          this.suffix(REGROUP_TARGETS),
          this.allDests(32),
          tokens.list(() => scope.operand('b32')),
        ];
        return { kind, to, dests, args, ...tokens.attributes({ transposed: flag }) };
      }
      case 'mma': {
        const form = parseForm(this.suffixes.splice(0)) ?? this.unknown();
        const types = Object.values<readonly Width[]>({ ...operandWidths(form) }).flatMap((widths) =>
          widths.map(untyped),
        );
        return { kind, form, dests: resultWidths(form).map((width) => this.dest(width)), args: this.operands(types) };
      }
      case 'call': {
        const named = tokens.current.kind === 'word' || tokens.current.kind === 'string';
        const call = { kind, callee: named ? tokens.name() : scope.operand('u64'), ...this.invocation() };
        return tokens.accept('status') ? { ...call, status: scope.register(scope.mention(), 32) } : call;
      }
      case 'native':
        return { kind, name: tokens.name(), ...this.invocation() };
      case 'sleep':
        return { kind, nanoseconds: scope.operand('u32') };
      default:
        // A kind that has no case above does not compile.
        kind satisfies never;
        return this.unknown();
    }
  }

  private compute(opcode: Opcode): Operation {
    const { result, operands } = OPCODES[opcode];
    this.suffixes.length = 0;
    const [dest, args] = [this.dest(widthOf(result)), this.operands(operands)];
    return {
      kind: 'compute',
      opcode,
      dest,
      args,
      ...this.tokens.attributes({ approximate: flag, flushes: flag, canonical: flag }),
    };
  }

  private transfer(kind: 'load' | 'store'): Operation {
    const { scope, tokens } = this;
    const access = this.addressed();
    const width = elementWidth(access.size);
    if (kind === 'store') tokens.expect(',');
    const data =
      kind === 'load'
        ? { kind, dests: [this.dest(width), ...this.allDests(width)] }
        : { kind, values: tokens.list(() => scope.operand(`b${width}`)) };
    const options = tokens.attributes({
      align: () => tokens.count(),
      volatile: flag,
      async: flag,
      atomic: () => this.atomicity(),
    });
    return { ...data, ...access, align: access.size, ...options };
  }

  private atomic(): Operation {
    const operation = this.suffix(ATOMIC_OPERATIONS);
    const access = this.addressed();
    const width = elementWidth(access.size);
    this.tokens.expect(',');
    const args = this.tokens.list(() => this.scope.operand(`${operation.startsWith('f') ? 'f' : 'b'}${width}`));
    return {
      kind: 'atomic',
      operation,
      dest: this.dest(width),
      ...access,
      args,
      atomic: this.atomicity(),
      ...this.tokens.attributes({ flushes: flag }),
    };
  }

  private lanes(): Operation {
    const operation = this.operationIn(LANE_OPERATIONS);
    const { result, operands } = LANE_OPERATIONS[operation];
    const [mask, ...args] = this.operands([
      'u64',
      ...operands.map((width) => (width === VALUE ? undefined : (`i${width}` as const))),
    ]);
    const dest = result === undefined ? undefined : this.dest(result === VALUE ? args[0].width : result);
    return { kind: 'lanes', operation, dest, mask, args };
  }

  private barrier(): Operation {
    const mode = this.suffix(BARRIER_MODES);
    const [id, threads] = this.operands(['u32', 'u32']);
    const reduces = mode !== 'sync' && mode !== 'arrive';
    const reduction = reduces ? { predicate: this.scope.nextOperand('u32'), dest: this.dest(32) } : {};
    const aligned = this.tokens.accept('aligned');
    const only = this.tokens.accept('only') && { only: this.tokens.oneOf(FENCED_SPACES) };
    const bare = !only && mode !== 'arrive' && this.tokens.accept('bare') && { bare: true };
    return { kind: 'barrier', mode, id, threads, ...reduction, aligned, ...only, ...bare };
  }

  private mbarrier(): Operation {
    const operation = this.operationIn(MBARRIER_OPERATIONS);
    const { results, operands } = MBARRIER_OPERATIONS[operation];
    const place = { space: 'shared', size: 8, ...this.bracketed('shared') } as const;
    const dests = results.map((width) => this.dest(width));
    const args = operands.map((width) => this.scope.nextOperand(untyped(width)));
    return { kind: 'mbarrier', operation, ...place, dests, args, ...this.tokens.attributes({ relaxed: flag }) };
  }

  private pipeline(): Operation {
    const { scope, tokens } = this;
    const operation = this.operationIn(PIPELINE_OPERATIONS);
    const { results, operands, isVariadic } = PIPELINE_OPERATIONS[operation];
    const [dests, args] = [results.map((width) => this.dest(width)), this.operands(operands.map(untyped))];
    while (isVariadic && tokens.at(',')) args.push(scope.nextOperand('b32'));
    const { reduce, ...element } = tokens.attributes({
      reduce: () => tokens.oneOf(REDUCTIONS),
      element: () => tokens.oneOf(REDUCED_TYPES),
    });
    return { kind: 'pipeline', operation, dests, args, reduction: reduce, ...element };
  }

  /** All the remaining suffixes, as a key of the table. */
  private operationIn<Name extends string>(table: Readonly<Record<Name, unknown>>): Name {
    const name = this.suffixes.splice(0).join('.');
    return Object.hasOwn(table, name) ? (name as Name) : this.unknown();
  }

  private addressed(): Addressed {
    const space = this.suffix(SPACES);
    const size = bytesOf(this.suffix(SIZES));
    return { space, ...this.bracketed(space), size };
  }

  private bracketed(space: Space): Pick<Addressed, 'address' | 'offset'> {
    this.tokens.expect('[');
    const address = this.scope.operand(addressType(space));
    const offset = this.tokens.displacement();
    this.tokens.expect(']');
    return { address, offset };
  }

  private atomicity(): Atomicity {
    return { ordering: this.tokens.oneOf(ORDERINGS), scope: this.tokens.oneOf(SCOPES) };
  }

  private invocation(): { dests: Register[]; args: Operand[] } {
    return { dests: this.allDests(), args: this.tokens.parenthesised(() => this.scope.operand()) };
  }

  private operands(types: readonly (ValueType | undefined)[]): Operand[] {
    return types.map((type, index) => (index === 0 ? this.scope.operand(type) : this.scope.nextOperand(type)));
  }

  private dest(width?: Width): Register {
    const mention = this.results.shift() ?? refuse(this.mnemonic, `${this.mnemonic.text} needs a result register`);
    return this.scope.register(mention, width);
  }

  private allDests(width?: Width): Register[] {
    return this.results.splice(0).map((mention) => this.scope.register(mention, width));
  }

  private suffix<Word extends string>(words: readonly Word[]): Word {
    const suffix = this.suffixes.shift();
    return words.find((word) => word === suffix) ?? this.unknown(`Expected one of .${words.join(', .')} in it.`);
  }

  private unknown(hint?: string): never {
    return refuse(this.mnemonic, `unknown instruction ${this.mnemonic.text}`, hint);
  }
}
