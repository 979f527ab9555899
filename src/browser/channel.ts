import { storagePrefix } from '@/lib/links.ts';

/** Listens to this site's other tabs, and returns how to post to them. With site data blocked, Firefox lets none be reached. */
export function openChannel<Message>(name: string, hear: (message: Message) => unknown) {
  try {
    const channel = new BroadcastChannel(storagePrefix + name);
    channel.onmessage = ({ data }) => hear(data);
    return (message: Message) => channel.postMessage(message);
  } catch {
    return () => {};
  }
}
