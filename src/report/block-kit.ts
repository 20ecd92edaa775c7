import type { KnownBlock } from '@slack/types';
import { layOut } from './block-kit/blocks.js';
import { notificationText } from './block-kit/notification.js';
import { withoutExcerpts } from './excerpts.js';
import type { Report } from './report.js';
import { shrinking } from './shrink.js';

/** Ready to spread into `chat.postMessage` or a response. */
export interface SlackMessage {
  /** For notifications and screen readers. */
  text: string;
  blocks: KnownBlock[];
  mrkdwn?: false;
  unfurl_links: false;
  unfurl_media: false;
}

export interface BlockKitOptions {
  excerpts: boolean;
  /** For a second try after Slack refused the first: half the size, with tables and charts drawn as text. */
  fallback?: boolean;
}

const MAX_BLOCKS = 50;
// Slack's limit on the whole is undocumented, and has been met at about 13,000 characters.
const FULL = { characters: 11_000, tables: 1, charts: 2 };
const FALLBACK = { characters: 5500, tables: 0, charts: 0 };

export function renderBlockKit(source: Report, { excerpts, fallback }: BlockKitOptions): SlackMessage {
  const budget = fallback ? FALLBACK : FULL;
  let blocks: KnownBlock[] = [];
  let report = source;
  for (report of shrinking(excerpts ? source : withoutExcerpts(source))) {
    blocks = layOut(report, budget);
    if (blocks.length <= MAX_BLOCKS && JSON.stringify(blocks).length <= budget.characters) break;
  }
  return { text: notificationText(report), blocks, unfurl_links: false, unfurl_media: false };
}

/** What to send, in turn, for as long as Slack refuses the layout. */
export type Form = 'full' | 'fallback' | 'text';

export const PLAINER: Record<Form, Form | undefined> = { full: 'fallback', fallback: 'text', text: undefined };

// What keeps a host name from becoming a link also stands in a setting's name.
const TEXT_ONLY = 'Slack refused the layout, so this is only the gist. Retype a setting from it: a copy will not work.';

export function renderForm(report: Report, excerpts: boolean, form: Form): SlackMessage {
  const message = renderBlockKit(report, { excerpts, fallback: form !== 'full' });
  return form === 'text' ? { ...message, text: `${message.text}\n${TEXT_ONLY}`, blocks: [], mrkdwn: false } : message;
}

const REFUSED_LAYOUTS = [
  'invalid_attachments',
  'invalid_blocks',
  'invalid_blocks_format',
  'msg_blocks_too_long',
  'msg_too_long',
];

/** Whether Slack's error code means that a plainer form may get through. */
export function isRefusedLayout(code = ''): boolean {
  return REFUSED_LAYOUTS.includes(code);
}
