import { ROOM_MS } from '../lobby/room/tuning.js';

export const GUEST_FAREWELL =
  'You were a guest, so nothing was kept.\nCome back with an SSH key (ssh-keygen makes one) to join the leaderboards.';

export const seatIsKept = (command: string) => `Your seat is kept for ${ROOM_MS.away / 1000} seconds: ${command}`;
