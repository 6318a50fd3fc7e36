import { InvalidArgumentError } from 'commander';

const secondsPerDay = 86_400;

/** Parses the value of a command-line option such as `--timeout`. */
export function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= secondsPerDay) return seconds;
  throw new InvalidArgumentError(`Give a number of seconds above 0, and up to ${secondsPerDay}.`);
}
