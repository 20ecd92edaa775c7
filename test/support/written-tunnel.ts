import { createServer } from 'node:http';
import { connect } from 'node:net';
import { listening } from './written-server.js';

/** An HTTP proxy that takes CONNECT and leads it to one port of this machine. `asked` are the addresses asked for. */
export async function writtenTunnel(port: number) {
  const asked: string[] = [];
  const proxy = createServer().on('connect', (request, client) => {
    asked.push(request.url ?? '');
    const upstream = connect(port, '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
    client
      .on('error', () => {})
      .pipe(upstream)
      .on('error', () => {})
      .pipe(client);
  });
  return { host: `127.0.0.1:${await listening(proxy)}`, asked };
}
