import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'chromium-headless-shell'];

/** The machine's own browser, so that nothing has to be downloaded. */
export function findChromium(): string {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env.CHROME_BIN || onPath.find((file) => existsSync(file));
  if (!found)
    throw new Error('No Chromium was found on PATH. Install it, or set CHROME_BIN to a Chrome or Chromium.');
  return found;
}
