import { runDeferred } from './deferred';

afterAll(runDeferred);
