import { lastPartOf } from '../../../../kit/rules/listed-files.js';
import { printable } from '../../../../kit/rules/text/printable.js';
import { Dialog } from '../../../../kit/ui/dialog.js';
import { cut } from '../../../../kit/ui/fitted.js';
import { type Hint, Hints } from '../../../../kit/ui/hints.js';
import { commonKeys } from '../../../../kit/ui/keymap.js';
import { useSession, useTerminal } from '../../../../kit/ui/session.js';
import { useKeys } from '../../../../kit/ui/use-keys.js';
import { Paragraph } from '../../../../kit/ui/words.js';
import type { Editor, Question } from './editor.js';
import { editorKeys } from './keys.js';

/** The editor's question, and the keys that answer it. */
export function QuestionDialog({ editor, question }: { readonly editor: Editor; readonly question: Question }) {
  const { notify } = useSession();
  const { columns } = useTerminal('size');
  const { about, leaving } = question;
  const { path } = editor.file;
  const save = about !== 'changed' && (() => editor.save(leaving));
  useKeys(commonKeys, { confirm: save, back: () => editor.goOn() });
  useKeys(editorKeys, {
    save,
    overwrite: about === 'changed' && (() => editor.overwrite(leaving)),
    discard: leaving && (() => editor.discard()),
    copy: () => {
      const copy = editor.saveCopy(leaving);
      if (copy) notify(`Saved as ${lastPartOf(copy)}`);
    },
  });

  const name = cut(printable(lastPartOf(path)), 30);
  const cause =
    about === 'failed' ? printable(question.cause.replace(`${printable(path)}`, '').replace(/^: /, '')) : '';
  const copy: Hint = [editorKeys.copy, 'save a copy'];
  const ways: Record<Question['about'], [title: string, text: string, hints: Hint[]]> = {
    unsaved: ['Save before leaving?', `${name} has unsaved changes.`, [[editorKeys.save, 'save']]],
    changed: [
      'Changed by someone else',
      `${name} is no longer as you opened it.`,
      [copy, [editorKeys.overwrite, 'overwrite']],
    ],
    failed: ['Not saved', cut(cause, 2 * (columns - 8)), [[editorKeys.save, 'try again'], copy]],
  };
  const [title, text, hints] = ways[about];
  const discard: Hint[] = leaving ? [[editorKeys.discard, 'leave unsaved']] : [];
  return (
    <Dialog title={title} tone={about === 'failed' ? 'red' : 'orange'}>
      <Paragraph>{text}</Paragraph>
      <Hints hints={[...hints, ...discard, [commonKeys.back, 'go on']]} />
    </Dialog>
  );
}
