import type { LucideIcon } from 'lucide-react';
import { Suspense, useState, type ComponentType, type ReactNode } from 'react';

export interface DrawerProps {
  readonly title: string;
  /** What is in it, in a few words. */
  readonly holds: string;
  readonly Icon: LucideIcon;
  /** Rendered only while the drawer is open. It may be `lazy`. */
  readonly Contents: ComponentType;
}

/** A section of the desk. One is open at a time, so that the desk stays short on a phone. */
export function Drawer({ title, holds, Icon, Contents }: DrawerProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details className="drawer" name="desk" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Icon />
        <span>{title}</span>
        <small className="hint">{holds}</small>
      </summary>
      <div className="stack">
        <Suspense>{open && <Contents />}</Suspense>
      </div>
    </details>
  );
}
