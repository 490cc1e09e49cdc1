/*
 * The front end for PTX, and the one home of NVIDIA's semantics: inline assembly and `llvm.nvvm.*` come here too.
 * syntax/ reads every instruction by one grammar. instructions/ has a table of lowerings, each of which uses up the
 * modifiers and operands that it understands, so that anything left over is refused by name. The meanings are those of
 * NVIDIA's "Parallel Thread Execution ISA", and of an H100 where that leaves them open.
 */
import type { Program } from '../../isa/program.ts';
import { verify } from '../../isa/verify.ts';
import { lowerFunction } from './function.ts';
import { PtxModule } from './module.ts';
import { parseModule } from './syntax/parser.ts';

/** Reads a PTX module. `file` names the text in errors, and in locations where it has no `.loc` lines. */
export function parsePtx(text: string, file: string): Program {
  const module = new PtxModule(parseModule(text, file));
  const functions = module.syntax.functions.flatMap((fn) => (fn.body ? lowerFunction(fn, fn.body, module) : []));
  const program = { functions: [...functions, ...module.suppliedFunctions], variables: module.variables };
  verify(program);
  return program;
}
