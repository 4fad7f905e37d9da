/** One slash is enough, as an address that was taken for a path has lost the other. */
const ADDRESS = /\b(https?|postgres(?:ql)?):\/\/?(\S+?)(?='?\.?(?:\s|$))/gi;
const HOST_AND_PORT = /^(?:[\w.-]+|\[[\da-f:]+\])(?::\d+)?\/?,?$/i;

/** A message that may quote what the host typed, less every address that could hold a password, a key or a token. */
export function redacted(message: string): string {
  return message.replace(ADDRESS, (address, scheme: string, rest: string) =>
    HOST_AND_PORT.test(rest) ? address : `${scheme}://[hidden]`,
  );
}
