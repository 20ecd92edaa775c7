import { commands } from '../../commands/index.js';
import { type Answerer, type Asked, createAnswerer, type Outcome } from '../command/answerer.js';
import { sharedContext } from '../command/context.js';
import type { Settings } from '../config/settings.js';
import { createClusters } from '../hadoop/clusters.js';
import { createLogger } from '../log.js';
import { runningStore } from '../storage/running.js';

// The entry point of the thread that runs a chat's commands.

export interface Task {
  /** The same for every task. */
  settings: Settings;
  asked: Asked;
}

function setUp(settings: Settings): Answerer {
  // The main thread follows the same settings file, and reports its problems.
  const clusters = createClusters(settings);
  const log = createLogger(settings, clusters.redact);
  process.on('unhandledRejection', (err) => log.error({ err }, 'a command left a failure behind'));
  return createAnswerer(commands, sharedContext(settings, clusters, runningStore(settings)), log);
}

let answer: Answerer | undefined;

export default function run({ settings, asked }: Task): Promise<Outcome> {
  answer ??= setUp(settings);
  return answer(asked);
}
