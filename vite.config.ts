import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

export default defineConfig({
  root: 'src/web',
  // Browsers ask for Brotli only over HTTPS, which a club's own network lacks.
  plugins: [react(), compression({ algorithms: ['gzip'], include: /\.(js|css)$/ })],
  // Fonts stay files, so that the content security policy need not allow them as data: URLs.
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0 },
  server: { proxy: { '/api/': 'http://127.0.0.1:4040' } },
});
