import type { ReportingMachine } from '../sim/index.ts';
import type { Finding, FindingKind } from '../support/findings.ts';
import type { ThreadSet } from './thread-set.ts';

/** A finding that gathers more threads as the run goes on. */
export interface PendingFinding {
  readonly threadSets: readonly ThreadSet[];
  /** The lines of the accesses, if this is a race. */
  readonly racing?: readonly string[];
  /** The lines of an access whose race, should one be found later, is the real cause of this. */
  readonly symptomOf?: string;
  /** The key of a finding that leaves this one with nothing to add. */
  readonly yieldsTo?: string;
  /** The kind of fault that it warns of. If the run ends in one, that says more. */
  readonly foretells?: FindingKind;
  /** Whether the rest of the run has shown that there is nothing wrong. */
  readonly isWithdrawn?: boolean;
  write(): Finding;
}

interface FiledFinding {
  readonly pending: PendingFinding;
  readonly reported: Finding;
}

/** Reports each finding once and when it is first seen, so that it comes before whatever it causes. */
export class FindingSet {
  private readonly filed = new Map<string, FiledFinding>();

  constructor(private readonly machine: ReportingMachine) {}

  /** Findings with one key are merged. The caller adds its threads to the `threadSets` of the one that it gets. */
  file<Pending extends PendingFinding>(key: string, create: () => Pending): Pending {
    let entry = this.filed.get(key);
    if (!entry) {
      const pending = create();
      entry = { pending, reported: pending.write() };
      this.filed.set(key, entry);
      this.machine.report(entry.reported);
    }
    return entry.pending as Pending;
  }

  /** Brings the checkers' own findings up to date, drops those that add nothing, and puts causes before their symptoms. */
  consolidate(findings: readonly Finding[]): Finding[] {
    const entries = [...this.filed.values()];
    // Each keeps its identity, by which a recording knows when it was made.
    for (const { pending, reported } of entries) Object.assign(reported, pending.write());
    const byReport = new Map(entries.map(({ pending, reported }) => [reported, pending]));
    const isRedundant = ({ yieldsTo, foretells, isWithdrawn }: PendingFinding): boolean =>
      isWithdrawn || this.filed.has(yieldsTo ?? '') || findings.some(({ kind }) => kind === foretells);
    const errors = entries.filter(({ pending, reported }) => reported.severity === 'error' && !isRedundant(pending));
    const causeOf = ({ symptomOf }: PendingFinding): Finding | undefined =>
      symptomOf === undefined ? undefined : errors.find(({ pending }) => pending.racing?.includes(symptomOf))?.reported;
    const ordered = findings.flatMap((finding) => {
      const pending = byReport.get(finding);
      if (!pending) return [finding];
      return isRedundant(pending) ? [] : [causeOf(pending) ?? finding, finding];
    });
    return [...new Set(ordered)];
  }
}
