// The entry of `taba-client/element`. A bundler's copy was served by no Taba server, so it has no default one.
import { defineTabaGame } from './taba-game';

defineTabaGame();
