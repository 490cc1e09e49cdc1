import { basename, dirname, extname, relative } from 'node:path';
import type { Command } from 'commander';
import { printable, printableName } from '../../report/terminal.ts';
import { scenarioTemplate } from '../../runner/launch/template.ts';
import { rebasedFlags } from '../../runner/load/program-scenario.ts';
import { compileFile } from '../../runner/load/toolchain.ts';
import { findTritonKernel } from '../../runner/triton/cache.ts';
import { tritonTemplate } from '../../runner/triton/template.ts';
import { DEVICES } from '../../sim/index.ts';
import { DEFAULT_DEVICE, type DeviceName } from '../../support/names.ts';
import { EXIT, examples } from '../command.ts';
import { deviceOption, flagsOption } from '../options.ts';
import { checkOutputs } from '../outputs.ts';
import { writeWhole } from '../write.ts';

interface Options {
  readonly device?: DeviceName;
  readonly kernel?: string;
  readonly flags?: readonly string[];
  readonly out?: string;
}

export function define(command: Command): void {
  command
    .description("write a scenario from a kernel's signature, and print it")
    .argument('<program>', "a source file with a kernel, or Triton's cache or a folder in it")
    .addOption(deviceOption())
    .addOption(flagsOption())
    .option('--kernel <name>', 'the kernel to launch (default: the first)')
    .option('--out <file>', 'where to write it (default: beside the program, or here for a folder, as .yaml)');
  examples(
    command,
    'init saxpy.cu',
    'init reduce.hip --kernel reduce --device mi250',
    'init ~/.triton/cache --kernel matmul',
  );
}

export async function execute(command: Command): Promise<number> {
  const [given] = command.args;
  const options = command.opts<Options>();
  const { device = DEFAULT_DEVICE, kernel, flags } = options;
  const triton = findTritonKernel(given, kernel);
  const file = triton?.ptx ?? given;
  // A cache may be emptied at any time, so it is no place for a scenario.
  const named = file === given ? file : basename(file);
  const { out = `${named.slice(0, named.length - extname(named).length)}.yaml` } = options;
  // An empty file, which the shell makes for `lanewise init k.cu > k.yaml`, may be replaced.
  await checkOutputs([{ option: '--out', path: out, kind: 'scenario' }], async () => [file]);
  const program = await compileFile(file, DEVICES[device], flags);
  const folder = dirname(out);
  const written = { path: relative(folder, file), flags: flags && rebasedFlags(flags, folder) };
  const text = triton
    ? tritonTemplate(triton, program, written.path, device)
    : scenarioTemplate(program, { file, device, kernel, ...written });
  await writeWhole(out, text);
  process.stdout.write(printable(text));
  if (triton?.older)
    process.stderr.write(`\nThis is the newest of ${triton.older + 1} builds. For another, give its folder.`);
  process.stderr.write(
    `\nWrote ${printableName(out)}. Set the sizes and values in it, then pass it to \`lanewise run\`.\n`,
  );
  return EXIT.ok;
}
