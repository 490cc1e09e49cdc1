import type { ReportingMachine } from '../sim/index.ts';
import type { Finding, FindingKind, Note } from '../support/findings.ts';
import type { ThreadSet } from './thread-set.ts';

/** A finding that gathers more threads as the run goes on. */
export interface PendingFinding {
  readonly threadSets: readonly ThreadSet[];
  /** The lines of the accesses, if this is a race. */
  readonly racing?: readonly string[];
  /** It says more of that race than another finding on the same lines can. */
  readonly explainsRace?: boolean;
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
  /** From when it was filed. */
  readonly context: readonly Note[];
}

const withNotes = (finding: Finding, notes: readonly Note[]): Finding => ({
  ...finding,
  notes: [...finding.notes, ...notes],
});

const linesOf = ({ racing = [] }: PendingFinding): string => racing.toSorted().join(' ');

/** Reports each finding once and when it is first seen, so that it comes before whatever it causes. */
export class FindingSet {
  /** Further notes for a finding that has just been made, which another checker has. */
  contextOf: (finding: Finding) => readonly Note[] = () => [];
  private readonly filed = new Map<string, FiledFinding>();

  constructor(private readonly machine: ReportingMachine) {}

  /** Findings with one key are merged. The caller adds its threads to the `threadSets` of the one that it gets. */
  file<Pending extends PendingFinding>(key: string, create: () => Pending): Pending {
    this.machine.requireFullChecks();
    let entry = this.filed.get(key);
    if (!entry) {
      const pending = create();
      const finding = pending.write();
      const context = this.contextOf(finding);
      entry = { pending, context, reported: withNotes(finding, context) };
      this.filed.set(key, entry);
      this.machine.report(entry.reported);
    }
    return entry.pending as Pending;
  }

  /** Brings the checkers' own findings up to date, drops those that add nothing, and puts causes before their symptoms. */
  consolidate(findings: readonly Finding[]): Finding[] {
    const entries = [...this.filed.values()];
    // Each keeps its identity, by which a recording knows when it was made.
    for (const { pending, reported, context } of entries) Object.assign(reported, withNotes(pending.write(), context));
    const byReport = new Map(entries.map(({ pending, reported }) => [reported, pending]));
    const explained = new Set(entries.flatMap(({ pending }) => (pending.explainsRace ? linesOf(pending) : [])));
    const isRedundant = (pending: PendingFinding): boolean =>
      pending.isWithdrawn ||
      this.filed.has(pending.yieldsTo ?? '') ||
      findings.some(({ kind }) => kind === pending.foretells) ||
      (!pending.explainsRace && explained.has(linesOf(pending)));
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
