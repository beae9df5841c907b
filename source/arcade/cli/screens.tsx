import type { ComponentType } from 'react';
import type { StoreApi } from 'zustand';
import type { Replay } from '../../kit/rules/replay/replay.js';
import type { Start } from '../../kit/ui/game-screens.js';
import { Doctor } from '../app/doctor/doctor.js';
import { Watch } from '../app/lobby/watch.js';
import { Menu } from '../app/menu/menu.js';
import { Play } from '../app/play/play.js';
import { Resume } from '../app/play/resume.js';
import { type Shown, ShowScreen } from '../app/play/show-screen.js';
import { ReplayScreen } from '../app/replay/replay-screen.js';
import { RoomScreen } from '../app/room/room-screen.js';
import type { LobbySession } from '../lobby/lobby-session.js';
import type { RoomChoice } from '../lobby/room-finder.js';
import type { RoomSeat } from '../lobby/room-seat.js';
import type { Save } from '../storage/storage.js';

export { runApp } from '../app/run-app.js';

// The screens at which a command can open the app.

export const menu = () => [<Menu key="menu" />];

export const game = (start: Start) => [...menu(), <Play key="play" start={start} />];

export const room = (lobby: LobbySession, wish: RoomChoice | RoomSeat) => [
  ...menu(),
  <RoomScreen key="room" lobby={lobby} wish={wish} />,
];

export const over = (Screen: ComponentType) => [...menu(), <Screen key="own" />];

export const replay = (shown: Replay, title: string) => [<ReplayScreen key="replay" replay={shown} title={title} />];

export const storedReplay = (shown: Replay, id: string) => [
  ...menu(),
  <ReplayScreen key="replay" replay={shown} id={id} />,
];

export const watch = (lobby: LobbySession, id: string, foundBy = id) => [
  ...menu(),
  <Watch key="watch" lobby={lobby} id={id} foundBy={foundBy} name="The player" />,
];

export const resume = (save: Save) => [...menu(), <Resume key="resume" save={save} />];

export const show = (shown: StoreApi<Shown>) => [<ShowScreen key="show" shown={shown} />];

export const doctor = () => [<Doctor key="doctor" />];
