import type { Workspace } from '../../../src/cli/playground/protocol.ts';
import { formatScenario, fuzz } from '../../../src/fuzz/index.ts';
import { type Goal, type Standing, standingOf } from '../../../src/report/timeline/standing.ts';
import { deviceOf } from '../../../src/runner/device.ts';
import { type Prepared, prepare } from '../../../src/runner/prepare.ts';
import type { RecordedResult } from '../../../src/runner/result.ts';
import { Runner } from '../../../src/runner/runner.ts';
import { type Folder, parseScenario } from '../../../src/scenario/scenario.ts';
import type { DeviceName } from '../../../src/support/names.ts';
import { counted } from '../../../src/support/text.ts';
import { problemOf } from '../problem.ts';
import { expectsTheSame, skippedMain } from '../work/files.ts';
import { withKeys } from '../work/scenario-text.ts';
import type { Answer, Job, Outcome } from './messages.ts';
import { type PageTools, pageToolchain } from './toolchain.ts';
import { problemForPage, resultForPage } from './wording.ts';

const MAX_STEPS = 50_000_000;
const HUNT = { runs: 1000, time: 15 };
/** Before a student is told that a bug is fixed. */
const SECOND_LOOK = { runs: 200, time: 2 };

export async function perform(job: Job, tools: PageTools, onProgress: (text: string) => void): Promise<Answer> {
  try {
    const outcomes: Outcome[] = [];
    for (const device of job.devices) {
      const performer = new Performer(tools, onProgress, job.lesson?.goal);
      const prepared = await performer.load(job.workspace, device);
      if (job.kind !== 'check') outcomes.push(await performer[job.kind](prepared, job.workspace));
    }
    return { outcomes: outcomes.map((outcome) => ({ ...outcome, standing: earnedBy(outcome, job) })) };
  } catch (error) {
    return { problem: problemForPage(problemOf(error)) };
  }
}

/** Takes the tick from a run that has not shown what it seems to. */
function earnedBy({ standing, result }: Outcome, { workspace, lesson }: Job): Standing {
  if (standing.tone !== 'good') return standing;
  if (skippedMain(workspace)) {
    const sentences = ["No error was found in the scenario's launches. The program's main did not run."];
    return { tone: 'doubtful', title: `kernels only, on ${result.device}`, sentences };
  }
  if (!lesson || result.passed || expectsTheSame(workspace, lesson.bug)) return standing;
  const { sentences, ...plain } = standingOf(result);
  return {
    ...plain,
    sentences: [...sentences, "Its `expect` is no longer the lesson's, so this does not show a fix."],
  };
}

class Performer {
  constructor(
    private readonly tools: PageTools,
    private readonly onProgress: (text: string) => void,
    private readonly goal?: Goal,
  ) {}

  async load(workspace: Workspace, device?: DeviceName): Promise<Prepared> {
    const { files, scenario: name } = workspace;
    const folder: Folder = {
      resolve: (path) => path.replace(/^\.\//, ''),
      read(path, place) {
        if (!Object.hasOwn(files, path)) throw place.error(`there is no file called ${path}`);
        return new TextEncoder().encode(files[path]);
      },
    };
    const parsed = parseScenario(files[name], name, folder);
    // As for the commands, a stored schedule that does not say is from a release that loaded every kernel at the start.
    const { moduleLoading = parsed.spec.schedule ? 'eager' : 'lazy' } = parsed.spec;
    const scenario = { ...parsed, spec: { ...parsed.spec, moduleLoading } };
    return prepare(scenario, deviceOf(scenario, device), pageToolchain(workspace, this.tools));
  }

  async run(prepared: Prepared, workspace: Workspace): Promise<Outcome> {
    const usual = await this.record(prepared);
    if (usual.standing.tone !== 'good' || usual.result.passed) return usual;
    const { failure } = await this.search(prepared, workspace, SECOND_LOOK);
    return failure ? { ...failure, remark: 'The ordinary run now passes, but this schedule still fails.' } : usual;
  }

  async hunt(prepared: Prepared, workspace: Workspace): Promise<Outcome> {
    const usual = await this.record(prepared);
    if (usual.result.verdict !== 'ok') {
      return { ...usual, remark: 'The ordinary run already fails, so there is nothing to hunt for. This is that run.' };
    }
    const { runs, failure } = await this.search(prepared, workspace, HUNT);
    if (failure)
      return { ...failure, remark: `The ordinary run passes, but schedule ${runs} fails. Here it is, shortened.` };
    return {
      ...usual,
      remark: `No failure in ${counted(runs, 'schedule')}, though others may still fail. This is the ordinary run.`,
    };
  }

  private async search(
    prepared: Prepared,
    workspace: Workspace,
    budget: typeof HUNT,
  ): Promise<{ runs: number; failure?: Outcome }> {
    const { runs, reproducer } = await fuzz(prepared, {
      ...budget,
      maxSteps: MAX_STEPS,
      onProgress: ({ runs: tried, isShrinking }) =>
        this.onProgress(isShrinking ? 'Simplifying a schedule that fails' : `Tried ${counted(tried, 'schedule')}`),
    });
    if (!reproducer) return { runs };
    // The scenario keeps its text and its expectations. It takes the schedule, and whatever that needs to be replayed.
    const { expect: _, suppressions: __, ...replay } = reproducer.scenario;
    const { files, scenario } = workspace;
    const text = withKeys(files[scenario], replay, formatScenario);
    const failure = await this.record(await this.load({ scenario, files: { ...files, [scenario]: text } }));
    return { runs, failure: { ...failure, reproducer: text } };
  }

  private async record(prepared: Prepared): Promise<Outcome> {
    this.onProgress('Running');
    const run = new Runner(prepared, { host: 'simulated', record: true, fullTiming: true, maxSteps: MAX_STEPS });
    const progress = (steps: number): void =>
      this.onProgress(`Running: ${(steps / 1e6).toFixed(1)} million instructions`);
    const result = resultForPage((await run.complete(progress).finally(() => run.dispose())) as RecordedResult);
    return { result, standing: standingOf(result, this.goal) };
  }
}
