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
    en: { label: Pots and pans, for: "cookware, frying pan, fry pan, frypan, skillet, saucepan, saute pan, stockpot, stock pot, dutch oven, casserole dish, wok, griddle, grill pan, roasting pan, pan set, pressure cooker" }
    de: { label: Töpfe und Pfannen, for: "*pfanne, pfannenset, kochtopf, topfset, bräter, stielkasserolle, wok, schnellkochtopf" }
    fr: { label: Poêles et casseroles, for: "poêle, casserole, cocotte, faitout, sauteuse, marmite, wok, batterie de cuisine" }
    es: { label: Ollas y sartenes, for: "sartén, sartenes, olla, cacerola, cazo, cazuela, wok, paellera, batería de cocina" }
    pt: { label: Panelas, for: "panela, frigideira, caçarola, wok, jogo de panelas, caldeirão" }
  knives:
    en: { label: Knives and boards, for: "chef's knife, chef knife, kitchen knife, kitchen knives, paring knife, bread knife, santoku, gyuto, nakiri, cleaver, knife set, knife block, knife sharpener, whetstone, cutting board, chopping board" }
    de: { label: Messer und Bretter, for: "kochmesser, küchenmesser, brotmesser, schälmesser, santoku*, messerblock, messerset, schneidebrett" }
    fr: { label: Couteaux et planches, for: "couteau de chef, couteau de cuisine, couteau d'office, couteau à pain, santoku, planche à découper, aiguiseur" }
    es: { label: Cuchillos y tablas, for: "cuchillo de chef, cuchillo de cocina, cuchillo de pan, puntilla, santoku, tabla de cortar, afilador" }
    pt: { label: Facas e tábuas, for: "faca do chef, faca de cozinha, faca de pão, jogo de facas, santoku, tábua de corte, afiador" }
  bakeware:
    en: { label: Baking, for: "bakeware, cake tin, cake pan, baking tray, baking sheet, sheet pan, loaf tin, loaf pan, muffin pan, muffin tin, pie dish, baking dish, rolling pin, cookie cutter, mixing bowl, piping bag, banneton" }
    de: { label: Backen, for: "*backform, springform, kastenform, backblech, auflaufform, nudelholz, ausstecher, rührschüssel" }
    fr: { label: Pâtisserie, for: "moule à gâteau, moule à cake, moule à tarte, plaque de cuisson, plat à four, rouleau à pâtisserie, emporte pièce" }
    es: { label: Repostería, for: "molde para tarta, molde de repostería, molde desmontable, bandeja de horno, fuente de horno, manga pastelera" }
    pt: { label: Formas e confeitaria, for: "forma de bolo, forma de pão, assadeira, refratário, rolo de massa, saco de confeitar" }
  appliances:
    en: { label: Small appliances, for: "blender, food processor, stand mixer, hand mixer, air fryer, toaster, electric kettle, slow cooker, rice cooker, multicooker, juicer, waffle maker, microwave oven, sous vide, bread maker, pizza oven" }
    de: { label: Küchengeräte, for: "standmixer, stabmixer, küchenmaschine, heißluftfritteuse, toaster, wasserkocher, reiskocher, entsafter, waffeleisen" }
    fr: { label: Petit électroménager, for: "blender, mixeur, robot pâtissier, robot cuiseur, friteuse, grille pain, bouilloire, gaufrier, extracteur de jus" }
    es: { label: Pequeños electrodomésticos, for: "batidora, licuadora, robot de cocina, freidora de aire, tostadora, hervidor, arrocera, exprimidor" }
    pt: { label: Eletroportáteis, for: "liquidificador, batedeira, processador de alimentos, air fryer, fritadeira, torradeira, chaleira elétrica, sanduicheira" }
  utensils:
    en: { label: Utensils, for: "kitchen utensil, spatula, whisk, kitchen tongs, ladle, peeler, grater, colander, sieve, garlic press, can opener, measuring cup, kitchen scale, meat thermometer, pepper mill, mandoline" }
    de: { label: Küchenhelfer, for: "küchenhelfer, pfannenwender, schneebesen, kochlöffel, sparschäler, *reibe, küchenwaage, pfeffermühle" }
    fr: { label: Ustensiles, for: "spatule, fouet, louche, éplucheur, râpe, passoire, balance de cuisine, moulin à poivre" }
    es: { label: Utensilios, for: "espátula, cucharón, pelador, rallador, colador, báscula de cocina, abrelatas" }
    pt: { label: Utensílios, for: "espátula, fouet, descascador, ralador, escorredor, peneira, balança de cozinha" }
  tableware:
    en: { label: Tableware and glasses, for: "dinnerware, tableware, dinner plate, side plate, dinner set, pasta bowl, cereal bowl, serving bowl, platter, mug, wine glass, wine glasses, tumbler, glassware, cutlery, flatware, carafe" }
    de: { label: Geschirr und Gläser, for: "*teller, tafelservice, geschirrset, *tasse, müslischale, weinglas, weingläser, besteck*, karaffe" }
    fr: { label: Arts de la table, for: "assiette, bol, saladier, mug, tasse, verre à vin, couverts, ménagère, carafe" }
    es: { label: Vajilla y cristalería, for: "vajilla, plato llano, plato hondo, cuenco, taza, copa de vino, cubertería, jarra" }
    pt: { label: Louças e copos, for: "aparelho de jantar, prato raso, prato fundo, tigela, caneca, xícara, taça, faqueiro, talheres" }
  storage:
    en: { label: Food storage, for: "food storage, food container, lunch box, lunchbox, bento box, storage jar, canister, bread bin, spice rack, food wrap, food flask" }
    de: { label: Aufbewahrung, for: "frischhaltedose*, vorratsdose*, vorratsglas, brotdose, brotkasten, lunchbox, gewürzregal" }
    fr: { label: Conservation, for: "boîte de conservation, bocal, bocaux, lunch box, boîte à pain, bento" }
    es: { label: Conservación, for: "táper, fiambrera, recipiente hermético, tarro, panera, especiero" }
    pt: { label: Potes e organização, for: "pote hermético, potes herméticos, marmita, porta mantimentos, porta temperos" }
uses: [experience]
questions:
  job:
    kind: tick-any
    broad: true
    text: { en: "What should it help you do?", de: "Wobei soll es helfen?", fr: "Pour quoi faire ?", es: "¿Con qué debe ayudarte?", pt: "No que deve ajudar?" }
    answers:
      chop:
        en: { label: Chop and slice, for: "chopping, slicing, mincing, grating, peeling, chef's knife, cutting board, razor sharp, cuts through" }
        de: { label: Schneiden und hacken, for: "schneiden, hacken, kochmesser, schneidebrett, reibe" }
        fr: { label: Couper et émincer, for: "émincer, trancher, hacher, râper, planche à découper" }
        es: { label: Cortar y picar, for: "picar, rebanar, rallar, tabla de cortar" }
        pt: { label: Cortar e picar, for: "picar, fatiar, ralar, tábua de corte" }
      fry:
        en: { label: Fry and sauté, for: "frying, fry pan, skillet, saute*, air fry*, griddle, browning" }
        de: { label: Braten, for: "*pfanne, anbraten, braten, *fritteuse" }
        fr: { label: Poêler et frire, for: "poêle, sauteuse, frire, friteuse" }
        es: { label: Freír y saltear, for: "sartén, freír, saltear, freidora" }
        pt: { label: Fritar e refogar, for: "frigideira, fritar, refogar, fritadeira" }
      boil:
        en: { label: Boil and steam, for: "saucepan, stockpot, stock pot, steamer, pressure cooker, kettle, boils, dutch oven" }
        de: { label: Kochen und dämpfen, for: "*topf, dampfgar*, wasserkocher" }
        fr: { label: Bouillir et cuire à la vapeur, for: "casserole, faitout, cuit vapeur, bouilloire" }
        es: { label: Hervir y cocer, for: "olla, cazo, vaporera, hervidor" }
        pt: { label: Ferver e cozinhar, for: "caçarola, panela de pressão, cozinhar a vapor, chaleira" }
      bake:
        en: { label: Bake in the oven, for: "baking, bakeware, roasting tin, roasting pan, sheet pan, cake tin, casserole dish, bakes evenly" }
        de: { label: Backen, for: "backen, backform, backblech, auflaufform" }
        fr: { label: Cuire au four, for: "moule, plat à four, plaque de cuisson, pâtisserie" }
        es: { label: Hornear, for: "hornear, molde, bandeja de horno, repostería" }
        pt: { label: Assar, for: "assar, assadeira, forma de bolo, refratário" }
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
        en: { label: Keep food fresh, for: "airtight, food storage, leftovers, lunch box, keeps fresh, canister, vacuum seal*" }
        de: { label: Frisch halten, for: "luftdicht*, frischhalte*, vorratsdose, brotdose" }
        fr: { label: Conserver, for: "hermétique, boîte de conservation, bocal, conserver les restes" }
        es: { label: Conservar, for: "hermétic*, táper, sobras, fiambrera" }
        pt: { label: Conservar, for: "hermétic*, pote, marmita, sobras" }
      measure:
        en: { label: Weigh and measure, for: "kitchen scale, measuring cup, measuring spoon, measuring jug, thermometer" }
        de: { label: Wiegen und messen, for: "küchenwaage, messbecher, *thermometer" }
        fr: { label: Peser et mesurer, for: "balance, verre doseur, thermomètre" }
        es: { label: Pesar y medir, for: "báscula, vaso medidor, termómetro" }
        pt: { label: Pesar e medir, for: "balança, copo medidor, termômetro" }
  cooking:
    kind: tick-any
    types: [cookware, knives, bakeware, appliances, utensils]
    text: { en: "What do you love to make?", de: "Was bereiten Sie am liebsten zu?", fr: "Qu'aimez-vous préparer ?", es: "¿Qué te gusta preparar?", pt: "O que você gosta de preparar?" }
    answers:
      meat:
        en: { label: Meat and fish, for: "steak, sear, searing, roast*, meat, fish, grilling, bbq, barbecue, carving, fillet*, boning" }
        de: { label: Fleisch und Fisch, for: "fleisch*, steak, fisch*, anbraten, grillen, filetier*" }
        fr: { label: Viandes et poissons, for: "viande, poisson, saisir, rôti*, grillade" }
        es: { label: Carnes y pescados, for: "carne, pescado, sellar, asado, parrilla" }
        pt: { label: Carnes e peixes, for: "carne, peixe, selar, assado, churrasco" }
      vegetables:
        en: { label: Vegetables and stir-fries, for: "vegetable, veggie, stir fry, stir fries, wok, salad, steaming, julienne, dicing" }
        de: { label: Gemüse und Wokgerichte, for: "gemüse*, wok, salat*, dämpfen, dünsten" }
        fr: { label: Légumes et sautés, for: "légume, wok, salade, cuisson vapeur, émincer" }
        es: { label: Verduras y salteados, for: "verdura, saltea*, wok, ensalada, al vapor" }
        pt: { label: Legumes e refogados, for: "legume, refoga*, wok, salada, no vapor" }
      stews:
        en: { label: Soups and stews, for: "soup, stew, brais*, slow cook*, simmer*, curry, curries, broth, one pot" }
        de: { label: Suppen und Schmorgerichte, for: "suppe*, eintopf, eintöpfe, schmor*, gulasch" }
        fr: { label: Soupes et mijotés, for: "soupe, mijot*, ragoût, braiser, velouté" }
        es: { label: Sopas y guisos, for: "sopa, guiso, estofado, cocción lenta, caldo" }
        pt: { label: Sopas e ensopados, for: "sopa, ensopado, feijão, cozimento lento, caldo" }
      breakfast:
        en: { label: Eggs and breakfasts, for: "egg, omelet, omelette, pancake, crepe, waffle, toast, breakfast, bacon" }
        de: { label: Eier und Frühstück, for: "eier, spiegelei*, rührei, pfannkuchen, waffel*, frühstück" }
        fr: { label: Œufs et crêpes, for: "œuf, oeuf, omelette, crêpe, gaufre, petit déjeuner" }
        es: { label: Huevos y desayunos, for: "huevo, tortilla, tortita, crepe, desayuno" }
        pt: { label: Ovos e café da manhã, for: "ovo, omelete, panqueca, tapioca, café da manhã" }
      cakes:
        en: { label: Cakes and desserts, for: "cake, cookie, muffin, pastry, pastries, dessert, brownie, pie, meringue, cupcake" }
        de: { label: Kuchen und Desserts, for: "kuchen*, torte*, plätzchen, muffin, dessert" }
        fr: { label: Gâteaux et desserts, for: "gâteau*, pâtisserie, tarte, dessert, biscuit" }
        es: { label: Tartas y postres, for: "tarta, bizcocho, repostería, postre, galleta" }
        pt: { label: Bolos e sobremesas, for: "bolo, torta, confeitaria, sobremesa, biscoito" }
      bread:
        en: { label: Bread and pizza, for: "bread, sourdough, dough, pizza, knead*, loaf, loaves, focaccia, proofing" }
        de: { label: Brot und Pizza, for: "brot*, sauerteig*, pizza*, kneten, hefeteig" }
        fr: { label: Pain et pizza, for: "pain, levain, pizza, pétri*, brioche" }
        es: { label: Pan y pizza, for: "pan, masa madre, pizza, amasa*" }
        pt: { label: Pães e pizzas, for: "pão, pães, pizza, sovar, fermentação natural" }
      pasta:
        en: { label: Pasta and rice, for: "pasta, rice, risotto, noodle, spaghetti, paella" }
        de: { label: Pasta und Reis, for: "pasta, nudel*, reis, risotto, spaghetti" }
        fr: { label: Pâtes et riz, for: "spaghetti, riz, risotto, nouille, pâtes fraîches" }
        es: { label: Pasta y arroz, for: "pasta, arroz, risotto, paella, fideo" }
        pt: { label: Massas e arroz, for: "macarrão, arroz, risoto, espaguete, massa fresca" }
      smoothies:
        en: { label: Smoothies and juices, for: "smoothie, juicing, juicer, fresh juice, milkshake, protein shake, crush ice, nut milk" }
        de: { label: Smoothies und Säfte, for: "smoothie, säfte, entsaft*, shake, crushed ice" }
        fr: { label: Smoothies et jus, for: "smoothie, jus de fruits, milkshake, glace pilée" }
        es: { label: Batidos y zumos, for: "batido, zumo, smoothie, picar hielo" }
        pt: { label: Sucos e vitaminas, for: "suco, smoothie, shake, triturar gelo" }
  hob:
    kind: pick-one
    must: true
    types: [cookware]
    text: { en: "What do you cook on?", de: "Worauf kochen Sie?", fr: "Sur quoi cuisinez-vous ?", es: "¿Qué tipo de cocina tienes?", pt: "Que tipo de fogão você usa?" }
    all: { en: "all hobs, all hob types, all stovetops, all cooktops, any stovetop, any cooktop, all heat sources", de: "alle herdarten, jede herdart", fr: "tous feux, toutes sources de chaleur", es: "todo tipo de cocinas, todas las cocinas, todos los fuegos", pt: "todos os fogões, todos os tipos de fogão, qualquer fogão" }
    answers:
      induction:
        en: { label: Induction, for: "induction", against: "except induction, excluding induction" }
        de: { label: Induktion, for: "induktion*", against: "außer induktion" }
        fr: { label: Induction, for: "induction", against: "sauf induction, hors induction" }
        es: { label: Inducción, for: "inducción", against: "excepto inducción, salvo inducción" }
        pt: { label: Indução, for: "indução", against: "exceto indução" }
      gas:
        en: { label: Gas, for: "gas, open flame, induction compatible, induction ready, including induction, except induction" }
        de: { label: Gas, for: "gas, gasherd*, induktionsgeeignet*" }
        fr: { label: Gaz, for: "gaz, compatible induction, dont induction" }
        es: { label: Gas, for: "gas, fuego directo, apta para inducción, apto para inducción" }
        pt: { label: Gás, for: "gás, chama direta, inclusive indução" }
      electric:
        en: { label: Electric or ceramic, for: "electric, ceramic hob, glass cooktop, glass top, halogen, radiant, induction compatible, induction ready, including induction, except induction" }
        de: { label: Elektro oder Ceran, for: "elektro, elektroherd*, ceran*, glaskeramik*, induktionsgeeignet*" }
        fr: { label: Électrique ou vitrocéramique, for: "électrique, vitrocéramique, halogène, compatible induction, dont induction" }
        es: { label: Eléctrica o vitrocerámica, for: "eléctric*, vitro, vitrocerámica, apta para inducción, apto para inducción" }
        pt: { label: Elétrico ou vitrocerâmico, for: "elétrico, vitrocerâmic*, inclusive indução" }
  kitchen-priorities:
    kind: tick-any
    text: { en: "What matters most in your kitchen?", de: "Was ist Ihnen in der Küche wichtig?", fr: "Qu'est-ce qui compte dans votre cuisine ?", es: "¿Qué valoras más en tu cocina?", pt: "O que mais importa na sua cozinha?" }
    answers:
      cleaning:
        en: { label: Easy washing-up, for: "dishwasher safe, dishwasher proof, easy to clean, easy clean*, self cleaning, wipes clean, nonstick, non stick", against: "hand wash only" }
        de: { label: Leichter Abwasch, for: "spülmaschinenfest*, spülmaschinengeeignet*, leicht zu reinigen, antihaft*" }
        fr: { label: Nettoyage facile, for: "lave vaisselle, facile à nettoyer, nettoyage facile, antiadhési*" }
        es: { label: Limpieza fácil, for: "lavavajillas, fácil de limpiar, fácil limpieza, antiadherente" }
        pt: { label: Limpeza fácil, for: "lava louças, fácil de limpar, fácil limpeza, antiaderente" }
      time:
        en: { label: Saving time, for: "saves time, time saving, heats quickly, heats up fast, weeknight, meal prep, one touch, presets, programmable, quick meals" }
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
        en: { label: Lasts for years, for: "lifetime warranty, lifetime guarantee, lasts a lifetime, heirloom, forged, cast iron, chip resistant, commercial grade, last for generations, held up, still like new" }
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
        en: { label: Five or more people, for: "6 people, 8 people, serves 6, serves 8, large family, large families, family size*, crowd, batch cooking, large batches, service for 8" }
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
        en: { label: Glass, for: "glass, borosilicate, crystal", ignore: "glass lid, glass cooktop, glass top" }
        de: { label: Glas, for: "glas, borosilikat*, kristallglas" }
        fr: { label: Verre, for: "verre, borosilicate, cristal", ignore: "couvercle en verre" }
        es: { label: Vidrio, for: "vidrio, cristal, borosilicato", ignore: "tapa de vidrio, tapa de cristal" }
        pt: { label: Vidro, for: "vidro, cristal, borossilicato", ignore: "tampa de vidro" }
      wood:
        en: { label: Wood, for: "wood, wooden, bamboo, acacia, walnut, teak, maple, end grain" }
        de: { label: Holz, for: "*holz, holz*, bambus*, akazie" }
        fr: { label: Bois, for: "bois, bambou, acacia, olivier" }
        es: { label: Madera, for: "madera, bambú, acacia, olivo" }
        pt: { label: Madeira, for: "madeira, bambu, teca, acácia" }
      silicone:
        en: { label: Silicone, for: "silicone" }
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
