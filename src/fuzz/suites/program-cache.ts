import type fc from 'fast-check';
import { compileTypeScript } from '../../frontend/typescript/index.ts';
import type { Program } from '../../isa/program.ts';
import { deviceOf } from '../../runner/device.ts';
import { DEVICE_MODULES } from '../../runner/plugins.ts';
import { type CompileRequest, type Prepared, prepare, rebind, type Toolchain } from '../../runner/prepare.ts';
import { RUNTIME_ROOT } from '../../runner/runtimes/runtime.ts';
import { parseSuppressions, type Suppression } from '../../scenario/format/suppressions.ts';
import { defineScenario } from '../../scenario/scenario.ts';
import { InputError } from '../../support/errors.ts';
import type { DeviceName } from '../../support/names.ts';
import type { Built, ProgramSource } from '../shrink/program.ts';
import { type Constraints, declaredIn, type Generated, REAL_DEVICES, type Suite } from './suite.ts';

export interface SuiteOptions {
  /** Runs every program on this device, at its own width. */
  readonly device?: DeviceName;
  /** A known bug to link in. */
  readonly bug?: string;
  /** A source file whose definitions take the place of the runtime's. */
  readonly program?: string;
  /** A whole OpenMP device runtime, to test in place of ours. */
  readonly openmpRuntime?: string;
  /** A file that lists findings to leave out. */
  readonly suppressions?: string;
}

const MAX_CACHED = 32;

/** Keeps the values that were asked for last. */
class Cache<Value> {
  private readonly values = new Map<string, Value>();

  async get(key: readonly unknown[], make: () => Promise<Value> | Value): Promise<Value> {
    const text = key.join('\0');
    const value = this.values.get(text) ?? (await make());
    this.values.delete(text);
    this.values.set(text, value);
    if (this.values.size > MAX_CACHED) this.values.delete(this.values.keys().next().value as string);
    return value;
  }
}

/** Turns a suite's programs into prepared scenarios, and compiles only what is new. */
export class ProgramCache<Value> implements ProgramSource<Value> {
  readonly programs: fc.Arbitrary<Value>;
  private readonly constraints: Constraints;
  private readonly suppressions: readonly Suppression[];
  private readonly linked = new Cache<Prepared>();
  private readonly compiled = new Cache<Program[]>();

  /** For a suite that must first look at the file that stands in for its runtime. */
  static async open<Value>(
    suite: Suite<Value>,
    toolchain: Toolchain,
    options: SuiteOptions,
  ): Promise<ProgramCache<Value>> {
    const { program, openmpRuntime, device, bug } = options;
    const file = openmpRuntime ?? program;
    const isRuntime = openmpRuntime !== undefined;
    const adapted = file === undefined ? undefined : await suite.adaptTo?.({ file, isRuntime, device, toolchain });
    if (!adapted) return new ProgramCache(suite, toolchain, options);
    if (bug !== undefined) throw new InputError(`--bug changes Lanewise's own runtime, and ${file} takes its place`);
    return new ProgramCache(adapted, toolchain, { ...options, program: undefined });
  }

  private constructor(
    readonly suite: Suite<Value>,
    private readonly toolchain: Toolchain,
    private readonly options: SuiteOptions,
  ) {
    const { device, program } = options;
    const throughSymbols = program !== undefined;
    this.constraints = { devices: device ? [device] : throughSymbols ? REAL_DEVICES : undefined, throughSymbols };
    this.suppressions = this.readSuppressions();
    this.programs = suite.arbitrary(this.constraints);
  }

  build(value: Value): Promise<Built> {
    return this.buildWith(this.suite.generate, value);
  }

  async spellOut(value: Value): Promise<Built | undefined> {
    return this.suite.spellOut && this.buildWith(this.suite.spellOut, value);
  }

  private async buildWith(generate: Suite<Value>['generate'], value: Value): Promise<Built> {
    const { bug, program } = this.options;
    const { scenario: generated, files } = generate(value, this.constraints, (path) => this.read(RUNTIME_ROOT + path));
    const written = {
      ...generated,
      ...(program && { program: [generated.program, program].flat() }),
      ...(bug && { bugs: [bug] }),
    };
    const scenario = {
      ...defineScenario(written, 'the generated scenario'),
      suppressions: this.suppressions,
      openmpRuntime: this.options.openmpRuntime,
    };
    const device = deviceOf(scenario);
    const {
      about,
      argv,
      buffers,
      launch,
      expect,
      host,
      ranks,
      collectives,
      device: _,
      ...linkedWith
    } = generated as Record<string, unknown>;
    const key = [device.name, device.lanes, JSON.stringify(linkedWith), ...Object.values(files)];
    const linked = await this.linked.get(key, () => prepare(scenario, device, this.toolchainWith(files)));
    return { prepared: linked.scenario === scenario ? linked : rebind(linked, scenario, device), files };
  }

  private readSuppressions(): Suppression[] {
    const file = this.options.suppressions;
    if (file === undefined) return [];
    const text = this.toolchain.source(file);
    if (text === undefined) throw new InputError(`cannot read the suppressions in ${file}`);
    return parseSuppressions(text, file);
  }

  private read(file: string): string {
    return this.toolchain.source(file) as string;
  }

  private toolchainWith(files: Generated['files']): Toolchain {
    const read = (file: string): string => (Object.hasOwn(files, file) ? files[file] : this.read(file));
    const compileOne = (path: string, request: CompileRequest): Promise<Program[]> => {
      const { device, overrides, needed } = request;
      const { folder, compiled = {} } = this.suite;
      if (Object.hasOwn(compiled, path)) return Promise.resolve([...compiled[path]]);
      if (Object.hasOwn(files, path) && !path.endsWith('.ts')) return compileOne(RUNTIME_ROOT + folder + path, request);
      if (!Object.hasOwn(files, path)) {
        const processor = path.endsWith('.ts') ? device.target : device.name;
        return this.compiled.get([path, processor, needed], () => this.toolchain.compile([{ path }], request));
      }
      const options = { read, modules: DEVICE_MODULES, target: device.target, overrides };
      return this.compiled.get([device.target, ...Object.values(files)], () => [compileTypeScript([path], options)]);
    };
    const compile: Toolchain['compile'] = async (entries, request) => {
      const modules: Program[] = [];
      for (const { path } of entries) {
        const compiled = await compileOne(path, request);
        if (path === this.options.program) this.checkSymbols(compiled, path);
        modules.push(...compiled);
      }
      return modules;
    };
    return { compile, source: read };
  }

  /** Our runtime supplies whatever is left undefined, so a program that defines nothing would seem to pass. */
  private checkSymbols(modules: readonly Program[], file: string): void {
    const { symbolsFile } = this.suite;
    if (!symbolsFile) throw new InputError("this suite's runtime is on the host, so no program can stand in for it");
    const symbols = declaredIn(this.read(RUNTIME_ROOT + symbolsFile));
    const functions = modules.flatMap(({ functions }) => functions).filter(({ linkage }) => linkage !== 'internal');
    if (functions.some(({ name }) => symbols.includes(name))) return;
    const hint = `Define one or more of ${symbols.join(', ')}, with C linkage.`;
    throw new InputError('this program defines nothing that the suite calls', { file, line: 0 }, hint);
  }
}
