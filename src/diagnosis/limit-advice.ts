import { ledgerOf } from '../capacity/ledger.js';
import type { LimitKind } from '../capacity/limits/limit.js';
import { holdersAmong, waitOf } from '../capacity/waits.js';
import type { EvidenceItem } from '../model/diagnosis.js';
import type { Evidence } from '../model/evidence.js';
import { count, formatMemory, listOf } from '../text/format.js';
import type { Advice } from './cause.js';
import type { Finding } from './finding.js';

const SOURCE = 'scheduler';
const START_LIMITS: readonly LimitKind[] = ['am-share', 'user-am-share', 'app-count', 'user-app-count'];

type WaitingCause = 'am-limit' | 'no-capacity';

function waitIn({ app, capacity }: Evidence): ReturnType<typeof waitOf> {
  if (!app || !capacity) return undefined;
  // The app as it stood when the queues were read agrees best with them.
  return waitOf(ledgerOf(capacity), capacity.apps.find(({ id }) => id === app.id) ?? app);
}

/** Whether the scheduler's figures name a limit. They then outrank the words of a log, which may be old. */
export function isHeldByLimit(evidence: Evidence): boolean {
  return waitIn(evidence) !== undefined;
}

/** The limit that binds, if it is one of this cause's. */
export function limitFindings(cause: WaitingCause, evidence: Evidence): Finding[] {
  const limit = waitIn(evidence)?.limits[0];
  if (!limit || START_LIMITS.includes(limit.kind) !== (cause === 'am-limit')) return [];
  const strength = limit.kind === 'reserved-for-others' ? 'implied' : 'stated';
  const said =
    /(?:Queue|User)'s AM resource limit exceeded|exceeds maximum AM resource allowed|exceeds current queue or its parents maximum resource allowed|has reached the maximum limit of runnable applications/;
  const quote = limit.stated ? said.exec(evidence.app?.diagnostics ?? '')?.[0] : undefined;
  return [{ variant: limit.kind, strength, standing: 'fatal', source: SOURCE, quote, context: '', values: {} }];
}

export function isLimitFinding({ source }: Finding): boolean {
  return source === SOURCE;
}

/** What `why` says of the limit that binds: its figures, who holds the room, and its setting. */
export function limitAdvice(evidence: Evidence): Advice | undefined {
  const wait = waitIn(evidence);
  if (!wait) return undefined;
  const { ask, limits } = wait;
  const [limit, next] = limits;
  const holders = holdersAmong(limit.holders()).map(({ applicationId, user, allocatedMb, reservedMb }) => {
    const who = applicationId === ask.app.id ? 'this app' : `${applicationId} of ${user}`;
    return `${who} (${formatMemory(allocatedMb + reservedMb)})`;
  });
  const texts = [
    !ask.forAm &&
      `It runs ${count(ask.app.runningContainers, 'container')}, and waits for ${ask.count} more of ${ask.size.memoryMb} MB`,
    holders.length > 0 && `The room is held by ${listOf(holders)}`,
    next && `Next in the way: ${next.summary}`,
  ];
  const isOwnDoing = limit.kind === 'no-node-large-enough';
  return {
    summary: ask.forAm ? limit.summary : `it cannot grow, as ${limit.summary}`,
    claim: limit.detail,
    evidence: texts.flatMap((text): EvidenceItem[] => (text ? [{ text, source: SOURCE }] : [])),
    fixes: limit.fixes(),
    ...(isOwnDoing && { owner: 'job-settings', retry: 'will-fail' }),
  };
}
