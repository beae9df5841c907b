import { Box } from 'ink';
import { Component, type ReactNode, useEffect, useLayoutEffect } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import type { Clock } from '../../rules/clock.js';
import type { ReadonlyStore } from '../../rules/store.js';
import { InkLookContext } from '../ink/ink-look.js';
import type { Mounted, Renderer } from '../ink/renderer.js';
import { type Session, SessionContext } from '../session.js';
import { useStockLook } from './stock-look.js';
import { TextDisplay } from './text-display.js';

/** Keeps a screen's failure from taking the app around it down. */
class Boundary extends Component<{ fail(error: unknown): void; readonly children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };
  static getDerivedStateFromError = () => ({ failed: true });
  override componentDidCatch = (error: unknown) => this.props.fail(error);
  override render = () => (this.state.failed ? null : this.props.children);
}

interface Props {
  readonly display: TextDisplay;
  /** Holds what to call once React has rendered. */
  readonly waiting: ReadonlyStore<{ resume(): void }>;
  /** What it returns is called when the screens have been unmounted. */
  onMount(): () => void;
  readonly children: ReactNode;
}

function Screens({ display, waiting, onMount, children }: Props) {
  const { resume } = useStore(waiting);
  const look = useStockLook();
  useLayoutEffect(() => {
    display.spell = look.spell;
    display.hurry();
  });
  useEffect(resume, [resume]);
  useEffect(onMount, [onMount]);
  return (
    <InkLookContext value={look}>
      <Box flexShrink={0} backgroundColor={look.colour('paper')}>
        {children}
      </Box>
    </InkLookContext>
  );
}

/** Has someone else's Ink draw the screens. It hands `show` the element that they are to render. */
export class StockRenderer implements Renderer {
  readonly display: TextDisplay;
  hasMounted = false;
  private fail: (error: unknown) => void = () => {};

  constructor(
    clock: Clock,
    private readonly show: (element: ReactNode) => void,
  ) {
    this.display = new TextDisplay(clock, (error) => this.fail(error));
  }

  mount(tree: ReactNode, session: Session, fail: (error: unknown) => void): Mounted {
    this.fail = fail;
    this.hasMounted = true;
    // Stock Ink has no call that renders at once, so each piece of work waits for the render of the one before.
    const waiting = createStore(() => ({ resume: () => {} }));
    const rendered = () => new Promise<void>((resume) => waiting.setState({ resume }));
    let queue = rendered();
    let unmounted = Promise.resolve();
    const onMount = () => {
      let done = () => {};
      unmounted = new Promise((resolve) => {
        done = resolve;
      });
      return done;
    };
    this.show(
      <SessionContext value={session}>
        <Screens display={this.display} waiting={waiting} onMount={onMount}>
          <Boundary fail={fail}>{tree}</Boundary>
        </Screens>
      </SessionContext>,
    );
    return {
      act(work) {
        queue = queue.then(work).then(rendered, fail);
      },
      unmount: () => {
        this.show(null);
        return unmounted;
      },
    };
  }
}
