# Questions that suit many kinds of shop.
questions:
  recipient:
    kind: pick-one
    text: { en: "Who is it for?", de: "Für wen ist es?", fr: "C'est pour qui ?", es: "¿Para quién es?", pt: "Para quem é?" }
    answers:
      partner:
        en: { label: My partner, for: "for wife, for husband, for girlfriend, for boyfriend, my wife, my husband, my girlfriend, my boyfriend, your wife, your husband, your girlfriend, your boyfriend, for my partner, for your partner, other half, significant other, valentine's day, valentines day, valentine gift, romantic gift, anniversary gift, soulmate", ignore: "boyfriend fit, boyfriend jeans" }
        de: { label: Partner oder Partnerin, for: "ehefrau, ehemann, meine frau, meinen mann, für die partnerin, für den partner, valentinstag*, romantisch* geschenk*, lieblingsmensch*" }
        fr: { label: Ma moitié, for: "pour ma femme, pour mon mari, pour votre femme, pour votre mari, mon épouse, mon époux, votre moitié, saint valentin, cadeau romantique" }
        es: { label: Mi pareja, for: "tu pareja, mi pareja, mi esposa, mi esposo, mi marido, mi mujer, mi novio, mi novia, san valentín, regalo romántico" }
        pt: { label: Meu amor, for: "minha esposa, sua esposa, meu marido, seu marido, meu namorado, minha namorada, dia dos namorados, presente romântico, aniversário de namoro" }
      mum:
        en: { label: Mum, for: "for mum, for mom, my mum, my mom, my mother, your mum, your mom, your mother, best mum, best mom, mum gift, mom gift, mother's day, mothers day, mothering sunday, stepmum", ignore: "mother of pearl, mother nature, mom jeans, mom fit, mummy bag" }
        de: { label: Mama, for: "für mama, beste mama, meine mama, meine mutter, ihre mutter, mutti, muttertag*, schwiegermutter" }
        fr: { label: Maman, for: "pour maman, ma maman, votre maman, meilleure maman, ma mère, votre mère, fête des mères" }
        es: { label: Mamá, for: "para mamá, mi mamá, tu mamá, mejor mamá, mi madre, tu madre, día de la madre, día de las madres, suegra", ignore: "masa madre, madre perla" }
        pt: { label: Mãe, for: "minha mãe, sua mãe, para a mamãe, melhor mãe, dia das mães, sogra" }
      dad:
        en: { label: Dad, for: "for dad, my dad, your dad, my father, your father, best dad, dad gift, for daddy, father's day, fathers day, stepdad", ignore: "father christmas, dad hat, dad cap" }
        de: { label: Papa, for: "für papa, bester papa, mein* papa, mein* vater, ihren vater, vatertag*, schwiegervater" }
        fr: { label: Papa, for: "pour papa, mon papa, votre papa, meilleur papa, mon père, votre père, fête des pères" }
        es: { label: Papá, for: "para papá, mi papá, tu papá, mejor papá, mi padre, tu padre, día del padre, suegro", ignore: "papá noel" }
        pt: { label: Pai, for: "meu pai, seu pai, para o pai, papai, dia dos pais, sogro, paizão", ignore: "papai noel" }
      grandparent:
        en: { label: A grandparent, for: "for grandma, for grandpa, for grandad, for granny, for nan, for grandparents, my grandma, my grandmother, my grandad, my grandpa, my grandfather, best grandma, best grandad, best grandpa" }
        de: { label: Oma oder Opa, for: "für oma, für opa, meine oma, meinen opa, beste oma, bester opa, für großeltern" }
        fr: { label: Un grand-parent, for: "pour mamie, pour papi, pour papy, ma mamie, ma grand mère, mon grand père, fête des grands mères" }
        es: { label: Los abuelos, for: "para la abuela, para el abuelo, para abuelos, mi abuela, mi abuelo, tu abuela, tu abuelo" }
        pt: { label: Avó ou avô, for: "minha avó, meu avô, sua avó, para a vovó, para o vovô, dia dos avós" }
      friend:
        en: { label: A friend, for: "best friend gift, my best friend, your best friend, bestie, bff, friendship gift, friendship bracelet, for a friend, for my friend, special friend", ignore: "will be your best friend, become your best friend" }
        de: { label: Freund oder Freundin, for: "beste freundin, besten freund, freundschaftsgeschenk*, freundschaftsarmband, für eine freundin, für einen freund" }
        fr: { label: Un ami ou une amie, for: "meilleure amie, mon meilleur ami, cadeau d'amitié, pour un ami, pour une amie" }
        es: { label: Un amigo o amiga, for: "mi mejor amigo, mejor amiga, regalo de amistad, para un amigo, para una amiga" }
        pt: { label: Um amigo ou amiga, for: "meu melhor amigo, melhor amiga, para um amigo, para uma amiga, dia do amigo" }
      child:
        en: { label: A child, for: "for kids, for children, for a child, for toddlers, kids gift, children's gift, for my son, for my daughter, my grandson, my granddaughter, my niece, my nephew, for little ones, for boys, for girls", ignore: "reach of children, away from children, for children under, dangerous for children, unsafe for children, hazard for children" }
        de: { label: Ein Kind, for: "für kinder, für kleinkinder, kindergeschenk*, meinen sohn, meine tochter, meinen enkel, meine enkelin, für mädchen, für jungen", ignore: "für kinder unzugänglich, für kinder unter" }
        fr: { label: Un enfant, for: "pour enfant, pour les enfants, pour mon fils, pour ma fille, mon neveu, ma nièce, pour les tout petits", ignore: "dangereux pour les enfants, pour les enfants de moins" }
        es: { label: Un niño o niña, for: "para niños, para niñas, regalo infantil, para mi hijo, para mi hija, mi nieto, mi nieta, para los peques", ignore: "alcance de los niños, para niños menores, peligroso para niños" }
        pt: { label: Uma criança, for: "para crianças, presente infantil, para meu filho, para minha filha, meu neto, minha neta, para meninos, para meninas", ignore: "alcance de crianças, alcance das crianças, para crianças menores, perigoso para crianças" }
      teen:
        en: { label: A teenager, for: "teen, teenager, teenage, tween, sweet 16" }
        de: { label: Ein Teenager, for: "teenager*, teenie*, teens, jugendweihe, für jugendliche" }
        fr: { label: Un ado, for: "ado, adolescent*, préado*, collégien*, lycéen*" }
        es: { label: Un adolescente, for: "adolescente, preadolescente, quinceañera" }
        pt: { label: Um adolescente, for: "adolescente, teen, debutante" }
      colleague:
        en: { label: A colleague or teacher, for: "for a colleague, for colleagues, for my colleague, for coworkers, coworker gift, for your boss, for my boss, teacher gift, for teachers, best teacher, corporate gift*, client gift, employee gift, secret santa, office gift, business gift" }
        de: { label: Kollege oder Lehrkraft, for: "für kolleg*, für lehrer*, für erzieher*, mitarbeitergeschenk*, firmengeschenk*, kundengeschenk*, wichtelgeschenk*" }
        fr: { label: Un collègue ou enseignant, for: "pour un collègue, pour une collègue, cadeau collègue, cadeau maîtresse, atsem, cadeau d'entreprise, cadeau d'affaires, secret santa" }
        es: { label: Un colega o profe, for: "compañer* de trabajo, para tu jefe, para profesores, para maestras, regalo de empresa, regalo corporativo, amigo invisible" }
        pt: { label: Um colega ou professor, for: "colega de trabalho, para o chefe, para professores, dia dos professores, brinde corporativo, presente corporativo, amigo secreto, amigo oculto" }
  purpose: # Its answers are the uses that the shop's reviewers name.
    kind: tick-any
    text: { en: "What will you use it for?", de: "Wofür möchten Sie es verwenden?", fr: "Pour quel usage ?", es: "¿Para qué lo vas a usar?", pt: "Para que você vai usar?" }
    answers: {}
  experience:
    kind: pick-one
    ordered: true
    text: { en: "How much experience do you have?", de: "Wie viel Erfahrung haben Sie?", fr: "Quel est votre niveau ?", es: "¿Cuánta experiencia tienes?", pt: "Qual é o seu nível de experiência?" }
    all: { en: "all levels, all skill levels, any skill level, every skill level, all abilities, beginners and experts, beginner to advanced, beginners and professionals", de: "alle level, jedes niveau, anfänger und profis, einsteiger und profis, anfänger und fortgeschrittene", fr: "tous niveaux, tous les niveaux, débutants comme confirmés, du débutant à l'expert", es: "todos los niveles, cualquier nivel, principiantes y expertos, principiantes y profesionales", pt: "todos os níveis, qualquer nível, iniciantes e profissionais, do iniciante ao avançado" }
    answers:
      beginner:
        en: { label: Just starting, for: "beginner, novice, newbie, entry level, starter kit, starter set, first timer, just starting, easy to learn, no experience, learner, first time user, i'm new to, i am new to, if you're new to, just starting out, if you're starting out", likely: "starting out" }
        de: { label: Ich fange gerade an, for: "anfänger*, einsteiger*, neuling*, starterset, starter set, keine erfahrung, ohne vorkenntnisse, einstiegsmodell*, für den einstieg" }
        fr: { label: Je débute, for: "débutant*, débuter, je débute, novice, initiation, s'initier, entrée de gamme, kit de démarrage, néophyte" }
        es: { label: Estoy empezando, for: "principiante, iniciación, iniciarse, novat*, kit de inicio, sin experiencia, nivel básico" }
        pt: { label: Estou começando, for: "iniciante, iniciação, novat*, kit inicial, sem experiência, nível básico" }
      intermediate:
        en: { label: Some experience, for: "intermediate, improver, some experience, hobbyist, mid level, step up from, for enthusiasts" }
        de: { label: Etwas Erfahrung, for: "fortgeschritten*, etwas erfahrung, aufsteiger*, geübte*, mittleres niveau, hobbybereich" }
        fr: { label: Un peu d'expérience, for: "un peu d'expérience, perfectionnement, amateur éclairé, initiés, niveau intermédiaire" }
        es: { label: Algo de experiencia, for: "algo de experiencia, nivel medio, perfeccionamiento, nivel intermedio, para aficionados" }
        pt: { label: Alguma experiência, for: "intermediári*, alguma experiência, amador*, hobbista, nível médio" }
      expert:
        en: { label: Very experienced, for: "advanced level, advanced user, for advanced, expert level, for experts, for professionals, professional use, pro level, for experienced, experienced users, intermediate to advanced, competition grade, for connoisseurs, for the connoisseur, for aficionados", likely: "professional grade, connoisseur, aficionado" }
        de: { label: Viel Erfahrung, for: "profi, profibereich, für experten, kenner*, könner*, wettkampf*, professionell* einsatz, für erfahrene" }
        fr: { label: Beaucoup d'expérience, for: "niveau expert, niveau avancé, pour les professionnels, usage professionnel, connaisseur, niveau confirmé, utilisateurs expérimentés" }
        es: { label: Mucha experiencia, for: "nivel avanzado, usuarios avanzados, para expertos, uso profesional, para profesionales, conocedor*, usuarios experimentados" }
        pt: { label: Muita experiência, for: "nível avançado, usuários avançados, uso profissional, para profissionais, conhecedor*, usuários experientes" }
  occasion:
    kind: tick-any
    text: { en: "What is the occasion?", de: "Für welchen Anlass ist es?", fr: "Pour quelle occasion ?", es: "¿Para qué ocasión es?", pt: "Qual é a ocasião?" }
    answers:
      everyday:
        en: { label: Everyday, for: "everyday use, everyday wear, for everyday, for every day, daily wear, day to day wear, casual wear, everyday essential" }
        de: { label: Alltag, for: "für den alltag, alltagstauglich*, für jeden tag, freizeitlook" }
        fr: { label: Tous les jours, for: "pour tous les jours, usage quotidien, porter au quotidien, look décontracté" }
        es: { label: Día a día, for: "para el día a día, para diario, para todos los días, look casual" }
        pt: { label: Dia a dia, for: "para o dia a dia, para todos os dias, look casual" }
      work:
        en: { label: Work, for: "for the office, at the office, office wear, workwear, wear to work, take to work, business meeting, business attire, job interview", ignore: "business days, small business, family business, post office" }
        de: { label: Arbeit, for: "fürs büro, für das büro, im büro, business look, zur arbeit, für die arbeit" }
        fr: { label: Travail, for: "pour le bureau, au bureau, aller au travail, tenue de travail, entretien d'embauche" }
        es: { label: Trabajo, for: "para la oficina, en la oficina, ir al trabajo, ir a trabajar, reunión de negocios" }
        pt: { label: Trabalho, for: "para o escritório, no escritório, ir ao trabalho, ir trabalhar, reunião de negócios" }
      party:
        en: { label: Party, for: "party, parties, night out, cocktail party, gala, prom, black tie, clubbing, new year's eve", likely: "get together", ignore: "third party, third parties, 3rd party, first party, both parties" }
        de: { label: Party, for: "party*, feier, ausgehen, gala, silvester*, abiball, festlich*" }
        fr: { label: Fête ou soirée, for: "soirée, faire la fête, gala, nouvel an, réveillon" }
        es: { label: Fiesta, for: "fiesta, salir de noche, gala, nochevieja" }
        pt: { label: Festa, for: "festa, balada, gala, réveillon, ano novo, confraterniza*" }
      birthday:
        en: { label: Birthday, for: "birthday, bday, 18th birthday, many happy returns" }
        de: { label: Geburtstag, for: "*geburtstag*, happy birthday, wiegenfest" }
        fr: { label: Anniversaire, for: "anniversaire, anniv, happy birthday", ignore: "anniversaire de mariage, ème anniversaire, e anniversaire, édition anniversaire" }
        es: { label: Cumpleaños, for: "cumpleaños, cumpleañer*, happy birthday, fiesta de cumple, feliz cumple" }
        pt: { label: Aniversário, for: "aniversário, aniversariante, niver", ignore: "aniversário de casamento, aniversário de namoro" }
      wedding:
        en: { label: Wedding, for: "wedding, bridal, bride, bridesmaid, groomsmen, newlywed, hen party, bachelorette, just married, bride and groom, engagement ring, engagement party, engagement gift" }
        de: { label: Hochzeit, for: "hochzeit*, bräutigam, verlobung*, trauzeug*, jga, standesamt, braut, brautpaar, brautjungfer*, brautkleid*" }
        fr: { label: Mariage, for: "mariée, fiançailles, demoiselle d'honneur, evjf, pacs, pour un mariage, pour mariage, de mariage, votre mariage, jeunes mariés" }
        es: { label: Boda, for: "boda, nupcial*, novios, matrimonio, dama de honor, despedida de soltera, anillo de pedida" }
        pt: { label: Casamento, for: "casamento, noiva, noivo, noivado, chá de panela, madrinha de casamento", ignore: "casamento perfeito" }
      romance:
        en: { label: Date or anniversary, for: "valentine*, date night, i love you, first date, anniversary gift, wedding anniversary, our anniversary, romantic dinner, romantic evening, romantic gift, romantic night", likely: "romantic" }
        de: { label: Date oder Jahrestag, for: "valentinstag*, jahrestag, hochzeitstag, romantisch*, ich liebe dich, erstes date, date night" }
        fr: { label: En amoureux, for: "saint valentin, romantique, en amoureux, anniversaire de mariage, je t'aime, tête à tête" }
        es: { label: Cita o aniversario, for: "san valentín, romántic*, enamorados, te quiero, cita romántica, regalo de aniversario, aniversario de boda" }
        pt: { label: Momento a dois, for: "dia dos namorados, romântic*, aniversário de namoro, aniversário de casamento, bodas, te amo, jantar a dois" }
      christmas:
        en: { label: Christmas, for: "christmas, xmas, stocking filler, stocking stuffer, holiday season, holiday gift, santa claus, secret santa, advent calendar, festive season, festive period, festive gift", likely: "festive", ignore: "santa fe, santa cruz, santa barbara, santa monica" }
        de: { label: Weihnachten, for: "weihnacht*, nikolaus*, heiligabend, christbaum*, advent, adventskalender, adventszeit, adventskranz" }
        fr: { label: Noël, for: "noël, avent, fêtes de fin d'année, réveillon de noël" }
        es: { label: Navidad, for: "navidad*, navideñ*, adviento, reyes magos, papá noel, nochebuena" }
        pt: { label: Natal, for: "natal, natalin*, papai noel, advento, festas de fim de ano" }
      baby:
        en: { label: New baby, for: "new baby, baby shower, christening, baptism, gender reveal, new parents, new mum, new mom, mum to be, mom to be, newborn gift" }
        de: { label: Geburt & Taufe, for: "taufe, babyparty, babyshower, baby shower, taufgeschenk*, zur geburt" }
        fr: { label: Naissance et baptême, for: "baptême, baby shower, future maman, jeunes parents, cadeau de naissance, liste de naissance" }
        es: { label: Nacimiento o bautizo, for: "bautizo, baby shower, futura mamá, regalo de nacimiento, canastilla" }
        pt: { label: Chegada do bebê, for: "chá de bebê, chá revelação, batizado, presente de maternidade" }
      thanks:
        en: { label: Saying thank you, for: "thank you gift, thank you card, say thank you, say thanks, saying thank you, hostess gift, host gift, token of appreciation, appreciation gift" }
        de: { label: Danke sagen, for: "dankeschön, danke sagen, dankeskarte*, mitbringsel" }
        fr: { label: Remerciement, for: "remerciement, dire merci, carte merci" }
        es: { label: Dar las gracias, for: "agradecimiento, dar las gracias" }
        pt: { label: Agradecimento, for: "agradecimento, dizer obrigad*" }
      graduation:
        en: { label: Graduation, for: "graduation, exam results, passed exams, graduate gift, grad gift", ignore: "colour graduation, color graduation, graduation marks" }
        de: { label: Abschluss, for: "abitur, abi, schulabschluss, studienabschluss, abschlussfeier, examen, bestanden* prüfung" }
        fr: { label: Diplôme, for: "remise des diplômes, fin d'études, réussite aux examens, cadeau de diplôme" }
        es: { label: Graduación, for: "fin de carrera, fin de curso, regalo de graduación, fiesta de graduación" }
        pt: { label: Formatura, for: "formatura, formand*, colação de grau" }
      easter:
        en: { label: Easter, for: "easter, egg hunt, easter bunny" }
        de: { label: Ostern, for: "ostern, osterhase*, osterei*, osternest*, osterdeko*, osterfest" }
        fr: { label: Pâques, for: "pâques, chasse aux œufs, lapin de pâques" }
        es: { label: Pascua, for: "pascua, semana santa, conejo de pascua" }
        pt: { label: Páscoa, for: "páscoa, coelho da páscoa, caça aos ovos" }
      halloween:
        en: { label: Halloween, for: "halloween, spooky, trick or treat" }
        de: { label: Halloween, for: "halloween*, grusel*, süßes oder saures" }
        fr: { label: Halloween, for: "halloween, bonbons ou un sort" }
        es: { label: Halloween, for: "halloween, truco o trato, día de muertos" }
        pt: { label: Halloween, for: "halloween, dia das bruxas, doces ou travessuras" }
  place:
    kind: tick-any
    text: { en: "Where will you use it?", de: "Wo möchten Sie es verwenden?", fr: "Où l'utiliserez-vous ?", es: "¿Dónde lo vas a usar?", pt: "Onde você vai usar?" }
    answers:
      home:
        en: { label: At home, for: "use at home, home use, for the home, for your home, around the house, household use, domestic use, indoor use, for indoors" }
        de: { label: Zu Hause, for: "für zu hause, für zuhause, für daheim, im haushalt, hausgebrauch, für den innenbereich, für drinnen" }
        fr: { label: À la maison, for: "pour la maison, utiliser à la maison, usage domestique, usage intérieur, pour l'intérieur" }
        es: { label: En casa, for: "usar en casa, para casa, para el hogar, uso doméstico, uso en interior*, para interiores" }
        pt: { label: Em casa, for: "usar em casa, para casa, uso doméstico, uso residencial, ambientes internos" }
      work:
        en: { label: At work, for: "for the office, in the office, at the office, office use, use at work, in the workplace, at your desk, job site, jobsite", likely: "commercial use" }
        de: { label: Bei der Arbeit, for: "fürs büro, im büro, am arbeitsplatz, gewerblich* einsatz, gewerblich* nutzung, auf der baustelle" }
        fr: { label: Au travail, for: "pour le bureau, au bureau, lieu de travail, sur chantier, usage professionnel" }
        es: { label: En el trabajo, for: "para la oficina, en la oficina, para oficina, lugar de trabajo, uso comercial" }
        pt: { label: No trabalho, for: "para escritório, no escritório, local de trabalho, home office, uso comercial" }
      school:
        en: { label: At school, for: "for school, at school, back to school, classroom, for college, for university, on campus, for students, dorm", ignore: "old school" }
        de: { label: In Schule oder Uni, for: "für die schule, in der schule, für die uni, fürs studium, für schüler, für studenten, klassenzimmer" }
        fr: { label: En cours, for: "pour l'école, à l'école, rentrée scolaire, salle de classe, pour étudiants" }
        es: { label: En clase, for: "para el colegio, para la escuela, uso escolar, vuelta al cole, para la universidad, para estudiantes" }
        pt: { label: Na escola, for: "para a escola, uso escolar, volta às aulas, para a faculdade, para estudantes, sala de aula" }
      outdoors:
        en: { label: Outdoors, for: "outdoor use, outdoors, for outdoor, use outside, in the garden, for the garden, backyard, patio, camping, hiking, at the beach, picnic", ignore: "the outside" }
        de: { label: Draußen, for: "für draußen, outdoor einsatz, außenbereich, im freien, im garten, für den garten, camping*, beim wandern, am strand" }
        fr: { label: En plein air, for: "en extérieur, usage extérieur, plein air, au jardin, pour le jardin, camping, randonnée, à la plage" }
        es: { label: Al aire libre, for: "aire libre, para exteriores, uso exterior, para el jardín, camping, senderismo, en la playa" }
        pt: { label: Ao ar livre, for: "ar livre, área externa, para jardim, no quintal, camping, acampamento, na praia" }
      travel:
        en: { label: On the move, for: "for travel*, when travel*, while travel*, travel size*, travel friendly, on the go, on the move, commuting, business trip, on vacation, on holiday, carry on luggage" }
        de: { label: Unterwegs, for: "unterwegs, auf reisen, für reisen, reisegröße, im urlaub, pendeln, handgepäck" }
        fr: { label: En déplacement, for: "en voyage, de voyage, en déplacement, en vacances, à emporter" }
        es: { label: De viaje, for: "de viaje, para viaje, para viajar, de vacaciones, fuera de casa" }
        pt: { label: Em viagens, for: "para viagem, para viagens, em viagens, para viajar, nas férias, fora de casa" }
      car:
        en: { label: In the car, for: "in the car, in your car, in my car, for the car, for cars, for your car, in your vehicle, while driving, road trip, motorhome" }
        de: { label: Im Auto, for: "im auto, fürs auto, für das auto, kfz, pkw, wohnmobil, autofahrt*" }
        fr: { label: En voiture, for: "en voiture, pour voiture, dans la voiture, camping car, au volant, allume cigare" }
        es: { label: En el coche, for: "en el coche, para coche, para el coche, en el auto, para auto, autocaravana" }
        pt: { label: No carro, for: "no carro, para carro, para o carro, veicular, motorhome" }
      gym:
        en: { label: At the gym, for: "gym, workout, during exercise, fitness class, yoga studio, while working out, when working out, for working out", likely: "working out" }
        de: { label: Beim Sport, for: "fitnessstudio, gym, beim sport, beim training, workout" }
        fr: { label: À la salle de sport, for: "salle de sport, pendant le sport, séance de sport, musculation" }
        es: { label: En el gimnasio, for: "gimnasio, gym, para entrenar, hacer ejercicio" }
        pt: { label: Na academia, for: "na academia, para academia, no treino, para treinar, musculação" }
  frequency:
    kind: pick-one
    ordered: true
    text: { en: "How often will you use it?", de: "Wie oft werden Sie es verwenden?", fr: "À quelle fréquence l'utiliserez-vous ?", es: "¿Con qué frecuencia lo usarás?", pt: "Com que frequência você vai usar?" }
    answers:
      occasional:
        en: { label: Now and then, for: "occasional use, use it occasionally, now and then, once in a while, light use, light duty, casual use, infrequent use, for odd jobs", likely: "odd jobs" }
        de: { label: Ab und zu, for: "gelegentlich* gebrauch, gelegentlich* einsatz, gelegentlich* nutzung, gelegenheitsnutzer*" }
        fr: { label: De temps en temps, for: "usage occasionnel, utilisation occasionnelle, usage ponctuel, usage léger" }
        es: { label: De vez en cuando, for: "uso ocasional, uso esporádico, uso puntual, uso ligero" }
        pt: { label: De vez em quando, for: "uso ocasional, uso esporádico, uso eventual, uso leve" }
      weekly:
        en: { label: Every week, for: "weekly use, use it weekly, use it every week, use it once a week, weekend use, for regular use, medium duty" }
        de: { label: Jede Woche, for: "wöchentlich* gebrauch, wöchentlich* einsatz, regelmäßig* gebrauch, regelmäßig* einsatz" }
        fr: { label: Chaque semaine, for: "usage hebdomadaire, utilisation hebdomadaire, usage régulier" }
        es: { label: Cada semana, for: "uso semanal, para uso regular, uso de fin de semana" }
        pt: { label: Toda semana, for: "uso semanal, para uso regular, uso de fim de semana" }
      daily:
        en: { label: Every day, for: "for daily use, everyday use, use it every day, use it daily, day to day use, frequent use" }
        de: { label: Jeden Tag, for: "täglich* gebrauch, täglich* einsatz, alltagstauglich*, häufig* gebrauch" }
        fr: { label: Tous les jours, for: "usage quotidien, utilisation quotidienne, usage fréquent" }
        es: { label: Todos los días, for: "uso diario, uso cotidiano, uso frecuente" }
        pt: { label: Todos os dias, for: "uso diário, uso cotidiano, uso frequente" }
      intensive:
        en: { label: Hours every day, for: "heavy use, intensive use, continuous use, commercial grade, industrial use, professional use, all day use, heavy duty use", likely: "heavy duty" }
        de: { label: Täglich viele Stunden, for: "dauereinsatz, dauerbetrieb, intensiv* nutzung, profieinsatz, gewerblich* einsatz" }
        fr: { label: Des heures par jour, for: "usage intensif, utilisation intensive, usage professionnel, usage continu" }
        es: { label: Varias horas al día, for: "uso intensivo, uso continuo, uso profesional, uso industrial" }
        pt: { label: Várias horas por dia, for: "uso intenso, uso intensivo, uso contínuo, uso profissional, uso pesado" }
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
        en: { label: Living room, for: "living room, sitting room, family room, living area, living space, sofa, couch, coffee table, mantel*" }
        de: { label: Wohnzimmer, for: "wohnzimmer*, wohnbereich, wohnraum, sofa, couch*" }
        fr: { label: Salon, for: "salon, pièce à vivre, canapé, table basse" }
        es: { label: Salón, for: "salón, sala de estar, cuarto de estar, sofá" }
        pt: { label: Sala de estar, for: "sala de estar, sala de tv, sofá, para sala, sua sala" }
      bedroom:
        en: { label: Bedroom, for: "bedroom, bedside, nightstand, guest room, headboard, dressing table" }
        de: { label: Schlafzimmer, for: "schlafzimmer*, nachttisch*, gästezimmer, schlafbereich" }
        fr: { label: Chambre, for: "chambre, chevet, table de nuit, tête de lit", ignore: "chambre d'enfant, chambre de bébé, chambre enfant, chambre à air" }
        es: { label: Dormitorio, for: "dormitorio, recámara, mesita de noche, mesilla, cabecero" }
        pt: { label: Quarto, for: "quarto, dormitório, cabeceira, suíte", ignore: "quarto infantil, quarto de bebê, um quarto de" }
      kitchen:
        en: { label: Kitchen, for: "kitchen, worktop, countertop, breakfast bar" }
        de: { label: Küche, for: "küche, wohnküche, küchentisch, küchenzeile, arbeitsplatte, speisekammer" }
        fr: { label: Cuisine, for: "plan de travail, crédence, cellier, la cuisine, votre cuisine, une cuisine, pour cuisine, de cuisine" }
        es: { label: Cocina, for: "encimera, la cocina, tu cocina, para cocina, de cocina" }
        pt: { label: Cozinha, for: "cozinha, área gourmet" }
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
        es: { label: Baño, for: "baño, aseo, ducha, lavabo", ignore: "baño de oro, baño de plata, baño maría, traje de baño" }
        pt: { label: Banheiro, for: "banheiro, lavabo, sala de banho" }
      office:
        en: { label: Home office, for: "office, workspace, study room, workstation, on your desk, on a desk, desk lamp, at your desk", likely: "desk", ignore: "post office, head office, help desk, our office" }
        de: { label: Arbeitszimmer, for: "arbeitszimmer, homeoffice, home office, büro*, schreibtisch*" }
        fr: { label: Bureau, for: "bureau, espace de travail, télétravail" }
        es: { label: Despacho, for: "despacho, oficina, escritorio, teletrabajo", ignore: "nuestra oficina, despacho a domicilio" }
        pt: { label: Escritório, for: "escritório, home office, escrivaninha, mesa de trabalho", ignore: "nosso escritório" }
      kids:
        en: { label: Child's room, for: "nursery, kids room, kid's room, child's room, children's room, kids bedroom, playroom, baby room", ignore: "plant nursery, nursery pot, our nursery" }
        de: { label: Kinderzimmer, for: "kinderzimmer*, babyzimmer, spielzimmer, jugendzimmer" }
        fr: { label: Chambre d'enfant, for: "chambre d'enfant, chambre enfant, chambre de bébé, chambre bébé, salle de jeux" }
        es: { label: Habitación infantil, for: "habitación infantil, dormitorio infantil, cuarto del bebé, habitación del bebé, cuarto de juegos" }
        pt: { label: Quarto infantil, for: "quarto infantil, quarto de bebê, quarto do bebê, quartinho, brinquedoteca" }
      hallway:
        en: { label: Hallway, for: "hallway, entryway, foyer, corridor, mudroom, staircase, entrance hall" }
        de: { label: Flur, for: "flur, diele, eingangsbereich, treppenhaus, garderobe" }
        fr: { label: Entrée, for: "votre entrée, hall d'entrée, couloir, vestibule, palier" }
        es: { label: Recibidor, for: "recibidor, pasillo, vestíbulo, hall" }
        pt: { label: Hall e corredor, for: "hall, corredor, hall de entrada" }
      outdoor:
        en: { label: Garden or balcony, for: "outdoor, garden, patio, balcony, terrace, porch, backyard, decking", ignore: "winter garden, covent garden, indoor garden" }
        de: { label: Garten oder Balkon, for: "garten*, balkon*, terrasse*, außenbereich, outdoor" }
        fr: { label: Jardin ou balcon, for: "jardin, balcon, terrasse, en extérieur, véranda" }
        es: { label: Jardín o terraza, for: "jardín, terraza, balcón, patio, porche, exteriores" }
        pt: { label: Jardim ou varanda, for: "jardim, varanda, sacada, quintal, área externa, terraço" }
  pet:
    kind: pick-one
    text: { en: "Which pet is it for?", de: "Für welches Tier ist es?", fr: "Pour quel animal ?", es: "¿Para qué mascota es?", pt: "Para qual pet?" }
    answers:
      dog:
        en: { label: Dog, for: "dog, puppy, puppies, pup, canine, doggy, doggie, pooch, labrador, terrier, spaniel, bulldog", ignore: "hot dog, dog tooth, dog clutch" }
        de: { label: Hund, for: "hund, hunde*, welpe*, hündin" }
        fr: { label: Chien, for: "chien, chienne, chiot, canin*, toutou" }
        es: { label: Perro, for: "perro, perra, perrit*, cachorro, canin*" }
        pt: { label: Cachorro, for: "cachorr*, cão, cães, canin*, cadela" }
      cat:
        en: { label: Cat, for: "cat, kitten, kitty, kitties, feline, catnip", ignore: "cat eye, cat 5, cat 6, cat 5e, cat ii, cat iii, cat iv, cat no" }
        de: { label: Katze, for: "katze*, kater, kätzchen, kitten, stubentiger, samtpfote*" }
        fr: { label: Chat, for: "chat, chaton, chatte, félin*, matou", ignore: "chat en ligne, par chat" }
        es: { label: Gato, for: "gato, gata, gatit*, felin*, michi", ignore: "gato hidráulico" }
        pt: { label: Gato, for: "gato, gata, gatinh*, felin*, bichano" }
      small:
        en: { label: Rabbit or rodent, for: "rabbit, guinea pig, hamster, gerbil, chinchilla, ferret, rodent, small animal, small pet", ignore: "with rabbit" }
        de: { label: Kaninchen oder Nager, for: "kaninchen*, meerschweinchen*, hamster*, nager*, kleintier*, frettchen", ignore: "mit kaninchen" }
        fr: { label: Lapin ou rongeur, for: "lapin, rongeur, cochon d'inde, hamster, furet, chinchilla", ignore: "au lapin" }
        es: { label: Conejo o roedor, for: "conejo, roedor*, cobaya, hámster, hurón, chinchilla", ignore: "con conejo" }
        pt: { label: Coelho ou roedor, for: "coelho, roedor*, porquinho da índia, hamster, furão, chinchila" }
      bird:
        en: { label: Bird, for: "bird, parrot, budgie, parakeet, cockatiel, finch, aviary, canaries", likely: "canary", ignore: "early bird, bird's eye, canary yellow, canary islands" }
        de: { label: Vogel, for: "vogel*, vögel, *sittich*, papagei*, kanarien*, voliere" }
        fr: { label: Oiseau, for: "oiseau*, perroquet, perruche, canari, volière" }
        es: { label: Pájaro, for: "pájaro, loro, periquito, canario, ninfa, para aves" }
        pt: { label: Pássaro, for: "pássaro, calopsita, papagaio, periquito, canário, para aves" }
      fish:
        en: { label: Fish, for: "aquarium, fish tank, goldfish, betta, koi, tropical fish, pond fish, fish food, cichlid" }
        de: { label: Fische, for: "zierfisch*, goldfisch*, koi, fischfutter, teichfisch*, aquarium, aquarien*, aquaristik" }
        fr: { label: Poisson, for: "poisson rouge, poissons tropicaux, koï, pour poissons, aquarium, aquariophil*" }
        es: { label: Peces, for: "acuario, pecera, peces, betta, koi" }
        pt: { label: Peixe, for: "aquário, aquarismo, betta, peixes ornamentais, para peixes, kinguio" }
      reptile:
        en: { label: Reptile, for: "reptile, terrarium, vivarium, gecko, bearded dragon, tortoise, lizard, pet snake, pet turtle" }
        de: { label: Reptil, for: "reptil*, terrari*, schildkröte*, gecko, bartagame*" }
        fr: { label: Reptile, for: "reptile, terrarium, tortue, gecko, lézard" }
        es: { label: Reptil, for: "reptil*, terrario, tortuga, gecko, iguana" }
        pt: { label: Réptil, for: "réptil, répteis, terrário, tartaruga, jabuti, iguana" }
      horse:
        en: { label: Horse, for: "horse, pony, ponies, equine, equestrian, foal", ignore: "horse power, horse chestnut, pony tail" }
        de: { label: Pferd, for: "pferd*, pony, fohlen, reitsport", ignore: "pferdestärke*, pferdeschwanz" }
        fr: { label: Cheval, for: "cheval, chevaux, poney, équin*, équitation, poulain", ignore: "queue de cheval" }
        es: { label: Caballo, for: "caballo, poni, equin*, ecuestre, potro, yegua", ignore: "cola de caballo" }
        pt: { label: Cavalo, for: "cavalo, pônei, equin*, equestre, potro, égua", ignore: "rabo de cavalo" }
  values:
    kind: tick-any
    text: { en: "What do you care about?", de: "Worauf legen Sie Wert?", fr: "Qu'est-ce qui vous tient à cœur ?", es: "¿Qué valoras más?", pt: "O que você valoriza?" }
    answers:
      eco:
        en: { label: Eco-friendly, for: "eco friendly, environmentally friendly, sustainably, recycled, upcycled, biodegradable, compostable, carbon neutral, fsc, low impact materials, planet friendly, sustainable material, sustainable fabric, sustainable cotton, sustainable wood, sustainable source, sustainable choice, sustainable alternative, sustainable product*", likely: "sustainable", ignore: "can be recycled, recycled packaging, recycled box, compostable mailer, compostable packaging, carbon neutral shipping, carbon neutral delivery, eco friendly packaging" }
        de: { label: Nachhaltig, for: "umweltfreundlich*, umweltschonend*, recycelt*, upcycling, biologisch abbaubar*, kompostierbar*, klimaneutral*, fsc, nachhaltig produziert*, nachhaltig hergestellt*, nachhaltige*, nachhaltigkeit", ignore: "recycelt werden" }
        fr: { label: Écoresponsable, for: "écoresponsable, éco responsable, écologique, recyclé*, upcyclé*, biodégradable, compostable, éco conçu*, fsc", ignore: "être recyclé*" }
        es: { label: Sostenible, for: "sostenible, sustentable, eco friendly, reciclad*, biodegradable, compostable, fsc", ignore: "ser reciclad*" }
        pt: { label: Sustentável, for: "sustentável, sustentáveis, ecológic*, reciclad*, biodegradáve*, compostáve*, reflorestamento, fsc", ignore: "ser reciclad*" }
      handmade:
        en: { label: Handmade, for: "handmade, hand made, handcrafted, hand crafted, made by hand, artisanal, hand painted, hand poured, handwoven, hand woven, hand stitched, artisan made", likely: "small batch" }
        de: { label: Handgemacht, for: "handgemacht*, handgefertigt*, handarbeit, handbemalt*, manufaktur, handwerklich*, von hand gefertigt*, von hand hergestellt*" }
        fr: { label: Fait main, for: "fait main, faite main, artisanal*, fait* à la main, fabriqué* à la main, peint* à la main, cousu* à la main", ignore: "lavage à la main, laver à la main" }
        es: { label: Hecho a mano, for: "hech* a mano, artesan*, pintad* a mano, elaborad* a mano, tejid* a mano" }
        pt: { label: Feito à mão, for: "feit* à mão, artesana*, pintad* à mão, artesão, artesãs, handmade" }
      organic:
        en: { label: Organic, for: "organic, organically grown, gots, soil association, usda organic", ignore: "organic shape, organic form, organic lines, organic compound, organic solvent, organic matter, organic silhouette, organic curves, organic pattern, organic texture, organic feel, organic look" }
        de: { label: Bio, for: "bio, biologisch* anbau, kba, gots, demeter, bioland, biobaumwolle" }
        fr: { label: Bio, for: "bio, biologique, gots, ecocert, label ab" }
        es: { label: Ecológico, for: "ecológic*, orgánic*, bio, gots", ignore: "formas orgánicas, materia orgánica, compuestos orgánicos" }
        pt: { label: Orgânico, for: "orgânic*, gots, ibd, agroecológic*", ignore: "formas orgânicas, formato orgânico, matéria orgânica, compostos orgânicos" }
      vegan:
        en: { label: Vegan, for: "vegan, animal free, no animal products, no animal ingredients" }
        de: { label: Vegan, for: "vegan*, ohne tierische, tierfrei*" }
        fr: { label: Vegan, for: "vegan*, végétalien*, sans matière animale" }
        es: { label: Vegano, for: "vegan*, sin origen animal, sin ingredientes de origen animal" }
        pt: { label: Vegano, for: "vegan*, sem origem animal, sem ingredientes de origem animal" }
      fair:
        en: { label: Fairly made, for: "fair trade, fairtrade, fairly traded, ethically made, ethically sourced, direct trade, living wage, fair wages, b corp, rainforest alliance" }
        de: { label: Fair hergestellt, for: "fairtrade, fair trade, fair gehandelt*, fair produziert*, fair hergestellt*, faire löhne, direct trade, direkt gehandelt*" }
        fr: { label: Équitable, for: "équitable, éthique, fairtrade, max havelaar, b corp, commerce direct" }
        es: { label: Comercio justo, for: "comercio justo, fairtrade, fair trade, producción ética, comercio directo, b corp" }
        pt: { label: Comércio justo, for: "comércio justo, fair trade, fairtrade, produção ética, comércio direto, agricultura familiar" }
      local:
        en: { label: Locally made, for: "locally made, made locally, locally sourced, locally grown, local makers, local artisans, local producers, local farms" }
        de: { label: Regional hergestellt, for: "aus der region, lokal produziert*, lokal hergestellt*, regional hergestellt*, regional produziert*" }
        fr: { label: Fabrication locale, for: "fabrication locale, fabriqué localement, circuit court, producteurs locaux, artisans locaux, production locale" }
        es: { label: Producción local, for: "producción local, de proximidad, km 0, productores locales, artesanos locales" }
        pt: { label: Produção local, for: "produção local, produtores locais, artesãos locais, feito localmente" }
      plastic-free:
        en: { label: Less waste, for: "plastic free, no plastic, zero waste, low waste, refillable, reusable, package free", ignore: "reusable dust bag, reusable pouch, reusable box" }
        de: { label: Weniger Müll, for: "plastikfrei*, ohne plastik, zero waste, nachfüllbar*, wiederverwendbar*, unverpackt*" }
        fr: { label: Moins de déchets, for: "sans plastique, zéro déchet, réutilisable, en vrac, sans emballage" }
        es: { label: Menos residuos, for: "sin plástico, libre de plástico, residuo cero, zero waste, rellenable, reutilizable" }
        pt: { label: Menos lixo, for: "sem plástico, livre de plástico, lixo zero, zero waste, refil, reutilizáve*" }
      charity:
        en: { label: Supports a cause, for: "charity, charities, we donate, social enterprise, 1 for the planet, of proceeds, of the proceeds, of profits, is donated, are donated, be donated", likely: "donated" }
        de: { label: Für einen guten Zweck, for: "guten zweck, gespendet, gemeinnützig*, soziale projekte, wir spenden, spende, spendenaktion", ignore: "spendet feuchtigkeit" }
        fr: { label: Solidaire, for: "solidaire, caritati*, esat, entreprise sociale, reversé* à" }
        es: { label: Con causa, for: "solidari*, donación, donamos, con causa, causa benéfica, fines benéficos" }
        pt: { label: Apoia uma causa, for: "doação, doamos, renda revertida, impacto social, projeto social, beneficente" }
  priorities:
    kind: tick-any
    text: { en: "What matters most to you?", de: "Was ist Ihnen am wichtigsten?", fr: "Qu'est-ce qui compte le plus pour vous ?", es: "¿Qué es lo más importante para ti?", pt: "O que é mais importante para você?" }
    answers:
      easy:
        en: { label: Easy to use, for: "easy to use, simple to use, user friendly, intuitive, ease of use, easy to set up, easy setup, easy to install, plug and play, one touch, foolproof, fuss free" }
        de: { label: Einfache Bedienung, for: "einfache bedienung, leicht zu bedienen, einfach zu bedienen, bedienerfreundlich*, benutzerfreundlich*, intuitiv*, kinderleicht*, einfache handhabung" }
        fr: { label: Facile à utiliser, for: "facile à utiliser, facile d'utilisation, simple d'utilisation, intuiti*, prise en main facile, facile à installer" }
        es: { label: Fácil de usar, for: "fácil de usar, fácil uso, fácil manejo, intuitiv*, fácil de instalar, sencillo de usar" }
        pt: { label: Fácil de usar, for: "fácil de usar, fácil uso, fácil manuseio, intuitiv*, fácil de instalar, simples de usar" }
      durable:
        en: { label: Built to last, for: "durable, durability, built to last, made to last, hard wearing, hardwearing, heavy duty, rugged, sturdy, robust, reinforced, lifetime warranty, indestructible" }
        de: { label: Langlebig, for: "langlebig*, robust*, strapazierfähig*, stabile*, widerstandsfähig*, unverwüstlich*" }
        fr: { label: Fait pour durer, for: "robuste, robustesse, durabilité, fait pour durer, garantie à vie, résistant à l'usure" }
        es: { label: Duradero, for: "durader*, durabilidad, robust*, alta resistencia, muy resistente, reforzad*, garantía de por vida" }
        pt: { label: Durável, for: "durável, duráveis, durabilidade, robust*, alta resistência, muito resistente, reforçad*" }
      light:
        en: { label: Lightweight, for: "lightweight, light weight, ultralight, ultra light, featherweight, easy to carry, super light, weighs only, weighs just, not heavy" }
        de: { label: Geringes Gewicht, for: "geringes gewicht, leichtgewicht*, ultraleicht*, federleicht*, superleicht*, wiegt nur, leicht zu tragen" }
        fr: { label: Léger, for: "légèreté, ultraléger, poids plume, facile à transporter, très léger, très légère, ultra léger, poids léger, léger et, légère et, et léger" }
        es: { label: Ligero, for: "ligereza, ultraliger*, livian*, fácil de transportar, muy liger*, peso ligero, ligero y, ligera y, y ligero" }
        pt: { label: Leve, for: "leveza, ultraleve, superleve, fácil de transportar, fácil de carregar, muito leve, super leve, leve e, e leve, peso leve" }
      compact:
        en: { label: Saves space, for: "compact, space saving, saves space, foldable, folds flat, collapsible, stackable, small spaces, slimline, easy to store, pocket sized, folding design", likely: "folding" }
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
        en: { label: Strong performance, for: "powerful, high performance, high power, high output, top performance, high torque", likely: "high speed" }
        de: { label: Viel Leistung, for: "leistungsstark*, leistungsfähig*, hochleistung*, kraftvoll*, hohe leistung" }
        fr: { label: Performant, for: "puissant*, performant*, haute performance, forte puissance" }
        es: { label: Potente, for: "potente, alto rendimiento, alta potencia, gran potencia, alta velocidad" }
        pt: { label: Potente, for: "potente, alto desempenho, alta performance, alta potência, alta velocidade" }
      comfort:
        en: { label: Comfort, for: "ergonomic*, padded, cushioned, memory foam, all day comfort, soft grip, extra comfort", ignore: "padded envelope, padded case, padded bag" }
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
        en: { label: Low running costs, for: "energy efficient, energy saving, low energy, low consumption, low running cost, energy star, eco mode, economical to run", likely: "economical" }
        de: { label: Sparsam im Betrieb, for: "energiespar*, stromspar*, energieeffizient*, geringer verbrauch, sparsam im verbrauch" }
        fr: { label: Économe, for: "économe, basse consommation, faible consommation, économie d'énergie, mode éco" }
        es: { label: Bajo consumo, for: "bajo consumo, ahorro de energía, ahorro energético, eficiencia energética, modo eco" }
        pt: { label: Baixo consumo, for: "baixo consumo, economia de energia, eficiência energética, selo procel, modo eco" }
reviews: # Helps to find the needs in English reviews. A kind's own file may add to each list.
  # Single words about buying and selling, which are never a need.
  trade: "shipping, shipment, shipped, delivery, delivered, arrived, arrival, courier, postage, parcel, package, packaging, box, order, ordered, ordering, purchase, purchased, purchasing, buy, buying, bought, sale, seller, vendor, dealer, retailer, salesman, salesperson, store, shop, website, online, customer, service, staff, manager, company, manufacturer, brand, maker, refund, return, exchange, warranty, guarantee, price, priced, pricing, cost, money, dollar, buck, penny, cash, pay, paying, payment, discount, coupon, rebate, deal, bargain, value, rental, trade, subscription, sample, stock, market, research, test, testing, expert, critic, competitor, competition, owner, ownership, booking, reservation"
  # Single words for what people choose by, as opposed to praise.
  qualities: "performance, comfort, style, quiet, fast, lightweight, portable, foldable, waterproof, breathable, warm, gentle, durable, rugged, powerful, sporty, stylish, agile, nimble, roomy, spacious, safe, reliable, economical, affordable, organic, natural, vegan, unscented, hypoallergenic, spicy, central, wireless, electric, washable"
  # What shoppers may say of their lives: a label, and the ways to say it. A merchandiser's choices find these by their label.
  circumstances:
    Kids: "kid, child, children, kiddo"
    Babies and toddlers: "toddler, infant, newborn, a baby, new baby"
    Teenagers: "teenager, teen, teenage"
    Grandchildren: "grandchildren, grandchild, grandkid, grandson, granddaughter"
    Family: "family"
    Dogs: "dog, puppy"
    Cats: "cat, kitten"
    Beginner: "beginner, novice, newbie"
    Expert: "an expert, expert level"
    Student: "student, college"
    Tall people: "i am tall, i'm tall, tall people, tall person, tall guy, ft tall, feet tall"
    Couples: "as a couple, romantic"
    Pregnancy: "pregnancy, pregnant"
    Gift: "gift, as a present, birthday present, christmas present"
    Commuting: "commute, commuting, commuter"
    Work: "for work, at work, my work"
    Business: "for business, on business, business trip, my business"
    Travel: "travel, traveling, travelling"
    Holidays: "vacation, on holiday"
    Camping: "camping"
    Groceries: "grocery"
    City: "city, urban, around town, in town"
    Hills: "hill, hilly, uphill"
    Snow: "snow, snowy, snowstorm, blizzard"
    Rain: "rain, rainy, wet weather"
    Winter: "winter, cold weather"
    Summer: "summer, hot weather"
