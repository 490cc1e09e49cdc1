import type { Program } from '../../isa/program.ts';
import { verify } from '../../isa/verify.ts';
import { lowerFunction } from './function.ts';
import { Module } from './module.ts';
import { parseModule } from './syntax/parser.ts';

/** Reads a PTX module. `file` names the text in errors, and in locations where it has no `.loc` lines. */
export function parsePtx(text: string, file: string): Program {
  const module = new Module(parseModule(text, file));
  const functions = module.syntax.functions.flatMap((fn) => (fn.body ? lowerFunction(fn, fn.body, module) : []));
  const program = { functions, variables: module.variables };
  verify(program);
  return program;
}
