import react from '@vitejs/plugin-react';
import sharp from 'sharp';
import { defineConfig, type Plugin } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { VitePWA } from 'vite-plugin-pwa';

/** The icon as a home screen wants it: opaque, with a margin that the phone may crop to a circle. */
const homeScreenIcons: Plugin = {
  name: 'home-screen-icons',
  async generateBundle() {
    const background = '#0e1116';
    for (const size of [192, 512]) {
      const margin = size / 8;
      const source = await sharp('src/web/public/icon.svg', { density: 600 })
        .resize(size - 2 * margin)
        .flatten({ background })
        .extend({ top: margin, right: margin, bottom: margin, left: margin, background })
        .png()
        .toBuffer();
      this.emitFile({ type: 'asset', fileName: `icon-${size}.png`, source });
    }
  },
};

/** The worker keeps the built files and has no cache at run time, so it never holds an answer of the API. */
const serviceWorker = VitePWA({
  // The page links the manifest and registers the worker itself, and only over HTTPS.
  manifest: false,
  injectRegister: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,woff2}'],
    navigateFallbackDenylist: [/^\/(api|assets)\//],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig({
  root: 'src/web',
  plugins: [
    react(),
    homeScreenIcons,
    serviceWorker,
    // Browsers ask for Brotli only over HTTPS, which a club's own network lacks.
    compression({ algorithms: ['gzip'], include: /\.(js|css)$/ }),
  ],
  // Fonts stay files, so that the content security policy need not allow them as data: URLs.
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0 },
  server: { proxy: { '/api/': 'http://127.0.0.1:4040' } },
});
