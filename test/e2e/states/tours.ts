// The whole product, a state at a time, for the accessibility tests and the contact sheets.
import { eachKindOfPage } from '../../support/built.js';
import { open } from '../fixtures.ts';
import { visitBookStates } from './book.ts';
import { visitCampaign } from './campaign.ts';
import { visitAttempts, visitNegotiations } from './play.ts';

async function visitPages(page, inspect) {
  for (const path of eachKindOfPage()) {
    await open(page, path);
    await inspect(path);
  }
}

/** Each calls `inspect(state, page?)` with every one of its states showing. */
export const TOURS = {
  pages: visitPages,
  book: visitBookStates,
  negotiations: visitNegotiations,
  attempts: visitAttempts,
  campaign: visitCampaign,
};
