import type { ExampleOutcome } from '../../snapshot/record.js';
import type { RuleFlag } from '../../snapshot/rule-metadata.js';
import type { SiteLabels } from '../labels/site-labels.js';
import { type Html, html } from './html.js';

export type BadgeVariant = ExampleOutcome | 'neutral';

export function renderBadge(text: string, tone: BadgeVariant = 'neutral'): Html {
  return html`<span class="rc-badge rc-${tone}">${text}</span>`;
}

export function renderFlagBadge(labels: SiteLabels, flag: RuleFlag): Html {
  const variant = flag === 'deprecated' ? 'warning' : 'neutral';
  return html`<span class="rc-badge rc-${variant}" title="${labels.format(`flag.${flag}.hint`)}">${labels.format(`flag.${flag}`)}</span>`;
}
