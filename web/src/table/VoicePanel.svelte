<!-- @component Joining the voice call, who is in it and by what route, and what to do when it does not work. -->
<script lang="ts">
  import MoveSeat from '../account/MoveSeat.svelte';
  import { IS_IN_APP } from '../lib/browsers';
  import { isolate, t } from '../lib/messages.svelte';
  import { inARow, list } from '../lib/words';
  import { Reach } from '../net/address.svelte';
  import type { LiveTable } from '../net/table.svelte';
  import type { Route } from '../net/voice/call.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Icon from '../ui/Icon.svelte';

  const { table }: { table: LiveTable } = $props();

  const { voice } = $derived(table);
  const nameOf = (key: number): string => isolate(table.person(key)?.name ?? '');
  const namesBy = (route: Route): string =>
    list(
      voice.roster
        .filter(({ id }) => voice.call?.routes.get(id) === route)
        .map(({ key }) => nameOf(key)),
    );
  const [relayed, lost] = $derived([namesBy('relayed'), namesBy('lost')]);
  const through = $derived(voice.me?.through ?? null);
  const otherPhones = $derived(
    voice.roster.filter((one) => one !== voice.me && one.through === null),
  );

  const reach = isSecureContext ? undefined : new Reach();
  const hasBetterPlace = $derived(IS_IN_APP || reach?.link('').startsWith('https:'));
  let isPickingRoom = $state(false);
  let isMoving = $state(false);

  function sitBeside(key: number | null): void {
    voice.sitBeside(key);
    isPickingRoom = false;
  }
</script>

<section class="well stack" aria-label={t('voice-title')}>
  <div class="row">
    {#if !voice.isOn}
      <button class="button grow" onclick={() => voice.join()}>
        <Icon name="mic" />{t('voice-join')}
      </button>
    {:else}
      {#if through === null}
        <button class="button grow" onclick={() => voice.mute(!voice.muted)}>
          <Icon name={voice.muted ? 'micoff' : 'mic'} />{voice.muted
            ? t('voice-unmute')
            : t('voice-mute')}
        </button>
      {/if}
      <button class="button grow" onclick={() => voice.leave()}>{t('voice-leave')}</button>
    {/if}
  </div>
  {#if voice.roster.length > 0}
    <ul class="chips" aria-label={t('voice-callers')}>
      {#each voice.roster as caller (caller.id)}
        {const seat = $derived(table.person(caller.key))}
        <li class="row">
          <Avatar {seat} /><bdi class="clipped">{seat?.name}</bdi>
          {#if caller.through !== null}
            <small class="clipped">
              {t('voice-caller-with', { name: nameOf(caller.through) })}
            </small>
          {:else if voice.call?.routes.get(caller.id) === 'connecting'}
            <small>{t('voice-caller-connecting')}</small>
          {:else if caller.muted}
            <small>{t('voice-caller-muted')}</small>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
  {#if through !== null}
    <p class="wraps">
      {t('voice-through', { name: nameOf(through) })}
    </p>
    <button class="aside" onclick={() => sitBeside(null)}>{t('voice-use-this-phone')}</button>
  {:else if isPickingRoom && voice.me && otherPhones.length > 0}
    <div class="chips" role="group" aria-label={t('voice-who-in-room')}>
      <small class="question">{t('voice-who-in-room')}</small>
      {#each otherPhones as { id, key } (id)}
        <button class="chip wraps" onclick={() => sitBeside(key)}>{nameOf(key)}</button>
      {/each}
      <button class="chip" onclick={() => (isPickingRoom = false)}>
        {t('voice-nobody-in-room')}
      </button>
    </div>
  {:else if voice.me && otherPhones.length > 0}
    <button class="aside" onclick={() => (isPickingRoom = true)}>{t('voice-same-room')}</button>
  {/if}
  {#if relayed}
    <small class="wraps" role="status">
      {inARow([
        t('voice-relayed', { names: relayed }),
        voice.call?.wasRefused && t('voice-turn-refused'),
      ])}
    </small>
  {/if}
  {#if voice.isDirect && through === null && !voice.trouble}
    <small>{t('voice-direct')}</small>
  {/if}
  {#if lost}
    <p role="alert" class="wraps">
      {t('voice-lost', { names: lost })}
    </p>
  {/if}
  {#if voice.lacksMicrophone && hasBetterPlace && table.info}
    <p role="alert">
      {IS_IN_APP ? t('voice-in-app') : t('voice-insecure')}
    </p>
    <button class="button go" onclick={() => (isMoving = true)}>
      {IS_IN_APP ? t('voice-use-browser') : t('voice-use-secure-link')}
    </button>
    {#if isMoving}<MoveSeat code={table.info.code} onclose={() => (isMoving = false)} />{/if}
  {:else if voice.trouble}
    <p role="alert">{voice.trouble}</p>
  {/if}
</section>

<style>
  section {
    --avatar: 14px;
    --button-height: var(--tap);
    gap: 8px;
    padding: 10px 12px;
  }

  ul {
    gap: 8px 16px;
  }

  p {
    font-size: 0.9375rem;
  }

  .question {
    width: 100%;
  }
</style>
