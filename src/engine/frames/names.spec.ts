import { marked } from './names';

const languageWith = (message) => ({ say: (_key, { name }) => message.replace('{name}', name) });

it.each(['[BOT] {name}', '[حساب آلي] {name}', '{name} (Bot)', '🤖 {name}'])(
  'no person can be named so as to wear the mark %s',
  (message) => {
    const language = languageWith(message);
    const bot = marked('x', true, language);
    expect([bot.includes('['), marked(bot, false, language).includes('[')]).toEqual([true, false]);
  },
);

it('brackets of any shape become round, and quotation marks stay', () => {
  const shown = ['［BOT］', '⟦BOT⟧', '【BOT】', '⎡BOT⎦', '「ボット」', '„x“ {y}'].map((name) =>
    marked(name, false, languageWith('')),
  );
  expect(shown).toEqual([...Array(4).fill('(BOT)'), '「ボット」', '„x“ {y}']);
});
