import type { Diagnosis } from '../model/diagnosis.js';
import { count } from '../text/format.js';
import type { Cause } from './cause.js';
import type { Scene } from './scene.js';
import type { Candidate } from './search.js';

const MOST_SHOWN = 3;

export function hostsOf(candidates: readonly Candidate[], cause: Cause, { failedContainers }: Scene): string[] {
  const own = candidates.filter((candidate) => candidate.cause === cause);
  const statuses = new Set(own.flatMap(({ exitStatus }) => (exitStatus === -100 ? [] : (exitStatus ?? []))));
  const alike = failedContainers.filter(({ exitStatus = 0 }) => statuses.has(exitStatus));
  return [...new Set([...own, ...alike].flatMap(({ host }) => host ?? []))].sort();
}

function containerCount(own: readonly Candidate[], { failedContainers, amContainerIds }: Scene): number {
  const statuses = new Set(own.map(({ exitStatus }) => exitStatus));
  const named = new Set(
    own.flatMap(({ containerId = '' }) => (containerId && !amContainerIds.has(containerId) ? containerId : [])),
  );
  const counted = own.map(({ values }) => Number(values.containers ?? 1));
  return Math.max(...counted, named.size, failedContainers.filter(({ exitStatus }) => statuses.has(exitStatus)).length);
}

/** Trouble that is neither the cause nor part of it. */
export function survivedOf(candidates: readonly Candidate[], scene: Scene, decided?: Cause): Diagnosis['survived'] {
  const credible = candidates.filter(({ strength, cause }) => strength !== 'weak' && cause.survivedAs);
  const causes = [...new Set(credible.map(({ cause }) => cause))];
  const isExplained = ({ id }: Cause): boolean => [decided, ...causes].some((other) => other?.explains?.includes(id));
  const survived = causes
    .filter((cause) => cause !== decided && !isExplained(cause))
    .map((cause) => ({
      cause: cause.id,
      text: `${count(
        containerCount(
          credible.filter((found) => found.cause === cause),
          scene,
        ),
        'container',
      )} ${cause.survivedAs}`,
      hosts: hostsOf(credible, cause, scene),
    }));
  if (decided || survived.length > 0) return survived.slice(0, MOST_SHOWN);
  return unexplainedRetries(scene);
}

function unexplainedRetries({ evidence, failedContainers, outcome }: Scene): Diagnosis['survived'] {
  if (outcome !== 'succeeded' && outcome !== 'running') return [];
  const tasks = evidence.taskAttempts.filter(({ state }) => state === 'FAILED');
  const retries: [readonly { host?: string }[], string][] = [
    [evidence.attempts.slice(0, -1), 'earlier attempt'],
    tasks.length > 0 ? [tasks, 'task attempt'] : [failedContainers, 'container'],
  ];
  return retries
    .filter(([failed]) => failed.length > 0)
    .map(([failed, noun]) => ({
      cause: 'undetermined',
      text: `${count(failed.length, noun)} failed`,
      hosts: [...new Set(failed.flatMap(({ host }) => host ?? []))],
    }));
}
