import { listPages } from '@/book/list-pages.ts';

export const GET = async () => Response.json(await listPages());
