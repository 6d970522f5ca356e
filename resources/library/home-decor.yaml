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
    en: { label: Candles and home fragrance, for: "candle, scented candle, wax melt, tealight, tea light, reed diffuser, room spray, incense, home fragrance, pillar candle, taper candle, votive, wax burner, oil burner, aroma diffuser, diffuser refill, incense holder, potpourri, scented sachet, wick trimmer, candle snuffer" }
    de: { label: Kerzen und Raumduft, for: "*kerze, *kerzen, raumduft, duftstäbchen, duftwachs, räucherstäbchen, duftlampe, duftöl, raumspray, duftsäckchen, aroma diffuser, teelicht, teelichter" }
    fr: { label: Bougies et parfums d'intérieur, for: "bougie, fondant parfumé, parfum d'intérieur, bouquet parfumé, encens, chauffe plat, brûle parfum, diffuseur de parfum, pot pourri" }
    es: { label: Velas y aromas, for: "vela, vela aromática, mikado, ambientador, incienso, veladora, sahumerio, difusor de aromas, quemador de esencias" }
    pt: { label: Velas e aromas, for: "vela, vela aromática, difusor de varetas, aromatizador, home spray, incenso, difusor de ambiente, ambientador, incensário, sachê perfumado" }
  rugs:
    en: { label: Rugs, for: "rug, area rug, runner rug, hallway runner, carpet, doormat, door mat, kilim, rug pad, floor runner, stair runner, sheepskin rug, cowhide rug, dhurrie, rug underlay, carpet tile" }
    de: { label: Teppiche, for: "*teppich, teppiche, teppichläufer, fußmatte, kelim, teppichunterlage, schmutzfangmatte, bettvorleger, türmatte" }
    fr: { label: Tapis, for: "tapis, tapis de couloir, paillasson, kilim, descente de lit, sous tapis" }
    es: { label: Alfombras, for: "alfombra, felpudo, kilim, tapete, pie de cama, bajada de cama, tapete de entrada" }
    pt: { label: Tapetes, for: "tapete, passadeira, capacho, kilim, carpete, tapete de entrada" }
  textiles:
    en: { label: Cushions and textiles, for: "cushion, cushion cover, throw pillow, decorative pillow, throw blanket, knitted throw, tablecloth, table runner, napkin, placemat, bath towel, hand towel, bath mat, scatter cushion, cushion pad, pillow insert, throw pillow cover, lumbar pillow, floor cushion, chair pad, sofa throw, throws, slipcover, sofa cover, beach towel, bath sheet, washcloth, draught excluder" }
    de: { label: Kissen und Textilien, for: "dekokissen, kissenhülle, zierkissen, wohndecke, plaid, tischdecke, tischläufer, handtuch, badematte, sofakissen, sitzkissen, stuhlkissen, kuscheldecke, sofabezug, tischset, stoffserviette, duschtuch, badetuch" }
    fr: { label: Coussins et textiles, for: "coussin, housse de coussin, plaid, jeté de canapé, nappe, chemin de table, serviette de bain, galette de chaise, housse de canapé, set de table, serviette de table, drap de bain, tapis de bain" }
    es: { label: Cojines y textiles, for: "cojín, cojines, funda de cojín, manta de sofá, plaid, mantel, toalla de baño, almohadón, funda de sofá, camino de mesa, mantel individual, servilleta, toallón, juego de toallas" }
    pt: { label: Almofadas e têxteis, for: "almofada, capa de almofada, manta para sofá, toalha de mesa, jogo americano, toalha de banho, capa de sofá, caminho de mesa, guardanapo, toalha de rosto, jogo de toalhas, toalhão" }
  curtains:
    en: { label: Curtains and blinds, for: "curtain, drapes, roller blind, roman blind, venetian blind, roman shade, window shade, valance, curtain rod, curtain pole, curtain track, curtain rings, curtain hooks, tieback, holdback, voile panel, vertical blind, blackout blind, roller shade, cellular shade, window film" }
    de: { label: Vorhänge und Rollos, for: "*vorhang, vorhänge, gardine*, *rollo, jalousie, plissee, gardinenstange, raffhalter, ösenschal, fensterfolie" }
    fr: { label: Rideaux et stores, for: "rideau, rideaux, voilage, store enrouleur, store bateau, tringle à rideau, embrasse, store vénitien, brise bise" }
    es: { label: Cortinas y estores, for: "cortina, visillo, estor, estores, persiana, barra de cortina, cortinero, alzapaños, panel japonés" }
    pt: { label: Cortinas e persianas, for: "cortina, persiana, voil, cortinado, varão, estore, blecaute" }
  wall:
    en: { label: Wall art and mirrors, for: "wall art, art print, canvas print, framed print, poster, wall hanging, tapestry, wall mirror, floor mirror, mirror, wall clock, picture frame, photo frame, wallpaper, wall decal, wall decor, wall sticker, wall mural, wall plaque, wall sign, giclee, canvas art, original painting, mantel clock, table clock, cuckoo clock, alarm clock, dreamcatcher" }
    de: { label: Bilder und Spiegel, for: "wandbild*, kunstdruck, poster, leinwandbild, *spiegel, wanduhr, bilderrahmen, *tapete, wandtattoo, wanddeko*, fotorahmen, gemälde, tischuhr, wecker" }
    fr: { label: Déco murale et miroirs, for: "affiche, tableau, miroir, horloge murale, cadre photo, papier peint, décoration murale, sticker mural, toile imprimée, tenture murale, horloge, attrape rêves" }
    es: { label: Cuadros y espejos, for: "cuadro, lámina decorativa, póster, espejo, reloj de pared, marco de fotos, papel pintado, vinilo decorativo, papel tapiz, tapiz de pared, portarretrato, reloj despertador" }
    pt: { label: Quadros e espelhos, for: "quadro decorativo, pôster, espelho, relógio de parede, porta retrato, papel de parede, quadro, moldura, adesivo de parede, tela decorativa, despertador" }
  objects:
    en: { label: Vases and ornaments, for: "vase, ornament, sculpture, decorative bowl, decorative tray, candle holder, candlestick, bookend, storage basket, wreath, artificial flowers, artificial plant, dried flowers, figurine, statue, candelabra, tealight holder, tea light holder, candle lantern, trinket dish, decorative box, snow globe, wind chime, faux plant, faux flowers, wall hook, doorstop, piggy bank" }
    de: { label: Vasen und Dekoobjekte, for: "*vase, dekofigur, skulptur, dekoschale, kerzenhalter, windlicht, kunstblume*, trockenblumen, kerzenständer, teelichthalter, dekotablett, kunstpflanze, buchstütze*, türkranz, wandhaken, spardose" }
    fr: { label: Vases et objets déco, for: "vase, statuette, sculpture, bougeoir, photophore, vide poche, fleurs séchées, chandelier, serre livres, plante artificielle, fleurs artificielles, patère, tirelire" }
    es: { label: Jarrones y adornos, for: "jarrón, jarrones, florero, figura decorativa, portavelas, candelabro, flores secas, estatuilla, centro de mesa, planta artificial, flores artificiales, sujetalibros, hucha, alcancía" }
    pt: { label: Vasos e enfeites, for: "vaso decorativo, escultura, enfeite, castiçal, bandeja decorativa, flores artificiais, estatueta, porta velas, centro de mesa, planta artificial, aparador de livros, bibelô, mealheiro" }
  bathroom:
    en: { label: Bathroom accessories, for: "shower curtain, soap dispenser, soap dish, toothbrush holder, toilet roll holder, toilet paper holder, towel rail, towel bar, towel ring, shower caddy, tissue box cover" }
    de: { label: Badaccessoires, for: "duschvorhang, seifenspender, seifenschale, zahnputzbecher, toilettenpapierhalter, handtuchhalter" }
    fr: { label: Accessoires de salle de bain, for: "rideau de douche, distributeur de savon, porte savon, porte serviettes, porte brosse à dents" }
    es: { label: Accesorios de baño, for: "cortina de ducha, cortina de baño, dispensador de jabón, jabonera, toallero, portarrollos" }
    pt: { label: Acessórios de banho, for: "cortina de box, cortina de duche, porta sabonete, saboneteira, toalheiro, porta escovas" }
uses: [room, values]
questions:
  job:
    kind: tick-any
    broad: true
    text: { en: "What should it do for your home?", de: "Was soll es für Ihr Zuhause tun?", fr: "Que doit-il apporter chez vous ?", es: "¿Qué debe aportar a tu casa?", pt: "O que deve trazer para sua casa?" }
    answers:
      scent:
        en: { label: Make it smell lovely, for: "scented candle, reed diffuser, room spray, wax melt, incense, scent throw, home fragrance, fills the room with", likely: "smells amazing, smells great" }
        de: { label: Gut duften, for: "duftkerze, raumduft, raumspray, duftstäbchen, duftwachs, räucherstäbchen, duftöl" }
        fr: { label: La parfumer, for: "bougie parfumée, diffuseur, parfum d'intérieur, encens, fondant parfumé, bouquet parfumé" }
        es: { label: Perfumarla, for: "vela aromática, vela perfumada, ambientador, mikado, incienso, sahumerio, difusor de aromas" }
        pt: { label: Perfumar, for: "vela aromática, vela perfumada, difusor, aromatizador, incenso, ambientador, home spray" }
      floor:
        en: { label: Soften the floor, for: "rug, carpet, underfoot, doormat, hallway runner", likely: "hardwood floors" }
        de: { label: Den Boden wohnlich machen, for: "*teppich, läufer, fußmatte" }
        fr: { label: Habiller le sol, for: "tapis, paillasson, sous les pieds" }
        es: { label: Vestir el suelo, for: "alfombra, felpudo, bajo los pies" }
        pt: { label: Vestir o piso, for: "tapete, passadeira, capacho" }
      walls:
        en: { label: Fill a bare wall, for: "wall art, art print, poster, gallery wall, wall hanging, wall mirror, wall clock, wallpaper, blank wall, ready to hang" }
        de: { label: Wände schmücken, for: "wandbild, kunstdruck, poster, wandspiegel, tapete, leinwandbild, wanduhr, wanddeko*" }
        fr: { label: Habiller un mur, for: "affiche, tableau, décoration murale, miroir mural, papier peint, poster, horloge murale" }
        es: { label: Vestir una pared, for: "lámina, cuadro, decoración de pared, espejo de pared, póster, reloj de pared, papel pintado, papel tapiz" }
        pt: { label: Decorar a parede, for: "quadro, pôster, espelho de parede, papel de parede, relógio de parede, decoração de parede" }
      sofa:
        en: { label: Dress sofa or bed, for: "cushion, throw pillow, throw blanket, bedspread, pillow cover, on my couch, on the sofa" }
        de: { label: Sofa oder Bett schmücken, for: "*kissen, kissenbezug, plaid, tagesdecke, wohndecke, kuscheldecke" }
        fr: { label: Habiller canapé ou lit, for: "coussin, plaid, jeté de lit, couvre lit, jeté de canapé" }
        es: { label: Vestir sofá o cama, for: "cojín, cojines, manta, colcha, almohadón, plaid" }
        pt: { label: Vestir sofá ou cama, for: "almofada, manta, colcha, peseira" }
      window:
        en: { label: Dress a window, for: "curtain, drapes, roller blind, roman blind, window treatment, valance" }
        de: { label: Fenster gestalten, for: "*vorhang, vorhänge, gardine*, *rollo, jalousie, plissee" }
        fr: { label: Habiller une fenêtre, for: "rideau, rideaux, voilage, store" }
        es: { label: Vestir una ventana, for: "cortina, visillo, estor, persiana" }
        pt: { label: Vestir a janela, for: "cortina, persiana, voil, cortinado, estore" }
      table:
        en: { label: Style a table or shelf, for: "vase, centerpiece, centrepiece, ornament, figurine, candlestick, candle holder, table runner, bookend" }
        de: { label: Tisch und Regal dekorieren, for: "*vase, tischdeko*, dekofigur, kerzenhalter" }
        fr: { label: Décorer table ou étagère, for: "vase, centre de table, figurine, bougeoir" }
        es: { label: Decorar mesa o estante, for: "jarrón, centro de mesa, figura decorativa, portavelas" }
        pt: { label: Enfeitar mesa ou estante, for: "vaso, centro de mesa, enfeite, castiçal" }
      tidy:
        en: { label: Hide the clutter, for: "storage basket, storage box, trinket dish, catchall, wall hook, declutter*", likely: "clutter" }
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
  daylight:
    kind: pick-one
    ordered: true
    types: [curtains]
    text: { en: "How much light would you like to let in?", de: "Wie viel Licht soll hereinkommen?", fr: "Quelle lumière souhaitez-vous laisser entrer ?", es: "¿Cuánta luz quieres dejar pasar?", pt: "Quanta luz você quer deixar entrar?" }
    answers:
      sheer:
        en: { label: Plenty of daylight, for: "sheer, voile, transparent, net curtain", likely: "airy", ignore: "semi sheer" }
        de: { label: Viel Tageslicht, for: "transparent*, voile, lichtdurchlässig*, store transparent, luftig*" }
        fr: { label: Un maximum de jour, for: "voilage, transparent*, voile", ignore: "semi transparent" }
        es: { label: Mucha luz, for: "visillo, transparente, gasa, velo, cortina de gasa" }
        pt: { label: Bastante luz, for: "voil, transparente, voal, cortina leve" }
      filtered:
        en: { label: Softened light, for: "light filtering, semi sheer, translucent, diffuses light, filters light", likely: "privacy, diffus*" }
        de: { label: Gedämpftes Licht, for: "halbtransparent*, blickdicht*, sichtschutz, lichtfilternd*, tageslichtrollo" }
        fr: { label: Une lumière tamisée, for: "tamis*, semi transparent*, translucide, filtre la lumière" }
        es: { label: Luz suave, for: "translúcid*, tamiza*, screen, privacidad, filtra la luz, semitransparente" }
        pt: { label: Luz suave, for: "translúcid*, tela solar, privacidade, filtra a luz, semitransparente" }
      blackout:
        en: { label: Darkness, for: "blackout, black out, blockout, room darkening, blocks light, pitch black" }
        de: { label: Dunkelheit, for: "verdunk*, abdunk*, blackout, lichtundurchlässig*, dunkelt ab" }
        fr: { label: L'obscurité, for: "occultant*, obscurcissant*, blackout, bloque la lumière" }
        es: { label: Oscuridad, for: "opac*, blackout, oscurec*, bloquea la luz, black out" }
        pt: { label: Escuridão, for: "blackout, blecaute, corta luz, bloqueia a luz, opac*" }
  interior-style:
    kind: tick-any
    types: [rugs, textiles, curtains, wall, objects]
    text: { en: "Which styles feel like home to you?", de: "Welche Einrichtungsstile gefallen Ihnen?", fr: "Quels styles de déco aimez-vous ?", es: "¿Qué estilos de decoración te gustan?", pt: "Quais estilos de decoração combinam com você?" }
    answers:
      modern:
        en: { label: Modern and minimal, for: "modern, contemporary, minimalist, minimal, clean lines", likely: "sleek, understated, streamlined", ignore: "mid century modern, modern farmhouse, modern home, modern life, modern living" }
        de: { label: Modern und schlicht, for: "modern*, minimalistisch*, puristisch*, klare linien, geradlinig*" }
        fr: { label: Moderne et épuré, for: "moderne, contemporain*, minimaliste, épuré*" }
        es: { label: Moderno y minimalista, for: "modern*, contemporáne*, minimalista, líneas limpias" }
        pt: { label: Moderno e minimalista, for: "modern*, contemporâne*, minimalista, linhas retas, estilo clean", likely: "clean" }
      scandi:
        en: { label: Scandinavian, for: "scandi, scandinavian, nordic, japandi, hygge, danish design, wabi sabi" }
        de: { label: Skandinavisch, for: "skandi*, scandi, nordisch*, japandi, hygge" }
        fr: { label: Scandinave, for: "scandinave, nordique, japandi, hygge" }
        es: { label: Nórdico, for: "nórdic*, escandinav*, japandi, hygge" }
        pt: { label: Escandinavo, for: "escandinav*, nórdic*, japandi, hygge" }
      classic:
        en: { label: Classic, for: "traditional, classic style, victorian, georgian, ornate, regency, french country, chesterfield, toile, damask, antique style", likely: "antique", ignore: "traditional technique, traditional method, traditional craft*" }
        de: { label: Klassisch, for: "klassisch*, traditionell*, antik*, barock*, jugendstil", ignore: "traditionell* handwerk*, traditionell* technik*" }
        fr: { label: Classique, for: "classique, traditionnel*, baroque, haussmannien, style ancien", ignore: "savoir faire traditionnel, technique traditionnelle" }
        es: { label: Clásico, for: "clásic*, tradicional, barroc*, victorian*, señorial", ignore: "técnica tradicional, forma tradicional" }
        pt: { label: Clássico, for: "clássic*, tradicional, provençal, colonial, vitorian*", ignore: "técnica tradicional, forma tradicional" }
      rustic:
        en: { label: Rustic, for: "rustic, farmhouse, country style, cottage, distressed, weathered, live edge, shabby chic, reclaimed wood", likely: "reclaimed" }
        de: { label: Landhaus, for: "landhaus*, rustikal*, altholz, shabby, baumkante" }
        fr: { label: Campagne, for: "rustique, campagne, champêtre, patiné*, chalet" }
        es: { label: Rústico, for: "rústic*, campestre, rural, envejecid*" }
        pt: { label: Rústico, for: "rústic*, campestre, fazenda, demolição" }
      industrial:
        en: { label: Industrial, for: "industrial, warehouse style, exposed bulb, raw steel, blackened steel, steampunk, loft style", likely: "loft", ignore: "industrial strength, industrial grade, industrial use" }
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
        en: { label: Floral, for: "floral, rose, jasmine, peony, gardenia, lily, tuberose, neroli, lilac, blossom, freesia", ignore: "rose gold" }
        de: { label: Blumig, for: "blumig*, rose, jasmin, pfingstrose, flieder, lilie, gardenie, tuberose, freesie, neroli, kirschblüte" }
        fr: { label: Fleuries, for: "floral*, fleuri*, rose, jasmin, pivoine, fleur d'oranger, lys, gardénia, tubéreuse, freesia, néroli, lilas" }
        es: { label: Florales, for: "floral*, rosas, jazmín, peonía, azahar, gardenia, nardo, lirio, lila, flor de cerezo" }
        pt: { label: Florais, for: "floral, florais, rosas, jasmim, peônia, flor de laranjeira, gardênia, lírio, tuberosa, flor de cerejeira" }
      fresh:
        en: { label: Fresh and clean, for: "fresh linen, clean cotton, clean scent, fresh scent, sea salt, ocean, sea breeze, marine, white tea, fresh rain, fresh laundry", likely: "rain, laundry" }
        de: { label: Frisch, for: "frischer duft, meeresbrise, meersalz, frische wäsche, weißer tee" }
        fr: { label: Fraîches, for: "linge frais, fleur de coton, marin*, embruns, thé blanc" }
        es: { label: Frescos, for: "ropa limpia, brisa marina, aroma fresco, té blanco" }
        pt: { label: Frescos, for: "roupa limpa, brisa, marinh*, chá branco, bambu" }
      fruity:
        en: { label: Citrus and fruity, for: "citrus, fruity, lemon, lime, grapefruit, bergamot, mandarin, orange, fig, berry, berries, apple, peach, mango" }
        de: { label: Zitrisch und fruchtig, for: "fruchtig*, zitr*, orange, bergamotte, feige, beeren, limette, grapefruit, mandarine, apfel, pfirsich, mango" }
        fr: { label: Fruitées, for: "fruité*, agrume, citron, bergamote, figue, fruits rouges, pamplemousse, mandarine, pomme, pêche, mangue" }
        es: { label: Cítricos y frutales, for: "cítric*, frutal*, limón, naranja, higo, frutos rojos, bergamota, pomelo, mandarina, manzana, durazno, mango" }
        pt: { label: Cítricos e frutados, for: "cítric*, frutad*, limão, laranja, figo, frutas vermelhas, bergamota, tangerina, maçã, pêssego, manga" }
      woody:
        en: { label: Woody and smoky, for: "woody, sandalwood, cedar*, oud, pine, fir, smoky, tobacco, leather, vetiver, patchouli, amber, fireside", ignore: "amber glass, amber jar, leather lid" }
        de: { label: Holzig und rauchig, for: "holzig*, sandelholz, zeder*, rauchig*, tanne*, amber, oud, kiefer, tabak, vetiver, patchouli, kaminfeuer" }
        fr: { label: Boisées, for: "boisé*, santal, cèdre, ambre, feu de bois, oud, sapin, tabac, vétiver, patchouli" }
        es: { label: Amaderados, for: "amaderad*, sándalo, cedro, ámbar, pino, oud, abeto, tabaco, vetiver, pachulí" }
        pt: { label: Amadeirados, for: "amadeirad*, sândalo, cedro, âmbar, patchouli, oud, pinho, tabaco, vetiver" }
      sweet:
        en: { label: Sweet, for: "vanilla, caramel, gourmand, chocolate, honey, cookie, coconut cream, tonka, toffee", likely: "bakery" }
        de: { label: Süß, for: "vanille*, karamell*, schokolade, honig, süßer duft, tonka*, toffee", likely: "süß*" }
        fr: { label: Gourmandes, for: "gourmand*, vanille, caramel, chocolat, miel, tonka, praline" }
        es: { label: Dulces, for: "vainilla, caramelo, chocolate, miel, aroma dulce, tonka", likely: "dulce" }
        pt: { label: Doces, for: "baunilha, vanilla, caramelo, chocolate, adocicad*, mel, tonka" }
      spicy:
        en: { label: Warm and spicy, for: "cinnamon, clove, spice*, spicy, ginger, cardamom, nutmeg, chai, mulled" }
        de: { label: Würzig, for: "würzig*, zimt*, nelke*, ingwer, kardamom" }
        fr: { label: Épicées, for: "épic*, cannelle, girofle, gingembre, cardamome" }
        es: { label: Especiados, for: "especia*, canela, clavo, jengibre, cardamomo" }
        pt: { label: De especiarias, for: "especiaria, canela, cravo, gengibre, cardamomo" }
      herbal:
        en: { label: Herbal, for: "lavender, eucalyptus, sage, rosemary, mint, basil, herbal, chamomile, lemongrass, thyme" }
        de: { label: Kräuter, for: "lavendel*, eukalyptus, salbei, rosmarin, minze, basilikum, kamille, zitronengras, thymian" }
        fr: { label: Aromatiques, for: "lavande, eucalyptus, sauge, romarin, menthe, verveine, basilic, camomille, citronnelle, thym" }
        es: { label: Herbales, for: "lavanda, eucalipto, salvia, romero, menta, albahaca, manzanilla, citronela, tomillo" }
        pt: { label: Herbais, for: "lavanda, eucalipto, alecrim, hortelã, capim limão, manjericão, camomila, sálvia, alfazema" }
      unscented:
        en: { label: Unscented, for: "unscented, fragrance free, no scent, scent free, no fragrance" }
        de: { label: Ohne Duft, for: "unparfümiert*, ohne duft, duftfrei*, geruchsneutral*" }
        fr: { label: Sans parfum, for: "sans parfum, non parfumé*, inodore" }
        es: { label: Sin aroma, for: "sin aroma, sin perfume, sin olor" }
        pt: { label: Sem aroma, for: "sem aroma, sem perfume, sem cheiro" }
  textile-needs:
    kind: tick-any
    types: [rugs, textiles, curtains]
    text: { en: "What does it need to do?", de: "Was soll es können?", fr: "Quelles qualités recherchez-vous ?", es: "¿Qué necesitas que tenga?", pt: "O que a peça precisa ter?" }
    answers:
      washable:
        en: { label: Easy to clean, for: "machine wash*, washable, stain resistant, easy to clean, easy clean, pet friendly, spill proof, spill resistant, wipe clean", likely: "spill*", against: "dry clean only" }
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
        en: { label: Natural fibres, for: "wool, cotton, linen, jute, sisal, hemp, silk, natural fibre, natural fiber", ignore: "cotton backing, linen look, faux silk, wool like, faux linen" }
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
        en: { label: Cosy, for: "cosy, cozy, snug*, comforting, hygge, curl up", likely: "warmth, inviting" }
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
        en: { label: Elegant, for: "elegant, elegance, sophisticat*, opulent, stately", likely: "refined, dramatic" }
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
        en: { label: Plain, for: "plain, solid colour, solid color, tonal, unpatterned, single colour", ignore: "plain weave" }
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
        en: { label: Flowers and leaves, for: "floral, botanical, flower print, leaf print, palm, fern, wildflower, leaf pattern, leaf motif", likely: "leaves", ignore: "palm leaf basket" }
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
        en: { label: Animals and landscapes, for: "animal, bird, wildlife, landscape, seascape, mountain, forest, leopard, butterfly", ignore: "forest green, forest stewardship, animal friendly" }
        de: { label: Tiere und Landschaften, for: "tiermotiv*, vögel, landschaft*, berge, wald" }
        fr: { label: Animaux et paysages, for: "animaux, oiseau*, paysage, montagne, forêt" }
        es: { label: Animales y paisajes, for: "animales, pájaro, paisaje, montaña, bosque" }
        pt: { label: Animais e paisagens, for: "animais, pássaro, paisage*, montanha, floresta" }
