import { afterAll, expect, it } from 'vitest';
import { ask } from '../support/commands.js';
import { startLab } from './lab.js';

const lab = await startLab({
  hadoopVersion: '2.8.5',
  sparkVersion: process.env.SPARK_VERSION ?? '2.4.8',
  javaVersion: '8',
  daemons: ['rm', 'nm1'],
  logAggregation: false,
  yarnSite: {
    'yarn.nm.liveness-monitor.expiry-interval-ms': 600_000,
    'yarn.am.liveness-monitor.expiry-interval-ms': 600_000,
  },
});
afterAll(() => lab.stop());
const askLab = (line: string) => ask(line, { rmUrl: lab.services.resourceManager, env: { DEADLINE_SECONDS: '60' } });

it("finds an error at the end of a long log, though Hadoop 2.8's NodeManager sends the whole file", async () => {
  const command = "(seq -f 'INFO loaded row %g' 100000; python3 -c 'import ledger_rules' 2>&1)";
  const {
    id,
    amHostHttpAddress,
    amContainerLogs = '',
  } = await lab.waitForEnd(await lab.submitYarn({ name: 'ledger-load', command }));
  const container = /container_\w+/.exec(amContainerLogs)?.[0];
  const whole = await fetch(`http://${amHostHttpAddress}/ws/v1/node/containerlogs/${container}/stdout?size=-100`);
  expect(await whole.text()).toMatch(/^INFO loaded row 1\n/);

  expect(JSON.stringify((await askLab(`why ${id}`)).result)).toContain('ledger_rules');
  expect((await askLab('queue')).result.queues.map(({ path }) => path)).toContain('root.etl');
  expect((await askLab('nodes')).result.nodes).toMatchObject([{ state: 'RUNNING' }]);
});

it("names the error in a task of Spark 2.4, and reads its executors' size", async () => {
  const id = await lab.submitSpark({ name: 'refund-report', main: 'RefundReport' });
  await lab.waitForEnd(id);
  const { result } = await askLab(`why ${id}`);
  expect(result).toMatchObject({ cause: 'user-code', confidence: 'high' });
  expect(JSON.stringify(result)).toContain('RefundReport');
  expect((await askLab(`size ${id}`)).result.containers).toContainEqual(
    expect.objectContaining({ role: 'executor', requestedMb: 896 }),
  );
});
