import type { CompleteLocale } from "./en.js";
import { numbersIn } from "./numbers.js";

// Runtimes differ on Arabic's default digits, and a server must write what the browser does.
const { number, plural } = numbersIn("ar-u-nu-latn");

/** A noun as it follows 3 to 10 (`few`), 11 to 99 (`many`) and the rest, and alone for 1 and 2. */
const noun = (one: string, two: string, few: string, many: string, other: string) => (n: number) =>
  plural(n, {
    zero: `# ${few}`,
    one,
    two,
    few: `# ${few}`,
    many: `# ${many}`,
    other: `# ${other}`,
  });

const items = noun("عنصر واحد", "عنصران", "عناصر", "عنصرًا", "عنصر");
const fields = noun("حقل واحد", "حقلان", "حقول", "حقلًا", "حقل");
const rows = noun("صف واحد", "صفان", "صفوف", "صفًا", "صف");
const questions = noun("سؤال واحد", "سؤالان", "أسئلة", "سؤالًا", "سؤال");
const differentValues = noun(
  "قيمة واحدة",
  "قيمتان مختلفتان",
  "قيم مختلفة",
  "قيمة مختلفة",
  "قيمة مختلفة",
);

// The dual takes another ending after a preposition or a verbal noun.
const ofRows = noun("صف واحد", "صفين", "صفوف", "صفًا", "صف");
const ofFields = noun("حقل واحد", "حقلين", "حقول", "حقلًا", "حقل");
const ofLines = noun("سطر واحد", "سطرين", "أسطر", "سطرًا", "سطر");
const ofValues = noun("قيمة واحدة", "قيمتين", "قيم", "قيمة", "قيمة");
const ofCharacters = noun("حرف واحد", "حرفين", "أحرف", "حرفًا", "حرف");
const ofOptions = noun("خيار واحد", "خيارين", "خيارات", "خيارًا", "خيار");
const ofSessions = noun("جلسة واحدة", "جلستين", "جلسات", "جلسة", "جلسة");
const ofReceipts = noun("سجل واحد", "سجلين", "سجلات", "سجلًا", "سجل");
const ofHours = noun("ساعة", "ساعتين", "ساعات", "ساعة", "ساعة");
const ofMinutes = noun("دقيقة", "دقيقتين", "دقائق", "دقيقة", "دقيقة");
const ofSeconds = noun("ثانية واحدة", "ثانيتين", "ثوانٍ", "ثانية", "ثانية");

/** Keeps a value in its own order: among Arabic letters, -5 would show as 5-. */
const isolate = (value: string) => `\u2068${value}\u2069`;
const hiddenInDiff = (hidden: string, changed: number) =>
  `تم إخفاء ${hidden}${changed ? `، تغيّر منها ${number(changed)}` : " بلا تغيير"}`;
const ambiguous = (a: string, b: string) =>
  `قد يعني هذا ${isolate(a)} أو ${isolate(b)}. اختر ما تقصده.`;

/** Arabic. Set `dir="rtl"` on an element around the kit. */
export const ar: CompleteLocale = {
  lang: "ar",
  messages: {
    approvalNeeded: "الموافقة مطلوبة",
    approval: "طلب موافقة",
    allow: "سماح",
    deny: "رفض",
    confirmDeny: "رفض الطلب",
    dangerous: "خطورة عالية",
    approvalUnreadable: "تتعذّر قراءة هذا الطلب، لذا لا يمكن السماح به.",
    hiddenInArguments: "تحتوي هذه المعلمات على أحرف لا تظهر عادةً.",
    hiddenInName: "يحتوي اسم هذه الأداة على أحرف لا تظهر عادةً.",
    lookAlikes: "تحتوي إحدى الكلمات على أحرف مشابهة من أبجدية أخرى.",
    unexpectedArguments: "هذه المعلمات ليست ما يتوقعه التطبيق لهذه الأداة.",
    repeatedKeys: "يتكرر أحد المفاتيح. قد تستخدم الأداة أيًّا من قيمه.",
    roundedNumbers: "ربما تم تقريب عدد طويل قبل وصوله إلى هذه البطاقة.",

    arguments: "المعلمات",
    json: "JSON",
    noArguments: "لا توجد معلمات",
    items: items,
    fields: fields,
    repeated: "مكرر",
    rounded: "ربما تم تقريبه",
    rebuiltJson: "أُعيد بناؤه من القيم بعد تحليلها. هذا ليس النص الأصلي.",
    argumentsTooLarge: "يتجاوز حجم هذه المعلمات 16 ميغابايت. لا يمكن عرضها ولا السماح بها.",
    argumentsTooDeep: "يتجاوز عمق هذه المعلمات 200 مستوى. لا يمكن عرضها ولا السماح بها.",
    folded: (values, characters) =>
      `تم إخفاء ${values ? ofValues(values) : ofCharacters(characters)}`,
    showMore: "عرض المزيد",
    showEnd: "الانتقال إلى النهاية",
    showLess: "عرض أقل",
    showEarlier: "عرض ما سبق",

    rows: rows,
    rowsNotShown: (n) => `تم إخفاء ${ofRows(n)}`,
    missing: "غير موجود",
    oddRow: "يختلف عن بقية الصفوف",
    moreOddRows: (n) => `صفوف أخرى غير معتادة تم إخفاؤها: ${number(n)}`,
    inRows: (n) => `في ${ofRows(n)}`,
    numberRange: (least, most) => `من ${isolate(least)} إلى ${isolate(most)}`,
    differentValues: differentValues,
    missingFromRows: (n) => `، غير موجود في ${ofRows(n)}`,
    linesNotShown: (n, changed) => hiddenInDiff(ofLines(n), changed),
    fieldsNotShown: (n, changed) => hiddenInDiff(ofFields(n), changed),
    changeNotShown: "تم إخفاء قيمة قديمة وأخرى جديدة",
    noChange: "لا فرق بين الاثنين.",
    jsonInString: "نص بتنسيق JSON",
    showAsText: "عرض كنص",
    showAsJson: "عرض بتنسيق JSON",

    secret: "سري",
    reveal: "إظهار",
    hide: "إخفاء",
    copiedSecret: "يتضمن ما نسخته معلومات سرية.",
    find: "بحث",
    findInArguments: "البحث في المعلمات",
    previousMatch: "التطابق السابق",
    nextMatch: "التطابق التالي",
    matchOf: (place, total, hasMore) =>
      `${number(place)} من ${number(total)}${hasMore ? " أو أكثر" : ""}`,
    notFound: "لا توجد نتائج",

    formHeading: (n) => `لدى الوكيل ${n > 1 ? questions(n) : "سؤال"}`,
    questions: questions,
    submit: "إرسال",
    askAnotherWay: "طلب السؤال بطريقة أخرى",
    decline: "عدم الإجابة",
    confirmDecline: "الامتناع عن الإجابة",
    formUnreadable: "تتعذّر قراءة هذا النموذج. اختر «عدم الإجابة» ليتابع الوكيل عمله.",
    optional: "اختياري",
    clear: "مسح",
    yes: "نعم",
    no: "لا",
    other: "غير ذلك",
    otherAnswer: "إجابة أخرى",
    filterOptions: "تصفية الخيارات",
    optionsShown: (shown, total) => `${number(shown)} من ${ofOptions(total)}`,
    alsoChosen: "تم اختيار:",
    remove: (label) => `إزالة ${label}`,
    noMatches: "لا يوجد خيار مطابق.",
    unsupportedQuestion: "لا يمكن عرض هذا السؤال هنا. سيسأل الوكيل بطريقة أخرى.",
    loading: "جارٍ التحميل…",
    stillLoading: "لا يزال هذا السؤال قيد التحميل.",
    answerRequired: "أدخل إجابة.",
    choiceRequired: "اختر إجابة.",
    otherRequired: "أدخل إجابتك، أو اختر إجابة أخرى.",
    invalidAnswer: "لا يمكن استخدام هذه الإجابة.",
    checkFields: "تحقق من الحقول أعلاه.",
    inexactAnswer: "تتضمن عددًا لا يمكن عرضه بدقة.",
    skipped: "تم التخطي",
    notShown: "لم يُعرض",

    notADate: "أدخل تاريخًا كاملًا.",
    moreThanADate: "تتعذّر قراءة هذا كتاريخ. أدخل اليوم والشهر والسنة فقط.",
    noSuchDay: "هذا اليوم غير موجود.",
    yearInFull: "أدخل السنة بأربعة أرقام.",
    yearNotGregorian: "أدخل السنة بالتقويم الميلادي، مثل 2030.",
    wrongWeekday: "يوافق هذا التاريخ يومًا آخر من الأسبوع.",
    ambiguousDate: ambiguous,
    whichDoYouMean: "أيهما تقصد؟",
    openCalendar: "فتح التقويم",
    forExample: (example) => `مثال: ${isolate(example)}`,
    between: (min, max) => `من ${isolate(min)} إلى ${isolate(max)}`,
    from: (min) => `بدءًا من ${isolate(min)}`,
    upTo: (max) => `حتى ${isolate(max)}`,
    readAs: (value) => `القيمة المقروءة: ${isolate(value)}`,
    numberHasUnit: "أدخل العدد كاملًا دون وحدة أو رمز.",
    dateTooEarly: (min) => `اختر ${isolate(min)} أو تاريخًا بعده.`,
    dateTooLate: (max) => `اختر ${isolate(max)} أو تاريخًا قبله.`,
    notANumber: (example) => `أدخل عددًا، مثل ${isolate(example)}.`,
    ambiguousNumber: ambiguous,
    numberTooLong: "أرقام هذا العدد أكثر من أن يُرسل بدقة.",
    notAnInteger: "أدخل عددًا صحيحًا بلا كسور.",
    numberTooSmall: (min) => `أدخل ${isolate(min)} أو أكثر.`,
    numberTooLarge: (max) => `أدخل ${isolate(max)} أو أقل.`,

    reason: "السبب",
    reasonHint: "اختياري. سيقرأه الوكيل.",
    back: "رجوع",
    copy: "نسخ",
    copied: "تم النسخ",
    copyFailed: "تعذّر النسخ",
    details: "التفاصيل",
    justMoved: "تغيّر موضع هذا للتو. راجعه ثم اضغط مجددًا.",
    tooSoon: "كان ذلك سريعًا جدًا. راجع الطلب ثم اضغط مجددًا.",
    viewOnly: "للعرض فقط",
    changed: "غيّر الوكيل هذا الطلب. يُرجى قراءته مجددًا.",
    askedAgain: "يسأل الوكيل عن هذا مجددًا.",
    hoursLeft: (hours) => `ينتهي بعد ${ofHours(hours)}`,
    minutesLeft: (minutes) => `ينتهي بعد ${ofMinutes(minutes)}`,
    due: "ينتهي قريبًا",
    approvalArrived: (tool) => `ينتظر الوكيل الموافقة على استخدام ${tool}.`,
    formArrived: "ينتظر الوكيل إجاباتك.",
    outcomeArrived: (outcome, subject) => `${subject}: ${outcome}.`,

    notSent: "لم يتم الإرسال. تحقق من اتصالك وحاول مجددًا.",
    maybeSent: "ربما تم الإرسال، لكن لم يصل تأكيد. يمكنك المحاولة مجددًا بأمان.",
    maybeSentServerError: "ربما تم الإرسال، لكن حدث خطأ في الخادم. يمكنك المحاولة مجددًا بأمان.",
    serverError: "لم يتم الإرسال. حدث خطأ في الخادم، فحاول مجددًا بعد قليل.",
    rateLimited: "لم يتم الإرسال. يتلقى الخادم طلبات كثيرة جدًا، فانتظر قبل المحاولة مجددًا.",
    retryAfter: (seconds) => `يُرجى الانتظار لمدة ${ofSeconds(seconds)}.`,
    answerTooLarge: "لم يتم الإرسال. النص طويل جدًا، فاختصره وحاول مجددًا.",
    signedOut: "لم يتم الإرسال. ربما تم تسجيل خروجك، فسجّل الدخول وحاول مجددًا.",
    youPressed: (button) => `ضغطت على «${button}».`,
    earlierMayHaveArrived: (button) => `ربما وصل اختيارك السابق «${button}» رغم ذلك.`,
    earlierArrived: (button) => `تبيّن أن اختيارك السابق «${button}» قد وصل.`,
    readingBeforeSend: "جارٍ قراءة آخر الأحداث قبل الإرسال…",
    refused: "لم تُقبل هذه الإجابة.",
    notPermitted: "لم يتم الإرسال: ليست لديك صلاحية تقديم هذه الإجابة.",
    unconfirmed: "لم يُقبل هذا، ويبدو أن الطلب لا يزال قيد الانتظار. حاول مجددًا.",

    checking: "جارٍ التحقق",
    sent: "تم الإرسال",
    allowed: "تم السماح",
    denied: "تم الرفض",
    submitted: "تمت الإجابة",
    declined: "امتناع عن الإجابة",
    expired: "انتهت المهلة",
    voided: "لم يعد مطلوبًا",
    superseded: "تم الاستبدال",
    closed: "لم يعد قيد الانتظار",
    sentDetail: "لم يتم التأكيد بعد.",
    expiredDetail: "لم يُجب أحد خلال 24 ساعة.",
    voidedDetail: "انتهى التشغيل قبل أن يجيب أحد.",
    supersededDetail: "سأل الوكيل مجددًا.",
    notShownDetail: "تعذّر عرض هذا النموذج هنا، لذا سيسأل الوكيل بطريقة أخرى.",
    closedDetail: "لا يُعرف كيف انتهى.",
    answeredElsewhere: "تمت الإجابة عن هذا في مكان آخر.",
    callFailed: "فشل الاستدعاء.",
    result: "النتيجة",
    noResult: "لا توجد نتيجة بعد",
    waitingForResult: "في انتظار النتيجة",
    noResultCame: "انتهى التشغيل ولم تصل نتيجة.",
    attachment: "(ليس نصًا)",
    askedAt: "وقت الطلب",
    endedAt: "وقت الانتهاء",
    overruled: "لم تُطبَّق إجابتك: كان هذا الطلب قد انتهى.",
    misapplied: "سأل الوكيل مجددًا لحظة إجابتك، فذهبت إجابتك إلى الطلب الجديد.",
    unsent: "لم يتم إرسال ما كتبته.",
    dismiss: "إغلاق",

    reconnecting: "جارٍ إعادة الاتصال…",
    connectionFailed: "يتعذّر تحميل الطلبات.",
    connectionSignedOut: "يتعذّر تحميل الطلبات. ربما تم تسجيل خروجك.",
    stillReading: "لا تزال قراءة جلسة طويلة جارية…",
    logTooLarge: "يحتوي سجل الأحداث على إدخال يتجاوز 64 ميغابايت، ويتعذّر تحميله.",
    chunkFailed: "تعذّر عرض الطلبات. أعد المحاولة أو أعد تحميل الصفحة.",
    retry: "إعادة المحاولة",
    requests: "الطلبات",
    waiting: (n) => `${number(n)} قيد الانتظار`,
    needsAttention: "هناك طلب يحتاج إلى انتباهك.",
    nothingWaiting: "لا توجد طلبات في انتظارك.",
    noHistory: "لا توجد طلبات منتهية.",
    sessionsAffected: (n, total) => `${number(n)} من ${ofSessions(total)}`,
    search: "بحث",
    rowsOf: (first, last, total) => `${number(first)}–${number(last)} من ${number(total)}`,
    previousPage: "السابق",
    nextPage: "التالي",
    chooseRequest: "اختر طلبًا لفتحه.",
    allRequests: "كل الطلبات",
    needsALook: "يحتاج إلى مراجعة",
    searchReceipts: "البحث في السجلات",
    searching: "جارٍ البحث…",
    receiptsFound: (n) => (n ? `تم العثور على ${ofReceipts(n)}.` : "لم يتم العثور على سجلات."),
    searchedAll: "تم البحث في الجلسة كلها.",
    searchedBackTo: (time) => `تم البحث رجوعًا حتى ${time}.`,
    filterRequests: "نوع الطلب",
    filterAll: "الكل",
    filterApprovals: "الموافقات",
    filterForms: "النماذج",
  },
};
