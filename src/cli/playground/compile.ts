import { writeFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import * as z from 'zod';
import { compileWithClang } from '../../frontend/clang/driver.ts';
import { inTemporaryFolder } from '../../frontend/compiler.ts';
import { mapFlagPaths } from '../../frontend/flags.ts';
import { printProgram } from '../../isa/text/print.ts';
import { DEVICES } from '../../sim/index.ts';
import { InputError } from '../../support/errors.ts';
import type { DeviceName } from '../../support/names.ts';
import type { CompileOrder, CompileReply } from './protocol.ts';

const ORDER = z.object({
  file: z.string().regex(/^\w[\w.-]{0,99}$/, "the file's name must be plain, with no folder"),
  source: z.string(),
  flags: z.array(z.string()),
  device: z.enum(Object.keys(DEVICES) as DeviceName[]),
  lanes: z.int().min(1).max(64),
}) satisfies z.ZodType<CompileOrder>;

function refusePath(): never {
  throw new InputError('the playground has no folders for a flag to name');
}

/** Compiles one file for the page, in a folder of its own that the reply does not mention. */
export async function compileForPage(body: unknown): Promise<CompileReply> {
  const { data: order, error } = ORDER.safeParse(body);
  if (!order) return { problem: { message: error.issues[0].message } };
  return inTemporaryFolder(async (folder) => {
    const path = join(folder, order.file);
    const hideFolder = (text: string): string => text.replaceAll(folder + sep, '');
    await writeFile(path, order.source);
    try {
      const program = await compileWithClang(path, {
        ...DEVICES[order.device],
        lanes: order.lanes,
        flags: mapFlagPaths(order.flags, refusePath),
      });
      return { program: hideFolder(printProgram(program)) };
    } catch (failure) {
      if (!(failure instanceof InputError)) throw failure;
      const { message, location, hint } = failure;
      return { problem: JSON.parse(hideFolder(JSON.stringify({ message, location, hint }))) };
    }
  });
}
