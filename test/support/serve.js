import { once } from 'node:events';
import { createSiteServer } from '../../lib/cli/serve.js';

export async function serve(directory, port = 0) {
  const server = createSiteServer(directory).listen(port, '127.0.0.1');
  await once(server, 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
