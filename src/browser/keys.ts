/** Whether a key is choosing or confirming characters. Safari ends a composition just before its last key, which it still reports as 229. */
export const isForInputMethod = ({ isComposing, keyCode }: KeyboardEvent) => isComposing || keyCode === 229;
