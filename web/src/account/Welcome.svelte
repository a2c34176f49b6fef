<!-- @component What the operator's welcome link opens. -->
<script lang="ts">
  import { t } from '../lib/messages.svelte';
  import { route } from '../lib/route.svelte';
  import { accountApi } from '../net/account';
  import Dock from '../ui/Dock.svelte';
  import Lamp from '../ui/Lamp.svelte';
  import NameForm from '../ui/NameForm.svelte';
  import Screen from '../ui/Screen.svelte';

  const { secret }: { secret: string } = $props();

  async function accept(): Promise<void> {
    await accountApi.acceptWelcome(secret);
    route.replace('/');
  }
</script>

<Screen>
  <div class="page stack">
    <Lamp />
    <div class="paper stack centred">
      <h2>{t('account-welcome')}</h2>
      <p>{t('account-welcome-about')}</p>
    </div>
  </div>
  <Dock><NameForm verb={t('account-welcome-accept')} then={accept} /></Dock>
</Screen>
