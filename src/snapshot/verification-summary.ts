/** Examples and fixes count alike. */
export interface VerificationSummary {
  rules: number;
  verified: number;
  unconfirmed: number;
  /** Wrong, or could not be checked. */
  failed: number;
  /** Not verified, but listed in the baseline. Undefined if there are none. */
  baselined?: number;
  /** The rules that have no example and are not retired. */
  missing: string[];
  /** Ids that the validator reported and the catalog lacks. */
  unknownIds: string[];
}
