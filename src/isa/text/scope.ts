import { type ValueType, widthOf } from '../opcodes.ts';
import type { Operand, Register, Width } from '../operands.ts';
import type { DeviceFunction, Local } from '../program.ts';
import { isLiteral, literalBits } from './literals.ts';
import { refuse, type SimtToken, type SimtTokens } from './tokens.ts';

const MAX_REGISTERS = 2 ** 22;
const UNNUMBERED = -1;

/** A register or literal as written, before its instruction has said how wide it must be. */
export interface Mention {
  readonly token: SimtToken;
  readonly width?: Width;
}

interface RegisterEntry {
  readonly register: { kind: 'register'; width: Width; id: number };
  readonly firstMention: SimtToken;
  name?: string;
}

/** Splits `%name.7` into its name and number. Either may be absent. */
export function registerSpelling({ text }: SimtToken): { name?: string; id?: number } {
  const digits = /(?:^%|\.)(\d+)$/.exec(text);
  const name = text.slice(1, digits?.index);
  return { name: name.startsWith('"') ? JSON.parse(name) : name || undefined, id: digits ? +digits[1] : undefined };
}

export const readWidth = (tokens: SimtTokens): Width => (tokens.oneOf(['32', '64']) === '32' ? 32 : 64);

/** The registers and locals of the function being read. */
export class FunctionScope {
  readonly locals: Local[] = [];
  private readonly entries = new Map<string | number | undefined, RegisterEntry>();
  private readonly assigned = new Set<Register>();

  constructor(readonly tokens: SimtTokens) {}

  mention(): Mention {
    const { tokens } = this;
    const token = isLiteral(tokens.current) ? tokens.next() : tokens.take('register', 'a register or a number');
    return { token, width: tokens.accept(':') ? readWidth(tokens) : undefined };
  }

  /** A register that is assigned or declared here. */
  register(mention: Mention, implied?: Width): Register {
    const register = this.resolve(mention, implied);
    this.assigned.add(register);
    return register;
  }

  /** A register's first mention fixes its width: as written, or else as implied, or else 32. */
  private resolve({ token, width }: Mention, implied?: Width): Register {
    if (token.kind !== 'register') refuse(token, `expected a register but found '${token.text}'`);
    const { name, id } = registerSpelling(token);
    if (id !== undefined && id >= MAX_REGISTERS) refuse(token, `register numbers end at ${MAX_REGISTERS - 1}`);
    const entry: RegisterEntry = this.entries.get(id ?? name) ?? {
      register: { kind: 'register', width: width ?? implied ?? 32, id: id ?? UNNUMBERED },
      firstMention: token,
    };
    this.entries.set(id ?? name, entry);
    entry.name ??= name;
    if (name !== undefined && name !== entry.name) refuse(token, `register ${id} is already named ${entry.name}`);
    const wrong = [width, implied].find((wanted) => wanted && wanted !== entry.register.width);
    if (wrong) refuse(token, `${token.text} is ${entry.register.width} bits wide, but ${wrong} are needed here`);
    return entry.register;
  }

  operand(type?: ValueType): Operand {
    const mention = this.mention();
    const implied = type && widthOf(type);
    if (mention.token.kind === 'register') return this.resolve(mention, implied);
    const width = mention.width ?? implied ?? 32;
    return { kind: 'immediate', width, bits: literalBits(mention.token, width, type?.[0] ?? 'b') };
  }

  /** An operand that follows a comma. */
  nextOperand(type?: ValueType): Operand {
    this.tokens.expect(',');
    return this.operand(type);
  }

  localIndex(): number {
    const token = this.tokens.current;
    if (token.kind === 'number') return this.tokens.count();
    const name = this.tokens.name();
    const index = this.locals.findIndex((local) => local.name === name);
    return index >= 0 ? index : refuse(token, `there is no local ${token.text}`);
  }

  /** Numbers the registers that have only a name, after all the others. */
  finish(): Pick<DeviceFunction, 'registerCount' | 'registerNames' | 'locals'> {
    const entries = [...this.entries.values()];
    let registerCount = entries.reduce((count, { register }) => Math.max(count, register.id + 1), 0);
    const registerNames = new Map<number, string>();
    for (const { register, name, firstMention } of entries) {
      if (register.id === UNNUMBERED) {
        if (!this.assigned.has(register)) refuse(firstMention, `${firstMention.text} is never assigned`);
        register.id = registerCount++;
      }
      if (name !== undefined) registerNames.set(register.id, name);
    }
    return { registerCount, registerNames, locals: this.locals };
  }
}
