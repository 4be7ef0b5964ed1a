// The entry of /embed.js, which is at the server's root, under whatever prefix a proxy has added.
import { defineTabaGame } from './taba-game';

defineTabaGame(new URL('.', import.meta.url).href);
