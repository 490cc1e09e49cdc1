import { appendFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';

const NEEDS_NODE = /from '(node:(?!path')|.*\/package\.ts')/;

/** Modules that need Node, and what a browser has in their place. */
const STAND_INS = new Map(
  [
    ['src/support/package.ts', 'web/playground/stand-ins/package.ts'],
    ['src/frontend/llvm/host/cache.ts', 'web/playground/stand-ins/host-cache.ts'],
  ].map(([module, standIn]) => [resolve(module), resolve(standIn)]),
);

/** The simulator imports real threads and disks only once they are asked for, which in a browser they never are. */
const withoutNode: Plugin = {
  name: 'without-node',
  setup({ onResolve }) {
    onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path, resolveDir }) => {
      const module = join(resolveDir, path);
      if (STAND_INS.has(module)) return { path: STAND_INS.get(module) };
      return kind === 'dynamic-import' && NEEDS_NODE.test(readFileSync(module, 'utf8'))
        ? { path, external: true }
        : undefined;
    });
  },
};

const filesUnder = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => `${folder}/${path.replaceAll('\\', '/')}`)
    .filter((path) => statSync(path).isFile())
    .sort();

/** Our headers and C libraries, by their paths in the package. */
export const clangSources = (): Record<string, string> =>
  Object.fromEntries(
    ['include', 'runtime', 'web/sysroot'].flatMap(filesUnder).map((path) => [path, readFileSync(path, 'utf8')]),
  );

/** The runtimes' device code, by its path under src/. */
export function deviceSources(): Record<string, string> {
  const device = filesUnder('src').filter((path) => /^src\/(?!sim\/).*\/device\/.*\.ts$/.test(path));
  return Object.fromEntries(device.map((path) => [path.slice('src/'.length), readFileSync(path, 'utf8')]));
}

/** Bundles the report's viewer and the playground into dist/web, and returns the files that went into them. */
export async function buildWeb(): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: {
      report: 'web/report.tsx',
      playground: 'web/playground/main.tsx',
      simulator: 'web/playground/simulator/worker.ts',
      compiler: 'web/playground/compiler/worker.ts',
      index: 'web/playground/index.html',
    },
    outdir: 'dist/web',
    loader: { '.html': 'copy' },
    bundle: true,
    minify: true,
    target: 'es2023',
    define: { DEVICE_SOURCES: JSON.stringify(deviceSources()), CLANG_SOURCES: JSON.stringify(clangSources()) },
    alias: { 'node:path': 'pathe', 'node:os': './web/playground/stand-ins/os.ts' },
    plugins: [withoutNode],
    metafile: true,
  });
  // A report travels alone, so it carries the notice of the one library in it.
  appendFileSync('dist/web/report.js', `/* Preact\n\n${readFileSync('node_modules/preact/LICENSE', 'utf8')}*/\n`);
  return Object.keys(metafile.inputs);
}
