export { openCommand } from './arcade/cli/open-command.js';
export { createArcade } from './arcade/cli/remote/arcade.js';
export { runCommand } from './arcade/cli/run-command.js';
export { drive } from './arcade/headless/drive.js';
export { Stage } from './arcade/headless/stage.js';
export { parseStep } from './arcade/headless/steps.js';
export { VirtualTerminal } from './arcade/headless/virtual-terminal.js';
export { openStorage } from './arcade/storage/open-storage.js';
