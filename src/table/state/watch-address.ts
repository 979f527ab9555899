import { readQuery } from '@/lib/read-query.ts';
import { packedIn } from '../storage/link-fragment.ts';
import { $offered, NOT_LOADED, refuse } from './incoming.ts';

function offerLink(address: string) {
  const packed = packedIn(new URL(address).hash);
  if (packed !== null) $offered.set({ packed });
}

export function watchAddress() {
  offerLink(location.href);
  addEventListener('hashchange', ({ newURL }) => offerLink(newURL));
  if (readQuery(location.search, ['new']).has('new'))
    import('./from-address.ts').then(
      ({ startFromAddress }) => startFromAddress(),
      () => refuse([NOT_LOADED]),
    );
}
