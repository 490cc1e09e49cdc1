import { type Finding, locationsOf } from '../support/findings.ts';
import type { SearchTarget, Warnings } from './search-target.ts';

/** The runs `first`, `first + stride` and so on. */
export interface Batch {
  readonly first: number;
  readonly stride: number;
  readonly count: number;
}

export interface BatchReport extends Warnings {
  /** How many passed. If that is fewer than were asked for, the next one failed. */
  readonly passed: number;
  readonly milliseconds: number;
}

const MAX_WARNINGS = 20;

/** Keeps the first warning of each kind at each line. */
export class WarningSet implements Warnings {
  readonly sources: Record<string, string> = {};
  private readonly byPlace = new Map<string, Finding>();

  get findings(): Finding[] {
    return [...this.byPlace.values()];
  }

  add({ findings, sources }: Warnings): void {
    for (const finding of findings) {
      const [place] = locationsOf(finding);
      const key = `${finding.kind} ${place?.line ? `${place.file}:${place.line}` : finding.message}`;
      if (this.byPlace.has(key) || this.byPlace.size === MAX_WARNINGS) continue;
      this.byPlace.set(key, finding);
      Object.assign(this.sources, sources);
    }
  }
}

export async function runBatch(hunt: SearchTarget, { first, stride, count }: Batch): Promise<BatchReport> {
  const start = performance.now();
  const warnings = new WarningSet();
  let passed = 0;
  for (; passed < count; passed++) {
    const outcome = await hunt.attempt(first + passed * stride);
    if (outcome.verdict !== 'ok') break;
    warnings.add(outcome);
  }
  return { passed, findings: warnings.findings, sources: warnings.sources, milliseconds: performance.now() - start };
}
