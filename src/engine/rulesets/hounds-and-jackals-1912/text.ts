import type { RulesText } from '../../core/words';

export const text = (): RulesText => ({
  summary: 'hounds-1912.summary',
  history: 'hounds-1912.history',
  sections: [
    {
      id: 'board',
      title: 'section.board',
      rules: ['hounds-1912.board.tracks', 'hounds-1912.board.links', 'hounds.board.beads'],
      rulings: [],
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
      rules: ['hounds-1912.throwing.sticks', 'hounds-1912.throwing.odds'],
      rulings: [],
    },
    {
      id: 'moving',
      title: 'section.moving',
      rules: [
        'hounds.moving.turn',
        'hounds-1912.moving.enter',
        'hounds-1912.moving.advance',
        'hounds-1912.moving.occupied',
        'hounds-1912.moving.link',
        'hounds-1912.moving.again',
        'hounds-1912.moving.bear-off',
      ],
      rulings: ['hounds-1912.moving.far-end'],
    },
    {
      id: 'end',
      title: 'section.end',
      rules: ['hounds-1912.end.win', 'hounds.end.resigning'],
      rulings: [],
    },
  ],
});
