# Everyday and dress footwear.
name: { en: Shoes, de: Schuhe, fr: Chaussures, es: Calzado, pt: Calçados }
about:
  en: "footwear, shoe, outsole, insole, footbed, heel height, leather upper, rubber sole, toe box, sneaker, sandal, loafer, ankle boot, stiletto, half size, slingback"
  de: "schuhe, laufsohle, innensohle, decksohle, fußbett, absatzhöhe, schafthöhe, schuhweite, stiefelette*, sneaker"
  fr: "chaussure, semelle extérieure, semelle intérieure, hauteur du talon, pointure, escarpin, bottine, mocassin, chaussant"
  es: "calzado, zapato, suela, altura del tacón, horma, puntera, botines, sandalia, mocasines"
  pt: "calçado, sapato, solado, cabedal, altura do salto, palmilha, sapatilha, sandália, scarpin"
synonyms: ["sneakers, trainers, fashion sneakers", "heels, high heels"]
types:
  trainers:
    en: { label: Trainers, for: "trainer, sneaker, plimsoll, high top, low top, canvas shoe, skate shoe, tennis shoe, athletic shoe, walking shoe, hi top, court sneaker, slip on shoe, casual shoe, sports shoe, basketball shoe, golf shoe, football boot, soccer cleat, barefoot shoe" }
    de: { label: Sneaker, for: "*sneaker, turnschuh*, sportschuh*, freizeitschuh*, skateschuh*, barfußschuh*, stoffschuh*, walkingschuh*, fußballschuh*, lauflernschuh*" }
    fr: { label: Baskets, for: "basket, sneaker, tennis, chaussure de sport, chaussure en toile, chaussure de marche, chaussure de football" }
    es: { label: Zapatillas, for: "zapatilla, deportivas, sneaker, tenis, bambas, championes, playeras de lona, zapato deportivo, botas de fútbol, zapato de lona" }
    pt: { label: Tênis, for: "tênis, sneaker, sapatênis, tênis casual, slip on, sapatilhas de desporto, sapatilhas desportivas, chuteira" }
  boots:
    en: { label: Boots, for: "boot, bootie, ankle boot, chelsea boot, chukka, wellington, wellies, rain boot, snow boot, winter boot, work boot, cowboy boot, biker boot, desert boot, combat boot, knee high boot, riding boot, western boot, gumboot, galoshes" }
    de: { label: Stiefel und Boots, for: "*stiefel, stiefelette*, boots, chelsea boots, overknees, schnürboots, *stiefeletten, winterboots, bikerboots" }
    fr: { label: Bottes et bottines, for: "botte, bottine, boots, bottillon, cuissarde, santiag, rangers, après ski, bottes de pluie" }
    es: { label: Botas y botines, for: "bota, botín, botines, botas de agua, katiuskas, borcego, borceguí, botas de lluvia, bota vaquera" }
    pt: { label: Botas, for: "bota, coturno, botina, galocha, ankle boot, botim, botins, bota texana" }
  smart:
    en: { label: Smart shoes and loafers, for: "dress shoe, formal shoe, oxford shoe, oxfords, derby, brogue, loafer, monk strap, moccasin, boat shoe, lace up shoe, school shoe, wingtip, wholecut, blucher, penny loafer, driving shoe, deck shoe, monk shoe, work shoe" }
    de: { label: Halbschuhe und Loafer, for: "halbschuh*, schnürschuh*, schnürer, business schuh*, loafer, slipper, mokassin, budapester, bootsschuh*, anzugschuh*, monkstrap, segelschuh*" }
    fr: { label: Derbies et mocassins, for: "derby, derbies, richelieu, mocassin, chaussure de ville, chaussure bateau, soulier, chaussure à lacets, chaussure à boucle" }
    es: { label: Zapatos y mocasines, for: "zapato de vestir, zapato de cordones, mocasín, mocasines, blucher, náuticos, zapato oxford, zapato formal, zapato escolar, zapato colegial, castellanos" }
    pt: { label: Sapatos e mocassins, for: "sapato social, mocassim, mocassins, loafer, oxford, derby, dockside, sapato de atacadores" }
  heels:
    en: { label: Heels, for: "heels, high heel, block heel, court shoe, stiletto, slingback, heeled pump, leather pump, suede pump, wedges, kitten heel, platform heel, pointed pump, peep toe, d'orsay, heeled shoe, bridal shoe, wedding shoe" }
    de: { label: Pumps, for: "pumps, high heels, stiletto, slingpumps, absatzschuh*, brautschuh*, keilpumps, peeptoe*, hochfrontpumps" }
    fr: { label: Escarpins, for: "escarpin, chaussure à talon, stiletto, salomé, slingback, talons hauts, compensées" }
    es: { label: Zapatos de tacón, for: "zapato de tacón, tacones, zapato de salón, stiletto, cuñas, zapato de taco, zapatilla de tacón, tacón alto, zapato de novia, zapato de plataforma, zapato de fiesta" }
    pt: { label: Sapatos de salto, for: "scarpin, sapato de salto, peep toe, slingback, anabela, salto alto, meia pata, sapato de noiva" }
  flats:
    en: { label: Flats, for: "ballet flat, pointed flat, leather flat, suede flat, ballet pump, ballerina, mary jane, espadrille, flat shoe, ballet shoe, skimmer, t bar shoe" }
    de: { label: Ballerinas, for: "ballerina, espadrille, mary jane, flache schuhe, spangenschuh*, riemchenballerina*" }
    fr: { label: Ballerines, for: "ballerine, babies, espadrille, chaussure plate, slippers plates" }
    es: { label: Bailarinas y alpargatas, for: "bailarina, manoletina, merceditas, alpargata, zapato plano, balerina, chatitas, baletas, zapato bajo" }
    pt: { label: Sapatilhas, for: "sapatilha, alpargata, espadrille, sapato boneca, sabrina, moleca" }
  sandals:
    en: { label: Sandals, for: "sandal, flip flop, slides, sliders, mule, clog, thong sandal, heeled sandal, slide sandal, pool slide, gladiator, huarache, jelly shoe, water shoe, wedge sandal" }
    de: { label: Sandalen, for: "*sandale, *sandalen, sandalette*, pantolette*, zehentrenner, clog, badeschuh*, badelatschen, flip flops, badeschlappen, zehensteg*" }
    fr: { label: Sandales, for: "sandale, nu pieds, tong, claquette, mule, sabot, spartiate, méduses, chaussure aquatique" }
    es: { label: Sandalias, for: "sandalia, chancla, zueco, mule, cangrejera, menorquina, ojota, huarache, chancleta, chala, chinela" }
    pt: { label: Sandálias e chinelos, for: "sandália, rasteira, rasteirinha, chinelo, tamanco, papete, mule, chinelo slide, babuche, soca, sandália anabela" }
  slippers:
    en: { label: Slippers, for: "slipper, house shoe, slipper boot, moccasin slipper, indoor shoe, bootie slipper, mule slipper, slipper sock" }
    de: { label: Hausschuhe, for: "hausschuh*, pantoffel*, hüttenschuh*, filzpantoffel*, puschen, schlappen" }
    fr: { label: Chaussons, for: "chausson, pantoufle, charentaise, mule d'intérieur, babouche" }
    es: { label: Zapatillas de casa, for: "zapatilla de casa, zapatilla de estar por casa, pantufla, babucha, alpargata de casa, zapatillas de andar por casa" }
    pt: { label: Pantufas, for: "pantufa, chinelo de quarto, chinelo de pelúcia, chinelo de casa" }
uses: [values]
questions:
  heel:
    kind: pick-one
    ordered: true
    types: [boots, heels, sandals]
    text: { en: "How high a heel do you like?", de: "Wie hoch darf der Absatz sein?", fr: "Quelle hauteur de talon aimez-vous ?", es: "¿Qué altura de tacón prefieres?", pt: "Qual altura de salto você prefere?" }
    answers:
      flat:
        en: { label: Flat, for: "flat, no heel, flat sole, flat heel, zero drop, flip flop", ignore: "flat feet, flat lace, lay flat, flat rate, flat knit" }
        de: { label: Flach, for: "flach, flache, flacher absatz, ohne absatz, nullabsatz, flache sohle, flach besohlt*" }
        fr: { label: Plat, for: "plat, plate, sans talon, talon plat, semelle plate, talon zéro", ignore: "pieds plats" }
        es: { label: Plano, for: "plano, plana, sin tacón, suela plana, sin taco, de piso", ignore: "pies planos" }
        pt: { label: Sem salto, for: "sem salto, rasteir*, flat, solado reto, raso, rasa, sola rasa" }
      low:
        en: { label: Low heel, for: "low heel*, kitten heel, low block heel, low wedge, small heel, slight heel, 1 inch heel" }
        de: { label: Niedriger Absatz, for: "niedrig* absatz, klein* absatz, kitten heel, niedrig* blockabsatz, kleiner blockabsatz, niedrig* keil*" }
        fr: { label: Petit talon, for: "petit talon, talon bas, kitten heel, talon bobine, talon trotteur, petite compensée" }
        es: { label: Tacón bajo, for: "tacón bajo, poco tacón, kitten, cuña baja, taco bajo, taco chico, tacón sensato" }
        pt: { label: Salto baixo, for: "salto baixo, saltinho, kitten heel, salto bloco baixo, tacão baixo, salto pequeno" }
      mid:
        en: { label: Mid heel, for: "mid heel*, medium heel, mid height heel, mid block heel, mid wedge, 3 inch heel" }
        de: { label: Mittelhoher Absatz, for: "mittelhoh* absatz, mittler* absatz, mittelhoh* blockabsatz, mittlere absatzhöhe, mittelhoh* keil*" }
        fr: { label: Talon moyen, for: "talon moyen, talon mi haut, talon midi, hauteur moyenne, talon intermédiaire" }
        es: { label: Tacón medio, for: "tacón medio, medio tacón, tacón midi, cuña media, taco medio, taco mediano" }
        pt: { label: Salto médio, for: "salto médio, salto bloco médio, meio salto, anabela média, tacão médio" }
      high:
        en: { label: High heel, for: "high heel*, stiletto, sky high, towering, high wedge, high block heel, 4 inch heel, 100mm" }
        de: { label: Hoher Absatz, for: "high heel, hohe* absatz, stiletto*, pfennigabsatz, hohe* blockabsatz, hochhackig*" }
        fr: { label: Talon haut, for: "talon haut, haut talon, talon aiguille, stiletto, talons vertigineux, haute compensée" }
        es: { label: Tacón alto, for: "tacón alto, tacón de aguja, stiletto, cuña alta, taconazo, taco alto, taco aguja" }
        pt: { label: Salto alto, for: "salto alto, salto agulha, stiletto, meia pata, tacão alto, salto fino alto" }
  wear-for:
    kind: tick-any
    types: [trainers, boots, smart, heels, flats, sandals]
    text: { en: "What will you wear them for?", de: "Wofür möchten Sie die Schuhe tragen?", fr: "Pour quelles occasions les porterez-vous ?", es: "¿Para qué vas a usar el calzado?", pt: "Em quais ocasiões você vai usar?" }
    answers:
      everyday:
        en: { label: Everyday, for: "everyday, every day, casual, daily wear, weekend, errands, around town, off duty, day to day, with jeans" }
        de: { label: Alltag, for: "alltag*, freizeit*, casual, jeden tag, stadtbummel" }
        fr: { label: Le quotidien, for: "quotidien, tous les jours, décontracté*, casual, week end" }
        es: { label: El día a día, for: "día a día, a diario, uso diario, casual, informal" }
        pt: { label: Dia a dia, for: "dia a dia, uso diário, casual, cotidiano, passeio" }
      office:
        en: { label: The office, for: "office, boardroom, interview, with a suit, smart casual, dress shoe, desk to dinner, corporate, business meeting, business wear, business casual, business shoe, for business, workwear wardrobe", likely: "business, meeting", ignore: "business days, family business, post office" }
        de: { label: Büro, for: "büro*, office, zum anzug, business schuh*, business look, businessschuh*", likely: "business*, meeting" }
        fr: { label: Le bureau, for: "bureau, business, avec un costume, réunion, chaussure de ville" }
        es: { label: La oficina, for: "oficina, de vestir, con traje, reuniones, ejecutiv*" }
        pt: { label: Escritório, for: "escritório, social, executiv*, com terno, reunião" }
      standing:
        en: { label: Standing all day, for: "on your feet, on my feet, standing all day, stand all day, long shift, hour shift, nurse, hospitality, chef, waitress, anti fatigue, nursing shoe", likely: "nursing, all day comfort", ignore: "nursing home" }
        de: { label: Langes Stehen, for: "langes stehen, auf den beinen, stehberuf*, gastronomie, pflegekr*, berufsschuh*" }
        fr: { label: Les journées debout, for: "debout, station debout, infirmi*, restauration, soignant*, anti fatigue" }
        es: { label: Muchas horas de pie, for: "horas de pie, día de pie, hostelería, enfermer*, sanitario, antifatiga" }
        pt: { label: Muitas horas em pé, for: "horas em pé, todo em pé, trabalha em pé, enfermagem, plantão, antifadiga" }
      walking:
        en: { label: Long walks, for: "walking, long walk, sightseeing, city break, traveling, travelling, hiking, dog walk*, walked miles, for travel, travel shoe", likely: "travel", ignore: "walking on clouds, walking on air" }
        de: { label: Lange Spaziergänge, for: "spazier*, städtetrip, sightseeing, wandern, lange strecken, walkingschuh*, lange spaziergänge", likely: "walking" }
        fr: { label: Les longues marches, for: "balade, promenade, randonnée, voyage, la marche, longues marches", likely: "marche" }
        es: { label: Largos paseos, for: "caminar, caminata, paseo, senderismo, viajar" }
        pt: { label: Longas caminhadas, for: "caminhada, caminhar, trilha, viagem, andar muito" }
      events:
        en: { label: Parties and weddings, for: "party, parties, wedding, bridal, bridesmaid, night out, evening, prom, black tie, special occasion, dancing, formal, cocktail party, cocktail dress", likely: "cocktail", ignore: "third party" }
        de: { label: Feste und Hochzeiten, for: "party*, hochzeit*, braut*, festlich*, abendschuh*, besondere anlässe" }
        fr: { label: Fêtes et mariages, for: "soirée, mariage, mariée, cérémonie, fête, cocktail" }
        es: { label: Fiestas y bodas, for: "fiesta, boda, novia, invitada, ceremonia, evento" }
        pt: { label: Festas e casamentos, for: "festa, casamento, noiva, madrinha, formatura, balada" }
      sport:
        en: { label: Sport, for: "gym, workout, training, running, jogging, fitness, basketball, athletic shoe", likely: "athletic", ignore: "running errands, running late, running around" }
        de: { label: Sport, for: "training, fitness*, joggen, sportschuh*, hallenschuh*, laufschuh*" }
        fr: { label: Le sport, for: "running, fitness, entraînement, salle de sport, course à pied" }
        es: { label: Deporte, for: "gimnasio, entrenamiento, running, correr, fitness" }
        pt: { label: Esporte, for: "academia, treino, corrida, correr, fitness" }
      beach:
        en: { label: Beach and pool, for: "beach, pool, poolside, vacation, on holiday, seaside, water friendly, resort wear", likely: "resort" }
        de: { label: Strand und Pool, for: "strand*, pool, *urlaub, schwimmbad, badeschuh*" }
        fr: { label: Plage et piscine, for: "plage, piscine, vacances, bord de mer" }
        es: { label: Playa y piscina, for: "playa, piscina, vacaciones, player*" }
        pt: { label: Praia e piscina, for: "praia, piscina, férias, resort" }
      site:
        en: { label: Manual work, for: "work boot, steel toe, composite toe, safety toe, safety shoe, safety boot, job site, jobsite, building site, warehouse work*, farm work, on the farm", likely: "warehouse, farm" }
        de: { label: Handwerk und Baustelle, for: "sicherheitsschuh*, arbeitsschuh*, stahlkappe, baustelle, werkstatt" }
        fr: { label: Les chantiers, for: "chaussure de sécurité, chantier, embout acier, coque de protection", likely: "entrepôt" }
        es: { label: Trabajo físico, for: "calzado de seguridad, bota de seguridad, puntera de acero, bota de trabajo, zapato de seguridad, casquillo", likely: "almacén" }
        pt: { label: Trabalho pesado, for: "botina de segurança, bota de segurança, biqueira de aço, bico de aço, epi" }
      home:
        en: { label: Around the house, for: "slipper, house shoe, around the house, lounging, indoor wear" }
        de: { label: Zu Hause, for: "hausschuh*, pantoffel*, für zuhause" }
        fr: { label: À la maison, for: "chausson, pantoufle, à la maison" }
        es: { label: Estar en casa, for: "zapatillas de casa, pantufla, estar por casa" }
        pt: { label: Ficar em casa, for: "pantufa, ficar em casa, usar em casa" }
      school:
        en: { label: School, for: "school shoe, for school, school uniform, back to school, playground" }
        de: { label: Schule, for: "schulschuh*, für die schule, spielplatz" }
        fr: { label: L'école, for: "pour l'école, rentrée, cour de récré" }
        es: { label: El colegio, for: "colegial*, para el colegio, vuelta al cole" }
        pt: { label: Escola, for: "escolar, para a escola, volta às aulas" }
      garden:
        en: { label: Garden and mud, for: "gardening, yard work, muck, muddy, wellies, garden clog" }
        de: { label: Garten und Matsch, for: "gartenarbeit, gartenschuh*, matsch, gummistiefel" }
        fr: { label: Jardin et boue, for: "jardinage, boue, bottes en caoutchouc" }
        es: { label: Jardín y barro, for: "jardinería, barro, botas de agua" }
        pt: { label: Jardim e lama, for: "jardinagem, lama, galocha" }
  feet:
    kind: tick-any
    concerns: true
    text: { en: "What do your feet need?", de: "Was brauchen Ihre Füße?", fr: "De quoi vos pieds ont-ils besoin ?", es: "¿Qué necesitan tus pies?", pt: "Do que os seus pés precisam?" }
    answers:
      cushioning:
        en: { label: Soft cushioning, for: "cushion*, memory foam, padded insole, padded footbed, shock absor*, ortholite, gel insole, sore feet, heel pain, walking on clouds" }
        de: { label: Weiche Dämpfung, for: "*dämpf*, memory foam, gepolsterte innensohle, weiches fußbett, weichbettung, gepolsterte sohle, polstersohle" }
        fr: { label: Un bon amorti, for: "amorti*, mémoire de forme, semelle rembourrée, semelle moelleuse, absorption des chocs, coussin d'air, semelle gel" }
        es: { label: Amortiguación, for: "amortigua*, plantilla acolchada, memory foam, viscoelástic*, plantilla de gel, suela acolchada, plantilla confort" }
        pt: { label: Amortecimento, for: "amortec*, palmilha macia, palmilha acolchoada, memory foam, absorção de impacto, palmilha de gel, espuma de memória" }
      arch:
        en: { label: Arch support, for: "arch support, contoured footbed, anatomical footbed, plantar fasciitis, flat feet, fallen arches, high arches, orthopaedic, orthopedic, podiatrist" }
        de: { label: Stützendes Fußbett, for: "anatomisch* fußbett, korkfußbett, gewölbestütze, senkfu*, plattfu*, fersensporn, orthopädisch*" }
        fr: { label: Un soutien de la voûte, for: "voûte plantaire, semelle anatomique, pieds plats, fasciite, épine calcanéenne" }
        es: { label: Soporte del arco, for: "soporte del arco, soporte de arco, plantilla anatómica, pies planos, fascitis" }
        pt: { label: Apoio para o arco, for: "suporte ao arco, suporte de arco, palmilha anatômica, pé chato, fascite, esporão, ortopédic*" }
      wide:
        en: { label: Extra width, for: "wide fit*, wide feet, wide foot, wide width, extra wide, wide toe box, roomy toe box, bunion, swollen feet, 2e, 4e, eee", against: "narrow fit, runs narrow" }
        de: { label: Mehr Weite, for: "weite h, weite k, breite füße, extra weit*, komfortweite, hallux" }
        fr: { label: Plus de largeur, for: "pieds larges, grande largeur, chaussant large, hallux valgus, pieds gonflés" }
        es: { label: Horma ancha, for: "horma ancha, ancho especial, pies anchos, juanete, pies hinchados" }
        pt: { label: Forma larga, for: "forma larga, pés largos, joanete, pés inchados, forma ampla" }
      narrow:
        en: { label: A narrow fit, for: "narrow fit*, narrow feet, narrow foot, narrow width, slim feet, narrow heel, narrow last" }
        de: { label: Schmale Passform, for: "schmale füße, schmale passform, weite e, schmaler leisten" }
        fr: { label: Un chaussant étroit, for: "pieds fins, pieds étroits, chaussant étroit, chaussant fin" }
        es: { label: Horma estrecha, for: "horma estrecha, pies estrechos, pies finos, pies delgados" }
        pt: { label: Forma estreita, for: "forma estreita, pés finos, pés estreitos, pés magros" }
      orthotics:
        en: { label: Room for orthotics, for: "removable insole, removable footbed, orthotic*, extra depth, own insoles, removable sockliner" }
        de: { label: Platz für Einlagen, for: "wechselfußbett, herausnehmbar* innensohle, herausnehmbar* fußbett, lose einlagen, eigene einlagen" }
        fr: { label: Une semelle amovible, for: "semelle amovible, semelle intérieure amovible, semelles orthopédiques, orthèse" }
        es: { label: Plantilla extraíble, for: "plantilla extraíble, plantillas ortopédicas, plantilla removible, apto para plantillas" }
        pt: { label: Palmilha removível, for: "palmilha removível, palmilhas removíveis, palmilha ortopédica, palmilha sob medida" }
      easy-on:
        en: { label: Easy on and off, for: "slip on, pull on, velcro, hook and loop, touch fasten*, hands free, easy on, side zip, elastic laces, step in design", likely: "step in" }
        de: { label: Leichter Einstieg, for: "klett*, schlupf*, slip on, leichter einstieg, seitlicher reißverschluss, innenreißverschluss", likely: "reißverschluss" }
        fr: { label: Un enfilage facile, for: "à enfiler, enfilage facile, scratch, velcro, slip on, zip latéral" }
        es: { label: Fácil de calzar, for: "fácil de calzar, fácil de poner, velcro, sin cordones, cremallera lateral, cierre lateral, cierre adherente" }
        pt: { label: Calce fácil, for: "calce fácil, fácil de calçar, velcro, slip on, sem cadarço, zíper lateral, fecho lateral, sem atacadores" }
      grip:
        en: { label: Good grip, for: "non slip, anti slip, slip resistant, grippy, traction, lug sole, good grip, vibram" }
        de: { label: Rutschfeste Sohle, for: "rutschfest*, rutschhemmend*, profilsohle, griffig*, vibram" }
        fr: { label: Une bonne adhérence, for: "antidérapant*, adhérence, semelle crantée, vibram" }
        es: { label: Buen agarre, for: "antideslizante, agarre, suela track, tracción, vibram" }
        pt: { label: Boa aderência, for: "antiderrapante, aderência, tratorad*, tração, vibram" }
      barefoot:
        en: { label: A barefoot feel, for: "barefoot, zero drop, minimalist shoe, foot shaped, ground feel", ignore: "worn barefoot, wear barefoot" }
        de: { label: Barfußgefühl, for: "barfuß*, nullabsatz, minimalschuh*, zero drop", ignore: "barfuß tragen" }
        fr: { label: Une sensation pieds nus, for: "barefoot, chaussure minimaliste, zéro drop, sensation pieds nus" }
        es: { label: Sensación de ir descalzo, for: "barefoot, calzado respetuoso, calzado minimalista, drop cero" }
        pt: { label: Sensação de pé descalço, for: "barefoot, calçado minimalista, drop zero, andar descalço", likely: "descalço" }
      light:
        en: { label: Light on my feet, for: "lightweight, light weight, featherlight, ultralight, weigh nothing" }
        de: { label: Leichte Schuhe, for: "federleicht*, ultraleicht*, geringes gewicht, sehr leicht, leichtgewicht*" }
        fr: { label: De la légèreté, for: "légèreté, ultra léger, ultra légère, poids plume, très léger" }
        es: { label: Ligereza, for: "ligereza, ultraliger*, muy liger*, livian*" }
        pt: { label: Leveza, for: "leveza, ultraleve, super leve, muito leve" }
      break-in:
        en: { label: No breaking in, for: "no break in, no breaking in, no blisters, no rubbing, didn't rub, comfortable out of the box, comfortable straight out, comfortable right out", likely: "out of the box" }
        de: { label: Kein Einlaufen, for: "ohne einlaufen, keine blasen, drückt nicht" }
        fr: { label: Aucun frottement, for: "sans frottement, pas d'ampoules, dès le premier jour" }
        es: { label: Sin rozaduras, for: "sin rozaduras, no rozan, desde el primer día" }
        pt: { label: Sem machucar, for: "não machuca, sem bolhas, desde o primeiro uso" }
  weather:
    kind: tick-any
    types: [trainers, boots, smart, flats, heels]
    text: { en: "What weather do you need them for?", de: "Für welches Wetter brauchen Sie die Schuhe?", fr: "Par quel temps les porterez-vous ?", es: "¿Para qué tiempo lo necesitas?", pt: "Para que clima você precisa?" }
    answers:
      hot:
        en: { label: Warm days, for: "summer, hot weather, warm weather, hot day, sunny, open toe, airy, breathable mesh, ventilated, sandal, espadrille" }
        de: { label: Warme Tage, for: "sommer*, warme tage, heiße tage, luftig*, *sandale*" }
        fr: { label: Les beaux jours, for: "d'été, l'été, en été, estival*, beaux jours, bout ouvert, sandale" }
        es: { label: Calor, for: "verano, veranieg*, días de calor, fresquit*, sandalia" }
        pt: { label: Calor, for: "verão, dias quentes, fresquinh*, sandália, rasteira" }
      mild:
        en: { label: Spring and autumn, for: "spring, autumn, for fall, in the fall, transitional, mid season, between seasons", ignore: "toe spring, spring in your step" }
        de: { label: Übergangszeit, for: "übergang*, frühling*, frühjahr*, herbst*" }
        fr: { label: La mi-saison, for: "mi saison, demi saison, printemps, automne" }
        es: { label: Entretiempo, for: "entretiempo, primavera, otoño, media estación" }
        pt: { label: Meia-estação, for: "meia estação, primavera, outono, dias amenos" }
      wet:
        en: { label: Rain, for: "waterproof, water resistant, rain, rainy, wet weather, puddle, gore tex, gtx, wellies, wellington, feet dry" }
        de: { label: Regen, for: "wasserdicht*, wasserabweisend*, regen, regenwetter, gummistiefel, gore tex, tex membran" }
        fr: { label: La pluie, for: "imperméable, étanche, pluie, déperlant*, gore tex" }
        es: { label: Lluvia, for: "impermeable, lluvia, botas de agua, resistente al agua, gore tex" }
        pt: { label: Chuva, for: "impermeável, chuva, galocha, resistente à água, gore tex" }
      cold:
        en: { label: Cold and snow, for: "winter, snow, cold weather, insulated, fur lined, fleece lined, shearling, sheepskin, warm lining, thinsulate, icy, feet warm" }
        de: { label: Kälte und Schnee, for: "winter*, schnee*, warmfutter, warm gefüttert*, lammfell*" }
        fr: { label: Le froid et la neige, for: "hiver*, neige, fourré*, doublure chaude, grand froid" }
        es: { label: Frío y nieve, for: "invierno, nieve, borreguito, forro de pelo, forro térmico" }
        pt: { label: Frio, for: "inverno, neve, dias frios, forro de pelo, peluciad*, forro térmico" }
  material:
    kind: tick-any
    text: { en: "Which materials do you prefer?", de: "Welche Materialien bevorzugen Sie?", fr: "Quelles matières préférez-vous ?", es: "¿Qué materiales prefieres?", pt: "Quais materiais você prefere?" }
    answers:
      leather:
        en: { label: Leather, for: "leather, calfskin, full grain, nappa, cordovan, cowhide", ignore: "faux leather, vegan leather, synthetic leather, pu leather, leather look, leather lining, leather insole" }
        de: { label: Glattleder, for: "leder, glattleder, echtleder, kalbsleder, rindsleder, nappa*", ignore: "veganes leder" }
        fr: { label: Cuir, for: "cuir, pleine fleur, nappa, box calf", ignore: "simili cuir, cuir synthétique, cuir vegan" }
        es: { label: Piel, for: "piel, cuero, napa, vacuno", ignore: "piel sintética, cuero sintético, piel vegana" }
        pt: { label: Couro, for: "couro, pelica, napa de couro, couro legítimo", ignore: "couro sintético, couro ecológico" }
      suede:
        en: { label: Suede and nubuck, for: "suede, nubuck, roughout, brushed leather", ignore: "faux suede" }
        de: { label: Rauleder, for: "wildleder*, velours*, nubuk*, rauleder*" }
        fr: { label: Daim et nubuck, for: "daim, nubuck, cuir velours, veau velours" }
        es: { label: Ante y nobuk, for: "de ante, serraje, nobuk, gamuza" }
        pt: { label: Camurça e nobuck, for: "camurça, nobuck, nobuk, acamurçad*" }
      fabric:
        en: { label: Canvas and knit, for: "canvas, knit, knitted, mesh, textile upper, fabric upper, cotton upper, hemp" }
        de: { label: Textil, for: "canvas, mesh, strick*, segeltuch, obermaterial textil" }
        fr: { label: Toile et maille, for: "toile, maille, mesh, tige textile, canvas" }
        es: { label: Lona y tejido, for: "lona, malla, de tela, de punto, canvas" }
        pt: { label: Lona e tecido, for: "lona, knit, mesh, de tecido, em tecido" }
      wool:
        en: { label: Wool and sheepskin, for: "wool, merino, sheepskin, shearling, wool felt" }
        de: { label: Wolle und Lammfell, for: "wolle, wollfilz, filz*, merino*, lammfell*" }
        fr: { label: Laine et peau lainée, for: "laine, mérinos, feutre, peau de mouton" }
        es: { label: Lana y borreguito, for: "lana, merino, fieltro, borreguito" }
        pt: { label: Lã e pelo, for: "lã natural, em lã, merino, feltro, carneiro" }
      vegan:
        en: { label: Leather-free, for: "vegan, faux leather, synthetic leather, leather free, faux suede, pu leather, animal free" }
        de: { label: Lederfrei, for: "vegan*, kunstleder, lederimitat, lederfrei*" }
        fr: { label: Sans cuir, for: "vegan*, simili*, sans cuir, cuir synthétique" }
        es: { label: Sin piel animal, for: "vegan*, piel sintética, polipiel, cuero sintético" }
        pt: { label: Sem couro, for: "vegan*, couro sintético, sem couro, material sintético" }
  style:
    kind: tick-any
    text: { en: "Which look do you like?", de: "Welcher Look gefällt Ihnen?", fr: "Quel style vous plaît ?", es: "¿Qué estilo te gusta?", pt: "De qual estilo você gosta?" }
    answers:
      classic:
        en: { label: Classic, for: "timeless, classic, traditional, preppy, goodyear welt*", ignore: "traditional techniques, traditional methods" }
        de: { label: Klassisch, for: "klassisch*, zeitlos*, klassiker, rahmengenäht*" }
        fr: { label: Classique, for: "classique, intemporel*, traditionnel*, cousu goodyear" }
        es: { label: Clásico, for: "clásic*, atemporal*, tradicional, goodyear" }
        pt: { label: Clássico, for: "clássic*, atemporal, tradicional, goodyear" }
      minimal:
        en: { label: Minimal, for: "minimal, minimalist, understated, clean lines, pared back, simple design, simple silhouette", likely: "simple, plain", ignore: "simple to, plain and simple, minimal break in" }
        de: { label: Schlicht, for: "schlicht*, minimalistisch*, dezent*, puristisch*" }
        fr: { label: Épuré, for: "épuré*, minimaliste, sobre, discret" }
        es: { label: Minimalista, for: "minimalista, sencill*, discret*, sobri*" }
        pt: { label: Minimalista, for: "minimalista, clean, básic*, discret*" }
      sporty:
        en: { label: Sporty, for: "sporty, athleisure, athletic, sport inspired, streetwear, skate, retro runner" }
        de: { label: Sportlich, for: "sportlich*, sportiv*, athleisure, streetwear" }
        fr: { label: Sportif, for: "sportif, sportive, sporty, streetwear, sportswear" }
        es: { label: Deportivo, for: "deportiv*, sporty, streetwear, athleisure" }
        pt: { label: Esportivo, for: "esportiv*, sporty, streetwear, athleisure" }
      glamorous:
        en: { label: Glamorous, for: "glam*, glitter*, sparkl*, rhinestone, diamante, crystal, metallic, embellished, sequin*", ignore: "metallic eyelet" }
        de: { label: Glamourös, for: "glamour*, glitzer*, strass*, metallic*, paillette*" }
        fr: { label: Glamour, for: "glamour, pailleté*, strass, métallisé*, paillette" }
        es: { label: Glamuroso, for: "glam*, purpurina, pedrería, strass, metalizad*" }
        pt: { label: Glamouroso, for: "glam*, glitter, strass, pedraria, metalizad*" }
      rugged:
        en: { label: Rugged, for: "rugged, combat, biker, lug sole, military, western, cowboy, chunky sole, chunky boot", likely: "chunky" }
        de: { label: Derb, for: "derb*, chunky, biker*, rustikal*, western*" }
        fr: { label: Brut, for: "baroudeur, chunky, motard, rangers, semelle crantée, western" }
        es: { label: Robusto, for: "robust*, chunky, militar*, moter*, suela track, cowboy" }
        pt: { label: Robusto, for: "robust*, chunky, coturno, tratorad*, country, western" }
