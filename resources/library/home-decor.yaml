# Home decor, candles and home fragrance, rugs and textiles.
name: { en: Home decor, de: Wohndeko, fr: Décoration, es: Decoración, pt: Decoração }
about:
  en: "home decor, wall art, vase, candle, burn time, wick, soy wax, reed diffuser, rug, pile height, cushion cover, throw pillow, curtain, mantel, centrepiece, centerpiece, wallpaper"
  de: "wohndeko*, wohnaccessoire, duftkerze*, brenndauer, teppich*, kissenhülle, vase, wandbild*, raumduft"
  fr: "décoration murale, objet déco, bougie, cire de soja, tapis, housse de coussin, vase, rideau"
  es: "decoración del hogar, vela aromática, cera de soja, alfombra, cojín, jarrón, cortina, ambientador"
  pt: "decoração, vela aromática, pavio, tapete, almofada, vaso decorativo, cortina, quadro decorativo"
types:
  candles:
    en: { label: Candles and home fragrance, for: "candle, scented candle, wax melt, tealight, tea light, reed diffuser, room spray, incense, home fragrance" }
    de: { label: Kerzen und Raumduft, for: "*kerze, *kerzen, teelicht*, raumduft, duftstäbchen, duftwachs, räucherstäbchen" }
    fr: { label: Bougies et parfums d'intérieur, for: "bougie, fondant parfumé, parfum d'intérieur, bouquet parfumé, encens" }
    es: { label: Velas y aromas, for: "vela, vela aromática, mikado, ambientador, incienso" }
    pt: { label: Velas e aromas, for: "vela, vela aromática, difusor de varetas, aromatizador, home spray, incenso" }
  rugs:
    en: { label: Rugs, for: "rug, area rug, runner rug, hallway runner, carpet, doormat, door mat, kilim, rug pad" }
    de: { label: Teppiche, for: "*teppich, teppiche, teppichläufer, fußmatte, kelim" }
    fr: { label: Tapis, for: "tapis, tapis de couloir, paillasson, kilim" }
    es: { label: Alfombras, for: "alfombra, felpudo, kilim, tapete" }
    pt: { label: Tapetes, for: "tapete, passadeira, capacho, kilim" }
  textiles:
    en: { label: Cushions and textiles, for: "cushion, cushion cover, throw pillow, decorative pillow, throw blanket, knitted throw, tablecloth, table runner, napkin, placemat, bath towel, hand towel, bath mat" }
    de: { label: Kissen und Textilien, for: "dekokissen, kissenhülle, zierkissen, wohndecke, plaid, tischdecke, tischläufer, handtuch, badematte" }
    fr: { label: Coussins et textiles, for: "coussin, housse de coussin, plaid, jeté de canapé, nappe, chemin de table, serviette de bain" }
    es: { label: Cojines y textiles, for: "cojín, cojines, funda de cojín, manta de sofá, plaid, mantel, toalla de baño" }
    pt: { label: Almofadas e têxteis, for: "almofada, capa de almofada, manta para sofá, toalha de mesa, jogo americano, toalha de banho" }
  curtains:
    en: { label: Curtains and blinds, for: "curtain, drapes, roller blind, roman blind, venetian blind, roman shade, window shade, valance" }
    de: { label: Vorhänge und Rollos, for: "*vorhang, vorhänge, gardine*, *rollo, jalousie" }
    fr: { label: Rideaux et stores, for: "rideau, rideaux, voilage, store enrouleur, store bateau" }
    es: { label: Cortinas y estores, for: "cortina, visillo, estor, estores, persiana" }
    pt: { label: Cortinas e persianas, for: "cortina, persiana, voil" }
  wall:
    en: { label: Wall art and mirrors, for: "wall art, art print, canvas print, framed print, poster, wall hanging, tapestry, wall mirror, floor mirror, mirror, wall clock, picture frame, photo frame, wallpaper, wall decal" }
    de: { label: Bilder und Spiegel, for: "wandbild*, kunstdruck, poster, leinwandbild, *spiegel, wanduhr, bilderrahmen, *tapete" }
    fr: { label: Déco murale et miroirs, for: "affiche, tableau, miroir, horloge murale, cadre photo, papier peint, décoration murale" }
    es: { label: Cuadros y espejos, for: "cuadro, lámina decorativa, póster, espejo, reloj de pared, marco de fotos, papel pintado" }
    pt: { label: Quadros e espelhos, for: "quadro decorativo, pôster, espelho, relógio de parede, porta retrato, papel de parede" }
  objects:
    en: { label: Vases and ornaments, for: "vase, ornament, sculpture, decorative bowl, decorative tray, candle holder, candlestick, bookend, storage basket, wreath, artificial flowers, artificial plant, dried flowers" }
    de: { label: Vasen und Dekoobjekte, for: "*vase, dekofigur, skulptur, dekoschale, kerzenhalter, windlicht, kunstblume*, trockenblumen" }
    fr: { label: Vases et objets déco, for: "vase, statuette, sculpture, bougeoir, photophore, vide poche, fleurs séchées" }
    es: { label: Jarrones y adornos, for: "jarrón, jarrones, florero, figura decorativa, portavelas, candelabro, flores secas" }
    pt: { label: Vasos e enfeites, for: "vaso decorativo, escultura, enfeite, castiçal, bandeja decorativa, flores artificiais" }
uses: [room, values]
questions:
  job:
    kind: tick-any
    broad: true
    text: { en: "What should it do for your home?", de: "Was soll es für Ihr Zuhause tun?", fr: "Que doit-il apporter chez vous ?", es: "¿Qué debe aportar a tu casa?", pt: "O que deve trazer para sua casa?" }
    answers:
      scent:
        en: { label: Make it smell lovely, for: "scented candle, reed diffuser, room spray, wax melt, incense, scent throw, smells amazing, smells great, home fragrance" }
        de: { label: Gut duften, for: "duftkerze, raumduft, raumspray, duftstäbchen" }
        fr: { label: La parfumer, for: "bougie parfumée, diffuseur, parfum d'intérieur, encens" }
        es: { label: Perfumarla, for: "vela aromática, vela perfumada, ambientador, mikado" }
        pt: { label: Perfumar, for: "vela aromática, vela perfumada, difusor, aromatizador" }
      floor:
        en: { label: Soften the floor, for: "rug, carpet, underfoot, doormat, hallway runner, hardwood floors" }
        de: { label: Den Boden wohnlich machen, for: "*teppich, läufer, fußmatte" }
        fr: { label: Habiller le sol, for: "tapis, paillasson, sous les pieds" }
        es: { label: Vestir el suelo, for: "alfombra, felpudo, bajo los pies" }
        pt: { label: Vestir o piso, for: "tapete, passadeira, capacho" }
      walls:
        en: { label: Fill a bare wall, for: "wall art, art print, poster, gallery wall, wall hanging, wall mirror, wall clock, wallpaper, blank wall, ready to hang" }
        de: { label: Wände schmücken, for: "wandbild, kunstdruck, poster, wandspiegel, tapete" }
        fr: { label: Habiller un mur, for: "affiche, tableau, décoration murale, miroir mural, papier peint" }
        es: { label: Vestir una pared, for: "lámina, cuadro, decoración de pared, espejo de pared" }
        pt: { label: Decorar a parede, for: "quadro, pôster, espelho de parede, papel de parede" }
      sofa:
        en: { label: Dress sofa or bed, for: "cushion, throw pillow, throw blanket, bedspread, pillow cover, on my couch, on the sofa" }
        de: { label: Sofa oder Bett schmücken, for: "*kissen, kissenbezug, plaid, tagesdecke" }
        fr: { label: Habiller canapé ou lit, for: "coussin, plaid, jeté de lit, couvre lit" }
        es: { label: Vestir sofá o cama, for: "cojín, cojines, manta, colcha" }
        pt: { label: Vestir sofá ou cama, for: "almofada, manta, colcha, peseira" }
      window:
        en: { label: Dress a window, for: "curtain, drapes, roller blind, roman blind, window treatment, valance" }
        de: { label: Fenster gestalten, for: "*vorhang, vorhänge, gardine*, *rollo" }
        fr: { label: Habiller une fenêtre, for: "rideau, rideaux, voilage, store" }
        es: { label: Vestir una ventana, for: "cortina, visillo, estor" }
        pt: { label: Vestir a janela, for: "cortina, persiana, voil" }
      table:
        en: { label: Style a table or shelf, for: "vase, centerpiece, centrepiece, ornament, figurine, candlestick, candle holder, table runner, bookend" }
        de: { label: Tisch und Regal dekorieren, for: "*vase, tischdeko*, dekofigur, kerzenhalter" }
        fr: { label: Décorer table ou étagère, for: "vase, centre de table, figurine, bougeoir" }
        es: { label: Decorar mesa o estante, for: "jarrón, centro de mesa, figura decorativa, portavelas" }
        pt: { label: Enfeitar mesa ou estante, for: "vaso, centro de mesa, enfeite, castiçal" }
      tidy:
        en: { label: Hide the clutter, for: "storage basket, storage box, trinket dish, catchall, wall hook, clutter" }
        de: { label: Ordnung schaffen, for: "aufbewahrungskorb, aufbewahrungsbox, wandhaken" }
        fr: { label: Ranger joliment, for: "panier de rangement, boîte de rangement, vide poche, patère" }
        es: { label: Poner orden, for: "cesta, caja de almacenaje, vaciabolsillos" }
        pt: { label: Organizar, for: "cesto, caixa organizadora, porta treco" }
      photos:
        en: { label: Show my photos, for: "photo frame, picture frame, photo display, collage frame" }
        de: { label: Fotos zeigen, for: "bilderrahmen, fotorahmen" }
        fr: { label: Exposer mes photos, for: "cadre photo, pêle mêle" }
        es: { label: Lucir mis fotos, for: "marco de fotos, portafotos" }
        pt: { label: Expor minhas fotos, for: "porta retrato, mural de fotos" }
  interior-style:
    kind: tick-any
    types: [rugs, textiles, curtains, wall, objects]
    text: { en: "Which styles feel like home to you?", de: "Welche Einrichtungsstile gefallen Ihnen?", fr: "Quels styles de déco aimez-vous ?", es: "¿Qué estilos de decoración te gustan?", pt: "Quais estilos de decoração combinam com você?" }
    answers:
      modern:
        en: { label: Modern and minimal, for: "modern, contemporary, minimalist, minimal, clean lines, sleek, understated, streamlined", ignore: "mid century modern, modern farmhouse" }
        de: { label: Modern und schlicht, for: "modern*, minimalistisch*, puristisch*, klare linien, geradlinig*" }
        fr: { label: Moderne et épuré, for: "moderne, contemporain*, minimaliste, épuré*" }
        es: { label: Moderno y minimalista, for: "modern*, contemporáne*, minimalista, líneas limpias" }
        pt: { label: Moderno e minimalista, for: "modern*, contemporâne*, minimalista, linhas retas, clean" }
      scandi:
        en: { label: Scandinavian, for: "scandi, scandinavian, nordic, japandi, hygge, danish design, wabi sabi" }
        de: { label: Skandinavisch, for: "skandi*, scandi, nordisch*, japandi, hygge" }
        fr: { label: Scandinave, for: "scandinave, nordique, japandi, hygge" }
        es: { label: Nórdico, for: "nórdic*, escandinav*, japandi, hygge" }
        pt: { label: Escandinavo, for: "escandinav*, nórdic*, japandi, hygge" }
      classic:
        en: { label: Classic, for: "traditional, classic style, victorian, georgian, antique, ornate, regency, french country, chesterfield, toile, damask" }
        de: { label: Klassisch, for: "klassisch*, traditionell*, antik*, barock*, jugendstil" }
        fr: { label: Classique, for: "classique, traditionnel*, baroque, haussmannien, style ancien" }
        es: { label: Clásico, for: "clásic*, tradicional, barroc*, victorian*, señorial" }
        pt: { label: Clássico, for: "clássic*, tradicional, provençal, colonial, vitorian*" }
      rustic:
        en: { label: Rustic, for: "rustic, farmhouse, country style, cottage, reclaimed, distressed, weathered, live edge, shabby chic" }
        de: { label: Landhaus, for: "landhaus*, rustikal*, altholz, shabby, baumkante" }
        fr: { label: Campagne, for: "rustique, campagne, champêtre, patiné*, chalet" }
        es: { label: Rústico, for: "rústic*, campestre, rural, envejecid*" }
        pt: { label: Rústico, for: "rústic*, campestre, fazenda, demolição" }
      industrial:
        en: { label: Industrial, for: "industrial, loft, warehouse style, exposed bulb, raw steel, blackened steel, steampunk" }
        de: { label: Industrial, for: "industrial*, industriestil, industriedesign, loft*" }
        fr: { label: Industriel, for: "industriel*, indus, loft, style atelier" }
        es: { label: Industrial, for: "industrial, loft, estilo fábrica" }
        pt: { label: Industrial, for: "industrial, loft, estilo urbano" }
      retro:
        en: { label: Retro, for: "mid century, midcentury, retro, vintage, 1950s, 1960s, 1970s, 60s, 70s, bauhaus, sputnik" }
        de: { label: Retro, for: "retro*, vintage*, mid century, 60er, 70er, bauhaus" }
        fr: { label: Rétro, for: "rétro, vintage, années 50, années 60, années 70" }
        es: { label: Retro, for: "retro, vintage, mid century, años 60, años 70" }
        pt: { label: Retrô, for: "retrô, vintage, pé palito, anos 60, anos 70" }
      boho:
        en: { label: Boho and coastal, for: "boho, bohemian, coastal, rattan, wicker, macrame, seagrass, moroccan, berber, beach house, mediterranean" }
        de: { label: Boho und maritim, for: "boho*, maritim*, rattan*, makramee, ethno*" }
        fr: { label: Bohème et bord de mer, for: "bohème, bord de mer, rotin, macramé, berbère" }
        es: { label: Boho y mediterráneo, for: "boho, bohemi*, mediterráne*, ratán, mimbre, macramé" }
        pt: { label: Boho e praiano, for: "boho, praian*, rattan, palhinha, macramê" }
      glam:
        en: { label: Glamorous, for: "glam, glamorous, art deco, opulent, hollywood regency, gilded, mirrored, gold leaf" }
        de: { label: Glamourös, for: "glamour*, art deco, opulent*, vergoldet*, blattgold" }
        fr: { label: Glamour, for: "glamour, art déco, opulent*, feuille d'or" }
        es: { label: Glamuroso, for: "glam*, art déco, opulent*, pan de oro" }
        pt: { label: Glamouroso, for: "glam*, art déco, suntuos*, espelhad*" }
  home-scent:
    kind: tick-any
    types: [candles]
    text: { en: "Which scents do you love at home?", de: "Welche Düfte mögen Sie zu Hause?", fr: "Quelles senteurs aimez-vous chez vous ?", es: "¿Qué aromas te gustan en casa?", pt: "Quais aromas você gosta de sentir em casa?" }
    answers:
      floral:
        en: { label: Floral, for: "floral, rose, jasmine, peony, gardenia, lily, tuberose, neroli, lilac, blossom, freesia" }
        de: { label: Blumig, for: "blumig*, rose, jasmin, pfingstrose, flieder" }
        fr: { label: Fleuries, for: "floral*, fleuri*, rose, jasmin, pivoine, fleur d'oranger" }
        es: { label: Florales, for: "floral*, rosas, jazmín, peonía, azahar" }
        pt: { label: Florais, for: "floral, florais, rosas, jasmim, peônia, flor de laranjeira" }
      fresh:
        en: { label: Fresh and clean, for: "fresh linen, clean cotton, clean scent, fresh scent, sea salt, ocean, sea breeze, marine, rain, laundry, white tea" }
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
      woody:
        en: { label: Woody and smoky, for: "woody, sandalwood, cedar*, oud, pine, fir, smoky, tobacco, leather, vetiver, patchouli, amber, fireside" }
        de: { label: Holzig und rauchig, for: "holzig*, sandelholz, zeder*, rauchig*, tanne*, amber" }
        fr: { label: Boisées, for: "boisé*, santal, cèdre, ambre, feu de bois" }
        es: { label: Amaderados, for: "amaderad*, sándalo, cedro, ámbar, pino" }
        pt: { label: Amadeirados, for: "amadeirad*, sândalo, cedro, âmbar, patchouli" }
      sweet:
        en: { label: Sweet, for: "vanilla, caramel, gourmand, chocolate, honey, cookie, coconut cream, tonka, bakery, toffee" }
        de: { label: Süß, for: "vanille*, karamell*, schokolade, honig, süß*" }
        fr: { label: Gourmandes, for: "gourmand*, vanille, caramel, chocolat, miel" }
        es: { label: Dulces, for: "vainilla, caramelo, chocolate, dulce, miel" }
        pt: { label: Doces, for: "baunilha, vanilla, caramelo, chocolate, adocicad*" }
      spicy:
        en: { label: Warm and spicy, for: "cinnamon, clove, spice*, spicy, ginger, cardamom, nutmeg, chai, mulled" }
        de: { label: Würzig, for: "würzig*, zimt*, nelke*, ingwer, kardamom" }
        fr: { label: Épicées, for: "épic*, cannelle, girofle, gingembre, cardamome" }
        es: { label: Especiados, for: "especia*, canela, clavo, jengibre, cardamomo" }
        pt: { label: De especiarias, for: "especiaria, canela, cravo, gengibre, cardamomo" }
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
  home-mood:
    kind: tick-any
    text: { en: "What mood would you like to create?", de: "Welche Stimmung möchten Sie schaffen?", fr: "Quelle ambiance souhaitez-vous créer ?", es: "¿Qué ambiente quieres crear?", pt: "Que clima você quer criar?" }
    answers:
      calm:
        en: { label: Calm, for: "calm*, relax*, serene, tranquil*, soothing, peaceful, unwind, zen, meditat*, muted tones" }
        de: { label: Ruhig, for: "beruhigend*, entspann*, ruhe, zen, meditation" }
        fr: { label: Apaisante, for: "apaisant*, relax*, sérénité, zen, détente" }
        es: { label: Tranquilo, for: "relaja*, calma, seren*, zen, tranquil*" }
        pt: { label: Tranquilo, for: "relaxa*, calma, seren*, zen, tranquil*" }
      cosy:
        en: { label: Cosy, for: "cosy, cozy, snug*, warmth, comforting, hygge, inviting, curl up" }
        de: { label: Gemütlich, for: "gemütlich*, behaglich*, kuschelig*, wohlig*" }
        fr: { label: Chaleureuse, for: "chaleureu*, cosy, cocooning, douillet*" }
        es: { label: Acogedor, for: "acogedor*, calidez, cálid*, hogareñ*" }
        pt: { label: Aconchegante, for: "aconcheg*, acolhedor*, intimista" }
      cheerful:
        en: { label: Cheerful, for: "cheerful, playful, vibrant, colourful, colorful, uplifting, energis*, energiz*, whimsical, pop of colour, pop of color" }
        de: { label: Fröhlich, for: "fröhlich*, farbenfroh*, verspielt*, belebend*, bunt*" }
        fr: { label: Joyeuse, for: "joyeu*, coloré*, ludique, vitaminé*, gai" }
        es: { label: Alegre, for: "alegre, colorid*, vibrante, divertid*, energizante" }
        pt: { label: Alegre, for: "alegre, colorid*, vibrante, divertid*, energizante" }
      elegant:
        en: { label: Elegant, for: "elegant, elegance, sophisticat*, refined, dramatic, opulent, stately" }
        de: { label: Elegant, for: "elegan*, edel, edle*, mondän*" }
        fr: { label: Élégante, for: "élégan*, raffiné*, chic, sophistiqué*" }
        es: { label: Elegante, for: "elegan*, sofisticad*, refinad*" }
        pt: { label: Elegante, for: "elegan*, sofistica*, requint*" }
      romantic:
        en: { label: Romantic, for: "romantic, romance, sensual, date night, valentine*, seductive" }
        de: { label: Romantisch, for: "romanti*, sinnlich*, valentinstag" }
        fr: { label: Romantique, for: "romanti*, sensuel*, saint valentin" }
        es: { label: Romántico, for: "romántic*, sensual, san valentín" }
        pt: { label: Romântico, for: "romântic*, sensual, dia dos namorados" }
      festive:
        en: { label: Festive, for: "festive, christmas, xmas, holiday season, halloween, easter, thanksgiving, advent" }
        de: { label: Festlich, for: "festlich*, weihnacht*, advent*, ostern" }
        fr: { label: Festive, for: "festi*, noël, pâques, halloween" }
        es: { label: Festivo, for: "festiv*, navid*, halloween, pascua" }
        pt: { label: Festivo, for: "festiv*, natal, natalin*, páscoa" }
  motif:
    kind: tick-any
    types: [rugs, textiles, curtains, wall, objects]
    text: { en: "Which patterns and motifs appeal to you?", de: "Welche Muster und Motive gefallen Ihnen?", fr: "Quels motifs vous plaisent ?", es: "¿Qué estampados y motivos te gustan?", pt: "Quais estampas e temas agradam você?" }
    answers:
      plain:
        en: { label: Plain, for: "plain, solid colour, solid color, tonal, unpatterned, single colour" }
        de: { label: Einfarbig, for: "uni, einfarbig*, unifarben*" }
        fr: { label: Unis, for: "uni, unie, ton sur ton, monochrome" }
        es: { label: Lisos, for: "liso, lisa, monocolor, color sólido" }
        pt: { label: Lisos, for: "liso, lisa, cor sólida, monocromátic*" }
      geometric:
        en: { label: Stripes and geometric, for: "geometric, stripe*, checked, checkered, checkerboard, gingham, tartan, chevron, herringbone, trellis" }
        de: { label: Streifen und Geometrie, for: "geometrisch*, gestreift*, streifen*, kariert*, raute*" }
        fr: { label: Rayures et géométrie, for: "géométrique, rayure, rayé*, carreaux, damier" }
        es: { label: Rayas y geométricos, for: "geométric*, rayas, a cuadros, espiga, rombos" }
        pt: { label: Listras e geométricos, for: "geométric*, listra*, xadrez, chevron, losango" }
      botanical:
        en: { label: Flowers and leaves, for: "floral, botanical, flower print, leaf print, leaves, palm, fern, wildflower" }
        de: { label: Blumen und Blätter, for: "floral*, botanisch*, blumenmuster, geblümt*, blätter*" }
        fr: { label: Fleurs et feuillages, for: "floral*, fleuri*, botanique, feuillage, végétal*" }
        es: { label: Flores y hojas, for: "floral*, botánic*, hojas, tropical" }
        pt: { label: Flores e folhas, for: "floral, florais, botânic*, folhage*, tropical" }
      abstract:
        en: { label: Abstract, for: "abstract, brushstroke, line art, organic shapes, colour block, color block, marbled" }
        de: { label: Abstrakt, for: "abstrakt*, line art, organische formen" }
        fr: { label: Abstraits, for: "abstrait*, line art, formes organiques" }
        es: { label: Abstractos, for: "abstract*, line art, formas orgánicas" }
        pt: { label: Abstratos, for: "abstrat*, line art, formas orgânicas" }
      heritage:
        en: { label: Traditional motifs, for: "persian, oriental, medallion, kilim, ikat, paisley, berber, moroccan, block print, oushak" }
        de: { label: Traditionelle Muster, for: "orient*, perser*, kelim, berber*, paisley" }
        fr: { label: Motifs traditionnels, for: "persan, oriental*, kilim, berbère, ikat" }
        es: { label: Motivos tradicionales, for: "persa, oriental*, kilim, bereber, étnic*" }
        pt: { label: Motivos tradicionais, for: "persa, oriental, kilim, marroquin*, étnic*" }
      nature:
        en: { label: Animals and landscapes, for: "animal, bird, wildlife, landscape, seascape, mountain, forest, leopard, butterfly" }
        de: { label: Tiere und Landschaften, for: "tiermotiv*, vögel, landschaft*, berge, wald" }
        fr: { label: Animaux et paysages, for: "animaux, oiseau*, paysage, montagne, forêt" }
        es: { label: Animales y paisajes, for: "animales, pájaro, paisaje, montaña, bosque" }
        pt: { label: Animais e paisagens, for: "animais, pássaro, paisage*, montanha, floresta" }
  textile-needs:
    kind: tick-any
    types: [rugs, textiles, curtains]
    text: { en: "What does it need to do?", de: "Was soll es können?", fr: "Quelles qualités recherchez-vous ?", es: "¿Qué necesitas que tenga?", pt: "O que a peça precisa ter?" }
    answers:
      washable:
        en: { label: Easy to clean, for: "machine wash*, washable, stain resistant, easy to clean, easy clean, spill*, pet friendly", against: "dry clean only" }
        de: { label: Leicht zu reinigen, for: "*waschbar*, pflegeleicht*, fleckenabweisend*, schmutzabweisend*" }
        fr: { label: Entretien facile, for: "lavable, antitache, facile à nettoyer, entretien facile" }
        es: { label: Fácil de limpiar, for: "lavable, antimanchas, fácil de limpiar" }
        pt: { label: Fácil de limpar, for: "lavável, antimanchas, fácil de limpar" }
      hardwearing:
        en: { label: Stands up to wear, for: "high traffic, hard wearing, hardwearing, heavy use, low pile, flatweave, flat woven, busy household" }
        de: { label: Strapazierfähig, for: "strapazierfähig*, kurzflor*, flachgewebe, robust*" }
        fr: { label: Résiste au passage, for: "passage intensif, fort passage, poils ras, tissé à plat" }
        es: { label: Resistente al uso, for: "alto tránsito, mucho tránsito, pelo corto, tejido plano" }
        pt: { label: Resistente ao uso, for: "alto tráfego, grande circulação, pelo baixo, pelo curto" }
      soft:
        en: { label: Soft and warm, for: "plush, shag, shaggy, high pile, deep pile, fluffy, faux fur, sheepskin, soft underfoot, chunky knit, fleece" }
        de: { label: Weich und warm, for: "hochflor*, flauschig*, kuschelig*, kunstfell, shaggy" }
        fr: { label: Doux et chaud, for: "moelleu*, poils longs, fausse fourrure, shaggy, douillet*" }
        es: { label: Suave y cálido, for: "pelo largo, mullid*, shaggy, borreguito" }
        pt: { label: Macio e quente, for: "felpud*, pelo alto, shaggy, peludo" }
      natural:
        en: { label: Natural fibres, for: "wool, cotton, linen, jute, sisal, hemp, silk, natural fibre, natural fiber" }
        de: { label: Naturfasern, for: "*wolle, leinen*, jute*, sisal*, naturfaser*" }
        fr: { label: Fibres naturelles, for: "laine, coton, lin, jute, sisal" }
        es: { label: Fibras naturales, for: "lana, algodón, lino, yute, sisal" }
        pt: { label: Fibras naturais, for: "algodão, linho, juta, sisal, fibra natural" }
      outdoor:
        en: { label: Suits outdoor use, for: "outdoor, weather resistant, weatherproof, uv resistant, patio" }
        de: { label: Für draußen, for: "outdoor*, wetterfest*, uv beständig*, terrasse" }
        fr: { label: Pour l'extérieur, for: "extérieur, anti uv, intempéries, terrasse" }
        es: { label: Apto para exterior, for: "exterior, intemperie, terraza" }
        pt: { label: Para área externa, for: "área externa, varanda, resistente ao sol" }
  daylight:
    kind: pick-one
    ordered: true
    types: [curtains]
    text: { en: "How much light would you like to let in?", de: "Wie viel Licht soll hereinkommen?", fr: "Quelle lumière souhaitez-vous laisser entrer ?", es: "¿Cuánta luz quieres dejar pasar?", pt: "Quanta luz você quer deixar entrar?" }
    answers:
      sheer:
        en: { label: Plenty of daylight, for: "sheer, voile, transparent, net curtain, airy", ignore: "semi sheer" }
        de: { label: Viel Tageslicht, for: "transparent*, voile, lichtdurchlässig*" }
        fr: { label: Un maximum de jour, for: "voilage, transparent*, voile" }
        es: { label: Mucha luz, for: "visillo, transparente, gasa" }
        pt: { label: Bastante luz, for: "voil, transparente, voal" }
      filtered:
        en: { label: Softened light, for: "light filtering, semi sheer, privacy, translucent, diffus*" }
        de: { label: Gedämpftes Licht, for: "halbtransparent*, blickdicht*, sichtschutz" }
        fr: { label: Une lumière tamisée, for: "tamis*, semi transparent*, translucide" }
        es: { label: Luz suave, for: "translúcid*, tamiza*, screen, privacidad" }
        pt: { label: Luz suave, for: "translúcid*, tela solar, privacidade, filtra a luz" }
      blackout:
        en: { label: Darkness, for: "blackout, black out, blockout, room darkening, blocks light, pitch black" }
        de: { label: Dunkelheit, for: "verdunk*, abdunk*, blackout, lichtundurchlässig*" }
        fr: { label: L'obscurité, for: "occultant*, obscurcissant*, blackout" }
        es: { label: Oscuridad, for: "opac*, blackout, oscurec*" }
        pt: { label: Escuridão, for: "blackout, blecaute, corta luz" }
