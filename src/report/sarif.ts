// SARIF 2.1.0, the OASIS format that code scanning services read.
import type { Result } from '../runner/result.ts';
import { type Finding, type FindingKind, locationsOf } from '../support/findings.ts';
import type { SourceLocation } from '../support/source.ts';
import { jsonLine } from './json.ts';

/** A run or a search. One that `passed` expected its errors. */
export type SarifCase =
  | (Pick<Result, 'scenario' | 'passed' | 'findings'> & Partial<Result> & { readonly reproducer?: string })
  | { readonly scenario: string; readonly error: string };

const RULES: Readonly<Record<FindingKind | 'unmet', string>> = {
  deadlock: 'Threads wait for something that never happens',
  race: 'Two accesses to one address are not ordered',
  'barrier-divergence': 'Not all threads of a block reach the same barrier',
  'bad-mask': "A warp operation's mask does not match the lanes that run it",
  'out-of-bounds': 'An access lies outside its object',
  misaligned: 'An address is not a multiple of the size accessed',
  'address-space': 'Memory is used where it cannot be reached',
  uninitialized: 'A value is used before it is set',
  protocol: "A runtime's rules are broken",
  launch: 'A kernel is launched wrongly',
  trap: 'The program traps, aborts or fails an assertion',
  'wrong-result': 'The output, a buffer or the exit status is wrong',
  inconclusive: 'The run was stopped before it ended',
  unmet: "A scenario's expectation does not hold",
};

/** @param root is the folder that paths are given from, which should be the repository's. */
export function formatSarif(cases: readonly SarifCase[], version: string, root: string): string {
  const place = (location: SourceLocation): object => sarifLocation(location, root);
  const errors = cases.filter((one) => 'error' in one);
  const driver = {
    name: 'Lanewise',
    version,
    rules: Object.entries(RULES).map(([id, text]) => ({ id, shortDescription: { text } })),
  };
  const toolExecutionNotifications = errors.map(({ scenario, error }) => ({
    level: 'error',
    message: { text: error.trimEnd() },
    locations: [place({ file: scenario, line: 0 })],
  }));
  const results = cases.flatMap((one) => ('error' in one ? [] : resultsOf(one, place)));
  const invocations = [{ executionSuccessful: errors.length === 0, toolExecutionNotifications }];
  return jsonLine({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver }, invocations, results }],
  });
}

function resultsOf(run: Exclude<SarifCase, { error: string }>, place: (location: SourceLocation) => object): object[] {
  const { scenario, device, seed, reproducer, passed, verdict, expectedVerdict = verdict } = run;
  const whole = { file: scenario, line: 0 };
  const properties = { scenario, device, seed, reproducer };
  const resultOf = (finding: Finding): object => {
    const { kind, severity, message, notes, hint } = finding;
    const related = notes.flatMap((note) => {
      const location = guiltyLine({ notes: [note] });
      return location ? { ...place(location), message: { text: note.text } } : [];
    });
    return {
      ruleId: kind,
      level: passed && severity === 'error' ? 'note' : severity,
      message: { text: [message, hint].filter(Boolean).join(' ') },
      locations: [place(guiltyLine(finding) ?? whole)],
      relatedLocations: related.map((location, id) => ({ id, ...location })),
      properties,
    };
  };
  const missed = verdict === expectedVerdict || verdict !== 'ok' ? [] : [`The verdict is ok, not ${expectedVerdict}.`];
  return [
    ...run.findings.map(resultOf),
    ...(run.suppressed ?? []).map(({ finding, suppression }) => ({
      ...resultOf(finding),
      level: 'note',
      suppressions: [{ kind: 'external', justification: suppression.reason }],
    })),
    ...[...missed, ...(run.unmet ?? [])].map((text) => ({
      ...{ ruleId: 'unmet', level: 'error', message: { text } },
      ...{ locations: [place(whole)], properties },
    })),
  ];
}

/** Our own runtimes' files, whose names start with `<`, are in no one's repository. */
const guiltyLine = (finding: Pick<Finding, 'notes'>): SourceLocation | undefined =>
  locationsOf(finding).find(({ file }) => !file.startsWith('<'));

function sarifLocation({ file, line, column }: SourceLocation, root: string): object {
  const [path, folder] = [file, root].map((one) => one.replaceAll('\\', '/'));
  const relative = path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : path.replace(/^(\.\/)+/, '');
  const encoded = relative.split('/').map(encodeURIComponent).join('/');
  const isAbsolute = /^(\/|[a-z]:\/)/i.test(relative);
  const uri = isAbsolute ? `file:///${encoded.replace(/^\//, '').replace(/^(.)%3A/, '$1:')}` : encoded;
  // GitHub refuses a result without a region.
  const region = { startLine: line || 1, startColumn: column || undefined };
  return { physicalLocation: { artifactLocation: { uri }, region } };
}
