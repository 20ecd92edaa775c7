import { nodeStatus } from '../src/capacity/node-status.js';
import type { Command } from '../src/command/command.js';
import { oneWord } from '../src/command/one-word.js';
import { nodesReport } from '../src/report/commands/nodes.js';
import type { NodesResult } from '../src/report/commands/nodes-parts.js';

export const nodesCommand: Command<NodesResult> = {
  name: 'nodes',
  usage: '[host]',
  summary: 'Which nodes are lost, unhealthy or draining, and why',
  examples: ['nodes', 'nodes worker-2'],

  async run({ words }, { clusters, prefix }) {
    const host = oneWord(words, 'host', `${prefix} nodes worker-2`);
    const cluster = clusters.one();
    const { rows, skipped } = await cluster.nodes();
    return { cluster: cluster.name, ...nodeStatus(rows, skipped, host) };
  },

  report: nodesReport,
};
