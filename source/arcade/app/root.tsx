import { Box } from 'ink';
import { type StoreApi, useStore } from 'zustand';
import { usePageState } from '../../kit/ui/browser/use-page-state.js';
import { useTouch } from '../../kit/ui/browser/use-touch.js';
import { Dialog } from '../../kit/ui/dialog.js';
import { Hints } from '../../kit/ui/hints.js';
import { AudienceContext } from '../../kit/ui/screen.js';
import { ActiveContext, useSession, useTerminal } from '../../kit/ui/session.js';
import { Paragraph } from '../../kit/ui/words.js';
import { useApp } from './app-context.js';
import { useAudience } from './lobby/use-audience.js';

interface Props {
  readonly notice: StoreApi<string | null>;
}

/** The open screens, and any notice over them. */
export function Root({ notice }: Props) {
  const pages = useStore(useSession().navigator.pages);
  const message = useStore(notice);
  const isTouch = useTouch();
  const audience = useAudience(useApp().venue.lobby);
  usePageState({ depth: pages.length - 1 });
  const { columns, rows } = useTerminal('size');
  return (
    <Box width={columns} height={rows}>
      <AudienceContext value={audience}>
        {pages.map(({ id, screen }, index) => (
          <ActiveContext key={id} value={index === pages.length - 1}>
            {screen}
          </ActiveContext>
        ))}
      </AudienceContext>
      {message && (
        <Dialog tone="orange" place="bottom">
          <Paragraph>{message}</Paragraph>
          {isTouch && <Hints hints={[['', 'close', () => notice.setState(null)]]} />}
        </Dialog>
      )}
    </Box>
  );
}
