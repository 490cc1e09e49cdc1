import { dirname, join, relative } from 'node:path';
import { impliedProjectFlags } from '../../../frontend/dialect.ts';
import { link } from '../../../isa/link.ts';
import type { Program } from '../../../isa/program.ts';
import type { Device } from '../../../sim/index.ts';
import { type Build, rebasedFlags } from '../program-scenario.ts';
import { diskToolchain } from '../toolchain.ts';
import { readDatabase, type Unit } from './database.ts';
import { chooseTarget } from './targets.ts';

export interface ProjectRequest {
  readonly target?: string;
  readonly device: Device;
  /** For every source, with paths from the database's folder. */
  readonly flags: readonly string[];
}

/** The sources of one of the programs that a compile_commands.json describes, each with its flags. */
export async function projectBuild(file: string, { target, device, flags }: ProjectRequest): Promise<Build> {
  const toolchain = diskToolchain();
  const compile = async (unit: Unit): Promise<Program> => {
    const request = { device, flags, flagsOrigin: { file, line: 0 }, withHost: true };
    const source = sourceOf(file, unit);
    return link(await toolchain.compile([{ ...source, path: join(dirname(file), source.path) }], request));
  };
  const { executable, units } = await chooseTarget(file, readDatabase(file), compile, target);
  const common = rebasedFlags(flags, '', dirname(file));
  return {
    executable: relative('', executable),
    sources: units.map((unit) => sourceOf(file, unit)),
    impliedFlags: impliedProjectFlags(
      units.map((unit) => ({ path: unit.source, flags: [...rebasedFlags(unit.flags, '', unit.directory), ...common] })),
    ),
  };
}

/** Those of all its programs. */
export const projectSources = (file: string): Build['sources'] =>
  readDatabase(file).map((unit) => sourceOf(file, unit));

function sourceOf(file: string, { source, directory, flags }: Unit): Build['sources'][number] {
  return { path: relative(dirname(file), source), flags: rebasedFlags(flags, dirname(file), directory) };
}
