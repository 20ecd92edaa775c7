import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { FAULTS } from '../support/fault-proxy.js';
import { DEFAULT_SET, listScenarios } from '../support/recordings.js';
import { textOf } from '../support/slack-stand-in.js';
import { eventually, startRig } from './rig.js';
import { reportSamples } from './soak-report.js';

// Usage: soak.ts [minutes] [embedded]. Runs the built bot with one fault after another, and exits 1 if anything leaks or is lost.

const MINUTES = Number(process.argv[2] ?? 30);
const IS_EMBEDDED = process.argv[3] === 'embedded';
const SEED = 7;
const FAULT_MS = 20_000;
const CALM_MS = 10_000;
const TICK_MS = 2000;

const folder = mkdtempSync(join(tmpdir(), 'yarnbot-soak-'));
const samplesFile = join(folder, 'samples');
const rig = await startRig({
  PROBE_SAMPLES_FILE: samplesFile,
  PROBE_SECONDS: '10',
  POLL_SECONDS: '5',
  DIGEST_CRON: '* * * * *',
  ...(IS_EMBEDDED && { REDIS_URL: undefined }),
});
const bot = await rig.start();

const spells = [
  ...Object.entries(rig.proxies).flatMap(([target, proxy]) =>
    FAULTS.map((fault) => ({ name: `${target} ${fault}`, begin: () => proxy.inject(fault), end: proxy.heal })),
  ),
  { name: 'Redis restarts', begin: rig.redis.stop, end: rig.redis.start },
  { name: 'the link drops', begin: () => [...rig.slack.links.clients].map((link) => link.terminate()), end: () => {} },
].filter(({ name }) => !(IS_EMBEDDED && /^redis/i.test(name)));
const [shuffled = []] = fc.sample(fc.shuffledSubarray(spells, { minLength: spells.length }), {
  seed: SEED,
  numRuns: 1,
});
// The allocator keeps the room that an endless reply took. They come first, so that only a leak can raise RSS later.
const order = shuffled.toSorted((a, b) => Number(b.name.endsWith('endless')) - Number(a.name.endsWith('endless')));

const recorded = listScenarios(DEFAULT_SET).filter(({ finalStatus }) => finalStatus === 'FAILED');
const ids = recorded.map(({ scenario }) => rig.fail(scenario).id);
const lines = [
  'why ID',
  'nodes',
  'why ID',
  'log ID',
  'queue',
  'containers ID',
  'history ID',
  'size ID',
  'why',
  'digest',
];
const asks = { sent: 0, heard: [] as Awaited<ReturnType<typeof rig.sendSlash>>[] };
rig.yarn.keep = 1000;
const traffic = setInterval(() => {
  const turn = asks.sent++;
  const line = lines[turn % lines.length].replace('ID', ids[turn % ids.length]);
  // While the link is down, Slack itself tells the asker so.
  rig.sendSlash(line).then(
    (asked) => asks.heard.push(asked),
    () => {},
  );
  if (turn % 3 === 0) rig.fail();
  else rig.yarn.finishWritten(rig.nowMs());
}, TICK_MS);

let turns = 0;
for (
  const endMs = performance.now() + MINUTES * 60_000;
  performance.now() < endMs && bot.child.exitCode === null;
  turns++
) {
  const { name, begin, end } = order[turns % order.length];
  console.log(`${(process.uptime() / 60).toFixed(1)} min: ${name}`);
  await begin();
  if (turns % 15 === 0) rig.loseNode();
  await setTimeout(FAULT_MS);
  await end();
  await setTimeout(CALM_MS);
}
clearInterval(traffic);

const unanswered = () => asks.heard.filter(({ replies }) => replies.length === 0).length;
await eventually(() => rig.amiss().length + unanswered() === 0, 120);
const { exitCode } = await bot.stop();
const answers = asks.heard.flatMap(({ replies }) => replies.slice(0, 1));
const problems = [
  ...reportSamples(existsSync(samplesFile) ? readFileSync(samplesFile, 'utf8') : '', MINUTES),
  ...rig.amiss(),
  ...(unanswered() > 0 ? [`${unanswered()} commands were acknowledged and never answered`] : []),
  ...answers
    .filter((answer) => `${answer.text} ${textOf(answer)}`.includes('unexpected error'))
    .map(() => 'an answer was a bug'),
  ...Object.entries(rig.proxies).flatMap(([name, proxy]) =>
    proxy.unlistedConnections() > 0 ? `a redirect from ${name} was followed` : [],
  ),
  ...(exitCode === 0 ? [] : [`the bot ended with ${exitCode}`]),
];
const { failures, nodes } = rig.staged();
console.log(`${turns} faults, ${failures} failures, ${nodes} lost nodes, ${rig.keys().length} posts`);
console.log(`${asks.sent} commands, ${asks.heard.length} of them over a live link, ${answers.length} answered`);
if (problems.length > 0) console.error(`${rig.log().replace(/^.*"msg":"asked".*\n/gm, '')}\n${problems.join('\n')}`);
else console.log('Nothing grew, and nothing was lost or doubled.');
await rig.close();
rmSync(folder, { recursive: true });
process.exit(problems.length > 0 ? 1 : 0);
