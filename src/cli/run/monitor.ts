import type { Runner } from '../../runner/runner.ts';
import type { LaunchView } from '../../sim/index.ts';
import type { Finding } from '../../support/findings.ts';
import type { KernelProgress, Message } from './protocol.ts';

/** In milliseconds. */
const LOOK_INTERVAL = 250;
const FIRST_PATIENCE = 3000;
/** A look at a full device is slow, so the next is put off by this many times as long. */
const REST_PER_WORK = 50;

/** Looks at a paused run now and then, and tells the main thread how far it has got. */
export class Monitor {
  private nextLook = performance.now() + LOOK_INTERVAL;
  private announceFrom = performance.now() + FIRST_PATIENCE;
  private progress?: { readonly mark: number; readonly since: number; patience: number };
  private pace?: { readonly launch: LaunchView; readonly since: number; readonly finishedBlocks: number };

  constructor(
    private readonly runner: Runner,
    private readonly send: (message: Message) => void,
  ) {}

  look(): void {
    const now = performance.now();
    if (now < this.nextLook) return;
    const { runner } = this;
    this.send({ kind: 'progress', steps: runner.view.steps, launch: this.launchProgress(now) });
    const result = runner.snapshot({ timeout: 0 });
    this.send({ kind: 'snapshot', result, isStopping: false });
    this.announceError(result.findings, now);
    this.checkProgress(now);
    this.nextLook = now + Math.max(LOOK_INTERVAL, REST_PER_WORK * (performance.now() - now));
  }

  /** A run goes on after a race, since a hang may follow. If it is long, the user need not wait to hear of the first error. */
  private announceError(findings: readonly Finding[], now: number): void {
    const finding = findings.find(({ severity, kind }) => severity === 'error' && kind !== 'inconclusive');
    if (!finding || now < this.announceFrom) return;
    this.announceFrom = Infinity;
    this.send({ kind: 'found', finding });
  }

  /** A run that stays stuck is mentioned ever more seldom. */
  private checkProgress(now: number): void {
    const mark = this.runner.measureProgress();
    if (!this.progress || this.progress.mark !== mark) this.progress = { mark, since: now, patience: FIRST_PATIENCE };
    const stalled = now - this.progress.since;
    if (stalled < this.progress.patience) return;
    this.progress.patience *= 4;
    const note = this.runner.describeAgents().find(({ stack }) => stack?.length);
    if (note) this.send({ kind: 'stalled', seconds: Math.round(stalled / 1000), note });
  }

  private launchProgress(now: number): KernelProgress | undefined {
    const [launch] = this.runner.view.gpus.flatMap(({ launches }) => launches);
    if (!launch) return undefined;
    const { kernelName: kernel, finishedBlocks, blockCount: blocks } = launch;
    if (this.pace?.launch !== launch) this.pace = { launch, since: now, finishedBlocks };
    const blocksPerSecond = (1000 * (finishedBlocks - this.pace.finishedBlocks)) / (now - this.pace.since);
    const secondsLeft = blocksPerSecond > 0 ? (blocks - finishedBlocks) / blocksPerSecond : undefined;
    return { kernel, finishedBlocks, blocks, secondsLeft };
  }
}
