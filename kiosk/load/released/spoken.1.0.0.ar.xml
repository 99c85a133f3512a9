<!-- The texts of release 1.0.0 that have a spoken form. Never edit them. -->
<language version="1" tag="ar" name="العربية">
  <text key="bar.page" spoken="الصفحة {page} من {pages}">{page} من {pages}</text>
  <text key="match.minutes" spoken="الدقائق المتبقية: {count}">{count} د</text>
  <text key="card.tutankhamun.text" spoken="دُفِن الملك توت عنخ آمون ومعه أربعة ألواح للسِّنِت، أو أكثر إذا حسبنا الأجزاء المكسورة. أحدها من العاج، وطوله ثلاثة عشر سنتيمترًا ونصف فقط، أي بطول قلم تقريبًا. وحين عُثِر عليه كانت فيه عشر قطع وعَظْمتان للرمي.">دُفِن الملك توت عنخ آمون ومعه أربعة ألواح للسِّنِت، أو أكثر إذا حسبنا الأجزاء المكسورة. أحدها من العاج، وطوله 13.5 سم فقط، أي بطول قلم تقريبًا. وحين عُثِر عليه كانت فيه عشر قطع وعَظْمتان للرمي.</text>
</language>
