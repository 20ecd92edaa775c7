import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { runCli } from '../support/cli.js';
import { screenshot } from '../support/screenshot.js';
import { spawnBot } from '../support/slack-bot.js';
import { type SlackStandIn, startSlack, textOf, titleOf } from '../support/slack-stand-in.js';
import { hostOf } from './cluster/addresses.js';
import { NODE_MANAGERS, type NodeManager } from './cluster/options.js';
import type { App } from './cluster/rest.js';
import { until } from './cluster/until.js';
import { type Lab, startLab } from './lab.js';
import { nodeOfAm } from './scenarios/faults.js';

// The steps build on one another, as one day of one cluster.
describe('a day on a ResourceManager that keeps 5 apps and restarts', () => {
  const dataDir = mkdtempSync(join(tmpdir(), 'yarnbot-data-'));
  /** By application id: the final status and cause that it was made to have. */
  const staged = new Map();
  const answers = [];
  let lab: Lab;
  let slack: SlackStandIn;
  let bot: Awaited<ReturnType<typeof spawnBot>>;
  let env: Record<string, string>;
  let lostNode: NodeManager;
  let casualties: App[];

  const posts = (channel) => slack.messages.filter((message) => message.channel === channel && !message.thread_ts);
  const stagedAs = (status) => [...staged.values()].filter(([finalStatus]) => finalStatus === status).length;

  async function json(...args) {
    const { stdout, stderr, exitCode } = await runCli([...args, '--json'], { env });
    expect(exitCode, stderr).toBe(0);
    return JSON.parse(stdout);
  }

  async function ends(submitted, finalStatus, cause) {
    const id = await submitted;
    expect((await lab.waitForEnd(id)).finalStatus).toBe(finalStatus);
    staged.set(id, [finalStatus, cause]);
    console.info(`${id} ended ${finalStatus}, staged as ${cause}`);
  }

  const collected = () =>
    until(
      'the worker to have read every app',
      async () => {
        const { record, differences } = await json('counts');
        const isWhole = record?.failed === stagedAs('FAILED') && record.killed === stagedAs('KILLED');
        return isWhole && differences.notRecorded.failed === 0 && (await json('digest')).unread === 0;
      },
      180_000,
    );

  const missingJar = (name) =>
    lab.submitYarn({ name, command: 'true', files: { 'rates.jar': `file://${lab.runDir}/data/none.jar` } });
  const noJava = (name) => lab.submitYarn({ name, command: '/usr/java/jdk1.8.0_181/bin/java Billing' });
  const rejected = () => lab.submitYarn({ name: 'newsletter-stats', queue: 'marketing', command: 'true' });

  async function idle(name) {
    const id = await lab.submitYarn({ name, command: 'sleep 900' });
    return lab.waitFor(id, (app) => /Register/i.test(app.diagnostics));
  }

  beforeAll(async () => {
    const yarnSite = {
      'yarn.resourcemanager.max-completed-applications': 5,
      // The idle masters never register, and must outlast the staging on a loaded machine.
      'yarn.am.liveness-monitor.expiry-interval-ms': 900_000,
    };
    [lab, slack] = await Promise.all([
      startLab({ daemons: ['rm', ...NODE_MANAGERS, 'jobhistory'], yarnSite }),
      startSlack(),
    ]);
    env = {
      YARN_RM_URL: lab.services.resourceManager,
      DATA_DIR: dataDir,
      POLL_SECONDS: '2',
      DEADLINE_SECONDS: '60',
      DIGEST_CHANNEL: '#digest',
      ALERT_CHANNEL: '#alerts',
    };
    const halfADayOn = (new Date().getUTCHours() + 12) % 24;
    bot = await spawnBot(slack, 'socket', { ...env, DIGEST_CRON: `0 ${halfADayOn} * * *` });
    await collected();
  });

  afterAll(async () => {
    await bot?.stop();
    await Promise.all([lab?.stop(), slack?.close()]);
    rmSync(dataDir, { recursive: true, force: true });
    const picture = process.env.LAB_PICTURE;
    if (picture)
      await screenshot(
        [...slack.messages.filter(({ blocks, visibleTo }) => blocks.length > 0 && !visibleTo), ...answers],
        picture,
      );
  });

  it('accounts for every difference from the counters', async () => {
    const mapReduce = ends(
      lab.submitMapReduce({ name: 'invoice-totals', mapper: 'InvoiceMapper' }),
      'FAILED',
      'user-code',
    );
    for (const day of [1, 2, 3]) await ends(missingJar(`fx-rates-2026-03-0${day}`), 'FAILED', 'localization-failed');
    await collected();
    await ends(noJava('billing-export'), 'FAILED', 'launch-env');
    await mapReduce;
    await ends(rejected(), 'FAILED', 'queue-rejected');
    const { id } = await idle('backfill');
    await lab.kill(id, { user: 'oncall' });
    await ends(id, 'KILLED', 'killed-by-user');
    await collected();

    const counts = await until(
      'JMX to catch up, and YARN to drop its oldest app',
      async () => {
        const read = await json('counts');
        return read.byQueue.root.killed === 1 && read.list.failed + read.list.killed === 5 && read;
      },
      60_000,
    );
    answers.push(await bot.slash('counts'));
    expect(counts).toMatchObject({
      counters: { failed: 4, killed: 1 },
      list: { failed: 4, killed: 1 },
      record: { failed: 6, killed: 1 },
      differences: {
        finishedButFailed: { failed: 1 },
        rejected: { failed: 1 },
        agedOut: { failed: -2 },
        agedOutInferred: { failed: 0, killed: 0 },
        unexplained: { failed: 0, killed: 0 },
      },
      byQueue: { root: { failed: 4 }, allBeans: { failed: 8 } },
      kills: [{ by: 'oncall', count: 1 }],
    });
  });

  it('alerts on a lost node with its casualties, and edits that when it returns', async () => {
    // Of four masters on three nodes, two share one.
    const apps = await Promise.all(['geo-tiles', 'search-index', 'sku-lookup', 'churn-scores'].map(idle));
    const on = (node) => apps.filter((app) => nodeOfAm(app) === node);
    [lostNode] = NODE_MANAGERS.toSorted((a, b) => on(b).length - on(a).length);
    casualties = on(lostNode);
    await bot.slash(`watch ${casualties[0].id}`);
    await lab.killDaemon(lostNode);
    for (const { id } of apps.filter((app) => !casualties.includes(app))) {
      await lab.kill(id, { user: 'analyst' });
      await ends(id, 'KILLED', 'killed-by-user');
    }
    for (const { id } of casualties) await ends(id, 'FAILED', 'node-lost');
    const harm = `${casualties.length} apps failed`;
    await until('Slack to be told', () => posts('C0ALERTS').map(titleOf)[0] === `${hostOf(lostNode)} is lost: ${harm}`);
    const told = await until('Slack to be told', () => slack.messages.find(({ channel }) => channel.startsWith('D')));
    expect(told.text).toMatch(new RegExp(`^${casualties[0].name} failed: .*lost`));

    await lab.startDaemon(lostNode);
    await until('Slack to be told', () => titleOf(posts('C0ALERTS')[0]).endsWith(`is back: ${harm}`));
    expect(posts('C0ALERTS')).toHaveLength(1);
  });

  it('keeps what the restart made YARN forget', async () => {
    await collected();
    const forgotten = { failed: stagedAs('FAILED'), killed: stagedAs('KILLED') };
    await lab.killDaemon('rm');
    await lab.startDaemon('rm');
    for (const node of NODE_MANAGERS) await lab.waitForNode(node, 'RUNNING');
    await ends(noJava('billing-export'), 'FAILED', 'launch-env');
    await ends(
      lab.submitWorkers({ name: 'fx-rates-2026-03-04', workers: 1, workerMb: 512, command: 'true' }),
      'SUCCEEDED',
      'none',
    );
    await collected();
    answers.push(await bot.slash('counts --since 1h'));
    expect(await json('counts', '--since', '1h')).toMatchObject({
      counters: { failed: 1, killed: 0 },
      differences: { keptThroughRestart: forgotten, unexplained: { failed: 0, killed: 0 } },
    });
  });

  it('posts a digest equal to what was staged', async () => {
    const digest = await json('digest');
    expect(digest.lostNodes).toMatchObject([{ host: hostOf(lostNode) }]);
    expect(digest.nodes[0].casualties.jobs.map(({ applicationId }) => applicationId).sort()).toEqual(
      casualties.map(({ id }) => id).sort(),
    );
    expect(posts('C0DIGEST')).toEqual([]);
    await bot.stop();
    bot = await spawnBot(slack, 'socket', { ...env, DIGEST_CRON: '*/20 * * * * *' });
    const [file] = await until('the digest', () => slack.messages.find(({ files }) => files)?.files, 150_000);

    const [message] = posts('C0DIGEST');
    const [failed, killed] = [stagedAs('FAILED'), stagedAs('KILLED')];
    expect(titleOf(message)).toMatch(
      new RegExp(`^${failed} of ${staged.size} apps failed and ${killed} w\\w+ killed; 1 node lost$`),
    );
    const said = [message, ...slack.messages.filter(({ thread_ts }) => thread_ts === message.ts)]
      .map(textOf)
      .join('\n');
    const failures = [...staged].filter(([, [, cause]]) => cause !== 'none');
    for (const [, [, cause]] of failures) {
      const alike = failures.filter(([, [, other]]) => other === cause);
      expect(said).toMatch(new RegExp(`\\b${alike.length} [a-z][a-zA-Z ]+ \\(${cause}\\)`));
    }
    expect(textOf(message)).toContain('fx-rates ×3 (succeeded since)');
    const named = /Broke (.*?) and /.exec(textOf(message))[1].split(', ');
    expect(casualties.map(({ name }) => name)).toEqual(expect.arrayContaining(named));
    const rows = file.content
      .trim()
      .split('\r\n')
      .slice(1)
      .map((line) => line.slice(1, -1).split('","'));
    expect(new Map(rows.map((cells) => [cells[0], [cells[6], cells[8]]]))).toEqual(new Map(failures));
    expect(rows.filter((cells) => cells[8] === 'node-lost').map((cells) => cells[14])).toEqual(
      casualties.map(() => hostOf(lostNode)),
    );
  });
});
