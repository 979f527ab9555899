import { defineMiddleware } from 'astro:middleware';
import { withContentPolicy } from './build/content-policy.ts';

/** Adds the security policy to each page as it is built. The development server adds scripts of its own, so it has no policy. */
export const onRequest = defineMiddleware(async (_, next) => {
  const response = await next();
  if (import.meta.env.DEV || !response.headers.get('content-type')?.includes('text/html')) return response;
  // The policy has a hash for each stylesheet, so neighbours become one.
  const html = (await response.text()).replace(/<\/style>\s*<style>/g, '');
  return new Response(withContentPolicy(html), response);
});
