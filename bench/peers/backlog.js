// As long as Parlour's. Node's own listen queue, of 511, overflows when a thousand matches begin at once.
export const backlog = 4096;
