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
  write(): Finding;
}

interface FiledFinding {
  readonly draft: PendingFinding;
  readonly reported: Finding;
}

/** Reports each finding once and when it is first seen, so that it comes before whatever it causes. */
export class FindingSet {
  private readonly entries = new Map<string, FiledFinding>();

  constructor(private readonly machine: ReportingMachine) {}

  /** Findings with one key are merged. The caller adds its threads to the threadSets of the draft that it gets. */
  file(key: string, create: () => PendingFinding): PendingFinding {
    let entry = this.entries.get(key);
    if (!entry) {
      const draft = create();
      entry = { draft, reported: draft.write() };
      this.entries.set(key, entry);
      this.machine.report(entry.reported);
    }
    return entry.draft;
  }

  /** Completes the checkers' own findings with all that has been learnt since each was reported, and puts all in order. */
  consolidate(findings: readonly Finding[]): Finding[] {
    const entries = [...this.entries.values()];
    const byReport = new Map(entries.map((entry) => [entry.reported, entry.draft]));
    const races = entries.filter(({ reported }) => reported.severity === 'error');
    const causeOf = ({ symptomOf }: PendingFinding): Finding | undefined =>
      symptomOf === undefined ? undefined : races.find(({ draft }) => draft.racing?.includes(symptomOf))?.reported;
    const ordered = new Set(
      findings.flatMap((finding) => {
        const draft = byReport.get(finding);
        if (draft?.yieldsTo && this.entries.has(draft.yieldsTo)) return [];
        if (draft?.foretells && findings.some(({ kind }) => kind === draft.foretells)) return [];
        return [(draft && causeOf(draft)) ?? finding, finding];
      }),
    );
    // Each keeps its identity, by which a recording knows when it was made.
    for (const finding of ordered) Object.assign(finding, byReport.get(finding)?.write());
    return [...ordered];
  }
}
