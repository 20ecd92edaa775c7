import * as z from 'zod';
import { RM_API } from './attempts.js';
import { amount, optionalNumber } from './fields.js';
import { getDocument, type Service } from './service.js';

/** The cluster's own sums, of the default partition alone. `available` is negative when more is promised than exists. */
export interface Split {
  allocated: number;
  reserved: number;
  available: number;
  total: number;
}

export interface ClusterMetrics {
  memoryMb: Split;
  vcores: Split;
  containers: { allocated: number; reserved: number; pending: number };
  /** Since the ResourceManager started, and by state, not by final status. `pending` and `running` are as of now. */
  apps: { submitted: number; completed: number; pending: number; running: number; failed: number; killed: number };
}

const signed = optionalNumber.transform((value) => value ?? 0);

const metricsReply = z.object({
  clusterMetrics: z.object({
    appsSubmitted: amount,
    appsCompleted: amount,
    appsPending: amount,
    appsRunning: amount,
    appsFailed: amount,
    appsKilled: amount,
    allocatedMB: signed,
    reservedMB: signed,
    availableMB: signed,
    totalMB: signed,
    allocatedVirtualCores: signed,
    reservedVirtualCores: signed,
    availableVirtualCores: signed,
    totalVirtualCores: signed,
    containersAllocated: amount,
    containersReserved: amount,
    containersPending: amount,
  }),
});

export async function getClusterMetrics(rm: Service, signal: AbortSignal): Promise<ClusterMetrics> {
  const { clusterMetrics: row } = await getDocument(rm, `${RM_API}/metrics`, metricsReply, signal);
  return {
    memoryMb: { allocated: row.allocatedMB, reserved: row.reservedMB, available: row.availableMB, total: row.totalMB },
    vcores: {
      allocated: row.allocatedVirtualCores,
      reserved: row.reservedVirtualCores,
      available: row.availableVirtualCores,
      total: row.totalVirtualCores,
    },
    containers: {
      allocated: row.containersAllocated,
      reserved: row.containersReserved,
      pending: row.containersPending,
    },
    apps: {
      submitted: row.appsSubmitted,
      completed: row.appsCompleted,
      pending: row.appsPending,
      running: row.appsRunning,
      failed: row.appsFailed,
      killed: row.appsKilled,
    },
  };
}
