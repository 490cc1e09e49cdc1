import type { SourceLocation } from './source.ts';

export const FINDING_KINDS = [
  'deadlock',
  'race',
  'barrier-divergence',
  'bad-mask',
  'out-of-bounds',
  'misaligned',
  'address-space',
  'uninitialized',
  'protocol',
  'launch',
  'trap',
  'wrong-result',
  'inconclusive',
] as const;
export type FindingKind = (typeof FINDING_KINDS)[number];

/** A place in running code: the line, then each call that led to it, inlined or not. */
export type CallStack = readonly SourceLocation[];

/** One fact that supports a finding, as a sentence, with the code that it is about. */
export interface Note {
  readonly text: string;
  readonly stack?: CallStack;
}

export interface Finding {
  readonly kind: FindingKind;
  /** A warning works on this device, but breaks the language's rules or would fail on another. */
  readonly severity: 'error' | 'warning';
  /** What went wrong, in a sentence or two. */
  readonly message: string;
  /** The guilty code comes first. */
  readonly notes: readonly Note[];
  /** The usual fix, in one sentence. */
  readonly hint?: string;
}

/** Thrown when the device cannot go on. The machine records the finding and stops. */
export class Fault extends Error {
  constructor(readonly finding: Finding) {
    super(finding.message);
  }
}

/** The user's lines in a finding, each once, the guilty one first. A runtime's lines stand in if there is no other. */
export function locationsOf({ notes }: Pick<Finding, 'notes'>): SourceLocation[] {
  const frames = notes.flatMap(({ stack = [] }) => stack);
  const own = frames.filter(({ library }) => !library);
  return [...new Map((own.length > 0 ? own : frames).map((frame) => [`${frame.line}:${frame.file}`, frame])).values()];
}
