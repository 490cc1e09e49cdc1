import type { Space } from '../../../isa/instructions.ts';
import { spaceOf } from '../layout.ts';
import { calleeName, type Instruction, type Type, type Value } from '../syntax/tree.ts';
import { type ModuleLowering, resolveAlias, variableSpace } from '../unit.ts';
import { type ControlFlow, localName } from './body.ts';

const isGeneric = (type: Type): boolean => type.kind === 'pointer' && type.addressSpace === 0;

/** Undefined is the space of null, which is in all of them. */
function join(a: Space | undefined, b: Space | undefined): Space | undefined {
  return a && b && a !== b ? 'generic' : (a ?? b);
}

/**
 * Works out where generic pointers really point. Clang leaves this to the back end, and without it nearly every access
 * would be generic.
 */
export class Spaces {
  private readonly ofValue: Map<string, Space | undefined>;
  /** Of the pointer that each promoted alloca holds. */
  private readonly ofContents = new Map<Instruction, Space | undefined>();

  constructor(
    private readonly unit: ModuleLowering,
    body: ControlFlow,
    private readonly promoted: ReadonlyMap<string, Instruction>,
    parameters: ReadonlyMap<string, Space>,
  ) {
    this.ofValue = new Map(parameters);
    for (let changed = true; changed; ) {
      changed = false;
      for (const instruction of body.instructions) changed = this.update(instruction) || changed;
    }
  }

  /** The space in which a phi's or a select's result is kept. */
  result({ result = '', type }: Instruction): Space {
    return (isGeneric(type) && this.ofValue.get(result)) || spaceOf(type);
  }

  contents(alloca: Instruction, type: Type): Space {
    return (isGeneric(type) && this.ofContents.get(alloca)) || spaceOf(type);
  }

  private update(instruction: Instruction): boolean {
    const { opcode, operands, result, type } = instruction;
    const alloca = opcode === 'store' ? this.promoted.get(localName(operands[1]) ?? '') : undefined;
    if (alloca && isGeneric(operands[0].type)) return widen(this.ofContents, alloca, this.value(operands[0]));
    return result !== undefined && isGeneric(type) && widen(this.ofValue, result, this.produced(instruction));
  }

  private produced(instruction: Instruction): Space | undefined {
    const { opcode, operands } = instruction;
    if (calleeName(instruction) === '__lanewise_scoped') return this.value(operands[0]);
    if (opcode === 'alloca') return 'private';
    if (opcode === 'phi') return operands.map((operand) => this.value(operand)).reduce(join);
    if (opcode === 'select') return join(this.value(operands[1]), this.value(operands[2]));
    if (opcode === 'addrspacecast' || opcode === 'freeze') return this.value(operands[0]);
    if (opcode === 'getelementptr') return operands[0].kind === 'zero' ? 'generic' : this.value(operands[0]);
    const alloca = opcode === 'load' ? this.promoted.get(localName(operands[0]) ?? '') : undefined;
    return alloca ? this.ofContents.get(alloca) : 'generic';
  }

  private value(written: Value): Space | undefined {
    const value = resolveAlias(this.unit.module, written);
    if (value.type.kind !== 'pointer') return 'generic';
    if (!isGeneric(value.type)) return [1, 3, 4, 5].includes(value.type.addressSpace) ? spaceOf(value.type) : 'generic';
    if (value.kind === 'local') return this.ofValue.get(value.name);
    if (value.kind === 'expression') return this.produced(value.instruction);
    const variable = value.kind === 'global' ? this.unit.module.variables.get(value.name) : undefined;
    return variable ? variableSpace(variable) : value.kind === 'zero' ? undefined : 'generic';
  }
}

function widen<Key>(spaces: Map<Key, Space | undefined>, key: Key, space: Space | undefined): boolean {
  const before = spaces.get(key);
  spaces.set(key, join(before, space));
  return spaces.get(key) !== before;
}
