import { expect, test } from 'vitest';
import { HOUR_MS } from '../../src/core/time.js';
import { WORKLOADS } from '../support/workloads.js';
import { startLab } from './lab.js';
import { WORKLOAD_SETS } from './sets.js';
import { inTurn } from './stage.js';
import { failureOf, trialsOf } from './workload-trials.js';

const WANTED = new RegExp(process.env.YARNBOT_TRIALS ?? '');
/** So that a container of the largest size need not wait for a node to empty. */
const ROOMY = { 'yarn.nodemanager.resource.memory-mb': 8192 };

/** Whether each of the set's trials worked. */
async function resubmit(set: string): Promise<boolean[]> {
  const trials = (await trialsOf(set)).filter(({ name }) => WANTED.test(name));
  if (trials.length === 0 && process.env.YARNBOT_TRIALS) return [];
  expect(trials, `${set} offers no setting to try`).not.toHaveLength(0);
  const { options } = WORKLOAD_SETS[set];
  const lab = await startLab({
    ...options,
    daemons: options.daemons.filter((daemon) => !/timeline|sparkhistory/.test(daemon)),
    yarnSite: { ...options.yarnSite, ...ROOMY },
  });
  const outcomes: boolean[] = [];
  await inTurn(lab, trials, async (trial) => {
    const failure = await failureOf(lab, trial);
    console.log(failure === undefined ? `Worked: ${trial.name}` : `Failed: ${trial.name}\n${failure}`);
    outcomes.push(failure === undefined);
  }).finally(() => lab.stop());
  console.log(`${set}: ${outcomes.filter(Boolean).length} of ${outcomes.length} worked.`);
  return outcomes;
}

test('nine jobs in ten work when resubmitted with exactly the suggested setting', { timeout: HOUR_MS }, async () => {
  const outcomes: boolean[] = [];
  for (const set of WORKLOADS) outcomes.push(...(await resubmit(set)));
  expect(outcomes.filter(Boolean).length / outcomes.length).toBeGreaterThanOrEqual(0.9);
});
