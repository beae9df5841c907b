import { createStore } from 'zustand/vanilla';
import { Refusal } from '../../../../kit/rules/refusal.js';
import { printable } from '../../../../kit/rules/text/printable.js';
import { makeLayout } from '../../engine/layout/comet-spec.js';
import type { LayoutFile } from '../../layout-file.js';
import { Drawing } from './drawing.js';

/** What the editor must hear before it goes on. With `leaving`, it closes once the work is safe. */
export type Question = { readonly leaving: boolean } & (
  | { readonly about: 'unsaved' | 'changed' }
  | { readonly about: 'failed'; readonly cause: string }
);

interface EditorState {
  readonly question: Question | null;
  /** The comets that are in the file, in their clean form. */
  readonly saved: string;
  readonly isClosed: boolean;
}

/** A drawing and its file. It sees that no work is lost, neither this player's nor anyone else's. */
export class Editor {
  readonly drawing: Drawing;
  readonly store;
  /** The last copy that was asked for. */
  private copy: string | null = null;

  constructor(readonly file: LayoutFile) {
    const { comets } = file.text;
    this.drawing = new Drawing(comets);
    this.store = createStore<EditorState>(() => ({ question: null, saved: makeLayout(comets), isClosed: false }));
  }

  get isUnsaved(): boolean {
    return makeLayout(this.drawing.comets) !== this.store.getState().saved;
  }

  save(leaving = false): void {
    if (this.file.hasChanged()) this.store.setState({ question: { about: 'changed', leaving } });
    else this.overwrite(leaving);
  }

  overwrite(leaving: boolean): void {
    this.attempt(leaving, () => {
      this.file.save(this.drawing.comets);
      this.store.setState({ saved: makeLayout(this.drawing.comets) });
    });
  }

  /** Answers the copy's name, if it could be made. */
  saveCopy(leaving: boolean): string | null {
    this.copy = null;
    this.attempt(leaving, () => {
      this.copy = this.file.saveCopy(this.drawing.comets);
    });
    return this.copy;
  }

  leave(): void {
    this.store.setState(this.isUnsaved ? { question: { about: 'unsaved', leaving: true } } : { isClosed: true });
  }

  discard(): void {
    this.copy = null;
    this.store.setState({ question: null, isClosed: true });
  }

  goOn(): void {
    this.store.setState({ question: null });
  }

  /** The first Ctrl-C asks. A second quits, and leaves the work to `rescue`. */
  readonly mayQuit = (): boolean => {
    if (!this.isUnsaved || this.store.getState().question?.leaving) return true;
    this.leave();
    return false;
  };

  /** Once the screen has gone: keeps any work that was neither saved nor given up, and says where it is. */
  rescue(): { readonly isKept: boolean; readonly report: string } | null {
    const { isClosed } = this.store.getState();
    if (!this.isUnsaved) return null;
    if (!isClosed) this.saveCopy(true);
    if (this.copy) return { isKept: true, report: `Your unsaved work is kept in ${printable(this.copy)}\n` };
    const { question } = this.store.getState();
    if (question?.about !== 'failed') return null;
    const report = `${printable(question.cause)}\nYour work could not be kept, so here it is:\n`;
    return { isKept: false, report: report + makeLayout(this.drawing.comets) };
  }

  private attempt(leaving: boolean, write: () => void): void {
    try {
      write();
      this.store.setState({ question: null, isClosed: leaving });
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      this.store.setState({ question: { about: 'failed', cause: thrown.message, leaving } });
    }
  }
}
