import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { Agent, request } from 'undici';
import { environment, hadoopCommand } from '../test/lab/cluster/processes.js';
import { type Lab, startLab } from '../test/lab/lab.js';
import { scenarioNamed } from '../test/lab/scenarios/index.js';
import { stage } from '../test/lab/stage.js';
import { runCli } from '../test/support/cli.js';
import { startSlack, textOf } from '../test/support/slack-stand-in.js';
import { closingAfter, emptyStore, PROBE, startBot } from './bot.js';
import { type Line, median, msOf, time, times } from './measure.js';

const STAGED = ['spark-executor-pmem', 'spark-python-driver-error', 'mr-mapper-error'];
const WARM_UP_ROUNDS = 8;
const WARM_UP_REPEATS = 15;
const ROUNDS = 9;
const PROCESS_ROUNDS = 3;
/** With three apps in turn, each is asked about again only after the bot has dropped its answer, which takes 5 s. */
const PAUSE_MS = 1000;

async function yarnCommands(lab: Lab, applicationId: string) {
  // The lab tunes its JVMs to be small, and the `yarn` script does not.
  const javaFlags = lab.software.javaFlags.filter((flag) => !flag.startsWith('-XX:'));
  const withStockJvm = { ...lab, software: { ...lab.software, javaFlags } };
  const yarn = (tool: string, ...words: string[]) => {
    const { program, args } = hadoopCommand(withStockJvm, [`org.apache.hadoop.yarn.client.cli.${tool}`, ...words]);
    return promisify(execFile)(program, args, { env: environment(lab), maxBuffer: Infinity });
  };
  await yarn('ApplicationCLI', 'application', '-status', applicationId);
  assert.match((await yarn('LogsCLI', '-applicationId', applicationId)).stdout, /LogType:stderr/);
}

/** `why` on real Hadoop: on the running bot, and as a new process. */
export const live = closingAfter(async function* (later): AsyncGenerator<Line> {
  const lab = await startLab();
  later(lab.stop);
  const env = { YARN_RM_URL: lab.services.resourceManager, SPARK_HISTORY_URL: lab.services.sparkHistory };
  const apps: { id: string; cause: string; summary?: string }[] = [];
  await stage(lab, STAGED.map(scenarioNamed), ({ cause }, id) => void apps.push({ id, cause }));

  const samples = { yarn: [], terminal: [], bot: [], bare: [], requests: [] } as Record<string, number[]>;
  for (let round = 0; round < PROCESS_ROUNDS; round++) {
    for (const app of apps) {
      samples.yarn.push(await msOf(() => yarnCommands(lab, app.id)));
      samples.terminal.push(
        await msOf(async () => {
          const { cause, summary } = JSON.parse((await runCli(['why', app.id, '--json'], { env })).stdout);
          assert.equal(cause, app.cause);
          app.summary = summary;
        }),
      );
    }
  }
  const { stderr } = await runCli(['why', apps[0].id], { env: { ...env, ...PROBE } });
  const heavy = /^probe: loaded.*?(@slack\S+|bullmq)/m.exec(stderr)?.[1];

  const [slack, store] = await Promise.all([startSlack(), emptyStore('Redis')]);
  later(slack.close);
  later(store.close);
  const bot = await startBot(slack, { ...env, ...store.env, ...PROBE, PROBE_REQUESTS: 'on' });
  later(bot.stop);
  const dispatcher = new Agent();
  later(() => dispatcher.close());
  const bareClient = async (urls: string[]) => {
    for (const url of urls)
      await (await request(url, { dispatcher, headers: { accept: 'application/json, */*' } })).body.text();
  };
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const { id, summary = '' } of apps) {
      await setTimeout(PAUSE_MS);
      const seen = bot.output().length;
      const botMs = await msOf(async () => assert.ok(textOf(await bot.slash(`why ${id}`)).includes(summary)));
      await setTimeout(PAUSE_MS);
      const urls = Array.from(
        bot
          .output()
          .slice(seen)
          .matchAll(/^probe: GET (.*)$/gm),
        ([, url]) => url,
      );
      assert.ok(
        urls.some((url) => url.endsWith(`/cluster/apps/${id}`)),
        'The answer was a kept one.',
      );
      const bareMs = await msOf(() => bareClient(urls));
      if (round < 0) {
        // A cluster's daemons have long since compiled these paths.
        for (let again = 0; again < WARM_UP_REPEATS; again++) await bareClient(urls);
        continue;
      }
      samples.bot.push(botMs);
      samples.bare.push(bareMs);
      samples.requests.push(urls.length);
    }
  }

  const [yarn, terminal, botMs, bare, requests] = Object.values(samples).map(median);
  const byYarn = `\`yarn application -status\` and \`yarn logs\`: ${time(yarn)}`;
  yield {
    work: '`why` on the running bot, live',
    measured: `${time(botMs)}: ${times(yarn / botMs)} faster`,
    baseline: byYarn,
    target: '50× faster',
    holds: yarn / botMs >= 50,
  };
  yield {
    work: 'The same',
    measured: `${time(botMs)}: ${times(botMs / bare)} as long`,
    baseline: `A bare client, the same ${requests} requests in turn: ${time(bare)}`,
    target: 'At most 2× as long',
    holds: botMs / bare <= 2,
  };
  yield {
    work: '`yarnbot why` as a new process, live',
    measured: `${time(terminal)}: ${times(yarn / terminal)} faster; loads ${heavy ?? 'neither Bolt nor BullMQ'}`,
    baseline: byYarn,
    target: '8× faster',
    holds: yarn / terminal >= 8 && !heavy,
  };
});
