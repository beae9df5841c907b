// Commander, Ink and `figures` look at these as they load.
export const process = { env: { TERM: 'xterm-256color' }, platform: 'browser', stdout: {}, stderr: {} };
export default process;
