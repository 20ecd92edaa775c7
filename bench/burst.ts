import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { type Mode, peopleFor, slackEnv } from '../test/support/slack-bot.js';
import { type SlackStandIn, startSlack, textOf } from '../test/support/slack-stand-in.js';
import type { Bot } from './bot.js';
import { type Line, median, percentile, time, times } from './measure.js';
import { appIdAt } from './simulated/day.js';

const COMMANDS = 200;
const ROUNDS = 3;
/** Time for the digest to get under way. */
const HEAD_START_MS = 300;

async function startEmptyBolt(slack: SlackStandIn, mode: Mode) {
  const file = fileURLToPath(new URL('empty-bolt.mjs', import.meta.url));
  const child = spawn(process.execPath, [file], { env: slackEnv(slack, mode), stdio: ['ignore', 'pipe', 'inherit'] });
  const [greeting] = await once(child.stdout, 'data');
  return { ...peopleFor(slack, mode, String(greeting)), stop: () => child.kill() };
}

/** Each asks about another failed app, so that no answer is shared. */
function sendAll({ sendSlash }: Pick<Bot, 'sendSlash'>, round: number) {
  const startedMs = performance.now();
  return Promise.all(
    Array.from({ length: COMMANDS }, async (_, index) => {
      const id = appIdAt((round * COMMANDS + index) * 10);
      const { answer } = await sendSlash(`why ${id}`, { user: { id: `U${index}`, name: `asker-${index}` } });
      return { id, answer, ackMs: performance.now() - startedMs };
    }),
  );
}

/** A burst of slash commands while `/yarn digest` reads the day, which the thread that answers them must do. */
export async function burst(bot: Bot, mode: Mode, setting: string): Promise<Line> {
  const ownSlack = await startSlack();
  const emptyBolt = await startEmptyBolt(ownSlack, mode);
  const duringDigest = async (target: Pick<Bot, 'sendSlash'>, round: number) => {
    const digest = await bot.sendSlash(`digest --since ${24 * 60 + round}m`);
    await setTimeout(HEAD_START_MS);
    const startedMs = performance.now();
    const sent = await sendAll(target, round);
    assert.equal(digest.replies.length, 0, 'The digest was ready before the burst ended.');
    for (const { id, answer } of target === bot ? sent : []) {
      const text = textOf(await answer());
      assert.ok(text.includes(id) && text.includes('confidence') && !text.includes('in time'), text);
    }
    const answeredMs = performance.now() - startedMs;
    await digest.answer();
    await setTimeout(2000);
    const acks = sent.map(({ ackMs }) => ackMs);
    return { p99: percentile(acks, 0.99), slowest: Math.max(...acks), answeredMs };
  };
  const rounds = [];
  try {
    for (let round = 0; round < ROUNDS; round++) {
      rounds.push({ empty: await duringDigest(emptyBolt, round), own: await duringDigest(bot, round) });
    }
  } finally {
    emptyBolt.stop();
    await ownSlack.close();
  }
  const [own, empty] = (['own', 'empty'] as const).map((who) => median(rounds.map((round) => round[who].p99)));
  const [slowest, emptySlowest] = (['own', 'empty'] as const).map((who) =>
    Math.max(...rounds.map((round) => round[who].slowest)),
  );
  const answeredMs = median(rounds.map((round) => round.own.answeredMs));
  return {
    work: `${COMMANDS} \`why\`s at once during a digest (${setting}, ${mode === 'http' ? 'HTTP' : 'Socket Mode'})`,
    measured: `99% acknowledged in ${time(own)}: ${times(own / empty)}; slowest ${time(slowest)}; all answered in ${time(answeredMs)}`,
    baseline: `An empty Bolt handler: ${time(empty)}; slowest ${time(emptySlowest)}`,
    target: 'At most 2×; none near 3 s',
    holds: own / empty <= 2 && slowest < 1500,
  };
}
