export { createArcade } from '../cli/remote/arcade.js';
export { runCommand } from '../cli/run-command.js';
export { openStorage } from '../storage/open-storage.js';
export { drive } from './drive.js';
export { openCommand } from './open-command.js';
export { Stage } from './stage.js';
export { parseStep } from './steps.js';
export { VirtualTerminal } from './virtual-terminal.js';
