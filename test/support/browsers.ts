import { type Browser, type LaunchOptions, launch } from 'puppeteer-core';
import { findExecutable } from '../../src/frontend/compiler.ts';

export const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
export const FIREFOX_NAMES = ['firefox-esr', 'firefox'];

/** A laptop's screen, and patience with a busy machine. */
const COMMON = { defaultViewport: { width: 1366, height: 768 }, timeout: 180_000 };

/** The system's own. Its sandbox cannot start under root. */
export function launchChromium({ args = [], ...options }: LaunchOptions = {}): Promise<Browser> {
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const all = ['--disable-gpu', '--disable-component-update', ...sandbox, ...args];
  return launch({ ...COMMON, executablePath: findExecutable(CHROMIUM_NAMES), args: all, ...options });
}

/** The system's own, over WebDriver BiDi. */
export function launchFirefox(options: LaunchOptions = {}): Promise<Browser> {
  return launch({ ...COMMON, browser: 'firefox', executablePath: findExecutable(FIREFOX_NAMES), ...options });
}
