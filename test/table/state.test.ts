import { expect, test, vi } from 'vitest';

test('the table’s state touches no browser until it is connected', async () => {
  const touched = [];
  vi.stubEnv('SSR', false);
  for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'location', 'history', 'document'])
    Object.defineProperty(globalThis, name, { configurable: true, get: () => void touched.push(name) });
  vi.stubGlobal('addEventListener', (type) => touched.push(type));
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => touched.push('crypto') && array);

  const modules = Object.values(import.meta.glob(['/src/table/state/*.ts', '/src/table/app/connect.ts']));
  await Promise.all(modules.map((load) => load()));
  expect(modules.length).toBeGreaterThan(10);
  expect(touched).toEqual([]);
});
