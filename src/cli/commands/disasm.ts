import type { Command } from 'commander';
import { printProgram } from '../../isa/text/print.ts';
import { printable } from '../../report/terminal.ts';
import { type PrepareOptions, prepareFile } from '../../runner/load/load.ts';
import { compileFile } from '../../runner/load/toolchain.ts';
import { DEVICES } from '../../sim/index.ts';
import { isProgramFile } from '../../support/languages.ts';
import { DEFAULT_DEVICE } from '../../support/names.ts';
import { EXIT, examples } from '../command.ts';
import { deviceOption, flagsOption, programOption } from '../options.ts';

export function define(command: Command): void {
  command
    .description('print the instructions that a scenario runs, as a .simt program')
    .argument('<scenario>', 'a scenario, or a program to show unlinked')
    .addOption(deviceOption())
    .addOption(programOption())
    .addOption(flagsOption());
  examples(command, 'disasm lock.yaml --device mi250', 'disasm lock.cu > lock.simt');
}

export async function execute(command: Command): Promise<number> {
  const [file] = command.args;
  const options = command.opts<PrepareOptions>();
  const program =
    isProgramFile(file) && options.program === undefined
      ? await compileFile(file, DEVICES[options.device ?? DEFAULT_DEVICE], options.flags)
      : (await prepareFile(file, options)).program;
  process.stdout.write(printable(printProgram(program)));
  return EXIT.ok;
}
