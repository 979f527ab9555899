import { once } from 'node:events';
import { createSiteServer } from '../../lib/cli/serve.js';

/** `cacheControl` imitates a host that sends one policy for every file, as GitHub Pages does. */
export async function serve(directory, cacheControl) {
  const server = createSiteServer(directory).listen(0, '127.0.0.1');
  server.prependListener('request', (_, response) => {
    const setHeader = response.setHeader.bind(response);
    response.setHeader = (name, value) =>
      setHeader(name, (/^cache-control$/i.test(name) && cacheControl) || value);
  });
  await once(server, 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
