# Camping and hiking gear.
name: { en: Camping and hiking, de: Camping und Wandern, fr: Camping et randonnée, es: Camping y senderismo, pt: Camping e trilha }
about:
  en: "camping, campsite, campground, camper, backpacking, hiking, hiker, trekking, tent, sleeping bag, rainfly, flysheet, thru hike, bushcraft, guy lines, r value, bivy, pack size"
  de: "camping*, zelt, zelten, schlafsack, isomatte, wandern, trekking*, packmaß, biwak*"
  fr: "camping, randonnée, bivouac, tente, sac de couchage, trekking, réchaud, randonneur, double toit"
  es: "camping, acampada, acampar, senderismo, trekking, tienda de campaña, saco de dormir, vivac, hornillo"
  pt: "camping, acampamento, acampar, trekking, barraca, saco de dormir, fogareiro, isolante térmico, montanhismo"
types:
  tents:
    en: { label: Tents and shelters, for: "tent, dome tent, tunnel tent, bell tent, roof tent, rooftop tent, tarp, bivy, bivvy, camping hammock, camping shelter, tent awning, tipi, teepee, swag tent, hammock, driveaway awning, caravan awning, beach shelter, event shelter, camping gazebo, windbreak, flysheet, rainfly, mosquito net" }
    de: { label: Zelte und Tarps, for: "*zelt, *zelte, tarp, biwaksack, reisehängematte, strandmuschel, moskitonetz, hängematte, sonnensegel" }
    fr: { label: Tentes et abris, for: "tente, tarp, tente de toit, abri de camping, sursac, auvent, hamac, moustiquaire, abri de plage" }
    es: { label: Tiendas y refugios, for: "tienda de campaña, tienda de techo, carpa, tarp, tienda iglú, funda de vivac, casa de campaña, tiendas de campaña, avance de caravana, toldo de camping, mosquitera" }
    pt: { label: Barracas e abrigos, for: "barraca, barraca de camping, tarp, barraca de teto, rede de camping, tenda de campismo, tenda de camping, tenda iglu, mosquiteiro, rede de dormir" }
  sleeping:
    en: { label: Sleeping bags and mats, for: "sleeping bag, sleeping pad, sleeping mat, camping mat, camping mattress, air bed, airbed, camp bed, camping cot, backpacking quilt, camping pillow, sleeping bag liner, air mattress, self inflating mat, roll mat, sleep mat, camping quilt, underquilt, camping blanket, inflatable pillow" }
    de: { label: Schlafsäcke und Matten, for: "*schlafsack, *schlafsäcke, isomatte*, luftmatratze*, feldbett*, campingkissen, schlafmatte*, luftbett*, campingbett*, schlafsackinlett" }
    fr: { label: Couchage, for: "sac de couchage, matelas gonflable, matelas autogonflant, matelas de camping, lit de camp, drap de sac, sacs de couchage, matelas de sol, oreiller gonflable" }
    es: { label: Sacos y esterillas, for: "saco de dormir, esterilla autoinflable, colchoneta hinchable, colchón hinchable, aislante, cama de camping, bolsa de dormir, sacos de dormir, colchón inflable, colchoneta inflable, catre, almohada inflable" }
    pt: { label: Sacos de dormir e isolantes, for: "saco de dormir, isolante térmico, colchão inflável, cama de camping, travesseiro inflável, saco cama, sacos de dormir, colchão insuflável, colchonete, esteira autoinsuflável" }
  packs:
    en: { label: Rucksacks, for: "hiking backpack, hiking pack, backpacking pack, trekking backpack, hiking rucksack, daypack, hydration pack, expedition pack, trekking pack, climbing pack, trekking rucksack, hydration bladder, hydration reservoir" }
    de: { label: Rucksäcke, for: "wanderrucksack, trekkingrucksack, tourenrucksack, tagesrucksack, wanderrucksäcke, kletterrucksack, trinkrucksack, trinkblase" }
    fr: { label: Sacs à dos, for: "sac à dos de randonnée, sac de randonnée, sac de trekking, sac à dos de trekking, sac d'alpinisme, sac d'hydratation, poche à eau" }
    es: { label: Mochilas, for: "mochila de senderismo, mochila de trekking, mochila de montaña, mochila de travesía, mochila de hidratación, mochila de camping, bolsa de hidratación" }
    pt: { label: Mochilas, for: "mochila cargueira, mochila de ataque, mochila de trilha, mochila de trekking, mochila de hidratação, mochila de caminhada, mochila de montanha" }
  footwear:
    en: { label: Walking boots and shoes, for: "hiking boot, hiking shoe, walking boot, trekking boot, approach shoe, mountaineering boot, hiking sandal, climbing shoe, trekking shoe, walking sandal, mountain boot, snowshoe" }
    de: { label: Wanderschuhe, for: "wanderschuh*, wanderstiefel, trekkingschuh*, bergschuh*, bergstiefel, zustiegsschuh*, kletterschuh*, trekkingsandale*, trekkingstiefel, schneeschuh*" }
    fr: { label: Chaussures de randonnée, for: "chaussures de randonnée, chaussures de trekking, chaussures de montagne, chaussures d'approche, chaussons d'escalade, sandales de randonnée, raquettes à neige" }
    es: { label: Calzado de montaña, for: "botas de montaña, botas de senderismo, zapatillas de senderismo, botas de trekking, zapatillas de trekking, pies de gato, zapatos de trekking, botines de trekking, raquetas de nieve" }
    pt: { label: Calçados de trilha, for: "bota de trilha, bota de trekking, tênis de trilha, bota de montanhismo, botas de caminhada, botas de montanha, sapatilhas de caminhada, sapatilha de escalada" }
  clothing:
    en: { label: Outdoor clothing, for: "hiking jacket, hardshell, shell jacket, softshell jacket, fleece jacket, hiking pants, hiking trousers, walking trousers, hiking shorts, hiking shirt, base layer, baselayer, hiking socks, waterproof trousers, gaiters, walking socks, walking jacket, walking shorts, overtrousers, rain pants, zip off trousers, convertible pants, midlayer, mid layer, rain poncho" }
    de: { label: Outdoorbekleidung, for: "wanderjacke*, hardshelljacke*, softshelljacke*, fleecejacke*, wanderhose*, trekkinghose*, wandersocken, funktionsunterwäsche, regenhose*, wanderhemd, wandershorts, gamaschen, regenponcho, zip off hose" }
    fr: { label: Vêtements de randonnée, for: "veste de randonnée, veste softshell, veste polaire, pantalon de randonnée, short de randonnée, chaussettes de randonnée, surpantalon, guêtres, cape de pluie, sous vêtement thermique" }
    es: { label: Ropa de montaña, for: "chaqueta de montaña, chaqueta softshell, forro polar, pantalón de senderismo, pantalón de trekking, calcetines de senderismo, primera capa, polainas, pantalón desmontable, cubrepantalón, campera de trekking" }
    pt: { label: Roupas de trilha, for: "anorak, jaqueta de trilha, fleece, calça de trilha, calça bermuda, meia de trekking, segunda pele, polainas, calças de caminhada, casaco polar, casaco softshell" }
  kitchen:
    en: { label: Stoves and camp kitchen, for: "camping stove, camp stove, backpacking stove, gas canister, cook set, cookset, mess kit, camping cookware, cool box, cooler, spork, water purifier, camping kettle, freeze dried meal, gas stove, gas cartridge, fuel bottle, camping pot, camping mug, camping cutlery, camping plate, camp kitchen, camping fridge, cool bag, ice chest, water carrier, water container, filter bottle, purification tablets, portable grill, vacuum flask" }
    de: { label: Kocher und Campingküche, for: "campingkocher, gaskocher, spirituskocher, gaskartusche, campinggeschirr, kühlbox, trekkingnahrung, campingtopf, campingbesteck, campingküche, campinggrill, kühltasche, kühlakku, wasserkanister, wassersack, feldflasche" }
    fr: { label: Réchauds et cuisine, for: "réchaud, popote, cartouche de gaz, glacière, repas lyophilisé, vaisselle de camping, couverts de camping, jerrican, pastilles de purification, pain de glace, meuble cuisine camping" }
    es: { label: Hornillos y cocina, for: "hornillo, cartucho de gas, nevera portátil, menaje de camping, cantimplora, comida liofilizada, hielera, conservadora, anafe, cocinilla, estufa de camping, estufa de campismo, pastillas potabilizadoras, bidón de agua" }
    pt: { label: Fogareiros e cozinha, for: "fogareiro, cartucho de gás, caixa térmica, cooler, panela de camping, cantil, geleira, mala térmica, fogão de campismo, talheres de camping, marmita de camping, purificador de água portátil" }
  furniture:
    en: { label: Camp furniture, for: "camping chair, camp chair, camping table, camp table, camping stool, camp stool, camping cupboard, beach chair, folding stool, moon chair, camping lounger, picnic blanket, camping wagon, camping trolley" }
    de: { label: Campingmöbel, for: "campingstuhl, campingstühle, campingtisch*, faltstuhl, campinghocker, campingschrank, campingmöbel, campingliege, falthocker, picknickdecke, bollerwagen" }
    fr: { label: Mobilier de camping, for: "chaise de camping, fauteuil de camping, table de camping, tabouret de camping, siège pliant, chaise de plage, mobilier de camping" }
    es: { label: Muebles de camping, for: "silla de camping, mesa de camping, taburete de camping, armario de camping, silla de playa, reposera, muebles de camping" }
    pt: { label: Móveis de camping, for: "cadeira de camping, mesa de camping, banqueta de camping, banco de camping, cadeira de praia, cadeira de campismo, mesa de campismo" }
  accessories:
    en: { label: Lights and accessories, for: "headlamp, head torch, camping lantern, camp lantern, trekking poles, hiking poles, walking poles, tent pegs, tent stakes, tent footprint, groundsheet, dry bag, stuff sack, compass, fire starter, camp shower, flashlight, hand torch, led torch, headtorch, tent light, tent pole, tent carpet, tent bag, guy line, guyline, guy rope, paracord, carabiner, pocket knife, folding knife, survival kit, survival blanket, compression sack, camping towel, portable toilet, camping toilet, insect repellent, crampons, ice axe, climbing rope, climbing harness, chalk bag" }
    de: { label: Lampen und Zubehör, for: "stirnlampe*, campinglampe*, trekkingstöcke, wanderstöcke, zeltheringe, zeltunterlage, packsack, kompass, taschenlampe*, taschenmesser, zeltstange*, zeltteppich, abspannleine, karabiner, feuerstahl, campingtoilette, campingdusche, steigeisen, klettergurt, kletterseil" }
    fr: { label: Lampes et accessoires, for: "lampe frontale, lanterne de camping, bâtons de randonnée, piquets de tente, sac étanche, boussole, lampe torche, lampe de poche, couteau pliant, mousqueton, sardines de tente, tapis de sol, allume feu, douche solaire, baudrier, piolet" }
    es: { label: Luces y accesorios, for: "linterna frontal, lámpara de camping, bastones de senderismo, piquetas, bolsa estanca, brújula, linterna, navaja multiusos, mosquetón, estacas, bastón de trekking, ducha portátil, crampones, arnés de escalada" }
    pt: { label: Lanternas e acessórios, for: "lanterna de cabeça, lampião, bastão de caminhada, espeque, saco estanque, bússola, lanterna tática, lanterna frontal, canivete, mosquetão, pederneira, estacas, bastões de caminhada, corda de escalada" }
uses: [experience]
questions:
  trip:
    kind: tick-any
    text: { en: "What kind of trips are you planning?", de: "Was für Touren planen Sie?", fr: "Quel type de sortie prévoyez-vous ?", es: "¿Qué tipo de salidas tienes en mente?", pt: "Que tipo de aventura você planeja?" }
    answers:
      day:
        en: { label: Day hikes, for: "day hik*, day walk, day trip, daypack, short hike, hill walk*, hillwalking, rambling, light hiking" }
        de: { label: Tageswanderungen, for: "tageswander*, tagestour*, tagesrucksack, leichte wanderungen, tagesausflug, tagestrip*, spaziergang" }
        fr: { label: Randonnées à la journée, for: "à la journée, balade, petite randonnée, randonnée d'un jour, sortie à la journée, randonnée journée" }
        es: { label: Rutas de un día, for: "de un día, excursión, excursiones, rutas cortas, senderismo ligero, caminata, paseo de un día" }
        pt: { label: Trilhas de um dia, for: "de um dia, bate e volta, trilha curta, trilha leve, mochila de ataque, caminhada curta, caminhadas de um dia" }
      backpacking:
        en: { label: Multi-day treks, for: "backpacking, backpacker, multi day, thru hik*, trekking, wild camping, backcountry, hut to hut, camino, bikepacking, long distance hik*, long distance trail, long distance walk*", likely: "long distance", ignore: "trekking pole" }
        de: { label: Mehrtagestouren, for: "mehrtages*, trekking*, fernwander*, hüttentour*, weitwander*, jakobsweg, backpacking, bikepacking, wildcamp*" }
        fr: { label: Treks de plusieurs jours, for: "trek, trekking, itinérance, plusieurs jours, bivouac, grande randonnée, bikepacking, compostelle, gr20" }
        es: { label: Travesías de varios días, for: "travesía, varios días, trekking, vivac, camino de santiago, mochilero, bikepacking, acampada libre", ignore: "bastón de trekking, bastones de trekking" }
        pt: { label: Travessias de vários dias, for: "travessia, vários dias, trekking, mochilão, camping selvagem, bikepacking, caminho de santiago", ignore: "bastão de trekking" }
      campsite:
        en: { label: Campsite holidays, for: "car camping, family camping, campsite, campground, camping holiday, family tent, glamping, weekend camping" }
        de: { label: Urlaub auf dem Campingplatz, for: "campingplatz, campingurlaub, familienzelt, familiencamping, glamping, wochenendcamping, autocamping" }
        fr: { label: Vacances en camping, for: "camping en famille, camping familial, vacances en camping, tente familiale, glamping, terrain de camping, week end camping" }
        es: { label: Vacaciones de camping, for: "camping familiar, tienda familiar, glamping, vacaciones de camping, camping en familia, acampar en familia", likely: "en familia, vacaciones" }
        pt: { label: Camping em família, for: "camping em família, camping estruturado, barraca familiar, glamping, parque de campismo, acampar em família", likely: "em família" }
      festival:
        en: { label: Festivals, for: "festival, music festival", likely: "pop up tent" }
        de: { label: Festivals, for: "festival*, open air", likely: "wurfzelt" }
        fr: { label: Festivals, for: "festival, festivalier", likely: "tente instantanée, tente pop up" }
        es: { label: Festivales, for: "festival, festivales", likely: "tienda instantánea" }
        pt: { label: Festivais, for: "festival, festivais", likely: "barraca pop up" }
      van:
        en: { label: Van and road trips, for: "campervan, camper van, van life, vanlife, caravan, motorhome, rv, overland*, road trip, roof tent, rooftop tent" }
        de: { label: Van und Wohnmobil, for: "wohnmobil*, wohnwagen, campervan, vanlife, dachzelt, roadtrip, reisemobil*, campingbus, bulli" }
        fr: { label: Van et camping-car, for: "van, camping car, caravane, vanlife, road trip, tente de toit, fourgon aménagé, overland*" }
        es: { label: Furgoneta y caravana, for: "furgoneta, camper, caravana, autocaravana, tienda de techo, casa rodante, motorhome, overland*" }
        pt: { label: Motorhome e estrada, for: "motorhome, trailer, overland*, barraca de teto, viagem de carro, autocaravana, caravana, campervan" }
      alpine:
        en: { label: High mountains, for: "mountaineering, alpinis*, high altitude, glacier, crampon, scrambling, via ferrata, alpine climb*, alpine route, alpine use, alpine terrain, mountain expedition", likely: "alpine, expedition", ignore: "glacier blue, glacier grey" }
        de: { label: Hochtouren, for: "hochtour*, alpin*, bergsteig*, expedition*, klettersteig*, hochgebirge, gletscher*, steigeisen*" }
        fr: { label: Haute montagne, for: "alpinisme, haute montagne, expédition, haute altitude, glacier, crampons, via ferrata" }
        es: { label: Alta montaña, for: "alpinismo, alta montaña, expedición, montañismo, glaciar, crampones, vía ferrata, andinismo" }
        pt: { label: Alta montanha, for: "alpinismo, alta montanha, expedição, montanhismo, grande altitude, crampons, via ferrata", likely: "altitude" }
      bushcraft:
        en: { label: Bushcraft, for: "bushcraft, survival, wilderness skills, hunting, prepper", likely: "tactical" }
        de: { label: Bushcraft, for: "bushcraft, survival*, jagd, überleben*" }
        fr: { label: Bushcraft, for: "bushcraft, survie, chasse", likely: "tactique" }
        es: { label: Bushcraft, for: "bushcraft, supervivencia, caza", likely: "táctic*" }
        pt: { label: Bushcraft, for: "bushcraft, sobrevivência, mateiro, caça", likely: "tátic*" }
  people:
    kind: pick-one
    strict: true
    ordered: true
    types: [tents]
    text: { en: "How many people will sleep in it?", de: "Wie viele Personen schlafen darin?", fr: "Combien de personnes y dormiront ?", es: "¿Cuántas personas dormirán dentro?", pt: "Quantas pessoas vão dormir nela?" }
    answers:
      one:
        en: { label: One, for: "1 person, one person, 1p, 1 man, one man, bivy, bivvy, solo tent, solo camp*, solo backpack*, solo hik*", likely: "solo" }
        de: { label: Eine, for: "1 person, 1 personen, einmannzelt, 1 mann, solo, 1p" }
        fr: { label: Une, for: "1 place, 1 personne, une personne, solo, 1p" }
        es: { label: Una, for: "1 persona, 1 plaza, una persona, individual, 1p" }
        pt: { label: Uma, for: "1 pessoa, uma pessoa, individual, 1 lugar, 1p" }
      two:
        en: { label: Two, for: "2 person, two person, 2p, 2 man, two man, 2 people, two people, sleeps 2, sleeps two, 2 berth, for couples, for a couple", likely: "couple" }
        de: { label: Zwei, for: "2 personen, zwei personen, 2 mann, zweimannzelt, 2p, für paare" }
        fr: { label: Deux, for: "2 places, 2 personnes, deux personnes, biplace, 2p, pour un couple" }
        es: { label: Dos, for: "2 personas, 2 plazas, dos personas, pareja, 2p" }
        pt: { label: Duas, for: "2 pessoas, duas pessoas, casal, 2 lugares, 2p" }
      four:
        en: { label: Three or four, for: "3 person, 4 person, three person, four person, 3p, 4p, 3 man, 4 man, 3 people, 4 people, sleeps 3, sleeps 4, 4 berth, family of four" }
        de: { label: Drei oder vier, for: "3 personen, 4 personen, 3 mann, 4 mann, 3p, 4p" }
        fr: { label: Trois ou quatre, for: "3 places, 4 places, 3 personnes, 4 personnes, 3p, 4p" }
        es: { label: Tres o cuatro, for: "3 personas, 4 personas, 3 plazas, 4 plazas, 3p, 4p" }
        pt: { label: Três ou quatro, for: "3 pessoas, 4 pessoas, 3 lugares, 4 lugares, 3p, 4p" }
      more:
        en: { label: Five or more, for: "5 person, 6 person, 8 person, 10 person, six person, 6p, 8p, 5 man, 6 man, 8 man, 6 people, sleeps 5, sleeps 6, sleeps 8, large family" }
        de: { label: Fünf oder mehr, for: "5 personen, 6 personen, 8 personen, 6 mann, gruppenzelt" }
        fr: { label: Cinq ou plus, for: "5 places, 6 places, 8 places, 5 personnes, 6 personnes, 8 personnes" }
        es: { label: Cinco o más, for: "5 personas, 6 personas, 8 personas, 5 plazas, 6 plazas, 8 plazas" }
        pt: { label: Cinco ou mais, for: "5 pessoas, 6 pessoas, 7 pessoas, 8 pessoas, 10 pessoas" }
  season:
    kind: pick-one
    ordered: true
    types: [tents, sleeping, footwear, clothing]
    text: { en: "How cold will it get?", de: "Wie kalt wird es unterwegs?", fr: "Quelles températures vous attendent ?", es: "¿Cuánto frío hará?", pt: "Quanto frio você vai pegar?" }
    answers:
      summer:
        en: { label: Summer warmth, for: "summer, warm weather, warm night, hot weather, 1 season, 2 season, two season, tropical, desert heat", likely: "desert" }
        de: { label: Sommerlich warm, for: "sommer*, warme nächte, tropen*, 1 jahreszeit, 2 jahreszeiten, heißes wetter" }
        fr: { label: Douceur estivale, for: "d'été, en été, estival*, 2 saisons, temps chaud, nuits chaudes" }
        es: { label: Tiempo de verano, for: "verano, clima cálido, noches cálidas, 2 estaciones, tropical, tiempo caluroso" }
        pt: { label: Clima quente, for: "verão, clima quente, noites quentes, 2 estações, tropical, tempo quente" }
      three-season:
        en: { label: Cool nights, for: "3 season, three season, autumn, shoulder season, cool night, chilly night, cool weather, spring to autumn, spring to fall, spring and autumn, spring and fall, spring summer, spring season", likely: "spring", ignore: "spring loaded, spring clip, spring steel" }
        de: { label: Kühle Nächte, for: "3 jahreszeiten, drei jahreszeiten, frühling, herbst, kühle nächte, übergangszeit" }
        fr: { label: Nuits fraîches, for: "3 saisons, trois saisons, mi saison, printemps, automne, nuits fraîches, intersaison" }
        es: { label: Noches frescas, for: "3 estaciones, tres estaciones, primavera, otoño, noches frescas, entretiempo" }
        pt: { label: Noites frescas, for: "3 estações, três estações, meia estação, outono, frio moderado, primavera, noites frescas" }
      winter:
        en: { label: Frost and snow, for: "4 season, four season, winter, sub zero, below freezing, extreme cold, cold weather, arctic, 0 degree, in snow, in the snow, snow load, snow skirt", likely: "snow", ignore: "arctic blue, arctic white" }
        de: { label: Frost und Schnee, for: "4 jahreszeiten, vier jahreszeiten, winter*, schnee*, minusgrade*, frost, extreme kälte, eiseskälte" }
        fr: { label: Gel et neige, for: "4 saisons, quatre saisons, hiver*, neige, grand froid, températures négatives, froid extrême" }
        es: { label: Heladas y nieve, for: "4 estaciones, cuatro estaciones, invierno, invernal, nieve, bajo cero, frío extremo, temperaturas negativas" }
        pt: { label: Geada e neve, for: "4 estações, quatro estações, inverno, neve, frio extremo, temperaturas negativas, abaixo de zero" }
  job:
    kind: tick-any
    broad: true
    text: { en: "What should it do for you?", de: "Wofür brauchen Sie es?", fr: "À quoi doit-il vous servir ?", es: "¿Para qué lo necesitas?", pt: "Para que você precisa?" }
    answers:
      shelter:
        en: { label: Give me shelter, for: "tent, tarp, shelter, awning, bivy, rainfly", likely: "pitched, canopy", ignore: "tent peg, in my tent, in your tent" }
        de: { label: Ein Dach bieten, for: "zelt, *zelt, tarp, biwaksack, sonnensegel" }
        fr: { label: M'abriter, for: "tente, tarp, abri, auvent" }
        es: { label: Darme refugio, for: "tienda de campaña, carpa, toldo, refugio" }
        pt: { label: Me abrigar, for: "barraca, tenda, toldo, abrigo" }
      sleep:
        en: { label: Help me sleep, for: "sleeping bag, sleeping pad, sleeping mat, air mattress, airbed, camp bed, cot, pillow, slept well, night's sleep" }
        de: { label: Gut schlafen, for: "*schlafsack, isomatte, luftmatratze, feldbett, kissen" }
        fr: { label: Bien dormir, for: "sac de couchage, matelas, lit de camp, oreiller" }
        es: { label: Dormir bien, for: "saco de dormir, esterilla, colchoneta, almohada" }
        pt: { label: Dormir bem, for: "saco de dormir, isolante térmico, colchão inflável, travesseiro" }
      carry:
        en: { label: Carry my gear, for: "backpack, rucksack, daypack, duffel, hip belt, carries well, stuff sack, dry bag", ignore: "in my backpack, in your backpack" }
        de: { label: Ausrüstung tragen, for: "*rucksack, packsack, hüftgurt, tragesystem" }
        fr: { label: Porter mes affaires, for: "sac à dos, portage, sac étanche" }
        es: { label: Llevar mi equipo, for: "mochila, petate, bolsa estanca" }
        pt: { label: Levar meu equipamento, for: "mochila, cargueira, saco estanque" }
      cook:
        en: { label: Cook and eat, for: "stove, cookset, cookware, cooking, cooked, mess kit, spork, cool box, camping kettle", likely: "kettle" }
        de: { label: Kochen und essen, for: "*kocher, kochgeschirr, kochen, kühlbox, campingküche, kochtopf" }
        fr: { label: Cuisiner et manger, for: "réchaud, popote, cuisiner, glacière, bouilloire, cuisson" }
        es: { label: Cocinar y comer, for: "hornillo, cocinar, menaje, nevera, anafe, cocinilla, olla" }
        pt: { label: Cozinhar e comer, for: "fogareiro, cozinhar, panela, caixa térmica, fogão, geleira" }
      warm:
        en: { label: Keep me warm, for: "keeps you warm, kept me warm, keeps me warm, down jacket, fleece, base layer, insulated jacket, toasty" }
        de: { label: Mich warm halten, for: "hält warm, daunenjacke, fleece*, wärmend*" }
        fr: { label: Me tenir chaud, for: "tient chaud, doudoune, polaire, sous vêtement thermique" }
        es: { label: Abrigarme, for: "abriga, plumífero, forro polar, camiseta térmica" }
        pt: { label: Me aquecer, for: "mantém aquecido, jaqueta de pluma, fleece, segunda pele" }
      walk:
        en: { label: Walk in comfort, for: "hiking boot, walking boot, hiking shoe, trekking pole, walking pole, hiking sock, ankle support, no blisters" }
        de: { label: Bequem wandern, for: "wanderschuh*, wanderstiefel, trekkingstöcke, wandersocken" }
        fr: { label: Marcher à l'aise, for: "chaussure de randonnée, bâton de marche, bâton de randonnée" }
        es: { label: Caminar a gusto, for: "botas de montaña, botas de senderismo, bastones" }
        pt: { label: Caminhar com conforto, for: "bota de trilha, tênis de trilha, bastão de caminhada" }
      sit:
        en: { label: Sit and relax, for: "chair, stool, hammock, camp table, camping table, lounger" }
        de: { label: Sitzen und entspannen, for: "*stuhl, hocker, hängematte, campingtisch" }
        fr: { label: M'asseoir et me détendre, for: "chaise, fauteuil, hamac, table de camping" }
        es: { label: Sentarme y descansar, for: "silla, taburete, hamaca, mesa plegable" }
        pt: { label: Sentar e relaxar, for: "cadeira, banqueta, rede de descanso, mesa dobrável" }
      light:
        en: { label: Light the way, for: "headlamp, head torch, lantern, flashlight, torch, lumens" }
        de: { label: Licht machen, for: "stirnlampe, laterne, taschenlampe, lumen" }
        fr: { label: M'éclairer, for: "lampe frontale, lanterne, lampe torche, lumens" }
        es: { label: Alumbrarme, for: "linterna, farol, lúmenes" }
        pt: { label: Iluminar, for: "lanterna, lampião, lúmens" }
      water:
        en: { label: Have drinking water, for: "water filter, water purif*, water bottle, hydration bladder, hydration reservoir, canteen" }
        de: { label: Trinkwasser haben, for: "wasserfilter, trinkflasche, trinkblase" }
        fr: { label: Avoir de l'eau potable, for: "filtre à eau, gourde, poche à eau" }
        es: { label: Tener agua potable, for: "filtro de agua, cantimplora, bolsa de hidratación" }
        pt: { label: Ter água potável, for: "filtro de água, cantil, reservatório de hidratação" }
  matters:
    kind: tick-any
    text: { en: "What matters most in your gear?", de: "Was ist Ihnen bei der Ausrüstung am wichtigsten?", fr: "Qu'est-ce qui compte le plus dans votre équipement ?", es: "¿Qué valoras más en tu equipo?", pt: "O que mais importa no seu equipamento?" }
    answers:
      light:
        en: { label: Low weight, for: "ultralight, ultra light, lightweight, light weight, superlight, featherweight, dyneema, every gram, every ounce", likely: "titanium" }
        de: { label: Geringes Gewicht, for: "ultraleicht*, leichtgewicht*, geringes gewicht, superleicht*, titan, ultralight" }
        fr: { label: La légèreté, for: "ultraléger, ultralégère, léger, légère, légèreté, titane" }
        es: { label: Poco peso, for: "ultraliger*, liger*, livian*, titanio, poco peso" }
        pt: { label: Pouco peso, for: "ultraleve, leve, leveza, titânio, baixo peso" }
      small:
        en: { label: Packs small, for: "packable, packs small, packs down, compact, compressible, small pack size, collapsible, folds flat" }
        de: { label: Kleines Packmaß, for: "klein* packmaß, kompakt*, komprimierbar*, faltbar*, platzsparend*" }
        fr: { label: Un faible encombrement, for: "compact*, compressible, peu encombrant*, faible encombrement, pliable" }
        es: { label: Ocupa poco, for: "compact*, comprimible, ocupa poco, plegable, poco volumen" }
        pt: { label: Ocupa pouco espaço, for: "compact*, pouco espaço, dobrável, pouco volume" }
      weather:
        en: { label: Weatherproofing, for: "waterproof, weatherproof, stormproof, windproof, taped seams, gore tex, gtx, heavy rain, high winds, stayed dry, kept us dry, kept me dry, no leaks, downpour" }
        de: { label: Wetterschutz, for: "wasserdicht*, wetterfest*, sturmfest*, winddicht*, gore tex, gtx" }
        fr: { label: La protection contre les intempéries, for: "imperméable, étanche, intempéries, résiste au vent, gore tex, gtx" }
        es: { label: Protección contra el mal tiempo, for: "impermeable, costuras selladas, resistente al viento, gore tex, gtx" }
        pt: { label: Proteção contra o tempo, for: "impermeável, costuras seladas, resistente ao vento, gore tex, gtx" }
      setup:
        en: { label: Quick setup, for: "easy setup, easy set up, quick setup, easy to set up, easy to pitch, quick pitch, easy pitch, air tent, self inflating, sets up in, instant tent, instant setup, went up in, up in minutes, pop up tent, pop up design, pops up", likely: "pop up" }
        de: { label: Schneller Aufbau, for: "schnell* aufbau, einfach* aufbau, schnell aufgebaut, wurfzelt, luftzelt, selbstaufblasend*" }
        fr: { label: Un montage rapide, for: "montage rapide, montage facile, facile à monter, instantané*, autogonflant*" }
        es: { label: Montaje rápido, for: "montaje rápido, fácil montaje, fácil de montar, instantáne*, autoinflable" }
        pt: { label: Montagem rápida, for: "montagem rápida, fácil montagem, fácil de montar, automática, autoinflável" }
      comfort:
        en: { label: Room and comfort, for: "spacious, roomy, standing height, extra wide, extra thick, plush, reclining, home comforts, room to stand, stand up in", likely: "stand up, blackout" }
        de: { label: Platz und Komfort, for: "geräumig*, stehhöhe, extra breit*, extra dick*, abgedunkelt*, schlafkomfort" }
        fr: { label: L'espace et le confort, for: "spacieu*, hauteur debout, extra large, grand confort, occultant*" }
        es: { label: Espacio y comodidad, for: "espacios*, amplia, amplio, extra anch*, reclinable, gran confort" }
        pt: { label: Espaço e conforto, for: "espaços*, ampla, amplo, extra larg*, reclinável, blackout" }
      tough:
        en: { label: Toughness, for: "heavy duty, rugged, bombproof, hard wearing, abrasion resistant, cordura, tear resistant, held up, holds up, sturdy, tough fabric, tough enough, super tough, tough and", likely: "tough" }
        de: { label: Robustheit, for: "robust*, strapazierfähig*, abriebfest*, reißfest*, cordura" }
        fr: { label: La robustesse, for: "robuste, résistant à l'abrasion, indéchirable, cordura, solide" }
        es: { label: Resistencia, for: "robust*, resistente a la abrasión, antidesgarro, cordura, muy resistente" }
        pt: { label: Resistência, for: "robust*, resistente à abrasão, antirrasgo, cordura, reforçad*" }
      air:
        en: { label: Good airflow, for: "breathable, ventilation, ventilated, airflow, mesh panel, mesh back, pit zips" }
        de: { label: Gute Belüftung, for: "atmungsaktiv*, belüft*, netzrücken, ventilation" }
        fr: { label: Une bonne aération, for: "respirant*, aération, ventilation, ventilé*" }
        es: { label: Buena ventilación, for: "transpirable, ventilación, ventilad*, respirable" }
        pt: { label: Boa ventilação, for: "respirável, ventilação, ventilad*, arejad*" }
      insects:
        en: { label: Insect protection, for: "mosquito*, insect, bug net, bug proof, no see um, midge" }
        de: { label: Insektenschutz, for: "moskito*, insektenschutz, mücken*, fliegengitter" }
        fr: { label: Une protection anti-insectes, for: "moustiquaire, moustique, anti insectes" }
        es: { label: Protección contra insectos, for: "mosquiter*, antimosquitos, insectos" }
        pt: { label: Proteção contra insetos, for: "mosquiteir*, mosquito, insetos" }
  sleep:
    kind: tick-any
    types: [sleeping]
    text: { en: "How do you like to sleep?", de: "Wie schlafen Sie am liebsten?", fr: "Comment aimez-vous dormir ?", es: "¿Cómo te gusta dormir?", pt: "Como você gosta de dormir?" }
    answers:
      snug:
        en: { label: Wrapped up snugly, for: "mummy, draft collar, draught collar, cold sleeper, sleep cold, snug fit", likely: "snug" }
        de: { label: Eng eingekuschelt, for: "mumie*, wärmekragen, frostbeule, körpernah*" }
        fr: { label: Bien emmitouflé, for: "sarcophage, momie, collerette, frileu*" }
        es: { label: Bien arropado, for: "momia, collarín térmico, frioler*, sarcófago" }
        pt: { label: Bem aconchegado, for: "sarcófago, múmia, colar térmico, friorent*" }
      roomy:
        en: { label: With room to move, for: "rectangular, envelope, extra wide, roomy, toss and turn, quilt, spoon shape*", likely: "spoon" }
        de: { label: Mit Bewegungsfreiheit, for: "deckenschlafsack, rechteckig*, eiform, extra breit*, bewegungsfreiheit" }
        fr: { label: Avec de l'espace, for: "rectangulaire, couverture, extra large, spacieu*" }
        es: { label: Con espacio, for: "rectangular, extra ancho, tipo sobre, espacios*" }
        pt: { label: Com espaço, for: "retangular, envelope, extra largo, espaços*" }
      side:
        en: { label: On my side, for: "side sleep*, on my side, on your side, spoon shape*", likely: "extra thick, spoon" }
        de: { label: Auf der Seite, for: "seitenschläfer*, seitenlage, extra dick*" }
        fr: { label: Sur le côté, for: "sur le côté, dormeur latéral, extra épais" }
        es: { label: De lado, for: "dormir de lado, duermen de lado, extragrues*" }
        pt: { label: De lado, for: "dormir de lado, dorme de lado, extra grosso" }
      double:
        en: { label: Side by side, for: "double sleeping, double mat*, double air*, doublewide, queen, 2 person, two person, zip together, couples" }
        de: { label: Zu zweit, for: "doppelschlafsack, doppelmatte, 2 personen, koppelbar*" }
        fr: { label: À deux, for: "2 places, 2 personnes, jumelable, couchage double" }
        es: { label: En pareja, for: "saco doble, colchón doble, 2 personas, acoplable, matrimonio" }
        pt: { label: A dois, for: "casal, 2 pessoas, acoplável, queen" }
  cooking:
    kind: tick-any
    types: [kitchen]
    text: { en: "What will you make outdoors?", de: "Was bereiten Sie unterwegs zu?", fr: "Que préparerez-vous en plein air ?", es: "¿Qué vas a preparar al aire libre?", pt: "O que você vai preparar ao ar livre?" }
    answers:
      boil:
        en: { label: Drinks and quick meals, for: "boil time, boils, boil water, boiling water, coffee, freeze dried, dehydrated, kettle, just add water" }
        de: { label: Getränke und Schnelles, for: "wasser kochen, kochzeit, kaffee*, gefriergetrocknet*, *kessel" }
        fr: { label: Boissons et plats rapides, for: "ébullition, bouillir, café, lyophilisé*, bouilloire" }
        es: { label: Bebidas y platos rápidos, for: "hervir, ebullición, café, liofilizad*, hervidor" }
        pt: { label: Bebidas e pratos rápidos, for: "ferver, fervura, café, liofilizad*, chaleira" }
      meals:
        en: { label: Proper meals, for: "two burner, 2 burner, double burner, simmer*, frying pan, skillet, griddle, dutch oven, family meals" }
        de: { label: Richtige Mahlzeiten, for: "zweiflamm*, 2 flammig*, köcheln, pfanne, dutch oven" }
        fr: { label: De vrais repas, for: "2 feux, deux feux, mijoter, poêle, plancha" }
        es: { label: Comidas completas, for: "2 fuegos, dos fuegos, fuego lento, sartén, plancha" }
        pt: { label: Refeições completas, for: "2 bocas, duas bocas, frigideira, fogo baixo, chapa" }
      grill:
        en: { label: Barbecues, for: "grill, grilling, bbq, barbecue, campfire, fire pit, open fire, charcoal grill", likely: "charcoal" }
        de: { label: Gegrilltes, for: "grill*, lagerfeuer, feuerschale, holzkohle" }
        fr: { label: Des grillades, for: "gril*, barbecue, feu de camp, braise" }
        es: { label: Barbacoas, for: "barbacoa, parrilla, hoguera, brasa" }
        pt: { label: Churrasco, for: "churrasc*, grelha, fogueira, brasa" }
      cold:
        en: { label: Chilled food and drinks, for: "cooler, cool box, ice retention, keeps cold, fridge, holds ice" }
        de: { label: Gekühltes, for: "kühlbox, kühltasche, kühlakku, kühlleistung" }
        fr: { label: Des repas froids, for: "glacière, garde au frais, pain de glace, réfrigér*" }
        es: { label: Comida y bebida fría, for: "nevera, mantiene el frío, hielo, hielera" }
        pt: { label: Comida e bebida gelada, for: "cooler, caixa térmica, gelo, geladeira" }
