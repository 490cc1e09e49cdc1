import { tidy } from '../../../isa/passes/index.ts';
import type { DeviceFunction } from '../../../isa/program.ts';
import { InputError } from '../../../support/errors.ts';
import type { SourceLocation } from '../../../support/source.ts';
import { withCanonicalNans } from '../../ptx/nans.ts';
import { writtenAt } from '../access-lines.ts';
import { registerWidths } from '../layout.ts';
import { attributeOf, type FunctionDefinition, type Instruction, targetOf } from '../syntax/tree.ts';
import { linkageOf, type ModuleLowering } from '../unit.ts';
import { Unsupported, unsupported } from '../unsupported.ts';
import { ControlFlow } from './body.ts';
import { FunctionLowering } from './context.ts';
import { lowerTerminator } from './control.ts';
import { DebugRecords } from './debug-records.ts';
import { LlvmBuilder } from './emitter.ts';
import { propagate } from './exceptions.ts';
import { isApproximate } from './hints.ts';
import { lowerOperation } from './operations.ts';
import { isKernel, parameterSpaces, receiveKernelParameters, receiveParameters } from './parameters.ts';
import { isLifetimeMarker, promotable } from './promotion.ts';
import { Spaces } from './spaces.ts';
import { checkTypes } from './typing.ts';

export function lowerFunction(unit: ModuleLowering, fn: FunctionDefinition): DeviceFunction {
  const location = unit.debug.definition(fn);
  const code = new LlvmBuilder(location, targetOf(unit.module));
  code.flushes = /^preserve-sign/.test(attributeOf(unit.module, fn.words, 'denormal-fp-math-f32') ?? '');
  try {
    const body = new ControlFlow(fn);
    const promoted = promotable(body);
    const kernel = isKernel(unit, fn);
    const spaces = new Spaces(unit, body, promoted, parameterSpaces(fn, body, kernel));
    const context = new FunctionLowering(unit, fn, code, { body, promoted, spaces }, lowerOperation);
    const signature = kernel ? receiveKernelParameters(context) : { parameters: receiveParameters(context) };
    const header = { name: fn.name, sourceName: unit.debug.sourceName(fn), linkage: linkageOf(fn), location };
    const results = registerWidths(fn.returnType);
    lowerBlocks(context, kernel);
    const lowered = tidy(code.finish({ ...header, ...signature, results }), code.ranks);
    return code.target === 'nvptx' ? withCanonicalNans(lowered) : lowered;
  } catch (error) {
    throw new InputError(refusal(error, `@${fn.name}`), { file: unit.module.file, line: fn.line });
  }
}

/** The arguments of built-in functions are not type-checked in advance, so ill-typed ones fail where they are used. */
function refusal(error: unknown, subject: string): string {
  if (error instanceof Unsupported) return error.message;
  if (error instanceof TypeError || error instanceof RangeError)
    return `malformed IR: ${subject} has operands of the wrong type`;
  throw error;
}

function lowerBlocks(context: FunctionLowering, kernel: boolean): void {
  const { code, fn, unit } = context;
  const starts = new Map(fn.blocks.map((block, rank) => [block, code.newBlock(rank)]));
  // Only warps are recorded, so nobody would look at the host's variables.
  const records = /^(nvptx|amdgcn)/.test(unit.module.triple) ? new DebugRecords(context) : undefined;
  records?.atEntry();
  code.terminate({ kind: 'jump', target: starts.get(fn.blocks[0]) ?? 0 });
  for (const block of context.analyses.body.blocks) {
    code.enter(starts.get(block) ?? 0);
    context.products.clear();
    // Code without a line of its own takes its neighbour's, but not the column: that it has none says it was moved.
    const located = block.instructions.find((instruction) => locate(context, instruction));
    let nearest = (located && locate(context, located)) ?? code.location;
    for (const instruction of block.instructions) {
      const own = locate(context, instruction);
      nearest = own ?? withoutColumn(nearest);
      code.location = own ?? writtenAt(unit.debug, instruction, nearest) ?? nearest;
      code.approximate = isApproximate(instruction);
      try {
        if (kernel && unit.module.variables.has('llvm.global_ctors'))
          unsupported('a global variable with a constructor');
        records?.before(instruction);
        lowerInstruction(context, instruction);
        records?.after(instruction);
        if (instruction === block.instructions.at(-1) && !code.terminated) lowerTerminator(context, block, starts);
      } catch (error) {
        code.terminate({ kind: 'unsupported', message: refusal(error, `this \`${instruction.opcode}\``) });
      }
      if (code.terminated) break;
    }
  }
  if (context.throwingBlock === undefined) return;
  code.enter(context.throwingBlock);
  if (fn.onThrow) lowerInstruction(context, fn.onThrow);
  code.terminate({ kind: 'return', values: [], throws: true });
}

function withoutColumn(location: SourceLocation): SourceLocation {
  if (location.column === undefined) return location;
  const { column: _, ...rest } = location;
  return rest;
}

function locate({ unit, fn }: FunctionLowering, instruction: Instruction): SourceLocation | undefined {
  if (!unit.debug.isPresent) return unit.debug.inAssembly(instruction.line, fn);
  return instruction.opcode === 'phi' ? undefined : unit.debug.location(instruction.debug);
}

function lowerInstruction(context: FunctionLowering, instruction: Instruction): void {
  const { opcode, result, type } = instruction;
  checkTypes(instruction);
  context.status = undefined;
  if (/^(ret|br|switch|unreachable|resume)$/.test(opcode) || isLifetimeMarker(instruction)) return;
  if (result !== undefined && context.analyses.promoted.has(result)) return;
  const lowered = lowerOperation(context, instruction);
  if (result !== undefined) context.define(result, type, lowered);
  if (opcode === 'call' && context.status) propagate(context, context.status);
}
