import type { ChatMessage } from '#generated/protocol';

const KEPT = 100;

/** A table's chat, and the message being typed, which outlasts the sheet that shows it. */
export class Chat {
  lines = $state.raw<ChatMessage[]>([]);
  draft = $state('');

  /** The draft is let go only once it has come back, so a refusal or a lost link loses nothing. */
  receive(lines: ChatMessage[], whole: boolean, myKey: number | undefined): void {
    this.lines = [...(whole ? [] : this.lines), ...lines].slice(-KEPT);
    const last = lines.at(-1);
    if (last && last.key === myKey && last.text === this.draft.trim()) this.draft = '';
  }
}
