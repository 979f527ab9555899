// What the table fetches to prepare a ready scene.
import type { APIRoute } from 'astro';
import { getCollection } from 'astro:content';

export const getStaticPaths = async () =>
  (await getCollection('scenes')).map(({ id, data }) => ({ params: { scene: id }, props: data }));

export const GET: APIRoute = ({ props }) => Response.json(props);
