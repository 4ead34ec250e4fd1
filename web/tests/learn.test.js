import assert from 'node:assert/strict';
import { visit } from './phone.js';

visit('a card, odds and a blank sheet, in French', { locale: 'fr-FR' }, async (player) => {
  const { page } = player;
  await player.open('learn');
  // A French browser starts on Yam's.
  await player.sees(/cette fiche donne exactement 34\d,\d\d/);
  await player.choose('Jeu', 'Yahtzee');
  await player.sees(/cette fiche donne exactement 24\d,\d\d/);
  assert.equal(await page.locator('.steps li').count(), 13);
  assert.ok(Number((await page.locator('.steps .dice').first().boundingBox())?.width) > 100);
  await player.audit();
  assert.deepEqual(await page.locator('.top a, .learn-topics a').evaluateAll((links) => links.filter((link) => link.scrollWidth > link.clientWidth).length), 0);
  assert.match(await player.download('Télécharger'), /^<!doctype html>[^]*Que garder/);
  assert.equal(String(await page.pdf({ preferCSSPageSize: true })).match(/\/Type \/Page\b/g)?.length, 1);

  await player.follow('Chances');
  await player.sees('Grande suite : 26,11 %');
  for (const face of '23455') await page.locator('.keypad button').nth(Number(face) - 1).click();
  await player.sees('Grande suite : 55,56 %');
  await player.follow('Fiche');
  await page.goBack();
  await player.sees('Grande suite : 55,56 %');
  await page.keyboard.type('23456');
  await player.sees('Grande suite : 100');

  await player.open('learn?topic=sheet&rules=yams-5-columns');
  await page.locator('.blank').getByText('Annoncée').waitFor();
  await player.audit();
});

visit('played games give progress and quiz questions, less the moves made with advice', {}, async (player) => {
  const { page } = player;
  await player.startGame(['Ana'], { game: 'Crag', choices: ['Final dice', 'On request'] });
  await player.score('666', '0 in Ones');
  await page.keyboard.type('555');
  await player.button('Advise me').click();
  await page.locator('.coach.advising').waitFor();
  await player.press(/^score 0 in Twos/);
  await player.sees('Turn 3 of 13');
  await player.score('444', '0 in Threes');
  await player.score('456', '0 in Crag');
  await player.score('123', '0 in Fours');
  assert.match(await player.record(), /\ndate: 20\d\d-\d\d-\d\d\n[^]*\nhelped Ana: 2\n/);
  await player.startGame(['Ana'], { game: 'Crag', choices: ['Final dice', 'Never'] });
  await player.score('555', '0 in Ones');

  await player.open('learn?topic=progress&rules=crag');
  await player.sees(/One move made with advice is left out/);
  await page.getByRole('button', { name: /You cross out Ones too soon/ }).click();
  await page.getByRole('dialog').getByText('Score 25 in Three of a kind.').waitFor();
  await page.keyboard.press('Escape');

  await player.follow('Quiz');
  await player.press('Skip');
  await player.sees(/from one of your games/);
  await page.reload();
  await player.sees(/from one of your games/);
  const [sheet, dock] = await Promise.all(['.offer', '.dock'].map((part) => page.locator(part).last().boundingBox()));
  assert.ok(sheet && dock && sheet.y + sheet.height <= dock.y, 'the dock hides a box');
  await player.press(/^score 0 in Ones/);
  await player.sees(/You cross out Ones too soon\. This will come back/);
  await player.audit();
  await page.reload();
  await player.sees('Right answers: 0 of 1.');
});

visit('statistics for a strategy, and a house rule beside its game', {}, async (player) => {
  await player.open('learn?topic=scores&rules=generala');
  await player.choose('Played by', 'The card');
  await player.sees(/Best play averages 162\.47, so this is -\d/);
  await player.audit();
  await player.choose('Game', 'Crag');
  await player.page.reload();
  await player.sees(/Best play averages 149\.85/);
  await player.open('learn?topic=compare&rules=yacht&other=yacht-dice');
  await player.sees(/166\.96 in Yacht, and 191\.77 in Yacht Dice/);
  await player.sees(/^Yacht Dice: score 24 in Sixes\.$/);
  await player.audit();
});

visit('quiz answers from before the first game go to its player', {}, async (player) => {
  await player.open('learn?topic=quiz&rules=crag');
  await player.page.locator('.offer').first().click();
  await player.sees(/^Right answers: \d of 1\.$/);
  const { weak } = JSON.parse((await player.stored())['quiz.["crag",""]']).value;
  await player.startGame(['Léa'], { game: 'Crag', choices: ['Points'] });
  await player.write('Ones for Léa', 2);
  await player.open('learn?topic=quiz&rules=crag');
  await player.sees(/^Right answers: \d of 1\.$/);
  assert.deepEqual(JSON.parse((await player.stored())['quiz.["crag","Léa"]']).value.weak, weak);
});

visit('a quiz answer says why, and a miss is listed under Progress and comes back', {}, async (learner) => {
  await learner.open('learn?topic=quiz&rules=crag');
  const dice = () => learner.page.locator('.tray [data-face]').evaluateAll((all) => all.map((die) => die.getAttribute('data-face')).join(' '));
  /** Scores in the box that pays least, and says whether that was wrong. */
  async function answer() {
    await learner.button('Skip').waitFor();
    const points = await learner.page.locator('.offer').allInnerTexts().then((texts) => texts.map((text) => parseInt(text) || 0));
    await learner.page.locator('.offer').nth(points.lastIndexOf(Math.min(...points))).click();
    assert.ok(await learner.isInView(learner.page.locator('.coach .reason')));
    return (await learner.page.locator('.coach.advising').count()) === 0;
  }
  while (!(await answer())) await learner.press(/^Next/);
  const missed = await dice();
  for (let others = 0; others < 3; others++) {
    await learner.press(/^Next/);
    await answer();
  }
  await learner.press(/^Next/);
  await learner.reads(/Missed before/);
  assert.equal(await dice(), missed);
  await learner.open('learn?topic=progress');
  await learner.sees('Missed in the quiz');
});
