// What the table fetches to prepare a ready scene.
import type { APIRoute } from 'astro';
import { readyScenes } from '@/book/ready-scenes.ts';

export const getStaticPaths = () =>
  readyScenes.map(({ id, data }) => ({ params: { scene: id }, props: data }));

export const GET: APIRoute = ({ props }) => Response.json(props);
