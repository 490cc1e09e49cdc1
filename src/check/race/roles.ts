import type { Step } from '../../isa/layout.ts';
import { definedBy } from '../../isa/liveness.ts';
import { isRegister } from '../../isa/operands.ts';
import { inlineChain } from '../../isa/source.ts';
import { type Position, stepAt } from '../../sim/paths.ts';
import { exitDependsOn } from '../../sim/polling.ts';
import { isPure, type Routine } from '../../sim/routine.ts';
import type { Site } from '../sites.ts';

/** What the code around an access says that it is for. */
interface Role {
  readonly isVolatile: boolean;
  /** A volatile load that decides when some loop ends, in its own function or in a caller. */
  readonly polls: boolean;
  /** A constant stored straight after a fence, as by a writer that forgot that its flag is volatile. */
  readonly setsFlag: boolean;
  /** A load that only makes the first guess of a compare-and-swap loop, which checks it. */
  readonly guesses: boolean;
  readonly usesResult: boolean;
  /** The only call that counts as an access is one that frees a block. */
  readonly frees: boolean;
}

const HOST_ROLE: Role = {
  isVolatile: false,
  polls: false,
  setsFlag: false,
  guesses: false,
  usesResult: true,
  frees: false,
};

/** Remembers what is worked out about an instruction for as long as its routine lasts, which may be many runs. */
function perInstruction<Fact>(workOut: (position: Position) => Fact): (position: Position) => Fact {
  const known = new WeakMap<Routine, Fact[]>();
  return (position) => {
    const { routine } = position.call.frame;
    let facts = known.get(routine);
    if (!facts) {
      facts = new Array<Fact>(routine.code.length);
      known.set(routine, facts);
    }
    facts[position.pc] ??= workOut(position);
    return facts[position.pc];
  };
}

const decidesLoop = perInstruction((position) => copiesOf(position).some(endsLoop));

/** As far as its own routine tells. */
const ownRoleOf = perInstruction((position): Role => {
  const step = stepAt(position);
  const isVolatile = (step.kind === 'load' || step.kind === 'store') && step.volatile === true;
  return {
    isVolatile,
    polls: isVolatile && step.kind === 'load' && decidesLoop(position),
    setsFlag: step.kind === 'store' && step.values[0].kind === 'immediate' && followsFence(position),
    guesses: step.kind === 'load' && !step.atomic && isGuess(position),
    usesResult: definedBy(step).some((register) => position.call.frame.routine.lastUseOf(register) > position.pc),
    frees: step.kind === 'call',
  };
});

/** The host's accesses have no site. */
export function roleOf(site: Site | undefined): Role {
  if (!site) return HOST_ROLE;
  const { position } = site;
  const role = ownRoleOf(position);
  if (!role.isVolatile || role.polls || stepAt(position).kind !== 'load') return role;
  for (let caller = position.call.site; caller; caller = caller.call.site) {
    if (decidesLoop(caller)) return { ...role, polls: true };
  }
  return role;
}

const isAround = (step: Step, latch: number, pc: number): boolean =>
  step.kind === 'latch' && step.target <= pc && pc < latch;

/** The optimiser may move a loop's first round, and so its first poll, in front of it. */
function copiesOf({ call, pc }: Position): Position[] {
  const { code } = call.frame.routine;
  const placeOf = ({ kind, location }: Step): string =>
    `${kind} ${inlineChain(location).map(({ file, line, column }) => `${file}:${line}:${column}`)}`;
  const { location } = code[pc];
  const isCopy = (step: Step): boolean => step.location.line === location.line && placeOf(step) === placeOf(code[pc]);
  return location.column ? code.flatMap((step, at) => (isCopy(step) ? [{ call, pc: at }] : [])) : [{ call, pc }];
}

function endsLoop({ call, pc }: Position): boolean {
  const { code } = call.frame.routine;
  return code.some(
    (step, latch) => isAround(step, latch, pc) && exitDependsOn(code, latch, (read) => read === code[pc]),
  );
}

function followsFence({ call, pc }: Position): boolean {
  const { code } = call.frame.routine;
  const passes = (step: Step): boolean => isPure(step) || ['branch', 'jump', 'barrier'].includes(step.kind);
  let at = pc - 1;
  while (at >= 0 && passes(code[at])) at--;
  return code[at]?.kind === 'fence';
}

function isGuess({ call, pc }: Position): boolean {
  const { code } = call.frame.routine;
  const copies = new Set(definedBy(code[pc]).map(({ id }) => id));
  return code.some((step, at) => {
    if (at <= pc || (step.kind !== 'compute' && step.kind !== 'atomic')) return false;
    if (!isRegister(step.args[0]) || !copies.has(step.args[0].id)) return false;
    if (step.kind === 'atomic')
      return step.operation === 'cas' && code.some((other, latch) => isAround(other, latch, at));
    if (step.opcode.startsWith('mov.')) copies.add(step.dest.id);
    return false;
  });
}
