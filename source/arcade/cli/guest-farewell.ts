export const GUEST_FAREWELL =
  'You were a guest, so nothing was kept.\nCome back with an SSH key (ssh-keygen makes one) to join the leaderboards.';
