# Household cleaning, laundry and the appliances for them.
name: { en: Cleaning and laundry, de: Putzen und Waschen, fr: Ménage et lessive, es: Limpieza y colada, pt: Limpeza e lavanderia }
needsFirst: true
about:
  en: "household cleaning, housework, limescale, soap scum, disinfectant, laundry detergent, fabric softener, washing up, suction power, vacuuming, mopping, hard floors, dustbin, streak free, hepa filter, spin speed"
  de: "waschmittel, weichspüler, spülmittel, saugkraft, *staubsauger, hartböden, kalkablagerungen, hausputz"
  fr: "lessive, adoucissant, liquide vaisselle, aspirateur, puissance d'aspiration, sols durs, produit ménager"
  es: "suavizante, friegasuelos, aspiradora, potencia de succión, limpieza del hogar, quitamanchas, fregona"
  pt: "amaciante, lava roupas, aspirador de pó, poder de sucção, faxina, desinfetante, tira manchas"
types:
  cleaners:
    en: { label: Cleaning products, for: "all purpose cleaner, multi purpose cleaner, multi surface cleaner, surface spray, kitchen cleaner, bathroom cleaner, toilet cleaner, floor cleaner, oven cleaner, window cleaner, disinfectant, limescale remover, drain cleaner, furniture polish, mould remover, mold remover, glass cleaner, surface cleaner, multipurpose cleaner, cleaning spray, cleaning wipes, disinfecting wipes, antibacterial spray, cream cleaner, degreaser, household bleach, thick bleach, toilet block, toilet gel, shower cleaner, grout cleaner, tile cleaner, hob cleaner, wood cleaner, upholstery cleaner, carpet shampoo, floor polish, metal polish, drain unblocker, washing machine cleaner, cleaning vinegar, soda crystals" }
    de: { label: Reinigungsmittel, for: "allzweckreiniger, badreiniger, küchenreiniger, wc reiniger, bodenreiniger, backofenreiniger, rohrreiniger, scheuermilch, glasreiniger, universalreiniger, essigreiniger, kalkreiniger, fettlöser, schimmelentferner, möbelpolitur, wc stein, putzmittel, reinigungsmittel, desinfektionsmittel" }
    fr: { label: Produits ménagers, for: "nettoyant multi usages, nettoyant sol, nettoyant salle de bain, gel wc, anticalcaire, déboucheur, vinaigre ménager, nettoyant vitres, nettoyant cuisine, nettoyant four, nettoyant ménager, dégraissant, désinfectant, javel, crème à récurer, bloc wc, anti moisissures" }
    es: { label: Productos de limpieza, for: "limpiador multiusos, friegasuelos, limpiador de baño, antical, lejía, desatascador, limpiahornos, limpiacristales, limpiavidrios, limpiapisos, limpiador de pisos, quitagrasas, desengrasante, desinfectante, lavandina, destapacaños, lustramuebles, antisarro" }
    pt: { label: Produtos de limpeza, for: "limpador multiuso, desinfetante, água sanitária, limpa piso, limpa forno, desentupidor, limpa vidros, desengordurante, lixívia, lava tudo, lustra móveis, saponáceo, limpador sanitário, pedra sanitária, anticalcário" }
  laundry:
    en: { label: Laundry care, for: "laundry detergent, laundry liquid, laundry powder, washing powder, laundry pods, laundry sheets, fabric softener, fabric conditioner, laundry stain remover, dryer sheets, dryer balls, scent booster, laundry soap, laundry capsules, washing capsules, laundry gel, laundry bleach, oxygen bleach, stain remover, wool wash, delicate wash, colour catcher, color catcher, spray starch, linen spray, fabric refresher" }
    de: { label: Waschmittel, for: "*waschmittel, waschpulver, weichspüler, fleckenentferner, wäscheparfüm, waschstreifen, gallseife, fleckensalz, hygienespüler, trocknerbälle, farbfangtücher" }
    fr: { label: Lessive, for: "lessive, adoucissant, assouplissant, détachant linge, détachant, parfum de linge, percarbonate, balles de séchage" }
    es: { label: Colada, for: "detergente para ropa, detergente en polvo, suavizante, quitamanchas, detergente líquido, jabón para ropa, jabón en polvo, detergente en cápsulas, blanqueador de ropa, perlas de perfume" }
    pt: { label: Lavanderia, for: "sabão em pó, sabão líquido para roupas, lava roupas líquido, amaciante, tira manchas, lava roupas, detergente para roupa, detergente da roupa, alvejante, tira nódoas, sabão em barra, sabão de coco" }
  dishes:
    en: { label: Washing up, for: "washing up liquid, dish soap, dishwashing liquid, dishwasher tablets, dishwasher pods, dishwasher detergent, rinse aid, dish brush, dish liquid, dish detergent, dishwasher salt, dishwasher powder, dishwasher cleaner, washing up brush, washing up bowl, dish sponge, dish rack, dish drainer" }
    de: { label: Spülen, for: "*spülmittel, spülmaschinentabs, klarspüler, spülbürste, geschirrspültabs, spülmaschinensalz, spülschwamm, spültuch, abtropfgestell" }
    fr: { label: Vaisselle, for: "liquide vaisselle, tablettes lave vaisselle, liquide de rinçage, brosse à vaisselle, savon vaisselle, sel régénérant, pastilles lave vaisselle, égouttoir" }
    es: { label: Lavavajillas, for: "lavavajillas a mano, pastillas lavavajillas, lavatrastes, detergente lavavajillas, lavaloza, lavaplatos líquido, jabón para trastes, sal para lavavajillas, abrillantador lavavajillas, escurreplatos" }
    pt: { label: Louça, for: "detergente para louça, lava louças líquido, detergente neutro, pastilha lava louças, detergente da loiça, detergente para loiça, sabão para louça, secante lava louças, escorredor de louça" }
  vacuums:
    en: { label: Vacuums and floor care, for: "vacuum cleaner, robot vacuum, cordless vacuum, stick vacuum, upright vacuum, handheld vacuum, canister vacuum, steam mop, steam cleaner, carpet washer, carpet cleaner, hoover, cylinder vacuum, wet and dry vacuum, wet dry vacuum, robot mop, floor washer, floor scrubber, carpet sweeper, window vac, pressure washer, vacuum bags, vacuum filter, crevice tool" }
    de: { label: Staubsauger, for: "*staubsauger, saugroboter, akkusauger, dampfreiniger, saugwischer, wischroboter, staubsaugerbeutel, fenstersauger, waschsauger, hochdruckreiniger, bodendüse" }
    fr: { label: Aspirateurs, for: "aspirateur, aspirateur robot, aspirateur balai, nettoyeur vapeur, balai vapeur, sac aspirateur, robot laveur, shampouineuse, nettoyeur haute pression" }
    es: { label: Aspiradoras, for: "aspiradora, robot aspirador, aspirador escoba, limpiador a vapor, aspirador sin cable, aspirador de mano, bolsas de aspiradora, hidrolavadora, hidrolimpiadora, mopa a vapor" }
    pt: { label: Aspiradores, for: "aspirador de pó, robô aspirador, aspirador vertical, extratora, aspirador robô, aspirador sem fio, saco para aspirador, lavadora de alta pressão, vaporizador de limpeza" }
  tools:
    en: { label: "Mops, brushes and cloths", for: "spin mop, flat mop, spray mop, floor mop, mop head, broom, dustpan, duster cloth, feather duster, scrubbing brush, toilet brush, scourer, cleaning sponge, rubber gloves, mop, mop bucket, mop pad, squeegee, duster, microfibre cloth, microfiber cloth, cleaning cloth, dishcloth, dish cloth, scouring pad, scrub sponge, scrub brush, cleaning brush, bottle brush, steel wool, lint roller, plunger cup, toilet plunger, cleaning gloves, cleaning caddy" }
    de: { label: "Wischer, Bürsten, Tücher", for: "wischmopp, bodenwischer, kehrbesen, staubwedel, putztuch, putztücher, besen, handfeger, kehrschaufel, kehrgarnitur, schrubber, putzeimer, mikrofasertuch, mikrofasertücher, topfreiniger, fensterabzieher, wc bürste, fusselrolle, haushaltshandschuhe" }
    fr: { label: "Balais, brosses et chiffons", for: "serpillière, balai plat, plumeau, éponge à récurer, balai brosse, balayette, raclette vitres, chiffon microfibre, lavette, brosse wc, gants de ménage, seau essoreur" }
    es: { label: "Fregonas, cepillos y bayetas", for: "fregona, mopa, escoba, bayeta, estropajo, trapeador, trapero, recogedor, plumero, jerga, paño de microfibra, trapo de piso, escobilla de baño, guantes de limpieza, cubo de fregar" }
    pt: { label: "Mops, vassouras e panos", for: "mop giratório, vassoura, rodo, pano de chão, espanador, esfregona, esfregão, pá de lixo, pano de microfibra, pano multiuso, palha de aço, escova sanitária, luva de limpeza" }
  machines:
    en: { label: Washers and irons, for: "washing machine, washer dryer, tumble dryer, clothes dryer, integrated dishwasher, freestanding dishwasher, steam iron, garment steamer, clothes steamer, ironing board, clothes airer, dishwasher machine, slimline dishwasher, countertop dishwasher, heat pump dryer, front load washer, top load washer, steam generator iron, ironing board cover, drying rack, clothes horse, washing line, clothesline, clothes pegs, clothespins, laundry basket, laundry hamper, fabric shaver" }
    de: { label: Waschen und Bügeln, for: "waschmaschine, wäschetrockner, waschtrockner, geschirrspüler, *bügeleisen, bügelbrett, wäscheständer, waschmaschinen, wärmepumpentrockner, spülmaschine, dampfbügelstation, dampfglätter, wäschekorb, wäscheklammern, wäschespinne" }
    fr: { label: Lavage et repassage, for: "lave linge, sèche linge, lave vaisselle encastrable, fer à repasser, centrale vapeur, défroisseur, machine à laver, table à repasser, étendoir, panier à linge, pinces à linge" }
    es: { label: Lavado y planchado, for: "lavadora, secadora de ropa, lavavajillas integrable, plancha de vapor, centro de planchado, tendedero, lavarropas, secarropas, lavasecadora, plancha de ropa, tabla de planchar, burro de planchar, tender de ropa, cesto de ropa" }
    pt: { label: Lavar e passar, for: "máquina de lavar, lava e seca, secadora de roupas, ferro de passar, passadeira a vapor, lavadora de roupas, máquina de secar, ferro de engomar, ferro a vapor, tábua de passar, tábua de engomar, varal, estendal, cesto de roupa" }
  air:
    en: { label: Air care, for: "air purifier, dehumidifier, moisture absorber, odour eliminator, odor eliminator, air freshener, humidifier, purifier filter, odour absorber, odor absorber, fridge deodoriser" }
    de: { label: Raumluft, for: "luftreiniger, luftentfeuchter, geruchsneutralisierer, lufterfrischer, luftbefeuchter, raumentfeuchter, geruchsentferner" }
    fr: { label: Qualité de l'air, for: "purificateur d'air, déshumidificateur, absorbeur d'humidité, désodorisant, humidificateur, destructeur d'odeurs" }
    es: { label: Cuidado del aire, for: "purificador de aire, deshumidificador, absorbehumedad, ambientador, aromatizante, humidificador, eliminador de olores" }
    pt: { label: Cuidados com o ar, for: "purificador de ar, desumidificador, antimofo, odorizador, ambientador, umidificador, neutralizador de odores" }
  paper:
    en: { label: Paper and bin bags, for: "bin bags, trash bags, garbage bags, bin liners, refuse sacks, caddy liners, toilet paper, toilet roll, toilet tissue, kitchen roll, paper towels, facial tissues" }
    de: { label: Papierwaren und Müllbeutel, for: "*müllbeutel, müllsack, müllsäcke, toilettenpapier, küchenrolle, küchenpapier, papierhandtücher, taschentücher" }
    fr: { label: Papier et sacs poubelle, for: "sac poubelle, papier toilette, papier hygiénique, essuie tout, mouchoirs en papier" }
    es: { label: Papel y bolsas de basura, for: "bolsa de basura, bolsas para basura, bolsas de residuos, papel higiénico, papel de cocina, rollo de cocina, toallas de papel, servitoallas" }
    pt: { label: Papel e sacos de lixo, for: "saco de lixo, saco do lixo, saco para lixo, papel higiênico, papel toalha, rolo de cozinha, lenços de papel" }
questions:
  job:
    kind: tick-any
    types: [cleaners, laundry, dishes, vacuums, tools, machines, air]
    text: { en: "What needs doing?", de: "Was steht an?", fr: "Que faut-il nettoyer ?", es: "¿Qué hay que limpiar?", pt: "O que precisa ser feito?" }
    answers:
      floors:
        en: { label: Floors, for: "hard floor, hardwood, laminate, tile floor, mopping, mop, sweeping, vacuuming, my floors" }
        de: { label: Böden, for: "hartb*, parkett, laminat, wischen, bodenreinig*, fliesenb*, bodenpflege, staubsaugen" }
        fr: { label: Les sols, for: "sols, parquet, carrelage, serpillière, stratifié, lavage des sols" }
        es: { label: Suelos, for: "parquet, fregar el suelo, tarima, para suelos, suelos duros, todo tipo de suelos, pisos, trapear, baldosas, laminado" }
        pt: { label: Pisos, for: "piso, porcelanato, passar pano, varrer, chão, soalho, laminado" }
      carpets:
        en: { label: Carpets and sofas, for: "carpet, rug, upholstery, sofa, couch, mattress" }
        de: { label: Teppiche und Polster, for: "teppich*, polster*, sofa, matratze*, autositze, teppichboden" }
        fr: { label: Tapis et canapés, for: "tapis, moquette, canapé, matelas, tissus d'ameublement" }
        es: { label: Alfombras y sofás, for: "alfombra, tapicería, sofá, moqueta, colchón, tapete, sillón" }
        pt: { label: Tapetes e sofás, for: "tapete, carpete, estofado, sofá, colchão, alcatifa, estofos" }
      kitchen:
        en: { label: The kitchen, for: "worktop, countertop, oven, hob, stovetop, kitchen surface, kitchen counter, kitchen cleaner, kitchen floor, in the kitchen, kitchen and, for kitchen", likely: "kitchen" }
        de: { label: Küche, for: "küche*, arbeitsplatte*, backofen*, kochfeld*, herd, dunstabzug*" }
        fr: { label: La cuisine, for: "cuisine, plan de travail, four, plaque de cuisson, hotte" }
        es: { label: La cocina, for: "cocina, encimera, horno, vitrocerámica, estufa, campana extractora, mesada" }
        pt: { label: Cozinha, for: "cozinha, bancada, forno, fogão, coifa, exaustor" }
      bathroom:
        en: { label: The bathroom, for: "bathroom, toilet, shower, bathtub, grout" }
        de: { label: Bad, for: "bad, badezimmer, wc, dusche, fugen, badewanne, toilette, armaturen" }
        fr: { label: La salle de bain, for: "salle de bain, wc, douche, robinetterie, baignoire, toilettes, joints de carrelage" }
        es: { label: El baño, for: "baño, inodoro, ducha, mampara, bañera, tina, regadera, wc, azulejos" }
        pt: { label: Banheiro, for: "banheiro, vaso sanitário, rejunte, chuveiro, casa de banho, sanita, banheira, azulejo" }
      laundry:
        en: { label: The laundry, for: "laundry, wash cycle, per load, delicates, my clothes, spin speed, white clothes, white laundry" }
        de: { label: Wäsche, for: "wäsche, waschladung*, buntwäsche, feinwäsche, waschgang, waschmittel, schleuder*" }
        fr: { label: Le linge, for: "linge, lessive, essorage, cycle de lavage, textiles délicats" }
        es: { label: La colada, for: "colada, ropa blanca, ropa de color, centrifugado, lavar ropa, prendas delicadas, lavado de ropa" }
        pt: { label: Lavar roupa, for: "lavar roupa, roupas brancas, roupas coloridas, centrifugação, roupas delicadas, lavagem de roupa" }
      dishes:
        en: { label: The dishes, for: "dishes, washing up, pots and pans, dishwashing, place settings" }
        de: { label: Geschirr, for: "geschirr, abwasch, maßgedecke, spülen, töpfe und pfannen" }
        fr: { label: La vaisselle, for: "vaisselle, casseroles, couverts", ignore: "compatible lave vaisselle" }
        es: { label: Los platos, for: "platos, vajilla, sartenes, trastes, loza, ollas" }
        pt: { label: Louça, for: "louça, panelas, talheres, loiça" }
      windows:
        en: { label: Windows and mirrors, for: "glass cleaner, squeegee, windows and, window clean*, clean windows, mirrors and, glass and mirrors, for windows", likely: "window, mirror, streak free" }
        de: { label: Fenster und Spiegel, for: "fenster*, spiegel, glasreinig*", likely: "streifenfrei*" }
        fr: { label: Vitres et miroirs, for: "vitres, miroir, fenêtres", likely: "sans traces" }
        es: { label: Cristales y espejos, for: "cristales, ventanas, espejo, vidrios" }
        pt: { label: Vidros e espelhos, for: "vidros, janela, espelho, limpa vidros" }
      ironing:
        en: { label: Ironing, for: "ironing, soleplate, steams clothes, removes wrinkles, removes creases, stubborn creases, smooths creases", likely: "creases, wrinkles" }
        de: { label: Bügeln, for: "bügel*, knitterfalten" }
        fr: { label: Le repassage, for: "repass*, défroiss*, faux plis" }
        es: { label: Planchar, for: "planchar, planchado, arrugas" }
        pt: { label: Passar roupa, for: "passar roupa, amassados, desamass*" }
      air:
        en: { label: Cleaner air, for: "air purif*, air quality, cadr, dehumidif*, reduces condensation", likely: "condensation" }
        de: { label: Bessere Luft, for: "luftreinig*, luftqualität, entfeucht*" }
        fr: { label: Assainir l'air, for: "purifi* d'air, qualité de l'air, déshumidifi*" }
        es: { label: Limpiar el aire, for: "purifica* de aire, calidad del aire, deshumidific*" }
        pt: { label: Limpar o ar, for: "purifica* de ar, qualidade do ar, desumidific*" }
  trouble:
    kind: tick-any
    concerns: true
    types: [cleaners, laundry, dishes, vacuums, tools, machines, air]
    text: { en: "What are you up against?", de: "Womit haben Sie zu kämpfen?", fr: "Contre quoi luttez-vous ?", es: "¿Contra qué luchas?", pt: "O que mais incomoda?" }
    answers:
      grease:
        en: { label: Grease, for: "grease, greasy, degreas*, burnt on, baked on" }
        de: { label: Fett, for: "fett, fettlöse*, eingebrannt*, fettig*, verkrust*" }
        fr: { label: La graisse, for: "graisse, dégraiss*, brûlé, graisses cuites, gras incrusté" }
        es: { label: Grasa, for: "grasa, desengras*, quemado, cochambre, quitagrasa*" }
        pt: { label: Gordura, for: "gordura, desengordur*, queimado" }
      stains:
        en: { label: Stains, for: "stain, spills, red wine, grass marks", ignore: "may stain, can stain, stain resistant, wood stain" }
        de: { label: Flecken, for: "fleck*, rotwein*, grasfleck*" }
        fr: { label: Les taches, for: "tache, détach*, vin rouge", ignore: "tâches ménagères" }
        es: { label: Manchas, for: "mancha, quitamanchas, vino tinto, desmanch*" }
        pt: { label: Manchas, for: "mancha, encardid*, nódoa, vinho tinto" }
      limescale:
        en: { label: Limescale, for: "limescale, hard water, soap scum, descal*, water spots" }
        de: { label: Kalk, for: "kalk*, entkalk*, seifenreste, hartes wasser, wasserflecken" }
        fr: { label: Le calcaire, for: "calcaire, tartre, détartr*, anticalcaire, eau dure, traces d'eau" }
        es: { label: Cal, for: "cal, antical, sarro, agua dura, descalcific*" }
        pt: { label: Calcário, for: "calcário, incrustaç*, resíduos de sabão, água dura, anticalcário" }
      pets:
        en: { label: Pet hair and mess, for: "pet hair, dog hair, cat hair, pet stain, pet odo*, dander, urine, pet owners" }
        de: { label: Tierhaare, for: "tierhaar*, hundehaar*, katzenhaar*, urin*" }
        fr: { label: Les poils d'animaux, for: "poils, urine, spécial animaux" }
        es: { label: Pelo de mascotas, for: "pelo de mascota, pelo de animal*, orina" }
        pt: { label: Pelos de pets, for: "pelos de pet, pelos de animais, urina, xixi" }
      dust:
        en: { label: Dust and allergens, for: "dusting, allergen, pollen, hepa, allergies, removes dust, traps dust, picks up dust, fine dust, dust mites, dust and, captures dust", likely: "dust", ignore: "contains allergens" }
        de: { label: Staub und Allergene, for: "staub, feinstaub, pollen, hepa, allergiker*, hausstaub*, milben" }
        fr: { label: Poussière et allergènes, for: "poussière, pollen, acariens, hepa, allergènes" }
        es: { label: Polvo y alérgenos, for: "el polvo, polen, ácaros, hepa, alérgenos" }
        pt: { label: Poeira e alérgenos, for: "poeira, pólen, ácaros, hepa, alérgenos, o pó" }
      odours:
        en: { label: Bad smells, for: "odour, odor, deodoris*, deodoriz*, musty, smelly, bad smells", ignore: "low odor, low odour" }
        de: { label: Gerüche, for: "gerüche, geruchsneutralis*, muffig*" }
        fr: { label: Les odeurs, for: "mauvaises odeurs, désodoris*, anti odeur" }
        es: { label: Malos olores, for: "malos olores, mal olor, antiolor" }
        pt: { label: Mau cheiro, for: "mau cheiro, maus odores, elimina odores" }
      germs:
        en: { label: Germs, for: "disinfect*, antibacterial, germs, sanitis*, sanitiz*, kills bacteria, 99 9 of bacteria, removes bacteria, bacteria and viruses", likely: "bacteria" }
        de: { label: Keime, for: "desinfi*, antibakteriell*, keime, bakterien" }
        fr: { label: Les microbes, for: "désinfect*, antibactérien*, bactéries" }
        es: { label: Gérmenes, for: "desinfect*, antibacteri*, gérmenes, bacterias" }
        pt: { label: Germes, for: "desinfet*, bactericida, germes, bactérias" }
      mould:
        en: { label: Mould and damp, for: "mould, mildew, dampness, damp problem, mold and mildew, mold remov*, black mold, mold spores, kills mold, prevents mold, mold growth", likely: "mold" }
        de: { label: Schimmel, for: "schimmel*, stockflecken" }
        fr: { label: Les moisissures, for: "moisissure, anti moisissure" }
        es: { label: Moho, for: "moho, antimoho, humedades" }
        pt: { label: Mofo, for: "mofo, bolor, antimofo" }
  home:
    kind: tick-any
    text: { en: "What is your household like?", de: "Wie sieht Ihr Haushalt aus?", fr: "À quoi ressemble votre foyer ?", es: "¿Cómo es tu hogar?", pt: "Como é a sua casa?" }
    answers:
      children:
        en: { label: With small children, for: "baby clothes, baby safe, safe around children, safe around kids, child lock, with toddlers, child safe", likely: "toddler, high chair" }
        de: { label: Mit kleinen Kindern, for: "babywäsche, babykleidung, kindersicherung" }
        fr: { label: Avec de jeunes enfants, for: "linge de bébé, sécurité enfant, biberons" }
        es: { label: Con niños pequeños, for: "ropa de bebé, bloqueo infantil, biberones" }
        pt: { label: Com crianças pequenas, for: "roupas de bebê, trava de segurança, mamadeiras" }
      pets:
        en: { label: With pets, for: "pet safe, pet friendly, safe around pets, homes with pets, my dog, my cat" }
        de: { label: Mit Haustieren, for: "haustierfreundlich*, haushalte mit tieren, tierbesitzer*" }
        fr: { label: Avec des animaux, for: "sans danger pour les animaux, foyers avec animaux, mon chien, mon chat" }
        es: { label: Con mascotas, for: "hogares con mascotas, segur* para mascotas, mi perro, mi gato" }
        pt: { label: Com pets, for: "casas com pets, segur* para pets, meu cachorro, meu gato" }
      sensitive:
        en: { label: With sensitive skin, for: "sensitive skin, hypoallergenic, non bio, dermatologically tested, eczema, gentle on hands" }
        de: { label: Mit empfindlicher Haut, for: "empfindliche haut, sensitiv*, hypoallergen*, hautschonend*" }
        fr: { label: Avec des peaux sensibles, for: "peaux sensibles, hypoallergénique, testé dermatologiquement" }
        es: { label: Con piel sensible, for: "piel sensible, pieles sensibles, hipoalergénic*" }
        pt: { label: Com pele sensível, for: "pele sensível, peles sensíveis, hipoalergênic*" }
      small:
        en: { label: Short of space, for: "small space, apartment, small home, slimline, space saving, easy to store" }
        de: { label: Wenig Platz, for: "platzsparend*, kleine wohnung*, singlehaushalt*" }
        fr: { label: Peu de place, for: "petits espaces, appartement, gain de place" }
        es: { label: Con poco espacio, for: "espacios pequeños, pisos pequeños, ahorra espacio" }
        pt: { label: Com pouco espaço, for: "espaços pequenos, apartamento, economiza espaço" }
      large:
        en: { label: Big and busy, for: "large home, large family, large families, large capacity, whole house, bulk size, family size" }
        de: { label: Groß und lebhaft, for: "großfamilie*, große haushalte, vorratspack*" }
        fr: { label: Grand et animé, for: "famille nombreuse, grande capacité, grandes surfaces" }
        es: { label: Grande y con trajín, for: "familia numerosa, gran capacidad, casas grandes" }
        pt: { label: Grande e movimentada, for: "família grande, grande capacidade, casas grandes" }
  matters:
    kind: tick-any
    text: { en: "What matters most to you?", de: "Was ist Ihnen am wichtigsten?", fr: "Qu'est-ce qui compte le plus pour vous ?", es: "¿Qué es lo más importante para ti?", pt: "O que é mais importante para você?" }
    answers:
      effort:
        en: { label: Less effort, for: "no scrub*, without scrubbing, no rinse, self emptying, hands free, saves time, spray and wipe" }
        de: { label: Weniger Mühe, for: "ohne schrubben, ohne nachspülen, absaugstation, zeitsparend*" }
        fr: { label: Moins d'effort, for: "sans frotter, sans rinçage, vidage automatique" }
        es: { label: Menos esfuerzo, for: "sin frotar, sin aclarado, autovaciado" }
        pt: { label: Menos esforço, for: "sem esfregar, sem enxágue, autolimpante" }
      strong:
        en: { label: Extra power, for: "heavy duty, extra strength, powerful suction, strong suction, industrial strength, deep clean*" }
        de: { label: Extra Kraft, for: "extra stark, hohe saugkraft, tiefenreinig*, kraftreiniger" }
        fr: { label: Très puissant, for: "ultra puissant, aspiration puissante, en profondeur" }
        es: { label: Más potencia, for: "extra fuerte, gran succión, limpieza profunda" }
        pt: { label: Mais potência, for: "extra forte, alta sucção, limpeza pesada" }
      cordless:
        en: { label: No cord, for: "cordless, battery powered, rechargeable battery", likely: "rechargeable", against: "corded" }
        de: { label: Ohne Kabel, for: "kabellos*, akkubetrieb*, akkulaufzeit" }
        fr: { label: Sans fil, for: "sans fil, sur batterie" }
        es: { label: Sin cable, for: "sin cable, inalámbric*" }
        pt: { label: Sem fio, for: "sem fio, a bateria" }
      quiet:
        en: { label: Quiet, for: "quiet, quietly, silent, whisper quiet, low noise, noiseless, no noise, ultra quiet" }
        de: { label: Leise, for: "leise*, geräuscharm*, flüsterleise*, geräuschlos*, lautlos*" }
        fr: { label: Silencieux, for: "silencieu*, faible bruit, sans bruit, faible niveau sonore" }
        es: { label: Silencioso, for: "silencios*, bajo ruido, sin ruido, bajo nivel de ruido" }
        pt: { label: Silencioso, for: "silencios*, baixo ruído, sem ruído, sem barulho" }
      light:
        en: { label: Lightweight, for: "lightweight, light weight, ultralight, ultra light, featherweight, easy to carry, super light, weighs only, weighs just, not heavy" }
        de: { label: Geringes Gewicht, for: "geringes gewicht, leichtgewicht*, ultraleicht*, federleicht*, superleicht*, wiegt nur, leicht zu tragen" }
        fr: { label: Léger, for: "légèreté, ultraléger, poids plume, facile à transporter, très léger, très légère, ultra léger, poids léger, léger et, légère et, et léger" }
        es: { label: Ligero, for: "ligereza, ultraliger*, livian*, fácil de transportar, muy liger*, peso ligero, ligero y, ligera y, y ligero" }
        pt: { label: Leve, for: "leveza, ultraleve, superleve, fácil de transportar, fácil de carregar, muito leve, super leve, leve e, e leve, peso leve" }
      energy:
        en: { label: Low running costs, for: "energy efficient, energy saving, low energy, low consumption, low running cost, energy star, eco mode", likely: "economical" }
        de: { label: Sparsam im Betrieb, for: "energiespar*, stromspar*, energieeffizient*, geringer verbrauch, sparsam im verbrauch" }
        fr: { label: Économe, for: "économe, basse consommation, faible consommation, économie d'énergie, mode éco" }
        es: { label: Bajo consumo, for: "bajo consumo, ahorro de energía, ahorro energético, eficiencia energética, modo eco" }
        pt: { label: Baixo consumo, for: "baixo consumo, economia de energia, eficiência energética, selo procel, modo eco" }
      eco:
        en: { label: Eco-friendly, for: "eco friendly, environmentally friendly, sustainable, sustainably, recycled, upcycled, biodegradable, compostable, carbon neutral, fsc, low impact materials, planet friendly", ignore: "can be recycled" }
        de: { label: Nachhaltig, for: "umweltfreundlich*, umweltschonend*, recycelt*, upcycling, biologisch abbaubar*, kompostierbar*, klimaneutral*, fsc, nachhaltig produziert*, nachhaltig hergestellt*, nachhaltige*, nachhaltigkeit", ignore: "recycelt werden" }
        fr: { label: Écoresponsable, for: "écoresponsable, éco responsable, écologique, recyclé*, upcyclé*, biodégradable, compostable, éco conçu*, fsc", ignore: "être recyclé*" }
        es: { label: Sostenible, for: "sostenible, sustentable, eco friendly, reciclad*, biodegradable, compostable, fsc", ignore: "ser reciclad*" }
        pt: { label: Sustentável, for: "sustentável, sustentáveis, ecológic*, reciclad*, biodegradáve*, compostáve*, reflorestamento, fsc", ignore: "ser reciclad*" }
      plastic-free:
        en: { label: Less waste, for: "plastic free, no plastic, zero waste, low waste, refillable, reusable, package free" }
        de: { label: Weniger Müll, for: "plastikfrei*, ohne plastik, zero waste, nachfüllbar*, wiederverwendbar*, unverpackt*" }
        fr: { label: Moins de déchets, for: "sans plastique, zéro déchet, réutilisable, en vrac, sans emballage" }
        es: { label: Menos residuos, for: "sin plástico, libre de plástico, residuo cero, zero waste, rellenable, reutilizable" }
        pt: { label: Menos lixo, for: "sem plástico, livre de plástico, lixo zero, zero waste, refil, reutilizáve*" }
  scent:
    kind: tick-any
    types: [cleaners, laundry, dishes, air]
    text: { en: "Which scents do you like?", de: "Welche Düfte mögen Sie?", fr: "Quels parfums aimez-vous ?", es: "¿Qué aromas te gustan?", pt: "De quais aromas você gosta?" }
    answers:
      fresh:
        en: { label: Fresh and clean, for: "fresh linen, clean cotton, clean scent, fresh scent, sea salt, sea breeze, white tea, ocean scent, ocean breeze, ocean fresh, fresh rain", likely: "ocean, marine, rain" }
        de: { label: Frisch, for: "frischer duft, meeresbrise, meersalz, frische wäsche, weißer tee" }
        fr: { label: Fraîches, for: "linge frais, fleur de coton, marin*, embruns, thé blanc" }
        es: { label: Frescos, for: "ropa limpia, brisa marina, aroma fresco, té blanco" }
        pt: { label: Frescos, for: "roupa limpa, brisa, marinh*, chá branco, bambu" }
      fruity:
        en: { label: Citrus and fruity, for: "citrus, fruity, lemon, lime, grapefruit, bergamot, mandarin, orange, fig, berry, berries, apple, peach, mango" }
        de: { label: Zitrisch und fruchtig, for: "fruchtig*, zitr*, orange, bergamotte, feige, beeren" }
        fr: { label: Fruitées, for: "fruité*, agrume, citron, bergamote, figue, fruits rouges" }
        es: { label: Cítricos y frutales, for: "cítric*, frutal*, limón, naranja, higo, frutos rojos" }
        pt: { label: Cítricos e frutados, for: "cítric*, frutad*, limão, laranja, figo, frutas vermelhas" }
      floral:
        en: { label: Floral, for: "floral, rose, jasmine, peony, gardenia, lily, tuberose, neroli, lilac, blossom, freesia" }
        de: { label: Blumig, for: "blumig*, rose, jasmin, pfingstrose, flieder" }
        fr: { label: Fleuries, for: "floral*, fleuri*, rose, jasmin, pivoine, fleur d'oranger" }
        es: { label: Florales, for: "floral*, rosas, jazmín, peonía, azahar" }
        pt: { label: Florais, for: "floral, florais, rosas, jasmim, peônia, flor de laranjeira" }
      herbal:
        en: { label: Herbal, for: "lavender, eucalyptus, sage, rosemary, mint, basil, herbal, chamomile, lemongrass, thyme" }
        de: { label: Kräuter, for: "lavendel*, eukalyptus, salbei, rosmarin, minze" }
        fr: { label: Aromatiques, for: "lavande, eucalyptus, sauge, romarin, menthe, verveine" }
        es: { label: Herbales, for: "lavanda, eucalipto, salvia, romero, menta" }
        pt: { label: Herbais, for: "lavanda, eucalipto, alecrim, hortelã, capim limão" }
      unscented:
        en: { label: Unscented, for: "unscented, fragrance free, no scent, scent free, no fragrance" }
        de: { label: Ohne Duft, for: "unparfümiert*, ohne duft, duftfrei*, geruchsneutral*" }
        fr: { label: Sans parfum, for: "sans parfum, non parfumé*, inodore" }
        es: { label: Sin aroma, for: "sin aroma, sin perfume, sin olor" }
        pt: { label: Sem aroma, for: "sem aroma, sem perfume, sem cheiro" }
