import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { copyProject, run } from '../support/project-copy.js';
import { expect, open, pick, test } from '../e2e/fixtures.ts';

// npm and Playwright pass their own settings down, and a stranger's install would not have them.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^FORCE_COLOR|^npm_(?!config_(registry|cache|userconfig)$)/.test(name),
  ),
);
const inFolder =
  (cwd) =>
  (command, ...args) =>
    run(command, args, { cwd, env, maxBuffer: 1e8 });

const SOURCES = {
  async 'npm pack'(folder) {
    // The git install below covers the build that packing starts with.
    const { root } = copyProject('pack');
    for (const built of ['dist', 'lib']) cpSync(built, join(root, built), { recursive: true });
    await inFolder(root)('npm', 'pkg', 'delete', 'scripts.prepare');
    await inFolder(root)('npm', 'pack', '--pack-destination', folder);
    return join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.tgz')),
    );
  },
  async 'a git URL'(folder) {
    const { root } = copyProject('git', join(folder, 'repository'));
    const git = (...args) =>
      inFolder(root)(
        'git',
        '-c',
        'user.name=Test',
        '-c',
        'user.email=test@example.org',
        '-c',
        'commit.gpgsign=false',
        ...args,
      );
    await git('init');
    await git('add', '.');
    await git('commit', '-m', 'Snapshot');
    return `git+${pathToFileURL(root)}`;
  },
};

for (const [source, prepare] of Object.entries(SOURCES)) {
  test(`installed from ${source}, the command serves the site and the docs’ example runs`, async ({
    page,
  }) => {
    test.setTimeout(600_000);
    const folder = mkdtempSync(join(tmpdir(), 'parley-'));
    const app = join(folder, 'app');
    const shell = inFolder(app);
    let server;
    try {
      mkdirSync(app);
      writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
      await shell('npm', 'install', '--allow-git=root', '--no-audit', '--no-fund', await prepare(folder));
      for (const tool of ['astro', 'vite', 'typescript', 'pagefind'])
        expect(existsSync(join(app, 'node_modules', tool)), tool).toBe(false);

      const [, example, output] = readFileSync('docs/module.md', 'utf8').match(
        /```js\n([^]*?)```[^]*?```text\n([^]*?)```/,
      );
      writeFileSync(join(app, 'bot.js'), example);
      expect((await shell('node', 'bot.js')).stdout).toBe(output);
      writeFileSync(
        join(app, 'typed.ts'),
        `import { influence } from 'parley-rules';\ninfluence.start({ approach: 'persuasion', weight: 'huge' });`,
      );
      const typeCheck = await shell(
        'node',
        resolve('node_modules/typescript/bin/tsc'),
        '--noEmit',
        '--strict',
        '--module',
        'nodenext',
        'typed.ts',
      ).catch((error) => error);
      expect(typeCheck.stdout).toMatch(/^typed\.ts\(2,\d+\): error TS2322: Type '"huge"'[^\n]*\n$/);

      expect((await shell('npx', 'parley', '--help')).stdout).toContain('--host');
      await expect(shell('npx', 'parley', '--port', 'many')).rejects.toThrow('not "many"');
      server = spawn(join(app, 'node_modules/.bin/parley'), ['--port', '0'], { env });
      const [, address, port] = String(await once(server.stdout, 'data')).match(
        /(http:\/\/127\.0\.0\.1:(\d+)\/)/,
      );
      await expect(shell('npx', 'parley', '--port', port)).rejects.toThrow(`port ${port} is already in use`);
      await open(page, `${address}influence/risk/`);
      await pick(page, 'Safe');
      await expect(page.locator('.headline')).toHaveText('Risk 4');
    } finally {
      server?.kill();
      rmSync(folder, { recursive: true, force: true });
    }
  });
}
