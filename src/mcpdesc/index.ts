export { convert } from './convert/convert.js';
export { convertText, type TextConversion } from './convert/convert-text.js';
export type { FixId } from './convert/profile.js';
export type {
  Conversion,
  ConversionDiagnostic,
  ConversionOptions,
  FixRequest,
  PatchOperation,
} from './convert/report.js';
export { decode } from './decode/decode.js';
export type { Decoded, Format } from './decode/format.js';
export { formatOf } from './decode/format.js';
export type * from './document.js';
export { type Edition, editions } from './editions.js';
export { extensionCatalog } from './extension-catalog.js';
export type { JsonObject, JsonValue } from './json.js';
export type { PrimitiveKind } from './operations/kinds.js';
export { merge } from './operations/merge.js';
export { type ProjectionRequest, project } from './operations/native-projection.js';
export type { OperationDiagnostic, Outcome } from './operations/outcome.js';
export { view } from './operations/view.js';
export { isProtocolVersion, type ProtocolVersion, protocolVersions } from './protocol-versions.js';
export type * from './result.js';
export { type RuleId, ruleIds } from './rules.js';
export { parseDescription, type ValidateOptions, validate } from './validate.js';
export { validateText } from './validate-text.js';
