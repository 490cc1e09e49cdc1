import * as z from 'zod/mini';
import type { Workspace } from '../../src/cli/playground/protocol.ts';
import { DEVICE_NAMES, type DeviceName } from '../../src/support/names.ts';

const PREFIX = '#v1=';

/** All that a link carries. */
export interface Session {
  readonly workspace: Workspace;
  readonly lesson?: string;
  /** By default, the scenario's own. */
  readonly device?: DeviceName;
  readonly second?: DeviceName;
}

export const DEVICE = z.optional(z.enum(DEVICE_NAMES));
export const WORKSPACE = z
  .object({ scenario: z.string(), files: z.record(z.string(), z.string()) })
  .check(z.refine(({ scenario, files }) => Object.hasOwn(files, scenario)));
const SESSION = z.object({ workspace: WORKSPACE, lesson: z.optional(z.string()), device: DEVICE, second: DEVICE });

const through = (data: BlobPart, stream: CompressionStream | DecompressionStream): Response =>
  new Response(new Blob([data]).stream().pipeThrough(stream));

/** The session goes in the fragment, which no server sees. */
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
