export function offerOfflineUse() {}
