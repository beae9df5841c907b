import type { Colours } from '../../kit/canvas/theme.js';

/** Gives the whole page the app's theme, and the browser's own bars too. A theme with no paper follows the system. */
export function showTheme({ background, of }: Colours): void {
  const root = document.documentElement;
  const theme = of.has('paper') ? background : 'system';
  if (root.dataset.theme === theme) return;
  root.dataset.theme = theme;
  const paper = getComputedStyle(root).getPropertyValue('--paper');
  for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[name=theme-color]')) {
    meta.dataset.system ??= meta.content;
    meta.content = theme === 'system' ? meta.dataset.system : paper;
  }
}
