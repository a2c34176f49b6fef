import type { Event, TalkView, View } from '#generated/conversation';
import type { Cue } from '../../cues/cue';

export function talkIn(view: View): TalkView | undefined {
  if (view.mode === 'coop') return view.talk ?? undefined;
  return view.scene.kind === 'talk' ? view.scene.talk : undefined;
}

export function cuesOf(event: Event, view: View): Cue[] {
  switch (event.type) {
    case 'opened':
      return [{ name: 'deal' }];
    case 'played': {
      const seats = view.mode === 'coop' ? view.seats : [0];
      const card: Cue = { name: 'card', seat: seats[event.by === 'player' ? 0 : 1] };
      return event.accord ? [card, { name: 'wild' }] : [card];
    }
    case 'backtracked':
    case 'collapsed':
      return [{ name: 'reverse' }];
    case 'closed':
      return [{ name: event.concord ? 'concord' : 'discord' }];
    default:
      return [];
  }
}
