import type { SiteLabels } from '../labels/site-labels.js';
import { type Html, html } from './html.js';

/** Returns a complete document without Starlight's layout. `content` follows the metadata, and may start with more. */
export function renderPlainDocument({ language }: SiteLabels, title: string, content: Html): string {
  return html`<!doctype html><html lang="${language}"><meta charset="utf-8"><title>${title}</title>
    <meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
    <meta name="robots" content="noindex">${content}</html>\n`.markup;
}
