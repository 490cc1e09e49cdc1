import { type Browser, chromium } from 'playwright-core';
import { findExecutable } from '../../src/frontend/compiler.ts';

export const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** The system's own. Its sandbox cannot start under root. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findExecutable(CHROMIUM_NAMES), chromiumSandbox: process.getuid?.() !== 0 });
}
