import { addressWidth, type Space } from '../../../isa/instructions.ts';
import type { Register } from '../../../isa/operands.ts';
import type { Kernel, KernelParameter } from '../../../isa/program.ts';
import { scalarName, spaceOf } from '../layout.ts';
import { nameOf } from '../syntax/tokens.ts';
import { attributeOf, calleeName, type FunctionDefinition, type Parameter } from '../syntax/tree.ts';
import type { ModuleLowering } from '../unit.ts';
import { type ControlFlow, localName } from './body.ts';
import { received } from './calls.ts';
import { annotatedCluster } from './clusters.ts';
import type { Address, FunctionLowering, Lowered } from './context.ts';
import { load, privateCopy } from './memory.ts';

/** Before LLVM 20, NVPTX marked kernels and their bounds in tuples of a function and pairs of key and value. */
function annotations({ debug }: ModuleLowering, fn: FunctionDefinition): Map<string, number> {
  const found = new Map<string, number>();
  for (const id of debug.tuple('!nvvm.annotations')) {
    const [subject = '', ...pairs] = debug.tuple(id);
    if (nameOf(subject) !== fn.name) continue;
    for (let i = 0; i < pairs.length; i += 2) found.set(nameOf(pairs[i]), Number(pairs[i + 1]));
  }
  return found;
}

export function isKernel(unit: ModuleLowering, fn: FunctionDefinition): boolean {
  return fn.words.some((word) => /^(ptx|amdgpu|spir)_kernel$/.test(word)) || annotations(unit, fn).has('kernel');
}

/** The numbers in a `"key"="value"` attribute. */
const numbersOf = ({ module }: ModuleLowering, fn: FunctionDefinition, key: string): number[] | undefined =>
  attributeOf(module, fn.words, key)?.split(',').map(Number);

function launchBounds(unit: ModuleLowering, fn: FunctionDefinition): Omit<Kernel, 'parameters'> {
  const bound = (key: string): number | undefined =>
    numbersOf(unit, fn, `nvvm.${key}`)?.[0] ?? annotations(unit, fn).get(key);
  const [x, y = 1, z = 1] = numbersOf(unit, fn, 'nvvm.cluster_dim') ?? annotatedCluster(unit.module, fn);
  const limits = { maxThreads: maxThreads(unit, fn), minBlocks: bound('minctasm'), maxRegisters: bound('maxnreg') };
  return x ? { ...limits, cluster: [x, y, z] } : limits;
}

function maxThreads(unit: ModuleLowering, fn: FunctionDefinition): number | undefined {
  const attribute = (key: string): number[] | undefined => numbersOf(unit, fn, key);
  const required = unit.debug.tuple(fn.attachments.get('!reqd_work_group_size')).map(Number);
  const annotated = [...annotations(unit, fn)].filter(([key]) => key.startsWith('maxntid')).map(([, limit]) => limit);
  // OpenCL for AMD gets a default bound of 256 that the source never asked for, and other devices would not share.
  const flat = fn.attachments.has('!kernel_arg_type') ? undefined : attribute('amdgpu-flat-work-group-size')?.slice(1);
  const limits = attribute('nvvm.maxntid') ?? flat ?? [...required, ...annotated];
  const product = limits.reduce((a, b) => a * b, 1);
  return limits.length > 0 && product > 0 ? product : undefined;
}

/** Whether the memory behind a pointer is only read, so that a kernel needs no copy of an argument. */
function onlyRead(body: ControlFlow, pointer: string): boolean {
  const names = new Set([pointer]);
  for (const name of names) {
    for (const user of body.usersOf(name)) {
      const copiedFrom = calleeName(user)?.startsWith('llvm.memcpy') && localName(user.operands[0]) !== name;
      if (user.opcode === 'getelementptr' && user.result !== undefined) names.add(user.result);
      else if (user.opcode !== 'load' && !copiedFrom) return false;
    }
  }
  return true;
}

/** Where each generic parameter points. A launch can only pass pointers to global memory. */
export function parameterSpaces(fn: FunctionDefinition, body: ControlFlow, kernel: boolean): Map<string, Space> {
  const space = ({ name, byval, byref }: Parameter): Space => {
    if (byref && kernel) return 'constant';
    if (byval) return kernel && onlyRead(body, name) ? 'constant' : 'private';
    return kernel ? 'global' : 'generic';
  };
  return new Map(fn.parameters.map((parameter) => [parameter.name, space(parameter)]));
}

export function receiveParameters(context: FunctionLowering): Register[] {
  const { code, fn } = context;
  const registers = fn.parameters.flatMap(({ name, type, byval, align }) => {
    const scalars = context.registers(type);
    const source = context.sourceName(name);
    if (source && scalars.length === 1) code.nameRegister(scalars[0][0], source);
    const passed = (): Address => ({ space: spaceOf(type), base: scalars[0][0], offset: 0 });
    context.define(
      name,
      type,
      byval ? privateCopy(context, source ?? 'an argument', passed(), byval, align) : received(context, type, scalars),
    );
    return scalars.flat();
  });
  if (!fn.variadic) return registers;
  const extra = code.register(64);
  context.variadicArguments = extra;
  return [...registers, extra];
}

export function receiveKernelParameters(context: FunctionLowering): { parameters: Register[]; kernel: Kernel } {
  const { code, fn, unit } = context;
  const sourceTypes = unit.debug.parameterTypes(fn);
  const declaredNames = unit.debug.tuple(fn.attachments.get('!kernel_arg_name')).map(nameOf);
  const described = fn.parameters.map((parameter, i): KernelParameter => {
    const pointee = parameter.byval ?? parameter.byref;
    const type = pointee
      ? 'aggregate'
      : parameter.type.kind === 'pointer'
        ? 'pointer'
        : (scalarName(parameter.type) ?? 'aggregate');
    return {
      name: declaredNames[i] ?? unit.debug.parameterName(fn, i) ?? context.sourceName(parameter.name) ?? `arg${i}`,
      type,
      size: unit.layout.size(pointee ?? parameter.type),
      align: (pointee && parameter.align) ?? unit.layout.align(pointee ?? parameter.type),
      ...(type === 'pointer' && { space: spaceOf(parameter.type) }),
      ...(sourceTypes.length === fn.parameters.length && { sourceType: sourceTypes[i] }),
    };
  });
  const parameters = described.map(({ name, type, space, size }, i) => {
    const register = code.register(space ? addressWidth(space) : type === 'aggregate' || size === 8 ? 64 : 32, name);
    const parameter = fn.parameters[i];
    context.define(parameter.name, parameter.type, kernelArgument(context, parameter, described[i], register));
    return register;
  });
  return { parameters, kernel: { parameters: described, ...launchBounds(unit, fn) } };
}

function kernelArgument(
  context: FunctionLowering,
  parameter: Parameter,
  described: KernelParameter,
  base: Register,
): Lowered {
  const { name, type, space, align } = described;
  if (space) return { space: space === 'generic' ? 'global' : space, base, offset: 0 };
  if (type !== 'aggregate') return [[base]];
  const argument: Address = { space: 'constant', base, offset: 0 };
  if (!parameter.byval && !parameter.byref) return load(context, argument, parameter.type);
  if (!parameter.byval || onlyRead(context.analyses.body, parameter.name)) return argument;
  return privateCopy(context, name, argument, parameter.byval, align);
}
