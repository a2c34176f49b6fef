<script lang="ts">
  import { CONFIDENCES } from './words';
</script>

<p>You face a dilemma with no right answer, and bet on what the others will choose.</p>

<ol class="steps">
  <li>
    <b>Decide.</b> Pick a first choice and a runner-up in secret. Then read up to three others: which
    did they pick?
  </li>
  <li><b>Reveal.</b> See who chose what, and who saw it coming.</li>
  <li>
    <b>Discuss.</b> Most dilemmas now get a twist. Talk it over. If someone wins you over, make their
    option your runner-up.
  </li>
  <li><b>Stand or change.</b> Keep your first choice, or take your runner-up.</li>
  <li>
    <b>Result.</b> The option with most final choices is the group’s, and you learn what came of it.
  </li>
</ol>

<h3>Points</h3>
<p>Only reads win points: none are given for a choice, for agreeing or for changing.</p>
{#each CONFIDENCES as { label, hint } (label)}<p><b>{label}:</b> {hint}</p>{/each}
<p>
  Say Likely when you are more than half sure, and Sure above three in four. The headline is <b>
    Sync
  </b>: the share of everyone’s reads that hit.
</p>

<h3>Stories and Campaigns</h3>
<p>
  The group’s choices move three meters and steer the plot. A Campaign is saved as you go. Any
  regular finds its table under Your tables, and can open the next sitting.
</p>

<h3>Alone</h3>
<p>
  You read a Panel of three scripted characters. Each ranks six values, and you are told only the
  top one. After five rounds, the Mirror starts guessing your choices from your past ones.
</p>
