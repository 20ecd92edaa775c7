export interface HttpRequest {
  url: URL;
  headers: Record<string, string>;
  signal: AbortSignal;
}

export interface HttpReply {
  status: number;
  /** By lower-case name. */
  headers: Record<string, string | undefined>;
  body: AsyncIterable<Uint8Array>;
  /** Lets go of a body that will not be read. */
  discard(): void;
}

/** A GET, because the bot never writes to a cluster. Auth, failover, redirects and replay each wrap this. */
export type Transport = (request: HttpRequest) => Promise<HttpReply>;

export function isRedirect(reply: HttpReply): boolean {
  return reply.status >= 300 && reply.status < 400;
}

/** The transport at the bottom, and the connections that it holds. */
export interface Network {
  transport: Transport;
  /** Fails what is under way. */
  close(): Promise<void>;
}

export type Tls = Partial<Record<'ca' | 'cert' | 'key', Buffer>>;

export const CONNECT_TIMEOUT_MS = 2000;
export const MOST_CONNECTIONS_PER_HOST = 16;

export function flatHeaders(headers: Record<string, string | string[] | undefined>): HttpReply['headers'] {
  return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, [value].flat().join(', ')]));
}
