// Bundles the command, the library and the workers. Loading hundreds of modules one by one would double the start-up time.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { KNOWN_BUGS } from '../src/runner/runtimes/bugs.ts';
import { scenarioJsonSchema } from '../src/scenario/format/json-schema.ts';
import { buildWeb } from './build-web.ts';
import { withConstants } from './constants.ts';

rmSync('dist', { recursive: true, force: true });

const modules = await build({
  bundle: true,
  platform: 'node',
  target: 'node20',
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  // piscina starts a file of its own, and users' properties must share our copy of fast-check.
  external: ['piscina', 'fast-check'],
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

for (const file of Object.keys(modules.metafile.outputs))
  writeFileSync(file, withConstants(readFileSync(file, 'utf8')));

const inputs = [...Object.keys(modules.metafile.inputs), ...(await buildWeb())];
const bundled = new Set(inputs.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
const notices = [...bundled].sort().flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => /^licen[cs]e/i.test(name))
    .map((name) => `# ${folder.split('node_modules/').at(-1)}\n\n${readFileSync(`${folder}/${name}`, 'utf8')}`),
);
writeFileSync('dist/THIRD_PARTY_LICENSES.md', notices.join('\n'));
writeFileSync('dist/scenario.schema.json', JSON.stringify(scenarioJsonSchema(KNOWN_BUGS.map(({ name }) => name))));
