import type { Command } from 'commander';
import { type CompareOptions, compare } from '../../compare/compare.ts';
import { comparisonJson, formatComparison } from '../../report/compare.ts';
import { type LoadOptions, openScenario } from '../../runner/load/load.ts';
import { diskToolchain } from '../../runner/load/toolchain.ts';
import { InputError } from '../../support/errors.ts';
import { EXIT, examples } from '../command.ts';
import { operandsOf } from '../operands.ts';
import { addRunningOptions, programOption, seedOption, timeoutOption } from '../options.ts';
import { styleFor } from '../output.ts';

interface Options extends LoadOptions, CompareOptions {
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description('run a scenario on every device, at -O0 and -O2, and show where the runs part')
    .argument('<scenario>', 'a scenario file, a program with a main, or compile_commands.json')
    .argument('[args...]', "the program's arguments")
    .addOption(programOption())
    .addOption(seedOption());
  addRunningOptions(command).addOption(timeoutOption()).option('--json', 'print one JSON object');
  examples(command, 'compare reduce.yaml', 'compare hello.c --threads 64 --json');
}

export async function execute(command: Command, line: readonly string[]): Promise<number> {
  const { paths, ...operands } = operandsOf(command, line);
  if (paths.length > 1) throw new InputError('compare takes one scenario at a time');
  const options = command.opts<Options>();
  const comparison = await compare(await openScenario(paths[0], { ...options, ...operands }), diskToolchain(), options);
  process.stdout.write(
    options.json ? comparisonJson(comparison) : formatComparison(comparison, styleFor(process.stdout)),
  );
  return comparison.partings.length === 0 ? EXIT.ok : EXIT.failed;
}
