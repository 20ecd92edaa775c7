import { setTimeout } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { textOf } from '../support/slack-stand-in.js';
import { askUntilHeard, expectNothingLost, rigFor, untilDigests } from './proving.js';
import { eventually, type Rig } from './rig.js';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

function trouble(rig: Rig, scenario: string) {
  rig.loseNode();
  rig.fail();
  return rig.fail(scenario).id;
}

describe.concurrent('Redis', () => {
  it.for([true, false])('restarts (with its data: %s), and why answers meanwhile', async (persistent, test) => {
    const rig = await rigFor(test, {}, { persistent });
    const bot = await rig.start();
    await untilDigests(rig, 1);
    await rig.redis.stop();
    rig.loseNode();
    const { id } = rig.fail('spark-executor-heap');
    expect(textOf(await askUntilHeard(rig, `why ${id}`))).toContain('heap');
    expect(textOf(await askUntilHeard(rig, `history ${id}`))).toMatch(/Redis at \S+ cannot be used/);
    await setTimeout(12_000);
    await rig.redis.start();
    await expectNothingLost(rig);
    expect((await bot.stop()).exitCode).toBe(0);
  });

  it('is down when the bot starts', async (test) => {
    const rig = await rigFor(test);
    await rig.redis.stop();
    const starting = rig.start();
    const { id } = rig.fail('spark-executor-heap');
    expect(textOf(await askUntilHeard(rig, `why ${id}`))).toContain('heap');
    await rig.redis.start();
    await starting;
    await expectNothingLost(rig);
  });
});

describe.concurrent('the clock', () => {
  it.for([
    ['an hour forward', HOUR_MS],
    ['three days forward', 3 * DAY_MS],
    ['two minutes back', -120_000],
  ] as const)('jumps %s', async ([, jumpMs], test) => {
    const rig = await rigFor(test);
    const bot = await rig.start();
    await untilDigests(rig, 1);
    rig.fail('spark-driver-heap');
    rig.setClock(rig.nowMs() + jumpMs);
    const id = trouble(rig, 'spark-executor-heap');
    await setTimeout(3000);
    expect(textOf(await askUntilHeard(rig, `why ${id}`))).toContain('heap');
    await expectNothingLost(rig);
    expect((await bot.stop()).exitCode).toBe(0);
  });

  it("is a day fast on the bot's machine for a while, and is put right", async (test) => {
    const rig = await rigFor(test);
    await rig.start();
    await untilDigests(rig, 1);
    rig.setClock(Date.now() + DAY_MS);
    await untilDigests(rig, 1);
    rig.setClock(Date.now());
    trouble(rig, 'spark-executor-heap');
    await expectNothingLost(rig);
  });

  // In Berlin 02:30 does not come on the first of these days, and comes twice on the second.
  it.for([
    ['to summer time', ['2030-03-30T01:30Z', '2030-03-31T01:30Z', '2030-04-01T00:30Z'], '2030-03-31T02:30Z'],
    ['from summer time', ['2030-10-26T00:30Z', '2030-10-27T00:30Z', '2030-10-28T01:30Z'], '2030-10-27T01:30Z'],
  ] as const)('changes %s, and each day has one digest', async ([, slots, noSlot], test) => {
    const rig = await rigFor(test, { DIGEST_CRON: '30 2 * * *', DIGEST_TZ: 'Europe/Berlin' });
    const posted = () =>
      rig
        .keys()
        .flatMap((key) => /^digest everyone (\d+)$/.exec(key)?.[1] ?? [])
        .map(Number);
    rig.setClock(Date.parse(slots[0]) - HOUR_MS);
    await rig.start();
    await setTimeout(5000);
    for (const moment of [...slots, noSlot].sort()) {
      rig.setClock(Date.parse(moment) - 5000);
      rig.fail();
      await (moment === noSlot ? setTimeout(20_000) : eventually(() => posted().includes(Date.parse(moment)), 60));
    }
    expect(posted()).toEqual(slots.map(Date.parse));
    await eventually(() => rig.amiss().length === 0);
    expect(rig.amiss()).toEqual([]);
  });
});

describe.concurrent('the Socket Mode link', () => {
  it.for(['hang', 'reset', '500', 'html', 'redirect-away'] as const)(
    'drops, and opening another meets the fault %s',
    async (fault, test) => {
      const rig = await rigFor(test);
      const bot = await rig.start();
      rig.proxies.slack.inject(fault, /^GET \/link/);
      for (const link of rig.slack.links.clients) link.terminate();
      const id = trouble(rig, 'spark-executor-heap');
      await setTimeout(12_000);
      await rig.proxies.slack.heal();
      expect(textOf(await askUntilHeard(rig, `why ${id}`))).toContain('heap');
      await expectNothingLost(rig);
      expect(rig.proxies.slack.unlistedConnections()).toBe(0);
      expect((await bot.stop()).exitCode).toBe(0);
    },
  );

  it('goes silent without closing', async (test) => {
    const rig = await rigFor(test);
    await rig.start();
    const [silent] = rig.slack.links.clients;
    silent.pause();
    expect(await eventually(() => [...rig.slack.links.clients].some((link) => link !== silent))).toBe(true);
    expect(textOf(await askUntilHeard(rig, 'exit 137'))).toContain('SIGKILL');
  });
});
