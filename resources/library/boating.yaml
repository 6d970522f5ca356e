# Outboard motors, boats, kayaks, marine equipment and fishing tackle.
name: { en: Boating and fishing, de: Boot und Angeln, fr: Nautisme et pêche, es: Náutica y pesca, pt: Náutica e pesca }
about:
  en: "boat, boating, outboard, transom, hull, dinghy, kayak, canoe, paddling, trolling motor, shaft length, tiller, marina, sailboat, angler, fishing, tackle box, spinning reel, bilge"
  de: "boot fahren, außenborder, schlauchboot*, kajak*, schaftlänge, pinne, angeln, angler, bootszubehör, segelboot*"
  fr: "bateau, hors bord, nautisme, plaisance, kayak, voilier, tableau arrière, pêche en mer, pêcheur, moulinet"
  es: "embarcación, fueraborda, náutica, eslora, kayak, velero, pesca, pescador, espejo de popa"
  pt: "barco, embarcação, motor de popa, náutica, caiaque, lancha, pesca, pescaria, molinete, rabeta"
types:
  motors:
    en: { label: Outboard motors, for: "outboard, outboard motor, outboard engine, boat motor, boat engine, trolling motor, electric outboard, kicker motor, inboard engine, marine engine, bow thruster, sterndrive, pod drive" }
    de: { label: Außenborder, for: "außenborder, außenbordmotor*, bootsmotor*, elektroaußenborder, flautenschieber, außenbordmotoren, innenborder, bugmotor, bugstrahlruder" }
    fr: { label: Moteurs hors-bord, for: "hors bord, moteur hors bord, moteur de bateau, moteur électrique bateau, moteur marin, moteur in bord, propulseur d'étrave" }
    es: { label: Motores fueraborda, for: "fueraborda, motor fueraborda, fuera de borda, motor de barco, motor marino, motor intraborda, motor de lancha, motor para bote" }
    pt: { label: Motores de popa, for: "motor de popa, motor de barco, motor elétrico de pesca, motor de proa, motor rabeta, motor fora de borda, motor marítimo, motor de centro" }
  boats:
    en: { label: Boats, for: "boat, inflatable boat, dinghy, rib boat, rigid inflatable, pontoon boat, jon boat, skiff, bowrider, center console boat, sailboat, yacht, rowing boat, fishing boat, jet ski, catamaran, trimaran, speedboat, powerboat, motorboat, rowboat, pedal boat, bass boat, inflatable tender, personal watercraft", ignore: "boat neck, gravy boat" }
    de: { label: Boote, for: "boote, schlauchboot*, motorboot*, segelboot*, angelboot*, ruderboot*, beiboot, jolle, katamaran, tretboot, sportboot*, faltboot*, belly boot" }
    fr: { label: Bateaux, for: "bateau, bateaux, annexe, semi rigide, bateau pneumatique, barque, voilier, dériveur, vedette, pédalo, canot, scooter des mers, float tube" }
    es: { label: Embarcaciones, for: "barco, embarcación, embarcaciones, lancha, neumática, semirrígida, velero, bote hinchable, bote inflable, gomón, yate, moto de agua, moto acuática, panga" }
    pt: { label: Barcos, for: "barco, lancha, bote inflável, veleiro, barco de alumínio, jet ski, embarcação, barco insuflável, semirrígido, iate, mota de água, moto aquática" }
  paddle:
    en: { label: Kayaks and paddleboards, for: "kayak, canoe, paddleboard, paddle board, sup, stand up paddle, packraft, fishing kayak, inflatable kayak, sit on top, surfski, surfboard, bodyboard, wakeboard, kneeboard, water skis, towable tube" }
    de: { label: Kajaks und SUPs, for: "*kajak, kanu, kanadier, sup, sup board, packraft, surfbrett, wasserski, paddelboot" }
    fr: { label: Kayaks et paddles, for: "kayak, canoë, paddle, stand up paddle, sup, packraft, planche de surf, paddle gonflable, ski nautique, bouée tractée" }
    es: { label: Kayaks y paddle surf, for: "kayak, canoa, piragua, paddle surf, tabla de sup, tabla de surf, tabla de paddle, esquí acuático, paddle board, paddle hinchable" }
    pt: { label: Caiaques e SUPs, for: "caiaque, canoa, stand up paddle, prancha de sup, sup, prancha de surf, prancha de paddle, esqui aquático" }
  rods:
    en: { label: Rods and reels, for: "fishing rod, spinning rod, casting rod, fly rod, carp rod, boat rod, fishing pole, fishing reel, spinning reel, fly reel, baitcaster, baitcasting reel, rod and reel, feeder rod, float rod, surf rod, trolling rod, telescopic rod, ice rod, casting reel, trolling reel, carp reel, multiplier reel, spinning combo, spare spool" }
    de: { label: Ruten und Rollen, for: "angelrute*, spinnrute*, karpfenrute*, fliegenrute*, rute, angelrolle*, stationärrolle*, multirolle*, ruten, feederrute*, matchrute*, teleskoprute*, stipprute*, fliegenrolle*, freilaufrolle*, spinnrolle*" }
    fr: { label: Cannes et moulinets, for: "canne à pêche, canne spinning, canne casting, canne à mouche, canne carpe, moulinet, cannes à pêche, canne surfcasting, canne feeder, canne au coup" }
    es: { label: Cañas y carretes, for: "caña de pescar, caña de pesca, caña de spinning, caña de surfcasting, carrete, caña telescópica, caña de mosca, caña de casting, vara de pescar" }
    pt: { label: Varas e molinetes, for: "vara de pesca, vara para molinete, vara telescópica, molinete, carretilha, cana de pesca, cana de spinning, cana de surfcasting, carreto, vara para carretilha" }
  tackle:
    en: { label: Lures and tackle, for: "lure, bait, crankbait, jerkbait, swimbait, spinnerbait, jig, jig head, fishing hook, fishing line, braided line, fluorocarbon, sinker, tackle box, landing net, boilies, fishing tackle, terminal tackle, treble hook, circle hook, fishing swivel, barrel swivel, fishing float, bobber, fishing weight, split shot, monofilament, fly line, tippet, leader line, dry fly, fishing flies, topwater, hair rig, groundbait, fishing net, keepnet, bite alarm" }
    de: { label: Köder und Angelzubehör, for: "*köder, wobbler, gummifisch*, angelhaken, angelschnur, kescher, boilies, blinker köder, kunstköder, jigkopf, jigköpfe, drillinge, vorfach, *vorfach, angelblei, futterkorb, bissanzeiger, angelkoffer" }
    fr: { label: Leurres et petit matériel, for: "leurre, appât, hameçon, fil de pêche, tête plombée, épuisette, bouillette, poisson nageur, bas de ligne, émerillon, tresse de pêche, amorce de pêche, boîte de pêche, détecteur de touche" }
    es: { label: Señuelos y aparejos, for: "señuelo, cebo, anzuelo, sedal, hilo de pesca, sacadera, boilies, carnada, curricán, plomada, emerillón, línea de pesca, bajo de línea, caja de pesca, potera" }
    pt: { label: Iscas e anzóis, for: "isca, isca artificial, anzol, anzóis, linha de pesca, chumbada, passaguá, garateia, empate de aço, girador, fio de pesca, isco, amostra de pesca, camaroeiro, caixa de pesca" }
  safety:
    en: { label: Life jackets, for: "life jacket, lifejacket, life vest, pfd, buoyancy aid, flotation vest, life preserver, lifebuoy, life ring, life raft, liferaft, impact vest, rearming kit" }
    de: { label: Rettungswesten, for: "rettungsweste*, schwimmweste*, automatikweste*, schwimmhilfe, rettungsring, rettungsinsel, prallschutzweste" }
    fr: { label: Gilets de sauvetage, for: "gilet de sauvetage, aide à la flottabilité, gilet autogonflant, gilet de flottaison, bouée de sauvetage, radeau de survie, brassière de sauvetage" }
    es: { label: Chalecos salvavidas, for: "chaleco salvavidas, ayuda a la flotabilidad, chaleco autoinflable, salvavidas, chalecos salvavidas, aro salvavidas, balsa salvavidas" }
    pt: { label: Coletes salva-vidas, for: "colete salva vidas, colete náutico, colete flutuante, auxiliar de flutuação, coletes salva vidas, colete de salvação, boia salva vidas, balsa salva vidas" }
  accessories:
    en: { label: Parts and accessories, for: "propeller, impeller, boat anchor, boat fender, boat cover, boat seat, bimini, bilge pump, fish finder, fishfinder, chartplotter, vhf radio, marine battery, kayak paddle, sup paddle, oars, rod holder, outboard cover, outboard oil, dock line, boat trailer, boat ladder, boat hook, mooring line, mooring buoy, anchor chain, anchor rope, windlass, dock cleat, navigation light, transducer, depth sounder, antifouling, zinc anode, outboard bracket, outboard stand, outboard trolley, marine fuel tank, kill cord, kayak seat, kayak cart, kayak trolley, canoe paddle, spray skirt, spraydeck, sup fin, sup pump, sup leash, rod bag, rod pod" }
    de: { label: Teile und Zubehör, for: "propeller, impeller, bootsanker, bootsfender, persenning, bilgenpumpe, echolot, kartenplotter, paddel, rutenhalter, bootsplane, bootstrailer, bootshaken, badeleiter, festmacher, ankerkette, ankerwinde, opferanode, spritzdecke, kajakwagen, rutentasche" }
    fr: { label: Pièces et accessoires, for: "hélice, ancre, pare battage, taud, pompe de cale, sondeur, vhf, pagaie, porte canne, amarre, guindeau, gaffe, taquet, échelle de bain, bâche bateau, feu de navigation, nourrice carburant, chariot kayak, fourreau à cannes" }
    es: { label: Recambios y accesorios, for: "hélice, ancla, bomba de achique, sonda de pesca, plotter, vhf, remos, cañero, cabo de amarre, defensa náutica, bichero, cornamusa, ecosonda, luz de navegación, funda para barco, pala de kayak, portacañas" }
    pt: { label: Peças e acessórios, for: "hélice, âncora, defensa, bomba de porão, sonar, vhf, remo, porta varas, cabo de amarração, capa para barco, luz de navegação, carreta para barco, pagaia, suporte de vara, sonda de pesca" }
  clothing:
    en: { label: Clothing and wetsuits, for: "wetsuit, drysuit, dry suit, rash vest, rash guard, rashguard, sailing jacket, sailing gloves, sailing boots, sailing trousers, waders, wading boots, fishing vest, fishing shirt, water shoes, neoprene boots" }
    de: { label: Bekleidung und Neopren, for: "neoprenanzug, trockenanzug, neoprenschuhe, segeljacke, segelhose, segelhandschuhe, ölzeug, wathose, watstiefel" }
    fr: { label: Vêtements et combinaisons, for: "combinaison néoprène, combinaison étanche, veste de quart, gants de voile, chaussons néoprène, gilet de pêche" }
    es: { label: Ropa y neoprenos, for: "traje de neopreno, traje seco, chaqueta náutica, vadeador, escarpines de neopreno, chaleco de pesca, camisa de pesca" }
    pt: { label: Roupas e neoprene, for: "roupa de neoprene, fato de neoprene, fato de surf, camisa de pesca, colete de pesca, sapatilha aquática" }
uses: [experience]
questions:
  water:
    kind: tick-any
    types: [motors, boats, paddle, rods, tackle, safety, clothing]
    text: { en: "Where do you go out on the water?", de: "Auf welchen Gewässern sind Sie unterwegs?", fr: "Sur quelles eaux sortez-vous ?", es: "¿En qué aguas sueles estar?", pt: "Em que águas você costuma ir?" }
    answers:
      lakes:
        en: { label: Lakes and calm water, for: "lake, pond, reservoir, calm water, flat water, flatwater, freshwater, fresh water, inland, stillwater, canal", ignore: "freshwater flush*, fresh water flush*, flush with fresh water, rinse with fresh water, rinse in fresh water" }
        de: { label: Seen und ruhige Gewässer, for: "seen, binnen*, süßwasser*, teich*, ruhige* gewässer, stausee, baggersee, auf dem see, kanal, kanäle, flachwassertour*" }
        fr: { label: Lacs et eaux calmes, for: "lac, étang, eau douce, eaux calmes, plan d'eau, canal, eaux intérieures, eau plate" }
        es: { label: Lagos y aguas tranquilas, for: "lago, embalse, pantano, agua dulce, aguas tranquilas, laguna, aguas interiores, represa" }
        pt: { label: Lagos e represas, for: "lago, lagoa, represa, água doce, águas calmas, pesqueiro, albufeira, barragem, águas interiores" }
      rivers:
        en: { label: Rivers, for: "river, creek, whitewater, white water, rapids, small streams, trout stream, rivers and streams", likely: "stream, shallow water, shallows" }
        de: { label: Flüsse, for: "fluss, flüsse*, wildwasser*, fließgewässer*, bach, flussangeln", likely: "flachwasser*" }
        fr: { label: Rivières, for: "rivière, fleuve, eau vive, eaux vives, ruisseau, torrent" }
        es: { label: Ríos, for: "río, aguas bravas, arroyo, rápidos", likely: "aguas poco profundas" }
        pt: { label: Rios, for: "rio, corredeira, riacho, ribeiro, águas bravas", likely: "águas rasas" }
      coast:
        en: { label: The coast, for: "coast, coastal, inshore, nearshore, estuary, estuaries, saltwater, salt water, harbour, harbor, surf, at sea, sea fishing, sea kayak*, in the sea, bays and", likely: "bay, sea", ignore: "live bait bay, storage bay, engine bay" }
        de: { label: Küste, for: "küste*, salzwasser*, ostsee, nordsee, brandung*, meer, hafen, bucht, buchten" }
        fr: { label: Le littoral, for: "côtier*, côtière, littoral, bord de mer, eau salée, estuaire, en mer, baie, surfcasting, eau de mer" }
        es: { label: La costa, for: "costa, coster*, agua salada, bahía, surfcasting, mar, estuario, litoral", ignore: "mar abierto, alta mar" }
        pt: { label: Litoral, for: "costa, costeir*, litoral, água salgada, baía, mar, estuário, surfcasting", ignore: "mar aberto, alto mar" }
      offshore:
        en: { label: The open sea, for: "offshore, open sea, ocean, bluewater, blue water, deep sea, big game, rough seas", ignore: "ocean blue" }
        de: { label: Offene See, for: "hochsee*, offshore, offene see, blauwasser*, big game, offene* meer" }
        fr: { label: Le large, for: "hauturi*, haute mer, au large, offshore, pêche au gros, pleine mer, grand large" }
        es: { label: Mar abierto, for: "alta mar, mar abierto, offshore, pesca de altura, oceánic*, aguas abiertas" }
        pt: { label: Mar aberto, for: "alto mar, mar aberto, offshore, oceânic*, pesca oceânica, águas abertas" }
  boat:
    kind: pick-one
    types: [motors]
    text: { en: "What kind of boat is the motor for?", de: "Für welches Boot ist der Motor?", fr: "À quel bateau le moteur est-il destiné ?", es: "¿Para qué embarcación es el motor?", pt: "Para que tipo de barco é o motor?" }
    answers:
      kayak:
        en: { label: Kayak or canoe, for: "kayak, canoe, paddleboard, float tube" }
        de: { label: Kajak oder Kanu, for: "*kajak, kanu, kanadier, bellyboot*" }
        fr: { label: Kayak ou canoë, for: "kayak, canoë, float tube, stand up paddle" }
        es: { label: Kayak o canoa, for: "kayak, canoa, piragua, pato de pesca" }
        pt: { label: Caiaque ou canoa, for: "caiaque, canoa, stand up paddle" }
      dinghy:
        en: { label: Dinghy or inflatable, for: "dinghy, dinghies, inflatable, tender, small boat, small craft, rowing boat" }
        de: { label: Schlauch- oder Beiboot, for: "schlauchboot*, beiboot*, dinghi, kleine boote, ruderboot*, tender" }
        fr: { label: Annexe ou pneumatique, for: "annexe, pneumatique, petit bateau, petite embarcation, canot, dinghy" }
        es: { label: Auxiliar o neumática, for: "neumática, hinchable, pequeñas embarcaciones, embarcación auxiliar, bote inflable, gomón, dinghy" }
        pt: { label: Bote ou inflável, for: "bote, inflável, infláveis, pequenas embarcações, insuflável, bote de apoio" }
      fishing:
        en: { label: Small fishing boat, for: "jon boat, fishing boat, skiff, aluminum boat, aluminium boat, tinny, utility boat" }
        de: { label: Angelboot, for: "angelboot*, aluboot*, fischerboot*, kahn" }
        fr: { label: Barque de pêche, for: "barque, bateau de pêche, bateau alu, pêche promenade" }
        es: { label: Barca de pesca, for: "barca, barco de pesca, bote de pesca, embarcación de pesca" }
        pt: { label: Barco de pesca, for: "barco de pesca, barco de alumínio, voadeira, chata" }
      sailboat:
        en: { label: Sailing boat, for: "sailboat, sailing boat, sailing yacht, daysailer, sail drive, keelboat" }
        de: { label: Segelboot, for: "segelboot*, segelyacht*, jolle*, flautenschieber" }
        fr: { label: Voilier, for: "voilier, dériveur, quillard" }
        es: { label: Velero, for: "velero, barco de vela, vela ligera" }
        pt: { label: Veleiro, for: "veleiro, barco a vela, daysailer" }
      powerboat:
        en: { label: Larger powerboat, for: "pontoon, center console, centre console, bowrider, runabout, speedboat, bass boat, cabin cruiser, offshore, large boat", likely: "v6, v8" }
        de: { label: Größeres Motorboot, for: "sportboot*, kajütboot*, konsolenboot*, daycruiser, motoryacht*, pontonboot*, bowrider" }
        fr: { label: Grand bateau à moteur, for: "vedette, coque open, day cruiser, grands bateaux, bowrider, bateau ponton" }
        es: { label: Lancha grande, for: "lancha, consola central, grandes embarcaciones, pontón, bowrider" }
        pt: { label: Lancha, for: "lancha, bass boat, console central, grandes embarcações, pontoon, cabinad*" }
  power:
    kind: pick-one
    strict: true
    types: [motors]
    text: { en: "Petrol or electric?", de: "Benzin oder Elektro?", fr: "Thermique ou électrique ?", es: "¿Gasolina o eléctrico?", pt: "Gasolina ou elétrico?" }
    answers:
      petrol:
        en: { label: Petrol, for: "petrol, gasoline, gas powered, four stroke, 4 stroke, fourstroke, two stroke, 2 stroke, efi, carburet*, fuel tank", against: "electric outboard" }
        de: { label: Benzin, for: "benzin*, viertakt*, 4 takt*, zweitakt*, vergaser, kraftstofftank, efi, 2 takt*" }
        fr: { label: Thermique, for: "essence, thermique, 4 temps, quatre temps, 2 temps, deux temps, carburateur, efi" }
        es: { label: Gasolina, for: "gasolina, 4 tiempos, cuatro tiempos, 2 tiempos, carburador, nafta, bencina, dos tiempos, efi" }
        pt: { label: Gasolina, for: "gasolina, 4 tempos, quatro tempos, 2 tempos, carburador, dois tempos, efi, tanque de combustível" }
      electric:
        en: { label: Electric, for: "electric outboard, trolling motor, battery powered, brushless, lb thrust, lbs thrust, emission free, electric boat motor, electric propulsion", likely: "electric motor", against: "four stroke, 4 stroke, two stroke, 2 stroke" }
        de: { label: Elektro, for: "elektromotor*, elektroaußenborder, elektro außenborder, e motor, bürstenlos*", against: "viertakt*, 4 takt*" }
        fr: { label: Électrique, for: "moteur électrique, hors bord électrique, brushless, lbs de poussée", against: "4 temps" }
        es: { label: Eléctrico, for: "motor eléctrico, fueraborda eléctrico, sin escobillas, libras de empuje", against: "4 tiempos" }
        pt: { label: Elétrico, for: "motor elétrico, popa elétrico, brushless, libras de empuxo", against: "4 tempos" }
  aboard:
    kind: pick-one
    ordered: true
    types: [boats, paddle]
    text: { en: "How many of you will be aboard?", de: "Wie viele Personen sind an Bord?", fr: "Combien serez-vous à bord ?", es: "¿Cuántas personas irán a bordo?", pt: "Quantas pessoas vão a bordo?" }
    answers:
      one:
        en: { label: Just me, for: "1 person, one person, single seat*, single kayak, 1 seater, one man, solo paddl*, solo kayak, solo canoe, paddle solo", likely: "solo" }
        de: { label: Nur ich, for: "einer kajak, einerkajak, einsitzer, 1 person, solo" }
        fr: { label: Moi uniquement, for: "monoplace, 1 place, 1 personne, une personne, solo" }
        es: { label: Solo yo, for: "individual, monoplaza, 1 plaza, 1 persona, una persona" }
        pt: { label: Só eu, for: "individual, 1 lugar, 1 pessoa, uma pessoa" }
      two:
        en: { label: Two, for: "tandem, 2 person, two person, 2 people, two people, two seater, 2 seater, double kayak, 2 man" }
        de: { label: Zwei, for: "zweier*, zweisitzer, 2 personen, tandem" }
        fr: { label: Deux, for: "biplace, 2 places, 2 personnes, deux personnes, tandem" }
        es: { label: Dos, for: "biplaza, 2 plazas, 2 personas, dos personas, kayak doble" }
        pt: { label: Duas, for: "duplo, 2 lugares, 2 pessoas, duas pessoas" }
      few:
        en: { label: Three to five, for: "3 person, 4 person, 5 person, 3 people, 4 people, 5 people, three person, four person, 3 seater, 4 man" }
        de: { label: Drei bis fünf, for: "3 personen, 4 personen, 5 personen, dreisitzer" }
        fr: { label: Trois à cinq, for: "3 places, 4 places, 3 personnes, 4 personnes, 5 personnes" }
        es: { label: De tres a cinco, for: "3 plazas, 4 plazas, 3 personas, 4 personas, 5 personas" }
        pt: { label: Três a cinco, for: "3 lugares, 4 lugares, 3 pessoas, 4 pessoas, 5 pessoas" }
      many:
        en: { label: Six or more, for: "6 person, 7 person, 8 person, 10 person, 12 person, 6 people, 8 people, 10 people, 12 people, large group" }
        de: { label: Sechs oder mehr, for: "6 personen, 7 personen, 8 personen, 10 personen, 12 personen, 9 personen" }
        fr: { label: Six ou plus, for: "6 personnes, 7 personnes, 8 personnes, 10 personnes, 12 personnes, 6 places, 8 places" }
        es: { label: Seis o más, for: "6 personas, 7 personas, 8 personas, 10 personas, 12 personas, 6 plazas, 8 plazas" }
        pt: { label: Seis ou mais, for: "6 pessoas, 7 pessoas, 8 pessoas, 10 pessoas, 12 pessoas, 6 lugares, 8 lugares" }
  catch:
    kind: tick-any
    types: [rods, tackle]
    text: { en: "What are you hoping to catch?", de: "Auf welche Fische angeln Sie?", fr: "Quels poissons recherchez-vous ?", es: "¿Qué quieres pescar?", pt: "O que você quer pescar?" }
    answers:
      predators:
        en: { label: Freshwater predators, for: "bass, largemouth, smallmouth, pike, perch, zander, walleye, musky, muskie, predator", ignore: "sea bass, striped bass" }
        de: { label: Raubfische, for: "raubfisch*, hecht*, barsch*, zander*, rapfen, schwarzbarsch" }
        fr: { label: Carnassiers, for: "carnassier, brochet, sandre, perche, black bass" }
        es: { label: Depredadores de agua dulce, for: "black bass, lucio, lucioperca, perca, depredador*, tararira, lobina" }
        pt: { label: Predadores de água doce, for: "tucunaré, traíra, dourado, black bass, predador*, achigã, lúcio" }
      trout:
        en: { label: Trout and salmon, for: "trout, salmon, steelhead, grayling, fly fishing" }
        de: { label: Forelle und Lachs, for: "*forelle*, lachs*, äsche, fliegenfisch*, saibling" }
        fr: { label: Truite et saumon, for: "truite, saumon, salmonidé, pêche à la mouche" }
        es: { label: Trucha y salmón, for: "trucha, salmón, salmónido, pesca a mosca" }
        pt: { label: Truta e salmão, for: "truta, salmão, fly fishing, pesca com mosca" }
      carp:
        en: { label: Carp and coarse fish, for: "carp, bream, roach, tench, barbel, panfish, crappie, bluegill, coarse fish*, feeder fishing, feeder rod", likely: "coarse, feeder", ignore: "sea bream" }
        de: { label: Karpfen und Friedfische, for: "karpfen*, friedfisch*, brasse*, schleie*, feeder*" }
        fr: { label: Carpe et poissons blancs, for: "carpe, gardon, brème, tanche, pêche au coup, feeder" }
        es: { label: Carpa y barbo, for: "carpa, carpfishing, barbo, tenca, feeder" }
        pt: { label: Peixes de pesqueiro, for: "carpa, tilápia, tambaqui, pacu, tambacu, lambari" }
      catfish:
        en: { label: Catfish, for: "catfish, catfishing, wels, sturgeon" }
        de: { label: Wels, for: "wels*, waller*, stör" }
        fr: { label: Silure, for: "silure, poisson chat, esturgeon" }
        es: { label: Siluro, for: "siluro, pez gato, bagre" }
        pt: { label: Peixes de couro, for: "peixe de couro, bagre, pintado, pirarara, jaú" }
      sea:
        en: { label: Coastal sea fish, for: "sea bass, striped bass, striper, redfish, snook, cod, mackerel, flounder, snapper, pollock, sea bream, surfcasting, surf fishing" }
        de: { label: Küstenfische, for: "dorsch*, makrele*, wolfsbarsch, plattfisch*, hering*, meerbrasse*, meeresangeln, pollack" }
        fr: { label: Poissons côtiers, for: "pêche du bar, dorade, daurade, maquereau, lieu jaune, surfcasting, morue, pêche en mer" }
        es: { label: Peces de costa, for: "lubina, dorada, sargo, caballa, jurel, surfcasting, corvina, róbalo, pargo" }
        pt: { label: Peixes costeiros, for: "robalo, corvina, pescada, anchova, pesca de praia, sargo, dourada, cavala" }
      big-game:
        en: { label: Big game fish, for: "tuna, marlin, sailfish, shark, wahoo, mahi, tarpon, big game, amberjack" }
        de: { label: Big Game, for: "thunfisch*, marlin, big game, heilbutt, hai" }
        fr: { label: Gros poissons, for: "thon, marlin, espadon, pêche au gros, big game" }
        es: { label: Grandes peces, for: "atún, marlín, pez espada, pesca de altura, big game" }
        pt: { label: Peixes oceânicos, for: "atum, marlim, agulhão, olho de boi, pesca oceânica" }
  job:
    kind: tick-any
    broad: true
    text: { en: "What should it do for you?", de: "Wofür brauchen Sie es?", fr: "À quoi doit-il vous servir ?", es: "¿Para qué lo necesitas?", pt: "Para que você precisa?" }
    answers:
      propel:
        en: { label: Power my boat, for: "outboard, trolling motor, propeller, repower, pushes my boat, on plane", likely: "horsepower" }
        de: { label: Mein Boot antreiben, for: "außenborder, außenbordmotor, bootsmotor, propeller, elektromotor, schubkraft" }
        fr: { label: Propulser mon bateau, for: "hors bord, moteur de bateau, hélice, propulsion, poussée, moteur électrique" }
        es: { label: Impulsar mi barco, for: "fueraborda, fuera de borda, hélice, propulsión, empuje, motor marino" }
        pt: { label: Mover meu barco, for: "motor de popa, hélice, propulsão, motor elétrico, empuxo, fora de borda" }
      paddle:
        en: { label: Go paddling, for: "kayak*, canoe*, paddleboard*, paddle board*, paddling, paddled, sup, rowing" }
        de: { label: Paddeln, for: "kajak*, kanu, paddel*, sup, rudern" }
        fr: { label: Pagayer, for: "kayak, canoë, paddle, pagaie, ramer" }
        es: { label: Salir a remar, for: "kayak, canoa, paddle surf, remar, piragua" }
        pt: { label: Remar, for: "caiaque, canoa, stand up paddle, remar, remada" }
      fish:
        en: { label: Catch fish, for: "fishing rod, reel, lure, bait, hookset, fishing line, caught fish, fish finder, fishfinder, long casts, casting distance" }
        de: { label: Fische fangen, for: "*rute, angelrolle, *köder, angelschnur, wobbler, echolot, fischfinder" }
        fr: { label: Attraper du poisson, for: "canne à pêche, moulinet, leurre, appât, hameçon, fil de pêche, sondeur de pêche" }
        es: { label: Pescar, for: "caña, carrete, señuelo, cebo, anzuelo, carnada, sedal" }
        pt: { label: Pegar peixe, for: "vara de pesca, molinete, carretilha, isca, anzol, carreto, cana de pesca, linha de pesca" }
      safe:
        en: { label: Keep me safe, for: "life jacket, lifejacket, life vest, pfd, buoyancy aid, distress flare, epirb, throw line, man overboard" }
        de: { label: Mich schützen, for: "rettungsweste, schwimmweste, rettungsring, seenot*" }
        fr: { label: Assurer ma sécurité, for: "gilet de sauvetage, aide à la flottabilité, bouée de sauvetage, détresse" }
        es: { label: Mantenerme a salvo, for: "chaleco salvavidas, salvavidas, bengala, radiobaliza" }
        pt: { label: Garantir minha segurança, for: "colete salva vidas, salva vidas, sinalizador, boia circular" }
      moor:
        en: { label: Moor and anchor, for: "anchor, anchoring, mooring, dock line, fender, docking, windlass" }
        de: { label: Anlegen und ankern, for: "anker, ankern, festmacher*, fender" }
        fr: { label: Amarrer et mouiller, for: "ancre, amarrage, mouillage, pare battage" }
        es: { label: Amarrar y fondear, for: "ancla, amarre, fondeo, fondear" }
        pt: { label: Atracar e ancorar, for: "âncora, atracação, defensa, ancorar" }
      navigate:
        en: { label: Find my way, for: "chartplotter, chart plotter, gps, compass, depth sounder, sonar, vhf" }
        de: { label: Navigieren, for: "kartenplotter, gps, kompass, echolot" }
        fr: { label: Naviguer et me repérer, for: "traceur, gps, compas, sondeur" }
        es: { label: Orientarme, for: "plotter, gps, compás, sonda" }
        pt: { label: Me orientar, for: "plotter, gps, bússola, sonar" }
      dry:
        en: { label: Keep gear dry, for: "dry bag, drybag, waterproof case, boat cover, bilge pump, stayed dry" }
        de: { label: Ausrüstung trocken halten, for: "packsack, dry bag, persenning, bilgepumpe" }
        fr: { label: Garder mes affaires au sec, for: "sac étanche, bâche, taud, pompe de cale" }
        es: { label: Mantener todo seco, for: "bolsa estanca, funda para barco, bomba de achique" }
        pt: { label: Manter tudo seco, for: "saco estanque, bolsa estanque, capa para barco, bomba de porão" }
  activity:
    kind: tick-any
    types: [motors, boats, paddle, safety, accessories, clothing]
    text: { en: "What do you like to do on the water?", de: "Was machen Sie auf dem Wasser am liebsten?", fr: "Qu'aimez-vous faire sur l'eau ?", es: "¿Qué te gusta hacer en el agua?", pt: "O que você gosta de fazer na água?" }
    answers:
      fishing:
        en: { label: Fishing, for: "fishing, angler, angling, trolling, rod holder, livewell, bass boat, catch fish", likely: "fish" }
        de: { label: Angeln, for: "angel*, angler*, schleppfischen, rutenhalter, trolling" }
        fr: { label: Pêcher, for: "pêche*, traîne, porte canne, vivier" }
        es: { label: Pescar, for: "pesca*, curricán, cañero, vivero" }
        pt: { label: Pescar, for: "pesca*, corrico, porta varas, viveiro" }
      leisure:
        en: { label: Relaxed outings, for: "cruising, day trip, day out, leisure, recreational, picnic, sunbathing, sun pad, family outing, family fun, family boating, whole family, for families", likely: "family, families", ignore: "family owned, family run, family business, product family, family of outboards" }
        de: { label: Entspannte Ausflüge, for: "ausflug, ausflüge, freizeit*, familie*, tagestour*, sonnenliege", ignore: "familienunternehmen, familienbetrieb" }
        fr: { label: Me balader, for: "balade, promenade, loisir, famille, bain de soleil", ignore: "famille de moteurs" }
        es: { label: Pasear, for: "paseo, recreo, recreativ*, familia*, solárium" }
        pt: { label: Passear, for: "passeio, lazer, recreativ*, família, solário", ignore: "família de motores" }
      watersports:
        en: { label: Watersports, for: "watersport, water sport, waterski*, water ski*, wakeboard*, wakesurf*, tubing, towable, tow sports" }
        de: { label: Wassersport, for: "wasserski*, wakeboard*, wakesurf*, funsport, tube" }
        fr: { label: Sports de glisse, for: "ski nautique, wakeboard, wakesurf, bouée tractée, sports tractés" }
        es: { label: Deportes acuáticos, for: "esquí acuático, esquí náutico, wakeboard, wakesurf, arrastrable" }
        pt: { label: Esportes aquáticos, for: "esqui aquático, wakeboard, wakesurf, boia rebocável" }
      sailing:
        en: { label: Sailing, for: "sailing, sailboat, sailor, regatta, sail drive, daysailer, under sail", likely: "sail" }
        de: { label: Segeln, for: "segel*, segler*, regatta, flautenschieber, jolle" }
        fr: { label: Faire de la voile, for: "voile, voilier, régate, dériveur" }
        es: { label: Navegar a vela, for: "vela, velero, regata, vela ligera" }
        pt: { label: Velejar, for: "velej*, veleiro, vela, regata" }
      touring:
        en: { label: Longer trips, for: "touring, expedition, long distance, multi day, berth, liveaboard, weekender, overnight trip, overnight stay", likely: "overnight" }
        de: { label: Längere Touren, for: "touring*, wander*, expedition*, langfahrt, kajüte, törn*" }
        fr: { label: Partir plusieurs jours, for: "randonnée, expédition, croisière, couchette, longue distance" }
        es: { label: Hacer travesías, for: "travesía, expedición, crucero, camarote, larga distancia" }
        pt: { label: Fazer travessias, for: "travessia, expedição, pernoite, cabinad*, longa distância" }
      tender:
        en: { label: Getting ashore, for: "yacht tender, dinghy, ship to shore, davit, as a tender, for tenders, inflatable tender, tenders and", likely: "tender" }
        de: { label: Übersetzen an Land, for: "beiboot*, tender, dinghi, dingi" }
        fr: { label: Rejoindre le rivage, for: "annexe, tender, bossoir" }
        es: { label: Llegar a tierra, for: "embarcación auxiliar, bote auxiliar, tender, chinchorro" }
        pt: { label: Chegar à terra, for: "bote de apoio, barco de apoio, tender" }
      work:
        en: { label: Working, for: "workboat, work boat, patrol, charter, commercial use, commercial fishing, commercial operator, commercial application, rescue boat", likely: "commercial, rescue, high thrust", ignore: "commercial invoice" }
        de: { label: Arbeiten, for: "arbeitsboot*, gewerblich*, berufsfischer*, rettungsdienst*" }
        fr: { label: Travailler, for: "usage professionnel, bateau de travail, pêche professionnelle, forte poussée" }
        es: { label: Trabajar, for: "uso profesional, uso comercial, embarcación de trabajo, rescate" }
        pt: { label: Trabalhar, for: "uso profissional, uso comercial, barco de trabalho, resgate" }
      racing:
        en: { label: Racing, for: "racing, race board, tournament, competitive paddl*" }
        de: { label: Wettkämpfe, for: "wettkampf*, rennen, race board" }
        fr: { label: Compétition, for: "compétition, régate, race board" }
        es: { label: Competir, for: "competición, regata, torneo" }
        pt: { label: Competir, for: "competição, regata, torneio" }
      diving:
        en: { label: Swimming and diving, for: "snorkel*, scuba, swim platform, swim ladder, boarding ladder, dive boat" }
        de: { label: Baden und tauchen, for: "schnorchel*, badeplattform, badeleiter, tauchgang" }
        fr: { label: Baignade et plongée, for: "plongée, baignade, échelle de bain, snorkeling" }
        es: { label: Baño y buceo, for: "buceo, snorkel, plataforma de baño, escalera de baño" }
        pt: { label: Nadar e mergulhar, for: "mergulho, snorkel, plataforma de popa" }
  shaft:
    kind: pick-one
    strict: true
    types: [motors]
    text: { en: "Which shaft length does your boat need?", de: "Welche Schaftlänge braucht Ihr Boot?", fr: "Quelle longueur d'arbre faut-il à votre bateau ?", es: "¿Qué largo de eje necesita tu barco?", pt: "De que comprimento de rabeta o seu barco precisa?" }
    answers:
      short:
        en: { label: Short shaft (15 in), for: "short shaft, 15 shaft, 15 inch shaft, 15 in shaft, shaft length 15" }
        de: { label: Kurzschaft, for: "kurzschaft, normalschaft, schaftlänge 381" }
        fr: { label: Arbre court, for: "arbre court, arbre 381" }
        es: { label: Eje corto, for: "eje corto, pata corta, cola corta" }
        pt: { label: Rabeta curta, for: "rabeta curta, coluna curta, eixo curto" }
      long:
        en: { label: Long shaft (20 in), for: "long shaft, 20 shaft, 20 inch shaft, 20 in shaft, shaft length 20", ignore: "extra long shaft, ultra long shaft" }
        de: { label: Langschaft, for: "langschaft, schaftlänge 508", ignore: "extra langschaft" }
        fr: { label: Arbre long, for: "arbre long, arbre 508" }
        es: { label: Eje largo, for: "eje largo, pata larga, cola larga" }
        pt: { label: Rabeta longa, for: "rabeta longa, coluna longa, eixo longo" }
      extra-long:
        en: { label: Extra long (25 in or more), for: "extra long shaft, ultra long shaft, xl shaft, 25 shaft, 25 inch shaft, 25 in shaft, 30 inch shaft, shaft length 25" }
        de: { label: Extralanger Schaft, for: "extralangschaft, extra langschaft, ultralangschaft, superlangschaft" }
        fr: { label: Arbre extra-long, for: "arbre extra long, arbre ultra long" }
        es: { label: Eje extralargo, for: "eje extralargo, eje extra largo, pata extra larga" }
        pt: { label: Rabeta extralonga, for: "rabeta extralonga, rabeta extra longa, coluna extra longa" }
  motor-features:
    kind: tick-any
    types: [motors]
    text: { en: "What would you like in a motor?", de: "Was soll Ihr Motor bieten?", fr: "Qu'attendez-vous de votre moteur ?", es: "¿Qué buscas en un motor?", pt: "O que você procura em um motor?" }
    answers:
      start:
        en: { label: Electric start, for: "electric start*, push button start, key start, e start", against: "manual start*, pull start*, recoil start*, rope start*", ignore: "electric start kit, optional electric start" }
        de: { label: Elektrostart, for: "elektrostart*, e start*, elektrischer anlasser", against: "handstart*, seilzugstart*" }
        fr: { label: Démarrage électrique, for: "démarrage électrique, démarreur électrique", against: "démarrage manuel" }
        es: { label: Arranque eléctrico, for: "arranque eléctrico, encendido eléctrico", against: "arranque manual" }
        pt: { label: Partida elétrica, for: "partida elétrica, partida na chave", against: "partida manual, arranque manual" }
      tiller:
        en: { label: Tiller steering, for: "tiller, tiller handle, twist grip", likely: "hand control", ignore: "optional tiller, tiller kit" }
        de: { label: Pinnensteuerung, for: "pinne, pinnen*, drehgasgriff" }
        fr: { label: Barre franche, for: "barre franche, poignée tournante, commande par barre" }
        es: { label: Mando popero, for: "mando popero, caña de timón, mando de caña" }
        pt: { label: Comando no manche, for: "manche, timão, comando manual" }
      remote:
        en: { label: Remote controls, for: "remote control, remote steer*, remote mechanical, wheel steering, forward control, digital throttle, foot pedal steering", likely: "foot pedal", ignore: "optional remote control, remote control kit" }
        de: { label: Fernsteuerung, for: "fernschaltung, fernsteuerung, fernbedienung, fußpedal" }
        fr: { label: Commande à distance, for: "commande à distance, boîtier de commande, télécommande, commande déportée" }
        es: { label: Mando a distancia, for: "mando a distancia, control remoto, caja de mandos" }
        pt: { label: Comando à distância, for: "comando à distância, controle remoto, caixa de comando" }
      trim:
        en: { label: Power trim and tilt, for: "power trim, power tilt, electric tilt, hydraulic trim, ptt", against: "manual tilt, manual trim, gas assist* tilt" }
        de: { label: Powertrimm, for: "powertrim*, power trim*, power tilt, elektrische trimmung", against: "manuell* trimm*" }
        fr: { label: Relevage électrique, for: "trim électrique, relevage électrique, power trim", against: "relevage manuel" }
        es: { label: Trim eléctrico, for: "trim eléctrico, power trim, elevación eléctrica", against: "elevación manual, trim manual" }
        pt: { label: Trim elétrico, for: "power trim, trim elétrico, power tilt", against: "trim manual, basculamento manual" }
      portable:
        en: { label: Easy to carry, for: "portable, carry handle, carrying handle, easy to carry", likely: "lightweight, lightest" }
        de: { label: Leicht zu tragen, for: "tragbar*, tragegriff, geringes gewicht, leichtgewicht*" }
        fr: { label: Facile à porter, for: "portable, léger, poignée de transport, transportable" }
        es: { label: Fácil de llevar, for: "portátil, ligero, asa de transporte, liviano" }
        pt: { label: Fácil de carregar, for: "portátil, leve, alça de transporte" }
      quiet:
        en: { label: Quiet running, for: "quiet, quieter, silent, low noise, low vibration, whisper" }
        de: { label: Leiser Lauf, for: "leise*, laufruh*, geräuscharm*, vibrationsarm*" }
        fr: { label: Silencieux, for: "silencieu*, faible bruit, peu de vibrations" }
        es: { label: Silencioso, for: "silencios*, bajo ruido, baja vibración" }
        pt: { label: Silencioso, for: "silencios*, baixo ruído, baixa vibração" }
      economy:
        en: { label: Low fuel use, for: "fuel efficien*, fuel economy, economical, lean burn, low fuel consumption" }
        de: { label: Geringer Verbrauch, for: "sparsam*, gering* verbrauch, lean burn, kraftstoffeffizien*" }
        fr: { label: Faible consommation, for: "économe, faible consommation, lean burn, économie de carburant" }
        es: { label: Bajo consumo, for: "bajo consumo, ahorro de combustible, lean burn" }
        pt: { label: Baixo consumo, for: "baixo consumo, econômico, economia de combustível, lean burn" }
