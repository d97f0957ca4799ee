import { once } from 'node:events';
import { createServer, type IncomingMessage, request } from 'node:http';
import { type AddressInfo, connect, type Socket } from 'node:net';

const prefix = '/games/';

/** Someone else's site on loopback, which passes /games/ on to Parlour, and drops silent sockets when it is told to. */
export async function startSubPathProxy(serverPort: number) {
  /** Each WebSocket's two connections, and whether it has carried anything since the last sweep. */
  const tunnels = new Set<{ ends: Socket[]; active: boolean }>();
  const strays: string[] = [];
  const options = { stripsPrefix: true };

  function pathFor({ url = '' }: IncomingMessage) {
    if (url.startsWith(prefix)) return options.stripsPrefix ? url.slice(prefix.length - 1) : url;
    strays.push(url);
    return null;
  }

  const proxy = createServer((incoming, outgoing) => {
    const path = pathFor(incoming);
    if (path === null) return void outgoing.writeHead(404).end();
    // Like nginx by default, it names the server in Host, so that only PUBLIC_URL vouches for the page's origin.
    const headers = { ...incoming.headers, host: `127.0.0.1:${serverPort}` };
    const passed = request({ host: '127.0.0.1', port: serverPort, method: incoming.method, path, headers });
    passed.on('response', (reply) => reply.pipe(outgoing.writeHead(reply.statusCode ?? 502, reply.headers)));
    incoming.pipe(passed).on('error', () => outgoing.destroy());
  });

  proxy.on('upgrade', (incoming, client: Socket) => {
    const path = pathFor(incoming);
    if (path === null) return void client.destroy();
    const server = connect(serverPort, '127.0.0.1');
    const headers = Object.entries(incoming.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    server.write(`GET ${path} HTTP/1.1\r\n${headers.join('')}\r\n`);
    const tunnel = { ends: [client, server], active: true };
    tunnels.add(tunnel);
    client.pipe(server).pipe(client);
    server.on('data', () => {
      tunnel.active = true;
    });
    for (const end of tunnel.ends) end.on('error', () => {}).on('close', () => drop(tunnel));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  function drop(tunnel: { ends: Socket[]; active: boolean }) {
    tunnels.delete(tunnel);
    for (const end of tunnel.ends) end.destroy();
  }

  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}${prefix}`,
    options,
    /** What was asked for outside /games/. */
    strays,
    /** Drops each socket on which the server has said nothing since the last call, and says how many that was. */
    dropIdle() {
      const idle = [...tunnels].filter(({ active }) => !active);
      for (const tunnel of idle) drop(tunnel);
      for (const tunnel of tunnels) tunnel.active = false;
      return idle.length;
    },
    async close() {
      for (const tunnel of tunnels) drop(tunnel);
      proxy.closeAllConnections();
      await once(proxy.close(), 'close');
    },
  };
}
