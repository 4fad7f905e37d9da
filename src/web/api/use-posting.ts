import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import type { Posting } from './request.ts';

export interface Progress {
  readonly busy: boolean;
  readonly error: Error | null;
}

export interface Poster extends Progress {
  readonly send: <Answer>(request: Posting<Answer>, then?: (answer: Answer) => void) => void;
}

/** Sends one request at a time, so that a double tap sends one, and tries again while the network is at fault. */
export function usePosting(): Poster {
  const sending = useRef(false);
  const { mutate, isPending, error } = useMutation({
    mutationFn: (run: () => Promise<void>) => run(),
    onSettled() {
      sending.current = false;
    },
  });
  return {
    busy: isPending,
    error,
    send(request, then) {
      if (sending.current) return;
      sending.current = true;
      mutate(async () => {
        const answer = await request();
        then?.(answer);
      });
    },
  };
}
