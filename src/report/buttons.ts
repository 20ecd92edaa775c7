import type { Button, Report } from './report.js';

/** One word of a button's command line. */
export function quoted(word: string): string {
  return /^[\w.:-]+$/.test(word) ? word : `"${word.replaceAll('"', '')}"`;
}

/** A button that asks the cluster that its message is about. */
export function commandButton(label: string, command: string, cluster: string): Button {
  return { label, command: `${command} --cluster ${cluster}` };
}

export function whyButton({ applicationId, cluster }: { applicationId: string; cluster: string }): Button {
  return commandButton('Why', `why ${applicationId}`, cluster);
}

/** Changes every button, those of list items too. Returning nothing removes it. */
export function mapButtons(report: Report, change: (button: Button) => Button | undefined): Report {
  return {
    ...report,
    blocks: report.blocks.map((block) => {
      if (block.kind !== 'list') return block;
      return { ...block, items: block.items.map((item) => ({ ...item, button: item.button && change(item.button) })) };
    }),
    buttons: report.buttons.flatMap((button) => change(button) ?? []),
  };
}
