// The fragment of the page's address says what is open: `#/KEY`, or a shared link. Back and Forward then lose nothing.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { sessionIn } from '../link.ts';
import type { Settings, Store } from './store.ts';

export const addressOf = (key: string): string => `#/${encodeURI(key)}`;

/** What a fragment asks for. A link is filed under a key of its own, so that it replaces none of the reader's work. */
export async function visit(fragment: string, store: Store): Promise<Settings> {
  if (fragment.startsWith('#/')) return { key: decodeURI(fragment.slice('#/'.length)) };
  const { workspace, lesson, device, second } = await sessionIn(fragment);
  const key = `link/${bytesToHex(sha256(new TextEncoder().encode(fragment))).slice(0, 12)}`;
  if (!store.work(key)) store.save(key, { workspace, versions: [], link: { workspace, lesson, time: Date.now() } });
  return { key, device, second };
}
