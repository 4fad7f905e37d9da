/** Stored data that only a later version can read. It is left as it is, and the message may be shown to anybody. */
export class NewerData extends Error {}
