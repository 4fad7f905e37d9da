import { chromium } from '@playwright/test';
import { installedBrowser } from '../../tools/browser.js';

export const SCREENS = {
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 },
  desktop: { viewport: { width: 1440, height: 900 } },
};

export async function withBrowser(use) {
  const browser = await chromium.launch({
    executablePath: installedBrowser(),
    args: ['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
  try {
    return await use(browser);
  } finally {
    await browser.close();
  }
}

export function linkTo({ port }, campaign, token) {
  return `http://127.0.0.1:${port}/c/${campaign}#key=${token}`;
}
