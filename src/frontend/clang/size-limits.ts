// What nvcc's assembler refuses for its size. Clang stops before that stage, and a program that no GPU can load must
// not be called correct.
import { symbolsUsedBy } from '../../isa/link.ts';
import type { Program, Variable } from '../../isa/program.ts';
import { alignUp } from '../../support/align.ts';
import { InputError } from '../../support/errors.ts';
import { languageOf } from '../../support/languages.ts';
import type { ClangOptions } from './command.ts';

const STATIC_SHARED_BYTES = 48 * 1024;
const CONSTANT_BYTES = 64 * 1024;
const PARAMETER_BYTES = 32764;

const packedSize = (items: readonly { size: number; align: number }[]): number =>
  items.reduce((end, { size, align }) => alignUp(end, align) + size, 0);

const inSpace = ({ variables }: Program, space: Variable['space']): Variable[] =>
  variables.filter((variable) => variable.space === space);

/** The variables that are declared `__constant__`, which our header annotates. With nvcc, other tables are in global memory. */
function declaredConstant(assembly: string): Set<string> {
  const annotations = /^@llvm\.global\.annotations = .*/m.exec(assembly)?.[0] ?? '';
  return new Set(Array.from(annotations.matchAll(/addrspace\(4\) @([\w.$]+)/g), ([, name]) => name));
}

export function checkSizes(program: Program, assembly: string, file: string, { target, flags }: ClangOptions): void {
  if (target !== 'nvptx64' || languageOf(file, flags) !== 'cuda') return;
  const declared = declaredConstant(assembly);
  const constants = inSpace(program, 'constant').filter(({ name }) => declared.has(name));
  const constantBytes = packedSize(constants);
  if (constantBytes > CONSTANT_BYTES) {
    const message = `the file has ${constantBytes} bytes of __constant__ data, and CUDA allows ${CONSTANT_BYTES}`;
    throw new InputError(message, constants.at(-1)?.location);
  }
  // Code for one architecture alone, such as sm_90a, may have as much as the device does.
  const isSharedLimited = !flags.some((flag) => /(sm|compute)_\d+[af]\b/.test(flag));
  const mayExceed = isSharedLimited && packedSize(inSpace(program, 'shared')) > STATIC_SHARED_BYTES;
  for (const { name, sourceName = name, kernel, location } of program.functions) {
    if (!kernel) continue;
    const parameterBytes = packedSize(kernel.parameters);
    if (parameterBytes > PARAMETER_BYTES) {
      const message = `${sourceName} has ${parameterBytes} bytes of parameters, and CUDA allows ${PARAMETER_BYTES}`;
      throw new InputError(message, location, 'Pass a pointer to the data.');
    }
    const sharedBytes = mayExceed ? packedSize(sharedUsedBy(program, name)) : 0;
    if (sharedBytes > STATIC_SHARED_BYTES) {
      const message = `${sourceName} has ${sharedBytes} bytes of static shared memory, and CUDA allows ${STATIC_SHARED_BYTES}`;
      const hint = 'Use `extern __shared__`, and ask for more with cudaFuncAttributeMaxDynamicSharedMemorySize.';
      throw new InputError(message, location, hint);
    }
  }
}

function sharedUsedBy(program: Program, kernel: string): Variable[] {
  const definitions = new Map([...program.functions, ...program.variables].map((one) => [one.name, one]));
  const reached = new Set([kernel]);
  for (const name of reached) {
    const definition = definitions.get(name);
    for (const use of definition ? symbolsUsedBy(definition) : []) reached.add(use.name);
  }
  return inSpace(program, 'shared').filter(({ name }) => reached.has(name));
}
