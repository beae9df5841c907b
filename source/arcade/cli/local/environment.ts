import type { Environment } from '../../../kit/terminal/port.js';

/** As the default terminal, Windows Terminal sets no variable to say what it can draw. Node knows from Windows' version. */
export function environmentOf(process: NodeJS.Process): Environment {
  const { env, platform } = process;
  const hasTrueColour =
    platform === 'win32' && !env.TERM && process.stdout.isTTY && process.stdout.getColorDepth() === 24;
  return hasTrueColour ? { ...env, COLORTERM: 'truecolor' } : env;
}
