# Tea, herbal infusions, matcha and teaware.
name: { en: Tea, de: Tee, fr: Thés et infusions, es: Tés e infusiones, pt: Chás }
about:
  en: "loose leaf, tea leaves, teabag, tea bag, steep, steeping, tisane, oolong, rooibos, matcha, sencha, darjeeling, assam, camellia sinensis, teapot, cuppa, herbal tea, black tea, first flush"
  de: "ziehzeit, aufguss, teeblätter, teebeutel, loser tee, teemischung, kräutertee, schwarztee, grüntee, rooibos, oolong, matcha"
  fr: "temps d'infusion, infuser, tisane, théière, thé vert, thé noir, thé en vrac, rooibos, oolong, matcha, sencha"
  es: "tiempo de infusión, infusionar, infusiones, tetera, té verde, té negro, té a granel, rooibos, oolong, matcha"
  pt: "chá, tempo de infusão, infusor, chá verde, chá preto, chá a granel, bule, rooibos, oolong, matcha"
types:
  black:
    en: { label: Black tea, for: "black tea, breakfast tea, english breakfast, irish breakfast, earl grey, assam, darjeeling, ceylon tea, lapsang, keemun, chai, afternoon tea, ceylon, nilgiri, dianhong, golden monkey, orange pekoe, lady grey, russian caravan, scottish breakfast, breakfast blend, masala tea, assam tea, darjeeling tea, earl grey tea, chai tea, kenyan tea" }
    de: { label: Schwarzer Tee, for: "schwarztee, schwarzer tee, earl grey, assam, darjeeling, ostfriesentee, ostfriesenmischung, english breakfast, chai, ceylon, friesentee, rauchtee, frühstückstee" }
    fr: { label: Thé noir, for: "thé noir, earl grey, assam, darjeeling, english breakfast, lapsang, chaï, thé fumé, ceylan, keemun, thé du yunnan" }
    es: { label: Té negro, for: "té negro, earl grey, assam, darjeeling, english breakfast, chai, ceilán, ceylon, lapsang, té chai" }
    pt: { label: Chá preto, for: "chá preto, earl grey, assam, darjeeling, english breakfast, chai, ceilão, ceylon, lapsang, chá inglês" }
  green:
    en: { label: Green & white tea, for: "green tea, white tea, sencha, gyokuro, genmaicha, hojicha, bancha, longjing, dragon well, jasmine tea, jasmine pearls, silver needle, white peony, yellow tea, gunpowder tea, gunpowder green, chun mee, mao feng, bi luo chun, kukicha, shincha, kabusecha, houjicha, bai mu dan, shou mei, moroccan mint, sencha tea" }
    de: { label: Grüner & weißer Tee, for: "grüntee, grüner tee, weißer tee, sencha, gyokuro, genmaicha, hojicha, bancha, jasmintee, pai mu tan, weißtee, gelber tee, gunpowder, kukicha, lung ching" }
    fr: { label: Thés verts et blancs, for: "thé vert, thé blanc, sencha, gyokuro, genmaicha, hojicha, thé au jasmin, pai mu tan, thé jaune, gunpowder, bancha, kukicha, long jing" }
    es: { label: Té verde y blanco, for: "té verde, té blanco, sencha, gyokuro, genmaicha, hojicha, bancha, pai mu tan, té de jazmín, té moruno, té amarillo, gunpowder, kukicha" }
    pt: { label: Chá verde e branco, for: "chá verde, chá branco, sencha, gyokuro, genmaicha, hojicha, banchá, chá de jasmim, chá amarelo, gunpowder, kukicha" }
  oolong:
    en: { label: Oolong & pu-erh, for: "oolong, wulong, tie guan yin, tieguanyin, da hong pao, pu erh, puerh, puer, dark tea, dan cong, dancong, dong ding, alishan, baozhong, oriental beauty, iron goddess, shui xian, tuocha, tuo cha, liu bao, hei cha, pu'er, oolong tea, pu erh tea, puer tea" }
    de: { label: Oolong & Pu-Erh, for: "oolong, tie guan yin, da hong pao, pu erh, puerh, oolongtee, dunkler tee" }
    fr: { label: Oolong et pu-erh, for: "oolong, wulong, thé bleu, pu erh, puerh, thé sombre, thé oolong, thé fermenté" }
    es: { label: Oolong y pu-erh, for: "oolong, té azul, té rojo, pu erh, puerh, té oolong" }
    pt: { label: Oolong e pu-erh, for: "oolong, chá azul, chá vermelho, pu erh, puerh, chá oolong" }
  matcha:
    en: { label: Matcha, for: "matcha, matcha powder, ceremonial matcha, matcha green tea, matcha latte, culinary matcha, matcha tea" }
    de: { label: Matcha, for: "matcha, matchapulver, matcha tee, matcha latte, kochmatcha" }
    fr: { label: Matcha, for: "matcha, thé matcha, thé vert matcha, matcha latte, poudre de matcha" }
    es: { label: Matcha, for: "matcha, té matcha, té verde matcha, matcha latte, matcha en polvo" }
    pt: { label: Matcha, for: "matcha, chá matcha, matcha em pó, matcha latte, matcha cerimonial" }
  herbal:
    en: { label: Herbal & fruit tea, for: "herbal tea, herbal infusion, herbal blend, tisane, fruit tea, fruit infusion, rooibos, honeybush, chamomile tea, camomile tea, peppermint tea, mint tea, ginger tea, hibiscus tea, sleep tea, wellness tea, detox tea, yerba mate, redbush, lemon balm tea, lemongrass tea, fennel tea, nettle tea, liquorice tea, licorice tea, turmeric tea, rosehip tea, raspberry leaf, tulsi tea, barley tea, bedtime tea, digestive tea, guayusa" }
    de: { label: Kräuter- & Früchtetee, for: "kräutertee*, früchtetee*, rooibos*, rotbusch*, kamillentee, pfefferminztee, gewürztee, ingwertee, mate tee, fencheltee, brennnesseltee, hagebuttentee, salbeitee, bergtee, schlaftee, basentee, honigbusch*" }
    fr: { label: Tisanes et rooibos, for: "tisane, infusion bio, infusion de fruits, infusion de plantes, eau de fruits, rooibos, maté vert, yerba maté, infusion, verveine, camomille, tilleul, carcadet" }
    es: { label: Infusiones y rooibos, for: "infusión, infusiones, tisana, rooibos, poleo menta, yerba mate, té de hierbas, té herbal, té de frutas, té de manzanilla, té de menta, té de tila, mate cocido, aromática de frutas" }
    pt: { label: Ervas e frutas, for: "chá de ervas, chá de frutas, chá misto, infusão, tisana, rooibos, chá de camomila, chá de hibisco, chá mate, erva mate, chá de hortelã, chá de erva doce, chá de cidreira, chá de boldo, chá de gengibre, chá de tília, tereré" }
  teaware:
    en: { label: Teaware, for: "teapot, tea pot, tea infuser, tea strainer, teacup, tea cup, tea set, gaiwan, matcha whisk, matcha bowl, chasen, tea caddy, tea filter, tea mug, infuser mug, tea ball, infuser basket, tea maker, tea kettle, tea tray, tea scoop, tea cosy, tea cozy, tea canister, tea chest, tea tumbler, tea pet, cup and saucer, kyusu, tetsubin, chawan, chashaku, matcha set, samovar, bombilla straw, mate gourd" }
    de: { label: Teezubehör, for: "teekanne*, teesieb, teetasse*, teedose*, teefilter, teeservice, matchabesen, matcha besen, matcha schale, stövchen, teeglas, teegläser, teebecher, teeschale*, teeei, teezange, teebereiter, teelöffel" }
    fr: { label: Accessoires, for: "théière, infuseur, boule à thé, tasse à thé, boîte à thé, tisanière, fouet à matcha, bol à matcha, service à thé, filtre à thé, passoire à thé, cuillère à thé, pince à thé" }
    es: { label: Accesorios, for: "tetera, infusor, taza de té, filtro de té, lata de té, juego de té, batidor de matcha, colador de té, bola de té, cuenco de matcha, mate de calabaza, bombilla de mate" }
    pt: { label: Acessórios, for: "bule, infusor, xícara de chá, jogo de chá, lata para chá, chasen, cuia, chávena de chá, coador de chá, bomba de chimarrão, chaleira" }
  samplers:
    en: { label: Samplers and gift sets, for: "tea sampler, tea gift set, tea gift box, tea selection, tea assortment, tea variety pack, tea advent calendar" }
    de: { label: Probier- und Geschenksets, for: "tee probierset, tee geschenkset, teebox, tee adventskalender" }
    fr: { label: Coffrets et assortiments, for: "coffret de thés, coffret thé, assortiment de thés" }
    es: { label: Surtidos y cajas regalo, for: "surtido de tés, caja de tés, muestrario de tés" }
    pt: { label: Kits e sortidos, for: "kit de chás, caixa de chás, chás sortidos" }
questions:
  flavours:
    kind: tick-any
    types: [black, green, oolong, matcha, herbal, samplers]
    text: { en: "Which flavours do you enjoy?", de: "Welche Aromen mögen Sie?", fr: "Quelles saveurs aimez-vous ?", es: "¿Qué sabores te gustan?", pt: "De quais sabores você gosta?" }
    answers:
      fruity:
        en: { label: Fruity, for: "fruity, berry, berries, strawberry, raspberry, blueberry, blackcurrant, cherry, peach, apricot, apple, mango, pineapple, passion fruit, lychee, tropical, hibiscus, muscatel, stone fruit, plum, fig, pomegranate, cranberry, melon" }
        de: { label: Fruchtig, for: "fruchtig*, früchtetee, *beere, *beeren, kirsch*, pfirsich*, apfel*, mango*, maracuja, hibiskus, aprikose*, ananas, pflaume*, tropisch*, litschi" }
        fr: { label: Fruité, for: "fruité*, fruits rouges, fruits exotiques, fraise, framboise, pêche, abricot, pomme, mangue, hibiscus, cerise, cassis, myrtille, litchi, ananas, passion" }
        es: { label: Afrutado, for: "afrutad*, frutal*, frutos rojos, fresa, frambuesa, melocotón, manzana, mango, piña, hibisco, durazno, frutilla, cereza, arándano, maracuyá, frutos del bosque" }
        pt: { label: Frutado, for: "frutad*, frutas vermelhas, morango, pêssego, maçã, manga, abacaxi, maracujá, hibisco, framboesa, cereja, mirtilo, ananás, frutos vermelhos, lichia" }
      citrus:
        en: { label: Citrusy, for: "citrus*, lemon, lemony, lime, orange, bergamot, earl grey, grapefruit, yuzu, lemongrass, verbena, zesty", ignore: "orange pekoe, slice of lemon, orange liquor, orange colo*, orange infusion, squeeze of lemon" }
        de: { label: Zitrusfrisch, for: "zitrus*, zitron*, orange*, bergamott*, earl grey, limette*, lemongras*, yuzu, grapefruit, verbene, mandarine*", ignore: "orange pekoe" }
        fr: { label: Agrumes, for: "agrumes, citron*, orange, bergamote, earl grey, pamplemousse, yuzu, verveine, mandarine", ignore: "orange pekoe" }
        es: { label: Cítrico, for: "cítric*, limón, naranja, bergamota, earl grey, lima, hierba luisa, yuzu, pomelo, toronja, mandarina, cedrón" }
        pt: { label: Cítrico, for: "cítric*, limão, laranja, bergamota, earl grey, tangerina, capim cidreira, yuzu, capim limão, toranja, lúcia lima" }
      floral:
        en: { label: Floral, for: "floral, flowery, jasmine, rose, lavender, chamomile, camomile, osmanthus, orchid, elderflower, blossom, violet, chrysanthemum", ignore: "rose hip, flowery orange pekoe" }
        de: { label: Blumig, for: "blumig*, floral*, jasmin*, rose, rosenblüte*, lavendel*, kamille*, holunderblüte*, osmanthus, veilchen*, orchidee*, blütenduft" }
        fr: { label: Floral, for: "floral*, fleuri*, jasmin, rose, lavande, camomille, fleur d'oranger, violette, osmanthus, fleur de sureau, orchidée, fleur de cerisier" }
        es: { label: Floral, for: "floral*, jazmín, rosa, lavanda, manzanilla, azahar, violeta, saúco, osmanto, orquídea" }
        pt: { label: Floral, for: "floral, florais, jasmim, rosa, lavanda, camomila, flor de laranjeira, violeta, sabugueiro, osmanthus" }
      minty:
        en: { label: Minty & herbal, for: "mint, minty, peppermint, spearmint, menthol, eucalyptus, herbaceous, sage, fennel, nettle, tulsi" }
        de: { label: Minzig & kräutrig, for: "*minze, minzig*, pfefferminz*, eukalyptus, salbei, fenchel, kräutrig*, menthol*, thymian, brennnessel*" }
        fr: { label: Mentholé et herbacé, for: "menthe, mentholé*, eucalyptus, herbacé*, thym, sauge, fenouil, romarin, ortie" }
        es: { label: Menta y hierbas, for: "menta, hierbabuena, poleo, eucalipto, salvia, hinojo, tomillo, yerbabuena, mentolad*, romero" }
        pt: { label: Menta e ervas, for: "menta, hortelã, eucalipto, erva doce, alecrim, sálvia, boldo, mentolad*, funcho, tomilho" }
      spiced:
        en: { label: Warm & spiced, for: "spiced, spice, spicy, chai, masala, cinnamon, ginger, cardamom, clove, turmeric, peppercorn, star anise" }
        de: { label: Würzig, for: "würzig*, gewürz*, chai, zimt*, ingwer*, kardamom, nelke*, kurkuma, masala, sternanis, pfeffer" }
        fr: { label: Épicé, for: "épicé*, épices, chaï, cannelle, gingembre, cardamome, girofle, curcuma, masala, badiane, poivre" }
        es: { label: Especiado, for: "especiad*, especias, chai, canela, jengibre, cardamomo, clavo, cúrcuma, masala, anís estrellado, pimienta" }
        pt: { label: Especiarias, for: "especiarias, chai, canela, gengibre, cardamomo, cravo, cúrcuma, masala, anis estrelado, pimenta" }
      sweet:
        en: { label: Sweet & creamy, for: "vanilla, caramel, toffee, chocolate, cocoa, cacao, coconut, creamy, buttery, honeyed, dessert tea, liquorice, licorice, marzipan, milk oolong", ignore: "with chocolate" }
        de: { label: Süß & cremig, for: "vanille*, karamell*, schoko*, kakao*, kokos*, cremig*, sahne*, süßholz*, marzipan, lakritz*, buttrig*, honignote*" }
        fr: { label: Gourmand, for: "gourmand*, vanille, caramel, chocolat*, cacao, coco, miellé*, réglisse, lacté*, beurré*, crémeu*" }
        es: { label: Dulce y cremoso, for: "vainilla, caramelo, chocolate, cacao, coco, cremos*, regaliz, goloso, dulce de leche, notas de miel" }
        pt: { label: Doce e cremoso, for: "baunilha, caramelo, chocolate, cacau, coco, cremos*, adocicad*, alcaçuz, doce de leite, notas de mel" }
      malty:
        en: { label: Rich & malty, for: "malty, malt, assam, breakfast tea, breakfast blend, english breakfast, biscuity, builders tea, builder's brew", likely: "brisk, builders" }
        de: { label: Malzig, for: "malzig*, malz*, assam, ostfriesen*, english breakfast" }
        fr: { label: Malté, for: "malté*, malt, assam, breakfast, biscuité*" }
        es: { label: Maltoso, for: "maltos*, maltead*, malta, assam, english breakfast" }
        pt: { label: Maltado, for: "maltad*, malte, assam, english breakfast" }
      grassy:
        en: { label: Fresh & grassy, for: "grassy, vegetal, umami, fresh grass, cut grass, seaweed, marine, spinach, sencha, gyokuro", likely: "savoury, savory" }
        de: { label: Frisch & grasig, for: "grasig*, umami, vegetabil*, frisches gras, sencha, gyokuro" }
        fr: { label: Végétal, for: "végétal*, umami, iodé*, herbe coupée, herbe fraîche, sencha, gyokuro" }
        es: { label: Fresco y vegetal, for: "vegetal*, umami, hierba fresca, algas, sencha, gyokuro" }
        pt: { label: Fresco e vegetal, for: "vegetal, vegetais, umami, grama, algas, sencha, gyokuro" }
      toasty:
        en: { label: Toasty & nutty, for: "toasty, toasted, roasted, roasty, nutty, chestnut, almond, hazelnut, hojicha, genmaicha, popcorn", ignore: "almond milk, toasty warm" }
        de: { label: Röstig & nussig, for: "geröstet*, röstaroma, röstaromen, nussig*, mandel*, hojicha, genmaicha" }
        fr: { label: Grillé, for: "grillé*, torréfié*, toasté*, noisette, châtaigne, amande, hojicha, genmaicha" }
        es: { label: Tostado, for: "tostad*, frutos secos, castaña, almendra, hojicha, genmaicha" }
        pt: { label: Tostado, for: "tostad*, torrad*, castanha, amêndoa, hojicha, genmaicha" }
      smoky:
        en: { label: Smoky & earthy, for: "smoky, smokey, smoked, lapsang, earthy, woody, forest floor, peaty, pu erh, puerh, russian caravan", ignore: "smoked salmon" }
        de: { label: Rauchig & erdig, for: "rauchig*, rauchtee, geräuchert*, lapsang, erdig*, holzig*, pu erh" }
        fr: { label: Fumé et boisé, for: "fumé, fumée, lapsang, boisé*, terreu*, pu erh" }
        es: { label: Ahumado y terroso, for: "ahumad*, lapsang, terros*, amaderad*, pu erh" }
        pt: { label: Defumado e terroso, for: "defumad*, lapsang, terros*, amadeirad*, pu erh" }
  caffeine:
    kind: pick-one
    strict: true
    ordered: true
    types: [black, green, oolong, matcha, herbal]
    text: { en: "How much caffeine would you like?", de: "Wie viel Koffein darf es sein?", fr: "Avec ou sans théine ?", es: "¿Con teína o sin ella?", pt: "Quanta cafeína você quer?" }
    answers:
      free:
        en: { label: Caffeine-free, for: "caffeine free, no caffeine, without caffeine, zero caffeine, caffeine none, decaf, decaffeinated, uncaffeinated, rooibos, honeybush, chamomile tea, fruit infusion, herbal infusion", against: "contains caffeine, yerba mate, guayusa, guarana, high caffeine, medium caffeine" }
        de: { label: Koffeinfrei, for: "koffeinfrei*, ohne koffein, teeinfrei*, entkoffeiniert*, rooibos*, früchtetee, kamillentee, ohne teein, honigbusch*", against: "koffeinhaltig*, enthält koffein, mate, guarana, guayusa" }
        fr: { label: Sans théine, for: "sans théine, sans caféine, déthéiné*, rooibos, eau de fruits, décaféiné*, honeybush", against: "contient de la théine, maté, guarana, guayusa" }
        es: { label: Sin teína, for: "sin teína, sin cafeína, desteinad*, descafeinad*, libre de teína, rooibos, libre de cafeína, honeybush", against: "contiene teína, yerba mate, guaraná, contiene cafeína, guayusa" }
        pt: { label: Sem cafeína, for: "sem cafeína, livre de cafeína, não contém cafeína, descafeinad*, rooibos, sem teína, honeybush", against: "mate, guaraná, guayusa" }
      low:
        en: { label: Just a little, for: "low caffeine, low in caffeine, lower caffeine, caffeine low, caffeine level low, little caffeine, lightly caffeinated, hojicha, kukicha, bancha, genmaicha" }
        de: { label: Nur wenig, for: "koffeinarm*, wenig koffein, geringer koffeingehalt, hojicha, kukicha, bancha, genmaicha, wenig teein, teeinarm*" }
        fr: { label: Un peu de théine, for: "faible en théine, pauvre en théine, peu de théine, faible teneur en théine, hojicha, kukicha, bancha, genmaicha, faible en caféine" }
        es: { label: Poca teína, for: "bajo en teína, poca teína, teína baja, bajo en cafeína, hojicha, kukicha, bancha, genmaicha, poca cafeína" }
        pt: { label: Só um pouco, for: "baixa cafeína, pouca cafeína, baixo teor de cafeína, hojicha, kukicha, banchá, genmaicha, pouca teína" }
      medium:
        en: { label: A gentle lift, for: "medium caffeine, moderate caffeine, caffeine medium, caffeine level medium, caffeine moderate, some caffeine, green tea, oolong, white tea, sencha", against: "decaf, decaffeinated, caffeine free" }
        de: { label: Sanft anregend, for: "mittler* koffeingehalt, moderat* koffein*, grüntee, grüner tee, oolong, weißer tee, sencha", against: "entkoffeiniert*, koffeinfrei*" }
        fr: { label: Théine modérée, for: "théine moyenne, théine modérée, thé vert, oolong, thé blanc, sencha", against: "déthéiné*" }
        es: { label: Teína moderada, for: "teína media, teína moderada, té verde, oolong, té blanco, sencha, cafeína media", against: "desteinad*, descafeinad*" }
        pt: { label: Moderada, for: "cafeína moderada, cafeína média, chá verde, oolong, chá branco, sencha", against: "descafeinad*" }
      high:
        en: { label: A real boost, for: "high caffeine, high in caffeine, caffeine high, caffeine level high, highly caffeinated, caffeine kick, black tea, assam, english breakfast, matcha, yerba mate, guayusa, gyokuro", against: "decaf, decaffeinated, caffeine free" }
        de: { label: Richtig belebend, for: "viel koffein, hoher koffeingehalt, koffeinreich*, schwarztee, schwarzer tee, assam, matcha, mate, gyokuro, guayusa, english breakfast", against: "entkoffeiniert*, koffeinfrei*" }
        fr: { label: Riche en théine, for: "riche en théine, fort en théine, riche en caféine, thé noir, assam, matcha, maté, gyokuro, guayusa, english breakfast", against: "déthéiné*" }
        es: { label: Mucha teína, for: "alto en teína, teína alta, rico en teína, té negro, assam, matcha, yerba mate, gyokuro, guayusa, alto en cafeína", against: "desteinad*, descafeinad*" }
        pt: { label: Bastante cafeína, for: "alto teor de cafeína, rico em cafeína, chá preto, assam, matcha, mate, gyokuro, guayusa, english breakfast", against: "descafeinad*" }
  moment:
    kind: tick-any
    types: [black, green, oolong, matcha, herbal]
    text: { en: "When would you like to drink it?", de: "Wann möchten Sie Ihren Tee trinken?", fr: "À quel moment souhaitez-vous le boire ?", es: "¿Cuándo te apetece tomarlo?", pt: "Em que momento você quer tomar?" }
    answers:
      morning:
        en: { label: To wake up, for: "morning, breakfast, wake up, start your day, start the day, energis*, energiz*, invigorating, coffee alternative, energy boost, natural energy, sustained energy", likely: "energy", ignore: "picked in the morning, morning mist, morning dew" }
        de: { label: Zum Wachwerden, for: "morgen, morgentee, frühstück*, start in den tag, belebend*, wachmacher, energie, anregend*, muntermacher" }
        fr: { label: Au réveil, for: "matin, petit déjeuner, réveil, énergi*, tonifiant*, tonique, stimulant*, commencer la journée, matinal*" }
        es: { label: Para despertar, for: "mañana, desayuno, despertar, energía, energizante, estimulante, empezar el día, matutin*, comenzar el día" }
        pt: { label: Para despertar, for: "manhã, despertar, energia, energizante, estimulante, disposição, começar o dia, pequeno almoço, matinal" }
      focus:
        en: { label: While I work, for: "focus, mental clarity, alertness, studying, at your desk, productivity, your concentration, aids concentration, and concentration", likely: "concentration, theanine, at work" }
        de: { label: Bei der Arbeit, for: "konzentration, fokus, im büro, beim lernen, bei der arbeit", likely: "theanin" }
        fr: { label: En travaillant, for: "concentration, au bureau, au travail, vigilance, révisions", likely: "théanine" }
        es: { label: Mientras trabajo, for: "concentración, estudiar, oficina, claridad mental", likely: "teanina" }
        pt: { label: Durante o trabalho, for: "foco, concentração, estudar, no trabalho, clareza mental", likely: "teanina" }
      afternoon:
        en: { label: An afternoon break, for: "afternoon, teatime, tea time, high tea, with cake, with scones, pick me up" }
        de: { label: Am Nachmittag, for: "nachmittag*, teestunde, teatime, tea time, zu gebäck, teepause" }
        fr: { label: L'après-midi, for: "après midi, goûter, tea time, pause thé" }
        es: { label: A media tarde, for: "por la tarde, media tarde, merienda, hora del té" }
        pt: { label: À tarde, for: "à tarde, da tarde, chá das cinco, fim de tarde" }
      meal:
        en: { label: After a meal, for: "after dinner, after a meal, after meals, after eating, digest*, bloat*, settle* the stomach, upset stomach, happy tummy", likely: "tummy, stomach" }
        de: { label: Nach dem Essen, for: "nach dem essen, verdauung*, magen*, nach der mahlzeit", likely: "bauch*" }
        fr: { label: Après le repas, for: "après le repas, après repas, fin de repas, digest*, ballonn*" }
        es: { label: Después de comer, for: "después de comer, después de las comidas, sobremesa, digest*, hinchazón" }
        pt: { label: Após as refeições, for: "após as refeições, depois do almoço, digest*, inchaço, estômago" }
      relax:
        en: { label: To unwind, for: "relax*, unwind, calm, calming, soothing, stress, de stress, tranquil*, serenity, peaceful", ignore: "soothing colo*" }
        de: { label: Zum Entspannen, for: "entspann*, beruhigend*, ruhe, auszeit, stress, abschalten, wohlfühl*" }
        fr: { label: Pour me détendre, for: "détente, détendre, relax*, apaisant*, sérénité, stress, calme" }
        es: { label: Para relajarme, for: "relaj*, relax, calma*, estrés, tranquil*, desconectar" }
        pt: { label: Para relaxar, for: "relax*, calma*, estresse, tranquil*, desacelerar" }
      bedtime:
        en: { label: Before bed, for: "bedtime, before bed, sleep*, night time, nighttime, nightcap, valerian, good night, sweet dreams, in the evening, evening cup, evening tea, evening drink, for the evening, evening ritual", likely: "evening" }
        de: { label: Vor dem Schlafen, for: "schlaf*, einschlaf*, abend, abendtee, gute nacht, baldrian" }
        fr: { label: Avant de dormir, for: "soir, sommeil, coucher, nuit, dormir, valériane" }
        es: { label: Antes de dormir, for: "dormir, sueño, noche, acostarse, valeriana, tila" }
        pt: { label: Antes de dormir, for: "dormir, sono, noite, deitar, valeriana, mulungu" }
      comfort:
        en: { label: On a cold day, for: "warming, cold day, chilly, cosy, cozy, sore throat, under the weather, fireside, winter day, winter night, winter evening, winter warmer, in winter", likely: "winter", ignore: "harvested in winter, picked in winter" }
        de: { label: An kalten Tagen, for: "winter*, wärmend*, kalte tage, kalten tagen, kalte jahreszeit, erkältung*" }
        fr: { label: Quand il fait froid, for: "hiver*, réchauff*, réconfortant*, grand froid, coin du feu" }
        es: { label: En días fríos, for: "invierno, días fríos, reconfortante, entrar en calor, garganta" }
        pt: { label: Em dias frios, for: "inverno, dias frios, reconfortante, aconchegante, garganta" }
      sharing:
        en: { label: Giving or sharing, for: "gift set, gift box, as a gift, sampler, tea party, for guests" }
        de: { label: Zum Verschenken, for: "geschenkset, geschenkbox, probierset, als geschenk" }
        fr: { label: À offrir ou partager, for: "coffret, à offrir, assortiment" }
        es: { label: Para regalar o compartir, for: "para regalar, caja regalo, surtido" }
        pt: { label: Para presentear ou dividir, for: "para presentear, kit presente, kit degustação" }
  serve:
    kind: tick-any
    types: [black, green, oolong, matcha, herbal]
    text: { en: "How do you like to drink it?", de: "Wie trinken Sie Ihren Tee am liebsten?", fr: "Comment aimez-vous le boire ?", es: "¿Cómo te gusta tomarlo?", pt: "Como você gosta de tomar?" }
    answers:
      plain:
        en: { label: "Hot, on its own", for: "without milk, no milk, on its own, drink it straight, enjoyed plain, served plain, hot or iced, hot or cold, gongfu, gong fu, multiple infusions, usucha, ceremonial grade", likely: "ceremonial" }
        de: { label: Heiß & pur, for: "pur, ohne milch, heiß oder kalt, heiß und kalt, gongfu, mehrere aufgüsse, usucha" }
        fr: { label: Chaud et nature, for: "thé nature, déguster nature, sans lait, chaud ou glacé, chaud ou froid, gong fu cha, usucha" }
        es: { label: Caliente y solo, for: "tomar solo, sin leche, frío o caliente, caliente o frío, gong fu, ceremonial" }
        pt: { label: Quente e puro, for: "puro, sem leite, quente ou gelado, quente ou frio, gong fu, cerimonial" }
      milk:
        en: { label: With milk, for: "with milk, splash of milk, dash of milk, add milk, takes milk, milk and sugar, latte, milk tea, steamed milk, oat milk, chai, bubble tea" }
        de: { label: Mit Milch, for: "mit milch, schuss milch, latte, mit sahne, kluntje, chai" }
        fr: { label: Avec du lait, for: "avec du lait, nuage de lait, latte, lait végétal, chaï" }
        es: { label: Con leche, for: "con leche, nube de leche, latte, bebida vegetal, chai" }
        pt: { label: Com leite, for: "com leite, latte, leite vegetal, chai" }
      iced:
        en: { label: Iced, for: "iced, ice tea, over ice, cold brew, cold brewed, chilled, hot or cold, served cold" }
        de: { label: Als Eistee, for: "eistee, cold brew, eisgekühlt*, auf eis, kalt genießen, heiß oder kalt, kaltaufguss" }
        fr: { label: Glacé, for: "glacé, à froid, glaçons, chaud ou froid, cold brew" }
        es: { label: Con hielo, for: "helado, hielo, en frío, té frío, frío o caliente, cold brew" }
        pt: { label: Gelado, for: "gelado, gelo, a frio, quente ou frio, cold brew, tereré" }
  format:
    kind: pick-one
    types: [black, green, oolong, herbal]
    text: { en: "How do you prefer to brew it?", de: "Wie bereiten Sie Tee am liebsten zu?", fr: "Comment préférez-vous le préparer ?", es: "¿Cómo prefieres prepararlo?", pt: "Como você prefere preparar?" }
    answers:
      loose:
        en: { label: Loose leaf, for: "loose leaf, loose tea, looseleaf, loose, tea cake, teaspoon per cup" }
        de: { label: Loser Tee, for: "lose, loser, losen, blatttee, teelöffel pro tasse" }
        fr: { label: En vrac, for: "vrac, en feuilles, galette" }
        es: { label: A granel, for: "granel, hoja suelta, hojas sueltas, en hebras" }
        pt: { label: A granel, for: "granel, folhas soltas, chá solto" }
      bags:
        en: { label: Tea bags, for: "tea bag, teabag, pyramid, tea sachet, bagged, tea temple" }
        de: { label: Teebeutel, for: "teebeutel*, pyramidenbeutel*, aufgussbeutel, teepyramide*" }
        fr: { label: En sachets, for: "sachets de thé, en sachets, infusette, mousseline, sachets individuels, pyramide" }
        es: { label: En bolsitas, for: "bolsitas, pirámide, saquitos, sobres individuales" }
        pt: { label: Em sachês, for: "sachê, saquinho, pirâmide" }
      instant:
        en: { label: Just stir in, for: "instant, powdered, concentrate, just add water, soluble, tea powder, latte powder, instant powder", likely: "powder" }
        de: { label: Einfach anrühren, for: "instant*, pulver, löslich*, konzentrat" }
        fr: { label: À diluer, for: "instantané*, en poudre, soluble, concentré" }
        es: { label: Soluble, for: "instantáne*, en polvo, soluble, concentrado" }
        pt: { label: Solúvel, for: "instantâne*, em pó, solúvel, concentrado" }
  strength:
    kind: pick-one
    ordered: true
    types: [black, green, oolong, matcha, herbal]
    text: { en: "Do you like it delicate or strong?", de: "Mögen Sie es eher zart oder kräftig?", fr: "Vous l'aimez délicat ou corsé ?", es: "¿Lo prefieres suave o intenso?", pt: "Você prefere suave ou intenso?" }
    answers:
      light:
        en: { label: Delicate, for: "delicate, light bodied, light body, subtle, mild, gentle flavo*, light and delicate, light and refreshing", likely: "gentle, light and", ignore: "delicate leaves, delicate buds" }
        de: { label: Zart, for: "zart, zarte*, mild, milde*, dezent*, sanft*" }
        fr: { label: Délicat, for: "délicat*, léger, subtil*, tout en douceur" }
        es: { label: Suave, for: "suave, delicad*, ligero, sutil*" }
        pt: { label: Suave, for: "suave, delicad*, leve, sutil" }
      medium:
        en: { label: Balanced, for: "medium bodied, medium body, medium strength, rounded, mellow, well balanced", likely: "balanced, smooth" }
        de: { label: Ausgewogen, for: "ausgewogen*, harmonisch*, mittelkräftig*, rund, vollrund*" }
        fr: { label: Équilibré, for: "équilibré*, rond, rondeur, harmonieu*" }
        es: { label: Equilibrado, for: "equilibrad*, cuerpo medio, intensidad media, redondo" }
        pt: { label: Equilibrado, for: "equilibrad*, corpo médio, intensidade média, harmonios*" }
      strong:
        en: { label: Strong, for: "strong, bold, robust, full bodied, full body, brisk, intense, hearty, punchy", ignore: "strong odors, strong odours, strong smells, strong light" }
        de: { label: Kräftig, for: "kräftig*, stark, starker, vollmundig*, intensiv*, herb", ignore: "starke* gerüche*" }
        fr: { label: Corsé, for: "corsé*, puissant*, intense, charpenté*, tannique", ignore: "odeurs fortes" }
        es: { label: Intenso, for: "intens*, fuerte, con cuerpo, robusto, potente", ignore: "olores fuertes" }
        pt: { label: Intenso, for: "intens*, forte, encorpad*, robusto, marcante", ignore: "odores fortes" }
  preferences:
    kind: tick-any
    types: [black, green, oolong, matcha, herbal]
    text: { en: "What else matters to you?", de: "Worauf legen Sie außerdem Wert?", fr: "Qu'est-ce qui compte aussi pour vous ?", es: "¿Qué más valoras?", pt: "O que mais é importante para você?" }
    answers:
      organic:
        en: { label: Organic, for: "organic, organically grown, gots, soil association, usda organic", ignore: "organic shape, organic form, organic lines" }
        de: { label: Bio, for: "bio, biologisch* anbau, kba, gots, demeter, bioland, biobaumwolle" }
        fr: { label: Bio, for: "bio, biologique, gots, ecocert, label ab" }
        es: { label: Ecológico, for: "ecológic*, orgánic*, bio, gots", ignore: "formas orgánicas" }
        pt: { label: Orgânico, for: "orgânic*, gots, ibd, agroecológic*", ignore: "formas orgânicas, formato orgânico" }
      fair:
        en: { label: Fairly made, for: "fair trade, fairtrade, fairly traded, ethically made, ethically sourced, ethical, direct trade, living wage, fair wages, b corp, rainforest alliance" }
        de: { label: Fair hergestellt, for: "fairtrade, fair trade, fair gehandelt*, fair produziert*, fair hergestellt*, faire löhne, direct trade, direkt gehandelt*" }
        fr: { label: Équitable, for: "équitable, éthique, fairtrade, max havelaar, b corp, commerce direct" }
        es: { label: Comercio justo, for: "comercio justo, fairtrade, fair trade, producción ética, comercio directo, b corp" }
        pt: { label: Comércio justo, for: "comércio justo, fair trade, fairtrade, produção ética, comércio direto, agricultura familiar" }
      pure:
        en: { label: No added flavouring, for: "unflavoured, unflavored, no flavouring, no flavoring, no added flavo*, pure tea, nothing added", against: "flavouring, flavoring, natural flavors" }
        de: { label: Ohne Aromazusatz, for: "ohne aroma*, ohne zugesetzte aromen, nicht aromatisiert*, naturbelassen*", against: "aromatisiert*" }
        fr: { label: Sans arômes ajoutés, for: "sans arôme*, non aromatisé*, thé nature", against: "aromatisé*" }
        es: { label: Sin aromas añadidos, for: "sin aromas, sin aromatizantes, té puro", against: "aromatizad*" }
        pt: { label: Sem aromatizantes, for: "sem aromatizante, sem aromas, chá puro", against: "aromatizad*" }
      rare:
        en: { label: Rare & single-estate, for: "single estate, single origin, single garden, first flush, rare, limited harvest, old tree, ancient tree, gushu, competition grade" }
        de: { label: Raritäten & Gartentees, for: "rarität*, gartentee, first flush, flugtee, single origin, spitzentee" }
        fr: { label: Grands crus, for: "grand cru, thé rare, thé d'origine, first flush, primeur, vieux théiers" }
        es: { label: Tés de origen, for: "té de origen, origen único, primera cosecha, first flush, edición limitada" }
        pt: { label: Raros e de origem, for: "origem única, primeira colheita, first flush, raro, shincha" }
  teaware:
    kind: tick-any
    types: [teaware]
    text: { en: "What should it help you do?", de: "Wobei soll es helfen?", fr: "Pour quoi faire ?", es: "¿Con qué debe ayudarte?", pt: "No que deve ajudar?" }
    answers:
      cup:
        en: { label: Brew one cup, for: "infuser mug, tea infuser, tea strainer, tea ball, single cup, tea for one" }
        de: { label: Eine Tasse aufgießen, for: "teesieb, tee ei, teefilter" }
        fr: { label: Infuser une tasse, for: "infuseur, boule à thé, tisanière" }
        es: { label: Preparar una taza, for: "infusor, colador, taza con filtro" }
        pt: { label: Preparar uma xícara, for: "infusor, coador, caneca com infusor" }
      pot:
        en: { label: Share a pot, for: "teapot, tea pot, tea set, gaiwan, kyusu" }
        de: { label: Eine Kanne teilen, for: "teekanne, teeservice, gaiwan, kyusu" }
        fr: { label: Partager une théière, for: "théière, service à thé, gaiwan" }
        es: { label: Compartir una tetera, for: "tetera, juego de té, gaiwan" }
        pt: { label: Servir um bule, for: "bule, jogo de chá, gaiwan" }
      whisk:
        en: { label: Whisk matcha, for: "chasen, matcha whisk, matcha bowl, chawan, chashaku" }
        de: { label: Matcha aufschlagen, for: "chasen, matchabesen, matchaschale" }
        fr: { label: Fouetter le matcha, for: "chasen, fouet, bol à matcha" }
        es: { label: Batir matcha, for: "chasen, batidor, cuenco de matcha" }
        pt: { label: Bater matchá, for: "chasen, batedor, chawan" }
      go:
        en: { label: Take tea with me, for: "travel mug, flask, tumbler, tea bottle, thermos" }
        de: { label: Tee mitnehmen, for: "thermobecher, teeflasche, thermosflasche" }
        fr: { label: Emporter mon thé, for: "isotherme, gourde, thermos" }
        es: { label: Llevarme el té, for: "termo, botella, vaso térmico" }
        pt: { label: Levar o chá, for: "garrafa, copo térmico" }
      store:
        en: { label: Keep tea fresh, for: "caddy, canister, airtight, storage tin" }
        de: { label: Tee frisch halten, for: "teedose, luftdicht*, aromadicht*" }
        fr: { label: Conserver le thé, for: "boîte à thé, hermétique" }
        es: { label: Conservar el té, for: "lata, hermétic*" }
        pt: { label: Conservar o chá, for: "lata, hermétic*" }
  teaware-material:
    kind: tick-any
    types: [teaware]
    text: { en: "Which materials do you like?", de: "Welche Materialien mögen Sie?", fr: "Quelles matières aimez-vous ?", es: "¿Qué materiales te gustan?", pt: "De quais materiais você gosta?" }
    answers:
      glass:
        en: { label: Glass, for: "glass, borosilicate, crystal", ignore: "glass lid, glass cooktop, glass top" }
        de: { label: Glas, for: "glas, borosilikat*, kristallglas" }
        fr: { label: Verre, for: "verre, borosilicate, cristal", ignore: "couvercle en verre" }
        es: { label: Vidrio, for: "vidrio, cristal, borosilicato", ignore: "tapa de vidrio, tapa de cristal" }
        pt: { label: Vidro, for: "vidro, cristal, borossilicato", ignore: "tampa de vidro" }
      ceramic:
        en: { label: Ceramic and porcelain, for: "ceramic, stoneware, porcelain, bone china, earthenware, terracotta, clay, yixing", ignore: "ceramic hob, ceramic cooktop" }
        de: { label: Keramik und Porzellan, for: "keramik, steinzeug, steingut, porzellan*" }
        fr: { label: Céramique et porcelaine, for: "céramique, grès, porcelaine, faïence" }
        es: { label: Cerámica y porcelana, for: "cerámica, gres, porcelana, loza, barro" }
        pt: { label: Cerâmica e porcelana, for: "cerâmica, porcelana, stoneware, barro" }
      iron:
        en: { label: Iron and carbon steel, for: "cast iron, tetsubin", likely: "carbon steel, pre seasoned, wrought iron, blue steel" }
        de: { label: Eisen und Carbonstahl, for: "gusseisen*, eisenpfanne, carbonstahl, kohlenstoffstahl" }
        fr: { label: Fonte et acier carbone, for: "fonte, acier carbone, tôle d'acier", ignore: "fonte d'aluminium" }
        es: { label: Hierro y acero al carbono, for: "hierro, acero al carbono" }
        pt: { label: Ferro e aço carbono, for: "ferro, aço carbono" }
      stainless:
        en: { label: Stainless steel, for: "stainless, 18 10, inox", likely: "tri ply, 3 ply, 5 ply" }
        de: { label: Edelstahl, for: "edelstahl*, 18 10, rostfrei*" }
        fr: { label: Inox, for: "inox, inoxydable, 18 10" }
        es: { label: Acero inoxidable, for: "inoxidable, inox, 18 10" }
        pt: { label: Aço inox, for: "inox, inoxidável, fundo triplo" }
      wood:
        en: { label: Wood, for: "wood, wooden, bamboo, acacia, walnut, teak, maple, end grain" }
        de: { label: Holz, for: "*holz, holz*, bambus*, akazie" }
        fr: { label: Bois, for: "bois, bambou, acacia, olivier" }
        es: { label: Madera, for: "madera, bambú, acacia, olivo" }
        pt: { label: Madeira, for: "madeira, bambu, teca, acácia" }
  teaware-needs:
    kind: tick-any
    types: [teaware]
    text: { en: "What matters most to you?", de: "Was ist Ihnen am wichtigsten?", fr: "Qu'est-ce qui compte le plus pour vous ?", es: "¿Qué es lo más importante para ti?", pt: "O que é mais importante para você?" }
    answers:
      care:
        en: { label: Easy to clean, for: "easy to clean, easy clean, easy care, wipe clean, wipeable, machine washable, dishwasher safe, low maintenance, stain resistant, self cleaning" }
        de: { label: Pflegeleicht, for: "pflegeleicht*, leicht zu reinigen, einfache reinigung, abwischbar*, maschinenwaschbar*, spülmaschinenfest*, spülmaschinengeeignet*, wartungsarm*" }
        fr: { label: Facile d'entretien, for: "facile à nettoyer, facile d'entretien, entretien facile, lavable en machine, compatible lave vaisselle, anti taches, sans entretien" }
        es: { label: Fácil de limpiar, for: "fácil de limpiar, fácil limpieza, lavable a máquina, apt* para lavavajillas, bajo mantenimiento, antimanchas" }
        pt: { label: Fácil de limpar, for: "fácil de limpar, fácil limpeza, lavável, laváveis, baixa manutenção, antimanchas" }
      easy:
        en: { label: Easy to use, for: "easy to use, simple to use, user friendly, intuitive, ease of use, easy to set up, easy setup, easy to install, plug and play, one touch, foolproof, fuss free" }
        de: { label: Einfache Bedienung, for: "einfache bedienung, leicht zu bedienen, einfach zu bedienen, bedienerfreundlich*, benutzerfreundlich*, intuitiv*, kinderleicht*, einfache handhabung" }
        fr: { label: Facile à utiliser, for: "facile à utiliser, facile d'utilisation, simple d'utilisation, intuiti*, prise en main facile, facile à installer" }
        es: { label: Fácil de usar, for: "fácil de usar, fácil uso, fácil manejo, intuitiv*, fácil de instalar, sencillo de usar" }
        pt: { label: Fácil de usar, for: "fácil de usar, fácil uso, fácil manuseio, intuitiv*, fácil de instalar, simples de usar" }
      durable:
        en: { label: Built to last, for: "durable, durability, built to last, made to last, hard wearing, hardwearing, heavy duty, rugged, sturdy, robust, reinforced, lifetime warranty, indestructible" }
        de: { label: Langlebig, for: "langlebig*, robust*, strapazierfähig*, stabile*, widerstandsfähig*, unverwüstlich*" }
        fr: { label: Fait pour durer, for: "robuste, robustesse, durabilité, fait pour durer, garantie à vie, résistant à l'usure" }
        es: { label: Duradero, for: "durader*, durabilidad, robust*, alta resistencia, muy resistente, reforzad*, garantía de por vida" }
        pt: { label: Durável, for: "durável, duráveis, durabilidade, robust*, alta resistência, muito resistente, reforçad*" }
      handmade:
        en: { label: Handmade, for: "handmade, hand made, handcrafted, hand crafted, made by hand, artisanal, hand painted, hand poured, handwoven, hand woven, hand stitched, small batch, artisan made" }
        de: { label: Handgemacht, for: "handgemacht*, handgefertigt*, handarbeit, handbemalt*, manufaktur, handwerklich*, von hand gefertigt*, von hand hergestellt*" }
        fr: { label: Fait main, for: "fait main, faite main, artisanal*, fait* à la main, fabriqué* à la main, peint* à la main, cousu* à la main", ignore: "lavage à la main, laver à la main" }
        es: { label: Hecho a mano, for: "hech* a mano, artesan*, pintad* a mano, elaborad* a mano, tejid* a mano" }
        pt: { label: Feito à mão, for: "feit* à mão, artesana*, pintad* à mão, artesão, artesãs, handmade" }
