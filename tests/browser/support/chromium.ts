import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

// The headless shell opens no browser window for each context, so it is several times as fast.
const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

export function launchChromium(): Promise<Browser> {
  const directories = process.env.PATH?.split(delimiter) ?? [];
  const executablePath = names
    .flatMap((name) => directories.map((directory) => join(directory, name)))
    .find(existsSync);
  if (!executablePath) throw new Error(`None of ${names.join(', ')} is on the PATH. Install Chromium.`);
  return chromium.launch({ executablePath });
}
