import { Box } from 'ink';
import { Component, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { ReadonlyStore } from '../core/store.js';
import { Dialog } from '../ui/dialog.js';
import { ActiveContext, useSession, useTerminal } from '../ui/session.js';
import { Paragraph } from '../ui/words.js';
import { useApp } from './app-context.js';
import { useAudience } from './lobby/use-audience.js';

interface BoundaryProps {
  readonly children: ReactNode;
  onError(error: unknown): void;
}

/** Ink's own boundary would print source paths on the player's screen. */
class Boundary extends Component<BoundaryProps, { readonly failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}

interface Props {
  readonly notice: ReadonlyStore<string | null>;
  onError(error: unknown): void;
}

/** The open screens, and any notice over them. */
export function Root({ notice, onError }: Props) {
  const pages = useStore(useSession().navigator.pages);
  const message = useStore(notice);
  useAudience(useApp().venue.lobby);
  const { columns, rows } = useTerminal('size');
  return (
    <Box width={columns} height={rows}>
      <Boundary onError={onError}>
        {pages.map(({ id, screen }, index) => (
          <ActiveContext key={id} value={index === pages.length - 1}>
            {screen}
          </ActiveContext>
        ))}
      </Boundary>
      {message && (
        <Dialog tone="orange" place="bottom">
          <Paragraph>{message}</Paragraph>
        </Dialog>
      )}
    </Box>
  );
}
