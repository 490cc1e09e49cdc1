// Bundles the command, the library and the workers. Loading hundreds of modules one by one would double the start-up time.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { BUNDLE, PACKAGE_MODULE } from '../src/cli/bundle.ts';
import { scenarioJsonSchema } from '../src/scenario/format/json-schema.ts';
import { buildWeb } from './build-web.ts';

rmSync('dist', { recursive: true, force: true });

const FOR_NODE: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  // piscina starts a file of its own, and users' properties must share our copy of fast-check.
  external: ['piscina', 'fast-check'],
};

const modules = await build({
  ...FOR_NODE,
  entryPoints: ['src/index.ts', 'src/fuzz/node/api.ts', 'src/cli/main.ts', 'src/**/worker.ts'],
  outbase: 'src',
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  splitting: true,
  format: 'esm',
  // For bundled CommonJS that requires Node's modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  metafile: true,
});

const withoutPackageModule: Plugin = {
  name: 'without-package-module',
  setup({ onResolve }) {
    onResolve({ filter: /\.\/package\.ts$/ }, () => ({ path: PACKAGE_MODULE, external: true }));
  },
};

const command = await build({
  ...FOR_NODE,
  entryPoints: ['src/cli/program.ts'],
  outfile: BUNDLE,
  format: 'cjs',
  supported: { 'dynamic-import': false },
  banner: { js: "(function (module, require) { 'use strict';" },
  footer: { js: '})' },
  plugins: [withoutPackageModule],
  metafile: true,
});
execFileSync(process.execPath, ['--import', 'tsx', 'scripts/warm-up.ts']);

const inputs = [...Object.keys({ ...modules.metafile.inputs, ...command.metafile.inputs }), ...(await buildWeb())];
const bundled = new Set(inputs.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
const notices = [...bundled].sort().flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => /^licen[cs]e/i.test(name))
    .map((name) => `# ${folder.split('node_modules/').at(-1)}\n\n${readFileSync(`${folder}/${name}`, 'utf8')}`),
);
writeFileSync('dist/THIRD_PARTY_LICENSES.md', notices.join('\n'));
writeFileSync('dist/scenario.schema.json', JSON.stringify(scenarioJsonSchema()));
