# Handbags, backpacks, luggage and small leather goods.
name: { en: Bags and luggage, de: Taschen und Gepäck, fr: Sacs et bagages, es: Bolsos y maletas, pt: Bolsas e malas }
about:
  en: "handbag, tote, crossbody, shoulder bag, backpack, luggage, suitcase, carry on, briefcase, satchel, wallet, main compartment, strap drop, handle drop, spinner wheels, card slots, leather goods"
  de: "handtasche*, umhängetasche*, rucksack, reisekoffer, handgepäck, geldbörse*, hauptfach, schultergurt, lederwaren"
  fr: "sac à main, maroquinerie, bandoulière, sac à dos, valise, bagage, portefeuille, compartiment principal, porté épaule"
  es: "bolso de mano, bandolera, mochila, maleta, equipaje, marroquinería, billetera, compartimento principal"
  pt: "bolsa feminina, alça transversal, mochila, mala de viagem, bagagem, carteira, compartimento principal, alça de ombro"
types:
  handbags:
    en: { label: Handbags and totes, for: "handbag, bag, tote, tote bag, shoulder bag, shopper, hobo bag, bucket bag, top handle bag, satchel, purse, beach bag, baguette bag, bowling bag, basket bag, straw bag, shopping bag, canvas bag, grab bag, carryall" }
    de: { label: Handtaschen und Shopper, for: "tasche, taschen, handtasche*, schultertasche*, henkeltasche*, shopper, beuteltasche*, strandtasche*, einkaufstasche*, korbtasche*, stofftasche*, jutebeutel, stoffbeutel, damentasche*" }
    fr: { label: Sacs à main et cabas, for: "sac, sac à main, cabas, sac porté épaule, sac seau, tote bag, sac de plage, sacs à main, sac cabas, sac shopping, sac bowling, sac baguette, sac hobo" }
    es: { label: Bolsos, for: "bolso, bolso de mano, bolso de hombro, shopper, tote, capazo, bolso saco, bolsa de mano, bolsa de hombro, bolsa de dama, bolsa tote, bolsa de tela, bolsa de playa, cartera de hombro, bolso de playa" }
    pt: { label: Bolsas, for: "bolsa, bolsa de mão, bolsa de ombro, bolsa tote, bolsa sacola, bolsa saco, bolsa de praia, mala de ombro, mala de senhora, mala shopper, saco de praia, ecobag, bolsa baú, bolsa feminina" }
  small:
    en: { label: Crossbody bags and clutches, for: "crossbody, cross body bag, crossbody bag, sling bag, belt bag, bum bag, fanny pack, waist bag, clutch, clutch bag, evening bag, mini bag, wristlet, hip bag, hip pack, waist pack, chest bag, phone bag, phone pouch, micro bag, pochette, minaudiere" }
    de: { label: Umhängetaschen und Clutches, for: "umhängetasche*, bauchtasche*, gürteltasche*, crossbody, clutch, abendtasche*, hüfttasche*, brusttasche*, handytasche*, brustbeutel, minitasche*" }
    fr: { label: Sacs bandoulière et pochettes, for: "sac bandoulière, sac à bandoulière, sac banane, pochette, minaudière, sacoche, mini sac, sac ceinture, sac de soirée, pochette téléphone" }
    es: { label: Bandoleras y bolsos de fiesta, for: "bandolera, bolso bandolera, riñonera, bolso de fiesta, clutch, cartera de mano, bolso cruzado, bolsa cruzada, cangurera, banano, mariconera, minibolso, bolso para móvil" }
    pt: { label: Transversais e clutches, for: "bolsa transversal, bolsa tiracolo, pochete, clutch, bolsa de festa, shoulder bag, mala a tiracolo, mala de tiracolo, bolsa de cintura, mini bolsa, bolsa porta celular" }
  backpacks:
    en: { label: Backpacks, for: "backpack, rucksack, laptop backpack, travel backpack, school bag, book bag, bookbag, knapsack, rolltop, daypack, drawstring bag, gym sack, mini backpack, kids backpack" }
    de: { label: Rucksäcke, for: "*rucksack, *rucksäcke, schulranzen, schultasche*, daypack, turnbeutel, ranzen" }
    fr: { label: Sacs à dos, for: "sac à dos, cartable, sac d'école, sac à dos ordinateur, sacs à dos, sac à cordon" }
    es: { label: Mochilas, for: "mochila, mochila escolar, mochila para portátil, mochila de viaje, morral, mochila de cuerdas, mochila infantil, mochila antirrobo" }
    pt: { label: Mochilas, for: "mochila, mochila escolar, mochila para notebook, mochila de viagem, mochila infantil, mochila de rodinhas, mochila saco, mochila para portátil" }
  work:
    en: { label: Briefcases and laptop bags, for: "briefcase, laptop bag, messenger bag, work bag, attache case, document bag, computer bag, portfolio case, document holder, document case, pilot case, courier bag, laptop tote" }
    de: { label: Akten- und Laptoptaschen, for: "aktentasche*, laptoptasche*, businesstasche*, notebooktasche*, aktenkoffer, messenger bag, dokumentenmappe, schreibmappe, arbeitstasche*, kuriertasche*, pilotenkoffer" }
    fr: { label: Sacs de travail, for: "porte documents, sacoche ordinateur, sac ordinateur, besace, attaché case, conférencier, sac messager, sac de travail, mallette" }
    es: { label: Maletines, for: "maletín, maletines, portadocumentos, bolso para portátil, portafolio, portafolios, bolso mensajero, maletín para laptop" }
    pt: { label: Pastas, for: "pasta executiva, pasta para notebook, maleta executiva, bolsa carteiro, bolsa para notebook, pasta de couro, mala para portátil, porta documentos, pasta para portátil" }
  suitcases:
    en: { label: Suitcases, for: "suitcase, luggage, carry on, cabin case, cabin bag, trolley case, luggage set, hardside spinner, trunk case, spinner case, check in case, checked bag, trolley bag, underseat bag, rolling luggage" }
    de: { label: Koffer, for: "koffer, reisekoffer, trolley, hartschalenkoffer, kofferset, handgepäckkoffer, koffern, kinderkoffer, kabinentrolley, reisetrolley, weichgepäck, reisegepäck" }
    fr: { label: Valises, for: "valise, valise cabine, bagage, trolley, set de valises, valise rigide, valise souple, bagage cabine" }
    es: { label: Maletas, for: "maleta, maleta de cabina, trolley, juego de maletas, valija, equipaje, maleta de viaje, set de maletas, veliz" }
    pt: { label: Malas, for: "mala, mala de viagem, mala de bordo, mala de rodinhas, kit de malas, mala de cabine, mala de porão, conjunto de malas, bagagem" }
  holdalls:
    en: { label: Holdalls and weekend bags, for: "holdall, duffel, duffle, duffel bag, duffle bag, weekender, weekend bag, overnight bag, travel bag, garment bag, sports bag, kit bag, barrel bag, suit carrier, suit bag, gym bag, wheeled duffel" }
    de: { label: Reise- und Sporttaschen, for: "reisetasche*, weekender, sporttasche*, kleidersack, seesack, kleidertasche*, rollenreisetasche*" }
    fr: { label: Sacs de voyage, for: "sac de voyage, sac week end, sac polochon, sac de sport, sac 48h, sacs de voyage, sac marin, housse à vêtements, sac de gym" }
    es: { label: Bolsas de viaje, for: "bolsa de viaje, bolso de viaje, bolsa de deporte, bolsa de fin de semana, portatrajes, bolso deportivo, maleta deportiva, bolso marinero, petate" }
    pt: { label: Bolsas de viagem, for: "bolsa de viagem, mala de mão, bolsa esportiva, sacola de viagem, porta terno, saco de viagem, saco de desporto, bolsa de academia, porta fatos" }
  wallets:
    en: { label: Wallets and card holders, for: "wallet, card holder, cardholder, card case, coin purse, bifold, trifold, money clip, passport holder, billfold, zip purse, coin pouch, card wallet, passport cover, travel wallet, key case, key pouch, id holder, checkbook cover" }
    de: { label: Geldbörsen und Etuis, for: "geldbörse*, portemonnaie, geldbeutel, kartenetui, brieftasche*, passhülle, portmonee, kartenhalter, kreditkartenetui, schlüsseletui, münzbörse, geldklammer, ausweishülle" }
    fr: { label: Portefeuilles, for: "portefeuille, porte monnaie, porte cartes, protège passeport, porte chéquier, étui à cartes, étui à clés, pince à billets, porte passeport" }
    es: { label: Carteras y tarjeteros, for: "cartera, billetera, billetero, monedero, tarjetero, portamonedas, portatarjetas, funda de pasaporte, porta pasaporte" }
    pt: { label: Carteiras, for: "carteira, porta cartão, porta cartões, porta moedas, porta passaporte, porta níquel, porta notas, capa de passaporte" }
  accessories:
    en: { label: Travel and bag accessories, for: "packing cube, luggage tag, toiletry bag, wash bag, dopp kit, bag strap, bag charm, bag organizer, bag organiser, luggage cover, luggage strap, dust bag, purse organizer, bag insert, purse strap, bag hook, cosmetic bag, vanity case, travel pouch, zip pouch, luggage lock, luggage scale, travel pillow, neck pillow, travel adapter, money belt, umbrella, backpack cover", ignore: "umbrella stroller, patio umbrella, umbrella plant" }
    de: { label: Zubehör, for: "kulturbeutel, kulturtasche*, packwürfel, kofferanhänger, kofferhülle, taschengurt, kosmetiktasche*, taschenanhänger, wechselgurt, schulterriemen, gepäckwaage, kofferschloss, koffergurt, nackenkissen, regenschirm*, taschenschirm" }
    fr: { label: Accessoires, for: "trousse de toilette, étiquette de bagage, housse de valise, bijou de sac, organiseur de sac, bandoulière amovible, anse de sac, sangle de bagage, pèse bagage, cadenas tsa, oreiller de voyage, parapluie, vanity case" }
    es: { label: Accesorios, for: "neceser, organizador de maleta, funda de maleta, etiqueta de equipaje, correa para bolso, cosmetiquera, bolsa de aseo, asa para bolso, candado tsa, almohada de viaje, báscula de equipaje, paraguas" }
    pt: { label: Acessórios, for: "nécessaire, organizador de mala, capa de mala, tag de mala, alça avulsa, frasqueira, alça para bolsa, cadeado tsa, almofada de pescoço, etiqueta de bagagem, guarda chuva" }
uses: [recipient, values]
questions:
  use:
    kind: tick-any
    types: [handbags, small, backpacks, work, holdalls]
    text: { en: "What will you use it for?", de: "Wofür suchen Sie etwas?", fr: "Pour quel usage cherchez-vous ?", es: "¿Qué uso le vas a dar?", pt: "Para qual uso você procura?" }
    answers:
      everyday:
        en: { label: Everyday, for: "everyday, every day, daily use, daily essentials, errands, shopping trip, day to day, casual, edc" }
        de: { label: Alltag, for: "alltag*, jeden tag, täglich*, freizeit*, einkauf*" }
        fr: { label: Le quotidien, for: "quotidien, tous les jours, shopping, en ville" }
        es: { label: El día a día, for: "día a día, a diario, uso diario, casual, de compras" }
        pt: { label: Dia a dia, for: "dia a dia, uso diário, cotidiano, casual, passeio" }
      work:
        en: { label: Work, for: "office, for work, to work, work bag, work tote, business, commut*, briefcase, business meeting", likely: "meeting", ignore: "business day, business days, professional cleaning, professional leather, post office, small business" }
        de: { label: Arbeit, for: "büro*, business*, zur arbeit, pendl*, aktentasche, laptoptasche, arbeitstasche, arbeitsalltag" }
        fr: { label: Le travail, for: "bureau, business, professionnel*, porte documents, au travail, pour le travail, sac de travail, réunion, trajets domicile travail" }
        es: { label: El trabajo, for: "oficina, negocios, ejecutiv*, maletín, para el trabajo, al trabajo, de trabajo, reunión, para trabajar" }
        pt: { label: Trabalho, for: "escritório, executiv*, negócios, corporativ*, para o trabalho, ao trabalho, de trabalho, reunião, para trabalhar" }
      school:
        en: { label: School or university, for: "school, college, university, uni, student, textbook, lectures, on campus", likely: "campus", ignore: "old school" }
        de: { label: Schule und Uni, for: "schule, schulrucksack, schulranzen, uni, studium, student*, hörsaal, schulalltag, universität" }
        fr: { label: Les études, for: "école, collège, lycée, fac, étudiant*, scolaire, université, en cours" }
        es: { label: Los estudios, for: "colegio, escolar, universidad, instituto, estudiante, escuela, a clase, universitari*" }
        pt: { label: Estudos, for: "escola, escolar, faculdade, universidade, estudante, aula, universitári*, colégio" }
      travel:
        en: { label: Travel, for: "travel*, trip, flight, flying, airport, airline, vacation, weekend away, getaway, carry on, overnight stay, overnight trip", likely: "overnight", ignore: "travel card" }
        de: { label: Reisen, for: "reise*, urlaub*, flug*, handgepäck, wochenendtrip, kurztrip, kabinengepäck, übernachtung" }
        fr: { label: Les voyages, for: "voyage*, avion, vacances, week end, escapade, cabine, aéroport, bagage à main" }
        es: { label: Viajes, for: "viaj*, avión, vacaciones, escapada, cabina, aeropuerto, equipaje de mano, fin de semana, vuelo" }
        pt: { label: Viagens, for: "viagem, viagens, viajar, avião, férias, bordo, aeroporto, bagagem de mão, fim de semana, voo" }
      evening:
        en: { label: Evenings and events, for: "evening, night out, party, wedding, cocktail, date night, special occasion, formal, clutch, prom", ignore: "third party" }
        de: { label: Abende und Feste, for: "abend*, party*, hochzeit*, festlich*, clutch, ausgehen, abiball, besondere anlässe" }
        fr: { label: Les soirées, for: "soirée, fête, mariage, cérémonie, cocktail, grandes occasions, gala" }
        es: { label: Fiestas y eventos, for: "fiesta, boda, invitada, evento, de noche, cóctel, ocasiones especiales, gala" }
        pt: { label: Festas e eventos, for: "festa, casamento, balada, evento, clutch, formatura, ocasiões especiais, cerimônia" }
      sport:
        en: { label: Sport and outdoors, for: "gym, workout, sports, hiking, cycling, outdoor, yoga, shoe compartment" }
        de: { label: Sport und Outdoor, for: "sporttasche, fitness*, wander*, outdoor*, schuhfach, training, yoga, radfahren, fitnessstudio" }
        fr: { label: Le sport et le plein air, for: "sport, randonnée, plein air, vélo, compartiment chaussures, fitness, yoga" }
        es: { label: Deporte y aire libre, for: "deporte, gimnasio, senderismo, aire libre, compartimento para zapatillas, gym, yoga, entrenamiento" }
        pt: { label: Esporte e ar livre, for: "academia, esporte, trilha, treino, ar livre, ginásio, desporto, yoga" }
      beach:
        en: { label: The beach, for: "beach, pool, poolside, picnic, straw bag, straw tote, raffia bag, raffia tote", likely: "straw, raffia" }
        de: { label: Strand, for: "strand*, badetasche, picknick, korbtasche, pool, freibad", likely: "bast" }
        fr: { label: La plage, for: "plage, piscine, pique nique", likely: "paille, raphia" }
        es: { label: La playa, for: "playa, piscina, capazo, alberca, pileta, picnic", likely: "rafia" }
        pt: { label: Praia, for: "praia, piscina, piquenique", likely: "palha, ráfia" }
      baby:
        en: { label: Out with a baby, for: "diaper, nappy, changing bag, changing mat, stroller, pram, baby bag, baby bottle" }
        de: { label: Unterwegs mit Baby, for: "wickel*, kinderwagen*, windel*, babyflasche*" }
        fr: { label: Les sorties avec bébé, for: "à langer, poussette, biberon, couches bébé" }
        es: { label: Salir con el bebé, for: "pañal*, cambiador, maternal, carrito de bebé, biberón" }
        pt: { label: Sair com o bebê, for: "maternidade, fralda, trocador, mamadeira, carrinho de bebê" }
      groceries:
        en: { label: Food shopping, for: "groceries, grocery, farmers market, shopping bag, market bag, market tote" }
        de: { label: Einkaufen, for: "einkaufstasche, einkäufe, wochenmarkt" }
        fr: { label: Les courses, for: "les courses, sac de courses, cabas de marché" }
        es: { label: Hacer la compra, for: "la compra, bolsa de compra, supermercado" }
        pt: { label: Fazer compras, for: "feira, supermercado, sacola de compras" }
      concerts:
        en: { label: Concerts and festivals, for: "concert, festival, stadium, theme park, game day" }
        de: { label: Konzerte und Festivals, for: "konzert*, festival*, stadion" }
        fr: { label: Concerts et festivals, for: "concert, festival, stade" }
        es: { label: Conciertos y festivales, for: "concierto, festival*, estadio" }
        pt: { label: Shows e festivais, for: "festival, festivais, estádio" }
  carry:
    kind: tick-any
    types: [handbags, small, backpacks, work, holdalls]
    text: { en: "What needs to fit inside?", de: "Was muss hineinpassen?", fr: "Que devez-vous pouvoir y ranger ?", es: "¿Qué necesitas llevar dentro?", pt: "O que precisa caber dentro?" }
    answers:
      essentials:
        en: { label: "Phone, keys and cards", for: "phone, smartphone, iphone, just the essentials, bare essentials, lipstick, small essentials, mini bag" }
        de: { label: Handy und Schlüssel, for: "handy*, smartphone, das nötigste, lippenstift, minitasche, schlüssel und handy" }
        fr: { label: Téléphone et clés, for: "smartphone, l'essentiel, rouge à lèvres, mini sac, votre téléphone, téléphone et clés", likely: "téléphone" }
        es: { label: Móvil y llaves, for: "móvil, smartphone, lo esencial, lo imprescindible, minibolso, celular" }
        pt: { label: Celular e chaves, for: "celular, smartphone, o essencial, batom, mini bolsa, telemóvel" }
      tablet:
        en: { label: A tablet or book, for: "tablet, ipad, kindle, e reader, paperback, a5" }
        de: { label: Tablet oder Buch, for: "tablet*, ipad, e reader, buch, a5" }
        fr: { label: Une tablette ou un livre, for: "tablette, ipad, liseuse, livre, a5" }
        es: { label: Una tableta o un libro, for: "tablet, tableta, ipad, libro, a5" }
        pt: { label: Tablet ou livro, for: "tablet, ipad, kindle, livro, a5" }
      laptop:
        en: { label: A laptop, for: "laptop, macbook, computer, chromebook, ultrabook" }
        de: { label: Laptop, for: "laptop*, notebook*, macbook, computer" }
        fr: { label: Un ordinateur portable, for: "ordinateur, pc portable, macbook, laptop" }
        es: { label: Un portátil, for: "portátil, ordenador, laptop, macbook, computadora, notebook" }
        pt: { label: Notebook, for: "notebook, laptop, macbook, computador, portátil" }
      papers:
        en: { label: Files and papers, for: "a4, files, folder, binder, paperwork, textbook, a4 documents, work documents, for documents, document pocket", likely: "documents" }
        de: { label: Ordner und Unterlagen, for: "a4, ordner, dokument*, unterlagen, akten" }
        fr: { label: Des dossiers, for: "a4, documents, dossier, classeur" }
        es: { label: Carpetas y documentos, for: "a4, documentos, carpeta, archivador, apuntes" }
        pt: { label: Pastas e cadernos, for: "a4, documentos, caderno, fichário" }
      bottle:
        en: { label: A water bottle, for: "water bottle, bottle pocket, bottle holder, drink bottle, flask", likely: "tumbler" }
        de: { label: Trinkflasche, for: "trinkflasche*, wasserflasche*, flaschenfach, flaschenhalter" }
        fr: { label: Une gourde, for: "gourde, bouteille, porte bouteille" }
        es: { label: Una botella, for: "botella, portabotellas, termo" }
        pt: { label: Garrafa de água, for: "garrafa, garrafinha, porta garrafa, squeeze" }
      clothes:
        en: { label: Clothes and shoes, for: "change of clothes, clothes, gym kit, gym gear, shoe compartment, shoe pocket, outfits for, overnight stay", likely: "overnight" }
        de: { label: Kleidung und Schuhe, for: "wechselkleidung, kleidung, schuhfach, sportsachen" }
        fr: { label: Des vêtements, for: "vêtements, tenue de rechange, compartiment chaussures, affaires de sport" }
        es: { label: Ropa y calzado, for: "ropa, muda, compartimento para zapatos, zapatillero" }
        pt: { label: Roupas e calçados, for: "roupas, troca de roupa, porta tênis, compartimento para calçados" }
      camera:
        en: { label: A camera, for: "dslr, mirrorless, camera gear, camera insert, camera compartment, lenses, tripod, photographer" }
        de: { label: Kamera, for: "kamerafach, kameraeinsatz, objektiv*, stativ*, fotoausrüstung" }
        fr: { label: Un appareil photo, for: "appareil photo, reflex, objectifs, trépied" }
        es: { label: Una cámara, for: "cámara réflex, cámara de fotos, equipo fotográfico, trípode" }
        pt: { label: Câmera, for: "câmera fotográfica, dslr, equipamento fotográfico, tripé" }
  trip:
    kind: pick-one
    ordered: true
    types: [suitcases, holdalls]
    text: { en: "How long are your trips?", de: "Wie lange sind Sie meist unterwegs?", fr: "Combien de temps partez-vous ?", es: "¿Cuánto suelen durar tus viajes?", pt: "Quanto tempo duram suas viagens?" }
    answers:
      weekend:
        en: { label: A few days, for: "carry on, cabin, hand luggage, weekend, weekender, overnight, short trip, short break, underseat, under seat, overhead bin, overhead locker, overhead compartment", likely: "overhead" }
        de: { label: Ein paar Tage, for: "handgepäck*, kabinen*, wochenend*, kurztrip*, weekender" }
        fr: { label: Quelques jours, for: "cabine, bagage à main, week end, court séjour, 48h" }
        es: { label: Unos días, for: "cabina, equipaje de mano, fin de semana, escapada, viajes cortos" }
        pt: { label: Poucos dias, for: "bordo, bagagem de mão, fim de semana, viagens curtas, 10kg" }
      week:
        en: { label: About a week, for: "one week, 1 week, week long, 7 days away, medium check*, medium suitcase, medium case, check in medium, a week away, week's holiday, week's trip", likely: "a week" }
        de: { label: Etwa eine Woche, for: "eine woche, 1 woche, einwöchig*, mittelgroß*, koffer m" }
        fr: { label: Environ une semaine, for: "une semaine, 1 semaine, valise moyenne, moyen séjour" }
        es: { label: Una semana, for: "una semana, 1 semana, maleta mediana, tamaño mediano" }
        pt: { label: Cerca de uma semana, for: "uma semana, 1 semana, mala média, 23kg" }
      longer:
        en: { label: Two weeks or more, for: "long trip, longer trip, extended trip, extended travel, large check*, large suitcase, large case, check in large, two week trip, 2 week trip, two week holiday, two weeks away, two week vacation, for two weeks", likely: "two weeks, 2 weeks, three weeks" }
        de: { label: Zwei Wochen oder länger, for: "zwei wochen, 2 wochen, lange reisen, großer koffer, koffer xl" }
        fr: { label: Deux semaines ou plus, for: "deux semaines, 2 semaines, long séjour, grande valise, longs voyages" }
        es: { label: Dos semanas o más, for: "dos semanas, 2 semanas, viajes largos, maleta grande, 15 días" }
        pt: { label: Duas semanas ou mais, for: "duas semanas, 2 semanas, viagens longas, mala grande, 32kg" }
  features:
    kind: tick-any
    types: [handbags, small, backpacks, work, suitcases, holdalls]
    text: { en: "Which features would you like?", de: "Welche Eigenschaften wünschen Sie sich?", fr: "Quels atouts recherchez-vous ?", es: "¿Qué características te interesan?", pt: "Quais características você procura?" }
    answers:
      organised:
        en: { label: Plenty of compartments, for: "multiple pockets, multiple compartments, lots of pockets, plenty of pockets, organizer, organiser, organized, organised, organization, divider, card slots" }
        de: { label: Viele Fächer, for: "viele fächer, mehrere fächer, organizer*, innenfächer, kartenfächer" }
        fr: { label: De nombreux rangements, for: "multipoche, nombreuses poches, plusieurs compartiments, organiseur, nombreux rangements" }
        es: { label: Muchos compartimentos, for: "varios compartimentos, múltiples bolsillos, varios bolsillos, organizador, separador" }
        pt: { label: Muitas divisórias, for: "divisória, vários compartimentos, vários bolsos, organizador, repartições" }
      water:
        en: { label: Water resistance, for: "waterproof, water resistant, water repellent, weatherproof, weather resistant, rain cover, splash proof" }
        de: { label: Nässeschutz, for: "wasserdicht*, wasserabweisend*, wetterfest*, regenhülle" }
        fr: { label: La résistance à l'eau, for: "imperméable, déperlant*, étanche, résistant à l'eau" }
        es: { label: Resistencia al agua, for: "impermeable, resistente al agua, repelente al agua, hidrófug*" }
        pt: { label: Resistência à água, for: "impermeável, resistente à água, repele água, capa de chuva" }
      secure:
        en: { label: Theft protection, for: "anti theft, rfid, tsa lock, tsa approved lock, lockable, combination lock, hidden pocket, slash proof, pickpocket" }
        de: { label: Diebstahlschutz, for: "diebstahl*, rfid, tsa*, zahlenschloss, geheimfach" }
        fr: { label: Une protection antivol, for: "antivol, rfid, tsa, poche secrète, serrure à code" }
        es: { label: Protección antirrobo, for: "antirrobo, rfid, tsa, bolsillo oculto, candado" }
        pt: { label: Proteção antifurto, for: "antifurto, rfid, tsa, bolso oculto, cadeado" }
      light:
        en: { label: Low weight, for: "lightweight, light weight, ultralight, featherweight, lightest, super light" }
        de: { label: Geringes Gewicht, for: "ultraleicht*, superleicht*, federleicht*, geringes gewicht, leichtgewicht*" }
        fr: { label: La légèreté, for: "léger, légère, légèreté, ultraléger" }
        es: { label: Poco peso, for: "liger*, ultraliger*, livian*, poco peso" }
        pt: { label: Leveza, for: "leveza, ultraleve, superleve, muito leve" }
      hands-free:
        en: { label: Hands-free carrying, for: "crossbody, cross body, hands free, backpack straps, belt bag, sling, across the body" }
        de: { label: Freie Hände, for: "crossbody, umhänge*, hände frei, rucksackfunktion, gürteltasche" }
        fr: { label: Les mains libres, for: "bandoulière, mains libres, porté croisé, porté travers, banane" }
        es: { label: Manos libres, for: "bandolera, manos libres, cruzado, riñonera" }
        pt: { label: Mãos livres, for: "transversal, tiracolo, mãos livres, pochete" }
      expand:
        en: { label: Expandable space, for: "expandable, expands, expander, roll top, rolltop, expansion zip*", likely: "expansion" }
        de: { label: Erweiterbares Volumen, for: "erweiterbar*, dehnfalte, volumenerweiterung, rolltop" }
        fr: { label: Un volume extensible, for: "extensible, soufflet d'extension, expansible, roll top" }
        es: { label: Capacidad ampliable, for: "expandible, extensible, ampliable, expansible" }
        pt: { label: Espaço expansível, for: "expansível, expansor, expansão, roll top" }
      wheels:
        en: { label: Wheels, for: "wheels, wheeled, spinner, 4 wheel, rolling bag, rolling luggage, rolling duffel, smooth rolling", likely: "rolling" }
        de: { label: Rollen, for: "rollen, doppelrollen, mit rädern, 4 rad" }
        fr: { label: Des roulettes, for: "roulettes, roues, 4 roues, doubles roues" }
        es: { label: Ruedas, for: "ruedas, 4 ruedas, ruedas dobles" }
        pt: { label: Rodinhas, for: "rodinhas, rodas, rodas duplas" }
      trolley:
        en: { label: Slides onto a suitcase, for: "trolley sleeve, luggage sleeve, luggage pass through, trolley strap", likely: "luggage strap" }
        de: { label: Auf Trolley aufsteckbar, for: "trolleyschlaufe, trolley schlaufe, aufsteckfunktion, aufsteckbar*, trolleyband" }
        fr: { label: Se fixe sur une valise, for: "passant trolley, sangle trolley, passant valise, fixation valise" }
        es: { label: Se acopla a la maleta, for: "adaptable a trolley, cinta para trolley, banda para trolley, correa para maleta" }
        pt: { label: Encaixa na mala, for: "alça para mala, encaixe para mala, alça para carrinho, passante para mala" }
      durable:
        en: { label: Built to last, for: "durable, durability, built to last, made to last, hard wearing, hardwearing, heavy duty, rugged, sturdy, robust, reinforced, lifetime warranty, indestructible" }
        de: { label: Langlebig, for: "langlebig*, robust*, strapazierfähig*, stabile*, widerstandsfähig*, unverwüstlich*" }
        fr: { label: Fait pour durer, for: "robuste, robustesse, durabilité, fait pour durer, garantie à vie, résistant à l'usure" }
        es: { label: Duradero, for: "durader*, durabilidad, robust*, alta resistencia, muy resistente, reforzad*, garantía de por vida" }
        pt: { label: Durável, for: "durável, duráveis, durabilidade, robust*, alta resistência, muito resistente, reforçad*" }
      comfort:
        en: { label: Comfortable to carry, for: "padded strap, padded shoulder strap, padded back, ergonomic, sternum strap, comfortable to carry, comfortable to wear" }
        de: { label: Bequem zu tragen, for: "gepolstert* schultergurte, tragekomfort, ergonomi*" }
        fr: { label: Agréable à porter, for: "bretelles rembourrées, dos matelassé, ergonomi*" }
        es: { label: Cómodo de llevar, for: "tirantes acolchados, espalda acolchada, ergonómic*" }
        pt: { label: Confortável de levar, for: "alças acolchoadas, costas acolchoadas, ergonômic*" }
      roomy:
        en: { label: Holds a lot, for: "roomy, spacious, holds a lot, fits everything, large capacity, plenty of room" }
        de: { label: Viel Platz, for: "geräumig*, viel platz, viel stauraum" }
        fr: { label: Grande contenance, for: "spacieu*, grande capacité, grande contenance" }
        es: { label: Cabe mucho, for: "gran capacidad, cabe todo, espacioso, espaciosa" }
        pt: { label: Cabe muita coisa, for: "grande capacidade, cabe tudo, espaçoso, espaçosa" }
  material:
    kind: tick-any
    text: { en: "Which materials do you like?", de: "Welche Materialien mögen Sie?", fr: "Quelles matières aimez-vous ?", es: "¿Qué materiales te gustan?", pt: "De quais materiais você gosta?" }
    answers:
      leather:
        en: { label: Leather, for: "leather, full grain, calfskin, cowhide, lambskin, nappa, saffiano, suede", ignore: "faux leather, vegan leather, pu leather, synthetic leather, leather look, leather trim, faux suede, leather alternative, imitation leather, leather effect, cactus leather, apple leather, vegan suede" }
        de: { label: Leder, for: "leder, echtleder, rindsleder, vollleder, ledertasche, wildleder", ignore: "veganes leder" }
        fr: { label: Cuir, for: "cuir, vachette, pleine fleur, daim", ignore: "simili cuir, cuir vegan, cuir synthétique" }
        es: { label: Piel, for: "piel, cuero, vacuno, serraje", ignore: "piel sintética, cuero sintético, piel vegana" }
        pt: { label: Couro, for: "couro, couro legítimo, camurça", ignore: "couro sintético, couro ecológico, couro vegano" }
      vegan:
        en: { label: Leather alternatives, for: "vegan leather, faux leather, pu leather, synthetic leather, leatherette, cactus leather, apple leather, faux suede" }
        de: { label: Lederalternativen, for: "kunstleder, veganes leder, lederimitat, apfelleder" }
        fr: { label: Alternatives au cuir, for: "simili*, cuir vegan, cuir synthétique, cuir de pomme" }
        es: { label: Alternativas a la piel, for: "polipiel, piel sintética, piel vegana, cuero sintético, ecopiel" }
        pt: { label: Alternativas ao couro, for: "couro sintético, couro vegano, couro ecológico, courino" }
      canvas:
        en: { label: Canvas, for: "canvas, waxed cotton, denim, hemp, linen, cotton canvas, 100 cotton, organic cotton, cotton material", likely: "cotton", ignore: "cotton lining, cotton dust bag" }
        de: { label: Canvas, for: "canvas, segeltuch, baumwolle, hanf" }
        fr: { label: Toile, for: "toile, coton, canvas, chanvre", ignore: "doublure coton" }
        es: { label: Lona, for: "lona, loneta, algodón, canvas", ignore: "forro de algodón" }
        pt: { label: Lona, for: "lona, algodão, canvas, sarja", ignore: "forro de algodão" }
      nylon:
        en: { label: Technical fabric, for: "nylon, cordura, ripstop, ballistic, tarpaulin, x pac, 600d, neoprene", ignore: "nylon lining" }
        de: { label: Funktionsgewebe, for: "nylon, cordura, ripstop, lkw plane, 600d" }
        fr: { label: Tissu technique, for: "nylon, cordura, ripstop, bâche, 600d" }
        es: { label: Tejido técnico, for: "nailon, nylon, cordura, ripstop, 600d" }
        pt: { label: Tecido técnico, for: "náilon, nylon, cordura, ripstop, 600d" }
      straw:
        en: { label: Straw and raffia, for: "straw, raffia, rattan, wicker, jute, seagrass" }
        de: { label: Stroh und Bast, for: "stroh*, bast, raffia, rattan, jute" }
        fr: { label: Paille et raphia, for: "paille, raphia, rotin, osier, jute" }
        es: { label: Paja y rafia, for: "paja, rafia, ratán, mimbre, yute" }
        pt: { label: Palha e ráfia, for: "palha, ráfia, rattan, vime, juta" }
      hard:
        en: { label: Hard shell, for: "hard shell, hardshell, hardside, hard case, polycarbonate, aluminium shell, aluminum shell, abs shell, abs plastic, polypropylene shell, abs material, polypropylene material", likely: "polypropylene, abs" }
        de: { label: Hartschale, for: "hartschale*, polycarbonat, polypropylen, abs, aluminiumkoffer" }
        fr: { label: Coque rigide, for: "coque rigide, valise rigide, polycarbonate, polypropylène, abs" }
        es: { label: Carcasa rígida, for: "maleta rígida, carcasa rígida, policarbonato, polipropileno, abs" }
        pt: { label: Casco rígido, for: "mala rígida, casco rígido, policarbonato, polipropileno, abs" }
  style:
    kind: tick-any
    types: [handbags, small, backpacks, work, wallets]
    text: { en: "Which look do you like?", de: "Welcher Look gefällt Ihnen?", fr: "Quel style vous plaît ?", es: "¿Qué estilo te gusta?", pt: "De qual estilo você gosta?" }
    answers:
      classic:
        en: { label: Classic, for: "classic, timeless, structured, elegant, refined, sophisticated" }
        de: { label: Klassisch, for: "klassisch*, zeitlos*, elegant*, klassiker" }
        fr: { label: Classique, for: "classique, intemporel*, élégant*, structuré*" }
        es: { label: Clásico, for: "clásic*, atemporal*, elegante, estructurad*" }
        pt: { label: Clássico, for: "clássic*, atemporal, elegante, estruturad*" }
      minimal:
        en: { label: Minimal, for: "minimal, minimalist, understated, clean lines, sleek, simple design, simple silhouette", likely: "simple" }
        de: { label: Schlicht, for: "schlicht*, minimalistisch*, puristisch*, dezent*" }
        fr: { label: Épuré, for: "épuré*, minimaliste, sobre, discret" }
        es: { label: Minimalista, for: "minimalista, sencill*, sobri*, discret*" }
        pt: { label: Minimalista, for: "minimalista, clean, discret*, básic*" }
      relaxed:
        en: { label: Relaxed, for: "slouchy, boho, bohemian, laid back, relaxed, fringe*, crochet" }
        de: { label: Lässig, for: "lässig*, boho*, leger*, fransen*" }
        fr: { label: Décontracté, for: "décontracté*, bohème, frange, crochet" }
        es: { label: Desenfadado, for: "desenfadad*, boho, informal, flecos" }
        pt: { label: Despojado, for: "despojad*, boho, franja, crochê" }
      bold:
        en: { label: Eye-catching, for: "statement, bold, eye catching, sequin*, embellished, studded, animal print, beaded, metallic finish, metallic leather", likely: "metallic" }
        de: { label: Auffällig, for: "auffällig*, hingucker, statement*, metallic*, nieten" }
        fr: { label: Audacieux, for: "audacieu*, métallisé*, sequin, clouté*, léopard" }
        es: { label: Llamativo, for: "llamativ*, metalizad*, lentejuela, tachuela, animal print" }
        pt: { label: Marcante, for: "marcante, metalizad*, paetê, pedraria, animal print" }
      vintage:
        en: { label: Vintage, for: "vintage, retro, distressed, rustic, antique look" }
        de: { label: Vintage, for: "vintage*, retro*, used look, rustikal*" }
        fr: { label: Vintage, for: "vintage, rétro, vieilli*, patiné*" }
        es: { label: Vintage, for: "vintage, retro, envejecid*, rústic*" }
        pt: { label: Vintage, for: "vintage, retrô, envelhecid*, rústic*" }
