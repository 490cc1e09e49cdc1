import { statSync } from 'node:fs';
import { dirname, extname, relative } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../isa/source.ts';
import { printable, printableName } from '../../report/terminal.ts';
import { withFile } from '../../scenario/files.ts';
import { scenarioTemplate } from '../../scenario/template.ts';
import { compileFile } from '../../scenario/toolchain.ts';
import { DEFAULT_DEVICE, DEVICES, type DeviceName } from '../../sim/devices.ts';
import { deviceOption, EXIT, examples } from '../command.ts';
import { writeWhole } from '../output.ts';

interface Options {
  readonly device?: DeviceName;
  readonly kernel?: string;
  readonly out?: string;
}

export function define(command: Command): void {
  command
    .description("write a scenario from a kernel's signature, and print it")
    .argument('<program>', 'a source file with a kernel')
    .addOption(deviceOption())
    .option('--kernel <name>', 'the kernel to launch (default: the first)')
    .option('--out <file>', 'where to write it (default: beside the program, as .yaml)');
  examples(command, 'init saxpy.cu', 'init reduce.hip --kernel reduce --device mi250');
}

export async function execute(command: Command): Promise<number> {
  const [file] = command.args;
  const options = command.opts<Options>();
  const {
    device = DEFAULT_DEVICE,
    kernel,
    out = `${file.slice(0, file.length - extname(file).length)}.yaml`,
  } = options;
  const program = await compileFile(file, DEVICES[device]);
  const text = scenarioTemplate(program, { file, path: relative(dirname(out), file), device, kernel });
  // An empty file is what the shell makes for `lanewise init k.cu > k.yaml`.
  if (withFile('write', out, () => statSync(out, { throwIfNoEntry: false })?.size)) {
    throw new InputError(`${out} already exists`, undefined, 'Remove it, or name another file with --out.');
  }
  writeWhole(out, text);
  process.stdout.write(printable(text));
  process.stderr.write(
    `\nWrote ${printableName(out)}. Set the sizes and values in it, then pass it to \`lanewise run\`.\n`,
  );
  return EXIT.ok;
}
