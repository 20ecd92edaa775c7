import { isRedirect, type Transport } from './transport.js';

/**
 * A standby points to the active ResourceManager by a name that it looked up, which may be in no configuration.
 * Such a pointer is turned to the next ResourceManager that the configuration does name.
 */
export function withConfiguredSpelling(
  transport: Transport,
  resourceManagers: () => Promise<readonly string[]>,
): Transport {
  return async (request) => {
    const reply = await transport(request);
    const target = isRedirect(reply) && URL.parse(reply.headers.location ?? '');
    if (!target || target.pathname !== request.url.pathname) return reply;
    const named = await resourceManagers();
    const other = named[(named.indexOf(request.url.origin) + 1) % named.length];
    if (!other || other === request.url.origin || named.includes(target.origin)) return reply;
    return { ...reply, headers: { ...reply.headers, location: other + target.pathname + target.search } };
  };
}
