import { Words } from './words.js';

/** A row of names, of which the chosen one stands out with or without colour. */
export function Tabs({ names, chosen }: { readonly names: readonly string[]; readonly chosen: number }) {
  return (
    <Words wrap="truncate">
      {names.map((name, index) => (
        <Words key={name} tone={index === chosen ? 'cyan' : 'grey'} bold={index === chosen} inverse={index === chosen}>
          {` ${name} `}
        </Words>
      ))}
    </Words>
  );
}
