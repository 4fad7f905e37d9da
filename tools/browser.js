import process from 'node:process';
import which from 'which';

/** The headless shell comes first because it takes a fifth less time over the tests. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** The Chromium that this machine has: the one named by WARMAP_BROWSER, or one on PATH. */
export function installedBrowser() {
  return process.env.WARMAP_BROWSER || NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
}
