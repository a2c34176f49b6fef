// In ES3, because it is for browsers that cannot read the rest.
if (!(window.HTMLDialogElement && window.structuredClone && [].findLastIndex)) {
  document.documentElement.className = 'too-old';
}
