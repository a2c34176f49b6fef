<script lang="ts">
  import { t } from '../../lib/messages.svelte';
  import Marked from '../../ui/Marked.svelte';
  import { confidenceName, CONFIDENCES } from './words';
</script>

<p>{t('scenarios-help-intro')}</p>

<ol class="steps">
  <li>
    <Marked text={t('scenarios-help-decide')} />
  </li>
  <li><Marked text={t('scenarios-help-reveal')} /></li>
  <li>
    <Marked text={t('scenarios-help-discuss')} />
  </li>
  <li><Marked text={t('scenarios-help-stand')} /></li>
  <li>
    <Marked text={t('scenarios-help-result')} />
  </li>
</ol>

<h3>{t('scenarios-help-points')}</h3>
<p>{t('scenarios-help-only-reads')}</p>
{#each CONFIDENCES as confidence (confidence)}
  <p>
    <b>{t('scenarios-help-confidence', { confidence: confidenceName(confidence) })}</b>
    {t('scenarios-confidence-points', { confidence })}
  </p>
{/each}
<p>
  <Marked text={t('scenarios-help-sync')} />
</p>

<h3>{t('scenarios-help-stories')}</h3>
<p>
  {t('scenarios-help-stories-text')}
</p>

<h3>{t('scenarios-help-alone')}</h3>
<p>
  {t('scenarios-help-alone-text')}
</p>
