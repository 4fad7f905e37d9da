import { defineConfig } from '@playwright/test';
import { installedBrowser } from './tools/browser.js';

export default defineConfig({
  testDir: 'e2e',
  timeout: 240_000,
  expect: { timeout: 10_000 },
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  projects: [
    { name: 'tests', testMatch: '*.spec.ts' },
    { name: 'example', testMatch: 'example.ts' },
    { name: 'screenshots', testMatch: 'screenshots.ts' },
  ],
  use: {
    actionTimeout: 15_000,
    launchOptions: {
      executablePath: installedBrowser(),
      args: [
        // To the browser club.test is not this computer, so pages are held to the rules of plain HTTP.
        '--host-resolver-rules=MAP club.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
        '--no-proxy-server',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--disable-quic',
        '--no-first-run',
      ],
    },
  },
});
