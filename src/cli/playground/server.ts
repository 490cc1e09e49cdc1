import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { InputError } from '../../support/errors.ts';
import type { Site } from './site.ts';

const LOOPBACK = '127.0.0.1';
/** A browser keeps edits and clang for one address, so the port should be the same each time. */
export const USUAL_PORT = 8732;
const TYPES: Readonly<Record<string, string>> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** Serves `files` and nothing else, to this machine alone. */
export async function serve(files: Site, port: number): Promise<{ server: Server; url: string }> {
  const server = createServer(({ url = '', headers: { host = '' } }, response) => {
    const name = url.replace(/\?.*/s, '').slice(1) || 'index.html';
    const file = files.get(name);
    // Another site can point a name of its own at this machine, but cannot make the browser send one of these.
    const status = !/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) ? 403 : file === undefined ? 404 : 200;
    response.writeHead(status, {
      'Content-Type': `${(status === 200 && TYPES[extname(name)]) || 'text/plain'}; charset=utf-8`,
      'Cache-Control': 'no-store',
      'X-Content-Type-Options': 'nosniff',
    });
    response.end(status === 200 ? file : undefined);
  });
  await once(server.listen(port, LOOPBACK), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new InputError(`cannot listen on port ${port} (${code})`, undefined, 'Choose another with --port.');
  });
  return { server, url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/` };
}
