import { type Command, InvalidArgumentError, Option } from 'commander';

export function createOutOption(): Option {
  return new Option('--out <dir>', 'the site’s directory (default: the config’s outputDirectory, or dist)');
}

export function createBaseOption(): Option {
  return new Option('--base <path>', 'the path that the site is served under').argParser((path) => {
    if (/^[\p{L}\p{N}_~@./-]*$/u.test(path) && !/(^|\/)\.\.?(\/|$)/.test(path)) return path;
    throw new InvalidArgumentError('Give a path such as /docs.');
  });
}

export function createSiteOption(): Option {
  return new Option('--site <url>', 'the URL of the site, for canonical links and a sitemap').argParser((url) => {
    if (/^https?:\/\//i.test(url) && URL.canParse(url)) return url;
    throw new InvalidArgumentError('Give a URL such as https://example.com.');
  });
}

export function addServerOptions(command: Command): Command {
  return command
    .option('--port <number>', 'the port to listen on (default: 4321)', (input) => {
      if (/^\d+$/.test(input) && Number(input) < 2 ** 16) return Number(input);
      throw new InvalidArgumentError('Give a number from 0 to 65535.');
    })
    .option('--host <address>', 'the address to listen on (default: localhost)');
}
