# Garden supplies, hydroponics, plant nutrients and grow lights.
name: { en: Garden and growing supplies, de: Garten- und Anbaubedarf, fr: Jardinage et culture, es: Jardinería y cultivo, pt: Jardinagem e cultivo }
needsFirst: true
about:
  en: "hydroponic*, grow tent, grow light, grow room, fertiliser, fertilizer, npk, coco coir, potting mix, perlite, ppfd, root zone, growers, gardening, raised bed, mycorrhiza*, irrigation"
  de: "hydroponi*, growbox, pflanzenlampe, *dünger, npk, blumenerde, hochbeet, bewässerung, gewächshaus"
  fr: "hydroponi*, chambre de culture, lampe horticole, engrais, npk, terreau, jardinage, arrosage"
  es: "hidropon*, armario de cultivo, fertilizante, abono, npk, sustrato, jardinería, riego"
  pt: "hidropon*, estufa de cultivo, fertilizante, adubo, npk, substrato, jardinagem, irrigação"
types:
  nutrients:
    en: { label: Plant food, for: "fertiliser, fertilizer, plant food, plant feed, nutrient, bloom booster, root stimulator, cal mag, calmag, ph up, ph down, lawn feed, bone meal" }
    de: { label: Dünger, for: "*dünger, nährlösung, blütebooster, wurzelstimulator, hornspäne, calmag" }
    fr: { label: Engrais, for: "engrais, fertilisant, booster de floraison, stimulateur racinaire, solution nutritive" }
    es: { label: Abonos, for: "abono, fertilizante, estimulador de raíces, enraizante, solución nutritiva" }
    pt: { label: Adubos, for: "adubo, fertilizante, enraizador, solução nutritiva, farinha de osso" }
  media:
    en: { label: Soil and growing media, for: "potting mix, potting soil, compost, topsoil, coco coir, perlite, vermiculite, rockwool, clay pebbles, mulch, worm castings, growing medium" }
    de: { label: Erde und Substrate, for: "blumenerde, pflanzerde, anzuchterde, *substrat, perlite, blähton, steinwolle, rindenmulch" }
    fr: { label: Terreaux et substrats, for: "terreau, substrat, fibre de coco, perlite, billes d'argile, laine de roche, paillage" }
    es: { label: Sustratos, for: "sustrato, fibra de coco, perlita, vermiculita, lana de roca, humus de lombriz" }
    pt: { label: Substratos, for: "substrato, terra vegetal, fibra de coco, perlita, argila expandida, húmus de minhoca" }
  lights:
    en: { label: Grow lights, for: "grow light, led grow light, grow lamp, grow bulb, quantum board, hps lamp, cmh lamp, plant light, digital ballast" }
    de: { label: Pflanzenlampen, for: "pflanzenlampe*, pflanzenleuchte*, growlampe*, grow led, natriumdampflampe" }
    fr: { label: Lampes horticoles, for: "lampe horticole, led horticole, lampe de culture, éclairage horticole, lampe hps" }
    es: { label: Luces de cultivo, for: "luz de cultivo, lámpara de cultivo, led de cultivo, foco de cultivo, balastro" }
    pt: { label: Luzes de cultivo, for: "luz de cultivo, led grow, quantum board, lâmpada de cultivo, painel de cultivo" }
  climate:
    en: { label: Tents and climate, for: "grow tent, grow box, greenhouse, polytunnel, cold frame, inline fan, duct fan, carbon filter, clip fan, ducting, heat mat, propagator" }
    de: { label: Zelte und Klima, for: "growbox, growzelt, *gewächshaus, frühbeet, rohrventilator, aktivkohlefilter" }
    fr: { label: Serres et climat, for: "chambre de culture, tente de culture, serre de jardin, mini serre, extracteur d'air, filtre à charbon" }
    es: { label: Armarios y clima, for: "armario de cultivo, carpa de cultivo, invernadero, extractor de aire, filtro de carbón, propagador" }
    pt: { label: Estufas e clima, for: "estufa de cultivo, tenda de cultivo, estufa agrícola, exaustor, filtro de carvão" }
  watering:
    en: { label: Watering and hydroponics, for: "hydroponic system, hydroponic kit, dwc system, nft system, drip irrigation, irrigation kit, garden hose, sprinkler, watering can, water timer, ph meter, ec meter, ph pen" }
    de: { label: Bewässerung und Hydroponik, for: "hydroponik system, *bewässerung, gartenschlauch, gießkanne, rasensprenger, ph messgerät" }
    fr: { label: Arrosage et hydroponie, for: "système hydroponique, goutte à goutte, tuyau d'arrosage, arrosoir, arroseur, testeur ph" }
    es: { label: Riego e hidroponía, for: "sistema hidropónico, riego por goteo, manguera, regadera, aspersor, medidor de ph" }
    pt: { label: Irrigação e hidroponia, for: "sistema hidropônico, kit de irrigação, gotejador, mangueira, regador, aspersor, medidor de ph" }
  pots:
    en: { label: Pots and beds, for: "plant pot, flower pot, fabric pot, grow bag, planter, raised bed, raised garden bed, seed tray, net pot, trellis, plant support" }
    de: { label: Töpfe und Beete, for: "pflanztopf, blumentopf, pflanzkübel, hochbeet, anzuchtschale, rankhilfe" }
    fr: { label: Pots et bacs, for: "pot de fleurs, pot textile, jardinière, carré potager, plaque de semis, tuteur" }
    es: { label: Macetas y mesas de cultivo, for: "maceta, jardinera, mesa de cultivo, semillero, tutor" }
    pt: { label: Vasos e canteiros, for: "vaso de feltro, vaso para plantas, floreira, jardineira, sementeira, treliça" }
  protection:
    en: { label: Pest and weed control, for: "pest control, insecticide, pesticide, fungicide, herbicide, weed killer, weedkiller, neem oil, sticky trap, slug pellets, garden netting" }
    de: { label: Pflanzenschutz, for: "pflanzenschutz*, insektizid, fungizid, unkrautvernichter, neemöl, gelbtafel*, schneckenkorn" }
    fr: { label: Protection des plantes, for: "insecticide, fongicide, désherbant, huile de neem, anti limaces, bouillie bordelaise" }
    es: { label: Control de plagas, for: "insecticida, fungicida, herbicida, aceite de neem, jabón potásico" }
    pt: { label: Controle de pragas, for: "inseticida, fungicida, herbicida, óleo de neem, calda bordalesa" }
  garden-tools:
    en: { label: Garden tools, for: "garden tool, secateurs, pruner, pruning shears, loppers, garden trowel, spade, shovel, rake, hoe, garden fork, wheelbarrow, lawn mower, hedge trimmer, garden sprayer" }
    de: { label: Gartengeräte, for: "gartenschere, astschere, spaten, rechen, schubkarre, rasenmäher, heckenschere" }
    fr: { label: Outils de jardin, for: "sécateur, bêche, râteau, transplantoir, brouette, tondeuse à gazon, taille haie" }
    es: { label: Herramientas de jardín, for: "tijeras de podar, azada, rastrillo, carretilla, cortacésped, cortasetos" }
    pt: { label: Ferramentas de jardim, for: "tesoura de poda, enxada, rastelo, carrinho de mão, cortador de grama, roçadeira" }
uses: [experience, values]
questions:
  job:
    kind: tick-any
    broad: true
    text: { en: "What should it help you do?", de: "Wobei soll es helfen?", fr: "Pour quoi faire ?", es: "¿Con qué debe ayudarte?", pt: "No que deve ajudar?" }
    answers:
      feed:
        en: { label: Feed my plants, for: "fertiliser, fertilizer, plant food, npk, base nutrient, liquid feed, fertiliz*, fertilis*" }
        de: { label: Pflanzen düngen, for: "*dünger, düngen, npk" }
        fr: { label: Nourrir mes plantes, for: "engrais, fertilis*, npk" }
        es: { label: Abonar, for: "abono, fertiliz*, npk" }
        pt: { label: Adubar, for: "adubo, fertiliz*, npk" }
      pot:
        en: { label: Pot and plant, for: "repot*, potting, planter, plant pot, fabric pot, seed tray, grow bag, growing medium" }
        de: { label: Topfen und pflanzen, for: "umtopfen, blumenerde, pflanztopf, pflanzkübel" }
        fr: { label: Rempoter et planter, for: "rempot*, terreau, jardinière, pot de fleurs" }
        es: { label: Plantar y trasplantar, for: "trasplant*, maceta, jardinera, semillero" }
        pt: { label: Plantar e replantar, for: "replant*, vaso, jardineira, sementeira" }
      water:
        en: { label: Water, for: "watering can, hose, sprinkler, irrigation, dripper, water timer, soaker" }
        de: { label: Gießen, for: "gießkanne, *schlauch, bewässerung*, regner" }
        fr: { label: Arroser, for: "arrosoir, tuyau d'arrosage, arroseur, goutte à goutte" }
        es: { label: Regar, for: "regadera, manguera, aspersor, goteo" }
        pt: { label: Regar, for: "regador, mangueira, aspersor, gotejamento" }
      light:
        en: { label: Give them light, for: "grow light, grow lamp, full spectrum, ppfd, hps, quantum board" }
        de: { label: Licht geben, for: "pflanzenlampe, vollspektrum, ppfd" }
        fr: { label: Les éclairer, for: "lampe horticole, spectre complet, ppfd" }
        es: { label: Darles luz, for: "luz de cultivo, espectro completo, ppfd" }
        pt: { label: Dar luz, for: "luz de cultivo, full spectrum, ppfd" }
      shelter:
        en: { label: Shield from cold, for: "frost protection, garden fleece, cloche, heat mat, greenhouse heater, cold frame" }
        de: { label: Vor Kälte schützen, for: "frostschutz, gartenvlies, heizmatte, frühbeet" }
        fr: { label: Protéger du froid, for: "voile d'hivernage, tapis chauffant, châssis" }
        es: { label: Proteger del frío, for: "manta térmica, antiheladas, manta calefactora" }
        pt: { label: Proteger do frio, for: "manta térmica, proteção contra geada, tapete térmico" }
      prune:
        en: { label: Prune and trim, for: "pruner, pruning, secateurs, shears, lopper, hedge trimmer, deadheading" }
        de: { label: Schneiden, for: "gartenschere, astschere, heckenschere, rückschnitt" }
        fr: { label: Tailler, for: "sécateur, cisaille, ébrancheur, taille haie" }
        es: { label: Podar, for: "podar, tijeras de podar, cortasetos" }
        pt: { label: Podar, for: "podar, tesoura de poda, podador" }
      dig:
        en: { label: Dig and rake, for: "spade, shovel, trowel, hoe, rake, digging, garden fork" }
        de: { label: Graben und harken, for: "spaten, schaufel, hacke, rechen" }
        fr: { label: Bêcher et ratisser, for: "bêche, pelle, transplantoir, râteau" }
        es: { label: Cavar y rastrillar, for: "pala, azada, rastrillo, cavar" }
        pt: { label: Cavar e rastelar, for: "enxada, ancinho, rastelo, cavar" }
  crop:
    kind: tick-any
    text: { en: "What are you growing?", de: "Was bauen Sie an?", fr: "Que cultivez-vous ?", es: "¿Qué cultivas?", pt: "O que você cultiva?" }
    all: { en: "all plants, all types of plants, any plant, all crops", de: "alle pflanzen, universaldünger", fr: "toutes les plantes, toutes plantes, engrais universel", es: "todo tipo de plantas, todas las plantas", pt: "todos os tipos de plantas, todas as plantas" }
    answers:
      vegetables:
        en: { label: Vegetables, for: "vegetable, veggie, tomato, tomatoes, pepper, chilli, cucumber, potatoes, allotment, kitchen garden" }
        de: { label: Gemüse, for: "gemüse*, tomate*, gurke*, paprika, chili" }
        fr: { label: Légumes, for: "légume, potager, tomate, courgette, poivron" }
        es: { label: Hortalizas, for: "hortaliza, huerto, tomate, pimiento, verdura" }
        pt: { label: Hortaliças, for: "hortaliça, horta, tomate, pimenta, legume" }
      herbs:
        en: { label: Herbs and salads, for: "herb, basil, lettuce, leafy greens, microgreen, salad, mint, sprouts" }
        de: { label: Kräuter und Salat, for: "kräuter*, basilikum, salat*, microgreen" }
        fr: { label: Aromatiques et salades, for: "aromatique, basilic, salade, laitue, micro pousses" }
        es: { label: Aromáticas y lechugas, for: "aromática, albahaca, lechuga, microgreen, brotes" }
        pt: { label: Temperos e folhosas, for: "tempero, ervas, manjericão, alface, microverde" }
      fruit:
        en: { label: Fruit, for: "fruit tree, soft fruit, citrus, berry, berries, strawberr*, blueberr*, orchard, grape" }
        de: { label: Obst, for: "obst*, beeren*, erdbeer*, zitrus*" }
        fr: { label: Fruits, for: "fruitier, agrume, fraisier, petits fruits, verger" }
        es: { label: Frutales, for: "frutal*, cítrico, fresa, frutos rojos" }
        pt: { label: Frutíferas, for: "frutífera, citros, morango, pomar" }
      flowers:
        en: { label: Flowers and shrubs, for: "roses, shrub, bedding plants, perennial, flower bed, ornamental, hydrangea, hanging basket, flowering plants, hedge" }
        de: { label: Blumen und Sträucher, for: "rosen*, stauden*, sträucher, blühpflanze*, balkonblumen, hortensie*" }
        fr: { label: Fleurs et arbustes, for: "rosier, arbuste, massif, vivace, plantes fleuries" }
        es: { label: Flores y arbustos, for: "rosal*, arbusto, ornamental*, plantas de flor, geranio" }
        pt: { label: Flores e arbustos, for: "roseira, arbusto, ornamenta*, floríferas, rosa do deserto" }
      houseplants:
        en: { label: Houseplants, for: "houseplant, house plant, indoor plant, monstera, orchid, succulent, cactus, cacti, aroid, bonsai" }
        de: { label: Zimmerpflanzen, for: "zimmerpflanze*, grünpflanze*, orchidee*, kakteen, monstera" }
        fr: { label: Plantes d'intérieur, for: "plantes d'intérieur, plantes vertes, orchidée, cactus, monstera" }
        es: { label: Plantas de interior, for: "plantas de interior, plantas verdes, orquídea, cactus, suculenta" }
        pt: { label: Plantas de casa, for: "plantas de interior, folhagens, orquídea, cacto, suculenta" }
      lawn:
        en: { label: Lawn, for: "lawn, turf, grass, mowing" }
        de: { label: Rasen, for: "rasen*, mähen" }
        fr: { label: Pelouse, for: "pelouse, gazon, tonte" }
        es: { label: Césped, for: "césped, pasto, grama" }
        pt: { label: Gramado, for: "gramado, grama" }
  grow-place:
    kind: pick-one
    text: { en: "Where do you grow?", de: "Wo wachsen Ihre Pflanzen?", fr: "Où cultivez-vous ?", es: "¿Dónde cultivas?", pt: "Onde você cultiva?" }
    answers:
      home:
        en: { label: Windowsill or shelf, for: "windowsill, countertop, kitchen counter, desktop, shelf, apartment, houseplant, indoor garden", ignore: "shelf life" }
        de: { label: Fensterbank oder Regal, for: "fensterbank, regal, wohnung, zimmerpflanze*" }
        fr: { label: Fenêtre ou étagère, for: "rebord de fenêtre, étagère, appartement, potager d'intérieur" }
        es: { label: Ventana o estante, for: "ventana, estante, encimera, huerto de interior" }
        pt: { label: Janela ou prateleira, for: "janela, prateleira, apartamento, dentro de casa" }
      tent:
        en: { label: Tent or grow room, for: "grow tent, grow room, indoor grow*, indoor cultivation, 2x2, 2x4, 3x3, 4x4, 5x5, grow space" }
        de: { label: Growbox oder Anbauraum, for: "growbox, growzelt, growroom, indoor anbau, indoor grow*" }
        fr: { label: Chambre de culture, for: "chambre de culture, tente de culture, culture indoor, culture en intérieur" }
        es: { label: Armario o sala, for: "armario de cultivo, sala de cultivo, cultivo interior, cultivo indoor" }
        pt: { label: Tenda ou sala, for: "tenda, cultivo indoor, sala de cultivo, grow room" }
      greenhouse:
        en: { label: Greenhouse, for: "greenhouse, glasshouse, polytunnel, hoop house, high tunnel, cold frame" }
        de: { label: Gewächshaus, for: "*gewächshaus, gewächshäuser*, folientunnel, frühbeet" }
        fr: { label: Serre, for: "serre, tunnel, sous abri, châssis" }
        es: { label: Invernadero, for: "invernadero, túnel de cultivo" }
        pt: { label: Estufa, for: "estufa, casa de vegetação, cultivo protegido" }
      balcony:
        en: { label: Balcony or patio, for: "balcony, balconies, patio, terrace, container garden*, window box, hanging basket" }
        de: { label: Balkon oder Terrasse, for: "balkon*, terrasse*, kübelpflanze*" }
        fr: { label: Balcon ou terrasse, for: "balcon, terrasse, jardinière, balconnière" }
        es: { label: Balcón o terraza, for: "balcón, balcones, terraza, patio, huerto urbano" }
        pt: { label: Varanda ou terraço, for: "varanda, sacada, terraço, floreira" }
      garden:
        en: { label: Open garden, for: "outdoor, garden bed, raised bed, borders, allotment, yard, backyard, in ground, lawn" }
        de: { label: Garten, for: "freiland, beet, beete, hochbeet*, outdoor, rasen" }
        fr: { label: Jardin, for: "pleine terre, extérieur, massif, potager, pelouse" }
        es: { label: Jardín o huerto, for: "exterior, huerto, bancal, aire libre, césped" }
        pt: { label: Jardim ou quintal, for: "quintal, canteiro, ar livre, área externa, gramado" }
  grow-medium:
    kind: pick-one
    types: [nutrients, media, watering, pots]
    text: { en: "What do your plants grow in?", de: "Worin wachsen Ihre Pflanzen?", fr: "Dans quoi poussent vos plantes ?", es: "¿En qué medio crecen tus plantas?", pt: "Em que meio suas plantas crescem?" }
    all: { en: "all growing media, any growing medium, all substrates, any medium, all media", de: "alle substrate, jedes substrat", fr: "tous les substrats, tous substrats", es: "todo tipo de sustratos, cualquier sustrato", pt: "qualquer substrato, todos os substratos" }
    answers:
      soil:
        en: { label: Soil, for: "soil, potting mix, compost, peat, living soil, loam" }
        de: { label: Erde, for: "*erde, boden, kompost, torf" }
        fr: { label: Terre, for: "terre, terreau, compost, tourbe" }
        es: { label: Tierra, for: "tierra, suelo, turba, compost" }
        pt: { label: Terra, for: "terra, solo, turfa, composto orgânico" }
      coco:
        en: { label: Coco, for: "coco, coir, cocopeat, coconut fibre, coconut fiber" }
        de: { label: Kokos, for: "kokos*, coco, cocos" }
        fr: { label: Coco, for: "coco, fibre de coco" }
        es: { label: Coco, for: "coco, fibra de coco" }
        pt: { label: Coco, for: "coco, fibra de coco" }
      hydro:
        en: { label: Hydroponics, for: "hydro, hydroponic*, dwc, deep water culture, nft, aeroponic*, ebb and flow, flood and drain, rockwool, recirculating, kratky" }
        de: { label: Hydroponik, for: "hydro, hydroponi*, hydrokultur, aeroponi*, dwc, steinwolle" }
        fr: { label: Hydroponie, for: "hydro, hydroponi*, aéroponi*, dwc, laine de roche" }
        es: { label: Hidroponía, for: "hidro, hidropon*, aeropon*, dwc, lana de roca" }
        pt: { label: Hidroponia, for: "hidropon*, aeropon*, dwc, nft, lã de rocha" }
  grow-stage:
    kind: tick-any
    types: [nutrients, media, lights, climate, pots]
    text: { en: "Which stages of growth is it for?", de: "Für welche Wachstumsphasen suchen Sie etwas?", fr: "Pour quels stades de croissance ?", es: "¿Para qué fases del cultivo?", pt: "Para quais fases do cultivo?" }
    all: { en: "all stages, all growth stages, seed to harvest, full cycle, every stage", de: "alle phasen, alle wachstumsphasen, aussaat bis zur ernte", fr: "tous les stades, cycle complet", es: "todas las fases, todo el ciclo, ciclo completo", pt: "todas as fases, todo o ciclo, ciclo completo" }
    answers:
      start:
        en: { label: Seeds and cuttings, for: "seedling, seed starting, germinat*, cuttings, clone, cloning, propagat*, rooting, young plants" }
        de: { label: Anzucht, for: "anzucht*, aussaat*, keimung, steckling*, sämling*" }
        fr: { label: Semis et boutures, for: "semis, boutur*, germination, jeunes plants" }
        es: { label: Semillas y esquejes, for: "germina*, esqueje, plántula, semillero" }
        pt: { label: Sementes e mudas, for: "germina*, estaca, mudas, sementeira" }
      growth:
        en: { label: Leafy growth, for: "vegetative, veg stage, veg phase, leafy growth, leaf growth, foliage growth, high nitrogen, grow formula" }
        de: { label: Wachstum, for: "wachstumsphase, wuchsphase, vegetativ*, blattwachstum" }
        fr: { label: Croissance, for: "phase de croissance, végétati*, engrais de croissance, feuillage" }
        es: { label: Crecimiento, for: "fase de crecimiento, vegetativ*, abono de crecimiento, follaje" }
        pt: { label: Crescimento, for: "fase de crescimento, vegetativ*, vega, brotação" }
      bloom:
        en: { label: Flowering and fruiting, for: "bloom*, flowering, fruiting, fruit set, bud, ripening, pk booster, high potassium" }
        de: { label: Blüte und Frucht, for: "blüte*, fruchtbildung, reifephase, bloom" }
        fr: { label: Floraison et fructification, for: "floraison, fructification, maturation, bloom" }
        es: { label: Floración y fruto, for: "floración, fructificación, engorde, maduración" }
        pt: { label: Floração e frutos, for: "floração, frutificação, florescimento, maturação" }
  grow-problems:
    kind: tick-any
    concerns: true
    text: { en: "What would you like to put right?", de: "Was möchten Sie verbessern?", fr: "Quels problèmes souhaitez-vous régler ?", es: "¿Qué te gustaría solucionar?", pt: "O que você gostaria de resolver?" }
    answers:
      pests:
        en: { label: Pests, for: "pest, aphid, spider mite, thrips, whitefly, fungus gnat, slug, caterpillar, mealybug, insecticid*" }
        de: { label: Schädlinge, for: "schädling*, blattläuse, spinnmilben, trauermücken, schnecken*" }
        fr: { label: Ravageurs, for: "ravageur, puceron, cochenille, limace, araignées rouges" }
        es: { label: Plagas, for: "plaga, pulgón, cochinilla, araña roja, mosca blanca" }
        pt: { label: Pragas, for: "praga, pulgão, pulgões, cochonilha, ácaro, lagarta" }
      disease:
        en: { label: Mould and disease, for: "mildew, mold, mould, blight, botrytis, root rot, fungicid*, black spot, fungal disease" }
        de: { label: Pilzkrankheiten, for: "*mehltau, schimmel*, *fäule, pilzbefall, fungizid" }
        fr: { label: Maladies, for: "mildiou, oïdium, botrytis, pourriture, fongicide" }
        es: { label: Hongos, for: "oídio, mildiu, botritis, moho, fungicida" }
        pt: { label: Fungos, for: "oídio, míldio, mofo, podridão, fungicida" }
      yellowing:
        en: { label: Yellow leaves, for: "yellowing, yellow leaves, chlorosis, deficienc*, pale leaves, greener, cal mag" }
        de: { label: Gelbe Blätter, for: "gelbe blätter, chlorose, nährstoffmangel, eisenmangel" }
        fr: { label: Feuilles jaunes, for: "jaunissement, feuilles jaunes, chlorose, carence" }
        es: { label: Hojas amarillas, for: "hojas amarillas, clorosis, carencia, amarillea*" }
        pt: { label: Folhas amarelas, for: "folhas amarela*, clorose, deficiência, amarelamento" }
      roots:
        en: { label: Weak roots, for: "root growth, root development, stronger roots, weak roots, root mass, mycorrhiza*, transplant shock, air prun*" }
        de: { label: Schwache Wurzeln, for: "wurzelwachstum, wurzelbildung, mykorrhiza, bewurzel*" }
        fr: { label: Racines faibles, for: "enracinement, développement racinaire, mycorhize, stimulateur racinaire" }
        es: { label: Raíces débiles, for: "enraiza*, desarrollo radicular, micorriza, raíces fuertes" }
        pt: { label: Raízes fracas, for: "enraiza*, desenvolvimento radicular, micorriza, raízes fortes" }
      yield:
        en: { label: Small harvests, for: "yield, bigger harvest, larger fruit, more fruit, more flowers, bumper crop, poor harvest" }
        de: { label: Geringe Ernte, for: "ertrag*, erträge, reiche ernte, mehr blüten" }
        fr: { label: Petites récoltes, for: "rendement, récolte abondante, plus de fruits" }
        es: { label: Cosechas escasas, for: "mayor producción, cosecha abundante, más frutos, mayor cosecha" }
        pt: { label: Colheita fraca, for: "produtividade, colheita farta, mais frutos, maior produção" }
      drying:
        en: { label: Drying out, for: "self watering, automatic watering, water retention, moisture retention, drip irrigation, drought, dries out, forget to water" }
        de: { label: Austrocknen, for: "wasserspeicher*, automatische bewässerung, tropfbewässerung, austrocknen" }
        fr: { label: Manque d'eau, for: "réserve d'eau, arrosage automatique, rétention d'eau, sécheresse" }
        es: { label: Falta de agua, for: "autorriego, riego automático, retención de agua, sequía" }
        pt: { label: Falta de água, for: "autoirrigável, irrigação automática, retenção de água, gotejamento" }
      air:
        en: { label: Heat and smells, for: "odor, odour, smell, carbon filter, heat stress, ventilation, air circulation, humidity control", ignore: "low odor, low odour, pleasant smell, earthy smell" }
        de: { label: Hitze und Gerüche, for: "geruch*, gerüche, aktivkohle*, hitzestress, abluft*" }
        fr: { label: Chaleur et odeurs, for: "odeur, filtre à charbon, ventilation, stress thermique" }
        es: { label: Calor y olores, for: "olor, olores, antiolor, ventilación, estrés térmico" }
        pt: { label: Calor e odores, for: "odor, odores, cheiro, ventilação, exaustão" }
      weeds:
        en: { label: Weeds, for: "weeds, weeding, weeder, weedkiller, herbicide, dandelion" }
        de: { label: Unkraut, for: "unkraut*, unkräuter, jäten, herbizid" }
        fr: { label: Mauvaises herbes, for: "mauvaises herbes, désherb*, adventice" }
        es: { label: Malas hierbas, for: "malas hierbas, maleza, herbicida" }
        pt: { label: Ervas daninhas, for: "daninha, capina*, herbicida, tiririca" }
  feed-form:
    kind: pick-one
    types: [nutrients]
    text: { en: "How do you like to feed your plants?", de: "Wie düngen Sie am liebsten?", fr: "Comment préférez-vous fertiliser ?", es: "¿Cómo prefieres abonar?", pt: "Como você prefere adubar?" }
    answers:
      water:
        en: { label: When I water, for: "liquid, water soluble, dilute, ml per litre, ml per gallon, fertigation" }
        de: { label: Beim Gießen, for: "flüssig*, wasserlöslich*, gießwasser" }
        fr: { label: À l'arrosage, for: "liquide, soluble, diluer, eau d'arrosage" }
        es: { label: Con el riego, for: "líquido, soluble, diluir, agua de riego" }
        pt: { label: Na rega, for: "líquido, solúvel, diluir, fertirrigação" }
      slow:
        en: { label: Once in a while, for: "slow release, controlled release, granul*, pellet, spikes, top dress*, dry amendment" }
        de: { label: Auf Vorrat, for: "langzeit*, granulat, düngestäbchen, pellet" }
        fr: { label: De temps en temps, for: "libération lente, granulé, bâtonnet, longue durée" }
        es: { label: De vez en cuando, for: "liberación lenta, granulado, barritas, liberación controlada" }
        pt: { label: De vez em quando, for: "liberação lenta, granulado, bastão, liberação controlada" }
      spray:
        en: { label: As a leaf spray, for: "foliar, leaf spray, mist, spray on" }
        de: { label: Als Blattspray, for: "blattdüng*, blattspray, sprühen" }
        fr: { label: En pulvérisation, for: "foliaire, pulvéris*, vaporis*" }
        es: { label: Pulverizando las hojas, for: "foliar, pulveriz*, spray" }
        pt: { label: Borrifando as folhas, for: "foliar, pulveriz*, borrif*" }
