import type { JobControl } from '../../app/run-app.js';

/** In raw mode the terminal does not turn Ctrl-Z into a signal, so we send it ourselves. */
export function jobControl(process: NodeJS.Process): JobControl {
  let listener: (() => void) | null = null;
  const hear = () => listener?.();
  return {
    suspend() {
      process.off('SIGTSTP', hear);
      // To the whole group, as the terminal would: the shell is waiting for `npx`, not for us.
      process.kill(0, 'SIGTSTP');
      process.on('SIGTSTP', hear);
      // The shell had the terminal meanwhile, so a resize went unheard.
      process.emit('SIGWINCH', 'SIGWINCH');
    },
    onRequest(wanted) {
      listener = wanted;
      process.on('SIGTSTP', hear);
      return () => process.off('SIGTSTP', hear);
    },
  };
}
