import type { CompleteLocale } from "./en.js";
import { numbersIn } from "./numbers.js";

const { number, plural } = numbersIn("fr");
const count = (n: number, one: string, other: string) => {
  const of = /^[aeéiou]/.test(other) ? "d’" : "de ";
  return plural(n, { one: `# ${one}`, many: `# ${of}${other}`, other: `# ${other}` });
};
const rows = (n: number) => count(n, "ligne", "lignes");
const hiddenLines = (n: number) => count(n, "ligne masquée", "lignes masquées");
const ambiguous = (a: string, b: string) =>
  `Cela peut signifier ${a} ou ${b}. Précisez votre choix.`;

/** French. */
export const fr: CompleteLocale = {
  lang: "fr",
  messages: {
    approvalNeeded: "Approbation requise",
    approval: "Approbation",
    allow: "Autoriser",
    deny: "Refuser",
    confirmDeny: "Refuser la demande",
    dangerous: "Risque élevé",
    approvalUnreadable: "Cette demande est illisible et ne peut donc pas être autorisée.",
    hiddenInArguments: "Ces arguments contiennent des caractères normalement invisibles.",
    hiddenInName: "Le nom de cet outil contient des caractères normalement invisibles.",
    lookAlikes: "Un mot contient des lettres ressemblantes issues d’un autre alphabet.",
    unexpectedArguments: "Ces arguments ne sont pas ceux que l’application attend pour cet outil.",
    repeatedKeys:
      "Une clé apparaît plusieurs fois. L’outil peut utiliser n’importe laquelle de ses valeurs.",
    roundedNumbers: "Un nombre long a peut-être été arrondi avant d’arriver sur cette carte.",

    arguments: "Arguments",
    json: "JSON",
    noArguments: "Aucun argument",
    items: (n) => count(n, "élément", "éléments"),
    fields: (n) => count(n, "champ", "champs"),
    repeated: "en double",
    rounded: "peut-être arrondi",
    rebuiltJson: "Reconstitué à partir des valeurs analysées. Ce n’est pas le texte d’origine.",
    argumentsTooLarge:
      "Ces arguments dépassent 16\u00A0Mo. Ils ne peuvent être ni affichés ni autorisés.",
    argumentsTooDeep:
      "Ces arguments dépassent 200 niveaux. Ils ne peuvent être ni affichés ni autorisés.",
    folded: (values, characters) =>
      values
        ? count(values, "valeur masquée", "valeurs masquées")
        : count(characters, "caractère masqué", "caractères masqués"),
    showMore: "Afficher plus",
    showEnd: "Aller à la fin",
    showLess: "Afficher moins",
    showEarlier: "Voir les précédents",

    rows: rows,
    rowsNotShown: hiddenLines,
    missing: "absent",
    oddRow: "Différente des autres lignes",
    moreOddRows: (n) =>
      count(n, "autre ligne inhabituelle masquée", "autres lignes inhabituelles masquées"),
    inRows: (n) => `dans ${rows(n)}`,
    numberRange: (least, most) => `de ${least} à ${most}`,
    differentValues: (n) => count(n, "valeur distincte", "valeurs distinctes"),
    missingFromRows: (n) => `, absent de ${rows(n)}`,
    linesNotShown: (n, changed) =>
      changed
        ? `${hiddenLines(n)}, dont ${plural(changed, { one: "# modifiée", other: "# modifiées" })}`
        : count(n, "ligne inchangée masquée", "lignes inchangées masquées"),
    fieldsNotShown: (n, changed) =>
      changed
        ? `${count(n, "champ masqué", "champs masqués")}, dont ${plural(changed, { one: "# modifié", other: "# modifiés" })}`
        : count(n, "champ inchangé masqué", "champs inchangés masqués"),
    changeNotShown: "Ancienne et nouvelle valeurs masquées",
    noChange: "Les deux sont identiques.",
    jsonInString: "une chaîne JSON",
    showAsText: "Afficher en texte",
    showAsJson: "Afficher en JSON",

    secret: "secret",
    reveal: "Afficher",
    hide: "Masquer",
    copiedSecret: "Ce que vous avez copié contient un secret.",
    find: "Chercher",
    findInArguments: "Rechercher dans les arguments",
    previousMatch: "Résultat précédent",
    nextMatch: "Résultat suivant",
    matchOf: (place, total, hasMore) =>
      `${number(place)} sur ${number(total)}${hasMore ? "+" : ""}`,
    notFound: "Aucun résultat",

    formHeading: (questions) =>
      questions > 1 ? `L’agent a ${number(questions)} questions` : "L’agent a une question",
    questions: (n) => count(n, "question", "questions"),
    submit: "Envoyer",
    askAnotherWay: "Faire reformuler",
    decline: "Ne pas répondre",
    confirmDecline: "Laisser sans réponse",
    formUnreadable:
      "Ce formulaire est illisible. Choisissez «\u00A0Ne pas répondre\u00A0» pour que l’agent continue.",
    optional: "Facultatif",
    clear: "Effacer",
    yes: "Oui",
    no: "Non",
    other: "Autre",
    otherAnswer: "Autre réponse",
    filterOptions: "Filtrer les options",
    optionsShown: (shown, total) => `${count(shown, "option", "options")} sur ${number(total)}`,
    alsoChosen: "Sélection\u00A0:",
    remove: (label) => `Retirer ${label}`,
    noMatches: "Aucune option ne correspond.",
    unsupportedQuestion: "Cette question ne peut pas s’afficher ici. L’agent la posera autrement.",
    loading: "Chargement…",
    stillLoading: "Cette question est en cours de chargement.",
    answerRequired: "Saisissez une réponse.",
    choiceRequired: "Choisissez une réponse.",
    otherRequired: "Saisissez votre propre réponse ou choisissez-en une autre.",
    invalidAnswer: "Cette réponse ne peut pas être utilisée.",
    checkFields: "Vérifiez les champs ci-dessus.",
    inexactAnswer: "Elle contient un nombre impossible à afficher exactement.",
    skipped: "Ignorée",
    notShown: "Non affichée",

    notADate: "Saisissez une date complète.",
    moreThanADate: "Cette date est illisible. Saisissez uniquement le jour, le mois et l’année.",
    noSuchDay: "Ce jour n’existe pas.",
    yearInFull: "Saisissez l’année sur quatre chiffres.",
    yearNotGregorian: "Saisissez l’année du calendrier grégorien, par exemple 2030.",
    wrongWeekday: "Cette date tombe un autre jour de la semaine.",
    ambiguousDate: ambiguous,
    whichDoYouMean: "Que voulez-vous dire\u00A0?",
    openCalendar: "Ouvrir le calendrier",
    forExample: (example) => `Par exemple, ${example}`,
    between: (min, max) => `Entre ${min} et ${max}`,
    from: (min) => `Au minimum\u00A0: ${min}`,
    upTo: (max) => `Au maximum\u00A0: ${max}`,
    readAs: (value) => `Interprété comme ${value}`,
    numberHasUnit: "Saisissez le nombre complet, sans unité ni symbole.",
    dateTooEarly: (min) => `Choisissez le ${min} ou une date ultérieure.`,
    dateTooLate: (max) => `Choisissez le ${max} ou une date antérieure.`,
    notANumber: (example) => `Saisissez un nombre, par exemple ${example}.`,
    ambiguousNumber: ambiguous,
    numberTooLong: "Ce nombre a trop de chiffres pour être envoyé exactement.",
    notAnInteger: "Saisissez un nombre entier.",
    numberTooSmall: (min) => `Saisissez ${min} ou plus.`,
    numberTooLarge: (max) => `Saisissez ${max} ou moins.`,

    reason: "Motif",
    reasonHint: "Facultatif. L’agent le lira.",
    back: "Retour",
    copy: "Copier",
    copied: "Copié",
    copyFailed: "Copie impossible",
    details: "Détails",
    justMoved: "Cet élément vient de bouger. Vérifiez, puis appuyez à nouveau.",
    tooSoon: "C’était trop rapide. Vérifiez, puis appuyez à nouveau.",
    viewOnly: "Lecture seule",
    changed: "L’agent a modifié cette demande. Veuillez la relire.",
    askedAgain: "L’agent renouvelle cette demande.",
    hoursLeft: (hours) => `Encore ${number(hours)}\u00A0h`,
    minutesLeft: (minutes) => `Encore ${number(minutes)}\u00A0min`,
    due: "Expire bientôt",
    approvalArrived: (tool) => `L’agent attend une approbation pour utiliser ${tool}.`,
    formArrived: "L’agent attend vos réponses.",
    outcomeArrived: (outcome, subject) => `${subject}\u00A0: ${outcome}.`,

    notSent: "L’envoi a échoué. Vérifiez votre connexion et réessayez.",
    maybeSent:
      "L’envoi a peut-être abouti, mais rien ne le confirme. Vous pouvez réessayer sans risque.",
    maybeSentServerError:
      "L’envoi a peut-être abouti, mais le serveur a rencontré une erreur. Vous pouvez réessayer sans risque.",
    serverError: "L’envoi a échoué. Le serveur a rencontré une erreur, réessayez dans un instant.",
    rateLimited:
      "L’envoi a échoué. Le serveur reçoit trop de requêtes, patientez avant de réessayer.",
    retryAfter: (seconds) => `Patientez ${count(seconds, "seconde", "secondes")}.`,
    answerTooLarge: "L’envoi a échoué. Le texte est trop long, raccourcissez-le et réessayez.",
    signedOut:
      "L’envoi a échoué. Votre connexion a peut-être expiré, reconnectez-vous et réessayez.",
    youPressed: (button) => `Vous avez appuyé sur «\u00A0${button}\u00A0».`,
    earlierMayHaveArrived: (button) =>
      `Votre précédent «\u00A0${button}\u00A0» est peut-être tout de même arrivé.`,
    earlierArrived: (button) => `Votre précédent «\u00A0${button}\u00A0» est finalement arrivé.`,
    readingBeforeSend: "Lecture des derniers événements avant l’envoi…",
    refused: "Cette réponse n’a pas été acceptée.",
    notPermitted: "L’envoi a échoué\u00A0: vous n’avez pas le droit de donner cette réponse.",
    unconfirmed: "L’envoi n’a pas été accepté et la demande semble toujours en attente. Réessayez.",

    checking: "Vérification",
    sent: "Envoyée",
    allowed: "Autorisée",
    denied: "Refusée",
    submitted: "Réponse donnée",
    declined: "Laissée sans réponse",
    expired: "Expirée",
    voided: "Devenue inutile",
    superseded: "Remplacée",
    closed: "N’est plus en attente",
    sentDetail: "Pas encore de confirmation.",
    expiredDetail: "Personne n’a répondu dans les 24 heures.",
    voidedDetail: "L’exécution s’est terminée avant toute réponse.",
    supersededDetail: "L’agent a renouvelé sa demande.",
    notShownDetail:
      "Ce formulaire n’a pas pu s’afficher ici. L’agent posera ses questions autrement.",
    closedDetail: "Son issue est inconnue.",
    answeredElsewhere: "La réponse a été donnée ailleurs.",
    callFailed: "L’appel a échoué.",
    result: "Résultat",
    noResult: "Pas encore de résultat",
    waitingForResult: "En attente du résultat",
    noResultCame: "L’exécution s’est terminée sans résultat.",
    attachment: "(non textuel)",
    askedAt: "Demandée",
    endedAt: "Terminée",
    overruled:
      "Votre réponse n’a pas été prise en compte\u00A0: cette demande était déjà terminée.",
    misapplied:
      "L’agent a renouvelé sa demande pendant que vous répondiez. Votre réponse s’est appliquée à la nouvelle demande.",
    unsent: "Votre saisie n’a pas été envoyée.",
    dismiss: "Fermer",

    reconnecting: "Reconnexion…",
    connectionFailed: "Impossible de charger les demandes.",
    connectionSignedOut:
      "Impossible de charger les demandes. Vous devez peut-être vous reconnecter.",
    stillReading: "Lecture d’une longue session en cours…",
    logTooLarge: "Le journal contient une entrée de plus de 64\u00A0Mo et ne peut pas être chargé.",
    chunkFailed: "Impossible d’afficher les demandes. Réessayez, ou rechargez la page.",
    retry: "Réessayer",
    requests: "Demandes",
    waiting: (n) => `${number(n)} en attente`,
    needsAttention: "Une demande requiert votre attention.",
    nothingWaiting: "Aucune demande en attente.",
    noHistory: "Aucune demande traitée.",
    sessionsAffected: (n, total) => `${count(n, "session", "sessions")} sur ${number(total)}`,
    search: "Rechercher",
    rowsOf: (first, last, total) => `${number(first)}–${number(last)} sur ${number(total)}`,
    previousPage: "Précédent",
    nextPage: "Suivant",
    chooseRequest: "Choisissez une demande pour l’ouvrir.",
    allRequests: "Toutes les demandes",
    needsALook: "À vérifier",
    searchReceipts: "Rechercher dans l’historique",
    searching: "Recherche…",
    receiptsFound: (n) => `${count(n, "résultat trouvé", "résultats trouvés")}.`,
    searchedAll: "La recherche a couvert toute la session.",
    searchedBackTo: (time) => `La recherche est remontée jusqu’au ${time}.`,
    filterRequests: "Type de demande",
    filterAll: "Toutes",
    filterApprovals: "Approbations",
    filterForms: "Formulaires",
  },
};
