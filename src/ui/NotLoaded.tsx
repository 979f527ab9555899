import { Button } from './Button.tsx';

/** A browser can remember a failed `import()`, so only a reload is sure to try it again. */
export const NotLoaded = () => (
  <p class="hint not-loaded" role="alert">
    This part could not be loaded. Check the connection.{' '}
    <Button onClick={() => location.reload()}>Reload the page</Button>
  </p>
);
