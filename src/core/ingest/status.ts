import { searchKey } from "../lib/text.ts";

/**
 * An order's line only ever moves on through these, so an older export cannot take it back. An "open" one is placed,
 * and nothing says whether it is paid; it counts as a sale.
 */
export const LINE_STATES = ["open", "unpaid", "paid", "cancelled", "returned"] as const;

export type LineState = (typeof LINE_STATES)[number];

const whole = (words: string) => new RegExp(`^(${words.trim().replaceAll(/\s*\n\s*/g, "|")})$`);

/** Without accents, and without the words in `FILLER`. */
const ORDER_WORDS: Record<LineState, RegExp> = {
  open: whole(`
    |pending|on hold|holded|open|new|placed|received|authori[sz]ed|confirmed|accepted|approved|unfulfilled|unshipped|invoiced
    (back|pre) ?order(ed)?|in progress|offen|neu|bestatigt|in wartestellung|en attente|en espera|pendiente|pendente|in sospeso|in de wacht`),
  unpaid: whole(`
    unpaid|not paid|(pending|awaiting) payment|payment (pending|review)|failed|declined|denied|expired|abandoned|(checkout |auto )?draft|incomplete
    unbezahlt|zahlung ausstehend|fehlgeschlagen|entwurf|attente paiement|en attente de paiement|impayee?|echouee?|brouillon
    pendiente de pago|fallid[oa]|pagamento pendente|malsucedid[oa]|in attesa di pagamento|fallit[oa]|onbetaald|wachtend op betaling|mislukt`),
  // An export does not say which line of a partly refunded order came back.
  paid: whole(`
    paid|completed?|processing|processed|shipped|fulfilled|delivered|dispatched|despatched|sent|collected|picked up|packed|in transit
    captured|settled|success(ful)?|succeeded|done|ok|sold|sale|(awaiting|ready for) (fulfil+ment|shipment|pickup)|ready to ship
    part(ial)?ly (paid|refunded|returned|shipped|fulfilled)|partial refund|teilweise \\w+|bezahlt|abgeschlossen|fertiggestellt|in bearbeitung
    versendet|versandt|geliefert|payee?|terminee?|en cours|expediee?|livree?|pagad[oa]|completad[oa]|procesando|enviad[oa]|entregad[oa]
    pag[oa]|concluid[oa]|processando|entregue|pagat[oa]|completat[oa]|in lavorazione|spedit[oa]|betaald|afgerond|voltooid|in behandeling|verzonden`),
  cancelled: whole(`
    cancel|cancell?ed( .*)?|void(ed)?|fraud|trash|spam|rejected|deleted
    storniert|abgebrochen|annulee?|cancelad[oa]|anulad[oa]|annullat[oa]|geannuleerd`),
  returned: whole(`
    refund(ed)?|return(ed)?|charge ?back|charged back|reversed
    (ruck)?erstattet|retoure|retourniert|remboursee?|retournee?|reembolsad[oa]|devuelt[oa]|devolvid[oa]|rimborsat[oa]|terugbetaald`),
};
const FILLER = /^(wc|order|fully|full) |^payment (?!pending|review)| in full$/g;

/** What two spellings of a status share. */
export function statusKey(cell: string): string {
  return searchKey(cell.replaceAll(/[.!]+$/g, ""));
}

/** `undefined` for a word that could mean either, such as "Closed". */
export function lineStateOf(cell: string): LineState | undefined {
  const words = statusKey(cell).replaceAll(FILLER, "");
  return LINE_STATES.find((state) => ORDER_WORDS[state].test(words));
}

export function isSale(state: LineState): boolean {
  return state === "open" || state === "paid";
}

export function furthest(states: LineState[]): LineState {
  return LINE_STATES.findLast((state) => states.includes(state)) ?? "open";
}

/** An unapproved review may yet be published. A withdrawn one stays out. */
export type ReviewState = "published" | "unapproved" | "withdrawn";

const WITHDRAWN_REVIEW = whole("spam|(post )?trash(ed)?|rejected|deleted|removed|fraud");
const UNAPPROVED_REVIEW = whole(
  "0|no|false|pending( .*)?|hold|on hold|draft|hidden|(un|not )(approved|published)|disapproved|awaiting .*",
);

export function reviewStateOf(cell: string): ReviewState {
  const words = statusKey(cell);
  if (WITHDRAWN_REVIEW.test(words) || ORDER_WORDS.returned.test(words) || ORDER_WORDS.cancelled.test(words))
    return "withdrawn";
  return UNAPPROVED_REVIEW.test(words) ? "unapproved" : "published";
}
