import type { ChatMessage } from '#generated/protocol';

const KEPT = 100;

/** A table's chat, and the message being typed, which outlasts the sheet that shows it. */
export class Chat {
  lines = $state.raw<ChatMessage[]>([]);
  draft = $state('');
  /** Whether a message has come since the chat was last open. */
  unread = $state(false);
  isOpen = $state(false);

  /** The draft is let go only once it has come back, so a refusal or a lost link loses nothing. */
  receive(lines: ChatMessage[], whole: boolean, myKey: number | undefined): void {
    this.lines = [...(whole ? [] : this.lines), ...lines].slice(-KEPT);
    const last = lines.at(-1);
    this.unread = whole ? this.unread && lines.length > 0 : !this.isOpen;
    if (last && last.key === myKey && last.text === this.draft.trim()) this.draft = '';
  }
}
