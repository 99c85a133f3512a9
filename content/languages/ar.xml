<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-translated from the English. It wants a native speaker's reading. -->
<language version="1" tag="ar" name="العربية" direction="rtl" font="Noto Naskh Arabic" order="4">
  <!-- Title and attract loop -->
  <text key="title.name">السِّنِت</text>
  <text key="title.line">لعبة العبور، من مصر القديمة</text>
  <text key="title.note">لعبة قديمة بقواعد حديثة</text>
  <text key="attract.touch">اِلمس لتلعب</text>
  <text key="attract.length"><zero>تستغرق {count} دقيقة</zero><one>تستغرق دقيقة واحدة</one><two>تستغرق دقيقتين</two><few>تستغرق {count} دقائق</few><many>تستغرق {count} دقيقة</many><other>تستغرق {count} دقيقة</other></text>
  <text key="attract.invite"><zero>اِلعب بالعربية في {count} دقيقة</zero><one>اِلعب بالعربية في دقيقة واحدة</one><two>اِلعب بالعربية في دقيقتين</two><few>اِلعب بالعربية في {count} دقائق</few><many>اِلعب بالعربية في {count} دقيقة</many><other>اِلعب بالعربية في {count} دقيقة</other></text>

  <!-- The bar of buttons: one short word each -->
  <text key="bar.home">القائمة</text>
  <text key="bar.language">اللغة</text>
  <text key="bar.access">تسهيلات</text>
  <text key="bar.back">رجوع</text>
  <text key="bar.next">التالي</text>
  <text key="bar.previous">السابق</text>
  <text key="bar.page" spoken="الصفحة {page} من {pages}">{page} من {pages}</text>
  <text key="bar.rules">القواعد</text>
  <text key="bar.lessons">الدروس</text>
  <text key="bar.hint">تلميح</text>
  <text key="bar.show">أَرِني</text>
  <text key="bar.undo">تراجُع</text>
  <text key="bar.balance">الميزان</text>
  <text key="bar.describe">اللوح</text>
  <text key="bar.skip">تخطَّ</text>
  <text key="bar.card">التحفة</text>
  <text key="bar.close">إغلاق</text>

  <!-- Menu -->
  <text key="home.learn">تعلَّم</text>
  <text key="home.learn.line">ابدأ هنا</text>
  <text key="home.play">اِلعب</text>
  <text key="home.play.line">وحدك أو مع أصدقائك</text>
  <text key="home.explore">استكشِف</text>
  <text key="home.explore.line">قصة اللعبة</text>
  <text key="home.puzzles.line">جِد أفضل حركة</text>

  <!-- Choosing a match -->
  <text key="setup.title">اختر لعبتك</text>
  <text key="setup.line">أو اِلمس «ابدأ» مباشرة.</text>
  <text key="setup.start">ابدأ</text>
  <text key="setup.ask.format">كم المدة؟</text>
  <text key="setup.ask.opponent">ضد مَن؟</text>
  <text key="setup.ask.level">أي مستوى؟</text>
  <text key="setup.ask.thrower">ماذا ترمي؟</text>
  <text key="setup.minutes"><zero>{count} دقيقة</zero><one>دقيقة واحدة</one><two>دقيقتان</two><few>{count} دقائق</few><many>{count} دقيقة</many><other>{count} دقيقة</other></text>
  <text key="setup.computer">الحاسوب</text>
  <text key="setup.computer.line">لاعب واحد</text>
  <text key="setup.friend">صديق</text>
  <text key="setup.friend.line">لاعبان</text>
  <text key="setup.pairs">مع شريك</text>
  <text key="setup.pairs.line">4 لاعبين</text>
  <text key="setup.apprentice">التلميذ</text>
  <text key="setup.apprentice.line">سهل</text>
  <text key="setup.scribe">الكاتب</text>
  <text key="setup.scribe.line">متوسط</text>
  <text key="setup.pharaoh">الفرعون</text>
  <text key="setup.pharaoh.line">صعب</text>
  <text key="setup.sticks">العِصِيّ</text>
  <text key="setup.die">النَّرْد</text>
  <text key="setup.real">حقيقية</text>
  <text key="setup.real.line">ترمي بيدك</text>

  <!-- In a match -->
  <text key="match.cones">المخاريط</text>
  <text key="match.spools">البَكَرات</text>
  <text key="match.you">أنت</text>
  <text key="match.your-turn">دورك</text>
  <text key="match.waiting">في الانتظار</text>
  <text key="match.partner">الشريك {number}</text>
  <text key="match.score">عبر {home} من {pieces}</text>
  <text key="match.minutes" spoken="الدقائق المتبقية: {count}">{count} د</text>
  <text key="match.throw">اِرمِ</text>
  <text key="match.through">عبرت البوابة</text>
  <text key="match.ahead">مَن في المقدمة</text>

  <!-- What to do now: one line -->
  <text key="cue.throw.you.sticks">دورك! اِلمس العِصِيّ لترميها.</text>
  <text key="cue.throw.you.die">دورك! اِلمس النَّرْد لترميه.</text>
  <text key="cue.throw.cones.sticks">دور المخاريط! اِلمس العِصِيّ.</text>
  <text key="cue.throw.cones.die">دور المخاريط! اِلمس النَّرْد.</text>
  <text key="cue.throw.spools.sticks">دور البَكَرات! اِلمس العِصِيّ.</text>
  <text key="cue.throw.spools.die">دور البَكَرات! اِلمس النَّرْد.</text>
  <text key="cue.again.sticks">لك رمية إضافية! اِلمس العِصِيّ.</text>
  <text key="cue.again.die">لك رمية إضافية! اِلمس النَّرْد.</text>
  <text key="cue.again.computer.named">{name} يرمي مرة أخرى.</text>
  <text key="cue.enter.sticks">اِرمِ عِصِيّك، ثم اِلمس الرقم. الداكن كله يساوي 6.</text>
  <text key="cue.enter.die">اِرمِ نَرْدك، ثم اِلمس الرقم.</text>
  <text key="cue.enter.sticks-counting">اِرمِ عِصِيّك، ثم اِلمس الرقم. الداكن كله يساوي {count}.</text>
  <text key="cue.enter-for-computer.sticks">اِرمِ العِصِيّ بدل الحاسوب، ثم اِلمس الرقم.</text>
  <text key="cue.enter-for-computer.die">اِرمِ النَّرْد بدل الحاسوب، ثم اِلمس الرقم.</text>
  <text key="cue.throwing.you">ماذا سيظهر؟</text>
  <text key="cue.throwing.computer.named">{name} يرمي.</text>
  <text key="cue.throwing.cones">المخاريط ترمي.</text>
  <text key="cue.throwing.spools">البَكَرات ترمي.</text>
  <text key="cue.threw.you">رميتَ {count}.</text>
  <text key="cue.threw.computer.named">{name} رمى {count}.</text>
  <text key="cue.threw.cones">رمَت المخاريط {count}.</text>
  <text key="cue.threw.spools">رمَت البَكَرات {count}.</text>
  <text key="cue.choose">رميتَ {count}. اِلمس قطعة لامعة.</text>
  <text key="cue.preview.move">اِلمس الخانة {to} لتنتقل إليها.</text>
  <text key="cue.preview.pair">اِلمس الخانة {to} لتصنع زوجًا آمنًا.</text>
  <text key="cue.preview.barrier">اِلمس الخانة {to} لتبني حاجزًا.</text>
  <text key="cue.preview.capture">اِلمس الخانة {to} لتأسر القطعة وتأخذ مكانها.</text>
  <text key="cue.preview.water">ماء! إذا لمستَ الخانة 27 تعود القطعة إلى {to}.</text>
  <text key="cue.preview.happiness">اِلمس الخانة 26، فتطير القطعة إلى 30!</text>
  <text key="cue.preview.happiness-capture">اِلمس الخانة 26 لتطير إلى 30 وتأسر!</text>
  <text key="cue.preview.home">اِلمس البوابة الذهبية لتعبرها القطعة!</text>
  <text key="cue.preview.backwards">لا قطعة تستطيع التقدم. اِلمس الخانة {to} لترجع.</text>
  <text key="cue.preview.backwards-capture">لا قطعة تستطيع التقدم. اِلمس الخانة {to} لترجع وتأسر.</text>
  <text key="cue.preview.capture-restarts">اِلمس الخانة {to} لتأسر القطعة وتعيدها إلى الخلف.</text>
  <text key="cue.watch">شاهِد!</text>
  <text key="cue.next">اِلمس «التالي» لتتابع.</text>
  <text key="cue.next-lesson">انتهى الدرس! اِلمس «التالي» لدرس آخر.</text>
  <text key="cue.try-a-match">جرّب لعبة قصيرة ضد الحاسوب!</text>
  <text key="cue.pale.counts">{sides}: الرمية {count}.</text>
  <text key="cue.pale.you"><zero>{sides}: تتقدم {count} خانة.</zero><one>{sides}: تتقدم خانة واحدة.</one><two>{sides}: تتقدم خانتين.</two><few>{sides}: تتقدم {count} خانات.</few><many>{sides}: تتقدم {count} خانة.</many><other>{sides}: تتقدم {count} خانة.</other></text>
  <text key="cue.pale.computer.named"><zero>{sides}: يتقدم {name} {count} خانة.</zero><one>{sides}: يتقدم {name} خانة واحدة.</one><two>{sides}: يتقدم {name} خانتين.</two><few>{sides}: يتقدم {name} {count} خانات.</few><many>{sides}: يتقدم {name} {count} خانة.</many><other>{sides}: يتقدم {name} {count} خانة.</other></text>
  <text key="cue.pale.cones"><zero>{sides}: يتقدم مخروط {count} خانة.</zero><one>{sides}: يتقدم مخروط خانة واحدة.</one><two>{sides}: يتقدم مخروط خانتين.</two><few>{sides}: يتقدم مخروط {count} خانات.</few><many>{sides}: يتقدم مخروط {count} خانة.</many><other>{sides}: يتقدم مخروط {count} خانة.</other></text>
  <text key="cue.pale.spools"><zero>{sides}: تتقدم بكرة {count} خانة.</zero><one>{sides}: تتقدم بكرة خانة واحدة.</one><two>{sides}: تتقدم بكرة خانتين.</two><few>{sides}: تتقدم بكرة {count} خانات.</few><many>{sides}: تتقدم بكرة {count} خانة.</many><other>{sides}: تتقدم بكرة {count} خانة.</other></text>
  <text key="cue.choose-backwards">لا قطعة تستطيع التقدم. اِلمس قطعة لامعة لترجع {count}.</text>

  <!-- What has just happened: one line -->
  <text key="tell.capture.cones">مخروط يأسر بكرة! يتبادلان مكانيهما.</text>
  <text key="tell.capture.spools">بكرة تأسر مخروطًا! يتبادلان مكانيهما.</text>
  <text key="tell.water.cones">سقط المخروط في الماء! يعود إلى 15.</text>
  <text key="tell.water.spools">سقطت البكرة في الماء! تعود إلى 15.</text>
  <text key="tell.water-taken.cones">سقط في الماء! الخانة 15 مشغولة، فيعود المخروط إلى {to}.</text>
  <text key="tell.water-taken.spools">سقطت في الماء! الخانة 15 مشغولة، فتعود البكرة إلى {to}.</text>
  <text key="tell.happiness.cones">بيت السعادة يحمل المخروط إلى 30!</text>
  <text key="tell.happiness.spools">بيت السعادة يحمل البكرة إلى 30!</text>
  <text key="tell.home.cones">عبر مخروط البوابة!</text>
  <text key="tell.home.spools">عبرت بكرة البوابة!</text>
  <text key="tell.pair.cones">مخروطان متجاوران في أمان.</text>
  <text key="tell.pair.spools">بكرتان متجاورتان في أمان.</text>
  <text key="tell.barrier.cones">المخاريط تصنع حاجزًا.</text>
  <text key="tell.barrier.spools">البكرات تصنع حاجزًا.</text>
  <text key="tell.barrier.you">مخاريطك تصنع حاجزًا.</text>
  <text key="tell.last-row.cones">المخاريط كلها في الصف الأخير: انفتحت لها البوابة.</text>
  <text key="tell.last-row.spools">البكرات كلها في الصف الأخير: انفتحت لها البوابة.</text>
  <text key="tell.last-row.you">مخاريطك كلها في الصف الأخير: انفتحت لك البوابة.</text>
  <text key="tell.again.cones">بعد {count}، ترمي المخاريط مرة أخرى.</text>
  <text key="tell.again.spools">بعد {count}، ترمي البكرات مرة أخرى.</text>
  <text key="tell.again.you">بعد {count}، ترمي مرة أخرى.</text>
  <text key="tell.five">الرقم 5 لا يُحسَب. تُعاد الرمية.</text>
  <text key="tell.undo">تراجعتَ عن الحركة. ما زالت الرمية {count}.</text>
  <text key="tell.undo.cones">أُلغيت حركة المخاريط. رميتها ما زالت {count}.</text>
  <text key="tell.undo.spools">أُلغيت حركة البكرات. رميتها ما زالت {count}.</text>
  <text key="tell.undo.throw">مُسح هذا الرقم. المس الرقم الصحيح.</text>
  <text key="tell.time-short"><zero>الوقت المتبقي {count} دقيقة فقط!</zero><one>الوقت المتبقي دقيقة واحدة فقط!</one><two>الوقت المتبقي دقيقتان فقط!</two><few>الوقت المتبقي {count} دقائق فقط!</few><many>الوقت المتبقي {count} دقيقة فقط!</many><other>الوقت المتبقي {count} دقيقة فقط!</other></text>
  <text key="tell.time-up">انتهى الوقت! هذا هو الدور الأخير.</text>
  <text key="tell.spare">الرقم {count} لا يُحسَب. تُعاد الرمية.</text>
  <text key="tell.backwards">لم تستطع أي قطعة التقدم، فرجعت هذه إلى {to}.</text>
  <text key="tell.capture-restarts.cones">مخروط يأسر بكرة! تعود البكرة إلى {to}.</text>
  <text key="tell.capture-restarts.spools">بكرة تأسر مخروطًا! يعود المخروط إلى {to}.</text>
  <text key="tell.water-restarts">سقطت القطعة في الماء! تعود حتى الخانة {to}.</text>

  <!-- The first time that a rule matters in a match: one line -->
  <text key="first.goal">اتبع الأسهم. يفوز أول مَن تعبر كل قطعه البوابة!</text>
  <text key="first.pairs">الشريكان يلعبان بالقطع نفسها بالتناوب. يبدأ الشريك 1.</text>
  <text key="first.first-move">أول حركة في اللعبة للقطعة التي في الخانة {from}.</text>
  <text key="first.again">بعد 1 أو 4 أو 6، يرمي الفريق نفسه مرة أخرى.</text>
  <text key="first.jump">تستطيع القطع أن تقفز فوق غيرها.</text>
  <text key="first.path">في نهاية الصف يلتوي الطريق كالثعبان.</text>
  <text key="first.capture.cones">ينزل المخروط على بكرة وحيدة فيأسرها، ويتبادلان مكانيهما.</text>
  <text key="first.capture.spools">تنزل البكرة على مخروط وحيد فتأسره، ويتبادلان مكانيهما.</text>
  <text key="first.pair.cones">مخروطان متجاوران في أمان: لا أحد يأسرهما.</text>
  <text key="first.pair.spools">بكرتان متجاورتان في أمان: لا أحد يأسرهما.</text>
  <text key="first.barrier.cones">ثلاثة مخاريط متتالية تصنع حاجزًا: لا تمرّ البكرات.</text>
  <text key="first.barrier.spools">ثلاث بكرات متتالية تصنع حاجزًا: لا تمرّ المخاريط.</text>
  <text key="first.water.cones">الخانة 27 هي بيت الماء. يعيد المخروط إلى 15.</text>
  <text key="first.water.spools">الخانة 27 هي بيت الماء. يعيد البكرة إلى 15.</text>
  <text key="first.water-taken">الماء يعيد القطعة إلى الخانة 15. لكنها مشغولة، فتعود إلى {to}.</text>
  <text key="first.happiness.cones">الخانة 26 هي بيت السعادة. يحمل المخروط إلى 30!</text>
  <text key="first.happiness.spools">الخانة 26 هي بيت السعادة. يحمل البكرة إلى 30!</text>
  <text key="first.house-15">الخانة 15 هي بيت البعث. إليه تعود القطع من الماء.</text>
  <text key="first.house-28">الخانة 28 هي بيت الحقائق الثلاث. منه تعبر البوابة بالرمية 3.</text>
  <text key="first.house-29">الخانة 29 هي بيت رَع-أَتوم. القطعة فيه آمنة، وتعبر البوابة بالرمية 2.</text>
  <text key="first.house-30">الخانة 30 هي الأخيرة. منها تعبر البوابة بالرمية 1.</text>
  <text key="first.last-row">حين تصل كل قطع الفريق إلى الصف الأخير، يمكنها عبور البوابة.</text>
  <text key="first.home.cones">عبر مخروط البوابة! العبور بالرمية المضبوطة.</text>
  <text key="first.home.spools">عبرت بكرة البوابة! العبور بالرمية المضبوطة.</text>
  <text key="first.backwards">إذا لم تستطع أي قطعة للفريق التقدم، فعلى واحدة أن ترجع.</text>
  <text key="first.turn-ends">الرمية 2 أو 3 تُنهي الدور. وأي رمية أخرى تمنح رمية جديدة.</text>
  <text key="first.capture-restarts">أُسِرت القطعة! تعود إلى أول خانة فارغة: {to}.</text>
  <text key="first.water-restarts">ماء الخانة 27 يعيد القطعة إلى أول خانة فارغة: {to}.</text>
  <text key="first.any-throw">عبرت القطعة البوابة! تكفي أي رمية تتجاوز 30.</text>

  <!-- Why a piece cannot move: one line -->
  <text key="refuse.throw-first">اِرمِ أولًا، ثم تحرّك.</text>
  <text key="refuse.not-own.cones">هذه بَكَرة. أنت تلعب بالمخاريط العاجية.</text>
  <text key="refuse.not-own.spools">هذا مخروط. أنت تلعب بالبَكَرات الداكنة.</text>
  <text key="refuse.first-move">يجب أن تكون الحركة الأولى للقطعة التي في الخانة {to}.</text>
  <text key="refuse.own-piece">لا يمكنك النزول في الخانة {to}: فيها قطعة لك.</text>
  <text key="refuse.own-piece-on-30">الخانة 26 تقود إلى 30، وهناك قطعة لك.</text>
  <text key="refuse.protected-pair">القطعتان المتجاورتان في أمان: لا يمكنك النزول عليهما.</text>
  <text key="refuse.protected-pair-on-30">الخانة 26 تقود إلى 30، والقطعة هناك محميّة.</text>
  <text key="refuse.safe-house">القطعة في الخانة 29 آمنة: لا يمكنك النزول عليها.</text>
  <text key="refuse.barrier">ثلاث قطع متتالية تصنع حاجزًا: لا يمكنك المرور.</text>
  <text key="refuse.not-last-row">أَوصِل أولًا كل قطعك إلى الصف الأخير.</text>
  <text key="refuse.exact-throw">الرمية {count} أكبر من اللازم. عبور البوابة من 28 أو 29 أو 30 فقط.</text>
  <text key="refuse.needs">لعبور البوابة من {from} تحتاج إلى الرمية {count} تمامًا.</text>
  <text key="refuse.safe-square">القطعة في الخانة {to} آمنة: لا يمكنك النزول عليها.</text>
  <text key="refuse.must-stop">على كل قطعة أن تقف في 26. الرمية {count} تتجاوزها.</text>
  <text key="refuse.before-start">لا يمكنها الرجوع {count}: الطريق يبدأ من 1.</text>
  <text key="refuse.not-empty">ترجع القطعة إلى خانة فارغة فقط، والخانة {to} مشغولة.</text>

  <!-- Why a turn is lost: one line -->
  <text key="lost.protected-pair.cones">ضاع دور المخاريط: الرمية {count} تقود إلى بكرة محميّة.</text>
  <text key="lost.protected-pair.spools">ضاع دور البكرات: الرمية {count} تقود إلى مخروط محميّ.</text>
  <text key="lost.protected-pair.you">ضاع دورك: الرمية {count} تقود إلى قطعة محميّة.</text>
  <text key="lost.protected-pair.computer.named">ضاع دور {name}: الرمية {count} تقود إلى قطعة محميّة.</text>
  <text key="lost.safe-house.cones">ضاع دور المخاريط: البكرة في الخانة 29 آمنة.</text>
  <text key="lost.safe-house.spools">ضاع دور البكرات: المخروط في الخانة 29 آمن.</text>
  <text key="lost.safe-house.you">ضاع دورك: القطعة في الخانة 29 آمنة.</text>
  <text key="lost.safe-house.computer.named">ضاع دور {name}: القطعة في الخانة 29 آمنة.</text>
  <text key="lost.barrier.cones">ضاع دور المخاريط: حاجز يسدّ طريقها.</text>
  <text key="lost.barrier.spools">ضاع دور البكرات: حاجز يسدّ طريقها.</text>
  <text key="lost.barrier.you">ضاع دورك: حاجز يسدّ الطريق.</text>
  <text key="lost.barrier.computer.named">ضاع دور {name}: حاجز يسدّ الطريق.</text>
  <text key="lost.exact-throw.cones">ضاع دور المخاريط: {count} أكبر مما يلزم. عبور البوابة بالرمية المضبوطة.</text>
  <text key="lost.exact-throw.spools">ضاع دور البكرات: {count} أكبر مما يلزم. عبور البوابة بالرمية المضبوطة.</text>
  <text key="lost.exact-throw.you">ضاع دورك: {count} أكبر مما يلزم. عبور البوابة بالرمية المضبوطة.</text>
  <text key="lost.exact-throw.computer.named">ضاع دور {name}: {count} أكبر مما يلزم. عبور البوابة بالرمية المضبوطة.</text>
  <text key="lost.mixed.cones">ضاع دور المخاريط: لا يتحرك أيّ منها بالرمية {count}.</text>
  <text key="lost.mixed.spools">ضاع دور البكرات: لا تتحرك أيّ منها بالرمية {count}.</text>
  <text key="lost.mixed.you">ضاع دورك: لا تتحرك أي قطعة بالرمية {count}.</text>
  <text key="lost.mixed.computer.named">ضاع دور {name}: لا تتحرك أي قطعة بالرمية {count}.</text>
  <text key="lost.backwards">ولا قطعة تستطيع الرجوع {count} أيضًا.</text>
  <text key="lost.piece.own-piece">قطعة الخانة {from} لا تنزل في {to}: فيها قطعة من فريقها.</text>
  <text key="lost.piece.own-piece-on-30">قطعة الخانة {from} ستطير من 26 إلى 30، لكن فيها قطعة من فريقها.</text>
  <text key="lost.piece.protected-pair">قطعة الخانة {from} لا تنزل في {to}: القطعتان المتجاورتان في أمان.</text>
  <text key="lost.piece.protected-pair-on-30">قطعة الخانة {from} ستطير من 26 إلى 30، لكن القطعة هناك محميّة.</text>
  <text key="lost.piece.safe-square">قطعة الخانة {from} لا تنزل في {to}: القطعة هناك آمنة.</text>
  <text key="lost.piece.barrier">قطعة الخانة {from} لا تستطيع تخطّي الحاجز.</text>
  <text key="lost.piece.not-last-row">قطعة الخانة {from} تنتظر وصول فريقها كله إلى الصف الأخير.</text>
  <text key="lost.piece.must-stop">قطعة الخانة {from} لا تتجاوز 26 دون أن تقف فيها.</text>
  <text key="lost.piece.too-far">الرمية {count} أكبر مما يلزم لقطعة الخانة {from}.</text>
  <text key="lost.piece.needs">قطعة الخانة {from} تحتاج إلى {count} تمامًا لتعبر البوابة.</text>
  <text key="lost.needs.you">ضاع دورك: عبور البوابة من {from} بالرمية {count} تمامًا.</text>
  <text key="lost.needs.computer.named">ضاع دور {name}: عبور البوابة من {from} بالرمية {count} تمامًا.</text>
  <text key="lost.needs.cones">ضاع دور المخاريط: عبور البوابة من {from} بالرمية {count} تمامًا.</text>
  <text key="lost.needs.spools">ضاع دور البكرات: عبور البوابة من {from} بالرمية {count} تمامًا.</text>

  <!-- Hints: one line -->
  <text key="hint.throw-first">اِرمِ أولًا، ثم اطلب التلميح مرة أخرى.</text>
  <text key="hint.only-move">قطعة الخانة {from} وحدها تستطيع التحرك.</text>
  <text key="hint.wins">قطعة الخانة {from} تستطيع عبور البوابة، فتفوز أنت!</text>
  <text key="hint.bears-off">قطعة الخانة {from} تستطيع عبور البوابة.</text>
  <text key="hint.captures">قطعة الخانة {from} تأسر قطعة للخَصْم وتعيدها إلى الخلف.</text>
  <text key="hint.happiness">قطعة الخانة {from} تنزل في 26 وتطير إلى 30.</text>
  <text key="hint.makes-barrier">قطعة الخانة {from} تصنع حاجزًا يمنع الخَصْم من المرور.</text>
  <text key="hint.makes-pair">قطعة الخانة {from} تصنع زوجًا مع أخرى، فلا يمكن أَسْرهما.</text>
  <text key="hint.avoids-water">تحريك قطعة الخانة {from} يحميك من السقوط في الماء.</text>
  <text key="hint.escapes">قطعة الخانة {from} تهرب من قطعة قد تأسرها.</text>
  <text key="hint.keeps-pair">بتحريك قطعة الخانة {from} تبقى قطعك الأخرى معًا في أمان.</text>
  <text key="hint.reaches-exit">قطعة الخانة {from} تصبح على بُعد رمية واحدة من البوابة.</text>
  <text key="hint.last-row">قطعة الخانة {from} تصل إلى الصف الأخير.</text>
  <text key="hint.rearmost">قطعة الخانة {from} هي آخر قطعك، وتحريكها يقرّبها من البقية.</text>
  <text key="hint.best-chance">قطعة الخانة {from} تعطيك أفضل فرصة للفوز.</text>
  <text key="hint.keeps-barrier">بتحريك قطعة الخانة {from} يبقى حاجزك قائمًا.</text>
  <text key="hint.lines-up">من {from} تصل إلى 24، وبعدها توصلك الرمية 2 إلى 26.</text>
  <text key="hint.leaves-danger">بتحريك قطعة الخانة {from} يقلّ خطر السقوط في الماء.</text>
  <text key="hint.threatens">قطعة الخانة {from} تقترب من الخَصْم، وقد تأسر في المرة التالية.</text>
  <text key="hint.waits-safely">بتحريك قطعة الخانة {from} لا تُؤسَر أيّ من قطعك برمية واحدة.</text>
  <text key="hint.safe-square">قطعة الخانة {from} تصل إلى خانة آمنة، حيث لا يمكن أَسْرها.</text>

  <!-- The result -->
  <text key="result.won.you">فُزْتَ!</text>
  <text key="result.won.you.pharaoh">غلبتَ الفرعون!</text>
  <text key="result.won.computer.named">فاز {name}</text>
  <text key="result.won.cones">فازت المخاريط!</text>
  <text key="result.won.spools">فازت البَكَرات!</text>
  <text key="result.draw">تعادُل!</text>
  <text key="result.why.all-home.cones">عبرَت المخاريط كلها البوابة أولًا.</text>
  <text key="result.why.all-home.cones.you">عبرت قطعك كلها البوابة.</text>
  <text key="result.why.all-home.spools">عبرَت البَكَرات كلها البوابة أولًا.</text>
  <text key="result.why.more-home">انتهى الوقت. عبر الفائز البوابة بقطع أكثر: {winner} مقابل {loser}.</text>
  <text key="result.why.further">انتهى الوقت. مجموع خانات الفائز أكبر: {winner} مقابل {loser}.</text>
  <text key="result.why.level">انتهى الوقت والفريقان متساويان تمامًا.</text>
  <text key="result.again">اِلعب مجددًا</text>
  <text key="result.again.champion">دافع عن تاجك</text>
  <text key="result.again.loss">حاول مرة أخرى</text>
  <text key="result.again.draw">العب جولة فاصلة</text>
  <text key="result.again.friends">العبا جولة ثانية</text>
  <text key="result.take-home">امسح الرمز لتأخذ اللعبة معك</text>
  <text key="result.challenge.scribe">جرّب الكاتب الآن</text>
  <text key="result.challenge.pharaoh">جرّب الفرعون الآن</text>
  <text key="result.challenge.apprentice">جرّب التلميذ</text>
  <text key="result.challenge.longer">جرّب لعبة أطول</text>
  <text key="result.story">ماذا حدث</text>
  <text key="result.scene">تبحر القطع الفائزة في قارب خلف البوابة، والشمس تشرق.</text>
  <text key="result.because.water">بسبب السقوط في الماء</text>
  <text key="result.because.happiness">بسبب القفزة من 26</text>
  <text key="result.because.capture">لأن قطعة أُسرت</text>
  <text key="result.because.barrier">بسبب ذلك الحاجز</text>
  <text key="result.because.pharaoh">لأنك لعبتَ مع ملك</text>
  <text key="result.because.friends">لأنكم لعبتم معًا</text>
  <text key="result.because.gate">لأن قطعة عبرت البوابة</text>
  <text key="result.because.played">لأنك لعبتَ السِّنِت</text>
  <text key="result.because.all-dark">لأن العصيّ الأربع سقطت داكنة</text>
  <text key="result.boat">لماذا قارب نحو الشمس؟ ربما كان إنهاء اللعبة عند المصريين القدماء يعني اللحاق بإله الشمس.</text>
  <text key="result.scene-of-draw">خلف البوابة ينتظر قارب بينما تشرق الشمس.</text>
  <text key="result.cheer.cones">مبروك للمخاريط!</text>
  <text key="result.cheer.spools">مبروك للبَكَرات!</text>
  <text key="result.thanks.cones">شكرًا على السباق يا مخاريط! جولة أخرى؟</text>
  <text key="result.thanks.spools">شكرًا على السباق يا بَكَرات! جولة أخرى؟</text>
  <text key="result.ways">جرّب قواعد أخرى</text>
  <text key="result.our-game">العب لعبتنا</text>
  <text key="story.lead.cones">تقدّمَت المخاريط معظم اللعبة.</text>
  <text key="story.lead.spools">تقدّمَت البَكَرات معظم اللعبة.</text>
  <text key="story.lead.both">تقدّم كل فريق بعض الوقت.</text>
  <text key="story.title">اللحظة الأهم</text>
  <text key="story.ahead">مَن كان متقدّمًا</text>
  <text key="story.mark.water">السقوط في الماء</text>
  <text key="story.mark.capture">الأَسْر</text>
  <text key="story.mark.leap">القفزة</text>
  <text key="story.mark.other">هذه اللحظة</text>
  <text key="story.threw.you">الرمية {number} من {total}: رميتَ {value}</text>
  <text key="story.threw.computer">الرمية {number} من {total}: رمى خَصْمك {value}</text>
  <text key="story.threw.cones">الرمية {number} من {total}: رمَت المخاريط {value}</text>
  <text key="story.threw.spools">الرمية {number} من {total}: رمَت البَكَرات {value}</text>
  <text key="story.deed.move.cones">انتقل مخروط من {from} إلى {to}.</text>
  <text key="story.deed.move.spools">انتقلَت بَكَرة من {from} إلى {to}.</text>
  <text key="story.deed.water.cones">سقط مخروط من {from} في الماء وعاد إلى {to}.</text>
  <text key="story.deed.water.spools">سقطَت بَكَرة من {from} في الماء وعادت إلى {to}.</text>
  <text key="story.deed.capture.cones">انطلق مخروط من {from} وأَسَرَ بَكَرة في {to}.</text>
  <text key="story.deed.capture.spools">انطلقَت بَكَرة من {from} وأَسَرَت مخروطًا في {to}.</text>
  <text key="story.deed.leap.cones">انتقل مخروط من {from} إلى 26 وطار إلى {to}.</text>
  <text key="story.deed.leap.spools">انتقلَت بَكَرة من {from} إلى 26 وطارت إلى {to}.</text>
  <text key="story.deed.gate.cones">عبر مخروطٌ البوابة من {from}.</text>
  <text key="story.deed.gate.spools">عبرَت بَكَرةٌ البوابة من {from}.</text>
  <text key="story.deed.lost.cones">لم تستطع المخاريط التحرك فخسرت دورها.</text>
  <text key="story.deed.lost.spools">لم تستطع البَكَرات التحرك فخسرت دورها.</text>
  <text key="story.choice.good">اختيار موفّق! كان أفضل من تحريك قطعة الخانة {from}.</text>
  <text key="story.choice.poor">كانت هناك حركة أفضل.</text>
  <text key="story.retry-move">أَعِد هذه الحركة</text>
  <text key="story.replay">شاهد ثانيةً</text>

  <!-- Around the lessons and cards -->
  <text key="lessons.title">رحلتك</text>
  <text key="lessons.line">اِلمس أي درس. الدرس الذهبي هو التالي.</text>
  <text key="lessons.retry">محاولة جيدة! هذا مسموح، لكنه ليس المطلوب. جرّب مرة أخرى.</text>
  <text key="lessons.play-now">ابدأ لعبة</text>
  <text key="lessons.odds">{ways} من 16</text>
  <text key="lessons.chapter">الفصل {number}</text>
  <text key="lessons.stars">النجوم: {done} من {total}</text>
  <text key="lessons.good">أحسنت!</text>
  <text key="lessons.finished">أحسنت! انتهى هذا الدرس.</text>
  <text key="explore.title">قصة السِّنِت</text>
  <text key="explore.line">اِلمس صورة.</text>
  <text key="explore.drawing">رسم حديث</text>
  <text key="explore.sources">المصادر</text>
  <text key="explore.zoom-in">تكبير</text>
  <text key="explore.zoom-out">تصغير</text>
  <text key="explore.number">رقم التحفة {number}</text>
  <text key="explore.hotspot">التفصيل {number}</text>
  <text key="explore.see">شاهِدها في المتحف</text>

  <!-- The houses -->
  <text key="house.15.name">بيت البعث</text>
  <text key="house.15.text">القطعة التي تسقط في الماء تعود إلى هنا. وفي غير ذلك هي خانة عادية.</text>
  <text key="house.15.meaning">العنخ يعني «الحياة». ويربط بعض العلماء هذه الخانة بالحياة من جديد.</text>
  <text key="house.26.name">بيت السعادة</text>
  <text key="house.26.text">انزل هنا فتطير قطعتك إلى الخانة 30. ومنها تعبر البوابة بالرمية 1.</text>
  <text key="house.26.meaning">حملت الألواح القديمة هنا علامة «نفر»، ومعناها «طيّب».</text>
  <text key="house.27.name">بيت الماء</text>
  <text key="house.27.text">إذا نزلتَ هنا أعاد الماء قطعتك إلى الخانة 15، أو إلى أقرب خانة فارغة قبلها.</text>
  <text key="house.27.meaning">يرى بعض العلماء هنا الماء الذي تلقاه الروح في رحلتها.</text>
  <text key="house.28.name">بيت الحقائق الثلاث</text>
  <text key="house.28.text">من هنا تعبر قطعتك البوابة بالرمية 3. لكن انتبه: يمكن أَسْرها إذا كانت وحدها.</text>
  <text key="house.28.meaning">ثلاثة طيور كانت تعني العدد ثلاثة، وتُقرأ أيضًا «أرواح».</text>
  <text key="house.29.name">بيت رَع-أَتوم</text>
  <text key="house.29.text">لا أحد يستطيع أَسْر قطعتك هنا. وتعبر البوابة بالرمية 2.</text>
  <text key="house.29.meaning">شخصان، رجلان أو إلهان، كانا يعنيان العدد اثنين.</text>
  <text key="house.30.name">الخانة الأخيرة</text>
  <text key="house.30.text">من هنا تعبر قطعتك البوابة بالرمية 1.</text>
  <text key="house.30.meaning">الصقر هو حورس، شمس الصباح. ولعلّ الرحلة تنتهي عند الشروق.</text>

  <!-- The rules. A reading is our decision where the museum's rules sheet is silent. -->
  <text key="rule.legend">ضاعت القواعد القديمة. هذه العلامة تبيّن ما أضفناه لنُكمِل القواعد الحديثة.</text>
  <text key="rule.1">يلعب فريقان. وإذا زاد اللاعبون، يلعب كل واحد مع شريك.</text>
  <text key="rule.1.reading">الشريكان في فريق واحد، ويلعبان أدواره بالتناوب.</text>
  <text key="rule.1.without-pairs">يلعب فريقان.</text>
  <text key="rule.2">لكل فريق خمس قطع، توضع بالتناوب في الخانات من 1 إلى 10.</text>
  <text key="rule.2.reading">للمخاريط الخانات الزوجية، وهي ترمي أولًا. الألعاب القصيرة تبدأ بقطع أقل.</text>
  <text key="rule.3">تبدأ اللعبة بالقطعتين في الخانتين 9 و10.</text>
  <text key="rule.3.reading">في أول رمية لكل فريق، تتحرك المخاريط من 10 والبَكَرات من 9، إذا كانت القطعة هناك وتستطيع التحرك.</text>
  <text key="rule.4">اِرمِ أربع عِصِيّ وعُدَّ الوجوه الفاتحة. الداكن كله يساوي 6. بعد 1 أو 4 أو 6 اِرمِ مرة أخرى. وبعد 2 أو 3 ينتهي دورك.</text>
  <text key="rule.4.reading">تحرّك قبل أن ترمي مرة أخرى.</text>
  <text key="rule.5">يمكن أن يَحُلَّ النَّرْد مَحَلَّ العِصِيّ. الرقم 5 فيه لا يُحسَب.</text>
  <text key="rule.5.reading">إذا ظهر 5 فأَعِد الرمية. وبعد 1 أو 4 أو 6 لك رمية إضافية أيضًا.</text>
  <text key="rule.6">اتبع الطريق. يمكنك القفز فوق القطع، لكن لا تنزل على قطعة لك.</text>
  <text key="rule.6.reading">تتحرك القطع إلى الأمام فقط. إذا استطعتَ التحرك فعليك أن تتحرك، ولو إلى الماء.</text>
  <text key="rule.7">إذا لم تستطع أي قطعة التحرك، يضيع الدور.</text>
  <text key="rule.7.reading">يحدث هذا حتى بعد 1 أو 4 أو 6.</text>
  <text key="rule.8">انزل على قطعة للخَصْم لتأسرها: تتبادل القطعتان مكانيهما.</text>
  <text key="rule.9">لا يمكن أَسْر قطعتين متجاورتين من فريق واحد.</text>
  <text key="rule.9.reading">التجاور يعني رقمين متتاليين: 10 و11 متجاورتان، أما 2 و19 فلا.</text>
  <text key="rule.10">ثلاث قطع متتالية تصنع أيضًا حاجزًا لا يعبره الخَصْم.</text>
  <text key="rule.10.reading">وكذلك أربع أو خمس. أما فريقها فيمرّ بحرية.</text>
  <text key="rule.11">حين تصل قطعك إلى الصف الأخير، يمكنها أن تبدأ عبور البوابة.</text>
  <text key="rule.11.any-time">اعبر بقطعك البوابة عند نهاية الصف الأخير.</text>
  <text key="rule.11.reading">يجب أن تكون كلها في الخانات من 21 إلى 30. تعبر القطعة البوابة فقط من 28 أو 29 أو 30، بالرمية المضبوطة.</text>
  <text key="rule.11.reading.any-time">تعبر القطعة البوابة فقط من 28 أو 29 أو 30، بالرمية المضبوطة، أينما كانت قطعك الأخرى.</text>
  <text key="rule.12">إلى الخانة 15، بيت البعث، تعود القطعة من الماء.</text>
  <text key="rule.12.reading">وفي غير ذلك هي خانة عادية.</text>
  <text key="rule.13">الخانة 26، بيت السعادة، تحمل القطعة إلى 30. ومن هناك تعبر البوابة بالرمية 1.</text>
  <text key="rule.13.reading">يمكنك تجاوز الخانة 26. والنزول فيها كالنزول في 30: قد تأسر هناك، وقد لا تجد مكانًا.</text>
  <text key="rule.14">الخانة 27، بيت الماء، تعيد القطعة إلى 15، أو إلى أقرب خانة فارغة قبلها.</text>
  <text key="rule.14.reading">في طريق العودة لا تأسر شيئًا، ولا يوقفها حاجز.</text>
  <text key="rule.15">من الخانة 28، بيت الحقائق الثلاث، تعبر القطعة البوابة بالرمية 3.</text>
  <text key="rule.15.reading">يمكن أَسْرها هناك، ويمكنها التقدم إلى 29 أو 30.</text>
  <text key="rule.16">في الخانة 29، بيت رَع-أَتوم، لا يمكن أَسْر القطعة. وهي تعبر البوابة بالرمية 2.</text>
  <text key="rule.16.reading">يمكنها التقدم إلى الخانة 30.</text>
  <text key="rule.17">يفوز أول فريق تعبر كل قطعه البوابة.</text>
  <text key="rule.18"><zero>تدوم اللعبة {limit} دقيقة على الأكثر.</zero><one>تدوم اللعبة دقيقة واحدة على الأكثر.</one><two>تدوم اللعبة دقيقتين على الأكثر.</two><few>تدوم اللعبة {limit} دقائق على الأكثر.</few><many>تدوم اللعبة {limit} دقيقة على الأكثر.</many><other>تدوم اللعبة {limit} دقيقة على الأكثر.</other></text>
  <text key="rule.18.no-time-limit">لا وقت محددًا هنا.</text>
  <text key="rule.18.reading">بعدها يُكمِل اللاعب دوره. يفوز مَن عبر البوابة بقطع أكثر، ثم مَن مجموع خاناته أكبر. وإن تساويا فهو تعادُل.</text>
  <text key="rule.18.reading.no-time-limit">تستمر اللعبة حتى يعبر فريقٌ البوابة بكل قطعه.</text>

  <!-- Questions -->
  <text key="leave.title">هل تترك هذه اللعبة؟</text>
  <text key="leave.line">إذا تركتَها فلن تُحفَظ.</text>
  <text key="leave.stay">واصِل اللعب</text>
  <text key="leave.leave">اترك اللعبة</text>
  <text key="idle.title">هل ما زلتَ هنا؟</text>
  <text key="idle.line">اِلمس الشاشة أو اضغط زرًّا لتتابع.</text>
  <text key="idle.stay">أنا هنا</text>
  <text key="idle.leave">إنهاء</text>

  <!-- Access -->
  <text key="access.title">اِلعب كما يناسبك</text>
  <text key="access.line">يمكنك أيضًا اللعب بثلاثة أزرار: السابق والتالي والاختيار.</text>
  <text key="access.high-contrast">ألوان أوضح</text>
  <text key="access.large-text">خط أكبر</text>
  <text key="access.reduced-motion">حركة أقل</text>
  <text key="access.speech">قراءة صوتية</text>
  <text key="access.brief">كلام أقل</text>
  <text key="access.volume-down">صوت أخفض</text>
  <text key="access.volume-up">صوت أعلى</text>
  <text key="access.slower">أبطأ</text>
  <text key="access.faster">أسرع</text>

  <!-- Only spoken, never shown -->
  <text key="say.keys">استعمل زِرَّي التالي والسابق لتتنقل، وزر الاختيار لتختار. أولًا، اختر لغتك.</text>
  <text key="say.chosen">تم الاختيار.</text>
  <text key="say.done">تَمّ.</text>
  <text key="say.switched-on">مُفعَّل.</text>
  <text key="say.switched-off">متوقف.</text>
  <text key="say.volume">مستوى الصوت {level} من {levels}.</text>
  <text key="say.rate">السرعة {level} من {levels}.</text>
  <text key="say.describe">صِف اللوح</text>
  <text key="say.off">البوابة، بعد الخانة 30.</text>
  <text key="say.throw.sticks">اِرمِ العِصِيّ</text>
  <text key="say.throw.die">اِرمِ النَّرْد</text>
  <text key="say.pending">الرمية {count}.</text>
  <text key="say.turn.cones">الدور للمخاريط.</text>
  <text key="say.turn.spools">الدور للبَكَرات.</text>
  <text key="say.turn.you">الدور لك.</text>
  <text key="say.square.empty">الخانة {from}، فارغة.</text>
  <text key="say.square.cone">الخانة {from}، مخروط.</text>
  <text key="say.square.spool">الخانة {from}، بَكَرة.</text>
  <text key="say.protected">قطعة محميّة.</text>
  <text key="say.in-barrier">جزء من حاجز.</text>
  <text key="say.blocked">هذه القطعة لا تستطيع التحرك. اخترها لتسمع السبب.</text>
  <text key="say.picked">اختر القطعة مرة أخرى لتحرّكها.</text>
  <text key="say.can.move">يمكن نقل القطعة إلى {to}.</text>
  <text key="say.can.pair">يمكن نقل القطعة إلى {to} لتصنع زوجًا.</text>
  <text key="say.can.barrier">يمكن نقل القطعة إلى {to} لتصنع حاجزًا.</text>
  <text key="say.can.capture">يمكن نقل القطعة إلى {to} لتأسر.</text>
  <text key="say.can.water">يمكن نقل القطعة إلى الماء، فتعود إلى {to}.</text>
  <text key="say.can.happiness">يمكن نقل القطعة إلى 26، فتطير إلى 30.</text>
  <text key="say.can.happiness-capture">يمكن نقل القطعة إلى 26، فتطير إلى 30 وتأسر.</text>
  <text key="say.can.home">يمكن للقطعة عبور البوابة.</text>
  <text key="say.moved.cone">ينتقل مخروط من {from} إلى {to}.</text>
  <text key="say.moved.spool">تنتقل بَكَرة من {from} إلى {to}.</text>
  <text key="say.left.cone">يعبر مخروط البوابة من الخانة {from}.</text>
  <text key="say.left.spool">تعبر بَكَرة البوابة من الخانة {from}.</text>
  <text key="say.board.cones">خانات المخاريط: {squares}.</text>
  <text key="say.board.spools">خانات البَكَرات: {squares}.</text>
  <text key="say.board.you">خانات مخاريطك: {squares}.</text>
  <text key="say.balance">فرصة فوز المخاريط {percent} في المئة.</text>
  <text key="say.balance.you">فرصة فوزك {percent} في المئة.</text>
  <text key="say.odds">تسقط العِصِيّ بست عشرة طريقة: أربع تعطي 1، وست تعطي 2، وأربع تعطي 3، وواحدة تعطي 4، وواحدة تعطي 6.</text>
  <text key="say.listen">استمع</text>
  <text key="say.opening.you">أنت تلعب بالمخاريط العاجية. {name} يلعب بالبكرات الداكنة.</text>
  <text key="say.opening.friends">فريق يلعب بالمخاريط العاجية، والآخر بالبكرات الداكنة.</text>
  <text key="say.opening.board">في اللوح ثلاثة صفوف من عشر خانات. يمتد الطريق من 1 إلى 30، ثم يعبر البوابة.</text>
  <text key="say.brief.threw.cones">المخاريط، {count}.</text>
  <text key="say.brief.threw.spools">البكرات، {count}.</text>
  <text key="say.brief.threw.you">أنت، {count}.</text>
  <text key="say.brief.move">{from} إلى {to}.</text>
  <text key="say.brief.pair">زوج.</text>
  <text key="say.brief.barrier">حاجز.</text>
  <text key="say.brief.capture">أسر.</text>
  <text key="say.brief.water">ماء، عودة إلى {to}.</text>
  <text key="say.brief.happiness">ثم إلى 30.</text>
  <text key="say.brief.off">{from}، عبور البوابة.</text>
  <text key="say.brief.lost">لا حركة.</text>
  <text key="say.brief.five">5. مرة أخرى.</text>
  <text key="say.brief.spare">{count}. مرة أخرى.</text>

  <!-- The take-home kit -->
  <text key="print.board">لوحك للعبة السِّنِت</text>
  <text key="print.board.line">ضع القطع في الخانات من 1 إلى 10، واتبع الأسهم.</text>
  <text key="print.pieces">قُصَّ القطع</text>
  <text key="print.pieces.line">قُصَّ على الخطوط المتصلة واطوِ على المنقّطة لتقف القطع. أو استعمل أغطية زجاجات أو عملات: خمسًا من نوع وخمسًا من نوع آخر.</text>
  <text key="print.sticks">اصنع العِصِيّ</text>
  <text key="print.sticks.1">خذ أربعة من خوافض اللسان الخشبية أو عيدان المثلّجات.</text>
  <text key="print.sticks.2">لوّن وجهًا من كل عصا بالأسود، واترك الوجه الآخر فاتحًا.</text>
  <text key="print.sticks.3">اِرمِ العِصِيّ الأربع، وعُدَّ الوجوه الفاتحة.</text>
  <text key="print.die">ليست لديك عِصِيّ؟ استعمل نَرْدًا، وأَعِد الرمية كلما ظهر 5.</text>
  <text key="print.move">تقدّم {count}</text>
  <text key="print.again">واِرمِ مرة أخرى</text>
  <text key="print.rules">كيف تلعب</text>
  <text key="print.credit">ضاعت القواعد القديمة. هذه صيغة حديثة معدَّلة من قواعد تيموثي كِنْدال.</text>
  <text key="print.credit.way">{rules}. ضاعت القواعد القديمة، وهذا تخمين حديث مبسَّط عمّا وضعه صاحبه.</text>
  <text key="print.other-die">ليست لديك عِصِيّ؟ استعمل نَرْدًا، وأَعِد الرمية كلما ظهر {face}.</text>

  <!-- The school kit -->
  <text key="school.title">السِّنِت في الصف</text>
  <text key="school.aim">حصة مدتها 45 دقيقة للأعمار من 8 إلى 12 سنة. يلعب التلاميذ لعبة من مصر القديمة، ويكتشفون لماذا تتكرر بعض الرميات أكثر من غيرها.</text>
  <text key="school.needs">ما تحتاج إليه</text>
  <text key="school.needs.pair">لكل تلميذين: اللوح، والقواعد، وأربع عِصِيّ خشبية ملوَّنة بالأسود من وجه واحد، وقطع بلونين، وعددها {pieces} من كل لون.</text>
  <text key="school.needs.class">لكل أربعة تلاميذ: ورقة البطولة. لكل تلميذ: ورقة العمل. واحتفظ بالإجابات لنفسك.</text>
  <text key="school.needs.history">لكل تلميذ، ليأخذها إلى المتحف: صفحة التاريخ.</text>
  <text key="school.plan">سير الحصة</text>
  <text key="school.plan.story">احكِ القصة. لعب المصريون السِّنِت 2000 سنة على الأقل. ومعنى اسمها «العبور». ضاعت قواعدها، لذلك فقواعدنا حديثة.</text>
  <text key="school.plan.rules">اقرؤوا القواعد معًا. والعب بضعة أدوار ضد الصف كله.</text>
  <text key="school.plan.games">أقِم البطولة في مجموعات من أربعة. يلعب كل تلميذ ثلاث مباريات قصيرة.</text>
  <text key="school.plan.odds">وزِّع ورقة العمل. واسأل أولًا: أي رمية بدت الأكثر تكرارًا؟</text>
  <text key="school.plan.talk">اجمعوا رميات الجميع وقارنوها بالإجابات. هل جاء الفوز بالبطولة بالحظ أم بالمهارة؟</text>
  <text key="school.length">عند اختيار الحركات عشوائيًا، يكون متوسط عدد الرميات في المباراة {throws}.</text>
  <text key="school.board.line">ضعوا قطعكم على صور المخاريط والبَكَرات، واتبعوا الأسهم.</text>
  <text key="school.start">ضَع القطع كما في اللوح. تبدأ المخاريط بالرمي.</text>
  <text key="school.tournament">البطولة</text>
  <text key="school.tournament.line">اكتبوا أسماءكم الأربعة. في كل مباراة يلعب اللاعب الأول بالمخاريط. وللفوز نقطة واحدة.</text>
  <text key="school.player">اللاعب</text>
  <text key="school.name">الاسم</text>
  <text key="school.points">النقاط</text>
  <text key="school.round">الجولة</text>
  <text key="school.winner">الفائز</text>
  <text key="school.champion">بطل مجموعتنا</text>
  <text key="school.worksheet">أي رمية تتكرر أكثر؟</text>
  <text key="school.answers">الإجابات، للمعلم</text>
  <text key="school.ask.ways">تسقط العِصِيّ الأربع بـ16 طريقة. اكتب الرمية تحت كل واحدة. عُدَّ الوجوه الفاتحة، لكن الداكن كله يساوي 6.</text>
  <text key="school.ask.count">عُدَّ الطرق لكل رمية. ثم اِرمِ عِصِيَّك {throws} مرة وسجِّل النتائج.</text>
  <text key="school.ask.likeliest">أي رمية هي الأكثر احتمالًا؟</text>
  <text key="school.ask.again">بعد 1 أو 4 أو 6 ترمي مرة أخرى. في كم طريقة من الـ16 يحدث ذلك؟</text>
  <text key="school.ask.water">الماء في الخانة 27. من أي خانة يكون سقوط القطعة فيه أكثر احتمالًا؟</text>
  <text key="school.ask.other-ways">تسقط العِصِيّ الأربع بـ16 طريقة. اكتب الرمية تحت كل واحدة. عُدَّ الوجوه الفاتحة، لكن الداكن كله يساوي {dark}.</text>
  <text key="school.ask.other-again">بعد 1 أو 4 أو {dark} ترمي مرة أخرى. في كم طريقة من الـ16 يحدث ذلك؟</text>

  <!-- The report of use -->
  <text key="report.title">كيف استُخدم معروض السِّنِت</text>
  <text key="report.period">من {first} إلى {last}</text>
  <text key="report.empty">لم يُسجَّل شيء في هذه الفترة.</text>
  <text key="report.visits">الزيارات</text>
  <text key="report.average">متوسط الزيارة (د:ث)</text>
  <text key="report.hours">ساعات الاستخدام</text>
  <text key="report.games">المباريات التي بدأت</text>
  <text key="report.by-day">الزيارات في كل يوم</text>
  <text key="report.by-week">الزيارات في كل أسبوع</text>
  <text key="report.by-month">الزيارات في كل شهر</text>
  <text key="report.by-year">الزيارات في كل سنة</text>
  <text key="report.time">مدة الزيارة في المتوسط (د:ث)</text>
  <text key="report.languages">الزيارات حسب اللغة</text>
  <text key="report.access">زيارات استُخدمت فيها وسيلة تيسير</text>
  <text key="report.keys">لوحة المفاتيح</text>
  <text key="report.misdated">الأيام المستبعدة بسبب خطأ في الساعة: {days}. الزيارات فيها: {visits}.</text>
  <text key="report.method">تمتد الزيارة من تنشيط الشاشة حتى آخر لمسة. وتُحسب المجموعة زيارة واحدة. لا تُحفظ إلا المجاميع اليومية، ولا شيء عن أي شخص.</text>
  <text key="report.activities">ماذا فعل الزوار</text>
  <text key="report.lessons">الدروس المكتملة مما بدأ منها</text>
  <text key="report.left">أين تُركت الدروس</text>
  <text key="report.step">{lesson}، الخطوة {number}</text>
  <text key="report.formats">المباريات المكتملة مما بدأ منها</text>
  <text key="report.results">كيف انتهت المباريات</text>
  <text key="report.result.visitor">فاز الزائر</text>
  <text key="report.result.computer">فاز الحاسوب</text>
  <text key="report.result.friends">فاز أحد الصديقين</text>
  <text key="report.result.draw">تعادل</text>
  <text key="report.result.left">تُركت دون إكمال</text>
  <text key="report.rules">المباريات التي بدأت، حسب القواعد</text>
  <text key="report.puzzles">الألغاز المحلولة مما بدأ منها</text>
  <text key="report.cards">البطاقات التي فُتحت</text>
  <text key="report.share">{done} من {total}</text>
  <text key="report.others">كل ما عدا ذلك</text>

  <!-- The proof -->
  <text key="proof.title">نسخة للمراجعة والاعتماد</text>
  <text key="proof.line">تعرض كل صفحة شاشة كما سيراها الزوار. وبجانبها نصوصها، كل نص تحت المفتاح الذي يسمّيه في المحتوى.</text>
  <text key="proof.name">اعتمدها</text>
  <text key="proof.date">التاريخ</text>
  <text key="proof.other-texts">نصوص أخرى: تظهر في أوقات أخرى، أو تُنطق فقط، أو تُطبع</text>
  <text key="school.throw">الرمية</text>
  <text key="school.ways">الطرق من 16</text>
  <text key="school.tally">رمياتي</text>
  <text key="school.expected">في المتوسط</text>
  <text key="school.history">السِّنِت في مصر القديمة</text>
  <text key="school.history.age">أول صورة مؤكَّدة للسِّنِت في مقبرة عمرها نحو 4600 سنة. لعبها الناس 2000 سنة على الأقل، لا الملوك وحدهم. ومعنى اسمها «العبور».</text>
  <text key="school.history.queen">دُفِن توت عنخ آمون ومعه أربعة ألواح. وتظهر الملكة نفرتاري في مقبرتها وهي تلعب ضد خصم لا نراه.</text>
  <text key="school.history.meaning">كانت السِّنِت تسلية في البداية. ثم صارت ترمز إلى رحلة الروح في العالم الآخر. ويرى بعض العلماء أن إنهاءها كان يعني عبور العالم السفلي بسلام، واللحاق بإله الشمس رَع. بقيت الألواح والقطع، لكن القواعد ضاعت، وكل ما نلعب به تخمينات حديثة.</text>
  <text key="school.gallery">في قاعة المتحف</text>
  <text key="school.gallery.squares">ابحث عن لوح سِنِت، في خزانة عرض أو على الشاشة. كم صفًا فيه، وكم خانة؟</text>
  <text key="school.gallery.throw">ماذا كان اللاعبون يرمون ليعرفوا كم يتقدمون؟</text>
  <text key="school.gallery.sign">ارسم رمزًا من إحدى الخانات الخمس الأخيرة. ماذا قد يعني؟</text>
  <text key="school.gallery.rule">بماذا يخبرنا اللوح عن اللعبة، وما الذي لا يخبرنا به؟</text>
  <text key="school.gallery.answers">في القاعة: ثلاثة صفوف و30 خانة؛ العِصِيّ أو عظام الكَعْب؛ 26 تعني «طيّب»، و27 الماء، و28 و29 تَعُدّان ثلاثة واثنين، و30 الإله حورس؛ اللوح يُرينا الخانات لا القواعد.</text>

  <!-- Shared by several lessons -->
  <text key="lesson.try-blocked">هذا المخروط يستطيع التحرك. جرّب الآن المخروط الذي تشير إليه اليد.</text>

  <!-- Lesson: tour -->
  <text key="lesson.tour.title">السِّنِت في ست رميات</text>
  <text key="lesson.tour.short">ابدأ هنا</text>
  <text key="lesson.tour.goal">سابِق بمخاريطك العاجية لتعبر البوابة. اِرمِ العِصِيّ!</text>
  <text key="lesson.tour.goal.die">سابِق بمخاريطك العاجية لتعبر البوابة. اِرمِ النَّرْد!</text>
  <text key="lesson.tour.capture.success">أَسَرتَها! تتبادلان المكان.</text>
  <text key="lesson.tour.pair.success">زوج! لا أحد يستطيع أَسْرهما.</text>
  <text key="lesson.tour.leap.success">من الخانة 26 تقفز فوق الماء!</text>
  <text key="lesson.tour.count">ثلاثة وجوه فاتحة: ثلاث خطوات. اِلمس بَكَرة الخانة 22!</text>
  <text key="lesson.tour.count.die">ثلاث نقاط: ثلاث خطوات. اِلمس بَكَرة الخانة 22!</text>
  <text key="lesson.tour.spools">الآن دور البَكَرات. انظر!</text>
  <text key="lesson.tour.spools.success">سقطَت! ماء الخانة 27 يعيد القطعة إلى 15.</text>
  <text key="lesson.tour.turn">دورك. اِرمِ!</text>
  <text key="lesson.tour.six">كلها داكنة، فالرمية 6! اِلمس الخانة 23 بجانب مخروطك الآخر.</text>
  <text key="lesson.tour.six.die">الرمية 6! اِلمس الخانة 23 بجانب مخروطك الآخر.</text>
  <text key="lesson.tour.again">بعد 1 أو 4 أو 6 لك رمية إضافية. اِرمِ!</text>
  <text key="lesson.tour.land">أربع خطوات. اِلمس الخانة 26!</text>
  <text key="lesson.tour.last-row">تُفتَح البوابة حين تصل كل مخاريطك إلى الصف الأخير، كما الآن. اِرمِ!</text>
  <text key="lesson.tour.any-row">المخروط في نهاية الصف الأخير يمكنه عبور البوابة. اِرمِ!</text>
  <text key="lesson.tour.exact">من الخانة 30 تحتاج إلى 1 بالضبط. اِلمس البوابة!</text>
  <text key="lesson.tour.meaning">يرى بعض العلماء أن عبور البوابة كان يعني للمصريين حياة جديدة مع رع، إله الشمس.</text>
  <text key="lesson.tour.last-cone">بقي مخروط واحد. اِرمِ!</text>
  <text key="lesson.tour.dots">نقطتان في الخانة 29: تحتاج إلى 2 بالضبط. اِرمِ!</text>
  <text key="lesson.tour.won">فزتَ! اللعبة من مصر القديمة. ضاعت قواعدها، وهذه قواعد حديثة.</text>
  <text key="lesson.tour.retry">هذا المخروط يستطيع التحرك أيضًا! حاول مرة أخرى واتبع اليد.</text>

  <!-- Lesson: setup -->
  <text key="lesson.setup.title">بداية اللعبة</text>
  <text key="lesson.setup.short">البداية</text>
  <text key="lesson.setup.1">في اللعبة الكاملة يتسابق فريقان، لكل منهما خمس قطع. قطعك هي المخاريط العاجية. اِلمس واحدًا!</text>
  <text key="lesson.setup.1.success">تبدأ المخاريط في الخانات الزوجية، والبَكَرات في الفردية. المخاريط ترمي أولًا.</text>
  <text key="lesson.setup.1.retry">ابحث عن قطعة فاتحة مدبَّبة.</text>
  <text key="lesson.setup.2">رميتك الأولى 3. حاول تحريك المخروط في الخانة 8.</text>
  <text key="lesson.setup.2.success">ليس الآن! يجب أن تبدأ بقطعتك الأمامية.</text>
  <text key="lesson.setup.3">ابدأ إذن بالمخروط في الخانة 10.</text>
  <text key="lesson.setup.4">يجب أن تبدأ البَكَرات من الخانة 9. بعد ذلك اِرمِ واختر مخروطًا تحرّكه.</text>
  <text key="lesson.setup.4.free">الرمية الأولى وحدها مقيَّدة بقطعة معيَّنة. من الآن تختار أنت.</text>
  <text key="lesson.setup.5">لعبة جديدة! اِلمس القطعة التي يجب أن تتحرك أولًا.</text>
  <text key="lesson.setup.5.success">نعم! المخروط الأمامي يفتتح اللعبة.</text>
  <text key="lesson.setup.5.retry">المخاريط تبدأ. أيها في المقدمة؟</text>

  <!-- Lesson: path -->
  <text key="lesson.path.title">الطريق المتعرّج</text>
  <text key="lesson.path.short">الطريق</text>
  <text key="lesson.path.1">الطريق يلتوي كالثعبان. اِرمِ واتبعه حول المنعطف.</text>
  <text key="lesson.path.1.success">الصف الأوسط يسير في الاتجاه المعاكس. اتبع الأرقام.</text>
  <text key="lesson.path.2">هذا هو المنعطف الثاني. اِرمِ وتحرّك.</text>
  <text key="lesson.path.2.success">الصف الأخير يقود إلى البوابة. لا يمكنك أن تختار الرجوع إلى الخلف.</text>
  <text key="lesson.path.3">تخيّل أنك رميتَ 4. اِلمس الخانة التي سيصل إليها مخروطك.</text>
  <text key="lesson.path.3.success">نعم! 10، 11، 12، 13. صرتَ تعرف الطريق.</text>
  <text key="lesson.path.3.retry">عُدَّ أربع خانات بعد الخانة 9، وانعطف عند الزاوية.</text>

  <!-- Lesson: sticks -->
  <text key="lesson.sticks.title">رمي العِصِيّ</text>
  <text key="lesson.sticks.short">العِصِيّ</text>
  <text key="lesson.sticks.1">لكل عصا وجه فاتح ووجه داكن. اِرمِ، وعُدَّ الوجوه الفاتحة، ثم تحرّك.</text>
  <text key="lesson.sticks.1.success">ثلاثة وجوه فاتحة، ثلاث خانات.</text>
  <text key="lesson.sticks.2">ماذا لو لم يظهر أي وجه فاتح؟ اِرمِ وتحرّك لتعرف.</text>
  <text key="lesson.sticks.2.success">أربعة وجوه داكنة تساوي 6! العِصِيّ لا تعطي 5 أبدًا.</text>
  <text key="lesson.sticks.3">تسقط العِصِيّ بـ16 طريقة. الرمية 2 هي الأكثر ظهورًا، أما 4 و6 فنادرتان.</text>
  <text key="lesson.sticks.4">إلى أين سيصل مخروطك على الأرجح؟ اِلمس تلك الخانة.</text>
  <text key="lesson.sticks.4.success">نعم! تظهر الرمية 2 نحو 6 مرات من كل 16.</text>
  <text key="lesson.sticks.4.retry">الرمية 2 هي الأكثر ظهورًا. عُدَّ خانتين.</text>
  <text key="lesson.sticks.5">تخيّل أن الوجوه الأربعة كلها داكنة. اِلمس الخانة التي سيصل إليها مخروطك.</text>
  <text key="lesson.sticks.5.success">ست خانات! صرتَ تقرأ العِصِيّ.</text>
  <text key="lesson.sticks.5.retry">الداكن كله هو أكبر رمية: 6. عُدَّ من جديد.</text>

  <!-- Lesson: die -->
  <text key="lesson.die.title">اللعب بالنَّرْد</text>
  <text key="lesson.die.short">النَّرْد</text>
  <text key="lesson.die.1">يمكن أن يَحُلَّ النَّرْد مَحَلَّ العِصِيّ. اِرمِه وتحرّك.</text>
  <text key="lesson.die.2">الرقم 5 لا يُحسَب. اِرمِ حتى يظهر رقم آخر، ثم تحرّك.</text>
  <text key="lesson.die.2.success">ليس في العِصِيّ 5، لذلك لا نحسبها في النَّرْد.</text>
  <text key="lesson.die.3">بعد 1 أو 4 أو 6 ترمي مرة أخرى. أَوصِل مخروطك إلى الخانة 17.</text>
  <text key="lesson.die.3.success">رميتان في دور واحد!</text>
  <text key="lesson.die.4">تخيّل أنك رميتَ 5 ثم 3. اِلمس الخانة التي سيصل إليها مخروطك.</text>
  <text key="lesson.die.4.success">صحيح! تُحسَب الرمية 3 فقط.</text>
  <text key="lesson.die.4.retry">تذكّر أن 5 لا تُحسَب. تقدّم 3 فقط.</text>

  <!-- Lesson: again -->
  <text key="lesson.again.title">رمية إضافية</text>
  <text key="lesson.again.short">رمية إضافية</text>
  <text key="lesson.again.1">بعد 1 أو 4 أو 6، تحرّك ثم اِرمِ مرة أخرى. واصِل حتى الخانة 13!</text>
  <text key="lesson.again.1.success">1 ثم 4 ثم 6، وما زال الدور لك!</text>
  <text key="lesson.again.2">بعد 2 أو 3 ينتهي دورك وتلعب البَكَرات. أَوصِل مخروطك إلى الخانة 9.</text>
  <text key="lesson.again.2.success">احتجتَ إلى دورين.</text>
  <text key="lesson.again.3">الرمية الأولى 4، والتالية ستكون 2. أَوصِل مخروطًا إلى الخانة 13 في دور واحد.</text>
  <text key="lesson.again.3.success">خطة جيدة! يمكنك أيضًا توزيع رميات الدور على مخاريط مختلفة.</text>
  <text key="lesson.again.3.retry">4 و2 تساويان 6. استعمل الرميتين للمخروط الذي يبعد ست خانات عن 13.</text>

  <!-- Lesson: jumping -->
  <text key="lesson.jumping.title">القفز فوق القطع</text>
  <text key="lesson.jumping.short">القفز</text>
  <text key="lesson.jumping.1">في طريقك بَكَرة. اِرمِ واقفز فوقها!</text>
  <text key="lesson.jumping.1.success">الخانة التي تقفز فوقها تُحسَب خطوة.</text>
  <text key="lesson.jumping.2">يمكنك القفز فوق مخاريطك أيضًا. حرّك المخروط في الخانة 3.</text>
  <text key="lesson.jumping.2.success">قطعتان بقفزة واحدة!</text>
  <text key="lesson.jumping.3">بهذه الرمية 3، مخروط واحد فقط يقفز فوق قطعة. حرّكه!</text>
  <text key="lesson.jumping.3.success">فوق البَكَرة وحول المنعطف!</text>
  <text key="lesson.jumping.3.retry">لم يقفز هذا المخروط فوق شيء. ابحث عن مخروط أمامه بَكَرة قريبة.</text>

  <!-- Lesson: own-squares -->
  <text key="lesson.own-squares.title">قطعة واحدة في كل خانة</text>
  <text key="lesson.own-squares.short">خانة مشغولة</text>
  <text key="lesson.own-squares.1">رميتَ 4. حاول تحريك المخروط في الخانة 3.</text>
  <text key="lesson.own-squares.1.success">لا مكان! لا يمكنك النزول على مخروطك.</text>
  <text key="lesson.own-squares.2">حرّك المخروط الأمامي لتُخلي الخانة. ثم اِرمِ مرة أخرى وحرّك الخلفي.</text>
  <text key="lesson.own-squares.2.success">الآن صار هناك مكان.</text>
  <text key="lesson.own-squares.3">تخيّل أنك رميتَ 2. اِلمس المخروط الذي لن يستطيع التحرك.</text>
  <text key="lesson.own-squares.3.success">نعم! مخروطك في الخانة 11 يشغل مكانه.</text>
  <text key="lesson.own-squares.3.retry">عُدَّ خانتين بعد كل مخروط. أيها ينزل على مخروط آخر؟</text>

  <!-- Lesson: lost-turn -->
  <text key="lesson.lost-turn.title">حين لا تستطيع التحرك</text>
  <text key="lesson.lost-turn.short">دور ضائع</text>
  <text key="lesson.lost-turn.1">مخروطاك قريبان من البوابة. اِرمِ وانظر هل يستطيع أحدهما التحرك.</text>
  <text key="lesson.lost-turn.1.success">لا يستطيع أي مخروط التقدم خانتين، فيضيع دورك.</text>
  <text key="lesson.lost-turn.2">عاد الدور إليك. هل تنفعك رمية أكبر؟</text>
  <text key="lesson.lost-turn.2.success">أبعد من اللازم! إذا لم تجد حركة ينتهي دورك، حتى بعد 1 أو 4 أو 6.</text>
  <text key="lesson.lost-turn.3">إذا استطعتَ التحرك فعليك أن تتحرك. اِلعب حركتك الوحيدة.</text>
  <text key="lesson.lost-turn.3.success">في الماء! لا يمكنك ترك الحركة، ولو كانت سيئة.</text>
  <text key="lesson.lost-turn.4">تخيّل أنك رميتَ 2. مخروط واحد فقط يستطيع التحرك وإنقاذ دورك. اِلمسه.</text>
  <text key="lesson.lost-turn.4.success">نعم! الخانة 25 فارغة.</text>
  <text key="lesson.lost-turn.4.retry">ابحث عن مخروط أمامه خانة فارغة على بُعد خطوتين.</text>

  <!-- Lesson: capture -->
  <text key="lesson.capture.title">أَسْر القطع</text>
  <text key="lesson.capture.short">الأَسْر</text>
  <text key="lesson.capture.1">اِرمِ وانزل على البَكَرة لتأسرها.</text>
  <text key="lesson.capture.1.success">تتبادلان المكانين: تعود البَكَرة إلى حيث كان مخروطك.</text>
  <text key="lesson.capture.2">البَكَرات تأسر أيضًا! شاهِد، ثم اِرمِ واستعِد خانتك.</text>
  <text key="lesson.capture.2.success">عُدتَ إلى المقدمة!</text>
  <text key="lesson.capture.3">بهذه الرمية 3، يستطيع أحد المخاريط أَسْر بَكَرة. اعثر عليه!</text>
  <text key="lesson.capture.3.success">أمسكتَ بها بعد المنعطف!</text>
  <text key="lesson.capture.3.retry">كانت تلك الخانة فارغة. ابحث عن بَكَرة تسبق مخروطًا بثلاث خانات تمامًا.</text>

  <!-- Lesson: protection -->
  <text key="lesson.protection.title">قطعتان متجاورتان في أمان</text>
  <text key="lesson.protection.short">الحماية</text>
  <text key="lesson.protection.1">رميتَ 3. حاول أَسْر بَكَرة بالمخروط في الخانة 4.</text>
  <text key="lesson.protection.1.success">لا يمكنك! البَكَرتان المتجاورتان تحمي إحداهما الأخرى.</text>
  <text key="lesson.protection.2">البَكَرات تلاحقك. ضع مخروطيك جنبًا إلى جنب.</text>
  <text key="lesson.protection.2.success">في أمان! لا يمكن أَسْر أي منهما الآن.</text>
  <text key="lesson.protection.3">هل تنفع الحماية عند المنعطف؟ حاول الأَسْر بالمخروط في الخانة 8.</text>
  <text key="lesson.protection.3.success">محميّتان! الخانتان 10 و11 متتاليتان في الطريق، وكذلك 20 و21.</text>
  <text key="lesson.protection.4">البَكَرتان في 2 و19 تبدوان متجاورتين، لكنهما ليستا كذلك. اِئْسِر البَكَرة التي في 19!</text>
  <text key="lesson.protection.4.success">لا تحمي القطعة جارتها إلا إذا كان رقماهما متتاليين.</text>
  <text key="lesson.protection.5">رميتَ 2. اِئْسِر البَكَرة التي لا حماية لها.</text>
  <text key="lesson.protection.5.success">أحسنت! لم تكن لها جارة تحميها.</text>
  <text key="lesson.protection.5.retry">ابحث عن البَكَرة الوحيدة. أي مخروط يقف خلفها بخانتين؟</text>

  <!-- Lesson: barrier -->
  <text key="lesson.barrier.title">ثلاث قطع تصنع حاجزًا</text>
  <text key="lesson.barrier.short">الحاجز</text>
  <text key="lesson.barrier.1">رميتَ 4. حاول القفز فوق البَكَرات الثلاث بالمخروط في الخانة 5.</text>
  <text key="lesson.barrier.1.success">لا مرور! ثلاث قطع متتالية تصنع حاجزًا، وكذلك أربع أو خمس.</text>
  <text key="lesson.barrier.2">اِبنِ حاجزك. ضع ثلاثة مخاريط متتالية.</text>
  <text key="lesson.barrier.2.success">الآن لا تستطيع أي بَكَرة المرور.</text>
  <text key="lesson.barrier.3">حاجزك لا يوقفك. اقفز فوقه بالمخروط في الخانة 4.</text>
  <text key="lesson.barrier.3.success">أنت تمرّ، والبَكَرات تنتظر.</text>
  <text key="lesson.barrier.4">رميتَ 6. ابحث عن الحركة التي تبني حاجزًا.</text>
  <text key="lesson.barrier.4.success">سَدَدْتَ الفراغ. ثلاث بَكَرات عالقة خلفك!</text>
  <text key="lesson.barrier.4.retry">الحاجز ثلاث قطع متتالية. أي مخروط يسدّ الفراغ في الخانة 12؟</text>

  <!-- Lesson: rebirth -->
  <text key="lesson.rebirth.title">بيت البعث</text>
  <text key="lesson.rebirth.short">البعث</text>
  <text key="lesson.rebirth.1">الخانات ذات الرموز تُسمّى بيوتًا. اِلمس بيت البعث في الصف الأوسط.</text>
  <text key="lesson.rebirth.1.retry">ابحث عن رمز مفتاح الحياة في الخانة 15.</text>
  <text key="lesson.rebirth.2">المخروط الذي يسقط في الماء يعود إلى هنا. اِرمِ وتحرّك لترى.</text>
  <text key="lesson.rebirth.2.success">عاد من جديد! يواصل مخروطك من الخانة 15.</text>
  <text key="lesson.rebirth.3">في غير ذلك، الخانة 15 خانة عادية. اِئْسِر البَكَرة التي فيها.</text>
  <text key="lesson.rebirth.3.success">هذا البيت لا يحمي أحدًا.</text>
  <text key="lesson.rebirth.4">بهذه الرمية 3، ينتهي أحد المخاريط في بيت البعث. حرّكه!</text>
  <text key="lesson.rebirth.4.success">نعم، عن طريق الماء!</text>
  <text key="lesson.rebirth.4.retry">ليس هذا. أي مخروط سيسقط في الماء في الخانة 27؟</text>

  <!-- Lesson: happiness -->
  <text key="lesson.happiness.title">بيت السعادة</text>
  <text key="lesson.happiness.short">السعادة</text>
  <text key="lesson.happiness.1">الخانة 26 هي بيت السعادة. اِرمِ وانزل فيها.</text>
  <text key="lesson.happiness.1.success">يا لحظّك! يحملك فوق الماء إلى الخانة 30.</text>
  <text key="lesson.happiness.2">من الخانة 30 تعبر البوابة بالرمية 1. اِرمِ وتحرّك!</text>
  <text key="lesson.happiness.2.success">عبرتَ البوابة دون أن تبتلّ!</text>
  <text key="lesson.happiness.3">الآن يوجد مخروط في الخانة 30. حاول النزول في 26 بالمخروط الذي في 24.</text>
  <text key="lesson.happiness.3.success">لا مكان في الخانة 30! ولو كانت فيها بَكَرة محميّة لمنعتك أيضًا.</text>
  <text key="lesson.happiness.4">بَكَرة وحيدة تنتظر في الخانة 30. انزل في 26 وفاجئها!</text>
  <text key="lesson.happiness.4.success">أَسَرْتَها! تعود إلى الخانة التي انطلق منها مخروطك.</text>
  <text key="lesson.happiness.5">رميتَ 3. أي مخروط يستطيع الوصول إلى الخانة 30؟ حرّكه!</text>
  <text key="lesson.happiness.5.success">يا للسعادة! يمكنك أيضًا تجاوز الخانة 26، لكنها لن تساعدك حينها.</text>
  <text key="lesson.happiness.5.retry">البيت يساعد فقط المخروط الذي ينزل في الخانة 26 تمامًا.</text>

  <!-- Lesson: water -->
  <text key="lesson.water.title">بيت الماء</text>
  <text key="lesson.water.short">الماء</text>
  <text key="lesson.water.1">الخانة 27 هي بيت الماء. اِرمِ وانزل فيها.</text>
  <text key="lesson.water.1.success">سقطتَ في الماء! تعود إلى الخانة 15، بيت البعث.</text>
  <text key="lesson.water.2">ماذا لو كانت الخانة 15 مشغولة؟ حرّك المخروط الذي في 25 لترى.</text>
  <text key="lesson.water.2.success">تعود إلى أقرب خانة فارغة قبل 15. لا تأسر شيئًا، ولا توقفك الحواجز.</text>
  <text key="lesson.water.3">القفز فوق الماء آمن. جرّبه!</text>
  <text key="lesson.water.3.success">لم تُصِبك قطرة!</text>
  <text key="lesson.water.4">لو سقط مخروطك الأمامي في الماء الآن، فأين يذهب؟ اِلمس تلك الخانة.</text>
  <text key="lesson.water.4.success">نعم! الخانتان 15 و14 مشغولتان.</text>
  <text key="lesson.water.4.retry">ابدأ من 15 وعُدَّ إلى الخلف حتى تجد خانة فارغة.</text>
  <text key="lesson.water.5">رميتَ 4. اختر حركة لا تُسقِطك في الماء!</text>
  <text key="lesson.water.5.success">عبرتَ بسلام! عُدَّ دائمًا قبل أن تتحرك.</text>
  <text key="lesson.water.5.retry">سقط! كان هذا المخروط على بُعد أربع خانات من الماء. جرّب الآخر.</text>

  <!-- Lesson: three-truths -->
  <text key="lesson.three-truths.title">بيت الحقائق الثلاث</text>
  <text key="lesson.three-truths.short">الحقائق الثلاث</text>
  <text key="lesson.three-truths.1">الخانة 28 هي بيت الحقائق الثلاث. اِرمِ وانزل فيها.</text>
  <text key="lesson.three-truths.2">ثلاثة طيور، وثلاث خطوات إلى البوابة. اِرمِ 3 واعبرها!</text>
  <text key="lesson.three-truths.2.success">عبرتَ البوابة بالرمية 3!</text>
  <text key="lesson.three-truths.3">رميتَ 2 فقط، لكن يمكنك التقدم. حرّك مخروطك.</text>
  <text key="lesson.three-truths.3.success">من الخانة 28، تنقلك الرمية 1 إلى 29، والرمية 2 إلى 30.</text>
  <text key="lesson.three-truths.4">هذا البيت لا يحمي. اِئْسِر البَكَرة قبل أن تعبر البوابة!</text>
  <text key="lesson.three-truths.4.success">في الوقت المناسب! انتبه، فقد يحدث هذا لك أيضًا.</text>
  <text key="lesson.three-truths.5">رميتَ 3. اعبر البوابة بمخروط.</text>
  <text key="lesson.three-truths.5.success">ثلاث حقائق، ثلاث خطوات، ثم عبور البوابة!</text>
  <text key="lesson.three-truths.5.retry">ما زال هذا المخروط على اللوح. ابحث عن بيت الطيور الثلاثة.</text>

  <!-- Lesson: re-atoum -->
  <text key="lesson.re-atoum.title">بيت رَع-أَتوم</text>
  <text key="lesson.re-atoum.short">رَع-أَتوم</text>
  <text key="lesson.re-atoum.1">في الخانة 29، بيت رَع-أَتوم، بَكَرة. حاول أَسْرها بالمخروط الذي في 25.</text>
  <text key="lesson.re-atoum.1.success">لا يمكنك! القطعة في هذا البيت آمنة، ولو كانت وحدها.</text>
  <text key="lesson.re-atoum.2">الآن مخروطك هناك، على بُعد خطوتين من البوابة. اِرمِ واعبرها.</text>
  <text key="lesson.re-atoum.2.success">من الخانة 29 تعبر البوابة بالرمية 2.</text>
  <text key="lesson.re-atoum.3">بالرمية 1 يتقدم مخروطك إلى الخانة 30. حرّكه.</text>
  <text key="lesson.re-atoum.3.success">اقتربتَ من البوابة، لكن البيت لم يَعُد يحميك.</text>
  <text key="lesson.re-atoum.4">البَكَرات قريبة! استعمل الرمية 1 لتنقل مخروطًا إلى حيث لا يمكن أَسْره.</text>
  <text key="lesson.re-atoum.4.success">في أمان في بيت رَع-أَتوم!</text>
  <text key="lesson.re-atoum.4.retry">ما زال أَسْر هذا المخروط ممكنًا. أيها يصل إلى الخانة 29؟</text>

  <!-- Lesson: bearing-off -->
  <text key="lesson.bearing-off.title">عبور البوابة</text>
  <text key="lesson.bearing-off.short">البوابة</text>
  <text key="lesson.bearing-off.too-soon">رميتَ 3. حاول عبور البوابة بمخروط الخانة 28.</text>
  <text key="lesson.bearing-off.too-soon.success">ليس الآن! يجب أولًا أن تكون كل مخاريطك في الصف الأخير.</text>
  <text key="lesson.bearing-off.last-row">أَوصِل مخروطك الخلفي إلى الصف الأخير. ثم اِرمِ مرة أخرى واعبر البوابة بالآخر.</text>
  <text key="lesson.bearing-off.last-row.success">عبر البوابة! إذا أُعيد مخروط إلى ما قبل الصف الأخير، تنتظره البقية من جديد.</text>
  <text key="lesson.bearing-off.any-row">رميتَ 3. اعبر البوابة بمخروط الخانة 28.</text>
  <text key="lesson.bearing-off.any-row.success">عبر البوابة! لا يحتاج إلى انتظار مخاريطك الأخرى.</text>
  <text key="lesson.bearing-off.exact">رميتَ 3. حاول عبور البوابة بمخروط الخانة 29.</text>
  <text key="lesson.bearing-off.exact.success">أبعد من اللازم! تعبر البوابة فقط بالرمية 3 من 28، أو 2 من 29، أو 1 من 30.</text>
  <text key="lesson.bearing-off.thirty">اذهب مباشرة إلى الخانة 30 بالرمية 6. ثم اِرمِ 1 واعبر البوابة.</text>
  <text key="lesson.bearing-off.thirty.success">واحد آخر! يفوز أول فريق تعبر كل قطعه البوابة.</text>
  <text key="lesson.bearing-off.win">بقي مخروطان! رمياتك ستكون 1 ثم 1 ثم 3. اعبر بهما البوابة لتفوز.</text>
  <text key="lesson.bearing-off.win.success">عبرَت المخاريط الخمسة البوابة. فُزْتَ!</text>
  <text key="lesson.bearing-off.win.retry">اترك مخروط الخانة 28 للرمية 3. بيت السعادة يساعد الآخر.</text>

  <!-- Lesson: pairs -->
  <text key="lesson.pairs.title">اللعب اثنين ضد اثنين</text>
  <text key="lesson.pairs.short">مع شريك</text>
  <text key="lesson.pairs.1">أنتم أربعة؟ كوّنوا فريقين. أنت وشريكك تلعبان بالمخاريط. ابدأ أنت: اِرمِ وتحرّك.</text>
  <text key="lesson.pairs.1.success">انتهى دورك. الدور التالي لفريقك يلعبه شريكك.</text>
  <text key="lesson.pairs.2">بعد البَكَرات، يتقدم شريكك بمخروط واحد إلى أبعد ما يمكن. لا أحد معك؟ اِلعب مكانه!</text>
  <text key="lesson.pairs.2.success">اللاعب نفسه يرمي كل الرميات الإضافية. ثم تتبادلان من جديد.</text>
  <text key="lesson.pairs.2.retry">استعمل الرميتين للمخروط نفسه.</text>
  <text key="lesson.pairs.3">ترك شريكك مخروطًا وحيدًا في الخانة 12. ساعِد فريقك واحمِه!</text>
  <text key="lesson.pairs.3.success">عمل جماعي! الشريكان يفوزان معًا أو يخسران معًا.</text>
  <text key="lesson.pairs.3.retry">ما زال وحيدًا. انقل مخروطًا آخر إلى جانبه.</text>

  <!-- Lesson: time-limit -->
  <text key="lesson.time-limit.title">حين ينتهي الوقت</text>
  <text key="lesson.time-limit.title.no-time-limit">اللعب حتى النهاية</text>
  <text key="lesson.time-limit.short">الوقت</text>
  <text key="lesson.time-limit.short.no-time-limit">بلا وقت محدد</text>
  <text key="lesson.time-limit.clock"><zero>تدوم اللعبة {limit} دقيقة على الأكثر. اِرمِ وتحرّك قبل أن ينتهي الوقت!</zero><one>تدوم اللعبة دقيقة واحدة على الأكثر. اِرمِ وتحرّك قبل أن ينتهي الوقت!</one><two>تدوم اللعبة دقيقتين على الأكثر. اِرمِ وتحرّك قبل أن ينتهي الوقت!</two><few>تدوم اللعبة {limit} دقائق على الأكثر. اِرمِ وتحرّك قبل أن ينتهي الوقت!</few><many>تدوم اللعبة {limit} دقيقة على الأكثر. اِرمِ وتحرّك قبل أن ينتهي الوقت!</many><other>تدوم اللعبة {limit} دقيقة على الأكثر. اِرمِ وتحرّك قبل أن ينتهي الوقت!</other></text>
  <text key="lesson.time-limit.clock.success">يظهر تنبيه حين يقترب الوقت من نهايته. وعند انتهائه يُكمِل اللاعب دوره.</text>
  <text key="lesson.time-limit.more-home">انتهى الوقت! يفوز مَن عبر البوابة بقطع أكثر. اعبرها بقطعة في حركتك الأخيرة.</text>
  <text key="lesson.time-limit.more-home.success">قطعة عبرَت البوابة مقابل لا شيء. فُزْتَ!</text>
  <text key="lesson.time-limit.totals">تساوى عدد القطع التي عبرَت البوابة؟ اجمع أرقام خانات كل فريق، والأكبر يفوز. اِلمس قطعة من الفريق الفائز.</text>
  <text key="lesson.time-limit.totals.success">نعم، 14 أكبر من 12. ولو تساوى المجموعان لكان تعادلًا.</text>
  <text key="lesson.time-limit.totals.retry">للمخاريط 2 و10، وللبَكَرات 6 و8. أي المجموعين أكبر؟</text>
  <text key="lesson.time-limit.last-move">الحركة الأخيرة! مجموع خاناتك 14، ومجموع البَكَرات 19. ابحث عن حركة الفوز.</text>
  <text key="lesson.time-limit.last-move.success">17 مقابل 16. فُزْتَ بفضل الأَسْر!</text>
  <text key="lesson.time-limit.last-move.retry">17 مقابل 19 لا يكفي. هل تستطيع أن تُرجِع بَكَرة أيضًا؟</text>
  <text key="lesson.time-limit.last-two">أَنْهِ اللعبة! رمياتك ستكون 4 ثم 1 ثم 3. اعبر البوابة بالمخروطين.</text>
  <text key="lesson.time-limit.last-two.success">عبرَت كلها البوابة. فُزْتَ!</text>
  <text key="lesson.time-limit.last-two.retry">اترك مخروط الخانة 28 للرمية 3. ابدأ بالآخر.</text>
  <text key="lesson.time-limit.no-clock">لا وقت محددًا هنا، ففكّر على مهلك. اِرمِ وتحرّك.</text>
  <text key="lesson.time-limit.no-clock.success">تستمر اللعبة حتى يعبر فريقٌ البوابة بكل قطعه.</text>
  <text key="lesson.time-limit.catch-up">البَكَرة الأخيرة على بُعد خطوة من الفوز. لم يَفُت الأوان: انزل في 26 وأْسِرْها!</text>
  <text key="lesson.time-limit.catch-up.success">عُدتَ إلى السباق!</text>
  <text key="lesson.chapter.setting-out">الانطلاق</text>
  <text key="lesson.chapter.rivals">الخصوم</text>
  <text key="lesson.chapter.houses">البيوت</text>
  <text key="lesson.chapter.gate">البوابة</text>
  <text key="lesson.chapter.other-ways">جرِّب أيضًا</text>
  <text key="lesson.way.back">لا يستطيع أي مخروط التقدم، فعلى أحدها أن يرجع. حرّكه!</text>
  <text key="lesson.kendall.five">في هذه القواعد، إذا كانت كلها داكنة فالرمية 5. اِرمِ!</text>
  <text key="lesson.kendall.five.die">في هذه القواعد تُحسَب الـ5، وتُعاد الرمية عند الـ6. اِرمِ!</text>
  <text key="lesson.kendall.five.success">لا قفزة هنا: يبقى مخروطك في الخانة 26.</text>
  <text key="lesson.kendall.stop">رميتَ 4. حاول تجاوز الخانة 26 بمخروط الخانة 24.</text>
  <text key="lesson.kendall.stop.success">لا يمكن! على كل قطعة أن تقف أولًا في الخانة 26.</text>
  <text key="lesson.kendall.gate">من الخانة 26 تعبر البوابة بالرمية 5. اعبر بمخروطك!</text>
  <text key="lesson.kendall.gate.success">عبَر! لا يحتاج إلى انتظار بقية مخاريطك.</text>
  <text key="lesson.kendall.back.success">رجَع! القطعة في 28 أو 29 أو 30 تنتظر رميتها المضبوطة فقط.</text>
  <text key="lesson.kendall.unsafe">لا بيت آمنًا هنا. ائسِر بَكَرة بهذه الرمية 3!</text>
  <text key="lesson.kendall.unsafe.success">أَسَرتَها، حتى في الخانة 29! جرّب الآن هذه القواعد في لعبة قصيرة.</text>
  <text key="lesson.kendall.unsafe.retry">كانت تلك الخانة فارغة. أي مخروط خلف بَكَرة بثلاث خانات؟</text>
  <text key="lesson.kendall.title">كِنْدال: ما الذي يختلف؟</text>
  <text key="lesson.jequier.capture">رميتَ 3. ائسِر البَكَرة وانظر إلى أين تذهب.</text>
  <text key="lesson.jequier.capture.success">لا تبادل هنا! تعود البَكَرة إلى أول خانة فارغة.</text>
  <text key="lesson.jequier.water">انزل في ماء الخانة 27 وانظر إلى أين يأخذك.</text>
  <text key="lesson.jequier.water.success">سقطتَ في الماء! تعود إلى أول خانة فارغة.</text>
  <text key="lesson.jequier.safe">لا أحد يقفز من الخانة 26 هنا. حاول أَسْر تلك البَكَرة بمخروط الخانة 23.</text>
  <text key="lesson.jequier.safe.success">لا يمكن! القطع في 26 و28 و29 و30 آمنة.</text>
  <text key="lesson.jequier.back.success">رجَع، ولا يرجع إلا إلى خانة فارغة.</text>
  <text key="lesson.jequier.gate">كل مخاريطك في الصف الأخير. اعبر البوابة بأحدها بهذه الرمية 4!</text>
  <text key="lesson.jequier.gate.success">تكفي أي رمية تتجاوز الخانة 30! جرّب الآن هذه القواعد في لعبة قصيرة.</text>
  <text key="lesson.jequier.gate.retry">لا تحتاج هنا إلى الرمية المضبوطة. جرّب المخروط الأقرب إلى البوابة.</text>
  <text key="lesson.jequier.title">جيكييه: ما الذي يختلف؟</text>

  <!-- Card: age -->
  <text key="card.age.title">لعبة قديمة جدًّا</text>
  <text key="card.age.text">عُثِر على أجزاء ألواح عمرها نحو 5000 سنة، يُرجَّح أنها للعبة السِّنِت. وأول صورة مؤكَّدة للّعبة موجودة في مقبرة حِسي رَع في مصر، من نحو عام 2600 قبل الميلاد. وظل الناس يلعبونها 2000 سنة على الأقل.</text>
  <text key="card.age.picture">قطع من ألواح اللعب مدفونة في عمق الأرض تحت الأهرام.</text>
  <text key="card.age.fragments.title">ألواح مكسورة</text>
  <text key="card.age.fragments.text">بقيت أجزاء ألواح من أول أسرة من ملوك مصر. ويُرجَّح أنها كانت للسِّنِت.</text>
  <text key="card.age.signs.title">لوح أحدث</text>
  <text key="card.age.signs.text">تغيّرت رموز الخانات مع الزمن. ويرى العلماء معاني دينية في رموز الألواح الأحدث.</text>

  <!-- Card: name -->
  <text key="card.name.title">اسم بالهيروغليفية</text>
  <text key="card.name.text">كلمة «سِنِت» تعني «العبور». هذه إحدى الطرق التي كتب بها المصريون القدماء الاسم، بأربع علامات هيروغليفية. تأمّل العلامة الأخيرة، على اليمين: إنها صورة لِلَوح اللعبة نفسه.</text>
  <text key="card.name.picture">أربع علامات هيروغليفية: مِزلاج وماء ورغيف ولوح لعب.</text>
  <text key="card.name.sounds.title">ثلاثة أصوات</text>
  <text key="card.name.sounds.text">المِزْلاج هو الزاي، والماء هو النون، والرغيف هو التاء. والهيروغليفية لا تكتب الحركات.</text>
  <text key="card.name.board.title">اللوح</text>
  <text key="card.name.board.text">هذا الرمز صورة للّعبة. ولم يكتب المصريون اسمها بالطريقة نفسها دائمًا.</text>

  <!-- Card: tutankhamun -->
  <text key="card.tutankhamun.title">ألواح توت عنخ آمون</text>
  <text key="card.tutankhamun.text" spoken="دُفِن الملك توت عنخ آمون ومعه أربعة ألواح للسِّنِت، أو أكثر إذا حسبنا الأجزاء المكسورة. أحدها من العاج، وطوله ثلاثة عشر سنتيمترًا ونصف فقط، أي بطول قلم تقريبًا. وحين عُثِر عليه كانت فيه عشر قطع وعَظْمتان للرمي.">دُفِن الملك توت عنخ آمون ومعه أربعة ألواح للسِّنِت، أو أكثر إذا حسبنا الأجزاء المكسورة. أحدها من العاج، وطوله 13.5 سم فقط، أي بطول قلم تقريبًا. وحين عُثِر عليه كانت فيه عشر قطع وعَظْمتان للرمي.</text>
  <text key="card.tutankhamun.picture">لوح من العاج بطول قلم، مع عشر قطع وعَظْمَي كَعْب. وخلفه قناع ذهبي وثلاثة ألواح أخرى.</text>
  <text key="card.tutankhamun.board.title">لوح صغير جدًا</text>
  <text key="card.tutankhamun.board.text">عرض اللوح الحقيقي نحو 4 سنتيمترات، وارتفاعه أقل من 3. يمكنك حمله بيد واحدة.</text>
  <text key="card.tutankhamun.others.title">ليست للملوك وحدهم</text>
  <text key="card.tutankhamun.others.text">كانت في مقبرته ثلاثة ألواح أخرى. لكن السِّنِت لم تكن للملوك وحدهم: يبدو أن الأغنياء والفقراء لعبوها.</text>

  <!-- Card: nefertari -->
  <text key="card.nefertari.title">الملكة نفرتاري تلعب</text>
  <text key="card.nefertari.text">كانت نفرتاري زوجة الملك رمسيس الثاني، قبل أكثر من 3200 سنة. تظهر في رسم داخل مقبرتها وهي تلعب السِّنِت، لكننا لا نرى أحدًا في الجهة الأخرى من اللوح. مَن خَصْمها؟ لا نملك إلا التخمين. ما رأيك أنت؟</text>
  <text key="card.nefertari.picture">ملكة تجلس أمام لوح السِّنِت، ولا أحد أمامها.</text>
  <text key="card.nefertari.queen.title">في مقبرتها</text>
  <text key="card.nefertari.queen.text">بجانب الرسم الحقيقي الفصل 17 من كتاب الموتى. وهو يتيح للموتى أن يتخذوا أي شكل، وأن يلعبوا السِّنِت.</text>
  <text key="card.nefertari.rival.title">لا أحد هنا</text>
  <text key="card.nefertari.rival.text">لا يظهر في الرسم أي خصم. وعنوان الفصل المكتوب بجانبه لا يذكر خصمًا أيضًا.</text>

  <!-- Card: afterlife -->
  <text key="card.afterlife.title">رحلة إلى العالم الآخر</text>
  <text key="card.afterlife.text">كانت السِّنِت في البداية للتسلية. ثم صارت ترمز إلى رحلة الروح في العالم الآخر، ربما منذ 3500 سنة، وما زال العلماء يختلفون في التاريخ. وفي الفصل 17 من كتاب الموتى يلعب المُتَوَفّى السِّنِت.</text>
  <text key="card.afterlife.picture">طريق من الخانات يتلوّى في الليل، فيه مركب وطائر برأس إنسان.</text>
  <text key="card.afterlife.ba.title">البا</text>
  <text key="card.afterlife.ba.text">اعتقد المصريون أن هذا الجزء من الروح يخرج من المقبرة ثم يعود. ورسموه طائرًا برأس إنسان.</text>
  <text key="card.afterlife.sun.title">رَع إله الشمس</text>
  <text key="card.afterlife.sun.text">يرى بعض العلماء أن إنهاء اللعبة كان يعني عبور العالم السفلي بسلام، واللحاق بإله الشمس رَع.</text>

  <!-- Card: sticks -->
  <text key="card.sticks.title">العِصِيّ وعظام الرمي</text>
  <text key="card.sticks.text">كان اللاعبون يرمون عِصِيًّا أو عظامًا صغيرة ليعرفوا كم خطوة يتقدمون. وفي مقبرة توت عنخ آمون أربع عِصِيّ للرمي، أحد وجهيها من الأبنوس الداكن والآخر من العاج الفاتح. ولعِصِيّنا أيضًا وجه داكن ووجه فاتح.</text>
  <text key="card.sticks.picture">أربع عِصِيّ فاتحة أو داكنة، وعَظْما كَعْب.</text>
  <text key="card.sticks.count.title">كم نتقدّم؟</text>
  <text key="card.sticks.count.text">لا أحد يعرف كيف حسب المصريون الرمية، لأن قواعدهم ضاعت. وطريقتنا في العَدّ تخمين حديث.</text>
  <text key="card.sticks.bones.title">عظام الكَعْب</text>
  <text key="card.sticks.bones.text">كان يمكن رمي هذه العظام الصغيرة بدل العِصِيّ. وفي طقم قديم اثنتان مصنوعتان من العاج.</text>

  <!-- Card: pieces -->
  <text key="card.pieces.title">المخاريط والبَكَرات</text>
  <text key="card.pieces.text">كان لاعبان يتسابقان على ثلاثة صفوف، في كل صف عشر خانات. وفي العادة تكون قطع أحدهما مخاريط وقطع الآخر بَكَرات، خمس أو سبع لكل منهما. ويُقال إن المصريين القدماء سمَّوا القطع «إيباو»، أي «الراقصين».</text>
  <text key="card.pieces.picture">مخاريط مدبَّبة وبَكَرات مسطَّحة الرأس.</text>
  <text key="card.pieces.cone.title">قطع صغيرة</text>
  <text key="card.pieces.cone.text">في طقم قديم من العاج، يقل ارتفاع المخاريط عن 3 سنتيمترات، والبَكَرات عن سنتيمترين.</text>
  <text key="card.pieces.board.title">اللوح</text>
  <text key="card.pieces.board.text">صُنِعت الألواح من الخشب أو العاج أو القيشاني. وطول أحد صناديق اللعب الخشبية 47 سنتيمترًا.</text>

  <!-- Card: animals -->
  <text key="card.animals.title">الأسد والغزال</text>
  <text key="card.animals.text">على بَرْدِيّة عمرها نحو 3000 سنة، يلعب أسد لعبة لوحية مع غزال، أو ربما مع بقرة وحشية. هل هي السِّنِت؟ ربما، لكن المتحف البريطاني الذي يحفظ البَرْدِيّة يكتفي بوصفها لعبة لوحية. هل تجرؤ على أن تغلب أسدًا؟</text>
  <text key="card.animals.picture">أسد وغزال يتقابلان أمام لوح لعب.</text>
  <text key="card.animals.boast.title">تفاخُر اللاعبين</text>
  <text key="card.animals.boast.text">في إحدى المقابر كُتِب ما يقوله شخصان يلعبان. يتفاخر الأول بحظه، فيردّ الثاني بأنه استعجل!</text>
  <text key="card.animals.hurry.title">دورك!</text>
  <text key="card.animals.hurry.text">في مقبرة بالجيزة عمرها نحو 4400 سنة، يستعجل لاعب صاحبه كي يلعب.</text>

  <!-- Card: houses -->
  <text key="card.houses.title">خانات عليها رموز</text>
  <text key="card.houses.text">حملت الخانات الأخيرة رموزًا تغيّرت مع الزمن. في الخانة 26 كلمة «طيّب». وفي 27 خطّان متقاطعان، ثم صار رمزها الماء. تليها ثلاث علامات ثم علامتان: خطوط، أو طيور أو رجال أو آلهة. الأسماء التي نستعملها حديثة، لكن بعضها صدى لأسماء قديمة.</text>
  <text key="card.houses.picture">الخانات من 26 إلى 30 في لوحين. في الأقدم علامات بسيطة، وفي الأحدث صور.</text>
  <text key="card.houses.good.title">طيّب</text>
  <text key="card.houses.good.text">يُقرأ هذا الرمز «نِفِر»، ومعناه «طيّب». وهو صورة قلب وقصبة هوائية.</text>
  <text key="card.houses.water.title">الماء</text>
  <text key="card.houses.water.text">خطّان متقاطعان أولًا، ثم أمواج. ولعلها الماء الذي تلقاه الروح في رحلتها.</text>
  <text key="card.houses.falcon.title">حورس</text>
  <text key="card.houses.falcon.text">كانت الخانة 30 بلا رمز أولًا. ثم ظهر فيها حورس، الصقر إله السماء. وكانت الشمس والقمر عينيه.</text>

  <!-- Card: lost-rules -->
  <text key="card.lost-rules.title">قواعد ضائعة</text>
  <text key="card.lost-rules.text">لا أحد يعرف كيف كان المصريون القدماء يلعبون السِّنِت حقًّا، فقد ضاعت قواعدها. حاول عدة باحثين استنتاجها، ووصل كل منهم إلى جواب مختلف. وما تلعبه هنا صيغة حديثة معدَّلة من القواعد التي اقترحها تيموثي كِنْدال في أواخر سبعينيات القرن العشرين.</text>
  <text key="card.lost-rules.picture">لوح سِنِت وعلامة استفهام كبيرة.</text>
  <text key="card.lost-rules.known.title">ما نعرفه</text>
  <text key="card.lost-rules.known.text">كان لاعبان يتسابقان على ثلاثة صفوف، في كل صف عشر خانات، ويرميان العِصِيّ أو عظام الكَعْب.</text>
  <text key="card.lost-rules.guessed.title">ما نخمّنه</text>
  <text key="card.lost-rules.guessed.text">قواعد أحد الباحثين تعطي كل لاعب خمس قطع. وقواعد آخر تعطيه سبعًا، وقواعد ثالث عشرًا.</text>

  <!-- The lengths of match -->
  <text key="format.sprint">خاطفة</text>
  <text key="format.quick">سريعة</text>
  <text key="format.full">كاملة</text>

  <!-- The opponents -->
  <text key="rival.apprentice.name">التلميذ</text>
  <text key="rival.apprentice.face">تلميذ صغير يتعلّم الكتابة.</text>
  <text key="rival.apprentice.greeting">أنا أيضًا أتعلّم. هيا نلعب!</text>
  <text key="rival.apprentice.captures">أوه! أمسكتُ واحدًا!</text>
  <text key="rival.apprentice.captures-again">واحد آخر! سأخبر معلّمي.</text>
  <text key="rival.apprentice.captured">آه! لم أتوقّع هذا.</text>
  <text key="rival.apprentice.captured-again">أُسِرتُ مرة أخرى! يا للأسف!</text>
  <text key="rival.apprentice.sinks">يا للماء! ابتلّ صندلي.</text>
  <text key="rival.apprentice.sees-sink">في الماء! هذا الماء مخادع.</text>
  <text key="rival.apprentice.leaps">مرحى! فوق الماء تمامًا!</text>
  <text key="rival.apprentice.sees-leap">يا لها من قفزة!</text>
  <text key="rival.apprentice.builds">انظر، بنيتُ جدارًا!</text>
  <text key="rival.apprentice.sees-wall">جدار! كيف أمرّ الآن؟</text>
  <text key="rival.apprentice.passes">نجحتُ! وجدتُ البوابة!</text>
  <text key="rival.apprentice.sees-pass">عبرتَ البوابة بهذه السرعة؟ انتظرني!</text>
  <text key="rival.apprentice.stuck">عددتُ مرتين. لا أستطيع التحرك!</text>
  <text key="rival.apprentice.sees-stuck">لا بأس. لعلّ رميتك القادمة أفضل!</text>
  <text key="rival.apprentice.wins">هل فزتُ؟ كان ممتعًا! نعيدها؟</text>
  <text key="rival.apprentice.loses">فزتَ! كانت لعبة ممتعة.</text>
  <text key="rival.apprentice.draws">تعادل! هل نلعب مرة أخرى؟</text>
  <text key="rival.scribe.name">الكاتب</text>
  <text key="rival.scribe.face">كاتب يضع قلمًا من القصب خلف أذنه.</text>
  <text key="rival.scribe.greeting">حبري جاهز. هل نبدأ؟</text>
  <text key="rival.scribe.captures">عذرًا! أحتاج إلى هذه الخانة.</text>
  <text key="rival.scribe.captures-again">واحد آخر أدوّنه عندي.</text>
  <text key="rival.scribe.captured">أُسِرتُ! سأدوّن ذلك.</text>
  <text key="rival.scribe.captured-again">هذا خطأ أصحّحه بالأحمر.</text>
  <text key="rival.scribe.sinks">آه، ابتلّت برديّتي!</text>
  <text key="rival.scribe.sees-sink">صفحة جديدة. لم تنتهِ الحكاية.</text>
  <text key="rival.scribe.leaps">ستة وعشرون بالضبط. ما أدقّها!</text>
  <text key="rival.scribe.sees-leap">من 26 إلى 30! سأسجّل ذلك.</text>
  <text key="rival.scribe.builds">ثلاث في صفّ، مستقيمة كخطّي.</text>
  <text key="rival.scribe.sees-wall">جدار. عليّ أن أفكّر.</text>
  <text key="rival.scribe.passes">واحدة عبرت البوابة. دوّنتُ ذلك.</text>
  <text key="rival.scribe.sees-pass">عبرتَ البوابة! سأكتبها بالأحمر.</text>
  <text key="rival.scribe.stuck">لا حركة. أترك هذا السطر فارغًا.</text>
  <text key="rival.scribe.sees-stuck">صبرًا. لكل حكاية وقفة.</text>
  <text key="rival.scribe.wins">لعبة تستحق التدوين. نلعب أخرى؟</text>
  <text key="rival.scribe.loses">فزتَ يا صديقي. رحلة آمنة!</text>
  <text key="rival.scribe.draws">جمعتُها مرتين. نحن متعادلان!</text>
  <text key="rival.pharaoh.name">الفرعون</text>
  <text key="rival.pharaoh.face">ملك بغطاء رأس مخطّط.</text>
  <text key="rival.pharaoh.greeting">أهلًا بك في قصري. لك أن تبدأ.</text>
  <text key="rival.pharaoh.captures">أفسح الطريق للملك، من فضلك.</text>
  <text key="rival.pharaoh.captures-again">هذه الخانة تعجبني أيضًا.</text>
  <text key="rival.pharaoh.captured">تأسر قطعة الملك نفسه!</text>
  <text key="rival.pharaoh.captured-again">مرة أخرى! هل نام حرّاسي؟</text>
  <text key="rival.pharaoh.sinks">النهر لا ينحني حتى لي.</text>
  <text key="rival.pharaoh.sees-sink">تشجّع. الشمس تشرق دائمًا من جديد.</text>
  <text key="rival.pharaoh.leaps">أطير كالصقر!</text>
  <text key="rival.pharaoh.sees-leap">تطير مثل الصقر!</text>
  <text key="rival.pharaoh.builds">تأمّل سوري العظيم.</text>
  <text key="rival.pharaoh.sees-wall">جدار في قصري!</text>
  <text key="rival.pharaoh.passes">تنفتح البوابة لملكها.</text>
  <text key="rival.pharaoh.sees-pass">اُعبُر أيها المسافر. البوابة مفتوحة.</text>
  <text key="rival.pharaoh.stuck">حتى الملك ينتظر أحيانًا.</text>
  <text key="rival.pharaoh.sees-stuck">استرح لحظة. سيأتي وقتك.</text>
  <text key="rival.pharaoh.wins">يبقى التاج لي. بابي مفتوح لك دائمًا.</text>
  <text key="rival.pharaoh.loses">أنحني لك. التاج لك!</text>
  <text key="rival.pharaoh.draws">اليوم نتقاسم العرش.</text>

  <!-- The headings of the rules -->
  <text key="rules.goal">كيف تفوز</text>
  <text key="rules.throwing">الرمي</text>
  <text key="rules.moving">الحركة</text>
  <text key="rules.rivals">الخصوم</text>
  <text key="rules.houses">البيوت</text>
  <text key="rules.gate">البوابة</text>
  <text key="rules.time">الوقت</text>

  <!-- Puzzles -->
  <text key="puzzles.title">ألغاز</text>
  <text key="puzzles.line">جِد أفضل حركة. اللغز الذهبي هو التالي.</text>
  <text key="puzzle.number">اللغز {number}</text>
  <text key="puzzle.title">{number}. {theme}</text>
  <text key="puzzle.task">رميتَ {count}. أيّ مخروط من الأفضل أن تحرّك؟</text>
  <text key="puzzle.own-rules">تُلعَب الألغاز بالقواعد الأساسية.</text>
  <text key="puzzle.theme.water">لا تبتلّ</text>
  <text key="puzzle.theme.happiness">القفزة</text>
  <text key="puzzle.theme.capture">الأَسْر</text>
  <text key="puzzle.theme.pair">معًا في أمان</text>
  <text key="puzzle.theme.barrier">الحاجز</text>
  <text key="puzzle.theme.gate">البوابة</text>
  <text key="puzzle.retry.title">محاولة أخرى</text>
  <text key="puzzle.retry.question">هنا تحرّكَت قطعة الخانة {from}. أيّ قطعة هي الأفضل للرمية {count}؟</text>
  <text key="puzzle.solved.water">أحسنتَ! هذه الحركة تجنّبَت الماء.</text>
  <text key="puzzle.solved.leap">أحسنتَ! نزلَت القطعة في 26 وطارت إلى {to}.</text>
  <text key="puzzle.solved.capture">أحسنتَ! هذه الحركة أَسَرَت قطعة الخَصْم في {to}.</text>
  <text key="puzzle.solved.pair">أحسنتَ! لا يمكن أَسْر القطع المتجاورة.</text>
  <text key="puzzle.solved.barrier">أحسنتَ! هذه الحركة صنعَت حاجزًا لا يعبره الخَصْم.</text>
  <text key="puzzle.solved.gate">أحسنتَ! عبرَت قطعةٌ البوابة.</text>
  <text key="puzzle.solved.chance">أحسنتَ! لا توجد حركة أفضل منها بوضوح.</text>
  <text key="puzzle.shown.water">هذه الحركة تجنّبَت الماء.</text>
  <text key="puzzle.shown.leap">نزلَت القطعة في 26 وطارت إلى {to}.</text>
  <text key="puzzle.shown.capture">هذه الحركة أَسَرَت قطعة الخَصْم في {to}.</text>
  <text key="puzzle.shown.pair">لا يمكن أَسْر القطع المتجاورة.</text>
  <text key="puzzle.shown.barrier">هذه الحركة صنعَت حاجزًا لا يعبره الخَصْم.</text>
  <text key="puzzle.shown.gate">عبرَت قطعةٌ البوابة.</text>
  <text key="puzzle.shown.chance">لا توجد حركة أفضل منها بوضوح.</text>
  <text key="puzzle.missed.water">تسقط تلك القطعة في الماء وتعود إلى {to}. حاول مرة أخرى!</text>
  <text key="puzzle.missed.leap">فاتَتك القفزة من 26. حاول مرة أخرى!</text>
  <text key="puzzle.missed.capture">فاتَك أَسْر قطعة في {to}. حاول مرة أخرى!</text>
  <text key="puzzle.missed.pair">فاتَتك فرصة صنع زوج. حاول مرة أخرى!</text>
  <text key="puzzle.missed.barrier">فاتَتك فرصة صنع حاجز. حاول مرة أخرى!</text>
  <text key="puzzle.missed.gate">كان يمكن لقطعة أن تعبر البوابة. حاول مرة أخرى!</text>
  <text key="puzzle.missed.chance">هناك حركة أخرى فرصتها أفضل. حاول مرة أخرى!</text>
  <text key="puzzle.threat.capture">بعد تلك الحركة، يستطيع خَصْمك بالرمية {count} أن يأسر في {to}. حاول مرة أخرى!</text>
  <text key="puzzle.threat.barrier">بعد تلك الحركة، يستطيع خَصْمك بالرمية {count} أن يمرّ. حاول مرة أخرى!</text>
  <text key="puzzle.threat.gate">بعد تلك الحركة، يستطيع خَصْمك بالرمية {count} أن يعبر البوابة. حاول مرة أخرى!</text>
  <text key="puzzle.threat.leap">بعد تلك الحركة، يستطيع خَصْمك بالرمية {count} أن يقفز إلى {to}. حاول مرة أخرى!</text>
  <text key="menu.home">البداية</text>
  <text key="sticks.pale.0">لا وجه فاتح</text>
  <text key="sticks.pale.1">وجه فاتح واحد</text>
  <text key="sticks.pale.2">وجهان فاتحان</text>
  <text key="sticks.pale.3">ثلاثة وجوه فاتحة</text>
  <text key="sticks.pale.4">أربعة وجوه فاتحة</text>
  <text key="way.museum.name">لعبتنا</text>
  <text key="way.kendall.name">وفق تيموثي كِنْدال، 1978</text>
  <text key="way.kendall.short">وفق كِنْدال</text>
  <text key="way.kendall.rule.4">اِرمِ أربع عِصِيّ وعُدَّ الوجوه الفاتحة. الداكن كله يساوي 5. بعد 1 أو 4 أو 5 اِرمِ مرة أخرى. وبعد 2 أو 3 ينتهي دورك.</text>
  <text key="way.kendall.rule.2.reading">للمخاريط الخانات الفردية، وهي ترمي أولًا. الألعاب القصيرة تبدأ بقطع أقل.</text>
  <text key="way.kendall.rule.3">يمكن لأي قطعة أن تبدأ اللعب.</text>
  <text key="way.kendall.rule.5">يمكن أن يَحُلَّ النَّرْد مَحَلَّ العِصِيّ. الرقم 6 فيه لا يُحسَب.</text>
  <text key="way.kendall.rule.5.reading">إذا ظهر 6 فأَعِد الرمية. وبعد 1 أو 4 أو 5 لك رمية إضافية أيضًا.</text>
  <text key="way.kendall.rule.7">إذا لم تستطع أي قطعة التقدم، ترجع قطعة من الخانات 1 إلى 26 بقدر الرمية. ويمكنها أن تأسر.</text>
  <text key="way.kendall.rule.11">تعبر القطعة البوابة من 26 أو 28 أو 29 أو 30 بالرمية المضبوطة، أينما كانت قطعك الأخرى.</text>
  <text key="way.kendall.rule.13">على كل قطعة أن تتوقف في الخانة 26، بيت السعادة. ومن هناك تعبر البوابة بالرمية 5.</text>
  <text key="way.kendall.rule.15">القطعة في 28 أو 29 أو 30 لا تتحرك إلا لتعبر البوابة: بالرمية 3 أو 2 أو 1.</text>
  <text key="way.kendall.rule.16">لا يوجد بيت آمن. يمكن أَسْر القطعة الوحيدة حتى في الخانة 29.</text>
  <text key="way.kendall.rule.17.reading">هذه صيغة بخمس قطع. أما كُتَيِّب كِنْدال ففيه سبع قطع، ولا حواجز فيه.</text>
  <text key="way.kendall.house.26">على كل قطعة أن تتوقف هنا. ومن هنا تعبر البوابة بالرمية 5.</text>
  <text key="way.kendall.house.28">هنا تنتظر القطعة الرمية 3 لتعبر البوابة. ويمكن أَسْرها إذا كانت وحدها.</text>
  <text key="way.kendall.house.29">هنا تنتظر القطعة الرمية 2 لتعبر البوابة. ويمكن أَسْرها إذا كانت وحدها.</text>
  <text key="way.kendall.house.30">هنا تنتظر القطعة الرمية 1 لتعبر البوابة. ويمكن أَسْرها إذا كانت وحدها.</text>
  <text key="way.jequier.name">وفق غوستاف جيكييه، 1930</text>
  <text key="way.jequier.short">وفق جيكييه</text>
  <text key="way.jequier.rule.3.reading">هذا بدل الرمي حتى يظهر 1 للبدء. ويسري على أول رمية لكل فريق، إذا كانت القطعة هناك وتستطيع التحرك.</text>
  <text key="way.jequier.rule.7">إذا لم تستطع أي قطعة التقدم، ترجع قطعة بقدر الرمية إلى خانة فارغة.</text>
  <text key="way.jequier.rule.8">انزل على قطعة للخَصْم لتأسرها. وهي تذهب إلى أول خانة فارغة، وقد تكون التي تركتَها.</text>
  <text key="way.jequier.rule.11">حين تكون كل قطعك بين 21 و30، تعبر القطعة البوابة بأي رمية تتجاوز 30.</text>
  <text key="way.jequier.rule.12">في هذه القواعد، الخانة 15، بيت البعث، خانة عادية.</text>
  <text key="way.jequier.rule.13">في الخانة 26، بيت السعادة، لا يمكن أَسْر القطعة. ويمكنك تجاوزها.</text>
  <text key="way.jequier.rule.14">الخانة 27، بيت الماء، تعيد القطعة إلى أول خانة فارغة في الطريق.</text>
  <text key="way.jequier.rule.14.reading">ويحدث ذلك عند الرجوع إلى الخلف أيضًا.</text>
  <text key="way.jequier.rule.15">في 28 و29 لا يمكن أَسْر القطعة. وتتحرك منهما كما من أي خانة أخرى.</text>
  <text key="way.jequier.rule.16">في الخانة 30، الخانة الأخيرة، لا يمكن أَسْر القطعة.</text>
  <text key="way.jequier.rule.16.reading">يذكر مصدرنا الخانة 20. ونحن نقرؤها 30.</text>
  <text key="way.jequier.rule.17.reading">كان جيكييه يعطي الفائز نقاطًا أيضًا. ونحن لا نحسبها.</text>
  <text key="way.jequier.house.safe">لا يمكن أَسْر القطعة في هذه الخانة.</text>
  <text key="way.jequier.house.last">لا أحد يستطيع أَسْر قطعتك هنا. وحين تصل كل قطعك إلى الصف الأخير، تعبر البوابة بأي رمية تتجاوز 30.</text>
  <text key="way.rule.6.reading">إذا استطعتَ التحرك فعليك أن تتحرك، ولو إلى الماء.</text>
  <text key="way.rule.7.reading">لا ترجع قطعة إلى ما قبل الخانة 1 ولا تعبر حاجزًا. وإذا تعذّر الرجوع أيضًا، يضيع الدور.</text>
  <text key="ways.title">ثلاث طرق للَّعِب</text>
  <text key="ways.open">طرق أخرى للَّعِب</text>
  <text key="ways.line">ضاعت القواعد القديمة. هذه تخمينات حديثة، مُبسَّطة عن أصحابها.</text>
  <text key="ways.differs">يختلف عن لعبتنا</text>
  <text key="ways.try">جَرِّبها</text>
  <text key="ways.listen">استمع</text>
  <text key="ways.dark">كل العِصِيّ داكنة</text>
  <text key="ways.dark.move">تَقدَّم {count}</text>
  <text key="ways.capture">الأَسْر</text>
  <text key="ways.capture.swap">تتبادلان المكان</text>
  <text key="ways.lowest">إلى أول خانة فارغة</text>
  <text key="ways.blocked">لا تَقدُّم ممكن</text>
  <text key="ways.blocked.lost">يضيع الدور</text>
  <text key="ways.blocked.back">ارجع إلى الخلف</text>
  <text key="ways.happiness">الخانة 26</text>
  <text key="ways.happiness.leap">قفزة إلى {to}</text>
  <text key="ways.happiness.stop">كل قطعة تتوقف</text>
  <text key="ways.happiness.safe">آمنة</text>
  <text key="ways.happiness.plain">خانة عادية</text>
  <text key="ways.water">الماء</text>
  <text key="ways.water.back">عودة إلى {to}</text>
  <text key="web.cannot-run">لا يمكن تشغيل اللعبة في هذا المتصفح. أعد تحميل الصفحة، أو جرّب متصفحًا أحدث مع تفعيل جافاسكريبت.</text>
  <text key="web.load-failed">لم يُحمَّل جزء من اللعبة. تحقّق من الاتصال، ثم أعد تحميل الصفحة.</text>
</language>
