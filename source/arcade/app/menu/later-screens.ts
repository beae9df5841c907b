import { deferred } from '../../../kit/ui/deferred.js';

export const Scores = deferred(async () => (await import('../scores/scores.js')).Scores);
export const SettingsScreen = deferred(async () => (await import('../settings/settings-screen.js')).SettingsScreen);
