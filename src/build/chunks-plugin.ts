// Left to itself, Rollup gives a chapter 30 small scripts.
import type { Plugin, Rollup } from 'vite';

/** A module goes in the first chunk that matches it. */
const CHUNKS = {
  'table-rules':
    /\/src\/rules\/\w+\/(migrate|restart|purposes|offers|rounds|edits|setbacks|people|sizing|ties)/,
  fields: /\/src\/(ui\/(FileButton|NumberField|RoleClock|TextArea|use-page-hide)|lib\/hash)/,
  scene:
    /\/src\/(scene\/(scene|cues|cue-lists|party|sizes|limits|SceneView|OwnOdds|Crib)\.|planner\/(SceneOdds|PaceVerdict))/,
  influence: /\/src\/(rules\/influence|lib\/inputs\/influence|ui\/(roll-labels|ReadAloud)|planner\/pace)/,
  'plan-query': /\/src\/(planner\/from-query|rules\/negotiation\/position)\.ts/,
  negotiation:
    /\/src\/(rules\/negotiation|lib\/inputs\/negotiation|ui\/RollButtons|planner\/(plan|sizes|words|Verdict))/,
  shared:
    /\/src\/(rules|ui|lib(?!\/inputs\/names))\/|virtual:titles|\/node_modules\/(preact|nanostores|damerau-levenshtein)\//,
  'house-rules': /\/src\/(address\/|house-rules\/(table-rules|own|campaign-words|in-force|Answers)\.ts)/,
  'rules-text': /\/src\/(house-rules\/(as-text|rules-link)|share\/(chat|link-data|download))\.ts/,
  calculators: /\/src\/calculators\/shared\/(?!BarTable|Chances|RuleTable)/,
};

function manualChunks(id: string, { getModuleInfo }: Rollup.ManualChunkMeta) {
  // A stylesheet that joined a shared chunk would be put on every page.
  if (id.endsWith('.css')) return undefined;
  const users = new Set([id]);
  for (const user of users) for (const importer of getModuleInfo(user)?.importers ?? []) users.add(importer);
  // The script that is on every page must need no other.
  if ([...users].some((user) => user.endsWith('/layout-script.ts'))) return 'page';
  return Object.entries(CHUNKS).find(([, pattern]) => pattern.test(id))?.[0];
}

export const chunksPlugin = (): Plugin => ({
  name: 'parley-chunks',
  apply: 'build',
  config: (_, { isSsrBuild }) =>
    isSsrBuild ? null : { build: { rollupOptions: { output: { manualChunks } } } },
});
