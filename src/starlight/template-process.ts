import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type AstroIntegration, build } from 'astro';
import { prepareEnvironment } from '../standalone/astro-environment.js';
import { jobFileName, type TemplateJob, type TemplateResult } from '../standalone/template-renderer.js';
import { exitCodes, toProblemError } from '../support/problem.js';
import { registerRoutes } from './route-registration.js';
import { createStandaloneProject } from './standalone-project.js';
import { applyTheme } from './theme.js';

// The child process of `TemplateRenderer`. Astro bundles the site's styles and scripts and renders its page templates,
// in the working directory.

prepareEnvironment('production');
const job: TemplateJob = JSON.parse(readFileSync(jobFileName, 'utf8'));
const templatesStored = once(process, 'message');
process.once('disconnect', () => process.exit());

/** Delays `getStaticPaths` until the parent process has stored the templates, so that bundling need not wait. */
const templateBarrier: AstroIntegration = {
  name: 'starlight-rule-catalog/templates',
  hooks: {
    'astro:build:start': ({ setPrerenderer }) =>
      setPrerenderer((prerenderer) => ({
        ...prerenderer,
        getStaticPaths: () => templatesStored.then(() => prerenderer.getStaticPaths()),
      })),
  },
};

let result: TemplateResult = { problems: [], exitCode: exitCodes.couldNotRun };
try {
  const tempDirectory = process.cwd();
  const project = await createStandaloneProject(tempDirectory, {
    name: 'starlight-rule-catalog',
    hooks: {
      'i18n:setup': ({ injectTranslations }) => injectTranslations({ [job.theme.language]: job.theme.translations }),
      'config:setup': (context) => {
        applyTheme(context, job.theme);
        const catalog = { prefix: '', playground: job.playground };
        registerRoutes(context, { tempDirectory, sidebars: [], isStandalone: true }, [catalog]);
        context.addIntegration(templateBarrier);
      },
    },
  });
  await build({ ...project, site: job.site, base: job.base, logLevel: 'silent' });
} catch (error) {
  const { problems, exitCode } = toProblemError(error);
  result = { problems, exitCode };
}
process.send?.(result, () => process.exit());
