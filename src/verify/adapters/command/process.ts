import { execa, type Subprocess } from 'execa';

export const maxOutputMegabytes = 64;

export interface ProcessOptions {
  program: string;
  args: string[];
  cwd: string;
  /** Where the search for `node_modules/.bin` starts. */
  localDirectory: string;
  /** Added to the environment of this process. */
  env: Record<string, string | undefined>;
  /** In seconds. */
  timeout: number;
}

export interface ProcessResult {
  stdout: string;
  stderr: string;
  exitCode: number | undefined;
  signal: string | undefined;
  exceededLimit?: 'timeout' | 'output';
}

/** Runs a program without a shell. Rejects only if it cannot be started. */
export async function runProcess(options: ProcessOptions): Promise<ProcessResult> {
  const { program, args, cwd, localDirectory, env, timeout } = options;
  const subprocess = execa(program, args, {
    cwd,
    env,
    preferLocal: true,
    localDir: localDirectory,
    stdin: 'ignore',
    maxBuffer: maxOutputMegabytes * 1024 * 1024,
    encoding: 'buffer',
    killDescendants: true,
    killSignal: 'SIGKILL',
    reject: false,
  });
  let isTimedOut = false;
  const timer = setTimeout(() => {
    isTimedOut = true;
    void killProcessTree(subprocess);
  }, timeout * 1000);
  const result = await subprocess;
  clearTimeout(timer);
  if (subprocess.pid === undefined) throw result.cause;

  const decoder = new TextDecoder();
  return {
    stdout: decoder.decode(result.stdout),
    stderr: decoder.decode(result.stderr),
    exitCode: result.exitCode,
    signal: result.signal,
    exceededLimit: result.isMaxBuffer ? 'output' : isTimedOut ? 'timeout' : undefined,
  };
}

/** Execa's own timeout signals only the process group, and then waits for descendants that left it to close stdout. */
async function killProcessTree(subprocess: Pick<Subprocess, 'pid' | 'kill' | 'stdout' | 'stderr'>): Promise<void> {
  const { default: listDescendants } = await import('pidtree');
  const descendants = subprocess.pid === undefined ? [] : await listDescendants(subprocess.pid).catch(() => []);
  subprocess.kill();
  await Promise.allSettled(descendants.map(async (pid) => process.kill(pid, 'SIGKILL')));
  subprocess.stdout?.destroy();
  subprocess.stderr?.destroy();
}
