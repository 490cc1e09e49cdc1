import { format, join, parse } from 'node:path';
import type { LoadOptions } from '../../runner/load/load.ts';
import { checkOutputFolder, checkOutputs, type OutputFile } from '../outputs.ts';

/** A scenario to run. Where there are several, the label tells its files from the others'. */
export interface Subject {
  readonly file: string;
  readonly label: string;
}

export type OutputOptions = Partial<Record<'html' | 'trace' | 'junit' | 'sarif' | 'dump', string>>;

/** Several scenarios each get folders and files of their name, numbered where names repeat in any letter case. */
export function subjectsOf(files: readonly string[]): Subject[] {
  const taken = new Set<string>();
  return files.map((file) => {
    const stem = stemOf(file);
    let label = stem;
    for (let number = 2; taken.has(label.toLowerCase()); number++) label = `${stem}-${number}`;
    taken.add(label.toLowerCase());
    return { file, label: files.length > 1 ? label : '' };
  });
}

export const stemOf = (file: string): string => parse(file).name.replace(/^\.+/, '_');

export function labelledPath(path: string, label: string): string {
  const { dir, name, ext } = parse(path);
  return label === '' ? path : format({ dir, name: `${name}-${label}`, ext });
}

export const dumpPath = (folder: string, label: string, buffer: string): string => join(folder, label, `${buffer}.bin`);

/** Refuses the command if any file that it would write may not be replaced. */
export async function checkRunOutputs(
  subjects: readonly Subject[],
  options: OutputOptions & LoadOptions,
): Promise<void> {
  const outputs: OutputFile[] = [];
  for (const kind of ['junit', 'sarif', 'html', 'trace'] as const) {
    const path = options[kind];
    if (path === undefined) continue;
    const paths = kind === 'html' || kind === 'trace' ? subjects.map(({ label }) => labelledPath(path, label)) : [path];
    // `--html a.yaml b.yaml c.yaml` would write only beside a.yaml, and pass without having run it.
    outputs.push(...[...new Set([path, ...paths])].map((one) => ({ option: `--${kind}`, path: one, kind })));
  }
  const files = subjects.map(({ file }) => file);
  const { dump } = options;
  if (dump !== undefined) {
    checkOutputFolder(dump);
    const { bufferLabelsIn } = await import('../../runner/load/inputs.ts');
    for (const { file, label } of subjects) {
      const paths = bufferLabelsIn(file, options).map((buffer) => dumpPath(dump, label, buffer));
      outputs.push(...paths.map((path): OutputFile => ({ option: '--dump', path, kind: 'dump' })));
    }
  }
  await checkOutputs(outputs, async () => {
    const { inputsOf, inputsNear } = await import('../../runner/load/inputs.ts');
    const dumps = outputs.filter(({ kind }) => kind === 'dump').map(({ path }) => path);
    return [...inputsOf(files, options), ...(dumps.length > 0 ? inputsNear([...files, ...dumps]) : [])];
  });
}
