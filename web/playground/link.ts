import * as z from 'zod/mini';
import type { Workspace } from '../../src/cli/playground/protocol.ts';
import { DEVICES } from '../../src/sim/index.ts';
import type { DeviceName } from '../../src/support/names.ts';

const PREFIX = '#v1=';

/** All that a link carries. */
export interface Session {
  readonly workspace: Workspace;
  readonly lesson?: string;
  /** By default, the scenario's own. */
  readonly device?: DeviceName;
  readonly second?: DeviceName;
}

const DEVICE = z.optional(z.enum(Object.keys(DEVICES) as DeviceName[]));
const SESSION = z.object({
  workspace: z
    .object({ scenario: z.string(), files: z.record(z.string(), z.string()) })
    .check(z.refine(({ scenario, files }) => Object.hasOwn(files, scenario))),
  lesson: z.optional(z.string()),
  device: DEVICE,
  second: DEVICE,
});

const through = (data: BlobPart, stream: CompressionStream | DecompressionStream): Response =>
  new Response(new Blob([data]).stream().pipeThrough(stream));

/** The session goes in the fragment, which no server sees. The query, with its token, is left behind. */
export async function linkTo(session: Session): Promise<string> {
  const bytes = await through(JSON.stringify(session), new CompressionStream('deflate')).arrayBuffer();
  const text = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''));
  return location.origin + location.pathname + PREFIX + text;
}

/** Rejects if the link is damaged. */
export async function sessionIn(fragment: string): Promise<Session> {
  const bytes = Uint8Array.from(atob(fragment.replace(PREFIX, '')), (character) => character.charCodeAt(0));
  return SESSION.parse(await through(bytes, new DecompressionStream('deflate')).json());
}
