import type { ReactNode } from 'react';

const FORMAT = new Intl.DateTimeFormat(undefined, {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
});

/** An instant by the server's clock. */
export function When({ at }: { readonly at: string }): ReactNode {
  return <time dateTime={at}>{FORMAT.format(new Date(at))}</time>;
}
