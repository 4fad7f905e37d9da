import process from 'node:process';
import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** The Chromium that this machine has: the one named by WARMAP_BROWSER, or one on PATH. */
export function installedBrowser() {
  return process.env.WARMAP_BROWSER || NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
}
