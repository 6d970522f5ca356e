# Cookware, knives, bakeware, small appliances and tableware.
name: { en: Kitchen, de: Küche, fr: Cuisine, es: Cocina, pt: Cozinha }
about:
  en: "cookware, bakeware, kitchenware, nonstick, non stick, oven safe, induction, skillet, saucepan, chef's knife, utensil, dinnerware, stovetop, home cook, cutting board, cast iron"
  de: "kochgeschirr, *pfanne, kochtopf, antihaft*, induktion*, backofenfest*, kochmesser, küchenhelfer, backform*"
  fr: "ustensile, poêle, casserole, antiadhési*, tous feux, couteau de chef, vaisselle, batterie de cuisine"
  es: "menaje, sartén, cacerola, antiadherente, inducción, vajilla, utensilios de cocina, cuchillo de chef"
  pt: "panela, frigideira, antiaderente, indução, utensílios de cozinha, faca do chef, assadeira, aparelho de jantar"
types:
  cookware:
    en: { label: Pots and pans, for: "cookware, frying pan, fry pan, frypan, skillet, saucepan, saute pan, stockpot, stock pot, dutch oven, casserole dish, wok, griddle, grill pan, roasting pan, pan set, pressure cooker, crepe pan, omelette pan, paella pan, milk pan, chef's pan, braiser, cocotte, tagine, roasting tin, cooking pot, pasta pot, steamer basket, double boiler, pan lid, stovetop kettle" }
    de: { label: Töpfe und Pfannen, for: "*pfanne, pfannenset, kochtopf, topfset, bräter, stielkasserolle, wok, schnellkochtopf, suppentopf, schmortopf, milchtopf, kasserolle, topfdeckel, dampfgareinsatz, töpfe" }
    fr: { label: Poêles et casseroles, for: "poêle, casserole, cocotte, faitout, sauteuse, marmite, wok, batterie de cuisine, autocuiseur, crêpière, poêlon, couscoussier, cuit vapeur" }
    es: { label: Ollas y sartenes, for: "sartén, sartenes, olla, cacerola, cazo, cazuela, wok, paellera, batería de cocina, comal, vaporera, paila, budare, olla a presión, bistequera" }
    pt: { label: Panelas, for: "panela, frigideira, caçarola, wok, jogo de panelas, caldeirão, tacho, cuscuzeira, leiteira, panquequeira, bifeteira, trem de cozinha" }
  knives:
    en: { label: Knives and boards, for: "chef's knife, chef knife, kitchen knife, kitchen knives, paring knife, bread knife, santoku, gyuto, nakiri, cleaver, knife set, knife block, knife sharpener, whetstone, cutting board, chopping board, carving knife, boning knife, fillet knife, steak knife, cheese knife, petty knife, kiritsuke, honing steel, knife rack, knife roll, kitchen shears, kitchen scissors, butcher block" }
    de: { label: Messer und Bretter, for: "kochmesser, küchenmesser, brotmesser, schälmesser, santoku*, messerblock, messerset, schneidebrett, steakmesser, gemüsemesser, filetiermesser, messerschärfer, wetzstahl, küchenschere" }
    fr: { label: Couteaux et planches, for: "couteau de chef, couteau de cuisine, couteau d'office, couteau à pain, santoku, planche à découper, aiguiseur, couteau à steak, bloc couteaux, fusil à aiguiser, pierre à aiguiser" }
    es: { label: Cuchillos y tablas, for: "cuchillo de chef, cuchillo de cocina, cuchillo de pan, puntilla, santoku, tabla de cortar, afilador, juego de cuchillos, cuchillo jamonero, cuchillo cebollero, tabla para picar, chaira" }
    pt: { label: Facas e tábuas, for: "faca do chef, faca de cozinha, faca de pão, jogo de facas, santoku, tábua de corte, afiador, cutelo, faca de churrasco, faca de legumes, chaira, amolador, tábua de cozinha" }
  bakeware:
    en: { label: Baking, for: "bakeware, cake tin, cake pan, baking tray, baking sheet, sheet pan, loaf tin, loaf pan, muffin pan, muffin tin, pie dish, baking dish, rolling pin, cookie cutter, mixing bowl, piping bag, banneton, springform, bundt pan, tart tin, tart pan, pie pan, cookie sheet, cooling rack, ramekin, baking mat, baking paper, parchment paper, cupcake cases, piping tips, pastry brush, dough scraper, flour sifter, pizza stone, cake stand" }
    de: { label: Backen, for: "*backform, springform, kastenform, backblech, auflaufform, nudelholz, ausstecher, rührschüssel, muffinform, tarteform, gugelhupfform, backmatte, spritzbeutel, gärkorb, pizzastein" }
    fr: { label: Pâtisserie, for: "moule à gâteau, moule à cake, moule à tarte, plaque de cuisson, plat à four, rouleau à pâtisserie, emporte pièce, moule à manqué, moule à muffins, ramequin, poche à douille, cul de poule, plat à gratin" }
    es: { label: Repostería, for: "molde para tarta, molde de repostería, molde desmontable, bandeja de horno, fuente de horno, manga pastelera, molde para pastel, molde para torta, budinera, refractario, cortador de galletas, rodillo de cocina, charola para hornear" }
    pt: { label: Formas e confeitaria, for: "forma de bolo, forma de pão, assadeira, refratário, rolo de massa, saco de confeitar, tabuleiro de forno, forma de pudim, forminha, tarteira, bico de confeitar, cortador de biscoito" }
  appliances:
    en: { label: Small appliances, for: "blender, food processor, stand mixer, hand mixer, air fryer, toaster, electric kettle, slow cooker, rice cooker, multicooker, juicer, waffle maker, microwave oven, sous vide, bread maker, pizza oven, kettle, microwave, deep fryer, toaster oven, sandwich maker, panini press, electric grill, food chopper, meat grinder, meat slicer, ice cream maker, yogurt maker, soup maker, popcorn maker, egg cooker, dehydrator, vacuum sealer, soda maker, induction hob" }
    de: { label: Küchengeräte, for: "standmixer, stabmixer, küchenmaschine, heißluftfritteuse, toaster, wasserkocher, reiskocher, entsafter, waffeleisen, handmixer, fritteuse, mikrowelle, kontaktgrill, sandwichmaker, eierkocher, brotbackautomat, eismaschine, vakuumierer, raclette" }
    fr: { label: Petit électroménager, for: "blender, mixeur, robot pâtissier, robot cuiseur, friteuse, grille pain, bouilloire, gaufrier, extracteur de jus, micro ondes, batteur électrique, hachoir, multicuiseur, machine à pain, sorbetière, yaourtière, appareil à raclette" }
    es: { label: Pequeños electrodomésticos, for: "batidora, licuadora, robot de cocina, freidora de aire, tostadora, hervidor, arrocera, exprimidor, microondas, freidora, tostador, sandwichera, waflera, gofrera, picadora, procesadora, pava eléctrica, extractor de jugos" }
    pt: { label: Eletroportáteis, for: "liquidificador, batedeira, processador de alimentos, air fryer, fritadeira, torradeira, chaleira elétrica, sanduicheira, varinha mágica, micro ondas, mixer, espremedor, panela elétrica, forno elétrico, tostadeira, jarro elétrico, pipoqueira" }
  utensils:
    en: { label: Utensils, for: "kitchen utensil, spatula, whisk, kitchen tongs, ladle, peeler, grater, colander, sieve, garlic press, can opener, measuring cup, kitchen scale, meat thermometer, pepper mill, mandoline, wooden spoon, slotted spoon, fish slice, potato masher, zester, salad spinner, pizza cutter, ice cream scoop, measuring spoons, measuring jug, kitchen timer, tin opener, bottle opener, corkscrew, mortar and pestle, salt mill, pepper grinder, citrus squeezer, nutcracker, pasta maker, utensil set, ice cube tray" }
    de: { label: Küchenhelfer, for: "küchenhelfer, pfannenwender, schneebesen, kochlöffel, sparschäler, *reibe, küchenwaage, pfeffermühle, schöpfkelle, küchenzange, küchensieb, knoblauchpresse, dosenöffner, korkenzieher, messbecher, salatschleuder, mörser" }
    fr: { label: Ustensiles, for: "spatule, fouet, louche, éplucheur, râpe, passoire, balance de cuisine, moulin à poivre, économe, écumoire, presse ail, ouvre boîte, tire bouchon, verre doseur, essoreuse à salade" }
    es: { label: Utensilios, for: "espátula, cucharón, pelador, rallador, colador, báscula de cocina, abrelatas, espumadera, batidor de varillas, pinzas de cocina, prensa ajos, sacacorchos, destapador, molcajete, taza medidora" }
    pt: { label: Utensílios, for: "espátula, fouet, descascador, ralador, escorredor, peneira, balança de cozinha, escumadeira, colher de pau, pegador de massa, abridor de latas, saca rolhas, copo medidor, almofariz" }
  tableware:
    en: { label: Tableware and glasses, for: "dinnerware, tableware, dinner plate, side plate, dinner set, pasta bowl, cereal bowl, serving bowl, platter, mug, wine glass, wine glasses, tumbler, glassware, cutlery, flatware, carafe, salad plate, dessert plate, soup bowl, salad bowl, serving dish, serving tray, serving board, butter dish, gravy boat, egg cup, sugar bowl, pitcher, decanter, drinking glass, highball glass, champagne flute, shot glass, teaspoon, dinner fork, chopsticks, coaster, cocktail shaker" }
    de: { label: Geschirr und Gläser, for: "*teller, tafelservice, geschirrset, *tasse, müslischale, weinglas, weingläser, karaffe, kombiservice, salatschüssel, servierplatte, trinkglas, trinkgläser, sektgläser, eierbecher, butterdose, untersetzer, besteck, besteckset, tafelbesteck, kinderbesteck" }
    fr: { label: Arts de la table, for: "assiette, bol, saladier, mug, tasse, verre à vin, couverts, ménagère, carafe, vaisselle, service de table, verre à eau, flûte à champagne, fourchette, cuillère, pichet, coquetier, dessous de plat" }
    es: { label: Vajilla y cristalería, for: "vajilla, plato llano, plato hondo, cuenco, taza, copa de vino, cubertería, jarra, plato de postre, plato trinche, ensaladera, tazón, pocillo, juego de vasos, cubiertos, tenedor, cuchara, posavasos" }
    pt: { label: Louças e copos, for: "aparelho de jantar, prato raso, prato fundo, tigela, caneca, xícara, taça, faqueiro, talheres, prato de sobremesa, travessa, saladeira, chávena, jogo de copos, garfo, colher, jarra, sousplat, serviço de mesa" }
  storage:
    en: { label: Food storage, for: "food storage, food container, lunch box, lunchbox, bento box, storage jar, canister, bread bin, spice rack, food wrap, food flask, bread box, cookie jar, biscuit tin, mason jar, preserving jar, spice jar, oil dispenser, freezer bags, beeswax wrap, cling film, utensil holder, cutlery tray" }
    de: { label: Aufbewahrung, for: "frischhaltedose*, vorratsdose*, vorratsglas, brotdose, brotkasten, lunchbox, gewürzregal, einmachglas, gewürzglas, keksdose, gefrierbeutel, besteckkasten" }
    fr: { label: Conservation, for: "boîte de conservation, bocal, bocaux, lunch box, boîte à pain, bento, boîte hermétique, pot à épices, huilier, range couverts" }
    es: { label: Conservación, for: "táper, fiambrera, recipiente hermético, tarro, panera, especiero, tupper, lonchera, frasco hermético, contenedor de alimentos, aceitera, cubertero" }
    pt: { label: Potes e organização, for: "pote hermético, potes herméticos, marmita, porta mantimentos, porta temperos, lancheira, pote de vidro, galheteiro, porta talheres, caixa hermética" }
  linens:
    en: { label: Aprons and sink accessories, for: "apron, tea towel, dish towel, kitchen towel, oven glove, oven mitt, pot holder, dish rack, dish drainer, drying mat, sink caddy, paper towel holder" }
    de: { label: Schürzen und Spülzubehör, for: "kochschürze, schürze, geschirrtuch, geschirrtücher, topflappen, ofenhandschuh*, abtropfgestell" }
    fr: { label: Tabliers et accessoires d'évier, for: "tablier, torchon, manique, gant de cuisine, égouttoir" }
    es: { label: Delantales y escurridores, for: "delantal, mandil, paño de cocina, repasador, agarradera, manopla de horno, escurreplatos" }
    pt: { label: Aventais e escorredores, for: "avental, pano de prato, pano de cozinha, luva de forno, escorredor de louça" }
uses: [experience]
questions:
  job:
    kind: tick-any
    broad: true
    text: { en: "What should it help you do?", de: "Wobei soll es helfen?", fr: "Pour quoi faire ?", es: "¿Con qué debe ayudarte?", pt: "No que deve ajudar?" }
    answers:
      chop:
        en: { label: Chop and slice, for: "chopping, slicing, mincing, grating, peeling, chef's knife, cutting board, razor sharp, cuts through" }
        de: { label: Schneiden und hacken, for: "schneiden, hacken, kochmesser, schneidebrett, reibe, würfeln, schälen, raspeln" }
        fr: { label: Couper et émincer, for: "émincer, trancher, hacher, râper, planche à découper, éplucher, couteau de chef" }
        es: { label: Cortar y picar, for: "picar, rebanar, rallar, tabla de cortar, trocear, pelar, cuchillo de chef" }
        pt: { label: Cortar e picar, for: "picar, fatiar, ralar, tábua de corte, descascar, faca do chef" }
      fry:
        en: { label: Fry and sauté, for: "frying, fry pan, skillet, saute*, air fry*, griddle", likely: "browning" }
        de: { label: Braten, for: "*pfanne, anbraten, braten, *fritteuse, frittier*" }
        fr: { label: Poêler et frire, for: "poêle, sauteuse, frire, friteuse, faire sauter, faire revenir" }
        es: { label: Freír y saltear, for: "sartén, freír, saltear, freidora, fritura, sofreír" }
        pt: { label: Fritar e refogar, for: "frigideira, fritar, refogar, fritadeira, fritura, saltear" }
      boil:
        en: { label: Boil and steam, for: "saucepan, stockpot, stock pot, steamer, pressure cooker, kettle, boils, dutch oven" }
        de: { label: Kochen und dämpfen, for: "*topf, dampfgar*, wasserkocher" }
        fr: { label: Bouillir et cuire à la vapeur, for: "casserole, faitout, cuit vapeur, bouilloire" }
        es: { label: Hervir y cocer, for: "olla, cazo, vaporera, hervidor" }
        pt: { label: Ferver e cozinhar, for: "caçarola, panela de pressão, cozinhar a vapor, chaleira" }
      bake:
        en: { label: Bake in the oven, for: "baking, bakeware, roasting tin, roasting pan, sheet pan, cake tin, casserole dish, bakes evenly", ignore: "baking soda" }
        de: { label: Backen, for: "backen, backform, backblech, auflaufform, bräter, kuchenform" }
        fr: { label: Cuire au four, for: "moule, plat à four, plaque de cuisson, pâtisserie, plat à gratin, cuisson au four" }
        es: { label: Hornear, for: "hornear, molde, bandeja de horno, repostería, fuente de horno, refractario" }
        pt: { label: Assar, for: "assar, assadeira, forma de bolo, refratário, tabuleiro, forma de pão" }
      mix:
        en: { label: Mix and blend, for: "blender, mixer, whisk*, food processor, mixing bowl, puree*, whipping" }
        de: { label: Mixen und rühren, for: "*mixer, küchenmaschine, schneebesen, pürier*" }
        fr: { label: Mixer et battre, for: "blender, mixeur, batteur, fouet" }
        es: { label: Batir y triturar, for: "batidora, licuadora, varillas, triturar" }
        pt: { label: Bater e misturar, for: "liquidificador, batedeira, mixer, fouet" }
      serve:
        en: { label: Set the table, for: "dinner plate, dinnerware, cutlery, flatware, serving bowl, platter, wine glass, place setting, mug" }
        de: { label: Den Tisch decken, for: "*teller, besteck*, tafelservice, weinglas, tasse" }
        fr: { label: Dresser la table, for: "assiette, couverts, service de table, verre à vin" }
        es: { label: Poner la mesa, for: "vajilla, cubertería, plato llano, copa" }
        pt: { label: Pôr a mesa, for: "aparelho de jantar, talheres, prato raso, taça" }
      store:
        en: { label: Keep food fresh, for: "airtight, food storage, lunch box, keeps fresh, canister, vacuum seal*, store leftovers", likely: "leftovers" }
        de: { label: Frisch halten, for: "luftdicht*, frischhalte*, vorratsdose, brotdose, aufbewahrung von lebensmitteln, vakuumier*" }
        fr: { label: Conserver, for: "hermétique, boîte de conservation, bocal, conserver les restes, lunch box, sous vide" }
        es: { label: Conservar, for: "hermétic*, táper, sobras, fiambrera, tupper, lonchera" }
        pt: { label: Conservar, for: "hermétic*, pote, marmita, sobras, lancheira, conservar alimentos" }
      measure:
        en: { label: Weigh and measure, for: "kitchen scale, measuring cup, measuring spoon, measuring jug, thermometer" }
        de: { label: Wiegen und messen, for: "küchenwaage, messbecher, *thermometer" }
        fr: { label: Peser et mesurer, for: "balance, verre doseur, thermomètre" }
        es: { label: Pesar y medir, for: "báscula, vaso medidor, termómetro" }
        pt: { label: Pesar e medir, for: "balança, copo medidor, termômetro" }
  hob:
    kind: pick-one
    must: true
    types: [cookware]
    text: { en: "What do you cook on?", de: "Worauf kochen Sie?", fr: "Sur quoi cuisinez-vous ?", es: "¿Qué tipo de cocina tienes?", pt: "Que tipo de fogão você usa?" }
    all: { en: "all hobs, all hob types, all stovetops, all cooktops, any stovetop, any cooktop, all heat sources", de: "alle herdarten, jede herdart", fr: "tous feux, toutes sources de chaleur", es: "todo tipo de cocinas, todas las cocinas, todos los fuegos", pt: "todos os fogões, todos os tipos de fogão, qualquer fogão" }
    answers:
      induction:
        en: { label: Induction, for: "induction, induction compatible, induction ready, including induction", against: "except induction, excluding induction, apart from induction" }
        de: { label: Induktion, for: "induktion*, inklusive induktion", against: "außer induktion" }
        fr: { label: Induction, for: "induction, compatible induction, dont induction", against: "sauf induction, hors induction" }
        es: { label: Inducción, for: "inducción, incluida inducción", against: "excepto inducción, salvo inducción, no apta para inducción, no apto para inducción" }
        pt: { label: Indução, for: "indução, inclusive indução, compatível com indução", against: "exceto indução, não compatível com indução" }
      gas:
        en: { label: Gas, for: "gas, open flame, induction compatible, induction ready, including induction, except induction", ignore: "not induction compatible, not induction ready" }
        de: { label: Gas, for: "gas, gasherd*, induktionsgeeignet*, offene flamme, außer induktion, inklusive induktion", ignore: "nicht induktionsgeeignet" }
        fr: { label: Gaz, for: "gaz, compatible induction, dont induction, sauf induction", ignore: "non compatible induction, pas compatible induction" }
        es: { label: Gas, for: "gas, fuego directo, excepto inducción, incluida inducción" }
        pt: { label: Gás, for: "gás, chama direta, inclusive indução, exceto indução, compatível com indução", ignore: "não compatível com indução" }
      electric:
        en: { label: Electric or ceramic, for: "ceramic hob, glass cooktop, glass top, halogen, radiant, induction compatible, induction ready, including induction, except induction, electric", ignore: "not induction compatible, not induction ready" }
        de: { label: Elektro oder Ceran, for: "elektro, elektroherd*, ceran*, glaskeramik*, induktionsgeeignet*, halogen*, außer induktion, inklusive induktion", ignore: "nicht induktionsgeeignet" }
        fr: { label: Électrique ou vitrocéramique, for: "électrique, vitrocéramique, halogène, compatible induction, dont induction, sauf induction", ignore: "non compatible induction, pas compatible induction" }
        es: { label: Eléctrica o vitrocerámica, for: "eléctric*, vitro, vitrocerámica, excepto inducción, incluida inducción" }
        pt: { label: Elétrico ou vitrocerâmico, for: "elétrico, vitrocerâmic*, inclusive indução, exceto indução, compatível com indução", ignore: "não compatível com indução" }
  blade:
    kind: tick-any
    types: [knives]
    text: { en: "What will you cut most?", de: "Was schneiden Sie am meisten?", fr: "Que coupez-vous le plus souvent ?", es: "¿Qué vas a cortar más?", pt: "O que você mais vai cortar?" }
    answers:
      all:
        en: { label: A bit of everything, for: "chef's knife, chef knife, cook's knife, santoku, gyuto, all purpose, multi purpose, all rounder" }
        de: { label: Von allem etwas, for: "kochmesser, santoku*, gyuto, allzweck*, universalmesser" }
        fr: { label: Un peu de tout, for: "couteau de chef, santoku, gyuto, polyvalent" }
        es: { label: Un poco de todo, for: "cuchillo de chef, cebollero, santoku, gyuto, multiusos" }
        pt: { label: Um pouco de tudo, for: "faca do chef, santoku, gyuto, multiuso" }
      vegetables:
        en: { label: Fruit and vegetables, for: "vegetable, nakiri, paring, peeling, petty, herbs" }
        de: { label: Obst und Gemüse, for: "gemüse*, obst*, nakiri, schälmesser, kräuter" }
        fr: { label: Fruits et légumes, for: "légume, nakiri, couteau d'office, éplucher" }
        es: { label: Fruta y verdura, for: "verdura, nakiri, puntilla, pelar" }
        pt: { label: Frutas e legumes, for: "legume, nakiri, descascar, verdura" }
      meat:
        en: { label: Meat, for: "meat, carving, boning, butcher knife, steak, brisket, poultry" }
        de: { label: Fleisch, for: "fleisch*, tranchier*, ausbein*, steak*" }
        fr: { label: La viande, for: "viande, désosser, steak, volaille" }
        es: { label: Carne, for: "carne, deshuesa*, jamonero, trinchar" }
        pt: { label: Carne, for: "carne, desossa*, churrasco, trinchar" }
      fish:
        en: { label: Fish, for: "fish, filleting, fillet knife, sashimi, yanagiba, deba" }
        de: { label: Fisch, for: "fisch*, filetier*, sashimi, yanagiba" }
        fr: { label: Le poisson, for: "poisson, filet de sole, sashimi, yanagiba" }
        es: { label: Pescado, for: "pescado, filetear, sashimi, yanagiba" }
        pt: { label: Peixe, for: "peixe, filetar, sashimi, yanagiba" }
      bread:
        en: { label: Bread, for: "bread, crusty, loaves, sourdough" }
        de: { label: Brot, for: "brot, brotmesser, brotsäge" }
        fr: { label: Le pain, for: "pain, baguette" }
        es: { label: Pan, for: "pan, panero" }
        pt: { label: Pão, for: "pão, pães" }
  cooking:
    kind: tick-any
    types: [cookware, bakeware, appliances, utensils]
    text: { en: "What do you love to make?", de: "Was bereiten Sie am liebsten zu?", fr: "Qu'aimez-vous préparer ?", es: "¿Qué te gusta preparar?", pt: "O que você gosta de preparar?" }
    answers:
      meat:
        en: { label: Meat and fish, for: "steak, sear, searing, meat, fish, bbq, barbecue, fillet*, boning, roast chicken, roasts, carving knife", likely: "roast*, grilling, carving", ignore: "fish slice, fish spatula" }
        de: { label: Fleisch und Fisch, for: "fleisch*, steak, fisch*, anbraten, grillen, filetier*, geflügel, hähnchen, bbq" }
        fr: { label: Viandes et poissons, for: "viande, poisson, saisir, rôti*, grillade, steak, volaille, barbecue" }
        es: { label: Carnes y pescados, for: "carne, pescado, sellar, asado, parrilla, filete, pollo, barbacoa, bistec" }
        pt: { label: Carnes e peixes, for: "carne, peixe, selar, assado, churrasco, bife, frango, grelhados" }
      vegetables:
        en: { label: Vegetables and stir-fries, for: "vegetable, veggie, stir fry, stir fries, wok, salad, julienne, dicing", likely: "steaming", ignore: "vegetable oil, salad plate" }
        de: { label: Gemüse und Wokgerichte, for: "gemüse*, wok, salat*, dämpfen, dünsten, pfannengericht*, julienne" }
        fr: { label: Légumes et sautés, for: "légume, wok, salade, cuisson vapeur, émincer, julienne, crudités" }
        es: { label: Verduras y salteados, for: "verdura, saltea*, wok, ensalada, al vapor, vegetales, hortaliza, juliana" }
        pt: { label: Legumes e refogados, for: "legume, refoga*, wok, salada, no vapor, vegetais, hortaliça, verdura" }
      stews:
        en: { label: Soups and stews, for: "soup, stew, brais*, slow cook*, curry, curries, broth, one pot", likely: "simmer*" }
        de: { label: Suppen und Schmorgerichte, for: "suppe*, eintopf, eintöpfe, schmor*, gulasch, curry, brühe, ragout" }
        fr: { label: Soupes et mijotés, for: "soupe, mijot*, ragoût, braiser, velouté, bouillon, curry, pot au feu" }
        es: { label: Sopas y guisos, for: "sopa, guiso, estofado, cocción lenta, caldo, puchero, potaje, cocido, sancocho" }
        pt: { label: Sopas e ensopados, for: "sopa, ensopado, feijão, cozimento lento, caldo, guisado, cozido, estufado" }
      breakfast:
        en: { label: Eggs and breakfasts, for: "egg, omelet, omelette, pancake, crepe, waffle, toast, breakfast, bacon", ignore: "egg shaped, breakfast bar" }
        de: { label: Eier und Frühstück, for: "eier, spiegelei*, rührei, pfannkuchen, waffel*, frühstück, omelett*, toast, crêpe*" }
        fr: { label: Œufs et crêpes, for: "œuf, oeuf, omelette, crêpe, gaufre, petit déjeuner, pancake, tartine" }
        es: { label: Huevos y desayunos, for: "huevo, tortilla, tortita, crepe, desayuno, omelette, panqueque, hot cakes, waffle" }
        pt: { label: Ovos e café da manhã, for: "ovo, omelete, panqueca, tapioca, café da manhã, crepe, waffle, pequeno almoço" }
      cakes:
        en: { label: Cakes and desserts, for: "cake, cookie, muffin, pastry, pastries, dessert, brownie, pie, meringue, cupcake" }
        de: { label: Kuchen und Desserts, for: "kuchen*, torte*, plätzchen, muffin, dessert, kekse, gebäck, brownie" }
        fr: { label: Gâteaux et desserts, for: "gâteau*, pâtisserie, tarte, dessert, biscuit, cookie, muffin, meringue" }
        es: { label: Tartas y postres, for: "tarta, bizcocho, repostería, postre, galleta, pastel, queque, magdalena, muffin" }
        pt: { label: Bolos e sobremesas, for: "bolo, torta, confeitaria, sobremesa, biscoito, cupcake, muffin, brownie" }
      bread:
        en: { label: Bread and pizza, for: "bread, sourdough, dough, pizza, knead*, loaf, loaves, focaccia, proofing" }
        de: { label: Brot und Pizza, for: "brot*, sauerteig*, pizza*, kneten, hefeteig, teig, focaccia, baguette" }
        fr: { label: Pain et pizza, for: "pain, levain, pizza, pétri*, brioche, pâte à pain, focaccia, baguette" }
        es: { label: Pan y pizza, for: "pan, masa madre, pizza, amasa*, focaccia, hogaza, panadería" }
        pt: { label: Pães e pizzas, for: "pão, pães, pizza, sovar, fermentação natural, focaccia, massa mãe" }
      pasta:
        en: { label: Pasta and rice, for: "pasta, rice, risotto, noodle, spaghetti, paella" }
        de: { label: Pasta und Reis, for: "pasta, nudel*, reis, risotto, spaghetti" }
        fr: { label: Pâtes et riz, for: "spaghetti, riz, risotto, nouille, pâtes fraîches" }
        es: { label: Pasta y arroz, for: "pasta, arroz, risotto, paella, fideo" }
        pt: { label: Massas e arroz, for: "macarrão, arroz, risoto, espaguete, massa fresca" }
      smoothies:
        en: { label: Smoothies and juices, for: "smoothie, juicing, juicer, fresh juice, milkshake, protein shake, crush ice, nut milk" }
        de: { label: Smoothies und Säfte, for: "smoothie, säfte, entsaft*, shake, crushed ice, frischer saft, milchshake" }
        fr: { label: Smoothies et jus, for: "smoothie, jus de fruits, milkshake, glace pilée, jus frais, lait végétal" }
        es: { label: Batidos y zumos, for: "batido, zumo, smoothie, picar hielo, jugo, licuado, malteada" }
        pt: { label: Sucos e vitaminas, for: "suco, smoothie, shake, triturar gelo, sumo, batido" }
  kitchen-priorities:
    kind: tick-any
    types: [cookware, knives, bakeware, appliances, utensils, tableware, storage]
    text: { en: "What matters most in your kitchen?", de: "Was ist Ihnen in der Küche wichtig?", fr: "Qu'est-ce qui compte dans votre cuisine ?", es: "¿Qué valoras más en tu cocina?", pt: "O que mais importa na sua cozinha?" }
    answers:
      cleaning:
        en: { label: Easy washing-up, for: "dishwasher safe, dishwasher proof, easy to clean, easy clean*, self cleaning, wipes clean, nonstick, non stick", against: "hand wash only" }
        de: { label: Leichter Abwasch, for: "spülmaschinenfest*, spülmaschinengeeignet*, leicht zu reinigen, antihaft*" }
        fr: { label: Nettoyage facile, for: "lave vaisselle, facile à nettoyer, nettoyage facile, antiadhési*" }
        es: { label: Limpieza fácil, for: "lavavajillas, fácil de limpiar, fácil limpieza, antiadherente" }
        pt: { label: Limpeza fácil, for: "lava louças, fácil de limpar, fácil limpeza, antiaderente" }
      time:
        en: { label: Saving time, for: "saves time, time saving, heats quickly, heats up fast, one touch, presets, programmable, quick meals", likely: "weeknight, meal prep" }
        de: { label: Zeit sparen, for: "zeitsparend*, schnell erhitzt, meal prep, automatikprogramm*" }
        fr: { label: Gagner du temps, for: "gain de temps, cuisson rapide, batch cooking, programmes automatiques" }
        es: { label: Ahorrar tiempo, for: "ahorra tiempo, cocción rápida, batch cooking, programas automáticos" }
        pt: { label: Ganhar tempo, for: "economiza tempo, preparo rápido, cozimento rápido, pré programad*" }
      space:
        en: { label: Saving space, for: "space saving, stackable, nesting, collapsible, compact, small kitchen, removable handle, detachable handle" }
        de: { label: Platz sparen, for: "platzsparend*, stapelbar*, kompakt*, abnehmbar* griff" }
        fr: { label: Gagner de la place, for: "gain de place, empilable, compact*, poignée amovible" }
        es: { label: Ahorrar espacio, for: "ahorra espacio, apilable, compact*, mango extraíble" }
        pt: { label: Economizar espaço, for: "empilháve*, compact*, cabo removível, pouco espaço" }
      lasting:
        en: { label: Lasts for years, for: "lifetime warranty, lifetime guarantee, lasts a lifetime, heirloom, forged, cast iron, chip resistant, commercial grade, last for generations, still like new", likely: "held up" }
        de: { label: Hält viele Jahre, for: "lebenslang*, generationen, geschmiedet*, gusseisen*, langlebig*" }
        fr: { label: Dure des années, for: "garanti* à vie, générations, forgé*, fonte, inusable" }
        es: { label: Dura muchos años, for: "de por vida, generaciones, forjad*, hierro fundido" }
        pt: { label: Dura muitos anos, for: "garantia vitalícia, gerações, forjad*, ferro fundido" }
      chemicals:
        en: { label: No PFAS or BPA, for: "pfas free, ptfe free, bpa free, no pfas, no ptfe, no bpa, without pfas, non toxic, toxin free, uncoated, plastic free" }
        de: { label: Ohne PFAS oder BPA, for: "pfas frei*, ptfe frei*, bpa frei*, ohne pfas, unbeschichtet*" }
        fr: { label: Sans PFAS ou BPA, for: "sans pfas, sans ptfe, sans bpa, sans revêtement" }
        es: { label: Sin PFAS o BPA, for: "sin pfas, sin ptfe, sin bpa, libre de bpa, sin tóxicos" }
        pt: { label: Sem PFAS ou BPA, for: "livre de pfas, sem ptfe, livre de bpa, bpa free, atóxic*" }
      oven:
        en: { label: Goes in the oven, for: "oven safe, ovenproof, oven proof, oven to table, stove to oven" }
        de: { label: Ofenfest, for: "*ofenfest*, *ofengeeignet*" }
        fr: { label: Passe au four, for: "passe au four, va au four, compatible four" }
        es: { label: Apto para horno, for: "apto para horno, apta para horno, aptos para horno" }
        pt: { label: Vai ao forno, for: "vai ao forno, ir ao forno, forno à mesa" }
      grip:
        en: { label: Easy to handle, for: "ergonomic*, comfortable grip, comfortable handle, soft grip, stay cool handle, arthritis, lightweight" }
        de: { label: Liegt gut in der Hand, for: "ergonomi*, gut in der hand, rutschfest* griff" }
        fr: { label: Bonne prise en main, for: "ergonomi*, prise en main, poignée froide" }
        es: { label: Fácil de manejar, for: "ergonómic*, agarre cómodo, mango frío" }
        pt: { label: Fácil de manusear, for: "ergonômic*, cabo antitérmico, pegada confortável" }
      even:
        en: { label: Cooks evenly, for: "even heat*, heats evenly, cooks evenly, heat distribution, heat retention, no hot spots" }
        de: { label: Gart gleichmäßig, for: "wärmeverteilung, hitzeverteilung, wärmespeicher*" }
        fr: { label: Cuisson homogène, for: "cuisson homogène, cuisson uniforme, répartition de la chaleur" }
        es: { label: Cocción uniforme, for: "cocción uniforme, distribución del calor, calor uniforme" }
        pt: { label: Cozinha por igual, for: "cozimento uniforme, distribuição de calor, por igual" }
  servings:
    kind: pick-one
    ordered: true
    types: [cookware, appliances, bakeware, tableware]
    text: { en: "How many do you usually cook for?", de: "Für wie viele kochen Sie meistens?", fr: "Pour combien de personnes cuisinez-vous ?", es: "¿Para cuántas personas sueles cocinar?", pt: "Para quantas pessoas você costuma cozinhar?" }
    answers:
      two:
        en: { label: One or two people, for: "for one person, for two, 1 2 people, 2 people, single serve, single serving, individual portion, couples, small household, live alone" }
        de: { label: "1–2 Personen", for: "1 2 personen, 2 personen, singlehaushalt*, für zwei" }
        fr: { label: "1 ou 2 personnes", for: "1 à 2 personnes, 2 personnes, pour deux, individuel*" }
        es: { label: "1 o 2 personas", for: "1 2 personas, 2 personas, para dos, individual" }
        pt: { label: "1 ou 2 pessoas", for: "1 a 2 pessoas, 2 pessoas, para dois, individual" }
      four:
        en: { label: Three or four people, for: "3 4 people, 4 people, serves 4, family of four, family of 4, service for 4, small family, 4 servings" }
        de: { label: "3–4 Personen", for: "3 4 personen, 4 personen, 4 portionen, kleine familie" }
        fr: { label: "3 ou 4 personnes", for: "3 à 4 personnes, 4 personnes, 4 portions" }
        es: { label: "3 o 4 personas", for: "3 4 personas, 4 personas, 4 raciones" }
        pt: { label: "3 ou 4 pessoas", for: "3 a 4 pessoas, 4 pessoas, 4 porções" }
      more:
        en: { label: Five or more people, for: "6 people, 8 people, serves 6, serves 8, large family, large families, family size*, batch cooking, large batches, service for 8, feed a crowd, for a crowd", likely: "crowd" }
        de: { label: "5 Personen und mehr", for: "6 personen, 8 personen, großfamilie*, große portionen" }
        fr: { label: "5 personnes ou plus", for: "6 personnes, 8 personnes, famille nombreuse, grandes tablées" }
        es: { label: "5 personas o más", for: "6 personas, 8 personas, familia numerosa, grandes cantidades" }
        pt: { label: "5 pessoas ou mais", for: "6 pessoas, 8 pessoas, família grande, grandes quantidades" }
  kitchen-material:
    kind: tick-any
    types: [cookware, bakeware, utensils, tableware, storage, knives]
    text: { en: "Which materials do you prefer?", de: "Welche Materialien bevorzugen Sie?", fr: "Quels matériaux préférez-vous ?", es: "¿Qué materiales prefieres?", pt: "Quais materiais você prefere?" }
    answers:
      stainless:
        en: { label: Stainless steel, for: "stainless, 18 10, tri ply, 3 ply, 5 ply, inox" }
        de: { label: Edelstahl, for: "edelstahl*, 18 10, rostfrei*" }
        fr: { label: Inox, for: "inox, inoxydable, 18 10" }
        es: { label: Acero inoxidable, for: "inoxidable, inox, 18 10" }
        pt: { label: Aço inox, for: "inox, inoxidável, fundo triplo" }
      iron:
        en: { label: Iron and carbon steel, for: "cast iron, carbon steel, pre seasoned, wrought iron, blue steel" }
        de: { label: Eisen und Carbonstahl, for: "gusseisen*, eisenpfanne, carbonstahl, kohlenstoffstahl" }
        fr: { label: Fonte et acier carbone, for: "fonte, acier carbone, tôle d'acier", ignore: "fonte d'aluminium" }
        es: { label: Hierro y acero al carbono, for: "hierro, acero al carbono" }
        pt: { label: Ferro e aço carbono, for: "ferro, aço carbono" }
      nonstick:
        en: { label: Non-stick, for: "nonstick, non stick, ptfe, teflon, ceramic coat*" }
        de: { label: Antihaft, for: "antihaft*, teflon, keramikbeschicht*" }
        fr: { label: Antiadhésif, for: "antiadhési*, anti adhési*, téflon" }
        es: { label: Antiadherente, for: "antiadherente, teflón" }
        pt: { label: Antiaderente, for: "antiaderente, teflon" }
      ceramic:
        en: { label: Ceramic and porcelain, for: "ceramic, stoneware, porcelain, bone china, earthenware, terracotta", ignore: "ceramic hob, ceramic cooktop" }
        de: { label: Keramik und Porzellan, for: "keramik, steinzeug, steingut, porzellan*" }
        fr: { label: Céramique et porcelaine, for: "céramique, grès, porcelaine, faïence" }
        es: { label: Cerámica y porcelana, for: "cerámica, gres, porcelana, loza, barro" }
        pt: { label: Cerâmica e porcelana, for: "cerâmica, porcelana, stoneware, barro" }
      glass:
        en: { label: Glass, for: "glass, borosilicate, crystal", ignore: "glass lid, glass cooktop, glass top, crystal clear" }
        de: { label: Glas, for: "glas, borosilikat*, kristallglas" }
        fr: { label: Verre, for: "verre, borosilicate, cristal", ignore: "couvercle en verre" }
        es: { label: Vidrio, for: "vidrio, cristal, borosilicato", ignore: "tapa de vidrio, tapa de cristal" }
        pt: { label: Vidro, for: "vidro, cristal, borossilicato", ignore: "tampa de vidro" }
      wood:
        en: { label: Wood, for: "wood, wooden, bamboo, acacia, walnut, teak, maple, end grain", ignore: "wood fired, wooden spoon safe, use wooden, wooden utensils" }
        de: { label: Holz, for: "*holz, holz*, bambus*, akazie" }
        fr: { label: Bois, for: "bois, bambou, acacia, olivier" }
        es: { label: Madera, for: "madera, bambú, acacia, olivo" }
        pt: { label: Madeira, for: "madeira, bambu, teca, acácia" }
      silicone:
        en: { label: Silicone, for: "silicone", ignore: "use silicone, silicone seal, silicone gasket" }
        de: { label: Silikon, for: "silikon*" }
        fr: { label: Silicone, for: "silicone" }
        es: { label: Silicona, for: "silicona" }
        pt: { label: Silicone, for: "silicone" }
      copper:
        en: { label: Copper, for: "copper" }
        de: { label: Kupfer, for: "kupfer*" }
        fr: { label: Cuivre, for: "cuivre" }
        es: { label: Cobre, for: "cobre" }
        pt: { label: Cobre, for: "cobre" }
