import spinner from 'yocto-spinner';
import type { Progress } from '../support/progress.js';

const secondsBetweenLines = 2;

/** Shows progress on stderr while `work` runs: a spinner in a terminal, and an occasional line in a log. */
export async function runWithProgress<Value>(work: (progress: Progress) => Promise<Value>): Promise<Value> {
  const display = process.stderr.isTTY ? spinner({ stream: process.stderr }).start() : undefined;
  let lastLine = performance.now();
  try {
    return await work((activity, done, total) => {
      const text = total === undefined ? activity : `${activity} ${done}/${total}`;
      if (display) {
        if (done === undefined || done % 20 === 0) display.text = text;
      } else if (performance.now() - lastLine > secondsBetweenLines * 1000) {
        lastLine = performance.now();
        console.error(text);
      }
    });
  } finally {
    display?.stop();
  }
}
