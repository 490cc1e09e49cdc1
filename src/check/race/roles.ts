/*
 * What the code around an access says that it is for. Only the classifier asks, so a wrong answer here can change a
 * conflict's severity and never what is ordered.
 */
import type { Instruction } from '../../isa/analysis/layout.ts';
import { exitDependsOn } from '../../isa/analysis/polling.ts';
import { instructionAt, type Position, positionsTo } from '../../sim/index.ts';
import { inlineChain } from '../../support/source.ts';
import type { Site } from '../sites.ts';
import { type CodePoint, isOperand, reaches, type Use } from './dataflow.ts';

/** Answers by the chain of instructions that leads to a site. They last as long as the program, which may be many runs. */
interface Answers<Answer> {
  answer?: Answer;
  readonly next: WeakMap<Instruction, Answers<Answer>>;
}

function remembered<Answer>(workOut: (position: Position) => Answer): (site: Site) => Answer {
  const root: Answers<Answer> = { next: new WeakMap() };
  const bySite = new WeakMap<Site, Answers<Answer>>();
  return (site) => {
    let node = bySite.get(site);
    if (!node) {
      node = root;
      for (const instruction of positionsTo(site.position).map(instructionAt)) {
        const next: Answers<Answer> = node.next.get(instruction) ?? { next: new WeakMap() };
        node.next.set(instruction, next);
        node = next;
      }
      bySite.set(site, node);
    }
    node.answer ??= workOut(site.position);
    return node.answer;
  };
}

/** The answer for the innermost calls of a chain, if those settle it, and otherwise the answers by their caller. */
interface FlowAnswers<Answer> {
  answer?: Answer;
  byCaller?: FlowTable<Answer>;
}

/** A function that begins one chain may be called in another, where what it returns goes further. */
type FlowTable<Answer> = Record<'called' | 'outermost', WeakMap<Instruction, FlowAnswers<Answer>>>;

/**
 * For a question about where a value goes. Few values are returned through many calls, so an answer is kept for just the
 * callers that it looked at. Recursion makes new chains without end, and they then need no new answers.
 */
function rememberedFlow<Answer>(workOut: (source: CodePoint) => Answer): (site: Site) => Answer {
  const newTable = (): FlowTable<Answer> => ({ called: new WeakMap(), outermost: new WeakMap() });
  const root = newTable();
  const settle = (position: Position, callers: number): FlowAnswers<Answer> => {
    let looksFurther = false;
    const pointAt = ({ call, pc }: Position, left: number): CodePoint => ({
      get routine() {
        looksFurther ||= left < 0;
        return call.frame.routine;
      },
      pc,
      caller: call.site && left >= 0 ? pointAt(call.site, left - 1) : undefined,
    });
    const answer = workOut(pointAt(position, callers));
    return looksFurther ? { byCaller: newTable() } : { answer };
  };
  return ({ position }) => {
    for (let at = position, known = root, callers = 0; ; callers++) {
      const { site } = at.call;
      const nodes = site ? known.called : known.outermost;
      const node = nodes.get(instructionAt(at)) ?? settle(position, callers);
      nodes.set(instructionAt(at), node);
      if (!node.byCaller || !site) return node.answer as Answer;
      at = site;
      known = node.byCaller;
    }
  };
}

export function isVolatile(site: Site | undefined): boolean {
  const instruction = site?.instruction;
  return instruction !== undefined && 'volatile' in instruction && instruction.volatile === true;
}

/** The only call that counts as an access is one that frees a block. */
export const isFreeing = (site: Site | undefined): boolean => site?.instruction.kind === 'call';

/** Whether what it reads decides when some loop ends, in its own function or in a caller. */
export const decidesLoop = remembered((position) =>
  positionsTo(position).some((at) => {
    const copies = copiesOf(at);
    return copies.some(endsLoop) || endsUnrolledLoop(copies);
  }),
);

export const usesResult = rememberedFlow((source) => reaches(source, () => true));

const isBranch = ({ instruction }: Use): boolean =>
  instruction.kind === 'branch' && instruction.ifTrue !== instruction.ifFalse;

const isLatchAround = (instruction: Instruction, latch: number, pc: number): boolean =>
  instruction.kind === 'latch' && instruction.target <= pc && pc < latch;

/** Whether what it reads is the value that a compare-and-swap expects, and the outcome of that is looked at. */
export const feedsCompareAndSwap = rememberedFlow((source) =>
  reaches(source, (use) => {
    const { instruction } = use;
    const isExpected =
      instruction.kind === 'atomic' && instruction.operation === 'cas' && isOperand(use, instruction.args[0]);
    return isExpected && reaches(use, isBranch);
  }),
);

export const decidesBranch = rememberedFlow((source) => reaches(source, isBranch));

const storesReached = rememberedFlow((source) => {
  const stores = new Set<Instruction>();
  reaches(source, (use) => {
    const { instruction } = use;
    if (instruction.kind === 'store' && instruction.values.some((value) => isOperand(use, value)))
      stores.add(instruction);
    return false;
  });
  return stores;
});

/** Whether the value of a store is computed from that of a load. */
export const feedsStore = (load: Site, store: Site): boolean => storesReached(load).has(store.instruction);

/** The same for all that the optimiser has made of one expression in the source. */
export function placeOf({ kind, location }: Instruction): string {
  return `${kind} ${inlineChain(location).map(({ file, line, column }) => `${file}:${line}:${column}`)}`;
}

/** The optimiser may move a loop's first round, and so its first poll, in front of it. */
function copiesOf({ call, pc }: Position): CodePoint[] {
  const { routine } = call.frame;
  const original = routine.code[pc];
  const { line, column } = original.location;
  if (!column) return [{ routine, pc }];
  return routine.code.flatMap((instruction, at) =>
    instruction.location.line === line && placeOf(instruction) === placeOf(original) ? [{ routine, pc: at }] : [],
  );
}

function endsLoop({ routine: { code }, pc }: CodePoint): boolean {
  return code.some(
    (instruction, latch) =>
      isLatchAround(instruction, latch, pc) && exitDependsOn(code, latch, (read) => read === code[pc]),
  );
}

/** Where a loop has been unrolled in full, its exit is a branch from the first round to past the last. */
function endsUnrolledLoop(copies: readonly CodePoint[]): boolean {
  const [first, second] = copies;
  const last = copies[copies.length - 1];
  const leaves = ({ instruction, routine, pc }: Use): boolean =>
    instruction.kind === 'branch' &&
    routine === first.routine &&
    pc < second.pc &&
    Math.min(instruction.ifTrue, instruction.ifFalse) <= second.pc &&
    Math.max(instruction.ifTrue, instruction.ifFalse) > last.pc;
  return second !== undefined && reaches(first, leaves);
}
