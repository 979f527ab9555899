import { useStore } from '@nanostores/preact';
import { $query } from '@/stores/query.ts';

/** Preact patches no attribute while it hydrates, so the first render is the built page's, and the link's follows. */
export const useQuery = () => useStore($query, { ssr: () => new URLSearchParams() });
