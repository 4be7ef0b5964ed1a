// For a test to import before anything else of the engine.
import english from '../../../src/engine/languages/en.json';
import { RULESETS } from '../../../src/engine/rulesets/registry';
import { chase } from './chase';
import messages from './en.json';

Object.assign(english, messages);
RULESETS.push(chase);
