// What only nvcc accepts and the tokens alone reveal: a launch whose chevrons have spaces in them, a single % before a
// special register in inline PTX, operands of that with no comma between them, and qualifiers that nvcc ignores.
import { declarationAround, type Edit, replacing, type Token } from './tokens.ts';

const ASM = new Set(['asm', '__asm', '__asm__']);
/** An escaped %, or one that starts the name of a register. `%n1` is an operand, negated. */
const PERCENT = /%%|%(?!n\d)(?=[a-z_])/gi;

/** How many tokens from `first` on spell `chevrons`, or 0. */
function spelling(tokens: readonly Token[], first: number, chevrons: string): number {
  const joined = (count: number): string =>
    tokens
      .slice(first, first + count)
      .map(({ text }) => text)
      .join('');
  return [1, 2, 3].find((count) => joined(count) === chevrons) ?? 0;
}

function chevronEdits(tokens: readonly Token[]): Edit[] {
  const edits: Edit[] = [];
  let isOpen = false;
  for (let i = 0; i < tokens.length; i++) {
    const chevrons: string = isOpen ? '>>>' : '<<<';
    const count = spelling(tokens, i, chevrons);
    // Neither `operator<< <T>` nor the end of nested template arguments is a launch.
    if (count === 0 || (isOpen ? tokens[i + count]?.text !== '(' : tokens[i - 1]?.text === 'operator')) continue;
    isOpen = !isOpen;
    if (count === 1) continue;
    for (const [n, { start, text }] of tokens.slice(i, i + count).entries()) {
      edits.push({ start, end: start + text.length, text: n === 0 ? chevrons : '' });
    }
    i += count - 1;
  }
  return edits;
}

function percentEdits(tokens: readonly Token[]): Edit[] {
  const edits: Edit[] = [];
  let template: Token[] | undefined;
  for (const token of tokens) {
    if (ASM.has(token.text)) template = [];
    else if (token.kind === 'string_literal') template?.push(token);
    else if (token.kind === 'semi') template = undefined;
    else if (token.text.startsWith(':')) {
      // Only a statement with operands gives % a meaning.
      for (const { start, text } of template ?? []) {
        edits.push({ start, end: start + text.length, text: text.replace(PERCENT, '%%') });
      }
      template = undefined;
    }
  }
  return edits;
}

function commaEdits(tokens: readonly Token[]): Edit[] {
  let isInAsm = false;
  return tokens.flatMap(({ kind, text, start }, i) => {
    if (ASM.has(text) || kind === 'semi') isInAsm = kind !== 'semi';
    const lacksComma =
      isInAsm && kind === 'string_literal' && tokens[i - 1].text === ')' && tokens[i + 1]?.text === '(';
    return lacksComma ? { start, end: start, text: ',' } : [];
  });
}

/** A defaulted member serves both sides, and `__shared__` implies `__device__`. */
function qualifierEdits(tokens: readonly Token[]): Edit[] {
  return tokens.flatMap(({ text }, i) => {
    const isDefaulted = text === 'default' && tokens[i - 1]?.text === '=';
    if (!isDefaulted && text !== '__shared__') return [];
    const around = isDefaulted ? declarationAround(tokens, i) : tokens.slice(Math.max(i - 1, 0), i + 2);
    const qualifiers = around.filter(({ text }) => text === '__device__' || text === '__host__');
    // One on another line may be the body of a macro.
    return qualifiers.length === 1 && qualifiers[0].line === tokens[i].line ? replacing(qualifiers[0], '') : [];
  });
}

export const spellingEdits = (tokens: readonly Token[]): Edit[] =>
  [chevronEdits, percentEdits, commaEdits, qualifierEdits].flatMap((find) => find(tokens));

/** Host and device both use a texture reference, so one that is not a parameter goes in managed memory. */
export function textureEdits(tokens: readonly Token[]): Edit[] {
  return tokens.flatMap((token, i) => {
    if (token.text !== 'texture' || tokens[i + 1]?.text !== '<') return [];
    const before = tokens.slice(0, i).findLast(({ text }) => text !== 'const')?.text ?? '';
    return replacing(token, `${/^([(,]|typedef)$/.test(before) ? '' : '__managed__ '}LANEWISE_TEXTURE`);
  });
}
