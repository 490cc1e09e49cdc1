import { randomUUID, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { json } from 'node:stream/consumers';
import { MIB } from '../../runner/load/files.ts';
import { InputError } from '../../support/errors.ts';
import { compileForPage } from './compile.ts';

const LOOPBACK = '127.0.0.1';
const TYPES: Readonly<Record<string, string>> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

interface Reply {
  readonly status: number;
  readonly body: string;
  readonly type?: string;
}

/**
 * Serves `files` and nothing else, to this machine alone. A source file can include any other that its compiler can
 * read, so only a page that was opened with the token in `url` may compile.
 */
export async function serve(
  files: ReadonlyMap<string, string>,
  port: number,
): Promise<{ server: Server; url: string }> {
  const token = randomUUID();
  const server = createServer(async (request, response) => {
    const {
      status,
      body,
      type = 'text/plain',
    } = await answer(request, files, token).catch(
      (error: Error): Reply => ({ status: error instanceof SyntaxError ? 400 : 500, body: error.message }),
    );
    response.writeHead(status, {
      'Content-Type': `${type}; charset=utf-8`,
      'Cache-Control': 'no-store',
      'X-Content-Type-Options': 'nosniff',
    });
    response.end(body);
  });
  await once(server.listen(port, LOOPBACK), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new InputError(`cannot listen on port ${port} (${code})`, undefined, 'Choose another with --port.');
  });
  return { server, url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/?token=${token}` };
}

async function answer(request: IncomingMessage, files: ReadonlyMap<string, string>, token: string): Promise<Reply> {
  const { method, url = '', headers } = request;
  // Another site can point a name of its own at this machine, but cannot make the browser send one of these.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? '')) return { status: 403, body: 'Unknown host.' };
  const name = url.replace(/\?.*/s, '').slice(1) || 'index.html';
  const file = files.get(name);
  if (method === 'GET' && file !== undefined) return { status: 200, body: file, type: TYPES[extname(name)] };
  if (method !== 'POST' || name !== 'compile') return { status: 404, body: 'Not found.' };

  const [given, wanted] = [headers.authorization ?? '', `Bearer ${token}`].map((text) => Buffer.from(text));
  if (
    headers.origin !== `http://${headers.host}` ||
    given.length !== wanted.length ||
    !timingSafeEqual(given, wanted)
  ) {
    return { status: 403, body: 'To compile, open the address that `lanewise playground` printed.' };
  }
  if (!(Number(headers['content-length']) <= MIB)) return { status: 413, body: 'The limit on a source is 1 MiB.' };
  return { status: 200, body: JSON.stringify(await compileForPage(await json(request))), type: 'application/json' };
}
