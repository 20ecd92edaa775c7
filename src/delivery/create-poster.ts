import type { Settings } from '../config/settings.js';
import type { Logger } from '../log.js';
import { createSlackClient } from '../slack/client.js';
import type { Poster } from './poster.js';
import { createSlackPoster } from './slack-poster.js';

/** Slack, where there is a token for it. */
export function createPoster(settings: Settings, log: Logger): Poster | undefined {
  if (!settings.SLACK_BOT_TOKEN) return undefined;
  return createSlackPoster(createSlackClient(settings, log), { excerpts: settings.LOG_EXCERPTS, log });
}
