import { appendFileSync, copyFileSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { copyProject } from '../support/project-copy.js';

const REPORT_MEMORY = [
  '--import',
  'data:text/javascript,process.on("exit",()=>console.log("maxRSS",process.resourceUsage().maxRSS))',
];

/** Each further copy of a rule gets its own file, page, chapter entry and search record. */
function multiplyRules(root, times) {
  for (const game of readdirSync(join(root, 'content'))) {
    const folder = join(root, 'content', game);
    if (!existsSync(join(folder, 'rules'))) continue;
    const slugs = readdirSync(join(folder, 'rules')).map((file) => file.replace('.mdx', ''));
    for (let copy = 2; copy <= times; copy++) {
      appendFileSync(
        join(folder, 'index.mdx'),
        `\n## Copy ${copy}\n\n${slugs.map((slug) => `<Rule id="${game}/${slug}-${copy}" />\n`).join('')}`,
      );
      for (const slug of slugs)
        copyFileSync(join(folder, 'rules', `${slug}.mdx`), join(folder, 'rules', `${slug}-${copy}.mdx`));
    }
  }
}

export async function measureBuilds() {
  const rows = {};
  for (const times of [1, 10]) {
    const project = copyProject('bench');
    multiplyRules(project.root, times);
    const started = performance.now();
    const { stdout } = await project.build({}, REPORT_MEMORY);
    const seconds = +((performance.now() - started) / 1000).toFixed(1);
    const { rules } = JSON.parse(readFileSync(join(project.dist, 'rules.json'), 'utf8'));
    rows[`${rules.length} rules`] = {
      seconds,
      'peak MB': Math.round(stdout.match(/maxRSS (\d+)\s*$/)[1] / 1024),
    };
    rmSync(project.root, { recursive: true });
  }
  return rows;
}
