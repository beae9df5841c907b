import { Box } from 'ink';
import { useLayoutEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { usePageState } from '../../../kit/ui/browser/use-page-state.js';
import { useTouch } from '../../../kit/ui/browser/use-touch.js';
import { Dialog } from '../../../kit/ui/dialog.js';
import { type Start, useLauncher } from '../../../kit/ui/game-screens.js';
import type { Hint } from '../../../kit/ui/hints.js';
import { useOver } from '../../../kit/ui/hooks/use-match-state.js';
import { commonKeys } from '../../../kit/ui/keymap.js';
import { FramingContext, Screen, useBarColumns, useIsShown } from '../../../kit/ui/screen.js';
import { useSession, useTerminal } from '../../../kit/ui/session.js';
import { useKeys } from '../../../kit/ui/use-keys.js';
import { Paragraph, Words } from '../../../kit/ui/words.js';
import type { LobbySession } from '../../lobby/lobby-session.js';
import { PHRASES, type Phrase } from '../../lobby/room/messages.js';
import type { RoomChoice } from '../../lobby/room-finder.js';
import type { RoomSeat } from '../../lobby/room-seat.js';
import { RoundView } from '../play/round-view.js';
import { useShareResult } from '../share/result.js';
import { useShareVerb } from '../share/use-link.js';
import { Dismissed } from './dismissed.js';
import { roomKeys } from './keys.js';
import { LeaveGuard } from './leave-guard.js';
import { RoomBar } from './room-bar.js';
import { InvitationText, RoomCard, usePhraseKeys } from './room-card.js';
import { useStallWatch } from './use-stall-watch.js';

interface Props {
  readonly lobby: LobbySession;
  /** Or the room itself, where it has been entered already. */
  readonly wish: RoomChoice | RoomSeat;
}

const TAKE_A_SEAT: Hint = [commonKeys.confirm, 'play'];
const SAY: Hint = [roomKeys.card, 'say'];
const INVITE_OR_SAY: Hint = [roomKeys.card, 'invite, say'];
const GOOD_GAME: Hint = [roomKeys.good, PHRASES.good];

function useBell({ store }: RoomSeat): void {
  const { display, settings } = useSession();
  useLayoutEffect(
    () =>
      store.subscribe(({ event }, before) => {
        const hasArrived = event !== before.event && event?.type === 'happened' && event.what === 'arrived';
        if (hasArrived && settings.getState().bell) display.ring();
      }),
    [store, display, settings],
  );
}

/** A room of any game: its rounds as the game shows them, and round them all that rooms have in common. */
export function RoomScreen({ lobby, wish }: Props) {
  const session = useSession();
  const [seat] = useState(() => ('store' in wish ? wish : lobby.enter(wish)));
  const { store, tell } = seat;
  const launcher = useLauncher();
  useLayoutEffect(() => () => void seat.close(), [seat]);
  useStallWatch(tell);
  useBell(seat);

  const [round, ended] = [useStore(store, (state) => state.round), useStore(store, (state) => state.ended)];
  const code = useStore(store, ({ room }) => room?.code);
  const title = useStore(store, ({ room }) => room?.title);
  const isPublic = useStore(store, ({ room }) => room?.isPublic);
  const seatCode = useStore(store, ({ room }) => room?.seatCode);
  const hasCompany = useStore(store, ({ room }) => (room?.names.length ?? 0) > 1);
  const [showsCard, showCard] = useState(false);
  const [{ columns }, barColumns] = [useTerminal('size'), useBarColumns()];
  const isShown = useIsShown();
  const finished = useOver(round?.match) && round?.seats.length ? round : null;
  const invited = code !== undefined && !ended && { text: `Join me in ${title}:`, words: ['join', code] };
  usePageState(invited && { resume: ['join', seatCode ?? code], ...(!finished && { share: invited }) });
  const replay = useStore(store, ({ room }) => room?.replay);
  const shareResult = useShareResult(finished?.match, finished?.seats[0], { replay });
  const copy: Hint = [roomKeys.card, useShareVerb()];
  const say = (phrase: Phrase) => {
    tell({ type: 'say', phrase });
    showCard(false);
  };
  function share(): void {
    if (finished && !showsCard) shareResult?.();
    else if (showsCard || !round) sendInvitation();
    showCard(round !== null && !finished && !showsCard);
  }
  useKeys(roomKeys, { card: share });
  usePhraseKeys(finished && say);
  useKeys(commonKeys, { confirm: !ended && seat.rematch });
  // With a keyboard, the card's key invites as well as says. A button does one thing.
  const sendInvitation = () => invited && session.share([invited.text], invited.words);
  const isTouch = useTouch();
  const card = isTouch ? SAY : INVITE_OR_SAY;
  const inPlay: Hint[] = isTouch ? [['', 'invite', sendInvitation], card] : [card];

  const start = useMemo(() => round && { game: round.match.game, setup: round.match.setup }, [round]);

  function again(next?: Start): void {
    if (next) {
      session.navigator.back();
      launcher.play(next);
    } else seat.rematch();
  }

  if (ended || !code) {
    const own = seatCode ?? code;
    const rejoin = own ? () => session.navigator.replace(<RoomScreen lobby={lobby} wish={{ code: own }} />) : null;
    return (
      <Screen title={title ?? 'Room'} hints={[]} topic="room">
        {ended ? (
          <Dismissed why={ended} rejoin={rejoin} />
        ) : (
          <Dialog>
            <Paragraph>Finding the room…</Paragraph>
          </Dialog>
        )}
      </Screen>
    );
  }
  const invitation = lobby.invite(code);
  const kind = `${isPublic ? 'Public' : 'Private'} room ${code}`;
  const bar = (
    <RoomBar
      seat={seat}
      line={(session.page && invitation.link) ?? invitation.line}
      columns={barColumns ?? columns}
      onClick={() => showCard(round !== null)}
    />
  );
  const hints = round?.seats.length === 0 ? [TAKE_A_SEAT, card] : undefined;
  return (
    <FramingContext
      value={{ bar, barColumns, hints, moreHints: finished ? [copy, GOOD_GAME] : round ? inPlay : [copy] }}
    >
      {round && start ? (
        <RoundView key={round.serial} seat={seat} round={round} start={start} again={again}>
          <LeaveGuard seat={seat} round={round} hasCompany={hasCompany} />
        </RoundView>
      ) : (
        <Screen title={title} hints={[]} topic="room" back="leave">
          <Box flexGrow={1} flexDirection="column" alignItems="center" justifyContent="center">
            <Words bold>{isPublic ? 'Looking for an opponent…' : 'Waiting for your friend…'}</Words>
            <Words tone="grey">{kind}</Words>
            <InvitationText {...invitation} />
          </Box>
        </Screen>
      )}
      {showsCard && isShown && (
        <RoomCard
          title={kind}
          invitation={invitation}
          wayBack={seatCode && lobby.invite(seatCode).line}
          onSay={say}
          onClose={() => showCard(false)}
        />
      )}
    </FramingContext>
  );
}
