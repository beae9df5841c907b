import { Doctor } from '../app/doctor/doctor.js';
import { Menu } from '../app/menu/menu.js';
import { Play } from '../app/play.js';
import type { Start } from '../ui/cabinet.js';

export { runApp } from '../app/run-app.js';

// The screens at which a command can open the app.

export const menu = () => [<Menu key="menu" />];

export const game = (start: Start) => [...menu(), <Play key="play" start={start} />];

export const doctor = () => [<Doctor key="doctor" />];
