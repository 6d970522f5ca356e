# Bicycles, parts, riding kit and accessories.
name: { en: Cycling, de: Radsport, fr: Vélo, es: Ciclismo, pt: Ciclismo }
about:
  en: "bike, bicycle, cycling, cyclist, mtb, ebike, derailleur, groupset, sram, crankset, seatpost, bottom bracket, chainring, 700c, bib shorts, singletrack, pedalling, pedaling"
  de: "fahrrad*, rennrad*, mountainbike*, radsport, radfahr*, pedelec, schaltwerk, sattelstütze, kettenschaltung, tretlager"
  fr: "vélo, cyclisme, cycliste, vtt, vtc, dérailleur, pédalier, tige de selle, cuissard"
  es: "bicicleta, bici, ciclismo, ciclista, mtb, desviador, bielas, tija, sillín"
  pt: "bicicleta, bike, ciclismo, ciclista, mtb, pedivela, canote, selim, câmbio traseiro, pedalada"
types:
  bikes:
    en: { label: Bikes, for: "bike, bicycle, road bike, mountain bike, gravel bike, hybrid bike, city bike, folding bike, kids bike, balance bike, bmx, hardtail, fixie, beach cruiser, frameset, touring bike, cargo bike, cyclocross bike, fat bike, triathlon bike, tandem, tricycle, trike, unicycle, bike frame", ignore: "exercise bike" }
    de: { label: Fahrräder, for: "fahrrad, fahrräder, rennrad, mountainbike, gravelbike, trekkingrad, citybike, faltrad, kinderfahrrad, bmx, rennräder, hollandrad, kinderrad, jugendrad, damenrad, herrenrad, klapprad, lastenrad, crossrad, rahmenset" }
    fr: { label: Vélos, for: "vélo, vélo de route, vtt, vtc, vélo gravel, vélo de ville, vélo pliant, draisienne, bmx, vélo enfant, vélo cargo, kit cadre, bicyclette" }
    es: { label: Bicicletas, for: "bicicleta, bici, bicicleta de carretera, bicicleta de montaña, bicicleta plegable, bmx, bicicleta de ruta, bicicleta infantil, bicicleta urbana, bicicleta de paseo, triciclo" }
    pt: { label: Bicicletas, for: "bicicleta, bike, mountain bike, bicicleta speed, bicicleta dobrável, bmx, bicicleta de estrada, bicicleta de montanha, bicicleta infantil, bicicleta btt, triciclo" }
  e-bikes:
    en: { label: Electric bikes, for: "electric bike, electric bicycle, e bike, ebike, emtb, e mtb, electric mountain bike, electric cargo bike, electric folding bike, pedelec, electric trike, electric city bike, electric hybrid bike, electric road bike, electric gravel bike, electric fat bike, e cargo bike, electric scooter, e scooter" }
    de: { label: E-Bikes, for: "e bike, ebike, pedelec, elektrofahrrad, e mountainbike, e mtb, e lastenrad, elektrofahrräder, elektrorad, e trekkingrad, e citybike, e klapprad" }
    fr: { label: Vélos électriques, for: "vélo électrique, vae, vtt électrique, vtc électrique, vttae, vélo cargo électrique, vélo à assistance électrique, vélo de ville électrique, vélo pliant électrique, trottinette électrique" }
    es: { label: Bicicletas eléctricas, for: "bicicleta eléctrica, bici eléctrica, e bike, ebike, mtb eléctrica, patinete eléctrico, monopatín eléctrico, scooter eléctrico" }
    pt: { label: Bicicletas elétricas, for: "bicicleta elétrica, bike elétrica, e bike, ebike, e mtb, patinete elétrico, trotinete elétrica, bicicleta eléctrica" }
  helmets:
    en: { label: Helmets, for: "helmet, bike helmet, bicycle helmet, cycling helmet, cycle helmet, mtb helmet, road helmet, mountain bike helmet, kids helmet, bmx helmet, aero helmet, commuter helmet, urban helmet" }
    de: { label: Helme, for: "helm, fahrradhelm*, radhelm*, mtb helm, rennradhelm*, kinderhelm*, cityhelm*, fullface helm" }
    fr: { label: Casques, for: "casque, casque vélo, casque de vélo, casque vtt, casque route, casque enfant, casque urbain, casque bmx" }
    es: { label: Cascos, for: "casco, casco de bicicleta, casco de ciclismo, casco mtb, casco de bici, casco de carretera, casco de ruta, casco para bicicleta, casco urbano" }
    pt: { label: Capacetes, for: "capacete, capacete de ciclismo, capacete de bike, capacete mtb, capacete bike, capacete de bicicleta, capacete de estrada, capacete btt, capacete infantil" }
  clothing:
    en: { label: Clothing, for: "cycling jersey, bike jersey, mtb jersey, sleeve jersey, bib shorts, bib tights, bibs, cycling shorts, mtb shorts, cycling jacket, cycling gilet, cycling gloves, bike gloves, cycling socks, arm warmer, leg warmer, overshoes, skinsuit, bibshorts, bib knickers, padded shorts, liner shorts, bike shorts, cycling tights, cycling trousers, mtb pants, cycling vest, cycling cap, cycling mitts, cycling base layer, mtb gloves, knee warmer, toe covers, shoe covers, trisuit, tri suit" }
    de: { label: Bekleidung, for: "radtrikot*, fahrradtrikot*, radhose*, trägerhose*, fahrradhose*, fahrradjacke*, fahrradhandschuh*, armlinge, beinlinge, radjacke*, radweste*, radhandschuh*, radsocken, radmütze, überschuhe, knielinge, windweste" }
    fr: { label: Vêtements, for: "cuissard, maillot vélo, maillot de cyclisme, maillot vtt, veste vélo, gants vélo, manchettes, couvre chaussures, jambières, short vtt, collant vélo, chaussettes vélo, casquette vélo, trifonction" }
    es: { label: Ropa, for: "maillot, culotte ciclismo, culote, chaqueta de ciclismo, guantes de ciclismo, manguitos, perneras, jersey de ciclismo, tricota, badana, calza de ciclismo, licra de ciclismo, chaleco de ciclismo, calcetines de ciclismo, cubrezapatillas" }
    pt: { label: Vestuário, for: "camisa de ciclismo, bermuda de ciclismo, bretelle, jaqueta de ciclismo, luva de ciclismo, manguito, pernito, camisola de ciclismo, calções de ciclismo, calça de ciclismo, colete de ciclismo, meia de ciclismo, macaquinho de ciclismo" }
  shoes:
    en: { label: Cycling shoes, for: "cycling shoe, bike shoe, mtb shoe, road cycling shoe, mountain bike shoe, gravel shoe, spd shoe, clipless shoe, road shoe, triathlon shoe, flat pedal shoe, cycling boot, pedal cleats, spd cleats" }
    de: { label: Radschuhe, for: "radschuh*, fahrradschuh*, rennradschuh*, mtb schuh*, klickschuh*, gravelschuh*, schuhplatten, pedalplatten" }
    fr: { label: Chaussures de vélo, for: "chaussures vélo, chaussures de vélo, chaussures vtt, chaussures de cyclisme, chaussures route, chaussures gravel, cales de pédales" }
    es: { label: Zapatillas de ciclismo, for: "zapatillas de ciclismo, zapatillas ciclismo, zapatillas mtb, zapatillas de carretera, zapatos de ciclismo, zapatillas de ruta, zapatillas gravel, calas" }
    pt: { label: Sapatilhas de ciclismo, for: "sapatilha de ciclismo, sapatilha ciclismo, sapatilha mtb, sapatilha speed, sapatos de ciclismo, sapatos btt, taquinho" }
  wheels:
    en: { label: Wheels and tyres, for: "bike tyre, bike tire, bicycle tire, road tyre, road tire, mtb tyre, mtb tire, gravel tyre, gravel tire, wheelset, front wheel, rear wheel, inner tube, clincher, rim tape, bike wheel, bicycle wheel, bike rim, bike tube, tubeless tyre, tubeless tire, tubular tyre, tubeless valve, tubeless sealant, tyre sealant, tire sealant, presta valve, spokes, front hub, rear hub, freehub, thru axle, quick release skewer" }
    de: { label: Laufräder und Reifen, for: "fahrradreifen, faltreifen, drahtreifen, laufradsatz, vorderrad, hinterrad, fahrradschlauch, rennradreifen, mtb reifen, laufräder, felgenband, speichen, *nabe, dichtmilch, steckachse" }
    fr: { label: Roues et pneus, for: "pneu vélo, pneu vtt, pneu route, pneu gravel, paire de roues, chambre à air, boyau, roue avant, roue arrière, moyeu, fond de jante, valve tubeless, liquide préventif" }
    es: { label: Ruedas y cubiertas, for: "cubierta mtb, cubierta de carretera, cubierta gravel, juego de ruedas, cámara de aire, llanta para bicicleta, cubierta de bicicleta, rueda delantera, rueda trasera, buje, fondo de llanta, líquido tubeless, válvula tubeless" }
    pt: { label: Rodas e pneus, for: "pneu de bicicleta, pneu mtb, pneu speed, par de rodas, câmara de ar, pneu btt, pneu de estrada, roda dianteira, roda traseira, cubo dianteiro, cubo traseiro, fita de aro, selante tubeless" }
  parts:
    en: { label: Parts, for: "saddle, bike seat, pedals, handlebar, seatpost, dropper post, derailleur, cassette, crankset, chainring, bike chain, speed chain, shifter, groupset, bottom bracket, brake lever, suspension fork, bar tape, grips, bike stem, mtb stem, road stem, headset spacer, threadless headset, seat post, seat clamp, crank, crank arm, chainset, freewheel, sprocket, chain guide, chain link, jockey wheel, derailleur hanger, gear cable, shift cable, brake cable, brake caliper, brake rotor, disc rotor, disc brake pads, brake blocks, rear shock, rigid fork, bar ends, riser bar, drop bar, aero bars" }
    de: { label: Fahrradteile, for: "sattel, fahrradsattel, pedale, lenker, vorbau, sattelstütze, schaltwerk, kassette, fahrradkette, federgabel, kurbel, kettenblatt, innenlager, steuersatz, umwerfer, schalthebel, schaltauge, schaltzug, bremshebel, bremszug, lenkerband, lenkergriffe, sattelklemme, ritzel, kurbelgarnitur" }
    fr: { label: Pièces, for: "selle, pédales, guidon, potence, tige de selle, dérailleur, cassette, pédalier, fourche, cintre vtt, cintre route, jeu de direction, boîtier de pédalier, manivelle, chaîne vélo, levier de frein, patins de frein, ruban de cintre, patte de dérailleur" }
    es: { label: Componentes, for: "sillín, pedales, manillar, tija, desviador, cassette, bielas, horquilla de suspensión, manubrio, asiento de bicicleta, pedalier, piñón, cadena de bicicleta, cambio trasero, descarrilador, maneta de freno, zapatas de freno, cinta de manillar, puños mtb" }
    pt: { label: Peças, for: "selim, pedal, pedais, guidão, canote, câmbio traseiro, cassete, pedivela, manopla, guiador, espigão, avanço, pedaleiro, movimento central, caixa de direção, corrente de bicicleta, câmbio dianteiro, desviador, manete de freio, fita de guidão, gancheira" }
  accessories:
    en: { label: Accessories, for: "bike light, bicycle light, bike lock, u lock, d lock, bike pump, floor pump, mini pump, pannier, saddle bag, frame bag, handlebar bag, bottle cage, mudguard, bike computer, bike rack, bike bell, kickstand, turbo trainer, bike trainer, chain lube, bike stand, front light, rear light, cable lock, chain lock, folding lock, track pump, shock pump, co2 inflator, tyre lever, tire lever, puncture repair kit, patch kit, chain tool, bike tool, bike cleaner, workstand, repair stand, bike fender, bike basket, bike trailer, bike carrier, bike cover, bike bag, bike mirror, bike bottle, bidon, top tube bag, rear rack, child bike seat, training wheels, stabilisers, cycling computer, power meter, cadence sensor, smart trainer" }
    de: { label: Zubehör, for: "fahrradlicht, fahrradschloss, bügelschloss, fahrradpumpe, fahrradtasche*, satteltasche*, flaschenhalter, schutzblech*, fahrradcomputer, rollentrainer, fahrradbeleuchtung, rücklicht, faltschloss, kettenschloss, kabelschloss, standpumpe, minipumpe, gepäckträger, fahrradkorb, fahrradanhänger, fahrradklingel, fahrradständer, lenkertasche*, rahmentasche*, flickzeug, reifenheber, kettenöl, montageständer" }
    fr: { label: Accessoires, for: "éclairage vélo, antivol vélo, pompe à vélo, sacoche vélo, sacoche de selle, porte bidon, garde boue, compteur vélo, home trainer, antivol, pompe à pied, porte bagages, panier vélo, remorque vélo, porte vélo, sonnette vélo, béquille vélo, sacoche de cadre, sacoche de guidon, démonte pneu, rustines, lubrifiant chaîne, pied d'atelier" }
    es: { label: Accesorios, for: "luz de bicicleta, candado de bicicleta, bomba de pie, alforja, portabidón, guardabarros, ciclocomputador, bolsa de sillín, luz trasera, luz delantera, inflador, portabicicletas, portaequipajes, caramañola, ánfora de ciclismo, timbre de bicicleta, pata de cabra, desmontables, tronchacadenas, lubricante de cadena, rodillo de entrenamiento" }
    pt: { label: Acessórios, for: "farol de bike, cadeado de bike, bomba de ar, alforje, caramanhola, ciclocomputador, rolo de treino, bolsa de selim, luz traseira, luz dianteira, bagageiro de bike, paralama de bike, guarda lamas, suporte de caramanhola, porta bidão, bolsa de quadro, kit remendo, lubrificante de corrente, transbike, descanso lateral" }
uses: [experience]
questions:
  pedals:
    kind: pick-one
    strict: true
    types: [shoes]
    text: { en: "Which pedals do you use?", de: "Welche Pedale fahren Sie?", fr: "Quelles pédales utilisez-vous ?", es: "¿Qué pedales usas?", pt: "Qual pedal você usa?" }
    answers:
      flat:
        en: { label: Flat pedals, for: "flat pedal, platform pedal, flat shoe", likely: "flats" }
        de: { label: Plattformpedale, for: "plattformpedal*, flatpedal*, flat pedal, flat" }
        fr: { label: Pédales plates, for: "pédales plates, flat, plateforme" }
        es: { label: Pedales de plataforma, for: "plataforma, pedales planos, flat" }
        pt: { label: Pedal plataforma, for: "plataforma, flat, sem clip" }
      two-bolt:
        en: { label: Two-bolt cleats (SPD), for: "spd, 2 bolt, two bolt, 2 hole, recessed cleat, crankbrothers", ignore: "spd sl" }
        de: { label: SPD-Klickpedale, for: "spd, 2 loch, zweiloch, crankbrothers", ignore: "spd sl" }
        fr: { label: Cales VTT (SPD), for: "spd, 2 trous, cales vtt, crankbrothers", ignore: "spd sl" }
        es: { label: Calas de montaña (SPD), for: "spd, 2 tornillos, calas mtb, crankbrothers", ignore: "spd sl" }
        pt: { label: Clip de MTB (SPD), for: "spd, 2 furos, taco mtb, crankbrothers", ignore: "spd sl" }
      three-bolt:
        en: { label: Three-bolt road cleats, for: "spd sl, 3 bolt, three bolt, 3 hole, look keo, look delta, road cleat" }
        de: { label: Rennrad-Klickpedale, for: "spd sl, 3 loch, dreiloch, look keo" }
        fr: { label: Cales route, for: "spd sl, 3 trous, cales route, look keo" }
        es: { label: Calas de carretera, for: "spd sl, 3 tornillos, calas de carretera, look keo" }
        pt: { label: Clip de speed, for: "spd sl, 3 furos, taco speed, look keo" }
  riding:
    kind: tick-any
    types: [bikes, e-bikes, helmets, clothing, shoes, wheels, parts]
    text: { en: "What kind of riding do you do?", de: "Wo sind Sie mit dem Rad unterwegs?", fr: "Quelle est votre pratique du vélo ?", es: "¿Qué tipo de ciclismo practicas?", pt: "Que tipo de pedal você faz?" }
    answers:
      commuting:
        en: { label: Town and commuting, for: "commut*, city, urban, around town, errands, city streets, campus, in traffic, ride to work, cycle to work, riding to work, cycling to work, bike to work", likely: "to work", ignore: "cycle to work scheme" }
        de: { label: Stadt und Arbeitsweg, for: "stadt*, city*, pendl*, pendel*, arbeitsweg, zur arbeit, urban, urbane*, alltagsrad, stadtverkehr", likely: "urban*" }
        fr: { label: Ville et trajets quotidiens, for: "ville, urbain*, vélotaf*, trajets quotidiens, domicile travail, aller au travail, déplacements quotidiens" }
        es: { label: Ciudad y trayectos diarios, for: "ciudad, urban*, ir al trabajo, desplazamientos diarios, commuting, movilidad urbana, uso diario, al trabajo" }
        pt: { label: Cidade e deslocamentos, for: "cidade, urban*, ir ao trabalho, deslocamento, dia a dia, mobilidade urbana, uso diário" }
      leisure:
        en: { label: Leisurely rides, for: "leisure*, recreational, bike path, cycle path, towpath, casual rid*, family rid*, cruiser, in the park, boardwalk" }
        de: { label: Gemütliche Ausflüge, for: "freizeit*, radweg*, ausflug, ausflüge, gemütlich*, genussradler, radtour*, familientour*, cruiser" }
        fr: { label: Balades, for: "balade, loisir, promenade, piste cyclable, voie verte, sortie en famille, chemin de halage" }
        es: { label: Paseos, for: "paseo, pasear, ocio, carril bici, vía verde, recreativ*, ciclovía, ciclorruta" }
        pt: { label: Passeios, for: "passeio, lazer, ciclovia, recreativ*, no parque, pedalada em família", likely: "parque" }
      road:
        en: { label: Road cycling, for: "tarmac, sportive, gran fondo, peloton, criterium, club ride, century ride, roadie, road", ignore: "off road, dirt road, gravel road, fire road, forest road, ring road, road users, road spray, road grime, road salt, road debris, road legal, road safety, down the road, hit the road, side of the road, road trip" }
        de: { label: Rennrad, for: "rennrad*, straßenrennen, asphalt, road, radmarathon, gran fondo, peloton" }
        fr: { label: Route, for: "route, cyclosport*, bitume, peloton, road, gran fondo", ignore: "hors route" }
        es: { label: Carretera, for: "carretera, ciclismo de ruta, asfalto, gran fondo, road, ruta asfaltada, bicicleta de ruta, pelotón" }
        pt: { label: Estrada, for: "ciclismo de estrada, asfalto, road, pelotão, bike speed, bicicleta speed, bicicleta de estrada, gran fondo", likely: "speed" }
      gravel:
        en: { label: Gravel, for: "gravel, cyclocross, cx, all road, allroad, dirt road, mixed terrain, unpaved, forest road" }
        de: { label: Gravel, for: "gravel*, schotter*, cyclocross, allroad, feldweg*, waldweg*, forstweg*" }
        fr: { label: Gravel, for: "gravel, cyclo cross, cyclocross, allroad, chemins de terre, pistes forestières, chemins blancs" }
        es: { label: Gravel, for: "gravel, ciclocross, grava, allroad, pistas forestales, terracería, ripio, caminos de tierra" }
        pt: { label: Gravel, for: "gravel, ciclocross, cascalho, estradão, estrada de terra, terra batida" }
      mountain:
        en: { label: Mountain trails, for: "mtb, mountain bik*, singletrack, cross country, xc, all mountain, hardtail, off road, emtb, trail", ignore: "rail trail, paved trail, fork trail" }
        de: { label: Mountainbike-Trails, for: "mtb, mountainbik*, trail*, singletrail*, cross country, hardtail, all mountain, gelände*, xc" }
        fr: { label: VTT, for: "vtt, sentier, singletrack, cross country, all mountain, tout terrain, xc, trail, semi rigide" }
        es: { label: Montaña, for: "mtb, btt, montaña, sendero, trail, xc, cross country, all mountain, singletrack" }
        pt: { label: Trilhas, for: "mtb, mountain bike, trilha, cross country, xc, singletrack, btt, trilho, all mountain" }
      downhill:
        en: { label: Downhill and jumps, for: "downhill, dh, enduro, bike park, freeride, dirt jump, bmx, pump track, skatepark, slopestyle", ignore: "enduro bearing" }
        de: { label: Downhill und Bikepark, for: "downhill*, enduro*, bikepark*, freeride, bmx, pumptrack, dirt jump, slopestyle" }
        fr: { label: Descente et sauts, for: "dh, enduro, bike park, freeride, vtt de descente, bmx, pumptrack, dirt" }
        es: { label: Descenso y saltos, for: "dh, downhill, enduro, bike park, freeride, bmx, descenso, pump track, dirt" }
        pt: { label: Downhill e saltos, for: "downhill, dh, enduro, bike park, freeride, bmx, pump track, dirt" }
      touring:
        en: { label: Touring, for: "touring, bikepacking, trekking, multi day, audax, randonneur*, cycle tour, bike tour" }
        de: { label: Radreisen, for: "radreise*, trekking*, bikepacking, reiserad, mehrtagestour*" }
        fr: { label: Voyage à vélo, for: "cyclotourisme, bikepacking, trekking, voyage, itinérance" }
        es: { label: Cicloturismo, for: "cicloturismo, bikepacking, trekking, viaje, cicloviaje" }
        pt: { label: Cicloviagens, for: "cicloturismo, cicloviagem, bikepacking, viagem, audax" }
      cargo:
        en: { label: School runs and shopping, for: "cargo, longtail, school run, child seat, groceries, grocery run, weekly shop*, carry children, carry kids, nursery run", likely: "nursery", ignore: "cargo shorts, cargo bib, cargo pocket, cargo net" }
        de: { label: Kinder und Einkäufe, for: "lastenrad, lastenräder, lastenfahrrad, cargobike, longtail, kindersitz, kindertransport, wocheneinkauf, kita" }
        fr: { label: École et courses, for: "vélo cargo, biporteur, triporteur, longtail, siège enfant, transport d'enfants, faire les courses, crèche" }
        es: { label: Colegio y compras, for: "bicicleta de carga, bici de carga, longtail, silla infantil, portabebés, llevar a los niños, hacer la compra" }
        pt: { label: Escola e compras, for: "bicicleta cargueira, bicicleta de carga, longtail, cadeirinha, levar as crianças, fazer compras" }
      triathlon:
        en: { label: Triathlon, for: "triathlon, triathlete, time trial, ironman, aero bars, tt bike, tt position, tt helmet", likely: "tt" }
        de: { label: Triathlon, for: "triathl*, zeitfahr*, ironman" }
        fr: { label: Triathlon, for: "triathl*, contre la montre, clm, ironman" }
        es: { label: Triatlón, for: "triatl*, contrarreloj, crono, ironman" }
        pt: { label: Triatlo, for: "triatl*, triathlon, contrarrelógio, ironman" }
      indoor:
        en: { label: Indoor training, for: "turbo trainer, smart trainer, indoor cycling, indoor training, zwift, spin class, spin bike" }
        de: { label: Indoor-Training, for: "rollentrainer, indoor cycling, zwift, spinning" }
        fr: { label: Home-trainer, for: "home trainer, zwift, vélo d'intérieur" }
        es: { label: Rodillo, for: "rodillo, ciclo indoor, zwift, spinning" }
        pt: { label: Treino indoor, for: "rolo de treino, ciclismo indoor, zwift, spinning" }
  job:
    kind: tick-any
    broad: true
    text: { en: "What should it do for you?", de: "Wofür brauchen Sie es?", fr: "À quoi doit-il vous servir ?", es: "¿Para qué lo necesitas?", pt: "Para que você precisa?" }
    answers:
      assist:
        en: { label: Flatten the hills, for: "pedal assist, e bike, ebike, electric bike, mid drive, hub motor, flattens hills, thumb throttle, twist throttle", likely: "throttle" }
        de: { label: Am Berg anschieben, for: "e bike, pedelec, mittelmotor, tretunterstützung" }
        fr: { label: M'aider dans les côtes, for: "assistance électrique, vélo électrique, vae, moteur central" }
        es: { label: Ayudarme en las cuestas, for: "bicicleta eléctrica, pedaleo asistido, ebike, motor central" }
        pt: { label: Ajudar nas subidas, for: "bicicleta elétrica, pedal assistido, e bike, motor central" }
      protect:
        en: { label: Protect me in falls, for: "helmet, knee pad, elbow pad, body armor, body armour, impact protection, saved my head" }
        de: { label: Bei Stürzen schützen, for: "*helm, *protektor*, knieschoner" }
        fr: { label: Me protéger des chutes, for: "casque, genouillère, coudière, dorsale" }
        es: { label: Protegerme en caídas, for: "casco, rodillera, codera" }
        pt: { label: Proteger em quedas, for: "capacete, joelheira, cotoveleira" }
      wear:
        en: { label: Dress for the ride, for: "jersey, bib shorts, bib tights, chamois, cycling jacket, cycling shorts, gilet, cycling shoe, cycling gloves", likely: "gloves" }
        de: { label: Passend kleiden, for: "*trikot, radhose, trägerhose, sitzpolster, *handschuhe" }
        fr: { label: M'habiller pour rouler, for: "maillot, cuissard, veste vélo, gants" }
        es: { label: Vestirme para pedalear, for: "maillot, culotte, badana, guantes" }
        pt: { label: Vestir para pedalar, for: "camisa de ciclismo, bretelle, bermuda, luva" }
      carry:
        en: { label: Carry my things, for: "pannier, saddle bag, saddlebag, frame bag, handlebar bag, bottle cage, basket, bike trailer" }
        de: { label: Gepäck mitnehmen, for: "fahrradtasche, satteltasche, lenkertasche, flaschenhalter, *korb" }
        fr: { label: Transporter mes affaires, for: "sacoche, panier, porte bidon, remorque" }
        es: { label: Llevar mis cosas, for: "alforja, bolsa de sillín, portabidón, cesta" }
        pt: { label: Levar minhas coisas, for: "alforje, bolsa de selim, suporte de caramanhola, cesta" }
      lock:
        en: { label: Stop thieves, for: "bike lock, u lock, d lock, chain lock, cable lock, folding lock, anti theft, sold secure, thieves" }
        de: { label: Vor Diebstahl schützen, for: "*schloss, diebstahlschutz, diebstahlsicher*" }
        fr: { label: Éviter le vol, for: "antivol, cadenas, anti vol" }
        es: { label: Evitar robos, for: "candado, antirrobo, anti robo" }
        pt: { label: Evitar furtos, for: "cadeado, antifurto, trava u" }
      fix:
        en: { label: Fix and maintain, for: "puncture repair, patch kit, inner tube, multi tool, chain lube, degreaser, tyre lever, tire lever, repair stand, fix a flat, bike pump, floor pump, mini pump, track pump, hand pump", likely: "pump", ignore: "pump track" }
        de: { label: Reparieren und pflegen, for: "*pumpe, flickzeug, schlauch, kettenöl, montageständer" }
        fr: { label: Réparer et entretenir, for: "pompe, rustine, chambre à air, lubrifiant, multi outil" }
        es: { label: Reparar y mantener, for: "bomba, parches, lubricante, multiherramienta" }
        pt: { label: Consertar e cuidar, for: "bomba, remendo, câmara de ar, lubrificante" }
      upgrade:
        en: { label: Upgrade my bike, for: "wheelset, upgrade kit, great upgrade, replacement part, direct replacement, upgrade from stock, upgrade your bike" }
        de: { label: Mein Rad aufrüsten, for: "laufradsatz, upgrade, ersatzteil, nachrüst*" }
        fr: { label: Améliorer mon vélo, for: "paire de roues, upgrade, pièce de rechange" }
        es: { label: Mejorar mi bici, for: "juego de ruedas, upgrade, recambio" }
        pt: { label: Melhorar minha bike, for: "par de rodas, upgrade, peça de reposição" }
      track:
        en: { label: Track my rides, for: "bike computer, cycling computer, gps, power meter, cadence sensor, strava, speedometer" }
        de: { label: Fahrten aufzeichnen, for: "fahrradcomputer, gps, leistungsmesser, tacho" }
        fr: { label: Suivre mes sorties, for: "compteur, gps, capteur de puissance, strava" }
        es: { label: Registrar mis rutas, for: "ciclocomputador, gps, potenciómetro, strava" }
        pt: { label: Registrar meus pedais, for: "ciclocomputador, gps, medidor de potência, strava" }
  matters:
    kind: tick-any
    types: [bikes, e-bikes, helmets, clothing, shoes, wheels, parts]
    text: { en: "What matters most on a ride?", de: "Was ist Ihnen beim Fahren am wichtigsten?", fr: "Qu'est-ce qui compte le plus quand vous roulez ?", es: "¿Qué valoras más al pedalear?", pt: "O que mais importa na hora de pedalar?" }
    answers:
      speed:
        en: { label: Speed, for: "aero, aerodynamic*, racing, fast rolling, low rolling resistance, wind tunnel, power transfer, go faster, watts saved, race day, race ready, race bike, race fit, race proven", likely: "race" }
        de: { label: Tempo, for: "aero*, wettkampf*, race, windkanal, geringer rollwiderstand, kraftübertragung" }
        fr: { label: La vitesse, for: "aéro*, compétition, rendement, soufflerie, race" }
        es: { label: Velocidad, for: "aero*, competición, túnel de viento, baja resistencia a la rodadura, race" }
        pt: { label: Velocidade, for: "aero*, competição, túnel de vento, baixa resistência ao rolamento, race" }
      comfort:
        en: { label: Comfort, for: "all day comfort, endurance geometry, relaxed geometry, smooth ride, vibration damp*, pressure relief, ergonomic, plush, back pain, saddle sore, comfy, gel padding, gel pad, gel saddle, upright position, upright riding, upright ride", likely: "upright, gel" }
        de: { label: Komfort, for: "komfortab*, aufrecht*, ergonomisch*, gel, druckentlast*, bequem*" }
        fr: { label: Le confort, for: "position droite, position relevée, ergonomique, gel, filtre les vibrations, grand confort" }
        es: { label: Comodidad, for: "postura erguida, ergonómic*, gel, absorbe vibraciones, antiprostático, muy cómod*" }
        pt: { label: Conforto, for: "postura ereta, ergonômic*, gel, absorve vibrações, selim vazado, muito confortável" }
      weight:
        en: { label: Low weight, for: "lightweight, light weight, ultralight, superlight, featherweight, low weight, weight saving, carbon frame", likely: "titanium" }
        de: { label: Geringes Gewicht, for: "leichtgewicht*, ultraleicht*, superleicht*, geringes gewicht, carbonrahmen" }
        fr: { label: La légèreté, for: "léger, légère, légèreté, ultraléger, cadre carbone" }
        es: { label: Ligereza, for: "liger*, ultraliger*, livian*, bajo peso, cuadro de carbono" }
        pt: { label: Leveza, for: "leve, leveza, ultraleve, baixo peso, quadro de carbono" }
      tough:
        en: { label: Toughness, for: "durable, rugged, bombproof, hard wearing, heavy duty, puncture resistant, puncture protection, sturdy, tough enough, super tough, tough and", likely: "tough" }
        de: { label: Robustheit, for: "robust*, langlebig*, pannenschutz, strapazierfähig*, pannensicher*" }
        fr: { label: La solidité, for: "robuste, solide, anti crevaison, increvable, renforcé*" }
        es: { label: Resistencia, for: "robust*, durader*, antipinchazos, reforzad*" }
        pt: { label: Resistência, for: "robust*, durável, antifuro, reforçad*, durabilidade" }
      seen:
        en: { label: Being seen, for: "reflective, hi vis, hi viz, high visibility, be seen, integrated light, built in light, rear light, night riding", likely: "reflectors" }
        de: { label: Sichtbarkeit, for: "reflekt*, sichtbarkeit, rücklicht, lichtanlage, signalfarbe" }
        fr: { label: La visibilité, for: "réfléchissant*, haute visibilité, éclairage intégré, feu arrière, être vu" }
        es: { label: Visibilidad, for: "reflectante, alta visibilidad, luz trasera, luces integradas, ser visto" }
        pt: { label: Visibilidade, for: "refletiv*, alta visibilidade, luz traseira, sinalizador, pedal noturno" }
      upkeep:
        en: { label: Little upkeep, for: "low maintenance, maintenance free, belt drive, hub gear, internal gear, single speed, sealed bearing, easy to maintain" }
        de: { label: Wenig Wartung, for: "wartungsarm*, wartungsfrei*, riemenantrieb, nabenschaltung, singlespeed" }
        fr: { label: Peu d'entretien, for: "peu d'entretien, sans entretien, courroie, vitesses dans le moyeu, entretien facile" }
        es: { label: Poco mantenimiento, for: "bajo mantenimiento, sin mantenimiento, transmisión por correa, cambio interno, rodamientos sellados" }
        pt: { label: Pouca manutenção, for: "baixa manutenção, sem manutenção, transmissão por correia, câmbio interno, rolamentos selados" }
  bike-features:
    kind: tick-any
    types: [bikes, e-bikes]
    text: { en: "What would you like your bike to have?", de: "Was soll Ihr Fahrrad haben?", fr: "Que souhaitez-vous sur votre vélo ?", es: "¿Qué te gustaría que tuviera tu bici?", pt: "O que você quer na sua bike?" }
    answers:
      step-through:
        en: { label: Step-through frame, for: "step through, step thru, low step, easy to mount, open frame, low entry" }
        de: { label: Tiefer Einstieg, for: "tiefeinst*, tiefer einstieg, wave, easy entry" }
        fr: { label: Cadre bas, for: "cadre bas, cadre ouvert, enjambement bas, col de cygne" }
        es: { label: Cuadro bajo, for: "cuadro bajo, barra baja, cuadro abierto, entrada baja" }
        pt: { label: Quadro rebaixado, for: "quadro rebaixado, quadro baixo, step through, quadro aberto" }
      folding:
        en: { label: Folding frame, for: "folding, foldable, folds, fold up, collapsible", ignore: "folding tire, folding tyre, folding bead, folding pedal, folding lock" }
        de: { label: Faltbarer Rahmen, for: "faltrad, klapprad, faltbar*, klappbar*" }
        fr: { label: Cadre pliant, for: "pliant, pliable, se plie, cadre pliant" }
        es: { label: Cuadro plegable, for: "plegable, se pliega, plegado, plegada" }
        pt: { label: Quadro dobrável, for: "dobrável, dobráveis, dobrada" }
      suspension:
        en: { label: Suspension, for: "suspension, hardtail, rear shock, air fork, mm travel", against: "rigid fork", ignore: "suspension seatpost, suspension seat post, suspension corrected" }
        de: { label: Federung, for: "federgabel, vollgefedert*, fully, federweg, hardtail" }
        fr: { label: Suspension, for: "suspension, suspendu*, débattement, amortisseur, semi rigide" }
        es: { label: Suspensión, for: "suspensión, amortiguador, doble suspensión, mm de recorrido" }
        pt: { label: Suspensão, for: "suspensão, amortecedor, full suspension, mm de curso" }
      discs:
        en: { label: Disc brakes, for: "disc brake, disk brake, hydraulic disc, mechanical disc, hydraulic brake, disc", against: "rim brake, v brake, caliper brake, coaster brake", ignore: "disc wheel" }
        de: { label: Scheibenbremsen, for: "scheibenbrems*, disc, hydraulische bremsen", against: "felgenbremse*, v brake" }
        fr: { label: Freins à disque, for: "freins à disque, disque, disc, freins hydrauliques", against: "v brake, freins sur jante" }
        es: { label: Frenos de disco, for: "frenos de disco, disco, disc, frenos hidráulicos", against: "v brake, frenos de llanta" }
        pt: { label: Freios a disco, for: "freio a disco, disco, disc, freio hidráulico", against: "v brake" }
      carrying:
        en: { label: Rack or basket, for: "rack, basket, cargo, longtail", likely: "groceries", ignore: "car rack, roof rack, hitch rack, bus rack, bike rack, rack mount*, rack eyelet, rack compatible, rack ready" }
        de: { label: Gepäckträger oder Korb, for: "gepäckträger, korb, lastenrad, cargo*" }
        fr: { label: Porte-bagages ou panier, for: "porte bagages, panier, cargo, longtail" }
        es: { label: Portaequipajes o cesta, for: "portaequipajes, portabultos, cesta, transportín, cargo" }
        pt: { label: Bagageiro ou cesta, for: "bagageiro, cesta, cestinha, cargueira, garupa" }
      carbon:
        en: { label: Carbon frame, for: "carbon frame, full carbon, carbon fibre frame, carbon fiber frame, carbon frameset, carbon monocoque", against: "aluminium frame, aluminum frame, alloy frame, steel frame", ignore: "full carbon fork" }
        de: { label: Carbonrahmen, for: "carbonrahmen, vollcarbon, carbon rahmen, rahmen aus carbon" }
        fr: { label: Cadre en carbone, for: "cadre carbone, cadre en carbone, tout carbone, full carbone" }
        es: { label: Cuadro de carbono, for: "cuadro de carbono, cuadro carbono, full carbon, monocasco de carbono" }
        pt: { label: Quadro de carbono, for: "quadro de carbono, quadro em carbono, full carbon, quadro carbono" }
      range:
        en: { label: Long battery range, for: "long range, extended range, dual battery, range extender, 625wh, 625 wh, 750wh, 750 wh, 800wh, 800 wh" }
        de: { label: Große Reichweite, for: "große reichweite, hohe reichweite, dual battery, 625 wh, 750 wh, 800 wh" }
        fr: { label: Grande autonomie, for: "grande autonomie, longue autonomie, double batterie, 625 wh, 750 wh, 800 wh" }
        es: { label: Gran autonomía, for: "gran autonomía, larga autonomía, doble batería, 625 wh, 750 wh, 800 wh" }
        pt: { label: Grande autonomia, for: "grande autonomia, longa autonomia, bateria dupla, 625 wh, 750 wh, 800 wh" }
  child-age:
    kind: pick-one
    ordered: true
    types: [bikes]
    text: { en: "How old is the child?", de: "Wie alt ist das Kind?", fr: "Quel âge a l'enfant ?", es: "¿Qué edad tiene el niño o la niña?", pt: "Qual é a idade da criança?" }
    answers: # By age alone: folding bikes have children's wheel sizes too.
      two:
        en: { label: 2 to 3 years, for: "age 2, aged 2, age 3, aged 3, 2 to 4 years, 2 to 5 years, 3 to 5 years, 3 to 6 years, balance bike, age 2 to 4, age 2 to 5, age 3 to 5, age 3 to 6" }
        de: { label: 2 bis 3 Jahre, for: "ab 2 jahre*, 2 jährige*, ab 3 jahre*, 3 jährige*, 2 bis 4 jahre*, 2 bis 5 jahre*, 3 bis 5 jahre*, 3 bis 6 jahre*, kinderlaufrad, lauflernrad" }
        fr: { label: 2 à 3 ans, for: "dès 2 ans, à partir de 2 ans, dès 3 ans, à partir de 3 ans, 2 à 4 ans, 2 à 5 ans, 3 à 5 ans, 3 à 6 ans, draisienne" }
        es: { label: De 2 a 3 años, for: "a partir de 2 años, desde 2 años, a partir de 3 años, desde 3 años, 2 a 4 años, 2 a 5 años, 3 a 5 años, 3 a 6 años, bicicleta sin pedales" }
        pt: { label: De 2 a 3 anos, for: "a partir de 2 anos, idade 2, a partir de 3 anos, idade 3, 2 a 4 anos, 2 a 5 anos, 3 a 5 anos, 3 a 6 anos, bicicleta de equilíbrio" }
      four:
        en: { label: 4 to 5 years, for: "age 4, aged 4, age 5, aged 5, 4 to 6 years, 4 to 7 years, 5 to 7 years, 5 to 8 years, age 4 to 6, age 4 to 7, age 5 to 7, age 5 to 8" }
        de: { label: 4 bis 5 Jahre, for: "ab 4 jahre*, 4 jährige*, ab 5 jahre*, 5 jährige*, 4 bis 6 jahre*, 4 bis 7 jahre*, 5 bis 7 jahre*, 5 bis 8 jahre*" }
        fr: { label: 4 à 5 ans, for: "dès 4 ans, à partir de 4 ans, dès 5 ans, à partir de 5 ans, 4 à 6 ans, 4 à 7 ans, 5 à 7 ans, 5 à 8 ans" }
        es: { label: De 4 a 5 años, for: "a partir de 4 años, desde 4 años, a partir de 5 años, desde 5 años, 4 a 6 años, 4 a 7 años, 5 a 7 años, 5 a 8 años" }
        pt: { label: De 4 a 5 anos, for: "a partir de 4 anos, idade 4, a partir de 5 anos, idade 5, 4 a 6 anos, 4 a 7 anos, 5 a 7 anos, 5 a 8 anos" }
      six:
        en: { label: 6 to 7 years, for: "age 6, aged 6, age 7, aged 7, 6 to 8 years, 6 to 9 years, 7 to 9 years, 7 to 10 years, age 6 to 8, age 6 to 9, age 7 to 9, age 7 to 10" }
        de: { label: 6 bis 7 Jahre, for: "ab 6 jahre*, 6 jährige*, ab 7 jahre*, 7 jährige*, 6 bis 8 jahre*, 6 bis 9 jahre*, 7 bis 9 jahre*, 7 bis 10 jahre*" }
        fr: { label: 6 à 7 ans, for: "dès 6 ans, à partir de 6 ans, dès 7 ans, à partir de 7 ans, 6 à 8 ans, 6 à 9 ans, 7 à 9 ans, 7 à 10 ans" }
        es: { label: De 6 a 7 años, for: "a partir de 6 años, desde 6 años, a partir de 7 años, desde 7 años, 6 a 8 años, 6 a 9 años, 7 a 9 años, 7 a 10 años" }
        pt: { label: De 6 a 7 anos, for: "a partir de 6 anos, idade 6, a partir de 7 anos, idade 7, 6 a 8 anos, 6 a 9 anos, 7 a 9 anos, 7 a 10 anos" }
      eight:
        en: { label: 8 to 11 years, for: "age 8, aged 8, age 9, aged 9, 8 to 11 years, 8 to 12 years, 9 to 12 years, 9 to 13 years, age 8 to 11, age 8 to 12, age 9 to 12, age 9 to 13" }
        de: { label: 8 bis 11 Jahre, for: "ab 8 jahre*, 8 jährige*, ab 9 jahre*, 9 jährige*, 8 bis 11 jahre*, 8 bis 12 jahre*, 9 bis 12 jahre*, 9 bis 13 jahre*" }
        fr: { label: 8 à 11 ans, for: "dès 8 ans, à partir de 8 ans, dès 9 ans, à partir de 9 ans, 8 à 11 ans, 8 à 12 ans, 9 à 12 ans, 9 à 13 ans" }
        es: { label: De 8 a 11 años, for: "a partir de 8 años, desde 8 años, a partir de 9 años, desde 9 años, 8 a 11 años, 8 a 12 años, 9 a 12 años, 9 a 13 años" }
        pt: { label: De 8 a 11 anos, for: "a partir de 8 anos, idade 8, a partir de 9 anos, idade 9, 8 a 11 anos, 8 a 12 anos, 9 a 12 anos, 9 a 13 anos" }
  conditions:
    kind: tick-any
    types: [clothing, shoes, wheels, helmets]
    text: { en: "What weather do you ride in?", de: "Bei welchem Wetter fahren Sie?", fr: "Par quel temps roulez-vous ?", es: "¿Con qué tiempo sales en bici?", pt: "Em que clima você pedala?" }
    all: { en: "all weather, all season, year round, all conditions", de: "ganzjährig*, jedem wetter, allwetter*", fr: "toutes saisons, tous les temps, toute l'année", es: "todo el año, cualquier clima", pt: "o ano todo, qualquer clima" }
    answers:
      hot:
        en: { label: Heat, for: "summer, hot weather, hot day, warm weather, well ventilated, cooling, upf, mesh panel, airflow" }
        de: { label: Hitze, for: "sommer*, hitze, heiße tage, gut belüftet*, uv schutz" }
        fr: { label: Chaleur, for: "d'été, en été, estival*, fortes chaleurs, bien ventilé*" }
        es: { label: Calor, for: "verano, días de calor, días calurosos, bien ventilad*, protección uv" }
        pt: { label: Calor, for: "verão, dias quentes, bem ventilad*, proteção uv" }
      wet:
        en: { label: Rain, for: "rain, rainy, waterproof, water resistant, water repellent, wet weather, wet grip, wet roads, wet conditions" }
        de: { label: Regen, for: "regen*, wasserdicht*, wasserabweisend*, nässe, nassgrip" }
        fr: { label: Pluie, for: "pluie, imperméable, déperlant*, sol mouillé, étanche" }
        es: { label: Lluvia, for: "lluvia, impermeable, repelente al agua, en mojado" }
        pt: { label: Chuva, for: "chuva, impermeável, resistente à água, piso molhado" }
      wind:
        en: { label: Cool and windy, for: "windproof, wind resistant, windstopper, autumn, chilly, windy, mid season, spring and autumn, spring and fall, spring rides, in spring", likely: "spring", ignore: "coil spring, air spring, spring loaded" }
        de: { label: Kühl und windig, for: "winddicht*, windabweisend*, übergang*, herbst*, frühjahr" }
        fr: { label: Frais et venteux, for: "coupe vent, mi saison, automne, printemps, temps frais" }
        es: { label: Fresco y viento, for: "cortavientos, entretiempo, otoño, primavera, windstopper" }
        pt: { label: Vento, for: "corta vento, meia estação, outono, windstopper" }
      cold:
        en: { label: Cold, for: "winter, thermal, cold weather, insulated, fleece lined, roubaix, freezing, studded" }
        de: { label: Kälte, for: "winter*, thermo*, kälte, gefüttert*, spikes" }
        fr: { label: Froid, for: "hiver*, thermique, froid, roubaix" }
        es: { label: Frío, for: "invierno, térmic*, frío, roubaix" }
        pt: { label: Frio, for: "inverno, térmic*, frio, flanelad*" }
  helmet-features:
    kind: tick-any
    types: [helmets]
    text: { en: "What would you like in a helmet?", de: "Was soll Ihr Helm bieten?", fr: "Qu'attendez-vous de votre casque ?", es: "¿Qué buscas en un casco?", pt: "O que você procura em um capacete?" }
    answers:
      rotation:
        en: { label: Rotational impact protection, for: "mips, wavecel, kineticore, rotational, mips spherical, spherical technology", likely: "spherical" }
        de: { label: Rotationsschutz, for: "mips, wavecel, kineticore, rotationskräfte, rotationsschutz" }
        fr: { label: Protection anti-rotation, for: "mips, wavecel, kineticore, rotationnel*" }
        es: { label: Protección rotacional, for: "mips, wavecel, kineticore, rotacional*" }
        pt: { label: Proteção rotacional, for: "mips, wavecel, kineticore, rotaciona*" }
      visor:
        en: { label: A visor, for: "visor, eye shield, sun shield, removable peak, detachable peak, adjustable peak", likely: "peak" }
        de: { label: Visier, for: "visier, schirm, sonnenblende, blendschutz" }
        fr: { label: Une visière, for: "visière, écran, visière amovible" }
        es: { label: Visera, for: "visera, pantalla, visor" }
        pt: { label: Viseira, for: "viseira, aba, pala" }
      light:
        en: { label: Built-in light, for: "rear light, integrated light, built in light, turn signal, led light, rear led, integrated led", likely: "led" }
        de: { label: Integriertes Licht, for: "led, rücklicht, integriertes licht, blinker" }
        fr: { label: Un éclairage intégré, for: "led, feu arrière, éclairage intégré, clignotant" }
        es: { label: Luz integrada, for: "led, luz trasera, luz integrada, intermitentes" }
        pt: { label: Luz integrada, for: "led, luz traseira, sinalizador, vista light" }
      full-face:
        en: { label: Chin protection, for: "full face, fullface, chin bar, chin guard" }
        de: { label: Kinnschutz, for: "fullface*, full face, kinnbügel, kinnschutz" }
        fr: { label: Une mentonnière, for: "intégral, mentonnière, full face" }
        es: { label: Mentonera, for: "integral, mentonera, full face" }
        pt: { label: Queixeira, for: "queixeira, full face, capacete fechado" }
