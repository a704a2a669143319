# Written and labelled by a model. The multilingual model's calibration is fitted on these. The format is that of fit.yaml.
- query: Wie funktioniert die Rückgabe?
  facts:
    - Artikel können innerhalb von 30 Tagen zurückgegeben werden. | Sie haben 30 Tage Zeit, die Ware zurückzuschicken. | Sie haben 14 Tage Zeit, die Ware zurückzuschicken.
    - Der Rückversand ist kostenlos. | Für das Porto der Retoure zahlen Sie nichts. | Das Porto der Retoure zahlen Sie selbst.
    - Das Geld wird auf die Kreditkarte erstattet. | Den Betrag buchen wir auf Ihre Kreditkarte zurück.
  invented: Stammkunden erhalten zusätzlich einen Gutschein.
- query: ¿Quién fue Gabriela Mistral?
  facts:
    - Gabriela Mistral fue una poeta chilena. | Mistral escribió poesía y era de Chile. | Mistral escribió poesía y era de Perú.
    - Recibió el Premio Nobel de Literatura en 1945. | En 1945 le concedieron el Nobel de Literatura. | En 1954 le concedieron el Nobel de Literatura.
    - Trabajó como maestra rural. | También dio clases en escuelas del campo.
  invented: Publicó además tres novelas policiacas.
- query: Comment prendre ce médicament ?
  facts:
    - Prenez un comprimé matin et soir. | La dose est d'un comprimé le matin et d'un autre le soir.
    - Il faut le prendre pendant les repas. | Avalez-le en mangeant. | Avalez-le à jeun.
    - L'alcool est déconseillé pendant le traitement. | Mieux vaut éviter de boire de l'alcool tant que dure la cure. | Vous pouvez boire de l'alcool sans souci pendant la cure.
  invented: La boîte se conserve au réfrigérateur.
- query: Com'è andato il trimestre?
  facts:
    - I ricavi sono cresciuti dell'8%. | Il fatturato è salito dell'8%. | Il fatturato è sceso dell'8%.
    - La crescita è dovuta alle esportazioni. | A trainare sono state le vendite all'estero.
    - L'azienda aprirà uno stabilimento a Torino. | È prevista una nuova fabbrica a Torino. | È prevista una nuova fabbrica a Napoli.
  invented: Il direttore finanziario si è dimesso.
- query: Qual é a franquia de bagagem?
  facts:
    - Cada passageiro pode levar uma mala de mão. | É permitida uma bagagem de cabine por pessoa.
    - A mala despachada pode pesar até 23 kg. | O limite para a bagagem de porão é de 23 kg. | O limite para a bagagem de porão é de 32 kg.
    - Carrinhos de bebê viajam de graça. | Não se paga nada pelo carrinho de bebê. | Cobra-se uma taxa pelo carrinho de bebê.
  invented: O embarque começa uma hora antes.
- query: Почему произошёл сбой?
  facts:
    - Сбой вызвало обновление базы данных. | Причиной стало то, что обновили базу данных. | Причиной стало отключение электричества.
    - Сервис не работал 40 минут. | Простой длился 40 минут.
    - Данные клиентов не пострадали. | Вся информация клиентов осталась целой. | Часть информации клиентов была потеряна.
  invented: Дежурного инженера уволили.
- query: 博物馆什么时候开放？
  facts:
    - 博物馆每天上午9点开门。 | 每天早上9点起可以入馆。 | 每天早上11点起可以入馆。
    - 儿童免费入场。 | 小孩不需要买票。 | 小孩需要买半价票。
    - 馆内禁止拍照。 | 参观时不能照相。
  invented: 二楼有一家咖啡厅。
- query: 解約するにはどうすればいいですか？
  facts:
    - 解約はアプリから行えます。 | アプリで退会の手続きができます。 | 退会の手続きは電話でしかできません。
    - 解約手数料はかかりません。 | やめるときの費用は無料です。 | やめるときには手数料が必要です。
    - 月末までサービスを利用できます。 | その月の終わりまでは引き続き使えます。
  invented: ポイントは家族に譲渡できます。
- query: मधुमक्खियाँ शहद कैसे बनाती हैं?
  facts:
    - मधुमक्खियाँ फूलों से रस इकट्ठा करती हैं। | वे फूलों का रस जमा करती हैं। | वे पेड़ों की छाल से गोंद जमा करती हैं।
    - वे पंख हिलाकर पानी सुखाती हैं। | पंखों की हवा से उसका पानी सुखाया जाता है।
    - शहद को छत्ते में रखा जाता है। | तैयार शहद छत्ते में जमा होता है। | तैयार शहद ज़मीन के नीचे जमा होता है।
  invented: रानी मधुमक्खी पाँच साल जीती है।
- query: Hoeveel vakantiedagen krijg ik?
  facts:
    - Werknemers krijgen 25 vakantiedagen per jaar. | Je hebt jaarlijks recht op 25 vrije dagen. | Je hebt jaarlijks recht op 20 vrije dagen.
    - Je leidinggevende moet het verlof goedkeuren. | Je hebt toestemming van je manager nodig om vrij te nemen.
    - Ongebruikte dagen vervallen in juli. | Wat je niet opneemt, ben je in juli kwijt. | Wat je niet opneemt, blijft altijd geldig.
  invented: Op je verjaardag ben je vrij.
- query: Jak dojechać z lotniska do centrum?
  facts:
    - Najszybszy jest pociąg. | Najprędzej dotrzesz koleją. | Najprędzej dotrzesz autobusem.
    - Podróż trwa 20 minut. | Jedzie się 20 minut.
    - Bilet trzeba kupić przed wejściem. | Zanim wsiądziesz, musisz mieć kupiony bilet. | Bilet możesz kupić dopiero w środku.
  invented: W nocy kursują darmowe taksówki.
- query: Garanti neleri kapsıyor?
  facts:
    - Garanti iki yıl geçerlidir. | Ürün iki sene boyunca garanti altındadır. | Ürün beş sene boyunca garanti altındadır.
    - Su hasarı garanti kapsamında değildir. | Sudan kaynaklanan arızaları garanti karşılamaz. | Sudan kaynaklanan arızaları da garanti karşılar.
    - Onarım için fatura gereklidir. | Tamir ettirmek için faturayı göstermeniz gerekir.
  invented: Kargo ücretini mağaza öder.
- query: ما سبب الفصول الأربعة؟
  facts:
    - تحدث الفصول بسبب ميل محور الأرض. | سبب الفصول هو أن محور الأرض مائل. | سبب الفصول هو جاذبية القمر.
    - النهار أطول في الصيف. | تزداد ساعات النهار في فصل الصيف. | تقل ساعات النهار في فصل الصيف.
    - تدور الأرض حول الشمس في سنة واحدة. | تحتاج الأرض إلى عام لتكمل دورتها حول الشمس.
  invented: اكتشف ذلك عالم يوناني.
- query: Warum ging die Hanse unter?
  facts:
    - Die Handelswege verlagerten sich zum Atlantik. | Der Handel lief zunehmend über den Atlantik. | Der Handel lief zunehmend über das Schwarze Meer.
    - Die Landesfürsten wurden mächtiger. | Zugleich gewannen die Territorialherren an Macht. | Zugleich verloren die Territorialherren an Macht.
    - Der letzte Hansetag fand 1669 in Lübeck statt. | 1669 trafen sich die Städte in Lübeck zum letzten Mal.
  invented: Ein Großbrand vernichtete die gesamte Flotte.
- query: ¿Cómo cuido un cactus?
  facts:
    - Riégalo solo cuando la tierra esté seca. | Espera a que el sustrato se seque antes de echarle agua. | Mantén el sustrato siempre húmedo.
    - Necesita mucha luz solar. | Ponlo donde le dé bastante el sol.
    - No soporta las heladas. | Las temperaturas bajo cero lo dañan. | Aguanta bien las temperaturas bajo cero.
  invented: Florece cada siete años.
- query: Que prévoit le bail ?
  facts:
    - Le loyer est de 850 euros par mois. | Vous paierez 850 euros chaque mois. | Vous paierez 950 euros chaque mois.
    - Le locataire paie l'électricité. | La facture d'électricité est à la charge du locataire. | La facture d'électricité est à la charge du propriétaire.
    - Les animaux sont interdits. | Vous ne pouvez pas avoir d'animal.
  invented: Une place de parking est comprise.
