import type { Recording } from '../../src/runner/recording/recording.ts';
import type { RecordedResult } from '../../src/runner/result.ts';
import type { Note } from '../../src/support/findings.ts';
import type { SourceLocation } from '../../src/support/source.ts';

/** The last moment of the warp that a hang is about, or else the one that the finding's first place matches. */
export function momentOfFinding({ recording, findings }: RecordedResult, finding: number): number | undefined {
  if (findings[finding].kind === 'wrong-result') {
    // It is found in the data, afterwards, so it has a moment only if it is traced to a kernel's line, such as a stale read.
    const ran = ({ file, line }: SourceLocation): boolean =>
      recording.sites.some(({ stack: [top] }) => top.file === file && top.line === line);
    const cause = findings[finding].notes.find(({ stack }) => stack?.[0] && ran(stack[0]));
    return cause && momentOfNote(recording, finding, cause);
  }
  const hung = findings[finding].kind === 'deadlock' ? recording.hang[0]?.warp : undefined;
  if (hung !== undefined) return recording.moments.findLastIndex(({ warp }) => warp === hung);
  return momentOfNote(recording, finding, findings[finding].notes.find(({ stack }) => stack) ?? { text: '' });
}

/**
 * The last time before a finding that the note's line ran, in the warp that the note names if it ran there.
 * Lanes that are stuck may never have got to the line. Then it is that warp's last moment.
 */
export function momentOfNote(recording: Recording, finding: number, { text, stack = [] }: Note): number {
  const { warps, sites, divisions, findingMoments } = recording;
  const moments = recording.moments.slice(0, (findingMoments[finding] ?? Infinity) + 1);
  const named = warps.map(({ name }) =>
    text
      .toLowerCase()
      .split(name)
      .slice(1)
      .some((rest) => !/^\d/.test(rest)),
  );
  const isHere = sites.map((site) =>
    stack.every(({ file, line }, depth) => site.stack[depth]?.line === line && site.stack[depth].file === file),
  );
  const inWarp = (warp: number): boolean => named[warp] || !named.includes(true);
  const candidates = [
    moments.findLastIndex(({ warp, division }) => isHere[divisions[division][0].site] && inWarp(warp)),
    moments.findLastIndex(({ warp }) => named[warp]),
  ];
  return candidates.find((moment) => moment >= 0) ?? moments.length - 1;
}
