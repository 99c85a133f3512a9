<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-translated from the English. It wants a native speaker's reading. -->
<language version="1" tag="ar" name="العربية" direction="rtl" font="Noto Naskh Arabic" order="4">
  <!-- Shared by several lessons -->
  <text key="lesson.try-blocked">هذا المخروط يستطيع التحرك. جرّب الآن المخروط الذي تشير إليه اليد.</text>

  <!-- Lesson: tour -->
  <text key="lesson.tour.title">السِّنِت في دقيقة</text>
  <text key="lesson.tour.short">ابدأ هنا</text>
  <text key="lesson.tour.1">قطعتك هي المخروط العاجي. اِرمِ العِصِيّ ثم تحرّك!</text>
  <text key="lesson.tour.2">اِرمِ مرة أخرى، وانزل على البَكَرة الداكنة.</text>
  <text key="lesson.tour.2.success">أَسَرْتَها! تتبادل القطعتان مكانيهما.</text>
  <text key="lesson.tour.3">اِرمِ وتحرّك. أمامك ماء!</text>
  <text key="lesson.tour.3.success">سقطتَ في الماء! تعود إلى الخانة 15.</text>
  <text key="lesson.tour.4">اقتربتَ! اِرمِ وأَخرِج مخروطًا من اللوح.</text>
  <text key="lesson.tour.4.success">خرج! تحتاج إلى الرمية المضبوطة، وأن تكون كل مخاريطك في الصف الأخير.</text>
  <text key="lesson.tour.4.success.any-time">خرج! تحتاج إلى الرمية المضبوطة.</text>
  <text key="lesson.tour.5">أَخرِج المخروطين لتفوز. أيهما يخرج بهذه الرمية: 1؟</text>
  <text key="lesson.tour.5.success">فُزْتَ! أنت الآن جاهز للّعب.</text>
  <text key="lesson.tour.5.retry">اقتربتَ! المخروط في الخانة 30 تنقصه خطوة واحدة.</text>

  <!-- Lesson: setup -->
  <text key="lesson.setup.title">بداية اللعبة</text>
  <text key="lesson.setup.short">البداية</text>
  <text key="lesson.setup.1">في اللعبة الكاملة يتسابق فريقان، لكل منهما خمس قطع. قطعك هي المخاريط العاجية. اِلمس واحدًا!</text>
  <text key="lesson.setup.1.success">تبدأ المخاريط في الخانات الزوجية، والبَكَرات في الفردية. المخاريط ترمي أولًا.</text>
  <text key="lesson.setup.1.retry">ابحث عن قطعة فاتحة مدبَّبة.</text>
  <text key="lesson.setup.2">رميتك الأولى 3. حاول تحريك المخروط في الخانة 8.</text>
  <text key="lesson.setup.2.success">ليس الآن! الرمية الأولى لقطعتك الأمامية.</text>
  <text key="lesson.setup.3">ابدأ إذن بالمخروط في الخانة 10.</text>
  <text key="lesson.setup.4">يجب أن تبدأ البَكَرات من الخانة 9. بعد ذلك اِرمِ واختر مخروطًا تحرّكه.</text>
  <text key="lesson.setup.4.success">إذا أُسِرَت بَكَرة الخانة 9 أو سُدَّ طريقها قبل أن تبدأ، تبدأ بَكَرة أخرى.</text>
  <text key="lesson.setup.5">لعبة جديدة! اِلمس القطعة التي يجب أن تتحرك أولًا.</text>
  <text key="lesson.setup.5.success">نعم! المخروط الأمامي يفتتح اللعبة.</text>
  <text key="lesson.setup.5.retry">المخاريط تبدأ. أيها في المقدمة؟</text>

  <!-- Lesson: path -->
  <text key="lesson.path.title">الطريق المتعرّج</text>
  <text key="lesson.path.short">الطريق</text>
  <text key="lesson.path.1">الطريق يلتوي كالثعبان. اِرمِ واتبعه حول المنعطف.</text>
  <text key="lesson.path.1.success">الصف الأوسط يسير في الاتجاه المعاكس. اتبع الأرقام.</text>
  <text key="lesson.path.2">هذا هو المنعطف الثاني. اِرمِ وتحرّك.</text>
  <text key="lesson.path.2.success">الصف الأخير يقود إلى المَخرَج. لا يمكنك أن تختار الرجوع إلى الخلف.</text>
  <text key="lesson.path.3">تخيّل أنك رميتَ 4. اِلمس الخانة التي سيصل إليها مخروطك.</text>
  <text key="lesson.path.3.success">نعم! 10، 11، 12، 13. صرتَ تعرف الطريق.</text>
  <text key="lesson.path.3.retry">عُدَّ أربع خانات بعد الخانة 9، وانعطف عند الزاوية.</text>

  <!-- Lesson: sticks -->
  <text key="lesson.sticks.title">رمي العِصِيّ</text>
  <text key="lesson.sticks.short">العِصِيّ</text>
  <text key="lesson.sticks.1">لكل عصا وجه فاتح ووجه أسود. اِرمِ، وعُدَّ الوجوه الفاتحة، ثم تحرّك.</text>
  <text key="lesson.sticks.1.success">ثلاثة وجوه فاتحة، ثلاث خانات.</text>
  <text key="lesson.sticks.2">ماذا لو لم يظهر أي وجه فاتح؟ اِرمِ وتحرّك لتعرف.</text>
  <text key="lesson.sticks.2.success">أربعة وجوه سوداء تساوي 6! العِصِيّ لا تعطي 5 أبدًا.</text>
  <text key="lesson.sticks.3">تسقط العِصِيّ بـ16 طريقة. الرمية 2 هي الأكثر ظهورًا، أما 4 و6 فنادرتان.</text>
  <text key="lesson.sticks.4">أين سيصل مخروطك على الأرجح؟ اِلمس تلك الخانة.</text>
  <text key="lesson.sticks.4.success">نعم! تظهر الرمية 2 نحو 6 مرات من كل 16.</text>
  <text key="lesson.sticks.4.retry">الرمية 2 هي الأكثر ظهورًا. عُدَّ خانتين.</text>
  <text key="lesson.sticks.5">تخيّل أن الوجوه الأربعة كلها سوداء. اِلمس الخانة التي سيصل إليها مخروطك.</text>
  <text key="lesson.sticks.5.success">ست خانات! صرتَ تقرأ العِصِيّ.</text>
  <text key="lesson.sticks.5.retry">الأسود كله هو أكبر رمية: 6. عُدَّ من جديد.</text>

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
  <text key="lesson.lost-turn.1">مخروطاك قريبان من المَخرَج. اِرمِ وانظر هل يستطيع أحدهما التحرك.</text>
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
  <text key="lesson.protection.4">البَكَرتان في 2 و19 تبدوان متجاورتين فقط. اِئْسِر التي في 19!</text>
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
  <text key="lesson.happiness.2">من الخانة 30 تخرج بالرمية 1. اِرمِ وتحرّك!</text>
  <text key="lesson.happiness.2.success">خرجتَ دون أن تبتلّ!</text>
  <text key="lesson.happiness.3">الآن يوجد مخروط في الخانة 30. حاول النزول في 26 بالمخروط الذي في 24.</text>
  <text key="lesson.happiness.3.success">لا مكان في الخانة 30! والبَكَرة المحميّة هناك تمنعك أيضًا.</text>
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
  <text key="lesson.three-truths.2">ثلاثة طيور، وثلاث خطوات للخروج. اِرمِ 3 واخرج!</text>
  <text key="lesson.three-truths.2.success">خرجتَ بالرمية 3!</text>
  <text key="lesson.three-truths.3">رميتَ 2 فقط، لكن يمكنك التقدم. حرّك مخروطك.</text>
  <text key="lesson.three-truths.3.success">من الخانة 28، تنقلك الرمية 1 إلى 29، والرمية 2 إلى 30.</text>
  <text key="lesson.three-truths.4">هذا البيت لا يحمي. اِئْسِر البَكَرة قبل أن تخرج!</text>
  <text key="lesson.three-truths.4.success">في الوقت المناسب! انتبه، فقد يحدث هذا لك أيضًا.</text>
  <text key="lesson.three-truths.5">رميتَ 3. أَخرِج مخروطًا من اللوح.</text>
  <text key="lesson.three-truths.5.success">ثلاث حقائق، ثلاث خطوات، ثم الخروج!</text>
  <text key="lesson.three-truths.5.retry">ما زال هذا المخروط على اللوح. ابحث عن بيت الطيور الثلاثة.</text>

  <!-- Lesson: re-atoum -->
  <text key="lesson.re-atoum.title">بيت رَع-أَتوم</text>
  <text key="lesson.re-atoum.short">رَع-أَتوم</text>
  <text key="lesson.re-atoum.1">في الخانة 29، بيت رَع-أَتوم، بَكَرة. حاول أَسْرها بالمخروط الذي في 25.</text>
  <text key="lesson.re-atoum.1.success">لا يمكنك! القطعة في هذا البيت آمنة، ولو كانت وحدها.</text>
  <text key="lesson.re-atoum.2">الآن مخروطك هناك، على بُعد خطوتين من المَخرَج. اِرمِ وأَخرِجه.</text>
  <text key="lesson.re-atoum.2.success">من الخانة 29 تخرج بالرمية 2.</text>
  <text key="lesson.re-atoum.3">بالرمية 1 يتقدم مخروطك إلى الخانة 30. حرّكه.</text>
  <text key="lesson.re-atoum.3.success">صرتَ أقرب، لكن البيت لم يَعُد يحميك.</text>
  <text key="lesson.re-atoum.4">البَكَرات قريبة! استعمل الرمية 1 لتنقل مخروطًا إلى حيث لا يمكن أَسْره.</text>
  <text key="lesson.re-atoum.4.success">في أمان في بيت رَع-أَتوم!</text>
  <text key="lesson.re-atoum.4.retry">ما زال أَسْر هذا المخروط ممكنًا. أيها يصل إلى الخانة 29؟</text>

  <!-- Lesson: bearing-off -->
  <text key="lesson.bearing-off.title">إخراج القطع والفوز</text>
  <text key="lesson.bearing-off.short">الخروج والفوز</text>
  <text key="lesson.bearing-off.too-soon">رميتَ 3. حاول إخراج المخروط الذي في الخانة 28.</text>
  <text key="lesson.bearing-off.too-soon.success">ليس الآن! يجب أولًا أن تكون كل مخاريطك في الصف الأخير.</text>
  <text key="lesson.bearing-off.last-row">أَوصِل مخروطك الخلفي إلى الصف الأخير. ثم اِرمِ مرة أخرى وأَخرِج الآخر.</text>
  <text key="lesson.bearing-off.last-row.success">خرج! إذا أُعيد مخروط إلى ما قبل الصف الأخير، تنتظره البقية من جديد.</text>
  <text key="lesson.bearing-off.any-row">رميتَ 3. أَخرِج من اللوح المخروط الذي في الخانة 28.</text>
  <text key="lesson.bearing-off.any-row.success">خرج! لا يحتاج إلى انتظار مخاريطك الأخرى.</text>
  <text key="lesson.bearing-off.exact">حاول إخراج المخروط الذي في الخانة 29 بهذه الرمية 3.</text>
  <text key="lesson.bearing-off.exact.success">أبعد من اللازم! تخرج فقط بالرمية 3 من 28، أو 2 من 29، أو 1 من 30.</text>
  <text key="lesson.bearing-off.thirty">اذهب مباشرة إلى الخانة 30 بالرمية 6. ثم اِرمِ 1 وأَخرِج ذلك المخروط.</text>
  <text key="lesson.bearing-off.thirty.success">خرج واحد آخر! يفوز أول فريق يُخرِج كل قطعه.</text>
  <text key="lesson.bearing-off.win">بقي مخروطان! رمياتك ستكون 1 ثم 1 ثم 3. أَخرِجهما لتفوز.</text>
  <text key="lesson.bearing-off.win.success">خرجَت المخاريط الخمسة. فُزْتَ!</text>
  <text key="lesson.bearing-off.win.retry">اترك مخروط الخانة 28 للرمية 3. بيت السعادة يساعد الآخر.</text>

  <!-- Lesson: pairs -->
  <text key="lesson.pairs.title">اللعب في فريقين</text>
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
  <text key="lesson.time-limit.more-home">انتهى الوقت! يفوز الفريق الذي أخرج قطعًا أكثر. أَخرِج قطعة بحركتك الأخيرة.</text>
  <text key="lesson.time-limit.more-home.success">قطعة واحدة مقابل لا شيء. فُزْتَ!</text>
  <text key="lesson.time-limit.totals">تساوى عدد القطع الخارجة؟ اجمع أرقام خانات كل فريق، والأكبر يفوز. اِلمس قطعة من الفريق الفائز.</text>
  <text key="lesson.time-limit.totals.success">نعم، 14 أكبر من 12. ولو تساوى المجموعان لكان تعادلًا.</text>
  <text key="lesson.time-limit.totals.retry">للمخاريط 2 و10، وللبَكَرات 6 و8. أي المجموعين أكبر؟</text>
  <text key="lesson.time-limit.last-move">الحركة الأخيرة! مجموع خاناتك 14، ومجموع البَكَرات 19. ابحث عن حركة الفوز.</text>
  <text key="lesson.time-limit.last-move.success">17 مقابل 16. فُزْتَ بفضل الأَسْر!</text>
  <text key="lesson.time-limit.last-move.retry">17 مقابل 19 لا يكفي. هل تستطيع أن تُرجِع بَكَرة أيضًا؟</text>
  <text key="lesson.time-limit.no-clock">لا وقت محددًا هنا، ففكّر على مهلك. اِرمِ وتحرّك.</text>
  <text key="lesson.time-limit.no-clock.success">تستمر اللعبة حتى يُخرِج أحد الفريقين كل قطعه.</text>
  <text key="lesson.time-limit.catch-up">البَكَرة الأخيرة على بُعد خطوة من الفوز. لم يَفُت الأوان: انزل في 26 وأْسِرْها!</text>
  <text key="lesson.time-limit.catch-up.success">عُدتَ إلى السباق!</text>
  <text key="lesson.time-limit.finish">أَنْهِ اللعبة! رمياتك ستكون 1 ثم 1 ثم 2. أَخرِج المخروطين.</text>
  <text key="lesson.time-limit.finish.success">خرجَت كلها. فُزْتَ!</text>
  <text key="lesson.time-limit.finish.retry">اترك مخروط الخانة 29 للرمية 2. ابدأ بالآخر.</text>

  <!-- Card: age -->
  <text key="card.age.title">لعبة قديمة جدًّا</text>
  <text key="card.age.text">عُثِر على أجزاء ألواح عمرها نحو 5000 سنة، يُرجَّح أنها للعبة السِّنِت. وأول صورة مؤكَّدة للّعبة موجودة في مقبرة حِسي رَع في مصر، من نحو عام 2600 قبل الميلاد. وظل الناس يلعبونها 2000 سنة على الأقل.</text>

  <!-- Card: name -->
  <text key="card.name.title">اسم بالهيروغليفية</text>
  <text key="card.name.text">كلمة «سِنِت» تعني «العبور». هذه إحدى الطرق التي كتب بها المصريون القدماء الاسم، بأربع علامات هيروغليفية. تأمّل العلامة الأخيرة، على اليمين: إنها صورة لِلَوح اللعبة نفسه.</text>

  <!-- Card: tutankhamun -->
  <text key="card.tutankhamun.title">ألواح توت عنخ آمون</text>
  <text key="card.tutankhamun.text" spoken="دُفِن الملك توت عنخ آمون ومعه أربعة ألواح للسِّنِت، أو أكثر إذا حسبنا الأجزاء المكسورة. أحدها من العاج، وطوله ثلاثة عشر سنتيمترًا ونصف فقط، أي بطول قلم تقريبًا. وحين عُثِر عليه كانت فيه عشر قطع وعَظْمتان للرمي.">دُفِن الملك توت عنخ آمون ومعه أربعة ألواح للسِّنِت، أو أكثر إذا حسبنا الأجزاء المكسورة. أحدها من العاج، وطوله 13.5 سم فقط، أي بطول قلم تقريبًا. وحين عُثِر عليه كانت فيه عشر قطع وعَظْمتان للرمي.</text>

  <!-- Card: nefertari -->
  <text key="card.nefertari.title">الملكة نفرتاري تلعب</text>
  <text key="card.nefertari.text">كانت نفرتاري زوجة الملك رمسيس الثاني، قبل أكثر من 3200 سنة. تظهر في رسم داخل مقبرتها وهي تلعب السِّنِت، لكننا لا نرى أحدًا في الجهة الأخرى من اللوح. مَن خَصْمها؟ لا نملك إلا التخمين. ما رأيك أنت؟</text>

  <!-- Card: afterlife -->
  <text key="card.afterlife.title">رحلة إلى العالم الآخر</text>
  <text key="card.afterlife.text">كانت السِّنِت في البداية للتسلية. ثم صارت ترمز إلى رحلة الروح في العالم الآخر، ربما منذ 3500 سنة، وما زال العلماء يختلفون في التاريخ. وفي الفصل 17 من كتاب الموتى يلعب المُتَوَفّى السِّنِت.</text>

  <!-- Card: sticks -->
  <text key="card.sticks.title">العِصِيّ وعظام الرمي</text>
  <text key="card.sticks.text">كان اللاعبون يرمون عِصِيًّا أو عظامًا صغيرة ليعرفوا كم خطوة يتقدمون. وفي مقبرة توت عنخ آمون أربع عِصِيّ للرمي، أحد وجهيها من الأبنوس الداكن والآخر من العاج الفاتح. ولعِصِيّنا أيضًا وجه داكن ووجه فاتح.</text>

  <!-- Card: pieces -->
  <text key="card.pieces.title">المخاريط والبَكَرات</text>
  <text key="card.pieces.text">كان لاعبان يتسابقان على ثلاثة صفوف، في كل صف عشر خانات. وفي العادة تكون قطع أحدهما مخاريط وقطع الآخر بَكَرات، خمس أو سبع لكل منهما. ويُقال إن المصريين القدماء سمَّوا القطع «إيباو»، أي «الراقصين».</text>

  <!-- Card: animals -->
  <text key="card.animals.title">الأسد والغزال</text>
  <text key="card.animals.text">على بَرْدِيّة عمرها نحو 3000 سنة، يلعب أسد مع غزال، أو ربما مع ظَبْي. هل يلعبان السِّنِت؟ ربما، لكن المتحف البريطاني الذي يحفظ البَرْدِيّة يصفها بأنها لعبة لوحية فقط. هل تجرؤ على أن تغلب أسدًا؟</text>

  <!-- Card: houses -->
  <text key="card.houses.title">خانات عليها رموز</text>
  <text key="card.houses.text">حملت الألواح القديمة رموزًا في خاناتها الأخيرة. في الخانة 26 كلمة «طيّب». وفي 27 خطّان متقاطعان، ثم صار رمزها الماء. تليها ثلاث علامات ثم علامتان: خطوط، أو صور طيور أو رجال أو آلهة. وكثيرًا ما كانت الخانة 15 بلا رمز. أما أسماء البيوت التي نستعملها هنا فحديثة.</text>

  <!-- Card: lost-rules -->
  <text key="card.lost-rules.title">قواعد ضائعة</text>
  <text key="card.lost-rules.text">لا أحد يعرف كيف كان المصريون القدماء يلعبون السِّنِت حقًّا، فقد ضاعت قواعدها. حاول عدة باحثين استنتاجها، ووصل كل منهم إلى جواب مختلف. وما تلعبه هنا صيغة حديثة معدَّلة من القواعد التي اقترحها تيموثي كِنْدال في أواخر سبعينيات القرن العشرين.</text>

  <!-- The lengths of match -->
  <text key="format.sprint">خاطفة</text>
  <text key="format.quick">سريعة</text>
  <text key="format.full">كاملة</text>
</language>
