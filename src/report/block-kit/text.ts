import type {
  MrkdwnElement,
  PlainTextElement,
  RichTextBlock,
  RichTextBlockElement,
  RichTextElement,
} from '@slack/types';
import type { Line, Span } from '../report.js';
import { lineText, spansOf, spanText, utcTime } from '../spans.js';
import { clip } from '../tidy.js';

export const ZERO_WIDTH_SPACE = '\u200b';
const DATE_FORMAT = '{date_short_pretty} {time}';
const MAX_TEXT_CHARACTERS = 3000;

// What mrkdwn reads as a style, a quotation, an emoji or a link. It has no way to escape these.
const MARKUP = /[*~`>]|(?<![a-z0-9])_|_(?![a-z0-9])|:[a-z+-][\w+-]{0,60}:|:\/\/|www\./i;

/** Slack does not parse rich or plain text, but whatever copies a message onward might. */
export function disarm(text: string): string {
  return text.replace(/<(?=[!@#]|[a-z]{2,10}:)|@(?=here|channel|everyone)/gi, `$&${ZERO_WIDTH_SPACE}`);
}

export function escapeMrkdwn(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

export function plainText(text: string, most = MAX_TEXT_CHARACTERS): PlainTextElement {
  return { type: 'plain_text', text: clip(disarm(text), most) || ' ', emoji: false };
}

function mrkdwnSpan(span: Span): string {
  const text = escapeMrkdwn(disarm(spanText(span)));
  if (typeof span === 'string' || !text.trim()) return text;
  if ('strong' in span) return `*${text}*`;
  if ('code' in span) return `\`${text}\``;
  if ('timeMs' in span) return `<!date^${Math.floor(span.timeMs / 1000)}^${DATE_FORMAT}|${text}>`;
  return `<${escapeMrkdwn(span.url)}|${text}>`;
}

/** For the blocks that take no rich text. It keeps its styles only when none of its words could be markup. */
export function textObject(lines: Line[]): PlainTextElement | MrkdwnElement {
  const spans = lines.flatMap(spansOf);
  const text = lines.map((line) => spansOf(line).map(mrkdwnSpan).join('')).join('\n');
  const isStyled = spans.some((span) => typeof span !== 'string');
  const isSafe = ![...spans.map(spanText), ...lines.map(lineText)].some((words) => MARKUP.test(words));
  if (isStyled && isSafe && text && text.length <= MAX_TEXT_CHARACTERS) return { type: 'mrkdwn', text, verbatim: true };
  return plainText(lines.map(lineText).join('\n'));
}

function richSpan(span: Span): RichTextElement {
  const text = disarm(spanText(span));
  if (typeof span === 'string') return { type: 'text', text };
  if ('strong' in span) return { type: 'text', text, style: { bold: true } };
  if ('code' in span) return { type: 'text', text, style: { code: true } };
  if ('url' in span) return { type: 'link', url: span.url, text };
  return {
    type: 'date',
    timestamp: Math.floor(span.timeMs / 1000),
    format: DATE_FORMAT,
    fallback: utcTime(span.timeMs),
  };
}

/** Joins neighbouring strings: each element costs some of the message's size. */
function joined(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const span of spans) {
    const last = result.at(-1);
    if (typeof span === 'string' && typeof last === 'string') result[result.length - 1] = last + span;
    else if (spanText(span)) result.push(span);
  }
  return result.length > 0 ? result : [' '];
}

export function richSection(lines: Line[]): { type: 'rich_text_section'; elements: RichTextElement[] } {
  const spans = lines.flatMap((line, index) => (index === 0 ? spansOf(line) : ['\n', ...spansOf(line)]));
  return { type: 'rich_text_section', elements: joined(spans).map(richSpan) };
}

export function preformatted(text: string): RichTextBlockElement {
  return { type: 'rich_text_preformatted', elements: [{ type: 'text', text: disarm(text) || ' ' }] };
}

export function richText(...elements: RichTextBlockElement[]): RichTextBlock {
  return { type: 'rich_text', elements };
}
