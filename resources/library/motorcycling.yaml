# Motorcycle helmets and riding gear.
name: { en: Motorcycle gear, de: Motorradbekleidung, fr: Équipement moto, es: Equipación de moto, pt: Equipamentos para moto }
about:
  en: "motorcycle, motorbike, motorcyclist, motorcycling, motocross, pinlock, ece 22, dot approved, snell, ce armor, ce armour, knee slider, pillion, sportbike, motogp, en 17092, chin curtain"
  de: "motorrad*, integralhelm, klapphelm, jethelm, lederkombi, pinlock, ece 22, sozius, motocross"
  fr: "moto, motard, motarde, casque intégral, pinlock, ece 22, dorsale, motocross, deux roues"
  es: "moto, motocicleta, motorista, motero, motera, pinlock, ece 22, espaldera, motocross"
  pt: "moto, motocicleta, motociclista, motoqueiro, pinlock, pilotagem, cinta jugular, motocross"
types:
  helmets:
    en: { label: Helmets, for: "helmet, motorcycle helmet, motorbike helmet, full face helmet, modular helmet, flip up helmet, open face helmet, half helmet, motocross helmet, mx helmet, adventure helmet, jet helmet, flip front helmet, trials helmet, dual sport helmet" }
    de: { label: Helme, for: "helm, motorradhelm*, integralhelm*, klapphelm*, jethelm*, crosshelm*, endurohelm*, systemhelm*, halbschalenhelm*" }
    fr: { label: Casques, for: "casque, casque moto, casque intégral, casque modulable, casque jet, casque cross, casque trial, casque enduro" }
    es: { label: Cascos, for: "casco, casco de moto, casco integral, casco modular, casco abatible, casco jet, casco cerrado, casco abierto, casco rebatible, casco cross" }
    pt: { label: Capacetes, for: "capacete, capacete de moto, capacete fechado, capacete articulado, capacete escamoteável, capacete aberto, capacete integral, capacete modular, capacete cross" }
  jackets:
    en: { label: Jackets and suits, for: "motorcycle jacket, motorbike jacket, riding jacket, textile jacket, armored jacket, armoured jacket, armored hoodie, riding shirt, race suit, leathers, motorcycle suit, motorcycle vest, mx jersey, moto jacket, mesh jacket, touring jacket, adventure jacket, armoured shirt, armored shirt, motocross jersey, riding vest, rain oversuit, one piece leathers" }
    de: { label: Jacken und Kombis, for: "motorradjacke*, textiljacke*, lederkombi*, textilkombi, regenkombi, protektorenjacke, tourenjacke*, motorradweste, motorradhemd, crossshirt" }
    fr: { label: Blousons et combinaisons, for: "blouson moto, veste moto, blouson de moto, combinaison moto, combinaison cuir, maillot cross, gilet moto, combinaison de pluie" }
    es: { label: Chaquetas y monos, for: "chaqueta de moto, chaqueta moto, cazadora de moto, mono de moto, mono de cuero, chamarra para moto, chamarra de moto, campera de moto, campera moto, traje de moto" }
    pt: { label: Jaquetas e macacões, for: "jaqueta de moto, jaqueta motociclista, jaqueta moto, macacão de moto, macacão de couro, blusão de mota, casaco de mota, fato de mota, camisa de motocross" }
  trousers:
    en: { label: Trousers and jeans, for: "motorcycle pants, motorcycle trousers, motorcycle jeans, riding jeans, riding pants, kevlar jeans, armored jeans, mx pants, motocross pants, overpants, motorbike trousers, motorbike jeans, armoured jeans, armoured leggings, moto pants, textile trousers, textile pants, adventure pants, motorcycle chaps" }
    de: { label: Hosen und Jeans, for: "motorradhose*, motorradjeans, textilhose*, crosshose*, kevlarjeans, tourenhose*, stiefelhose*, motorradleggings" }
    fr: { label: Pantalons et jeans, for: "pantalon moto, jean moto, pantalon de moto, pantalon cross, surpantalon, pantalon enduro" }
    es: { label: Pantalones y vaqueros, for: "pantalón de moto, pantalones de moto, pantalón moto, vaqueros de moto, pantalón de motocross, pantalón para moto, jeans de moto, pantalón de cordura" }
    pt: { label: Calças, for: "calça de moto, calça motociclista, calça moto, calça de motocross, calça com proteção, calças de mota, calça para motociclista" }
  gloves:
    en: { label: Gloves, for: "motorcycle gloves, motorbike gloves, riding gloves, gauntlet gloves, mx gloves, motocross gloves, race gloves, moto gloves, touring gloves, short cuff gloves, enduro gloves, adventure gloves" }
    de: { label: Handschuhe, for: "motorradhandschuh*, motorrad handschuh*, crosshandschuh*, tourenhandschuh*, racinghandschuh*, endurohandschuh*" }
    fr: { label: Gants, for: "gants moto, gants de moto, gants cross, gants racing, gants enduro, gants touring" }
    es: { label: Guantes, for: "guantes de moto, guantes moto, guantes de motocross, guantes racing, guantes para moto, guantes de enduro" }
    pt: { label: Luvas, for: "luva de moto, luva motociclista, luva moto, luva de motocross, luvas de mota, luva para motociclista" }
  boots:
    en: { label: Boots, for: "motorcycle boots, motorbike boots, motorcycle shoes, riding shoes, mx boots, motocross boots, adventure boots, race boots, moto boots, enduro boots, trials boots, motorcycle trainers, riding sneakers" }
    de: { label: Stiefel, for: "motorradstiefel, motorradschuh*, crossstiefel, tourenstiefel, motorradsneaker, endurostiefel, racingstiefel" }
    fr: { label: Bottes et chaussures, for: "bottes moto, chaussures moto, baskets moto, bottes de moto, bottes cross, demi bottes moto, bottes racing" }
    es: { label: Botas, for: "botas de moto, botas moto, zapatillas de moto, botas de motocross, botas para moto, botas de enduro, botines de moto" }
    pt: { label: Botas, for: "bota de moto, bota motociclista, bota moto, bota de motocross, botas de mota, bota para motociclista, bota de trilha" }
  armour:
    en: { label: Body armour, for: "back protector, chest protector, body armor, body armour, airbag vest, knee armor, knee armour, hip armor, roost guard, neck brace, elbow armour, elbow armor, shoulder armour, shoulder armor, hip armour, armour insert, armor insert, knee slider, kidney belt, roost deflector" }
    de: { label: Protektoren, for: "rückenprotektor*, brustprotektor*, knieprotektor*, airbagweste, protektorenweste, schulterprotektor*, ellenbogenprotektor*, hüftprotektor*, nierengurt, knieschleifer" }
    fr: { label: Protections, for: "dorsale, gilet airbag, pare pierres, protection pectorale, gilet de protection, protection dorsale, genouillères cross, protections épaules" }
    es: { label: Protecciones, for: "espaldera, chaleco airbag, protector de espalda, protector de pecho, peto de motocross, rodilleras de moto, esqueleto para moto, deslizaderas" }
    pt: { label: Proteções, for: "protetor de coluna, colete airbag, colete de proteção, protetor cervical, joelheira de motocross, colete de motocross, protetor de peito" }
  accessories:
    en: { label: Accessories, for: "helmet visor, replacement visor, face shield, pinlock insert, intercom, helmet headset, tank bag, tail bag, top box, top case, disc lock, motorcycle cover, mx goggles, helmet bag, helmet liner, cheek pads, tear offs, helmet lock, saddlebag, motorcycle luggage, tank pad, paddock stand, motorcycle lock, motorcycle phone mount" }
    de: { label: Zubehör, for: "ersatzvisier, helmvisier, motorrad headset, tankrucksack, hecktasche, topcase, bremsscheibenschloss, visier, seitenkoffer, tankpad, montageständer, motorradplane, motorradschloss" }
    fr: { label: Accessoires, for: "écran de casque, intercom, sacoche de réservoir, top case, bloque disque, housse moto, visière de casque, valise latérale, sacoches cavalières, béquille d'atelier, antivol moto" }
    es: { label: Accesorios, for: "pantalla de casco, intercomunicador, bolsa sobredepósito, baúl de moto, antirrobo de disco, funda de moto, mica para casco, visor de casco, maletas laterales, cajuela para moto, candado de disco" }
    pt: { label: Acessórios, for: "viseira, intercomunicador, bauleto, baú de moto, trava de disco, capa de moto, alforje para moto, protetor de tanque, mala lateral, antena corta pipa" }
  parts:
    en: { label: Motorcycle parts, for: "motorcycle exhaust, slip on exhaust, motorcycle tyre, motorcycle tire, motorcycle battery, motorcycle chain, chain and sprocket, clutch lever, fairing, crash bars, frame slider, bar end mirror, tail tidy, rearsets, foot pegs, heated grips, fork oil" }
    de: { label: Motorradteile, for: "motorradreifen, motorradbatterie, kettensatz, kupplungshebel, sturzbügel, fußraste*, heizgriffe, gabelöl" }
    fr: { label: Pièces moto, for: "pneu moto, batterie moto, kit chaîne, levier d'embrayage, carénage, pare carter, poignées chauffantes" }
    es: { label: Recambios de moto, for: "neumático de moto, llanta para moto, batería de moto, kit de arrastre, maneta de embrague, carenado, estriberas" }
    pt: { label: Peças de moto, for: "pneu de moto, bateria de moto, kit relação, manete de embreagem, carenagem, protetor de motor, pedaleira de moto" }
questions:
  helmet-style:
    kind: pick-one
    types: [helmets]
    text: { en: "Which style of helmet do you prefer?", de: "Welche Helmform bevorzugen Sie?", fr: "Quel style de casque préférez-vous ?", es: "¿Qué estilo de casco prefieres?", pt: "Qual estilo de capacete você prefere?" }
    answers:
      full-face:
        en: { label: Full face, for: "full face, fullface, integral, fixed chin bar" }
        de: { label: Integralhelm, for: "integral*, vollvisierhelm, full face, festes kinnteil" }
        fr: { label: Intégral, for: "intégral, intégraux, full face, mentonnière fixe" }
        es: { label: Integral, for: "integral, integrales, casco cerrado, full face, mentonera fija" }
        pt: { label: Fechado, for: "capacete fechado, integral, full face, queixeira fixa" }
      modular:
        en: { label: Flip-up, for: "modular, flip up, flip front, flip back, system helmet", ignore: "flip up visor, flip up shield" }
        de: { label: Klapphelm, for: "klapphelm*, modular*, systemhelm, flip up, hochklappbar* kinnteil, flip back" }
        fr: { label: Modulable, for: "modulable, modulaire, mentonnière relevable, flip up, flip back" }
        es: { label: Modular, for: "modular, abatible, convertible, flip up, rebatible, mentonera abatible" }
        pt: { label: Articulado, for: "articulado, escamoteável, robocop, modular, queixeira articulada, basculante" }
      open:
        en: { label: Open face, for: "open face, jet, three quarter, half helmet, half shell, demi jet", ignore: "jet black" }
        de: { label: Jethelm, for: "jethelm*, jet, halbschale*, offener helm, demi jet, open face" }
        fr: { label: Jet, for: "jet, demi jet, casque ouvert, bol, open face", ignore: "ras le bol" }
        es: { label: Abierto, for: "jet, demi jet, casco abierto, open face, tres cuartos" }
        pt: { label: Aberto, for: "capacete aberto, jet, open face, coquinho, demi jet" }
      peak:
        en: { label: Off-road with peak, for: "motocross, mx, off road helmet, dirt helmet, adventure helmet, dual sport, sun peak, removable peak, adjustable peak", likely: "peak" }
        de: { label: Crosshelm mit Schirm, for: "crosshelm*, endurohelm*, motocross*, helmschirm, adventure helm" }
        fr: { label: Cross ou trail, for: "casque cross, casque trail, motocross, enduro, casque tout terrain" }
        es: { label: Off-road con visera, for: "casco de cross, casco trail, motocross, enduro, casco off road" }
        pt: { label: Off-road com pala, for: "capacete cross, motocross, pala, enduro, capacete off road" }
  riding:
    kind: tick-any
    types: [helmets, jackets, trousers, gloves, boots, armour, accessories]
    text: { en: "What kind of riding do you do?", de: "Wie sind Sie mit dem Motorrad unterwegs?", fr: "Quelle est votre pratique de la moto ?", es: "¿Qué uso le das a la moto?", pt: "Como você usa a moto?" }
    answers:
      city:
        en: { label: Town and commuting, for: "commut*, urban, city, scooter, moped, around town, daily rid*, ride to work, riding to work", likely: "to work" }
        de: { label: Stadt und Arbeitsweg, for: "stadt*, urban*, city*, roller*, pendl*, arbeitsweg, alltag*, kurzstrecke*" }
        fr: { label: Ville et quotidien, for: "ville, urbain*, scooter, quotidien, domicile travail, trajets quotidiens, citadin*" }
        es: { label: Ciudad y día a día, for: "ciudad, urban*, scooter, día a día, ir al trabajo, uso diario, desplazamientos diarios" }
        pt: { label: Cidade e dia a dia, for: "cidade, urban*, scooter, dia a dia, motoboy, entregador, uso diário, trajetos curtos" }
      touring:
        en: { label: Touring, for: "touring, tourer, long distance, long ride, long haul, road trip, motorway, highway, long days in the saddle" }
        de: { label: Touren, for: "tour, touren*, touring, langstrecke*, motorradreise*, autobahn*, lange fahrten, tourer" }
        fr: { label: Route et voyage, for: "touring, routier, routière, longs trajets, voyage, road trip, autoroute, longue distance, grand tourisme" }
        es: { label: Viajes y rutas, for: "touring, turismo, viaje, largas distancias, rutero, autopista, viajes largos, carretera" }
        pt: { label: Viagens, for: "touring, viagem, viagens, longas distâncias, rodovia, estrada, autoestrada, mototurismo" }
      sport:
        en: { label: Sport and track, for: "sportbike, sport bike, sports bike, supersport, racing, motogp, knee slider, speed hump, sport riding, fim, track day, race track, racetrack, on the track, track use, race fit, race ready, race bred", likely: "track, race", ignore: "racing heritage, racing history, track record, track your order, racing stripe, cafe racing" }
        de: { label: Sport und Rennstrecke, for: "rennstrecke*, racing, supersport*, sportfahrer, knieschleifer, motogp, rennsport*, sportmotorrad*, trackday" }
        fr: { label: Sport et circuit, for: "circuit, piste, racing, sportive, slider, motogp, compétition, supersport", ignore: "coupe sportive" }
        es: { label: Deportivo y circuito, for: "circuito, racing, deportiva, deslizaderas, motogp, competición, superdeportiva, track day" }
        pt: { label: Esportivo e pista, for: "autódromo, track day, racing, esportiva, motovelocidade, motogp, competição, superesportiva, slider" }
      adventure:
        en: { label: Adventure, for: "adv, dual sport, dualsport, on and off road, overland*, green lan*, rally, adventure riding, adventure rider, adventure bike, adventure touring, adventure helmet, adventure jacket, adventure boot" }
        de: { label: Adventure, for: "reiseenduro*, dual sport, adv, rallye, adventure*, fernreise*" }
        fr: { label: Trail et aventure, for: "trail, maxi trail, rallye, adventure, raid", likely: "aventure" }
        es: { label: Trail y aventura, for: "trail, maxitrail, dual sport, adventure, doble propósito", likely: "aventura" }
        pt: { label: Big trail e aventura, for: "big trail, dual sport, uso misto, adventure, maxi trail", likely: "aventura" }
      dirt:
        en: { label: Motocross and enduro, for: "motocross, mx, enduro, dirt bike, off road, offroad, supercross, atv, roost", ignore: "on and off road" }
        de: { label: Motocross und Enduro, for: "motocross, mx, enduro, offroad, crosshelm*, gelände*, supercross, quad" }
        fr: { label: Cross et enduro, for: "motocross, cross, mx, enduro, tout terrain, supercross, quad" }
        es: { label: Motocross y enduro, for: "motocross, cross, mx, enduro, off road, todoterreno, supercross, cuatrimoto" }
        pt: { label: Motocross e trilha, for: "motocross, cross, trilha, enduro, off road, todo o terreno, supercross, quadriciclo" }
      classic:
        en: { label: Cruiser and classic, for: "cruiser, harley, chopper, bobber, cafe racer, retro, vintage, scrambler, v twin" }
        de: { label: Cruiser und Klassiker, for: "cruiser, chopper, harley, cafe racer, retro*, vintage, bobber, scrambler" }
        fr: { label: Custom et vintage, for: "custom, harley, café racer, rétro, vintage, scrambler, bobber, chopper, cruiser" }
        es: { label: Custom y clásica, for: "custom, harley, café racer, retro, vintage, scrambler, bobber, chopper, cruiser" }
        pt: { label: Custom e clássica, for: "custom, harley, café racer, retrô, vintage, old school, bobber, chopper, scrambler" }
  job:
    kind: tick-any
    broad: true
    text: { en: "What should it do for you?", de: "Wofür brauchen Sie es?", fr: "À quoi doit-il vous servir ?", es: "¿Para qué lo necesitas?", pt: "Para que você precisa?" }
    answers:
      head:
        en: { label: Protect my head, for: "full face helmet, modular helmet, open face helmet, motorcycle helmet, this helmet, ece 22, snell, dot approved, eps liner" }
        de: { label: Den Kopf schützen, for: "*helm, ece 22, helmschale" }
        fr: { label: Protéger ma tête, for: "casque intégral, casque modulable, casque jet, ece 22" }
        es: { label: Proteger la cabeza, for: "casco integral, casco modular, casco jet, ece 22" }
        pt: { label: Proteger a cabeça, for: "capacete fechado, capacete articulado, capacete aberto, este capacete, ece 22" }
      body:
        en: { label: Protect my body, for: "riding jacket, motorcycle jacket, riding jeans, riding pants, race suit, shoulder armor, shoulder armour, knee armor, knee armour, chest protector, en 17092, road rash" }
        de: { label: Den Körper schützen, for: "motorradjacke, motorradhose, lederkombi, en 17092" }
        fr: { label: Protéger mon corps, for: "blouson, pantalon moto, combinaison, en 17092" }
        es: { label: Proteger el cuerpo, for: "chaqueta, pantalón de moto, mono de piel, en 17092" }
        pt: { label: Proteger o corpo, for: "jaqueta, calça, macacão, en 17092" }
      limbs:
        en: { label: Protect hands and feet, for: "glove, gauntlet, boot, riding shoe, en 13594, en 13634, shift pad" }
        de: { label: Hände und Füße schützen, for: "*handschuh*, *stiefel, motorradschuh*" }
        fr: { label: Protéger mains et pieds, for: "gants, bottes, baskets moto" }
        es: { label: Proteger manos y pies, for: "guantes, botas, zapatillas de moto" }
        pt: { label: Proteger mãos e pés, for: "luva, bota, tênis para moto" }
      luggage:
        en: { label: Carry my things, for: "tank bag, tail bag, saddlebag, pannier, top box, top case, luggage, backpack" }
        de: { label: Gepäck mitnehmen, for: "tankrucksack, hecktasche, satteltasche, topcase" }
        fr: { label: Emporter mes affaires, for: "sacoche, top case, bagagerie, sac à dos" }
        es: { label: Llevar mis cosas, for: "alforja, baúl, bolsa de depósito, mochila" }
        pt: { label: Levar minhas coisas, for: "baú, bauleto, alforje, mochila" }
      connect:
        en: { label: Talk and navigate, for: "headset, phone mount, phone holder, sat nav, gps, rider to rider, turn by turn" }
        de: { label: Sprechen und navigieren, for: "headset, handyhalter*, navi, gps" }
        fr: { label: Communiquer et me guider, for: "kit mains libres, support téléphone, gps" }
        es: { label: Hablar y orientarme, for: "manos libres, soporte para móvil, gps" }
        pt: { label: Falar e navegar, for: "viva voz, suporte de celular, gps" }
      secure:
        en: { label: Look after my bike, for: "disc lock, chain lock, anti theft, motorcycle cover, bike cover, chain lube, paddock stand, battery tender" }
        de: { label: Das Motorrad sichern und pflegen, for: "*schloss, abdeckplane, kettenspray, montageständer" }
        fr: { label: Prendre soin de ma moto, for: "antivol, bloque disque, housse moto, graisse chaîne" }
        es: { label: Cuidar mi moto, for: "antirrobo, candado, funda para moto, grasa de cadena" }
        pt: { label: Cuidar da moto, for: "trava de disco, antifurto, capa para moto, lubrificante de corrente" }
  weather:
    kind: tick-any
    types: [jackets, trousers, gloves, boots]
    text: { en: "What weather do you ride in?", de: "Bei welchem Wetter fahren Sie?", fr: "Par quel temps roulez-vous ?", es: "¿Con qué tiempo sales en moto?", pt: "Em que clima você pilota?" }
    all: { en: "all season, four season, 4 season, all weather, year round", de: "ganzjahres*, ganzjährig*, allwetter*, jedes wetter", fr: "toutes saisons, 4 saisons, toute l'année", es: "4 estaciones, cuatro estaciones, todo el año", pt: "4 estações, quatro estações, o ano todo" }
    answers:
      hot:
        en: { label: Heat, for: "summer, hot weather, hot day, warm weather, mesh, perforated, airflow, well ventilated, highly ventilated", ignore: "mesh lining, mesh liner" }
        de: { label: Hitze, for: "sommer*, hitze, mesh*, perforiert*, luftdurchlässig*" }
        fr: { label: Chaleur, for: "d'été, en été, gants été, blouson été, mesh, perforé*, ventilé*" }
        es: { label: Calor, for: "verano, rejilla, perforad*, ventilad*, días de calor" }
        pt: { label: Calor, for: "verão, ventilad*, perfurad*, dias quentes, summer" }
      wet:
        en: { label: Rain, for: "waterproof, rain, rainy, wet weather, gore tex, gtx, drystar, d dry, downpour", likely: "h2o" }
        de: { label: Regen, for: "wasserdicht*, regen*, gore tex, drystar, nässe" }
        fr: { label: Pluie, for: "étanche, imperméable, pluie, gore tex, drystar" }
        es: { label: Lluvia, for: "impermeable, lluvia, gore tex, drystar, waterproof" }
        pt: { label: Chuva, for: "impermeável, chuva, gore tex, drystar, waterproof" }
      cold:
        en: { label: Cold, for: "winter, thermal, insulated, heated, cold weather, cold morning, primaloft, thinsulate, quilted liner" }
        de: { label: Kälte, for: "winter*, thermo*, beheiz*, kälte, primaloft" }
        fr: { label: Froid, for: "hiver*, thermique, chauffant*, froid, primaloft" }
        es: { label: Frío, for: "invierno, térmic*, calefact*, frío, primaloft" }
        pt: { label: Frio, for: "inverno, térmic*, aquecid*, frio, primaloft" }
      all-year:
        en: { label: All year round, for: "all season, 4 season, four season, year round, removable thermal liner, all weather" }
        de: { label: Das ganze Jahr, for: "ganzjahres*, ganzjährig*, allwetter*" }
        fr: { label: Toute l'année, for: "toutes saisons, 4 saisons, toute l'année" }
        es: { label: Todo el año, for: "4 estaciones, cuatro estaciones, todo el año" }
        pt: { label: O ano todo, for: "4 estações, quatro estações, ano todo" }
  helmet-features:
    kind: tick-any
    types: [helmets]
    text: { en: "What would you like in a helmet?", de: "Was soll Ihr Helm bieten?", fr: "Qu'attendez-vous de votre casque ?", es: "¿Qué buscas en un casco?", pt: "O que você procura em um capacete?" }
    answers:
      sun-visor:
        en: { label: Built-in sun visor, for: "sun visor, sun shield, sunshield, drop down visor, internal visor, dual visor, inner visor" }
        de: { label: Sonnenblende, for: "sonnenblende, sonnenvisier, doppelvisier" }
        fr: { label: Écran solaire intégré, for: "écran solaire, pare soleil, double écran, visière solaire" }
        es: { label: Visor solar, for: "visor solar, gafa solar, pantalla solar, doble visor, parasol" }
        pt: { label: Viseira solar, for: "viseira solar, óculos interno, óculos solar, viseira interna" }
      anti-fog:
        en: { label: Fog-free visor, for: "pinlock, anti fog, antifog, fog free, fog resistant, no fogging" }
        de: { label: Beschlagfreies Visier, for: "pinlock, antibeschlag*, beschlagfrei*, anti fog" }
        fr: { label: Écran antibuée, for: "pinlock, antibuée, anti buée, anti fog" }
        es: { label: Pantalla antivaho, for: "pinlock, antivaho, antiempañante, anti fog" }
        pt: { label: Viseira antiembaçante, for: "pinlock, antiembaçante, anti embaçante, anti fog" }
      intercom:
        en: { label: Ready for an intercom, for: "bluetooth, intercom, speaker pocket, speaker cutout, comms, communication system, sena, cardo" }
        de: { label: Für Headset vorbereitet, for: "bluetooth, kommunikationssystem, headset, intercom, lautsprecheraussparung*" }
        fr: { label: Prêt pour un intercom, for: "bluetooth, intercom, kit de communication, emplacement haut parleurs" }
        es: { label: Preparado para intercomunicador, for: "bluetooth, intercomunicador, sistema de comunicación, hueco para altavoces" }
        pt: { label: Pronto para intercomunicador, for: "bluetooth, intercomunicador, sistema de comunicação, espaço para alto falantes" }
      quiet:
        en: { label: Low wind noise, for: "quiet, quietest, low noise, noise reduc*, reduces wind noise, aeroacoustic*", against: "noisy" }
        de: { label: Wenig Windgeräusche, for: "leise*, geräuscharm*, aeroakusti*, geräuschdämm*" }
        fr: { label: Peu de bruit, for: "silencieu*, insonoris*, aéroacoustique, réduction du bruit" }
        es: { label: Poco ruido, for: "silencios*, insonoriz*, aeroacústic*, reducción de ruido" }
        pt: { label: Pouco ruído, for: "silencios*, isolamento acústico, redução de ruído, baixo ruído" }
      light:
        en: { label: Low weight, for: "lightweight, light weight, ultralight, low weight, neck fatigue, carbon fibre, carbon fiber, carbon shell", likely: "carbon" }
        de: { label: Geringes Gewicht, for: "leichtgewicht*, ultraleicht*, geringes gewicht, carbon*, sehr leicht" }
        fr: { label: Poids réduit, for: "léger, légèreté, ultraléger, carbone" }
        es: { label: Poco peso, for: "ligero, ligereza, ultraligero, carbono, liviano" }
        pt: { label: Pouco peso, for: "leve, leveza, ultraleve, carbono" }
      glasses:
        en: { label: Room for glasses, for: "glasses, eyeglass*, eyewear, spectacles, glasses groove" }
        de: { label: Für Brillenträger, for: "brillenkanal, brillenträger*, brillengeeignet, brillenfreundlich*" }
        fr: { label: Adapté aux lunettes, for: "lunettes de vue, porteurs de lunettes, cannelures, passage de lunettes" }
        es: { label: Apto para gafas, for: "para gafas, con gafas, gafas graduadas, uso de gafas" }
        pt: { label: Espaço para óculos, for: "óculos de grau, para óculos, uso de óculos, usa óculos" }
      buckle:
        en: { label: Quick-release strap, for: "micrometric, ratchet, quick release buckle, quick release strap, quick release chin strap, fidlock" }
        de: { label: Schnellverschluss, for: "ratschenverschluss, ratsche, mikrometrisch*, schnellverschluss" }
        fr: { label: Boucle rapide, for: "micrométrique, boucle rapide, attache rapide" }
        es: { label: Cierre rápido, for: "micrométrico, cierre rápido, hebilla rápida" }
        pt: { label: Engate rápido, for: "micrométric*, engate rápido, fecho rápido" }
  protection:
    kind: tick-any
    types: [jackets, trousers, gloves, boots, armour]
    text: { en: "What protection are you looking for?", de: "Welchen Schutz wünschen Sie sich?", fr: "Quelles protections recherchez-vous ?", es: "¿Qué protección buscas?", pt: "Que proteção você procura?" }
    answers:
      impact:
        en: { label: Top-level impact armour, for: "level 2, ce level 2, ce2, level two" }
        de: { label: Protektoren der Stufe 2, for: "level 2, stufe 2, schutzklasse 2, ce2" }
        fr: { label: Protections de niveau 2, for: "niveau 2, level 2, ce2" }
        es: { label: Protecciones de nivel 2, for: "nivel 2, level 2, ce2" }
        pt: { label: Proteções de nível 2, for: "nível 2, level 2, ce2" }
      abrasion:
        en: { label: High abrasion resistance, for: "aaa, class aa, aa rated, kevlar, aramid, dyneema, superfabric, armalith, kangaroo" }
        de: { label: Hohe Abriebfestigkeit, for: "aaa, klasse aa, kevlar, aramid*, dyneema, hochabriebfest*" }
        fr: { label: Haute résistance à l'abrasion, for: "aaa, classe aa, kevlar, aramide, dyneema, armalith" }
        es: { label: Alta resistencia a la abrasión, for: "aaa, clase aa, kevlar, aramida, dyneema" }
        pt: { label: Alta resistência à abrasão, for: "aaa, classe aa, kevlar, aramida, dyneema" }
      back:
        en: { label: Back protection, for: "back protector, back armor, back armour, back protection, spine protect*", ignore: "pocket for back protector, back protector pocket, optional back protector, back protector sold separately, pocket for a back protector" }
        de: { label: Rückenschutz, for: "rückenprotektor, rückenschutz, wirbelsäulenschutz", ignore: "tasche für rückenprotektor, rückenprotektor nachrüstbar, rückenprotektor optional" }
        fr: { label: Protection dorsale, for: "dorsale, protection du dos", ignore: "poche pour dorsale, dorsale en option, poche pour protection dorsale" }
        es: { label: Protección de espalda, for: "espaldera, protector de espalda, protección dorsal", ignore: "bolsillo para espaldera, espaldera opcional" }
        pt: { label: Proteção de coluna, for: "protetor de coluna, proteção nas costas, protetor dorsal", ignore: "bolso para protetor de coluna" }
      airbag:
        en: { label: Airbag or airbag-ready, for: "airbag, air bag, tech air, d air" }
        de: { label: Airbag oder Airbag-fähig, for: "airbag*, tech air, d air" }
        fr: { label: Airbag ou compatible, for: "airbag, tech air, d air" }
        es: { label: Airbag o compatible, for: "airbag, tech air, d air" }
        pt: { label: Airbag ou compatível, for: "airbag, tech air, d air" }
      joints:
        en: { label: Knuckle or ankle guards, for: "knuckle, palm slider, scaphoid, ankle protect*, ankle armor, ankle armour, ankle cup, shin plate" }
        de: { label: Knöchelschutz, for: "knöchelschutz, knöchelprotektor*, handballenschutz, schienbeinschutz" }
        fr: { label: Coques et renforts, for: "coque de protection, phalanges, malléole, renfort paume, protection tibia" }
        es: { label: Nudillos o tobillos, for: "nudillos, protección de tobillo, protección en el tobillo, maléolo, espinilla" }
        pt: { label: Dedos ou tornozelos, for: "proteção nos dedos, nós dos dedos, proteção de tornozelo, maléolo, caneleira" }
      visibility:
        en: { label: High visibility, for: "reflective, hi vis, hi viz, high visibility, fluo*, be seen" }
        de: { label: Gute Sichtbarkeit, for: "reflekt*, reflex*, neongelb, warnfarbe, sichtbarkeit" }
        fr: { label: Haute visibilité, for: "réfléchissant*, rétroréfléchissant*, haute visibilité, fluo*" }
        es: { label: Alta visibilidad, for: "reflectante, alta visibilidad, flúor, reflex" }
        pt: { label: Alta visibilidade, for: "refletiv*, alta visibilidade, flúor, fluorescente" }
  material:
    kind: pick-one
    types: [jackets, trousers, gloves, boots]
    text: { en: "Which material do you prefer?", de: "Welches Material bevorzugen Sie?", fr: "Quelle matière préférez-vous ?", es: "¿Qué material prefieres?", pt: "Qual material você prefere?" }
    answers:
      leather:
        en: { label: Leather, for: "leather, cowhide, goatskin, kangaroo, full grain, buffalo", ignore: "synthetic leather, faux leather" }
        de: { label: Leder, for: "leder*, rindsleder, ziegenleder, känguruleder, büffelleder" }
        fr: { label: Cuir, for: "cuir, vachette, pleine fleur, kangourou", ignore: "cuir synthétique" }
        es: { label: Cuero, for: "cuero, piel, vacuno, canguro", ignore: "piel sintética, cuero sintético" }
        pt: { label: Couro, for: "couro, vaqueta, couro bovino, canguru", ignore: "couro sintético" }
      textile:
        en: { label: Textile, for: "textile, cordura, 600d, 500d, softshell, ballistic nylon, waxed cotton, mesh jacket" }
        de: { label: Textil, for: "textil*, cordura, 600d, softshell" }
        fr: { label: Textile, for: "textile, cordura, 600d, softshell" }
        es: { label: Textil, for: "textil, cordura, 600d, softshell" }
        pt: { label: Tecido, for: "têxtil, cordura, 600d, softshell" }
      denim:
        en: { label: Denim, for: "denim, jeans, armalith, riding jeans" }
        de: { label: Denim, for: "denim, *jeans, armalith" }
        fr: { label: Denim, for: "denim, jean, armalith" }
        es: { label: Vaquero, for: "denim, vaquer*, jeans, tejano" }
        pt: { label: Jeans, for: "denim, jeans, armalith" }
