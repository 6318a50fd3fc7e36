/** An environment variable with one of these names, which a CI job may set for itself, overrides Astro's config. */
const shadowingVariables = ['BASE_URL', 'SITE', 'ASSETS_PREFIX', 'MODE', 'DEV', 'PROD', 'SSR'];

/** Sets `process.env` so that Astro makes no network request, and its output depends only on its config. */
export function prepareEnvironment(mode: 'development' | 'production'): void {
  for (const name of shadowingVariables) delete process.env[name];
  Object.assign(process.env, { NODE_ENV: mode, ASTRO_TELEMETRY_DISABLED: '1', ASTRO_DISABLE_UPDATE_CHECK: 'true' });
}
