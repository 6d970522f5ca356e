# Running shoes, clothing and gear.
name: { en: Running, de: Laufen, fr: Running, es: Running, pt: Corrida }
about:
  en: "running, runner, marathon, half marathon, ultramarathon, parkrun, tempo run, long run, daily trainer, pronation, overpronation, heel to toe drop, stack height, race day, trail running, toe off"
  de: "laufschuh*, läufer, läuferin*, marathon, halbmarathon, sprengung, überpronation, trailrunning, laufbekleidung"
  fr: "running, course à pied, coureur, coureuse, marathon, foulée, pronateur, footing, traileur"
  es: "running, corredor, corredores, maratón, media maratón, pisada, pronador, zancada, rodaje"
  pt: "corrida, corredor, corredores, maratona, meia maratona, pisada, passada, rodagem"
types:
  shoes:
    en: { label: Running shoes, for: "running shoe, road running shoe, trail running shoe, trail shoe, trail runner, running trainer, running sneaker, racing shoe, racing flat, track spikes, running spikes, road shoe, daily trainer, stability shoe, fell shoe, cross country spikes, sprint spikes, distance spikes, carbon racer" }
    de: { label: Laufschuhe, for: "laufschuh*, trailschuh*, trailrunningschuh*, runningschuh*, wettkampfschuh*, joggingschuh*, straßenlaufschuh*, stabilschuh*, laufspikes" }
    fr: { label: Chaussures de running, for: "chaussures de running, chaussures running, chaussures de trail, chaussures de course, pointes d'athlétisme, baskets de running, chaussures de course à pied" }
    es: { label: Zapatillas de running, for: "zapatillas de running, zapatillas running, zapatillas de trail, zapatillas para correr, zapatillas de clavos, tenis para correr, tenis de running, zapatillas de correr, championes de running, zapatillas de atletismo" }
    pt: { label: Tênis de corrida, for: "tênis de corrida, tênis para corrida, tênis de trail, tênis running, sapatilha de atletismo, sapatilhas de corrida, sapatilhas de running, sapatilhas de trail, ténis de running" }
  tops:
    en: { label: Tops, for: "running top, running shirt, running t shirt, running tee, running tank, singlet, running bra, run tee, running half zip, run top, run tank, run shirt, running long sleeve, running base layer, running hoodie, race vest top, race singlet" }
    de: { label: Laufshirts, for: "laufshirt*, lauftop*, singlet, running shirt, laufpullover, laufsinglet, lauf bh, laufoberteil*" }
    fr: { label: Hauts, for: "t shirt de running, t shirt running, débardeur running, maillot de running, t shirt de trail, tee shirt running, haut de running, maillot de trail" }
    es: { label: Camisetas, for: "camiseta de running, camiseta running, camiseta para correr, camiseta de trail, playera para correr, remera running, polera running, musculosa running" }
    pt: { label: Camisetas e regatas, for: "camiseta de corrida, regata de corrida, camiseta running, top de corrida, camisola de corrida, t shirt de corrida, blusa de corrida" }
  bottoms:
    en: { label: Shorts and tights, for: "running shorts, run shorts, split shorts, running tights, running leggings, half tights, running pants, running trousers, trail shorts, run tights, running capris, running skirt, running skort, running joggers, race shorts, running briefs" }
    de: { label: Laufhosen, for: "laufhose*, laufshorts, lauftight*, running tights, laufrock, laufleggings, trailshorts" }
    fr: { label: Shorts et collants, for: "short de running, short running, collant de running, collant running, short de trail, cuissard de running, legging de running, jupe de running" }
    es: { label: Pantalones y mallas, for: "pantalón de running, pantalón corto running, mallas de running, mallas running, short de running, short para correr, calza running, licra para correr, pantaloneta running" }
    pt: { label: Shorts e leggings, for: "short de corrida, bermuda de corrida, legging de corrida, calça de corrida, calções de corrida, calções de running, saia de corrida" }
  jackets:
    en: { label: Jackets, for: "running jacket, run jacket, running gilet, running windbreaker, trail jacket, running rain jacket, run gilet, running shell, running anorak, reflective jacket" }
    de: { label: Laufjacken, for: "laufjacke*, laufweste*, running jacke, trailjacke*, laufregenjacke*, reflexweste" }
    fr: { label: Vestes, for: "veste de running, veste running, veste de trail, coupe vent running, gilet de running, veste imperméable trail" }
    es: { label: Chaquetas, for: "chaqueta de running, chaqueta running, cortavientos running, chaqueta de trail, chamarra para correr, campera running, rompevientos running" }
    pt: { label: Jaquetas, for: "jaqueta de corrida, corta vento de corrida, jaqueta running, colete de corrida, casaco de corrida, casaco de running" }
  accessories:
    en: { label: Socks and gear, for: "running socks, run socks, calf sleeves, running cap, running hat, running gloves, running belt, hydration vest, running pack, soft flask, running watch, gps watch, heart rate monitor, running armband, energy gel, running visor, running headband, running beanie, running sunglasses, running light, running backpack, running poles, trail gaiters, race belt, hydration belt, handheld bottle, arm sleeves, anti chafe balm, foot pod, energy chews" }
    de: { label: Socken und Zubehör, for: "laufsocken, laufgürtel, laufrucksack, trinkweste, laufuhr, pulsuhr, laufmütze, laufhandschuh*, laufkappe, laufstirnband, startnummernband, softflask, trailstöcke" }
    fr: { label: Chaussettes et accessoires, for: "chaussettes de running, ceinture de running, gilet d'hydratation, sac de trail, flasque souple, montre gps, manchons de compression, casquette de running, porte dossard, bâtons de trail, cardiofréquencemètre" }
    es: { label: Calcetines y accesorios, for: "calcetines de running, cinturón de running, chaleco de hidratación, reloj gps, pulsómetro, gorra de running, portadorsal, cangurera para correr, medias de running, pantorrilleras, mochila de trail" }
    pt: { label: Meias e acessórios, for: "meia de corrida, cinto de corrida, colete de hidratação, relógio gps, monitor cardíaco, boné de corrida, pochete de corrida, viseira de corrida, porta número, manguito, canelito" }
uses: [experience]
questions:
  surface:
    kind: tick-any
    types: [shoes, bottoms, accessories]
    text: { en: "Where do you run?", de: "Wo laufen Sie?", fr: "Où courez-vous ?", es: "¿Por dónde corres?", pt: "Onde você corre?" }
    answers:
      road:
        en: { label: Roads and pavements, for: "road, pavement, sidewalk, tarmac, asphalt, concrete, city streets, urban", ignore: "off road, dirt road, fire road, road to recovery" }
        de: { label: Straße, for: "straße*, asphalt*, road, befestigte wege, stadt, straßenlauf*, gehweg*" }
        fr: { label: Sur route, for: "route, bitume, asphalte, en ville, road, trottoir, macadam" }
        es: { label: Asfalto, for: "asfalto, carretera, ciudad, urban*, road, calle, pavimento" }
        pt: { label: Rua e asfalto, for: "asfalto, rua, calçada, urban*, road, alcatrão, pavimento" }
      paths:
        en: { label: Parks and gravel paths, for: "gravel, light trail, road to trail, door to trail, towpath, mixed terrain, dirt road, forest path, in the park, park run, parkrun, park path", likely: "park" }
        de: { label: Park- und Waldwege, for: "waldweg*, schotter*, feldweg*, parkweg*, leichte trails, forstweg*, naturweg*" }
        fr: { label: Chemins et parcs, for: "chemin, parc, gravel, sentiers faciles, terrain mixte, chemins stabilisés, chemin de halage" }
        es: { label: Parques y caminos, for: "camino, parque, pista forestal, terreno mixto, grava, terracería, caminos de tierra" }
        pt: { label: Parques e terra batida, for: "parque, terra batida, cascalho, terreno misto, trilha leve, estrada de terra, estradão" }
      trail:
        en: { label: Trails and mountains, for: "trail, off road, mountain, technical terrain, mud, muddy, rocky, fell running, rock plate, singletrack, mm lugs, deep lugs, aggressive lugs", likely: "lugs", ignore: "rocky start, road to trail, door to trail, light trail" }
        de: { label: Trails und Berge, for: "trail*, gelände*, berglauf*, matsch, stollen*, gebirge, singletrail*, felsig*" }
        fr: { label: Trail et montagne, for: "trail, montagne, sentier, terrain technique, boue, crampons, rocailleu*, boueu*" }
        es: { label: Montaña, for: "trail, montaña, sendero, terreno técnico, barro, cerro, lodo, rocoso" }
        pt: { label: Trilhas e montanhas, for: "trail, trilha, montanha, terreno técnico, lama, rochoso, trilho" }
      track:
        en: { label: The track, for: "track and field, on the track, track session, track workout, running track, spikes, sprinter, athletics" }
        de: { label: Bahn, for: "laufbahn, tartan*, spikes, leichtathletik, bahntraining" }
        fr: { label: Sur piste, for: "sur piste, athlétisme, pointes, tartan" }
        es: { label: Pista de atletismo, for: "atletismo, tartán, clavos, en pista" }
        pt: { label: Pista de atletismo, for: "atletismo, na pista, tartan, velocista" }
      treadmill:
        en: { label: The treadmill, for: "treadmill, indoor run*, gym run*", likely: "gym, indoors" }
        de: { label: Laufband, for: "laufband, indoor", likely: "fitnessstudio" }
        fr: { label: Sur tapis, for: "tapis de course, tapis roulant, sur tapis", likely: "en salle" }
        es: { label: Cinta, for: "cinta de correr, en cinta, caminadora, trotadora", likely: "gimnasio" }
        pt: { label: Esteira, for: "esteira, indoor, passadeira", likely: "academia" }
  support:
    kind: pick-one
    types: [shoes]
    text: { en: "Do your feet need extra support?", de: "Brauchen Ihre Füße zusätzliche Stütze?", fr: "Votre foulée a-t-elle besoin de soutien ?", es: "¿Tu pisada necesita soporte extra?", pt: "Sua pisada precisa de suporte extra?" }
    answers:
      neutral:
        en: { label: Neutral stride, for: "supinat*, underpronat*, high arches, normal arch, neutral runner, neutral shoe, neutral running, neutral trainer, neutral cushion*, neutral support, neutral gait, neutral stride, neutral daily, neutral road, support neutral, pronation neutral, stability neutral", likely: "neutral" }
        de: { label: Neutraler Laufstil, for: "neutral*, supin*, normalfuß, hohlfuß, neutralschuh*, neutralläufer*, supinier*" }
        fr: { label: Foulée universelle, for: "neutre, universelle, supinat*, pieds creux, foulée neutre, foulée universelle" }
        es: { label: Pisada neutra, for: "neutr*, supinad*, pie cavo, arco alto, pisada neutra, supinador*" }
        pt: { label: Pisada neutra, for: "neutr*, supinad*, pé cavo, arco alto, pisada neutra, pisada supinada" }
      stability:
        en: { label: Extra stability, for: "stability shoe, stability running, stability trainer, overpronat*, over pronat*, motion control, medial post, medial support, guiderails, guide rails, flat feet, low arches, roll inward*, support shoe, support stability, structured cushion*, guidance shoe" }
        de: { label: Mehr Stabilität, for: "stabilschuh*, stabilitätsschuh*, überpron*, pronationsstütze, senkfu*, guiderails, stützschuh*, pronationskontrolle, mediale stütze, plattfu*" }
        fr: { label: Stabilité renforcée, for: "pronateur, pronatrice, surpronation, contrôle de la pronation, pieds plats, guiderails, chaussure de stabilité, renfort médial" }
        es: { label: Más estabilidad, for: "pronador*, sobrepronación, control de pronación, pies planos, guiderails, zapatilla de estabilidad, soporte medial" }
        pt: { label: Mais estabilidade, for: "pronad*, controle de pronação, pé chato, tênis de estabilidade, guiderails, pisada pronada, pronador*, superpronação, suporte medial" }
  job:
    kind: tick-any
    broad: true
    text: { en: "What should it do for you?", de: "Wofür brauchen Sie es?", fr: "À quoi doit-il vous servir ?", es: "¿Para qué lo necesitas?", pt: "Para que você precisa?" }
    answers:
      impact:
        en: { label: Soften each step, for: "cushion*, shock absor*, midsole, easy on my knees, impact protection" }
        de: { label: Schritte dämpfen, for: "*dämpfung, gedämpft*, zwischensohle" }
        fr: { label: Amortir ma foulée, for: "amorti*, semelle intermédiaire, absorption des chocs" }
        es: { label: Amortiguar la pisada, for: "amortigua*, mediasuela, entresuela" }
        pt: { label: Amortecer a passada, for: "amortec*, entressola, absorção de impacto" }
      weather:
        en: { label: Keep the weather out, for: "jacket, windbreaker, gilet, gloves, beanie, blocks the wind, kept me dry, kept me warm" }
        de: { label: Vor Wetter schützen, for: "*jacke, windbreaker, *handschuhe, mütze" }
        fr: { label: Me protéger du temps, for: "veste, coupe vent, gants, bonnet" }
        es: { label: Protegerme del tiempo, for: "chaqueta, cortavientos, guantes, gorro" }
        pt: { label: Proteger do tempo, for: "jaqueta, corta vento, luva, gorro" }
      move:
        en: { label: Let me move freely, for: "shorts, singlet, tank, tee, tights, leggings, freedom of movement, 4 way stretch" }
        de: { label: Bewegungsfreiheit geben, for: "laufshirt, shorts, tights, bewegungsfreiheit" }
        fr: { label: Bouger librement, for: "short, débardeur, collant, liberté de mouvement" }
        es: { label: Moverme con libertad, for: "pantalón corto, camiseta, mallas, libertad de movimiento" }
        pt: { label: Me mover livremente, for: "short, regata, camiseta, legging, liberdade de movimento" }
      drink:
        en: { label: Carry water and fuel, for: "hydration, soft flask, water bottle, running belt, running vest, carry gels, bladder" }
        de: { label: Wasser mitnehmen, for: "trinkrucksack, trinkweste, softflask, laufgürtel" }
        fr: { label: Emporter de l'eau, for: "hydratation, flasque, gourde, ceinture de running" }
        es: { label: Llevar agua, for: "hidratación, soft flask, bidón, cinturón de running" }
        pt: { label: Levar água, for: "hidratação, soft flask, garrafa, cinto de corrida" }
      track:
        en: { label: Track my runs, for: "gps, heart rate, running watch, strava, vo2 max" }
        de: { label: Läufe aufzeichnen, for: "gps, herzfrequenz*, laufuhr, pulsuhr" }
        fr: { label: Suivre mes sorties, for: "gps, fréquence cardiaque, montre" }
        es: { label: Registrar mis carreras, for: "gps, frecuencia cardíaca, pulsómetro" }
        pt: { label: Registrar meus treinos, for: "gps, frequência cardíaca, relógio" }
      recover:
        en: { label: Help me recover, for: "compression sock, calf sleeve, foam roller, massage, recovery slide, recovery sandal, sore legs" }
        de: { label: Regeneration fördern, for: "kompressionssocken, faszienrolle, massage*" }
        fr: { label: Mieux récupérer, for: "chaussettes de compression, manchon, massage" }
        es: { label: Recuperarme, for: "medias de compresión, pantorrillera, masaje" }
        pt: { label: Me recuperar, for: "meia de compressão, canelito, massagem" }
  cushion:
    kind: pick-one
    ordered: true
    types: [shoes]
    text: { en: "How do you like your shoes to feel?", de: "Welches Laufgefühl mögen Sie?", fr: "Quel amorti préférez-vous ?", es: "¿Qué amortiguación prefieres?", pt: "Qual amortecimento você prefere?" }
    answers:
      minimal:
        en: { label: Close to the ground, for: "minimal cushion*, barefoot, ground feel, low stack, light cushion*, natural feel, firm ride, minimalist shoe, minimalist running", likely: "minimalist, low profile" }
        de: { label: Nah am Boden, for: "barfuß*, minimal*, bodengefühl, direkt* laufgefühl, wenig dämpfung" }
        fr: { label: Proche du sol, for: "minimaliste, proche du sol, amorti léger, amorti minimal, amorti ferme" }
        es: { label: Cerca del suelo, for: "minimalista, barefoot, perfil bajo, amortiguación mínima, amortiguación ligera" }
        pt: { label: Perto do chão, for: "minimalista, barefoot, perfil baixo, amortecimento mínimo, amortecimento leve" }
      balanced:
        en: { label: Balanced and springy, for: "balanced cushion*, moderate cushion*, medium cushion*, springy, bouncy, snappy, energy return, responsive cushion*, responsive ride, responsive foam", likely: "responsive" }
        de: { label: Ausgewogen und reaktiv, for: "ausgewogen* dämpfung, mittlere dämpfung, reaktiv*, reaktionsfreudig*, energierückgabe" }
        fr: { label: Équilibré et dynamique, for: "amorti équilibré, amorti modéré, dynamique, réacti*, retour d'énergie" }
        es: { label: Equilibrada y reactiva, for: "amortiguación media, amortiguación equilibrada, reactiv*, retorno de energía" }
        pt: { label: Equilibrado e responsivo, for: "amortecimento moderado, amortecimento equilibrado, responsiv*, retorno de energia" }
      plush:
        en: { label: Soft and plush, for: "max cushion*, maximum cushion*, plush, high cushion*, highly cushioned, high stack, pillowy, cloud like, soft landing, extra cushion*, maximalist, maximal cushion*", likely: "maximal*", ignore: "plush collar, plush tongue, plush upper, plush heel collar" }
        de: { label: Weich und stark gedämpft, for: "maximal* dämpfung, hohe dämpfung, weiche dämpfung, stark gedämpft*, wie auf wolken" }
        fr: { label: Moelleux, for: "amorti maxim*, moelleu*, amorti généreux, maximaliste, amorti élevé" }
        es: { label: Blanda y mullida, for: "máxima amortiguación, amortiguación máxima, mullid*, maximalista, gran amortiguación" }
        pt: { label: Macio ao máximo, for: "máximo amortecimento, amortecimento máximo, alto amortecimento, maximalista, supermacio" }
  runs:
    kind: tick-any
    types: [shoes, tops, bottoms, accessories]
    text: { en: "What kind of runs do you do?", de: "Welche Läufe stehen bei Ihnen an?", fr: "Quels types de sorties faites-vous ?", es: "¿Qué tipo de salidas haces?", pt: "Que tipo de treino você faz?" }
    answers:
      easy:
        en: { label: Easy everyday runs, for: "daily train*, daily run, everyday run*, easy run, easy miles, daily miles, jog, jogging, recovery run, couch to 5k, casual run*, workhorse" }
        de: { label: Lockere Läufe, for: "tägliche* training, lockere läufe, joggen, dauerlauf, regenerationsl*, daily trainer" }
        fr: { label: Footings tranquilles, for: "footing, entraînement quotidien, jogging, récupération, endurance fondamentale" }
        es: { label: Rodajes suaves, for: "rodaje, entrenamiento diario, entrenamientos diarios, trote, ritmos suaves" }
        pt: { label: Treinos leves, for: "rodagem, treino diário, treino leve, trote, corrida leve, regenerativo" }
      long:
        en: { label: Long runs, for: "long run, long distance, longer distance, marathon, high mileage, endurance" }
        de: { label: Lange Läufe, for: "lange läufe, langstrecke*, lange distanzen, *marathon*, long run" }
        fr: { label: Sorties longues, for: "sortie longue, longue distance, marathon, semi marathon" }
        es: { label: Tiradas largas, for: "tirada larga, larga distancia, maratón, maratones, fondo" }
        pt: { label: Longões, for: "longão, longões, longa distância, maratona, treino longo" }
      speed:
        en: { label: Speed sessions, for: "tempo, interval, speed work, speedwork, speed session, fartlek, uptempo, fast paced, pick up the pace, threshold run, threshold session", likely: "threshold" }
        de: { label: Tempotraining, for: "tempo*, intervall*, schnelle einheiten, fahrtspiel" }
        fr: { label: Fractionné, for: "fractionné, séance rapide, tempo, seuil, vma" }
        es: { label: Series, for: "series, ritmos rápidos, intervalos, fartlek, cambios de ritmo" }
        pt: { label: Treinos de velocidade, for: "treino de velocidade, tiro, intervalado, fartlek, ritmo forte" }
      race:
        en: { label: Races, for: "race, racing, racer, competition, personal best, personal record, pb, carbon plate*, super shoe, podium", ignore: "racer back" }
        de: { label: Wettkämpfe, for: "wettkampf*, wettkämpfe, bestzeit*, carbonplatte, race" }
        fr: { label: Compétitions, for: "compétition, record personnel, plaque carbone, plaque en carbone, jour de course" }
        es: { label: Competición, for: "competición, competir, marca personal, placa de carbono, voladora" }
        pt: { label: Provas, for: "competição, dia de prova, provas, recorde pessoal, placa de carbono" }
      ultra:
        en: { label: Ultras, for: "ultramarathon, ultra marathon, ultra running, ultrarunn*, ultra distance, ultra trail, 50k, 100k, 100 miler, utmb" }
        de: { label: Ultraläufe, for: "ultralauf, ultraläufe*, ultratrail*, ultramarathon, ultradistanz*" }
        fr: { label: Ultras, for: "ultra trail, ultratrail, ultra distance, ultra marathon, utmb" }
        es: { label: Ultras, for: "ultra trail, ultratrail, ultramaratón, ultradistancia, ultrafondo" }
        pt: { label: Ultras, for: "ultramaratona, ultra trail, ultradistância, utmb" }
      walk:
        en: { label: Walk-runs, for: "walking, walk run, run walk, power walk*, walker", ignore: "walker bag" }
        de: { label: Walking, for: "walking, gehpausen, spazier*, walken" }
        fr: { label: Marche et course, for: "marche, marche rapide, marche active" }
        es: { label: Caminar y correr, for: "caminar, caminata, andar, marcha" }
        pt: { label: Caminhada e corrida, for: "caminhada, caminhar, corrida e caminhada" }
  conditions:
    kind: tick-any
    text: { en: "What conditions do you run in?", de: "Bei welchen Bedingungen laufen Sie?", fr: "Dans quelles conditions courez-vous ?", es: "¿En qué condiciones corres?", pt: "Em que condições você corre?" }
    answers:
      hot:
        en: { label: Heat, for: "summer, hot weather, hot day, warm weather, humid, cooling, ventilated, airy, upf" }
        de: { label: Hitze, for: "sommer*, hitze, heiße tage, kühlend*, luftig*" }
        fr: { label: Chaleur, for: "d'été, en été, temps chaud, fortes chaleurs, aéré*" }
        es: { label: Calor, for: "verano, días de calor, días calurosos, ventilad*, protección uv" }
        pt: { label: Calor, for: "verão, dias quentes, ventilad*, proteção uv" }
      wet:
        en: { label: Rain and wind, for: "rain, rainy, waterproof, water resistant, water repellent, gore tex, gtx, windproof, wet weather, wet conditions" }
        de: { label: Regen und Wind, for: "regen*, wasserdicht*, wasserabweisend*, gtx, gore tex, winddicht*" }
        fr: { label: Pluie et vent, for: "pluie, imperméable, déperlant*, gtx, gore tex, coupe vent" }
        es: { label: Lluvia y viento, for: "lluvia, impermeable, gtx, gore tex, cortavientos" }
        pt: { label: Chuva e vento, for: "chuva, impermeável, gtx, gore tex, corta vento" }
      cold:
        en: { label: Cold, for: "winter, cold weather, cold morning, thermal, insulated, fleece, snow, chilly, freezing" }
        de: { label: Kälte, for: "winter*, kälte, thermo*, wärmend*, schnee" }
        fr: { label: Froid, for: "hiver*, froid, thermique, neige, polaire" }
        es: { label: Frío, for: "invierno, frío, térmic*, nieve" }
        pt: { label: Frio, for: "inverno, frio, térmic*, fleece" }
      dark:
        en: { label: Darkness, for: "reflective, reflectivity, hi vis, hi viz, high visibility, low light, at night, night run*, after dark, in the dark" }
        de: { label: Dunkelheit, for: "reflekt*, dunkelheit, dämmerung, sichtbarkeit, nachts" }
        fr: { label: Obscurité, for: "réfléchissant*, de nuit, obscurité, haute visibilité, faible luminosité" }
        es: { label: Poca luz, for: "reflectante, de noche, poca luz, alta visibilidad, nocturn*" }
        pt: { label: Pouca luz, for: "refletiv*, à noite, pouca luz, alta visibilidade, noturn*" }
  details:
    kind: tick-any
    text: { en: "What else matters on a run?", de: "Was ist Ihnen beim Laufen noch wichtig?", fr: "Qu'est-ce qui compte aussi pour vous en courant ?", es: "¿Qué más te importa al correr?", pt: "O que mais importa na sua corrida?" }
    answers:
      light:
        en: { label: Low weight, for: "lightweight, light weight, ultralight, featherlight, featherweight, lightest, weightless" }
        de: { label: Geringes Gewicht, for: "ultraleicht*, federleicht*, superleicht*, leichtgewicht*, geringes gewicht" }
        fr: { label: La légèreté, for: "léger, légère, légèreté, ultraléger, poids plume" }
        es: { label: Ligereza, for: "liger*, ultraliger*, livian*, peso pluma" }
        pt: { label: Leveza, for: "leveza, ultraleve, superleve, muito leve, peso leve" }
      wide:
        en: { label: Room for wide feet, for: "wide fit, wide feet, wide width, extra wide, wide toe box, roomy toe box, 2e, 4e, bunion, toe splay" }
        de: { label: Platz für breite Füße, for: "breite füße, breite zehenbox, weite passform, 2e, 4e, wide" }
        fr: { label: De la place pour les pieds larges, for: "pieds larges, chaussant large, toe box large, 2e, wide" }
        es: { label: Horma ancha, for: "horma ancha, pies anchos, puntera ancha, 2e, wide" }
        pt: { label: Forma larga, for: "forma larga, pés largos, biqueira larga, 2e, wide" }
      storage:
        en: { label: Room for a phone, for: "phone pocket, zip pocket, zippered pocket, zipped pocket, holds phone, carry my phone, phone storage", likely: "smartphone" }
        de: { label: Platz fürs Handy, for: "handytasche, handyfach, smartphone*, reißverschlusstasche" }
        fr: { label: Une poche pour le téléphone, for: "poche zippée, poche téléphone, smartphone, poche pour téléphone" }
        es: { label: Sitio para el móvil, for: "bolsillo con cremallera, para el móvil, smartphone, portamóvil" }
        pt: { label: Espaço para o celular, for: "porta celular, bolso com zíper, para celular, smartphone" }
      chafe:
        en: { label: No rubbing, for: "anti chafe, chafe free, no chafing, anti blister, blister free, no blisters, seamless, flatlock, flat seams" }
        de: { label: Kein Scheuern, for: "scheuerfrei*, nahtlos*, flachn*, anti blasen, reibungsfrei*" }
        fr: { label: Aucun frottement, for: "anti frottement, anti ampoule, sans couture, coutures plates" }
        es: { label: Sin rozaduras, for: "antirozaduras, antiampollas, sin costuras, costuras planas, sin rozaduras" }
        pt: { label: Sem atrito, for: "antiatrito, antibolhas, sem costura, costura plana, evita assaduras" }
      dry:
        en: { label: Staying dry, for: "wicking, wicks, quick dry*, fast dry*, dri fit, dries quickly" }
        de: { label: Trocken bleiben, for: "schnelltrocknend*, schnell trocknend*, feuchtigkeitsableitend*, dri fit" }
        fr: { label: Rester au sec, for: "séchage rapide, évacue la transpiration, sèche vite, dri fit" }
        es: { label: Secado rápido, for: "secado rápido, evacua el sudor, absorbe el sudor, dri fit" }
        pt: { label: Secagem rápida, for: "secagem rápida, dry fit, dri fit, absorve o suor" }
      grip:
        en: { label: Sure grip, for: "grippy, traction, vibram, megagrip, contagrip, sticky rubber, wet grip" }
        de: { label: Sicherer Grip, for: "grip, traktion, vibram, contagrip, griffig*" }
        fr: { label: L'accroche, for: "accroche, adhérence, vibram, contagrip" }
        es: { label: Buen agarre, for: "agarre, tracción, vibram, contagrip" }
        pt: { label: Boa aderência, for: "aderência, tração, vibram, contagrip" }
      durable:
        en: { label: Built to last, for: "durable, durability, built to last, made to last, hard wearing, hardwearing, heavy duty, rugged, sturdy, robust, reinforced, lifetime warranty, indestructible, lots of miles, hundreds of miles, held up" }
        de: { label: Langlebig, for: "langlebig*, robust*, strapazierfähig*, stabile*, widerstandsfähig*, unverwüstlich*" }
        fr: { label: Fait pour durer, for: "robuste, robustesse, durabilité, fait pour durer, garantie à vie, résistant à l'usure" }
        es: { label: Duradero, for: "durader*, durabilidad, robust*, alta resistencia, muy resistente, reforzad*, garantía de por vida" }
        pt: { label: Durável, for: "durável, duráveis, durabilidade, robust*, alta resistência, muito resistente, reforçad*" }
