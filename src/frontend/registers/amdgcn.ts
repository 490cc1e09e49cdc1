import { resolve } from 'node:path';
import { languageOf } from '../../support/languages.ts';
import { type ClangOptions, clangArguments, hasDeviceSide } from '../clang/command.ts';
import { findClang } from '../clang/locate.ts';
import { type Counts, cachedCounts, output } from './cached-run.ts';

const USAGE = /\.symbol: +(\S+)\.kd[\s\S]*?\.vgpr_count: +(\d+)/g;

const TYPE = String.raw`void|ptr(?: addrspace\(\d+\))?|i\d+|half|bfloat|float|double|<[^>]+>|\{[^}]*\}|%[\w.]+`;
const DECLARATION = new RegExp(String.raw`^declare .*?(?<= )(${TYPE}) (@(?!llvm\.)[\w.$]+)\((.*)\)[^()]*$`, 'gm');
const PARAMETER = new RegExp(`(?<=^|, )(?:${TYPE})`, 'g');
/** The back end takes a load from private memory to differ between lanes. */
const SINK = 'ptr addrspace(5) inttoptr (i32 16 to ptr addrspace(5))';

/**
 * ROCm's device library is not at hand, and a call to an unknown function would reserve registers of its own. So each
 * gets a body that uses its arguments and gives an unknown value. The count then lacks that library's temporaries.
 */
function defineExternals(module: string): string {
  return module.replace(DECLARATION, (_, result: string, name: string, list: string) => {
    const parameters = (list.match(PARAMETER) ?? []).map((type, i) => `${type} %p${i}`);
    const stores = parameters.map((parameter) => `store volatile ${parameter}, ${SINK}`);
    const end =
      result === 'void' ? ['ret void'] : [`%value = load volatile ${result}, ${SINK}`, `ret ${result} %value`];
    const all = list.endsWith('...') ? [...parameters, '...'] : parameters;
    return [`define internal ${result} ${name}(${all.join(', ')}) alwaysinline {`, ...stores, ...end, '}'].join('\n');
  });
}

export function countWithAmdgcn(file: string, options: ClangOptions): Counts {
  const clang = findClang();
  if (!clang || !(hasDeviceSide(file, options) || languageOf(file, options.flags) === 'cl')) return [];
  const args = [...clangArguments(file, options), '-g0', '-w'];
  const backEnd = ['--target=amdgcn-amd-amdhsa', `-mcpu=${options.architecture}`, '-nogpulib', '-O2', '-w', '-S'];
  return cachedCounts(clang, resolve(file), args, USAGE, ({ rule }) => {
    const module = output(clang, [...args, '-o', '-', '-MD', '-MF', rule, '-MT', 'out ']);
    return module && output(clang, [...backEnd, '-x', 'ir', '-', '-o', '-'], defineExternals(module));
  });
}
