import { FunctionBuilder } from '../isa/builder.ts';
import type { DeviceFunction, Program } from '../isa/program.ts';

/** Constructs that clang accepts in a target region, and whose entry points LLVM's device runtime lacks too. */
const CONSTRUCTS: readonly (readonly [RegExp, string])[] = [
  [/^__kmpc_omp_reg_task_with_affinity$/, 'the affinity clause'],
  [/^__kmpc_task_allow_completion_event$/, 'the detach clause'],
  [/^__kmpc_doacross_/, 'a doacross loop'],
  [/^__kmpc_copyprivate$/, 'the copyprivate clause'],
];

/** Stand-ins that make the linker name the construct and its line, if a kernel can reach one. */
export function refusals({ functions }: Program): Program {
  const standIns = new Map<string, DeviceFunction>();
  for (const call of functions.flatMap(({ blocks }) => blocks.flatMap(({ instructions }) => instructions))) {
    if (call.kind !== 'call' || typeof call.callee !== 'string') continue;
    const { callee: name, location } = call;
    const [, construct] = CONSTRUCTS.find(([pattern]) => pattern.test(name)) ?? [];
    if (construct === undefined || standIns.has(name)) continue;
    const code = new FunctionBuilder(location);
    const message = `${construct} cannot be used on the device: LLVM's runtime has no ${name}, and neither has this one`;
    code.terminate({ kind: 'unsupported', message });
    standIns.set(name, code.finish({ name, linkage: 'weak', parameters: [], results: [], location }));
  }
  return { functions: [...standIns.values()], variables: [] };
}
