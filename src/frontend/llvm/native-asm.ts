/* The little assembly that is understood besides PTX: what spin loops and fences use on x86-64 and on AMD's GPUs. */
import { int32 } from '../../isa/operands.ts';
import { bareBarrier, sleepForUnits, waitForAccesses } from './builtins/amdgcn.ts';
import { type BuiltinCall, match, type Rule } from './builtins/call.ts';
import { exit, fence, sleep, trap } from './builtins/threads.ts';
import { isHostModule } from './syntax/tree.ts';
import { unsupported } from './unsupported.ts';

interface AssemblyLanguage {
  readonly name: string;
  readonly statements: readonly Rule[];
}

const X86: AssemblyLanguage = {
  name: 'x86',
  statements: [
    [/^(?:pause|rep)$/, ({ code }) => sleep(code, int32(0))],
    [/^(?:rep )?nop$/, () => undefined],
    [/^[lsm]fence$/, ({ code }) => fence(code, 'system')],
    [/^(?:ud2|int ?\$*3)$/, ({ code }) => trap(code, 'the program trapped')],
  ],
};

const AMD: AssemblyLanguage = {
  name: 'AMD',
  statements: [
    [/^s_barrier$/, ({ code }) => bareBarrier(code)],
    [/^s_sleep (\d+)$/, ({ code }, units) => sleepForUnits(code, Number(units))],
    [/^s_endpgm$/, ({ code }) => exit(code)],
    [/^s_waitcnt\b/, ({ code }) => waitForAccesses(code)],
    [/^s_(?:nop|setprio)\b/, () => undefined],
  ],
};

/** Undefined for PTX, which CUDA code has on any device. */
export function languageOf({ context }: BuiltinCall, text: string): AssemblyLanguage | undefined {
  if (isHostModule(context.unit.module)) return X86;
  return /^\s*(?:[sv]|ds|buffer|global|flat|scratch|image)_\w+(?:\s|$)/.test(text) ? AMD : undefined;
}

export function lowerNativeAsm(call: BuiltinCall, { name, statements }: AssemblyLanguage, text: string): void {
  for (const line of text.split(/[;\n]/)) {
    const statement = line.trim().replace(/\s+/g, ' ');
    if (statement === '') continue;
    const lower = match(statements, statement) ?? unsupported(`the ${name} instruction ${statement.split(' ')[0]}`);
    lower(call);
  }
}
