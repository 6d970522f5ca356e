# Mattresses, pillows, duvets and bed linen.
name: { en: Mattresses and bedding, de: Matratzen und Bettwaren, fr: Matelas et literie, es: Colchones y ropa de cama, pt: Colchões e roupa de cama }
about:
  en: "mattress, mattresses, bedding, duvet, pillowcase, fitted sheet, thread count, side sleeper, pocket spring, memory foam, motion transfer, night trial, tog, percale, sateen, spinal alignment"
  de: "*matratze*, bettwäsche, bettdecke*, härtegrad, seitenschläfer*, lattenrost*, spannbettlaken, liegegefühl"
  fr: "matelas, literie, couette, oreiller, sommier, drap housse, ressorts ensachés, percale"
  es: "colchón, colchones, ropa de cama, edredón, almohada, somier, sábana, muelles ensacados"
  pt: "colchão, colchões, roupa de cama, edredom, travesseiro, lençol, molas ensacadas, fronha"
types:
  mattresses:
    en: { label: Mattresses, for: "mattress, mattresses, hybrid mattress, foam mattress, latex mattress, spring mattress, pocket sprung mattress, innerspring, futon mattress, air mattress, air bed, bed in a box" }
    de: { label: Matratzen, for: "*matratze, *matratzen, luftbett, futon" }
    fr: { label: Matelas, for: "matelas, matelas hybride, matelas en mousse, matelas en latex, futon, matelas gonflable" }
    es: { label: Colchones, for: "colchón, colchones, colchón viscoelástico, colchón de muelles, colchón de resortes, futón" }
    pt: { label: Colchões, for: "colchão, colchões, colchão de molas, colchão de espuma, colchão inflável, futon" }
  toppers:
    en: { label: Toppers and protectors, for: "mattress topper, mattress pad, mattress protector, mattress cover, mattress encasement, pillow protector, bed topper, foam topper, featherbed, mattress enhancer, underblanket, box spring encasement" }
    de: { label: Topper und Schoner, for: "topper, matratzenauflage, matratzenschoner, matratzentopper, unterbett, matratzenschutz, matratzenbezug, encasing, moltonauflage" }
    fr: { label: Surmatelas et protections, for: "surmatelas, sur matelas, protège matelas, alèse, protège oreiller, housse de matelas, sous taie, protège sommier" }
    es: { label: Toppers y protectores, for: "topper, sobrecolchón, protector de colchón, cubrecolchón, funda de colchón, colchoncillo, protector de almohada, cubre colchón" }
    pt: { label: Toppers e protetores, for: "pillow top avulso, topper, protetor de colchão, capa de colchão, protetor de travesseiro, sobrecolchão, resguardo de colchão, pillow top" }
  pillows:
    en: { label: Pillows, for: "pillow, bed pillow, memory foam pillow, body pillow, cervical pillow, wedge pillow, down pillow, feather pillow, latex pillow, neck pillow, contour pillow, knee pillow, pregnancy pillow, bolster pillow" }
    de: { label: Kopfkissen, for: "kopfkissen, nackenstützkissen, nackenkissen, seitenschläferkissen, daunenkissen, schlafkissen, federkissen, keilkissen, nackenrolle" }
    fr: { label: Oreillers, for: "oreiller, traversin, oreiller ergonomique, oreiller cervical, coussin de grossesse" }
    es: { label: Almohadas, for: "almohada, almohada cervical, almohada viscoelástica, almohada de plumas" }
    pt: { label: Travesseiros, for: "travesseiro, travesseiro cervical, travesseiro de corpo, almofada de dormir, almofada cervical, almofada viscoelástica" }
  duvets:
    en: { label: Duvets and blankets, for: "duvet, duvet insert, comforter, quilt, doona, weighted blanket, bed blanket, bedspread, coverlet, electric blanket, eiderdown, wool blanket, fleece blanket, cotton blanket, waffle blanket, heated blanket, bed runner, bed throw" }
    de: { label: Bettdecken, for: "bettdecke, daunendecke, steppdecke, sommerdecke, winterdecke, gewichtsdecke, tagesdecke, ganzjahresdecke, steppbett, wolldecke, heizdecke, bettüberwurf" }
    fr: { label: Couettes et couvertures, for: "couette, édredon, couverture lestée, couvre lit, boutis, couverture, dessus de lit, jeté de lit" }
    es: { label: Edredones y mantas, for: "edredón, relleno nórdico, colcha, manta de cama, manta pesada, frazada, cobija, cobertor, acolchado, cubrecama, plumón, manta eléctrica" }
    pt: { label: Edredons e cobertores, for: "edredom, edredons, cobertor, colcha, cobre leito, edredão, manta de cama, peseira, coberta" }
  linen:
    en: { label: Bed linen, for: "bed linen, bed sheet, sheet set, fitted sheet, flat sheet, duvet cover, quilt cover, duvet set, bedding set, pillowcase, pillow case, pillow sham, top sheet, pillowslip, pillow slip, euro sham, comforter cover, bed skirt, valance sheet, bedding bundle" }
    de: { label: Bettwäsche, for: "*bettwäsche, *bettlaken, spannbetttuch, bettbezug, kopfkissenbezug, laken, betttuch, bettgarnitur, kissenbezug" }
    fr: { label: Linge de lit, for: "housse de couette, drap housse, drap plat, taie d'oreiller, parure de lit, drap, taie, linge de lit, cache sommier" }
    es: { label: Ropa de cama, for: "sábana, funda nórdica, bajera, funda de almohada, juego de cama, ropa de cama, juego de sábanas, funda de edredón, encimera de cama, rodapié de cama" }
    pt: { label: Roupa de cama, for: "lençol, lençóis, jogo de cama, fronha, capa de edredom, roupa de cama, saia para cama, porta travesseiro, capa de edredão" }
  bases:
    en: { label: Bed bases, for: "bed base, adjustable base, adjustable bed, box spring, mattress foundation, slatted base, divan base, divan bed, bed slats, bunkie board, bed legs, bed risers, power base" }
    de: { label: Lattenroste, for: "lattenrost*, rollrost, tellerrahmen, boxspringbett, federholzrahmen, untermatratze" }
    fr: { label: Sommiers, for: "sommier, sommier à lattes, sommier tapissier, pieds de lit, cadre à lattes" }
    es: { label: Bases y somieres, for: "somier, base tapizada, cama articulada, canapé abatible, base de cama, sommier, base cama" }
    pt: { label: Bases e estrados, for: "base box, box baú, estrado, cama articulada, cama box, sommier, base de cama" }
questions:
  job:
    kind: tick-any
    broad: true
    text: { en: "What should it do for you?", de: "Was soll es für Sie tun?", fr: "Qu'en attendez-vous ?", es: "¿Qué quieres conseguir?", pt: "O que você quer resolver?" }
    answers:
      replace:
        en: { label: Replace my mattress, for: "new mattress, old mattress, this mattress, hybrid mattress, foam mattress, spring mattress, edge support, bed in a box" }
        de: { label: Die Matratze ersetzen, for: "neue matratze, federkernmatratze, kaltschaummatratze, diese matratze" }
        fr: { label: Remplacer mon matelas, for: "ce matelas, nouveau matelas, matelas hybride, matelas à ressorts" }
        es: { label: Cambiar de colchón, for: "este colchón, colchón nuevo, colchón de muelles, colchón híbrido" }
        pt: { label: Trocar de colchão, for: "este colchão, colchão novo, colchão de molas, colchão de espuma" }
      soften:
        en: { label: Soften my bed, for: "topper, mattress pad, featherbed, extra layer of comfort, revive your mattress" }
        de: { label: Das Bett weicher machen, for: "topper, matratzenauflage, unterbett" }
        fr: { label: Adoucir mon lit, for: "surmatelas, sur matelas" }
        es: { label: Ablandar mi cama, for: "topper, sobrecolchón, colchoncillo" }
        pt: { label: Amaciar minha cama, for: "pillow top avulso, topper, sobrecolchão" }
      head:
        en: { label: Support my head, for: "this pillow, bed pillow, memory foam pillow, adjustable loft, head and neck, body pillow, wedge pillow" }
        de: { label: Den Kopf stützen, for: "kopfkissen, nackenkissen, nackenstützkissen" }
        fr: { label: Soutenir ma tête, for: "oreiller, traversin", ignore: "taie d'oreiller" }
        es: { label: Apoyar la cabeza, for: "almohada, cabeza y cuello", ignore: "funda de almohada" }
        pt: { label: Apoiar a cabeça, for: "travesseiro, cabeça e pescoço", ignore: "capa de travesseiro" }
      cover:
        en: { label: Keep me snug, for: "duvet, comforter, quilt, blanket, tog", ignore: "duvet cover, quilt cover" }
        de: { label: Mich zudecken, for: "*decke, duvet" }
        fr: { label: Me couvrir, for: "couette, couverture, édredon", ignore: "housse de couette" }
        es: { label: Arroparme, for: "edredón, relleno nórdico, manta" }
        pt: { label: Me cobrir, for: "edredom, cobertor, manta", ignore: "capa de edredom" }
      dress:
        en: { label: Freshen up the look, for: "duvet cover, sheet set, fitted sheet, pillowcase, bedspread, thread count, these sheets" }
        de: { label: Das Bett neu beziehen, for: "bettwäsche, spannbettlaken, kissenbezug, bettbezug" }
        fr: { label: Habiller mon lit, for: "housse de couette, drap, taie, parure" }
        es: { label: Vestir la cama, for: "funda nórdica, sábana, bajera, colcha" }
        pt: { label: Vestir a cama, for: "jogo de cama, lençol, fronha, colcha" }
      protect:
        en: { label: Guard against spills, for: "mattress protector, pillow protector, waterproof, encasement, spills, bedwetting, night time accidents", likely: "accidents", ignore: "spills out" }
        de: { label: Vor Flecken schützen, for: "matratzenschoner, matratzenschutz, wasserdicht*, encasing, nässeschutz, milbenschutz" }
        fr: { label: Protéger des taches, for: "protège matelas, alèse, imperméable, protège oreiller" }
        es: { label: Proteger de manchas, for: "protector de colchón, cubrecolchón, impermeable, protector de almohada" }
        pt: { label: Proteger de manchas, for: "protetor de colchão, capa protetora, impermeável, protetor de travesseiro, resguardo" }
      base:
        en: { label: Raise and support it, for: "bed base, bed frame, adjustable base, box spring, divan, slatted base", ignore: "any bed frame, any bed base" }
        de: { label: Die Matratze tragen, for: "lattenrost, bettgestell, boxspringbett" }
        fr: { label: Soutenir le matelas, for: "sommier, cadre de lit", ignore: "tout type de sommier" }
        es: { label: Sostener el colchón, for: "somier, canapé, base tapizada" }
        pt: { label: Apoiar o colchão, for: "base box, box baú, estrado" }
  firmness:
    kind: pick-one
    ordered: true
    types: [mattresses, toppers, pillows]
    text: { en: "Which feel do you prefer?", de: "Wie liegen Sie am liebsten?", fr: "Quel confort préférez-vous ?", es: "¿Qué firmeza prefieres?", pt: "Qual firmeza você prefere?" }
    all: { en: "adjustable firmness, choice of firmness", de: "einstellbare härte, härtegrad wählbar", fr: "fermeté réglable, fermeté ajustable", es: "firmeza regulable, firmeza ajustable", pt: "firmeza ajustável, firmeza regulável" }
    answers:
      soft:
        en: { label: Soft, for: "soft feel, medium soft, soft mattress, soft pillow, soft support, cloud like, pillow top, squishy, plush feel, plush mattress, plush comfort, ultra plush, firmness soft, sink into", likely: "plush, sink in*", against: "extra firm" }
        de: { label: Weich, for: "h1, weich* liegegefühl, weiche matratze, weiches kissen, härtegrad 1, weiche liegehärte, wie auf wolken", likely: "einsinken" }
        fr: { label: Moelleux, for: "moelleu*, enveloppant*, soutien souple, confort moelleux, matelas souple, accueil moelleux", likely: "souple" }
        es: { label: Suave, for: "firmeza baja, firmeza suave, blando, blanda, mullid*, colchón blando, colchón suave, firmeza blanda, tacto nube" }
        pt: { label: Macio, for: "conforto macio, colchão macio, extra macio, suporte baixo, fofo, firmeza baixa, firmeza suave, colchão mole" }
      medium:
        en: { label: Medium, for: "medium firm, medium feel, medium support, medium firmness, medium soft, balanced feel, luxury firm, not too firm, not too soft, firmness medium" }
        de: { label: Mittelfest, for: "mittelfest*, h2, h3, mittlere härte, härtegrad 2, mittlerer härtegrad, mittelhart*" }
        fr: { label: Équilibré, for: "mi ferme, équilibré, fermeté moyenne, medium, soutien équilibré, fermeté intermédiaire, semi ferme" }
        es: { label: Media, for: "firmeza media, media alta, intermedia, firmeza intermedia, medio firme, semifirme, semi firme" }
        pt: { label: Intermediário, for: "intermediári*, firmeza média, suporte médio, conforto intermediário, semifirme, semi firme, firmeza intermédia" }
      firm:
        en: { label: Firm, for: "firm, extra firm, firmer, orthopaedic, orthopedic, hard mattress", ignore: "medium firm, luxury firm, too firm, firm edge, firm base, firm surface" }
        de: { label: Fest, for: "fest, feste matratze, festes liegegefühl, h4, h5, hart, härtegrad 4, extra fest, sehr fest" }
        fr: { label: Ferme, for: "ferme, très ferme, orthopédique, soutien ferme, extra ferme, soutien tonique", ignore: "mi ferme" }
        es: { label: Firme, for: "firme, firmeza alta, extrafirme, duro, extra firme, muy firme, ortopédico" }
        pt: { label: Firme, for: "firme, extrafirme, ortopédico, d45, firmeza alta, extra firme, muito firme, suporte alto" }
  sleep-position:
    kind: pick-one
    types: [mattresses, toppers, pillows]
    text: { en: "How do you usually sleep?", de: "Wie schlafen Sie meistens?", fr: "Dans quelle position dormez-vous ?", es: "¿En qué postura sueles dormir?", pt: "Em que posição você costuma dormir?" }
    all: { en: "all sleeping positions, all sleep positions, any sleep position, any sleeping position, every sleep position, all sleep styles", de: "alle schlafpositionen, jede schlafposition, alle schlaftypen", fr: "toutes les positions, toutes positions", es: "todas las posturas, cualquier postura", pt: "todas as posições, qualquer posição" }
    answers:
      side:
        en: { label: On my side, for: "side sleep*, on my side, on your side, on their side, side and back sleep*, side or back sleep*, shoulder zone, back and side sleep*, back or side sleep*", likely: "high loft" }
        de: { label: Auf der Seite, for: "seitenschläfer*, seitenlage, auf der seite, schulterzone, seitlich schlaf*" }
        fr: { label: Sur le côté, for: "sur le côté, position latérale, chien de fusil, dormeur* latéra*, sur le flanc" }
        es: { label: De lado, for: "de lado, de costado, postura lateral, dormir de lado, posición lateral, posición fetal", ignore: "de lado a lado" }
        pt: { label: De lado, for: "de lado, posição lateral, decúbito lateral, dormir de lado, posição fetal", ignore: "de lado a lado" }
      back:
        en: { label: On my back, for: "back sleep*, on my back, on your back, on their back, back and side sleep*, back and stomach sleep*, side and back sleep*, side or back sleep*, back or side sleep*", likely: "medium loft" }
        de: { label: Auf dem Rücken, for: "rückenschläfer*, rückenlage, auf dem rücken, rückenposition" }
        fr: { label: Sur le dos, for: "sur le dos, position dorsale, décubitus dorsal, dormir sur le dos" }
        es: { label: Boca arriba, for: "boca arriba, de espaldas, en decúbito supino, sobre la espalda" }
        pt: { label: De barriga para cima, for: "barriga para cima, de costas, decúbito dorsal" }
      front:
        en: { label: On my front, for: "stomach sleep*, front sleep*, tummy sleep*, on my stomach, on your stomach, on my front, on your front, belly sleep*, back and stomach sleep*", likely: "low loft" }
        de: { label: Auf dem Bauch, for: "bauchschläfer*, bauchlage, auf dem bauch" }
        fr: { label: Sur le ventre, for: "sur le ventre, position ventrale" }
        es: { label: Boca abajo, for: "boca abajo, sobre el estómago, en decúbito prono" }
        pt: { label: De bruços, for: "de bruços, barriga para baixo, decúbito ventral" }
      mixed:
        en: { label: I move around, for: "combination sleep*, combo sleep*, toss and turn, tossing and turning, change position*, restless sleep*, move around at night, multi position sleep*", likely: "move around" }
        de: { label: Ganz unterschiedlich, for: "mischschläfer*, wechselnde schlafposition*, unruhig* schläfer, kombischläfer*, hin und her wälzen" }
        fr: { label: Je change souvent, for: "change* de position, bouge* beaucoup, sommeil agité, dormeur* mixte*" }
        es: { label: Cambio mucho, for: "cambi* de postura, me muevo mucho, vueltas en la cama", likely: "dar vueltas" }
        pt: { label: Mudo bastante, for: "mud* de posição, me mexo muito, sono agitado, vira* na cama" }
  duvet-warmth:
    kind: pick-one
    ordered: true
    types: [duvets]
    text: { en: "How warm would you like it?", de: "Wie warm soll die Decke sein?", fr: "Quelle chaleur souhaitez-vous ?", es: "¿Cuánto quieres que abrigue?", pt: "Quanto você quer que aqueça?" }
    answers:
      light:
        en: { label: "Light, for summer", for: "summer, lightweight, warm nights, 3 tog, 4 5 tog, 7 tog, light warmth" }
        de: { label: Leicht für den Sommer, for: "sommer*, extra leicht, leichtdecke, wärmeklasse 1, wärmegrad leicht, warme nächte" }
        fr: { label: "Légère, pour l'été", for: "couette été, légère, pour l'été, nuits d'été, couette légère" }
        es: { label: "Ligero, para verano", for: "verano, ligero, ligera, noches cálidas, relleno fino" }
        pt: { label: "Leve, para o verão", for: "verão, leve, dias quentes, noites quentes" }
      all-year:
        en: { label: Right all year, for: "all season, year round, all year, 10 5 tog, 9 tog, medium warmth, midweight" }
        de: { label: Für das ganze Jahr, for: "ganzjahres*, vierjahreszeiten*, 4 jahreszeiten, übergangs*, wärmeklasse 3, ganzjährig*" }
        fr: { label: Pour toute l'année, for: "4 saisons, quatre saisons, tempérée, mi saison, toutes saisons, toute l'année" }
        es: { label: Para todo el año, for: "4 estaciones, cuatro estaciones, entretiempo, todo el año, todas las estaciones" }
        pt: { label: Para o ano todo, for: "meia estação, ano todo, todas as estações, quatro estações, 4 estações" }
      warm:
        en: { label: "Warm, for winter", for: "winter, extra warm, heavyweight, 13 5 tog, 15 tog, cold nights" }
        de: { label: Warm für den Winter, for: "winter*, extra warm, duo decke, wärmeklasse 5, kalte nächte" }
        fr: { label: "Chaude, pour l'hiver", for: "hiver, très chaude, grand froid, nuits froides, couette chaude" }
        es: { label: "Cálido, para invierno", for: "invierno, extra cálid*, noches frías, muy abrigad*, frío intenso" }
        pt: { label: "Quente, para o inverno", for: "inverno, noites frias, sherpa, frio intenso, extra quente" }
  sheet-feel:
    kind: pick-one
    types: [linen]
    text: { en: "How do you like your sheets to feel?", de: "Wie soll sich Ihre Bettwäsche anfühlen?", fr: "Quel toucher aimez-vous pour vos draps ?", es: "¿Qué tacto te gusta en las sábanas?", pt: "Qual toque você prefere nos lençóis?" }
    answers:
      crisp:
        en: { label: Cool and crisp, for: "percale, crisp, poplin, hotel sheets", likely: "matte finish" }
        de: { label: Kühl und glatt, for: "perkal*, renforcé, linon, seersucker" }
        fr: { label: Frais et net, for: "percale, popeline, craquant" }
        es: { label: Fresco y terso, for: "percal, popelín" }
        pt: { label: Fresco e encorpado, for: "percal, percale" }
      silky:
        en: { label: Silky and smooth, for: "sateen, satin, silk, silky, bamboo, tencel, lyocell, eucalyptus, buttery" }
        de: { label: Seidig, for: "*satin*, seide*, seidig*, tencel, lyocell" }
        fr: { label: Soyeux, for: "satin, soie, soyeu*, bambou, lyocell" }
        es: { label: Sedoso, for: "satén, seda, sedos*, bambú, tencel" }
        pt: { label: Sedoso, for: "cetim, acetinad*, seda, bambu" }
      relaxed:
        en: { label: Relaxed and textured, for: "flax, french linen, pure linen, washed linen, 100 linen, belgian linen, stonewashed, hemp, muslin, lived in, washed cotton" }
        de: { label: Lässig und natürlich, for: "leinen*, halbleinen, musselin*, stonewashed" }
        fr: { label: Souple et naturel, for: "lin, gaze de coton, coton lavé, chanvre" }
        es: { label: Natural y con textura, for: "lino, muselina, algodón lavado" }
        pt: { label: Natural e com textura, for: "linho, musseline, algodão lavado" }
      cosy:
        en: { label: Warm and cosy, for: "flannel, flannelette, brushed cotton, jersey, fleece, teddy" }
        de: { label: Warm und kuschelig, for: "*biber*, flanell*, jersey*, fleece" }
        fr: { label: Chaud et douillet, for: "flanelle, jersey, polaire, coton gratté" }
        es: { label: Cálido y suave, for: "franela, coralina, polar, punto de algodón" }
        pt: { label: Quente e macio, for: "flanela*, malha, plush, fleece" }
  sleep-troubles:
    kind: tick-any
    concerns: true
    text: { en: "What gets in the way of a good night's sleep?", de: "Was stört Ihren Schlaf?", fr: "Qu'est-ce qui perturbe vos nuits ?", es: "¿Qué te impide dormir bien?", pt: "O que atrapalha o seu sono?" }
    answers:
      hot:
        en: { label: Feeling too hot, for: "cooling, hot sleep*, sleep hot, sleeps cool, night sweats, overheat*, temperature regulat*, thermoregulat*, moisture wicking, gel infused, hot flashes, hot flushes, sweaty" }
        de: { label: Schwitzen, for: "schwitz*, kühlend*, temperaturregulier*, klimaregulier*, temperaturausgleich*, nachtschweiß, hitzewallung*, wärmestau, gelschaum" }
        fr: { label: Trop chaud, for: "thermorégul*, rafraîchissant*, trop chaud, sueurs nocturnes, transpiration, bouffées de chaleur, effet frais", likely: "transpir*" }
        es: { label: Pasar calor, for: "termorregul*, refrescante, sudor*, paso calor, caluros*, sofocos, efecto frío, gel frío" }
        pt: { label: Calor, for: "termorregul*, refrescante, toque gelado, suor, calorent*, efeito gelado, gel refrescante" }
      cold:
        en: { label: Feeling cold, for: "cold sleep*, cold nights, extra warm, winter weight, always cold, keeps you warm, flannel, brushed cotton, 15 tog, heated blanket, heated pad", likely: "heated" }
        de: { label: Frieren, for: "frier*, extra warm, kalte nächte, biber, flanell, winterdecke" }
        fr: { label: Trop froid, for: "frileu*, très chaude, nuits froides, flanelle, grand froid" }
        es: { label: Pasar frío, for: "frioler*, noches frías, franela, extra cálid*" }
        pt: { label: Frio, for: "friorent*, noites frias, flanela, quentinho" }
      back:
        en: { label: Back pain, for: "back pain, backache, bad back, lower back, lumbar, spinal alignment, zoned support, orthopaedic, orthopedic, sciatica" }
        de: { label: Rückenschmerzen, for: "rückenschmerz*, wirbelsäule, orthopädisch*, 7 zonen, lendenwirbel*, zonen*, ischias, unterer rücken" }
        fr: { label: Mal de dos, for: "mal de dos, maux de dos, lombaire, colonne vertébrale, 7 zones, sciatique, zones de confort" }
        es: { label: Dolor de espalda, for: "dolor de espalda, lumbar, columna, ortopédic*, ciática, lumbalgia" }
        pt: { label: Dor nas costas, for: "dor nas costas, lombar, coluna, ortopédic*, ciática, dores nas costas" }
      neck:
        en: { label: Neck pain, for: "neck pain, stiff neck, neck support, cervical, sore neck, contour pillow" }
        de: { label: Nackenschmerzen, for: "nacken*, hws, halswirbel*" }
        fr: { label: Douleurs cervicales, for: "cervical*, nuque, torticolis" }
        es: { label: Dolor de cuello, for: "cervical*, dolor de cuello, tortícolis" }
        pt: { label: Dor no pescoço, for: "cervical, dor no pescoço, torcicolo" }
      pressure:
        en: { label: Sore hips or shoulders, for: "pressure relief, pressure point, pressure reliev*, relieves pressure, hip pain, shoulder pain, joint pain, arthritis, numb arm" }
        de: { label: "Druck auf Schulter, Hüfte", for: "druckentlast*, druckpunkt*, schulterschmerz*, hüftschmerz*" }
        fr: { label: Points de pression, for: "points de pression, douleurs articulaires, mal aux épaules, mal aux hanches" }
        es: { label: Presión en hombros o caderas, for: "puntos de presión, alivio de presión, dolor de hombro, dolor de cadera" }
        pt: { label: Pressão nos ombros ou quadris, for: "pontos de pressão, alívio de pressão, dor no ombro, dor no quadril" }
      partner:
        en: { label: A restless partner, for: "motion isolation, motion transfer, partner disturbance, roll together, partner moves, restless partner, isolates movement" }
        de: { label: Unruhe nebenan, for: "bewegungsübertragung, unruhiger partner, partner bewegt" }
        fr: { label: Les mouvements de l'autre, for: "indépendance de couchage, transfert de mouvement, conjoint qui bouge" }
        es: { label: Movimientos de la pareja, for: "independencia de lechos, transferencia de movimiento, pareja se mueve" }
        pt: { label: Movimentos do parceiro, for: "transferência de movimento, molas ensacadas, parceiro se mexe" }
      allergies:
        en: { label: Allergies, for: "hypoallergenic, allerg*, dust mite, asthma, anti allergy, eczema", ignore: "allergy advice" }
        de: { label: Allergien, for: "allergi*, hypoallergen*, hausstaub*, milben*" }
        fr: { label: Allergies, for: "allergi*, hypoallergénique, acarien, antiacarien" }
        es: { label: Alergias, for: "alergi*, hipoalergénic*, ácaro, antiácaros" }
        pt: { label: Alergias, for: "alergi*, antialérgic*, hipoalergênic*, ácaro, antiácaro" }
      snoring:
        en: { label: Snoring, for: "snor*, anti snore, head elevation, raise your head" }
        de: { label: Schnarchen, for: "schnarch*, erhöhtes kopfteil" }
        fr: { label: Ronflements, for: "ronfl*, antironflement" }
        es: { label: Ronquidos, for: "ronquido, roncar, antirronquidos" }
        pt: { label: Ronco, for: "ronco, roncar, antirronco" }
  bed-filling:
    kind: tick-any
    types: [mattresses, toppers, pillows, duvets]
    text: { en: "What do you like inside?", de: "Welches Innenleben bevorzugen Sie?", fr: "Quel garnissage préférez-vous ?", es: "¿Qué material interior prefieres?", pt: "Qual material interno você prefere?" }
    answers:
      foam:
        en: { label: Body-hugging foam, for: "memory foam, visco*, gel foam, all foam, body hugging, contouring foam" }
        de: { label: Anpassungsfähiger Schaum, for: "kaltschaum*, memory*, visco*, visko*, gelschaum*" }
        fr: { label: Mousse enveloppante, for: "mémoire de forme, viscoélastique, mousse haute résilience" }
        es: { label: Espuma adaptable, for: "visco*, memory foam, espuma hr" }
        pt: { label: Espuma que se molda, for: "visco*, espuma da nasa, memory foam" }
      springs:
        en: { label: Supportive springs, for: "pocket spring, pocket sprung, innerspring, coil, hybrid, springs", ignore: "box spring" }
        de: { label: Stützende Federn, for: "*federkern*, taschenfeder*, hybrid*" }
        fr: { label: Ressorts, for: "ressort, hybride" }
        es: { label: Muelles, for: "muelle, resorte, híbrido" }
        pt: { label: Molas, for: "mola, híbrido" }
      latex:
        en: { label: Springy latex, for: "latex, talalay, dunlop, natural rubber" }
        de: { label: Elastischer Latex, for: "*latex*, naturkautschuk" }
        fr: { label: Latex, for: "latex, talalay" }
        es: { label: Látex, for: "látex, talalay" }
        pt: { label: Látex, for: "látex, talalay" }
      down:
        en: { label: Down and feather, for: "goose down, duck down, feather, down filled, fill power, white down, down pillow, down comforter, down duvet", against: "down alternative", ignore: "feather light, feather soft, feather like" }
        de: { label: Daunen und Federn, for: "*daunen*, gänsefeder*, entenfeder*" }
        fr: { label: Duvet et plumes, for: "duvet, plume, plumette" }
        es: { label: Plumón y pluma, for: "plumón, pluma" }
        pt: { label: Plumas e penas, for: "pluma, penas de ganso" }
      wool:
        en: { label: Wool, for: "wool, merino, alpaca, cashmere, lambswool" }
        de: { label: Wolle, for: "wolle, schurwoll*, merino*, kamelhaar*" }
        fr: { label: Laine, for: "laine, mérinos, alpaga" }
        es: { label: Lana, for: "lana, merino, alpaca" }
        pt: { label: Lã, for: "lã, merino, alpaca" }
      fibre:
        en: { label: Soft synthetic fibre, for: "down alternative, microfibre, microfiber, hollowfibre, hollow fibre, polyfill, fiberfill, feels like down" }
        de: { label: Weiche Kunstfaser, for: "mikrofaser*, hohlfaser*, faserbällchen, klimafaser*" }
        fr: { label: Fibres synthétiques, for: "microfibre, fibres creuses, garnissage synthétique" }
        es: { label: Fibra sintética, for: "microfibra, fibra hueca, tacto plumón" }
        pt: { label: Fibra sintética, for: "microfibra, fibra siliconada, pluma sintética" }
  matters:
    kind: tick-any
    text: { en: "What else matters to you?", de: "Was ist Ihnen sonst wichtig?", fr: "Qu'est-ce qui compte aussi pour vous ?", es: "¿Qué más te importa?", pt: "O que mais importa para você?" }
    answers:
      care:
        en: { label: Easy to clean, for: "easy to clean, easy clean, easy care, wipe clean, wipeable, machine washable, dishwasher safe, low maintenance, stain resistant, self cleaning" }
        de: { label: Pflegeleicht, for: "pflegeleicht*, leicht zu reinigen, einfache reinigung, abwischbar*, maschinenwaschbar*, spülmaschinenfest*, spülmaschinengeeignet*, wartungsarm*" }
        fr: { label: Facile d'entretien, for: "facile à nettoyer, facile d'entretien, entretien facile, lavable en machine, compatible lave vaisselle, anti taches, sans entretien" }
        es: { label: Fácil de limpiar, for: "fácil de limpiar, fácil limpieza, lavable a máquina, apt* para lavavajillas, bajo mantenimiento, antimanchas" }
        pt: { label: Fácil de limpar, for: "fácil de limpar, fácil limpeza, lavável, laváveis, baixa manutenção, antimanchas" }
      durable:
        en: { label: Built to last, for: "durable, durability, built to last, made to last, hard wearing, hardwearing, heavy duty, rugged, sturdy, robust, reinforced, lifetime warranty, indestructible" }
        de: { label: Langlebig, for: "langlebig*, robust*, strapazierfähig*, stabile*, widerstandsfähig*, unverwüstlich*" }
        fr: { label: Fait pour durer, for: "robuste, robustesse, durabilité, fait pour durer, garantie à vie, résistant à l'usure" }
        es: { label: Duradero, for: "durader*, durabilidad, robust*, alta resistencia, muy resistente, reforzad*, garantía de por vida" }
        pt: { label: Durável, for: "durável, duráveis, durabilidade, robust*, alta resistência, muito resistente, reforçad*" }
      organic:
        en: { label: Organic, for: "organic, organically grown, gots, soil association, usda organic", ignore: "organic shape, organic form, organic lines, organic compound, organic solvent, organic matter" }
        de: { label: Bio, for: "bio, biologisch* anbau, kba, gots, demeter, bioland, biobaumwolle" }
        fr: { label: Bio, for: "bio, biologique, gots, ecocert, label ab" }
        es: { label: Ecológico, for: "ecológic*, orgánic*, bio, gots", ignore: "formas orgánicas, materia orgánica, compuestos orgánicos" }
        pt: { label: Orgânico, for: "orgânic*, gots, ibd, agroecológic*", ignore: "formas orgânicas, formato orgânico, matéria orgânica, compostos orgânicos" }
      eco:
        en: { label: Eco-friendly, for: "eco friendly, environmentally friendly, sustainable, sustainably, recycled, upcycled, biodegradable, compostable, carbon neutral, fsc, low impact materials, planet friendly", ignore: "can be recycled" }
        de: { label: Nachhaltig, for: "umweltfreundlich*, umweltschonend*, recycelt*, upcycling, biologisch abbaubar*, kompostierbar*, klimaneutral*, fsc, nachhaltig produziert*, nachhaltig hergestellt*, nachhaltige*, nachhaltigkeit", ignore: "recycelt werden" }
        fr: { label: Écoresponsable, for: "écoresponsable, éco responsable, écologique, recyclé*, upcyclé*, biodégradable, compostable, éco conçu*, fsc", ignore: "être recyclé*" }
        es: { label: Sostenible, for: "sostenible, sustentable, eco friendly, reciclad*, biodegradable, compostable, fsc", ignore: "ser reciclad*" }
        pt: { label: Sustentável, for: "sustentável, sustentáveis, ecológic*, reciclad*, biodegradáve*, compostáve*, reflorestamento, fsc", ignore: "ser reciclad*" }
      tested:
        en: { label: Tested for chemicals, for: "oeko tex, certipur*, greenguard, low voc, fiberglass free, no chemical smell" }
        de: { label: Schadstoffgeprüft, for: "oeko tex, öko tex, schadstoffgeprüft*, certipur" }
        fr: { label: Sans substances nocives, for: "oeko tex, certipur, sans traitement chimique" }
        es: { label: Sin sustancias nocivas, for: "oeko tex, certipur, sin sustancias nocivas" }
        pt: { label: Sem substâncias nocivas, for: "oeko tex, certipur, atóxic*" }
  sleeper:
    kind: tick-any
    text: { en: "Whose bed is it for?", de: "Für wessen Bett ist es?", fr: "Pour quel lit ?", es: "¿Para qué cama es?", pt: "Para qual cama é?" }
    answers:
      couple:
        en: { label: A couple's, for: "couples, my husband and i, my wife and i, two sleepers, we both", ignore: "a couple of, a couple nights, a couple days, a couple weeks, a couple months" }
        de: { label: Für ein Paar, for: "paare, zu zweit, partnermatratze" }
        fr: { label: Celui d'un couple, for: "couple, dormir à deux" }
        es: { label: De una pareja, for: "pareja, dos durmientes" }
        pt: { label: De um casal, for: "casais, dormir a dois" }
      guest:
        en: { label: The guest bed, for: "guest room, guest bed, guest bedroom, spare room, spare bed, for guests" }
        de: { label: Das Gästebett, for: "gästebett, gästezimmer, gästematratze" }
        fr: { label: Le lit d'amis, for: "chambre d'amis, lit d'appoint, invités" }
        es: { label: De invitados, for: "invitados, cama auxiliar" }
        pt: { label: De hóspedes, for: "hóspedes, cama auxiliar" }
      child:
        en: { label: A child's, for: "bunk bed, toddler bed, kids bed, kids mattress, crib, cot, my son, my daughter" }
        de: { label: Das Kinderbett, for: "kinderbett, kindermatratze, etagenbett, babybett" }
        fr: { label: Celui d'un enfant, for: "lit enfant, matelas enfant, lit superposé, lit bébé" }
        es: { label: De un niño, for: "cama infantil, colchón infantil, litera, cuna" }
        pt: { label: De uma criança, for: "cama infantil, colchão infantil, beliche, berço" }
      camper:
        en: { label: In a camper, for: "rv, camper, campervan, caravan, motorhome" }
        de: { label: Im Wohnmobil, for: "wohnmobil, wohnwagen, camper" }
        fr: { label: En camping-car, for: "camping car, caravane" }
        es: { label: De la caravana, for: "caravana, autocaravana, camper" }
        pt: { label: Do motorhome, for: "motorhome, trailer" }
