/** The characters of one message, and the messages that a chat keeps. Apart from the schemas, so that pages need no zod. */
export const chatLimits = { characters: 300, messages: 300 } as const;
