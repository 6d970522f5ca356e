# Questions that suit many kinds of shop.
questions:
  recipient:
    kind: pick-one
    text: { en: "Who is it for?", de: "Für wen ist es?", fr: "C'est pour qui ?", es: "¿Para quién es?", pt: "Para quem é?" }
    answers:
      partner:
        en: { label: My partner, for: "wife, husband, girlfriend, boyfriend, fiancé, fiancée, my partner, your partner, other half, significant other, valentine*, romantic, anniversary gift, soulmate", ignore: "boyfriend fit, boyfriend jeans" }
        de: { label: Partner oder Partnerin, for: "ehefrau, ehemann, meine frau, meinen mann, partnerin, meinen partner, valentinstag*, romantisch*, jahrestag, lieblingsmensch*" }
        fr: { label: Ma moitié, for: "ma femme, mon mari, épouse, époux, conjoint*, chéri, chérie, votre moitié, saint valentin, romantique, amoureux" }
        es: { label: Mi pareja, for: "pareja, esposa, esposo, marido, mi mujer, mi novio, mi novia, san valentín, romántic*, enamorados" }
        pt: { label: Meu amor, for: "esposa, esposo, marido, namorado, namorada, meu amor, seu amor, romântic*, aniversário de namoro" }
      mum:
        en: { label: Mum, for: "mum, mom, mother, mummy, mommy, mama, mother's day, mothers day, mothering sunday, stepmum", ignore: "mother of pearl, mother nature, mom jeans, mom fit, mummy bag" }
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
        en: { label: A child, for: "for kids, for children, child, children's, kid, toddler, my son, my daughter, grandson, granddaughter, niece, nephew, little ones, for boys, for girls", ignore: "reach of children, away from children" }
        de: { label: Ein Kind, for: "für kinder, kind, kleinkind*, sohn, tochter, enkel*, nichte, neffe*, für mädchen, für jungen" }
        fr: { label: Un enfant, for: "pour enfant, pour les enfants, un enfant, mon fils, ma fille, petit garçon, petite fille, neveu, nièce, tout petits" }
        es: { label: Un niño o niña, for: "niño, niña, infantil*, mi hijo, mi hija, nieto, nieta, sobrin*, peques", ignore: "alcance de los niños" }
        pt: { label: Uma criança, for: "criança, infantil, infantis, meu filho, minha filha, neto, neta, sobrinh*, menino, menina", ignore: "alcance de crianças, alcance das crianças" }
      teen:
        en: { label: A teenager, for: "teen, teenager, teenage, tween, young adult, high school, sweet 16" }
        de: { label: Ein Teenager, for: "teenager*, teenie*, jugendlich*, teens, jugendweihe" }
        fr: { label: Un ado, for: "ado, adolescent*, préado*, collégien*, lycéen*" }
        es: { label: Un adolescente, for: "adolescente, preadolescente, juvenil*, quinceañera" }
        pt: { label: Um adolescente, for: "adolescente, teen, juvenil, debutante" }
      colleague:
        en: { label: A colleague or teacher, for: "colleague, coworker, co worker, boss, teacher, corporate gift*, client gift, employee, secret santa, office gift, business gift" }
        de: { label: Kollege oder Lehrkraft, for: "kolleg*, chefin, mitarbeiter*, lehrer*, erzieher*, firmengeschenk*, kundengeschenk*, wichtel*" }
        fr: { label: Un collègue ou enseignant, for: "collègue, collaborateur, maîtresse, atsem, nounou, cadeau d'entreprise, cadeau d'affaires, secret santa" }
        es: { label: Un colega o profe, for: "colega, compañer* de trabajo, jefe, jefa, profe, profesor*, maestra, regalo de empresa, regalo corporativo, amigo invisible" }
        pt: { label: Um colega ou professor, for: "colega, chefe, professor*, colaborador*, brinde corporativo, presente corporativo, amigo secreto, amigo oculto" }
  experience:
    kind: pick-one
    ordered: true
    text: { en: "How much experience do you have?", de: "Wie viel Erfahrung haben Sie?", fr: "Quel est votre niveau ?", es: "¿Cuánta experiencia tienes?", pt: "Qual é o seu nível de experiência?" }
    all: { en: "all levels, all skill levels, any skill level, every skill level, all abilities, beginners and experts, beginner to advanced, beginners and professionals", de: "alle level, jedes niveau, anfänger und profis, einsteiger und profis, anfänger und fortgeschrittene", fr: "tous niveaux, tous les niveaux, débutants comme confirmés, du débutant à l'expert", es: "todos los niveles, cualquier nivel, principiantes y expertos, principiantes y profesionales", pt: "todos os níveis, qualquer nível, iniciantes e profissionais, do iniciante ao avançado" }
    answers:
      beginner:
        en: { label: Just starting, for: "beginner, novice, newbie, newcomer, entry level, starter kit, starter set, first time, first timer, just starting, starting out, getting started, new to, introductory, easy to learn, no experience, never tried, learner" }
        de: { label: Ich fange gerade an, for: "anfänger*, einsteiger*, einstieg*, neuling*, starterset, starter set, keine erfahrung, ohne vorkenntnisse, zum ersten mal" }
        fr: { label: Je débute, for: "débutant*, débuter, je débute, novice, initiation, s'initier, entrée de gamme, kit de démarrage, première fois, néophyte" }
        es: { label: Estoy empezando, for: "principiante, iniciación, iniciarse, novat*, primera vez, kit de inicio, sin experiencia, nivel básico, para empezar" }
        pt: { label: Estou começando, for: "iniciante, iniciação, começando, novat*, primeira vez, kit inicial, sem experiência, nível básico, para começar" }
      intermediate:
        en: { label: Some experience, for: "intermediate, improver, some experience, hobbyist, enthusiast, amateur, mid level, step up from, recreational, progressing" }
        de: { label: Etwas Erfahrung, for: "fortgeschritten*, etwas erfahrung, aufsteiger*, geübte*, ambitioniert*, mittleres niveau, hobbybereich" }
        fr: { label: Un peu d'expérience, for: "intermédiaire, un peu d'expérience, perfectionnement, progresser, amateur éclairé, initiés" }
        es: { label: Algo de experiencia, for: "intermedio, algo de experiencia, aficionad*, nivel medio, amateur, perfeccionamiento" }
        pt: { label: Alguma experiência, for: "intermediári*, alguma experiência, amador*, entusiasta, hobbista, nível médio" }
      expert:
        en: { label: Very experienced, for: "advanced level, advanced user, for advanced, to advanced, expert level, for experts, experienced, for professionals, professional grade, professional use, pro level, connoisseur, aficionado, elite, competition, seasoned" }
        de: { label: Viel Erfahrung, for: "profi, profibereich, für experten, erfahrene*, kenner*, könner*, wettkampf*, professionell* einsatz" }
        fr: { label: Beaucoup d'expérience, for: "confirmé*, expérimenté*, niveau expert, niveau avancé, pour les professionnels, usage professionnel, connaisseur, compétition" }
        es: { label: Mucha experiencia, for: "nivel avanzado, usuarios avanzados, para expertos, experimentad*, uso profesional, para profesionales, conocedor*, competición" }
        pt: { label: Muita experiência, for: "nível avançado, usuários avançados, experiente, uso profissional, para profissionais, conhecedor*, competição, alto rendimento" }
  occasion:
    kind: tick-any
    text: { en: "What is the occasion?", de: "Für welchen Anlass ist es?", fr: "Pour quelle occasion ?", es: "¿Para qué ocasión es?", pt: "Qual é a ocasião?" }
    answers:
      everyday:
        en: { label: Everyday, for: "everyday, every day, daily use, daily wear, day to day, casual, weekday, daily treat" }
        de: { label: Alltag, for: "alltag*, jeden tag, täglich* gebrauch, freizeit*, casual" }
        fr: { label: Tous les jours, for: "quotidien*, tous les jours, décontracté*, casual" }
        es: { label: Día a día, for: "día a día, diario, todos los días, casual, cotidian*" }
        pt: { label: Dia a dia, for: "dia a dia, uso diário, todos os dias, casual, cotidiano" }
      work:
        en: { label: Work, for: "office, workwear, for work, at work, to work, workplace, business, corporate, meeting, interview", ignore: "business days, small business, family business, post office" }
        de: { label: Arbeit, for: "büro*, business, zur arbeit, für die arbeit, arbeitsplatz, meeting" }
        fr: { label: Travail, for: "bureau, au travail, pour le travail, business, réunion, entretien d'embauche" }
        es: { label: Trabajo, for: "oficina, para el trabajo, ir a trabajar, negocios, corporativ*, ejecutiv*" }
        pt: { label: Trabalho, for: "escritório, para o trabalho, para trabalhar, corporativ*, executiv*, reunião" }
      party:
        en: { label: Party, for: "party, parties, night out, cocktail party, gala, prom, black tie, clubbing, new year's eve, get together", ignore: "third party" }
        de: { label: Party, for: "party*, feier, ausgehen, gala, silvester*, abiball, festlich*" }
        fr: { label: Fête ou soirée, for: "soirée, faire la fête, gala, nouvel an, réveillon, festif, festive" }
        es: { label: Fiesta, for: "fiesta, salir de noche, gala, nochevieja, fin de año, cóctel" }
        pt: { label: Festa, for: "festa, balada, gala, réveillon, ano novo, confraterniza*" }
      birthday:
        en: { label: Birthday, for: "birthday, bday, b day, 18th birthday, many happy returns" }
        de: { label: Geburtstag, for: "*geburtstag*, happy birthday, wiegenfest" }
        fr: { label: Anniversaire, for: "anniversaire, anniv, happy birthday", ignore: "anniversaire de mariage" }
        es: { label: Cumpleaños, for: "cumpleaños, cumple, cumpleañer*, happy birthday" }
        pt: { label: Aniversário, for: "aniversário, aniversariante, parabéns, niver", ignore: "aniversário de casamento, aniversário de namoro" }
      wedding:
        en: { label: Wedding, for: "wedding, bridal, bride, groom, bridesmaid, groomsmen, engagement, newlywed, hen party, bachelorette, just married" }
        de: { label: Hochzeit, for: "hochzeit*, braut*, bräutigam, verlobung*, trauzeug*, jga, standesamt" }
        fr: { label: Mariage, for: "mariage, mariée, mariés, fiançailles, demoiselle d'honneur, evjf, pacs" }
        es: { label: Boda, for: "boda, nupcial*, novios, matrimonio, dama de honor, despedida de soltera, pedida" }
        pt: { label: Casamento, for: "casamento, noiva, noivo, noivado, madrinha, padrinho, chá de panela" }
      romance:
        en: { label: Date or anniversary, for: "anniversary, valentine*, date night, romantic, romance, i love you, first date" }
        de: { label: Date oder Jahrestag, for: "valentinstag*, jahrestag, hochzeitstag, romantisch*, date, ich liebe dich" }
        fr: { label: En amoureux, for: "saint valentin, romantique, en amoureux, anniversaire de mariage, je t'aime, tête à tête" }
        es: { label: Cita o aniversario, for: "san valentín, aniversario, romántic*, enamorados, cita, te quiero" }
        pt: { label: Momento a dois, for: "dia dos namorados, romântic*, a dois, aniversário de namoro, aniversário de casamento, bodas, te amo" }
      christmas:
        en: { label: Christmas, for: "christmas, xmas, festive, advent, santa, stocking filler, stocking stuffer, holiday season, holiday gift", ignore: "santa fe, santa cruz, santa barbara, santa monica" }
        de: { label: Weihnachten, for: "weihnacht*, advent*, nikolaus*, heiligabend, christbaum*" }
        fr: { label: Noël, for: "noël, avent, fêtes de fin d'année, réveillon de noël" }
        es: { label: Navidad, for: "navidad*, navideñ*, adviento, reyes magos, papá noel, nochebuena" }
        pt: { label: Natal, for: "natal, natalin*, papai noel, advento, festas de fim de ano" }
      baby:
        en: { label: New baby, for: "new baby, baby shower, newborn, christening, baptism, gender reveal, new parents, new mum, new mom, mum to be, mom to be" }
        de: { label: Geburt & Taufe, for: "geburt, taufe, babyparty, babyshower, baby shower, neugeboren*, taufgeschenk*" }
        fr: { label: Naissance et baptême, for: "naissance, baptême, baby shower, nouveau né, future maman, jeunes parents" }
        es: { label: Nacimiento o bautizo, for: "nacimiento, bautizo, baby shower, recién nacido, futura mamá" }
        pt: { label: Chegada do bebê, for: "chá de bebê, chá revelação, batizado, recém nascido, maternidade, nascimento" }
      thanks:
        en: { label: Saying thank you, for: "thank you gift, thank you card, say thank you, say thanks, saying thank you, appreciation, gratitude, hostess gift, host gift" }
        de: { label: Danke sagen, for: "dankeschön, danke sagen, dankeskarte*, wertschätzung, mitbringsel" }
        fr: { label: Remerciement, for: "remerciement, remercier, dire merci, carte merci, gratitude" }
        es: { label: Dar las gracias, for: "agradecimiento, agradecer, dar las gracias, gratitud" }
        pt: { label: Agradecimento, for: "agradecimento, agradecer, gratidão, dizer obrigad*" }
      graduation:
        en: { label: Graduation, for: "graduation, graduate, grad, class of, exam results, passed exams" }
        de: { label: Abschluss, for: "abitur, abi, schulabschluss, studienabschluss, abschlussfeier, examen, bestanden* prüfung" }
        fr: { label: Diplôme, for: "diplôme, diplômé*, remise des diplômes, fin d'études, réussite aux examens" }
        es: { label: Graduación, for: "graduación, graduad*, fin de carrera, fin de curso" }
        pt: { label: Formatura, for: "formatura, formand*, colação de grau, graduação" }
      easter:
        en: { label: Easter, for: "easter, egg hunt, easter bunny" }
        de: { label: Ostern, for: "ostern, osterhase*, osterei*, osternest*, osterdeko*, osterfest" }
        fr: { label: Pâques, for: "pâques, chasse aux œufs, lapin de pâques" }
        es: { label: Pascua, for: "pascua, semana santa, conejo de pascua" }
        pt: { label: Páscoa, for: "páscoa, coelho da páscoa, caça aos ovos" }
      halloween:
        en: { label: Halloween, for: "halloween, spooky, trick or treat" }
        de: { label: Halloween, for: "halloween*, grusel*, süßes oder saures" }
        fr: { label: Halloween, for: "halloween, effrayant*, bonbons ou un sort" }
        es: { label: Halloween, for: "halloween, truco o trato, día de muertos, terrorífic*" }
        pt: { label: Halloween, for: "halloween, dia das bruxas, doces ou travessuras" }
  place:
    kind: tick-any
    text: { en: "Where will you use it?", de: "Wo möchten Sie es verwenden?", fr: "Où l'utiliserez-vous ?", es: "¿Dónde lo vas a usar?", pt: "Onde você vai usar?" }
    answers:
      home:
        en: { label: At home, for: "at home, home use, for home, for the home, around the house, household, domestic use, indoor, apartment, in your home" }
        de: { label: Zu Hause, for: "zu hause, zuhause, daheim, haushalt, hausgebrauch, wohnung, innenbereich, drinnen, indoor" }
        fr: { label: À la maison, for: "à la maison, chez soi, chez vous, domicile, usage domestique, en intérieur, appartement" }
        es: { label: En casa, for: "en casa, hogar, uso doméstico, en interior, interiores, apartamento" }
        pt: { label: Em casa, for: "em casa, uso doméstico, residencial, ambientes internos, uso interno, apartamento" }
      work:
        en: { label: At work, for: "office, at work, for work, workplace, desk, job site, jobsite, commercial use, workshop" }
        de: { label: Bei der Arbeit, for: "büro*, arbeitsplatz, bei der arbeit, schreibtisch, gewerblich*, werkstatt, baustelle" }
        fr: { label: Au travail, for: "bureau, au travail, lieu de travail, en entreprise, chantier, usage professionnel" }
        es: { label: En el trabajo, for: "oficina, en el trabajo, despacho, escritorio, uso comercial, taller" }
        pt: { label: No trabalho, for: "escritório, no trabalho, home office, uso comercial, consultório, oficina" }
      school:
        en: { label: At school, for: "school, classroom, college, university, campus, student, dorm", ignore: "old school" }
        de: { label: In Schule oder Uni, for: "schule, uni, universität, studium, schüler*, studenten, klassenzimmer" }
        fr: { label: En cours, for: "école, scolaire, collège, lycée, université, étudiant*" }
        es: { label: En clase, for: "colegio, escuela, escolar*, universidad, estudiante, aula" }
        pt: { label: Na escola, for: "escola, escolar*, faculdade, universidade, estudante, sala de aula" }
      outdoors:
        en: { label: Outdoors, for: "outdoor, outside, garden, backyard, patio, camping, hiking, beach, picnic, weatherproof", ignore: "the outside" }
        de: { label: Draußen, for: "draußen, outdoor*, außenbereich, im freien, garten, terrasse, balkon, camping*, wandern, strand" }
        fr: { label: En plein air, for: "en extérieur, plein air, dehors, jardin, terrasse, camping, randonnée, plage" }
        es: { label: Al aire libre, for: "aire libre, exteriores, uso exterior, jardín, terraza, camping, senderismo, playa" }
        pt: { label: Ao ar livre, for: "ar livre, área externa, uso externo, jardim, varanda, quintal, camping, trilha, praia" }
      travel:
        en: { label: On the move, for: "travel*, on the go, on the move, portable, commut*, trip, vacation, on holiday, flight, carry on" }
        de: { label: Unterwegs, for: "unterwegs, reise*, urlaub*, tragbar*, pendeln, handgepäck, to go" }
        fr: { label: En déplacement, for: "voyage*, déplacement, nomade, portatif, vacances, trajet, à emporter" }
        es: { label: De viaje, for: "viaje, viajar, portátil*, vacaciones, desplazamiento, fuera de casa" }
        pt: { label: Em viagens, for: "viagem, viagens, viajar, portátil, portáteis, férias, fora de casa" }
      car:
        en: { label: In the car, for: "car, vehicle, truck, van, driving, road trip, motorhome, rv" }
        de: { label: Im Auto, for: "auto, kfz, pkw, fahrzeug*, wohnmobil, autofahrt*" }
        fr: { label: En voiture, for: "voiture, véhicule, camping car, au volant, allume cigare" }
        es: { label: En el coche, for: "coche, carro, vehículo, automóvil, autocaravana, furgoneta" }
        pt: { label: No carro, for: "carro, veículo, veicular, automotiv*, motorhome, caminhão" }
      gym:
        en: { label: At the gym, for: "gym, workout, working out, fitness, exercise, yoga studio" }
        de: { label: Beim Sport, for: "fitnessstudio, gym, beim sport, training, workout, fitness" }
        fr: { label: À la salle de sport, for: "salle de sport, fitness, entraînement, musculation, gym" }
        es: { label: En el gimnasio, for: "gimnasio, gym, entrenamiento, entrenar, fitness" }
        pt: { label: Na academia, for: "academia, treino, treinar, musculação, fitness" }
  frequency:
    kind: pick-one
    ordered: true
    text: { en: "How often will you use it?", de: "Wie oft werden Sie es verwenden?", fr: "À quelle fréquence l'utiliserez-vous ?", es: "¿Con qué frecuencia lo usarás?", pt: "Com que frequência você vai usar?" }
    answers:
      occasional:
        en: { label: Now and then, for: "occasional, occasionally, now and then, once in a while, from time to time, light use, light duty, casual use, infrequent*, odd jobs" }
        de: { label: Ab und zu, for: "gelegentlich*, ab und zu, hin und wieder, gelegenheits*, sporadisch*" }
        fr: { label: De temps en temps, for: "occasionnel*, de temps en temps, ponctuel*, rarement, usage léger" }
        es: { label: De vez en cuando, for: "ocasional*, de vez en cuando, esporádic*, uso puntual, uso ligero" }
        pt: { label: De vez em quando, for: "ocasional*, de vez em quando, esporádic*, uso eventual, uso leve" }
      weekly:
        en: { label: Every week, for: "weekly, once a week, twice a week, times a week, every week, weekends, regular use, medium duty" }
        de: { label: Jede Woche, for: "wöchentlich*, pro woche, jede woche, regelmäßig* gebrauch, regelmäßig* einsatz, am wochenende" }
        fr: { label: Chaque semaine, for: "hebdomadaire, par semaine, chaque semaine, usage régulier, utilisation régulière" }
        es: { label: Cada semana, for: "semanal*, por semana, a la semana, cada semana, uso regular, fines de semana" }
        pt: { label: Toda semana, for: "semanal*, por semana, toda semana, uso regular, fins de semana" }
      daily:
        en: { label: Every day, for: "daily, every day, everyday, day to day, frequent use, each day" }
        de: { label: Jeden Tag, for: "täglich*, jeden tag, alltag*, häufig* gebrauch" }
        fr: { label: Tous les jours, for: "quotidien*, tous les jours, chaque jour, usage fréquent" }
        es: { label: Todos los días, for: "diario, diaria, diariamente, todos los días, cada día, uso frecuente" }
        pt: { label: Todos os dias, for: "diário, diária, diariamente, todos os dias, dia a dia, uso frequente" }
      intensive:
        en: { label: Hours every day, for: "heavy use, heavy duty, intensive use, continuous use, commercial grade, industrial use, professional use, hours a day, round the clock, high volume" }
        de: { label: Täglich viele Stunden, for: "dauereinsatz, dauerbetrieb, intensiv* nutzung, profieinsatz, gewerblich*, rund um die uhr" }
        fr: { label: Des heures par jour, for: "usage intensif, utilisation intensive, usage professionnel, usage continu, heures par jour" }
        es: { label: Varias horas al día, for: "uso intensivo, uso continuo, uso profesional, uso industrial, horas al día" }
        pt: { label: Várias horas por dia, for: "uso intenso, uso intensivo, uso contínuo, uso profissional, uso pesado, horas por dia" }
  diet:
    kind: tick-any
    must: true
    text: { en: "Do you have any dietary needs?", de: "Worauf müssen Sie bei der Ernährung achten?", fr: "Suivez-vous un régime particulier ?", es: "¿Tienes alguna necesidad alimentaria?", pt: "Você tem alguma restrição alimentar?" }
    answers:
      vegan:
        en: { label: Vegan, for: "vegan, suitable for vegans, 100 plant based, no animal products, no animal ingredients, free from animal products", against: "milk, cream, butter, buttermilk, butterfat, whey, casein, lactose, cheese, yogurt, yoghurt, ghee, egg, honey, beeswax, gelatin, gelatine, carmine, cochineal, shellac, lard, beef, pork, chicken, bovine, fish oil, krill, anchov*, lanolin", ignore: "coconut milk, almond milk, oat milk, soy milk, soya milk, rice milk, cashew milk, plant milk, plant based milk, vegan milk, milk alternative, alternative to milk, milk thistle, with milk, coconut cream, cashew cream, oat cream, ice cream, vegan cream, cream of tartar, cocoa butter, cacao butter, peanut butter, almond butter, cashew butter, nut butter, seed butter, shea butter, coconut butter, vegan butter, butter beans, vegan cheese, coconut yogurt, easter egg, chocolate egg, egg replacer, vegan honey, traces of milk, traces of egg, may contain milk, may contain egg, handles milk, alternative to whey, alternative to fish oil" }
        de: { label: Vegan, for: "vegan*, rein pflanzlich*, 100 pflanzlich*, ohne tierische", against: "milch, vollmilch*, milchpulver, magermilch*, sahne, butter, butterreinfett, molke*, käse, joghurt, eier, hühnerei*, eigelb, vollei*, honig, bienenwachs, gelatine, karmin, schellack, fischöl, lanolin", ignore: "spuren von milch, spuren von eier*, mit milch, pflanzliche milch, vegane butter, veganer käse" }
        fr: { label: Vegan, for: "vegan*, végétalien*, 100 végétal*, sans ingrédient d'origine animale", against: "lait, beurre, crème fraîche, lactosérum, fromage, œuf, oeuf, miel, cire d'abeille, gélatine, carmin, huile de poisson, lanoline", ignore: "lait de coco, lait d'amande, lait d'avoine, lait de soja, lait de riz, lait végétal, beurre de cacao, beurre de cacahuète, beurre de karité, beurre d'amande, traces de lait, traces d'œuf, traces d'oeuf, œuf de pâques, oeuf de pâques" }
        es: { label: Vegano, for: "vegan*, 100 vegetal, sin ingredientes de origen animal", against: "leche, nata, mantequilla, suero lácteo, queso, yogur, huevo, miel, cera de abeja, gelatina, carmín, manteca de cerdo, aceite de pescado, lanolina", ignore: "leche de coco, leche de almendra, leche de avena, leche de soja, leche de arroz, leche vegetal, mantequilla de cacahuete, mantequilla de maní, queso vegano, trazas de leche, trazas de huevo, huevo de pascua, miel de agave" }
        pt: { label: Vegano, for: "vegan*, 100 vegetal, sem ingredientes de origem animal", against: "leite, manteiga, whey, queijo, iogurte, ovo, mel, cera de abelha, gelatina, carmim, banha, óleo de peixe, lanolina", ignore: "leite de coco, leite de amêndoa, leite de aveia, leite de soja, leite de arroz, leite de castanha, leite vegetal, manteiga de cacau, manteiga de amendoim, manteiga de coco, queijo vegano, traços de leite, pode conter leite, ovo de páscoa, ovo vegano" }
      vegetarian:
        en: { label: Vegetarian, for: "vegetarian, suitable for vegetarians, vegan, meat free, meatless, veggie friendly", against: "gelatin, gelatine, beef, pork, chicken, bacon, lard, bovine, porcine, fish oil, krill, anchov*, carmine, cochineal, animal rennet, marine collagen", ignore: "vegan bacon, vegan chicken, alternative to fish oil, beef tomato" }
        de: { label: Vegetarisch, for: "vegetarisch*, vegetarier*, vegan*, fleischlos*, fleischfrei*", against: "gelatine, rindergelatine, schweinegelatine, rindfleisch, schweinefleisch, speck, fischöl, karmin, tierisches lab" }
        fr: { label: Végétarien, for: "végétarien*, vegan*, végétalien*, sans viande", against: "gélatine, porc, bœuf, boeuf, poulet, saindoux, huile de poisson, carmin, collagène marin" }
        es: { label: Vegetariano, for: "vegetarian*, vegan*, sin carne", against: "gelatina, cerdo, pollo, bovino, jamón, aceite de pescado, carmín, colágeno marino" }
        pt: { label: Vegetariano, for: "vegetarian*, vegan*, sem carne", against: "gelatina, frango, bacon, banha, bovino, suíno, óleo de peixe, carmim" }
      gluten-free:
        en: { label: Gluten-free, for: "gluten free, no gluten, without gluten, free from gluten, free of gluten, suitable for coeliacs, suitable for celiacs, coeliac friendly, celiac friendly, celiac safe", against: "wheat, barley, rye, spelt, semolina, malt extract, durum, couscous, seitan, contains gluten, contain gluten, traces of gluten", ignore: "wheat grass, barley grass, buck wheat, corn semolina" }
        de: { label: Glutenfrei, for: "glutenfrei*, ohne gluten, frei von gluten, bei zöliakie geeignet", against: "weizen, weizenmehl, weizengrieß, hartweizen*, gerste, gerstenmalz*, roggen*, dinkel*, enthält gluten, spuren von gluten" }
        fr: { label: Sans gluten, for: "sans gluten, gluten free, exempt de gluten, convient aux cœliaques", against: "blé, froment, orge, seigle, épeautre, contient du gluten, traces de gluten", ignore: "blé noir, herbe de blé, herbe d'orge" }
        es: { label: Sin gluten, for: "sin gluten, libre de gluten, gluten free, apto para celíacos, apta para celíacos, sin tacc", against: "trigo, cebada, centeno, espelta, contiene gluten, trazas de gluten", ignore: "trigo sarraceno, hierba de trigo, hierba de cebada, no contiene gluten" }
        pt: { label: Sem glúten, for: "sem glúten, não contém glúten, zero glúten, livre de glúten, isento de glúten, gluten free", against: "trigo, cevada, centeio, malte, contém glúten, traços de glúten", ignore: "trigo sarraceno, não contém glúten" }
      dairy-free:
        en: { label: Dairy-free, for: "dairy free, no dairy, without dairy, non dairy, free from dairy, free of dairy, milk free, vegan", against: "milk, cream, butter, buttermilk, buttercream, butterfat, whey, casein, caseinate, cheese, yogurt, yoghurt, ghee, contains dairy, colostrum", ignore: "coconut milk, almond milk, oat milk, soy milk, soya milk, rice milk, cashew milk, plant milk, plant based milk, vegan milk, milk alternative, alternative to milk, milk thistle, coconut cream, cashew cream, oat cream, ice cream, vegan cream, cream of tartar, cocoa butter, cacao butter, peanut butter, almond butter, cashew butter, nut butter, seed butter, shea butter, coconut butter, vegan butter, vegan buttercream, butter beans, vegan cheese, coconut yogurt, alternative to whey" }
        de: { label: Milchfrei, for: "milchfrei*, ohne milch, ohne milchprodukte, frei von milch*, vegan*", against: "milch, vollmilch*, milchpulver, magermilch*, milcheiweiß, milchprotein*, sahne, butter, butterreinfett, molke*, whey, kasein, käse, joghurt, quark", ignore: "pflanzliche milch, vegane butter, veganer käse" }
        fr: { label: Sans produits laitiers, for: "sans produits laitiers, sans lait, sans protéines de lait, vegan*, végétalien*", against: "lait, beurre, crème fraîche, lactosérum, whey, caséine, fromage, yaourt", ignore: "lait de coco, lait d'amande, lait d'avoine, lait de soja, lait de riz, lait végétal, beurre de cacao, beurre de cacahuète, beurre de karité, beurre d'amande" }
        es: { label: Sin lácteos, for: "sin lácteos, sin leche, libre de lácteos, sin proteína de leche, vegan*", against: "leche, nata, mantequilla, suero lácteo, whey, caseína, queso, yogur", ignore: "leche de coco, leche de almendra, leche de avena, leche de soja, leche de arroz, leche vegetal, mantequilla de cacahuete, mantequilla de maní, queso vegano" }
        pt: { label: Sem leite, for: "sem leite, sem laticínios, não contém leite, zero leite, livre de leite, sem proteína do leite, vegan*", against: "leite, manteiga, whey, caseína, queijo, iogurte, requeijão", ignore: "leite de coco, leite de amêndoa, leite de aveia, leite de soja, leite de arroz, leite de castanha, leite vegetal, manteiga de cacau, manteiga de amendoim, manteiga de coco, queijo vegano" }
      lactose-free:
        en: { label: Lactose-free, for: "lactose free, no lactose, without lactose, zero lactose, free from lactose, dairy free, non dairy, vegan", against: "contains lactose" }
        de: { label: Laktosefrei, for: "laktosefrei*, lactosefrei*, ohne laktose, frei von laktose, milchfrei*, vegan*", against: "enthält laktose" }
        fr: { label: Sans lactose, for: "sans lactose, délactosé*, sans produits laitiers, vegan*, végétalien*", against: "contient du lactose" }
        es: { label: Sin lactosa, for: "sin lactosa, libre de lactosa, deslactosad*, sin lácteos, vegan*", against: "contiene lactosa" }
        pt: { label: Sem lactose, for: "sem lactose, zero lactose, não contém lactose, isento de lactose, lac free, vegan*", against: "contém lactose" }
      nut-free:
        en: { label: Nut-free, for: "nut free, no nuts, without nuts, free from nuts, free of nuts, free from peanuts and tree nuts, no peanuts or tree nuts, nut allergy safe", against: "almond, hazelnut, walnut, cashew, pecan, pistachio, macadamia, brazil nut, pine nut, peanut, praline, marzipan, gianduja, frangipane, contains nuts, contain nuts, contain tree nuts, contains tree nuts, traces of nuts, handles nuts", ignore: "peanut and tree nut free, peanut and nut free" }
        de: { label: Nussfrei, for: "nussfrei*, ohne nüsse, frei von nüssen, ohne schalenfrüchte", against: "mandel*, haselnuss*, haselnüsse*, walnuss*, walnüsse*, cashew*, pekan*, pistazie*, macadamia*, erdnuss, erdnüsse*, erdnussbutter, marzipan, nougat, spuren von nüssen, spuren von schalenfrüchten" }
        fr: { label: Sans fruits à coque, for: "sans fruits à coque, sans noix, exempt de fruits à coque", against: "amande, noisette, noix, cajou, pécan, pistache, macadamia, cacahuète, arachide, praliné, gianduja, frangipane, traces de fruits à coque", ignore: "noix de coco, noix de muscade" }
        es: { label: Sin frutos secos, for: "sin frutos secos, libre de frutos secos, sin frutos de cáscara, sin nueces", against: "almendra, avellana, nuez, nueces, anacardo, pistacho, macadamia, cacahuete, maní, praliné, mazapán, trazas de frutos secos, trazas de frutos de cáscara", ignore: "nuez moscada, nuez de coco" }
        pt: { label: Sem castanhas e amendoim, for: "sem castanhas, sem oleaginosas, sem nozes, livre de castanhas, livre de oleaginosas, nut free", against: "amêndoa, avelã, nozes, castanha, pecã, pistache, macadâmia, amendoim, paçoca, praliné, marzipã", ignore: "amêndoa de cacau" }
      sugar-free:
        en: { label: No added sugar, for: "sugar free, no sugar, zero sugar, no added sugar, without sugar, without added sugar, unsweetened, 0g sugar, 0g added sugar, free from sugar", against: "cane sugar, brown sugar, coconut sugar, glucose syrup, corn syrup, golden syrup, maple syrup, agave syrup, invert sugar", ignore: "refined sugar free, no refined sugar" }
        de: { label: Ohne Zuckerzusatz, for: "zuckerfrei*, ohne zucker, ohne zuckerzusatz, ohne zugesetzten zucker, ungesüßt*", against: "rohrzucker, rohrohrzucker, kokosblütenzucker, glukosesirup, invertzucker*, agavendicksaft" }
        fr: { label: Sans sucres ajoutés, for: "sans sucre, sans sucres ajoutés, zéro sucre, non sucré*", against: "sucre de canne, sucre de coco, cassonade, sirop de glucose, sirop d'agave", ignore: "sans sucre raffiné" }
        es: { label: Sin azúcar añadido, for: "sin azúcar, sin azúcares, cero azúcar, libre de azúcar, sin endulzar", against: "azúcar de caña, azúcar moreno, azúcar de coco, jarabe de glucosa, panela", ignore: "sin azúcar refinad*, sin azúcares refinados" }
        pt: { label: Sem adição de açúcar, for: "sem açúcar, zero açúcar*, sem adição de açúcar*, sem açúcares, não adoçado", against: "açúcar mascavo, açúcar demerara, açúcar de coco, açúcar cristal, xarope de glicose", ignore: "sem açúcar refinado" }
      egg-free:
        en: { label: Egg-free, for: "egg free, eggless, no egg, without egg, free from egg, vegan", against: "egg, albumen, meringue, mayonnaise", ignore: "easter egg, chocolate egg, egg replacer, flax egg, vegan meringue, vegan mayonnaise" }
        de: { label: Ohne Ei, for: "eifrei*, ohne ei, ohne eier, vegan*", against: "eier, eiern, hühnerei*, eigelb, eiklar, vollei*, baiser" }
        fr: { label: Sans œufs, for: "sans œuf, sans oeuf, vegan*, végétalien*", against: "œuf, oeuf, meringue, albumine", ignore: "œuf de pâques, oeuf de pâques" }
        es: { label: Sin huevo, for: "sin huevo, libre de huevo, vegan*", against: "huevo, yema, merengue, albúmina", ignore: "huevo de pascua" }
        pt: { label: Sem ovos, for: "sem ovo, não contém ovo, livre de ovo, vegan*", against: "ovo, gema, merengue, albumina", ignore: "ovo de páscoa, ovo vegano" }
      soy-free:
        en: { label: Soya-free, for: "soy free, soya free, no soy, no soya, without soy, without soya, free from soy, free from soya, free of soy", against: "soy, soya, soybean, tofu, edamame, miso, tamari" }
        de: { label: Sojafrei, for: "sojafrei*, ohne soja, frei von soja", against: "soja, sojalecithin*, sojaprotein*, sojabohne*, sojamehl, sojaöl, tofu" }
        fr: { label: Sans soja, for: "sans soja, exempt de soja, soy free", against: "soja, tofu, miso, tamari" }
        es: { label: Sin soja, for: "sin soja, sin soya, libre de soja, libre de soya", against: "soja, soya, tofu, miso" }
        pt: { label: Sem soja, for: "sem soja, não contém soja, livre de soja, zero soja", against: "soja, tofu, missô, shoyu" }
      keto:
        en: { label: Keto or low-carb, for: "keto, ketogenic, low carb, zero carb, no carbs, low in carbs, low carbohydrate" }
        de: { label: Keto oder Low Carb, for: "keto, ketogen*, low carb, lower carb, kohlenhydratarm*" }
        fr: { label: Keto ou low carb, for: "keto, cétogène, low carb, pauvre en glucides, faible en glucides" }
        es: { label: Keto o low carb, for: "keto, cetogénic*, low carb, bajo en carbohidratos, baja en carbohidratos" }
        pt: { label: Keto ou low carb, for: "keto, cetogênic*, low carb, baixo carboidrato, zero carboidrato" }
      halal:
        en: { label: Halal, for: "halal, halal certified", against: "pork, lard, porcine, rum, brandy, whisky, liqueur" }
        de: { label: Halal, for: "halal, helal", against: "schweinefleisch, schweinegelatine, schweineschmalz, rum, likör" }
        fr: { label: Halal, for: "halal, hallal", against: "porc, porcine, saindoux, rhum, liqueur" }
        es: { label: Halal, for: "halal, certificado halal", against: "cerdo, porcina, ron, licor" }
        pt: { label: Halal, for: "halal, certificado halal", against: "porco, suíno, suína, banha, rum, licor" }
      kosher:
        en: { label: Kosher, for: "kosher, pareve, parve", against: "pork, lard, porcine, shellfish", ignore: "kosher salt, kosher sea salt" }
        de: { label: Koscher, for: "koscher*, kosher", against: "schweinefleisch, schweinegelatine" }
        fr: { label: Casher, for: "casher, kasher, kosher", against: "porc, porcine, saindoux" }
        es: { label: Kosher, for: "kosher, kasher", against: "cerdo, porcina", ignore: "sal kosher" }
        pt: { label: Kosher, for: "kosher, kasher", against: "porco, suíno, banha", ignore: "sal kosher" }
  room:
    kind: tick-any
    text: { en: "Which room is it for?", de: "Für welchen Raum ist es?", fr: "Pour quelle pièce ?", es: "¿Para qué espacio es?", pt: "Para qual ambiente?" }
    all: { en: "any room, every room, all rooms", de: "jeden raum, jedes zimmer, alle räume", fr: "toutes les pièces, n'importe quelle pièce", es: "cualquier habitación, cualquier estancia, cualquier espacio", pt: "qualquer ambiente, qualquer cômodo, todos os ambientes" }
    answers:
      living:
        en: { label: Living room, for: "living room, lounge, sitting room, family room, living area, living space, sofa, couch, coffee table, mantel*" }
        de: { label: Wohnzimmer, for: "wohnzimmer*, wohnbereich, wohnraum, sofa, couch*" }
        fr: { label: Salon, for: "salon, séjour, pièce à vivre, canapé, table basse" }
        es: { label: Salón, for: "salón, sala de estar, living, cuarto de estar, sofá" }
        pt: { label: Sala de estar, for: "sala de estar, sala de tv, living, sofá, para sala, sua sala" }
      bedroom:
        en: { label: Bedroom, for: "bedroom, bedside, nightstand, guest room, headboard, dressing table" }
        de: { label: Schlafzimmer, for: "schlafzimmer*, nachttisch*, gästezimmer, schlafbereich" }
        fr: { label: Chambre, for: "chambre, chevet, table de nuit, tête de lit", ignore: "chambre d'enfant, chambre de bébé, chambre enfant, chambre à air" }
        es: { label: Dormitorio, for: "dormitorio, recámara, mesita de noche, mesilla, cabecero" }
        pt: { label: Quarto, for: "quarto, dormitório, cabeceira, suíte", ignore: "quarto infantil, quarto de bebê" }
      kitchen:
        en: { label: Kitchen, for: "kitchen, worktop, countertop, pantry, breakfast bar" }
        de: { label: Küche, for: "küche, wohnküche, küchentisch, küchenzeile, arbeitsplatte, speisekammer" }
        fr: { label: Cuisine, for: "cuisine, plan de travail, crédence, cellier" }
        es: { label: Cocina, for: "cocina, encimera, despensa" }
        pt: { label: Cozinha, for: "cozinha, despensa, área gourmet" }
      dining:
        en: { label: Dining room, for: "dining room, dining area, dining table, dinner table, dining space" }
        de: { label: Esszimmer, for: "esszimmer*, essbereich, esstisch*, essecke" }
        fr: { label: Salle à manger, for: "salle à manger, coin repas, table à manger" }
        es: { label: Comedor, for: "comedor, mesa de comedor, zona de comer" }
        pt: { label: Sala de jantar, for: "sala de jantar, mesa de jantar, mesa posta" }
      bathroom:
        en: { label: Bathroom, for: "bathroom, shower room, ensuite, en suite, powder room, cloakroom, toilet" }
        de: { label: Bad, for: "bad, badezimmer*, gäste wc, feuchtraum*, dusche" }
        fr: { label: Salle de bain, for: "salle de bain, salle d'eau, toilettes, wc" }
        es: { label: Baño, for: "baño, aseo, ducha, lavabo" }
        pt: { label: Banheiro, for: "banheiro, lavabo, sala de banho" }
      office:
        en: { label: Home office, for: "office, desk, workspace, study room, workstation" }
        de: { label: Arbeitszimmer, for: "arbeitszimmer, homeoffice, home office, büro*, schreibtisch*" }
        fr: { label: Bureau, for: "bureau, espace de travail, télétravail" }
        es: { label: Despacho, for: "despacho, oficina, escritorio, teletrabajo" }
        pt: { label: Escritório, for: "escritório, home office, escrivaninha, mesa de trabalho" }
      kids:
        en: { label: Child's room, for: "nursery, kids room, kid's room, child's room, children's room, kids bedroom, playroom, baby room" }
        de: { label: Kinderzimmer, for: "kinderzimmer*, babyzimmer, spielzimmer, jugendzimmer" }
        fr: { label: Chambre d'enfant, for: "chambre d'enfant, chambre enfant, chambre de bébé, chambre bébé, salle de jeux" }
        es: { label: Habitación infantil, for: "habitación infantil, dormitorio infantil, cuarto del bebé, habitación del bebé, cuarto de juegos" }
        pt: { label: Quarto infantil, for: "quarto infantil, quarto de bebê, quarto do bebê, quartinho, brinquedoteca" }
      hallway:
        en: { label: Hallway, for: "hallway, entryway, entrance, foyer, corridor, mudroom, staircase" }
        de: { label: Flur, for: "flur, diele, eingangsbereich, treppenhaus, garderobe" }
        fr: { label: Entrée, for: "votre entrée, une entrée, hall d'entrée, couloir, vestibule, palier" }
        es: { label: Recibidor, for: "recibidor, pasillo, vestíbulo, hall" }
        pt: { label: Hall e corredor, for: "hall, corredor, hall de entrada" }
      outdoor:
        en: { label: Garden or balcony, for: "outdoor, garden, patio, balcony, terrace, porch, backyard, decking" }
        de: { label: Garten oder Balkon, for: "garten*, balkon*, terrasse*, außenbereich, outdoor" }
        fr: { label: Jardin ou balcon, for: "jardin, balcon, terrasse, en extérieur, véranda" }
        es: { label: Jardín o terraza, for: "jardín, terraza, balcón, patio, porche, exteriores" }
        pt: { label: Jardim ou varanda, for: "jardim, varanda, sacada, quintal, área externa, terraço" }
  pet:
    kind: pick-one
    text: { en: "Which pet is it for?", de: "Für welches Tier ist es?", fr: "Pour quel animal ?", es: "¿Para qué mascota es?", pt: "Para qual pet?" }
    answers:
      dog:
        en: { label: Dog, for: "dog, puppy, puppies, pup, canine, doggy, doggie, pooch, labrador, terrier, spaniel, bulldog", ignore: "hot dog" }
        de: { label: Hund, for: "hund, hunde*, welpe*, hündin" }
        fr: { label: Chien, for: "chien, chienne, chiot, canin*, toutou" }
        es: { label: Perro, for: "perro, perra, perrit*, cachorro, canin*" }
        pt: { label: Cachorro, for: "cachorr*, cão, cães, canin*, cadela" }
      cat:
        en: { label: Cat, for: "cat, kitten, kitty, kitties, feline, catnip", ignore: "cat eye" }
        de: { label: Katze, for: "katze*, kater, kätzchen, kitten, stubentiger, samtpfote*" }
        fr: { label: Chat, for: "chat, chaton, chatte, félin*, matou" }
        es: { label: Gato, for: "gato, gata, gatit*, felin*, michi" }
        pt: { label: Gato, for: "gato, gata, gatinh*, felin*, bichano" }
      small:
        en: { label: Rabbit or rodent, for: "rabbit, bunny, guinea pig, hamster, gerbil, chinchilla, ferret, rodent, small animal, small pet", ignore: "with rabbit" }
        de: { label: Kaninchen oder Nager, for: "kaninchen*, meerschweinchen*, hamster*, nager*, kleintier*, frettchen", ignore: "mit kaninchen" }
        fr: { label: Lapin ou rongeur, for: "lapin, rongeur, cochon d'inde, hamster, furet, chinchilla", ignore: "au lapin" }
        es: { label: Conejo o roedor, for: "conejo, roedor*, cobaya, hámster, hurón, chinchilla", ignore: "con conejo" }
        pt: { label: Coelho ou roedor, for: "coelho, roedor*, porquinho da índia, hamster, furão, chinchila" }
      bird:
        en: { label: Bird, for: "bird, parrot, budgie, parakeet, cockatiel, canary, finch, aviary" }
        de: { label: Vogel, for: "vogel*, vögel, *sittich*, papagei*, kanarien*, voliere" }
        fr: { label: Oiseau, for: "oiseau*, perroquet, perruche, canari, volière" }
        es: { label: Pájaro, for: "pájaro, loro, periquito, canario, ninfa, para aves" }
        pt: { label: Pássaro, for: "pássaro, calopsita, papagaio, periquito, canário, para aves" }
      fish:
        en: { label: Fish, for: "aquarium, fish tank, goldfish, betta, koi, tropical fish, pond fish, fish food, cichlid" }
        de: { label: Fische, for: "aquari*, zierfisch*, goldfisch*, koi, fischfutter, teichfisch*" }
        fr: { label: Poisson, for: "aquari*, poisson rouge, poissons tropicaux, koï, pour poissons" }
        es: { label: Peces, for: "acuario, pecera, peces, betta, koi" }
        pt: { label: Peixe, for: "aquário, aquarismo, betta, peixes ornamentais, para peixes, kinguio" }
      reptile:
        en: { label: Reptile, for: "reptile, terrarium, vivarium, gecko, bearded dragon, tortoise, turtle, snake, lizard" }
        de: { label: Reptil, for: "reptil*, terrari*, schildkröte*, gecko, bartagame*, schlange" }
        fr: { label: Reptile, for: "reptile, terrarium, tortue, gecko, serpent, lézard" }
        es: { label: Reptil, for: "reptil*, terrario, tortuga, gecko, serpiente, iguana" }
        pt: { label: Réptil, for: "réptil, répteis, terrário, tartaruga, jabuti, iguana" }
      horse:
        en: { label: Horse, for: "horse, pony, ponies, equine, equestrian, foal" }
        de: { label: Pferd, for: "pferd*, pony, fohlen, reitsport" }
        fr: { label: Cheval, for: "cheval, chevaux, poney, équin*, équitation, poulain" }
        es: { label: Caballo, for: "caballo, poni, equin*, ecuestre, potro, yegua" }
        pt: { label: Cavalo, for: "cavalo, pônei, equin*, equestre, potro, égua" }
  values:
    kind: tick-any
    text: { en: "What do you care about?", de: "Worauf legen Sie Wert?", fr: "Qu'est-ce qui vous tient à cœur ?", es: "¿Qué valoras más?", pt: "O que você valoriza?" }
    answers:
      eco:
        en: { label: Eco-friendly, for: "eco friendly, environmentally friendly, sustainable, sustainably, recycled, upcycled, biodegradable, compostable, carbon neutral, fsc, low impact materials, planet friendly" }
        de: { label: Nachhaltig, for: "nachhaltig*, umweltfreundlich*, umweltschonend*, recycelt*, upcycling, biologisch abbaubar*, kompostierbar*, klimaneutral*, fsc" }
        fr: { label: Écoresponsable, for: "écoresponsable, éco responsable, écologique, recyclé*, upcyclé*, biodégradable, compostable, éco conçu*, fsc" }
        es: { label: Sostenible, for: "sostenible, sustentable, eco friendly, reciclad*, biodegradable, compostable, fsc" }
        pt: { label: Sustentável, for: "sustentável, sustentáveis, ecológic*, reciclad*, biodegradáve*, compostáve*, reflorestamento, fsc" }
      handmade:
        en: { label: Handmade, for: "handmade, hand made, handcrafted, hand crafted, made by hand, artisan, artisanal, hand painted, hand poured, handwoven, hand woven, hand stitched, small batch" }
        de: { label: Handgemacht, for: "handgemacht*, handgefertigt*, handarbeit, von hand, handbemalt*, manufaktur, handwerklich*" }
        fr: { label: Fait main, for: "fait main, faite main, à la main, artisanal*, artisan", ignore: "lavage à la main, laver à la main" }
        es: { label: Hecho a mano, for: "hech* a mano, artesan*, pintad* a mano, elaborad* a mano, tejid* a mano" }
        pt: { label: Feito à mão, for: "feit* à mão, artesana*, pintad* à mão, artesão, artesãs, handmade" }
      organic:
        en: { label: Organic, for: "organic, organically grown, gots, soil association, usda organic", ignore: "organic shape, organic form, organic lines" }
        de: { label: Bio, for: "bio, biologisch* anbau, kba, gots, demeter, bioland, biobaumwolle" }
        fr: { label: Bio, for: "bio, biologique, gots, ecocert, label ab" }
        es: { label: Ecológico, for: "ecológic*, orgánic*, bio, gots", ignore: "formas orgánicas" }
        pt: { label: Orgânico, for: "orgânic*, gots, ibd, agroecológic*", ignore: "formas orgânicas, formato orgânico" }
      vegan:
        en: { label: Vegan, for: "vegan, animal free, no animal products, no animal ingredients" }
        de: { label: Vegan, for: "vegan*, ohne tierische, tierfrei*" }
        fr: { label: Vegan, for: "vegan*, végétalien*, sans matière animale" }
        es: { label: Vegano, for: "vegan*, sin origen animal, sin ingredientes de origen animal" }
        pt: { label: Vegano, for: "vegan*, sem origem animal, sem ingredientes de origem animal" }
      fair:
        en: { label: Fairly made, for: "fair trade, fairtrade, fairly traded, ethically made, ethically sourced, ethical, direct trade, living wage, fair wages, b corp, rainforest alliance" }
        de: { label: Fair hergestellt, for: "fairtrade, fair trade, fair gehandelt*, fair produziert*, fair hergestellt*, faire löhne, direct trade, direkt gehandelt*" }
        fr: { label: Équitable, for: "équitable, éthique, fairtrade, max havelaar, b corp, commerce direct" }
        es: { label: Comercio justo, for: "comercio justo, fairtrade, fair trade, producción ética, comercio directo, b corp" }
        pt: { label: Comércio justo, for: "comércio justo, fair trade, fairtrade, produção ética, comércio direto, agricultura familiar" }
      local:
        en: { label: Locally made, for: "locally made, made locally, locally sourced, locally grown, local makers, local artisans, local producers, local farms" }
        de: { label: Regional hergestellt, for: "regional*, aus der region, lokal produziert*, lokal hergestellt*, heimisch*" }
        fr: { label: Fabrication locale, for: "fabrication locale, fabriqué localement, circuit court, producteurs locaux, artisans locaux, production locale" }
        es: { label: Producción local, for: "producción local, de proximidad, km 0, productores locales, artesanos locales" }
        pt: { label: Produção local, for: "produção local, produtores locais, artesãos locais, feito localmente" }
      plastic-free:
        en: { label: Less waste, for: "plastic free, no plastic, zero waste, low waste, refillable, reusable, package free" }
        de: { label: Weniger Müll, for: "plastikfrei*, ohne plastik, zero waste, nachfüllbar*, wiederverwendbar*, unverpackt*" }
        fr: { label: Moins de déchets, for: "sans plastique, zéro déchet, réutilisable, en vrac, sans emballage" }
        es: { label: Menos residuos, for: "sin plástico, libre de plástico, residuo cero, zero waste, rellenable, reutilizable" }
        pt: { label: Menos lixo, for: "sem plástico, livre de plástico, lixo zero, zero waste, refil, reutilizáve*" }
      charity:
        en: { label: Supports a cause, for: "charity, charities, donated, we donate, gives back, give back, social enterprise, proceeds, 1 for the planet" }
        de: { label: Für einen guten Zweck, for: "guten zweck, spende*, gespendet, gemeinnützig*, soziale projekte", ignore: "spendet feuchtigkeit" }
        fr: { label: Solidaire, for: "solidaire, reversé*, caritati*, esat, entreprise sociale" }
        es: { label: Con causa, for: "solidari*, donación, donamos, con causa, benéfic*" }
        pt: { label: Apoia uma causa, for: "doação, doamos, renda revertida, impacto social, projeto social, beneficente" }
  priorities:
    kind: tick-any
    text: { en: "What matters most to you?", de: "Was ist Ihnen am wichtigsten?", fr: "Qu'est-ce qui compte le plus pour vous ?", es: "¿Qué es lo más importante para ti?", pt: "O que é mais importante para você?" }
    answers:
      easy:
        en: { label: Easy to use, for: "easy to use, simple to use, user friendly, intuitive, ease of use, easy to set up, easy setup, easy to install, plug and play, one touch, foolproof, fuss free, straightforward" }
        de: { label: Einfache Bedienung, for: "einfache bedienung, leicht zu bedienen, einfach zu bedienen, bedienerfreundlich*, benutzerfreundlich*, intuitiv*, kinderleicht*, einfache handhabung" }
        fr: { label: Facile à utiliser, for: "facile à utiliser, facile d'utilisation, simple d'utilisation, intuiti*, prise en main facile, facile à installer" }
        es: { label: Fácil de usar, for: "fácil de usar, fácil uso, fácil manejo, intuitiv*, fácil de instalar, sencillo de usar" }
        pt: { label: Fácil de usar, for: "fácil de usar, fácil uso, fácil manuseio, intuitiv*, fácil de instalar, simples de usar" }
      durable:
        en: { label: Built to last, for: "durable, durability, built to last, made to last, hard wearing, hardwearing, heavy duty, rugged, sturdy, robust, tough, reinforced, lifetime warranty, indestructible" }
        de: { label: Langlebig, for: "langlebig*, robust*, strapazierfähig*, stabil, stabile*, widerstandsfähig*, unverwüstlich*, verstärkt*" }
        fr: { label: Fait pour durer, for: "robuste, robustesse, solide, durabilité, fait pour durer, renforcé*, garantie à vie, résistant à l'usure" }
        es: { label: Duradero, for: "durader*, durabilidad, robust*, alta resistencia, muy resistente, reforzad*, garantía de por vida" }
        pt: { label: Durável, for: "durável, duráveis, durabilidade, robust*, alta resistência, muito resistente, reforçad*" }
      light:
        en: { label: Lightweight, for: "lightweight, light weight, ultralight, ultra light, featherweight, easy to carry, super light, weighs only, weighs just, not heavy" }
        de: { label: Geringes Gewicht, for: "geringes gewicht, leichtgewicht*, ultraleicht*, federleicht*, superleicht*, wiegt nur, leicht zu tragen" }
        fr: { label: Léger, for: "léger, légère, légèreté, ultraléger, poids plume, facile à transporter" }
        es: { label: Ligero, for: "ligero, ligera, ligereza, ultraliger*, livian*, fácil de transportar" }
        pt: { label: Leve, for: "leve, leveza, ultraleve, superleve, fácil de transportar, fácil de carregar" }
      compact:
        en: { label: Saves space, for: "compact, space saving, saves space, foldable, folding, folds flat, collapsible, stackable, small spaces, slimline, easy to store, pocket sized" }
        de: { label: Platzsparend, for: "platzsparend*, kompakt*, klappbar*, faltbar*, stapelbar*, zusammenklappbar*, wenig platz" }
        fr: { label: Peu encombrant, for: "compact*, gain de place, peu encombrant*, pliable, pliant*, empilable, petits espaces" }
        es: { label: Ocupa poco, for: "compact*, ahorra espacio, ocupa poco, plegable, apilable, espacios pequeños" }
        pt: { label: Ocupa pouco espaço, for: "compact*, economiza espaço, pouco espaço, dobráve*, empilháve*, espaços pequenos" }
      care:
        en: { label: Easy to clean, for: "easy to clean, easy clean, easy care, wipe clean, wipeable, machine washable, dishwasher safe, low maintenance, stain resistant, self cleaning" }
        de: { label: Pflegeleicht, for: "pflegeleicht*, leicht zu reinigen, einfache reinigung, abwischbar*, maschinenwaschbar*, spülmaschinenfest*, spülmaschinengeeignet*, wartungsarm*" }
        fr: { label: Facile d'entretien, for: "facile à nettoyer, facile d'entretien, entretien facile, lavable en machine, compatible lave vaisselle, anti taches, sans entretien" }
        es: { label: Fácil de limpiar, for: "fácil de limpiar, fácil limpieza, lavable a máquina, apt* para lavavajillas, bajo mantenimiento, antimanchas" }
        pt: { label: Fácil de limpar, for: "fácil de limpar, fácil limpeza, lavável, laváveis, baixa manutenção, antimanchas" }
      quiet:
        en: { label: Quiet, for: "quiet, quietly, silent, whisper quiet, low noise, noiseless, no noise, ultra quiet" }
        de: { label: Leise, for: "leise*, geräuscharm*, flüsterleise*, geräuschlos*, lautlos*" }
        fr: { label: Silencieux, for: "silencieu*, faible bruit, sans bruit, faible niveau sonore" }
        es: { label: Silencioso, for: "silencios*, bajo ruido, sin ruido, bajo nivel de ruido" }
        pt: { label: Silencioso, for: "silencios*, baixo ruído, sem ruído, sem barulho" }
      power:
        en: { label: Strong performance, for: "powerful, high performance, high power, high speed, high output, top performance, turbo, high torque" }
        de: { label: Viel Leistung, for: "leistungsstark*, leistungsfähig*, hochleistung*, kraftvoll*, hohe leistung" }
        fr: { label: Performant, for: "puissant*, performant*, haute performance, forte puissance" }
        es: { label: Potente, for: "potente, alto rendimiento, alta potencia, gran potencia, alta velocidad" }
        pt: { label: Potente, for: "potente, alto desempenho, alta performance, alta potência, alta velocidade" }
      comfort:
        en: { label: Comfort, for: "ergonomic*, padded, cushioned, memory foam, all day comfort, soft grip, supportive, extra comfort" }
        de: { label: Komfort, for: "ergonomi*, gepolstert*, tragekomfort, sitzkomfort, memory schaum, hoher komfort" }
        fr: { label: Confort, for: "ergonomi*, rembourré*, mémoire de forme, grand confort, confort optimal" }
        es: { label: Comodidad, for: "ergonómic*, acolchad*, viscoelástic*, máxima comodidad, gran confort" }
        pt: { label: Conforto, for: "ergonômic*, acolchoad*, almofadad*, viscoelástic*, máximo conforto" }
      weather:
        en: { label: Water-resistant, for: "waterproof, water resistant, weatherproof, weather resistant, splash proof, water repellent, rainproof, ip67, ip68, ipx7" }
        de: { label: Wasserfest, for: "wasserdicht*, wasserfest*, wasserabweisend*, wetterfest*, spritzwassergeschützt*, ip67, ip68" }
        fr: { label: Résistant à l'eau, for: "étanche, imperméable, résistant* à l'eau, déperlant*, waterproof, ip67, ip68" }
        es: { label: Resistente al agua, for: "impermeable, resistente al agua, sumergible, a prueba de agua, ip67, ip68" }
        pt: { label: Resistente à água, for: "impermeáve*, resistente à água, à prova d'água, ip67, ip68" }
      energy:
        en: { label: Low running costs, for: "energy efficient, energy saving, low energy, low consumption, low running cost, energy star, eco mode, economical" }
        de: { label: Sparsam im Betrieb, for: "energiespar*, stromspar*, energieeffizient*, sparsam*, geringer verbrauch" }
        fr: { label: Économe, for: "économe, basse consommation, faible consommation, économie d'énergie, mode éco" }
        es: { label: Bajo consumo, for: "bajo consumo, ahorro de energía, ahorro energético, eficiencia energética, modo eco" }
        pt: { label: Baixo consumo, for: "baixo consumo, economia de energia, eficiência energética, selo procel, modo eco" }
