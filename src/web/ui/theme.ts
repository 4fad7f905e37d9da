export type Theme = 'system' | 'dark' | 'light';

const STORED_AS = 'warmap.theme';

export function storedTheme(): Theme {
  return (localStorage.getItem(STORED_AS) as Theme | null) ?? 'system';
}

export function applyTheme(theme = storedTheme()): void {
  localStorage.setItem(STORED_AS, theme);
  document.documentElement.dataset.theme = theme;
}
