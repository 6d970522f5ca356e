# Garden supplies, hydroponics, plant nutrients and grow lights.
name: { en: Garden and growing supplies, de: Garten- und Anbaubedarf, fr: Jardinage et culture, es: Jardinería y cultivo, pt: Jardinagem e cultivo }
about:
  en: "hydroponic*, grow tent, grow light, grow room, fertiliser, fertilizer, npk, coco coir, potting mix, perlite, ppfd, root zone, growers, gardening, raised bed, mycorrhiza*, irrigation, plant growth, vegetative, foliar, root growth, nutrient uptake, your plants"
  de: "hydroponi*, growbox, pflanzenlampe, *dünger, npk, blumenerde, hochbeet, bewässerung, gewächshaus"
  fr: "hydroponi*, chambre de culture, lampe horticole, engrais, npk, terreau, jardinage, arrosage"
  es: "hidropon*, armario de cultivo, fertilizante, abono, npk, sustrato, jardinería, riego"
  pt: "hidropon*, estufa de cultivo, fertilizante, adubo, npk, substrato, jardinagem, irrigação"
types:
  nutrients:
    en: { label: Plant food, for: "fertiliser, fertilizer, plant food, plant feed, nutrient, bloom booster, root stimulator, cal mag, calmag, ph up, ph down, lawn feed, bone meal, tomato feed, tomato food, rose food, lawn food, liquid feed, seaweed extract, kelp meal, blood meal, fish emulsion, bat guano, chicken manure, garden lime, rooting hormone, rooting gel, rooting powder, mycorrhizal fungi, humic acid, biostimulant, pk booster" }
    de: { label: Dünger, for: "*dünger, nährlösung, blütebooster, wurzelstimulator, hornspäne, calmag, düngestäbchen, hornmehl, gartenkalk, bewurzelungspulver, pflanzenstärkung*, mykorrhiza" }
    fr: { label: Engrais, for: "engrais, fertilisant, booster de floraison, stimulateur racinaire, solution nutritive, hormone de bouturage, purin d'ortie, corne broyée, sang séché, mycorhizes, amendement" }
    es: { label: Abonos, for: "abono, fertilizante, estimulador de raíces, enraizante, solución nutritiva, bioestimulante, estimulador de floración, micorrizas, guano, quelato de hierro" }
    pt: { label: Adubos, for: "adubo, fertilizante, enraizador, solução nutritiva, farinha de osso, bioestimulante, torta de mamona, calcário dolomítico, bokashi, esterco" }
  media:
    en: { label: Soil and growing media, for: "potting mix, potting soil, compost, topsoil, coco coir, perlite, vermiculite, rockwool, clay pebbles, mulch, worm castings, growing medium, garden soil, top soil, soil mix, seed starting mix, cactus mix, orchid bark, peat moss, sphagnum, coir, leca, biochar, horticultural grit, bark chippings, soil improver, soil conditioner, starter plugs, peat pellets, propagation supplies, grow media, growing media" }
    de: { label: Erde und Substrate, for: "blumenerde, pflanzerde, anzuchterde, *substrat, perlite, blähton, steinwolle, rindenmulch, kokoserde, kräutererde, gemüseerde, orchideenerde, hochbeeterde, graberde, quelltabletten, pinienrinde" }
    fr: { label: Terreaux et substrats, for: "terreau, substrat, fibre de coco, perlite, billes d'argile, laine de roche, paillage, terre de bruyère, tourbe, sphaigne, pouzzolane, écorces de pin, lombricompost" }
    es: { label: Sustratos, for: "sustrato, fibra de coco, perlita, vermiculita, lana de roca, humus de lombriz, turba, tierra para macetas, tierra abonada, tierra de hoja, mantillo, composta, arlita, corteza de pino" }
    pt: { label: Substratos, for: "substrato, terra vegetal, fibra de coco, perlita, argila expandida, húmus de minhoca, turfa, terra adubada, casca de pinus, esfagno, vermiculita, lã de rocha" }
  lights:
    en: { label: Grow lights, for: "grow light, led grow light, grow lamp, grow bulb, quantum board, hps lamp, cmh lamp, plant light, digital ballast, grow led, grow light bar, hps bulb, metal halide lamp, grow reflector, light hanger, rope ratchet, electronic ballast, magnetic ballast, light mover, reflective film, mylar" }
    de: { label: Pflanzenlampen, for: "pflanzenlampe*, pflanzenleuchte*, growlampe*, grow led, natriumdampflampe, pflanzenlicht, wachstumslampe*, vorschaltgerät" }
    fr: { label: Lampes horticoles, for: "lampe horticole, led horticole, lampe de culture, éclairage horticole, lampe hps, panneau led horticole, ampoule horticole, lampe de croissance" }
    es: { label: Luces de cultivo, for: "luz de cultivo, lámpara de cultivo, led de cultivo, foco de cultivo, balastro, luminaria de cultivo, panel led de cultivo, foco de sodio" }
    pt: { label: Luzes de cultivo, for: "luz de cultivo, led grow, quantum board, lâmpada de cultivo, painel de cultivo, luminária de cultivo, painel led grow, lâmpada de sódio" }
  climate:
    en: { label: Tents and climate, for: "grow tent, grow box, greenhouse, polytunnel, cold frame, inline fan, duct fan, carbon filter, clip fan, ducting, heat mat, propagator, mini greenhouse, glasshouse, cloche, row cover, garden fleece, frost cloth, shade cloth, shade netting, greenhouse heater, fan controller, humidity controller, humidity dome, exhaust fan, oscillating fan, air filtration, odor control, odour control, odor neutralizer, co2 enrichment, carbon dioxide enrichment, environmental control, inline blower" }
    de: { label: Zelte und Klima, for: "growbox, growzelt, *gewächshaus, frühbeet, rohrventilator, aktivkohlefilter, gewächshäuser, folientunnel, gartenvlies, schattiernetz, abluftset, tomatenhaus" }
    fr: { label: Serres et climat, for: "chambre de culture, tente de culture, serre de jardin, mini serre, extracteur d'air, filtre à charbon, serre tunnel, voile d'hivernage, voile de forçage, filet d'ombrage, tapis chauffant" }
    es: { label: Armarios y clima, for: "armario de cultivo, carpa de cultivo, invernadero, extractor de aire, filtro de carbón, propagador, malla sombra, malla de sombreo, media sombra, manta antiheladas, carpa indoor" }
    pt: { label: Estufas e clima, for: "estufa de cultivo, tenda de cultivo, estufa agrícola, exaustor, filtro de carvão, sombrite, tela de sombreamento, mini estufa, estufa de jardim" }
  watering:
    en: { label: Watering and hydroponics, for: "hydroponic system, hydroponic kit, dwc system, nft system, drip irrigation, irrigation kit, garden hose, sprinkler, watering can, water timer, ph meter, ec meter, ph pen, hose reel, hose nozzle, hose connector, hosepipe, soaker hose, watering wand, drip line, drip emitter, irrigation timer, water butt, rain barrel, plant mister, watering globe, air stone, submersible pump, tds meter, ec pen, calibration solution, water filtration, reverse osmosis, water pump, air pump, reservoir tank" }
    de: { label: Bewässerung und Hydroponik, for: "hydroponik system, *bewässerung, gartenschlauch, gießkanne, rasensprenger, ph messgerät, schlauchwagen, schlauchtrommel, tropfschlauch, gießbrause, regentonne, bewässerungscomputer, bewässerungssystem, tauchpumpe" }
    fr: { label: Arrosage et hydroponie, for: "système hydroponique, goutte à goutte, tuyau d'arrosage, arrosoir, arroseur, testeur ph, programmateur d'arrosage, pistolet d'arrosage, dévidoir, goutteur, récupérateur d'eau, oya" }
    es: { label: Riego e hidroponía, for: "sistema hidropónico, riego por goteo, manguera, regadera, aspersor, medidor de ph, programador de riego, pistola de riego, kit de riego, gotero de riego, portamangueras, bomba sumergible" }
    pt: { label: Irrigação e hidroponia, for: "sistema hidropônico, kit de irrigação, gotejador, mangueira, regador, aspersor, medidor de ph, esguicho, rega gota a gota, programador de rega, temporizador de irrigação, enrolador de mangueira, bomba submersa" }
  pots:
    en: { label: Pots and beds, for: "plant pot, flower pot, fabric pot, grow bag, planter, raised bed, raised garden bed, seed tray, net pot, trellis, plant support, nursery pot, terracotta pot, air pot, pot saucer, plant saucer, window box, hanging basket, propagation tray, plug tray, plant stand, plant stake, plant ties, plant labels, tomato cage, moss pole, garden canes, compost bin, composter, lawn edging" }
    de: { label: Töpfe und Beete, for: "pflanztopf, blumentopf, pflanzkübel, hochbeet, anzuchtschale, rankhilfe, übertopf, übertöpfe, pflanztöpfe, blumentöpfe, blumenkasten, balkonkasten, pflanzsack, blumenampel, spalier, pflanzstab, komposter" }
    fr: { label: Pots et bacs, for: "pot de fleurs, pot textile, jardinière, carré potager, plaque de semis, tuteur, cache pot, balconnière, bac à fleurs, pot en terre cuite, treillis de jardin, composteur" }
    es: { label: Macetas y mesas de cultivo, for: "maceta, jardinera, mesa de cultivo, semillero, tutor, macetero, matera, bandeja de germinación, almácigo, huerto urbano, celosía, compostador, compostera" }
    pt: { label: Vasos e canteiros, for: "vaso de feltro, vaso para plantas, floreira, jardineira, sementeira, treliça, cachepô, cachepot, vaso autoirrigável, vaso de barro, prato para vaso, bandeja de mudas, composteira, compostor" }
  protection:
    en: { label: Pest and weed control, for: "pest control, insecticide, pesticide, fungicide, herbicide, weed killer, weedkiller, neem oil, sticky trap, slug pellets, garden netting, insecticidal soap, bug spray for plants, miticide, moss killer, slug trap, slug killer, ant killer, mouse trap, rat trap, mole repellent, deer repellent, bird netting, insect netting, weed membrane, weed barrier, landscape fabric, nematodes, diatomaceous earth" }
    de: { label: Pflanzenschutz, for: "pflanzenschutz*, insektizid, fungizid, unkrautvernichter, neemöl, gelbtafel*, schneckenkorn, schädlingsfrei, schneckenzaun, unkrautvlies, vogelschutznetz, nematoden, ameisenköder, moosvernichter" }
    fr: { label: Protection des plantes, for: "insecticide, fongicide, désherbant, huile de neem, anti limaces, bouillie bordelaise, anti pucerons, anti fourmis, anti mousse, toile de paillage, filet anti insectes, terre de diatomée" }
    es: { label: Control de plagas, for: "insecticida, fungicida, herbicida, aceite de neem, jabón potásico, acaricida, plaguicida, antilimacos, malla antihierbas, trampa cromática, tierra de diatomeas" }
    pt: { label: Controle de pragas, for: "inseticida, fungicida, herbicida, óleo de neem, calda bordalesa, acaricida, formicida, lesmicida, mata mato, armadilha adesiva, terra de diatomáceas" }
  garden-tools:
    en: { label: Garden tools, for: "garden tool, secateurs, pruner, pruning shears, loppers, garden trowel, spade, shovel, rake, hoe, garden fork, wheelbarrow, lawn mower, hedge trimmer, garden sprayer, hand trowel, hand fork, hori hori, dibber, weeder, cultivator, pruning saw, hedge shears, garden shears, trimming scissors, bulb planter, garden kneeler, gardening gloves, garden gloves, lawnmower, robot mower, strimmer, string trimmer, grass trimmer, brush cutter, leaf blower, scarifier, tiller rotavator, pressure sprayer" }
    de: { label: Gartengeräte, for: "gartenschere, astschere, spaten, rechen, schubkarre, rasenmäher, heckenschere, gartenwerkzeug*, gartengerät*, pflanzkelle, harke, grabegabel, unkrautstecher, gartenhandschuhe, rasentrimmer, mähroboter, laubbläser, vertikutierer, drucksprüher" }
    fr: { label: Outils de jardin, for: "sécateur, bêche, râteau, transplantoir, brouette, tondeuse à gazon, taille haie, binette, serfouette, ébrancheur, cisaille à haie, plantoir, gants de jardinage, débroussailleuse, coupe bordure, robot tondeuse, scarificateur, motobineuse" }
    es: { label: Herramientas de jardín, for: "tijeras de podar, azada, rastrillo, carretilla, cortacésped, cortasetos, tijera de poda, pala de jardín, azadón, trasplantador, guantes de jardinería, podadora, desbrozadora, desmalezadora, bordeadora, fumigadora, motoazada" }
    pt: { label: Ferramentas de jardim, for: "tesoura de poda, enxada, rastelo, carrinho de mão, cortador de grama, roçadeira, pá de jardim, ancinho, sacho, podão, serrote de poda, luvas de jardinagem, aparador de grama, corta relva, corta sebes, soprador de folhas" }
uses: [experience, values]
questions:
  job:
    kind: tick-any
    broad: true
    text: { en: "What should it help you do?", de: "Wobei soll es helfen?", fr: "Pour quoi faire ?", es: "¿Con qué debe ayudarte?", pt: "No que deve ajudar?" }
    answers:
      feed:
        en: { label: Feed my plants, for: "fertiliser, fertilizer, plant food, npk, base nutrient, liquid feed, fertiliz*, fertilis*" }
        de: { label: Pflanzen düngen, for: "*dünger, düngen, npk, nährstoff*, nährlösung" }
        fr: { label: Nourrir mes plantes, for: "engrais, fertilis*, npk, nutriments, solution nutritive" }
        es: { label: Abonar, for: "abono, fertiliz*, npk, nutrientes, abonar" }
        pt: { label: Adubar, for: "adubo, fertiliz*, npk, nutrientes, adubação" }
      pot:
        en: { label: Pot and plant, for: "repot*, potting, planter, plant pot, fabric pot, seed tray, grow bag, growing medium" }
        de: { label: Topfen und pflanzen, for: "umtopfen, blumenerde, pflanztopf, pflanzkübel, anzuchtschale, pflanzerde, *substrat" }
        fr: { label: Rempoter et planter, for: "rempot*, terreau, jardinière, pot de fleurs, substrat, plaque de semis" }
        es: { label: Plantar y trasplantar, for: "trasplant*, maceta, jardinera, semillero, sustrato, macetero, matera" }
        pt: { label: Plantar e replantar, for: "replant*, vaso, jardineira, sementeira, substrato, floreira, transplant*" }
      water:
        en: { label: Water, for: "watering can, hose, sprinkler, irrigation, dripper, water timer, soaker" }
        de: { label: Gießen, for: "gießkanne, *schlauch, bewässerung*, regner, tropfer, sprinkler" }
        fr: { label: Arroser, for: "arrosoir, tuyau d'arrosage, arroseur, goutte à goutte, irrigation, goutteur, programmateur d'arrosage" }
        es: { label: Regar, for: "regadera, manguera, aspersor, goteo, sistema de riego, programador de riego" }
        pt: { label: Regar, for: "regador, mangueira, aspersor, gotejamento, irrigação, sistema de rega, gotejador" }
      light:
        en: { label: Give them light, for: "grow light, grow lamp, full spectrum, ppfd, hps, quantum board" }
        de: { label: Licht geben, for: "pflanzenlampe, vollspektrum, ppfd, wachstumslampe, pflanzenlicht, quantum board" }
        fr: { label: Les éclairer, for: "lampe horticole, spectre complet, ppfd, lampe de culture, hps, quantum board" }
        es: { label: Darles luz, for: "luz de cultivo, espectro completo, ppfd, lámpara de cultivo, hps, quantum board" }
        pt: { label: Dar luz, for: "luz de cultivo, full spectrum, ppfd, espectro completo, hps, quantum board" }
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
    types: [nutrients, media, lights, watering, pots, protection, climate]
    text: { en: "What are you growing?", de: "Was bauen Sie an?", fr: "Que cultivez-vous ?", es: "¿Qué cultivas?", pt: "O que você cultiva?" }
    all: { en: "all plants, all types of plants, any plant, all crops", de: "alle pflanzen, universaldünger", fr: "toutes les plantes, toutes plantes, engrais universel", es: "todo tipo de plantas, todas las plantas", pt: "todos os tipos de plantas, todas as plantas" }
    answers:
      vegetables:
        en: { label: Vegetables, for: "vegetable, veggie, tomato, tomatoes, pepper, chilli, cucumber, potatoes, allotment, kitchen garden", ignore: "vegetable origin, vegetable based, vegetable oil, vegetable matter" }
        de: { label: Gemüse, for: "gemüse*, tomate*, gurke*, paprika, chili, kartoffel*, zucchini, nutzgarten" }
        fr: { label: Légumes, for: "légume, potager, tomate, courgette, poivron, concombre, piment, pommes de terre" }
        es: { label: Hortalizas, for: "hortaliza, huerto, tomate, pimiento, verdura, pepino, jitomate, chile, huerta, patata, papa" }
        pt: { label: Hortaliças, for: "hortaliça, horta, tomate, pimenta, legume, pepino, batata, pimentão, hortícola" }
      herbs:
        en: { label: Herbs and salads, for: "herb, basil, lettuce, leafy greens, microgreen, salad, sprouts, mint plants", likely: "mint" }
        de: { label: Kräuter und Salat, for: "kräuter*, basilikum, salat*, microgreen, minze, sprossen, blattgemüse" }
        fr: { label: Aromatiques et salades, for: "aromatique, basilic, salade, laitue, micro pousses, menthe, fines herbes" }
        es: { label: Aromáticas y lechugas, for: "aromática, albahaca, lechuga, microgreen, brotes, menta, hierbas, hojas verdes" }
        pt: { label: Temperos e folhosas, for: "tempero, ervas, manjericão, alface, microverde, hortelã, aromáticas, folhosas" }
      fruit:
        en: { label: Fruit, for: "fruit tree, soft fruit, citrus, berry, berries, strawberr*, blueberr*, orchard, grape" }
        de: { label: Obst, for: "obst*, beeren*, erdbeer*, zitrus*, weinreb*, heidelbeer*" }
        fr: { label: Fruits, for: "fruitier, agrume, fraisier, petits fruits, verger, vigne, framboisier, myrtill*" }
        es: { label: Frutales, for: "frutal*, cítrico, fresa, frutos rojos, frutilla, arándano, viñedo" }
        pt: { label: Frutíferas, for: "frutífera, citros, morango, pomar, fruteira, videira, mirtilo, citrino" }
      flowers:
        en: { label: Flowers and shrubs, for: "shrub, bedding plants, perennial, flower bed, ornamental, hydrangea, hanging basket, flowering plants, for roses, roses and, rose bush, rose bed, hedges and", likely: "roses, hedge" }
        de: { label: Blumen und Sträucher, for: "rosen*, stauden*, sträucher, blühpflanze*, balkonblumen, hortensie*, hecken, zierpflanze*, blumenbeet*" }
        fr: { label: Fleurs et arbustes, for: "rosier, arbuste, massif, vivace, plantes fleuries, haies, hortensia, géranium" }
        es: { label: Flores y arbustos, for: "rosal*, arbusto, ornamental*, plantas de flor, geranio, seto, hortensia, macizo" }
        pt: { label: Flores e arbustos, for: "roseira, arbusto, ornamenta*, floríferas, rosa do deserto, hortênsia, sebe, canteiro de flores" }
      houseplants:
        en: { label: Houseplants, for: "houseplant, house plant, indoor plant, monstera, orchid, succulent, cactus, cacti, aroid, bonsai" }
        de: { label: Zimmerpflanzen, for: "zimmerpflanze*, grünpflanze*, orchidee*, kakteen, monstera, sukkulente*, bonsai, kaktus" }
        fr: { label: Plantes d'intérieur, for: "plantes d'intérieur, plantes vertes, orchidée, cactus, monstera, succulente, bonsaï" }
        es: { label: Plantas de interior, for: "plantas de interior, plantas verdes, orquídea, cactus, suculenta, bonsái, monstera, crasas" }
        pt: { label: Plantas de casa, for: "plantas de interior, folhagens, orquídea, cacto, suculenta, bonsai, plantas de casa, costela de adão" }
      lawn:
        en: { label: Lawn, for: "lawn, turf, mowing, lawn grass, grass growth, greener grass, cut grass, cutting grass", likely: "grass" }
        de: { label: Rasen, for: "rasen*, mähen" }
        fr: { label: Pelouse, for: "pelouse, gazon, tonte" }
        es: { label: Césped, for: "césped, pasto, grama" }
        pt: { label: Gramado, for: "gramado, grama, relva, relvado" }
  grow-place:
    kind: pick-one
    text: { en: "Where do you grow?", de: "Wo wachsen Ihre Pflanzen?", fr: "Où cultivez-vous ?", es: "¿Dónde cultivas?", pt: "Onde você cultiva?" }
    answers:
      home:
        en: { label: Windowsill or shelf, for: "windowsill, countertop, kitchen counter, apartment, houseplant, indoor garden, on a shelf, on your desk", likely: "desktop, shelf", ignore: "shelf life" }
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
        en: { label: Greenhouse, for: "greenhouse, glasshouse, polytunnel, hoop house, high tunnel, cold frame", ignore: "greenhouse gas*" }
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
        en: { label: Open garden, for: "garden bed, raised bed, borders, allotment, backyard, in ground, lawn, your yard, front yard, outdoor garden*, outdoor beds, outdoor crops, outdoor grow*, outdoor use", likely: "outdoor, yard" }
        de: { label: Garten, for: "freiland, beet, beete, hochbeet*, outdoor, rasen" }
        fr: { label: Jardin, for: "pleine terre, extérieur, massif, potager, pelouse" }
        es: { label: Jardín o huerto, for: "exterior, huerto, bancal, aire libre, césped" }
        pt: { label: Jardim ou quintal, for: "quintal, canteiro, ar livre, área externa, gramado" }
  grow-medium:
    kind: pick-one
    strict: true
    types: [nutrients, media, watering, pots]
    text: { en: "What do your plants grow in?", de: "Worin wachsen Ihre Pflanzen?", fr: "Dans quoi poussent vos plantes ?", es: "¿En qué medio crecen tus plantas?", pt: "Em que meio suas plantas crescem?" }
    all: { en: "all growing media, any growing medium, all substrates, any medium, all media", de: "alle substrate, jedes substrat", fr: "tous les substrats, tous substrats", es: "todo tipo de sustratos, cualquier sustrato", pt: "qualquer substrato, todos os substratos" }
    answers:
      soil:
        en: { label: Soil, for: "soil, potting mix, living soil, loam, in compost, potting compost", likely: "compost, peat" }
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
        en: { label: Hydroponics, for: "hydroponic*, dwc, deep water culture, nft, aeroponic*, ebb and flow, flood and drain, rockwool, recirculating, kratky, in hydro, for hydro, hydro system, hydro grow*", likely: "hydro" }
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
        en: { label: Flowering and fruiting, for: "bloom*, flowering, fruiting, fruit set, ripening, pk booster, high potassium, bud development, bud formation, bigger buds", likely: "bud" }
        de: { label: Blüte und Frucht, for: "blüte*, fruchtbildung, reifephase, bloom" }
        fr: { label: Floraison et fructification, for: "floraison, fructification, maturation, bloom" }
        es: { label: Floración y fruto, for: "floración, fructificación, engorde, maduración" }
        pt: { label: Floração e frutos, for: "floração, frutificação, florescimento, maturação" }
  grow-problems:
    kind: tick-any
    concerns: true
    types: [nutrients, media, climate, watering, pots, protection]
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
        en: { label: Yellow leaves, for: "yellowing, yellow leaves, chlorosis, deficienc*, pale leaves, cal mag, greener leaves, greener foliage, greener lawn", likely: "greener" }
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
        en: { label: Heat and smells, for: "odor, odour, carbon filter, heat stress, ventilation, air circulation, humidity control, smell control, removes smells, eliminates smells", likely: "smell", ignore: "low odor, low odour, pleasant smell, earthy smell" }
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
        en: { label: As a leaf spray, for: "foliar, leaf spray, spray on, leaf mist, mist the leaves, mist leaves", likely: "mist" }
        de: { label: Als Blattspray, for: "blattdüng*, blattspray, sprühen" }
        fr: { label: En pulvérisation, for: "foliaire, pulvéris*, vaporis*" }
        es: { label: Pulverizando las hojas, for: "foliar, pulveriz*, spray" }
        pt: { label: Borrifando as folhas, for: "foliar, pulveriz*, borrif*" }
