import type { Instruction } from '../../isa/analysis/layout.ts';
import { definedBy } from '../../isa/analysis/liveness.ts';
import { exitDependsOn } from '../../isa/analysis/polling.ts';
import { isPure } from '../../isa/effects.ts';
import { isRegister } from '../../isa/operands.ts';
import { instructionAt, type Position, type Routine } from '../../sim/index.ts';
import { inlineChain } from '../../support/source.ts';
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
  const instruction = instructionAt(position);
  const isVolatile = (instruction.kind === 'load' || instruction.kind === 'store') && instruction.volatile === true;
  return {
    isVolatile,
    polls: isVolatile && instruction.kind === 'load' && decidesLoop(position),
    setsFlag: instruction.kind === 'store' && instruction.values[0].kind === 'immediate' && followsFence(position),
    guesses: instruction.kind === 'load' && !instruction.atomic && isGuess(position),
    usesResult: definedBy(instruction).some(
      (register) => position.call.frame.routine.lastUseOf(register) > position.pc,
    ),
    frees: instruction.kind === 'call',
  };
});

/** The host's accesses have no site. */
export function roleOf(site: Site | undefined): Role {
  if (!site) return HOST_ROLE;
  const { position } = site;
  const role = ownRoleOf(position);
  if (!role.isVolatile || role.polls || instructionAt(position).kind !== 'load') return role;
  for (let caller = position.call.site; caller; caller = caller.call.site) {
    if (decidesLoop(caller)) return { ...role, polls: true };
  }
  return role;
}

const isAround = (instruction: Instruction, latch: number, pc: number): boolean =>
  instruction.kind === 'latch' && instruction.target <= pc && pc < latch;

/** The optimiser may move a loop's first round, and so its first poll, in front of it. */
function copiesOf({ call, pc }: Position): Position[] {
  const { code } = call.frame.routine;
  const placeOf = ({ kind, location }: Instruction): string =>
    `${kind} ${inlineChain(location).map(({ file, line, column }) => `${file}:${line}:${column}`)}`;
  const { location } = code[pc];
  const isCopy = (instruction: Instruction): boolean =>
    instruction.location.line === location.line && placeOf(instruction) === placeOf(code[pc]);
  return location.column
    ? code.flatMap((instruction, at) => (isCopy(instruction) ? [{ call, pc: at }] : []))
    : [{ call, pc }];
}

function endsLoop({ call, pc }: Position): boolean {
  const { code } = call.frame.routine;
  return code.some(
    (instruction, latch) => isAround(instruction, latch, pc) && exitDependsOn(code, latch, (read) => read === code[pc]),
  );
}

function followsFence({ call, pc }: Position): boolean {
  const { code } = call.frame.routine;
  const passes = (instruction: Instruction): boolean =>
    isPure(instruction) || ['branch', 'jump', 'barrier'].includes(instruction.kind);
  let at = pc - 1;
  while (at >= 0 && passes(code[at])) at--;
  return code[at]?.kind === 'fence';
}

function isGuess({ call, pc }: Position): boolean {
  const { code } = call.frame.routine;
  const copies = new Set(definedBy(code[pc]).map(({ id }) => id));
  return code.some((instruction, at) => {
    if (at <= pc || (instruction.kind !== 'compute' && instruction.kind !== 'atomic')) return false;
    if (!isRegister(instruction.args[0]) || !copies.has(instruction.args[0].id)) return false;
    if (instruction.kind === 'atomic')
      return instruction.operation === 'cas' && code.some((other, latch) => isAround(other, latch, at));
    if (instruction.opcode.startsWith('mov.')) copies.add(instruction.dest.id);
    return false;
  });
}
