import type { SourceLocation } from '../support/source.ts';
import { printable, printableName, type Style, WIDTH } from './terminal.ts';

const CUT = '...';

/** The form that editors and terminals make a link of. */
export function locationText({ file, line, column, mergedLines }: SourceLocation): string {
  const place = [printableName(file), ...(line ? [line, column] : [])].filter(Boolean).join(':');
  return mergedLines ? `${place} (or line ${mergedLines.join(' or ')}, merged by the optimiser)` : place;
}

/** The location's line of `source`, without its indentation and cut to fit, over a caret if the column is known. */
export function codeFrame(
  { line, column }: SourceLocation,
  source: string | undefined,
  indent: string,
  style: Style,
): string[] {
  const text = source?.split(/\r\n?|\n/, line)[line - 1];
  if (!text?.trim()) return [];
  const shown = (part: string): string => printable(part).replaceAll('\t', ' ').trimStart();
  const number = String(line).padStart(3);
  const room = WIDTH - `${indent}${number} | `.length;
  const { code, caret } = fit(shown(text).trimEnd(), shown(text.slice(0, (column || 1) - 1)).length, room);
  const frame = [`${indent}${style.dim(`${number} |`)} ${code}`];
  if (column)
    frame.push(`${indent}${style.dim(`${' '.repeat(number.length)} |`)} ${' '.repeat(caret)}${style.red('^')}`);
  return frame;
}

function fit(code: string, caret: number, room: number): { code: string; caret: number } {
  if (code.length <= room) return { code, caret: Math.min(caret, code.length, room - 1) };
  const start = caret < (room * 3) / 4 ? 0 : Math.min(caret - (room >> 1), code.length - room);
  const end = start + room;
  const head = start > 0 ? CUT : '';
  const tail = end < code.length ? CUT : '';
  return {
    code: head + code.slice(start + head.length, end - tail.length) + tail,
    caret: Math.min(caret - start, room - 1),
  };
}
