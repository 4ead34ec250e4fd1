// Plays a whole game against yatz's easy computer, knowing none of its rules: node play_one_game.mjs [GAME]

import { open } from 'yatz';

const yatz = await open({ rules: process.argv[2] });

let game = await yatz.call('match', { players: ['You', { name: 'Robot', computer: 'easy' }], seed: 1 });
while (game.turn) {
  const { seat, dice, request } = game.turn;
  /** @type {import('yatz').Action} */
  let action = { do: game.players[seat].computer ? 'computer' : 'roll' };
  if (seat === 0 && dice && request) {
    // Your own game would let the player choose from game.turn.moves, and show this as a hint.
    const [best] = (await yatz.call('advise', request)).moves;
    console.log(dice.join(' '), best.move);
    action = { do: 'move', move: best.move };
  }
  game = await yatz.call('match', { record: game.record, action });
}
for (const { name, score } of game.players) console.log(`${name}: ${score}`);
