import { type ArgumentsHost, Catch, type ExceptionFilter } from '@nestjs/common';
import { Problem } from '../../platform/errors/problem';
import { ProblemFilter } from '../../platform/http/problem.filter';
import type { ApiRequest } from '../caller';
import { Credentials } from './credentials';

/** Before a cached caller gets any error, their token is read again: if it is dead, that is the only thing to tell them. */
@Catch()
export class RecheckCallerFilter implements ExceptionFilter {
  constructor(
    private readonly credentials: Credentials,
    private readonly problems: ProblemFilter,
  ) {}

  async catch(error: unknown, host: ArgumentsHost): Promise<void> {
    const { caller } = host.switchToHttp().getRequest<ApiRequest>();
    if (caller && error instanceof Problem)
      await this.credentials.recheck(caller).catch((refusal: unknown) => (error = refusal));
    this.problems.catch(error, host);
  }
}
