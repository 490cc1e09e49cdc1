import { once } from 'node:events';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { printable, printableName } from '../../report/terminal.ts';
import { InputError } from '../../support/errors.ts';
import { EXIT, examples } from '../command.ts';
import { wholeNumber } from '../options.ts';
import { checkOutputs, type OutputFile } from '../outputs.ts';
import { fetchBrowserClang, findBrowserClang, readBrowserClang } from '../playground/clang.ts';
import { pageLessons } from '../playground/lessons.ts';
import { serve, USUAL_PORT } from '../playground/server.ts';
import { siteFiles } from '../playground/site.ts';
import { writeWhole } from '../write.ts';

export function define(command: Command): void {
  command
    .description('edit and step through kernels in a browser')
    .argument('[folder]', 'lessons of your own, to offer before the built-in ones')
    .option(
      '--port <n>',
      `listen on this port (default: ${USUAL_PORT}, or else any that is free)`,
      wholeNumber(0, 65535),
    )
    .option('--no-clang', 'leave out the compiler for CUDA, HIP, OpenCL and C')
    .addOption(new Option('--out <dir>', 'write the page there for any web server, and exit').conflicts('port'));
  examples(command, 'playground', 'playground course/week-2 --out site');
}

export async function execute(command: Command): Promise<number> {
  const { port, out, clang: wantsClang } = command.opts<{ port?: number; out?: string; clang: boolean }>();
  const lessons = pageLessons(command.args[0]);
  // A site is written whole or not at all, but someone who is offline can still do the lessons.
  const obtain = (): Promise<string | undefined> =>
    out === undefined ? fetchBrowserClang().catch(goWithout) : fetchBrowserClang();
  const folder = wantsClang ? (findBrowserClang() ?? (await obtain())) : undefined;
  const files = siteFiles(
    lessons,
    folder === undefined ? undefined : await readBrowserClang(folder, out !== undefined),
  );
  if (out !== undefined) {
    const outputs = [...files.keys()].map(
      (name): OutputFile => ({ option: '--out', path: join(out, name), kind: 'site' }),
    );
    await checkOutputs(outputs, async () => []);
    for (const [name, text] of files) await writeWhole(join(out, name), text);
    process.stdout.write(`Wrote the playground to ${printableName(out)}. Any static web server can serve it.\n`);
    return EXIT.ok;
  }
  const elsewhere = (): ReturnType<typeof serve> => {
    process.stderr.write(
      `Port ${USUAL_PORT} is taken. Edits that your browser keeps for it will not show at another.\n`,
    );
    return serve(files, 0);
  };
  const { server, url } = await (port === undefined ? serve(files, USUAL_PORT).catch(elsewhere) : serve(files, port));
  process.stdout.write(`The playground is at ${url}\nPress Ctrl-C to stop.\n`);
  await once(server, 'close');
  return EXIT.ok;
}

function goWithout(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error;
  process.stderr.write(
    `${printable(error.message)}\nThe playground will have its lessons in device TypeScript, and no CUDA.\n`,
  );
}
