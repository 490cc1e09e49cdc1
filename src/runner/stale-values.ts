// What a report says of a failure that follows a stale value.
import { type Machine, type Party, type StaleAccess, WeakMemory } from '../sim/index.ts';
import type { Finding, FindingKind, Note } from '../support/findings.ts';
import { capitalize } from '../support/text.ts';
import { sourcesOf } from './judge/sources.ts';
import type { Prepared } from './prepare.ts';
import type { Result } from './result.ts';

const CUDA_FENCES: Partial<Record<StaleAccess['scope'], string>> = {
  block: '__threadfence_block()',
  device: '__threadfence()',
  system: '__threadfence_system()',
};

/** These stop the run at one thread's access. */
const FAULTS: readonly FindingKind[] = ['out-of-bounds', 'misaligned', 'address-space'];

/** A machine's findings, without the races that the checker may have imagined after a stale acquire. */
export function trustedFindings({ memoryModel, findings }: Machine): readonly Finding[] {
  if (!(memoryModel instanceof WeakMemory)) return findings;
  return findings.filter(({ kind }, index) => kind !== 'race' || index < memoryModel.stale.racesHoldUntil);
}

/** Adds the run's stale values to its first error that is not a race, or else to the race. */
export function withStaleValues(findings: readonly Finding[], { memoryModel }: Machine): readonly Finding[] {
  const errors = findings.filter(({ severity, kind }) => severity === 'error' && kind !== 'inconclusive');
  const failure = errors.find(({ kind }) => kind !== 'race') ?? errors[0];
  if (!failure || !(memoryModel instanceof WeakMemory)) return findings;
  const accesses = memoryModel.stale.before(FAULTS.includes(failure.kind) ? failure.notes[0]?.threads : undefined);
  if (accesses.length === 0) return findings;
  const explained: Finding = {
    ...failure,
    message: `${failure.message.replace(/[^.\n]$/, '$&.')} This follows a stale value of ${accesses[0].location}, which weak memory allows.`,
    notes: [...failure.notes, ...accesses.flatMap(notesOn)],
    hint: fenceFor(accesses[0]),
  };
  return findings.map((finding) => (finding === failure ? explained : finding));
}

export function explainStaleValues(result: Result, machine: Machine, prepared: Prepared): Result {
  const findings = withStaleValues(result.findings, machine);
  return { ...result, findings, sources: { ...result.sources, ...sourcesOf(prepared, findings) } };
}

function notesOn(access: StaleAccess): Note[] {
  const { kind, who, location, memory, value, missed, flag } = access;
  const note = ({ threads, stack }: Party, text: string): Note => ({ text, stack, threads });
  const own: Note =
    kind === 'store'
      ? { ...note(access, `The store to ${location} by ${who} is lost here.`), access: 'write' }
      : {
          ...note(access, `${capitalize(who)} got the stale value ${value} from ${location} here.`),
          access: kind === 'load' ? 'read' : 'update',
          value: `${value}`,
        };
  const write = `write of ${missed.value} by ${missed.who}`;
  const theirs =
    kind === 'store' || kind === 'early update'
      ? `The earlier ${write} takes effect after it.`
      : `It missed this earlier ${write}.`;
  const flagNotes = flag &&
    kind !== 'update' && [
      ...(flag.releases
        ? []
        : [note(flag.write, 'The writer then sets a flag here, with no release that covers both threads.')]),
      ...(flag.acquires ? [] : [note(flag.read, 'The flag is read here, with no acquire that covers both threads.')]),
    ];
  return [
    { ...own, memory },
    { ...note(missed, theirs), memory, access: 'write', value: `${missed.value}` },
    ...(flagNotes || []),
  ];
}

function fenceFor({ kind, scope, flag }: StaleAccess): string {
  const fence = `fence of ${scope} scope, such as ${CUDA_FENCES[scope]},`;
  if (kind === 'update') return `Give both atomics ${scope} scope.`;
  if (!flag) {
    return (
      `If each thread writes and then reads what the other wrote, put a seq_cst ${fence} between the two in both. ` +
      'If the write is announced by a flag, make the flag atomic, with a release before it is set and an acquire after it is read.'
    );
  }
  if (flag.releases && flag.acquires)
    return `Give the flag's atomics ${scope} scope, and order the accesses of the threads that pass it on.`;
  if (flag.releases) return `Put an acquire ${fence} after the read of the flag, or make that read an acquire.`;
  if (flag.acquires) return `Put a release ${fence} before the write of the flag, or make that write a release.`;
  return `Put a ${fence} both before the write of the flag and after its read, or make those a release and an acquire.`;
}
