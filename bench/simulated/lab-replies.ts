import pMemoize from 'p-memoize';
import { listScenarios } from '../../test/support/recordings.js';

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: string;
}

/** Marks a request that the replay itself must answer. */
export const AS_RECORDED = 'x-as-recorded';

/** What the lab answered, with the replay's addresses in it. */
export const labReply = pMemoize(async (url: string): Promise<Reply> => {
  const response = await fetch(url, { redirect: 'manual', headers: { [AS_RECORDED]: 'yes' } });
  const headers = [...response.headers].filter(([name]) => name === 'content-type' || name === 'location');
  return { status: response.status, headers: Object.fromEntries(headers), body: await response.text() };
});

/** `1700000000000_0042`: what an app's id shares with those of its attempts, containers and tasks. */
export const stemOf = (applicationId: string) => applicationId.replace('application_', '');

export const scenarios = listScenarios();
export const [CLUSTER_TIMESTAMP] = stemOf(scenarios[0].applicationId).split('_');
export const idOf = (sequence: number) => `application_${CLUSTER_TIMESTAMP}_${sequence}`;
export const scenarioNamed = (name: string) => scenarios.filter(({ scenario }) => scenario === name)[0];
