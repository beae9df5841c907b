import type { Shared } from '../../kit/terminal/page-notes.js';
import { linkTo } from './address.js';
import type { TextBox } from './text-box.js';
import { toast } from './toast.js';

/** Opens a phone's share sheet, and elsewhere copies. */
export async function share({ text, words }: Shared, box: TextBox): Promise<void> {
  const url = linkTo(words);
  if (matchMedia('(pointer: coarse)').matches && navigator.share) {
    // One text, because some apps take only the link of a share that has both.
    const failure = await navigator.share(text ? { text: `${text}\n${url}` } : { url }).catch((error: Error) => error);
    if (!failure || failure.name === 'AbortError') return;
  }
  try {
    await navigator.clipboard.writeText(text ? `${text}\n${url}` : url);
    toast('Copied. Paste it to a friend.');
  } catch {
    // A page that is served without TLS has neither a share sheet nor a clipboard.
    const line = [...(text?.split('\n') ?? []), url].join(' ');
    box.ask({
      label: 'Copy this',
      verb: 'done',
      kind: 'code',
      text: line,
      tidy: () => line,
      onDone() {},
      onCancel() {},
    });
  }
}
