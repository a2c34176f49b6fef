import { button, expect, gather, host, join, start, test } from './support/fixtures';

const SECRET = 'correct horse battery';

const figure = (page, name) => page.getByRole('group', { name, exact: true }).locator('b');

test('the dashboard follows people in and out, and closes a table', async ({ parlor, phone }) => {
  await parlor.start({ flags: ['--admin-secret', SECRET] });
  const operator = await phone();
  await operator.goto(`${parlor.url}/admin`);
  await operator.getByLabel('Admin secret').fill('a wrong guess');
  await button(operator, 'Open the dashboard').tap();
  await expect(operator.getByText('That is not the admin secret.')).toBeVisible();
  await operator.getByLabel('Admin secret').fill(SECRET);
  await button(operator, 'Open the dashboard').tap();
  await expect(figure(operator, 'In lobbies')).toHaveText('0');

  const [ana, jo, mei] = await gather(parlor.url, phone, 'Uno', ['Ana', 'Jo', 'Mei']);
  await expect(figure(operator, 'In lobbies')).toHaveText('3');
  await expect(figure(operator, 'Uno')).toHaveText('1');
  await start(ana);
  await expect(figure(operator, 'In games')).toHaveText('3');
  await expect(figure(operator, 'In lobbies')).toHaveText('0');
  await mei.close();
  await expect(figure(operator, 'In games')).toHaveText('2');

  await operator.reload();
  await button(operator, 'Close').tap();
  await button(operator, 'Close the table').tap();
  await expect(jo.getByText('Whoever runs this server has closed the table.')).toBeVisible();
  await expect(figure(operator, 'In games')).toHaveText('0');

  await parlor.kill();
  await expect(operator.getByText('The server is not answering.')).toBeVisible();
  await parlor.start({ flags: ['--admin-secret', 'a different secret'] });
  await expect(operator.getByLabel('Admin secret')).toBeVisible();
});

test('a newcomer is told that the server is full, and gets in later', async ({ parlor, phone }) => {
  await parlor.start({ flags: ['--max-connections', '2'] });
  const [ana, jo, mei] = await Promise.all([phone(), phone(), phone()]);
  const link = await host(ana, parlor.url, 'Ana');
  await join(jo, link, 'Jo');
  await mei.goto(link);
  await expect(mei.getByRole('alert')).toContainText('This server is full');

  await jo.close();
  await expect(ana.getByText('Away')).toBeVisible();
  await button(mei, 'Try again').tap();
  await expect(button(mei, 'Join')).toBeVisible();
});
