import { DESKTOP } from '../e2e/fixtures.ts';
import { expectNoSidewaysScroll, expectNoViolations, inspectEverything } from '../e2e/inspections.ts';

inspectEverything('axe, dark, on a desktop', { colorScheme: 'dark', viewport: DESKTOP }, expectNoViolations);
inspectEverything(
  'no sideways scroll at 320 px',
  { viewport: { width: 320, height: 640 } },
  expectNoSidewaysScroll,
);
inspectEverything('no sideways scroll at 200% text', {}, expectNoSidewaysScroll, '200%');
