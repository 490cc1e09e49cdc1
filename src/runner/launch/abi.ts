import { displayName, type KernelParameter } from '../../isa/program.ts';
import { isFloat } from '../../scenario/data/elements.ts';
import type { Finding } from '../../support/findings.ts';
import { counted } from '../../support/text.ts';
import { type Argument, isLocal, POINTER_SIZE } from './arguments.ts';
import { type ParameterList, sizeAt, valueAt } from './parameter-list.ts';
import type { PlannedLaunch } from './plan.ts';

/** What a runtime takes from the list for one parameter, and what is wrong with it. An error stops the launch. */
interface Taken {
  readonly value?: Uint8Array | null;
  readonly problem?: Pick<Finding, 'severity' | 'message' | 'hint'>;
}

type Take = (list: ParameterList, index: number, launch: PlannedLaunch) => Taken;

/** `cuLaunchKernel` never reads the sizes. It copies as many bytes as the kernel's signature asks for. */
const takeForCuda: Take = (list, index, launch) => {
  const { size } = launch.parameters[index];
  const given = launch.args[index].size;
  const value = valueAt(list, index, size);
  if (given === size) return { value, problem: reinterpretation(index, launch) };
  const outcome =
    given < size ? `fills the other ${size - given} with its neighbours' bytes` : `keeps only the first ${size}`;
  const message = `${subject(index, launch)} takes ${counted(size, 'byte')} and was given ${given}. The CUDA driver cannot see that, and ${outcome}.`;
  return { value, problem: { severity: 'warning', message, hint: PASS_THE_TYPE } };
};

/** `clSetKernelArg` checks each size, and nothing else about a value. */
const takeForOpenCl: Take = (list, index, launch) => {
  const parameter = launch.parameters[index];
  const size = sizeAt(list, index);
  const value = valueAt(list, index, size);
  const refuse = (code: string, cause: string, hint: string): Taken => ({
    problem: {
      severity: 'error',
      message: `clSetKernelArg fails with ${code}. ${subject(index, launch)} ${cause}.`,
      hint,
    },
  });
  if (isLocal(parameter)) {
    const hint = 'Pass { local: BYTES }.';
    if (value) return refuse(INVALID_VALUE, 'points to local memory, so its value must be null', hint);
    if (size === 0) return refuse(INVALID_SIZE, 'points to local memory, and its size cannot be 0', hint);
    return { value: new Uint8Array(BigUint64Array.of(BigInt(size)).buffer, 0, parameter.size) };
  }
  if (!value) return refuse(INVALID_VALUE, 'does not point to local memory', PASS_THE_TYPE);
  const isHandle = parameter.type === 'pointer';
  const needed = isHandle ? POINTER_SIZE : parameter.size;
  if (size === needed) return { value, problem: reinterpretation(index, launch) };
  const hint = isHandle ? "A buffer's size is its handle's, sizeof(cl_mem), whatever its elements are." : PASS_THE_TYPE;
  return refuse(INVALID_SIZE, `takes ${counted(needed, 'byte')}, and its size was given as ${size}`, hint);
};

const INVALID_VALUE = 'CL_INVALID_ARG_VALUE (-50)';
const INVALID_SIZE = 'CL_INVALID_ARG_SIZE (-51)';
const PASS_THE_TYPE = "Pass a value of exactly the parameter's type.";

const TAKE = { cuda: takeForCuda, opencl: takeForOpenCl } as const;
export type Abi = keyof typeof TAKE;

export interface Passed {
  /** One for each parameter, none longer than it. Absent if the runtime refuses the launch. */
  readonly values?: readonly Uint8Array[];
  readonly findings: readonly Finding[];
}

/** Reads a parameter list as the launch's runtime would. */
export function passArguments(launch: PlannedLaunch, list: ParameterList): Passed {
  const values: Uint8Array[] = [];
  const findings: Finding[] = [];
  for (let index = 0; index < launch.parameters.length; index++) {
    const { value, problem } = TAKE[launch.abi](list, index, launch);
    if (problem) findings.push({ kind: 'launch', ...problem, notes: notesFor(index, launch) });
    if (!value) return { findings };
    values.push(value);
  }
  return { values, findings };
}

/** Neither runtime notices an integer in a float's place, or the reverse. */
function reinterpretation(index: number, launch: PlannedLaunch): Taken['problem'] {
  const [parameter, argument] = [launch.parameters[index], launch.args[index]];
  if (!readsAsOtherKind(parameter, argument)) return undefined;
  const message = `${subject(index, launch)} was given a value of type ${argument.type}. The sizes agree, so its bits pass unconverted.`;
  return { severity: 'warning', message, hint: PASS_THE_TYPE };
}

function readsAsOtherKind({ type, sourceType }: KernelParameter, argument: Argument): boolean {
  if (type === 'aggregate' || argument.type === 'aggregate') return false;
  // Without the source's type, an integer parameter may be a float that PTX declares as plain bits.
  return isFloat(type) !== isFloat(argument.type) && (isFloat(type) || sourceType !== undefined);
}

function subject(index: number, { kernel, parameters }: PlannedLaunch): string {
  return `Argument ${index} of ${displayName(kernel)}, \`${declarationOf(parameters[index])}\`,`;
}

export function declarationOf({ name, type, sourceType = type }: KernelParameter): string {
  return `${sourceType}${sourceType.endsWith('*') ? '' : ' '}${name}`;
}

function notesFor(index: number, { kernel, place }: PlannedLaunch): Finding['notes'] {
  return [
    { text: 'The argument is passed here.', stack: [place.at('args', index).location] },
    { text: 'The kernel is declared here.', stack: [kernel.location] },
  ];
}
