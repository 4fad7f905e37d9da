/** Makes sure that the browser tests have a Chromium. */
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import process from 'node:process';
import { installedBrowser } from './browser.js';

const run = (command) => execSync(command, { stdio: 'inherit' });

if (!installedBrowser()) {
  // A container's root user has Debian's packages, and often no way to Playwright's download.
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release')) {
    run(
      'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium-headless-shell fonts-dejavu-core',
    );
  } else {
    run('npx playwright install chromium');
  }
}
