import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Logger } from '../log.js';
import type { Report } from '../report/report.js';
import type { Asker, Command } from './command.js';
import type { SharedContext } from './context.js';
import { dispatch, explainFailure, failureReport } from './dispatch.js';
import type { CommandLine } from './parse.js';
import { createRateLimit } from './rate-limit.js';

export interface Question {
  /** Never a list, which would have a terminal's rights. */
  line: Exclude<CommandLine, string[]>;
  asker: Asker;
  via: 'slash' | 'mention' | 'direct' | 'shortcut' | 'button' | 'share' | 'page';
  /** Throws if this question may not be answered. */
  admit?: () => Promise<void>;
}

export interface Reply {
  report: Report;
  /** Help and mistakes are for the asker alone. */
  isPrivate: boolean;
}

/** Answers a person in Slack or on the local page. It never rejects: a failure is a report too. */
export type Chat = (question: Question) => Promise<Reply>;

export interface Answered {
  /** Absent unless it was answered. */
  command?: string;
  outcome: string;
  tookMs: number;
}

const LOGGED_CHARACTERS = 300;

export function createChat(
  commands: readonly Command[],
  context: SharedContext,
  log: Logger,
  observe?: (answered: Answered) => void,
): Chat {
  const checkRate = createRateLimit();
  const turns = pLimit(1);
  return async ({ line, asker, via, admit }) => {
    const startedMs = performance.now();
    const record = (outcome: string, command?: string): void => {
      const typed = typeof line === 'string' ? line : line.command;
      // Redacted before the last cut, which could otherwise part a secret from what shows it to be one.
      const asked = context.redact(typed.slice(0, LOGGED_CHARACTERS * 20)).slice(0, LOGGED_CHARACTERS);
      const tookMs = Math.round(performance.now() - startedMs);
      log.info({ user: asker.id, userName: asker.name, channel: asker.channel, via, asked, outcome, tookMs }, 'asked');
      observe?.({ command, outcome, tookMs });
    };
    try {
      checkRate(asker.id);
      // One start per turn of the event loop, so that in a burst every acknowledgement goes out first.
      await turns(() => setImmediate());
      await admit?.();
      const { report, command } = await dispatch(line, commands, { ...context, asker });
      record('answered', command);
      return { report, isPrivate: command === 'help' };
    } catch (thrown) {
      const error = explainFailure(thrown, (err) => log.error({ err }, 'a command failed unexpectedly'));
      record(error === thrown ? error.code : 'bug');
      return { report: failureReport(error), isPrivate: true };
    }
  };
}
