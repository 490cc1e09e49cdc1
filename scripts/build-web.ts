import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';

const NEEDS_NODE = /from '(node:|.*\/package\.ts')/;

/** The simulator imports real threads and disks only once they are asked for, which in a browser they never are. */
const withoutNode: Plugin = {
  name: 'without-node',
  setup({ onResolve }) {
    onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import' && NEEDS_NODE.test(readFileSync(join(resolveDir, path), 'utf8'))
        ? { path, external: true }
        : undefined,
    );
  },
};

/** The runtimes' device code, by its path under src/. */
function deviceSources(): Record<string, string> {
  const paths = readdirSync('src', { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll('\\', '/'));
  const device = paths
    .filter((path) => path.includes('/device/') && !path.startsWith('sim/') && path.endsWith('.ts'))
    .sort();
  return Object.fromEntries(device.map((path) => [path, readFileSync(`src/${path}`, 'utf8')]));
}

/** Bundles the report's viewer and the playground into dist/web, and returns the files that went into them. */
export async function buildWeb(): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: {
      report: 'web/report.tsx',
      playground: 'web/playground/main.tsx',
      simulator: 'web/playground/simulator/worker.ts',
      index: 'web/playground/index.html',
    },
    outdir: 'dist/web',
    loader: { '.html': 'copy' },
    bundle: true,
    minify: true,
    target: 'es2023',
    define: { DEVICE_SOURCES: JSON.stringify(deviceSources()) },
    plugins: [withoutNode],
    metafile: true,
  });
  // A report travels alone, so it carries the notice of the one library in it.
  appendFileSync('dist/web/report.js', `/* Preact\n\n${readFileSync('node_modules/preact/LICENSE', 'utf8')}*/\n`);
  return Object.keys(metafile.inputs);
}
