# Gifts, cards, party supplies, decorations and stationery.
name: { en: "Gifts, party & stationery", de: "Geschenke, Party & Papeterie", fr: "Cadeaux, fête et papeterie", es: "Regalos, fiesta y papelería", pt: "Presentes, festa e papelaria" }
about:
  en: "gift shop, keepsake, personalised gift, personalized gift, novelty, greeting card, envelope, blank inside, party supplies, party decorations, balloons, helium, bunting, confetti, gift wrap, stationery, journaling, party favors, party favours"
  de: "geschenkartikel, personalisiert* geschenk*, grußkarte*, umschlag, partydeko*, partyzubehör, luftballon*, konfetti, geschenkpapier, papeterie, schreibwaren"
  fr: "cadeau personnalisé, carte de vœux, enveloppe, décoration de fête, articles de fête, hélium, confettis, papier cadeau, papeterie, carterie"
  es: "regalo personalizado, tarjeta de felicitación, artículos de fiesta, decoración de fiesta, globos, helio, confeti, papel de regalo, papelería"
  pt: "presente personalizado, presentes criativos, artigos para festa, decoração de festa, balões, gás hélio, lembrancinha, papel de presente, papelaria"
types:
  gifts:
    en: { label: Gifts & keepsakes, for: "keepsake, personalised gift, personalized gift, novelty gift, keyring, key ring, keychain, fridge magnet, photo album, memory box, music box, snow globe, figurine, plaque, enamel pin, novelty mug, personalised mug, personalized mug, souvenir, money box, key chain, keyfob, pin badge, button badge, trinket box, trinket dish, paperweight, hip flask, piggy bank, photo book, photo gift, novelty socks, gag gift, lucky charm, suncatcher, dreamcatcher, coaster, flower bouquet, rose bouquet, hand tied bouquet, bridal bouquet, flower arrangement, floral arrangement, fresh flowers, letterbox flowers, preserved roses, flower subscription" }
    de: { label: Geschenke & Andenken, for: "geschenkartikel, schlüsselanhänger, fotogeschenk*, erinnerungsbox, fotoalbum, spieluhr, schneekugel, spardose, glücksbringer, fototasse, kühlschrankmagnet, flachmann, fotobuch, schutzengel, traumfänger, anstecker, scherzartikel, blumenstrauß, blumensträuße, rosenstrauß, brautstrauß, blumengesteck, schnittblumen, rosenbox" }
    fr: { label: Cadeaux et souvenirs, for: "cadeau personnalisé, porte clés, porte clef, magnet, album photo, boîte à souvenirs, boîte à musique, boule à neige, tirelire, mug personnalisé, livre photo, attrape rêves, porte bonheur, flasque, dessous de verre, bouquet de fleurs, bouquet de roses, bouquet de mariée, composition florale, fleurs fraîches, rose éternelle" }
    es: { label: Regalos y recuerdos, for: "regalo personalizado, llavero, imán de nevera, álbum de fotos, caja de recuerdos, caja de música, bola de nieve, hucha, taza personalizada, alcancía, fotolibro, atrapasueños, posavasos, portavasos, petaca, recuerdo personalizado, ramo de flores, ramo de rosas, ramo de novia, arreglo floral, arreglo de flores, rosas preservadas, caja de rosas" }
    pt: { label: Presentes e lembranças, for: "presente personalizado, chaveiro, ímã de geladeira, álbum de fotos, caixa de música, globo de neve, cofrinho, caneca personalizada, porta chaves, mealheiro, íman, fotolivro, porta copos, filtro dos sonhos, buquê, ramo de flores, ramo de rosas, arranjo de flores, arranjo floral, rosas preservadas" }
  hampers:
    en: { label: Gift boxes & hampers, for: "gift hamper, gift basket, care package, pamper box, letterbox gift, curated gift box, christmas hamper, food hamper, gift crate, gift tower, treat box, pamper hamper, wine hamper, chocolate hamper, cheese hamper, birthday hamper, baby hamper, self care box" }
    de: { label: Geschenkboxen & Körbe, for: "geschenkkorb, geschenkkörbe, präsentkorb, geschenkbox, wellnessbox, geschenkkiste, präsentbox, fresskorb, überraschungsbox" }
    fr: { label: Coffrets et paniers, for: "panier cadeau, panier garni, box cadeau, corbeille cadeau, panier gourmand, coffret gourmand, corbeille gourmande" }
    es: { label: Cestas y cajas regalo, for: "cesta de regalo, cesta regalo, cesta de navidad, caja regalo, desayuno sorpresa, canasta de regalo, canasta navideña, ancheta, arcón navideño, lote de navidad, cesta gourmet" }
    pt: { label: Cestas e caixas, for: "cesta de presente, cesta de café da manhã, cesta de natal, caixa surpresa, box presente, cabaz, cabazes, cesta gourmet, cesta de chocolates, kit presente" }
  cards:
    en: { label: Cards & invitations, for: "greeting card, greetings card, birthday card, christmas card, thank you card, wedding card, anniversary card, sympathy card, day card, baby card, pop up card, notecard, note card, postcard, invitation, save the date, congratulations card, get well card, new home card, retirement card, engagement card, valentine's card, easter card, holiday card, blank card, boxed cards, place cards, rsvp card, notelets, envelopes" }
    de: { label: Karten & Einladungen, for: "grußkarte*, glückwunschkarte*, geburtstagskarte*, weihnachtskarte*, postkarte*, klappkarte*, einladungskarte*, dankeskarte*, trauerkarte*, hochzeitskarte*, osterkarte*, geburtskarte*, tischkarte*, briefumschlag, briefumschläge" }
    fr: { label: Cartes et faire-part, for: "carte de vœux, carte de voeux, carte d'anniversaire, carte anniversaire, carte postale, faire part, carte d'invitation, carte de remerciement, cartes de vœux, carte de noël, carte de félicitations, carte double, marque place, enveloppes" }
    es: { label: Tarjetas e invitaciones, for: "tarjeta de felicitación, tarjeta de cumpleaños, tarjeta de navidad, postal, postales, invitación, invitaciones, tarjeta de agradecimiento, tarjeta de boda, tarjeta navideña, tarjeta de saludo" }
    pt: { label: Cartões e convites, for: "cartão de aniversário, cartão de natal, cartão comemorativo, cartão postal, cartão de agradecimento, convite, cartões de natal, cartão de felicitações, postal, postais" }
  wrap:
    en: { label: Gift wrap, for: "gift wrap, wrapping paper, gift bag, gift tag, tissue paper, gift ribbon, gift bow, curling ribbon, wrapping sheet, roll wrap, gift wrapping, gift label, bottle bag, empty gift box, cellophane wrap, pull bow, satin ribbon, furoshiki" }
    de: { label: Geschenkverpackung, for: "geschenkpapier, geschenktüte*, geschenkband, geschenkanhänger, seidenpapier, geschenkverpackung, geschenktasche*, geschenkschachtel*, geschenkschleife*, geschenkfolie, kräuselband" }
    fr: { label: Emballages cadeaux, for: "papier cadeau, sac cadeau, pochette cadeau, étiquette cadeau, papier de soie, bolduc, emballage cadeau, boîte cadeau vide, ruban cadeau, nœud cadeau" }
    es: { label: Envoltorios, for: "papel de regalo, bolsa de regalo, etiqueta de regalo, papel de seda, lazo de regalo, papel para regalo, bolsa para regalo, moño de regalo, cinta de regalo, papel china, envoltorio" }
    pt: { label: Embalagens, for: "papel de presente, sacola de presente, embalagem para presente, papel de seda, laço para presente, papel de embrulho, saco de presente, caixa para presente, fita de presente, fitilho" }
  decorations:
    en: { label: Balloons & decorations, for: "balloon, balloon arch, bunting, garland, party banner, birthday banner, party decoration, backdrop, confetti, streamers, honeycomb decoration, bauble, christmas ornament, christmas decoration, tree decoration, hanging decoration, wreath, tinsel, halloween decoration, helium canister, balloon pump, balloon weight, paper lantern, paper fan, foil curtain, table decoration, centrepiece, centerpiece, party sign, christmas tree, tree topper, tree skirt, christmas stocking, nativity set, advent calendar, easter decoration" }
    de: { label: Ballons & Deko, for: "*ballon, girlande*, wimpelkette, partydeko*, konfetti, luftschlangen, christbaumkugel*, weihnachtsdeko*, baumschmuck, osterdeko*, tischdeko*, ballongas, lampion*, streudeko, adventskranz, adventskalender, weihnachtskugel*, lametta, weihnachtsbaum" }
    fr: { label: Ballons et décorations, for: "ballon de baudruche, ballon aluminium, ballon chiffre, ballon hélium, arche de ballons, guirlande, banderole, confettis, boule de noël, décoration de noël, décoration de fête, ballon latex, ballons de baudruche, lampion, fanions, sapin de noël, calendrier de l'avent, crèche de noël, centre de table" }
    es: { label: Globos y decoración, for: "globo, guirnalda, banderín, banderines, confeti, serpentina, photocall, adorno navideño, bola de navidad, decoración de fiesta, esferas navideñas, árbol de navidad, corona navideña, calendario de adviento, pesebre, espumillón, centro de mesa, cortina metálica" }
    pt: { label: Balões e decoração, for: "balão, balões, bexiga, bandeirola, guirlanda, painel de festa, confete, enfeite de natal, bola de natal, decoração de festa, bandeirinhas, grinalda, árvore de natal, presépio, festão, cortina metalizada, centro de mesa" }
  party:
    en: { label: Party supplies, for: "paper plates, party plates, paper cups, party cups, paper napkins, party napkins, table cover, paper straws, cake topper, birthday candles, cake candles, party bag, party favor, party favour, party hat, piñata, photo props, christmas crackers, party kit, party supplies, fancy dress, party tableware, disposable plates, disposable cups, wooden cutlery, cupcake topper, cupcake cases, number candle, cake sparkler, party popper, party blower, goodie bag, favour box, favor box, wedding favour, wedding favor, party mask, birthday sash, halloween costume, glow sticks" }
    de: { label: Partyzubehör, for: "pappteller, pappbecher, papierservietten, partygeschirr, cake topper, tortendeko*, geburtstagskerze*, mitgebsel, partyhüte, piñata, gastgeschenk*, einweggeschirr, papierstrohhalme, partytüte*, wunderkerze*, zahlenkerze*, faschingskostüm, karnevalskostüm" }
    fr: { label: Articles de fête, for: "assiettes en carton, gobelets en carton, serviettes en papier, vaisselle jetable, cake topper, bougie d'anniversaire, cotillons, piñata, cadeau invité, nappe en papier, pailles en papier, chapeau de fête, bougie chiffre, boîte à dragées, déguisement" }
    es: { label: Artículos de fiesta, for: "platos de cartón, vasos de cartón, servilletas de papel, vajilla desechable, cake topper, vela de cumpleaños, cotillón, piñata, detalles para invitados, platos desechables, vasos desechables, platos descartables, mantel desechable, gorro de fiesta, bolsitas de dulces, dulcero, velas de número, disfraz, disfraces, antifaz" }
    pt: { label: Artigos de festa, for: "prato descartável, pratos de papel, copo descartável, guardanapo de papel, topo de bolo, vela de aniversário, lembrancinha, chapéu de festa, forminha, kit festa, copos de papel, talheres descartáveis, canudo de papel, sacolinha surpresa, língua de sogra, vela de número, fantasia infantil" }
  notebooks:
    en: { label: Notebooks & planners, for: "journal, planner, diary, diaries, notepad, lined notebook, dotted notebook, spiral notebook, hardcover notebook, a5 notebook, pocket notebook, notebook, wall calendar, desk calendar, guest book, sticky notes, exercise book, memo pad, desk pad, legal pad, writing pad, list pad, planner inserts, ring binder, index cards, writing paper, letter set, weekly planner" }
    de: { label: Notizbücher & Planer, for: "notizbuch, notizbücher, notizheft*, notizblock, tagebuch, planer, terminplaner, taschenkalender, wandkalender, gästebuch, haftnotizen, schulheft*, collegeblock, ringbuch, wochenplaner, tischkalender, buchkalender, adressbuch, briefpapier, karteikarten" }
    fr: { label: Carnets et agendas, for: "carnet, cahier, agenda, bloc notes, planner, semainier, calendrier mural, livre d'or, journal intime, calendrier de bureau, papier à lettres, notes adhésives, répertoire, classeur à anneaux" }
    es: { label: Cuadernos y agendas, for: "cuaderno, libreta, agenda, planificador, bloc de notas, calendario de pared, libro de firmas, notas adhesivas, block de notas, calendario de mesa, calendario de escritorio, carpeta de anillas, papel de carta, anotador" }
    pt: { label: Cadernos e planners, for: "caderno, caderneta, agenda, planner, bloco de notas, calendário de mesa, fichário, bloco adesivo, calendário de parede, diário pessoal, papel de carta, notas adesivas, dossier de argolas" }
  pens:
    en: { label: Pens & desk, for: "ballpoint, fountain pen, gel pen, rollerball pen, pen set, fineliner, mechanical pencil, pencil case, pencil set, highlighter pen, eraser, washi tape, sticker, sticker sheet, bookmark, paper clips, stapler, rubber stamp, ball pen, biro, pen refill, ink bottle, bottled ink, permanent marker, whiteboard marker, hb pencil, pencil sharpener, pencil pouch, pen holder, pen pot, desk organiser, desk organizer, letter tray, letter opener, tape dispenser, hole punch, push pins, binder clips, glue stick, correction tape, wax seal, clipboard" }
    de: { label: Stifte & Schreibtisch, for: "kugelschreiber, füller, füllfederhalter, gelstift*, bleistift*, fineliner, textmarker, federmäppchen, washi tape, sticker, aufkleber, lesezeichen, tintenroller, radiergummi, anspitzer, stiftehalter, mäppchen, büroklammer*, locher, tacker, klebestift, siegelwachs" }
    fr: { label: Stylos et fournitures, for: "stylo, stylo plume, porte mine, surligneur, crayon à papier, trousse scolaire, masking tape, sticker, autocollant, marque page, stylo bille, taille crayon, pot à crayons, agrafeuse, trombones de bureau, gomme à effacer, cire à cacheter" }
    es: { label: Bolígrafos y escritorio, for: "bolígrafo, pluma estilográfica, portaminas, subrayador, estuche escolar, washi tape, pegatina, sticker, marcapáginas, lapicero, lapicera, birome, esfero, resaltador, marcatextos, sacapuntas, goma de borrar, grapadora, engrapadora, cartuchera, calcomanía, portalápices" }
    pt: { label: Canetas e acessórios, for: "caneta, lapiseira, marca texto, estojo escolar, washi tape, cartela de adesivos, marcador de página, grampeador, esferográfica, apontador, afia lápis, borracha escolar, agrafador, porta canetas, porta lápis, autocolante, marcador de livro" }
questions:
  occasion:
    kind: tick-any
    types: [gifts, hampers, cards, wrap, decorations, party]
    text: { en: "What is the occasion?", de: "Für welchen Anlass suchen Sie etwas?", fr: "Pour quelle occasion ?", es: "¿Para qué ocasión es?", pt: "Qual é a ocasião?" }
    all: { en: "any occasion, all occasions, every occasion", de: "jeden anlass, alle anlässe", fr: "toutes les occasions, toute occasion", es: "cualquier ocasión, toda ocasión", pt: "qualquer ocasião, todas as ocasiões" }
    answers:
      birthday:
        en: { label: Birthday, for: "birthday, bday, b day, 18th birthday, many happy returns" }
        de: { label: Geburtstag, for: "*geburtstag*, happy birthday, wiegenfest" }
        fr: { label: Anniversaire, for: "anniversaire, anniv, happy birthday", ignore: "anniversaire de mariage" }
        es: { label: Cumpleaños, for: "cumpleaños, cumple, cumpleañer*, happy birthday" }
        pt: { label: Aniversário, for: "aniversário, aniversariante, parabéns, niver, dia de anos", ignore: "aniversário de casamento, aniversário de namoro" }
      christmas:
        en: { label: Christmas, for: "christmas, xmas, santa, stocking filler, stocking stuffer, holiday season, holiday gift, advent calendar, festive season, festive period, festive gift", likely: "festive", ignore: "santa fe, santa cruz, santa barbara, santa monica" }
        de: { label: Weihnachten, for: "weihnacht*, advent*, nikolaus*, heiligabend, christbaum*, wichtel*, xmas" }
        fr: { label: Noël, for: "noël, avent, fêtes de fin d'année, réveillon de noël, père noël, secret santa" }
        es: { label: Navidad, for: "navidad*, navideñ*, adviento, reyes magos, papá noel, nochebuena, santa claus, amigo invisible, viejito pascuero" }
        pt: { label: Natal, for: "natal, natalin*, papai noel, advento, festas de fim de ano, pai natal, amigo secreto" }
      wedding:
        en: { label: Wedding, for: "wedding, bridal, bride, groom, bridesmaid, groomsmen, newlywed, hen party, bachelorette, just married, engagement gift, engagement card, engagement party, engagement present, just engaged", likely: "engagement", ignore: "wedding anniversary" }
        de: { label: Hochzeit, for: "hochzeit*, braut*, bräutigam, verlobung*, trauzeug*, jga, standesamt, polterabend, just married" }
        fr: { label: Mariage, for: "mariage, mariée, mariés, fiançailles, demoiselle d'honneur, evjf, pacs, témoin de mariage, evg", ignore: "anniversaire de mariage" }
        es: { label: Boda, for: "boda, nupcial*, novios, matrimonio, dama de honor, despedida de soltera, pedida, casamiento, recién casados, compromiso matrimonial" }
        pt: { label: Casamento, for: "casamento, noiva, noivo, noivado, madrinha, padrinho, chá de panela, despedida de solteira, recém casados", ignore: "aniversário de casamento" }
      baby:
        en: { label: New baby, for: "new baby, baby shower, newborn, christening, baptism, gender reveal, new parents, new mum, new mom, mum to be, mom to be" }
        de: { label: Geburt & Taufe, for: "geburt, taufe, babyparty, babyshower, baby shower, neugeboren*, taufgeschenk*, werdende eltern, gender reveal, werdende mama" }
        fr: { label: Naissance et baptême, for: "naissance, baptême, baby shower, nouveau né, future maman, jeunes parents, gender reveal, futurs parents" }
        es: { label: Nacimiento o bautizo, for: "nacimiento, bautizo, baby shower, recién nacido, futura mamá, revelación de género, bautismo, futuros padres" }
        pt: { label: Chegada do bebê, for: "chá de bebê, chá revelação, batizado, recém nascido, maternidade, nascimento, batismo, futura mamãe, futuros pais" }
      romance:
        en: { label: Date or anniversary, for: "anniversary, valentine*, date night, romantic, i love you, first date", likely: "romance", ignore: "anniversary edition, work anniversary" }
        de: { label: Date oder Jahrestag, for: "valentinstag*, jahrestag, hochzeitstag, romantisch*, ich liebe dich, date night, verliebte", likely: "date" }
        fr: { label: En amoureux, for: "saint valentin, romantique, en amoureux, anniversaire de mariage, je t'aime, tête à tête" }
        es: { label: Cita o aniversario, for: "san valentín, aniversario, romántic*, enamorados, te quiero, cita romántica, te amo, amor y amistad", likely: "cita" }
        pt: { label: Momento a dois, for: "dia dos namorados, romântic*, a dois, aniversário de namoro, aniversário de casamento, bodas, te amo, são valentim, amo te" }
      thanks:
        en: { label: Saying thank you, for: "thank you gift, thank you card, say thank you, say thanks, saying thank you, hostess gift, host gift, appreciation gift, teacher appreciation, show your appreciation, token of appreciation, show your gratitude, express gratitude", likely: "appreciation, gratitude" }
        de: { label: Danke sagen, for: "dankeschön, danke sagen, dankeskarte*, wertschätzung, mitbringsel" }
        fr: { label: Remerciement, for: "remerciement, remercier, dire merci, carte merci, gratitude" }
        es: { label: Dar las gracias, for: "agradecimiento, agradecer, dar las gracias, gratitud" }
        pt: { label: Agradecimento, for: "agradecimento, agradecer, gratidão, dizer obrigad*" }
      parents:
        en: { label: Mother's or Father's Day, for: "mother's day, mothers day, father's day, fathers day, mothering sunday" }
        de: { label: Mutter- oder Vatertag, for: "muttertag*, vatertag*" }
        fr: { label: Fête des mères/pères, for: "fête des mères, fête des pères, fête des grands mères" }
        es: { label: Día de la Madre/Padre, for: "día de la madre, día del padre, día de las madres" }
        pt: { label: Dia das Mães/Pais, for: "dia das mães, dia dos pais, dia dos avós" }
      congratulations:
        en: { label: Congratulations, for: "congratulations, congrats, graduation, graduate, well done, new job, retirement, new home, housewarming, good luck, job promotion, work promotion", likely: "promotion" }
        de: { label: Glückwunsch, for: "abschluss, abitur, bestanden*, neuer job, ruhestand, einzug, einweihung*, einschulung, viel glück, beförderung, führerschein" }
        fr: { label: Félicitations, for: "félicitations, bravo, diplôme, retraite, crémaillère, nouveau travail, bonne chance, promotion professionnelle, réussite aux examens" }
        es: { label: Enhorabuena, for: "enhorabuena, felicitaciones, graduación, jubilación, casa nueva, nuevo trabajo, buena suerte, ascenso, egresad*, titulación" }
        pt: { label: Uma conquista, for: "formatura, aposentadoria, casa nova, novo emprego, boa sorte, finalista, licenciatura", likely: "conquista, aprovação" }
      sympathy:
        en: { label: Thinking of you, for: "thinking of you, sympathy, get well, condolence, bereavement, in memory, sorry for your loss, miss you, sending hugs, memorial gift, memorial keepsake, pet memorial, in loving memory", likely: "memorial" }
        de: { label: Trost & Genesung, for: "gute besserung, trauer*, beileid*, denk an dich, genesung*, trost*" }
        fr: { label: Une pensée, for: "condoléances, bon rétablissement, deuil, je pense à toi, réconfort" }
        es: { label: Dar ánimos, for: "pésame, condolencias, mejórate, recupérate, pienso en ti, mucho ánimo" }
        pt: { label: Um gesto de apoio, for: "pêsames, condolências, melhoras, pensando em você, saudade" }
      halloween:
        en: { label: Halloween, for: "halloween, spooky, trick or treat" }
        de: { label: Halloween, for: "halloween*, grusel*, süßes oder saures" }
        fr: { label: Halloween, for: "halloween, effrayant*, bonbons ou un sort" }
        es: { label: Halloween, for: "halloween, truco o trato, día de muertos, terrorífic*" }
        pt: { label: Halloween, for: "halloween, dia das bruxas, doces ou travessuras" }
      easter:
        en: { label: Easter, for: "easter, egg hunt, easter bunny" }
        de: { label: Ostern, for: "ostern, osterhase*, osterei*, osternest*, osterdeko*, osterfest" }
        fr: { label: Pâques, for: "pâques, chasse aux œufs, lapin de pâques" }
        es: { label: Pascua, for: "pascua, semana santa, conejo de pascua" }
        pt: { label: Páscoa, for: "páscoa, coelho da páscoa, caça aos ovos" }
  writing:
    kind: tick-any
    types: [notebooks, pens]
    text: { en: "What will you use it for?", de: "Wofür möchten Sie es nutzen?", fr: "À quoi vous servira-t-il ?", es: "¿Para qué lo vas a usar?", pt: "Para que você vai usar?" }
    answers:
      planning:
        en: { label: Getting organised, for: "planning, planner, to do list, schedule, goal setting, productivity, habit tracker, weekly plan*, monthly plan*, week to view, stay organi*, get organi*, organise your, organize your", likely: "organis*, organiz*, weekly, monthly" }
        de: { label: Planen & Organisieren, for: "planen, planung, planer, organis*, to do, termine, wochenübersicht, wochenplan*, monatsübersicht" }
        fr: { label: M'organiser, for: "organis*, planifi*, planning, to do list, semainier, rendez vous, emploi du temps" }
        es: { label: Organizarme, for: "organiz*, planific*, tareas, semana vista, objetivos, planeador, vista semanal" }
        pt: { label: Me organizar, for: "organiz*, planej*, planner, tarefas, metas, visão semanal" }
      journalling:
        en: { label: Keeping a journal, for: "journaling, journalling, bullet journal, bujo, gratitude, prompts, dot grid, dotted, your thoughts, self reflection, daily reflection", likely: "reflection, thoughts" }
        de: { label: Tagebuch schreiben, for: "tagebuch*, journaling, bullet journal, dankbarkeit*, punktraster, ihre gedanken, deine gedanken" }
        fr: { label: Tenir un journal, for: "journal intime, journaling, bullet journal, gratitude, pointillé*, vos pensées" }
        es: { label: Llevar un diario, for: "diario personal, journaling, bullet journal, gratitud, punteado, tus pensamientos" }
        pt: { label: Escrever um diário, for: "meu diário, journaling, bullet journal, gratidão, pontilhad*, seus pensamentos" }
      notes:
        en: { label: Work & study, for: "note taking, taking notes, school, student, study*, university, college, office, meeting, lined, ruled" }
        de: { label: Arbeit & Lernen, for: "notizen, schule, uni, studium, büro*, meeting, liniert*, kariert*" }
        fr: { label: Travail et études, for: "prise de notes, école, étudiant*, bureau, réunion, ligné*, en cours, université" }
        es: { label: Trabajo y estudios, for: "apuntes, colegio, estudi*, universidad, oficina, reuniones, rayado, escuela, cuadriculad*" }
        pt: { label: Trabalho e estudos, for: "anotações, escola*, estud*, faculdade, escritório, pautad*, quadriculad*, apontamentos" }
      creative:
        en: { label: Drawing & crafting, for: "drawing, sketch*, doodl*, scrapbook*, lettering, calligraphy, colouring, coloring, crafting, blank pages" }
        de: { label: Zeichnen & Basteln, for: "zeichnen, skizz*, basteln, *lettering, kalligrafie, scrapbook*, blanko" }
        fr: { label: Dessin et créations, for: "dessin*, croquis, scrapbook*, lettering, calligraphie, coloriage" }
        es: { label: Dibujo y manualidades, for: "dibuj*, boceto, scrapbook*, lettering, caligrafía, manualidades" }
        pt: { label: Desenho e criação, for: "desenh*, esboço, scrapbook*, lettering, caligrafia, sem pauta" }
      letters:
        en: { label: Writing letters, for: "letter writing, writing letters, correspondence, pen pal, snail mail, writing paper, wax seal" }
        de: { label: Briefe schreiben, for: "briefe, briefpapier, korrespondenz, siegel*" }
        fr: { label: Écrire des lettres, for: "correspondance, papier à lettres, courrier, cachet de cire" }
        es: { label: Escribir cartas, for: "cartas, correspondencia, papel de carta, lacre" }
        pt: { label: Escrever cartas, for: "cartas, correspondência, papel de carta, sinete" }
  job:
    kind: tick-any
    broad: true
    text: { en: "What would you like to do?", de: "Was haben Sie vor?", fr: "Que souhaitez-vous faire ?", es: "¿Qué quieres hacer?", pt: "O que você quer fazer?" }
    answers:
      present:
        en: { label: Give a present, for: "gift idea, gift for, perfect gift, gift set, hamper, gift basket, she loved it, he loved it" }
        de: { label: Etwas schenken, for: "geschenkidee, geschenk für, geschenkset, geschenkkorb, zum verschenken, präsentkorb" }
        fr: { label: Faire un cadeau, for: "idée cadeau, cadeau pour, coffret cadeau, panier garni, à offrir, cadeau idéal" }
        es: { label: Hacer un regalo, for: "idea de regalo, regalo para, cesta de regalo, para regalar, regalo perfecto" }
        pt: { label: Dar um presente, for: "ideia de presente, presente para, cesta de presente, para presentear, presente perfeito, prenda para, cabaz" }
      message:
        en: { label: Send a message, for: "greeting card, greetings card, birthday card, blank inside, with envelope, postcard, invitation" }
        de: { label: Grüße senden, for: "grußkarte, glückwunschkarte, postkarte, einladung*" }
        fr: { label: Envoyer un mot, for: "carte de vœux, carte postale, avec enveloppe, invitation" }
        es: { label: Enviar un mensaje, for: "tarjeta de felicitación, postal, con sobre, invitación" }
        pt: { label: Mandar uma mensagem, for: "cartão de aniversário, cartão postal, com envelope, convite" }
      wrap:
        en: { label: Wrap a gift, for: "wrapping paper, gift bag, gift tag, tissue paper, curling ribbon, gift wrap roll" }
        de: { label: Ein Geschenk verpacken, for: "geschenkpapier, geschenktüte, geschenkband, geschenkanhänger" }
        fr: { label: Emballer un cadeau, for: "papier cadeau, sac cadeau, bolduc, papier de soie" }
        es: { label: Envolver un regalo, for: "papel de regalo, bolsa de regalo, papel de seda" }
        pt: { label: Embrulhar um presente, for: "papel de presente, sacola de presente, papel de seda" }
      decorate:
        en: { label: Decorate a room, for: "balloon, banner, bunting, garland, backdrop, bauble, wreath, confetti" }
        de: { label: Dekorieren, for: "*ballon*, girlande, wimpelkette, konfetti, banner, kranz, baumschmuck" }
        fr: { label: Décorer, for: "ballon, guirlande, banderole, confettis, boule de noël, couronne, fanions" }
        es: { label: Decorar, for: "globo, guirnalda, banderín, confeti, photocall, pancarta, adorno" }
        pt: { label: Decorar, for: "balão, balões, bandeirola, confete, guirlanda, painel de festa, enfeite" }
      host:
        en: { label: Host a party, for: "paper plate, paper cup, napkin, cake topper, party bag, party favor, party favour, party hat, pinata" }
        de: { label: Ein Fest ausrichten, for: "pappteller, pappbecher, servietten, mitgebsel, cake topper, partyhüte, piñata" }
        fr: { label: Recevoir, for: "assiettes en carton, gobelet, serviettes en papier, piñata, cake topper, cotillons" }
        es: { label: Dar una fiesta, for: "platos de papel, vasos de papel, servilletas, piñata, cotillón, cake topper, platos desechables" }
        pt: { label: Dar uma festa, for: "prato descartável, copo descartável, guardanapo, topo de bolo, lembrancinha, chapéu de festa" }
      write:
        en: { label: Write things down, for: "notebook, journal, diary, planner, notepad, fountain pen, ballpoint, writes smoothly" }
        de: { label: Etwas aufschreiben, for: "notizbuch, tagebuch, planer, füller, kugelschreiber, notizblock, terminkalender" }
        fr: { label: Écrire, for: "carnet, agenda, bloc notes, stylo, cahier, journal intime" }
        es: { label: Escribir, for: "cuaderno, libreta, agenda, bolígrafo, diario personal, lapicero, bloc de notas" }
        pt: { label: Anotar, for: "caderno, agenda, planner, caneta, bloco de notas, caderneta, esferográfica" }
  recipient:
    kind: pick-one
    types: [gifts, hampers, cards, notebooks, pens]
    text: { en: "Who is it for?", de: "Für wen ist es?", fr: "C'est pour qui ?", es: "¿Para quién es?", pt: "Para quem é?" }
    answers:
      partner:
        en: { label: My partner, for: "wife, husband, girlfriend, boyfriend, fiancé, fiancée, my partner, your partner, other half, significant other, valentine*, anniversary gift, soulmate, romantic gift", likely: "romantic", ignore: "boyfriend fit, boyfriend jeans" }
        de: { label: Partner oder Partnerin, for: "ehefrau, ehemann, meine frau, meinen mann, partnerin, meinen partner, valentinstag*, romantisch*, jahrestag, lieblingsmensch*" }
        fr: { label: Ma moitié, for: "ma femme, mon mari, épouse, époux, conjoint*, chéri, chérie, votre moitié, saint valentin, romantique, amoureux" }
        es: { label: Mi pareja, for: "pareja, esposa, esposo, marido, mi mujer, mi novio, mi novia, san valentín, romántic*, enamorados" }
        pt: { label: Meu amor, for: "esposa, esposo, marido, namorado, namorada, meu amor, seu amor, romântic*, aniversário de namoro" }
      mum:
        en: { label: Mum, for: "mum, mom, mummy, mommy, mama, mother's day, mothers day, mothering sunday, stepmum, for mother, my mother, your mother, mother in law", ignore: "mother of pearl, mother nature, mom jeans, mom fit, mummy bag" }
        de: { label: Mama, for: "mama, mutter, mutti, mami, muttertag*, schwiegermutter" }
        fr: { label: Maman, for: "maman, ma mère, fête des mères, belle mère, votre mère" }
        es: { label: Mamá, for: "mamá, madre, mami, día de la madre, suegra", ignore: "masa madre, madre perla" }
        pt: { label: Mãe, for: "mãe, mamãe, dia das mães, sogra, mãezinha" }
      dad:
        en: { label: Dad, for: "dad, father, daddy, papa, father's day, fathers day, stepdad", ignore: "father christmas, dad hat, dad cap" }
        de: { label: Papa, for: "papa, vater, papi, vatertag*, schwiegervater" }
        fr: { label: Papa, for: "papa, mon père, fête des pères, beau père, votre père" }
        es: { label: Papá, for: "papá, padre, papi, día del padre, suegro", ignore: "papá noel" }
        pt: { label: Pai, for: "meu pai, seu pai, para o pai, papai, dia dos pais, sogro, paizão", ignore: "papai noel" }
      grandparent:
        en: { label: A grandparent, for: "grandma, grandmother, granny, nan, nana, grandad, granddad, grandpa, grandfather, grandparent" }
        de: { label: Oma oder Opa, for: "oma, opa, omi, großmutter, großvater, großeltern" }
        fr: { label: Un grand-parent, for: "mamie, papi, papy, grand mère, grand père, grands parents" }
        es: { label: Los abuelos, for: "abuela, abuelo, abuelit*, yaya, yayo" }
        pt: { label: Avó ou avô, for: "avó, vovó, vovô, dia dos avós, vozinha" }
      friend:
        en: { label: A friend, for: "best friend, bestie, bff, friendship, for a friend, for friends, my friend, your friend, special friend, best mate" }
        de: { label: Freund oder Freundin, for: "beste freundin, bester freund, besten freund, freundschaft*, für freunde, eine freundin, einen freund, kumpel" }
        fr: { label: Un ami ou une amie, for: "meilleur ami, meilleure amie, amitié, un ami, une amie, copine, pote" }
        es: { label: Un amigo o amiga, for: "mejor amigo, mejor amiga, amistad, un amigo, una amiga, para amigos, para amigas" }
        pt: { label: Um amigo ou amiga, for: "melhor amigo, melhor amiga, amizade, um amigo, uma amiga, para amigos, dia do amigo" }
      child:
        en: { label: A child, for: "for kids, for children, children's, toddler, my son, my daughter, grandson, granddaughter, niece, nephew, little ones, for boys, for girls, for a child, your child, kids gift, kids birthday, for a kid", likely: "kid", ignore: "reach of children, away from children, children under, child under, from children, child safety" }
        de: { label: Ein Kind, for: "für kinder, kleinkind*, sohn, tochter, enkel*, nichte, neffe*, für mädchen, für jungen, ihr kind, ein kind", ignore: "für kinder unter, für kinder unzugänglich" }
        fr: { label: Un enfant, for: "pour enfant, pour les enfants, un enfant, mon fils, ma fille, petit garçon, petite fille, neveu, nièce, tout petits", ignore: "enfants de moins" }
        es: { label: Un niño o niña, for: "niño, niña, infantil*, mi hijo, mi hija, nieto, nieta, sobrin*, peques", ignore: "alcance de los niños, niños menores" }
        pt: { label: Uma criança, for: "infantil, infantis, meu filho, minha filha, neto, neta, sobrinh*, menino, menina, para crianças, sua criança", ignore: "alcance de crianças, alcance das crianças, crianças menores" }
      teen:
        en: { label: A teenager, for: "teen, teenager, teenage, tween, young adult, high school, sweet 16" }
        de: { label: Ein Teenager, for: "teenager*, teenie*, jugendlich*, teens, jugendweihe" }
        fr: { label: Un ado, for: "ado, adolescent*, préado*, collégien*, lycéen*" }
        es: { label: Un adolescente, for: "adolescente, preadolescente, juvenil*, quinceañera" }
        pt: { label: Um adolescente, for: "adolescente, teen, juvenil, debutante" }
      colleague:
        en: { label: A colleague or teacher, for: "colleague, coworker, co worker, teacher, corporate gift*, client gift, secret santa, office gift, business gift, for your boss, for my boss, best boss, boss gift, employee gift, for employees", likely: "boss, employee" }
        de: { label: Kollege oder Lehrkraft, for: "kolleg*, chefin, mitarbeiter*, lehrer*, erzieher*, firmengeschenk*, kundengeschenk*, wichtel*" }
        fr: { label: Un collègue ou enseignant, for: "collègue, collaborateur, maîtresse, atsem, nounou, cadeau d'entreprise, cadeau d'affaires, secret santa" }
        es: { label: Un colega o profe, for: "colega, compañer* de trabajo, jefe, jefa, profe, profesor*, maestra, regalo de empresa, regalo corporativo, amigo invisible" }
        pt: { label: Um colega ou professor, for: "colega, chefe, professor*, colaborador*, brinde corporativo, presente corporativo, amigo secreto, amigo oculto" }
  style:
    kind: tick-any
    text: { en: "Which style feels right?", de: "Welcher Stil passt am besten?", fr: "Quel style vous plaît ?", es: "¿Qué estilo encaja mejor?", pt: "Qual estilo combina mais?" }
    answers:
      funny:
        en: { label: Funny, for: "funny, humour, humor, humorous, hilarious, joke, pun, witty, cheeky, rude, sarcastic, gag gift, make them laugh, good laugh, laugh out loud", likely: "novelty, quirky, laugh" }
        de: { label: Lustig, for: "lustig*, witzig*, humor*, frech*, scherz*, ironisch*, zum lachen" }
        fr: { label: Drôle, for: "drôle, humour, humoristique, rigolo*, décalé*, blague, insolite" }
        es: { label: Divertido, for: "divertid*, gracios*, humor, broma, sarcástic*, gamberr*" }
        pt: { label: Divertido, for: "divertid*, engraçad*, humor, piada, meme, irreverente" }
      heartfelt:
        en: { label: Heartfelt, for: "heartfelt, sentimental, meaningful, keepsake, cherish*, loving message, from the heart, memento, treasured memories, precious memories, special memories, touching message", likely: "touching, memories" }
        de: { label: Von Herzen, for: "von herzen, emotional*, erinnerung*, rührend*, herzlich*, andenken" }
        fr: { label: Touchant, for: "émouvant*, touchant*, sentimental*, souvenir, tendresse, émotion" }
        es: { label: Emotivo, for: "emotiv*, sentimental, recuerdo, con cariño, entrañable, emocionar" }
        pt: { label: Afetivo, for: "afetiv*, emocionante, sentimental, recordação, com carinho, memórias" }
      elegant:
        en: { label: Elegant, for: "elegant, luxury, luxurious, luxe, sophisticated, gold foil, foiled, letterpress, calligraphy, classy", likely: "embossed, marble, velvet" }
        de: { label: Elegant, for: "elegant*, edel, edle*, luxuriös*, goldfolie, goldprägung, stilvoll*, kalligrafie" }
        fr: { label: Élégant, for: "élégant*, chic, raffiné*, luxe, dorure, calligraphi*" }
        es: { label: Elegante, for: "elegante, lujo, sofisticad*, foil dorado, stamping, caligrafía" }
        pt: { label: Elegante, for: "elegante, luxo, sofisticad*, hot stamping, requint*, caligrafia" }
      cute:
        en: { label: Cute, for: "cute, adorable, kawaii, whimsical, cuddly, cartoon", likely: "pastel, charming" }
        de: { label: Niedlich, for: "niedlich*, süß, süße*, kawaii, pastell*, verspielt*" }
        fr: { label: Mignon, for: "mignon*, adorable, kawaii, pastel, craquant*" }
        es: { label: Tierno, for: "tiern*, adorable, kawaii, pastel, cuqui" }
        pt: { label: Fofo, for: "fofo, fofa, fofura, fofinh*, kawaii, pastel, candy color" }
      colourful:
        en: { label: Bright & colourful, for: "colourful, colorful, rainbow, neon, multicolo*, bright colo*, bold colo*, glitter, disco, holographic, vibrant colo*", likely: "vibrant" }
        de: { label: Bunt, for: "bunt, bunte*, farbenfroh*, regenbogen*, neon*, knallig*, glitzer*" }
        fr: { label: Coloré, for: "coloré*, multicolore, arc en ciel, fluo, couleurs vives, paillet*" }
        es: { label: Colorido, for: "colorid*, multicolor, arcoíris, neón, colores vivos, purpurina" }
        pt: { label: Colorido, for: "colorid*, multicolor*, arco íris, neon, cores vibrantes, glitter" }
      minimal:
        en: { label: Simple & modern, for: "minimal, minimalist, modern, contemporary, understated, clean lines, monochrome, scandi*, simple design" }
        de: { label: Schlicht & modern, for: "schlicht*, minimalistisch*, modern*, skandinavisch*, puristisch*" }
        fr: { label: Simple et moderne, for: "minimaliste, épuré*, moderne, sobre, scandinave" }
        es: { label: Sencillo y moderno, for: "minimalista, modern*, sobri*, nórdic*, diseño sencillo" }
        pt: { label: Simples e moderno, for: "minimalista, modern*, clean, escandinav*, sóbri*" }
      rustic:
        en: { label: Natural & rustic, for: "rustic, boho, botanical, kraft, hessian, burlap, farmhouse, dried flowers, eucalyptus, wildflower, jute" }
        de: { label: Natürlich & rustikal, for: "rustikal*, boho, kraftpapier, jute, trockenblumen, landhaus*, eukalyptus" }
        fr: { label: Champêtre, for: "champêtre, bohème, kraft, jute, fleurs séchées, rustique, botanique" }
        es: { label: Natural y rústico, for: "rústic*, boho, kraft, yute, flores secas, botánic*" }
        pt: { label: Natural e rústico, for: "rústic*, boho, kraft, juta, flores secas, botânic*" }
      vintage:
        en: { label: Vintage & classic, for: "vintage, retro, nostalgic, antique, victorian, art deco, old fashioned, traditional design, traditional style", likely: "traditional" }
        de: { label: Nostalgisch, for: "vintage, retro, nostalgi*, traditionell*, antik*" }
        fr: { label: Vintage, for: "vintage, rétro, nostalgi*, traditionnel*, art déco" }
        es: { label: Vintage, for: "vintage, retro, nostálgic*, tradicional*, art déco" }
        pt: { label: Vintage, for: "vintage, retrô, nostálgic*, tradicional, art déco" }
  interests:
    kind: tick-any
    types: [gifts, hampers, cards]
    text: { en: "What do they love?", de: "Wofür begeistert sich die Person?", fr: "Quelles sont ses passions ?", es: "¿Qué le apasiona?", pt: "Do que a pessoa gosta?" }
    answers:
      food:
        en: { label: Food & cooking, for: "foodie, cooking, baking, chef, baker, gourmet, cheese, chocolate lover, sweet tooth, bbq, barbecue, recipe" }
        de: { label: Essen & Kochen, for: "kochen, backen, hobbykoch, feinschmecker*, gourmet, grillen, naschkatze*" }
        fr: { label: La cuisine, for: "cuisine, gourmand*, gourmet, pâtisserie, gastronomie, barbecue" }
        es: { label: La cocina, for: "cocina, cocinar, cocinillas, gourmet, repostería, barbacoa, foodie" }
        pt: { label: Comer e cozinhar, for: "cozinha, cozinhar, gourmet, gastronomia, churrasco, chocólatra" }
      drinks:
        en: { label: "Wine, beer & cocktails", for: "wine, beer, gin, whisky, whiskey, prosecco, cocktail, champagne, home bar" }
        de: { label: "Wein, Bier & Drinks", for: "wein, weinliebhaber*, bier*, gin, whisky, sekt, cocktail*" }
        fr: { label: Le vin et l'apéro, for: "vin, bière, apéro, whisky, champagne, cocktail, œnologie" }
        es: { label: Vino y cerveza, for: "vino, cervez*, gin, whisky, cóctel*, cava" }
        pt: { label: Vinho e cerveja, for: "vinho, cervej*, gin, whisky, drinks, boteco, chopp" }
      coffee:
        en: { label: Coffee & tea, for: "coffee, tea lover, tea drinker, cuppa, cup of tea, espresso, caffeine" }
        de: { label: Kaffee & Tee, for: "kaffee*, teeliebhaber*, teetrinker*, tasse tee, espresso" }
        fr: { label: Le café et le thé, for: "café, amateur de thé, tasse de thé, pause thé, tisane" }
        es: { label: Café y té, for: "café, cafeter*, amante del té, taza de té, infusiones" }
        pt: { label: Café e chá, for: "café, cafezinho, xícara de chá, amante de chá, cafeína", ignore: "café da manhã" }
      pamper:
        en: { label: Relaxing & self-care, for: "pamper*, self care, spa, wellness, wellbeing, mindfulness, yoga, scented candle, relaxation, relaxing bath, bath bomb, bath salts", likely: "relax*, bath" }
        de: { label: Wellness & Entspannung, for: "wellness*, entspann*, verwöhn*, auszeit, spa, yoga, duftkerze*" }
        fr: { label: Le bien-être, for: "bien être, détente, cocooning, spa, relax*, yoga" }
        es: { label: Cuidarse, for: "autocuidado, relax, relaja*, spa, bienestar, yoga" }
        pt: { label: Autocuidado, for: "autocuidado, relax*, spa, bem estar, yoga" }
      animals:
        en: { label: Animals, for: "animal lover, dog, cat, pet, puppy, kitten, horse, wildlife, bird, dachshund", ignore: "recycled pet" }
        de: { label: Tiere, for: "tierlieb*, tierfreund*, hund, hunde*, katze*, pferd*, haustier*" }
        fr: { label: Les animaux, for: "animaux, chien, chat, cheval, chaton, oiseau" }
        es: { label: Los animales, for: "animales, perro, gato, mascota, caballo" }
        pt: { label: Animais, for: "animais, cachorro, gato, pet, gateir*, cavalo" }
      garden:
        en: { label: Plants & gardens, for: "garden*, plant lover, houseplant, allotment, succulent, green fingered, green thumb, flower seeds, seed kit, loves plants", likely: "plants, seeds", ignore: "plant based" }
        de: { label: Garten & Pflanzen, for: "garten*, gärtner*, pflanzen, samen, grüner daumen" }
        fr: { label: Le jardin, for: "jardin*, plantes, graines, main verte, potager" }
        es: { label: Las plantas, for: "jardín, jardiner*, plantas, semillas, huerto" }
        pt: { label: Plantas, for: "jardim, jardinagem, plantas, sementes, suculenta, horta" }
      books:
        en: { label: Books, for: "book lover, bookworm, bookish, literary, bookmark, poetry, loves reading, love of reading, avid reader, for readers, keen reader", likely: "reader, reading, library" }
        de: { label: Bücher, for: "bücherwurm, leseratte*, lesen, lesezeichen, buchliebhaber*, literatur" }
        fr: { label: La lecture, for: "lecture, lecteur, lectrice, littérature, marque page, livres" }
        es: { label: Los libros, for: "lectura, lector*, libros, literatura, marcapáginas" }
        pt: { label: Livros, for: "leitura, leitor*, livros, literatura, literári*" }
      music:
        en: { label: Music, for: "music, musician, guitar, piano, vinyl record, concert, band merch, favourite song, favorite song, song lyrics", likely: "song" }
        de: { label: Musik, for: "musik*, gitarre*, klavier, schallplatte*, lieblingslied" }
        fr: { label: La musique, for: "musique, musicien*, guitare, piano, chanson" }
        es: { label: La música, for: "música, músico, guitarra, piano, canción" }
        pt: { label: Música, for: "música, músico, violão, guitarra, rock" }
      sport:
        en: { label: Sport, for: "sport, football, soccer, golf*, rugby, cricket, tennis, cycling, cyclist, runner, fishing, baseball, basketball", ignore: "table runner" }
        de: { label: Sport, for: "sport*, fußball*, golf*, tennis, radfahr*, angler*, läufer" }
        fr: { label: Le sport, for: "sport*, foot, football, rugby, golf, tennis, vélo" }
        es: { label: El deporte, for: "deport*, fútbol, golf, pádel, tenis, ciclis*" }
        pt: { label: Esportes, for: "esport*, futebol, torcedor*, corrida, ciclis*, pesca" }
      travel:
        en: { label: Travel & outdoors, for: "wanderlust, world map, camping, hiking, explorer, passport, adventurer, globetrotter, traveller, traveler, travel lover, loves to travel, travel gift, travel journal, travel map", likely: "travel*" }
        de: { label: Reisen & Natur, for: "reise*, weltkarte, camping*, wander*, fernweh, abenteurer*" }
        fr: { label: Les voyages, for: "voyag*, carte du monde, camping, randonnée, aventurier*" }
        es: { label: Viajar, for: "viaj*, mapamundi, camping, senderismo, aventurer*" }
        pt: { label: Viagens, for: "viag*, viaj*, mapa múndi, camping, aventureir*" }
      games:
        en: { label: Games & films, for: "gamer, gaming, video game, board game, puzzle, geek*, nerd*, movie, film fan, star wars, harry potter, marvel, anime" }
        de: { label: Spiele & Filme, for: "gamer*, gaming, brettspiel*, rätsel*, nerd*, filmfan*, star wars, harry potter, anime" }
        fr: { label: Les jeux et le cinéma, for: "gamer, jeux vidéo, jeu de société, geek, cinéma, star wars, harry potter, manga" }
        es: { label: Juegos y cine, for: "gamer, videojuego, juego de mesa, friki, cine, star wars, harry potter, anime" }
        pt: { label: Games e filmes, for: "gamer, videogame, jogo de tabuleiro, geek, nerd, cinema, star wars, harry potter, anime" }
      crafts:
        en: { label: Art and crafts, for: "knitter, knitting, sewing, crafter, art lover, painting kit, craft kit" }
        de: { label: Kunst und Basteln, for: "stricken, nähen, bastelset, kunstliebhaber*" }
        fr: { label: Loisirs créatifs, for: "tricot, couture, kit créatif, loisirs créatifs" }
        es: { label: Arte y manualidades, for: "manualidades, costura, amante del arte" }
        pt: { label: Arte e artesanato, for: "tricô, costura, kit de pintura" }
      cars:
        en: { label: Cars and gadgets, for: "car lover, petrolhead, classic car, motorbike, gadget, tech lover" }
        de: { label: Autos und Technik, for: "autofan*, oldtimer, motorrad*, gadget*" }
        fr: { label: Autos et gadgets, for: "passionné de voitures, moto, gadget" }
        es: { label: Motor y tecnología, for: "amante de los coches, moto, gadget" }
        pt: { label: Carros e tecnologia, for: "apaixonado por carros, moto, gadget" }
  theme:
    kind: tick-any
    types: [decorations, party, wrap]
    text: { en: "Which themes do you like?", de: "Welches Motto gefällt Ihnen?", fr: "Quels thèmes vous plaisent ?", es: "¿Qué temáticas te gustan?", pt: "De quais temas você gosta?" }
    answers:
      animals:
        en: { label: Animals & jungle, for: "animal, jungle, safari, farm, woodland, zoo, lion, teddy bear, puppy" }
        de: { label: Tiere & Dschungel, for: "tiere, dschungel*, safari, bauernhof, waldtiere, zoo" }
        fr: { label: Animaux et jungle, for: "animaux, jungle, safari, savane, ferme, forêt" }
        es: { label: Animales y selva, for: "animales, selva, jungla, safari, granja, bosque" }
        pt: { label: Bichinhos e safári, for: "animais, bichinhos, safári, selva, fazendinha, ursinho" }
      fairy:
        en: { label: Princesses & unicorns, for: "princess, unicorn, fairy, fairies, mermaid, ballerina, castle, fairytale", ignore: "fairy lights" }
        de: { label: Prinzessin & Einhorn, for: "prinzessin*, einhorn*, fee, feen, meerjungfrau*, märchen*" }
        fr: { label: Princesses et licornes, for: "princesse, licorne, fée, sirène, féerique" }
        es: { label: Princesas y unicornios, for: "princesa, unicornio, hada, sirena, bailarina" }
        pt: { label: Princesas e unicórnios, for: "princesa, unicórnio, fada, sereia, bailarina" }
      adventure:
        en: { label: Dinosaurs & adventure, for: "dinosaur, dino, pirate, superhero*, spiderman, spider man, batman, avengers, ninja, dragon, knight" }
        de: { label: Dinos & Abenteuer, for: "dino*, pirat*, superheld*, spiderman, ritter*, drache*" }
        fr: { label: Dinosaures et aventure, for: "dinosaure, dino, pirate, super héros, spiderman, chevalier" }
        es: { label: Dinosaurios y aventura, for: "dinosaurio, dino, pirata, superhéroe, spiderman, dragón" }
        pt: { label: Dinossauros e heróis, for: "dinossauro, dino, pirata, super herói, homem aranha, vingadores" }
      space:
        en: { label: Space & stars, for: "outer space, space party, space theme*, astronaut, rocket, planets, galaxy, celestial, moon" }
        de: { label: Weltraum, for: "weltraum*, weltall, astronaut*, rakete*, planeten" }
        fr: { label: Espace, for: "astronaute, fusée, planètes, galaxie, thème espace" }
        es: { label: El espacio, for: "astronauta, cohete, planetas, galaxia, espacial" }
        pt: { label: Espaço, for: "astronauta, foguete, planetas, galáxia, espacial" }
      sport:
        en: { label: Sport & wheels, for: "football, soccer, basketball, sports, racing, race car, truck, digger, tractor, steam train, train party, train theme*", likely: "train" }
        de: { label: Sport & Fahrzeuge, for: "fußball*, rennauto*, bagger, traktor, feuerwehr*, baustelle*" }
        fr: { label: Sport et véhicules, for: "football, foot, voiture, pompier, chantier, tracteur" }
        es: { label: Deporte y vehículos, for: "fútbol, baloncesto, coches, carreras, bomberos, tractor" }
        pt: { label: Esportes e carros, for: "futebol, basquete, carros, corrida, bombeiro, trator" }
      floral:
        en: { label: Flowers & gardens, for: "floral, flower, botanical, garden party, daisy, daisies, butterfly, butterflies, eucalyptus, tea party" }
        de: { label: Blumen & Garten, for: "blume*, blüten*, floral*, gartenparty, schmetterling*, eukalyptus" }
        fr: { label: Fleurs et jardin, for: "fleur, fleuri*, floral*, papillon, eucalyptus, champêtre" }
        es: { label: Flores y jardín, for: "flores, floral*, mariposa, margarita, eucalipto, jardín" }
        pt: { label: Flores e jardim, for: "flores, floral, borboleta, margarida, jardim, girassol" }
      tropical:
        en: { label: Tropical & seaside, for: "tropical, hawaiian, luau, flamingo, palm, beach, nautical, under the sea, pool party" }
        de: { label: Tropen & Meer, for: "tropisch*, hawaii*, flamingo*, strand*, maritim*, poolparty" }
        fr: { label: Tropiques et mer, for: "tropical*, hawaï*, flamant, plage, marin, palmier" }
        es: { label: Tropical y mar, for: "tropical*, hawaian*, flamenco rosa, playa, mariner*, palmera" }
        pt: { label: Tropical e praia, for: "tropical, havaian*, flamingo, praia, fundo do mar, pool party" }
      glam:
        en: { label: Gold & glitter, for: "gold, golden, silver, glitter*, sequin, metallic, disco, sparkl*, gatsby" }
        de: { label: Gold & Glitzer, for: "gold, golden*, roségold, silber*, glitzer*, metallic, disco*" }
        fr: { label: Or et paillettes, for: "doré*, argenté*, rose gold, paillet*, disco, métallisé*" }
        es: { label: Dorado y brillos, for: "dorad*, platead*, oro rosa, purpurina, lentejuelas, metalizad*" }
        pt: { label: Dourado e brilho, for: "dourad*, pratead*, rose gold, glitter, paetê, metalizad*" }
  special:
    kind: tick-any
    text: { en: "What would make it extra special?", de: "Was macht es ganz besonders?", fr: "Quel petit plus aimeriez-vous ?", es: "¿Qué lo haría aún más especial?", pt: "O que deixaria tudo mais especial?" }
    answers:
      personalised:
        en: { label: A personal touch, for: "personalis*, personaliz*, customis*, customiz*, engraved, engraving, monogram*, your photo, their name, add a name, initials, bespoke, custom made, custom text, custom name, custom photo, custom message, custom print*", likely: "custom", ignore: "personalised service, personalized service" }
        de: { label: Persönliche Note, for: "personalisier*, gravur, graviert*, mit namen, wunschtext, eigenem foto, initialen" }
        fr: { label: Personnalisé, for: "personnalis*, gravé*, gravure, prénom, votre photo, initiales" }
        es: { label: Personalizado, for: "personaliz*, grabad*, con nombre, tu foto, iniciales" }
        pt: { label: Personalizado, for: "personaliz*, gravad*, gravação, com nome, sua foto, iniciais" }
      handmade:
        en: { label: Handmade, for: "handmade, hand made, handcrafted, hand crafted, made by hand, artisan, artisanal, hand painted, hand poured, handwoven, hand woven, hand stitched", likely: "small batch" }
        de: { label: Handgemacht, for: "handgemacht*, handgefertigt*, handarbeit, von hand, handbemalt*, manufaktur, handwerklich*" }
        fr: { label: Fait main, for: "fait main, faite main, à la main, artisanal*, artisan", ignore: "lavage à la main, laver à la main" }
        es: { label: Hecho a mano, for: "hech* a mano, artesan*, pintad* a mano, elaborad* a mano, tejid* a mano" }
        pt: { label: Feito à mão, for: "feit* à mão, artesana*, pintad* à mão, artesão, artesãs, handmade" }
      eco:
        en: { label: Eco-friendly, for: "eco friendly, environmentally friendly, sustainable, sustainably, recycled, upcycled, biodegradable, compostable, carbon neutral, fsc, low impact materials, planet friendly" }
        de: { label: Nachhaltig, for: "nachhaltig*, umweltfreundlich*, umweltschonend*, recycelt*, upcycling, biologisch abbaubar*, kompostierbar*, klimaneutral*, fsc" }
        fr: { label: Écoresponsable, for: "écoresponsable, éco responsable, écologique, recyclé*, upcyclé*, biodégradable, compostable, éco conçu*, fsc" }
        es: { label: Sostenible, for: "sostenible, sustentable, eco friendly, reciclad*, biodegradable, compostable, fsc" }
        pt: { label: Sustentável, for: "sustentável, sustentáveis, ecológic*, reciclad*, biodegradáve*, compostáve*, reflorestamento, fsc" }
      boxed:
        en: { label: Ready to give, for: "gift boxed, gift wrapped, ready to gift, ready to give, presentation box, in a gift box, gift packaging, gift ready" }
        de: { label: Fertig verpackt, for: "geschenkverpackung, geschenkfertig, in geschenkbox, fertig verpackt, geschenkkarton" }
        fr: { label: Prêt à offrir, for: "prêt à offrir, emballage cadeau, boîte cadeau, écrin" }
        es: { label: Listo para regalar, for: "listo para regalar, lista para regalar, envuelto para regalo, en caja de regalo" }
        pt: { label: Pronto para presentear, for: "pronto para presentear, pronta para presentear, embalado para presente, caixa de presente" }
