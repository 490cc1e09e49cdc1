// The playground's simulator and its clang, under Node and without workers.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe } from 'vitest';
import { clangSources, deviceSources } from '../../scripts/build-web.ts';
import { findBrowserClang } from '../../src/cli/playground/clang.ts';
import { assemble } from '../../web/playground/compiler/clang.ts';
import { perform } from '../../web/playground/simulator/jobs.ts';
import { skipForLackOf } from './tools.ts';

const ours = clangSources();
const sources = { ...deviceSources(), ...ours };
const compiled = new Map();
let loading: Promise<unknown>;

async function load() {
  const { runLLVM } = await import(pathToFileURL(join(findBrowserClang(), 'gen/bundle.js')).href);
  await runLLVM(null, {}, { fetchProgress: () => undefined });
  return runLLVM;
}

async function compile(order) {
  loading ??= load();
  const key = JSON.stringify(order);
  if (!compiled.has(key)) compiled.set(key, assemble(await loading, order.job, order.files, ours));
  return compiled.get(key);
}

export const pageTools = { sources, compile };

/** The first outcome, or the problem. The scenario is the last of the files. */
export async function inPage(files, { kind = 'run', device = undefined, lesson = undefined } = {}) {
  const workspace = { scenario: Object.keys(files).at(-1), files };
  const answer = await perform({ kind, workspace, devices: [device], lesson }, pageTools, () => undefined);
  return answer.outcomes?.[0] ?? answer;
}

export const describeWithBrowserClang = (name, body) =>
  findBrowserClang() ? describe(name, body) : skipForLackOf('@yowasp/clang', name);
