/* Finds a compiled kernel in Triton's cache. Each has a folder, with NAME.ptx, NAME.json and the IR of each stage. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as z from 'zod';
import { TENSOR_SWIZZLES, TENSOR_TYPES } from '../../isa/tensor-map.ts';
import { InputError } from '../../support/errors.ts';
import { suggest } from '../../support/suggest.ts';
import { readText, withFile } from '../load/files.ts';
import { readSource } from '../load/source-files.ts';

const count = z.int().min(0);

/** What a launch needs of it. Older releases lack one or both kinds of scratch memory. */
const METADATA = z.object({
  name: z.string(),
  num_warps: count,
  num_ctas: count.default(1),
  cluster_dims: z.array(count).optional(),
  shared: count,
  global_scratch_size: count.optional(),
  profile_scratch_size: count.optional(),
  tensordesc_meta: z
    .array(
      z.object({
        swizzle: count.max(TENSOR_SWIZZLES.length - 1),
        elem_type: count.max(TENSOR_TYPES.length - 1),
        block_size: z.array(count),
      }),
    )
    .nullish(),
});
export type TritonMetadata = z.output<typeof METADATA>;

export interface TritonKernel {
  readonly ptx: string;
  readonly metadata: TritonMetadata;
  /** The text of an early stage, which has the names and types of the parameters. */
  readonly ir?: string;
  /** How many older builds of the same kernel were passed over. */
  readonly older: number;
}

const STAGES = ['.ttir', '.ttgir', '.source'];

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
const listing = (folder: string): string[] =>
  withFile('read', folder, () => readdirSync(folder)).map((name) => join(folder, name));

/** The paths, without their extensions, of the kernels whose metadata is directly in a folder. */
function stemsIn(folder: string): string[] {
  const stems = listing(folder).flatMap((path) => (path.endsWith('.json') ? path.slice(0, -'.json'.length) : []));
  return stems.filter((stem) => ['.ptx', '.amdgcn'].some((extension) => existsSync(stem + extension)));
}

/** Undefined for the JSON of some other program. */
function readKernel(stem: string, older: number): TritonKernel | undefined {
  const file = `${stem}.json`;
  const text = readText(file);
  if (!text.includes('"num_warps"')) return undefined;
  if (!existsSync(`${stem}.ptx`))
    throw new InputError('there is no PTX beside this', { file, line: 0 }, "Only Triton's NVIDIA back end writes it.");
  const parsed = METADATA.safeParse(parseJson(text, file));
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    throw new InputError(`this is not Triton's metadata for sm_90 or older: ${path.join('.')}: ${message}`, {
      file,
      line: 0,
    });
  }
  const stage = STAGES.find((extension) => existsSync(stem + extension));
  return { ptx: `${stem}.ptx`, metadata: parsed.data, ir: stage && readSource(stem + stage), older };
}

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`this is not JSON: ${(error as Error).message}`, { file, line: 0 });
  }
}

/** The newest build of the kernel. Autotuning and specialisation leave several. */
function searchFolder(folder: string, wanted: string | undefined): TritonKernel {
  const own = stemsIn(folder);
  const stems = own.length > 0 ? own : listing(folder).filter(isFolder).flatMap(stemsIn);
  const names = [...new Set(stems.map((stem) => basename(stem)))].sort();
  const fail = (message: string, hint?: string): never => {
    throw new InputError(message, { file: folder, line: 0 }, hint);
  };
  const absent = (): never =>
    fail(
      'this folder has no kernel that Triton compiled',
      'Give a source file, or the cache: by default ~/.triton/cache.',
    );
  if (names.length === 0) absent();
  if (wanted === undefined && names.length > 1)
    fail(`this has several kernels: ${names.join(', ')}`, 'Pick one with --kernel.');
  const name = wanted ?? names[0];
  if (!names.includes(name)) fail(`there is no kernel "${name}"; ${suggest(name, names)}`);
  const modified = (stem: string): number => statSync(`${stem}.json`).mtimeMs;
  const builds = stems.filter((stem) => basename(stem) === name).sort((a, b) => modified(b) - modified(a));
  return readKernel(builds[0], builds.length - 1) ?? absent();
}

/** For the cache, a kernel's folder in it, or a file there. Undefined for any other file. */
export function findTritonKernel(path: string, wanted: string | undefined): TritonKernel | undefined {
  if (withFile('read', path, () => isFolder(path))) return searchFolder(path, wanted);
  const [, stem] = /^(.*)\.(ptx|json)$/.exec(path) ?? [];
  return stem !== undefined && existsSync(`${stem}.json`) ? readKernel(stem, 0) : undefined;
}
