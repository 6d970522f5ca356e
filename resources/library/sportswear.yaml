# Activewear, and kit for the gym, yoga and home workouts.
name: { en: Sportswear and fitness, de: Sportbekleidung und Fitness, fr: Sport et fitness, es: Ropa deportiva y fitness, pt: Moda fitness e treino }
about:
  en: "activewear, sportswear, gymwear, gym, workout, yoga, pilates, hiit, crossfit, squat proof, sports bra, sweat wicking, weightlifting, dumbbell, kettlebell, athleisure, home gym"
  de: "sportbekleidung, fitnessstudio, workout, yoga*, pilates, krafttraining, sport bh, *hantel, hanteln"
  fr: "vêtements de sport, musculation, fitness, yoga, pilates, brassière de sport, salle de sport, haltère"
  es: "ropa deportiva, gimnasio, fitness, yoga, pilates, sujetador deportivo, musculación, mancuerna"
  pt: "moda fitness, academia, musculação, yoga, pilates, top fitness, crossfit, halter, halteres"
types:
  tops:
    en: { label: Tops, for: "gym top, workout top, training top, yoga top, sports top, training tee, training t shirt, gym t shirt, workout shirt, workout tank, training tank, muscle tank, stringer, compression shirt, compression top, gym shirt, gym vest, gym tank, training shirt, training vest, workout tee, performance tee, performance top, athletic shirt, yoga tank, racerback tank, tennis polo, golf polo, football shirt, soccer jersey, basketball jersey, rash guard" }
    de: { label: Oberteile, for: "sportshirt*, trainingsshirt*, funktionsshirt*, sporttop*, yogatop*, fitness shirt, kompressionsshirt*, fußballtrikot*, trainingstop*, tennisshirt*, muskelshirt*" }
    fr: { label: Hauts, for: "t shirt de sport, débardeur de sport, haut de sport, haut de yoga, t shirt de fitness, tee shirt de sport, maillot de football, haut de compression" }
    es: { label: Camisetas, for: "camiseta deportiva, camiseta de entrenamiento, camiseta técnica, camiseta fitness, camiseta de yoga, playera deportiva, remera deportiva, polera deportiva, musculosa deportiva, camiseta de fútbol" }
    pt: { label: Camisetas e regatas, for: "camiseta dry fit, camiseta de treino, regata fitness, camiseta fitness, blusa fitness, camisola de treino, t shirt de treino, cropped fitness, camisa de time, camisa de futebol" }
  bras:
    en: { label: Sports bras, for: "sports bra, sport bra, yoga bra, training bra top, high impact bra, longline bra, bra top, workout bra, gym bra, training bra, racerback bra, seamless sports bra" }
    de: { label: Sport-BHs, for: "sport bh, sportbh, sport bustier, yoga bh, sport bra, sportbustier, fitness bh" }
    fr: { label: Brassières, for: "brassière, brassière de sport, soutien gorge de sport, soutien gorge sport, top brassière" }
    es: { label: Sujetadores deportivos, for: "sujetador deportivo, sujetadores deportivos, top deportivo, bra deportivo, brasier deportivo, corpiño deportivo, peto deportivo, sostén deportivo" }
    pt: { label: Tops, for: "top fitness, top esportivo, top de academia, top nadador, sutiã esportivo, soutien de desporto, top desportivo" }
  bottoms:
    en: { label: Leggings and shorts, for: "leggings, gym leggings, yoga leggings, yoga pants, training tights, gym shorts, training shorts, workout shorts, athletic shorts, biker shorts, compression shorts, tennis skirt, unitard, workout leggings, workout pants, yoga shorts, sports shorts, compression tights, basketball shorts, football shorts, tennis shorts, skort, tennis dress, exercise dress, leotard" }
    de: { label: Leggings und Shorts, for: "leggings, sportleggings, tights, yogahose*, sporthose*, trainingsshorts, radlerhose, sportshorts, fitnesshose*, tennisrock, kompressionshose*, gymnastikanzug" }
    fr: { label: Leggings et shorts, for: "legging, legging de sport, pantalon de yoga, short de sport, short de fitness, collant de sport, cycliste de sport, jupe de tennis, jupe short, justaucorps" }
    es: { label: Mallas y shorts, for: "mallas, leggings, mallas deportivas, pantalón de yoga, short deportivo, pantalón corto deportivo, calza deportiva, calzas, licra deportiva, pantaloneta, falda deportiva, enterizo deportivo" }
    pt: { label: Leggings e shorts, for: "legging, calça legging, short fitness, bermuda fitness, short de treino, macacão fitness, calções de treino, calções de desporto, short saia, macaquinho fitness, calça fitness" }
  layers:
    en: { label: Tracksuits and layers, for: "tracksuit, track jacket, track pants, training jacket, training pants, gym hoodie, training hoodie, joggers, warm up jacket, quarter zip, sweatpants, sweatsuit, track top, tracksuit bottoms, training top zip, workout jacket, yoga jacket, pump cover" }
    de: { label: Trainingsanzüge und Jacken, for: "trainingsanzug, trainingsanzüge, trainingsjacke*, trainingshose*, jogginghose*, jogginganzug, sportjacke*, sweathose*, trainingspullover" }
    fr: { label: Survêtements, for: "survêtement, veste de survêtement, jogging, veste de sport, sweat de sport, pantalon de survêtement, pantalon de jogging" }
    es: { label: Chándales, for: "chándal, chándales, chaqueta deportiva, sudadera deportiva, jogger, pants deportivo, conjunto deportivo, campera deportiva, chamarra deportiva, buzo deportivo" }
    pt: { label: Agasalhos, for: "agasalho, jaqueta esportiva, calça jogger, conjunto esportivo, jaqueta fitness, fato de treino, calças de treino, casaco de treino, moletom esportivo" }
  shoes:
    en: { label: Training shoes, for: "training shoe, gym shoe, cross trainer shoe, weightlifting shoe, lifting shoe, workout shoe, crossfit shoe, cross training shoe, gym trainer, deadlift shoe, boxing boot, wrestling shoe, indoor court shoe" }
    de: { label: Trainingsschuhe, for: "trainingsschuh*, fitnessschuh*, gewichtheberschuh*, hallenschuh*, boxschuh*, gymnastikschuh*" }
    fr: { label: Chaussures de training, for: "chaussures de training, chaussures de fitness, chaussures d'haltérophilie, chaussures de cross training, chaussures de musculation, chaussures de salle" }
    es: { label: Zapatillas de entrenamiento, for: "zapatillas de entrenamiento, zapatillas de training, zapatillas de fitness, zapatillas de halterofilia, tenis de entrenamiento, tenis para gimnasio" }
    pt: { label: Tênis de treino, for: "tênis de treino, tênis de academia, tênis para academia, tênis de crossfit, sapatilhas de treino, tênis de lpo" }
  yoga:
    en: { label: Mats and yoga props, for: "yoga mat, exercise mat, pilates mat, fitness mat, yoga block, yoga strap, yoga bolster, yoga towel, yoga wheel, pilates ring, meditation cushion, yoga brick, yoga blanket, yoga mat bag, mat strap, mat cleaner, pilates ball, gym mat, zafu" }
    de: { label: Matten und Yogazubehör, for: "yogamatte*, fitnessmatte*, gymnastikmatte*, yogablock, yogagurt, meditationskissen, yogakissen, yogabolster, yogatasche, pilatesring, turnmatte" }
    fr: { label: Tapis et accessoires de yoga, for: "tapis de yoga, tapis de fitness, tapis de gym, brique de yoga, sangle de yoga, zafu, bolster de yoga, cercle pilates, coussin de méditation" }
    es: { label: Esterillas y yoga, for: "esterilla de yoga, mat de yoga, colchoneta de fitness, bloque de yoga, aro de pilates, zafu, tapete de yoga, colchoneta de yoga, ladrillo de yoga, cojín de meditación" }
    pt: { label: Tapetes e acessórios de yoga, for: "tapete de yoga, colchonete, bloco de yoga, cinto de yoga, anel de pilates, zafu, tapete de ioga, colchão de yoga, roda de yoga" }
  equipment:
    en: { label: Weights and machines, for: "dumbbell, kettlebell, barbell, weight plate, bumper plate, weight bench, squat rack, power rack, pull up bar, treadmill, exercise bike, spin bike, rowing machine, elliptical, resistance band, medicine ball, punching bag, curl bar, trap bar, weighted vest, ankle weights, slam ball, wall ball, battle rope, plyo box, dip bar, ab roller, ab wheel, smith machine, cable machine, leg press, multi gym, walking pad, air bike, stepper, pilates reformer, gym ball, exercise ball, suspension trainer, punch bag" }
    de: { label: Gewichte und Geräte, for: "*hantel, *hanteln, kettlebell, hantelbank, klimmzugstange, laufband, heimtrainer, rudergerät, crosstrainer, widerstandsband, hantelscheibe*, hantelstange, kraftstation, ergometer, gewichtsweste, medizinball, gymnastikball, fitnessband, boxsack" }
    fr: { label: Poids et appareils, for: "haltère, kettlebell, banc de musculation, barre de traction, tapis de course, vélo d'appartement, rameur, vélo elliptique, bande de résistance, disque de musculation, barre de musculation, gilet lesté, roue abdominale, élastique de musculation, sac de frappe" }
    es: { label: Pesas y máquinas, for: "mancuerna, pesa rusa, kettlebell, banco de musculación, cinta de correr, bicicleta estática, elíptica, máquina de remo, banda elástica, pesas, barra olímpica, disco olímpico, caminadora, trotadora, bicicleta fija, balón medicinal, liga de resistencia, saco de boxeo" }
    pt: { label: Pesos e aparelhos, for: "halter, halteres, anilha, kettlebell, banco de supino, esteira ergométrica, bicicleta ergométrica, elíptico, faixa elástica, barra olímpica, caneleira de peso, estação de musculação, passadeira de corrida, bola suíça, mini band, saco de pancada" }
  accessories:
    en: { label: Accessories, for: "gym bag, lifting belt, weightlifting belt, lifting straps, wrist wraps, gym gloves, boxing gloves, knee sleeves, jump rope, skipping rope, foam roller, shaker bottle, grip socks, sweatband, gym towel, gym chalk, liquid chalk, lifting gloves, hand grips, hand wraps, barbell pad, barbell collar, dip belt, speed rope, massage gun, massage ball, mouthguard, shin guard, focus pads, training socks" }
    de: { label: Zubehör, for: "gewichthebergürtel, zughilfen, trainingshandschuh*, boxhandschuh*, springseil, faszienrolle, schweißband, sporttasche, boxbandage*, handgelenkbandagen, massagepistole, schienbeinschoner" }
    fr: { label: Accessoires, for: "ceinture de musculation, gants de musculation, gants de boxe, corde à sauter, rouleau de massage, sac de sport, sangles de tirage, pistolet de massage, protège tibias, protège dents" }
    es: { label: Accesorios, for: "cinturón de levantamiento, guantes de gimnasio, guantes de boxeo, comba, rodillo de masaje, calleras, cuerda para saltar, soga para saltar, bolsa de deporte, espinilleras, protector bucal, pistola de masaje" }
    pt: { label: Acessórios, for: "cinturão de musculação, luva de academia, luva de boxe, corda de pular, rolo de liberação, coqueteleira, corda de saltar, saco de desporto, strap de musculação, protetor bucal, pistola de massagem" }
uses: [experience]
questions:
  support:
    kind: pick-one
    ordered: true
    types: [bras]
    text: { en: "How much support do you need?", de: "Wie viel Halt brauchen Sie?", fr: "De quel maintien avez-vous besoin ?", es: "¿Cuánta sujeción necesitas?", pt: "De quanta sustentação você precisa?" }
    answers:
      light:
        en: { label: Light support, for: "light support, low support, low impact, gentle support, light impact" }
        de: { label: Leichter Halt, for: "leicht* halt, leichte unterstützung, light support, low impact, sanft* halt, geringe belastung" }
        fr: { label: Maintien léger, for: "maintien léger, faible impact, maintien faible, soutien léger, impact léger" }
        es: { label: Sujeción ligera, for: "sujeción ligera, sujeción baja, bajo impacto, soporte ligero, soporte bajo, sujeción suave" }
        pt: { label: Sustentação leve, for: "sustentação leve, baixa sustentação, baixo impacto, suporte leve, suporte ligeiro" }
      medium:
        en: { label: Medium support, for: "medium support, mid support, medium impact, moderate support, mid impact" }
        de: { label: Mittlerer Halt, for: "mittler* halt, mittlere unterstützung, medium support, medium impact" }
        fr: { label: Maintien moyen, for: "maintien moyen, maintien modéré, impact modéré, maintien intermédiaire" }
        es: { label: Sujeción media, for: "sujeción media, impacto medio, medio impacto, soporte medio" }
        pt: { label: Sustentação média, for: "média sustentação, sustentação média, médio impacto, suporte médio" }
      high:
        en: { label: High support, for: "high support, high impact, maximum support, max support, firm support, no bounce, bounce control, reduces bounce, large bust, fuller bust, encapsulat*" }
        de: { label: Starker Halt, for: "stark* halt, maximal* halt, high support, high impact, große oberweite, hohe* halt, fest* halt, starke unterstützung" }
        fr: { label: Maintien fort, for: "maintien fort, maintien élevé, maintien maximal, fort impact, forte poitrine, maintien extrême, anti rebond" }
        es: { label: Sujeción alta, for: "sujeción alta, alta sujeción, alto impacto, máxima sujeción, pecho grande, soporte alto, alto soporte, sin rebote" }
        pt: { label: Sustentação alta, for: "alta sustentação, alto impacto, sustentação máxima, seios grandes, suporte elevado, alto suporte" }
  activity:
    kind: tick-any
    text: { en: "How do you like to exercise?", de: "Wie trainieren Sie am liebsten?", fr: "Quelles activités pratiquez-vous ?", es: "¿Cómo te gusta entrenar?", pt: "Como você gosta de treinar?" }
    answers:
      strength:
        en: { label: Strength training, for: "weightlifting, weight training, bodybuilding, powerlifting, deadlift, squats, leg day, build muscle, resistance training, strength training, strength work, lift weights, heavy lifting, for lifting, lifting session, lifting day, lifting belt, lifting straps", likely: "lifting", ignore: "butt lifting, bum lifting, squat proof" }
        de: { label: Krafttraining, for: "krafttraining, kraftsport, muskelaufbau, gewichtheben, bodybuilding, kniebeuge*, kreuzheben, powerlifting, hanteltraining" }
        fr: { label: Musculation, for: "musculation, muscu, haltérophilie, renforcement musculaire, bodybuilding, soulevé de terre, squats, powerlifting" }
        es: { label: Fuerza, for: "musculación, pesas, entrenamiento de fuerza, halterofilia, culturismo, peso muerto, sentadillas, powerlifting" }
        pt: { label: Musculação, for: "musculação, treino de força, levantamento de peso, hipertrofia, fisiculturismo, agachamento, powerlifting, treino de pernas" }
      hiit:
        en: { label: HIIT and classes, for: "hiit, crossfit, cross training, bootcamp, high intensity, functional training, interval training, aerobics, hyrox, wod, circuit training", likely: "circuit" }
        de: { label: HIIT und Kurse, for: "hiit, crossfit, zirkeltraining, functional training, aerobic, hyrox, intervalltraining, bootcamp, hochintensiv*" }
        fr: { label: HIIT et cours collectifs, for: "hiit, crossfit, cross training, cours collectifs, haute intensité, hyrox, circuit training, fractionné, bootcamp" }
        es: { label: HIIT y clases, for: "hiit, crossfit, funcional, alta intensidad, clases dirigidas, hyrox, bootcamp, intervalos, aeróbic" }
        pt: { label: HIIT e funcional, for: "hiit, crossfit, funcional, alta intensidade, aeróbica, hyrox, treino intervalado, bootcamp" }
      yoga:
        en: { label: Yoga and Pilates, for: "yoga, yogi, pilates, barre, vinyasa, reformer, meditation, downward dog, mobility work, stretching session, for stretching", likely: "stretching, mobility" }
        de: { label: Yoga und Pilates, for: "yoga*, pilates*, barre, stretching, meditation*, dehnübung*", likely: "dehnen" }
        fr: { label: Yoga et Pilates, for: "yoga, pilates, étirements, stretching, méditation, gym douce" }
        es: { label: Yoga y pilates, for: "yoga, pilates, estiramientos, barre, meditación" }
        pt: { label: Yoga e pilates, for: "yoga, ioga, pilates, alongamento, meditação" }
      cardio:
        en: { label: Running and cardio, for: "runner, jog, jogging, cardio, treadmill, spin class, indoor cycling, rowing, elliptical, for running, running and, and running, distance running, spinning class", likely: "running, spinning" }
        de: { label: Laufen und Cardio, for: "laufen, joggen, running, cardio*, ausdauer*, spinning" }
        fr: { label: Course et cardio, for: "running, course à pied, cardio*, footing, endurance, rameur" }
        es: { label: Correr y cardio, for: "correr, running, cardio*, spinning, ciclo indoor" }
        pt: { label: Corrida e cardio, for: "corrida, correr, cardio*, spinning, esteira" }
      racket:
        en: { label: Racket sports, for: "tennis, padel, pickleball, badminton, squash, on court", ignore: "tennis shoe" }
        de: { label: Schlägersport, for: "tennis*, padel*, badminton, squash, pickleball" }
        fr: { label: Sports de raquette, for: "tennis, padel, badminton, squash, pickleball" }
        es: { label: Deportes de raqueta, for: "tenis, pádel, bádminton, squash, pickleball" }
        pt: { label: Esportes de raquete, for: "beach tennis, padel, jogar tênis, tenista, squash, badminton" }
      team:
        en: { label: Team sports, for: "football, soccer, basketball, rugby, volleyball, netball, hockey, team sport" }
        de: { label: Teamsport, for: "fußball*, basketball*, handball*, volleyball*, teamsport" }
        fr: { label: Sports collectifs, for: "football, basketball, rugby, handball, volley, sports collectifs" }
        es: { label: Deportes de equipo, for: "fútbol, baloncesto, balonmano, voleibol, rugby" }
        pt: { label: Esportes coletivos, for: "futebol, futsal, basquete, vôlei, handebol" }
      combat:
        en: { label: Boxing and martial arts, for: "boxing, kickboxing, mma, martial arts, muay thai, jiu jitsu, bjj, sparring" }
        de: { label: Boxen und Kampfsport, for: "boxen, kickbox*, kampfsport*, mma, boxtraining" }
        fr: { label: Boxe et arts martiaux, for: "boxe, kickboxing, mma, arts martiaux, sports de combat" }
        es: { label: Boxeo y artes marciales, for: "boxeo, kickboxing, mma, artes marciales, muay thai" }
        pt: { label: Lutas, for: "boxe, luta, mma, muay thai, jiu jitsu, artes marciais", ignore: "luta contra" }
      dance:
        en: { label: Dance, for: "dance, dancing, dancer, zumba, ballet" }
        de: { label: Tanzen, for: "tanz*, zumba, ballett, dance" }
        fr: { label: Danse, for: "danse, danser, zumba, ballet" }
        es: { label: Baile, for: "baile, bailar, danza, zumba, ballet" }
        pt: { label: Dança, for: "dança, dançar, zumba, balé, fitdance" }
      easy:
        en: { label: Walks and rest days, for: "walking, rest day, athleisure, lounge, lounging, errands, everyday wear, recovery day, active recovery", likely: "recovery" }
        de: { label: Spazieren und Erholung, for: "spazier*, walking, athleisure, freizeit*, ruhetag*", likely: "regeneration" }
        fr: { label: Marche et détente, for: "marche, détente, athleisure, jours de repos", likely: "récupération" }
        es: { label: Paseos y descanso, for: "caminar, paseo, athleisure, días de descanso", likely: "recuperación" }
        pt: { label: Caminhada e descanso, for: "caminhada, athleisure, dia a dia, dias de descanso", likely: "recuperação" }
      swim:
        en: { label: Swimming, for: "swimming, swimmer, swim laps, chlorine resistant, aqua aerobics, swimsuit" }
        de: { label: Schwimmen, for: "schwimm*, chlorbeständig*, badeanzug" }
        fr: { label: Natation, for: "natation, nager, aquagym, résistant au chlore" }
        es: { label: Natación, for: "natación, nadar, aquagym, resistente al cloro" }
        pt: { label: Natação, for: "natação, nadar, hidroginástica, resistente ao cloro" }
      golf:
        en: { label: Golf, for: "golf, golfer, golfing, fairway" }
        de: { label: Golf, for: "golf, golfer*, golfplatz" }
        fr: { label: Golf, for: "golf, golfeur, golfeuse" }
        es: { label: Golf, for: "golf, golfista" }
        pt: { label: Golfe, for: "golfe, golfista" }
      hike:
        en: { label: Hiking, for: "hiking, hike, hiker, trekking, rock climbing, bouldering" }
        de: { label: Wandern, for: "wandern, wanderung*, trekking, bouldern" }
        fr: { label: Randonnée, for: "randonnée, rando, trekking, escalade" }
        es: { label: Senderismo, for: "senderismo, trekking, escalada" }
        pt: { label: Trilhas, for: "trilha, trekking, escalada" }
  fit:
    kind: pick-one
    ordered: true
    types: [tops, bottoms, layers]
    text: { en: "How do you like your kit to fit?", de: "Wie soll Ihre Sportkleidung sitzen?", fr: "Quelle coupe préférez-vous pour le sport ?", es: "¿Cómo te gusta que te quede la ropa de deporte?", pt: "Qual caimento você prefere para treinar?" }
    answers:
      compression:
        en: { label: Firm and compressive, for: "compression, compressive, sculpting, held in, locked in, holds you in, firm hold" }
        de: { label: Fest mit Kompression, for: "kompression*, formend*, shaping, compression" }
        fr: { label: Compressive, for: "compressi*, gainant*, sculptant*, galbant*" }
        es: { label: Con compresión, for: "compresi*, moldeador*, reductor*, efecto faja" }
        pt: { label: Com compressão, for: "compress*, modelador*, efeito cinta, firme no corpo" }
      fitted:
        en: { label: Close-fitting, for: "fitted, slim fit, second skin, body hugging, form fitting, muscle fit, tight fit, athletic fit", likely: "barely there" }
        de: { label: Körpernah, for: "körpernah*, eng anliegend*, slim fit, zweite haut, figurbetont*, muscle fit, hauteng*" }
        fr: { label: Près du corps, for: "près du corps, ajusté*, seconde peau, slim, moulant*, coupe cintrée, muscle fit" }
        es: { label: Ajustada, for: "ajustad*, ceñid*, segunda piel, slim, entallad*, al cuerpo, muscle fit" }
        pt: { label: Justo, for: "justo, justa, ajustad*, segunda pele, slim, colad* ao corpo, muscle fit" }
      loose:
        en: { label: Loose, for: "loose, relaxed, oversized, baggy, boxy, roomy, wide leg, flowy, pump cover", ignore: "loose thread" }
        de: { label: Locker, for: "locker*, oversize*, loose fit, weit geschnitten*, relaxed, lässig* schnitt, weites bein, boxy" }
        fr: { label: Ample, for: "ample, oversize, coupe décontractée, loose, coupe large, coupe relax, baggy, boxy" }
        es: { label: Holgada, for: "holgad*, oversize, suelt*, corte amplio, relaxed, corte relajado, pierna ancha, boxy" }
        pt: { label: Soltinho, for: "soltinh*, solto, solta, oversize*, modelagem ampla, corte largo, folgad*, boxy" }
  kit:
    kind: tick-any
    types: [yoga, equipment, shoes]
    text: { en: "What do you need from your kit?", de: "Worauf kommt es Ihnen bei der Ausrüstung an?", fr: "Qu'attendez-vous de votre matériel ?", es: "¿Qué necesitas de tu material?", pt: "O que você espera do seu equipamento?" }
    answers:
      grip:
        en: { label: Good grip, for: "non slip, anti slip, grippy, good grip, great grip, traction, knurl*, sticky, hot yoga" }
        de: { label: Guter Grip, for: "rutschfest*, rutschhemmend*, griffig*, gerändelt*, grip" }
        fr: { label: Une bonne adhérence, for: "antidérapant*, adhérence, grip, moleté*" }
        es: { label: Buen agarre, for: "antideslizante, buen agarre, adherencia, moletead*" }
        pt: { label: Boa aderência, for: "antiderrapante, aderência, grip, recartilhad*" }
      joints:
        en: { label: Kind to joints, for: "cushion*, extra thick, low impact, joint friendly, shock absor*, bad knees, sensitive knees, joint support" }
        de: { label: Gelenkschonend, for: "gelenkschonend*, *dämpf*, extra dick*, gepolstert*" }
        fr: { label: Doux pour les articulations, for: "articulations, amorti*, extra épais, faible impact" }
        es: { label: Cuida las articulaciones, for: "articulaciones, amortigua*, extragrues*, bajo impacto" }
        pt: { label: Poupa as articulações, for: "articulações, amortec*, extra grosso, baixo impacto" }
      compact:
        en: { label: Easy to store, for: "foldable, folding, folds, compact, space saving, small space, apartment, portable, under desk, travel mat", likely: "travel" }
        de: { label: Platzsparend, for: "klappbar*, faltbar*, platzsparend*, kompakt*, reise*" }
        fr: { label: Facile à ranger, for: "pliable, pliant*, compact*, gain de place, voyage" }
        es: { label: Fácil de guardar, for: "plegable, compact*, ahorra espacio, portátil, viaje" }
        pt: { label: Fácil de guardar, for: "dobrável, compact*, pouco espaço, portátil, apartamento" }
      adjustable:
        en: { label: Adjustable difficulty, for: "adjustable weight, adjustable dumbbell, adjustable kettlebell, adjustable resistance, resistance levels, levels of resistance, incline, selectorized" }
        de: { label: Einstellbare Intensität, for: "widerstandsstufen, verstellbares gewicht, verstellbare hantel*, steigung, einstellbarer widerstand" }
        fr: { label: Une difficulté réglable, for: "niveaux de résistance, résistance réglable, haltère réglable, inclinaison, charge réglable" }
        es: { label: Dificultad regulable, for: "niveles de resistencia, resistencia ajustable, peso ajustable, mancuerna ajustable, inclinación" }
        pt: { label: Dificuldade ajustável, for: "níveis de resistência, carga ajustável, peso ajustável, níveis de carga, inclinação" }
      heavy:
        en: { label: Built for heavy loads, for: "heavy duty, commercial grade, heavy lift*, olympic, gauge steel, cast iron, powerlifting" }
        de: { label: Für hohe Lasten, for: "studioqualität, hoch belastbar*, olympia*, gusseisen, schwere gewichte" }
        fr: { label: Pour charges lourdes, for: "charges lourdes, usage intensif, olympique, fonte, usage professionnel" }
        es: { label: Para cargas pesadas, for: "cargas pesadas, uso intensivo, olímpic*, hierro fundido, uso profesional" }
        pt: { label: Para cargas pesadas, for: "cargas pesadas, uso intenso, olímpic*, ferro fundido, uso profissional" }
      quiet:
        en: { label: Quiet to use, for: "quiet, silent, low noise, magnetic resistance, noise reduc*" }
        de: { label: Leise, for: "leise*, geräuscharm*, flüsterleise, magnetbrems*" }
        fr: { label: Silencieux, for: "silencieu*, faible bruit, résistance magnétique" }
        es: { label: Silencioso, for: "silencios*, bajo ruido, resistencia magnética" }
        pt: { label: Silencioso, for: "silencios*, baixo ruído, resistência magnética" }
      connected:
        en: { label: Works with apps, for: "bluetooth, app, zwift, kinomap, ifit, live classes" }
        de: { label: Mit App-Anbindung, for: "bluetooth, app, zwift, kinomap" }
        fr: { label: Connecté, for: "bluetooth, connecté*, zwift, kinomap" }
        es: { label: Compatible con apps, for: "bluetooth, app, zwift, kinomap" }
        pt: { label: Compatível com apps, for: "bluetooth, app, aplicativo, zwift" }
  job:
    kind: tick-any
    text: { en: "What should it do for you?", de: "Wofür brauchen Sie es?", fr: "À quoi doit-il vous servir ?", es: "¿Para qué lo necesitas?", pt: "Para que você precisa?" }
    answers:
      cool:
        en: { label: Keep me cool, for: "breathable, keeps you cool, keeps me cool, cooling, ventilat*, mesh panel, airy, hot weather" }
        de: { label: Mich kühl halten, for: "atmungsaktiv*, kühlend*, luftig*, belüft*, hält kühl, mesh einsätze" }
        fr: { label: Me garder au frais, for: "respirant*, aéré*, ventil*, garde au frais, empiècements mesh" }
        es: { label: Mantenerme fresco, for: "transpirable, ventilación, frescor, te mantiene fresc*, respirable" }
        pt: { label: Me refrescar, for: "respirável, ventilação, frescor, mantém fresco, arejad*" }
      warm:
        en: { label: Keep me warm, for: "thermal, fleece, hoodie, sweatshirt, keeps you warm, keeps me warm, base layer, insulated jacket" }
        de: { label: Mich warm halten, for: "thermo*, fleece*, hoodie, hält warm" }
        fr: { label: Me tenir chaud, for: "thermique, polaire, sweat, tient chaud" }
        es: { label: Abrigarme, for: "térmic*, forro polar, sudadera, abriga" }
        pt: { label: Me aquecer, for: "térmic*, fleece, moletom, mantém aquecido" }
      hold:
        en: { label: Support my bust, for: "sports bra, built in bra, shelf bra, bust support, removable cups, no bounce" }
        de: { label: Der Brust Halt geben, for: "sport bh, bustier, integrierter bh" }
        fr: { label: Maintenir ma poitrine, for: "brassière, soutien gorge, coussinets amovibles" }
        es: { label: Sujetar el pecho, for: "sujetador, top deportivo, copas extraíbles" }
        pt: { label: Sustentar o busto, for: "top fitness, top esportivo, bojo" }
      shape:
        en: { label: Flatter my shape, for: "sculpt*, scrunch, butt lift*, contouring, shaping, figure flattering", likely: "flattering" }
        de: { label: Die Figur formen, for: "formend*, figurbetont*, scrunch, shaping" }
        fr: { label: Sculpter ma silhouette, for: "sculptant*, gainant*, galbant*, push up" }
        es: { label: Realzar mi figura, for: "moldeador*, push up, realza, favorecedor*" }
        pt: { label: Valorizar o corpo, for: "modelador*, empina bumbum, levanta bumbum, valoriza" }
      strong:
        en: { label: Make me stronger, for: "dumbbell, kettlebell, barbell, weight plate, resistance band, pull up bar, weight bench, power rack" }
        de: { label: Kraft aufbauen, for: "*hantel*, kettlebell, widerstandsb*, klimmzugstange" }
        fr: { label: Me muscler, for: "haltère, kettlebell, bande de résistance, barre de traction" }
        es: { label: Ganar fuerza, for: "mancuerna, pesa rusa, banda de resistencia, barra de dominadas" }
        pt: { label: Ganhar força, for: "halter*, kettlebell, anilha, faixa elástica" }
      fit:
        en: { label: Build my stamina, for: "exercise bike, rowing machine, cross trainer machine, jump rope, skipping rope, walking pad, burn calories, folding treadmill" }
        de: { label: Ausdauer aufbauen, for: "laufband, heimtrainer, rudergerät, springseil" }
        fr: { label: Gagner en endurance, for: "tapis de course, vélo d'appartement, rameur, corde à sauter" }
        es: { label: Ganar resistencia, for: "cinta de correr, bicicleta estática, máquina de remo, comba" }
        pt: { label: Ganhar fôlego, for: "esteira, bicicleta ergométrica, corda de pular" }
      recover:
        en: { label: Stretch and recover, for: "foam roller, massage gun, massage ball, yoga mat, yoga block, yoga strap, sore muscles, muscle recovery" }
        de: { label: Dehnen und erholen, for: "faszienrolle, massagepistole, yogamatte, yogablock" }
        fr: { label: M'étirer et récupérer, for: "rouleau de massage, pistolet de massage, tapis de yoga, brique de yoga" }
        es: { label: Estirar y recuperar, for: "rodillo de espuma, pistola de masaje, esterilla, bloque de yoga" }
        pt: { label: Alongar e recuperar, for: "rolo de liberação, massageador, tapete de yoga, bloco de yoga" }
  details:
    kind: tick-any
    types: [tops, bras, bottoms, layers]
    text: { en: "Which details matter to you?", de: "Welche Details sind Ihnen wichtig?", fr: "Quels détails comptent pour vous ?", es: "¿Qué detalles te importan?", pt: "Quais detalhes importam para você?" }
    answers:
      dry:
        en: { label: Stays dry, for: "wicking, wicks, quick dry*, fast dry*, dries quickly, dri fit, dry fit, aeroready, sweat a lot" }
        de: { label: Trocknet schnell, for: "schnelltrocknend*, schnell trocknend*, feuchtigkeitsableitend*, schweißableitend*, dri fit" }
        fr: { label: Séchage rapide, for: "séchage rapide, sèche vite, évacue la transpiration, anti transpiration, dri fit" }
        es: { label: Secado rápido, for: "secado rápido, absorbe el sudor, expulsa el sudor, dri fit, dry fit" }
        pt: { label: Secagem rápida, for: "secagem rápida, seca rápido, dry fit, dri fit, absorve o suor" }
      opaque:
        en: { label: Squat-proof, for: "squat proof, squatproof, opaque, not see through, non see through, non sheer", ignore: "opaque logo" }
        de: { label: Blickdicht, for: "blickdicht*, squat proof, squatproof, nicht durchsichtig" }
        fr: { label: Sans transparence, for: "opaque, squat proof, non transparent*, sans transparence" }
        es: { label: Sin transparencias, for: "opac*, squat proof, no transparenta, sin transparencias, a prueba de sentadillas" }
        pt: { label: Sem transparência, for: "zero transparência, sem transparência, não fica transparente, blackout, squat proof" }
      pockets:
        en: { label: Pockets, for: "pocket, phone pocket, zip pocket, key pocket, holds my phone" }
        de: { label: Taschen, for: "handytasche, seitentasche*, reißverschlusstasche*, schlüsseltasche, mit taschen" }
        fr: { label: Des poches, for: "poche, poche zippée, poche téléphone, poche latérale" }
        es: { label: Bolsillos, for: "bolsillo, bolsillo para el móvil, bolsillo lateral" }
        pt: { label: Bolsos, for: "bolso, porta celular, bolso lateral" }
      waist:
        en: { label: High waist, for: "high waist*, high rise, tummy control, wide waistband" }
        de: { label: Hoher Bund, for: "high waist, hoher bund, hohe taille, breiter bund" }
        fr: { label: Taille haute, for: "taille haute, ventre plat, ceinture large, high waist" }
        es: { label: Cintura alta, for: "cintura alta, tiro alto, talle alto, cinturilla ancha" }
        pt: { label: Cintura alta, for: "cintura alta, cós alto, cós largo" }
      seamless:
        en: { label: No chafing, for: "seamless, flatlock, flat seams, chafe free, anti chafe, no chafing, no front seam" }
        de: { label: Kein Scheuern, for: "nahtlos*, seamless, flachn*, scheuerfrei*" }
        fr: { label: Sans frottements, for: "sans couture, seamless, coutures plates, anti frottement" }
        es: { label: Sin rozaduras, for: "sin costuras, seamless, costuras planas, antirozaduras, sin rozaduras" }
        pt: { label: Sem atrito, for: "sem costura, seamless, costura plana, antiatrito" }
      soft:
        en: { label: Extra-soft fabric, for: "buttery, butter soft, super soft, ultra soft, brushed, peached, silky" }
        de: { label: Besonders weich, for: "butterweich*, superweich*, ultraweich*, samtig*, angeraut*" }
        fr: { label: Grande douceur, for: "ultra doux, ultra douce, très doux, peau de pêche, toucher doux" }
        es: { label: Tacto extrasuave, for: "ultrasuave, supersuave, muy suave, tacto suave, piel de melocotón" }
        pt: { label: Toque macio, for: "toque macio, supermacio, ultramacio, toque de pêssego, aveludad*" }
      odour:
        en: { label: Odour control, for: "anti odor, anti odour, odor resistant, odour resistant, odor control, odour control, antimicrobial, polygiene, anti stink" }
        de: { label: Geruchshemmend, for: "geruchshemmend*, geruchsneutral*, antibakteriell*, polygiene" }
        fr: { label: Anti-odeur, for: "anti odeur, antibactérien*, antimicrobien*, polygiene" }
        es: { label: Antiolor, for: "antiolor, anti olor, antibacterian*, polygiene" }
        pt: { label: Antiodor, for: "antiodor, anti odor, antibacterian*, bacteriostátic*" }
      sun:
        en: { label: Sun protection, for: "upf, uv protect*, sun protect*, upf50" }
        de: { label: UV-Schutz, for: "uv schutz, upf, sonnenschutz" }
        fr: { label: Protection solaire, for: "anti uv, upf, protection solaire, protection uv" }
        es: { label: Protección solar, for: "protección uv, upf, protección solar" }
        pt: { label: Proteção solar, for: "proteção uv, uv50, fpu, proteção solar" }
      stretch:
        en: { label: Moves with me, for: "4 way stretch, four way stretch, stretchy, freedom of movement, range of motion" }
        de: { label: Macht alles mit, for: "4 wege stretch, bewegungsfreiheit, dehnbar*" }
        fr: { label: Suit mes mouvements, for: "extensible, liberté de mouvement, stretch" }
        es: { label: Se mueve conmigo, for: "libertad de movimiento, elástico en 4, stretch" }
        pt: { label: Acompanha o movimento, for: "liberdade de movimento, alta elasticidade, stretch" }
      stays:
        en: { label: Stays in place, for: "stays in place, stay in place, stays put, stay up, stays up, no ride up, doesn't ride up, don't roll down, no roll" }
        de: { label: Verrutscht nicht, for: "verrutscht nicht, kein verrutschen, rutschfest* bund" }
        fr: { label: Reste en place, for: "reste en place, ne glisse pas, ne remonte pas" }
        es: { label: No se mueve, for: "no se baja, no se sube, se mantiene en su sitio" }
        pt: { label: Fica no lugar, for: "não enrola, não desce, não sobe" }
  where:
    kind: tick-any
    text: { en: "Where do you usually train?", de: "Wo trainieren Sie meistens?", fr: "Où vous entraînez-vous le plus souvent ?", es: "¿Dónde sueles entrenar?", pt: "Onde você costuma treinar?" }
    answers:
      gym:
        en: { label: At the gym, for: "gym, weight room, gym floor, gym session, fitness center, fitness centre", ignore: "home gym, garage gym" }
        de: { label: Im Fitnessstudio, for: "fitnessstudio, gym, kraftraum, fitnesscenter", ignore: "home gym" }
        fr: { label: À la salle, for: "salle de sport, en salle, à la salle, salle de musculation" }
        es: { label: En el gimnasio, for: "gimnasio, gym, sala de pesas", ignore: "gimnasio en casa" }
        pt: { label: Na academia, for: "academia, box de crossfit, sala de musculação", ignore: "academia em casa" }
      studio:
        en: { label: In a studio, for: "studio, yoga class, pilates class, barre class, reformer, group class" }
        de: { label: Im Kurs, for: "kurs, kurse, yogastudio, yogastunde, gruppenkurs*" }
        fr: { label: En cours, for: "studio, cours de yoga, cours collectifs, cours de pilates" }
        es: { label: En clases, for: "clase de yoga, clase de pilates, clases dirigidas, estudio de yoga" }
        pt: { label: No estúdio, for: "estúdio, aula de yoga, aula de pilates, aulas coletivas" }
      home:
        en: { label: At home, for: "at home, home gym, home workout, home use, garage gym, living room, home practice" }
        de: { label: Zu Hause, for: "zuhause, zu hause, heimtraining, home gym, wohnzimmer" }
        fr: { label: À la maison, for: "à la maison, à domicile, chez soi, chez vous, home gym" }
        es: { label: En casa, for: "en casa, uso doméstico, home gym, en el hogar" }
        pt: { label: Em casa, for: "em casa, uso residencial, uso doméstico, home gym" }
      outdoors:
        en: { label: Outdoors, for: "outdoor, in the park, trail, cold weather, water repellent, windproof, train outside, training outside", likely: "outside, reflective" }
        de: { label: Draußen, for: "draußen, outdoor*, im freien, im park, reflektierend*" }
        fr: { label: En plein air, for: "plein air, en extérieur, outdoor, dehors, réfléchissant*" }
        es: { label: Al aire libre, for: "aire libre, en exterior, outdoor, en el parque, reflectante" }
        pt: { label: Ao ar livre, for: "ar livre, outdoor, no parque, na rua, refletiv*" }
