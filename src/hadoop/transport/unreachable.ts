import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import type { Transport } from './transport.js';

const REMEMBERED_MS = 5 * 60_000;
const MOST_HOSTS = 10_000;

// A refusal costs nothing to meet again, and often means a restart that is nearly over.
const outOfReach = z.object({
  code: z.enum(['CONNECT_TIMEOUT', 'UND_ERR_CONNECT_TIMEOUT', 'EHOSTUNREACH', 'ENETUNREACH', 'ENOTFOUND']),
});

/** On EMR and Dataproc a firewall often hides the nodes. Each costs one timeout, and then fails at once for a while. */
export function rememberingUnreachable(transport: Transport, mustAlwaysTry: (url: URL) => boolean): Transport {
  const failures = new LRUCache<string, Error>({ max: MOST_HOSTS, ttl: REMEMBERED_MS });
  return async (request) => {
    const { url } = request;
    const known = failures.get(url.origin);
    if (known) throw known;
    try {
      return await transport(request);
    } catch (error) {
      if (error instanceof Error && outOfReach.safeParse(error).success && !mustAlwaysTry(url))
        failures.set(url.origin, error);
      throw error;
    }
  };
}
