import type { RulesText } from '../../core/words';

export const text = (): RulesText => ({
  summary: 'hounds.summary',
  history: 'hounds.history',
  sections: [
    {
      id: 'board',
      title: 'section.board',
      rules: ['hounds.board.tracks', 'hounds.board.spaces', 'hounds.board.beads'],
      rulings: ['hounds.board.length'],
    },
    {
      id: 'opening',
      title: 'section.opening',
      rules: ['hounds.opening.order'],
      rulings: ['opening.tie'],
    },
    {
      id: 'throwing',
      title: 'section.throwing',
      rules: ['hounds.throwing.sticks', 'hounds.throwing.odds'],
      rulings: [],
    },
    {
      id: 'moving',
      title: 'section.moving',
      rules: [
        'hounds.moving.turn',
        'hounds.moving.enter',
        'hounds.moving.advance',
        'hounds.moving.bridge',
        'hounds.moving.bear-off',
      ],
      rulings: [
        'hounds.moving.one-way',
        'hounds.moving.far-end',
        'hounds.moving.off-the-track',
        'hounds.moving.goal',
        'hounds.moving.choice',
      ],
    },
    {
      id: 'end',
      title: 'section.end',
      rules: ['hounds.end.win', 'hounds.end.resigning'],
      rulings: ['hounds.end.draw'],
    },
  ],
});
