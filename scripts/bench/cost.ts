import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

export interface Cost {
  seconds: number;
  /** User and system time of the process and its descendants. */
  cpuSeconds: number;
  /** The peak resident memory of the process and all its descendants. */
  megabytes: number;
}

/** Runs `executable` with `args`, and throws if it fails. */
export async function measureCost(args: string[], cwd: string, executable: string = process.execPath): Promise<Cost> {
  const start = performance.now();
  const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' };
  // As a session leader, it lets `ps` select the whole process tree by one id.
  // The shell's `times` prints the CPU time of its descendants on its last line.
  const shellArgs = ['-c', '"$@" >/dev/null && times', 'bash', executable, ...args];
  const child = spawn('bash', shellArgs, { cwd, env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  let megabytes = 0;
  const sampler = setInterval(() => {
    execFile('ps', ['-o', 'rss=', '-g', String(child.pid)], (_error, kilobytes) => {
      megabytes = Math.max(megabytes, kilobytes.split('\n').reduce((sum, each) => sum + Number(each), 0) / 1024);
    });
  }, 250);
  const [[code], times, errors] = await Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)]);
  clearInterval(sampler);
  if (code !== 0) throw new Error(`${executable} ${args.join(' ')} failed:\n${errors.slice(-2000)}`);
  const cpuSeconds = [...times.matchAll(/(\d+)m([\d.]+)s/g)]
    .slice(-2)
    .reduce((sum, [, minutes, seconds]) => sum + Number(minutes) * 60 + Number(seconds), 0);
  return { seconds: (performance.now() - start) / 1000, cpuSeconds, megabytes };
}
