import { prepareFile } from '../../runner/load/load.ts';
import { diskToolchain } from '../../runner/load/toolchain.ts';
import { InputError } from '../../support/errors.ts';
import { runBatch } from '../batch.ts';
import { explore } from '../exhaustive/explore.ts';
import { ScenarioHunt } from '../scenario-target.ts';
import type { SearchTarget } from '../search-target.ts';
import { SUITES } from '../suites/index.ts';
import { GAUGE, type Reply, type Target, type Task } from './tasks.ts';

/** Tasks come in long series for one target, which is compiled once. */
let latest: { readonly key: string; readonly hunt: SearchTarget } | undefined;

async function newHunt(target: Target): Promise<SearchTarget> {
  if ('file' in target) return new ScenarioHunt(await prepareFile(target.file, target), target);
  const { SuiteHunt } = await import('../suites/suite-target.ts');
  return new SuiteHunt<unknown>(await SUITES[target.suite](), diskToolchain(), target);
}

async function huntFor(target: Target): Promise<SearchTarget> {
  const key = JSON.stringify(target);
  if (latest?.key !== key) latest = { key, hunt: await newHunt(target) };
  return latest.hunt;
}

async function perform(task: Task): Promise<unknown> {
  if (task.kind === 'batch') return runBatch(await huntFor(task.target), task.batch);
  if (task.kind === 'reproduce') return (await huntFor(task.target)).reproduce(task.run, task.shrinks);
  const { file, options, gauge } = task;
  const shouldStop = (states: number): boolean => {
    Atomics.store(gauge, GAUGE.states, states);
    return Atomics.load(gauge, GAUGE.stop) !== 0;
  };
  return explore(await prepareFile(file, options), { ...options, shouldStop });
}

export default async function work(task: Task): Promise<Reply> {
  try {
    return { value: await perform(task) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { message, location, hint, code } = error;
    return { refusal: { message, location, hint, code } };
  }
}
