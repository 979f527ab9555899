import type { APIRoute } from 'astro';
import { getBook, type Game } from '@/book/book.ts';
import { exportChapter } from '@/book/exports.ts';

export async function getStaticPaths() {
  return (await getBook()).games.map((game) => ({ params: { game: game.id }, props: { game } }));
}

export const GET: APIRoute<{ game: Game }> = async ({ props }) =>
  new Response(await exportChapter(props.game));
