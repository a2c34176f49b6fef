// A peer's server, forked by driver.js. It collects garbage when asked, and then answers.
process.on('disconnect', () => process.exit());
process.on('message', () => {
  globalThis.gc();
  process.send('collected');
});
const peer = await import(`./${process.argv[2]}.js`);
process.send(await peer.serve());
