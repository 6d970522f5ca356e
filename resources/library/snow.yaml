# Skis, snowboards, boots, bindings and clothing for the snow.
name: { en: Ski and snowboard, de: Ski und Snowboard, fr: Ski et snowboard, es: Esquí y snowboard, pt: Esqui e snowboard }
about:
  en: "ski, skiing, skier, snowboard*, piste, groomer, sidecut, camber, chairlift, powder day, powder skirt, splitboard, all mountain freestyle, moguls, edge hold, apres ski"
  de: "ski, skifahr*, snowboard*, piste*, tiefschnee, skitour*, wintersport, schneefang, kantengriff"
  fr: "ski, skieur, skieuse, snowboard*, poudreuse, sports d'hiver, jupe pare neige, ligne de cotes"
  es: "esquí, esquiar, esquiador*, snowboard*, nieve polvo, fuera de pista, telesilla, línea de cotas"
  pt: "esqui, esquiar, esquiador*, snowboard*, esportes de neve, neve fofa, fora de pista"
types:
  skis:
    en: { label: Skis, for: "ski, all mountain ski, powder ski, touring ski, carving ski, twin tip, cross country ski, alpine ski, downhill ski, freeride ski, park ski, race ski, nordic ski, skate ski, ski package, skiboard, snowblade" }
    de: { label: Ski, for: "ski, skier, alpinski, tourenski, carvingski, freerideski, langlaufski, skiset, rennski, slalomski, kinderski, allmountainski, skatingski" }
    fr: { label: Skis, for: "ski, ski alpin, ski de randonnée, ski de fond, pack ski, skis de piste, skis freeride, patinettes" }
    es: { label: Esquís, for: "esquí, esquíes, esquís de travesía, esquís de fondo, pack de esquís, esquís de pista, skis" }
    pt: { label: Esquis, for: "esqui, ski, par de esquis, esqui alpino, esquis de pista" }
  snowboards:
    en: { label: Snowboards, for: "snowboard, splitboard, snow board, powder board, park board, freestyle board, freeride board, all mountain board, snowboard package, snowboard deck, powsurfer" }
    de: { label: Snowboards, for: "snowboard, splitboard, snowboardset, freestyleboard, kindersnowboard, freerideboard" }
    fr: { label: Snowboards, for: "snowboard, splitboard, planche de snowboard, planche de snow, pack snowboard, snowscoot" }
    es: { label: Tablas de snowboard, for: "snowboard, tabla de snowboard, tabla de snow, splitboard, pack de snowboard, tabla snowboard" }
    pt: { label: Pranchas de snowboard, for: "snowboard, prancha de snowboard, prancha de snow, splitboard, prancha snowboard" }
  boots:
    en: { label: Boots, for: "ski boot, snowboard boot, touring boot, alpine boot, boa boot, alpine touring boot, splitboard boot, nordic boot, telemark boot, ski boot liner, cross country ski boot" }
    de: { label: Skischuhe und Boots, for: "skischuh*, skistiefel, snowboardboots, snowboard boots, snowboardschuh*, tourenskischuh*, langlaufschuh*, softboot*" }
    fr: { label: Chaussures et boots, for: "chaussures de ski, boots de snowboard, boots snowboard, chaussures de snowboard, chaussures de ski de fond, chaussons de ski" }
    es: { label: Botas, for: "botas de esquí, botas de snowboard, botas de snow, botas de travesía, botas de ski, botas de esquí de fondo" }
    pt: { label: Botas, for: "bota de esqui, bota de ski, bota de snowboard, bota de snow, botas snowboard" }
  bindings:
    en: { label: Bindings, for: "binding, ski binding, snowboard binding, touring binding, splitboard binding, alpine binding, tech binding, pin binding, nordic binding, step on binding, binding strap, highback, ski brake" }
    de: { label: Bindungen, for: "bindung, bindungen, skibindung*, snowboardbindung*, snowboard bindung, tourenbindung*, langlaufbindung*, skistopper" }
    fr: { label: Fixations, for: "fixation, fixations de ski, fixations de snowboard, fixations snowboard, fixations de randonnée, freins de ski" }
    es: { label: Fijaciones, for: "fijación, fijaciones, fijaciones de esquí, fijaciones de snowboard, fijaciones de ski, fijaciones de travesía" }
    pt: { label: Fixações, for: "fixação de esqui, fixação de snowboard, fixações, binding, fixações de ski" }
  outerwear:
    en: { label: Jackets and trousers, for: "ski jacket, snowboard jacket, snow jacket, ski pants, ski trousers, snowboard pants, snow pants, salopettes, snow bib, ski bib, bib pants, ski suit, snowsuit, snowboard trousers, snow trousers, snowboard bib, ski anorak, snow anorak, ski shell, snow suit, ski overalls" }
    de: { label: Jacken und Hosen, for: "skijacke*, snowboardjacke*, skihose*, snowboardhose*, skianzug, schneeanzug, schneehose*, skioverall, skianorak, langlaufjacke*, langlaufhose*" }
    fr: { label: Vestes et pantalons, for: "veste de ski, veste de snowboard, pantalon de ski, pantalon de snowboard, combinaison de ski, salopette de ski, blouson de ski, anorak de ski, fuseau" }
    es: { label: Chaquetas y pantalones, for: "chaqueta de esquí, chaqueta de snowboard, pantalón de esquí, pantalones de esquí, pantalón de snowboard, mono de esquí, campera de ski, campera de nieve, chamarra de esquí, parka de ski, pantalón de nieve, pantalón de ski, traje de nieve" }
    pt: { label: Jaquetas e calças, for: "jaqueta de esqui, jaqueta de neve, jaqueta de snowboard, calça de esqui, calça de neve, macacão de neve, casaco de ski, casaco de neve, calças de ski, fato de ski" }
  layers:
    en: { label: Gloves and layers, for: "ski gloves, snowboard gloves, snow gloves, mitts, mittens, ski socks, snowboard socks, ski base layer, balaclava, neck warmer, neckwarmer, ski mitts, trigger mitt, glove liner, liner glove, ski thermals, ski mask, ski beanie, neck gaiter, neck tube" }
    de: { label: Handschuhe und Unterwäsche, for: "skihandschuh*, fäustling*, skisocken, skiunterwäsche, sturmhaube, snowboardhandschuh*, unterziehhandschuh*, skipullover, skimütze, skirolli" }
    fr: { label: Gants et sous-couches, for: "gants de ski, moufles, chaussettes de ski, sous vêtement de ski, cagoule, sous gants, tour de cou, bonnet de ski" }
    es: { label: Guantes y ropa térmica, for: "guantes de esquí, guantes de nieve, manoplas, calcetines de esquí, pasamontañas, guantes de ski, mitones, medias de ski, braga de cuello, primera capa" }
    pt: { label: Luvas e segunda pele, for: "luva de esqui, luva de neve, meia de esqui, balaclava, pescoceira, luvas de ski, meias de ski, gola térmica" }
  head:
    en: { label: Helmets and goggles, for: "ski helmet, snowboard helmet, snow helmet, goggles, ski goggles, snow goggles, snowboard goggles, goggle lens, visor helmet, goggle case, goggle cover" }
    de: { label: Helme und Brillen, for: "skihelm*, snowboardhelm*, skibrille*, snowboardbrille*, goggle, visierhelm*, schneebrille*" }
    fr: { label: Casques et masques, for: "casque de ski, casque de snowboard, masque de ski, masque de snowboard, écran de masque" }
    es: { label: Cascos y gafas, for: "casco de esquí, casco de snowboard, gafas de esquí, máscara de esquí, gafas de ventisca, antiparras, casco de ski, máscara de nieve, goggles de nieve" }
    pt: { label: Capacetes e óculos, for: "capacete de esqui, capacete de snowboard, óculos de esqui, óculos de neve, capacete de ski, máscara de ski, máscara de neve" }
  accessories:
    en: { label: Accessories, for: "ski poles, ski bag, snowboard bag, boot bag, ski boot bag, ski wax, snowboard wax, climbing skins, stomp pad, avalanche beacon, avalanche transceiver, avalanche probe, edge tuner, ski strap, board bag, ski rack, ski lock, ski carrier, snowboard leash, snowboard tool, ski tuning, wax iron, waxing iron, wax scraper, base cleaner, ptex, pole basket, ski crampons, avalanche shovel, avalanche airbag, impact shorts, snowshoe, sled, sledge, toboggan" }
    de: { label: Zubehör, for: "skistöcke, skitasche, skisack, snowboardtasche, skiwachs, skifelle, lvs gerät, skistock, skischuhtasche, steigfelle, harscheisen, kantenschleifer, lawinenschaufel, lawinensonde, schneeschuh*, schlitten, rodel" }
    fr: { label: Accessoires, for: "bâtons de ski, housse à ski, housse de snowboard, fart, peaux de phoque, dva, sac à chaussures de ski, fer à farter, pelle avalanche, raquettes à neige, luge" }
    es: { label: Accesorios, for: "bastones de esquí, funda de esquís, funda de snowboard, cera de esquí, pieles de foca, arva, bastones de ski, bolsa para botas, raquetas de nieve, trineo, pala de avalancha" }
    pt: { label: Acessórios, for: "bastão de esqui, bastões de esqui, capa de snowboard, bolsa de esqui, cera de esqui, bastões de ski, raquetes de neve, trenó" }
questions:
  terrain:
    kind: tick-any
    types: [skis, snowboards, boots, bindings]
    text: { en: "Where on the mountain do you like to be?", de: "Wo sind Sie am Berg am liebsten unterwegs?", fr: "Où aimez-vous glisser ?", es: "¿Por dónde te gusta bajar?", pt: "Onde você gosta de andar na montanha?" }
    answers:
      piste:
        en: { label: Groomed pistes, for: "piste, groomer, groomed, carving, frontside, hardpack, corduroy, slalom, blue runs, carves, carver, hard snow, on trail", likely: "carve", ignore: "off piste, off the piste" }
        de: { label: Auf der Piste, for: "piste, pisten*, carv*, präpariert*, slalom*, hartschnee, riesenslalom*, racecarver", ignore: "abseits der piste" }
        fr: { label: Sur piste, for: "piste, damé*, carving, slalom, neige dure, carve*, slalom géant, pistes damées", ignore: "hors piste" }
        es: { label: Pistas, for: "pista, carving, nieve pisada, eslalon, nieve dura, pistas pisadas, gigante, carve*", ignore: "fuera de pista" }
        pt: { label: Pistas preparadas, for: "pista, carving, neve batida, slalom, neve compactada, slalom gigante, neve dura", ignore: "fora de pista" }
      all-mountain:
        en: { label: The whole mountain, for: "all mountain, whole mountain, entire mountain, quiver of one, one ski quiver, quiver killer, bit of everything, all terrain, do it all board, do it all ski, daily driver, any terrain, resort to backcountry", likely: "do it all" }
        de: { label: Am ganzen Berg, for: "all mountain, allmountain*, allround*, jedes gelände, ganzen berg, alleskönner" }
        fr: { label: Un peu partout, for: "all mountain, polyvalen*, toute la montagne, tous terrains, tout terrain, passe partout" }
        es: { label: Toda la montaña, for: "all mountain, polivalente, toda la montaña, todo terreno, cualquier terreno, todoterreno" }
        pt: { label: A montanha toda, for: "all mountain, toda a montanha, qualquer terreno, polivalente, todo terreno, todo o terreno" }
      powder:
        en: { label: Powder and off-piste, for: "powder, pow, freeride, off piste, deep snow, big mountain, tree runs, swallowtail, float in, flotation, floatation, deep days", likely: "steeps", ignore: "powder skirt, powder cuff, powder gaiter, powder blue, powder coat*, powder basket" }
        de: { label: Im Tiefschnee, for: "tiefschnee*, powder, freerid*, abseits der piste, pulverschnee, auftrieb, big mountain, off piste" }
        fr: { label: En poudreuse, for: "poudreuse, freeride, hors piste, peuf, neige profonde, portance, big mountain" }
        es: { label: Nieve polvo, for: "nieve polvo, freeride, fuera de pista, nieve virgen, powder, flotabilidad, big mountain, nieve profunda" }
        pt: { label: Neve fofa, for: "neve fofa, powder, freeride, fora de pista, neve profunda, flutuação, big mountain, neve virgem" }
      park:
        en: { label: Park and pipe, for: "park, freestyle, jib*, halfpipe, kicker, slopestyle, butters, true twin, half pipe, park and pipe, rails and boxes, boxes and rails, on rails, jumps and rails, flatground tricks", likely: "rails, pipe, tricks", ignore: "park city" }
        de: { label: Im Park, for: "park, funpark, snowpark, freestyle*, halfpipe, kicker, slopestyle, jib*, rails, true twin" }
        fr: { label: Au snowpark, for: "park, snowpark, freestyle, jib*, halfpipe, figures, slopestyle, rails, true twin, kicker" }
        es: { label: Snowpark, for: "park, snowpark, freestyle, jib*, halfpipe, trucos, slopestyle, barandillas, true twin, kicker" }
        pt: { label: Snowpark, for: "park, snowpark, freestyle, halfpipe, manobras, slopestyle, jib*, true twin, kicker" }
      touring:
        en: { label: Backcountry touring, for: "touring, backcountry, splitboard*, skinning, skin track, ski mountaineering, skimo, tech binding, tech inserts, uphill travel, uphill performance, on the uphill, earn your turns", likely: "uphill" }
        de: { label: Auf Skitour, for: "skitour*, touren*, splitboard*, aufstieg*, backcountry, skibergsteig*, pin bindung" }
        fr: { label: En randonnée, for: "randonnée, rando, freerando, splitboard, ski alpinisme, peaux de phoque, à la montée" }
        es: { label: Travesía, for: "travesía, esquí de montaña, skimo, splitboard, backcountry, randonnée, pieles de foca, foquear" }
        pt: { label: Travessias, for: "travessia, backcountry, splitboard, touring, esqui de montanha, skimo, peles de foca" }
      nordic:
        en: { label: Cross-country tracks, for: "cross country, nordic, xc, skate ski*, classic ski*, nnn" }
        de: { label: In der Loipe, for: "langlauf*, loipe*, skating, nordic" }
        fr: { label: En ski de fond, for: "ski de fond, nordique, skating, nnn" }
        es: { label: Circuitos de fondo, for: "esquí de fondo, nórdico, skating, nnn" }
        pt: { label: Cross-country, for: "cross country, esqui de fundo, nórdico, nnn" }
  level:
    kind: pick-one
    ordered: true
    types: [skis, snowboards, boots, bindings]
    text: { en: "What is your level on the snow?", de: "Wie sicher fahren Sie?", fr: "Quel est votre niveau de glisse ?", es: "¿Qué nivel tienes en la nieve?", pt: "Qual é o seu nível na neve?" }
    all: { en: "all levels, all abilities, any level, all skill levels, beginner to expert", de: "alle könnerstufen, jedes level, jedes niveau", fr: "tous niveaux, tous les niveaux", es: "todos los niveles, cualquier nivel", pt: "todos os níveis, qualquer nível" }
    answers:
      beginner:
        en: { label: Beginner, for: "beginner, novice, entry level, first season, first board, first skis, learn to, first turns, catch free, green runs, first timer, first time rider, first time skier, forgiving, learning to ride, learning to ski, new riders, new skiers, progression", likely: "first time*, learning" }
        de: { label: Anfänger, for: "anfänger*, einsteiger*, erste schwünge, beginner, neuling*, fehlerverzeihend*, gutmütig*, erste saison, blaue pisten" }
        fr: { label: Débutant, for: "débutant*, débuter, initiation, premiers virages, apprendre, tolérant*, première saison, pistes vertes, pardonne" }
        es: { label: Principiante, for: "principiante, iniciación, debutante, primeros giros, aprender, permisiv*, primera temporada, pistas verdes, perdona errores" }
        pt: { label: Iniciante, for: "iniciante, primeiras curvas, aprender, nível básico, iniciação, principiante, primeira temporada, pistas verdes", likely: "primeira vez" }
      intermediate:
        en: { label: Intermediate, for: "intermediate, progressing, progression, improver, linking turns, blue runs, red runs, progress your, next level, stepping up", likely: "improving" }
        de: { label: Fortgeschritten, for: "fortgeschritten*, aufsteiger, genussfahrer*, mittleres niveau, intermediate, aufsteiger*, rote pisten, nächste level, fortschritt*" }
        fr: { label: Intermédiaire, for: "intermédiaire, progresser, progression, perfectionnement, pistes rouges, niveau moyen, pistes bleues, passer un cap" }
        es: { label: Intermedio, for: "intermedio, nivel medio, progresar, progresión, pistas rojas, pistas azules, siguiente nivel" }
        pt: { label: Intermediário, for: "intermediário, nível médio, evoluir, evolução, progressão, intermédio, pistas azuis, pistas vermelhas, próximo nível" }
      expert:
        en: { label: Advanced or expert, for: "expert, hard charg*, pro model, double black, black diamond runs, black runs, world cup, racer, advanced skier, advanced rider, to advanced, for advanced, advanced level, level advanced, advanced expert, aggressive rider, aggressive skier, aggressive riding, aggressive skiing, experienced rider, experienced skier, signature model, pro rider, team rider, demanding", likely: "aggressive, experienced" }
        de: { label: Könner, for: "könner*, expert*, profi, profis, sportliche fahrer, weltcup, experte*, pro model, rennläufer*, erfahren* fahrer, schwarze pisten, aggressiv* fahr*" }
        fr: { label: Confirmé ou expert, for: "confirmé*, expert*, compétiteur, pistes noires, bon skieur, pro model, coupe du monde, expérimenté*, niveau avancé, rider engagé" }
        es: { label: Avanzado o experto, for: "avanzad*, expert*, nivel alto, competición, pistas negras, pro model, copa del mundo, experimentad*, rider agresivo" }
        pt: { label: Avançado, for: "avançad*, experiente, expert, competição, pistas pretas, pro model, copa do mundo, alto nível, rider agressivo" }
  boot-fit:
    kind: tick-any
    types: [boots]
    text: { en: "What do you need from your boots?", de: "Was brauchen Ihre Füße im Schuh?", fr: "Qu'attendez-vous de vos chaussures ?", es: "¿Qué necesitas de tus botas?", pt: "O que você precisa nas botas?" }
    answers:
      wide:
        en: { label: A wide fit, for: "wide fit, wide feet, wide foot, wide last, high volume, hv, 102mm, 104mm, high instep" }
        de: { label: Breite Passform, for: "breite füße, breiter leisten, hv, 102 mm, 104 mm, hoher rist" }
        fr: { label: Un chaussant large, for: "pieds larges, chaussant large, hv, 102 mm, 104 mm" }
        es: { label: Horma ancha, for: "horma ancha, pies anchos, hv, 102 mm, 104 mm" }
        pt: { label: Forma larga, for: "forma larga, pés largos, hv, 102 mm, 104 mm" }
      narrow:
        en: { label: A narrow fit, for: "narrow, low volume, lv, 96mm, 97mm, 98mm, race fit", ignore: "narrow stance" }
        de: { label: Schmale Passform, for: "schmal*, lv, 97 mm, 98 mm, race fit" }
        fr: { label: Un chaussant étroit, for: "pieds fins, étroit*, lv, 97 mm, 98 mm" }
        es: { label: Horma estrecha, for: "estrech*, pies finos, lv, 97 mm, 98 mm" }
        pt: { label: Forma estreita, for: "estreit*, pés finos, lv, 97 mm, 98 mm" }
      mould:
        en: { label: A custom fit, for: "heat mold*, heat mould*, thermoform*, custom fit, custom shell, memory fit, intuition liner" }
        de: { label: Individuelle Anpassung, for: "thermoform*, thermisch anpassbar*, custom fit, memory fit, bootfitting" }
        fr: { label: Un ajustement sur mesure, for: "thermoform*, sur mesure, custom fit, memory fit, bootfitting" }
        es: { label: Ajuste a medida, for: "termoform*, termomold*, a medida, custom fit, memory fit" }
        pt: { label: Ajuste sob medida, for: "termomold*, sob medida, custom fit, memory fit" }
      quick:
        en: { label: Quick fastening, for: "boa, speed lac*, speed zone, quick lac*, easy entry, rear entry, step on" }
        de: { label: Schneller Verschluss, for: "boa, schnellschnür*, speed lac*, leichter einstieg, step on" }
        fr: { label: Un serrage rapide, for: "boa, laçage rapide, serrage rapide, chaussage facile, step on" }
        es: { label: Cierre rápido, for: "boa, cierre rápido, lazada rápida, fácil de calzar, step on" }
        pt: { label: Fechamento rápido, for: "sistema boa, ajuste rápido, amarração rápida, calce fácil, step on" }
      walk:
        en: { label: Easy walking, for: "walk mode, hike mode, gripwalk, grip walk, ski walk, vibram" }
        de: { label: Bequemes Gehen, for: "gehfunktion, gehmodus, gripwalk, ski walk, vibram" }
        fr: { label: Une marche facile, for: "mode marche, position marche, gripwalk, vibram" }
        es: { label: Caminar con facilidad, for: "modo caminar, posición de marcha, gripwalk, vibram" }
        pt: { label: Facilidade para andar, for: "modo caminhada, walk mode, gripwalk, vibram" }
  feel:
    kind: pick-one
    ordered: true
    types: [skis, snowboards, boots, bindings]
    text: { en: "How do you like your gear to feel?", de: "Welches Fahrgefühl mögen Sie?", fr: "Quelles sensations recherchez-vous ?", es: "¿Qué sensaciones buscas?", pt: "Que sensação você procura?" }
    answers:
      soft:
        en: { label: Soft and forgiving, for: "soft flex*, softer flex, forgiving, playful, easy turning, easy going, mellow, buttery, flex 70, flex 80, 80 flex" }
        de: { label: Weich und fehlerverzeihend, for: "weich* flex, fehlerverzeihend*, verspielt*, drehfreudig*, soft flex" }
        fr: { label: Souple et tolérant, for: "flex souple, tolérant*, joueur, joueuse, facile à tourner" }
        es: { label: Blando y permisivo, for: "flex blando, flex suave, permisiv*, tolerante, juguet*" }
        pt: { label: Macio e tolerante, for: "flex macio, flex suave, tolerante, soft flex, fácil de virar" }
      medium:
        en: { label: Balanced, for: "medium flex, mid flex, moderate flex, balanced flex, medium stiff, flex 90, flex 100, 90 flex, 100 flex" }
        de: { label: Ausgewogen, for: "mittler* flex, medium flex, ausgewogen*, mittelhart*, flex 100" }
        fr: { label: Équilibré, for: "flex moyen, flex medium, flex intermédiaire, équilibré*, flex 100" }
        es: { label: Equilibrado, for: "flex medio, flex intermedio, dureza media, equilibrad*, flex 100" }
        pt: { label: Equilibrado, for: "flex médio, flex intermediário, rigidez média, equilibrad*, flex 100" }
      stiff:
        en: { label: Stiff and powerful, for: "stiff, stiffer, stable at speed, titanal, hard charg*, flex 120, flex 130, 120 flex, 130 flex, powerful flex, high speed stability", likely: "powerful, high speed", ignore: "medium stiff, torsionally stiff" }
        de: { label: Hart und kraftvoll, for: "hart* flex, steif*, titanal, laufruh*, flex 120, flex 130" }
        fr: { label: Rigide et puissant, for: "rigide, puissant*, titanal, haute vitesse, flex 120, flex 130" }
        es: { label: Rígido y potente, for: "rígid*, flex duro, titanal, alta velocidad, flex 120, flex 130" }
        pt: { label: Rígido e potente, for: "rígid*, flex duro, titanal, alta velocidade, flex 120, flex 130" }
  conditions:
    kind: tick-any
    types: [outerwear, layers, head]
    text: { en: "What conditions do you expect?", de: "Mit welchem Wetter rechnen Sie?", fr: "À quelle météo vous attendez-vous ?", es: "¿Qué tiempo esperas encontrar?", pt: "Que clima você espera encontrar?" }
    answers:
      cold:
        en: { label: Cold days, for: "insulated, primaloft, thinsulate, down fill*, very cold, extreme cold, coldest, sub zero, frigid, heated, run cold, cold hands", ignore: "heated debate" }
        de: { label: Kalte Tage, for: "wattiert*, isoliert*, primaloft, daune*, eisig*, beheiz*" }
        fr: { label: Le froid, for: "grand froid, primaloft, duvet, ouatiné*, chauffant*, très chaud*" }
        es: { label: Días fríos, for: "frío extremo, mucho frío, primaloft, plumón, calefactable, bajo cero" }
        pt: { label: Dias frios, for: "frio extremo, frio intenso, primaloft, pluma, abaixo de zero" }
      storm:
        en: { label: Snowstorms and sleet, for: "gore tex, 20k, 20000mm, fully taped, fully seam sealed, stormy, wet snow, sleet, blizzard, 3 layer, storm day, storm protection, stormproof", likely: "storm" }
        de: { label: Schneesturm und Nässe, for: "gore tex, 20000 mm, vollständig verklebt*, schneesturm, nassschnee, 3 lagen" }
        fr: { label: Tempête et neige humide, for: "gore tex, 20000 mm, coutures étanches, tempête, neige humide, 3 couches" }
        es: { label: Ventisca y nieve húmeda, for: "gore tex, 20000 mm, costuras selladas, tormenta, nieve húmeda, 3 capas" }
        pt: { label: Nevasca e neve úmida, for: "gore tex, 20000 mm, costuras seladas, nevasca, neve úmida" }
      sun:
        en: { label: Spring sunshine, for: "spring skiing, spring riding, spring day, sunny, bluebird, bright light, warm days, uninsulated, category 3, cat 3, s3, photochromic" }
        de: { label: Frühlingssonne, for: "frühjahr*, frühling*, sonnig*, ungefüttert*, s3, photochrom*" }
        fr: { label: Soleil de printemps, for: "printemps, ensoleillé*, beau temps, catégorie 3, photochromique" }
        es: { label: Sol de primavera, for: "primavera, solead*, categoría 3, s3, fotocromátic*" }
        pt: { label: Dias de sol, for: "primavera, ensolarad*, categoria 3, s3, fotocromátic*" }
      fog:
        en: { label: Fog and flat light, for: "low light, flat light, overcast, cloudy, whiteout, night skiing, category 1, cat 1, s1, photochromic" }
        de: { label: Nebel und diffuses Licht, for: "nebel, diffus*, schlechte sicht, bewölkt*, s1, photochrom*" }
        fr: { label: Brouillard et jour blanc, for: "brouillard, jour blanc, faible luminosité, catégorie 1, photochromique" }
        es: { label: Niebla y poca luz, for: "niebla, poca luz, nublad*, categoría 1, fotocromátic*" }
        pt: { label: Neblina e pouca luz, for: "neblina, pouca luz, nublad*, categoria 1, fotocromátic*" }
  job:
    kind: tick-any
    broad: true
    text: { en: "What should it do for you?", de: "Wofür brauchen Sie es?", fr: "À quoi doit-il vous servir ?", es: "¿Para qué lo necesitas?", pt: "Para que você precisa?" }
    answers:
      turn:
        en: { label: Make better turns, for: "edge hold, edge grip, sidecut, turn initiation, camber, rocker, holds an edge, edge to edge, power transmission" }
        de: { label: Besser Kurven fahren, for: "kantengriff, kantenhalt, taillierung, rocker, kraftübertragung" }
        fr: { label: Mieux tourner, for: "accroche, ligne de cotes, cambre, rocker" }
        es: { label: Girar mejor, for: "agarre de cantos, radio de giro, camber, rocker" }
        pt: { label: Fazer curvas melhores, for: "raio de curva, camber, rocker, aderência de borda" }
      warm:
        en: { label: Keep me warm, for: "keeps you warm, kept me warm, keeps me warm, base layer, mid layer, midlayer, fleece, merino, mitten, toasty, neck warmer" }
        de: { label: Mich warm halten, for: "hält warm, wärmend*, skiunterwäsche, fleece*, merino*" }
        fr: { label: Me tenir chaud, for: "tient chaud, polaire, mérinos, moufles, sous couche" }
        es: { label: Abrigarme, for: "abriga, forro polar, merino, manoplas, primera capa" }
        pt: { label: Me aquecer, for: "mantém aquecido, segunda pele, fleece, merino" }
      dry:
        en: { label: Keep me dry, for: "waterproof, kept me dry, keeps you dry, stayed dry, shell jacket, taped seams, dwr" }
        de: { label: Mich trocken halten, for: "wasserdicht*, wassersäule, hardshell*" }
        fr: { label: Me garder au sec, for: "imperméable, coutures étanches, déperlant*" }
        es: { label: Mantenerme seco, for: "impermeable, costuras selladas, columna de agua" }
        pt: { label: Me manter seco, for: "impermeável, costuras seladas, coluna de água" }
      see:
        en: { label: See clearly, for: "goggle, anti fog, antifog, field of view, peripheral vision, no fogging, vlt" }
        de: { label: Klar sehen, for: "skibrille, antibeschlag*, anti fog, sichtfeld" }
        fr: { label: Bien voir, for: "masque de ski, antibuée, anti buée, champ de vision" }
        es: { label: Ver bien, for: "gafas de ventisca, máscara de esquí, antivaho, campo de visión" }
        pt: { label: Enxergar bem, for: "óculos de neve, antiembaçante, campo de visão" }
      safe:
        en: { label: Keep me safe, for: "helmet, back protector, impact shorts, transceiver, avalanche beacon, avalanche probe, airbag", ignore: "helmet compatible" }
        de: { label: Mich schützen, for: "*helm, rückenprotektor, lvs, lawinen*" }
        fr: { label: Me protéger, for: "casque, dorsale, dva, airbag", ignore: "compatible casque" }
        es: { label: Protegerme, for: "casco, espaldera, arva, airbag", ignore: "compatible con casco" }
        pt: { label: Me proteger, for: "capacete, protetor de coluna, airbag", ignore: "compatível com capacete" }
      care:
        en: { label: Carry and tune gear, for: "ski bag, snowboard bag, boot bag, ski wax, snowboard wax, tuning kit, edge tool, boot dryer" }
        de: { label: Transportieren und pflegen, for: "skitasche, skisack, skiwachs, kantenschleifer" }
        fr: { label: Transporter et entretenir, for: "housse à skis, sac à chaussures, fart, affûteur" }
        es: { label: Transportar y cuidar, for: "funda de esquís, bolsa para botas, cera, afilador" }
        pt: { label: Transportar e cuidar, for: "capa de esqui, bolsa para botas, cera, afiador" }
  sport:
    kind: tick-any
    broad: true
    text: { en: "What do you do in the snow?", de: "Was machen Sie im Schnee?", fr: "Que faites-vous sur la neige ?", es: "¿Qué haces en la nieve?", pt: "O que você faz na neve?" }
    answers:
      ski:
        en: { label: Skiing, for: "ski, skiing, skier, skied" }
        de: { label: Skifahren, for: "ski, skifahr*, skischuh*, skijacke, skihose" }
        fr: { label: Du ski, for: "ski, skier, skieur" }
        es: { label: Esquiar, for: "esquí, esquiar, esquiador*" }
        pt: { label: Esquiar, for: "esqui, esquiar, esquiador*" }
      board:
        en: { label: Snowboarding, for: "snowboard*, splitboard*, boarder" }
        de: { label: Snowboarden, for: "snowboard*, splitboard*, boarder" }
        fr: { label: Du snowboard, for: "snowboard*, splitboard, snowboardeur" }
        es: { label: Snowboard, for: "snowboard*, splitboard, tabla de snow" }
        pt: { label: Snowboard, for: "snowboard*, splitboard, prancha de neve" }
      walk:
        en: { label: Walking and sledging, for: "snowshoe*, winter hik*, winter walk*, sledding, sledging, toboggan*, apres ski" }
        de: { label: Wandern und Rodeln, for: "schneeschuh*, winterwander*, rodel*, schlitten*" }
        fr: { label: Balades et luge, for: "raquettes, luge, randonnée hivernale, après ski" }
        es: { label: Paseos y trineo, for: "raquetas de nieve, trineo, après ski" }
        pt: { label: Passeios e trenó, for: "raquete de neve, trenó, caminhada na neve" }
  extras:
    kind: tick-any
    types: [outerwear, layers, head]
    text: { en: "Which details would you like?", de: "Welche Details wünschen Sie sich?", fr: "Quels détails vous seraient utiles ?", es: "¿Qué detalles te gustaría tener?", pt: "Quais detalhes você gostaria de ter?" }
    answers:
      vents:
        en: { label: Adjustable vents, for: "pit zips, underarm vent*, zipped vent*, zippered vent*, thigh vent*, leg vent*, adjustable vent*, active vent*" }
        de: { label: Regelbare Belüftung, for: "belüftungsreißverschl*, unterarmbelüftung, regulierbare belüftung, verstellbare belüftung" }
        fr: { label: Aérations réglables, for: "zips d'aération, zips de ventilation, ventilation réglable, aérations zippées" }
        es: { label: Ventilación regulable, for: "cremalleras de ventilación, ventilación regulable, ventilación ajustable" }
        pt: { label: Ventilação ajustável, for: "zíper de ventilação, ventilação ajustável, ventilação regulável" }
      snow-out:
        en: { label: Keeps snow out, for: "powder skirt, snow skirt, snow gaiter, boot gaiter, wrist gaiter, gauntlet, bib, jacket to pant" }
        de: { label: Schneefang, for: "schneefang, schneegamasche*, latz, lange stulpe" }
        fr: { label: Pare-neige, for: "pare neige, guêtres, salopette, manchette longue" }
        es: { label: Protección antinieve, for: "faldón, antinieve, polainas, peto" }
        pt: { label: Barreira contra a neve, for: "saia de neve, antineve, polainas, jardineira" }
      glasses:
        en: { label: Fits over glasses, for: "otg, over the glasses, over glasses, glasses compatible, wear glasses" }
        de: { label: Für Brillenträger, for: "otg, brillenträger*, über der brille" }
        fr: { label: Compatible avec des lunettes, for: "otg, porteurs de lunettes, lunettes de vue" }
        es: { label: Compatible con gafas, for: "otg, gafas graduadas, sobre las gafas" }
        pt: { label: Compatível com óculos, for: "otg, óculos de grau, sobre os óculos" }
      impact:
        en: { label: Extra impact protection, for: "mips, koroyd, wavecel, d3o, wrist guard, wrist protect*" }
        de: { label: Zusätzlicher Aufprallschutz, for: "mips, koroyd, d3o, handgelenkschutz, protektor*" }
        fr: { label: Protection renforcée, for: "mips, koroyd, d3o, protège poignets" }
        es: { label: Protección extra, for: "mips, koroyd, d3o, muñequera" }
        pt: { label: Proteção extra, for: "mips, koroyd, d3o, protetor de punho" }
      lenses:
        en: { label: Swappable lenses, for: "interchangeable lens*, spare lens, bonus lens, magnetic lens, quick change lens" }
        de: { label: Wechselscheibe, for: "wechselscheibe*, wechselglas, wechselgläser, ersatzscheibe" }
        fr: { label: Écran interchangeable, for: "écran interchangeable, écran magnétique, second écran, écran supplémentaire" }
        es: { label: Lentes intercambiables, for: "lente intercambiable, lente magnética, lente extra, lente de repuesto" }
        pt: { label: Lentes intercambiáveis, for: "lentes intercambiáveis, lente magnética, lente extra, lente reserva" }
      rescue:
        en: { label: Rescue reflector, for: "recco, rescue reflector, avalanche reflector" }
        de: { label: Rettungsreflektor, for: "recco, rettungsreflektor, lawinenreflektor" }
        fr: { label: Réflecteur de secours, for: "recco, réflecteur de secours, réflecteur avalanche" }
        es: { label: Reflector de rescate, for: "recco, reflector de rescate, reflector de avalancha" }
        pt: { label: Refletor de resgate, for: "recco, refletor de resgate, refletor de avalanche" }
  matters:
    kind: tick-any
    text: { en: "What matters most in your gear?", de: "Was zählt bei Ihrer Ausrüstung?", fr: "Qu'attendez-vous de votre matériel ?", es: "¿Qué valoras más en tu equipo?", pt: "O que mais importa no equipamento?" }
    answers:
      light:
        en: { label: Lightweight, for: "lightweight, light weight, ultralight, ultra light, featherweight, easy to carry, super light, weighs only, weighs just, not heavy" }
        de: { label: Geringes Gewicht, for: "geringes gewicht, leichtgewicht*, ultraleicht*, federleicht*, superleicht*, wiegt nur, leicht zu tragen" }
        fr: { label: Léger, for: "légèreté, ultraléger, poids plume, facile à transporter, très léger, très légère, ultra léger, poids léger, léger et, légère et, et léger" }
        es: { label: Ligero, for: "ligereza, ultraliger*, livian*, fácil de transportar, muy liger*, peso ligero, ligero y, ligera y, y ligero" }
        pt: { label: Leve, for: "leveza, ultraleve, superleve, fácil de transportar, fácil de carregar, muito leve, super leve, leve e, e leve, peso leve" }
      durable:
        en: { label: Built to last, for: "durable, durability, built to last, made to last, hard wearing, hardwearing, heavy duty, rugged, sturdy, robust, reinforced, lifetime warranty, indestructible" }
        de: { label: Langlebig, for: "langlebig*, robust*, strapazierfähig*, stabile*, widerstandsfähig*, unverwüstlich*" }
        fr: { label: Fait pour durer, for: "robuste, robustesse, durabilité, fait pour durer, garantie à vie, résistant à l'usure" }
        es: { label: Duradero, for: "durader*, durabilidad, robust*, alta resistencia, muy resistente, reforzad*, garantía de por vida" }
        pt: { label: Durável, for: "durável, duráveis, durabilidade, robust*, alta resistência, muito resistente, reforçad*" }
      eco:
        en: { label: Eco-friendly, for: "eco friendly, environmentally friendly, sustainable, sustainably, recycled, upcycled, biodegradable, compostable, carbon neutral, fsc, low impact materials, planet friendly", ignore: "can be recycled" }
        de: { label: Nachhaltig, for: "umweltfreundlich*, umweltschonend*, recycelt*, upcycling, biologisch abbaubar*, kompostierbar*, klimaneutral*, fsc, nachhaltig produziert*, nachhaltig hergestellt*, nachhaltige*, nachhaltigkeit", ignore: "recycelt werden" }
        fr: { label: Écoresponsable, for: "écoresponsable, éco responsable, écologique, recyclé*, upcyclé*, biodégradable, compostable, éco conçu*, fsc", ignore: "être recyclé*" }
        es: { label: Sostenible, for: "sostenible, sustentable, eco friendly, reciclad*, biodegradable, compostable, fsc", ignore: "ser reciclad*" }
        pt: { label: Sustentável, for: "sustentável, sustentáveis, ecológic*, reciclad*, biodegradáve*, compostáve*, reflorestamento, fsc", ignore: "ser reciclad*" }
      air:
        en: { label: Good airflow, for: "breathable, ventilation, ventilated, airflow, mesh panel, mesh back, pit zips" }
        de: { label: Gute Belüftung, for: "atmungsaktiv*, belüft*, netzrücken, ventilation" }
        fr: { label: Une bonne aération, for: "respirant*, aération, ventilation, ventilé*" }
        es: { label: Buena ventilación, for: "transpirable, ventilación, ventilad*, respirable" }
        pt: { label: Boa ventilação, for: "respirável, ventilação, ventilad*, arejad*" }
