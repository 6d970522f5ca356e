# Choosing a car, new or used.
name: { en: Cars, de: Autos, fr: Voitures, es: Coches, pt: Carros }
about:
  en: "sedan, hatchback, suv, test drive, mpg, horsepower, legroom, drivetrain, all wheel drive, automatic transmission, infotainment, trim level, dealership, cruise control, gas mileage, cargo space, previous owner, model year, odometer"
  de: "neuwagen, gebrauchtwagen, jahreswagen, probefahrt, erstzulassung, kilometerstand, kofferraumvolumen, automatikgetriebe, limousine, autohaus"
  fr: "voiture neuve, voiture d'occasion, berline, citadine, kilométrage, boîte automatique, puissance fiscale, mise en circulation, concessionnaire"
  es: "coche nuevo, coche de ocasión, seminuevo, kilometraje, cambio automático, concesionario, berlina, matriculación, prueba de conducción"
  pt: "carro zero, seminovo, quilometragem, câmbio automático, concessionária, test drive, único dono, ipva, tabela fipe"
types:
  hatchback:
    en: { label: Hatchbacks and city cars, for: "hatchback, hatch, city car, supermini, small car, subcompact car, liftback, hot hatch, compact car, microcar" }
    de: { label: Klein- und Kompaktwagen, for: "kleinwagen, kleinstwagen, kompaktwagen, schrägheck*, kompaktklasse, stadtauto, microcar" }
    fr: { label: Citadines et compactes, for: "citadine, berline compacte, petite voiture, voiture compacte, mini citadine, voiture sans permis" }
    es: { label: Urbanos y compactos, for: "utilitario, coche urbano, coche compacto, hatchback, coche pequeño, auto compacto, auto urbano, carro compacto" }
    pt: { label: Hatches, for: "hatch, hatches, hatchback, carro compacto, subcompacto, citadino" }
  saloon:
    en: { label: Saloons, for: "sedan, saloon, fastback, executive car, notchback, berlina, limousine" }
    de: { label: Limousinen, for: "limousine, limousinen, stufenheck*, fließheck*, mittelklasselimousine" }
    fr: { label: Berlines, for: "berline, routière, tricorps, grande berline, berline familiale" }
    es: { label: Berlinas, for: "berlina, sedán, sedanes, tres volúmenes, auto sedán" }
    pt: { label: Sedãs, for: "sedã, sedan, três volumes, fastback, berlina, sedãs" }
  suv:
    en: { label: SUVs and crossovers, for: "suv, crossover, sport utility, 4x4, off roader, coupe suv, cuv, off road vehicle" }
    de: { label: SUVs und Geländewagen, for: "suv, geländewagen, crossover, suv coupé, suvs, offroader" }
    fr: { label: SUV et 4x4, for: "suv, crossover, 4x4, suv coupé, tout terrain 4x4" }
    es: { label: SUV y todoterrenos, for: "suv, todoterreno, todocamino, crossover, camioneta suv, campero, jeepeta" }
    pt: { label: SUVs, for: "suv, utilitário esportivo, crossover, jipe, todo o terreno, jipes" }
  estate:
    en: { label: Estates, for: "estate car, estate, wagon, station wagon, sportwagon, shooting brake, sports tourer, estate wagon, touring wagon" }
    de: { label: Kombis, for: "kombi, kombilimousine, shooting brake, t modell, sports tourer, kombis, sportkombi" }
    fr: { label: Breaks, for: "break, break de chasse, shooting brake, sports tourer, break familial" }
    es: { label: Familiares, for: "coche familiar, ranchera, station wagon, sports tourer, vagoneta, rural familiar" }
    pt: { label: Peruas, for: "perua, station wagon, shooting brake, sportwagon, carrinha" }
  people-carrier:
    en: { label: People carriers and vans, for: "minivan, mpv, people carrier, passenger van, cargo van, panel van, van, minibus, campervan, motorhome, crew van, box van, luton van" }
    de: { label: Vans und Transporter, for: "van, minivan, kleinbus, hochdachkombi, transporter, kastenwagen, großraumlimousine, kompaktvan, lieferwagen, wohnmobil" }
    fr: { label: Monospaces et utilitaires, for: "monospace, ludospace, fourgon, fourgonnette, minibus, véhicule utilitaire, camionnette, camping car, van aménagé" }
    es: { label: Monovolúmenes y furgonetas, for: "monovolumen, monovolúmenes, furgoneta, furgón, minivan, furgoneta camper, autocaravana, microbús, camioneta de pasajeros" }
    pt: { label: Minivans e furgões, for: "minivan, furgão, furgões, monovolume, van, autocaravana, furgoneta, carrinha comercial" }
  pickup:
    en: { label: Pickups, for: "pickup truck, pickup, pick up, truck, crew cab, double cab, extended cab, regular cab, ute, quad cab, single cab, king cab, supercrew, chassis cab" }
    de: { label: Pick-ups, for: "pickup, pick up, pritschenwagen, doppelkabine, einzelkabine, pritsche" }
    fr: { label: Pick-up, for: "pick up, pickup, double cabine, simple cabine, cabine approfondie" }
    es: { label: Pick-ups, for: "pick up, pickup, doble cabina, camioneta pickup, cabina doble, cabina simple, cabina sencilla" }
    pt: { label: Picapes, for: "picape, caminhonete, pickup, cabine dupla, cabine simples, cabine estendida, carrinha de caixa aberta" }
  coupe:
    en: { label: Coupés and sports cars, for: "coupe, sports car, supercar, grand tourer, muscle car, hypercar, sportscar" }
    de: { label: Coupés und Sportwagen, for: "coupé, sportwagen, sportcoupé, supersportwagen, hypercar" }
    fr: { label: Coupés et sportives, for: "coupé, voiture de sport, supercar, grand tourisme, voiture sportive" }
    es: { label: Cupés y deportivos, for: "cupé, coupé, coche deportivo, superdeportivo, auto deportivo, carro deportivo" }
    pt: { label: Cupês e esportivos, for: "cupê, coupé, carro esportivo, superesportivo, carro desportivo, superdesportivo" }
  convertible:
    en: { label: Convertibles, for: "convertible, cabriolet, cabrio, roadster, spyder, drophead, targa, speedster" }
    de: { label: Cabrios, for: "cabrio, cabriolet, roadster, spyder, cabrios" }
    fr: { label: Cabriolets, for: "cabriolet, décapotable, roadster, spyder, découvrable" }
    es: { label: Descapotables, for: "descapotable, cabrio, convertible, roadster, auto convertible" }
    pt: { label: Conversíveis, for: "conversível, conversíveis, cabriolet, roadster, descapotável, descapotáveis" }
questions:
  use:
    kind: tick-any
    text: { en: "What will you use the car for?", de: "Wofür werden Sie das Auto nutzen?", fr: "À quoi servira votre voiture ?", es: "¿Para qué vas a usar el coche?", pt: "Como você vai usar o carro?" }
    answers:
      commuting:
        en: { label: Commuting, for: "commut*, daily driver, daily drive, to work, to and from work, rush hour, stop and go, everyday driving", ignore: "to work with, stopped to work, ceased to work, failed to work" }
        de: { label: Pendeln, for: "pendel*, pendler*, arbeitsweg, zur arbeit, berufsverkehr" }
        fr: { label: Trajets quotidiens, for: "domicile travail, trajets quotidiens, aller au travail, embouteillage, usage quotidien" }
        es: { label: Ir al trabajo, for: "ir al trabajo, trayectos diarios, desplazamientos diarios, atasco, uso diario" }
        pt: { label: Ir ao trabalho, for: "ir ao trabalho, para o trabalho, dia a dia, uso diário, trânsito" }
      city:
        en: { label: City driving, for: "city driving, city car, in the city, around town, in town, errands, city streets, short trips, runabout, urban driving, urban commut*, urban streets, urban use", likely: "urban" }
        de: { label: Stadtverkehr, for: "stadtverkehr, stadtauto, stadtflitzer, in der stadt, kurzstrecke*, city*" }
        fr: { label: Conduite en ville, for: "en ville, citadine, urbain*, petits trajets, centre ville" }
        es: { label: Ciudad, for: "en ciudad, por ciudad, la ciudad, urban*, trayectos cortos" }
        pt: { label: Cidade, for: "na cidade, urban*, trajetos curtos, para a cidade" }
      family:
        en: { label: Family life, for: "family, families, kids, children, school run, child seat, toddler, stroller, pushchair, carpool*, grandkids, grandchildren, new baby, our baby, a baby", likely: "baby", ignore: "family owned, family run, family business, this baby, engine family, family of engines" }
        de: { label: Familie, for: "familie*, kinder, kindersitz*, kinderwagen, enkel*" }
        fr: { label: Vie de famille, for: "famille, familial*, enfants, siège bébé, poussette" }
        es: { label: Vida en familia, for: "familia*, niños, hijos, silla infantil, carrito" }
        pt: { label: Família, for: "família, familiar, crianças, filhos, cadeirinha, carrinho de bebê" }
      trips:
        en: { label: Long journeys, for: "road trip, long trip, long journey, long distance, long drive, motorway, highway driving, highway cruis*, on the highway, freeway, interstate, cross country, grand tourer" }
        de: { label: Lange Strecken, for: "langstrecke*, autobahn*, lange fahrten, urlaubsfahrt*, vielfahrer, reisewagen" }
        fr: { label: Longs trajets, for: "longs trajets, autoroute, longue distance, routière, gros rouleur, road trip" }
        es: { label: Viajes largos, for: "viajes largos, autopista, autovía, largas distancias, rutero" }
        pt: { label: Viagens longas, for: "viagens, viagem, rodovia, pegar estrada, longas distâncias" }
      off-road:
        en: { label: Off-road driving, for: "off road*, offroad*, dirt road, rough terrain, low range, locking differential, skid plate, overland*, rock crawl*, on the trail, on trails, trail rated, in mud, in the mud, through mud", likely: "trail, mud", ignore: "mud flap, mud guard" }
        de: { label: Gelände, for: "gelände*, offroad*, feldweg*, untersetzung, differenzialsperre" }
        fr: { label: Tout-terrain, for: "tout terrain, hors piste, franchissement, off road, boîte courte" }
        es: { label: Fuera del asfalto, for: "todoterreno, off road, fuera del asfalto, reductora, caminos de tierra" }
        pt: { label: Fora de estrada, for: "off road, fora de estrada, trilha, estrada de terra, reduzida" }
      towing:
        en: { label: Towing, for: "tow, towing, tows, towbar, caravan, tow package, horsebox, pull a boat, pull a camper, trailer hitch, tow hitch, pull a trailer, trailer brake", likely: "trailer, hitch", ignore: "tow truck, grand caravan, dodge caravan, tow hook, had to tow" }
        de: { label: Anhänger ziehen, for: "anhänger*, anhängelast, ahk, wohnwagen, zugfahrzeug" }
        fr: { label: Remorquage, for: "remorqu*, attelage, tracter, caravane, poids tractable" }
        es: { label: Remolcar, for: "remolque, remolcar, caravana, enganche, capacidad de arrastre" }
        pt: { label: Rebocar, for: "reboque, rebocar, engate, trailer, carretinha" }
      work:
        en: { label: Work and hauling, for: "work truck, work van, payload, hauling, job site, contractor, tradesman, lumber, commercial use, deliveries, haul loads, on the farm, farm use", likely: "haul, farm", ignore: "long haul" }
        de: { label: Gewerbe und Transport, for: "nutzlast, handwerk*, gewerbe*, nutzfahrzeug, ladefläche, baustelle" }
        fr: { label: Travail et transport, for: "charge utile, artisan, chantier, utilitaire, usage professionnel" }
        es: { label: Trabajo y carga, for: "carga útil, vehículo comercial, uso profesional, reparto, vehículo de trabajo" }
        pt: { label: Trabalho e carga, for: "carga útil, capacidade de carga, caçamba, fazenda, uso comercial, entregas" }
      winter:
        en: { label: Snow and ice, for: "snow, snowy, icy, on ice, blizzard, slippery roads, bad weather, in winter, in the winter, winter driving, winter weather, winter roads", likely: "winter", ignore: "snow white" }
        de: { label: Schnee und Eis, for: "schnee*, im winter, glätte, glatteis, wintertauglich*" }
        fr: { label: Neige et verglas, for: "neige, enneigé*, verglas, en hiver, routes glissantes" }
        es: { label: Nieve y hielo, for: "nieve, hielo, en invierno, carreteras nevadas, mal tiempo" }
        pt: { label: Chuva e pista escorregadia, for: "pista molhada, piso escorregadio, pista escorregadia, neve, baixa aderência" }
      outdoors:
        en: { label: Outdoor weekends, for: "camping, hiking, kayak*, skiing, surfboard, bike rack, outdoor adventure, active lifestyle, fishing, hunting" }
        de: { label: Freizeit und Outdoor, for: "camping*, outdoor*, fahrräder, skiurlaub, freizeitsport*" }
        fr: { label: Loisirs de plein air, for: "camping, plein air, vélos, randonnée, surf" }
        es: { label: Escapadas al aire libre, for: "camping, acampada, aire libre, bicicletas, escapada" }
        pt: { label: Aventuras ao ar livre, for: "camping, acampar, ar livre, bicicletas, prancha" }
      fun:
        en: { label: Weekend drives, for: "weekend car, weekend drive, weekend toy, track day, back roads, twisty, twisties, winding road, top down, autocross, canyon roads, canyon carving", likely: "canyon" }
        de: { label: Ausfahrten, for: "ausfahrt*, rennstrecke, kurvenreich*, spaßauto, passstraße*" }
        fr: { label: Balades plaisir, for: "balade, sur circuit, routes sinueuses, voiture plaisir, cheveux au vent" }
        es: { label: Conducir por placer, for: "carreteras de curvas, en circuito, carreteras reviradas, conducir por placer, cielo abierto" }
        pt: { label: Passeios de fim de semana, for: "carro de fim de semana, track day, estrada sinuosa, autódromo, capota aberta" }
      first-car:
        en: { label: A first car, for: "first car, new driver, teen, teenager, teen driver, student, college, learner, young driver, starter car" }
        de: { label: Erstes Auto, for: "fahranfänger*, erstes auto, anfängerauto, student*, führerscheinneuling*" }
        fr: { label: Première voiture, for: "première voiture, jeune conducteur, jeune permis, étudiant*" }
        es: { label: Primer coche, for: "primer coche, conductor novel, primer auto, estudiante, conductores jóvenes" }
        pt: { label: Primeiro carro, for: "primeiro carro, recém habilitad*, motorista iniciante, estudante" }
      business:
        en: { label: Business travel, for: "company car, business travel, business trip, chauffeur, rideshare, uber, taxi, executive travel, driving clients", likely: "executive, clients" }
        de: { label: Geschäftsfahrten, for: "dienstwagen, firmenwagen, geschäftswagen, außendienst, taxi" }
        fr: { label: Déplacements professionnels, for: "voiture de fonction, véhicule de société, déplacements professionnels, vtc, taxi" }
        es: { label: Viajes de trabajo, for: "coche de empresa, viajes de negocios, ejecutivo, vtc, taxi" }
        pt: { label: Uso profissional, for: "carro executivo, motorista de aplicativo, uber, táxi, viagens a trabalho" }
  matters:
    kind: tick-any
    text: { en: "What matters most to you in a car?", de: "Was ist Ihnen bei einem Auto am wichtigsten?", fr: "Qu'est-ce qui compte le plus pour vous dans une voiture ?", es: "¿Qué es lo que más valoras en un coche?", pt: "O que mais importa para você em um carro?" }
    answers:
      economy:
        en: { label: Fuel economy, for: "fuel efficien*, good fuel economy, great fuel economy, excellent fuel economy, economical, good gas mileage, great gas mileage, great mileage, good mpg, great mpg, high mpg, good on gas, great on gas, gas saver, frugal, low consumption, save on gas, hybrid", against: "gas guzzler, thirsty, poor gas mileage, poor fuel economy" }
        de: { label: Niedriger Verbrauch, for: "sparsam*, niedrig* verbrauch, gering* verbrauch, spritspar*, verbrauchsarm*, hybrid*" }
        fr: { label: Faible consommation, for: "faible consommation, économe, sobriété, consomme peu, basse consommation, hybride" }
        es: { label: Bajo consumo, for: "bajo consumo, consume poco, gasta poco, consumo reducido, ahorro de combustible, híbrido" }
        pt: { label: Baixo consumo, for: "econômico, baixo consumo, economia de combustível, bebe pouco, híbrido" }
      reliability:
        en: { label: Reliability, for: "reliable, reliability, dependab*, trouble free, no problems, no issues, never let me down, bulletproof, built to last, long warranty", against: "unreliable" }
        de: { label: Zuverlässigkeit, for: "zuverlässig*, langlebig*, pannenfrei, keine probleme, unverwüstlich*" }
        fr: { label: Fiabilité, for: "fiable, fiabilité, increvable, aucune panne, aucun problème" }
        es: { label: Fiabilidad, for: "fiable, fiabilidad, confiable, sin averías, ningún problema" }
        pt: { label: Confiabilidade, for: "confiável, confiabilidade, não quebra, durabilidade, não dá problema" }
      safety:
        en: { label: Safety, for: "safest, safety rating, top safety pick, 5 star safety, five star safety, crash test, ncap, iihs, emergency braking, collision warning, feel safe, feels safe, felt safe, very safe, safe car, safe vehicle, advanced safety, lots of safety features, great safety features", likely: "safety features" }
        de: { label: Sicherheit, for: "sicherheit, ncap, crashtest, notbremsassistent, sicheres auto" }
        fr: { label: Sécurité, for: "sécurité, ncap, crash test, freinage d'urgence, sécurisant*", ignore: "ceinture de sécurité" }
        es: { label: Seguridad, for: "seguridad, ncap, frenada de emergencia, coche seguro, muy seguro", ignore: "cinturón de seguridad" }
        pt: { label: Segurança, for: "segurança, ncap, frenagem de emergência, frenagem autônoma, carro seguro", ignore: "cinto de segurança" }
      comfort:
        en: { label: A comfortable ride, for: "comfortable, comfy, smooth ride, ride comfort, ride quality, rides smooth*, supple, air suspension, soaks up bumps, plush ride", likely: "plush", against: "harsh ride, rough ride, stiff ride" }
        de: { label: Fahrkomfort, for: "fahrkomfort, komfortab*, bequem*, luftfederung, federungskomfort" }
        fr: { label: Confort, for: "confortable, confort de conduite, suspension souple, suspension pneumatique, moelleu*" }
        es: { label: Comodidad, for: "cómodo, confortable, confort de marcha, suspensión neumática, suspensión suave" }
        pt: { label: Conforto, for: "confortável, conforto ao rodar, suspensão macia, rodar macio, suspensão a ar" }
      space:
        en: { label: Plenty of space, for: "spacious, roomy, plenty of room, lots of room, plenty of space, lots of space, cavernous, generous legroom, big trunk, big boot", against: "cramped" }
        de: { label: Viel Platz, for: "geräumig*, viel platz, raumwunder, großzügig* platzangebot, großer kofferraum" }
        fr: { label: Espace à bord, for: "spacieu*, habitabilité, beaucoup de place, grand coffre, logeable" }
        es: { label: Amplitud, for: "espacios*, amplio, amplitud, habitabilidad, mucho espacio" }
        pt: { label: Espaço interno, for: "espaços*, bom espaço, muito espaço, amplo, porta malas grande" }
      power:
        en: { label: Strong performance, for: "quick acceleration, great acceleration, strong acceleration, high performance, plenty of power, lots of power, peppy, punchy, v8, supercharged, twin turbo, very fast, really fast, fast car, lots of pep, great pickup, powerful engine, powerful motor, very powerful, powerful and", likely: "powerful", against: "underpowered, sluggish", ignore: "fast charg*" }
        de: { label: Starke Leistung, for: "leistungsstark*, durchzugsstark*, kraftvoll*, spritzig*, v8, biturbo" }
        fr: { label: Performances, for: "puissant*, performant*, nerveu*, bonnes reprises, v8, biturbo" }
        es: { label: Potencia, for: "potente, altas prestaciones, gran aceleración, v8, biturbo" }
        pt: { label: Desempenho, for: "potente, alto desempenho, motor forte, boa arrancada, v8, biturbo" }
      handling:
        en: { label: Fun to drive, for: "fun to drive, sporty, agile, nimble, great handling, handles well, handles great, sharp handling, cornering, responsive steering, sport suspension, blast to drive" }
        de: { label: Fahrspaß, for: "fahrspaß, sportlich*, agil*, fahrdynamik, sportfahrwerk" }
        fr: { label: Plaisir de conduite, for: "plaisir de condui*, sportive, agile, tenue de route, châssis sport" }
        es: { label: Placer de conducir, for: "divertido, deportivo, ágil, placer de conduc*, paso por curva" }
        pt: { label: Prazer ao dirigir, for: "prazer ao dirigir, divertido, esportiv*, ágil, gostoso de dirigir" }
      luxury:
        en: { label: Luxury, for: "luxury, luxurious, upscale, premium interior, premium cabin, high end, opulent, prestige, classy, nappa, wood trim" }
        de: { label: Luxus, for: "luxus*, luxuriös*, oberklasse, edel, edle*, nappa*" }
        fr: { label: Luxe, for: "luxe, luxueu*, haut de gamme, prestige, nappa" }
        es: { label: Lujo, for: "lujo, lujos*, alta gama, prestigio, napa" }
        pt: { label: Luxo, for: "luxo, luxuos*, requint*, sofisticad*, acabamento premium" }
      costs:
        en: { label: Low running costs, for: "low running costs, cheap to run, low maintenance, cheap to maintain, cheap to insure, low insurance, inexpensive to maintain, low cost of ownership, low tax" }
        de: { label: Geringe Unterhaltskosten, for: "günstig im unterhalt, niedrig* unterhalt*, gering* unterhalt*, wartungsarm*, günstige versicherung" }
        fr: { label: Entretien économique, for: "faible coût d'entretien, entretien économique, entretien peu coûteux, coût d'usage réduit, assurance pas chère" }
        es: { label: Mantenimiento económico, for: "bajo mantenimiento, mantenimiento económico, barato de mantener, mantenimiento barato, seguro barato" }
        pt: { label: Manutenção barata, for: "manutenção barata, baixo custo de manutenção, peças baratas, seguro barato, baixa manutenção" }
      quiet:
        en: { label: A quiet cabin, for: "quiet, hushed, low road noise, no road noise, sound insulation, acoustic glass, soundproof*, near silent, silent cabin", likely: "silent", against: "noisy, loud road noise" }
        de: { label: Leiser Innenraum, for: "leise*, laufruh*, geräuschdämmung, akustikverglasung, geräuscharm*" }
        fr: { label: Silence à bord, for: "silencieu*, insonoris*, silence, vitrage acoustique" }
        es: { label: Silencio a bordo, for: "silencios*, insonoriza*, aislamiento acústico, poco ruido" }
        pt: { label: Silêncio a bordo, for: "silencios*, isolamento acústico, pouco ruído, silêncio" }
      parking:
        en: { label: Easy to park, for: "easy to park, easy parking, tight turning, small turning, maneuverab*, manoeuvrab*, tight spaces, park assist, city car, parks anywhere" }
        de: { label: Leichtes Einparken, for: "wendig*, kleiner wendekreis, parklücke*, parkassistent, leicht einzuparken" }
        fr: { label: Facile à garer, for: "facile à garer, maniable, se gare, se faufile, park assist" }
        es: { label: Fácil de aparcar, for: "fácil de aparcar, fácil de estacionar, maniobrab*, manejable, asistente de aparcamiento" }
        pt: { label: Fácil de estacionar, for: "fácil de estacionar, fácil de manobrar, qualquer vaga, park assist, assistente de estacionamento" }
      technology:
        en: { label: The latest technology, for: "high tech, latest tech*, advanced tech*, cutting edge, tech package, technology package, digital cockpit, head up display, over the air" }
        de: { label: Moderne Technik, for: "hightech, modern* techn*, digitales cockpit, head up display, virtual cockpit" }
        fr: { label: Technologie, for: "high tech, technologique, cockpit numérique, affichage tête haute, dernières technologies" }
        es: { label: Tecnología, for: "tecnológic*, última tecnología, cuadro digital, head up display, alta tecnología" }
        pt: { label: Tecnologia, for: "tecnológic*, alta tecnologia, painel digital, head up display, tecnologia de ponta" }
      looks:
        en: { label: Head-turning looks, for: "stylish, head turn*, turns heads, eye catching, good looking, great looking, striking, sleek, gorgeous, compliments" }
        de: { label: Starkes Design, for: "hingucker, blickfang, stylisch*, markant*, schick*" }
        fr: { label: Un style remarqué, for: "stylé*, belle ligne, attire les regards, design audacieux, racé*" }
        es: { label: Diseño llamativo, for: "llamativ*, atrae miradas, diseño atractivo, con estilo, bonito" }
        pt: { label: Visual marcante, for: "visual marcante, chama atenção, estilos*, design arrojado, bonito" }
      emissions:
        en: { label: Low emissions, for: "low emission, zero emission, low co2, eco friendly, environmentally friendly, carbon footprint, ulez, pzev, fully electric, plug in hybrid" }
        de: { label: Wenig Emissionen, for: "emissionsfrei*, emissionsarm*, umweltfreundlich*, elektroauto, plug in hybrid" }
        fr: { label: Faibles émissions, for: "zéro émission, faibles émissions, écologique, crit'air 1, hybride rechargeable" }
        es: { label: Bajas emisiones, for: "cero emisiones, bajas emisiones, etiqueta eco, etiqueta cero, ecológico" }
        pt: { label: Baixas emissões, for: "zero emissão, baixa emissão, baixas emissões, ecológico, híbrido plug in" }
      resale:
        en: { label: Resale value, for: "good resale, great resale, high resale, strong resale, holds its value, holds value, strong residual*, low depreciation" }
        de: { label: Wertstabilität, for: "wertstabil*, hoher wiederverkaufswert, geringer wertverlust, hoher restwert" }
        fr: { label: Bonne revente, for: "faible décote, bonne revente, garde sa valeur, se revend bien" }
        es: { label: Valor de reventa, for: "buena reventa, mantiene su valor, baja depreciación, alto valor residual" }
        pt: { label: Valor de revenda, for: "boa revenda, bom de revenda, baixa desvalorização, fácil de vender" }
      view:
        en: { label: A high driving position, for: "high driving position, high seating, sit up high, sits high, sitting up high, commanding view, easy to get in, raised ride height" }
        de: { label: Hohe Sitzposition, for: "hohe sitzposition, erhöhte sitzposition, bequemer einstieg, hoher einstieg" }
        fr: { label: Position de conduite haute, for: "position de conduite haute, position de conduite surélevée, assise haute, accès facile" }
        es: { label: Posición de conducción alta, for: "posición elevada, posición de conducción elevada, posición de conducción alta, fácil acceso" }
        pt: { label: Posição alta ao dirigir, for: "posição elevada, posição de dirigir elevada, posição alta, carro alto" }
  room:
    kind: tick-any
    text: { en: "What do you need room for?", de: "Wofür brauchen Sie Platz?", fr: "Pour quoi vous faut-il de la place ?", es: "¿Para qué necesitas espacio?", pt: "Para que você precisa de espaço?" }
    answers:
      two:
        en: { label: Just one or two, for: "two seater, 2 seater, two seats, 2 seats, 2 passenger, roadster, just me, two of us, empty nest*" }
        de: { label: Ein bis zwei Personen, for: "zweisitzer, 2 sitzer, 2 sitze, roadster, zu zweit" }
        fr: { label: Une ou deux personnes, for: "2 places, deux places, biplace, roadster" }
        es: { label: Una o dos personas, for: "biplaza, 2 plazas, dos plazas, roadster" }
        pt: { label: Uma ou duas pessoas, for: "2 lugares, dois lugares, roadster, casal" }
      five:
        en: { label: Four or five people, for: "five seater, 5 seater, 5 seats, five seats, seats five, seats 5, 5 passenger, five passenger, four adults, 4 adults, family of four, family of 4, roomy back seat" }
        de: { label: Vier bis fünf Personen, for: "fünfsitzer, 5 sitzer, 5 sitze, vier erwachsene, fünf personen" }
        fr: { label: Quatre ou cinq personnes, for: "5 places, cinq places, quatre adultes, cinq personnes" }
        es: { label: Cuatro o cinco personas, for: "5 plazas, cinco plazas, cuatro adultos, 5 pasajeros" }
        pt: { label: Quatro ou cinco pessoas, for: "5 lugares, cinco lugares, quatro adultos, 5 passageiros" }
      seven:
        en: { label: Six or more people, for: "third row, 3rd row, three row, 3 row, 7 seat*, seven seat*, 8 seat*, 7 passenger, 8 passenger, seven passenger, eight passenger, seats seven, seats 7, seats eight, large family, big family, minivan" }
        de: { label: Sechs oder mehr Personen, for: "siebensitzer, 7 sitze*, 8 sitze*, 9 sitze*, dritte sitzreihe, großfamilie" }
        fr: { label: Six personnes ou plus, for: "7 places, sept places, 8 places, 9 places, troisième rang*, famille nombreuse" }
        es: { label: Seis personas o más, for: "7 plazas, siete plazas, 8 plazas, 9 plazas, tercera fila, familia numerosa" }
        pt: { label: Seis pessoas ou mais, for: "7 lugares, sete lugares, 8 lugares, terceira fileira, família grande" }
      child-seats:
        en: { label: Child seats, for: "child seat, baby seat, booster seat, infant seat, isofix, latch anchors, latch system, rear facing, kids car seats" }
        de: { label: Kindersitze, for: "kindersitz*, isofix, babyschale, i size" }
        fr: { label: Des sièges enfant, for: "siège enfant, siège bébé, isofix, rehausseur" }
        es: { label: Sillas infantiles, for: "silla infantil, sillas infantiles, sillita, isofix" }
        pt: { label: Cadeirinhas, for: "cadeirinha, isofix, bebê conforto, assento de elevação" }
      luggage:
        en: { label: Lots of luggage, for: "large trunk, big trunk, huge trunk, large boot, big boot, huge boot, plenty of cargo, lots of cargo, ample cargo, large cargo, golf clubs, room for luggage, plenty of luggage, lots of luggage, all our luggage, fits a stroller", likely: "luggage, suitcase, stroller", against: "small trunk, small boot" }
        de: { label: Viel Gepäck, for: "groß* kofferraum, viel gepäck, viel stauraum, urlaubsgepäck, kinderwagen" }
        fr: { label: Beaucoup de bagages, for: "grand coffre, coffre généreux, coffre spacieux, valises, bagages" }
        es: { label: Mucho equipaje, for: "gran maletero, maletero grande, maletero amplio, equipaje, maletas" }
        pt: { label: Muita bagagem, for: "porta malas grande, porta malas amplo, porta malas espaçoso, bagagem, bagagens" }
      bulky:
        en: { label: Bulky loads, for: "fold flat, folding seats, seats fold, fold down, flat load, truck bed, long bed, furniture, plywood, bulky, stow n go" }
        de: { label: Sperriges, for: "umklappbar*, ebene ladefläche, sperrig*, durchlade*, möbel" }
        fr: { label: Des objets encombrants, for: "banquette rabattable, sièges rabattables, plancher plat, encombrant*, benne" }
        es: { label: Objetos voluminosos, for: "asientos abatibles, voluminos*, suelo plano, caja de carga, muebles" }
        pt: { label: Cargas volumosas, for: "bancos rebatíveis, banco rebatível, volumos*, caçamba, assoalho plano" }
      dogs:
        en: { label: Dogs, for: "dog, puppy, dog crate, dog guard, pet friendly, my pets, our pets", likely: "pet" }
        de: { label: Hunde, for: "hund, hunde, hundebox, hundegitter, trennnetz" }
        fr: { label: Un chien, for: "chien, animaux, grille pour chien, cage de transport" }
        es: { label: Perros, for: "perro, mascota, transportín, reja separadora" }
        pt: { label: Cachorros, for: "cachorro, cães, pet, caixa de transporte" }
      tall:
        en: { label: Tall people, for: "tall driver, tall people, tall person, tall passenger, feet tall, foot tall, plenty of legroom, plenty of leg room, generous legroom, ample legroom, plenty of headroom, lots of headroom" }
        de: { label: Große Personen, for: "große fahrer, große personen, großgewachsen*, viel beinfreiheit, viel kopffreiheit" }
        fr: { label: De grands gabarits, for: "grands gabarits, grands conducteurs, espace aux jambes généreux, bonne garde au toit" }
        es: { label: Personas altas, for: "personas altas, conductores altos, pasajeros altos, mucho espacio para las piernas" }
        pt: { label: Pessoas altas, for: "pessoas altas, motoristas altos, passageiros altos, bom espaço para as pernas" }
  engine:
    kind: tick-any
    text: { en: "Which kinds of engine would you consider?", de: "Welche Antriebe kommen für Sie infrage?", fr: "Quelles motorisations envisagez-vous ?", es: "¿Qué tipos de motor te interesan?", pt: "Quais tipos de motor você considera?" }
    answers:
      petrol:
        en: { label: Petrol, for: "petrol, gasoline, gas engine, gas powered, unleaded, flex fuel, tsi, tfsi, ecoboost, gdi" }
        de: { label: Benzin, for: "benzin, benziner, benzinmotor, ottomotor, tsi, tfsi" }
        fr: { label: Essence, for: "essence, sans plomb, puretech, tce, tsi" }
        es: { label: Gasolina, for: "gasolina, nafta, tsi, tce, puretech" }
        pt: { label: Gasolina ou flex, for: "gasolina, flex, etanol, bicombustível, tsi" }
      diesel:
        en: { label: Diesel, for: "diesel, turbodiesel, tdi, hdi, bluehdi, dci, crdi, duramax, cummins, power stroke, ecodiesel" }
        de: { label: Diesel, for: "diesel*, turbodiesel, tdi, cdi, crdi" }
        fr: { label: Diesel, for: "diesel, gazole, hdi, bluehdi, dci, tdi" }
        es: { label: Diésel, for: "diésel, gasóleo, gasoil, tdi, hdi, dci" }
        pt: { label: Diesel, for: "diesel, turbodiesel, tdi, multijet" }
      hybrid:
        en: { label: Hybrid, for: "hybrid, hev, mhev, self charging, full hybrid, mild hybrid", ignore: "plug in hybrid" }
        de: { label: Hybrid, for: "hybrid, vollhybrid, mildhybrid, hybridantrieb, mhev", ignore: "plug in hybrid" }
        fr: { label: Hybride, for: "hybride, full hybrid, hybridation légère, mhev", ignore: "hybride rechargeable" }
        es: { label: Híbrido, for: "híbrido, microhíbrido, autorrecargable, hev, mhev", ignore: "híbrido enchufable" }
        pt: { label: Híbrido, for: "híbrido, híbrido leve, hev, mhev", ignore: "híbrido plug in" }
      plug-in:
        en: { label: Plug-in hybrid, for: "plug in hybrid, plugin hybrid, phev, range extender, e hybrid" }
        de: { label: Plug-in-Hybrid, for: "plug in hybrid*, plugin hybrid, phev, e hybrid" }
        fr: { label: Hybride rechargeable, for: "hybride rechargeable, phev, plug in hybrid, prolongateur d'autonomie" }
        es: { label: Híbrido enchufable, for: "enchufable, phev, plug in hybrid, autonomía extendida" }
        pt: { label: Híbrido plug-in, for: "plug in, phev, híbrido recarregável, extensor de autonomia" }
      electric:
        en: { label: Electric, for: "electric car, electric vehicle, all electric, fully electric, pure electric, battery electric, electric suv, electric sedan, electric hatchback, electric truck, ev, bev", ignore: "ev mode, all electric range" }
        de: { label: Elektro, for: "elektro, elektroauto, vollelektrisch*, e auto, elektrofahrzeug, stromer, bev" }
        fr: { label: Électrique, for: "voiture électrique, véhicule électrique, tout électrique, suv électrique, citadine électrique, bev" }
        es: { label: Eléctrico, for: "coche eléctrico, vehículo eléctrico, totalmente eléctrico, eléctrico puro, suv eléctrico, bev" }
        pt: { label: Elétrico, for: "carro elétrico, veículo elétrico, totalmente elétrico, suv elétrico, bev" }
      four:
        en: { label: A frugal four-cylinder, for: "4 cylinder, four cylinder, 4 cyl, 4cyl, i4, inline four, 4 banger, four banger, 3 cylinder, three cylinder" }
        de: { label: Sparsamer Vierzylinder, for: "vierzylinder*, 4 zylinder, dreizylinder*" }
        fr: { label: Un quatre cylindres sobre, for: "4 cylindres, quatre cylindres, 3 cylindres, trois cylindres" }
        es: { label: Cuatro cilindros de bajo consumo, for: "4 cilindros, cuatro cilindros, 3 cilindros, tres cilindros" }
        pt: { label: Quatro cilindros econômico, for: "4 cilindros, quatro cilindros, 3 cilindros, três cilindros" }
      turbo:
        en: { label: A lively turbo, for: "turbo, turbocharged, twin turbo, biturbo, supercharged, supercharger, ecoboost, tsi, tfsi" }
        de: { label: Spritziger Turbo, for: "turbo*, biturbo, kompressor, tsi, tfsi" }
        fr: { label: Un turbo nerveux, for: "turbo*, biturbo, compresseur, tsi, tce" }
        es: { label: Turbo con nervio, for: "turbo*, biturbo, tsi, tfsi" }
        pt: { label: Turbo esperto, for: "turbo*, biturbo, tsi, tfsi" }
      six:
        en: { label: A smooth six-cylinder, for: "v6, v 6, 6 cylinder, six cylinder, 6 cyl, 6cyl, inline six, inline 6, straight six, flat six" }
        de: { label: Laufruhiger Sechszylinder, for: "v6, sechszylinder*, 6 zylinder" }
        fr: { label: Un six cylindres onctueux, for: "v6, 6 cylindres, six cylindres" }
        es: { label: Seis cilindros suave, for: "v6, 6 cilindros, seis cilindros" }
        pt: { label: Seis cilindros macio, for: "v6, 6 cilindros, seis cilindros" }
      eight:
        en: { label: A big V8, for: "v8, v 8, 8 cylinder, eight cylinder, 8 cyl, hemi, v10, v12" }
        de: { label: Großer V8, for: "v8, achtzylinder*, 8 zylinder, v12" }
        fr: { label: Un gros V8, for: "v8, 8 cylindres, huit cylindres, v12" }
        es: { label: Un gran V8, for: "v8, 8 cilindros, ocho cilindros, v12" }
        pt: { label: Um V8 grande, for: "v8, 8 cilindros, oito cilindros, v12" }
  features:
    kind: tick-any
    text: { en: "Which features would you like?", de: "Welche Ausstattung wünschen Sie sich?", fr: "Quels équipements souhaitez-vous ?", es: "¿Qué equipamiento te gustaría tener?", pt: "Quais itens você quer no carro?" }
    answers:
      all-wheel:
        en: { label: All-wheel drive, for: "all wheel drive, awd, four wheel drive, 4 wheel drive, 4wd, 4x4, quattro, xdrive, 4matic, 4motion", against: "front wheel drive, rear wheel drive, 2wd, 4x2" }
        de: { label: Allradantrieb, for: "allrad*, 4x4, quattro, xdrive, 4matic, 4motion", against: "frontantrieb, heckantrieb" }
        fr: { label: Quatre roues motrices, for: "transmission intégrale, quatre roues motrices, 4 roues motrices, 4x4, awd, quattro", against: "traction avant" }
        es: { label: Tracción total, for: "tracción total, tracción integral, 4x4, awd, quattro", against: "tracción delantera, tracción trasera, 4x2" }
        pt: { label: Tração 4x4, for: "tração integral, tração nas quatro, 4x4, awd, 4wd", against: "tração dianteira, tração traseira, 4x2" }
      phone:
        en: { label: Phone connection, for: "carplay, android auto, bluetooth, smartphone integration, phone mirroring, hands free calling" }
        de: { label: Smartphone-Anbindung, for: "carplay, android auto, bluetooth, freisprech*, smartphone integration" }
        fr: { label: Connexion smartphone, for: "carplay, android auto, bluetooth, mirror screen, kit mains libres" }
        es: { label: Conexión con el móvil, for: "carplay, android auto, bluetooth, mirrorlink, manos libres" }
        pt: { label: Conexão com o celular, for: "carplay, android auto, bluetooth, espelhamento, viva voz" }
      camera:
        en: { label: Parking camera, for: "backup camera, back up camera, reversing camera, rear camera, rearview camera, rear view camera, 360 camera, 360 degree camera, surround view, parking camera" }
        de: { label: Rückfahrkamera, for: "rückfahrkamera, 360 kamera, 360 grad kamera, parkkamera" }
        fr: { label: Caméra de recul, for: "caméra de recul, caméra 360, caméra arrière, vision 360" }
        es: { label: Cámara trasera, for: "cámara trasera, cámara de marcha atrás, cámara 360, cámara de visión trasera" }
        pt: { label: Câmera de ré, for: "câmera de ré, câmera traseira, câmera 360, visão 360" }
      heated-seats:
        en: { label: Heated seats, for: "heated seat, heated front seat, heated leather, seat heater, seat warmer, heated and ventilated, heated and cooled" }
        de: { label: Sitzheizung, for: "sitzheizung, beheizbare sitze, beheizte sitze, beheizbare vordersitze" }
        fr: { label: Sièges chauffants, for: "sièges chauffants, sièges avant chauffants, chauffage des sièges" }
        es: { label: Asientos calefactados, for: "asientos calefact*, asientos delanteros calefact*, asientos térmicos" }
        pt: { label: Bancos aquecidos, for: "bancos aquecidos, aquecimento dos bancos, bancos com aquecimento" }
      navigation:
        en: { label: Built-in navigation, for: "navigation, sat nav, satnav, gps, nav system" }
        de: { label: Navigationssystem, for: "navi, navigation*, gps, festeinbaunavi" }
        fr: { label: GPS intégré, for: "gps, navigation, système de navigation, cartographie" }
        es: { label: Navegador, for: "navegador, navegación, gps, sistema de navegación" }
        pt: { label: GPS integrado, for: "gps, navegação, navegador, gps nativo" }
      sunroof:
        en: { label: Sunroof, for: "sunroof, sun roof, moonroof, moon roof, panoramic roof, glass roof" }
        de: { label: Schiebe- oder Glasdach, for: "*schiebedach, panoramadach, *glasdach" }
        fr: { label: Toit ouvrant ou vitré, for: "toit ouvrant, toit panoramique, toit vitré, toit en verre" }
        es: { label: Techo solar, for: "techo solar, techo panorámico, techo de cristal, quemacocos" }
        pt: { label: Teto solar, for: "teto solar, teto panorâmico, teto de vidro" }
      leather:
        en: { label: Leather seats, for: "leather seat*, leather interior, leather upholstery, leather trimmed, heated leather, nappa, full leather", against: "cloth seats, cloth upholstery", ignore: "faux leather seat*, synthetic leather seat*, leather trimmed steering" }
        de: { label: Ledersitze, for: "ledersitze, lederausstattung, vollleder, lederpolster*, nappa*" }
        fr: { label: Sièges en cuir, for: "sellerie cuir, sièges en cuir, sièges cuir, intérieur cuir, nappa" }
        es: { label: Asientos de cuero, for: "asientos de cuero, asientos de piel, tapicería de cuero, tapicería de piel" }
        pt: { label: Bancos de couro, for: "bancos de couro, bancos em couro, revestimento em couro, interior em couro" }
      adaptive-cruise:
        en: { label: Adaptive cruise control, for: "adaptive cruise, radar cruise, smart cruise, intelligent cruise, autopilot, super cruise, propilot, distronic" }
        de: { label: Abstandstempomat, for: "abstandstempomat, abstandsregeltempomat, adaptiver tempomat, acc, distronic" }
        fr: { label: Régulateur adaptatif, for: "régulateur adaptatif, régulateur de vitesse adaptatif, acc, conduite semi autonome" }
        es: { label: Control de crucero adaptativo, for: "crucero adaptativo, acc, control de velocidad adaptativo, conducción semiautónoma" }
        pt: { label: Piloto automático adaptativo, for: "piloto automático adaptativo, cruzeiro adaptativo, acc, condução semiautônoma" }
      assist:
        en: { label: Lane and blind-spot alerts, for: "blind spot monitor*, blind spot warning, blind spot detection, blind spot alert, lane keep*, lane assist, lane departure, cross traffic, driver assist*" }
        de: { label: Spur- und Totwinkelassistent, for: "spurhalte*, totwinkel*, spurwechselassistent, spurassistent" }
        fr: { label: Aides à la conduite, for: "angle mort, maintien dans la voie, franchissement de ligne, aides à la conduite" }
        es: { label: Asistentes de conducción, for: "ángulo muerto, punto ciego, mantenimiento de carril, cambio de carril, adas" }
        pt: { label: Assistentes de condução, for: "ponto cego, permanência em faixa, saída de faixa, assistente de faixa, adas" }
      audio:
        en: { label: Premium sound, for: "premium audio, premium sound, great sound system, great stereo, bose, harman kardon, jbl, burmester, mark levinson, olufsen, surround sound, subwoofer" }
        de: { label: Soundsystem, for: "soundsystem, bose, harman kardon, burmester, olufsen" }
        fr: { label: Audio haut de gamme, for: "audio premium, système hi fi, bose, harman kardon, focal, burmester" }
        es: { label: Sonido prémium, for: "sonido premium, audio premium, bose, harman kardon, jbl" }
        pt: { label: Som premium, for: "som premium, áudio premium, bose, harman kardon, jbl" }
      keyless:
        en: { label: Keyless start, for: "push button start, push start, smart key, proximity key, keyless start, keyless go, keyless ignition, keyless entry and start", likely: "keyless, remote start" }
        de: { label: Schlüsselloser Start, for: "keyless*, schlüssellos*, komfortzugang, startknopf" }
        fr: { label: Démarrage sans clé, for: "sans clé, keyless, accès mains libres, carte mains libres" }
        es: { label: Arranque sin llave, for: "sin llave, keyless, arranque por botón, llave inteligente" }
        pt: { label: Partida sem chave, for: "chave presencial, keyless, partida por botão, partida remota" }
      tailgate:
        en: { label: Powered tailgate, for: "power liftgate, power tailgate, powered tailgate, electric tailgate, hands free liftgate, hands free tailgate, power trunk" }
        de: { label: Elektrische Heckklappe, for: "elektrisch* heckklappe, automatisch* heckklappe, sensorgesteuert* heckklappe" }
        fr: { label: Hayon électrique, for: "hayon électrique, hayon motorisé, hayon mains libres, coffre électrique" }
        es: { label: Portón eléctrico, for: "portón eléctrico, portón trasero eléctrico, portón manos libres, maletero eléctrico" }
        pt: { label: Porta-malas elétrico, for: "porta malas elétrico, tampa traseira elétrica, porta malas com abertura elétrica" }
      climate:
        en: { label: Climate control, for: "climate control, dual zone, tri zone, automatic air conditioning, rear air conditioning" }
        de: { label: Klimaautomatik, for: "klimaautomatik, climatronic, 2 zonen, 3 zonen" }
        fr: { label: Climatisation automatique, for: "climatisation automatique, clim auto, bizone, bi zone" }
        es: { label: Climatizador, for: "climatizador, bizona, trizona, climatización automática" }
        pt: { label: Ar-condicionado digital, for: "ar condicionado digital, ar digital, dual zone, ar condicionado automático" }
      open-top:
        en: { label: A roof that comes down, for: "convertible, cabriolet, roadster, top down, soft top, softtop, drop top, retractable roof, retractable hardtop, removable hardtop, folding hardtop", likely: "hardtop, hard top" }
        de: { label: Offenes Verdeck, for: "cabrio*, roadster, verdeck, klappdach" }
        fr: { label: Un toit qui se replie, for: "cabriolet, décapotable, roadster, capote" }
        es: { label: Techo descapotable, for: "descapotable, cabrio*, convertible, capota" }
        pt: { label: Capota que abre, for: "conversível, cabriolet, capota" }
  gearbox:
    kind: pick-one
    text: { en: "Automatic or manual?", de: "Automatik oder Schaltgetriebe?", fr: "Boîte automatique ou manuelle ?", es: "¿Cambio automático o manual?", pt: "Câmbio automático ou manual?" }
    answers:
      automatic:
        en: { label: Automatic, for: "automatic, auto transmission, auto gearbox, cvt, dsg, dct, dual clutch, tiptronic, pdk, single speed", ignore: "automatic emergency, automatic climate, automatic headl*, automatic high beam, automatic braking, automatic air, automatic wipers, automatic temperature, automatic lights, automatic locks, automatic door, automatic dimming, automatic parking" }
        de: { label: Automatik, for: "automatik, automatikgetriebe, dsg, doppelkupplung*, cvt, s tronic" }
        fr: { label: Automatique, for: "boîte automatique, boîte auto, transmission automatique, bva, edc, eat8, dsg, cvt" }
        es: { label: Automático, for: "cambio automático, caja automática, transmisión automática, dsg, cvt, doble embrague" }
        pt: { label: Automático, for: "câmbio automático, transmissão automática, cvt, automatizado, dupla embreagem" }
      manual:
        en: { label: Manual, for: "manual, stick shift, manual transmission, manual gearbox, three pedals, 6mt", ignore: "manual mode, owners manual, owner's manual, manual seat, manual air, manual shift mode, automated manual, manual windows, manual locks, manual mirrors, service manual, manual adjust*, manual climate" }
        de: { label: Schaltgetriebe, for: "schaltgetriebe, handschalt*, schaltwagen, manuelles getriebe" }
        fr: { label: Manuelle, for: "boîte manuelle, boîte mécanique, bvm, bvm6, transmission manuelle" }
        es: { label: Manual, for: "cambio manual, caja manual, transmisión manual, manual de 6" }
        pt: { label: Manual, for: "câmbio manual, transmissão manual, câmbio mecânico, manual de 6" }
reviews:
  trade: "dealership, lease, loan, incentive, lemon, recall"
