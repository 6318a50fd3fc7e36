import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { computeMedian } from './median.js';

/** The seconds from saving an edit to getting a page from `dev` that shows it. `edit` must put its words on `page`. */
export async function measureEditLatency(
  command: string[],
  page: string,
  edit: (words: string) => void,
): Promise<number> {
  const server = spawn(process.execPath, [...command, '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const origin = await new Promise<string>((resolve, reject) => {
      server.once('exit', () => reject(new Error('dev ended early.')));
      server.stdout.on('data', (chunk) => {
        const [url] = /http:\/\/localhost:\d+/.exec(String(chunk)) ?? [];
        if (url) resolve(url);
      });
    });
    const pageIncludes = async (words: string) => (await (await fetch(`${origin}/${page}`)).text()).includes(words);
    await pageIncludes('');

    const latencies: number[] = [];
    for (let editIndex = 1; editIndex <= 7; editIndex++) {
      await delay(2000);
      const [words, start] = [`Edit number ${editIndex}`, performance.now()];
      edit(words);
      while (!(await pageIncludes(words))) {
        if (performance.now() - start > 60_000) throw new Error('dev never showed the edit.');
        await delay(10);
      }
      latencies.push((performance.now() - start) / 1000);
    }
    return computeMedian(latencies);
  } finally {
    if (server.kill()) await once(server, 'exit');
  }
}
