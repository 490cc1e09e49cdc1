import { int32, type Operand } from '../../isa/operands.ts';
import { type Call, match, type Rule } from './builtins/call.ts';
import { ptxScope, readRegister } from './builtins/nvvm.ts';
import { barrier, exit, fence, sleep, trap } from './builtins/threads.ts';
import type { Lowered } from './lower/context.ts';
import { type AccessOptions, load, store } from './lower/memory.ts';
import { unsupported } from './unsupported.ts';

/** An operand of a statement without outputs: a number, or `$N`. */
const input = (call: Call, text: string): Operand =>
  text.startsWith('$') ? call.operand(Number(text.slice(1))) : int32(Number(text));

function ordering(semantics: string, scope: string): AccessOptions {
  if (semantics !== 'relaxed' && semantics !== 'acquire' && semantics !== 'release')
    return { volatile: semantics === 'volatile' };
  return { atomic: { ordering: semantics, scope: ptxScope(scope) } };
}

/** The one-line statements that CUDA code commonly has, with spaces reduced to one after the opcode. */
const ONE_LINERS: readonly Rule[] = [
  [/^$/, (call) => (call.type.kind === 'void' ? undefined : call.args.flatMap((_, i) => call.scalars(i)))],
  [/^mov\.[bu](?:32|64) \$0,%([\w.]+)$/, ({ code }, name) => readRegister(code, name)],
  [/^mov\.[busf]\d+ \$0,\$1$/, (call) => call.operand(0)],
  [/^activemask\.b32 \$0$/, ({ code }) => code.activeMask()],
  [
    /^(bar|barrier)(?:\.cta)?\.(sync|arrive)(\.aligned)? (\$?\d+)(?:,(\$?\d+))?$/,
    (call, name, mode, aligned, id, threads) =>
      barrier(call.code, mode === 'sync' ? mode : 'arrive', {
        aligned: name === 'bar' || aligned !== '',
        id: input(call, id),
        threads: input(call, threads),
      }),
  ],
  [/^(?:membar|fence(?:\.sc)?)\.(cta|gl|gpu|sys)$/, ({ code }, scope) => fence(code, ptxScope(scope))],
  [/^fence\.acq_rel\.(cta|gpu|sys)$/, ({ code }, scope) => fence(code, ptxScope(scope), 'acq_rel')],
  [/^nanosleep\.u32 (\$?\d+)$/, (call, time) => sleep(call.code, input(call, time))],
  [
    /^ld(?:\.(volatile|relaxed|acquire))?(?:\.(cta|gpu|sys))?(?:\.global)?(?:\.(?:nc|c[agsv]))?\.[busf](?:32|64) \$0,\[\$1\]$/,
    (call, semantics, scope) =>
      load(call.context, { space: 'generic', base: call.operand(0), offset: 0 }, call.type, ordering(semantics, scope)),
  ],
  [
    /^st(?:\.(volatile|relaxed|release))?(?:\.(cta|gpu|sys))?(?:\.global)?(?:\.(?:w[bt]|c[gs]))?\.[busf](?:32|64) \[\$0\],\$1$/,
    (call, semantics, scope) =>
      void store(
        call.context,
        { space: 'generic', base: call.operand(0), offset: 0 },
        call.value(1).type,
        call.scalars(1),
        ordering(semantics, scope),
      ),
  ],
  [/^trap$/, ({ code }) => trap(code, 'the program trapped')],
  [/^exit$/, ({ code }) => exit(code)],
];

export function lowerInlineAsm(call: Call, text: string): Lowered {
  const statement = text
    .trim()
    .replace(/\s*;$/, '')
    .replace(/\s*,\s*/g, ',')
    .replace(/\s+/g, ' ');
  return call.lower(match(ONE_LINERS, statement) ?? unsupported(`the inline assembly ${JSON.stringify(text.trim())}`));
}
