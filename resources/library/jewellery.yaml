# Fine and fashion jewellery, and watches.
name: { en: Jewellery and watches, de: Schmuck und Uhren, fr: Bijoux et montres, es: Joyas y relojes, pt: Joias e relógios }
about:
  en: "jewellery, jewelry, jeweller, jeweler, necklace, earring, bracelet, gemstone, carat, karat, sterling silver, gold plated, vermeil, cubic zirconia, lobster clasp, ring size, wristwatch, timepiece, chronograph, sapphire crystal"
  de: "schmuck, schmuckstück*, halskette, ohrringe, edelstein*, karat, sterlingsilber, vergoldet*, armbanduhr, zifferblatt"
  fr: "bijou, bijoux, joaillerie, bijouterie, boucles d'oreilles, bague, carat, plaqué or, argent 925, horlogerie"
  es: "joya, joyería, bisutería, pendientes, anillo, quilates, plata de ley, baño de oro, reloj de pulsera, relojería"
  pt: "joia, semijoia, joalheria, bijuteria, brinco, quilates, prata 925, banhado a ouro, relógio de pulso"
types:
  rings:
    en: { label: Rings, for: "ring, engagement ring, wedding ring, wedding band, eternity band, signet ring, stacking ring, bridal set, promise ring, cocktail ring, solitaire ring, midi ring, toe ring, ring set, anniversary band, stacking band, diamond band" }
    de: { label: Ringe, for: "ring, ringe, verlobungsring*, ehering*, trauring*, siegelring*, damenring*, herrenring*, goldring*, silberring*, diamantring*, memoirering*, partnerring*, fingerring*" }
    fr: { label: Bagues, for: "bague, alliance, chevalière, bague de fiançailles, anneau, bague solitaire" }
    es: { label: Anillos, for: "anillo, sortija, alianza, anillo de compromiso, argolla de matrimonio, argolla de compromiso, churumbela" }
    pt: { label: Anéis, for: "anel, anéis, aliança, anel de noivado, aparador de aliança, meia aliança, anel solitário" }
  necklaces:
    en: { label: Necklaces, for: "necklace, pendant necklace, pendant, choker, locket, chain necklace, curb chain, rope chain, lariat, neck chain, box chain, figaro chain, cuban chain, cuban link, snake chain, paperclip chain, gold chain, silver chain, medallion, rosary, torque necklace" }
    de: { label: Halsketten, for: "halskette*, kette, ketten, collier, kettenanhänger, choker, medaillon, goldkette*, silberkette*, perlenkette*, panzerkette*, namenskette*, halsreif, königskette*" }
    fr: { label: Colliers, for: "collier, pendentif, sautoir, ras de cou, médaillon, chaîne en or, chaîne en argent, médaille, chapelet" }
    es: { label: Collares, for: "collar, collares, colgante, gargantilla, choker, relicario, dije, cadena de oro, cadena de plata, cadenita, medalla, rosario" }
    pt: { label: Colares, for: "colar, colares, pingente, gargantilha, choker, escapulário, corrente de ouro, corrente de prata, correntinha, cordão de ouro, fio de prata, terço" }
  earrings:
    en: { label: Earrings, for: "earring, stud earring, hoop earring, studs, hoops, huggie, ear cuff, ear climber, ear stud, diamond studs, ear jacket, threader, ear crawler, huggie hoop" }
    de: { label: Ohrringe, for: "ohrring*, ohrstecker, creole*, ohrhänger, ohrclip*, ear cuff, ohrschmuck, ohrklemme" }
    fr: { label: Boucles d'oreilles, for: "boucles d'oreilles, créole, puces d'oreilles, clous d'oreilles, dormeuse, bague d'oreille, pendants d'oreilles" }
    es: { label: Pendientes, for: "pendientes, aretes, aros, criollas, ear cuff, zarcillos, arracadas, broqueles, topos, caravanas, candongas" }
    pt: { label: Brincos, for: "brinco, argola, argolinha, ear cuff, piercing fake, ear jacket" }
  bracelets:
    en: { label: Bracelets, for: "bracelet, bangle, cuff bracelet, charm bracelet, tennis bracelet, anklet, ankle bracelet, ankle chain, wrist cuff, hand chain" }
    de: { label: Armbänder, for: "armband, armbänder, armreif*, armkette*, armspange*, fußkettchen, fußkette*, lederarmband, perlenarmband, bettelarmband, silberarmband, goldarmband" }
    fr: { label: Bracelets, for: "bracelet, jonc, gourmette, bracelet manchette, chaîne de cheville, manchette, bracelet de cheville" }
    es: { label: Pulseras, for: "pulsera, brazalete, esclava, tobillera, manilla, semanario" }
    pt: { label: Pulseiras, for: "pulseira, bracelete, tornozeleira, pulseira riviera, escrava" }
  watches:
    en: { label: Watches, for: "watch, watches, wristwatch, timepiece, chronograph, dive watch, dress watch, bracelet watch, pocket watch, field watch, quartz watch, automatic watch" }
    de: { label: Uhren, for: "uhr, uhren, armbanduhr*, herrenuhr*, damenuhr*, automatikuhr*, taucheruhr*, chronograph, taschenuhr*, quarzuhr*, fliegeruhr*, kinderuhr*" }
    fr: { label: Montres, for: "montre, chronographe, montre bracelet, montre automatique, montre de plongée, montre à gousset" }
    es: { label: Relojes, for: "reloj, relojes, reloj de pulsera, cronógrafo, reloj de bolsillo" }
    pt: { label: Relógios, for: "relógio, relógio de pulso, cronógrafo, relógio de bolso" }
  other:
    en: { label: "Charms, brooches and more", for: "charm, brooch, brooches, cufflinks, tie clip, lapel pin, nose ring, nose stud, belly bar, piercing, labret, jewellery set, jewelry set, cuff links, tie bar, tie pin, enamel pin, tiara, body chain, belly ring, navel ring, septum, tragus, body jewellery, body jewelry, loose diamond, loose gemstone" }
    de: { label: "Charms, Broschen und mehr", for: "charm, brosche*, manschettenknöpfe, krawattennadel, piercing, schmuckset, anstecknadel, diadem, nasenstecker, nasenring" }
    fr: { label: "Charms, broches et plus", for: "charm, breloque, broche, boutons de manchette, piercing, parure de bijoux, épinglette, pince à cravate, diadème" }
    es: { label: "Charms, broches y más", for: "charm, abalorio, broche, gemelos, piercing, conjunto de joyas, mancuernillas, prendedor, pisacorbatas, juego de joyas" }
    pt: { label: "Berloques, broches e mais", for: "berloque, charm, broche, abotoadura, piercing, conjunto de joias, botões de punho, alfinete de gravata, pregadeira" }
  accessories:
    en: { label: "Straps, boxes and care", for: "watch strap, watch band, watch winder, watch box, watch roll, jewellery box, jewelry box, jewellery cleaner, jewelry cleaner, ring sizer, earring backs, necklace extender, nato strap, watch case, spring bar, watch battery, jewellery stand, jewelry stand, jewellery case, jewelry case, jewellery roll, jewelry organizer, ring box, ring dish, ring holder, silver polishing cloth, chain extender, lobster clasp" }
    de: { label: Zubehör und Pflege, for: "uhrenarmband, uhrenarmbänder, uhrenbeweger, uhrenbox, schmuckkästchen, schmuckreiniger, silberputztuch, schmuckkasten, schmuckständer, schmucketui, ringmaß, verlängerungskette" }
    fr: { label: Accessoires et entretien, for: "bracelet de montre, remontoir, boîte à montres, boîte à bijoux, nettoyant bijoux, baguier, porte bijoux, écrin, chaîne d'extension" }
    es: { label: "Correas, joyeros y cuidado", for: "correa de reloj, caja para relojes, joyero, limpiador de joyas, medidor de anillos, alhajero, extensible para reloj, malla de reloj" }
    pt: { label: Acessórios e cuidados, for: "pulseira para relógio, estojo para relógios, porta joias, limpa prata, tarraxa, aneleira, guarda joias, bracelete de relógio, flanela mágica" }
uses: [recipient, values]
questions:
  moment:
    kind: tick-any
    text: { en: "What is the occasion?", de: "Für welchen Anlass suchen Sie etwas?", fr: "Pour quelle occasion ?", es: "¿Para qué ocasión es?", pt: "Qual é a ocasião?" }
    answers:
      everyday:
        en: { label: Everyday wear, for: "everyday, every day, daily wear, wear daily, never take it off, day to day, to the office", likely: "casual, office" }
        de: { label: Jeden Tag, for: "alltag*, jeden tag, täglich*, büro" }
        fr: { label: Tous les jours, for: "quotidien, tous les jours, chaque jour, bureau" }
        es: { label: Para diario, for: "día a día, a diario, uso diario, todos los días" }
        pt: { label: Dia a dia, for: "dia a dia, uso diário, todos os dias, cotidiano" }
      evening:
        en: { label: Parties and evenings, for: "party, parties, evening, night out, black tie, gala, special occasion, prom, red carpet, cocktail party, cocktail ring", likely: "cocktail", ignore: "third party" }
        de: { label: Party und Abend, for: "party*, abend*, festlich*, gala, besondere anlässe" }
        fr: { label: Fêtes et soirées, for: "soirée, fête, cocktail, gala, grande occasion", ignore: "fête des mères, fête des pères" }
        es: { label: Fiestas y noches, for: "fiesta, de noche, cóctel, gala, invitada" }
        pt: { label: Festas, for: "festa, à noite, gala, balada, ocasiões especiais" }
      proposal:
        en: { label: A proposal, for: "engagement, proposal, proposing, fiancee, pop the question, promise ring, to propose", likely: "propose" }
        de: { label: Verlobung, for: "verlobung*, heiratsantrag, antragsring*" }
        fr: { label: Des fiançailles, for: "fiançailles, demande en mariage, fiancée" }
        es: { label: Una pedida, for: "compromiso, pedida, pedir matrimonio, prometida", ignore: "sin compromiso" }
        pt: { label: Noivado, for: "noivado, pedido de casamento, anel de compromisso, aliança de compromisso" }
      wedding:
        en: { label: A wedding, for: "wedding, bridal, bride, bridesmaid, groom, groomsmen, something blue" }
        de: { label: Hochzeit, for: "hochzeit, braut*, ehering*, trauring*, trauzeug*" }
        fr: { label: Un mariage, for: "mariage, mariée, alliance, témoin", ignore: "demande en mariage" }
        es: { label: Una boda, for: "boda, nupcial, de novia, alianza, madrina" }
        pt: { label: Casamento, for: "casamento, noiva, madrinha, aliança de casamento", ignore: "pedido de casamento" }
      love:
        en: { label: An anniversary, for: "anniversary, valentine*, romantic gift, symbol of love, token of love, eternity ring, eternity band", likely: "eternity", ignore: "our anniversary collection, th anniversary edition" }
        de: { label: Jahrestag, for: "jahrestag, hochzeitstag, valentinstag, liebesbeweis, memoire*" }
        fr: { label: Un anniversaire de couple, for: "anniversaire de mariage, saint valentin, preuve d'amour, noces" }
        es: { label: Un aniversario, for: "aniversario, san valentín, símbolo de amor, enamorados" }
        pt: { label: Aniversário do casal, for: "bodas, aniversário de casamento, aniversário de namoro, dia dos namorados" }
      birthday:
        en: { label: A birthday, for: "birthday, birthstone, birth flower, sweet 16", likely: "zodiac, star sign" }
        de: { label: Geburtstag, for: "geburtstag*, geburtsstein*, geburtsblume*", likely: "sternzeichen*" }
        fr: { label: Un anniversaire, for: "anniversaire, pierre de naissance", likely: "zodiaque, signe astrologique", ignore: "anniversaire de mariage" }
        es: { label: Un cumpleaños, for: "cumpleaños, piedra de nacimiento, quinceañera", likely: "zodiaco, horóscopo" }
        pt: { label: Aniversário, for: "aniversário, pedra do mês, 15 anos", likely: "signo", ignore: "aniversário de casamento, aniversário de namoro" }
      milestone:
        en: { label: A milestone, for: "graduation, christening, baptism, communion, retirement, new baby, new mum, new mom, milestone, push present" }
        de: { label: Ein Meilenstein, for: "taufe, kommunion, konfirmation, abitur, zur geburt, ruhestand" }
        fr: { label: Une grande étape, for: "baptême, communion, diplôme, cadeau de naissance, retraite" }
        es: { label: Un gran momento, for: "graduación, bautizo, comunión, jubilación, recién nacido" }
        pt: { label: Uma data marcante, for: "formatura, batizado, primeira comunhão, aposentadoria, maternidade" }
      self:
        en: { label: Treating myself, for: "treat yourself, treat myself, self love, gift to myself, bought for myself" }
        de: { label: Für mich selbst, for: "sich selbst beschenken, gönnen sie sich, selbstliebe, für sich selbst, belohnen sie sich" }
        fr: { label: Me faire plaisir, for: "se faire plaisir, faites vous plaisir, offrez vous, cadeau à soi" }
        es: { label: Darme un capricho, for: "date un capricho, autorregalo, amor propio, para ti misma, consiéntete" }
        pt: { label: Me presentear, for: "se presentear, amor próprio, autopresente, presenteie se, para você mesma" }
      memory:
        en: { label: Remembering someone, for: "memorial, in memory, remembrance, ashes, memorial locket, cremation", likely: "locket, keepsake" }
        de: { label: Zur Erinnerung, for: "erinnerungsschmuck, andenken, trauerschmuck, asche, gedenk*", likely: "medaillon" }
        fr: { label: En souvenir, for: "en souvenir, en mémoire, cendres, cinéraire", likely: "médaillon" }
        es: { label: Recordar a alguien, for: "en memoria, cenizas, ser querido", likely: "guardapelo, relicario" }
        pt: { label: Lembrar de alguém, for: "em memória, cinzas, ente querido", likely: "relicário, homenagem" }
      faith:
        en: { label: Faith and good luck, for: "cross necklace, cross pendant, crucifix, evil eye, hamsa, lucky charm, amulet, talisman, saint christopher, st christopher, rosary, star of david" }
        de: { label: Glaube und Glück, for: "kreuzanhänger, glücksbringer, schutzengel, talisman, kreuzkette, rosenkranz, hamsa, amulett" }
        fr: { label: Foi et porte-bonheur, for: "pendentif croix, porte bonheur, talisman, amulette, chapelet, main de fatma, médaille vierge" }
        es: { label: Fe y buena suerte, for: "colgante cruz, crucifijo, ojo turco, amuleto, rosario, virgen, mano de fátima" }
        pt: { label: Fé e boa sorte, for: "crucifixo, escapulário, olho grego, amuleto, terço, nossa senhora, hamsá" }
  movement:
    kind: pick-one
    types: [watches]
    text: { en: "How would you like your watch to run?", de: "Wie soll Ihre Uhr angetrieben werden?", fr: "Quel type de mouvement préférez-vous ?", es: "¿Cómo prefieres que funcione tu reloj?", pt: "Como você prefere que o relógio funcione?" }
    answers:
      quartz:
        en: { label: On a battery, for: "quartz, battery powered, battery operated, meca quartz" }
        de: { label: Mit Batterie, for: "quarz*, quartz, batteriebetrieben*" }
        fr: { label: À pile, for: "quartz, à pile, mouvement quartz" }
        es: { label: Con pila, for: "cuarzo, quartz, de pila" }
        pt: { label: A bateria, for: "quartzo, quartz, a bateria" }
      mechanical:
        en: { label: Automatic or hand-wound, for: "automatic, self winding, mechanical, hand wound, manual wind*, power reserve", against: "quartz" }
        de: { label: Automatik oder Handaufzug, for: "automatik*, handaufzug*, mechanisch*, gangreserve", against: "quarz*" }
        fr: { label: Automatique ou manuel, for: "automatique, mécanique, remontage manuel, réserve de marche", against: "quartz" }
        es: { label: Automático o de cuerda, for: "automático, mecánico, cuerda manual, reserva de marcha", against: "cuarzo" }
        pt: { label: Automático ou a corda, for: "automático, mecânico, corda manual, reserva de marcha", against: "quartzo" }
      solar:
        en: { label: On solar power, for: "solar, eco drive, light powered, powered by light" }
        de: { label: Mit Solarenergie, for: "solar*, eco drive, lichtbetrieben*" }
        fr: { label: Solaire, for: "solaire, eco drive, solar" }
        es: { label: Con energía solar, for: "solar, eco drive, carga con luz" }
        pt: { label: Com energia solar, for: "solar, eco drive, movido a luz" }
  style:
    kind: tick-any
    text: { en: "Which styles appeal to you?", de: "Welcher Stil gefällt Ihnen?", fr: "Quels styles vous plaisent ?", es: "¿Qué estilos te gustan?", pt: "Quais estilos agradam você?" }
    answers:
      delicate:
        en: { label: Delicate and minimal, for: "dainty, delicate, minimal, minimalist, understated, fine chain, ultra thin, simple design", likely: "subtle, tiny, simple", against: "chunky", ignore: "delicate cloth, are delicate, is delicate" }
        de: { label: Zart und schlicht, for: "zart*, filigran*, schlicht*, minimalistisch*, dezent*, hauchdünn*, feine kette" }
        fr: { label: Fin et discret, for: "délicat*, discret, discrète, minimaliste, épuré*, chaîne fine, finesse" }
        es: { label: Delicado y minimalista, for: "delicad*, minimalista, discret*, sencill*, sutil, cadena fina, diminut*" }
        pt: { label: Delicado e minimalista, for: "delicad*, minimalista, discret*, sutil, ponto de luz, corrente fina, fininh*" }
      classic:
        en: { label: Classic, for: "classic, timeless, traditional, solitaire, heirloom, tennis bracelet, dress watch", ignore: "traditional techniques, traditional methods, traditional craft*" }
        de: { label: Klassisch, for: "klassisch*, zeitlos*, klassiker, solitär*" }
        fr: { label: Classique, for: "classique, intemporel*, solitaire, traditionnel*" }
        es: { label: Clásico, for: "clásic*, atemporal*, solitario, tradicional" }
        pt: { label: Clássico, for: "clássic*, atemporal, solitário, tradicional" }
      bold:
        en: { label: Bold, for: "statement, bold, chunky, oversized, dramatic, eye catching, cocktail ring, chandelier", against: "dainty", ignore: "bold choice" }
        de: { label: Auffällig, for: "statement*, auffällig*, hingucker, chunky, opulent*, massiv wirkend*, extravagant*, oversize*" }
        fr: { label: Affirmé, for: "audacieu*, imposant*, xxl, grosse maille, pièce forte, oversize, volumineu*" }
        es: { label: Llamativo, for: "llamativ*, maxi, xxl, atrevid*, statement, voluminos*, chunky" }
        pt: { label: Marcante, for: "marcante, maxi, ousad*, imponente, statement, chunky, volumos*" }
      sparkling:
        en: { label: Sparkling, for: "sparkl*, pave, halo, dazzling, glamorous, glittering, bling, iced out" }
        de: { label: Funkelnd, for: "funkel*, glitzer*, pavé, glamour*" }
        fr: { label: Étincelant, for: "étincelant*, scintillant*, pavé, pavage, glamour" }
        es: { label: Con mucho brillo, for: "deslumbrante, pavé, destello, centelleante, glamur*" }
        pt: { label: Cheio de brilho, for: "cravejad*, pavê, cintilante, deslumbrante, glamour*" }
      vintage:
        en: { label: Vintage, for: "vintage, antique, art deco, victorian, retro, filigree, milgrain, edwardian", ignore: "antique finish" }
        de: { label: Vintage, for: "vintage*, antik*, art déco, jugendstil, retro*, viktorianisch*, nostalgisch*" }
        fr: { label: Vintage, for: "vintage, art déco, rétro, ancien, ancienne, victorien*, filigrane" }
        es: { label: Vintage, for: "vintage, art déco, retro, antigu*, filigrana, victorian*" }
        pt: { label: Vintage, for: "vintage, art déco, retrô, antig*, filigrana, vitorian*" }
      modern:
        en: { label: Modern, for: "modern, contemporary, geometric, sculptural, architectural, asymmetric*, abstract" }
        de: { label: Modern, for: "modern*, geometrisch*, skulptural*, asymmetrisch*" }
        fr: { label: Contemporain, for: "moderne, contemporain*, géométrique, graphique, sculptural*" }
        es: { label: Moderno, for: "modern*, contemporáne*, geométric*, escultóric*" }
        pt: { label: Moderno, for: "modern*, contemporâne*, geométric*, escultural" }
      boho:
        en: { label: Boho and natural, for: "boho, bohemian, beaded, nature inspired, botanical, seashell, raw crystal", likely: "hammered, celestial" }
        de: { label: Boho und natürlich, for: "boho*, muschel*, naturstein*, ethno*, hippie*", likely: "gehämmert*" }
        fr: { label: Bohème et nature, for: "bohème, coquillage, végétal*, pierre brute, ethnique", likely: "martelé*" }
        es: { label: Boho y natural, for: "boho, bohemi*, concha, étnic*, hippie", likely: "martillad*" }
        pt: { label: Boho e natural, for: "boho, concha, búzio, pedra bruta, étnic*", likely: "martelad*" }
      sporty:
        en: { label: Sporty and rugged, for: "sporty, rugged, sports watch, diver, dive watch, field watch, military, tactical, shock resistant" }
        de: { label: Sportlich und robust, for: "sportlich*, robust*, taucher*, stoßfest*, militär*" }
        fr: { label: Sportif et robuste, for: "sportif, sportive, robuste, plongée, militaire" }
        es: { label: Deportivo y resistente, for: "deportiv*, robust*, buceo, militar*" }
        pt: { label: Esportivo e robusto, for: "esportiv*, robust*, mergulho, militar*" }
  watch-features:
    kind: tick-any
    types: [watches]
    text: { en: "What should your watch offer?", de: "Was soll Ihre Uhr können?", fr: "Que doit offrir votre montre ?", es: "¿Qué quieres que tenga tu reloj?", pt: "O que o seu relógio precisa ter?" }
    answers:
      swim:
        en: { label: Fit for swimming, for: "100m, 200m, 300m, 10 atm, 10atm, 20 atm, 20atm, 10 bar, 20 bar, 100 meters, 200 meters, diver, dive watch, swimming", ignore: "avoid swimming, before swimming" }
        de: { label: Zum Schwimmen geeignet, for: "10 atm, 20 atm, 10 bar, 20 bar, taucheruhr, schwimmen" }
        fr: { label: Adaptée à la baignade, for: "10 atm, 20 atm, 100 m, 200 m, plongée, natation" }
        es: { label: Apto para nadar, for: "10 atm, 20 atm, 100 m, 200 m, buceo, natación" }
        pt: { label: Pode nadar com ele, for: "10 atm, 20 atm, 100 metros, 200 metros, mergulho, natação" }
      stopwatch:
        en: { label: Stopwatch, for: "chronograph, chrono, stopwatch, tachymeter" }
        de: { label: Stoppuhr, for: "chronograph*, chrono, stoppuhr, stoppfunktion" }
        fr: { label: Chronomètre, for: "chronographe, chrono, tachymètre" }
        es: { label: Cronógrafo, for: "cronógrafo, crono, cronómetro, taquímetro" }
        pt: { label: Cronômetro, for: "cronógrafo, cronômetro, taquímetro" }
      date:
        en: { label: Date display, for: "date window, date display, day date, date function, calendar, datejust" }
        de: { label: Datumsanzeige, for: "datum*, kalender, wochentag*" }
        fr: { label: Affichage de la date, for: "dateur, guichet, calendrier, affichage de la date" }
        es: { label: Calendario, for: "calendario, fechador, ventana de fecha" }
        pt: { label: Calendário, for: "calendário, janela de data, datador" }
      zones:
        en: { label: A second time zone, for: "gmt, dual time, world time*, worldtimer, second time zone" }
        de: { label: Zweite Zeitzone, for: "gmt, weltzeit*, zweite zeitzone, dual time" }
        fr: { label: Second fuseau horaire, for: "gmt, fuseau horaire, heure universelle, double fuseau" }
        es: { label: Segundo huso horario, for: "gmt, hora mundial, huso horario, hora dual" }
        pt: { label: Segundo fuso horário, for: "gmt, hora mundial, fuso horário, dual time" }
      dark:
        en: { label: Readable in the dark, for: "lume, luminous, luminova, lumibrite, backlight, indiglo, tritium" }
        de: { label: Im Dunkeln ablesbar, for: "leuchtzeiger, leuchtmasse, luminova, beleuchtung" }
        fr: { label: Lisible dans le noir, for: "luminescent*, luminova, rétroéclair*" }
        es: { label: Legible a oscuras, for: "luminiscente, luminova, retroilumina*, luz led" }
        pt: { label: Legível no escuro, for: "luminescente, luminova, ponteiros luminosos, luz de fundo" }
      scratch:
        en: { label: Scratch-resistant glass, for: "sapphire crystal, sapphire glass, scratch resistant, scratch proof" }
        de: { label: Kratzfestes Glas, for: "saphirglas, kratzfest*, saphirkristall" }
        fr: { label: Verre anti-rayures, for: "verre saphir, glace saphir, inrayable, anti rayures" }
        es: { label: Cristal antiarañazos, for: "cristal de zafiro, antiarañazos, resistente a los arañazos" }
        pt: { label: Vidro resistente a riscos, for: "cristal de safira, vidro de safira, resistente a riscos" }
  metal:
    kind: tick-any
    text: { en: "Which metals do you like?", de: "Welche Metalle mögen Sie?", fr: "Quels métaux aimez-vous ?", es: "¿Qué metales te gustan?", pt: "De quais metais você gosta?" }
    answers:
      gold:
        en: { label: Solid gold, for: "solid gold, solid 14k, solid 18k, 14k gold, 18k gold, 10k gold, 9ct gold, 18ct gold, yellow gold", against: "gold plated, gold plating, vermeil, gold filled, gold tone, pvd, gold dipped, gold finish, gold electroplat*", ignore: "gold plated over" }
        de: { label: Echtgold, for: "echtgold, massivgold, gelbgold, 585, 750er, 585er, 333er, 750 gold", against: "vergoldet*, goldfarben*" }
        fr: { label: Or massif, for: "or massif, or jaune, or 18 carats, or 9 carats, or 750, or 375", against: "plaqué or, vermeil, doré à l'or" }
        es: { label: Oro macizo, for: "oro macizo, oro amarillo, oro de 18, oro 18k, oro de ley, oro de 14", against: "baño de oro, chapad*, bañad*" }
        pt: { label: Ouro maciço, for: "ouro maciço, ouro amarelo, ouro 18k, ouro 750, ouro 14k", against: "banhad*, folhead*, banho de ouro" }
      plated:
        en: { label: Gold-plated, for: "gold plated, gold plating, vermeil, gold filled, gold tone, gold pvd, gold dipped" }
        de: { label: Vergoldet, for: "vergoldet*, vergoldung, vermeil, goldfarben*, gold filled" }
        fr: { label: Plaqué or, for: "plaqué or, doré, dorée, vermeil, gold filled" }
        es: { label: Baño de oro, for: "baño de oro, chapad* en oro, bañad* en oro, vermeil, dorad*" }
        pt: { label: Banhado a ouro, for: "banhad* a ouro, folhead*, banho de ouro, vermeil, dourad*" }
      silver:
        en: { label: Silver, for: "sterling, silver, 925, argentium", ignore: "silver tone, silver dial, silver colour, silver color, silver plated, silver finish, silver toned" }
        de: { label: Silber, for: "silber, sterlingsilber, 925, 925er, echtsilber" }
        fr: { label: Argent, for: "argent, argent massif, 925, argent sterling" }
        es: { label: Plata, for: "plata, plata de ley, 925, plata esterlina" }
        pt: { label: Prata, for: "prata, prata de lei, 925, prata 950" }
      rose:
        en: { label: Rose gold, for: "rose gold, pink gold, red gold, rosegold" }
        de: { label: Roségold, for: "roségold*, rotgold, rosévergoldet*" }
        fr: { label: Or rose, for: "or rose, doré rose, rose gold" }
        es: { label: Oro rosa, for: "oro rosa, oro rosado, rose gold" }
        pt: { label: Ouro rosé, for: "ouro rosé, ouro rosa, rose gold" }
      white:
        en: { label: White gold or platinum, for: "white gold, platinum, palladium, pt950", ignore: "platinum plated, white gold plated, palladium plated" }
        de: { label: Weißgold oder Platin, for: "weißgold*, platin, palladium" }
        fr: { label: Or blanc ou platine, for: "or blanc, or gris, platine, palladium" }
        es: { label: Oro blanco o platino, for: "oro blanco, platino, paladio" }
        pt: { label: Ouro branco ou platina, for: "ouro branco, platina, paládio" }
      steel:
        en: { label: Steel or titanium, for: "stainless, steel, titanium, tungsten, 316l" }
        de: { label: Edelstahl oder Titan, for: "edelstahl*, titan, wolfram, chirurgenstahl" }
        fr: { label: Acier ou titane, for: "acier, inox, titane, tungstène" }
        es: { label: Acero o titanio, for: "acero, titanio, tungsteno, 316l" }
        pt: { label: Aço ou titânio, for: "aço, inox, titânio, tungstênio" }
  stones:
    kind: tick-any
    types: [rings, necklaces, earrings, bracelets, other]
    text: { en: "Which stones do you love?", de: "Welche Steine mögen Sie?", fr: "Quelles pierres aimez-vous ?", es: "¿Qué piedras te gustan?", pt: "De quais pedras você gosta?" }
    answers:
      diamond:
        en: { label: Diamonds, for: "diamond, natural diamond, lab grown diamond, lab diamond", ignore: "diamond cut, simulated diamond, diamond simulant, diamond alternative, diamond like, diamond shaped, diamond pattern, diamond quilt*, cz diamond" }
        de: { label: Diamanten, for: "diamant, diamanten, diamantring*, brillant, brillanten, labordiamant*" }
        fr: { label: Diamants, for: "diamant, diamant de synthèse, diamant naturel" }
        es: { label: Diamantes, for: "diamante, diamante natural, diamante de laboratorio" }
        pt: { label: Diamantes, for: "diamante, diamante natural, diamante de laboratório" }
      pearl:
        en: { label: Pearls, for: "pearl, akoya, tahitian, keshi, mother of pearl", ignore: "faux pearl, glass pearl, imitation pearl, pearl white" }
        de: { label: Perlen, for: "süßwasserperle*, zuchtperle*, perlenkette, perlenohr*, akoya*, perlmutt" }
        fr: { label: Perles, for: "perle de culture, perle d'eau douce, perle de tahiti, akoya, nacre" }
        es: { label: Perlas, for: "perla, akoya, nácar, madreperla" }
        pt: { label: Pérolas, for: "pérola, akoya, madrepérola" }
      precious:
        en: { label: "Sapphires, rubies, emeralds", for: "sapphire, ruby, rubies, emerald", ignore: "emerald cut, sapphire crystal, sapphire glass, emerald green, ruby red, sapphire blue" }
        de: { label: "Saphir, Rubin, Smaragd", for: "saphir, saphire, rubin, rubine, smaragd, smaragde" }
        fr: { label: "Saphirs, rubis, émeraudes", for: "saphir, rubis, émeraude", ignore: "taille émeraude, verre saphir" }
        es: { label: "Zafiros, rubíes, esmeraldas", for: "zafiro, rubí, rubíes, esmeralda", ignore: "talla esmeralda, cristal de zafiro" }
        pt: { label: "Safiras, rubis, esmeraldas", for: "safira, rubi, esmeralda", ignore: "lapidação esmeralda, cristal de safira" }
      colourful:
        en: { label: Colourful gemstones, for: "amethyst, topaz, garnet, citrine, aquamarine, peridot, tourmaline, morganite, tanzanite, semi precious" }
        de: { label: Farbedelsteine, for: "amethyst*, topas, granat, citrin, aquamarin, turmalin" }
        fr: { label: Pierres fines, for: "améthyste, topaze, grenat, citrine, aigue marine, tourmaline" }
        es: { label: Gemas de color, for: "amatista, topacio, granate, citrino, aguamarina, turmalina" }
        pt: { label: Gemas coloridas, for: "ametista, topázio, granada, citrino, água marinha, turmalina" }
      natural:
        en: { label: Opals and natural stones, for: "opal, moonstone, turquoise, onyx, jade, lapis, agate, labradorite, rose quartz, malachite, amber, tigers eye", ignore: "turquoise enamel, jade green" }
        de: { label: Opale und Natursteine, for: "opal, mondstein, onyx, jade, rosenquarz, bernstein, achat" }
        fr: { label: Opales et pierres naturelles, for: "opale, pierre de lune, onyx, jade, quartz rose, agate, labradorite" }
        es: { label: Ópalos y piedras naturales, for: "ópalo, piedra luna, ónix, jade, cuarzo rosa, ágata" }
        pt: { label: Opalas e pedras naturais, for: "opala, pedra da lua, ônix, jade, quartzo rosa, ágata" }
      crystal:
        en: { label: Crystals and zirconia, for: "zirconia, cz, crystal, rhinestone, swarovski, simulated diamond", ignore: "sapphire crystal, mineral crystal, crystal clear" }
        de: { label: Kristalle und Zirkonia, for: "zirkonia*, kristall*, strass*, swarovski" }
        fr: { label: Cristaux et zirconium, for: "zirconium, zircon, cristal, cristaux, strass" }
        es: { label: Cristales y circonitas, for: "circonita, zirconia, cristal, cristales, strass" }
        pt: { label: Cristais e zircônias, for: "zircônia, cristal, cristais, strass" }
      moissanite:
        en: { label: Moissanite, for: "moissanite, moissanite stone" }
        de: { label: Moissanit, for: "moissanit*, moissanite" }
        fr: { label: Moissanite, for: "moissanite, pierre moissanite" }
        es: { label: Moissanita, for: "moissanita, moisanita" }
        pt: { label: Moissanite, for: "moissanite, moissanita" }
  needs:
    kind: tick-any
    types: [rings, necklaces, earrings, bracelets, other]
    text: { en: "What else matters to you?", de: "Was ist Ihnen außerdem wichtig?", fr: "Qu'est-ce qui compte aussi pour vous ?", es: "¿Qué más te importa?", pt: "O que mais importa para você?" }
    answers:
      sensitive:
        en: { label: Kind to sensitive skin, for: "hypoallergenic, nickel free, sensitive skin, sensitive ears, implant grade, surgical steel, nickel allergy" }
        de: { label: Hautfreundlich, for: "hypoallergen*, nickelfrei*, allergikerfreundlich*, antiallergen*, empfindliche haut" }
        fr: { label: Pour peaux sensibles, for: "hypoallergénique, sans nickel, peau sensible, oreilles sensibles, acier chirurgical" }
        es: { label: Para piel sensible, for: "hipoalergénic*, sin níquel, libre de níquel, piel sensible, acero quirúrgico" }
        pt: { label: Para pele sensível, for: "hipoalergênic*, antialérgic*, sem níquel, livre de níquel, aço cirúrgico" }
      water:
        en: { label: Can get wet, for: "waterproof, water resistant, tarnish free, tarnish resistant, anti tarnish, non tarnish, sweatproof, shower safe, shower proof" }
        de: { label: Wasserfest, for: "wasserfest*, anlaufgeschützt*, läuft nicht an, schweißfest*" }
        fr: { label: Résiste à l'eau, for: "résistant* à l'eau, résiste à l'eau, waterproof, ne noircit pas, ne ternit pas" }
        es: { label: Se puede mojar, for: "resistente al agua, waterproof, se puede mojar, no se oscurece, no se oxida" }
        pt: { label: Pode molhar, for: "à prova d'água, resistente à água, pode molhar, não escurece" }
      personal:
        en: { label: Can be personalised, for: "personalis*, personaliz*, engravable, engraving, monogram*, name necklace, custom name, your initial, choose initial, initial pendant, initial necklace, initial charm", likely: "initial" }
        de: { label: Personalisierbar, for: "personalisier*, gravur*, gravierbar*, initiale*, namenskette" }
        fr: { label: Personnalisable, for: "personnalis*, gravure, à graver, initiale, prénom" }
        es: { label: Personalizable, for: "personaliz*, grabado, grabable, inicial, con nombre" }
        pt: { label: Personalizável, for: "personaliz*, gravação, inicial, com nome" }
      adjustable:
        en: { label: Adjustable size, for: "adjustable, extender, resizable, open ring, slider clasp" }
        de: { label: Größenverstellbar, for: "verstellbar*, größenverstellbar*, verlängerungskett*, offener ring" }
        fr: { label: Taille réglable, for: "réglable, ajustable, chaînette d'extension, bague ouverte" }
        es: { label: Talla ajustable, for: "ajustable, regulable, extensor, alargador" }
        pt: { label: Tamanho ajustável, for: "ajustável, regulável, extensor, anel aberto" }
      layer:
        en: { label: Good for layering, for: "layering, layered, stackable, stacking, ear stack, mix and match" }
        de: { label: Gut kombinierbar, for: "layering*, stacking*, stapelring*, mehrreihig*" }
        fr: { label: À superposer, for: "superposer, accumul*, empilable, multirang" }
        es: { label: Para combinar en capas, for: "layering, apilable, superponer, en capas" }
        pt: { label: Bom para fazer mix, for: "mix de colares, mix de anéis, mix de pulseiras, sobreposição" }
      clip:
        en: { label: No piercing needed, for: "clip on, non pierced, unpierced, no piercing, ear cuff" }
        de: { label: Ohne Ohrloch, for: "ohrclip*, ohne ohrloch, ohrklemme*, ear cuff" }
        fr: { label: Sans perçage, for: "à clip, non percées, sans perçage, ear cuff" }
        es: { label: Sin agujero, for: "de clip, sin agujero, sin perforación, ear cuff" }
        pt: { label: Sem precisar de furo, for: "de pressão, sem furo, piercing fake, ear cuff" }
