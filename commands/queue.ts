import { ledgerOf } from '../src/capacity/ledger.js';
import { queueStatus } from '../src/capacity/queue-status.js';
import { findQueue } from '../src/capacity/queues.js';
import type { Command } from '../src/command/command.js';
import { oneWord } from '../src/command/one-word.js';
import { readCapacity } from '../src/evidence/capacity.js';
import { type QueueResult, queueReport } from '../src/report/commands/queue.js';

export const queueCommand: Command<QueueResult> = {
  name: 'queue',
  usage: '[name]',
  summary: 'What each queue uses, what waits, and the limit that holds it',
  examples: ['queue', 'queue etl'],

  async run({ words }, { clusters, deadlineMs, prefix }) {
    const name = oneWord(words, 'queue', `${prefix} queue root.etl`);
    const cluster = clusters.one();
    const ledger = ledgerOf(await readCapacity(cluster, AbortSignal.timeout(deadlineMs)));
    const queue = name ? findQueue(ledger.scheduler, name) : ledger.scheduler.root;
    return { cluster: cluster.name, ...queueStatus(ledger, queue) };
  },

  report: queueReport,
};
