import type { Result } from '../runner/result.ts';
import type { Suppression } from '../scenario/format/suppressions.ts';
import { type Finding, locationsOf } from '../support/findings.ts';
import { signatureOf } from './signature.ts';

const MAX_WARNINGS = 20;

/** What many runs had to say, apart from their errors. */
export interface Summary extends Pick<Result, 'findings' | 'sources' | 'suppressed' | 'unusedSuppressions'> {}

const keyOf = ({ location, kind, function: fn, file, variable }: Suppression): string =>
  JSON.stringify([location.file, location.line, kind, fn, file, variable]);

/** Keeps the first warning of each kind at each line, and each distinct finding that was suppressed. */
export class Tally {
  private readonly sources: Record<string, string> = {};
  private readonly warnings = new Map<string, Finding>();
  private readonly suppressed = new Map<string, Result['suppressed'][number]>();
  /** One object for each entry, though each worker has its own. */
  private readonly suppressions = new Map<string, Suppression>();
  private unused?: readonly Suppression[];

  get summary(): Summary {
    const { sources, warnings, suppressed, unused = [] } = this;
    return {
      findings: [...warnings.values()],
      sources,
      suppressed: [...suppressed.values()],
      unusedSuppressions: unused,
    };
  }

  add({ findings, sources, suppressed, unusedSuppressions }: Summary): void {
    for (const finding of findings) {
      if (finding.severity !== 'warning') continue;
      const [place] = locationsOf(finding);
      const key = `${finding.kind} ${place?.line ? `${place.file}:${place.line}` : finding.message}`;
      if (this.warnings.has(key) || this.warnings.size === MAX_WARNINGS) continue;
      this.warnings.set(key, finding);
      Object.assign(this.sources, sources);
    }
    for (const { finding, suppression: given } of suppressed) {
      const suppression = this.suppressions.get(keyOf(given)) ?? given;
      this.suppressions.set(keyOf(given), suppression);
      const key = signatureOf(finding) + keyOf(given);
      if (!this.suppressed.has(key)) this.suppressed.set(key, { finding, suppression });
    }
    const stillUnused = new Set(unusedSuppressions.map(keyOf));
    this.unused = this.unused?.filter((one) => stillUnused.has(keyOf(one))) ?? unusedSuppressions;
  }
}
