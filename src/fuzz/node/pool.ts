import { setMaxListeners } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { Piscina } from 'piscina';
import { InputError } from '../../support/errors.ts';
import { packageFile } from '../../support/package.ts';
import { type CampaignOptions, runCampaign, unlessAborted, type Workers } from '../campaign.ts';
import { type FuzzResult, inconclusive } from '../result.ts';
import { GAUGE, type Limits, type Reply, type Settings, type Target, type Task } from './tasks.ts';

/** Workers load built JavaScript, also when this file is run from its source. */
const WORKER = packageFile('dist/fuzz/node/worker.js');
const PROGRESS_MILLISECONDS = 100;
/** How long an exhaustive search has to stop by itself, before its thread is ended. */
const GRACE_MILLISECONDS = 5000;

/**
 * A suite's runs spend a tenth of their time in generated code, of which there is much. With V8's own budget, optimising
 * that code takes longer than all the runs.
 */
const SUITE_TIERING_BUDGET = 500_000_000;

export interface Watch extends Pick<CampaignOptions, 'signal'> {
  readonly onStates?: (states: number) => void;
}

/** Threads that make the runs, so that this one stays free to keep time and to hear Ctrl-C. */
export class Pool {
  private readonly piscina: Piscina<Task, Reply>;

  constructor(private readonly jobs: number) {
    this.piscina = new Piscina({
      filename: WORKER,
      minThreads: 0,
      maxThreads: jobs,
      idleTimeout: Infinity,
      // Nearly all that a run allocates dies with it, and a larger nursery lets it die young.
      resourceLimits: { maxYoungGenerationSizeMb: 96 },
    });
  }

  fuzz(subject: Target, options: CampaignOptions): Promise<FuzzResult> {
    const target = { ...subject, keepGoing: options.keepGoing };
    if ('suite' in subject) setFlagsFromString(`--wasm-tiering-budget=${SUITE_TIERING_BUDGET}`);
    const workers: Workers = {
      size: this.jobs,
      runBatch: (batch, signal) => this.perform({ kind: 'batch', target, batch }, signal),
      reproduce: (failed, shrinks, signal) => this.perform({ kind: 'reproduce', target, failed, shrinks }, signal),
    };
    return runCampaign(workers, options);
  }

  async explore(file: string, options: Settings & Limits, { signal, onStates }: Watch): Promise<FuzzResult> {
    const gauge = new Int32Array(new SharedArrayBuffer(4 * GAUGE.words));
    const end = new AbortController();
    let deadline = performance.now() + 1000 * (options.time ?? Infinity) + GRACE_MILLISECONDS;
    const timer = setInterval(() => {
      onStates?.(Atomics.load(gauge, GAUGE.states));
      if (signal?.aborted) {
        Atomics.store(gauge, GAUGE.stop, 1);
        deadline = Math.min(deadline, performance.now() + GRACE_MILLISECONDS);
      }
      if (performance.now() > deadline) end.abort();
    }, PROGRESS_MILLISECONDS);
    const search = this.perform<FuzzResult>({ kind: 'explore', file, options, gauge }, end.signal);
    const result = await unlessAborted(search, end.signal).finally(() => clearInterval(timer));
    const stopped = {
      runs: 0,
      states: Atomics.load(gauge, GAUGE.states),
      complete: false,
      interrupted: signal?.aborted,
    };
    return result ?? { ...inconclusive('The search was stopped in the middle of a run.'), ...stopped };
  }

  close(): Promise<void> {
    return this.piscina.destroy();
  }

  private async perform<Value>(task: Task, signal?: AbortSignal): Promise<Value> {
    // Each pending task listens to the signal, and Node warns of a leak at eleven.
    if (signal) setMaxListeners(0, signal);
    const reply = await this.piscina.run(task, { signal });
    if ('refusal' in reply)
      throw new InputError(reply.refusal.message, reply.refusal.location, reply.refusal.hint, reply.refusal.code);
    return reply.value as Value;
  }
}
