/*
 * An access that the optimiser moves out of a loop, or merges with another, loses its source location. It keeps its alias
 * scopes, and a merged one has those of both. So clang/marks/access-lines.ts gives each access a scope that names its line.
 * Nothing is ever said not to alias these scopes, so they tell the optimiser nothing.
 */
import { inlineChain, type SourceLocation } from '../../support/source.ts';
import type { DebugInfo } from './debug-info.ts';
import { nameOf } from './syntax/tokens.ts';
import type { Instruction } from './syntax/tree.ts';

const PREFIX = 'lanewise.line';

/** The name of the scope for a line. */
export const scopeName = ({ line, function: name = '', file }: SourceLocation): string =>
  [PREFIX, line, name, file].join('\n');

/** Where an access with no location was written, if that is known. The calls that it is in are taken from a neighbour. */
export function writtenAt(
  debug: DebugInfo,
  access: Instruction,
  neighbour: SourceLocation,
): SourceLocation | undefined {
  const [first, ...others] = debug
    .tuple(access.aliasScopes)
    .map((scope) => nameOf(debug.tuple(scope)[0] ?? '').split('\n'))
    .filter(([prefix]) => prefix === PREFIX)
    .map(([, line, name, ...file]) => ({ file: file.join('\n'), line: Number(line), function: name }))
    .sort((a, b) => a.line - b.line);
  if (!first) return undefined;
  const calls = inlineChain(neighbour);
  const own = calls.find((call) => call.function === first.function);
  const inlinedAt = own ? own.inlinedAt : calls.find(({ library }) => !library);
  const mergedLines = others
    .filter(({ file, line }) => file === first.file && line !== first.line)
    .map(({ line }) => line);
  return { ...first, ...(inlinedAt && { inlinedAt }), ...(mergedLines.length > 0 && { mergedLines }) };
}
