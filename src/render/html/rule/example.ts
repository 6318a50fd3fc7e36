import type { ExampleFile, SnapshotRule } from '../../../snapshot/snapshot.js';
import { buildUrl } from '../../../snapshot/urls.js';
import { escapeTerminalText } from '../../../support/text/terminal.js';
import { type HighlightOptions, renderDiffListing, renderListing } from '../../code/listing.js';
import type { DiagnosticGroup } from '../../model/diagnostics.js';
import type { ExampleCard, ExampleClaim, FileExcerpt } from '../../model/example-card.js';
import type { FixModel } from '../../model/fixes.js';
import type { VerdictModel } from '../../model/verdict.js';
import { renderBadge } from '../badges.js';
import type { RenderContext } from '../elements.js';
import { type Html, type HtmlContent, html, joinHtml, renderCodeSpans } from '../html.js';
import { buildPlaygroundUrl } from '../playground/example-link.js';
import { renderExampleSourceLink } from './source-link.js';

/** A longer diff of the linter's own is collapsed. */
const maxOpenDiffRowCount = 14;

export function renderExampleCard(context: RenderContext, rule: SnapshotRule, card: ExampleCard): Html {
  const { claims, isInPlace } = card;
  const [claim, secondClaim] = claims;
  const isUnverified = claims.some(({ verdict }) => verdict.kind !== 'verified');
  const classes = [
    secondClaim ? 'rc-neutral' : `rc-${isUnverified ? 'warning' : claim.outcome}`,
    claim.example.fragment && 'rc-partial',
    isUnverified && 'rc-unverified',
  ];
  const links = [renderLinks(context, card), renderExampleSourceLink(context, rule, claim.example)];
  const conditions =
    card.conditions.length > 0 &&
    context.site.labels.render('example.checkedWith', { conditions: joinHtml(card.conditions.map(renderText), ', ') });
  const top = isInPlace
    ? html`<header>${!secondClaim && renderClaimHeading(context, claim)}${renderFileName(context, card)}
        ${conditions && html`<span class="rc-conditions">${conditions}</span>`}<span class="rc-actions">${links}${!secondClaim && renderVerdict(context, claim.verdict)}</span></header>`
    : html`<header>${renderClaimHeading(context, claim, true)}${renderVerdict(context, claim.verdict)}</header>
        <div class="rc-bar" data-pagefind-ignore>${renderFileName(context, card)}${links}</div>${conditions && html`<p class="rc-remark">${conditions}</p>`}`;
  const results = secondClaim
    ? claims.map(
        (each, index) =>
          html`<div class="rc-bar rc-claim">${renderClaimHeading(context, each)}${renderVerdict(context, each.verdict)}</div>${renderResult(each, claims[index + 1])}`,
      )
    : renderResult(claim);
  return html`<section class="rc-example ${classes.filter(Boolean).join(' ')} not-content">${top}
    ${renderExcerpt(context, card, card)}${results}${card.companions.map((companion) => renderCompanion(context, companion, card))}
    ${card.fixes.map((fix) => renderFix(context, card, fix))}</section>`;
}

/** Only a card outside the description has a heading element. One inside is under its author's heading. */
function renderClaimHeading(
  { site }: RenderContext,
  { outcome, slug, name, title, region, verdict }: ExampleClaim,
  isHeading = false,
): Html {
  // An outcome has its color only if it is verified.
  const badge = renderBadge(
    site.labels.format(`outcome.${outcome}`),
    verdict.kind === 'verified' ? outcome : 'neutral',
  );
  const text = title && renderText(title);
  if (isHeading) {
    return html`${badge}<h3 id="${slug}"><a class="rc-anchor" href="#${slug}"><span class="rc-number">${name}</span> ${text}</a></h3>`;
  }
  return html`${badge}<span class="rc-title" id="${slug}"><a class="rc-anchor" href="#${slug}"><span class="rc-number">${name}${region && `, ${region}`}</span> ${text}</a></span>`;
}

function renderVerdict({ site }: RenderContext, { kind, label }: VerdictModel): Html {
  return kind === 'verified'
    ? html`<span class="rc-verdict rc-verified" title="${site.labels.format('example.verified.hint')}">${label}</span>`
    : html`<span class="rc-verdict rc-unconfirmed">${label}</span>`;
}

function renderReason({ label, reason }: VerdictModel): HtmlContent {
  return reason && html`<p class="rc-remark rc-doubt"><b>${label}:</b> ${renderText(reason)}</p>`;
}

/** In a description, a name that was only derived from the code block's language is omitted. */
function renderFileName({ site }: RenderContext, { file, isInPlace, claims }: ExampleCard): HtmlContent {
  const { pointer } = claims[0].example;
  if (isInPlace && /^example\.\w+$/.test(file.name)) return false;
  return html`<span class="rc-file" title="${file.name}">${isInPlace ? file.name : file.name.split('/').at(-1)}
    ${pointer && html`<span>${site.labels.format('example.pointer', { pointer })}</span>`}</span>`;
}

function renderLinks(context: RenderContext, { file, isInPlace, claims, ruleId }: ExampleCard): HtmlContent {
  const { site, snapshotView } = context;
  const playgroundUrl =
    site.hasPlayground &&
    !site.playgroundWorker?.unsupportedRules.has(ruleId) &&
    buildPlaygroundUrl(snapshotView.name, claims[0].example, site.base, ruleId);
  return [
    !isInPlace && renderFileLink(context, file, site.labels.format('example.wholeFile')),
    playgroundUrl && html`<a href="${playgroundUrl}">${site.labels.format('example.tryIt')}</a>`,
  ];
}

function renderExcerpt(context: RenderContext, { lines, rows, language }: FileExcerpt, card: ExampleCard): Html {
  if (lines.text === '') return html`<p class="rc-remark">${context.site.labels.format('example.emptyFile')}</p>`;
  return renderListing(lines, rows, { ...getHighlightOptions(context, card), language });
}

/** Consecutive claims with the same reason, such as a syntax error in their file, show it once, after the last. */
function renderResult({ diagnostics, note, verdict }: ExampleClaim, nextClaim?: ExampleClaim): HtmlContent {
  const isRepeated = nextClaim?.verdict.kind === verdict.kind && nextClaim.verdict.reason === verdict.reason;
  const noteClass = diagnostics.length > 0 ? 'rc-remark' : 'rc-finding rc-silence';
  return [
    diagnostics.map(renderDiagnostic),
    note && html`<p class="${noteClass}">${note}</p>`,
    !isRepeated && renderReason(verdict),
  ];
}

function renderDiagnostic({ severity, message, location }: DiagnosticGroup): Html {
  return html`<div class="rc-finding rc-${severity}"><p><b>${severity}</b> <samp>${renderText(message)}</samp></p>
    <p class="rc-location" data-pagefind-ignore>${escapeTerminalText(location)}</p></div>`;
}

function renderCompanion(context: RenderContext, companion: FileExcerpt, card: ExampleCard): Html {
  const { labels } = context.site;
  const title = labels.render('example.companion', { file: html`<code>${companion.file.name}</code>` });
  return html`<div class="rc-bar"><span>${title}</span>${renderFileLink(context, companion.file, labels.format('example.wholeFile'))}</div>
    ${renderExcerpt(context, companion, card)}`;
}

function renderFix(context: RenderContext, card: ExampleCard, fix: FixModel): Html {
  const { kind, title, diff, notes, file, verdict } = fix;
  const listing =
    diff.rows.length > 0 && renderDiffListing(card.lines, fix.fixedLines, diff, getHighlightOptions(context, card));
  const content = html`${listing}${notes.map((note) => html`<p class="rc-remark">${note}</p>`)}`;
  if (file && verdict) {
    const link = renderFileLink(context, file, context.site.labels.format('fix.fixedFile'));
    return html`<div class="rc-bar rc-fix"><b>${title}</b>${link}${renderVerdict(context, verdict)}</div>${content}${renderReason(verdict)}`;
  }
  const isOpen = kind === 'automatic' && diff.rows.length <= maxOpenDiffRowCount;
  return html`<details class="rc-linter-fix"${isOpen && ' open'}><summary>${renderText(title)}</summary>${content}</details>`;
}

function getHighlightOptions({ site }: RenderContext, card: ExampleCard): HighlightOptions {
  const { language, showsWhitespace, showsLineEnds, isInPlace } = card;
  return {
    highlighter: site.highlighter,
    language,
    showsWhitespace,
    showsLineEnds,
    maxLineLength: isInPlace ? Number.POSITIVE_INFINITY : undefined,
    noNewlineLabel: site.labels.format('example.noFinalNewline'),
  };
}

function renderFileLink({ site }: RenderContext, { sha256 }: ExampleFile, label: string): Html {
  return html`<a href="${buildUrl({ kind: 'text', sha256 }, site.fileBase)}">${label}</a>`;
}

function renderText(text: string): Html {
  return renderCodeSpans(escapeTerminalText(text));
}
