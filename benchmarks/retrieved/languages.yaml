# Written and labelled by a model, in the format of retrieved.yaml. The multilingual model's `grounded` is fitted on these.
- language: de
  query: "Wie lange ist der Nord-Ostsee-Kanal und wann wurde er eröffnet?"
  passages:
    - "Der Nord-Ostsee-Kanal verbindet die Elbmündung bei Brunsbüttel mit der Kieler Förde und ist knapp 100 Kilometer lang. Nach achtjähriger Bauzeit, in der zeitweise fast 9000 Arbeiter beschäftigt waren, wurde er im Juni 1895 eröffnet. Weil er für die neuen Großkampfschiffe der Marine bald zu schmal war, ließ das Reich ihn zwischen 1907 und 1914 verbreitern und an beiden Enden mit größeren Schleusen versehen."
    - "Der Elbe-Lübeck-Kanal, der im Jahr 1900 dem Verkehr übergeben wurde, führt über rund 62 Kilometer von Lauenburg bis zur Trave. Er folgt weitgehend dem mittelalterlichen Stecknitzkanal, auf dem einst Lüneburger Salz an die Ostsee gelangte. Da seine sieben Schleusen für moderne Güterschiffe überwiegend zu kurz sind, ist die Frachtmenge stark gesunken, während ihn im Sommer zahlreiche Sportboote nutzen."
    - "Bereits 1784 war mit dem Eiderkanal eine Wasserstraße zwischen Kiel und Rendsburg entstanden, von wo aus die Schiffe auf der Eider bis zur Nordsee weiterfuhren. Die gesamte Passage dauerte drei bis vier Tage, denn bei ungünstigem Wind mussten die Segler von Pferden getreidelt werden. Einige Teilstücke sind erhalten und stehen heute samt ihren Schleusen unter Denkmalschutz."
  supported:
    - "Der Nord-Ostsee-Kanal ist knapp 100 Kilometer lang und wurde im Juni 1895 nach achtjähriger Bauzeit eröffnet."
    - "Zwischen 1907 und 1914 wurde der Nord-Ostsee-Kanal verbreitert, weil er für die neuen Großkampfschiffe zu schmal war."
    - "Schon im 18. Jahrhundert konnte man per Schiff von Kiel über Rendsburg in die Nordsee gelangen."
  unsupported:
    - "Der Nord-Ostsee-Kanal wurde im Juni 1895 nach achtjähriger Bauzeit von Kaiser Wilhelm II. eröffnet."
    - "Der knapp 100 Kilometer lange Nord-Ostsee-Kanal verbindet die Elbmündung bei Brunsbüttel über sieben Schleusen mit der Kieler Förde."
    - "Auf dem Elbe-Lübeck-Kanal ist der Güterverkehr wegen der zu kurzen Schleusen vollständig eingestellt worden."

- language: es
  query: "¿Cuánto tiempo tengo para devolver un portátil comprado en la web?"
  passages:
    - "Los productos de informática adquiridos en nuestra web pueden devolverse durante los 21 días naturales siguientes a la entrega, siempre que conserven todos sus accesorios y se hayan eliminado las cuentas de usuario. La devolución es gratuita si se realiza en tienda; si prefiere que lo recojamos en su domicilio, descontaremos 6,95 euros del reembolso, que se abonará en el mismo medio de pago una vez revisado el equipo."
    - "Para la ropa y el calzado, el plazo de devolución se amplía a 60 días desde la fecha de compra. Las prendas deben llevar la etiqueta original y no presentar señales de uso. Por motivos de higiene no admitimos ropa interior ni bañadores desprecintados. Si se trata de un regalo, quien lo haya recibido obtendrá una tarjeta por su importe, válida durante un año."
    - "Los equipos reacondicionados se someten a una revisión de cuarenta puntos antes de ponerse a la venta y cuentan con dos años de garantía, de la que queda excluido el desgaste normal de la batería. En caso de avería, nuestro servicio técnico intentará repararlos en un máximo de quince días hábiles y, cuando no sea posible, los sustituirá por otros de características equivalentes."
  supported:
    - "Tiene 21 días naturales desde la entrega para devolver un portátil comprado en la web, siempre que conserve los accesorios y haya eliminado las cuentas de usuario."
    - "Llevar el equipo a la tienda no cuesta nada, mientras que pedir que pasen a buscarlo por casa supone 6,95 euros."
    - "El reembolso se abona en el mismo medio de pago tras revisar el equipo."
  unsupported:
    - "Los productos de informática adquiridos en la web pueden devolverse durante 60 días, siempre que conserven todos sus accesorios."
    - "Para devolver el portátil debe conservar todos los accesorios, eliminar las cuentas de usuario y presentar la factura junto con el embalaje original."
    - "El reembolso se abonará en el mismo medio de pago en un plazo de cinco días hábiles."

- language: fr
  query: "Quels sont les effets indésirables de la metformine ?"
  passages:
    - "La metformine est prescrite en première intention dans le diabète de type 2. Ses effets indésirables les plus fréquents sont digestifs : nausées, diarrhées et douleurs abdominales surviennent surtout en début de traitement et régressent le plus souvent spontanément. Pour les limiter, il est conseillé de la prendre pendant les repas et d'augmenter progressivement la dose. Son utilisation prolongée peut par ailleurs entraîner une carence en vitamine B12."
    - "Les sulfamides hypoglycémiants, comme le gliclazide, stimulent la sécrétion d'insuline par le pancréas quel que soit le taux de sucre dans le sang. Ils exposent donc à des hypoglycémies, parfois sévères chez les personnes âgées ou lorsqu'un repas est sauté, et s'accompagnent souvent d'une prise de poids modérée. Le patient doit apprendre à en reconnaître les signes, notamment les sueurs et les tremblements."
    - "Le suivi du diabète repose sur le dosage de l'hémoglobine glyquée, qui reflète la glycémie moyenne des trois derniers mois et ne nécessite pas d'être à jeun. Il est complété chaque année par un bilan rénal et un examen des pieds. L'objectif, fixé avec le médecin, tient compte de l'âge, de l'ancienneté de la maladie et des éventuelles complications déjà présentes."
  supported:
    - "Les effets indésirables les plus fréquents de la metformine sont les nausées, les diarrhées et les douleurs abdominales, surtout en début de traitement."
    - "Avaler la metformine en mangeant et monter la posologie par paliers aide à réduire les troubles digestifs."
    - "Une utilisation prolongée de la metformine peut entraîner une carence en vitamine B12."
  unsupported:
    - "La metformine peut provoquer, dans de rares cas, une acidose lactique, en particulier chez les patients atteints d'insuffisance rénale."
    - "La metformine expose à des hypoglycémies parfois sévères chez les personnes âgées et s'accompagne souvent d'une prise de poids modérée."
    - "Les effets digestifs de la metformine disparaissent toujours spontanément dès la première semaine."

- language: hi
  query: "चंद्रयान-3 चंद्रमा पर कब उतरा और उसने वहाँ क्या किया?"
  passages:
    - "चंद्रयान-3 को 14 जुलाई 2023 को श्रीहरिकोटा से प्रक्षेपित किया गया था और इसका लैंडर विक्रम 23 अगस्त को चंद्रमा के दक्षिणी ध्रुवीय क्षेत्र में उतरा। इससे निकले रोवर प्रज्ञान ने सतह पर लगभग सौ मीटर की दूरी तय की और मिट्टी में गंधक की मौजूदगी की पुष्टि की। दोनों सौर ऊर्जा पर निर्भर थे, इसलिए वहाँ रात होने से पहले उन्हें निष्क्रिय कर दिया गया।"
    - "चंद्रयान-2 जुलाई 2019 में भेजा गया था और इसमें ऑर्बिटर, लैंडर तथा रोवर शामिल थे। सितंबर में उतरने के अंतिम चरण के दौरान लैंडर से संपर्क टूट गया, लेकिन ऑर्बिटर अपनी कक्षा में काम करता रहा। उस पर लगे आठ वैज्ञानिक उपकरणों ने सतह के विस्तृत चित्र और आँकड़े भेजे, जिनका उपयोग बाद में उतरने की सुरक्षित जगह चुनने में हुआ।"
    - "मंगलयान नवंबर 2013 में प्रक्षेपित हुआ और लगभग दस महीने की यात्रा के बाद सितंबर 2014 में मंगल की कक्षा में पहुँचा। करीब 450 करोड़ रुपये की लागत वाले इस अभियान को केवल छह महीने के लिए बनाया गया था, फिर भी यह कई वर्षों तक ग्रह के वायुमंडल और सतह की जानकारी भेजता रहा। वर्ष 2022 में इससे संपर्क समाप्त हो गया।"
  supported:
    - "चंद्रयान-3 का लैंडर विक्रम 23 अगस्त 2023 को चंद्रमा के दक्षिणी ध्रुवीय क्षेत्र में उतरा।"
    - "रोवर प्रज्ञान ने लगभग सौ मीटर की दूरी तय की और चंद्रमा की मिट्टी में गंधक होने की पुष्टि की।"
    - "विक्रम और प्रज्ञान को बिजली सूरज से मिलती थी, इसी कारण चाँद पर रात आने से पहले उन्हें बंद कर दिया गया।"
  unsupported:
    - "चंद्रयान-3 के 23 अगस्त को उतरने के साथ भारत चंद्रमा पर सॉफ्ट लैंडिंग करने वाला चौथा देश बन गया।"
    - "रोवर प्रज्ञान ने सतह पर लगभग सौ मीटर चलकर मिट्टी में गंधक और पानी की बर्फ़ की मौजूदगी की पुष्टि की।"
    - "करीब 450 करोड़ रुपये की लागत वाले चंद्रयान-3 को 14 जुलाई 2023 को श्रीहरिकोटा से प्रक्षेपित किया गया था।"

- language: it
  query: "Quanto costa portare un cane sul traghetto per l'isola?"
  passages:
    - "Gli animali domestici sono ammessi su tutti i traghetti della compagnia, purché indicati al momento della prenotazione e accompagnati dal libretto sanitario. I cani devono restare al guinzaglio e possono accedere ai ponti esterni e alle cabine appositamente attrezzate, ma non al ristorante. Durante la navigazione è vietato lasciarli nei veicoli, poiché il garage rimane chiuso dalla partenza fino all'attracco."
    - "Il trasporto delle biciclette costa 8 euro a tratta, mentre per i motocicli la tariffa parte da 22 euro e varia in base alla stagione. Chi viaggia con un mezzo al seguito deve presentarsi all'imbarco almeno novanta minuti prima della partenza; per i passeggeri a piedi ne bastano trenta. Le biciclette pieghevoli, se riposte in una sacca, sono considerate normale bagaglio."
    - "I bambini di età inferiore ai quattro anni viaggiano gratuitamente senza diritto al posto, e fino ai dodici anni pagano metà del biglietto ordinario. I residenti sull'isola beneficiano di una tariffa agevolata per tutto l'anno, che non è cumulabile con altre promozioni. Chi non è in grado di dimostrare la residenza al controllo dovrà versare la differenza prima di salire a bordo."
  supported:
    - "I cani sono ammessi su tutti i traghetti della compagnia, purché indicati nella prenotazione e accompagnati dal libretto sanitario."
    - "Il cane non può aspettare in auto durante la traversata, perché il garage resta chiuso."
    - "A bordo i cani devono stare al guinzaglio e possono accedere ai ponti esterni e alle cabine attrezzate."
  unsupported:
    - "Portare un cane sul traghetto per l'isola costa 8 euro a tratta."
    - "I cani di piccola taglia viaggiano gratuitamente sui traghetti della compagnia, purché siano indicati al momento della prenotazione."
    - "I cani devono restare al guinzaglio, indossare la museruola e non possono accedere al ristorante del traghetto."

- language: pt
  query: "Como recupero um arquivo apagado no armazenamento em nuvem?"
  passages:
    - "Os arquivos apagados permanecem na lixeira por 30 dias nas contas pessoais e por 120 dias nas contas empresariais, continuando a ocupar espaço durante esse período. Para recuperá-los, abra a lixeira no navegador, selecione os itens e clique em Restaurar. Eles voltam à pasta de origem ou, caso ela já não exista, à pasta principal. Depois do prazo, nem mesmo o suporte consegue recuperá-los."
    - "O histórico de versões guarda as últimas cinquenta alterações de cada documento e permite desfazer edições feitas por qualquer colaborador. Para consultá-lo, clique com o botão direito sobre o arquivo e escolha a opção Versões. Ao restaurar uma delas, a atual não é eliminada, mas passa a fazer parte da lista. O recurso não está disponível para vídeos nem para arquivos compactados."
    - "Quando a conta ultrapassa o limite de armazenamento, a sincronização é suspensa em todos os dispositivos, embora ainda seja possível visualizar e baixar o conteúdo existente. Enviamos três avisos por e-mail antes de bloquear os links compartilhados. Para normalizar a situação, o titular pode liberar espaço ou contratar um plano superior, cuja cobrança será proporcional aos dias restantes do mês."
  supported:
    - "Para recuperar um arquivo apagado, abra a lixeira no navegador, selecione o item e clique em Restaurar."
    - "Quem usa uma conta empresarial tem mais tempo para desfazer uma exclusão: são 120 dias, contra 30 na conta pessoal."
    - "Se a pasta de origem já não existir, o arquivo restaurado vai para a pasta principal."
  unsupported:
    - "Depois do prazo de 30 dias, ainda é possível recuperar os arquivos apagados entrando em contato com o suporte."
    - "Os arquivos apagados permanecem na lixeira por 30 dias nas contas pessoais, sem ocupar espaço de armazenamento."
    - "Os arquivos restaurados voltam à pasta de origem com todas as permissões de compartilhamento preservadas."

- language: ru
  query: "Какова глубина Байкала и какие реки с ним связаны?"
  passages:
    - "Байкал расположен в рифтовой впадине на юге Восточной Сибири, а его наибольшая глубина достигает 1642 метров. В него впадает более трёхсот рек и ручьёв, причём около половины всего притока даёт Селенга, тогда как вытекает из озера одна лишь Ангара. С января по май оно почти целиком покрыто льдом, по которому местные жители прокладывают временные дороги к острову Ольхон."
    - "Ладожское озеро, крупнейший пресный водоём Европы, лежит на территории Карелии и Ленинградской области. Его глубина в северной части доходит до 230 метров, а южная часть значительно мельче и изобилует отмелями. Озеро питают Свирь, Волхов и Вуокса, а сток идёт через Неву. Из-за частых осенних штормов вдоль его южного берега были прорыты обходные судоходные каналы."
    - "Телецкое озеро на северо-востоке Алтая вытянуто между горными хребтами почти на 78 километров и имеет глубину до 325 метров. Большую часть воды в него приносит Чулышман, а на севере из него берёт начало Бия. Даже в середине лета вода здесь остаётся холодной, поэтому туристы приезжают главным образом ради водопадов, часть которых находится на территории заповедника."
  supported:
    - "Наибольшая глубина Байкала, расположенного на юге Восточной Сибири, достигает 1642 метров."
    - "В Байкал впадает более трёхсот рек и ручьёв, а вытекает из него только Ангара."
    - "Примерно каждый второй литр воды, который реки приносят в Байкал, приходится на Селенгу."
  unsupported:
    - "Байкал глубиной 1642 метра содержит около пятой части мировых запасов поверхностной пресной воды."
    - "Около половины всего притока Байкала даёт Ангара, а вытекает из озера одна лишь Селенга."
    - "В Байкал впадает более трёхсот рек, включая Селенгу, Баргузин и Турку."

- language: nl
  query: "Hoeveel vakantiedagen krijg ik en mag ik ze meenemen naar volgend jaar?"
  passages:
    - "Medewerkers met een voltijds dienstverband hebben recht op 27 vakantiedagen per kalenderjaar; wie in deeltijd werkt, bouwt ze naar verhouding op. Maximaal zeven dagen mogen worden meegenomen naar het volgende jaar, zonder dat daarvoor toestemming nodig is. Een vakantie van meer dan drie aaneengesloten weken moet ten minste twee maanden van tevoren worden aangevraagd bij de leidinggevende, die binnen tien werkdagen beslist."
    - "Naast de gewone vakantie kent de organisatie bijzonder verlof met behoud van salaris. Bij het eigen huwelijk gaat het om drie dagen en bij een verhuizing om één dag, hoogstens eenmaal per jaar. Dit verlof kan niet worden opgespaard of uitbetaald en moet rond de gebeurtenis zelf worden opgenomen. De afdeling personeelszaken kan achteraf om een bewijsstuk vragen."
    - "Na vijf dienstjaren kunnen medewerkers een sabbatical van ten hoogste zes maanden aanvragen. In die periode ontvangen zij geen salaris en bouwen zij geen vakantiedagen op, maar de werkgever blijft wel zijn deel van de pensioenpremie betalen. De directie beoordeelt het verzoek en kan het uitstellen wanneer er niet op tijd een geschikte vervanger voor de functie te vinden is."
  supported:
    - "Bij een voltijds dienstverband krijg je 27 vakantiedagen per jaar, waarvan je er maximaal zeven mag meenemen naar het volgende jaar."
    - "Wil je langer dan drie weken achter elkaar weg, vraag dat dan minstens twee maanden vooraf aan je leidinggevende."
    - "Deeltijders bouwen hun vakantiedagen naar verhouding op."
  unsupported:
    - "Maximaal zeven vakantiedagen mogen worden meegenomen naar het volgende jaar, en de overige dagen worden in december uitbetaald."
    - "Een vakantie van meer dan drie aaneengesloten weken moet worden aangevraagd bij de directie, die binnen tien werkdagen beslist."
    - "Meegenomen vakantiedagen vervallen op 1 juli van het volgende jaar."

- language: de
  query: "Kann ich mein Festgeld vorzeitig kündigen?"
  passages:
    - "Beim Festgeld legen Sie mindestens 2500 Euro für eine Laufzeit zwischen sechs Monaten und fünf Jahren zu einem unveränderlichen Zinssatz an. Eine vorzeitige Kündigung ist nur in nachgewiesenen Härtefällen möglich, etwa bei Arbeitslosigkeit oder Privatinsolvenz; die Zinsen des laufenden Jahres entfallen dann. Erhalten wir bis drei Tage vor Fälligkeit keine andere Weisung, verlängert sich die Anlage um dieselbe Laufzeit zum dann gültigen Satz."
    - "Das Tagesgeldkonto eignet sich für Rücklagen, über die Sie jederzeit verfügen möchten, denn es kennt weder eine Mindesteinlage noch eine Kündigungsfrist. Sein Zinssatz ist variabel und kann von der Bank an die Marktlage angepasst werden. Die Zinsen schreiben wir vierteljährlich gut. Auszahlungen sind aus Sicherheitsgründen ausschließlich auf das Referenzkonto möglich, das Sie bei der Eröffnung angegeben haben."
    - "Vom klassischen Sparbuch können Sie pro Kalendermonat bis zu 2000 Euro ohne Ankündigung abheben. Für höhere Beträge gilt eine Kündigungsfrist von drei Monaten, bei deren Nichteinhaltung wir Vorschusszinsen in Höhe eines Viertels des Guthabenzinses berechnen. Geht die Urkunde verloren, melden Sie dies bitte umgehend in einer Filiale, damit wir das Konto sperren und eine neue ausstellen können."
  supported:
    - "Sie können Ihr Festgeld nur in nachgewiesenen Härtefällen wie Arbeitslosigkeit oder Privatinsolvenz vorzeitig kündigen."
    - "Wer früher aus dem Festgeld aussteigt, bekommt für das angebrochene Jahr keine Zinsen."
    - "Während das Festgeld mindestens 2500 Euro erfordert und einen festen Zinssatz hat, ist das Tagesgeld variabel verzinst und kennt keine Mindesteinlage."
  unsupported:
    - "Für die vorzeitige Kündigung des Festgelds gilt eine Kündigungsfrist von drei Monaten."
    - "Bei einer vorzeitigen Kündigung des Festgelds entfallen die Zinsen des laufenden Jahres, und es wird eine Bearbeitungsgebühr fällig."
    - "Das Festgeld bietet wegen seiner festen Laufzeit von bis zu fünf Jahren höhere Zinsen als das Tagesgeldkonto."

- language: es
  query: "¿Cuántos espectadores asistieron a la final del Mundial de 1982?"
  passages:
    - "El Mundial de 1982, celebrado en España entre junio y julio, fue el primero en reunir a veinticuatro selecciones. Sus partidos se repartieron entre diecisiete estadios de catorce ciudades, muchos de los cuales se reformaron para la ocasión. En la final, disputada en el Santiago Bernabéu, Italia venció por 3 a 1 a Alemania Federal y logró así su tercer título, pese a no haber ganado ningún encuentro de la primera fase."
    - "México acogió el torneo de 1986 después de que Colombia renunciara a organizarlo por motivos económicos. Aunque un terremoto había sacudido la capital ocho meses antes, los estadios no sufrieron daños graves y el calendario se mantuvo. Unos 114 600 espectadores presenciaron la final en el Azteca, donde Argentina derrotó por 3 a 2 a Alemania Federal con un gol en los últimos minutos."
    - "La Eurocopa de 1964 tuvo una fase final de solo cuatro equipos, cuyos encuentros se jugaron en Madrid y Barcelona. España, que había eliminado a Hungría en la prórroga, se impuso por 2 a 1 a la Unión Soviética ante unas 79 000 personas. Aquel fue su único gran título absoluto hasta 2008, cuando volvió a ganar la competición continental en Viena."
  supported:
    - "La final del Mundial de 1982 se disputó en el Santiago Bernabéu, donde Italia venció por 3 a 1 a Alemania Federal."
    - "Alemania Federal cayó en dos finales mundialistas, la de 1982 ante Italia y la de 1986 ante Argentina."
    - "El Mundial de 1982 fue el primero con veinticuatro selecciones y se jugó en diecisiete estadios."
  unsupported:
    - "A la final del Mundial de 1982, disputada en el Santiago Bernabéu, asistieron unos 90 000 espectadores."
    - "Italia logró su tercer título en 1982 al vencer por 3 a 1 a Alemania Federal en la prórroga."
    - "Los partidos del Mundial de 1982 se repartieron entre catorce estadios de diecisiete ciudades españolas."

- language: fr
  query: "Dans quel délai le propriétaire doit-il rendre le dépôt de garantie ?"
  passages:
    - "Le bailleur dispose d'un mois à compter de la remise des clés pour restituer le dépôt de garantie lorsque l'état des lieux de sortie est conforme à celui d'entrée, et de deux mois dans le cas contraire. Toute retenue doit être justifiée, par exemple au moyen de devis ou de factures. À défaut de restitution dans les délais, la somme due est majorée de 10 % du loyer mensuel pour chaque mois de retard commencé."
    - "Le locataire d'un logement vide peut donner congé à tout moment en respectant un préavis de trois mois, ramené à un mois en zone tendue ou en cas de mutation professionnelle. Ce délai court à partir de la réception de la lettre recommandée. Il reste redevable du loyer et des charges jusqu'à son terme, sauf si le logement est reloué entre-temps avec l'accord du propriétaire."
    - "La caution est la personne qui s'engage par écrit à payer les dettes du locataire si celui-ci ne le fait pas. Lorsque son engagement est solidaire, le bailleur peut s'adresser à elle dès le premier impayé, sans poursuivre d'abord l'occupant. Si l'acte ne prévoit aucune durée, elle peut le résilier, mais cette décision ne prend effet qu'à la fin du bail en cours."
  supported:
    - "Le propriétaire doit rendre le dépôt de garantie dans le mois suivant la remise des clés si l'état des lieux de sortie est conforme, sinon dans les deux mois."
    - "Un propriétaire qui tarde à rembourser doit un dixième du loyer mensuel en plus par mois de retard entamé."
    - "Toute retenue sur le dépôt de garantie doit être justifiée, par exemple par des devis ou des factures."
  unsupported:
    - "Le délai d'un mois pour restituer le dépôt de garantie court à partir de la réception de la lettre recommandée."
    - "À défaut de restitution dans les délais, la somme est majorée de 10 % du loyer mensuel et le locataire peut saisir gratuitement la commission départementale de conciliation."
    - "Pour un logement vide, le dépôt de garantie ne peut pas dépasser un mois de loyer hors charges."

- language: pl
  query: "Jak często trzeba odkamieniać ekspres do kawy?"
  passages:
    - "Ekspres należy odkamieniać co trzy miesiące, a przy założonym filtrze wody co pół roku. Przed rozpoczęciem trzeba wyjąć filtr, wlać do zbiornika litr wody z jedną saszetką odkamieniacza i podstawić naczynie pod wylewkę. Program trwa około 25 minut i nie wolno go przerywać. Nie należy stosować octu, ponieważ uszkadza on uszczelki, a powstałe w ten sposób usterki nie są objęte gwarancją."
    - "Blok zaparzający powinien być płukany raz w tygodniu pod letnią bieżącą wodą, bez użycia detergentów. Aby go wyjąć, wyłącz urządzenie, otwórz boczne drzwiczki i naciśnij jednocześnie oba czerwone zatrzaski. Przed ponownym włożeniem pozostaw go do całkowitego wyschnięcia. Nie nadaje się on do zmywarki, w której można natomiast myć tackę ociekową oraz pojemnik na fusy."
    - "W czajniku elektrycznym kamień osadza się głównie na dnie, co wydłuża czas gotowania i zwiększa zużycie prądu. Aby go usunąć, wystarczy raz w miesiącu zagotować wodę z dwiema łyżkami kwasku cytrynowego i odstawić ją na godzinę. Następnie czajnik trzeba dwukrotnie wypłukać, a sitko umieszczone w dzióbku oczyścić miękką szczoteczką pod bieżącą wodą."
  supported:
    - "Ekspres trzeba odkamieniać co trzy miesiące, a jeśli ma założony filtr wody, co pół roku."
    - "Ocet szkodzi uszczelkom ekspresu, a za takie awarie producent nie odpowiada w ramach gwarancji."
    - "Program odkamieniania trwa około 25 minut i nie wolno go przerywać."
  unsupported:
    - "Przed odkamienianiem ekspresu trzeba wyjąć filtr i wlać do zbiornika litr wody z dwiema łyżkami kwasku cytrynowego."
    - "Dzięki filtrowi wody ekspresu w ogóle nie trzeba odkamieniać."
    - "Ekspres należy odkamieniać co trzy miesiące, ponieważ kamień pogarsza smak kawy i obniża jej temperaturę."

- language: hi
  query: "ट्रेन का कन्फ़र्म टिकट रद्द करने पर कितना पैसा कटता है?"
  passages:
    - "कन्फ़र्म टिकट को गाड़ी छूटने से 48 घंटे से अधिक पहले रद्द करने पर शयनयान श्रेणी में प्रति यात्री 120 रुपये काटे जाते हैं। यदि इसे 48 से 12 घंटे के बीच रद्द किया जाए तो किराये का 25 प्रतिशत और 12 से 4 घंटे के बीच आधा किराया कटता है। इसके बाद कोई राशि वापस नहीं मिलती। ऑनलाइन टिकट का पैसा उसी खाते में लौटता है जिससे भुगतान हुआ था।"
    - "प्रतीक्षा सूची वाला ई-टिकट यदि चार्ट बनने के बाद भी कन्फ़र्म नहीं होता, तो वह अपने आप रद्द हो जाता है और उस पर यात्रा करने की अनुमति नहीं होती। ऐसे मामले में 60 रुपये का लिपिकीय शुल्क काटकर बाकी किराया लौटा दिया जाता है। काउंटर से खरीदे गए प्रतीक्षा सूची के टिकट को यात्री को स्वयं रद्द कराना पड़ता है।"
    - "राज्य परिवहन की वातानुकूलित बसों में सीट यात्रा से तीस दिन पहले तक आरक्षित की जा सकती है। प्रस्थान से एक दिन पहले टिकट रद्द करने पर किराये का दस प्रतिशत काटा जाता है, जबकि आरक्षण शुल्क किसी भी स्थिति में वापस नहीं होता। यदि निगम स्वयं सेवा रद्द करता है, तो यात्री बिना अतिरिक्त भुगतान के अगली बस में जा सकते हैं।"
  supported:
    - "गाड़ी छूटने से 48 से 12 घंटे के बीच कन्फ़र्म टिकट रद्द करने पर किराये का 25 प्रतिशत कटता है।"
    - "ट्रेन चलने में चार घंटे से कम बचे हों, तो कन्फ़र्म टिकट रद्द कराने पर पूरा पैसा डूब जाता है।"
    - "ऑनलाइन टिकट का पैसा भुगतान वाले खाते में ही लौटाया जाता है।"
  unsupported:
    - "शयनयान श्रेणी का कन्फ़र्म टिकट 48 घंटे से अधिक पहले रद्द करने पर प्रति यात्री 60 रुपये काटे जाते हैं।"
    - "ऑनलाइन टिकट का पैसा तीन से पाँच कार्य दिवसों में उसी खाते में लौटता है जिससे भुगतान हुआ था।"
    - "कन्फ़र्म तत्काल टिकट रद्द करने पर यात्री को कोई राशि वापस नहीं मिलती, चाहे वह कभी भी रद्द किया जाए।"

- language: tr
  query: "Süleymaniye Camii ne zaman ve kim tarafından yapıldı?"
  passages:
    - "Süleymaniye Camii, Kanuni Sultan Süleyman'ın emriyle Mimar Sinan tarafından 1550 ile 1557 yılları arasında İstanbul'da inşa edilmiştir. Haliç'e bakan bir tepede yükselen yapı, medreseler, darüşşifa, hamam ve imaretten oluşan geniş bir külliyenin merkezinde yer alır. Dört minaresi bulunan caminin ana kubbesi yaklaşık 53 metre yüksekliğindedir. Yapı 1660 yangınında zarar görmüş, sonraki yüzyıllarda da birkaç kez onarılmıştır."
    - "Edirne'deki Selimiye Camii, II. Selim döneminde yapılmış ve 1575 yılında tamamlanmıştır. Mimar Sinan'ın ustalık eseri olarak anılan yapının kubbesi sekiz büyük ayağa oturur, böylece içeride bölünmemiş geniş bir mekân elde edilir. Her biri üç şerefeli olan dört minaresi şehrin hemen her yerinden görülebilir. Cami, külliyesiyle birlikte 2011 yılında Dünya Mirası Listesi'ne alınmıştır."
    - "Sultanahmet Camii'nin yapımına 1609 yılında başlanmış, inşaat Sinan'ın yanında yetişen Sedefkâr Mehmed Ağa tarafından yürütülmüştür. İç duvarlarını kaplayan yirmi binden fazla İznik çinisi nedeniyle yabancılar onu Mavi Cami adıyla tanır. Altı minaresiyle dönemin diğer yapılarından ayrılan cami bugün de ibadete açıktır ve namaz vakitleri dışında turistler tarafından ücretsiz olarak gezilebilmektedir."
  supported:
    - "Süleymaniye Camii, Kanuni Sultan Süleyman'ın emriyle 1550 ile 1557 yılları arasında Mimar Sinan tarafından yapılmıştır."
    - "İstanbul'daki Süleymaniye ile Edirne'deki Selimiye aynı mimarın elinden çıkmıştır."
    - "Dört minareli Süleymaniye Camii, medreseler, darüşşifa, hamam ve imaretten oluşan bir külliyenin merkezindedir."
  unsupported:
    - "Mimar Sinan'ın 1557 yılında tamamladığı Süleymaniye Camii'nin iç duvarları yirmi binden fazla İznik çinisiyle kaplıdır."
    - "Süleymaniye Camii'nin dört minaresi, Kanuni'nin İstanbul'un fethinden sonraki dördüncü padişah olduğunu simgeler."
    - "Süleymaniye Camii 1660 yangınında tamamen yıkılmış ve yeniden inşa edilmiştir."

- language: ja
  query: "粗大ごみはどうやって出せばいいですか？"
  passages:
    - "一辺の長さが三十センチを超える家具や寝具は粗大ごみとして扱われ、収集には電話またはインターネットによる事前の申し込みが必要です。受付時に案内された金額の処理券を市内のコンビニで購入し、受付番号を記入して品物に貼ったうえで、収集日の朝八時までに玄関前へ出してください。一回に申し込めるのは五点までで、収集時の立ち会いは不要です。"
    - "エアコン、テレビ、冷蔵庫、洗濯機は家電リサイクル法の対象となるため、市では収集していません。買い替えの場合は新しい製品を購入する店に、処分のみの場合はその製品を購入した店に引き取りを依頼してください。その際、リサイクル料金のほかに運搬料金がかかりますが、指定引取場所へ自分で持ち込めば運搬料金は必要ありません。"
    - "可燃ごみは週二回、地区ごとに決められた曜日に収集します。市の指定袋に入れて口をしっかり結び、当日の朝八時半までに集積所へ出してください。生ごみは十分に水を切り、食用油は紙や布に染み込ませる必要があります。祝日も通常どおり収集しますが、年末年始は日程が変わるため、十二月に配布する広報紙で確認してください。"
  supported:
    - "粗大ごみを出すには、電話またはインターネットで事前に申し込み、市内のコンビニで処理券を購入する必要があります。"
    - "粗大ごみは一度に五点まで頼むことができ、回収のときに家にいなくてもかまいません。"
    - "テレビや冷蔵庫は家電リサイクル法の対象のため、市では収集していません。"
  unsupported:
    - "粗大ごみは処理券を貼ったうえで、収集日の朝八時半までに集積所へ出してください。"
    - "粗大ごみの処理券は市内のコンビニや郵便局で購入でき、受付番号を記入して品物に貼ります。"
    - "粗大ごみの収集は、希望日の一週間前までに電話またはインターネットで申し込む必要があります。"

- language: de
  query: "Wie alt werden Alpensteinböcke?"
  passages:
    - "Der Alpensteinbock lebt im Sommer oberhalb der Waldgrenze in Höhen bis zu 3500 Metern und zieht im Winter auf steile Südhänge, an denen der Schnee rasch abrutscht. Die Böcke wiegen bis zu 100 Kilogramm und sind damit etwa doppelt so schwer wie die Geißen. Außerhalb der Paarungszeit, die in den Dezember und Januar fällt, leben beide Geschlechter in getrennten Rudeln."
    - "Die Gämse ist deutlich leichter gebaut und hält sich häufiger im Bergwald auf. Beide Geschlechter tragen dünne, nach hinten gebogene Hörner, die als Krucken bezeichnet werden. In freier Wildbahn erreicht sie ein Alter von etwa 15 Jahren, wobei strenge Winter vor allem unter den Jungtieren hohe Verluste fordern. Zu ihren natürlichen Feinden zählen Luchs, Wolf und Steinadler."
    - "Anfang des 19. Jahrhunderts war der Steinbock bis auf rund hundert Tiere im Gebiet des Gran Paradiso ausgerottet, weil man seinen Hörnern und seinem Blut Heilkräfte zuschrieb. Von diesem Restbestand stammen alle heutigen Kolonien ab, weshalb ihre genetische Vielfalt gering ist. Dank zahlreicher Wiederansiedlungen, die in der Schweiz 1911 begannen, leben inzwischen wieder etwa 50 000 Tiere in den Alpen."
  supported:
    - "Männliche Alpensteinböcke wiegen bis zu 100 Kilogramm und sind etwa doppelt so schwer wie die Geißen."
    - "Alle heutigen Steinbockkolonien stammen von rund hundert Tieren im Gebiet des Gran Paradiso ab, weshalb ihre genetische Vielfalt gering ist."
    - "Der Glaube an die heilende Wirkung von Horn und Blut hätte den Steinbock beinahe verschwinden lassen."
  unsupported:
    - "Alpensteinböcke erreichen in freier Wildbahn ein Alter von etwa 15 Jahren."
    - "Die Geißen des Alpensteinbocks werden meist älter als die Böcke, da diese in der Paarungszeit viel Energie verbrauchen."
    - "Dank der Wiederansiedlungen, die 1911 in Österreich begannen, leben heute wieder etwa 50 000 Steinböcke in den Alpen."

- language: es
  query: "¿Qué pasa si supero el límite de peticiones de la API?"
  passages:
    - "Cada clave del plan básico admite hasta 600 peticiones por minuto. Al superar ese límite, la API responde con el código 429 e incluye una cabecera que indica cuántos segundos hay que esperar antes de volver a intentarlo. Las peticiones rechazadas no se facturan ni se guardan en cola, por lo que el cliente debe reenviarlas. Las bibliotecas oficiales lo hacen automáticamente hasta tres veces."
    - "Los webhooks se consideran entregados cuando el servidor de destino contesta con un código de éxito en menos de diez segundos. De lo contrario, repetimos el envío a intervalos crecientes durante 48 horas, tras las cuales el destino se desactiva y se avisa al administrador por correo. Como un mismo evento puede llegar más de una vez, conviene comprobar su identificador antes de procesarlo."
    - "El plan empresarial eleva el límite a 5000 peticiones por minuto y añade un entorno de pruebas independiente, cuyos datos se borran cada domingo. Se contrata por años completos e incluye asistencia telefónica en días laborables. Al cambiar de plan no es necesario generar claves nuevas, ya que las existentes adoptan las nuevas condiciones en un plazo máximo de una hora."
  supported:
    - "Si superas el límite, la API responde con el código 429 y una cabecera que indica cuántos segundos debes esperar."
    - "El límite es de 600 peticiones por minuto en el plan básico y de 5000 en el empresarial."
    - "No pagarás por las llamadas denegadas, pero tendrán que enviarse de nuevo porque el servicio no las deja en espera."
  unsupported:
    - "Al superar el límite de peticiones, la clave se desactiva y se avisa al administrador por correo."
    - "Las bibliotecas oficiales reenvían automáticamente las peticiones rechazadas hasta tres veces, duplicando el tiempo de espera en cada intento."
    - "El plan empresarial eleva el límite a 5000 peticiones por minuto e incluye asistencia telefónica todos los días."

- language: fr
  query: "Pourquoi le canal du Midi a-t-il été construit ?"
  passages:
    - "Creusé entre 1666 et 1681 sous la direction de Pierre-Paul Riquet, le canal du Midi relie Toulouse à l'étang de Thau sur 240 kilomètres. Il devait permettre aux marchandises de passer de l'Atlantique à la Méditerranée sans contourner l'Espagne, voyage long et exposé aux pirates. La principale difficulté, son alimentation en eau, fut résolue en captant les ruisseaux de la Montagne Noire, stockés dans le réservoir de Saint-Ferréol."
    - "Le canal latéral à la Garonne, achevé en 1856, prolonge cette voie vers Bordeaux sur 193 kilomètres afin d'éviter un fleuve aux crues imprévisibles. Il franchit celui-ci à Agen grâce à un pont-canal de vingt-trois arches. Ouvert au moment même où le chemin de fer arrivait dans la région, il ne connut jamais le trafic espéré et sert aujourd'hui surtout à la plaisance."
    - "Mis en service en 1642, le canal de Briare unit les bassins de la Loire et de la Seine. Sa construction, décidée sous Henri IV, visait à mieux approvisionner Paris en blé et à prévenir ainsi les disettes. Elle mobilisa plusieurs milliers d'ouvriers, mais fut interrompue pendant de longues années après la mort du roi, avant d'être reprise par des entrepreneurs privés."
  supported:
    - "Le canal du Midi a été construit pour faire passer les marchandises de l'Atlantique à la Méditerranée sans contourner l'Espagne."
    - "Long de 240 kilomètres, le canal du Midi a été creusé entre 1666 et 1681 sous la direction de Pierre-Paul Riquet."
    - "Trouver de quoi remplir le canal du Midi fut le plus gros obstacle, levé grâce aux cours d'eau de la Montagne Noire."
  unsupported:
    - "Le canal du Midi devait éviter aux marchandises de contourner l'Espagne et priver la couronne espagnole des taxes perçues à Gibraltar."
    - "Décidé sous Henri IV, le canal du Midi relie Toulouse à l'étang de Thau sur 240 kilomètres."
    - "Creusé entre 1666 et 1681, le canal du Midi est inscrit au patrimoine mondial de l'Unesco depuis 1996."

- language: it
  query: "Come ci si prepara a una gastroscopia?"
  passages:
    - "Per eseguire la gastroscopia occorre essere a digiuno da almeno otto ore, mentre è consentito bere piccole quantità d'acqua fino a tre ore prima. Chi assume anticoagulanti deve segnalarlo alla prenotazione e non sospenderli di propria iniziativa. L'esame dura circa dieci minuti; se viene effettuato in sedazione, il paziente deve essere accompagnato da un adulto e non potrà guidare per il resto della giornata."
    - "La colonscopia richiede che l'intestino sia completamente pulito, perché eventuali residui possono nascondere piccole lesioni. Nei tre giorni precedenti vanno evitati frutta, verdura e cereali integrali, e la sera prima si beve la prima metà della soluzione lassativa prescritta. L'indagine dura in media mezz'ora e permette di asportare subito gli eventuali polipi, che vengono poi inviati al laboratorio per l'analisi."
    - "Per l'ecografia dell'addome completo è necessario presentarsi con la vescica piena, bevendo un litro di acqua non gassata un'ora prima dell'appuntamento. L'esame è indolore, non impiega radiazioni e non richiede alcun accompagnatore. Si raccomanda di portare con sé i referti precedenti, così che il medico possa confrontarli con le nuove immagini e consegnare l'esito al termine della visita."
  supported:
    - "Prima della gastroscopia bisogna essere a digiuno da almeno otto ore, ma si può bere poca acqua fino a tre ore prima."
    - "Chi fa la gastroscopia da sedato ha bisogno di un accompagnatore adulto e quel giorno non può più mettersi al volante."
    - "Gli anticoagulanti vanno segnalati alla prenotazione e non devono essere sospesi di propria iniziativa."
  unsupported:
    - "Nei tre giorni precedenti la gastroscopia vanno evitati frutta, verdura e cereali integrali."
    - "Per la gastroscopia occorre essere a digiuno da almeno otto ore, per evitare che il contenuto dello stomaco finisca nei polmoni."
    - "Chi assume anticoagulanti deve segnalarlo alla prenotazione e sospenderli cinque giorni prima della gastroscopia."

- language: pt
  query: "Quantas pessoas morreram no terramoto de Lisboa de 1755?"
  passages:
    - "Na manhã de 1 de novembro de 1755, um violento sismo atingiu Lisboa quando grande parte da população se encontrava nas igrejas. Seguiram-se um maremoto, que inundou a zona ribeirinha, e incêndios que lavraram durante vários dias. Perderam-se o Paço da Ribeira, com a sua biblioteca, e a recém-inaugurada Ópera do Tejo. A família real escapou ilesa por se encontrar em Belém."
    - "A reconstrução da Baixa, dirigida pelo futuro marquês de Pombal, substituiu as ruelas medievais por uma malha de ruas largas e perpendiculares. Os novos prédios receberam uma estrutura interior de madeira, conhecida como gaiola, concebida para oscilar sem ruir. Muitas das suas peças eram produzidas em série fora da cidade, mas, ainda assim, as obras prolongaram-se pelo século seguinte."
    - "Lisboa já tinha sido duramente atingida em janeiro de 1531, por um sismo cuja origem se situa provavelmente no vale inferior do Tejo. Algumas estimativas apontam para cerca de 30 mil mortos, embora os registos da época sejam escassos e contraditórios. As réplicas sentiram-se durante semanas, levando muitos habitantes a dormir em tendas nos campos em redor da cidade."
  supported:
    - "O sismo de 1 de novembro de 1755 foi seguido de um maremoto e de incêndios que duraram vários dias."
    - "Estar em Belém poupou a família real, que saiu da catástrofe de 1755 sem ferimentos."
    - "Na reconstrução da Baixa, os prédios receberam uma estrutura de madeira chamada gaiola, concebida para oscilar sem ruir."
  unsupported:
    - "Algumas estimativas apontam para cerca de 30 mil mortos no terramoto de Lisboa de 1755."
    - "Os incêndios de 1755, provocados pelas velas acesas nas igrejas, lavraram em Lisboa durante vários dias."
    - "A maioria das vítimas do sismo de 1755 morreu afogada no maremoto que inundou a zona ribeirinha."

- language: ru
  query: "Сколько стоит снять наличные с дебетовой карты в чужом банкомате?"
  passages:
    - "Владельцы дебетовой карты могут без комиссии снимать в банкоматах других банков до 50 000 рублей в месяц, если сумма одной операции составляет не менее 3000 рублей. За меньшие суммы взимается 90 рублей, а с превышения месячного лимита удерживается два процента. Лимит обновляется первого числа, причём его неиспользованный остаток на следующий месяц не переносится."
    - "По кредитной карте снятие наличных в любом банкомате обходится в 3,9 процента от суммы плюс 390 рублей. Льготный период на такие операции не распространяется, поэтому проценты начисляются уже со следующего дня. К снятию приравниваются переводы на электронные кошельки и покупка лотерейных билетов. Чтобы избежать штрафа, минимальный платёж необходимо внести до даты, указанной в выписке."
    - "Если банкомат не вернул карту, её следует сразу заблокировать в приложении или по телефону горячей линии. Новую карту банк выпустит бесплатно в течение пяти рабочих дней, при этом номер счёта останется прежним. Пока она изготавливается, получить наличные можно в кассе любого отделения по паспорту, а суммы свыше 300 000 рублей нужно заказывать заранее."
  supported:
    - "В чужих банкоматах с дебетовой карты можно без комиссии снимать до 50 000 рублей в месяц при сумме операции от 3000 рублей."
    - "Взяв с дебетовой карты в стороннем банкомате меньше трёх тысяч, вы заплатите 90 рублей."
    - "Месячный лимит обновляется первого числа, а неиспользованный остаток не переносится."
  unsupported:
    - "При превышении месячного лимита по дебетовой карте удерживается 3,9 процента от суммы плюс 390 рублей."
    - "Снятие наличных с дебетовой карты в банкоматах других банков всегда бесплатно."
    - "Владельцы дебетовой карты могут без комиссии снимать до 50 000 рублей в месяц, а премиальным клиентам лимит увеличивают вдвое."

- language: zh
  query: "都江堰是谁修建的，它是怎样分水的？"
  passages:
    - "都江堰位于成都平原西部的岷江上，约公元前256年由秦国蜀郡太守李冰主持修建。其渠首由鱼嘴、飞沙堰和宝瓶口三部分组成：鱼嘴把江水分为内江和外江，枯水期约六成江水流入内江用于灌溉，汛期则约六成从外江排走；飞沙堰负责排出泥沙和多余的洪水，宝瓶口控制进入平原的水量。"
    - "郑国渠于公元前246年开工，由韩国水工郑国主持，引泾水向东注入洛水，全长约三百里。韩国原本想借这项工程消耗秦国的国力，但渠成之后，富含泥沙的河水改良了关中的盐碱地，粮食产量大增，反而使秦国更加富强。此后历代多次改建渠口，其遗址位于今天的陕西省泾阳县。"
    - "灵渠在今广西兴安县境内，于公元前214年凿成，最初是为了给南征的秦军运送粮草。它用铧嘴把湘江上游的来水一分为二，约三成经南渠流入漓江，七成经北渠回到湘江，从而沟通了长江与珠江两大水系。近代公路和铁路通车以后，其航运功能逐渐消失，如今主要用于灌溉和旅游。"
  supported:
    - "都江堰约在公元前256年由秦国蜀郡太守李冰主持修建，渠首由鱼嘴、飞沙堰和宝瓶口组成。"
    - "岷江水少的时候，大半江水进内江浇田；到了洪水季节，大半则走外江。"
    - "飞沙堰用于排出泥沙和多余的洪水，宝瓶口则控制进入平原的水量。"
  unsupported:
    - "都江堰由李冰主持修建，最初是为了给南征的秦军运送粮草。"
    - "鱼嘴把岷江分为内江和外江，汛期约六成江水流入内江，枯水期约六成从外江排走。"
    - "都江堰位于成都平原西部的岷江上，2000年被列入世界文化遗产名录。"

- language: de
  query: "Was brauche ich für einen Bewohnerparkausweis?"
  passages:
    - "Einen Bewohnerparkausweis erhält, wer mit Hauptwohnsitz in einer Parkzone gemeldet ist und dort über keinen privaten Stellplatz verfügt. Dem Antrag sind Kopien des Personalausweises und der Zulassungsbescheinigung beizufügen; gehört das Fahrzeug einer anderen Person, muss diese die dauerhafte Nutzung schriftlich bestätigen. Der Ausweis kostet 120 Euro im Jahr und begründet keinen Anspruch auf einen bestimmten Parkplatz."
    - "Handwerksbetriebe können für ihre Werkstattwagen eine Ausnahmegenehmigung beantragen, die werktags in sämtlichen Parkzonen der Stadt gilt. Dazu benötigen sie die Gewerbeanmeldung sowie Fotos, auf denen das Kennzeichen und der Laderaum zu erkennen sind. Die Jahresgebühr beträgt 305 Euro. Am eigenen Betriebssitz darf die Genehmigung nicht verwendet werden, und ihre Bearbeitung dauert in der Regel drei Wochen."
    - "Für Gäste gibt das Bürgeramt Besucherkarten in Blöcken zu je zehn Stück aus, von denen jeder Haushalt höchstens vier pro Jahr erwerben kann. Sie gelten jeweils für einen Kalendertag und müssen mit Datum und Kennzeichen versehen hinter der Windschutzscheibe liegen. Nicht verbrauchte Karten behalten ihre Gültigkeit, werden bei einem Umzug jedoch weder zurückgenommen noch erstattet."
  supported:
    - "Für den Bewohnerparkausweis brauchen Sie Kopien des Personalausweises und der Zulassungsbescheinigung."
    - "Fahren Sie ein fremdes Auto, muss dessen Eigentümer schriftlich erklären, dass Sie es auf Dauer nutzen."
    - "Den Bewohnerparkausweis für 120 Euro im Jahr erhält, wer mit Hauptwohnsitz in einer Parkzone gemeldet ist und dort keinen privaten Stellplatz hat."
  unsupported:
    - "Dem Antrag auf einen Bewohnerparkausweis sind Kopien des Personalausweises, des Mietvertrags und der Zulassungsbescheinigung beizufügen."
    - "Der Bewohnerparkausweis kostet 120 Euro im Jahr und gilt in sämtlichen Parkzonen der Stadt."
    - "Der Antrag auf einen Bewohnerparkausweis kann auch online gestellt werden, der Ausweis kommt dann per Post."

- language: es
  query: "¿Por qué es tan seco el desierto de Atacama?"
  passages:
    - "La extrema aridez del desierto de Atacama, en el norte de Chile, obedece a varios factores. Los Andes bloquean la humedad procedente de la Amazonia, mientras que la corriente fría de Humboldt reduce la evaporación y dificulta la formación de nubes de lluvia. A ello se suma el anticiclón del Pacífico, que desvía las tormentas hacia el sur. En algunos sectores cae menos de un milímetro al año."
    - "El desierto del Namib se extiende unos 2000 kilómetros por la costa suroccidental de África y está considerado uno de los más antiguos del planeta. La corriente de Benguela enfría el aire y origina nieblas frecuentes, de las que dependen numerosos escarabajos y plantas. Sus dunas, que en algunos puntos superan los 300 metros, deben su color rojizo al óxido de hierro."
    - "En ciertos años, generalmente asociados a El Niño, unas lluvias inusuales hacen germinar las semillas que permanecían latentes en el sur de Atacama. El fenómeno, llamado desierto florido, se observa entre septiembre y noviembre y reúne unas doscientas especies. Las autoridades piden a los visitantes que no abandonen los senderos y sancionan con multas la extracción de flores y bulbos."
  supported:
    - "Atacama es tan seco porque los Andes bloquean la humedad de la Amazonia y la corriente de Humboldt dificulta la formación de nubes de lluvia."
    - "Hay zonas de Atacama donde la lluvia de todo un año no llega al milímetro."
    - "El anticiclón del Pacífico contribuye a la aridez de Atacama al desviar las tormentas hacia el sur."
  unsupported:
    - "La corriente fría de Benguela reduce la evaporación y dificulta la formación de nubes de lluvia sobre el desierto de Atacama."
    - "Gracias a su extrema aridez, el desierto de Atacama alberga algunos de los observatorios astronómicos más importantes del mundo."
    - "El desierto florido se observa todos los años entre septiembre y noviembre y reúne unas doscientas especies."

- language: fr
  query: "Puis-je télétravailler depuis l'étranger ?"
  passages:
    - "Le télétravail est ouvert aux salariés ayant achevé leur période d'essai, dans la limite de deux jours par semaine fixés avec leur responsable. Les jours non utilisés ne sont pas reportables d'une semaine sur l'autre. Chacun doit rester joignable de 9 h 30 à 16 h 30 et se connecter au réseau de l'entreprise uniquement avec l'ordinateur que celle-ci lui a fourni."
    - "Tout déplacement professionnel à l'étranger doit être validé par le directeur du service au moins quinze jours avant le départ. Les billets sont réservés par l'agence partenaire, en classe économique pour les vols de moins de sept heures. Sur place, le salarié bénéficie de l'assurance rapatriement du groupe, et ses repas lui sont remboursés sur justificatifs dans la limite de 55 euros par jour."
    - "Une indemnité de 2,60 euros par journée télétravaillée est versée avec la paie du mois suivant afin de couvrir les frais d'électricité et de connexion. L'entreprise prend également en charge la moitié du prix d'un siège ergonomique, jusqu'à 150 euros, une fois tous les cinq ans. Les titres-restaurant sont maintenus dans les mêmes conditions que pour les journées passées sur site."
  supported:
    - "Les salariés ayant achevé leur période d'essai peuvent télétravailler jusqu'à deux jours par semaine, avec une indemnité de 2,60 euros par journée."
    - "Un jour de télétravail que vous ne prenez pas dans la semaine est perdu."
    - "En télétravail, vous devez rester joignable de 9 h 30 à 16 h 30 et vous connecter au réseau avec l'ordinateur fourni par l'entreprise."
  unsupported:
    - "Le télétravail depuis l'étranger doit être validé par le directeur du service au moins quinze jours avant le départ."
    - "Le télétravail depuis l'étranger est interdit pour des raisons fiscales et de protection sociale."
    - "L'entreprise verse 2,60 euros par journée télétravaillée et prend en charge la totalité du prix d'un siège ergonomique tous les cinq ans."

- language: hi
  query: "डेंगू के लक्षण क्या हैं और इसमें क्या करना चाहिए?"
  passages:
    - "डेंगू एडीज़ मच्छर के काटने से फैलता है, जो प्रायः दिन में सक्रिय रहता है। इसके लक्षण चार से दस दिन बाद दिखते हैं और इनमें तेज़ बुखार, आँखों के पीछे दर्द, जोड़ों में दर्द तथा त्वचा पर चकत्ते शामिल हैं। रोगी को आराम करना चाहिए और पर्याप्त तरल लेना चाहिए। बुखार के लिए पैरासिटामोल दी जा सकती है, पर एस्पिरिन नहीं, क्योंकि उससे रक्तस्राव का खतरा बढ़ता है।"
    - "मलेरिया एक परजीवी से होने वाला रोग है जिसे मादा एनोफ़िलीज़ मच्छर फैलाती है, और वह अधिकतर रात में काटती है। इसमें कंपकंपी के साथ बुखार चढ़ता है और पसीना आकर उतर जाता है। खून की जाँच से पुष्टि होने पर मलेरिया रोधी दवाओं का पूरा कोर्स लेना ज़रूरी है, भले ही रोगी पहले ही ठीक महसूस करने लगे।"
    - "बरसात के मौसम में नगर निगम की टीमें घर-घर जाकर कूलर, गमलों और छत की टंकियों की जाँच करती हैं, क्योंकि इनमें ठहरे पानी में मच्छर पनपते हैं। निवासियों से कहा गया है कि वे सप्ताह में एक बार इन्हें खाली करके सुखाएँ। पहली बार लार्वा मिलने पर चेतावनी दी जाती है और दोबारा मिलने पर पाँच सौ रुपये का जुर्माना लगता है।"
  supported:
    - "डेंगू के लक्षणों में तेज़ बुखार, आँखों के पीछे दर्द, जोड़ों में दर्द और त्वचा पर चकत्ते शामिल हैं।"
    - "डेंगू में एस्पिरिन से बचें, क्योंकि इसे लेने पर खून बहने की आशंका अधिक हो जाती है।"
    - "डेंगू के रोगी को आराम और पर्याप्त तरल लेना चाहिए, और बुखार के लिए पैरासिटामोल दी जा सकती है।"
  unsupported:
    - "डेंगू एडीज़ मच्छर के काटने से फैलता है, जो अधिकतर रात में काटता है।"
    - "डेंगू के रोगी को आराम करना चाहिए, पर्याप्त तरल लेना चाहिए और रोज़ प्लेटलेट की जाँच करानी चाहिए।"
    - "आराम करने और पैरासिटामोल लेने से डेंगू का हर रोगी चार से दस दिन में पूरी तरह ठीक हो जाता है।"

- language: nl
  query: "Waarom is de Afsluitdijk aangelegd?"
  passages:
    - "De Afsluitdijk, die Noord-Holland over 32 kilometer met Friesland verbindt, werd aangelegd om het land rond de Zuiderzee tegen overstromingen te beschermen en inpoldering mogelijk te maken. Het plan van Cornelis Lely lag er al decennia, maar kreeg pas na de watersnood van 1916 voldoende steun. Nadat in mei 1932 het laatste gat was gedicht, werd het water erachter geleidelijk zoet, waardoor de haringvisserij er verdween."
    - "De Oosterscheldekering is het grootste onderdeel van de Deltawerken, waartoe na de ramp van 1953 werd besloten. Aanvankelijk zou de zeearm volledig worden afgedamd, maar na protesten van vissers en natuurbeschermers koos de regering voor een kering met 62 beweegbare schuiven. Zij werd in 1986 geopend en gaat alleen dicht wanneer een waterstand van drie meter boven NAP wordt verwacht."
    - "De Houtribdijk tussen Enkhuizen en Lelystad kwam in 1976 gereed en scheidt het IJsselmeer van het Markermeer. Hij was bedoeld als noordelijke rand van de Markerwaard, een polder die uiteindelijk nooit is drooggelegd. Omdat het slib sindsdien niet meer weg kan, is het Markermeer troebel geworden; om de natuur te herstellen zijn er vanaf 2016 kunstmatige eilanden aangelegd."
  supported:
    - "De Afsluitdijk is aangelegd om het land rond de Zuiderzee tegen overstromingen te beschermen en inpoldering mogelijk te maken."
    - "Het plan van Cornelis Lely kreeg pas na de watersnood van 1916 voldoende steun."
    - "De afsluiting in 1932 betekende het einde van de haringvangst achter de dijk, doordat het water zijn zout verloor."
  unsupported:
    - "Tot de aanleg van de 32 kilometer lange Afsluitdijk werd besloten na de ramp van 1953."
    - "Het plan van Cornelis Lely kreeg voldoende steun door de watersnood van 1916 en de voedseltekorten tijdens de Eerste Wereldoorlog."
    - "Na het dichten van de Afsluitdijk verdween de haringvisserij, waarna de meeste vissers boer werden."

- language: pl
  query: "Ile kosztuje wjazd kolejką na Kasprowy Wierch?"
  passages:
    - "Kolej linowa na Kasprowy Wierch została zbudowana w 1936 roku w ciągu zaledwie kilku miesięcy. Jej trasa zaczyna się w Kuźnicach i składa się z dwóch odcinków, dlatego pasażerowie przesiadają się na Myślenickich Turniach. Po modernizacji każdy wagon mieści sześćdziesiąt osób. Przy silnym wietrze kursy są wstrzymywane, a wiosną i jesienią kolej zamyka się na czas przeglądu technicznego."
    - "Na Gubałówkę można wjechać koleją linowo-terenową, której dolna stacja znajduje się kilka minut pieszo od Krupówek. Przejazd trwa niespełna cztery minuty, a bilet normalny w obie strony kosztuje 35 złotych. Dzieci do czwartego roku życia podróżują bezpłatnie. Na górze czekają na turystów restauracje, letnia zjeżdżalnia oraz taras, z którego widać panoramę całych Tatr."
    - "Zielony szlak z Kuźnic na Kasprowy Wierch liczy ponad sześć kilometrów, a jego przejście zajmuje pod górę około trzech godzin. Początkowo prowadzi lasem, wyżej zaś wśród kosodrzewiny, gdzie trudno schronić się przed burzą. Ponieważ leży on na terenie parku narodowego, trzeba kupić bilet wstępu i nie wolno zabierać ze sobą psów ani schodzić z wyznaczonej ścieżki."
  supported:
    - "Trasa kolejki na Kasprowy Wierch zaczyna się w Kuźnicach i składa się z dwóch odcinków, z przesiadką na Myślenickich Turniach."
    - "Gdy mocno wieje, kolejka na Kasprowy Wierch nie jeździ."
    - "Na Kasprowy Wierch można też wejść zielonym szlakiem z Kuźnic, co zajmuje około trzech godzin i wymaga biletu wstępu."
  unsupported:
    - "Bilet normalny na kolejkę na Kasprowy Wierch kosztuje 35 złotych w obie strony."
    - "Cena wjazdu na Kasprowy Wierch zależy od sezonu, a bilety kupione przez internet są tańsze niż w kasie."
    - "Po modernizacji każdy wagon kolejki na Kasprowy Wierch mieści sześćdziesiąt osób i dociera na szczyt w dwanaście minut."

- language: de
  query: "Wie funktioniert eine Luft-Wasser-Wärmepumpe und wie effizient ist sie?"
  passages:
    - "Eine Luft-Wasser-Wärmepumpe entzieht der Außenluft Wärme, indem sie ein Kältemittel verdampfen lässt. Ein elektrischer Verdichter erhöht dessen Druck und Temperatur, bevor es die Energie an das Heizwasser abgibt. Im Jahresmittel entstehen so aus einer Kilowattstunde Strom etwa drei Kilowattstunden Wärme. Je kälter es draußen und je höher die benötigte Vorlauftemperatur ist, desto geringer fällt allerdings die Effizienz aus."
    - "Erdwärmepumpen nutzen Sonden, die meist bis zu hundert Meter tief in den Boden reichen, wo ganzjährig nahezu gleiche Temperaturen herrschen. Sie kommen deshalb auf Jahresarbeitszahlen von vier und mehr und arbeiten ohne hörbares Außengerät. Dem stehen hohe Kosten für die Bohrung gegenüber, die zudem von der Wasserbehörde genehmigt werden muss und in Schutzgebieten häufig untersagt ist."
    - "Pelletheizungen verbrennen gepresste Holzreste, die eine Förderschnecke automatisch aus dem Lager in den Kessel transportiert. Weil sie auch hohe Vorlauftemperaturen problemlos erreichen, werden sie oft in ungedämmten Altbauten eingesetzt. Sie benötigen jedoch einen trockenen Lagerraum von mehreren Quadratmetern, und die Asche muss je nach Modell alle paar Wochen oder Monate von Hand entfernt werden."
  supported:
    - "Eine Luft-Wasser-Wärmepumpe entzieht der Außenluft mit einem Kältemittel Wärme, verdichtet dieses und gibt die Energie an das Heizwasser ab."
    - "Übers Jahr gerechnet liefert eine Luft-Wasser-Wärmepumpe rund dreimal so viel Wärme, wie sie Strom verbraucht."
    - "Die Effizienz der Luft-Wasser-Wärmepumpe sinkt, je kälter es draußen und je höher die benötigte Vorlauftemperatur ist."
  unsupported:
    - "Je höher die benötigte Vorlauftemperatur ist, desto effizienter arbeitet eine Luft-Wasser-Wärmepumpe."
    - "Eine Luft-Wasser-Wärmepumpe erzeugt aus einer Kilowattstunde Strom etwa drei Kilowattstunden Wärme und halbiert so die Heizkosten gegenüber Gas."
    - "Bei starkem Frost schaltet die Luft-Wasser-Wärmepumpe einen elektrischen Heizstab zu, der das Heizwasser zusätzlich erwärmt."

- language: es
  query: "¿El seguro de hogar cubre el robo de una bicicleta en la calle?"
  passages:
    - "La garantía de daños por agua cubre los escapes accidentales de tuberías y electrodomésticos, así como los gastos de localizar la avería, hasta un máximo de 3000 euros por siniestro. Quedan excluidas las humedades debidas a condensación o a falta de mantenimiento. Si la vivienda va a permanecer deshabitada más de treinta días, el asegurado deberá cerrar la llave de paso general."
    - "Para comunicar un siniestro del seguro de hogar, llame al teléfono de asistencia o utilice la aplicación en los siete días siguientes a conocerlo. En caso de robo deberá aportar una copia de la denuncia y una relación de los objetos sustraídos con su valor aproximado. Un gestor comprobará si los hechos están cubiertos por su póliza y, cuando sea necesario, enviará a un perito."
    - "Nuestro seguro para ciclistas, que se contrata por separado desde 39 euros al año, cubre los daños que usted cause a terceros mientras circula y los gastos médicos derivados de una caída. Incluye también el traslado de la bicicleta hasta el taller más cercano cuando una avería impida continuar la ruta. No es válido en competiciones ni para actividades profesionales de reparto."
  supported:
    - "En caso de robo, hay que aportar una copia de la denuncia y una relación de los objetos sustraídos con su valor aproximado."
    - "Dispone de una semana desde que se entera del siniestro para avisar a la aseguradora, por teléfono o con la aplicación."
    - "El seguro para ciclistas se contrata por separado y cubre los daños a terceros y los gastos médicos por una caída."
  unsupported:
    - "El seguro de hogar cubre el robo de una bicicleta en la calle hasta un máximo de 3000 euros por siniestro."
    - "El seguro para ciclistas, disponible desde 39 euros al año, cubre los daños a terceros, los gastos médicos y el robo de la bicicleta."
    - "El seguro de hogar solo cubre el robo de bicicletas cuando están guardadas dentro de la vivienda o en un trastero cerrado."

- language: fr
  query: "Combien de points vaut un essai au rugby à XV ?"
  passages:
    - "Au rugby à XV, un essai rapporte cinq points et donne droit à une tentative de transformation, qui en ajoute deux si le ballon passe entre les poteaux au-dessus de la barre. La pénalité et le drop valent chacun trois points. Lorsqu'une faute empêche un essai qui aurait probablement été marqué, l'arbitre accorde un essai de pénalité de sept points, sans qu'il soit nécessaire de le transformer."
    - "Le rugby à XIII, né d'une scission survenue dans le nord de l'Angleterre en 1895, possède son propre barème : l'essai y vaut quatre points, la pénalité deux et le drop généralement un seul. Chaque équipe dispose de six tenus pour progresser, après quoi elle rend le ballon à l'adversaire. En France, il est surtout pratiqué dans l'Aude et les Pyrénées-Orientales."
    - "Le rugby à sept se joue sur un terrain de dimensions normales, en deux mi-temps de sept minutes, ce qui permet de disputer un tournoi entier en un week-end. Les transformations doivent y être tentées en drop, et c'est l'équipe qui vient de marquer qui engage. Un carton jaune entraîne une exclusion de deux minutes. La discipline figure au programme olympique depuis 2016."
  supported:
    - "Au rugby à XV, un essai vaut cinq points, auxquels la transformation peut en ajouter deux."
    - "Un essai est mieux récompensé à XV qu'à XIII, où il ne compte que pour quatre points."
    - "L'arbitre accorde un essai de pénalité de sept points lorsqu'une faute empêche un essai qui aurait probablement été marqué."
  unsupported:
    - "Au rugby à XV, un essai rapporte cinq points depuis 1992, contre quatre auparavant."
    - "Au rugby à XV, l'essai vaut cinq points, tandis que la pénalité et le drop en valent chacun deux."
    - "Un essai de pénalité rapporte sept points et entraîne un carton jaune pour le joueur fautif."

- language: it
  query: "Come sono andati i ricavi del gruppo nel 2023?"
  passages:
    - "Nel 2023 i ricavi del gruppo sono saliti del 6 per cento, raggiungendo 842 milioni di euro, grazie soprattutto alle vendite di macchine per imballaggio in Nord America. Il mercato italiano è rimasto stabile, mentre quello asiatico ha ceduto il 4 per cento. L'utile netto è invece sceso da 61 a 54 milioni a causa dei maggiori oneri finanziari, e il consiglio ha proposto un dividendo invariato."
    - "L'esercizio 2021 si era chiuso con ricavi per 715 milioni di euro, frenati dalla carenza di componenti elettronici che aveva ritardato numerose consegne al primo trimestre successivo. In quell'anno il gruppo aveva acquisito un produttore spagnolo di etichettatrici, finanziando l'operazione con mezzi propri, e aveva portato l'organico a circa 3100 dipendenti, due terzi dei quali impiegati negli stabilimenti emiliani."
    - "Secondo il bilancio di sostenibilità, nel 2023 le emissioni dirette degli stabilimenti sono diminuite del 12 per cento, in seguito alla sostituzione dei forni di verniciatura. Gli impianti fotovoltaici installati sui capannoni coprono ormai un quinto del fabbisogno elettrico, quota che la società intende raddoppiare entro il 2028. È inoltre proseguita la verifica dei principali fornitori, avviata due anni prima."
  supported:
    - "Nel 2023 i ricavi del gruppo sono saliti del 6 per cento a 842 milioni di euro, soprattutto grazie alle vendite in Nord America."
    - "Pur fatturando di più, nel 2023 il gruppo ha guadagnato meno, perché sono cresciuti i costi finanziari."
    - "Il mercato italiano è rimasto stabile nel 2023, mentre quello asiatico è calato del 4 per cento."
  unsupported:
    - "Nel 2023 i ricavi del gruppo sono cresciuti in tutti i mercati, raggiungendo 842 milioni di euro."
    - "L'utile netto del 2023 è sceso da 61 a 54 milioni a causa della carenza di componenti elettronici."
    - "I ricavi del 2023 sono saliti del 6 per cento a 842 milioni di euro, superando le previsioni degli analisti."

- language: pt
  query: "Qual é a franquia de bagagem de mão na tarifa econômica?"
  passages:
    - "Na tarifa econômica, cada passageiro pode levar uma mala de mão de até 10 quilos, com no máximo 55 por 35 por 25 centímetros, além de um item pessoal que caiba sob o assento da frente. Volumes que excedam essas medidas são despachados no portão mediante uma taxa de 180 reais. Em voos lotados, a companhia pode pedir o despacho de malas dentro do padrão, nesse caso sem custo."
    - "Os clientes da tarifa executiva têm direito a duas malas despachadas de 32 quilos cada, identificadas com etiqueta de prioridade, e podem embarcar antes dos demais. A franquia é individual e não pode ser somada à de acompanhantes. Quando parte do trajeto é operada por outra empresa, valem as regras daquela que realiza o trecho mais longo da viagem."
    - "Equipamentos esportivos, como pranchas e bicicletas, devem ser registrados com pelo menos 48 horas de antecedência, pois o espaço no porão é limitado. Eles precisam estar em embalagem rígida e ser entregues no balcão de bagagens especiais. Já os instrumentos musicais pequenos podem seguir na cabine no lugar da mala de mão, enquanto os maiores exigem a compra de um assento adicional."
  supported:
    - "A tarifa econômica permite uma mala de mão de até 10 quilos e um item pessoal que caiba sob o assento da frente."
    - "Quem chega ao embarque com uma mala grande demais paga 180 reais para despachá-la."
    - "Instrumentos musicais pequenos podem ir na cabine no lugar da mala de mão."
  unsupported:
    - "Na tarifa econômica, cada passageiro pode levar uma mala de mão de até 10 quilos e um item pessoal de até 3 quilos."
    - "Em voos lotados, a companhia pode despachar malas dentro do padrão mediante uma taxa de 180 reais."
    - "Líquidos na mala de mão devem estar em frascos de até 100 mililitros."

- language: ru
  query: "Как включить двухфакторную аутентификацию в почте?"
  passages:
    - "Чтобы включить двухфакторную аутентификацию, откройте раздел «Безопасность» в настройках почты и отсканируйте QR-код приложением для одноразовых паролей. После ввода шестизначного кода система покажет десять резервных кодов, каждый из которых действует только один раз. Сохраните их отдельно от телефона. Все открытые сеансы, кроме текущего, при этом завершатся, и на других устройствах потребуется войти заново."
    - "Если вы забыли пароль, нажмите «Восстановить доступ» на странице входа, и мы отправим ссылку на запасной адрес. Она действительна в течение тридцати минут. Когда запасной адрес не указан, придётся заполнить анкету, которую служба поддержки рассматривает до трёх рабочих дней. Новый пароль должен содержать не менее двенадцати символов и не совпадать ни с одним из прежних."
    - "Администратор корпоративного домена может ограничить вход в почту определёнными странами или сетями. Такие правила задаются в панели управления и вступают в силу в течение часа для всех сотрудников, включая его самого. Сведения о заблокированных попытках хранятся в журнале девяносто дней, после чего удаляются, поэтому для длительного хранения их рекомендуется регулярно выгружать в отдельный файл."
  supported:
    - "Для включения двухфакторной аутентификации откройте раздел «Безопасность» в настройках почты и отсканируйте QR-код приложением для одноразовых паролей."
    - "После ввода шестизначного кода вы получите десять одноразовых резервных кодов, которые нужно хранить отдельно от телефона."
    - "Включение двухфакторной защиты разлогинит вас на всех остальных устройствах."
  unsupported:
    - "Шестизначный код для двухфакторной аутентификации можно получить в приложении для одноразовых паролей или по СМС."
    - "Система покажет десять резервных кодов, каждый из которых действителен в течение тридцати минут."
    - "После включения двухфакторной аутентификации завершатся все открытые сеансы, включая текущий."

- language: tr
  query: "İnternet aboneliğimi yurt dışındayken dondurabilir miyim?"
  passages:
    - "Taşınan aboneler, internet hizmetlerinin yeni adreslerine nakledilmesini çevrim içi işlem merkezinden veya mağazalarımızdan talep edebilir. Nakil işlemi genellikle yedi iş günü içinde tamamlanır ve 250 liralık ücret bir sonraki faturaya yansıtılır. Yeni adreste altyapı bulunmaması hâlinde abonelik cayma bedeli alınmadan sonlandırılır, ancak bunun için yerleşim yeri belgesinin ibraz edilmesi gerekir."
    - "Mobil hat sahipleri, yurt dışına çıktıklarında tarifelerindeki dakika ve internet haklarını günlük 300 lira karşılığında kullanabilir. Bu ücret yalnızca hattın kullanıldığı günler için alınır ve kırk ülkede geçerlidir. Gemi ve uçaklardaki uydu şebekeleri kapsam dışında olduğundan, yolculuk sırasında beklenmedik faturalarla karşılaşmamak için veri dolaşımını telefonun ayarlar bölümünden kapatmanız önemle tavsiye edilir."
    - "Aboneliğini iptal etmek isteyen müşterilerin başvurusu alındıktan sonra ücretlendirme yirmi dört saat içinde durdurulur. Taahhüt süresi henüz dolmamışsa o güne kadar sağlanan indirimler son faturaya eklenir. Şirkete ait modemin, adaptörü ve kablolarıyla birlikte otuz gün içinde herhangi bir mağazaya teslim edilmesi gerekir; aksi takdirde cihazın güncel bedeli aboneden ayrıca tahsil edilir."
  supported:
    - "Abonelik taahhüt süresi dolmadan iptal edilirse o güne kadar sağlanan indirimler son faturaya eklenir."
    - "İptalden sonra modemi otuz gün içinde mağazaya götürmezseniz parasını ödersiniz."
    - "Mobil hat sahipleri yurt dışında tarifelerindeki dakika ve internet haklarını günlük 300 lira karşılığında kullanabilir."
  unsupported:
    - "Yurt dışındayken internet aboneliğinizi çevrim içi işlem merkezinden yılda en fazla üç ay dondurabilirsiniz."
    - "Abonelik dondurma işlemi için 250 liralık ücret bir sonraki faturaya yansıtılır."
    - "Şirkete ait modem otuz gün içinde bir mağazaya teslim edilmeli veya ücretsiz kargoyla gönderilmelidir."

- language: de
  query: "Wie hoch ist das Preisgeld beim Stadtmarathon?"
  passages:
    - "Der Stadtmarathon startet am letzten Sonntag im September um 9 Uhr vor dem Rathaus und führt in zwei Runden am Fluss entlang. Teilnehmen darf, wer am Veranstaltungstag volljährig ist. Das Ziel schließt nach sechs Stunden; wer es rechtzeitig erreicht, erhält eine Medaille und kann seine Urkunde noch am selben Abend herunterladen. Die jeweils drei schnellsten Frauen und Männer werden um 14 Uhr geehrt."
    - "Das Startgeld für den Marathon beträgt bis Ende März 65 Euro und steigt danach auf 85 Euro. Darin sind die Zeitmessung, die Verpflegung an der Strecke und die Nutzung des Nahverkehrs am Lauftag enthalten. Bei Krankheit wird es nicht erstattet, doch lässt sich der Startplatz gegen Vorlage eines Attests einmalig auf das folgende Jahr übertragen."
    - "Beim Radrennen rund um die Altstadt, das jedes Jahr im Juni stattfindet, sind Preisgelder von insgesamt 12 000 Euro ausgeschrieben, von denen 3000 Euro auf den Sieger des Hauptrennens entfallen. Zusätzlich stiften örtliche Geschäfte Prämien für einzelne Zwischensprints. Startberechtigt sind ausschließlich Fahrer mit gültiger Lizenz, während Hobbysportler am Vormittag an einer Ausfahrt ohne Zeitnahme teilnehmen können."
  supported:
    - "Beim Stadtmarathon werden die jeweils drei schnellsten Frauen und Männer um 14 Uhr geehrt."
    - "Wer sich bis Ende März für den Marathon anmeldet, zahlt mit 65 Euro weniger als Spätentschlossene."
    - "Alle Läufer, die das Ziel des Stadtmarathons innerhalb von sechs Stunden erreichen, erhalten eine Medaille und können ihre Urkunde herunterladen."
  unsupported:
    - "Beim Stadtmarathon sind Preisgelder von insgesamt 12 000 Euro ausgeschrieben, von denen 3000 Euro auf den Sieger entfallen."
    - "Die drei schnellsten Frauen und Männer des Stadtmarathons werden um 14 Uhr geehrt und erhalten Sachpreise."
    - "Bei Krankheit wird das Startgeld für den Marathon gegen Vorlage eines Attests erstattet."

- language: es
  query: "¿Qué estableció la Constitución de Cádiz de 1812?"
  passages:
    - "Promulgada el 19 de marzo de 1812 en una ciudad sitiada por las tropas francesas, la Constitución de Cádiz proclamó la soberanía nacional y la división de poderes. Creó unas Cortes de una sola cámara, elegidas por sufragio masculino indirecto, y reconoció la libertad de imprenta, aunque declaró el catolicismo única religión permitida. Fernando VII la derogó en 1814, si bien tuvo que jurarla seis años después."
    - "La Constitución de 1837, aprobada durante la regencia de María Cristina y en plena guerra carlista, buscó un acuerdo entre progresistas y moderados. Dividió las Cortes en Congreso y Senado y otorgó a la Corona la facultad de disolverlas. La ley electoral que la acompañó reservó el voto a los varones con cierto nivel de renta, que eran una parte muy pequeña de la población."
    - "Tras la revolución que destronó a Isabel II, las Cortes constituyentes redactaron en 1869 un texto que mantenía la monarquía, pero incluía una amplia declaración de derechos. En él se reconocían la libertad de cultos y los derechos de reunión y asociación. Su vigencia fue breve, pues la abdicación de Amadeo de Saboya dio paso en 1873 a la Primera República."
  supported:
    - "La Constitución de Cádiz estableció la soberanía nacional, la división de poderes y unas Cortes de una sola cámara."
    - "El texto de 1812 permitía publicar libremente, pero no practicar otra fe que la católica."
    - "Fernando VII derogó la Constitución de Cádiz en 1814, aunque tuvo que jurarla seis años más tarde."
  unsupported:
    - "La Constitución de Cádiz proclamó la soberanía nacional y reconoció la libertad de imprenta y la libertad de cultos."
    - "La Constitución de Cádiz fue conocida como la Pepa por haberse promulgado el día de San José."
    - "Fernando VII tuvo que jurar la Constitución de Cádiz en 1820, forzado por el pronunciamiento de Riego."

- language: fr
  query: "Comment se forment les aurores boréales ?"
  passages:
    - "Les aurores polaires apparaissent lorsque des particules chargées issues du Soleil, guidées par le champ magnétique terrestre, heurtent les gaz de la haute atmosphère. Ceux-ci restituent l'énergie reçue sous forme de lumière : l'oxygène émet du vert entre 100 et 200 kilomètres d'altitude et du rouge plus haut, tandis que l'azote donne des teintes violettes. Lors de fortes tempêtes solaires, elles sont parfois visibles jusqu'en France."
    - "Les nuages noctulescents se forment vers 80 kilomètres d'altitude, lorsque de la vapeur d'eau gèle autour de poussières laissées par les météores. Trop ténus pour être vus en plein jour, ils brillent d'un éclat bleu argenté après le crépuscule, car le Soleil les éclaire encore par-dessous. On les observe surtout en juin et en juillet, aux latitudes comprises entre 50 et 65 degrés."
    - "Jupiter possède des aurores permanentes, bien plus puissantes que celles de la Terre, qui rayonnent principalement dans l'ultraviolet. Elles sont alimentées en grande partie par la matière que rejettent les volcans de son satellite Io. La sonde Juno, en orbite autour de la planète depuis 2016, en a survolé les pôles à plusieurs reprises afin de mesurer l'énergie des électrons qui s'y précipitent."
  supported:
    - "Les aurores boréales se forment lorsque des particules chargées venues du Soleil, guidées par le champ magnétique terrestre, heurtent les gaz de la haute atmosphère."
    - "La couleur d'une aurore dépend du gaz touché : vert ou rouge pour l'oxygène, violet pour l'azote."
    - "Les aurores sont parfois visibles jusqu'en France lors de fortes tempêtes solaires."
  unsupported:
    - "Dans une aurore, l'oxygène émet du rouge entre 100 et 200 kilomètres d'altitude et du vert plus haut."
    - "Les aurores boréales sont plus fréquentes au maximum du cycle solaire, qui revient environ tous les onze ans."
    - "Les aurores boréales s'observent surtout en juin et en juillet, lorsque des particules chargées heurtent les gaz de la haute atmosphère."

- language: hi
  query: "काज़ीरंगा राष्ट्रीय उद्यान में जीप सफ़ारी का शुल्क कितना है?"
  passages:
    - "काज़ीरंगा राष्ट्रीय उद्यान असम में ब्रह्मपुत्र के किनारे फैला है और एक सींग वाले गैंडों की दुनिया की लगभग दो तिहाई आबादी यहीं रहती है। मानसून में इसका बड़ा भाग पानी में डूब जाता है, इसलिए यह पर्यटकों के लिए आम तौर पर नवंबर से अप्रैल तक ही खुलता है। जीप सफ़ारी सुबह और दोपहर की दो पालियों में होती है और लगभग दो घंटे चलती है।"
    - "मानस राष्ट्रीय उद्यान भूटान की सीमा से लगा है और सुनहरे लंगूर तथा पिग्मी हॉग जैसे दुर्लभ जीवों के लिए जाना जाता है। यहाँ जीप सफ़ारी का शुल्क 4500 रुपये प्रति वाहन है, जिसमें अधिकतम छह लोग बैठ सकते हैं। हर वाहन के साथ एक वन रक्षक का जाना अनिवार्य है और कैमरे के लिए प्रवेश द्वार पर अलग से भुगतान करना होता है।"
    - "गुवाहाटी से लगभग पचास किलोमीटर दूर स्थित पोबितोरा अभयारण्य आकार में छोटा है, पर यहाँ गैंडों का घनत्व बहुत अधिक होने से उन्हें देखना आसान रहता है। सर्दियों में इसकी झीलों पर हज़ारों प्रवासी पक्षी आते हैं। शहर के पास होने के कारण अधिकतर पर्यटक यहाँ रात में नहीं रुकते और सुबह घूमकर उसी दिन वापस लौट जाते हैं।"
  supported:
    - "काज़ीरंगा में जीप सफ़ारी सुबह और दोपहर की दो पालियों में होती है और लगभग दो घंटे चलती है।"
    - "बरसात में जलभराव के कारण सैलानी काज़ीरंगा प्रायः नवंबर और अप्रैल के बीच ही घूम सकते हैं।"
    - "मानस राष्ट्रीय उद्यान में जीप सफ़ारी का शुल्क 4500 रुपये प्रति वाहन है।"
  unsupported:
    - "काज़ीरंगा राष्ट्रीय उद्यान में जीप सफ़ारी का शुल्क 4500 रुपये प्रति वाहन है, जिसमें छह लोग बैठ सकते हैं।"
    - "काज़ीरंगा में विदेशी पर्यटकों को जीप सफ़ारी के लिए भारतीय पर्यटकों से अधिक शुल्क देना पड़ता है।"
    - "एक सींग वाले गैंडों की दुनिया की पूरी आबादी असम के काज़ीरंगा उद्यान में रहती है।"

- language: ja
  query: "東海道新幹線の建設費はいくらでしたか？"
  passages:
    - "東海道新幹線は、輸送力が限界に近づいていた東海道本線を補うために計画され、一九五九年に着工された。東京オリンピック開幕直前の一九六四年十月一日に東京と新大阪の間で開業し、当初は両駅を四時間で結んだ。翌年には路盤が安定したことから所要時間が三時間十分に短縮された。建設資金の一部には世界銀行からの融資が充てられている。"
    - "山陽新幹線は一九七二年に新大阪から岡山までが開業し、その三年後に博多まで全線が開通した。将来の高速化を見込んで曲線を緩やかにした結果、山地を直線的に貫く区間が多くなり、全長のおよそ半分をトンネルが占めている。なかでも本州と九州を結ぶ新関門トンネルは長さが十八キロを超え、開通当時は国内で最も長い鉄道トンネルであった。"
    - "青函トンネルは津軽海峡の海底下を通って本州と北海道を結ぶ鉄道トンネルで、一九八八年に開業した。工事はたび重なる出水に悩まされて二十年以上に及び、取り付け線を含む建設費は約六千九百億円に達した。当初は在来線だけが走っていたが、二〇一六年からは北海道新幹線が貨物列車と線路を共用する形で運行されている。"
  supported:
    - "東海道新幹線の建設資金の一部には、世界銀行からの融資が充てられました。"
    - "東海道新幹線は一九五九年に着工され、一九六四年十月一日に東京と新大阪の間で開業しました。"
    - "初めは四時間かかった東京から新大阪への移動は、開業の次の年には三時間十分で済むようになりました。"
  unsupported:
    - "東海道新幹線の建設費は約三千八百億円で、その一部には世界銀行からの融資が充てられました。"
    - "東海道新幹線の工事はたび重なる出水に悩まされ、建設費は約六千九百億円に達しました。"
    - "東海道新幹線は、新型車両の導入により、開業の翌年に所要時間が三時間十分に短縮されました。"

- language: zh
  query: "网购的生鲜商品坏了怎么申请退款？"
  passages:
    - "生鲜商品不适用七天无理由退货。如果收到的水果、肉类或海鲜出现腐烂、变质，请在签收后二十四小时内进入订单详情页提交售后申请，并上传能看清商品和快递面单的照片。审核通过后，我们将按损坏部分所占的比例退款，商品无需寄回；款项会在三个工作日内退回原支付账户，但已使用的优惠券不予返还。"
    - "家用电器自签收之日起七天内可以无理由退货，前提是商品未经安装使用，且包装和配件齐全，退回的运费由买家承担。若十五天内出现质量问题，经品牌售后网点检测确认后可以免费换新。冰箱、洗衣机等大件商品由平台安排人员上门取件，退款将在仓库验收后的七个工作日内完成。"
    - "付费会员每月可以领取五张运费券，并在每周三享受生鲜商品九五折优惠。会员资格按年计费，到期前七天系统会发送续费提醒，用户可随时在账户设置中关闭自动续费。开通后如果尚未使用任何权益，可在三十天内联系在线客服申请全额退还会费；已经使用过权益的，会费不再退还。"
  supported:
    - "生鲜商品坏了，需要在签收后二十四小时内到订单详情页提交售后申请，并上传商品和快递面单的照片。"
    - "申请获批后，生鲜坏了多少就退多少钱，东西不用寄回去。"
    - "生鲜退款会在三个工作日内退回原支付账户，已使用的优惠券不予返还。"
  unsupported:
    - "生鲜商品的退款将在仓库验收后的七个工作日内退回原支付账户。"
    - "申请生鲜退款时，需要在签收后二十四小时内上传商品照片、快递面单照片和完整的开箱视频。"
    - "只要生鲜商品有一部分腐烂变质，审核通过后平台就会全额退款。"

- language: de
  query: "Wie stelle ich eine Datenbank auf einen bestimmten Zeitpunkt wieder her?"
  passages:
    - "Mit der zeitpunktgenauen Wiederherstellung lässt sich eine Datenbank auf jede Sekunde der vergangenen 14 Tage zurücksetzen. Wählen Sie dazu in der Konsole unter „Sicherungen“ den gewünschten Zeitpunkt aus. Der Dienst legt stets eine neue Instanz an und lässt die bestehende unverändert, sodass Sie anschließend die Verbindungsdaten Ihrer Anwendung anpassen müssen. Firewallregeln werden dabei nicht übernommen, Benutzerkonten dagegen schon."
    - "Manuelle Snapshots bleiben erhalten, bis Sie sie ausdrücklich löschen, und zwar auch dann, wenn die zugehörige Instanz nicht mehr existiert. Pro Projekt sind höchstens fünfzig davon möglich. Sie lassen sich in andere Regionen kopieren und werden nach belegtem Speicher mit vier Cent je Gigabyte und Monat abgerechnet. Während ihrer Erstellung können Schreibzugriffe für einige Sekunden langsamer sein."
    - "Ein Lesereplikat übernimmt Änderungen der Hauptinstanz asynchron und kann ihr daher bei hoher Last um einige Sekunden hinterherhinken. Es eignet sich für Auswertungen, ersetzt aber keine Sicherung, weil auch versehentliche Löschungen übertragen werden. Fällt die Hauptinstanz aus, können Sie es in der Konsole zu einer eigenständigen Datenbank hochstufen, was sich später nicht mehr rückgängig machen lässt."
  supported:
    - "Wählen Sie in der Konsole unter „Sicherungen“ den gewünschten Zeitpunkt innerhalb der vergangenen 14 Tage aus."
    - "Da die Wiederherstellung stets eine neue Instanz anlegt, müssen Sie anschließend die Verbindungsdaten Ihrer Anwendung anpassen."
    - "In der wiederhergestellten Datenbank finden Sie Ihre Benutzerkonten wieder, die Regeln der Firewall fehlen jedoch."
  unsupported:
    - "Bei der zeitpunktgenauen Wiederherstellung übernimmt die neue Instanz sowohl die Benutzerkonten als auch die Firewallregeln."
    - "Die Wiederherstellung legt eine neue Instanz an und dauert je nach Größe der Datenbank meist 10 bis 30 Minuten."
    - "Nach der zeitpunktgenauen Wiederherstellung wird die bestehende Instanz noch 14 Tage aufbewahrt und dann gelöscht."

- language: es
  query: "¿Qué requisitos hay para pedir la beca de comedor escolar?"
  passages:
    - "Pueden solicitar la beca de comedor las familias empadronadas en el municipio cuyos hijos cursen infantil o primaria en un centro sostenido con fondos públicos y cuya renta anual no supere los 7200 euros por miembro. La ayuda cubre el 70 % del precio del menú, o su totalidad en los hogares monoparentales, y se abona directamente al colegio. Debe pedirse cada curso, entre el 2 y el 31 de mayo."
    - "La ayuda de transporte escolar está destinada al alumnado de enseñanza obligatoria que resida a más de tres kilómetros de su centro y no disponga de ruta de autobús. Se concede con independencia de los ingresos familiares y su cuantía, de entre 200 y 650 euros, depende de la distancia. Se ingresa en la cuenta de los padres en un único pago al terminar el curso."
    - "El programa de préstamo de libros permite recibir gratuitamente los manuales del curso a quienes hayan entregado en buen estado los del año anterior. Lo gestiona cada colegio a través de una comisión en la que participan docentes y familias. No incluye los cuadernos de ejercicios ni otros materiales que no puedan reutilizarse, y los ejemplares perdidos deberán reponerse antes de la siguiente convocatoria."
  supported:
    - "Para pedir la beca de comedor, la familia debe estar empadronada en el municipio y tener una renta anual que no supere los 7200 euros por miembro."
    - "Las familias con un solo progenitor que reciben la beca no pagan nada por el menú."
    - "La beca de comedor se solicita cada curso entre el 2 y el 31 de mayo y se abona directamente al colegio."
  unsupported:
    - "La beca de comedor cubre el 70 % del precio del menú, o su totalidad en los hogares monoparentales y en las familias numerosas."
    - "La beca de comedor cubre el 70 % del menú y se ingresa en la cuenta de los padres."
    - "Pueden solicitar la beca de comedor las familias empadronadas en el municipio cuyos hijos cursen primaria o secundaria en un centro sostenido con fondos públicos."

- language: fr
  query: "Quelle est l'autonomie de l'aspirateur balai V8 Confort ?"
  passages:
    - "L'aspirateur balai V8 Confort fonctionne jusqu'à 45 minutes en mode normal et 12 minutes en mode turbo, ces durées étant mesurées sans la brosse motorisée. Sa batterie amovible se recharge en quatre heures sur le support mural fourni. Lorsqu'il ne reste que 10 % de charge, le voyant clignote en orange et l'appareil repasse de lui-même en mode normal pour la ménager."
    - "Le modèle V10 Animal, destiné aux foyers avec chiens ou chats, offre une heure d'autonomie et un réservoir de 0,8 litre. Il est livré avec une seconde batterie ainsi qu'une petite brosse qui évite l'enroulement des poils. Son écran indique le temps restant à la minute près. Plus lourd que les autres appareils de la gamme, il pèse 3,1 kilos avec son tube."
    - "Sur tous nos aspirateurs, le filtre doit être rincé à l'eau froide une fois par mois, puis laissé à sécher pendant vingt-quatre heures avant d'être remis en place. S'il est encrassé, la puissance d'aspiration diminue et le moteur peut s'arrêter par sécurité. Nous recommandons de le remplacer chaque année ; en tant que pièce d'usure, il n'est pas couvert par la garantie."
  supported:
    - "L'autonomie du V8 Confort atteint 45 minutes en mode normal et 12 minutes en mode turbo, sans la brosse motorisée."
    - "Comptez quatre heures sur le socle mural pour refaire le plein de batterie du V8 Confort."
    - "À 10 % de charge, le voyant du V8 Confort clignote en orange et l'appareil repasse en mode normal."
  unsupported:
    - "Le V8 Confort fonctionne jusqu'à 45 minutes en mode normal et il est livré avec une seconde batterie."
    - "Avec la brosse motorisée, l'autonomie du V8 Confort tombe à environ 30 minutes en mode normal."
    - "La batterie amovible du V8 Confort se recharge en deux heures sur le support mural fourni."

- language: hi
  query: "दांडी यात्रा क्यों की गई थी?"
  passages:
    - "ब्रिटिश सरकार ने नमक बनाने और बेचने पर एकाधिकार कर रखा था और उस पर लगने वाले कर का सबसे अधिक बोझ गरीबों पर पड़ता था। इसके विरोध में महात्मा गांधी 12 मार्च 1930 को 78 साथियों के साथ साबरमती आश्रम से पैदल निकले। लगभग 385 किलोमीटर चलकर उन्होंने 6 अप्रैल को दांडी के तट पर नमक कानून तोड़ा, जिससे देश भर में सविनय अवज्ञा आंदोलन शुरू हो गया।"
    - "बिहार के चंपारण में किसानों को अपनी ज़मीन के एक निश्चित हिस्से पर नील उगाने के लिए बाध्य किया जाता था, जिसे तिनकठिया प्रथा कहते थे। गांधी 1917 में वहाँ पहुँचे और उन्होंने हज़ारों किसानों के बयान दर्ज किए। सरकार ने एक जाँच समिति बनाई, जिसमें उन्हें भी सदस्य रखा गया, और उसकी सिफ़ारिश पर यह प्रथा समाप्त कर दी गई।"
    - "असहयोग आंदोलन 1920 में आरंभ हुआ, जिसके अंतर्गत लोगों ने सरकारी स्कूलों, अदालतों और विदेशी कपड़ों का बहिष्कार किया। अनेक वकीलों ने वकालत छोड़ दी और चरखा आत्मनिर्भरता का प्रतीक बन गया। फ़रवरी 1922 में चौरी चौरा में भीड़ द्वारा एक थाने को जला दिए जाने के बाद गांधी ने इसे वापस ले लिया, हालाँकि कई नेता इस निर्णय से असहमत थे।"
  supported:
    - "दांडी यात्रा नमक पर ब्रिटिश सरकार के एकाधिकार और कर के विरोध में की गई थी, जिसका सबसे अधिक बोझ गरीबों पर पड़ता था।"
    - "गांधी 12 मार्च 1930 को साबरमती आश्रम से निकले और 6 अप्रैल को दांडी में नमक कानून तोड़ा।"
    - "दांडी में नमक कानून का उल्लंघन पूरे भारत में सविनय अवज्ञा की शुरुआत का कारण बना।"
  unsupported:
    - "गांधी ने 6 अप्रैल को दांडी में नमक कानून तोड़ा, जिससे देश भर में असहयोग आंदोलन शुरू हो गया।"
    - "दांडी यात्रा के बाद हुए सविनय अवज्ञा आंदोलन में साठ हज़ार से अधिक लोग गिरफ़्तार किए गए।"
    - "गांधी ने 78 साथियों के साथ लगभग 385 किलोमीटर की यात्रा की, जिसके दबाव में सरकार ने नमक कर समाप्त कर दिया।"

- language: it
  query: "Quanto deve stagionare il Parmigiano Reggiano?"
  passages:
    - "Il Parmigiano Reggiano deve stagionare almeno dodici mesi, al termine dei quali gli esperti del consorzio battono ogni forma con un martelletto per individuare eventuali difetti interni. Solo quelle idonee ricevono il marchio a fuoco. Molte proseguono l'affinamento fino a ventiquattro o trentasei mesi, diventando più friabili e saporite. Per produrne una servono circa 550 litri di latte crudo, senza alcun additivo."
    - "Il Grana Padano si produce in un'area molto più estesa, che va dal Piemonte al Veneto, con latte parzialmente scremato per affioramento. Il suo disciplinare consente l'impiego di foraggi insilati e del lisozima, una proteina ricavata dall'uovo che impedisce fermentazioni indesiderate. La stagionatura minima è di nove mesi, mentre la dicitura Riserva spetta alle forme selezionate che hanno superato i venti."
    - "Nonostante il nome, il Pecorino Romano viene oggi prodotto in gran parte in Sardegna, con latte intero di pecora raccolto tra ottobre e luglio. Può essere venduto come formaggio da tavola dopo cinque mesi e da grattugia dopo otto. Il sapore deciso dipende anche dalle ripetute salature, che in passato ne permettevano la lunga conservazione. Il principale mercato estero sono gli Stati Uniti."
  supported:
    - "Il Parmigiano Reggiano deve stagionare almeno dodici mesi, ma molte forme arrivano a ventiquattro o trentasei."
    - "Il Parmigiano Reggiano richiede un'attesa minima più lunga del Grana Padano, al quale bastano nove mesi."
    - "Dopo dodici mesi gli esperti del consorzio battono ogni forma di Parmigiano con un martelletto, e solo quelle idonee ricevono il marchio a fuoco."
  unsupported:
    - "Il Parmigiano Reggiano stagiona almeno dodici mesi e ottiene la dicitura Riserva dopo aver superato i venti."
    - "Con l'affinamento fino a trentasei mesi il Parmigiano Reggiano diventa più friabile, più saporito e più facile da digerire."
    - "Le forme di Parmigiano Reggiano che non superano il controllo del consorzio vengono private della crosta e vendute come formaggio generico."

- language: pt
  query: "Como funciona a licença-paternidade na empresa?"
  passages:
    - "A empresa concede vinte dias corridos de licença-paternidade remunerada, contados a partir do nascimento ou da adoção. Para ter direito ao período completo, o empregado deve enviar a certidão pelo portal de recursos humanos em até dois dias úteis e concluir o curso on-line de paternidade responsável; caso contrário, terá apenas cinco dias. A licença não pode ser fracionada, mas é permitido emendá-la com as férias."
    - "A licença-maternidade é de 180 dias e pode começar até quatro semanas antes da data prevista para o parto, mediante atestado médico. Durante o afastamento, a empregada mantém o plano de saúde e o vale-alimentação. No primeiro mês após o retorno, ela pode cumprir jornada de seis horas sem redução salarial, desde que combine os horários com a sua chefia."
    - "O auxílio-creche reembolsa até 600 reais mensais por filho com menos de seis anos, tanto para mães quanto para pais. O comprovante de pagamento deve ser apresentado até o dia dez, para que o valor entre na folha do mesmo mês. Quando ambos os responsáveis trabalham na empresa, somente um deles recebe o benefício, que não cobre matrícula nem material escolar."
  supported:
    - "A licença-paternidade na empresa é de vinte dias corridos remunerados, contados a partir do nascimento ou da adoção."
    - "O pai que não fizer o curso de paternidade responsável fica com só cinco dias de afastamento."
    - "A licença-paternidade não pode ser fracionada, mas pode ser emendada com as férias."
  unsupported:
    - "A empresa concede vinte dias úteis de licença-paternidade remunerada a partir do nascimento ou da adoção."
    - "No primeiro mês após a licença-paternidade, o empregado pode cumprir jornada de seis horas sem redução salarial."
    - "A licença-paternidade é de vinte dias corridos, prorrogáveis em caso de parto prematuro."

- language: ru
  query: "Когда построили Транссибирскую магистраль и какова её длина?"
  passages:
    - "Строительство Транссибирской магистрали началось в 1891 году и велось на средства казны одновременно с запада и востока. Сквозное движение по российской территории открылось в 1916 году, когда был сдан мост через Амур у Хабаровска; до этого поезда шли через Маньчжурию. Длина главного хода от Москвы до Владивостока составляет 9288 километров, а его электрификация завершилась лишь в 2002 году."
    - "Байкало-Амурская магистраль проходит на несколько сотен километров севернее и тянется примерно на 4300 километров от Тайшета до Советской Гавани. В 1974 году её объявили всесоюзной комсомольской стройкой, а через десять лет рельсы сомкнулись. Из-за вечной мерзлоты и высокой сейсмичности работы обошлись очень дорого, причём самый длинный тоннель дороги, Северомуйский, открыли только в 2003 году."
    - "Кругобайкальская железная дорога была проложена по скалистому берегу озера в начале двадцатого века и потребовала сооружения десятков тоннелей и галерей. Пока её не достроили, вагоны перевозили через Байкал на пароме-ледоколе. После заполнения Иркутского водохранилища часть пути оказалась под водой, и оставшийся участок стал тупиковым. Сегодня по нему ходят в основном туристические поезда."
  supported:
    - "Транссибирскую магистраль начали строить в 1891 году, а сквозное движение по российской территории открылось в 1916 году."
    - "Длина главного хода Транссиба от Москвы до Владивостока составляет 9288 километров."
    - "Транссиб прокладывали сразу с двух концов, и платило за это государство."
  unsupported:
    - "Транссибирская магистраль длиной 9288 километров является самой протяжённой железной дорогой в мире."
    - "Строительство Транссибирской магистрали началось в 1891 году и велось на средства частных инвесторов одновременно с запада и востока."
    - "Электрификация Транссиба завершилась лишь в 2002 году из-за вечной мерзлоты и высокой сейсмичности."
