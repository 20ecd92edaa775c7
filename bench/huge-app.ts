import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { runCli } from '../test/support/cli.js';
import { startSlack, textOf } from '../test/support/slack-stand-in.js';
import { closingAfter, emptyStore, startBot } from './bot.js';
import { type Line, msOf, time, watchMemory, whole } from './measure.js';
import { startSimulatedCluster } from './simulated/cluster.js';
import { HUGE_SEQUENCE } from './simulated/huge-app.js';
import { idOf, scenarioNamed } from './simulated/lab-replies.js';

const LOG_BYTES = 5 * 1024 ** 3;
const APPS = [
  { about: 'Spark, killed for memory', scenario: 'spark-executor-pmem', trailingBytes: 0 },
  { about: 'MapReduce, one bad task', scenario: 'mr-mapper-error', trailingBytes: 0 },
  { about: 'Spark, the error 4 MB from the end', scenario: 'spark-python-udf-error', trailingBytes: 4 * 1024 ** 2 },
];

/** `why` on one enormous app, each time on a bot that has just started. */
export const hugeApp = closingAfter(async function* (later): AsyncGenerator<Line> {
  const [cluster, slack, store] = await Promise.all([startSimulatedCluster(), startSlack(), emptyStore('Redis')]);
  for (const { close } of [cluster, slack, store]) later(close);
  const id = idOf(HUGE_SEQUENCE);

  async function ask({ scenario, trailingBytes }: (typeof APPS)[number], containers: number) {
    await cluster.become();
    const bot = await startBot(slack, { ...cluster.env, ...store.env, POLL_SECONDS: '3600' });
    try {
      await setTimeout(3000);
      await cluster.become({ nodes: 5000, huge: { scenario, containers, logBytes: LOG_BYTES, trailingBytes } });
      const memory = watchMemory(bot.child.pid);
      const tookMs = await msOf(async () => assert.match(textOf(await bot.slash(`why ${id}`)), /high confidence/));
      const [aboveIdleMb, { paths, bytes }] = [memory.aboveIdleMb(), await cluster.traffic()];
      const { cause, sources } = JSON.parse((await runCli(['why', id, '--json'], { env: cluster.env })).stdout);
      assert.equal(cause, scenarioNamed(scenario).cause);
      assert.deepEqual(
        sources.filter(({ state }) => state === 'failed'),
        [],
      );
      return { tookMs, aboveIdleMb, requests: paths.length, readMb: bytes / 1024 ** 2 };
    } finally {
      await bot.stop();
    }
  }

  for (const app of APPS) {
    const [tenth, all] = [await ask(app, 5000), await ask(app, 50_000)];
    yield {
      work: `\`why\` on 50,000 containers and 5 GB logs (${app.about})`,
      measured: `${whole(all.aboveIdleMb)} MB above idle; ${all.requests} requests; ${whole(all.readMb)} MB read in ${time(all.tookMs)}`,
      baseline: `5,000 containers: ${whole(tenth.aboveIdleMb)} MB; ${tenth.requests} requests`,
      target: 'Under 150 MB; bounded requests',
      // While a long list arrives, logs are read that it would have made needless: a few more, not ten times as many.
      holds: all.aboveIdleMb < 150 && all.requests <= 2 * tenth.requests,
    };
  }
});
