import type { MemoryShortage } from '../model/diagnosis.js';
import { memoryFixes } from '../sizing/memory-fixes.js';
import type { Advice } from './cause.js';
import type { Finding } from './finding.js';
import { roleOf } from './role.js';
import type { Scene } from './scene.js';

const MB_PER_UNIT: Record<string, number> = { B: 1 / 1024 ** 2, K: 1 / 1024, M: 1, G: 1024, T: 1024 ** 2 };

/** A size as Hadoop and Spark print it: "5.2 GB", "1024.0 MiB". */
export const SIZE = String.raw`\d{1,15}(?:[.,]\d{1,3})? ?[KMGT]?i?B`;

export function megabytesOf(size: string | undefined): number | undefined {
  const [, amount, unit = ''] = /^([\d.,]+) ?([BKMGT])/.exec(size ?? '') ?? [];
  return amount ? Math.round(Number(amount.replace(',', '.')) * (MB_PER_UNIT[unit] ?? 1)) : undefined;
}

/** The NodeManager's "5.2 GB of 5 GB physical memory used". */
export function usageIn(
  text: string,
  kind: 'physical' | 'virtual',
): { usedMb?: number; limitMb?: number; quote?: string } {
  const [quote, used, limit] = new RegExp(`(${SIZE}) of (${SIZE}) ${kind} memory used`).exec(text) ?? [];
  return { usedMb: megabytesOf(used), limitMb: megabytesOf(limit), quote };
}

/** Which memory ran out and where, with the settings that sizing advises for it. */
export function shortageAdvice(
  finding: Finding,
  scene: Scene,
  known: Omit<MemoryShortage, 'engine'>,
): Required<Pick<Advice, 'shortage' | 'fixes'>> {
  const role = known.role ?? roleOf(finding, scene);
  const isWorker = role !== undefined && !['am', 'driver', 'jobmanager'].includes(role);
  const inMastersLog = isWorker && scene.amContainerIds.has(finding.containerId ?? '');
  const containerId = inMastersLog ? undefined : finding.containerId;
  const containerMb = known.containerMb ?? scene.containers.find(({ id }) => id === containerId)?.memoryMb;
  const shortage = { engine: scene.engine, containerId, ...known, role, containerMb };
  return { shortage, fixes: memoryFixes(shortage, scene.evidence) };
}
