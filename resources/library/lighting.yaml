# Lamps, light fittings and bulbs, indoors and out.
name: { en: Lighting, de: Lampen und Leuchten, fr: Luminaires, es: Iluminación, pt: Iluminação }
about:
  en: "pendant light, chandelier, sconce, lampshade, dimmable, light fixture, light fitting, e27, e26, gu10, warm white, colour temperature, color temperature, downlight, luminaire, bulb included"
  de: "*leuchte, *leuchten, leuchtmittel, lampenschirm, dimmbar*, warmweiß, farbtemperatur, e27, gu10"
  fr: "luminaire, applique murale, plafonnier, abat jour, ampoule, blanc chaud, e27, gu10"
  es: "lámpara, luminaria, bombilla, plafón, casquillo, luz cálida, e27, gu10"
  pt: "luminária, lâmpada, arandela, plafon, abajur, branco quente, e27, gu10"
types:
  ceiling:
    en: { label: Ceiling lights, for: "ceiling light, pendant light, pendant lamp, chandelier, flush mount, downlight, recessed light, spotlight, track light, ceiling fan, led panel, linear pendant, ceiling lamp, hanging lamp, hanging light, semi flush, island light, can light, track head, panel light, batten light, troffer, high bay, cluster pendant, glass pendant, mini pendant" }
    de: { label: Deckenleuchten, for: "deckenleuchte*, deckenlampe*, pendelleuchte*, hängelampe*, kronleuchter, einbaustrahler, deckenstrahler, hängeleuchte*, einbauleuchte*, aufbaustrahler, schienenstrahler, lüster, deckenventilator" }
    fr: { label: Plafonniers et suspensions, for: "plafonnier, suspension luminaire, lampe suspendue, lustre, spot encastrable, ventilateur de plafond, suspension, spot sur rail, dalle led, spot en saillie" }
    es: { label: Lámparas de techo, for: "lámpara de techo, lámpara colgante, plafón, downlight, foco empotrable, ventilador de techo, candil, lámpara de araña, empotrable, ojo de buey, foco de carril, luminaria de techo, lámpara de suspensión" }
    pt: { label: Luminárias de teto, for: "luminária de teto, luminária pendente, lustre, plafon, spot de embutir, painel led, candeeiro de teto, pendente, trilho eletrificado, spot de sobrepor, foco de encastrar" }
  wall:
    en: { label: Wall lights, for: "wall light, wall lamp, sconce, vanity light, picture light, mirror light, wall sconce, bath bar, wall washer, step light, bulkhead light" }
    de: { label: Wandleuchten, for: "wandleuchte*, wandlampe*, spiegelleuchte*, bilderleuchte*, wandstrahler, wandspot, treppenleuchte*" }
    fr: { label: Appliques, for: "applique murale, applique, liseuse murale, applique de salle de bain, éclairage de tableau" }
    es: { label: Apliques, for: "aplique, lámpara de pared, aplique de pared, arbotante, apliqué de muro, lámpara de muro" }
    pt: { label: Arandelas, for: "arandela, luminária de parede, aplique de parede, candeeiro de parede" }
  lamps:
    en: { label: Table and floor lamps, for: "table lamp, desk lamp, floor lamp, bedside lamp, reading lamp, night light, portable lamp, arc lamp, lamp, task lamp, clamp lamp, standard lamp, torchiere, uplighter, lava lamp, salt lamp, book light, nightlight" }
    de: { label: Tisch- und Stehlampen, for: "tischleuchte*, tischlampe*, stehleuchte*, stehlampe*, schreibtischlampe*, nachttischlampe*, nachtlicht, leselampe*, leseleuchte*, bogenlampe*, deckenfluter, klemmleuchte*" }
    fr: { label: Lampes et lampadaires, for: "lampe à poser, lampe de table, lampe de bureau, lampe de chevet, lampadaire, veilleuse, liseuse, lampe sur pied, lampe nomade" }
    es: { label: Lámparas de mesa y pie, for: "lámpara de mesa, lámpara de pie, lámpara de escritorio, flexo, lámpara de sobremesa, velador, lámpara de buró, lámpara de piso, lámpara de noche" }
    pt: { label: Abajures e luminárias, for: "abajur, luminária de mesa, luminária de piso, luminária de chão, candeeiro de mesa, candeeiro de pé, luminária de leitura, luz de presença" }
  outdoor:
    en: { label: Outdoor lights, for: "outdoor light, outdoor wall light, garden light, floodlight, flood light, path light, bollard light, post light, solar light, security light, porch light, outdoor sconce, wall lantern, lamp post, deck light, spike light, landscape light, ground light, wall pack, street light, pond light" }
    de: { label: Außenleuchten, for: "außenleuchte*, außenwandleuchte*, gartenleuchte*, wegeleuchte*, solarleuchte*, fluter, außenlampe*, pollerleuchte*, sockelleuchte*, bodeneinbaustrahler, solarlampe*" }
    fr: { label: Éclairage extérieur, for: "applique extérieure, borne lumineuse, projecteur extérieur, lampe solaire, éclairage extérieur, lampadaire extérieur, spot à piquer, hublot extérieur" }
    es: { label: Luces de exterior, for: "aplique exterior, baliza, farola, foco exterior, lámpara solar, reflector led, proyector led, farol de pared, estaca solar, lámpara de exterior, lámpara de jardín" }
    pt: { label: Iluminação externa, for: "arandela externa, balizador, refletor, espeto de jardim, luminária solar, poste de jardim, projetor led, luminária tartaruga, candeeiro de exterior" }
  strips:
    en: { label: Strip and string lights, for: "led strip, strip light, light strip, tape light, string lights, fairy lights, festoon lights, neon sign, under cabinet light, rope light, led tape, neon flex, puck light, icicle lights, curtain lights, christmas lights" }
    de: { label: LED-Streifen und Lichterketten, for: "led streifen, led band, lichterkette*, unterbauleuchte*, neonschild, lichtschlauch, lichtleiste, lichtervorhang" }
    fr: { label: Rubans et guirlandes, for: "ruban led, bandeau led, guirlande lumineuse, néon led, réglette led, guirlande guinguette, rideau lumineux" }
    es: { label: Tiras y guirnaldas, for: "tira led, guirnalda de luces, guirnalda luminosa, neón led, cinta led, manguera led, serie de luces, luces de navidad" }
    pt: { label: Fitas e cordões, for: "fita led, fita de led, cordão de luz, varal de luzes, pisca pisca, mangueira de led, grinalda de luzes, luzes de natal" }
  bulbs:
    en: { label: Light bulbs, for: "light bulb, lightbulb, led bulb, filament bulb, smart bulb, halogen bulb, led tube, edison bulb, candle bulb, globe bulb, gu10 bulb, e27 bulb, incandescent bulb, fluorescent tube, cfl" }
    de: { label: Leuchtmittel, for: "leuchtmittel, glühbirne*, led birne, glühlampe*, led röhre, halogenlampe*, leuchtstoffröhre*, energiesparlampe*" }
    fr: { label: Ampoules, for: "ampoule led, ampoule à filament, ampoule connectée, tube led, ampoule halogène, ampoule e27, ampoule gu10, tube fluorescent" }
    es: { label: Bombillas, for: "bombilla, bombilla led, tubo led, foco led, ampolleta, bombillo, lamparita, dicroica" }
    pt: { label: Lâmpadas, for: "lâmpada, lâmpada led, lâmpada inteligente, lâmpada tubular, dicroica" }
  accessories:
    en: { label: Shades and parts, for: "lampshade, lamp shade, ceiling rose, lamp holder, led driver, ceiling canopy, drum shade, glass shade, pendant shade, lamp base, lamp harp, pendant cord, lighting track, led profile, led transformer, led controller, ballast" }
    de: { label: Schirme und Zubehör, for: "lampenschirm*, baldachin, lampenfassung, led trafo, textilkabel, led profil, stromschiene, vorschaltgerät" }
    fr: { label: Abat-jour et accessoires, for: "abat jour, rosace, douille e27, driver led, câble textile, profilé led, transformateur led" }
    es: { label: Pantallas y accesorios, for: "pantalla de lámpara, portalámparas, florón, driver led, tulipa, perfil led, socket para foco, balastro" }
    pt: { label: Cúpulas e acessórios, for: "cúpula, canopla, soquete e27, driver led, quebra luz, perfil de led, casquilho, reator" }
  portable:
    en: { label: Torches and work lights, for: "flashlight, led torch, rechargeable torch, penlight, work light, inspection lamp" }
    de: { label: Taschenlampen und Arbeitsleuchten, for: "taschenlampe*, arbeitsleuchte*, baustrahler, handlampe*" }
    fr: { label: Torches et lampes de travail, for: "lampe torche, lampe de poche, baladeuse, projecteur de chantier" }
    es: { label: Linternas y luces de trabajo, for: "linterna, lámpara de trabajo, foco de obra, lámpara de mano" }
    pt: { label: Lanternas e luzes de trabalho, for: "lanterna, lanterna tática, gambiarra" }
uses: [room]
questions:
  light-job:
    kind: tick-any
    types: [ceiling, wall, lamps, outdoor, strips, bulbs, portable]
    text: { en: "What do you need the light for?", de: "Wofür brauchen Sie das Licht?", fr: "À quoi servira cet éclairage ?", es: "¿Para qué necesitas la luz?", pt: "Para que você precisa da luz?" }
    answers:
      general:
        en: { label: Lighting a whole room, for: "general lighting, main light, overhead light*, whole room, entire room, even illumination, flush mount", likely: "ceiling light, high output" }
        de: { label: Den Raum erhellen, for: "grundbeleuchtung, allgemeinbeleuchtung, raumbeleuchtung, gleichmäßig* ausleucht*, hauptlicht, ganzen raum", likely: "deckenleuchte" }
        fr: { label: Éclairer toute la pièce, for: "éclairage général, éclairage principal, toute la pièce, plafonnier, éclairage homogène" }
        es: { label: Iluminar toda la estancia, for: "iluminación general, luz general, luz principal, plafón, toda la habitación, iluminación uniforme" }
        pt: { label: Iluminar todo o ambiente, for: "iluminação geral, luz principal, todo o ambiente, plafon, iluminação uniforme" }
      task:
        en: { label: Reading and working, for: "reading, task light*, desk, studying, worktop, countertop, sewing, swing arm, gooseneck, eye strain, focused light, study lamp", likely: "study", ignore: "countertop display" }
        de: { label: Lesen und Arbeiten, for: "lese*, arbeitslicht, schreibtisch*, arbeitsplatz*, arbeitsfläche, nähen, homeoffice" }
        fr: { label: Lire et travailler, for: "lecture, liseuse, bureau, plan de travail, bras articulé, lire, couture, éclairage de travail" }
        es: { label: Leer y trabajar, for: "lectura, leer, escritorio, estudio, flexo, luz de tarea, encimera, costura" }
        pt: { label: Ler e trabalhar, for: "leitura, estudo, escritório, bancada, articulad*, ler, secretária, costura" }
      mood:
        en: { label: Setting the mood, for: "mood light*, ambience, ambiance, soft glow, warm glow, cosy, cozy, atmospher*, candlelight, ambient light*, ambient glow", likely: "ambient, diffused" }
        de: { label: Stimmung schaffen, for: "stimmung*, gemütlich*, atmosphär*, indirekt* licht, sanftes licht, kerzenlicht", likely: "ambiente" }
        fr: { label: Créer une ambiance, for: "ambiance, tamisé*, lumière douce, atmosphère, lumière d'ambiance, cosy" }
        es: { label: Crear ambiente, for: "luz ambiental, luz de ambiente, acogedor*, luz suave, luz tenue, luz cálida y, intimista, ambiente cálido" }
        pt: { label: Criar um clima, for: "aconcheg*, luz indireta, luz suave, intimista, luz ambiente, luz de vela" }
      dining:
        en: { label: Lighting a table, for: "dining table, over the table, above the table, kitchen island, breakfast bar, island light*" }
        de: { label: Den Tisch beleuchten, for: "esstisch*, kücheninsel, über dem tisch, theke" }
        fr: { label: Éclairer une table, for: "table à manger, dessus de la table, îlot, dessus d'une table" }
        es: { label: Iluminar una mesa, for: "mesa de comedor, isla de cocina, sobre la mesa" }
        pt: { label: Iluminar uma mesa, for: "mesa de jantar, ilha, sobre a mesa, balcão" }
      accent:
        en: { label: Highlighting a feature, for: "accent light*, spotlight, picture light, uplight*, display light*, wall wash*, narrow beam, highlight artwork, illuminate artwork", likely: "artwork" }
        de: { label: Akzente setzen, for: "akzentbeleuchtung, akzentlicht, *strahler, bilderleuchte, anstrahlen" }
        fr: { label: Mettre en valeur, for: "mettre en valeur, accentuation, spot, faisceau étroit" }
        es: { label: Destacar un rincón, for: "luz de acento, resaltar, foco orientable, iluminar cuadros" }
        pt: { label: Destacar detalhes, for: "luz de destaque, iluminação de destaque, spot, facho" }
      safety:
        en: { label: Finding the way safely, for: "pathway, path light, stair*, step light, driveway, night light, floodlight, dusk to dawn, security light*, added security, home security", likely: "security" }
        de: { label: Sicher den Weg finden, for: "orientierungslicht, treppe*, einfahrt, wegeleuchte, nachtlicht, bewegungsmelder" }
        fr: { label: Se repérer la nuit, for: "balisage, escalier, allée, veilleuse, crépusculaire, chemin, détecteur de mouvement" }
        es: { label: Ver bien de noche, for: "baliza, escalera, camino, luz nocturna, crepuscular, sendero, luz de seguridad" }
        pt: { label: Circular com segurança, for: "balizador, escada, caminho, luz noturna, fotocélula, luz de segurança, luz de presença" }
      work:
        en: { label: Lighting a workshop, for: "garage, workshop, shop light, work light, basement, utility room, high bay" }
        de: { label: Werkstatt und Garage, for: "garage, werkstatt*, keller, arbeitsleuchte" }
        fr: { label: Éclairer un atelier, for: "garage, atelier de bricolage, sous sol, baladeuse" }
        es: { label: Iluminar un taller, for: "garaje, taller, sótano, luz de trabajo" }
        pt: { label: Iluminar a oficina, for: "garagem, oficina, galpão, luz de trabalho" }
      mirror:
        en: { label: Getting ready, for: "vanity light*, mirror light*, applying makeup, make up mirror, shaving" }
        de: { label: Licht am Spiegel, for: "spiegelleuchte, schminken, schminklicht" }
        fr: { label: Me préparer, for: "éclairage de miroir, maquillage, applique miroir" }
        es: { label: Arreglarme, for: "luz de espejo, maquillaje, tocador" }
        pt: { label: Me arrumar, for: "luz de espelho, maquiagem, camarim" }
      party:
        en: { label: Parties and decoration, for: "fairy lights, string lights, festoon, party, christmas, music sync, neon sign", ignore: "third party, order by christmas" }
        de: { label: Feste und Deko, for: "lichterkette, party*, weihnacht*, feier, dekolicht" }
        fr: { label: Fêtes et déco, for: "guirlande, guinguette, noël, fête, décoration lumineuse" }
        es: { label: Fiestas y decoración, for: "guirnalda, fiesta, navidad, verbena, luces decorativas" }
        pt: { label: Festas e decoração, for: "varal de luzes, pisca pisca, festa, natal, luzes decorativas" }
      bed:
        en: { label: Bedtime, for: "bedside, nightstand, reading in bed, wake up light, nursery" }
        de: { label: Am Bett, for: "nachttisch*, lichtwecker, am bett" }
        fr: { label: Au coucher, for: "chevet, table de nuit, lire au lit" }
        es: { label: Junto a la cama, for: "mesita de noche, mesilla, leer en la cama" }
        pt: { label: Na cabeceira, for: "cabeceira, ler na cama, criado mudo" }
  interior-style:
    kind: tick-any
    types: [ceiling, wall, lamps, outdoor, accessories]
    text: { en: "Which styles feel like home to you?", de: "Welche Einrichtungsstile gefallen Ihnen?", fr: "Quels styles de déco aimez-vous ?", es: "¿Qué estilos de decoración te gustan?", pt: "Quais estilos de decoração combinam com você?" }
    answers:
      modern:
        en: { label: Modern and minimal, for: "modern, contemporary, minimalist, minimal, clean lines", likely: "sleek, understated, streamlined", ignore: "mid century modern, modern farmhouse, modern home, modern led" }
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
        en: { label: Classic, for: "traditional, classic style, victorian, georgian, ornate, regency, french country, chesterfield, toile, damask, antique style", likely: "antique", ignore: "traditional bulb, traditional incandescent, traditional halogen, traditional light*, traditional technique" }
        de: { label: Klassisch, for: "klassisch*, traditionell*, antik*, barock*, jugendstil", ignore: "klassisch* glüh*" }
        fr: { label: Classique, for: "classique, traditionnel*, baroque, haussmannien, style ancien", ignore: "ampoule classique, ampoule traditionnelle" }
        es: { label: Clásico, for: "clásic*, tradicional, barroc*, victorian*, señorial", ignore: "bombilla tradicional" }
        pt: { label: Clássico, for: "clássic*, tradicional, provençal, colonial, vitorian*", ignore: "lâmpada tradicional" }
      rustic:
        en: { label: Rustic, for: "rustic, farmhouse, country style, cottage, reclaimed, distressed, weathered, live edge, shabby chic" }
        de: { label: Landhaus, for: "landhaus*, rustikal*, altholz, shabby, baumkante" }
        fr: { label: Campagne, for: "rustique, campagne, champêtre, patiné*, chalet" }
        es: { label: Rústico, for: "rústic*, campestre, rural, envejecid*" }
        pt: { label: Rústico, for: "rústic*, campestre, fazenda, demolição" }
      industrial:
        en: { label: Industrial, for: "industrial, warehouse style, exposed bulb, raw steel, blackened steel, steampunk, loft style", likely: "loft", ignore: "industrial use, industrial grade, industrial application" }
        de: { label: Industrial, for: "industrial*, industriestil, industriedesign, loft*" }
        fr: { label: Industriel, for: "industriel*, indus, loft, style atelier" }
        es: { label: Industrial, for: "industrial, loft, estilo fábrica", ignore: "uso industrial" }
        pt: { label: Industrial, for: "industrial, loft, estilo urbano", ignore: "uso industrial" }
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
  light-tone:
    kind: pick-one
    types: [ceiling, wall, lamps, outdoor, strips, bulbs]
    text: { en: "What kind of light do you like?", de: "Welches Licht mögen Sie?", fr: "Quelle lumière préférez-vous ?", es: "¿Qué tono de luz te gusta?", pt: "Qual tom de luz você prefere?" }
    answers:
      warm:
        en: { label: Warm and cosy, for: "warm white, soft white, warm light, warm glow, 2200k, 2700k, 3000k, 2700 k, 3000 k, amber glow" }
        de: { label: Warm und gemütlich, for: "warmweiß*, warmes licht, 2700k, 3000k, 2700 k, 3000 k" }
        fr: { label: Chaude et douce, for: "blanc chaud, lumière chaude, 2700k, 3000k, 2700 k, 3000 k" }
        es: { label: Cálida, for: "luz cálida, blanco cálido, 2700k, 3000k" }
        pt: { label: Quente, for: "branco quente, luz quente, luz amarela, 2700k, 3000k" }
      neutral:
        en: { label: Neutral white, for: "neutral white, natural white, 3500k, 4000k, 4000 k, 4100k" }
        de: { label: Neutralweiß, for: "neutralweiß*, universalweiß*, 4000k, 4000 k" }
        fr: { label: Neutre, for: "blanc neutre, blanc naturel, 4000k, 4000 k" }
        es: { label: Neutra, for: "luz neutra, blanco neutro, 4000k" }
        pt: { label: Neutra, for: "branco neutro, luz neutra, 4000k" }
      cool:
        en: { label: Crisp daylight, for: "daylight, cool white, 5000k, 6000k, 6500k, 6500 k", ignore: "daylight sensor, daylight hours, during daylight" }
        de: { label: Kühles Tageslicht, for: "tageslichtweiß*, kaltweiß*, 6000k, 6500k, 6500 k" }
        fr: { label: Froide et vive, for: "blanc froid, lumière du jour, 6000k, 6500k" }
        es: { label: Fría, for: "luz fría, blanco frío, 6000k, 6500k" }
        pt: { label: Fria, for: "branco frio, luz fria, 6000k, 6500k" }
      changing:
        en: { label: Changeable, for: "rgb, rgbw, rgbic, colour changing, color changing, tunable white, tuneable white, selectable cct, 3cct, 5cct, million colors, million colours" }
        de: { label: Einstellbar, for: "rgb, rgbw, farbwechsel*, tunable white, einstellbare farbtemperatur" }
        fr: { label: Modulable, for: "rgb, rgbw, rvb, changement de couleur, blanc réglable" }
        es: { label: Ajustable, for: "rgb, rgbw, cambio de color, temperatura regulable" }
        pt: { label: Ajustável, for: "rgb, rgbw, troca de cor, temperatura ajustável, 3 cores" }
  light-features:
    kind: tick-any
    text: { en: "Which features would be handy?", de: "Welche Funktionen wären praktisch?", fr: "Quelles fonctions vous seraient utiles ?", es: "¿Qué funciones te vendrían bien?", pt: "Quais recursos seriam úteis?" }
    answers:
      dimmable:
        en: { label: Dimmable, for: "dimmable, dimmer, dimming, adjustable brightness, brightness levels" }
        de: { label: Dimmbar, for: "dimmbar*, dimmer, dimmen, helligkeitsstufen" }
        fr: { label: Intensité variable, for: "dimmable, variateur, intensité variable, intensité réglable" }
        es: { label: Intensidad regulable, for: "dimmable, dimable, intensidad regulable, regulador, atenuable" }
        pt: { label: Dimerizável, for: "dimerizável, dimmer, intensidade ajustável, ajuste de brilho" }
      smart:
        en: { label: App or voice control, for: "app, alexa, google home, google assistant, homekit, zigbee, wifi, wi fi, voice control, smart home" }
        de: { label: App- oder Sprachsteuerung, for: "app, alexa, zigbee, wlan, sprachsteuerung, smart home" }
        fr: { label: Pilotage connecté, for: "connecté*, alexa, zigbee, wifi, commande vocale" }
        es: { label: Control por app o voz, for: "app, alexa, zigbee, wifi, control por voz" }
        pt: { label: Controle por app ou voz, for: "aplicativo, alexa, zigbee, wifi, comando de voz" }
      sensor:
        en: { label: Comes on by itself, for: "motion sensor, motion activated, pir, dusk to dawn, photocell, occupancy sensor", likely: "timer" }
        de: { label: Schaltet sich selbst ein, for: "bewegungsmelder, bewegungssensor, dämmerungssensor, timer" }
        fr: { label: Allumage automatique, for: "détecteur de mouvement, détecteur de présence, crépusculaire, minuterie" }
        es: { label: Encendido automático, for: "sensor de movimiento, detector de presencia, crepuscular, temporizador" }
        pt: { label: Acende sozinha, for: "sensor de presença, sensor de movimento, fotocélula, timer" }
      no-wiring:
        en: { label: No wiring needed, for: "plug in, cordless, rechargeable, battery operated, battery powered, solar, no wiring, usb powered", likely: "renter*", against: "hardwired only" }
        de: { label: Ohne Elektroinstallation, for: "akku*, kabellos*, batteriebetrieben*, solar*, mit stecker" }
        fr: { label: Sans travaux, for: "sans fil, rechargeable, à piles, solaire, sur prise" }
        es: { label: Sin instalación, for: "sin cable, recargable, a pilas, solar, con enchufe" }
        pt: { label: Sem instalação, for: "sem fio, recarregável, a pilha, solar, liga na tomada" }
      adjustable:
        en: { label: Adjustable position, for: "height adjustable, adjustable height, adjustable arm, adjustable head, swivel, tilt*, swing arm, gooseneck, directional" }
        de: { label: Verstellbar, for: "höhenverstellbar*, schwenkbar*, drehbar*, neigbar*" }
        fr: { label: Orientable, for: "orientable, réglable en hauteur, articulé*, inclinable" }
        es: { label: Orientable, for: "orientable, altura regulable, articulad*, basculante" }
        pt: { label: Direcionável, for: "direcionável, altura regulável, articulad*, orientável" }
      wet:
        en: { label: Copes with damp, for: "ip44, ip54, ip65, ip66, ip67, waterproof, weatherproof, damp rated, wet rated, wet location, bathroom rated", against: "ip20" }
        de: { label: Feuchtigkeitsgeschützt, for: "ip44, ip54, ip65, ip67, spritzwasser*, feuchtraum*", against: "ip20" }
        fr: { label: Résiste à l'humidité, for: "ip44, ip54, ip65, ip67, étanche", against: "ip20" }
        es: { label: Resiste la humedad, for: "ip44, ip54, ip65, ip67, estanc*", against: "ip20" }
        pt: { label: Resiste à umidade, for: "ip44, ip54, ip65, ip67, prova d'água", against: "ip20" }
      energy:
        en: { label: Low running costs, for: "energy efficient, energy saving, low energy, low consumption, low running cost, energy star, eco mode, economical" }
        de: { label: Sparsam im Betrieb, for: "energiespar*, stromspar*, energieeffizient*, geringer verbrauch, sparsam im verbrauch" }
        fr: { label: Économe, for: "économe, basse consommation, faible consommation, économie d'énergie, mode éco" }
        es: { label: Bajo consumo, for: "bajo consumo, ahorro de energía, ahorro energético, eficiencia energética, modo eco" }
        pt: { label: Baixo consumo, for: "baixo consumo, economia de energia, eficiência energética, selo procel, modo eco" }
      bright:
        en: { label: Very bright, for: "super bright, very bright, ultra bright, high lumen, plenty of light, lots of light" }
        de: { label: Sehr hell, for: "sehr hell, superhell*, lichtstark*" }
        fr: { label: Très lumineux, for: "très lumineu*, ultra lumineu*, éclairage puissant" }
        es: { label: Muy luminoso, for: "muy luminos*, alta luminosidad, mucha luz" }
        pt: { label: Bem claro, for: "alta luminosidade, ilumina bem, super brilhante" }
