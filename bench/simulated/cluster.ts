import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Day } from './day.js';
import type { HugeApp } from './huge-app.js';

export interface Shape extends Day {
  nodes: number;
  /** Added to every reply. */
  latencyMs?: number;
  huge?: HugeApp;
}

export interface Traffic {
  paths: string[];
  bytes: number;
}

export type SimulatedCluster = Awaited<ReturnType<typeof startSimulatedCluster>>;

/** In a process of its own, so that its work does not delay the clocks of the benchmark. */
export async function startSimulatedCluster() {
  const child = fork(new URL('server.ts', import.meta.url));
  const tell = async (message: Shape | 'traffic'): Promise<Traffic> => {
    child.send(message);
    return (await once(child, 'message'))[0];
  };
  const [env] = await once(child, 'message');
  const quiet = { apps: 0, failingEvery: 10, nodes: 3, endMs: Date.now() };
  const become = (shape: Partial<Shape> = {}) => tell({ ...quiet, ...shape });
  await become();
  return {
    env: env as Record<string, string>,
    /** What is left out is as on a cluster of three nodes where nothing has run today. */
    become,
    /** Since this was last asked, or the shape last changed. */
    traffic: () => tell('traffic'),
    close: () => child.disconnect(),
  };
}
