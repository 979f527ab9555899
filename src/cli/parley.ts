#!/usr/bin/env node
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { basePathOf, createSiteServer } from './serve.ts';

const HELP = `Serves the Parley rules site.

Usage: parley [--port <number>] [--host [<address>]]

  --port <number>     The port to listen on. Default: $PORT, or else 4321.
  --host [<address>]  Open the site to your network: on every address, or on
                      the one given. Default: 127.0.0.1, this computer only.
  --help              Show this help.`;

function fail(message: string): never {
  console.error(`parley: ${message}`);
  process.exit(1);
}

function readOptions() {
  // parseArgs has no option whose value is optional.
  const args = process.argv
    .slice(2)
    .map((arg, index, all) =>
      arg === '--host' && (all[index + 1] ?? '-').startsWith('-') ? '--host=0.0.0.0' : arg,
    );
  try {
    return parseArgs({
      args,
      options: {
        port: { type: 'string', short: 'p' },
        host: { type: 'string' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    return fail(`${(error as Error).message}\nRun "parley --help" for the options.`);
  }
}

function addressesOf({ address, family }: AddressInfo): string[] {
  if (address !== '0.0.0.0' && address !== '::') return [family === 'IPv6' ? `[${address}]` : address];
  return Object.values(networkInterfaces()).flatMap((list = []) =>
    list.filter((item) => item.family === 'IPv4').map((item) => item.address),
  );
}

function serve(portText: string, host: string) {
  const port = Number(portText);
  if (!/^\d+$/.test(portText) || port > 65535)
    fail(`the port must be a whole number from 0 to 65535, not "${portText}".`);
  const directory = fileURLToPath(new URL('../../dist/', import.meta.url));
  if (!existsSync(`${directory}rules.json`)) fail('the site is not built. Run "npm run build" first.');

  const server = createSiteServer(directory);
  server.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    if (code === 'EADDRINUSE')
      fail(`port ${port} is already in use. Stop what is using it, or pick another with --port or PORT.`);
    if (code === 'EACCES')
      fail(`this user may not use port ${port}. Pick one above 1023 with --port or PORT.`);
    fail(`cannot listen on "${host}": ${message}`);
  });
  server.listen(port, host, () => {
    const bound = server.address() as AddressInfo;
    for (const address of addressesOf(bound))
      console.log(`Parley is at http://${address}:${bound.port}${basePathOf(directory)}`);
    console.log('Press Ctrl+C to stop.');
  });
}

const options = readOptions();
if (options.help) console.log(HELP);
else serve((options.port ?? (process.env.PORT || '4321')).trim(), options.host || '127.0.0.1');
