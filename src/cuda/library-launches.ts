import type { LaunchView, Observer, Process } from '../sim/index.ts';
import type { Finding, Note } from '../support/findings.ts';

/** So many of the latest are kept. */
const MAX_LAUNCHES = 4096;

/** A fault in one of Thrust's kernels has none of the user's lines in its stack. The call that launched it has. */
export class LibraryLaunches implements Observer {
  /** By `keyOf` the launch. */
  private readonly notes = new Map<string, Note>();

  constructor(private readonly process: Process) {}

  launchStart({ gpu, routine, request, kernelName, index }: LaunchView): void {
    const work = gpu.process === this.process && routine.fn.location.library && this.process.streams.workOf(request);
    if (!work) return;
    this.notes.set(keyOf(kernelName, index), { text: `${kernelName} was launched here.`, stack: work.stack });
    const [oldest] = this.notes.keys();
    if (this.notes.size > MAX_LAUNCHES) this.notes.delete(oldest);
  }

  /** Adds the launch, second, unless the finding shows it already. */
  amend(finding: Finding): Finding {
    const [first, ...rest] = finding.notes;
    const threads = finding.notes.find((note) => note.threads)?.threads;
    const note = threads?.rank === this.process.rank && this.notes.get(keyOf(threads.kernel, threads.launch));
    if (!note || finding.notes.some(({ stack }) => stack === note.stack)) return finding;
    return { ...finding, notes: [first, note, ...rest] };
  }
}

const keyOf = (kernel?: string, launch?: number): string => `${launch} ${kernel}`;
