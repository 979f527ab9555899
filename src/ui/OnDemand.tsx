import type { ComponentChild } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { NotLoaded } from './NotLoaded.tsx';

interface Props<Module> {
  load: () => Promise<Module>;
  children: (module: Module) => ComponentChild;
}

const loaded = new WeakMap<object, unknown>();

/** Fetches code that will soon be shown. If that fails, it is tried again then. */
export const preload = (load: () => Promise<unknown>) =>
  void load().then(
    (module) => loaded.set(load, module),
    () => undefined,
  );

/** Fetches code the first time it is shown. */
export function OnDemand<Module>({ load, children }: Props<Module>) {
  const [module, setModule] = useState(loaded.get(load) as Module | null | undefined);
  if (module) loaded.set(load, module);
  useLayoutEffect(() => void load().then(setModule, () => setModule(null)), []);
  if (module) return <>{children(module)}</>;
  return module === null ? <NotLoaded /> : <p role="status">Loading…</p>;
}
