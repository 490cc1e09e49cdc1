/*
 * Turns C++ exceptions into ordinary results and branches, once the whole program is known.
 *
 * A front end gives each call that might throw a `status` register and branches on it, and ends the paths that pass an
 * exception on with a `return` that `throws`. This pass finds the functions that really can throw. Each gets its status
 * as an extra first result, as in Swift's calling convention. After a call to any other function the branch is
 * removed, with the handlers behind it, so code that cannot throw pays nothing.
 */
import {
  type BodyInstruction,
  type InstructionOf,
  successorsOf,
  type Terminator,
  type Transition,
} from '../instructions.ts';
import { immediate, int32, type Register } from '../operands.ts';
import { type BasicBlock, type DeviceFunction, HOST_PREFIX, isHostSymbol, type Program } from '../program.ts';
import { simplifyBlocks } from './blocks.ts';

/** Called where an exception reaches a call that has no `status`, as one in C does. It does not return. */
export const UNCAUGHT_HANDLER = `${HOST_PREFIX}__lanewise_uncaught`;

type Callee = InstructionOf<'call'>['callee'];
type CalleeTest = (callee: Callee) => boolean;

const isThrow = ({ terminator }: BasicBlock): boolean => terminator.kind === 'return' && terminator.throws === true;
const hasStatus = (instruction: BodyInstruction): boolean => instruction.kind === 'call' && 'status' in instruction;

/** A branch on the status of a call that cannot throw is a jump. */
function liveTransition({ instructions, terminator }: BasicBlock, canThrow: CalleeTest): Transition {
  if (terminator.kind !== 'branch' || terminator.condition.kind !== 'register') return terminator;
  const call = instructions.findLast((instruction) => instruction.kind === 'call');
  const isDead = call?.status?.id === terminator.condition.id && !canThrow(call.callee);
  return isDead ? { kind: 'jump', target: terminator.ifFalse } : terminator;
}

function reachesThrow({ blocks }: DeviceFunction, canThrow: CalleeTest): boolean {
  const reached = new Set([blocks[0]]);
  for (const block of reached) {
    if (isThrow(block)) return true;
    for (const target of successorsOf(liveTransition(block, canThrow))) reached.add(blocks[target]);
  }
  return false;
}

function addressesTaken({ functions, variables }: Program): Set<string> {
  const names = new Set(variables.flatMap(({ relocations = [] }) => relocations.map(({ symbol }) => symbol)));
  for (const { instructions } of functions.flatMap(({ blocks }) => blocks)) {
    for (const instruction of instructions) if (instruction.kind === 'symbol') names.add(instruction.name);
  }
  return names;
}

export function resolveExceptions(program: Program): Program {
  const hosted = program.functions.filter(isHostSymbol);
  const mentions = (block: BasicBlock): boolean => isThrow(block) || block.instructions.some(hasStatus);
  if (!hosted.some(({ blocks }) => blocks.some(mentions))) return program;
  const taken = addressesTaken(program);
  const throwing = new Set<string>();
  let pointersThrow = false;
  const canThrow: CalleeTest = (callee) => (typeof callee === 'string' ? throwing.has(callee) : pointersThrow);
  const candidates = hosted.filter(({ blocks }) => blocks.some(isThrow));
  for (let known = -1; known < throwing.size; ) {
    known = throwing.size;
    for (const fn of candidates) {
      if (throwing.has(fn.name) || !reachesThrow(fn, canThrow)) continue;
      throwing.add(fn.name);
      pointersThrow ||= taken.has(fn.name);
    }
  }
  // A call through a pointer expects the same of every function that it could reach.
  const returnsStatus: CalleeTest = (callee) =>
    canThrow(callee) || (pointersThrow && typeof callee === 'string' && taken.has(callee));
  const functions = program.functions.map((fn) => (isHostSymbol(fn) ? rewrite(fn, canThrow, returnsStatus) : fn));
  return { ...program, functions };
}

function withStatus(terminator: Terminator, fn: DeviceFunction): Terminator {
  if (terminator.kind !== 'return') return terminator;
  const { throws, values, location } = terminator;
  const results = throws ? fn.results.map((width) => immediate(width, 0)) : values;
  return { kind: 'return', values: [int32(throws ? 1 : 0), ...results], location };
}

function rewrite(fn: DeviceFunction, canThrow: CalleeTest, returnsStatus: CalleeTest): DeviceFunction {
  let { registerCount } = fn;
  let changed = returnsStatus(fn.name);
  const blocks = [...fn.blocks];
  const ranks = blocks.map((_, index) => index);
  fn.blocks.forEach((block, rank) => {
    let index = rank;
    let instructions: BodyInstruction[] = [];
    for (const instruction of block.instructions) {
      if (instruction.kind !== 'call' || (!instruction.status && !returnsStatus(instruction.callee))) {
        instructions.push(instruction);
        continue;
      }
      changed = true;
      const { status: given, ...call } = instruction;
      const { callee, dests, location } = call;
      const status: Register = given ?? { kind: 'register', width: 32, id: registerCount++ };
      instructions.push(returnsStatus(callee) ? { ...call, dests: [status, ...dests] } : call);
      if (given || !canThrow(callee)) continue;
      const [ifTrue, ifFalse] = [blocks.length, blocks.length + 1];
      blocks[index] = { instructions, terminator: { kind: 'branch', condition: status, ifTrue, ifFalse, location } };
      blocks[ifTrue] = {
        instructions: [{ kind: 'call', callee: UNCAUGHT_HANDLER, dests: [], args: [], location }],
        terminator: { kind: 'trap', message: 'an exception is not caught', location },
      };
      // The rest of the block takes this place.
      blocks[ifFalse] = block;
      ranks.push(rank, rank);
      [index, instructions] = [ifFalse, []];
    }
    const terminator = { ...liveTransition(block, canThrow), location: block.terminator.location };
    blocks[index] = { instructions, terminator: returnsStatus(fn.name) ? withStatus(terminator, fn) : terminator };
  });
  if (!changed) return fn;
  const results = returnsStatus(fn.name) ? [32 as const, ...fn.results] : fn.results;
  return simplifyBlocks({ ...fn, results, registerCount, blocks }, ranks);
}
