import type { ReactNode } from 'react';

const FORMAT = new Intl.DateTimeFormat(undefined, {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
});

export function instantInWords(at: string): string {
  return FORMAT.format(new Date(at));
}

/** An instant by the server's clock. */
export function When({ at }: { readonly at: string }): ReactNode {
  return <time dateTime={at}>{instantInWords(at)}</time>;
}
