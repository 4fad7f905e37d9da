import { createRequire } from 'node:module';
import { renderAsync } from '@resvg/resvg-js';
import sharp from 'sharp';

/** The maps' own face. The system's fonts stand in for letters that it lacks. */
const FONT = createRequire(import.meta.url).resolve(
  '@expo-google-fonts/barlow-condensed/600SemiBold/BarlowCondensed_600SemiBold.ttf',
);

/** Both the drawing and the encoding are done off the main thread, where resvg's own encoder would not be. */
export async function pngOf(svg: string): Promise<Buffer> {
  const { pixels, width, height } = await renderAsync(svg, { font: { fontFiles: [FONT] }, logLevel: 'off' });
  return sharp(pixels, { raw: { width, height, channels: 4 } })
    .removeAlpha()
    .png()
    .toBuffer();
}
