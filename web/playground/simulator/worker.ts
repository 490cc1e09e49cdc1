import { InputError } from '../../../src/support/errors.ts';
import type { Files } from '../compiler/clang.ts';
import type { CompileAnswer, CompileOrder } from '../compiler/messages.ts';
import { perform } from './jobs.ts';
import type { FromSimulator, ToSimulator } from './messages.ts';

/** The build puts the runtimes' sources here. */
declare const DEVICE_SOURCES: Files;
declare const CLANG_SOURCES: Files;

const sources = { ...DEVICE_SOURCES, ...CLANG_SOURCES };
const send = (message: FromSimulator): void => postMessage(message);
const orders = new Map<number, (answer: CompileAnswer) => void>();
let lastId = 0;

async function compile(order: CompileOrder): Promise<string> {
  const id = ++lastId;
  send({ progress: order.job.purpose === 'library' ? 'Compiling the C library' : `Compiling ${order.job.file}` });
  send({ id, order });
  const answer = await new Promise<CompileAnswer>((resolve) => orders.set(id, resolve));
  orders.delete(id);
  if ('assembly' in answer) return answer.assembly;
  throw new InputError(answer.problem.message, answer.problem.location, answer.problem.hint);
}

addEventListener('message', async ({ data }: MessageEvent<ToSimulator>) => {
  if ('compiled' in data) orders.get(data.id)?.(data.compiled);
  else send(await perform(data, { sources, compile }, (progress) => send({ progress })));
});
