import { omittedText } from '../monospace.js';
import type { Block, Report } from '../report.js';
import { lineText } from '../spans.js';
import { clip } from '../tidy.js';
import { disarm, escapeMrkdwn, ZERO_WIDTH_SPACE } from './text.js';

const MAX_CHARACTERS = 2000;

function labelled(label: string | undefined, lines: string[]): string {
  return (label ? `${label}: ` : '') + lines.join('\n');
}

/** Never an excerpt, whoever may see the message: a notification also shows on a locked phone. */
function wordsOf(block: Block): string {
  switch (block.kind) {
    case 'text':
      return labelled(block.label, block.lines.map(lineText));
    case 'list': {
      const lines = [...block.items.flatMap((item) => item.lines), ...omittedText(block.omitted)];
      return labelled(block.label, lines.map(lineText));
    }
    case 'code':
      return block.text;
    case 'note':
      return lineText(block.line);
    case 'excerpt':
    case 'table':
    case 'chart':
      return '';
  }
}

/** A tidied report's gist, as a message's top-level `text`, in which Slack links anything that looks like an address. */
export function notificationText({ title, subtitle, blocks }: Report): string {
  const kept = blocks.filter(({ keep }) => keep === 'always').map(wordsOf);
  const words = [title.trim() || 'yarnbot', subtitle, ...kept].filter(Boolean).join('\n');
  const escaped = escapeMrkdwn(disarm(words)).replace(/:(?=\/\/)|\.(?=[a-z]{2})/gi, `$&${ZERO_WIDTH_SPACE}`);
  // Cut last, because escaping lengthens it, and not inside an entity.
  return clip(escaped, MAX_CHARACTERS).replace(/&[a-z]{0,3}…$/, '…');
}
