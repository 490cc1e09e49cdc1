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

/** Some lanes of a warp, or a host thread or copy, which has only `agent` and `rank`. */
export interface Threads {
  /** As a stored schedule names it. */
  readonly agent: string;
  readonly rank: number;
  readonly kernel?: string;
  /** Counts the rank's launches from 0. */
  readonly launch?: number;
  readonly block?: number;
  readonly warp?: number;
  readonly lanes?: readonly number[];
}

/** Some bytes of a variable or a buffer. An offset that is out of bounds may be negative. */
export interface MemoryRange {
  readonly name: string;
  readonly space: 'global' | 'shared' | 'private';
  readonly offset: number;
  readonly bytes: number;
}

/** What a note says, as data for other programs. */
export interface Facts {
  readonly threads?: Threads;
  readonly memory?: MemoryRange;
  readonly access?: 'read' | 'write' | 'update';
  /** What the memory holds and, in a wait, what it would have to hold. In decimal, since they may have 64 bits. */
  readonly value?: string;
  readonly awaitedValue?: string;
  readonly stream?: string;
  /** The counts are of threads. */
  readonly barrier?: { readonly id: number | string; readonly arrived: number; readonly expected: number };
}

/** One fact that supports a finding, as a sentence and as data, with the code that it is about. */
export interface Note extends Facts {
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
  /** Of a race: in this run, some access came after the write that it races with, and so may have seen it. */
  readonly followsWrite?: boolean;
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
