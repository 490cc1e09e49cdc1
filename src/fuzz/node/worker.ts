import { prepareFile } from '../../runner/load/load.ts';
import { diskToolchain } from '../../runner/load/toolchain.ts';
import { InputError } from '../../support/errors.ts';
import { runBatch } from '../batch.ts';
import { explore } from '../exhaustive/explore.ts';
import { ScenarioSearch } from '../scenario-target.ts';
import type { SearchTarget } from '../search-target.ts';
import { SUITES } from '../suites/index.ts';
import { GAUGE, type Reply, type Target, type Task } from './tasks.ts';

/** Tasks come in long series for one target, which is compiled once. */
let latest: { readonly key: string; readonly search: SearchTarget } | undefined;

async function newSearch(target: Target): Promise<SearchTarget> {
  if ('file' in target) return new ScenarioSearch(await prepareFile(target.file, target), target);
  const { SuiteSearch } = await import('../suites/suite-target.ts');
  return new SuiteSearch<unknown>(await SUITES[target.suite](), diskToolchain(), target);
}

async function searchFor(target: Target): Promise<SearchTarget> {
  const key = JSON.stringify(target);
  if (latest?.key !== key) latest = { key, search: await newSearch(target) };
  return latest.search;
}

async function perform(task: Task): Promise<unknown> {
  if (task.kind === 'batch') return runBatch(await searchFor(task.target), task.batch);
  if (task.kind === 'reproduce') return (await searchFor(task.target)).reproduce(task.failed, task.shrinks);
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
