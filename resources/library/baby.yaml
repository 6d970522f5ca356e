# Baby and toddler goods: prams, car seats, carriers, feeding, changing, sleep and clothing.
name: { en: Baby, de: Baby, fr: Bébé, es: Bebé, pt: Bebê }
about:
  en: "newborn, infant, toddler, nursery, pram, pushchair, stroller, nappy, nappies, diaper, swaddle, breastfeeding, weaning, teething, bassinet, crib, pacifier, isofix"
  de: "neugeboren*, säugling*, kleinkind*, kinderwagen, windel*, schnuller, beikost, stillzeit, babyschale, erstausstattung"
  fr: "nouveau né, nourrisson, puériculture, poussette, biberon, allaitement, tétine, gigoteuse, siège auto, table à langer"
  es: "recién nacido, puericultura, cochecito, pañal*, biberón, lactancia, chupete, cuna, portabebés, dentición"
  pt: "recém nascido, enxoval de bebê, carrinho de bebê, fralda, mamadeira, amamentação, chupeta, berço, bebê conforto"
types:
  prams:
    en: { label: Prams and pushchairs, for: "pram, pushchair, stroller, buggy, buggies, travel system, carrycot, footmuff, stroller wagon, pram liner, pram bag, buggy board, stroller board, stroller organizer, stroller organiser, stroller rain cover, pram parasol, cosytoes, car seat adapter" }
    de: { label: Kinderwagen, for: "*kinderwagen, buggy, geschwisterwagen, zwillingswagen, babywanne, fußsack, sportkinderwagen, kinderwagenaufsatz, kinderwagenkette, buggyboard" }
    fr: { label: Poussettes, for: "poussette, landau, nacelle, poussette canne, chancelière, habillage pluie, ombrelle poussette, planche à roulettes poussette" }
    es: { label: Carritos, for: "cochecito, carrito de bebé, silla de paseo, carriola, capazo, carro gemelar, coche de bebé, coche paseador, coche cuna, carro de bebé, saco de silla, burbuja de lluvia, carreola" }
    pt: { label: Carrinhos, for: "carrinho de bebê, carrinho de passeio, travel system, carrinho de gêmeos, carrinho guarda chuva, alcofa, cadeira de passeio, carrinho de rua, carrinho trio" }
  car-seats:
    en: { label: Car seats, for: "infant car seat, child car seat, baby car seat, convertible car seat, car seat, booster seat, high back booster, isofix base, car seat base, booster cushion, baby car mirror, car seat protector, car seat canopy" }
    de: { label: Kindersitze, for: "kindersitz*, autokindersitz*, babyschale*, reboarder, sitzerhöhung, isofix basis, isofix station, kindersitzbezug, rücksitzspiegel" }
    fr: { label: Sièges auto, for: "siège auto, sièges auto, rehausseur auto, coque bébé, base isofix, siège coque, cosy bébé, housse siège auto" }
    es: { label: Sillas de coche, for: "silla de coche, silla de auto, autoasiento, alzador, base isofix, butaca para auto, butaca infantil, huevito, silla para carro, sillita de coche, portabebé para auto" }
    pt: { label: Cadeirinhas para carro, for: "cadeirinha, bebê conforto, cadeira para auto, assento de elevação, base isofix, cadeira auto, cadeira de carro, assento elevatório" }
  carriers:
    en: { label: Baby carriers, for: "baby carrier, baby wrap, baby sling, ring sling, toddler carrier, wrap carrier, hip seat, child carrier, stretchy wrap, woven wrap, newborn carrier, babywearing cover" }
    de: { label: Babytragen, for: "babytrage*, tragetuch, tragetücher, ring sling, kindertrage, kraxe, bauchtrage, komforttrage, tragecover" }
    fr: { label: Porte-bébés, for: "porte bébé, écharpe de portage, porte bambin, ring sling, sling de portage, couverture de portage" }
    es: { label: Portabebés, for: "portabebés, mochila portabebés, fular elástico, bandolera de anillas, mochila de porteo, fular portabebés, cargador de bebé, canguro para bebé, rebozo portabebé" }
    pt: { label: Cangurus e slings, for: "canguru ergonômico, canguru para bebê, wrap sling, sling de argola, carregador de bebê, marsúpio, porta bebé, pano porta bebé, canguru bebê" }
  feeding:
    en: { label: Feeding and soothing, for: "baby bottle, teat, breast pump, nursing pillow, bottle warmer, bottle steriliser, bottle sterilizer, high chair, highchair, bib, sippy cup, weaning set, suction plate, baby food, infant formula, pacifier, soother, dummy, teether, burp cloth, feeding bottle, bottle nipple, baby spoon, weaning spoon, baby bowl, suction bowl, training cup, straw cup, snack cup, formula dispenser, baby formula, follow on milk, breast pads, nursing pads, nipple shield, nipple cream, milk storage bags, nursing cover, feeding pillow, dummy clip, pacifier clip, teething ring, teething toy, muslin square", ignore: "bib shorts" }
    de: { label: Stillen und Füttern, for: "babyflasche*, trinksauger, milchpumpe, stillkissen, flaschenwärmer, hochstuhl, lätzchen, trinklernbecher, babybrei, schnuller, beißring, stilleinlagen, stillhütchen, schnullerkette, schnullerband, spucktuch, spucktücher, kindergeschirr, breilöffel, folgemilch, anfangsmilch, vaporisator" }
    fr: { label: Repas et allaitement, for: "biberon, tétine, tire lait, coussin d'allaitement, chaise haute, bavoir, tasse d'apprentissage, lait infantile, anneau de dentition, chauffe biberon, goupillon, attache sucette, attache tétine, coussinets d'allaitement, petit pot bébé, lait de croissance, assiette bébé, cuillère bébé" }
    es: { label: Alimentación y lactancia, for: "biberón, biberones, tetina, sacaleches, cojín de lactancia, trona, babero, papilla, chupete, mordedor, mamadera, mamila, tetero, chupón, chupetero, extractor de leche, calientabiberones, silla de comer, periquera, vaso entrenador, discos de lactancia, potito, leche de fórmula, mordillo, mordedera, juguete de dentición, silla alta" }
    pt: { label: Alimentação e amamentação, for: "mamadeira, bomba tira leite, almofada de amamentação, cadeira de alimentação, babador, copo de transição, papinha, chupeta, mordedor, biberão, biberões, tetina, bico de mamadeira, babete, cadeira de refeição, cadeira da papa, prendedor de chupeta, extrator de leite, copo de treinamento, fórmula infantil, absorvente para seios" }
  changing:
    en: { label: Changing and bath time, for: "nappy, nappies, diaper, baby wipes, changing mat, changing pad, changing bag, diaper bag, nappy cream, diaper cream, baby bath, baby wash, baby lotion, baby shampoo, hooded towel, potty, changing table, changing unit, nappy bin, diaper pail, nappy bag, nappy liner, diaper cover, swim nappy, training pants, baby oil, baby powder, baby towel, baby washcloth, baby bathtub, bath support, bath thermometer, potty seat, toilet trainer, baby bathing" }
    de: { label: Wickeln und Baden, for: "*windel, *windeln, feuchttücher, wickelauflage, wickeltasche, wundschutzcreme, babybadewanne, kapuzenhandtuch, töpfchen, wickelkommode, wickeltisch, wickelunterlage, wickelrucksack, windeleimer, babyöl, babypuder, badethermometer, toilettentrainer" }
    fr: { label: Change et bain, for: "couche lavable, couches bébé, lingettes bébé, matelas à langer, sac à langer, liniment, baignoire bébé, cape de bain, table à langer, poubelle à couches, couche de bain, couches jetables, lange, crème de change, réducteur de toilette, transat de bain" }
    es: { label: Cambio y baño, for: "pañal, pañales, toallitas de bebé, cambiador, pañalera, bañera de bebé, capa de baño, orinal, toallitas húmedas, crema de pañal, bolso maternal, tina de bebé, mudador, bacinica, pelela, reductor de wc, colonia de bebé, toalla de bebé, toalla con capucha, mochila para pañales" }
    pt: { label: Troca e banho, for: "fralda, lenço umedecido, trocador, bolsa maternidade, creme para assaduras, banheira de bebê, toalha com capuz, penico, toalhitas, lenços umedecidos, muda fraldas, pomada para assaduras, mochila maternidade, bacio, redutor de assento, redutor de sanita" }
  nursery:
    en: { label: Sleep and nursery, for: "cot, crib, bassinet, moses basket, cot bed, cot mattress, crib mattress, crib sheet, swaddle, sleep sack, baby sleeping bag, baby blanket, baby monitor, baby bouncer, baby swing, travel cot, playard, pack n play, co sleeper, baby nest, baby lounger, cot sheet, cot bumper, cot mobile, crib mobile, baby mobile, cellular blanket, receiving blanket, baby comforter, lovey, baby rocker, toddler bed, play gym, baby play mat, baby walker, wearable blanket" }
    de: { label: Schlafen und Babyzimmer, for: "babybett, beistellbett, stubenwagen, babyschlafsack, pucksack, babydecke, babyphone, babywippe, gitterbett, reisebett, babywiege, nestchen, bettschlange, betthimmel, babynest, babymatratze, krabbeldecke, schmusetuch, spielbogen, pucktuch" }
    fr: { label: Sommeil et chambre, for: "lit bébé, berceau, couffin, cododo, gigoteuse, turbulette, couverture bébé, babyphone, transat bébé, lit parapluie, tour de lit, matelas bébé, nid d'ange, mobile musical, ciel de lit, tapis d'éveil, doudou, trotteur bébé, balancelle bébé" }
    es: { label: Sueño y habitación, for: "cuna, minicuna, moisés, arrullo, saco de dormir bebé, manta de bebé, vigilabebés, hamaca de bebé, colecho, practicuna, chichonera, móvil de cuna, nido de bebé, doudou, manta de apego, mecedora de bebé, gimnasio de bebé, andadera, monitor de bebé, monitor para bebé, sábanas de cuna, sábanas para cuna, sábanas de moisés" }
    pt: { label: Sono e quarto, for: "berço, moisés, cueiro, saco de dormir bebê, manta de bebê, babá eletrônica, cadeira de descanso, mini berço, kit berço, protetor de berço, móbile, ninho redutor, naninha, cama de grades, espreguiçadeira de bebé, tapete de atividades, intercomunicador de bebé" }
  clothing:
    en: { label: Baby clothes, for: "babygrow, baby grow, sleepsuit, onesie, baby bodysuit, baby romper, footie, pramsuit, baby booties, baby hat, layette, baby vest, baby leggings, baby dress, baby cardigan, baby socks, baby shoes, baby outfit, baby pyjamas, baby pajamas, baby gown, pram shoes, crib shoes, scratch mitts, footed sleeper, christening gown, toddler shoes, toddler sandals" }
    de: { label: Babykleidung, for: "strampler, babybody, wickelbody, babymütze, babyschuhe, babyhose, babyjacke, babykleid, babysocken, babyoverall, krabbelschuhe, erstlingsmütze, wickeljacke, pumphose" }
    fr: { label: Vêtements bébé, for: "body bébé, grenouillère, dors bien, barboteuse, pyjama bébé, chaussons bébé, bonnet de naissance, bonnet bébé, robe bébé, ensemble bébé, combinaison pilote, chaussettes bébé, bloomer" }
    es: { label: Ropa de bebé, for: "body de bebé, pelele, ranita, patucos, pijama de bebé, primera puesta, mameluco, pañalero, enterito de bebé, escarpines, conjunto de bebé, gorro de bebé, ajuar, cubrepañal, vestido de bebé, bodies, conjunto para bebé, ropa de bebé, ropa para bebé, zapatos de bebé" }
    pt: { label: Roupas de bebê, for: "body bebê, macacão bebê, mijão, pagão, saída de maternidade, sapatinho, conjunto bebê, vestido bebê, touca bebê, meia bebê, tapa fralda, fofo de bebé, cueiro de malha, carapins" }
  safety:
    en: { label: Health and safety, for: "baby gate, safety gate, stair gate, playpen, bed guard, toddler bed rail, corner guard, corner protector, socket cover, child lock, cabinet lock, toddler reins, nasal aspirator, baby thermometer, baby scale, baby nail clippers, baby grooming kit, teething gel, gripe water" }
    de: { label: Gesundheit und Sicherheit, for: "laufstall, laufgitter, *schutzgitter, kindersicherung, kantenschutz, steckdosenschutz, rausfallschutz, nasensauger, babywaage" }
    fr: { label: Santé et sécurité, for: "barrière de sécurité, barrière de lit, parc bébé, cache prise, bloque porte, protège coins, mouche bébé, pèse bébé, thermomètre bébé" }
    es: { label: Salud y seguridad, for: "barrera de seguridad, barrera de cama, parque de bebé, corral de bebé, corralito, protector de enchufes, protector de esquinas, aspirador nasal, sacamocos, termómetro de bebé, termómetro rectal, termómetro para bebé, cortauñas de bebé, nebulizador infantil" }
    pt: { label: Saúde e segurança, for: "cercadinho, portão de segurança, grade de cama, barreira de segurança, protetor de tomada, protetor de quina, trava de segurança, aspirador nasal, termômetro infantil" }
questions:
  baby-age:
    kind: pick-one
    strict: true
    ordered: true
    text: { en: "How old is your little one?", de: "Wie alt ist Ihr Kind?", fr: "Quel âge a votre enfant ?", es: "¿Qué edad tiene tu peque?", pt: "Qual é a idade do seu bebê?" }
    answers:
      newborn:
        en: { label: Newborn or due soon, for: "newborn, new born, from birth, 0 3 months, 0 3m, 0 6 months, 0 6m, 0m, preemie, first weeks, hospital bag, baby shower, expecting a baby, due date, mum to be, mom to be, premature baby, premature babies", likely: "premature" }
        de: { label: Neugeboren oder unterwegs, for: "neugeboren*, ab geburt, ab der geburt, 0 3 monate*, 0 6 monate*, frühchen, erstausstattung, ab 0 monaten, erste* wochen, kliniktasche, babyparty, werdende*" }
        fr: { label: Nouveau-né ou à naître, for: "nouveau né, naissance, 0 3 mois, 0 6 mois, prématuré, premières semaines, dès la naissance, valise de maternité, future maman, 0 mois" }
        es: { label: Recién nacido o en camino, for: "recién nacido, desde el nacimiento, 0 3 meses, 0 6 meses, prematuro, neonato, primeras semanas, baby shower, futura mamá, 0 meses" }
        pt: { label: Recém-nascido ou a caminho, for: "recém nascido, rn, desde o nascimento, 0 a 3 meses, 0 a 6 meses, prematuro, primeiras semanas, mala de maternidade, chá de bebê, 0 meses" }
      three-months:
        en: { label: "3–6 months", for: "3 6 months, 3 6m, 0 6 months, 0 6m, from 3 months, from 4 months, 3 month old, 4 month old, 5 month old, starting to roll" }
        de: { label: "3–6 Monate", for: "3 6 monate*, 0 6 monate*, ab 3 monaten, ab 4 monaten, 4 monate alt, 5 monate alt" }
        fr: { label: "3–6 mois", for: "3 6 mois, 0 6 mois, dès 3 mois, dès 4 mois, bébé de 4 mois, bébé de 5 mois" }
        es: { label: "3–6 meses", for: "3 6 meses, 0 6 meses, partir de 3 meses, partir de 4 meses, bebé de 4 meses, bebé de 5 meses" }
        pt: { label: "3–6 meses", for: "3 a 6 meses, 3 6 meses, 0 a 6 meses, partir de 3 meses, partir de 4 meses, bebê de 5 meses" }
      six-months:
        en: { label: "6–12 months", for: "6 12 months, 6 12m, 6 9 months, 9 12 months, 6 18 months, from 6 months, 6 month old, 7 month old, 8 month old, 9 month old, 10 month old, crawling, weaning, sitting up" }
        de: { label: "6–12 Monate", for: "6 12 monate*, 6 18 monate*, ab 6 monaten, ab 9 monaten, krabbel*, beikost*, 6 9 monate*, 9 12 monate*, 6 monate alt, 8 monate alt" }
        fr: { label: "6–12 mois", for: "6 12 mois, 6 18 mois, dès 6 mois, dès 9 mois, quatre pattes, diversification, 6 9 mois, 9 12 mois, partir de 6 mois, partir de 9 mois" }
        es: { label: "6–12 meses", for: "6 12 meses, 6 18 meses, partir de 6 meses, partir de 9 meses, gatea*, alimentación complementaria, 6 9 meses, 9 12 meses, 6 a 12 meses, desde los 6 meses" }
        pt: { label: "6–12 meses", for: "6 a 12 meses, 6 12 meses, partir de 6 meses, partir de 9 meses, engatinh*, introdução alimentar, 6 a 9 meses, 9 a 12 meses, 6 a 18 meses, gatinh*" }
      toddler:
        en: { label: "1–3 years", for: "toddler, 12 18 months, 18 24 months, 12 24 months, from 12 months, 1 3 years, 1 year old, one year old, 2 year old, two year old, 2t, first steps" }
        de: { label: "1–3 Jahre", for: "kleinkind*, ab 12 monaten, ab 18 monaten, ab 1 jahr, 1 3 jahre*, erste schritte, 12 18 monate*, 18 24 monate*, ab 2 jahren" }
        fr: { label: "1–3 ans", for: "bambin, dès 12 mois, dès 18 mois, dès 1 an, 1 3 ans, premiers pas, 12 18 mois, 18 24 mois, dès 2 ans, partir de 12 mois" }
        es: { label: "1–3 años", for: "partir de 12 meses, partir de 18 meses, partir de 1 año, 1 3 años, primeros pasos, 12 18 meses, 18 24 meses, partir de 2 años, 1 a 3 años" }
        pt: { label: "1–3 anos", for: "partir de 12 meses, partir de 18 meses, partir de 1 ano, 1 a 3 anos, primeiros passos, 12 a 18 meses, 18 a 24 meses, partir de 2 anos" }
      older:
        en: { label: Over 3 years, for: "preschool*, big kid, older child*, from 3 years, from 4 years, 3 year old, 4 year old, 5 year old, 4t, 5t, group 2 3, 4 12 years" }
        de: { label: Über 3 Jahre, for: "ab 3 jahren, ab 4 jahren, kindergartenkind*, vorschul*, gruppe 2 3" }
        fr: { label: Plus de 3 ans, for: "dès 3 ans, dès 4 ans, maternelle, grand enfant, groupe 2 3" }
        es: { label: Más de 3 años, for: "partir de 3 años, partir de 4 años, preescolar, niños mayores, grupo 2 3" }
        pt: { label: Mais de 3 anos, for: "partir de 3 anos, partir de 4 anos, pré escolar, crianças maiores, 15 a 36 kg" }
  job:
    kind: tick-any
    broad: true
    text: { en: "What do you need it for?", de: "Wofür brauchen Sie es?", fr: "Pour quel moment ?", es: "¿Para qué lo necesitas?", pt: "Para que você precisa?" }
    answers:
      strolls:
        en: { label: Going for walks, for: "stroller, pushchair, pram, buggy, footmuff, easy to push, strolls" }
        de: { label: Spazieren gehen, for: "kinderwagen, buggy, fußsack, spaziergang, spaziergänge" }
        fr: { label: Les promenades, for: "poussette, landau, chancelière, promenade" }
        es: { label: Salir de paseo, for: "cochecito, silla de paseo, carriola, paseos, carrito de bebé" }
        pt: { label: Passear, for: "carrinho de bebê, carrinho de passeio, passeio" }
      drive:
        en: { label: Riding safely, for: "car seat, booster seat, i size, rear facing, r129, side impact protection", likely: "side impact" }
        de: { label: Sicher mitfahren, for: "kindersitz, babyschale, i size, reboarder, rückwärtsgerichtet, r129" }
        fr: { label: Rouler en sécurité, for: "siège auto, rehausseur, i size, dos à la route, r129" }
        es: { label: Viajar seguro, for: "silla de coche, alzador, i size, contramarcha, autoasiento, silla de auto, r129" }
        pt: { label: Andar de carro, for: "cadeirinha, bebê conforto, assento de elevação, cadeira auto, i size, r129" }
      carry:
        en: { label: Carrying close, for: "baby carrier, babywearing, sling, baby wrap, hip seat, hip healthy" }
        de: { label: Nah tragen, for: "babytrage, tragetuch, sling" }
        fr: { label: Le portage, for: "porte bébé, écharpe de portage, portage" }
        es: { label: Portear, for: "portabebé, fular, porteo" }
        pt: { label: Carregar no colo, for: "canguru, sling, carregador ergonômico" }
      feed:
        en: { label: Mealtimes, for: "baby bottle, high chair, highchair, bib, sippy cup, suction plate, mealtime, steriliser, sterilizer" }
        de: { label: Füttern, for: "babyflasche, hochstuhl, lätzchen, trinklernbecher, sterilisator, mahlzeit*, esslern*" }
        fr: { label: Les repas, for: "biberon, chaise haute, bavoir, stérilisateur, repas, tasse d'apprentissage" }
        es: { label: La hora de comer, for: "biberón, trona, babero, esterilizador, mamadera, mamila, hora de comer" }
        pt: { label: Hora de comer, for: "mamadeira, cadeira de alimentação, babador, copo de transição, biberão, babete, refeição, esterilizador" }
      change:
        en: { label: Nappy changes, for: "nappy, nappies, diaper, baby wipes, changing mat, changing pad, changing table" }
        de: { label: Wickeln, for: "windel*, wickel*, feuchttücher" }
        fr: { label: Le change, for: "couche, lingette, matelas à langer, table à langer" }
        es: { label: Cambiar pañales, for: "pañal, pañales, toallitas, cambiador" }
        pt: { label: Trocar fraldas, for: "fralda, lenço umedecido, trocador" }
      bath:
        en: { label: Bath time, for: "bath time, bathtime, baby bath, hooded towel, baby wash, baby shampoo, bath seat" }
        de: { label: Baden, for: "babybadewanne, kapuzenhandtuch, badezeit, babyshampoo" }
        fr: { label: Le bain, for: "baignoire, cape de bain, gel lavant" }
        es: { label: El baño, for: "bañera, capa de baño, hora del baño" }
        pt: { label: Hora do banho, for: "banheira, toalha com capuz, hora do banho" }
      bed:
        en: { label: A place to sleep, for: "crib, cot, bassinet, moses basket, sleep sack, sleeping bag, bedside sleeper" }
        de: { label: Schlafen, for: "babybett, beistellbett, wiege, *schlafsack" }
        fr: { label: Le coucher, for: "lit bébé, berceau, couffin, gigoteuse" }
        es: { label: Dormir, for: "cuna, minicuna, moisés, saco de dormir" }
        pt: { label: Dormir, for: "berço, moisés, saco de dormir" }
      dress:
        en: { label: Getting dressed, for: "bodysuit, onesie, sleepsuit, romper, babygrow, outfit" }
        de: { label: Anziehen, for: "body, strampler, schlafanzug" }
        fr: { label: L'habiller, for: "body, pyjama, grenouillère, barboteuse" }
        es: { label: Vestirle, for: "body, pelele, pijama, ranita" }
        pt: { label: Vestir, for: "body, macacão, pijama, culote" }
      watch:
        en: { label: Keeping watch, for: "baby monitor, safety gate, stair gate, baby proof*, childproof*, playpen" }
        de: { label: Aufpassen, for: "babyphone, schutzgitter, kindersicherung, laufstall" }
        fr: { label: Veiller sur bébé, for: "babyphone, barrière de sécurité, parc bébé" }
        es: { label: Vigilar, for: "vigilabebés, barrera de seguridad, parque de bebé" }
        pt: { label: Ficar de olho, for: "babá eletrônica, grade de proteção, cercadinho" }
  outings:
    kind: tick-any
    types: [prams, car-seats, carriers]
    text: { en: "How do you get out and about?", de: "Wie sind Sie meist unterwegs?", fr: "Comment vous déplacez-vous ?", es: "¿Cómo sueles moverte?", pt: "Como costumam ser os seus passeios?" }
    answers:
      town:
        en: { label: Around town, for: "city, urban, errands, public transport, subway, pavement, sidewalk, shopping trips, tight spaces, on the bus", likely: "bus" }
        de: { label: In der Stadt, for: "stadt*, city, urban*, bus und bahn, einkaufen" }
        fr: { label: En ville, for: "ville, urbain*, citadin*, transports en commun, trottoir" }
        es: { label: Por la ciudad, for: "ciudad, urban*, transporte público, acera, recados" }
        pt: { label: Pela cidade, for: "cidade, urban*, transporte público, calçada, shopping" }
      country:
        en: { label: Country walks, for: "all terrain, off road, trail, hike, hiking, rough ground, gravel, countryside, air filled tyres, air filled tires, dog walks" }
        de: { label: In der Natur, for: "gelände*, waldweg*, feldweg*, wander*, luftreifen" }
        fr: { label: En pleine nature, for: "tout terrain, randonnée, campagne, sentier, forêt" }
        es: { label: Por el campo, for: "todoterreno, todo terreno, senderismo, campo, montaña" }
        pt: { label: Na natureza, for: "todo terreno, trilha, terrenos irregulares, campo, off road" }
      car:
        en: { label: By car, for: "car journey, car ride, road trip, travel system, isofix, car seat compatible, car boot, long drives, taxi, in the trunk, car trunk", likely: "trunk" }
        de: { label: Mit dem Auto, for: "autofahrt*, kofferraum, isofix, reisesystem, travel system" }
        fr: { label: En voiture, for: "voiture, coffre, isofix, longs trajets, travel system" }
        es: { label: En coche, for: "en coche, maletero, isofix, viajes largos, travel system" }
        pt: { label: De carro, for: "de carro, porta malas, isofix, viagens longas, travel system" }
      flying:
        en: { label: By plane, for: "plane, airplane, aeroplane, flight, flying, airport, cabin approved, overhead bin, overhead locker, hand luggage, faa approved" }
        de: { label: Mit dem Flugzeug, for: "flugzeug*, handgepäck*, flugreise*, flughafen, reisebuggy" }
        fr: { label: En avion, for: "avion, cabine, aéroport, bagage à main" }
        es: { label: En avión, for: "avión, cabina, aeropuerto, equipaje de mano" }
        pt: { label: De avião, for: "avião, bagagem de mão, aeroporto, bagagem de bordo" }
      running:
        en: { label: On a run, for: "jogging, jogger, morning run, for running, go running, running stroller, running buggy", likely: "running, runner" }
        de: { label: Beim Joggen, for: "joggen, jogger, jogging, lauftraining" }
        fr: { label: En courant, for: "jogging, course à pied, running, footing" }
        es: { label: Corriendo, for: "correr, running, jogging, footing" }
        pt: { label: Correndo, for: "corrida, correr, jogging, running" }
  baby-needs:
    kind: tick-any
    concerns: true
    types: [feeding, changing, nursery, clothing, carriers, safety]
    text: { en: "What could you use some help with?", de: "Wobei wünschen Sie sich Unterstützung?", fr: "Sur quoi aimeriez-vous un coup de pouce ?", es: "¿Con qué te vendría bien una ayuda?", pt: "Em que você gostaria de uma ajuda?" }
    answers:
      sleep:
        en: { label: Settling to sleep, for: "better sleep, sleep longer, sleeps through, fall asleep, self sooth*, startle reflex, moro reflex, white noise, night waking, swaddl*, bedtime routine, longer naps", likely: "bedtime, nap" }
        de: { label: Einschlafen, for: "einschlaf*, durchschlaf*, moro reflex, weißes rauschen, pucken" }
        fr: { label: Endormissement, for: "endormi*, réveils nocturnes, réflexe de moro, bruit blanc, emmaillot*, sieste" }
        es: { label: Conciliar el sueño, for: "conciliar el sueño, dormir mejor, despertares, reflejo de moro, ruido blanco, siesta" }
        pt: { label: Hora de dormir, for: "pegar no sono, dormir melhor, sono tranquilo, reflexo de moro, ruído branco, soneca" }
      colic:
        en: { label: Colic and wind, for: "colic, colicky, reflux, trapped wind, gassy, spit up, burping, air intake, reduces gas, gas relief, painful gas", likely: "gas" }
        de: { label: Koliken, for: "kolik*, blähung*, bauchweh, reflux, bäuerchen" }
        fr: { label: Coliques, for: "colique, anticolique, reflux, régurgitation, aérophagie" }
        es: { label: Cólicos y gases, for: "cólico, anticólico, gases, reflujo, regurgita*" }
        pt: { label: Cólicas e gases, for: "cólica, anticólica, gases, refluxo, arrot*" }
      teething:
        en: { label: Teething, for: "teething, teether, sore gums, first teeth, teething drool", likely: "drool*, dribbl*" }
        de: { label: Zahnen, for: "zahnen, zahnung*, beißring, zahnfleisch, sabber*" }
        fr: { label: Poussées dentaires, for: "dentition, poussée dentaire, gencive, premières dents" }
        es: { label: Dentición, for: "dentición, mordedor, encía, primeros dientes, babeo" }
        pt: { label: Primeiros dentes, for: "dentição, mordedor, gengiva, dentinho, primeiros dentes" }
      skin:
        en: { label: Sensitive skin, for: "sensitive skin, eczema, rash, cradle cap, hypoallergenic, irritat*, dry skin, sore bottom", ignore: "if irritation, if rash" }
        de: { label: Empfindliche Haut, for: "empfindlich* haut, neurodermitis, wund* po, hypoallergen*, milchschorf" }
        fr: { label: Peau sensible, for: "peau* sensible, eczéma, érythème, rougeur, hypoallergénique, atopique" }
        es: { label: Piel sensible, for: "piel* sensible, eccema, dermatitis, irritaci*, hipoalergénic*, atópica" }
        pt: { label: Pele sensível, for: "pele sensível, assadura, dermatite, irritaç*, hipoalergênic*" }
      breastfeeding:
        en: { label: Breastfeeding, for: "breastfe*, nursing, pumping, breast pump, lactation, sore nipples, milk supply" }
        de: { label: Stillen, for: "stillen, stillzeit, muttermilch, abpumpen, stillkissen" }
        fr: { label: Allaitement, for: "allait*, lait maternel, tire lait, tétée, lactation" }
        es: { label: Lactancia, for: "lactancia, amamant*, sacaleches, extractor de leche, dar el pecho, pezonera" }
        pt: { label: Amamentação, for: "amament*, leite materno, tira leite, ordenha, lactação" }
      solids:
        en: { label: Starting solids, for: "weaning, first foods, self feeding, puree, blw, finger food, starting solids, solid food", likely: "solids" }
        de: { label: Beikoststart, for: "beikost*, brei, essen lernen, blw, breifrei" }
        fr: { label: Premiers repas, for: "diversification, dme, purée, premiers repas, manger seul" }
        es: { label: Primeras comidas, for: "alimentación complementaria, blw, papilla, sólidos, comer solo" }
        pt: { label: Introdução alimentar, for: "introdução alimentar, blw, papinha, comer sozinho" }
      leaks:
        en: { label: Nappy leaks, for: "blowout, overnight protection, leak guard, leak protection, heavy wetter, extra absorbent, super absorbent, nappy leaks, diaper leaks" }
        de: { label: Auslaufende Windeln, for: "auslaufschutz, saugstark*, nachtwindel*, windel läuft aus" }
        fr: { label: Fuites de couche, for: "barrières anti fuites, ultra absorbant*, couche de nuit, couche qui fuit" }
        es: { label: Fugas del pañal, for: "barreras antifugas, superabsorbente, pañal nocturno, escapes" }
        pt: { label: Vazamento da fralda, for: "barreiras antivazamento, superabsorvente, fralda noturna, alta absorção" }
      potty:
        en: { label: Potty training, for: "potty, toilet training, training pants, pull ups, bedwetting" }
        de: { label: Trocken werden, for: "töpfchen*, trocken werden, toilettentrainer, trainerhose*" }
        fr: { label: Apprentissage du pot, for: "apprentissage de la propreté, culotte d'apprentissage, réducteur de toilette, aller sur le pot" }
        es: { label: Dejar el pañal, for: "dejar el pañal, orinal, control de esfínteres, reductor de wc" }
        pt: { label: Desfralde, for: "desfralde, penico, troninho, redutor de assento" }
      soothe:
        en: { label: Crying and fussing, for: "pacifier, dummy, soother, fussy baby, calms baby, stops crying, bouncer, baby swing" }
        de: { label: Weinen und Unruhe, for: "schnuller, babywippe, schreibaby, beruhigt" }
        fr: { label: Les pleurs, for: "sucette, transat, pleurs, balancelle" }
        es: { label: El llanto, for: "chupete, hamaca, llanto" }
        pt: { label: O choro, for: "chupeta, cadeira de descanso, choro" }
  baby-practical:
    kind: tick-any
    text: { en: "What would make life easier?", de: "Was würde Ihnen den Alltag erleichtern?", fr: "Qu'est-ce qui vous simplifierait la vie ?", es: "¿Qué te haría la vida más fácil?", pt: "O que facilitaria a sua rotina?" }
    answers:
      washable:
        en: { label: Easy to clean, for: "machine wash*, dishwasher safe, wipe clean, wipeable, easy to clean, removable cover, washes well", against: "spot clean only, hand wash only" }
        de: { label: Leicht zu reinigen, for: "maschinenwaschbar*, spülmaschinen*, abwischbar*, pflegeleicht*, abnehmbar* bezug" }
        fr: { label: Facile à nettoyer, for: "lavable en machine, lave vaisselle, déhoussable, facile à nettoyer" }
        es: { label: Fácil de limpiar, for: "lavable a máquina, lavavajillas, desenfundable, fácil de limpiar" }
        pt: { label: Fácil de limpar, for: "lavável na máquina, lava louças, capa removível, fácil de limpar" }
      grows:
        en: { label: Grows with your child, for: "grows with, grow with, convertible, converts to, extendable, birth to toddler, multi stage" }
        de: { label: Wächst mit, for: "mitwachsend*, wächst mit, umbaubar*, größenverstellbar*" }
        fr: { label: Évolue avec l'enfant, for: "évoluti*, grandit avec, transformable, convertible" }
        es: { label: Crece con tu peque, for: "evolutiv*, crece con, convertible, transformable" }
        pt: { label: Acompanha o crescimento, for: "evolutiv*, acompanha o crescimento, cresce com, conversível" }
      compact:
        en: { label: Packs away small, for: "compact, foldable, folds flat, portable, space saving, collapsible, travel cot, small apartment, compact fold, folds small", likely: "folding" }
        de: { label: Klein verstaubar, for: "kompakt*, faltbar*, klappbar*, platzsparend*, faltmaß" }
        fr: { label: Peu encombrant, for: "compact*, pliable, pliant*, gain de place, nomade" }
        es: { label: Ocupa poco, for: "compact*, plegable, portátil, ocupa poco" }
        pt: { label: Ocupa pouco espaço, for: "compact*, dobrável, portátil, pouco espaço" }
      one-hand:
        en: { label: One-handed use, for: "one hand, one handed, single handed, hands free, magnetic fastening, magnetic closure, auto fold" }
        de: { label: Einhändig bedienbar, for: "einhand*, einhändig*, mit einer hand, hände frei" }
        fr: { label: Utilisable d'une main, for: "une main, une seule main, mains libres, pliage automatique" }
        es: { label: Uso con una mano, for: "una mano, una sola mano, manos libres, plegado automático" }
        pt: { label: Uso com uma mão, for: "uma mão, uma só mão, mãos livres, fechamento automático" }
      two:
        en: { label: Room for two, for: "double stroller, double buggy, double pushchair, tandem, sibling, second seat, two children, for twins, twin stroller, twin pram, twin pushchair, twin buggy", likely: "twin" }
        de: { label: Platz für zwei, for: "zwilling*, geschwister*, zweitsitz, zwei kinder" }
        fr: { label: De la place pour deux, for: "jumeaux, poussette double, enfants rapprochés, deux enfants" }
        es: { label: Sitio para dos, for: "gemel*, mellizos, segundo asiento, dos niños" }
        pt: { label: Espaço para dois, for: "gêmeos, carrinho duplo, segundo assento, duas crianças" }
  baby-material:
    kind: tick-any
    types: [feeding, changing, nursery, clothing, carriers]
    text: { en: "Which materials do you prefer for your baby?", de: "Welche Materialien wünschen Sie sich für Ihr Baby?", fr: "Quelles matières préférez-vous pour votre bébé ?", es: "¿Qué materiales prefieres para tu bebé?", pt: "Quais materiais você prefere para o seu bebê?" }
    answers:
      cotton:
        en: { label: Cotton, for: "cotton, muslin, gots, pima, terry" }
        de: { label: Baumwolle, for: "*baumwoll*, musselin*, gots, frottee" }
        fr: { label: Coton, for: "coton, mousseline, gots, double gaze" }
        es: { label: Algodón, for: "algodón, muselina, gots, pima" }
        pt: { label: Algodão, for: "algodão, musseline, suedine, pima" }
      bamboo:
        en: { label: Bamboo, for: "bamboo, bamboo viscose, bamboo rayon" }
        de: { label: Bambus, for: "bambus*" }
        fr: { label: Bambou, for: "bambou" }
        es: { label: Bambú, for: "bambú" }
        pt: { label: Bambu, for: "bambu" }
      wool:
        en: { label: Wool, for: "wool, merino, cashmere, lambswool, sheepskin", ignore: "cotton wool" }
        de: { label: Wolle, for: "wolle, merino*, schurwolle, wollwalk, lammfell" }
        fr: { label: Laine, for: "laine, mérinos, cachemire" }
        es: { label: Lana, for: "lana, merino, cachemira" }
        pt: { label: Lã, for: "lã, merino, cashmere" }
      silicone:
        en: { label: Silicone, for: "silicone" }
        de: { label: Silikon, for: "silikon*" }
        fr: { label: Silicone, for: "silicone" }
        es: { label: Silicona, for: "silicona" }
        pt: { label: Silicone, for: "silicone" }
      wood:
        en: { label: Wood, for: "wood, wooden, beech, beechwood, oak, pine" }
        de: { label: Holz, for: "*holz, holz*, buche, eiche" }
        fr: { label: Bois, for: "bois, hêtre, chêne" }
        es: { label: Madera, for: "madera, haya, roble" }
        pt: { label: Madeira, for: "madeira, pinus, faia" }
      glass:
        en: { label: Glass, for: "glass, borosilicate" }
        de: { label: Glas, for: "glas, glasflasche*, borosilikat*" }
        fr: { label: Verre, for: "verre, borosilicate" }
        es: { label: Vidrio, for: "vidrio, cristal, borosilicato" }
        pt: { label: Vidro, for: "vidro, borossilicato" }
