// Not `toLocaleString`: a page's first use of `Intl` takes a slow phone about 70 ms.
const grouped = (n: number) => String(n).replaceAll(/\B(?=(\d{3})+$)/g, ",");
const count = (n: number, noun: string) => `${grouped(n)} ${noun}${n === 1 ? "" : "s"}`;
const hiddenInDiff = (n: number, changed: number, noun: string) =>
  changed
    ? `${count(n, noun)} not shown, ${grouped(changed)} changed`
    : `${count(n, `unchanged ${noun}`)} not shown`;

const messages = {
  // Approvals
  approvalNeeded: "Approval needed",
  approval: "Approval",
  allow: "Allow",
  deny: "Deny",
  confirmDeny: "Deny request",
  dangerous: "High risk",
  approvalUnreadable: "This request cannot be read, so it cannot be allowed.",
  hiddenInArguments: "These arguments hold characters that are normally invisible.",
  hiddenInName: "This tool’s name holds characters that are normally invisible.",
  lookAlikes: "A word here has look-alike letters from another alphabet.",
  unexpectedArguments: "These arguments are not what this app expects for this tool.",
  repeatedKeys: "A key appears more than once. The tool may use any of its values.",
  roundedNumbers: "A long number may have been rounded before it reached this card.",

  // Arguments
  arguments: "Arguments",
  json: "JSON",
  noArguments: "No arguments",
  items: (n: number) => count(n, "item"),
  fields: (n: number) => count(n, "field"),
  repeated: "repeated",
  rounded: "may be rounded",
  rebuiltJson: "Rebuilt from parsed values. This is not the original text.",
  argumentsTooLarge: "These arguments are over 16 MB. They cannot be shown, or allowed.",
  argumentsTooDeep: "These arguments are over 200 levels deep. They cannot be shown, or allowed.",
  folded: (values: number, characters: number) =>
    `${values ? count(values, "value") : count(characters, "character")} not shown`,
  showMore: "Show more",
  showEnd: "Skip to the end",
  showLess: "Show less",
  showEarlier: "Show earlier",

  // Tables and diffs
  rows: (n: number) => count(n, "row"),
  rowsNotShown: (n: number) => `${count(n, "row")} not shown`,
  missing: "missing",
  oddRow: "Unlike the other rows",
  moreOddRows: (n: number) => `${count(n, "more unusual row")} not shown`,
  /** Follows a column's usual value. */
  inRows: (n: number) => `in ${count(n, "row")}`,
  numberRange: (least: string, most: string) => `from ${least} to ${most}`,
  differentValues: (n: number) => count(n, "different value"),
  /** Follows any of the three above. */
  missingFromRows: (n: number) => `, missing from ${count(n, "row")}`,
  linesNotShown: (n: number, changed: number) => hiddenInDiff(n, changed, "line"),
  fieldsNotShown: (n: number, changed: number) => hiddenInDiff(n, changed, "field"),
  changeNotShown: "An old and a new value not shown",
  noChange: "The two are the same.",
  jsonInString: "a string of JSON",
  showAsText: "Show as text",
  showAsJson: "Show as JSON",

  // Secrets and Find
  secret: "secret",
  reveal: "Reveal",
  hide: "Hide",
  copiedSecret: "What you copied includes a secret.",
  find: "Find",
  findInArguments: "Find in the arguments",
  previousMatch: "Previous match",
  nextMatch: "Next match",
  matchOf: (place: number, total: number, hasMore: boolean) =>
    `${grouped(place)} of ${grouped(total)}${hasMore ? "+" : ""}`,
  notFound: "No matches",

  // Forms
  formHeading: (questions: number) =>
    questions > 1 ? `The agent has ${questions} questions` : "The agent has a question",
  questions: (n: number) => count(n, "question"),
  submit: "Submit",
  askAnotherWay: "Ask another way",
  decline: "Decline",
  confirmDecline: "Decline to answer",
  formUnreadable: "This form cannot be read. Decline it, and the agent will carry on.",
  optional: "Optional",
  clear: "Clear",
  yes: "Yes",
  no: "No",
  other: "Other",
  otherAnswer: "Other answer",
  filterOptions: "Filter options",
  optionsShown: (shown: number, total: number) => `${grouped(shown)} of ${count(total, "option")}`,
  alsoChosen: "Chosen:",
  remove: (label: string) => `Remove ${label}`,
  noMatches: "No option matches.",
  unsupportedQuestion: "This question cannot be shown here. The agent will ask another way.",
  loading: "Loading…",
  stillLoading: "This question is still loading.",
  answerRequired: "Enter an answer.",
  choiceRequired: "Choose an answer.",
  otherRequired: "Enter your own answer, or choose another.",
  invalidAnswer: "This answer cannot be used.",
  checkFields: "Check the fields above.",
  inexactAnswer: "It has a number that cannot be shown exactly.",
  skipped: "Skipped",
  notShown: "Not shown",

  // Dates and numbers
  notADate: "Enter a whole date.",
  moreThanADate: "This cannot be read as a date. Enter only the day, the month and the year.",
  noSuchDay: "There is no such day.",
  yearInFull: "Enter the year with four digits.",
  yearNotGregorian: "Enter the year in the Gregorian calendar, such as 2030.",
  wrongWeekday: "That date is on another day of the week.",
  ambiguousDate: (a: string, b: string) => `This could mean ${a} or ${b}. Choose the one you mean.`,
  whichDoYouMean: "Which do you mean?",
  openCalendar: "Open the calendar",
  forExample: (example: string) => `For example, ${example}`,
  between: (min: string, max: string) => `From ${min} to ${max}`,
  from: (min: string) => `From ${min} onwards`,
  upTo: (max: string) => `Up to ${max}`,
  readAs: (number: string) => `Read as ${number}`,
  numberHasUnit: "Enter a number in full, without a unit or a symbol.",
  dateTooEarly: (min: string) => `Choose ${min} or later.`,
  dateTooLate: (max: string) => `Choose ${max} or earlier.`,
  notANumber: (example: string) => `Enter a number, such as ${example}.`,
  ambiguousNumber: (a: string, b: string) =>
    `This could mean ${a} or ${b}. Choose the one you mean.`,
  numberTooLong: "This number has too many digits to send exactly.",
  notAnInteger: "Enter a whole number.",
  numberTooSmall: (min: string) => `Enter ${min} or more.`,
  numberTooLarge: (max: string) => `Enter ${max} or less.`,

  // Both cards
  reason: "Reason",
  reasonHint: "Optional. The agent reads this.",
  back: "Back",
  copy: "Copy",
  copied: "Copied",
  copyFailed: "Could not copy",
  details: "Details",
  justMoved: "This just moved. Check it, and press again.",
  tooSoon: "That was too quick. Check it, and press again.",
  viewOnly: "View only",
  changed: "The agent changed this request. Please read it again.",
  askedAgain: "The agent is asking about this again.",
  hoursLeft: (hours: number) => `${hours} h left`,
  minutesLeft: (minutes: number) => `${minutes} min left`,
  due: "Expires soon",
  approvalArrived: (tool: string) => `The agent is waiting for approval to use ${tool}.`,
  formArrived: "The agent is waiting for your answers.",
  outcomeArrived: (outcome: string, subject: string) => `${subject}: ${outcome}.`,

  // Failures to send
  notSent: "This was not sent. Check your connection and try again.",
  maybeSent: "This may have been sent, but nothing has confirmed it. It is safe to try again.",
  maybeSentServerError:
    "This may have been sent, but the server had an error. It is safe to try again.",
  serverError: "This was not sent. The server had an error, so try again in a moment.",
  rateLimited:
    "This was not sent. The server is getting too many requests, so wait before you try again.",
  retryAfter: (seconds: number) => `It asks you to wait ${count(seconds, "second")}.`,
  answerTooLarge: "This was not sent. It is too long, so shorten it and try again.",
  signedOut: "This was not sent. You may be signed out, so sign in and try again.",
  youPressed: (button: string) => `You pressed “${button}”.`,
  earlierMayHaveArrived: (button: string) => `Your earlier “${button}” may still have arrived.`,
  earlierArrived: (button: string) => `Your earlier “${button}” arrived after all.`,
  readingBeforeSend: "Reading the latest events before sending…",
  refused: "This answer was not accepted.",
  notPermitted: "This was not sent: you are not permitted to give this answer.",
  unconfirmed: "This was not accepted, and the request seems to be still waiting. Try again.",

  // Receipts
  checking: "Checking",
  sent: "Sent",
  allowed: "Allowed",
  denied: "Denied",
  submitted: "Answered",
  declined: "Declined",
  expired: "Timed out",
  voided: "No longer needed",
  superseded: "Replaced",
  closed: "No longer waiting",
  sentDetail: "Not confirmed yet.",
  expiredDetail: "Nobody answered within 24 hours.",
  voidedDetail: "The run ended before anyone answered.",
  supersededDetail: "The agent asked again.",
  notShownDetail: "This form could not be shown here, so the agent will ask another way.",
  closedDetail: "How it ended is not known.",
  answeredElsewhere: "This was answered elsewhere.",
  callFailed: "The call failed.",
  result: "Result",
  noResult: "No result yet",
  waitingForResult: "Waiting for the result",
  noResultCame: "The run ended, and no result came.",
  attachment: "(not text)",
  askedAt: "Asked",
  endedAt: "Ended",
  overruled: "Your answer did not apply: this request had already ended.",
  misapplied: "The agent asked again just as you answered. Your answer went to the new request.",
  unsent: "What you typed was not sent.",
  dismiss: "Dismiss",

  // Sessions and lists
  reconnecting: "Reconnecting…",
  connectionFailed: "Requests cannot be loaded.",
  connectionSignedOut: "Requests cannot be loaded. You may be signed out.",
  stillReading: "Still reading a long session…",
  logTooLarge: "The log has an entry of more than 64 MB, and cannot be loaded.",
  chunkFailed: "The requests could not be shown. Retry, or reload the page.",
  retry: "Retry",
  requests: "Requests",
  waiting: (n: number) => `${grouped(n)} waiting`,
  needsAttention: "A request needs your attention.",
  nothingWaiting: "Nothing is waiting for you.",
  noHistory: "No requests have been settled.",
  sessionsAffected: (n: number, total: number) => `${grouped(n)} of ${count(total, "session")}`,
  search: "Search",
  rowsOf: (first: number, last: number, total: number) =>
    `${grouped(first)}–${grouped(last)} of ${grouped(total)}`,
  previousPage: "Previous",
  nextPage: "Next",
  chooseRequest: "Choose a request to open it.",
  allRequests: "All requests",
  needsALook: "Needs a look",
  searchReceipts: "Search receipts",
  searching: "Searching…",
  receiptsFound: (n: number) => `${count(n, "receipt")} found.`,
  searchedAll: "Searched the whole session.",
  searchedBackTo: (time: string) => `Searched back to ${time}.`,
  filterRequests: "Kind of request",
  filterAll: "All",
  filterApprovals: "Approvals",
  filterForms: "Forms",
};

/** Every piece of text that the kit shows or speaks. Each is a string, or a function that returns one. */
export type Messages = typeof messages;

/** A language. English stands in for any message that it lacks, such as one added in a later release. */
export interface Locale {
  /** Its BCP 47 tag, for `lang` and for dates and numbers. */
  lang: string;
  /** The messages that it translates. */
  messages: Partial<Messages>;
}

/** A language with every message: one that the kit ships, or what it makes of an app's. */
export interface CompleteLocale extends Locale {
  /** Every message. */
  messages: Messages;
}

/** English, which is built in. */
export const en: CompleteLocale = { lang: "en", messages };
