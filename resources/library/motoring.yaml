# Car care, tyres, maintenance and accessories.
name: { en: Car care and accessories, de: Autopflege und Zubehör, fr: Entretien et accessoires auto, es: Cuidado y accesorios del coche, pt: Cuidados e acessórios automotivos }
about:
  en: "car care, car wash, car detailing, detailer, paintwork, clear coat, swirl marks, brake dust, alloy wheels, windscreen, windshield, tyre, tread wear, aquaplaning, hydroplaning, motor oil, engine oil, automotive, dash cam, vehicle fitment"
  de: "autopflege, lackpflege, autowäsche, autozubehör, kfz, felgen, sommerreifen, winterreifen, motoröl, windschutzscheibe"
  fr: "entretien auto, lavage auto, carrosserie, jantes, pare brise, huile moteur, pneu hiver, accessoires auto, detailing"
  es: "cuidado del coche, lavado de coche, carrocería, parabrisas, neumático, aceite de motor, accesorios para coche, detailing"
  pt: "automotivo, automotiva, estética automotiva, lataria, para brisa, óleo de motor, veicular, aquaplanagem"
types:
  wash:
    en: { label: Washing and cleaning, for: "car shampoo, car wash, car soap, snow foam, wheel cleaner, tyre cleaner, tire cleaner, iron remover, fallout remover, tar remover, bug remover, car interior cleaner, cockpit cleaner, waterless wash, car cleaning kit, traffic film remover, pre wash, wash and wax, rinseless wash, car glass cleaner, engine degreaser, car upholstery cleaner, dashboard cleaner, water spot remover, panel wipe" }
    de: { label: Reinigung, for: "autoshampoo, felgenreiniger, insektenentferner, flugrostentferner, cockpitreiniger, innenraumreiniger, snow foam, scheibenreiniger, teerentferner, motorreiniger, kaltreiniger, vorreiniger" }
    fr: { label: Lavage et nettoyage, for: "shampoing auto, shampoing carrosserie, nettoyant jantes, démoustiquant, décontaminant ferreux, nettoyant habitacle, nettoyant pare brise, dégoudronnant, prélavage, nettoyant moteur" }
    es: { label: Lavado y limpieza, for: "champú para coche, champú de coche, limpiallantas, limpia llantas, descontaminante férrico, limpia salpicaderos, shampoo para auto, limpiador de rines, limpia tapicerías, desengrasante de motor, espuma activa" }
    pt: { label: Lavagem e limpeza, for: "shampoo automotivo, lava autos, limpa rodas, descontaminante ferroso, removedor de piche, limpa painel, champô auto, limpa jantes, limpa estofados, desengraxante, lava a seco" }
  protect:
    en: { label: Polish and protection, for: "car wax, car polish, spray wax, paste wax, ceramic coating, ceramic spray, paint sealant, cutting compound, rubbing compound, quick detailer, scratch remover, tyre shine, tire shine, tyre dressing, tire dressing, trim restorer, carnauba wax, finishing polish, metal polish, graphene coating, wheel sealant, glass sealant, rain repellent, detail spray, tyre gel, tire gel, trim dressing, touch up paint, paint protection film, headlight restoration" }
    de: { label: Politur und Versiegelung, for: "autowachs, autopolitur, lackpolitur, lackversiegelung, keramikversiegelung, schleifpaste, kratzerentferner, reifenglanz, hartwachs, sprühversiegelung, felgenversiegelung, lackstift, kunststoffpflege, unterbodenschutz" }
    fr: { label: Polish et protection, for: "cire auto, cire carrosserie, polish auto, traitement céramique, efface rayures, brillant pneus, quick detailer, lustreur, pâte à polir, rénovateur plastiques, rénovateur phares, stylo retouche" }
    es: { label: Pulido y protección, for: "cera para coche, pulimento, sellador cerámico, coating cerámico, quita arañazos, abrillantador de neumáticos, cera para auto, abrillantador de llantas, pasta de pulir, restaurador de faros" }
    pt: { label: Polimento e proteção, for: "cera automotiva, massa de polir, vitrificador, selante de pintura, tira riscos, pretinho, revitalizador de plásticos, cera de carnaúba, polidor automotivo, cristalizador, renovador de plásticos" }
  tools:
    en: { label: Cleaning tools, for: "wash mitt, drying towel, clay bar, detailing brush, wheel brush, foam cannon, foam lance, polishing pad, dual action polisher, car polisher, car vacuum, applicator pad, wash bucket, grit guard, clay mitt, buffing towel, buffing pad, cutting pad, backing plate, tyre brush, tire brush, wax applicator, chamois leather" }
    de: { label: Pflegezubehör, for: "waschhandschuh, trockentuch, reinigungsknete, felgenbürste, polierpad, poliermaschine, autostaubsauger, wascheimer, poliertuch, polierschwamm, autoschwamm, schaumkanone" }
    fr: { label: Matériel de lavage, for: "gant de lavage, microfibre de séchage, brosse à jantes, canon à mousse, polisseuse, aspirateur voiture, seau de lavage, peau de chamois, pad de polissage, pinceau detailing" }
    es: { label: Útiles de limpieza, for: "guante de lavado, toalla de secado, clay bar, cepillo para llantas, pulidora, aspirador de coche, manopla de lavado, cañón de espuma, pad de pulido, aspiradora para auto" }
    pt: { label: Acessórios de limpeza, for: "luva de lavagem, toalha de secagem, clay bar, politriz, boina de polimento, aspirador automotivo, pincel de detalhamento, canhão de espuma, escova para rodas, aplicador de cera" }
  tyres:
    en: { label: Tyres and wheels, for: "tyre, tire, winter tyre, winter tire, summer tyre, summer tire, all season tyre, all season tire, all terrain tire, alloy wheel, steel wheel, run flat, mud terrain, spare wheel, hubcap, wheel trim, wheel spacer, wheel nuts, lug nuts, wheel bolts, centre cap, center cap, tpms sensor" }
    de: { label: Reifen und Felgen, for: "reifen, sommerreifen, winterreifen, ganzjahresreifen, allwetterreifen, alufelge*, komplettrad, kompletträder, stahlfelge*, radkappe*, radschrauben, spurverbreiterung" }
    fr: { label: Pneus et jantes, for: "pneu, pneu été, pneu hiver, pneu 4 saisons, jante, roue complète, enjoliveur, roue de secours, écrou de roue" }
    es: { label: Neumáticos y llantas, for: "neumático, neumático de invierno, neumático de verano, llanta, llanta de aleación, rines, tapacubos, tapón de rueda, rueda de repuesto, birlos" }
    pt: { label: Pneus e rodas, for: "pneu, pneu aro, roda de liga leve, jogo de rodas, jante, calota, estepe, parafuso de roda" }
  maintenance:
    en: { label: Oils and parts, for: "engine oil, motor oil, coolant, antifreeze, brake fluid, screenwash, fuel additive, injector cleaner, wiper blade, car battery, spark plug, oil filter, cabin filter, brake pad, brake disc, headlight bulb, gear oil, transmission fluid, power steering fluid, washer fluid, adblue, fuel filter, engine air filter, brake rotor, brake caliper, timing belt, serpentine belt, alternator, starter motor, clutch kit, shock absorber, coilover, control arm, ball joint, tie rod, wheel bearing, ignition coil, glow plug, fuel pump, head gasket, muffler, catalytic converter, oxygen sensor" }
    de: { label: Öle und Ersatzteile, for: "motoröl, kühlerfrostschutz, bremsflüssigkeit, scheibenwischer, autobatterie, zündkerze*, ölfilter, bremsbeläge, getriebeöl, innenraumfilter, kraftstofffilter, bremsscheibe*, zahnriemen, keilriemen, lichtmaschine, anlasser, stoßdämpfer, querlenker, radlager, zündspule, auspuff" }
    fr: { label: Huiles et pièces, for: "huile moteur, liquide de refroidissement, liquide de frein, lave glace, essuie glace, batterie auto, filtre à huile, plaquettes de frein, disque de frein, filtre d'habitacle, courroie de distribution, alternateur, démarreur, kit d'embrayage, amortisseur, bougie d'allumage, pot d'échappement" }
    es: { label: Aceites y recambios, for: "aceite de motor, anticongelante, líquido de frenos, limpiaparabrisas, batería de coche, bujía, filtro de aceite, pastillas de freno, balatas, disco de freno, filtro de combustible, correa de distribución, alternador, motor de arranque, embrague, amortiguador, bobina de encendido, plumillas, mofle" }
    pt: { label: Óleos e peças, for: "óleo de motor, aditivo de radiador, fluido de freio, palheta do limpador, bateria automotiva, vela de ignição, filtro de óleo, pastilha de freio, pastilhas de travão, disco de freio, disco de travão, filtro de combustível, correia dentada, alternador, embreagem, embraiagem, amortecedor, escapamento" }
  electronics:
    en: { label: Car electronics, for: "dash cam, dashcam, dash camera, car charger, car phone holder, car mount, car stereo, head unit, carplay adapter, reversing camera, backup camera, jump starter, tyre inflator, tire inflator, obd2 scanner, ev charging cable, car speaker, car amplifier, car subwoofer, fm transmitter, parking sensor, car alarm, radar detector, sat nav, obd reader, jump leads, jumper cables, car battery charger, trickle charger, led light bar" }
    de: { label: Autoelektronik, for: "dashcam, autoradio, kfz ladegerät, kfz halterung, rückfahrkamera, starthilfe*, obd2 diagnosegerät, autolautsprecher, einparkhilfe, navigationsgerät, fm transmitter, wallbox" }
    fr: { label: Électronique auto, for: "dashcam, caméra embarquée, autoradio, chargeur allume cigare, support téléphone voiture, booster de batterie, caméra de recul, radar de recul, transmetteur fm, câbles de démarrage, borne de recharge" }
    es: { label: Electrónica para el coche, for: "dashcam, cámara para coche, radio de coche, cargador de coche, soporte de móvil para coche, arrancador de batería, autoestéreo, autorradio, cámara de reversa, sensor de aparcamiento, cables pasa corriente" }
    pt: { label: Eletrônicos automotivos, for: "câmera veicular, central multimídia, som automotivo, carregador veicular, suporte veicular, câmera de ré, auxiliar de partida, autorrádio, sensor de estacionamento, alarme automotivo, alto falante automotivo" }
  interior:
    en: { label: Interior accessories, for: "car mat, car floor mat, floor liner, boot liner, cargo liner, trunk liner, car seat cover, steering wheel cover, car organizer, boot organiser, windshield sun shade, car air freshener, boot mat, trunk mat, cargo net, trunk organizer, seat back organiser, seat belt cover, gear knob, shift knob, dash cover, car sunshade, key fob cover, steering wheel lock" }
    de: { label: Innenausstattung, for: "autofußmatte*, gummifußmatte*, kofferraumwanne, kofferraummatte, autositzbez*, lenkradbezug, autoduft, kofferraumtasche, schaltknauf, lenkradkralle, parkscheibe, autoschonbez*" }
    fr: { label: Accessoires intérieurs, for: "tapis de voiture, tapis de coffre, bac de coffre, housse de siège auto, couvre volant, désodorisant voiture, pommeau de vitesse, pare soleil voiture, filet de coffre" }
    es: { label: Accesorios de interior, for: "alfombrillas de coche, protector de maletero, fundas de asiento, funda de volante, ambientador de coche, tapetes para auto, cubreasientos, cubrevolante, pomo de cambio, aromatizante para auto" }
    pt: { label: Acessórios internos, for: "tapete automotivo, tapete de porta malas, capa de banco, capa de volante, aromatizante automotivo, tapete de carro, tapete de mala, manopla de câmbio, cheirinho" }
  exterior:
    en: { label: Racks and exterior accessories, for: "roof rack, roof box, roof bars, cargo box, tow bar, towbar, trailer hitch, car cover, snow chains, mud flaps, wind deflector, tonneau cover, ice scraper, roof basket, cross bars, hitch rack, running boards, side steps, bull bar, skid plate, fender flares, rear spoiler, front splitter, wing mirror, bed liner, number plate, license plate frame, snow socks, tow rope, tow strap, warning triangle" }
    de: { label: Träger und Außenzubehör, for: "dachbox*, dachträger, heckträger, anhängerkupplung, autoabdeckung, schneeketten, windabweiser, eiskratzer, dachkorb, schmutzfänger, kennzeichenhalter, außenspiegel, abschleppseil, warndreieck" }
    fr: { label: Portage et extérieur, for: "coffre de toit, barres de toit, attelage, bâche voiture, chaînes neige, chaînes à neige, déflecteur, galerie de toit, bavette, becquet, rétroviseur, chaussettes à neige" }
    es: { label: Portaequipajes y exterior, for: "cofre de techo, barras de techo, baca, enganche de remolque, funda de coche, cadenas de nieve, cubre auto, barras portaequipaje, alerón, retrovisor, loderas, portaplacas" }
    pt: { label: Racks e acessórios externos, for: "rack de teto, bagageiro de teto, engate de reboque, capa para carro, calha de chuva, capota marítima, barras de tejadilho, aerofólio, retrovisor, para choque, estribo, santo antônio" }
questions:
  season:
    kind: pick-one
    strict: true
    types: [tyres]
    text: { en: "Which seasons are the tyres for?", de: "Für welche Jahreszeit suchen Sie Reifen?", fr: "Pour quelle saison cherchez-vous des pneus ?", es: "¿Para qué época son los neumáticos?", pt: "Para que clima são os pneus?" }
    answers:
      summer:
        en: { label: Summer, for: "summer, summer tyre, summer tire, warm weather, warm climate" }
        de: { label: Sommer, for: "sommer*, sommerreifen, warme jahreszeit, sommerkomplett*" }
        fr: { label: Été, for: "pneu été, d'été, en été, estival*, saison chaude" }
        es: { label: Verano, for: "verano, estival, clima cálido, llanta de verano" }
        pt: { label: Clima quente, for: "verão, clima quente, altas temperaturas, pneu de verão" }
      all-season:
        en: { label: All year, for: "all season, all weather, year round, all year, 4 season, four season, 4seasons" }
        de: { label: Ganzjährig, for: "ganzjahres*, allwetter*, ganzjährig*, all season, 4 season, vier jahreszeiten" }
        fr: { label: Toute l'année, for: "4 saisons, quatre saisons, toutes saisons, toute l'année, all season, all weather, tout temps" }
        es: { label: Todo el año, for: "todo tiempo, 4 estaciones, cuatro estaciones, todo el año, all season, toda temporada, all weather" }
        pt: { label: O ano todo, for: "all season, quatro estações, 4 estações, ano todo, todas as estações, all weather" }
      winter:
        en: { label: Winter, for: "winter, snow tyre, snow tire, studded, studless, studdable, nordic, ice grip", against: "all season, all weather" }
        de: { label: Winter, for: "winterreifen, winterkomplett*, spikereifen, winter, lamellenreifen", against: "ganzjahresreifen, ganzjahres*, allwetter*" }
        fr: { label: Hiver, for: "hiver, pneu neige, clouté*, nordique, pneu hiver", against: "4 saisons, toutes saisons" }
        es: { label: Invierno, for: "invierno, neumático de nieve, con clavos, nórdico, llanta de nieve", against: "todo tiempo, 4 estaciones" }
        pt: { label: Neve e gelo, for: "inverno, pneu de neve, gelo, winter, pneu de inverno", against: "all season, 4 estações" }
  tyre-needs:
    kind: tick-any
    types: [tyres]
    text: { en: "What matters most in a tyre?", de: "Was ist Ihnen bei Reifen am wichtigsten?", fr: "Qu'attendez-vous surtout de vos pneus ?", es: "¿Qué valoras más en un neumático?", pt: "O que mais importa em um pneu?" }
    answers:
      wet:
        en: { label: Grip in the wet, for: "wet grip, wet braking, wet traction, wet road, wet handling, aquaplaning, hydroplaning, in the rain" }
        de: { label: Haftung bei Nässe, for: "nasshaftung, nassgrip, nässe, aquaplaning*, nasse* fahrbahn, nassbrems*, bei regen" }
        fr: { label: L'adhérence sous la pluie, for: "sol mouillé, route mouillée, aquaplaning, aquaplanage, sous la pluie, freinage sur mouillé" }
        es: { label: Agarre en mojado, for: "en mojado, aquaplaning, suelo mojado, con lluvia, piso mojado, hidroplaneo, acuaplaning" }
        pt: { label: Aderência na chuva, for: "piso molhado, pista molhada, aquaplanagem, na chuva, hidroplanagem, em molhado" }
      life:
        en: { label: Long life, for: "long lasting, long tread life, high mileage, long wear*, even wear, mile warranty, treadwear warranty, longevity" }
        de: { label: Hohe Laufleistung, for: "laufleistung, langlebig*, geringer verschleiß, lebensdauer, gleichmäßig* abrieb" }
        fr: { label: La longévité, for: "longévité, kilométrage élevé, usure régulière, durée de vie, rendement kilométrique" }
        es: { label: Larga duración, for: "larga duración, alto kilometraje, desgaste uniforme, vida útil, durabilidad, rendimiento kilométrico" }
        pt: { label: Durabilidade, for: "durabilidade, alta quilometragem, desgaste uniforme, vida útil, rendimento quilométrico" }
      quiet:
        en: { label: A quiet ride, for: "quiet, low noise, reduced noise, noise reduc*, smooth ride, comfortable ride" }
        de: { label: Leises Abrollen, for: "leise*, geräuscharm*, laufruhe, fahrkomfort" }
        fr: { label: Le silence, for: "silencieu*, faible bruit, confort acoustique, confort de conduite" }
        es: { label: Poco ruido, for: "silencios*, bajo ruido, confort acústico, baja sonoridad" }
        pt: { label: Rodar silencioso, for: "silencios*, baixo ruído, conforto acústico, rodar macio" }
      fuel:
        en: { label: Saving fuel, for: "rolling resistance, fuel efficien*, fuel saving, fuel economy, saves fuel, ev range" }
        de: { label: Sprit sparen, for: "rollwiderstand, kraftstoffspar*, spritspar*, kraftstoffeffizien*" }
        fr: { label: Les économies de carburant, for: "résistance au roulement, économie de carburant, basse consommation" }
        es: { label: Ahorro de combustible, for: "resistencia a la rodadura, ahorro de combustible, bajo consumo" }
        pt: { label: Economia de combustível, for: "resistência ao rolamento, economia de combustível, pneu verde" }
      sport:
        en: { label: Sporty handling, for: "high performance, uhp, sporty, cornering, track day, steering response, sports car, semi slick" }
        de: { label: Sportliches Handling, for: "sportlich*, uhp, high performance, kurvenstabilität, semislick" }
        fr: { label: La conduite sportive, for: "sportif, sportive, haute performance, uhp, semi slick" }
        es: { label: Conducción deportiva, for: "deportiv*, altas prestaciones, uhp, semi slick" }
        pt: { label: Direção esportiva, for: "esportiv*, alta performance, uhp, semi slick" }
      off-road:
        en: { label: Off-road grip, for: "all terrain, mud terrain, off road, gravel, rocks, dirt road" }
        de: { label: Grip im Gelände, for: "gelände*, offroad*, all terrain, mud terrain" }
        fr: { label: Le tout-terrain, for: "tout terrain, all terrain, mud terrain, off road" }
        es: { label: Agarre fuera del asfalto, for: "todoterreno, all terrain, mud terrain, off road" }
        pt: { label: Uso fora de estrada, for: "off road, all terrain, uso misto, lameiro" }
      run-flat:
        en: { label: Driving on after a puncture, for: "run flat, runflat, self sealing, rft, zero pressure" }
        de: { label: Weiterfahren bei Pannen, for: "runflat*, run flat, notlauf*, selbstabdichtend*" }
        fr: { label: Rouler après une crevaison, for: "run flat, runflat, roulage à plat, auto obturant" }
        es: { label: Seguir tras un pinchazo, for: "run flat, runflat, antipinchazos, autosellante" }
        pt: { label: Rodar mesmo furado, for: "run flat, runflat, autosselante, antifuro" }
  purpose:
    kind: tick-any
    broad: true
    text: { en: "What should it do for you?", de: "Wofür brauchen Sie es?", fr: "À quoi doit-il vous servir ?", es: "¿Para qué lo necesitas?", pt: "Para que você precisa?" }
    answers:
      looks:
        en: { label: Keep it looking good, for: "car wash, car shampoo, detailing, wax, polish, wheel cleaner, washed my car", likely: "microfibre, microfiber, looks like new" }
        de: { label: Das Auto pflegen, for: "autopflege, autoshampoo, politur, *wachs, felgenreiniger, lackpflege, autowäsche" }
        fr: { label: La garder belle, for: "lavage, detailing, cire, polish, nettoyant, shampoing auto, lustr*" }
        es: { label: Tenerlo impecable, for: "lavado, detailing, cera, pulimento, limpiador, champú, abrillant*" }
        pt: { label: Deixar o carro bonito, for: "lavagem, estética automotiva, cera, polidor, lava autos, shampoo automotivo, polimento" }
      running:
        en: { label: Keep it running, for: "engine oil, motor oil, oil change, oil filter, air filter, coolant, brake pad, spark plug, fuel additive, obd2, check engine, runs smoother" }
        de: { label: Das Auto warten, for: "motoröl, ölwechsel, ölfilter, kühlmittel, bremsbel*, zündkerze*" }
        fr: { label: L'entretenir, for: "huile moteur, vidange, filtre à huile, plaquettes, liquide de refroidissement" }
        es: { label: Mantenerlo a punto, for: "aceite de motor, filtro de aceite, refrigerante, pastillas de freno, bujía" }
        pt: { label: Manter em dia, for: "óleo de motor, troca de óleo, filtro de óleo, pastilha de freio, aditivo" }
      grip:
        en: { label: Grip the road, for: "tread pattern, tread compound, tread design, braking distance, snow chains, new tyres, new tires, wet traction, snow traction, dry traction", likely: "traction" }
        de: { label: Sicher auf der Straße liegen, for: "laufflächen*, traktion, bremsweg, schneeketten, nasshaftung, reifenprofil" }
        fr: { label: Tenir la route, for: "adhérence, bande de roulement, distance de freinage, chaînes à neige, tenue de route" }
        es: { label: Agarrarse a la carretera, for: "banda de rodadura, tracción, distancia de frenado, cadenas de nieve, agarre en mojado" }
        pt: { label: Ter aderência, for: "banda de rodagem, aderência, tração, frenagem, piso molhado" }
      breakdown:
        en: { label: Help in a breakdown, for: "jump starter, jump leads, jumper cables, dead battery, flat battery, inflator, flat tyre, flat tire, tow rope, warning triangle, roadside emergenc*, roadside assistance", likely: "roadside" }
        de: { label: Bei Pannen helfen, for: "starthilfe*, pannen*, abschleppseil, warndreieck, kompressor, reifenpanne" }
        fr: { label: Me dépanner, for: "booster, câbles de démarrage, crevaison, dépannage, batterie à plat, gonfleur" }
        es: { label: Ayudar en una avería, for: "arrancador, pinchazo, avería, cables de arranque, batería descargada, ponchadura, inflador" }
        pt: { label: Ajudar em emergências, for: "auxiliar de partida, pneu furado, cabo de chupeta, cabo de reboque, bateria descarregada", likely: "reboque" }
      carry:
        en: { label: Carry more, for: "roof box, roof rack, roof bars, bike rack, cargo carrier, boot organiser, trunk organizer, cargo net" }
        de: { label: Mehr transportieren, for: "dachbox, dachträger, fahrradträger, kofferraumtasche" }
        fr: { label: Transporter plus, for: "coffre de toit, barres de toit, porte vélo" }
        es: { label: Llevar más carga, for: "cofre de techo, barras de techo, portabicicletas, baca" }
        pt: { label: Levar mais carga, for: "bagageiro, rack de teto, transbike, organizador de porta malas, barras de tejadilho", likely: "organizador" }
      cover:
        en: { label: Prevent wear, for: "seat cover, floor mat, floor liner, boot liner, cargo liner, car cover, sunshade, mud flap" }
        de: { label: Vor Abnutzung schützen, for: "sitzbez*, fußmatte*, kofferraumwanne, autoabdeckung" }
        fr: { label: Éviter l'usure, for: "housse, tapis de sol, bac de coffre, pare soleil" }
        es: { label: Evitar el desgaste, for: "funda, alfombrilla, protector de maletero, parasol" }
        pt: { label: Evitar desgaste, for: "capa de banco, tapete, capa para carro, protetor solar" }
      connect:
        en: { label: Connect my phone, for: "phone mount, phone holder, car charger, carplay, android auto, bluetooth, fm transmitter" }
        de: { label: Das Handy verbinden, for: "handyhalter*, kfz ladegerät, carplay, bluetooth" }
        fr: { label: Connecter mon téléphone, for: "support téléphone, chargeur voiture, carplay, bluetooth" }
        es: { label: Conectar el móvil, for: "soporte para móvil, cargador de coche, carplay, bluetooth" }
        pt: { label: Conectar o celular, for: "suporte de celular, carregador veicular, carplay, bluetooth" }
      see:
        en: { label: See and record, for: "dash cam, dashcam, backup camera, reversing camera, parking sensor, headlight bulb, wiper blade" }
        de: { label: Sehen und aufzeichnen, for: "dashcam, rückfahrkamera, einparkhilfe, scheibenwischer" }
        fr: { label: Voir et filmer, for: "dashcam, caméra de recul, radar de recul, essuie glace" }
        es: { label: Ver y grabar, for: "dashcam, cámara trasera, sensor de aparcamiento, escobilla" }
        pt: { label: Ver e gravar, for: "câmera veicular, câmera de ré, sensor de estacionamento, palheta" }
  job:
    kind: tick-any
    concerns: true
    types: [wash, protect, tools]
    text: { en: "What would you like to tackle?", de: "Was möchten Sie angehen?", fr: "Que souhaitez-vous traiter ?", es: "¿Qué quieres solucionar?", pt: "O que você quer resolver?" }
    answers:
      dirt:
        en: { label: Everyday dirt, for: "dirty, grime, road film, traffic film, mud, shampoo, snow foam, pre wash, maintenance wash, weekly wash, removes dirt, lifts dirt, road dirt, loose dirt, dirt and grime", likely: "dirt" }
        de: { label: Alltagsschmutz, for: "schmutz, straßenschmutz, verschmutzung*, *shampoo, vorwäsche, autowäsche" }
        fr: { label: La saleté courante, for: "saleté, salissure, boue, shampoing, prélavage, film routier" }
        es: { label: Suciedad diaria, for: "suciedad, barro, champú, prelavado, lavado de mantenimiento" }
        pt: { label: Sujeira do dia a dia, for: "sujeira, barro, shampoo, pré lavagem, lava autos" }
      stubborn:
        en: { label: "Tar, bugs and brake dust", for: "tar, bug, insect, tree sap, bird dropping, brake dust, fallout, iron remover, decontaminat*, clay bar" }
        de: { label: "Teer, Insekten, Bremsstaub", for: "teer*, insekten*, baumharz, vogelkot, bremsstaub, flugrost*" }
        fr: { label: "Goudron, insectes, poussière de frein", for: "goudron, insecte, résine, fiente, poussière de frein, décontamin*" }
        es: { label: "Alquitrán, insectos y ferodo", for: "alquitrán, insecto, resina, polvo de freno, ferodo, descontamin*" }
        pt: { label: "Piche, insetos e fuligem", for: "piche, inseto, seiva, pó de freio, fuligem, descontamin*" }
      scratches:
        en: { label: Scratches and swirls, for: "scratch remov*, removes scratches, remove scratches, light scratches, fine scratches, swirl remov*, removes swirl*, remove swirl*, paint correction, hologram, oxidation, scuff, cutting compound, rubbing compound, polishing compound, swirl marks", likely: "compound" }
        de: { label: Kratzer und Hologramme, for: "kratzerentfern*, entfernt kratzer, feine kratzer, hologramm*, schleifpaste, lackkorrektur" }
        fr: { label: Les rayures, for: "efface rayures, micro rayures, élimine les rayures, hologramme, correction, oxydation" }
        es: { label: Arañazos, for: "quita arañazos, elimina arañazos, microarañazos, holograma, corrección de pintura, pulimento" }
        pt: { label: Riscos, for: "tira riscos, remove riscos, microrriscos, holograma, correção de pintura, massa de polir" }
      dull:
        en: { label: Dull paint, for: "dull, gloss, glossy, shine, wet look, glaze, carnauba, showroom finish, mirror finish" }
        de: { label: Matter Lack, for: "*glanz, stumpf*, carnauba*, wet look, farbtiefe" }
        fr: { label: Une peinture terne, for: "terne, brillance, lustr*, carnauba, effet mouillé" }
        es: { label: Pintura apagada, for: "brillo, apagad*, carnauba, efecto mojado, abrillant*" }
        pt: { label: Pintura sem brilho, for: "brilho, carnaúba, efeito molhado, espelhamento, pintura queimada" }
      weather:
        en: { label: "Rain, sun and salt", for: "hydrophobic, beading, sealant, ceramic, graphene, sio2, uv protect*, water repel*, road salt, lasting protection" }
        de: { label: "Regen, Sonne, Salz", for: "*versiegelung, abperl*, hydrophob*, keramik*, uv schutz, streusalz" }
        fr: { label: "Pluie, soleil et sel", for: "hydrophobe, déperlan*, céramique, protection uv, sealant, graphène" }
        es: { label: "Lluvia, sol y sal", for: "hidrofóbic*, sellador, cerámic*, protección uv, repele el agua, grafeno" }
        pt: { label: "Chuva, sol e maresia", for: "hidrofóbic*, selante, vitrific*, proteção uv, repelência, maresia" }
      water-spots:
        en: { label: Water spots and streaks, for: "water spot, water mark, limescale, mineral deposit, smear, drying towel, streak free", likely: "streak" }
        de: { label: Wasserflecken und Schlieren, for: "wasserfleck*, kalkfleck*, schlieren*, streifenfrei*, trockentuch" }
        fr: { label: Les traces d'eau, for: "traces d'eau, calcaire, sans traces, taches d'eau" }
        es: { label: Marcas de agua, for: "marcas de agua, manchas de cal, manchas de agua, sin marcas" }
        pt: { label: Manchas de água, for: "manchas de água, chuva ácida, marcas d'água, calcário" }
      stains:
        en: { label: Stains and smells, for: "stain, spill, odor, odour, smoke smell, pet hair, upholstery cleaner, deodor*", ignore: "stain resistant" }
        de: { label: Flecken und Gerüche, for: "fleckenentfern*, geruchsentfern*, gerüche, tierhaare, polsterreiniger" }
        fr: { label: Les taches et les odeurs, for: "détach*, mauvaises odeurs, poils d'animaux, taches tenaces, nettoyant tissus" }
        es: { label: Manchas y olores, for: "quitamanchas, malos olores, pelos de mascota, limpia tapicerías" }
        pt: { label: Manchas e odores, for: "tira manchas, odores, mau cheiro, pelos de pet, limpa estofados" }
      faded:
        en: { label: Faded trim, for: "faded, fading, trim restorer, restores plastic, dressing, back to black, yellowed, headlight restor*" }
        de: { label: Ausgeblichener Kunststoff, for: "ausgeblichen*, kunststoffpflege, kunststoffauffrisch*, vergilbt*, verblasst*" }
        fr: { label: Les plastiques ternis, for: "rénovateur plastique*, plastiques ternis, dressing, jauni*, décoloré*" }
        es: { label: Plásticos descoloridos, for: "descolorid*, restaurador de plásticos, renovador de plásticos, acondicionador de plásticos, amarillent*" }
        pt: { label: Plásticos desbotados, for: "desbotad*, revitalizador, renova plásticos, ressecad*, amarelad*" }
  area:
    kind: tick-any
    types: [wash, protect, tools]
    text: { en: "Which parts of the car need attention?", de: "Welche Bereiche möchten Sie pflegen?", fr: "Quelles parties voulez-vous entretenir ?", es: "¿Qué partes del coche quieres cuidar?", pt: "De quais partes do carro você quer cuidar?" }
    answers:
      paint:
        en: { label: Paintwork, for: "paint, paintwork, bodywork, clear coat, clearcoat, painted surface, car shampoo, car wax", ignore: "safe on paint, avoid paint*" }
        de: { label: Lack, for: "lack, lackpflege, lackoberfläche*, karosserie, autolack, klarlack" }
        fr: { label: La carrosserie, for: "carrosserie, peinture, vernis, surfaces peintes" }
        es: { label: Carrocería, for: "carrocería, pintura, barniz, superficies pintadas" }
        pt: { label: Pintura, for: "pintura, lataria, verniz, carroceria" }
      wheels:
        en: { label: Wheels and tyres, for: "wheel, alloy, rim, tyre, tire, brake dust, sidewall", ignore: "steering wheel" }
        de: { label: Felgen und Reifen, for: "*felge*, reifen*, bremsstaub, räder" }
        fr: { label: Les jantes et les pneus, for: "jante, pneu, roue, poussière de frein" }
        es: { label: Llantas y neumáticos, for: "llanta, neumático, rueda, limpiallantas" }
        pt: { label: Rodas e pneus, for: "roda, pneu, pretinho, caixa de roda" }
      glass:
        en: { label: Glass, for: "glass, windscreen, windshield, window, rain repellent", ignore: "glass like, avoid glass" }
        de: { label: Scheiben, for: "scheiben*, glas, glasreiniger, windschutzscheibe, frontscheibe" }
        fr: { label: Les vitres, for: "vitre, pare brise, vitrage, anti pluie" }
        es: { label: Cristales, for: "cristales, parabrisas, lunas, limpiacristales, vidrio" }
        pt: { label: Vidros, for: "vidro, para brisa, limpa vidros, cristalizador de vidros" }
      interior:
        en: { label: Dashboard and trim, for: "dashboard, dash, interior, cockpit, plastic trim, console, door panel" }
        de: { label: Cockpit und Kunststoff, for: "cockpit*, armatur*, innenraum*, kunststoff*" }
        fr: { label: L'habitacle, for: "habitacle, tableau de bord, intérieur, plastiques" }
        es: { label: Salpicadero e interior, for: "salpicadero, interior, tablero, plásticos" }
        pt: { label: Painel e interior, for: "painel, interior, plásticos, console" }
      seats:
        en: { label: Seats and carpets, for: "upholstery, seat, carpet, leather, fabric, alcantara, floor mat" }
        de: { label: Sitze und Teppiche, for: "polster*, sitze, teppich*, leder*, alcantara" }
        fr: { label: Les sièges et les tapis, for: "siège, sellerie, moquette, cuir, tissu, alcantara" }
        es: { label: Asientos y alfombrillas, for: "tapicería, asiento, moqueta, cuero, alfombrilla" }
        pt: { label: Bancos e carpetes, for: "estofado, banco, carpete, couro, tecido" }
      engine:
        en: { label: Engine bay, for: "engine bay, engine cleaner, engine degreaser, under the hood, under the bonnet" }
        de: { label: Motorraum, for: "motorraum*, motorreiniger, motorwäsche, kaltreiniger" }
        fr: { label: Le moteur, for: "compartiment moteur, nettoyant moteur, dégraissant moteur" }
        es: { label: Motor, for: "vano motor, limpia motores, desengrasante de motor" }
        pt: { label: Motor, for: "cofre do motor, limpa motor, lavagem de motor, verniz de motor" }
  vehicle:
    kind: pick-one
    types: [tyres, maintenance, electronics, interior, exterior]
    text: { en: "What do you drive?", de: "Was für ein Fahrzeug fahren Sie?", fr: "Quel véhicule conduisez-vous ?", es: "¿Qué vehículo conduces?", pt: "Que veículo você dirige?" }
    all: { en: "all vehicles, any vehicle, universal fit, most vehicles, all vehicle types", de: "alle fahrzeuge, universell passend, jedes fahrzeug", fr: "tous véhicules, tous les véhicules, tout véhicule", es: "todos los vehículos, cualquier vehículo, todo tipo de vehículos", pt: "todos os veículos, qualquer veículo" }
    answers:
      car:
        en: { label: A car, for: "passenger car, sedan, saloon, hatchback, estate car, coupe, city car, small car, family car, sports car" }
        de: { label: Pkw, for: "pkw, limousine, kleinwagen, kombi, kompaktwagen" }
        fr: { label: Une voiture, for: "berline, citadine, break, tourisme, coupé" }
        es: { label: Un turismo, for: "turismo, berlina, utilitario, sedán, compactos" }
        pt: { label: Carro de passeio, for: "carro de passeio, veículos de passeio, sedã, sedan, hatch" }
      suv:
        en: { label: An SUV or 4x4, for: "suv, 4x4, crossover, 4wd, jeep, cuv" }
        de: { label: SUV oder Geländewagen, for: "suv, geländewagen, 4x4, crossover" }
        fr: { label: Un SUV ou un 4x4, for: "suv, 4x4, crossover" }
        es: { label: Un SUV o todoterreno, for: "suv, 4x4, todoterreno, crossover" }
        pt: { label: SUV ou 4x4, for: "suv, 4x4, jipe, crossover" }
      van:
        en: { label: A van or pickup, for: "van, pickup, truck, light truck, commercial vehicle" }
        de: { label: Transporter oder Pick-up, for: "transporter, pickup, pick up, nutzfahrzeug*, llkw" }
        fr: { label: Un utilitaire ou un pick-up, for: "utilitaire, camionnette, fourgon, pick up" }
        es: { label: Una furgoneta o pick-up, for: "furgoneta, pick up, camioneta, vehículo comercial" }
        pt: { label: Van ou picape, for: "van, picape, caminhonete, furgão" }
      camper:
        en: { label: A motorhome or caravan, for: "motorhome, caravan, camper, campervan, rv" }
        de: { label: Wohnmobil oder Wohnwagen, for: "wohnmobil*, wohnwagen, caravan*, camper" }
        fr: { label: Un camping-car, for: "camping car, caravane, van aménagé" }
        es: { label: Una autocaravana, for: "autocaravana, caravana, camper" }
        pt: { label: Motorhome ou trailer, for: "motorhome, trailer, camper" }
      motorbike:
        en: { label: A motorbike, for: "motorcycle, motorbike, scooter, moped" }
        de: { label: Motorrad, for: "motorrad*, motorräder, motorroller" }
        fr: { label: Une moto, for: "moto, scooter, deux roues" }
        es: { label: Una moto, for: "moto, motocicleta, scooter" }
        pt: { label: Moto, for: "moto, motocicleta, scooter" }
  driving:
    kind: tick-any
    types: [tyres, maintenance, electronics, interior, exterior]
    text: { en: "How do you use your vehicle?", de: "Wie nutzen Sie Ihr Fahrzeug?", fr: "Comment utilisez-vous votre véhicule ?", es: "¿Cómo usas tu vehículo?", pt: "Como você usa seu veículo?" }
    answers:
      town:
        en: { label: Around town, for: "commut*, city driving, urban, stop and go, stop start, daily driv*, short trips" }
        de: { label: In der Stadt, for: "stadtverkehr, kurzstrecke*, pendl*, start stopp" }
        fr: { label: En ville, for: "en ville, urbain*, petits trajets, trajets quotidiens" }
        es: { label: Por ciudad, for: "ciudad, urban*, trayectos cortos, uso diario" }
        pt: { label: Na cidade, for: "cidade, urban*, trajetos curtos, dia a dia" }
      trips:
        en: { label: Long journeys, for: "road trip, long journey, long trip, long drive, long distance, motorway, highway, touring, extra luggage" }
        de: { label: Lange Fahrten, for: "langstrecke*, autobahn*, urlaub*, lange fahrten, vielfahrer" }
        fr: { label: Longs trajets, for: "longs trajets, autoroute, vacances, longue distance" }
        es: { label: Viajes largos, for: "viajes largos, autopista, vacaciones, largas distancias" }
        pt: { label: Viagens longas, for: "viagem, viagens, rodovia, longas distâncias" }
      family:
        en: { label: With children or pets, for: "kids, dog, muddy paws, with children, child seat, family car, family trip, pets on board, pet hair, pet owner", likely: "pet", ignore: "reach of children, away from children, family owned, family business" }
        de: { label: Mit Kindern oder Tieren, for: "hund, hunde*, haustier*, mit kindern, kindersitz, familienauto", ignore: "reichweite von kindern, hände von kindern" }
        fr: { label: Avec enfants ou animaux, for: "chien, animaux, avec des enfants, siège enfant, en famille", ignore: "portée des enfants" }
        es: { label: Con niños o mascotas, for: "perro, mascota, con niños, silla infantil, en familia", ignore: "alcance de los niños" }
        pt: { label: Com crianças ou pets, for: "cachorro, pet, com crianças, cadeirinha, em família", ignore: "alcance de crianças, alcance das crianças" }
      loads:
        en: { label: Carrying and towing, for: "towing, trailer, heavy load, hauling, payload, extra load, kayak, carry bikes, carry skis, bike rack, ski rack", likely: "bikes, skis" }
        de: { label: Transport und Anhänger, for: "anhänger*, schwere lasten, zuladung, fahrräder, ski" }
        fr: { label: Chargement et remorquage, for: "remorqu*, charges lourdes, attelage, vélos, skis" }
        es: { label: Carga y remolque, for: "remolque, cargas pesadas, bicicletas, esquís" }
        pt: { label: Carga e reboque, for: "reboque, cargas pesadas, bicicletas, carretinha" }
      winter:
        en: { label: In snow and frost, for: "winter, snow, ice, frost, freezing, cold start, slush", ignore: "protect from frost, protect from freezing, keep from freezing, snow foam" }
        de: { label: Bei Schnee und Frost, for: "winter*, schnee*, frost*, kaltstart*", ignore: "vor frost schützen" }
        fr: { label: Par neige et gel, for: "hiver*, neige, givre, verglas, démarrage à froid", ignore: "craint le gel, abri du gel" }
        es: { label: Con nieve y heladas, for: "invierno, nieve, hielo, helada, arranque en frío" }
        pt: { label: No frio, for: "inverno, geada, neve, partida a frio" }
      off-road:
        en: { label: Off road, for: "off road, offroad, overland*, trail, all terrain, dirt road" }
        de: { label: Im Gelände, for: "gelände, offroad*, feldweg*, all terrain" }
        fr: { label: En tout-terrain, for: "tout terrain, off road, hors piste, chemins de terre" }
        es: { label: Fuera del asfalto, for: "off road, fuera del asfalto, caminos de tierra, all terrain" }
        pt: { label: Fora de estrada, for: "off road, fora de estrada, trilha, estrada de terra" }
  approach:
    kind: pick-one
    types: [wash, protect, tools]
    text: { en: "How do you like to look after your car?", de: "Wie pflegen Sie Ihr Auto am liebsten?", fr: "Comment aimez-vous entretenir votre voiture ?", es: "¿Cómo prefieres cuidar tu coche?", pt: "Como você prefere cuidar do carro?" }
    answers:
      quick:
        en: { label: Quick and easy, for: "spray and wipe, quick detailer, waterless, rinseless, wipes, all in one, in minutes, ready to use, beginner, spray on wipe off", likely: "spray on, wipe off" }
        de: { label: Schnell und einfach, for: "aufsprühen, sprühversiegelung, gebrauchsfertig*, all in one, schnellpflege, einsteiger*" }
        fr: { label: Vite et bien, for: "prêt à l'emploi, sans eau, sans rinçage, tout en un, lingette, express" }
        es: { label: Rápido y fácil, for: "listo para usar, sin agua, sin aclarado, todo en uno, toallita" }
        pt: { label: Rápido e fácil, for: "pronto para uso, lavagem a seco, sem enxágue, tudo em um, aplicação rápida" }
      hand:
        en: { label: "Thoroughly, by hand", for: "by hand, hand wash*, hand appl*, two bucket, wash mitt, paste wax, enthusiast" }
        de: { label: Gründlich von Hand, for: "handwäsche, von hand, handpolitur, zwei eimer, hartwachs" }
        fr: { label: "Soigneusement, à la main", for: "à la main, lavage manuel, deux seaux, cire en pâte, passionné*" }
        es: { label: A fondo y a mano, for: "a mano, lavado manual, dos cubos, cera en pasta, entusiasta" }
        pt: { label: "Com capricho, à mão", for: "à mão, lavagem manual, dois baldes, cera em pasta, aplicação manual" }
      pro:
        en: { label: Like a professional, for: "professional use, professional detailer, pro grade, professional grade, machine polish*, dual action, rotary, paint correction" }
        de: { label: Wie ein Profi, for: "profi*, aufbereiter, poliermaschine, exzenter*, maschinenpolitur" }
        fr: { label: Comme un pro, for: "usage professionnel, polisseuse, orbitale, rotative, professionnels du detailing" }
        es: { label: Como un profesional, for: "uso profesional, pulidora, rotorbital, rotativa, a máquina" }
        pt: { label: Como um profissional, for: "uso profissional, politriz, roto orbital, rotativa, linha profissional" }
  matters:
    kind: tick-any
    types: [wash, protect, tools, maintenance, electronics, interior, exterior]
    text: { en: "What matters most to you?", de: "Was ist Ihnen am wichtigsten?", fr: "Qu'est-ce qui compte le plus pour vous ?", es: "¿Qué es lo más importante para ti?", pt: "O que é mais importante para você?" }
    answers:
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
      compact:
        en: { label: Saves space, for: "compact, space saving, saves space, foldable, folding, folds flat, collapsible, stackable, small spaces, slimline, easy to store, pocket sized" }
        de: { label: Platzsparend, for: "platzsparend*, kompakt*, klappbar*, faltbar*, stapelbar*, zusammenklappbar*, wenig platz" }
        fr: { label: Peu encombrant, for: "compact*, gain de place, peu encombrant*, pliable, pliant*, empilable, petits espaces" }
        es: { label: Ocupa poco, for: "compact*, ahorra espacio, ocupa poco, plegable, apilable, espacios pequeños" }
        pt: { label: Ocupa pouco espaço, for: "compact*, economiza espaço, pouco espaço, dobráve*, empilháve*, espaços pequenos" }
      weather:
        en: { label: Water-resistant, for: "waterproof, water resistant, weatherproof, weather resistant, splash proof, water repellent, rainproof, ip67, ip68, ipx7" }
        de: { label: Wasserfest, for: "wasserdicht*, wasserfest*, wasserabweisend*, wetterfest*, spritzwassergeschützt*, ip67, ip68" }
        fr: { label: Résistant à l'eau, for: "étanche, imperméable, résistant* à l'eau, déperlant*, waterproof, ip67, ip68" }
        es: { label: Resistente al agua, for: "impermeable, resistente al agua, sumergible, a prueba de agua, ip67, ip68" }
        pt: { label: Resistente à água, for: "impermeáve*, resistente à água, à prova d'água, ip67, ip68" }
      gentle:
        en: { label: Gentle on surfaces, for: "ph neutral, ph balanced, acid free, non abrasive, scratch free, wax safe, won't scratch" }
        de: { label: Materialschonend, for: "ph neutral*, säurefrei*, materialschonend*, kratzerfrei*" }
        fr: { label: Doux pour les surfaces, for: "ph neutre, sans acide, non abrasif" }
        es: { label: Suave con las superficies, for: "ph neutro, sin ácidos, no abrasivo" }
        pt: { label: Suave nas superfícies, for: "ph neutro, sem ácido, não abrasivo" }
      exact:
        en: { label: Made to fit, for: "custom fit, tailored fit, vehicle specific, direct fit, oem fit, fit perfectly, fits perfectly" }
        de: { label: Passgenau, for: "passgenau*, fahrzeugspezifisch*, maßgefertigt*" }
        fr: { label: Sur mesure, for: "sur mesure, spécifique au véhicule, ajustement parfait" }
        es: { label: A medida, for: "a medida, ajuste perfecto, específico para" }
        pt: { label: Sob medida, for: "sob medida, encaixe perfeito, específico para" }
