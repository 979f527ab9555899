import type { APIRoute } from 'astro';
import { searchFiles } from '@/book/search-index.ts';

export async function getStaticPaths() {
  return (await searchFiles()).map(({ path, content }) => ({ params: { path }, props: { content } }));
}

export const GET: APIRoute<{ content: BodyInit }> = ({ props, params }) =>
  new Response(props.content, {
    headers: {
      'Content-Type': params.path?.endsWith('.js') ? 'text/javascript' : 'application/octet-stream',
    },
  });
