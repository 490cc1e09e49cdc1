import { once } from 'node:events';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { printableName } from '../../report/terminal.ts';
import { EXIT, examples } from '../command.ts';
import { wholeNumber } from '../options.ts';
import { checkOutputs, type OutputFile } from '../outputs.ts';
import { serve } from '../playground/server.ts';
import { siteFiles } from '../playground/site.ts';
import { writeWhole } from '../write.ts';

export function define(command: Command): void {
  command
    .description('edit and step through kernels in a browser')
    .argument('[folder]', 'lessons of your own, to offer before the built-in ones')
    .option('--port <n>', 'listen on this port (default: any that is free)', wholeNumber(0, 65535))
    .addOption(new Option('--out <dir>', 'write the page there for any web server, and exit').conflicts('port'));
  examples(command, 'playground', 'playground course/week-2 --out site');
}

export async function execute(command: Command): Promise<number> {
  const { port = 0, out } = command.opts<{ port?: number; out?: string }>();
  const files = siteFiles(command.args[0]);
  if (out !== undefined) {
    const outputs = [...files.keys()].map(
      (name): OutputFile => ({ option: '--out', path: join(out, name), kind: 'site' }),
    );
    await checkOutputs(outputs, async () => []);
    for (const [name, text] of files) await writeWhole(join(out, name), text);
    process.stdout.write(`Wrote the playground to ${printableName(out)}. Any static web server can serve it.\n`);
    return EXIT.ok;
  }
  const { server, url } = await serve(files, port);
  process.stdout.write(`The playground is at ${url}\nPress Ctrl-C to stop.\n`);
  await once(server, 'close');
  return EXIT.ok;
}
