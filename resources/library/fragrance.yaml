# Perfume, cologne, body mists and discovery sets.
name: { en: Fragrance, de: Parfum, fr: Parfums, es: Perfumes, pt: Perfumes }
about:
  en: "perfume, eau de parfum, eau de toilette, cologne, top notes, heart notes, base notes, sillage, perfumer, perfumery, olfactory, dry down, drydown, pulse points, signature scent, edp, edt"
  de: "eau de parfum, eau de toilette, kopfnote*, herznote*, basisnote*, parfümeur*, duftfamilie, damenduft, herrenduft, sillage, flakon"
  fr: "eau de parfum, eau de toilette, notes de tête, notes de cœur, notes de fond, sillage, parfumeur, parfumerie, olfacti*"
  es: "eau de parfum, eau de toilette, notas de salida, notas de corazón, notas de fondo, estela, perfumista, perfumería, olfativ*"
  pt: "eau de parfum, deo colônia, notas de topo, notas de saída, notas de coração, notas de fundo, perfumista, perfumaria, olfativ*"
types:
  perfume:
    en: { label: Perfume, for: "perfume, eau de parfum, edp, parfum, extrait, extrait de parfum, perfume spray, fragrance spray, elixir de parfum, perfume refill, unisex fragrance" }
    de: { label: Parfum, for: "parfum, eau de parfum, edp, extrait, damenduft, herrenduft, unisexduft, parfüm, damenparfum, herrenparfum, damendüfte, herrendüfte, nischenduft" }
    fr: { label: Parfums, for: "eau de parfum, edp, extrait de parfum, parfum femme, parfum homme, parfum mixte, parfum pour femme, parfum pour homme, recharge de parfum, élixir de parfum" }
    es: { label: Perfumes, for: "perfume, eau de parfum, edp, agua de perfume, extracto de perfume, parfum, perfume de mujer, perfume de hombre, perfume unisex" }
    pt: { label: Perfumes, for: "perfume, eau de parfum, edp, deo parfum, extrait, parfum, água de perfume, extrato de perfume, perfume feminino, perfume masculino, perfume unissex" }
  toilette:
    en: { label: Eau de toilette & cologne, for: "eau de toilette, edt, cologne, eau de cologne, eau fraiche, aftershave spray, edc spray, toilet water, aftershave splash, scented water" }
    de: { label: Eau de Toilette & Cologne, for: "eau de toilette, edt, eau de cologne, kölnisch wasser, duftwasser, rasierwasser splash, eau fraîche" }
    fr: { label: Eaux de toilette et colognes, for: "eau de toilette, edt, eau de cologne, eau fraîche, eau de senteur, eau parfumée, eau de soin parfumée" }
    es: { label: Eau de toilette y colonias, for: "eau de toilette, edt, colonia, agua de colonia, agua fresca, agua de tocador, loción para caballero, agua perfumada" }
    pt: { label: Colônias e eau de toilette, for: "eau de toilette, edt, colônia, deo colônia, desodorante colônia, água de colônia, água de toilette, água perfumada, água fresca" }
  oil:
    en: { label: Oils & solid perfume, for: "perfume oil, roll on perfume, rollerball, attar, solid perfume, solid cologne, perfume balm, fragrance roll on, perfume roller, oud oil, musk oil, perfume stick, concentrated perfume oil" }
    de: { label: Parfumöle & feste Düfte, for: "parfumöl*, festes parfum, parfum roll on, attar, cremeparfum, duftroller, parfumstick" }
    fr: { label: Huiles et parfums solides, for: "huile de parfum, parfum solide, concrète de parfum, roll on parfum, attar, huile parfumée, parfum huile, stick parfumé" }
    es: { label: Aceites y perfumes sólidos, for: "perfume en aceite, aceite perfumado, perfume sólido, perfume roll on, attar, aceite de perfume" }
    pt: { label: Óleos e perfumes sólidos, for: "perfume em óleo, óleo perfumado, perfume sólido, perfume roll on, attar, óleo de perfume" }
  mist:
    en: { label: Body & hair mists, for: "body mist, body spray, fragrance mist, perfume mist, hair perfume, hair mist, body splash, scented mist, shimmer mist, hair and body mist, perfume body spray" }
    de: { label: Body- & Hair-Mists, for: "body mist, bodyspray, körperspray, haarparfum, hair mist, körpernebel, duftspray, haarduft" }
    fr: { label: Brumes parfumées, for: "brume parfumée, brume corps, brume cheveux, parfum cheveux, body mist, brume de parfum, brume pour le corps, spray corporel" }
    es: { label: Brumas perfumadas, for: "body mist, bruma corporal, bruma perfumada, perfume capilar, body splash, splash corporal, spray corporal, bruma para el cabello, loción en spray" }
    pt: { label: Body splash, for: "body splash, body mist, body spray, perfume para cabelo, perfume capilar, bruma corporal, bruma perfumada, spray corporal, splash corporal" }
  sets:
    en: { label: Samples & sets, for: "discovery set, perfume sample, fragrance sample, perfume set, fragrance set, perfume gift set, fragrance gift set, decant, travel spray, perfume atomiser, perfume atomizer, discovery kit, sample vial, perfume miniature, miniature set, fragrance sampler, cologne set, edp gift set, edt gift set, eau de parfum gift set, eau de toilette gift set" }
    de: { label: Proben & Sets, for: "duftprobe*, parfumprobe*, duftset, discovery set, parfum set, taschenzerstäuber, parfümprobe*, duftminiatur*, parfum geschenkset, abfüllung" }
    fr: { label: Échantillons et coffrets, for: "coffret parfum, échantillon de parfum, set découverte parfum, discovery set, vaporisateur de voyage, coffret eau de parfum, coffret eau de toilette, miniature de parfum, coffret découverte parfum" }
    es: { label: Muestras y estuches, for: "estuche de perfume, muestra de perfume, set de perfume, discovery set, decant, perfumero, cofre de perfume, kit de perfume, miniatura de perfume, atomizador de perfume" }
    pt: { label: Amostras e kits, for: "kit de perfume, kit perfume, amostra de perfume, decant, miniatura de perfume, discovery set, coffret de perfume, estojo de perfume, porta perfume, kit colônia" }
questions:
  family:
    kind: tick-any
    text: { en: "Which scents are you drawn to?", de: "Welche Düfte mögen Sie?", fr: "Quelles senteurs vous attirent ?", es: "¿Qué aromas te atraen?", pt: "Quais aromas atraem você?" }
    answers:
      floral:
        en: { label: Floral, for: "floral, flowery, flowers, bouquet, rose, jasmine, peony, tuberose, gardenia, lily, orange blossom, ylang, violet, magnolia, freesia, orchid, cherry blossom", ignore: "rose gold" }
        de: { label: Blumig, for: "blumig*, floral*, blüten*, rose, rosen, jasmin, pfingstrose, tuberose, maiglöckchen, orangenblüte, veilchen, ylang, magnolie, freesie, gardenie, orchidee, lilie" }
        fr: { label: Floral, for: "floral*, fleuri*, fleurs, rose, jasmin, pivoine, tubéreuse, muguet, fleur d'oranger, violette, ylang, magnolia, freesia, gardénia, orchidée, lys", ignore: "poivre rose, baies roses" }
        es: { label: Floral, for: "floral*, flores, rosa, jazmín, peonía, nardo, azahar, gardenia, violeta, ylang, magnolia, fresia, orquídea, lirio", ignore: "pimienta rosa" }
        pt: { label: Floral, for: "floral, florais, flores, rosa, jasmim, peônia, tuberosa, lírio, flor de laranjeira, violeta, ylang, magnólia, frésia, gardênia, orquídea", ignore: "pimenta rosa" }
      citrus:
        en: { label: Citrus, for: "citrus*, bergamot, lemon, lime, orange, grapefruit, mandarin, tangerine, yuzu, neroli, petitgrain, zesty, verbena, lemongrass", ignore: "orange blossom, orange flower" }
        de: { label: Zitrisch, for: "zitrus*, zitrisch*, bergamotte, zitrone*, limette, orange, grapefruit, mandarine, neroli, yuzu, verbene, petitgrain, zitronengras" }
        fr: { label: Agrumes, for: "agrumes, hespéridé*, bergamote, citron*, orange, pamplemousse, mandarine, néroli, yuzu, verveine, petit grain, citron vert", ignore: "fleur d'oranger" }
        es: { label: Cítrico, for: "cítric*, bergamota, limón, lima, naranja, pomelo, mandarina, neroli, yuzu, verbena, toronja, petitgrain", ignore: "flor de naranja" }
        pt: { label: Cítrico, for: "cítric*, bergamota, limão, laranja, toranja, tangerina, mandarina, neroli, yuzu, verbena, petitgrain, capim limão", ignore: "flor de laranja" }
      woody:
        en: { label: Woody, for: "woody, woods, woodsy, sandalwood, santal, cedar, cedarwood, vetiver, oud, agarwood, patchouli, guaiac, oakmoss, chypre, pine, cypress, earthy" }
        de: { label: Holzig, for: "holzig*, hölzer, sandelholz, zeder*, vetiver, oud, patchouli, eichenmoos, chypre, kiefer, zypresse, guajak*, erdig*" }
        fr: { label: Boisé, for: "boisé*, bois, santal, cèdre, vétiver, oud, patchouli, mousse de chêne, chypré*, pin, cyprès, gaïac" }
        es: { label: Amaderado, for: "amaderad*, maderas, sándalo, cedro, vetiver, oud, pachulí, musgo de roble, chipre, pino, ciprés, guayaco, terros*" }
        pt: { label: Amadeirado, for: "amadeirad*, madeiras, sândalo, cedro, vetiver, oud, patchouli, musgo de carvalho, chipre, pinho, cipreste, guaiaco, terros*" }
      sweet:
        en: { label: Sweet & vanilla, for: "gourmand, vanilla, caramel, praline, tonka, chocolate, honey, sugar, sugary, marshmallow, candy, toffee, almond, pistachio, sweet scent, smells sweet", ignore: "sweet almond oil" }
        de: { label: Süß & vanillig, for: "gourmand*, vanill*, karamell, praline, tonka*, schokolade, honig, zuckerwatte, süßer duft, marshmallow, mandel, pistazie, toffee" }
        fr: { label: Gourmand, for: "gourmand*, vanill*, caramel, praline, tonka, chocolat, miel, sucré*, guimauve, amande, pistache, barbe à papa" }
        es: { label: Dulce y avainillado, for: "gourmand, vainilla, avainillad*, caramelo, praliné, tonka, chocolate, miel, aroma dulce, perfume dulce, almendra, pistacho, algodón de azúcar, malvavisco" }
        pt: { label: Doce e gourmand, for: "gourmand, baunilha, caramelo, pralinê, tonka, chocolate, mel, adocicad*, perfume doce, algodão doce, amêndoa, pistache, marshmallow" }
      fresh:
        en: { label: Fresh & aquatic, for: "aquatic, marine, ocean, oceanic, sea breeze, sea spray, sea air, ozonic, watery, fresh scent, fresh and clean, clean scent, fresh linen, clean cotton, soapy, fresh rain, after the rain, rain accord", likely: "rain" }
        de: { label: Frisch & aquatisch, for: "aquatisch*, maritim*, marin, marine, meeresbrise, ozon*, frischer duft, frische wäsche, meeresluft, ozean*" }
        fr: { label: Frais et marin, for: "aquatique, marin, marine, iodé*, embruns, ozonique, parfum frais, linge propre, océan, brise marine" }
        es: { label: Fresco y marino, for: "acuátic*, marin*, océano, ozónic*, aroma fresco, fragancia fresca, olor a limpio, brisa marina, ropa limpia" }
        pt: { label: Fresco e aquático, for: "aquátic*, marinh*, oceano, ozônic*, fragrância fresca, perfume fresco, cheiro de banho, brisa do mar, roupa limpa", likely: "frescor" }
      fruity:
        en: { label: Fruity, for: "fruity, berry, berries, blackcurrant, raspberry, strawberry, cherry, peach, pear, apple, plum, lychee, pineapple, mango, coconut, fig, melon, tropical", ignore: "cherry blossom, juniper berry, juniper berries, coconut oil" }
        de: { label: Fruchtig, for: "fruchtig*, beeren, johannisbeere, himbeere, kirsche, pfirsich, birne, apfel, mango, kokos, feige, erdbeere, pflaume, ananas, litschi, melone" }
        fr: { label: Fruité, for: "fruité*, fruits rouges, cassis, framboise, cerise, pêche, poire, pomme, mangue, coco, figue, fraise, prune, ananas, litchi, melon", ignore: "huile de coco" }
        es: { label: Afrutado, for: "afrutad*, frutal*, frutos rojos, grosella, frambuesa, cereza, melocotón, pera, manzana, coco, higo, fresa, durazno, ciruela, piña, lichi, mango", ignore: "aceite de coco" }
        pt: { label: Frutado, for: "frutad*, frutal, frutas vermelhas, cassis, framboesa, cereja, pêssego, pera, maçã, coco, figo, morango, ameixa, abacaxi, lichia, manga", ignore: "óleo de coco" }
      amber:
        en: { label: Warm & spicy, for: "amber, ambery, oriental, spicy, spice, spiced, cinnamon, cardamom, saffron, clove, nutmeg, black pepper, ginger, benzoin, labdanum, myrrh, resin*", ignore: "amber glass, amber bottle, amber jar" }
        de: { label: Warm & würzig, for: "amber, ambra, orientalisch*, würzig*, gewürz*, zimt, kardamom, safran, benzoe, myrrhe, nelke, muskat*, ingwer, schwarzer pfeffer, labdanum" }
        fr: { label: Ambré et épicé, for: "ambre, oriental*, épicé*, épices, cannelle, cardamome, safran, benjoin, myrrhe, girofle, muscade, gingembre, poivre noir, ciste" }
        es: { label: Cálido y especiado, for: "ámbar, ambarad*, oriental*, especiad*, especias, canela, cardamomo, azafrán, benjuí, mirra, clavo, nuez moscada, jengibre, pimienta negra" }
        pt: { label: Quente e especiado, for: "âmbar, ambarad*, oriental, especiad*, especiarias, canela, cardamomo, açafrão, benjoim, mirra, cravo, noz moscada, gengibre, pimenta preta" }
      green:
        en: { label: Green & herbal, for: "green notes, green scent, green tea, herbal, herbaceous, fougère, lavender, mint, peppermint, basil, rosemary, sage, eucalyptus, cut grass, galbanum, juniper, aromatic notes, aromatic fougère, woody aromatic, aromatic herbs, aromatic family, aromatic scent, aromatic fragrance", likely: "aromatic" }
        de: { label: Grün & kräutrig, for: "grüne noten, grüner tee, kräuter*, fougère, aromatisch*, lavendel, minze, basilikum, rosmarin, salbei, eukalyptus, wacholder, galbanum" }
        fr: { label: Vert et aromatique, for: "notes vertes, thé vert, aromatique, fougère, lavande, menthe, basilic, romarin, sauge, eucalyptus, genièvre, galbanum" }
        es: { label: Verde y aromático, for: "notas verdes, té verde, aromátic*, herbal*, fougère, lavanda, menta, albahaca, romero, eucalipto, salvia, enebro, gálbano" }
        pt: { label: Verde e herbal, for: "notas verdes, chá verde, aromátic*, herbal, fougère, lavanda, hortelã, alecrim, sálvia, eucalipto, zimbro, manjericão, gálbano" }
      musk:
        en: { label: Soft & musky, for: "musky, white musk, clean musk, soft musk, skin musk, powdery, skin scent, iris, orris, ambrette, cashmere, heliotrope, talc" }
        de: { label: Pudrig & weich, for: "pudrig*, weißer moschus, moschusduft, iris, kaschmir*, heliotrop" }
        fr: { label: Poudré et musqué, for: "poudré*, musqué*, musc blanc, iris, ambrette, héliotrope" }
        es: { label: Empolvado y almizclado, for: "empolvad*, atalcad*, almizclad*, almizcle blanco, iris, heliotropo" }
        pt: { label: Atalcado e almiscarado, for: "atalcad*, almiscarad*, almíscar branco, musk branco, íris, talco" }
      smoky:
        en: { label: Smoky & leathery, for: "leather, leathery, suede, smoky, smokey, smoke, tobacco, incense, frankincense, birch tar, whisky, rum", ignore: "leather case, leather pouch" }
        de: { label: Rauchig & ledrig, for: "leder, ledrig*, wildleder, rauchig*, tabak, weihrauch" }
        fr: { label: Cuiré et fumé, for: "cuir, cuiré*, daim, fumé, fumée, tabac, encens" }
        es: { label: Cuero y humo, for: "cuero, ahumad*, humo, tabaco, incienso, gamuza" }
        pt: { label: Couro e defumado, for: "couro, defumad*, esfumaçad*, tabaco, incenso, camurça" }
  occasion:
    kind: tick-any
    text: { en: "When will you wear it?", de: "Wann möchten Sie den Duft tragen?", fr: "Quand le porterez-vous ?", es: "¿Cuándo lo vas a llevar?", pt: "Quando você vai usar?" }
    all: { en: "any occasion, all occasions, every occasion", de: "jeden anlass, alle anlässe, jede gelegenheit", fr: "toutes les occasions, toutes occasions, toute occasion", es: "cualquier ocasión, toda ocasión, todas las ocasiones", pt: "qualquer ocasião, todas as ocasiões" }
    answers:
      everyday:
        en: { label: Every day, for: "everyday, every day, daily, daytime, day wear, casual, signature scent, easy to wear, day to night, day or night" }
        de: { label: Im Alltag, for: "alltag*, jeden tag, täglich*, tagsüber, tagesduft, freizeit, signature duft, tagesparfum" }
        fr: { label: Au quotidien, for: "quotidien, tous les jours, en journée, facile à porter, parfum de jour, signature olfactive, de jour comme de nuit" }
        es: { label: A diario, for: "diario, día a día, todos los días, de día, casual, uso cotidiano, diurn*" }
        pt: { label: No dia a dia, for: "dia a dia, diário, diurno, durante o dia, casual, todos os dias, cotidiano" }
      work:
        en: { label: At work, for: "office, for work, at work, to work, workplace, boardroom, business, business meeting", likely: "inoffensive, meeting", ignore: "business days" }
        de: { label: Im Büro, for: "büro*, business, zur arbeit, bei der arbeit, meeting" }
        fr: { label: Au travail, for: "bureau, au travail, professionnel*, réunion" }
        es: { label: En el trabajo, for: "oficina, reuniones, ejecutiv*, para el trabajo, en el trabajo, ir a trabajar" }
        pt: { label: No trabalho, for: "escritório, reuniões, executiv*, para o trabalho, no trabalho, para trabalhar" }
      evening:
        en: { label: Evenings out, for: "evening, night out, nights out, nighttime, night time, after dark, party, clubbing, nightlife, day to night, day or night", ignore: "third party" }
        de: { label: Zum Ausgehen, for: "abend, abendduft, ausgehen, party*, nacht, nächte, clubbing, nachtleben" }
        fr: { label: En soirée, for: "soir, soirée, nuit, nocturne, sorties, clubbing" }
        es: { label: De noche, for: "noche, nocturn*, fiesta, salir de noche, velada", likely: "salir" }
        pt: { label: À noite, for: "noite, noturn*, balada, festa, sair à noite" }
      date:
        en: { label: On a date, for: "date night, romantic, romance, seductive, seduction, on a date, for a date, first date", likely: "a date, sexy, sensual" }
        de: { label: Beim Date, for: "date, romantisch*, verführerisch*, rendezvous", likely: "sinnlich*" }
        fr: { label: En rendez-vous, for: "rendez vous, romantique, séduct*, tête à tête", likely: "sensuel*" }
        es: { label: En una cita, for: "cita, romántic*, seduct*, seducción", likely: "sensual*" }
        pt: { label: Em um encontro, for: "romântic*, sedutor*, sedução, um encontro, encontros a dois", likely: "encontro, sensual" }
      special:
        en: { label: Special occasions, for: "special occasion, wedding, formal, black tie, gala, bridal, special event" }
        de: { label: Zu besonderen Anlässen, for: "besonder* anlass, besonder* anlässe*, hochzeit, festlich*, gala" }
        fr: { label: Grandes occasions, for: "grandes occasions, occasions spéciales, mariage, cérémonie, gala" }
        es: { label: En ocasiones especiales, for: "ocasión especial, ocasiones especiales, boda, eventos, gala" }
        pt: { label: Em ocasiões especiais, for: "ocasião especial, ocasiões especiais, casamento, eventos, gala" }
      active:
        en: { label: Sport & holidays, for: "sport, sporty, gym, workout, beach, vacation, on holiday", likely: "outdoors" }
        de: { label: Bei Sport & Urlaub, for: "sport, sportlich*, urlaub*, strand" }
        fr: { label: Sport et vacances, for: "sport, sportif, vacances, plage" }
        es: { label: Deporte y vacaciones, for: "deport*, sport, gimnasio, vacaciones, playa" }
        pt: { label: Esporte e férias, for: "esport*, sport, academia, férias, praia" }
  job:
    kind: tick-any
    text: { en: "What do you want from it?", de: "Was wünschen Sie sich davon?", fr: "Qu'en attendez-vous ?", es: "¿Qué buscas?", pt: "O que você procura?" }
    answers:
      signature:
        en: { label: A signature scent, for: "signature scent, signature fragrance, my signature, go to scent, go to fragrance, holy grail" }
        de: { label: Einen Signaturduft, for: "signaturduft, signature duft, lieblingsduft" }
        fr: { label: Un parfum signature, for: "parfum signature, signature olfactive" }
        es: { label: Mi perfume de siempre, for: "fragancia insignia, firma olfativa, sello personal" }
        pt: { label: Um perfume assinatura, for: "perfume assinatura, assinatura olfativa, marca registrada" }
      refresh:
        en: { label: A quick freshen-up, for: "body mist, body spray, hair mist, after the shower, after a shower, freshen up, body splash", likely: "splash" }
        de: { label: Eine schnelle Erfrischung, for: "body mist, bodyspray, körperspray, haarparfum" }
        fr: { label: Un coup de frais, for: "brume, eau fraîche, après la douche" }
        es: { label: Refrescarme, for: "bruma, body mist, agua fresca, después de la ducha" }
        pt: { label: Me refrescar, for: "body splash, bruma, pós banho" }
      discover:
        en: { label: Trying something new, for: "discovery set, sample set, sampler, miniatures, vials, decant" }
        de: { label: Neues entdecken, for: "discovery set, probenset, duftproben, miniaturen" }
        fr: { label: Découvrir des parfums, for: "coffret découverte, set découverte, miniatures" }
        es: { label: Probar algo nuevo, for: "set de descubrimiento, set de muestras, miniaturas" }
        pt: { label: Experimentar novidades, for: "kit descoberta, kit de amostras, miniaturas, decant" }
      layer:
        en: { label: Layering scents, for: "layering, layers well, layer it with, perfume oil, scent enhancer" }
        de: { label: Düfte kombinieren, for: "layering, layern, parfümöl" }
        fr: { label: Superposer les parfums, for: "layering, superpos*, huile parfumée" }
        es: { label: Combinar aromas, for: "layering, superponer, aceite perfumado" }
        pt: { label: Combinar fragrâncias, for: "layering, óleo perfumado, sobreposição" }
      gift:
        en: { label: A gift, for: "gift set, gift box, giftable, as a gift, coffret" }
        de: { label: Ein Geschenk, for: "geschenkset, geschenkbox, als geschenk" }
        fr: { label: Un cadeau, for: "coffret cadeau, à offrir, idée cadeau" }
        es: { label: Un regalo, for: "set de regalo, estuche, para regalar" }
        pt: { label: Um presente, for: "kit presente, para presentear, estojo" }
  intensity:
    kind: pick-one
    ordered: true
    text: { en: "How noticeable should it be?", de: "Wie präsent soll der Duft sein?", fr: "Quelle présence doit-il avoir ?", es: "¿Cuánto quieres que se note?", pt: "Quanto você quer que ele seja notado?" }
    answers:
      subtle:
        en: { label: Soft & subtle, for: "light scent, light fragrance, discreet, understated, skin scent, close to the skin, not overpowering, airy, body mist, eau fraiche, soft sillage, subtle scent, subtle fragrance, subtle trail, subtle and, delicate scent, delicate fragrance, sheer scent, very subtle, subtle intensity, subtle sillage", likely: "subtle, delicate, sheer" }
        de: { label: Dezent, for: "dezent*, leichter duft, zart, zarter, hautnah*, unaufdringlich*, body mist" }
        fr: { label: Discret, for: "discret*, subtil*, léger, délicat*, parfum de peau, brume, eau fraîche" }
        es: { label: Sutil, for: "sutil*, discret*, ligero, ligera, delicad*, bruma, body mist" }
        pt: { label: Suave, for: "suave, sutil, discret*, leve, delicad*, body splash, intimista" }
      moderate:
        en: { label: Noticeable, for: "moderate sillage, moderate projection, medium intensity, moderate intensity, medium strength, sillage moderate, noticeable, eau de toilette" }
        de: { label: Gut wahrnehmbar, for: "mittlere intensität, moderat*, mittlere sillage, wahrnehmbar*, eau de toilette" }
        fr: { label: Présent, for: "sillage modéré, intensité moyenne, sillage moyen, eau de toilette" }
        es: { label: Moderado, for: "moderad*, intensidad media, estela media, eau de toilette" }
        pt: { label: Moderado, for: "moderad*, intensidade média, projeção média, eau de toilette" }
      strong:
        en: { label: Bold & lasting, for: "intense, potent, heady, extrait, elixir, beast mode, head turning, long lasting, lasts all day, great projection, strong scent, strong fragrance, strong projection, strong sillage, very strong, bold scent, bold fragrance, powerful scent, powerful fragrance, powerful sillage, statement scent, statement fragrance, strong intensity, strong strength", likely: "strong, powerful, bold, statement", ignore: "strong sunlight, intense heat" }
        de: { label: Intensiv, for: "intensiv*, intense, kraftvoll*, stark*, opulent*, extrait, elixir, langanhaltend*" }
        fr: { label: Intense, for: "intense, puissant*, capiteu*, opulent*, extrait de parfum, élixir, longue tenue, tenace" }
        es: { label: Intenso, for: "intens*, potente, fuerte, extrait, elixir, larga duración, gran estela" }
        pt: { label: Marcante, for: "intens*, marcante, potente, forte, extrait, elixir, alta fixação, alta projeção" }
  mood:
    kind: tick-any
    text: { en: "How do you want it to make you feel?", de: "Wie möchten Sie sich damit fühlen?", fr: "Comment voulez-vous vous sentir ?", es: "¿Cómo quieres sentirte?", pt: "Como você quer se sentir?" }
    answers:
      fresh:
        en: { label: Fresh & energised, for: "energis*, energiz*, invigorating, uplifting, refreshing, revitali*, sparkling, vibrant, zingy" }
        de: { label: Frisch & belebt, for: "belebend*, erfrischend*, energie*, spritzig*, vitalisierend*, dynamisch*" }
        fr: { label: Plein d'énergie, for: "énergi*, vivifiant*, rafraîchissant*, pétillant*, tonique, dynamique" }
        es: { label: Con energía, for: "energ*, refrescante, revitalizante, vibrante, chispeante, dinámic*" }
        pt: { label: Com energia, for: "energ*, refrescante, revigorante, vibrante, dinâmic*" }
      elegant:
        en: { label: Elegant, for: "elegant, elegance, sophisticated, refined, timeless, classy, chic, graceful" }
        de: { label: Elegant, for: "elegan*, edel, raffiniert*, zeitlos*, stilvoll*" }
        fr: { label: Chic, for: "élégan*, raffiné*, sophistiqué*, intemporel*, chic" }
        es: { label: Elegante, for: "elegan*, sofisticad*, refinad*, atemporal, distinguid*" }
        pt: { label: Elegante, for: "elegan*, sofisticad*, refinad*, atemporal, requint*" }
      sensual:
        en: { label: Seductive, for: "seductive, sensual, sensuous, sexy, alluring, sultry, mysterious, intoxicating, provocative" }
        de: { label: Verführerisch, for: "verführerisch*, sinnlich*, sexy, geheimnisvoll*, betörend*" }
        fr: { label: Irrésistible, for: "séduct*, sensuel*, envoûtant*, mystérieu*, charnel*" }
        es: { label: Sensual, for: "seduct*, sensual*, sexy, misterios*, provocador*" }
        pt: { label: Sensual, for: "sedutor*, sensual*, sexy, misterios*, provocante" }
      confident:
        en: { label: Confident, for: "confident, confidence, daring, empowering, charismatic, assertive, fearless, commanding" }
        de: { label: Selbstbewusst, for: "selbstbewusst*, charismatisch*, markant*, mutig*, souverän*" }
        fr: { label: Plein d'assurance, for: "assurance, confiance en, audac*, charismatique, affirmé*" }
        es: { label: Con seguridad, for: "seguridad, confianza, audaz, carismátic*, atrevid*" }
        pt: { label: Confiante, for: "confian*, ousad*, poderos*, carismátic*, determinad*" }
      calm:
        en: { label: Calm & cosy, for: "calming, calm, relaxing, comforting, cosy, cozy, soothing, serene, grounding, warm hug" }
        de: { label: Geborgen & entspannt, for: "geborgen*, entspann*, beruhigend*, wohlig*, kuschelig*" }
        fr: { label: Dans un cocon, for: "apaisant*, réconfortant*, cocon*, relaxant*, sérénité" }
        es: { label: En calma, for: "relajante, calma*, reconfortante, acogedor*, seren*" }
        pt: { label: Em paz, for: "relaxante, calma*, aconcheg*, reconfortante, seren*" }
      playful:
        en: { label: Playful, for: "playful, joyful, cheerful, flirty, carefree, youthful, fun and, happy scent", likely: "fun, happy" }
        de: { label: Verspielt, for: "verspielt*, fröhlich*, lebensfr*, unbeschwert*, jugendlich*" }
        fr: { label: D'humeur joyeuse, for: "joyeu*, espiègle, ludique, insouciant*, joie" }
        es: { label: Alegre, for: "alegr*, divertid*, juvenil, coquet*, desenfadad*" }
        pt: { label: Alegre, for: "alegr*, divertid*, jovial, descontraíd*, irreverente" }
  season:
    kind: tick-any
    text: { en: "Which season is it for?", de: "Für welche Jahreszeit suchen Sie?", fr: "Pour quelle saison ?", es: "¿Para qué época del año?", pt: "Para qual estação?" }
    all: { en: "all seasons, all year, year round, any season, every season", de: "ganzjährig*, jede jahreszeit, ganze jahr", fr: "toutes saisons, toute l'année, toutes les saisons", es: "todo el año, cualquier estación, todas las estaciones", pt: "ano todo, ano inteiro, todas as estações" }
    answers:
      spring:
        en: { label: Spring, for: "spring, springtime", likely: "in bloom" }
        de: { label: Frühling, for: "frühling*, frühjahr" }
        fr: { label: Printemps, for: "printemps, printani*" }
        es: { label: Primavera, for: "primavera, primaveral*" }
        pt: { label: Primavera, for: "primavera, primaveril, clima ameno" }
      summer:
        en: { label: Summer, for: "summer, summery, summertime, warm weather, hot weather, hot days, beach, sun kissed" }
        de: { label: Sommer, for: "sommer*, warme tage, heiße tage" }
        fr: { label: Été, for: "l'été, en été, d'été, estival*, solaire" }
        es: { label: Verano, for: "verano, veranieg*, calor, días cálidos" }
        pt: { label: Verão, for: "verão, calor, dias quentes, clima quente" }
      autumn:
        en: { label: Autumn, for: "autumn, autumnal, for fall, in fall, fall and winter, fall winter, cooler weather, for the fall, in the fall", likely: "the fall" }
        de: { label: Herbst, for: "herbst*, kühlere tage" }
        fr: { label: Automne, for: "automne, automnal*" }
        es: { label: Otoño, for: "otoño, otoñal*, entretiempo" }
        pt: { label: Outono, for: "outono, outonal, meia estação" }
      winter:
        en: { label: Winter, for: "winter, wintry, cold weather, colder months, cold days, fireside, christmas" }
        de: { label: Winter, for: "winter*, kalte tage, kalte jahreszeit" }
        fr: { label: Hiver, for: "hiver*, temps froid, coin du feu" }
        es: { label: Invierno, for: "invierno, invernal*, días fríos, clima frío" }
        pt: { label: Inverno, for: "inverno, dias frios, clima frio, noites frias" }
  preferences:
    kind: tick-any
    text: { en: "Is anything else important to you?", de: "Worauf legen Sie außerdem Wert?", fr: "Qu'est-ce qui compte aussi pour vous ?", es: "¿Qué más valoras?", pt: "O que mais é importante para você?" }
    answers:
      natural:
        en: { label: Natural or organic, for: "organic, all natural, natural ingredients, naturally derived, natural origin, 100 natural, ecocert, cosmos certified, soil association", likely: "plant based, clean beauty" }
        de: { label: Naturkosmetik, for: "naturkosmetik, bio, natürliche inhaltsstoffe, natürlichen ursprungs, natrue, ecocert, bdih" }
        fr: { label: Naturelle ou bio, for: "bio, biologique, origine naturelle, ingrédients naturels, cosmébio, ecocert" }
        es: { label: Natural o ecológica, for: "ecológic*, orgánic*, bio, origen natural, ingredientes naturales, cosmética natural, ecocert" }
        pt: { label: Natural ou orgânica, for: "orgânic*, origem natural, ingredientes naturais, cosmético natural, 100 natural, ecocert" }
      vegan:
        en: { label: Vegan, for: "vegan, no animal ingredients, no animal derived, without animal ingredients, free from animal", against: "beeswax, lanolin, carmine, tallow, snail mucin, goat milk, propolis", ignore: "synthetic beeswax" }
        de: { label: Vegan, for: "vegan*, ohne tierische, rein pflanzlich*", against: "bienenwachs, lanolin, karmin, ziegenmilch" }
        fr: { label: Vegan, for: "vegan*, végétalien*, sans ingrédient d'origine animale", against: "cire d'abeille, lanoline, carmin, lait d'ânesse" }
        es: { label: Vegana, for: "vegan*, sin ingredientes de origen animal, sin ingredientes animales", against: "cera de abeja, lanolina, baba de caracol" }
        pt: { label: Vegana, for: "vegan*, sem ingredientes de origem animal, livre de ingredientes de origem animal", against: "cera de abelha, lanolina, leite de cabra" }
      cruelty-free:
        en: { label: Cruelty-free, for: "cruelty free, not tested on animals, never tested on animals, no animal testing, leaping bunny, peta approved, peta certified" }
        de: { label: Ohne Tierversuche, for: "tierversuchsfrei*, ohne tierversuche, cruelty free, leaping bunny, nicht an tieren getestet" }
        fr: { label: Non testée sur les animaux, for: "cruelty free, non testé* sur les animaux, sans cruauté, leaping bunny" }
        es: { label: Cruelty-free, for: "cruelty free, no testad* en animales, libre de crueldad, sin crueldad, leaping bunny" }
        pt: { label: Cruelty-free, for: "cruelty free, não testad* em animais, livre de crueldade, sem testes em animais" }
      alcohol-free:
        en: { label: Alcohol-free, for: "alcohol free, no alcohol, without alcohol, non alcoholic", against: "alcohol denat" }
        de: { label: Ohne Alkohol, for: "alkoholfrei*, ohne alkohol", against: "alcohol denat" }
        fr: { label: Sans alcool, for: "sans alcool, non alcoolisé*", against: "alcohol denat" }
        es: { label: Sin alcohol, for: "sin alcohol, libre de alcohol", against: "alcohol denat" }
        pt: { label: Sem álcool, for: "sem álcool, livre de álcool", against: "alcohol denat" }
      travel:
        en: { label: Easy to carry, for: "travel size, travel spray, travel friendly, purse spray, pocket size*, rollerball, in your handbag, handbag size*", likely: "handbag" }
        de: { label: Für unterwegs, for: "reisegröße, taschenzerstäuber, handtasche, unterwegs" }
        fr: { label: Facile à emporter, for: "format voyage, nomade, format de poche, vaporisateur de sac" }
        es: { label: Fácil de llevar, for: "tamaño viaje, formato viaje, de bolsillo, para el bolso" }
        pt: { label: Fácil de levar, for: "tamanho viagem, de bolso, na bolsa, travel size" }
