export const count = (amount: number, noun: string) => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

export const capitalise = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
