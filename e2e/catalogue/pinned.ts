// All that is fixed so that a picture repeats: clock, locale, motion, size, fonts and the way they are drawn.
import { join } from 'node:path';
import { chromiumArgs, chromiumPath } from '../../scripts/browser.mjs';

/** The sample's live episode has just begun. */
export const NOW = Date.UTC(2026, 2, 12, 10, 35);
export const SIZE = { width: 900, height: 720 };
export const PINNED = { locale: 'en-GB', timezoneId: 'UTC', reducedMotion: 'reduce', viewport: SIZE } as const;

export const launchOptions = {
  executablePath: chromiumPath(),
  args: [
    ...chromiumArgs,
    '--font-render-hinting=none',
    '--disable-lcd-text',
    '--force-color-profile=srgb',
    '--disable-partial-raster',
    '--disable-gpu',
  ],
  env: { ...process.env, FONTCONFIG_FILE: join(import.meta.dirname, 'fonts.conf') },
};
