import { InstructionParser } from './instructions.ts';
import { type LlvmTokens, nameOf } from './tokens.ts';
import type { FunctionDefinition, LlvmBlock } from './tree.ts';
import type { TypeParser } from './types.ts';

const TERMINATOR = /^(ret|br|switch|invoke|unreachable|resume|indirectbr|callbr)$/;
const DESCRIBED = /(%"[^"]*"|%[-\w.$]+)?, (!\d+),/;
const PARTIAL = /!DIArgList|DW_OP_(LLVM_fragment|stack_value)/;
const LOCAL = /%"[^"]*"|%[-\w.$]+/g;

export type FunctionBody = Pick<FunctionDefinition, 'blocks' | 'debugVariables'>;

/** Reads up to the closing brace. `entry` is the label that the first block has if none is written. */
export function parseBody(tokens: LlvmTokens, types: TypeParser, entry: string): FunctionBody {
  const parser = new InstructionParser(tokens, types);
  const blocks: LlvmBlock[] = [];
  const debugVariables = new Map<string, string>();
  do {
    const labelled = blocks.length > 0 || tokens.peek() === ':';
    const block: LlvmBlock = { label: labelled ? nameOf(tokens.next()) : entry, instructions: [] };
    if (labelled) tokens.expect(':');
    blocks.push(block);
    while (!TERMINATOR.test(block.instructions.at(-1)?.opcode ?? '')) {
      const records: string[] = [];
      while (tokens.text.startsWith('#dbg_')) records.push(debugRecord(tokens, debugVariables));
      const instruction = parser.instruction();
      if (records.length > 0) instruction.debugRecords = records;
      block.instructions.push(instruction);
    }
  } while (!tokens.accept('}'));
  return { blocks, debugVariables };
}

/** Reads a record such as `#dbg_value(i32 %x, !12, !DIExpression(), !20)`, and notes it if it describes the whole variable. */
function debugRecord(tokens: LlvmTokens, variables: Map<string, string>): string {
  const isAssignment = tokens.at('#dbg_assign');
  const record = tokens.text + tokens.skipLine();
  const [, value = '', variable] = DESCRIBED.exec(record) ?? [];
  if (variable === undefined) return record;
  if (value.startsWith('%') && !PARTIAL.test(record) && !variables.has(nameOf(value)))
    variables.set(nameOf(value), variable);
  // An assignment names the variable's address as its last local.
  const address = isAssignment && record.match(LOCAL)?.at(-1);
  if (address && address !== value && !variables.has(nameOf(address))) variables.set(nameOf(address), variable);
  return record;
}
