import { lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { type Command, Option } from 'commander';
import { jsonLine } from '../../report/json.ts';
import { printableName, wrap } from '../../report/terminal.ts';
import { findScenarios } from '../../runner/load/discover.ts';
import { EXAMPLE_PREFIX, EXAMPLES, exampleNames, resolveExample } from '../../runner/load/examples.ts';
import { loadScenario } from '../../runner/load/load.ts';
import { InputError } from '../../support/errors.ts';
import { EXIT, examples } from '../command.ts';
import { checkOutputFolder } from '../outputs.ts';
import { writeWhole } from '../write.ts';

interface Options {
  readonly copy?: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description('list the bundled scenarios, or copy them to edit')
    .argument('[name]', 'a topic, such as rpc, or one example')
    .option('--copy <dir>', "copy the topic's scenarios and sources to DIR/TOPIC")
    .addOption(new Option('--json', 'print one JSON object for each, one to a line').conflicts('copy'));
  examples(command, 'examples', 'examples rpc --copy .', 'run example:rpc/stream-divergent-bug');
}

export async function execute(command: Command): Promise<number> {
  const [name = ''] = command.args;
  const { copy, json } = command.opts<Options>();
  const path = resolveExample(name.startsWith(EXAMPLE_PREFIX) ? name : EXAMPLE_PREFIX + name);
  if (copy === undefined) list(findScenarios(resolve(path)), json);
  else await copyTopic(relative(EXAMPLES, path).split(sep)[0], copy);
  return EXIT.ok;
}

function list(files: readonly string[], json = false): void {
  const entries = exampleNames().flatMap((name) => {
    const file = join(EXAMPLES, `${name}.yaml`);
    return files.includes(file) ? [{ name: EXAMPLE_PREFIX + name, about: loadScenario(file).spec.about, file }] : [];
  });
  const lines = entries.flatMap(({ name, about }) => [name, ...(about ? wrap(about, '    ') : [])]);
  const advice = 'Give a name to "lanewise run" or "lanewise fuzz". To edit one, add --copy DIR.';
  process.stdout.write(json ? entries.map(jsonLine).join('') : `${lines.join('\n')}\n\n${advice}\n`);
}

/** A topic's scenarios share their sources, so it is copied whole. */
async function copyTopic(topic: string, folder: string): Promise<void> {
  const files = readdirSync(join(EXAMPLES, topic), { recursive: true, encoding: 'utf8' })
    .map((path) => join(topic, path))
    .filter((path) => statSync(join(EXAMPLES, path)).isFile());
  const targets = files.map((path) => join(folder, path));
  for (const path of targets) checkOutputFolder(dirname(path));
  // A link that leads nowhere yet counts too.
  const taken = targets.find((path) => lstatSync(path, { throwIfNoEntry: false }));
  if (taken) throw new InputError(`${taken} already exists`, undefined, 'Name another folder with --copy.');
  for (const path of files) await writeWhole(join(folder, path), readFileSync(join(EXAMPLES, path)));
  process.stdout.write(`Copied ${files.length} files to ${printableName(join(folder, topic))}.\n`);
}
