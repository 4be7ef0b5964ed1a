import { PGlite } from '@electric-sql/pglite';
import { causeOf } from '../../errors/user-error';

// Creates an empty database in the folder given as an argument. This runs as a child process, because initdb
// takes about 600 MB, and the server would never get all of that memory back.
void PGlite.create(process.argv[2]).then(
  (postgres) => postgres.close(),
  (error: unknown) => {
    console.log(causeOf(error));
    process.exit(1);
  },
);
