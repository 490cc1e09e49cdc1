import { formatScenario, fuzz } from '../../../src/fuzz/index.ts';
import { deviceOf } from '../../../src/runner/device.ts';
import { type Prepared, prepare, type Toolchain } from '../../../src/runner/prepare.ts';
import type { RecordedResult } from '../../../src/runner/result.ts';
import { Runner } from '../../../src/runner/runner.ts';
import { parseScenario } from '../../../src/scenario/scenario.ts';
import { InputError } from '../../../src/support/errors.ts';
import type { DeviceName } from '../../../src/support/names.ts';
import { counted } from '../../../src/support/text.ts';
import type { Job, Message, Outcome } from './messages.ts';
import { pageToolchain } from './toolchain.ts';

const MAX_STEPS = 50_000_000;
const HUNT = { runs: 1000, time: 15, maxSteps: MAX_STEPS };

const send = (message: Message): void => postMessage(message);

addEventListener('message', async ({ data: { kind, workspace, devices, token } }: MessageEvent<Job>) => {
  try {
    const toolchain = pageToolchain(workspace, token);
    const outcomes: Outcome[] = [];
    for (const device of devices) {
      const prepared = await load(workspace.files[workspace.scenario], workspace.scenario, toolchain, device);
      if (kind === 'run') outcomes.push({ result: await record(prepared) });
      if (kind === 'hunt') outcomes.push(await hunt(prepared, toolchain));
    }
    send({ outcomes });
  } catch (error) {
    const { message, location, hint } =
      error instanceof InputError ? error : new InputError(`Lanewise failed: ${error}`);
    send({ problem: { message, location, hint } });
  }
});

async function load(text: string, file: string, toolchain: Toolchain, device?: DeviceName): Promise<Prepared> {
  const scenario = parseScenario(text, file);
  return prepare(scenario, deviceOf(scenario, device), toolchain);
}

async function record(prepared: Prepared): Promise<RecordedResult> {
  const run = new Runner(prepared, { host: 'simulated', record: true, maxSteps: MAX_STEPS });
  const progress = (steps: number): void =>
    send({ progress: `Running: ${Math.round(steps / 1e6)} million instructions` });
  return (await run.complete(progress).finally(() => run.dispose())) as RecordedResult;
}

async function hunt(prepared: Prepared, toolchain: Toolchain): Promise<Outcome> {
  const { runs, reproducer } = await fuzz(prepared, {
    ...HUNT,
    onProgress: ({ runs: tried, isShrinking }) =>
      send({ progress: isShrinking ? 'Simplifying a schedule that fails' : `Tried ${counted(tried, 'schedule')}` }),
  });
  if (!reproducer) {
    const remark = `No failure in ${counted(runs, 'schedule')}, though others may still fail. This is the usual one.`;
    return { result: await record(prepared), remark };
  }
  const text = formatScenario(reproducer.scenario);
  const result = await record(await load(text, prepared.scenario.file, toolchain));
  return { result, remark: `Found a failure in schedule ${runs}, and shortened it.`, reproducer: text };
}
