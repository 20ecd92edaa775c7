import { readWindow } from '../collect/read-window.js';
import type { Caveat, Window } from '../digest/digest.js';
import { isInScope, type Scope } from '../digest/scope.js';
import type { Cluster } from '../hadoop/cluster.js';
import { getClusterInfo } from '../hadoop/resource-manager.js';
import type { Run } from '../records/runs.js';
import { count } from '../text/format.js';
import { keptAppsOf } from './kept-apps.js';

export interface Reading {
  deadlineMs: number;
  nowMs: () => number;
  progress: (message: string) => void;
  patienceMs?: number;
}

/** Hands over what YARN still lists of a window, and returns what it may have forgotten. */
export async function readFromCluster(
  cluster: Cluster,
  window: Window,
  scope: Scope,
  reading: Reading,
  onRuns: (runs: Run[]) => void,
): Promise<Caveat[]> {
  let listed = 0;
  const wanted = (app: { queue: string; user: string }): boolean => {
    listed++;
    return isInScope(scope, app);
  };
  const { skipped } = await readWindow(cluster, window, { ...reading, wanted }, onRuns);
  const [info, kept] = await Promise.all([
    getClusterInfo(cluster.rm, AbortSignal.timeout(reading.deadlineMs)).catch(() => undefined),
    keptAppsOf(cluster),
  ]);
  const about = { cluster: cluster.name, ...window };
  const caveats: Caveat[] = [];
  if (kept !== undefined && listed + skipped >= kept) {
    caveats.push({ ...about, kind: 'aged-out', reason: `YARN lists only the last ${count(kept, 'app')} to finish` });
  } else if (info && info.startedMs > window.fromMs) {
    caveats.push({ ...about, kind: 'restart', toMs: info.startedMs, reason: 'The ResourceManager started then' });
  }
  if (skipped > 0) {
    const reason = `${count(skipped, 'row')} of YARN's list could not be read`;
    caveats.push({ ...about, kind: 'unreadable', reason, missingApps: skipped });
  }
  return caveats;
}
