import { exportBook } from '@/book/exports.ts';

export const GET = async () => Response.json(await exportBook());
