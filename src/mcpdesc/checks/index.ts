import { lastModifiedCheck } from './annotations.js';
import { argumentChecks } from './arguments.js';
import { availabilityChecks } from './availability.js';
import type { SemanticCheck } from './check.js';
import { clientRequirementChecks } from './client-requirements.js';
import { elicitationChecks } from './elicitations.js';
import { headerCheck } from './headers.js';
import { metaChecks } from './meta.js';
import { resourceChecks } from './resources.js';
import { resultChecks } from './results.js';
import { scopeChecks } from './scopes.js';
import { securityCheck } from './security.js';
import { serverChecks } from './server.js';
import { stepChecks } from './steps.js';
import { tagChecks } from './tags.js';
import { toolExampleChecks } from './tool-examples.js';
import { toolSchemaChecks } from './tool-schemas.js';

export const checks: SemanticCheck[] = [
  ...scopeChecks,
  ...serverChecks,
  securityCheck,
  ...tagChecks,
  ...availabilityChecks,
  ...clientRequirementChecks,
  ...toolSchemaChecks,
  headerCheck,
  ...toolExampleChecks,
  ...resultChecks,
  ...metaChecks,
  ...resourceChecks,
  lastModifiedCheck,
  ...argumentChecks,
  ...elicitationChecks,
  ...stepChecks,
];
