import '../styles/desk.css';
import type { LucideIcon } from 'lucide-react';
import { Suspense, useState, type ComponentType, type ReactNode } from 'react';

export interface DrawerProps {
  readonly title: string;
  /** What is in it, in a few words. */
  readonly holds: string;
  readonly Icon: LucideIcon;
  /** Rendered only while the drawer is open. It may be a `lazyPart`. */
  readonly Contents: ComponentType;
}

/** A section of the desk. One is open at a time, so that the desk stays short on a phone. */
export function Drawer({
  title,
  holds,
  Icon,
  Contents,
  group = 'desk',
}: DrawerProps & { readonly group?: string }): ReactNode {
  const [open, setOpen] = useState(false);
  function toggled(drawer: HTMLDetailsElement): void {
    setOpen(drawer.open);
    if (!drawer.open) return;
    for (const other of document.querySelectorAll<HTMLDetailsElement>(`details[name="${group}"]`))
      other.open = other === drawer;
  }
  return (
    // eslint-disable-next-line warmap/oldest-browsers -- `toggled` does the same where `name` is unknown.
    <details className="drawer" name={group} onToggle={(event) => toggled(event.currentTarget)}>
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
