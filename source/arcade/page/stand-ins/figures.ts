// ink-select-input takes one sign from a table of hundreds.
export default { pointer: '❯' };
