# Food, care and supplies for dogs, cats and other pets.
name: { en: Pets, de: Tierbedarf, fr: Animalerie, es: Mascotas, pt: Pets }
about:
  en: "dog, cat, puppy, puppies, kitten, pup, canine, feline, kibble, leash, litter box, veterinarian, vet, paws, breed, catnip, furry friend, aquarium"
  de: "hund, hunde*, katze*, welpe*, vierbeiner, tierarzt, trockenfutter, nassfutter, fellpflege"
  fr: "chien, chiot, chaton, croquettes, litière, vétérinaire, pelage, animal de compagnie"
  es: "perro, gato, mascota, pienso, veterinario, pelaje, canino, felino"
  pt: "cachorro, cães, gato, filhote, ração, veterinário, pelagem, coleira"
types:
  food:
    en: { label: Food, for: "dog food, cat food, puppy food, kitten food, pet food, kibble, dry food, wet food, raw food, meal topper, fish food, bird seed, rabbit food, timothy hay, canned dog food, canned cat food, complete food, veterinary diet, prescription diet, kitten milk, puppy milk, fish flakes, fish pellets, koi food, bird food, parrot food, suet balls, mealworms, hamster food, guinea pig food, rabbit pellets, chicken feed, horse feed" }
    de: { label: Futter, for: "*futter, barf, heu, welpenmilch, katzenmilch, meisenknödel" }
    fr: { label: Alimentation, for: "croquettes, pâtée, nourriture pour chien, nourriture pour chat, aliment complet, foin, aliment pour chien, aliment pour chat, sachets fraîcheur, graines pour oiseaux, nourriture pour poissons" }
    es: { label: Comida, for: "pienso, comida para perros, comida para gatos, alimento húmedo, alimento para perros, alimento para gatos, heno, croquetas, alimento seco, alimento balanceado, comida húmeda, alimento para peces, alimento para aves, alpiste" }
    pt: { label: Ração, for: "ração, alimento úmido, sachê para gatos, sachê para cães, feno, alimento seco, comida húmida, patê para gatos, patê para cães, alpiste" }
  treats:
    en: { label: Treats and chews, for: "dog treat, cat treat, training treat, dog chew, dental chew, dental stick, bully stick, dog biscuit, rawhide, antler chew, yak chew, puppy treat, pet treat, jerky treat, pig ear, pizzle, dog bone, marrow bone, chew stick, catnip, cat grass" }
    de: { label: Snacks und Kauartikel, for: "leckerli*, hundesnack, katzensnack, kauknochen, kauartikel, kaustange*, kausnack*, hundekekse, kauwurzel, ochsenziemer, schweineohr*, katzenminze" }
    fr: { label: Friandises, for: "friandise pour chien, friandise pour chat, os à mâcher, bâtonnet à mâcher, bois de cerf, oreille de porc, lamelles à mâcher, herbe à chat" }
    es: { label: Premios y snacks, for: "snack para perros, snack para gatos, premios para perros, hueso masticable, snack dental, golosinas para perros, premios para gatos, carnaza, galletas para perros, hierba gatera" }
    pt: { label: Petiscos, for: "petisco, bifinho, ossinho, biscoito para cães, osso mastigável, snack para cães, snack para gatos, orelha suína, erva do gato" }
  health:
    en: { label: Health and grooming, for: "dog supplement, cat supplement, pet supplement, flea treatment, flea and tick, flea collar, wormer, dewormer, dog shampoo, pet shampoo, slicker brush, dog brush, deshedding tool, paw balm, dog toothpaste, calming chews, flea spray, flea comb, tick collar, tick remover, dog conditioner, cat shampoo, pet wipes, dog wipes, cat brush, grooming glove, undercoat rake, dog clippers, claw clippers, nail grinder, dog toothbrush, hairball paste, recovery cone, calming diffuser" }
    de: { label: Gesundheit und Pflege, for: "ergänzungsfutter*, zeckenschutz, flohmittel, wurmkur, hundeshampoo, fellbürste, pfotenbalsam, zeckenzange, zeckenhalsband, flohkamm, krallenschere, hundebürste, malzpaste" }
    fr: { label: Santé et toilettage, for: "antiparasitaire, vermifuge, shampoing pour chien, complément pour chien, brosse pour chien, brosse pour chat, anti puces, pipette antiparasitaire, collier antiparasitaire, coupe griffes, tire tique" }
    es: { label: Salud e higiene, for: "antiparasitario, antipulgas, champú para perros, suplemento para perros, cepillo para perros, cepillo para gatos, desparasitante, pipeta, collar antiparasitario, shampoo para perros, cardina, collar isabelino" }
    pt: { label: Saúde e higiene, for: "antipulgas, vermífugo, shampoo para cães, shampoo pet, suplemento para cães, rasqueadeira, desparasitante, coleira antipulgas, carrapaticida, champô para cães, colar elizabetano" }
  walking:
    en: { label: Walks and travel, for: "dog collar, cat collar, dog lead, leash, dog harness, cat harness, no pull harness, dog coat, dog jacket, dog sweater, muzzle, pet carrier, cat carrier, dog car seat, poop bag, poo bag, pet tag, puppy collar, martingale, slip lead, training lead, retractable lead, rope lead, head collar, puppy harness, dog raincoat, dog jumper, dog hoodie, dog boots, dog bandana, dog tag, treat pouch, dog carrier, pet stroller, dog seat belt, dog ramp" }
    de: { label: Unterwegs, for: "*halsband, hundeleine, führleine, schleppleine, hundegeschirr, hundemantel, maulkorb, transportbox, kotbeutel, brustgeschirr, führgeschirr, katzengeschirr, hundepullover, hundetasche, hundemarke, futterbeutel, rollleine, lederleine, laufleine, retrieverleine, leine" }
    fr: { label: Promenade et transport, for: "laisse, collier pour chien, collier pour chat, harnais pour chien, manteau pour chien, muselière, cage de transport, longe, harnais pour chat, pull pour chien, sac de transport, sacs à déjections" }
    es: { label: Paseo y viaje, for: "correa para perro, collar para perro, collar para gato, arnés para perro, abrigo para perro, bozal, transportín, pechera, pretal, correa extensible, correa retráctil, ropa para perro, transportadora, placa identificativa, collar de adiestramiento, collar de paseo" }
    pt: { label: Passeio e viagem, for: "coleira, guia para cachorro, peitoral, roupa para cachorro, focinheira, caixa de transporte, trela, guia retrátil, arnês para cão, açaime, roupinha pet, bolsa de transporte, cata caca" }
  toys:
    en: { label: Pet toys, for: "dog toy, cat toy, pet toy, puppy toy, chew toy, tug toy, squeaky toy, catnip toy, cat wand, snuffle mat, lick mat, ball launcher, treat dispenser, rope toy, fetch toy, dog ball, dog frisbee, dog puzzle, puzzle feeder, feather wand, cat teaser, cat tunnel, catnip mouse, bird toy, hamster wheel" }
    de: { label: Tierspielzeug, for: "hundespielzeug, katzenspielzeug, kauspielzeug, katzenangel, schnüffelteppich, wurfspielzeug, spielmaus, schleckmatte, katzentunnel, hamsterrad" }
    fr: { label: Jouets pour animaux, for: "jouet pour chien, jouet pour chat, jouet à mâcher, tapis de fouille, balle pour chien, canne à pêche pour chat, tapis de léchage, lanceur de balle" }
    es: { label: Juguetes para mascotas, for: "juguete para perro, juguete para gato, alfombra olfativa, pelota para perro, caña para gatos, mordedor para perro, rueda para hámster" }
    pt: { label: Brinquedos para pets, for: "brinquedo para cachorro, brinquedo para cães, brinquedo para gato, brinquedo pet, tapete de lamber, varinha para gato, mordedor para cães, bolinha para cachorro" }
  beds:
    en: { label: Beds and homes, for: "dog bed, cat bed, pet bed, dog crate, kennel, dog blanket, cat tree, cat tower, scratching post, cat scratcher, hutch, bird cage, hamster cage, aquarium, fish tank, vivarium, puppy bed, bolster bed, crate mat, crate cover, pet blanket, dog house, puppy pen, pet gate, cat cave, cat house, cat condo, cat hammock, cat flap, pet door, rabbit cage, aviary, chicken coop" }
    de: { label: Schlafplätze und Gehege, for: "hundebett, hundekorb, hundekissen, katzenbett, kratzbaum, hundebox, *käfig, aquarium, hundedecke, hundehütte, hundesofa, katzenhöhle, kratzbrett, kratztonne, katzenklappe, voliere, kaninchenstall" }
    fr: { label: Couchage et habitat, for: "panier pour chien, coussin pour chien, panier pour chat, arbre à chat, griffoir, clapier, aquarium, niche, corbeille pour chien, chatière, volière, poulailler" }
    es: { label: Camas y casetas, for: "cama para perro, cama para gato, caseta para perro, rascador, jaula, acuario, cucha, casa para perro, cama para mascota, árbol para gatos, gatera, pecera, conejera" }
    pt: { label: Camas e casinhas, for: "cama para cachorro, cama pet, caminha, casinha de cachorro, arranhador, gaiola, aquário, cama para cão, cama para gato, casota, toca para gato, viveiro" }
  supplies:
    en: { label: Bowls and litter, for: "dog bowl, cat bowl, pet bowl, slow feeder, pet feeder, pet fountain, cat fountain, cat litter, litter box, litter tray, puppy pad, pee pad, dog feeder, cat feeder, automatic feeder, raised feeder, dog water bottle, feeding mat, bird feeder, litter scoop, litter mat, litter liners, clumping litter, training pads, dog diapers, pooper scooper" }
    de: { label: Näpfe und Streu, for: "*napf, katzenbrunnen, futterautomat, katzenstreu, katzenklo, katzentoilette, *näpfe, futtertonne, streuschaufel, klumpstreu, einstreu" }
    fr: { label: Gamelles et litières, for: "gamelle, fontaine pour chat, distributeur de croquettes, litière, maison de toilette, bac à litière, pelle à litière, tapis éducateur, mangeoire" }
    es: { label: Comederos y arena, for: "comedero, bebedero, arena para gatos, arenero, empapador, plato para perro, arena sanitaria, piedras sanitarias, bandeja sanitaria, fuente para gatos" }
    pt: { label: Comedouros e areia, for: "comedouro, bebedouro pet, areia para gatos, areia higiênica, caixa de areia, tapete higiênico, areia sanitária, granulado sanitário, bandeja sanitária, fonte para gatos, liteira" }
  tanks:
    en: { label: Aquarium and reptile equipment, for: "aquarium filter, aquarium heater, aquarium pump, aquarium light, aquarium gravel, aquarium ornament, canister filter, protein skimmer, water conditioner, pond filter, basking lamp, reptile substrate" }
    de: { label: Aquaristik und Terraristik, for: "aquarienfilter, außenfilter, innenfilter, aquarienkies, heizstab, wasseraufbereiter" }
    fr: { label: Aquariophilie et terrariophilie, for: "filtre aquarium, pompe aquarium, chauffage aquarium, conditionneur d'eau" }
    es: { label: Acuariofilia y terrarios, for: "filtro de acuario, filtro para acuario, calentador de acuario, acondicionador de agua" }
    pt: { label: Aquarismo e terrários, for: "filtro para aquário, termostato para aquário, bomba submersa, condicionador de água" }
uses: [pet]
questions:
  pet-age:
    kind: pick-one
    strict: true
    ordered: true
    types: [food, treats, health, toys]
    text: { en: "How old is your pet?", de: "Wie alt ist Ihr Tier?", fr: "Quel âge a votre animal ?", es: "¿Qué edad tiene tu mascota?", pt: "Qual é a idade do seu pet?" }
    all: { en: "all life stages, all ages, any age, every life stage", de: "alle lebensphasen, jedes alter, alle altersstufen", fr: "tous les âges, tout âge, tous stades de vie", es: "todas las edades, todas las etapas", pt: "todas as idades, todas as fases" }
    answers:
      young:
        en: { label: Still growing, for: "puppy, puppies, kitten, junior, young dog, young cat, teething, weeks old, growth formula", ignore: "puppy dog eyes, puppies under, kittens under" }
        de: { label: Noch im Wachstum, for: "welpe*, kitten*, kätzchen, junior, junghund*, wachstumsphase, jungtier*, zahnwechsel, junge hunde, junge katzen" }
        fr: { label: En pleine croissance, for: "chiot, chaton, junior, croissance, jeune chien, jeune chat, dentition, premier âge" }
        es: { label: En crecimiento, for: "cachorro, gatito, junior, puppy, kitten, en crecimiento, perro joven, gato joven, dentición, cachorrito" }
        pt: { label: Filhote, for: "filhote, júnior, puppy, kitten, em crescimento, gatinho, dentição, cachorrinho" }
      adult:
        en: { label: Adult, for: "adult, fully grown, full grown, maintenance diet, 1 7 years", ignore: "adult supervision, by an adult" }
        de: { label: Ausgewachsen, for: "adult, ausgewachsen*, erwachsen*, adulte hunde, adulte katzen", ignore: "aufsicht eines erwachsenen" }
        fr: { label: Adulte, for: "adulte, adult, âge adulte", ignore: "surveillance d'un adulte" }
        es: { label: Adulta, for: "adulto, adulta, adult, mantenimiento adulto", ignore: "supervisión de un adulto" }
        pt: { label: Adulto, for: "adulto, adulta, adult, manutenção adulto", ignore: "supervisão de um adulto" }
      senior:
        en: { label: Senior, for: "senior, older dog, older cat, older pet, old dog, old cat, elderly, ageing, aging, geriatric, mature dog, mature cat, mature adult", likely: "mature" }
        de: { label: Senior, for: "senior*, älter* hund*, älter* katze*, alter hund, alte katze*, alte hunde" }
        fr: { label: Senior, for: "senior, chien âgé, chat âgé, vieux chien, vieux chat, vieillissant*, mature" }
        es: { label: Sénior, for: "sénior, perro* mayor*, gato* mayor*, edad avanzada, geriátric*, ageing" }
        pt: { label: Idoso, for: "sênior, idoso, idosa, idade avançada, geriátric*, cães mais velhos" }
  pet-needs:
    kind: tick-any
    concerns: true
    types: [food, treats, health, beds, toys, supplies]
    text: { en: "What could your pet use some help with?", de: "Wobei braucht Ihr Tier Unterstützung?", fr: "Quels sont les besoins de votre animal ?", es: "¿Con qué necesita ayuda tu mascota?", pt: "Em que o seu pet precisa de ajuda?" }
    answers:
      digestion:
        en: { label: Sensitive tummy, for: "sensitive stomach, sensitive tummy, digestive, digestion, probiotic, gut health, diarrhea, diarrhoea, loose stools, upset stomach, gastrointestinal", ignore: "if diarrhea, if diarrhoea, avoid digestive upset, prevent digestive upset" }
        de: { label: Empfindlicher Magen, for: "verdauung*, magen*, darmflora, durchfall, schonkost, probioti*, weicher kot, gastrointestinal" }
        fr: { label: Digestion sensible, for: "digesti*, estomac sensible, probiotique, diarrhée, gastro intestinal, selles molles, flore intestinale" }
        es: { label: Digestión sensible, for: "digesti*, estómago sensible, probiótico, diarrea, gastrointestinal, heces blandas, flora intestinal" }
        pt: { label: Digestão sensível, for: "digest*, estômago sensível, probiótico, diarreia, gastrointestinal, fezes firmes, flora intestinal" }
      skin:
        en: { label: Skin and coat, for: "itch*, skin and coat, skin coat, dry skin, sensitive skin, hot spots, shedding, shiny coat, dull coat, dandruff, hairball, skin allergies", likely: "allergies", ignore: "non shedding" }
        de: { label: Haut und Fell, for: "juckreiz, haut und fell, fellwechsel, glänzendes fell, haarballen, empfindliche haut, trockene haut, schuppen, stumpfes fell" }
        fr: { label: Peau et pelage, for: "démangeaison, peau sensible, pelage brillant, perte de poils, boules de poils, peau et pelage, pellicules, poil terne, dermat*" }
        es: { label: Piel y pelo, for: "picor, piel sensible, pelo brillante, caída del pelo, bolas de pelo, piel y pelaje, comezón, caspa, dermat*" }
        pt: { label: Pele e pelagem, for: "coceira, pele sensível, pelagem brilhante, queda de pelo, bolas de pelo, pele e pelagem, comichão, caspa, dermat*" }
      joints:
        en: { label: Stiff joints, for: "joint, arthritis, glucosamine, chondroitin, orthopedic, orthopaedic, hip dysplasia, stiffness, green lipped mussel, joint mobility, mobility support, supports mobility", likely: "mobility" }
        de: { label: Gelenke, for: "gelenk*, arthrose, orthopädisch*, glucosamin, grünlippmuschel*, chondroitin, hüftdysplasie, beweglichkeit" }
        fr: { label: Articulations, for: "articula*, arthrose, orthopédique, glucosamine, mobilité, chondroïtine, dysplasie, moule verte" }
        es: { label: Articulaciones, for: "articula*, artrosis, ortopédic*, glucosamina, condroprotector, condroitina, displasia, movilidad articular" }
        pt: { label: Articulações, for: "articula*, artrose, ortopédic*, glucosamina, condroitina, displasia, mobilidade articular" }
      weight:
        en: { label: Weight control, for: "weight management, weight control, weight loss, overweight, low fat, low calorie, healthy weight, neutered, sterilised, lose weight" }
        de: { label: Gewicht, for: "übergewicht*, gewichtskontrolle, fettarm*, kalorienarm*, kastriert*, gewichtsreduktion, sterilisiert*, sterilised" }
        fr: { label: Poids, for: "surpoids, contrôle du poids, allégé*, stérilisé*, perte de poids, obésité, light" }
        es: { label: Control de peso, for: "sobrepeso, control de peso, bajo en grasa, esterilizado, obesidad, castrado, light" }
        pt: { label: Controle de peso, for: "sobrepeso, controle de peso, obesidade, castrado, esterilizado, perda de peso, light" }
      anxiety:
        en: { label: Anxiety, for: "anxiety, anxious, calming, nervous, fireworks, thunderstorm, pheromone, reduce stress, stress relief, stressed, stressful", likely: "stress, separation" }
        de: { label: Stress und Angst, for: "angst*, ängstlich*, stress*, beruhig*, silvester, nervös*, gewitter, pheromon*" }
        fr: { label: Anxiété, for: "anxi*, stress*, apaisant*, phéromone, nerveu*, feux d'artifice, orage" }
        es: { label: Ansiedad, for: "ansiedad, estrés, calmante, feromona, petardos, nervios*, pirotecnia, tormentas" }
        pt: { label: Ansiedade, for: "ansiedade, estresse, calmante, feromônio, fogos, nervos*, trovoada, stress" }
      teeth:
        en: { label: Teeth and breath, for: "dental, plaque, tartar, bad breath, fresh breath, oral care, cleans teeth, gums", ignore: "gentle on gums, teeth and gums safe" }
        de: { label: Zähne und Atem, for: "zahnpflege*, zahnstein, zahnbelag, maulgeruch" }
        fr: { label: Dents et haleine, for: "dentaire, tartre, haleine, gencive" }
        es: { label: Dientes y aliento, for: "dental, sarro, aliento, encía" }
        pt: { label: Dentes e hálito, for: "dental, tártaro, hálito, saúde bucal" }
      parasites:
        en: { label: "Fleas, ticks and worms", for: "flea, tick, wormer, deworm*, tapeworm, roundworm, heartworm, parasite, mites" }
        de: { label: Parasiten, for: "floh*, flöhe, zecke*, wurmkur, parasit*, entwurm*, milben" }
        fr: { label: Parasites, for: "puce, tique, vermifuge, antiparasitaire, vers intestinaux, anti puces" }
        es: { label: Parásitos, for: "pulga, garrapata, antiparasitari*, desparasit*, antipulgas, lombrices, ácaros" }
        pt: { label: Pulgas e vermes, for: "pulga, antipulgas, carrapato, vermífugo, carraça, desparasit*, vermes" }
      urinary:
        en: { label: Bladder and kidneys, for: "urinary, bladder, kidney support, kidney disease, renal, struvite, cystitis" }
        de: { label: Blase und Nieren, for: "harnweg*, blase, nierendiät, renal, struvit*" }
        fr: { label: Voies urinaires, for: "urinaire, rénal*, struvite, cystite" }
        es: { label: Salud urinaria, for: "urinari*, renal, estruvita, cistitis" }
        pt: { label: Saúde urinária, for: "urinári*, renal, estruvita, cistite" }
      fussy:
        en: { label: Fussy eating, for: "picky, fussy, finicky, highly palatable, poor appetite, won't eat" }
        de: { label: Wählerisch beim Fressen, for: "wählerisch*, mäkel*, hohe akzeptanz, appetitlos*" }
        fr: { label: Appétit difficile, for: "chat difficile, chien difficile, appétit capricieux, appéten*" }
        es: { label: Poco apetito, for: "paladar exigente, poco apetito, alta palatabilidad, inapeten*" }
        pt: { label: Apetite seletivo, for: "paladar exigente, seletivo, alta palatabilidade, falta de apetite" }
  pet-walks:
    kind: tick-any
    types: [walking]
    text: { en: "What do you need on your outings?", de: "Was brauchen Sie unterwegs?", fr: "De quoi avez-vous besoin en sortie ?", es: "¿Qué necesitas en los paseos?", pt: "Do que você precisa nos passeios?" }
    answers:
      pulling:
        en: { label: Less pulling, for: "no pull, anti pull, pulls, pulling, front clip, loose leash, head halter, martingale" }
        de: { label: Weniger Ziehen, for: "anti zug, zieht, leinenführig*, brustring, zugstopp" }
        fr: { label: Moins de traction, for: "anti traction, qui tire, attache frontale, éducation" }
        es: { label: Menos tirones, for: "antitirones, tirones, tira de la correa, adiestramiento" }
        pt: { label: Menos puxões, for: "antipuxão, anti puxão, puxa, adestramento" }
      dark:
        en: { label: Visibility after dark, for: "reflective, light up, high visibility, hi vis, night walks, led light, led collar", likely: "led" }
        de: { label: Sichtbarkeit im Dunkeln, for: "reflekt*, led, leucht*" }
        fr: { label: Visibilité la nuit, for: "réfléchissant*, led, lumineu*" }
        es: { label: Visibilidad de noche, for: "reflectante, led, luminos*" }
        pt: { label: Visibilidade à noite, for: "refletiv*, led, luminos*" }
      weather:
        en: { label: Weather protection, for: "waterproof, rain, raincoat, mud, muddy, fleece lined, insulated, winter, cold weather" }
        de: { label: Wetterschutz, for: "wasserdicht*, regen*, winter*, gefüttert*" }
        fr: { label: Protection contre les intempéries, for: "imperméable, pluie, hiver, boue" }
        es: { label: Protección del frío y lluvia, for: "impermeable, lluvia, invierno, frío" }
        pt: { label: Proteção de frio e chuva, for: "impermeável, chuva, inverno, frio" }
      sport:
        en: { label: Running and hiking, for: "hiking, running, jogging, canicross, hands free, bungee, on the trail", likely: "trail" }
        de: { label: Laufen und Wandern, for: "wander*, joggen, canicross, ruckdämpfer" }
        fr: { label: Course et randonnée, for: "randonnée, canicross, mains libres, jogging" }
        es: { label: Correr y senderismo, for: "senderismo, canicross, manos libres, correr" }
        pt: { label: Corrida e trilha, for: "trilha, corrida, canicross, mãos livres" }
      travel:
        en: { label: Travelling together, for: "car, crash tested, seat belt, seatbelt, airline approved, iata, carrier, vet visits" }
        de: { label: Gemeinsam reisen, for: "auto, autofahrt*, crashtest*, iata, transport*" }
        fr: { label: Voyager ensemble, for: "voiture, avion, iata, transport" }
        es: { label: Viajar juntos, for: "coche, avión, iata, transportín" }
        pt: { label: Viajar juntos, for: "carro, avião, iata, cinto de segurança" }
  job:
    kind: tick-any
    broad: true
    text: { en: "What do you need it for?", de: "Wofür brauchen Sie es?", fr: "Pour quoi faire ?", es: "¿Para qué lo necesitas?", pt: "Para que você precisa?" }
    answers:
      meals:
        en: { label: Daily meals, for: "kibble, dry food, wet food, complete food, complete and balanced, raw food, mealtime, food bowl, feeder" }
        de: { label: Füttern, for: "trockenfutter, nassfutter, alleinfutter*, *napf" }
        fr: { label: Les repas, for: "croquettes, pâtée, aliment complet, gamelle" }
        es: { label: Sus comidas, for: "pienso, comida húmeda, alimento completo, comedero" }
        pt: { label: As refeições, for: "ração, sachê, alimento completo, comedouro" }
      reward:
        en: { label: Rewards and training, for: "training treat, dog treat, cat treat, reward, clicker, jerky, recall training", likely: "biscuit" }
        de: { label: Belohnen und trainieren, for: "leckerli*, belohnung*, kausnack*, clicker, hundesnack, katzensnack, trainingssnack" }
        fr: { label: Récompenser et éduquer, for: "friandise, récompense, clicker, éducation positive" }
        es: { label: Premiar y educar, for: "premio, golosina, adiestramiento, recompensa, snack" }
        pt: { label: Recompensar e treinar, for: "petisco, bifinho, recompensa, adestramento, snack, biscoito" }
      play:
        en: { label: Play and keeping busy, for: "toy, playtime, squeak*, keeps him busy, keeps her busy, entertained, scratching post, cat tree" }
        de: { label: Spielen und beschäftigen, for: "*spielzeug, beschäftigung, kratzbaum" }
        fr: { label: Jouer et s'occuper, for: "jouet, griffoir, arbre à chat" }
        es: { label: Jugar y entretenerse, for: "juguete, rascador, entretenid*" }
        pt: { label: Brincar e se distrair, for: "brinquedo, arranhador, mordedor" }
      walk:
        en: { label: Walks and travel, for: "leash, dog lead, harness, collar, poop bag, poo bag, pet carrier, on walks" }
        de: { label: Gassi und Reisen, for: "*leine, *geschirr, halsband, transportbox, gassi*, spaziergang" }
        fr: { label: Balades et voyages, for: "harnais, collier, caisse de transport, en laisse, une laisse, cette laisse, laisse pour, promenade, balade" }
        es: { label: Paseos y viajes, for: "correa, arnés, collar, transportín, paseo, pechera" }
        pt: { label: Passeios e viagens, for: "coleira, peitoral, caixa de transporte, passeio, trela", ignore: "guia de tamanhos" }
      rest:
        en: { label: Rest and sleep, for: "dog bed, cat bed, pet bed, crate, kennel, blanket, curls up, sleeps in it, bolster bed", likely: "bolster" }
        de: { label: Ruhen und schlafen, for: "hundebett, katzenbett, körbchen, hundedecke, hundekissen, schlafplatz, katzenhöhle" }
        fr: { label: Se reposer, for: "panier, coussin, niche, couchage, corbeille, dodo" }
        es: { label: Descansar, for: "cama, colchoneta, caseta, manta, cucha, cojín" }
        pt: { label: Descansar, for: "caminha, cama, colchonete, casinha, casota, toca" }
      groom:
        en: { label: Washing and grooming, for: "grooming, shampoo, slicker, deshedding, nail clipper, nail grinder, bath time, detangl*" }
        de: { label: Fellpflege, for: "fellpflege, *shampoo, *bürste, krallenschere" }
        fr: { label: Le toilettage, for: "toilettage, shampoing, brosse, coupe griffes" }
        es: { label: Baño y cepillado, for: "champú, cepillo, cortaúñas, cepillado" }
        pt: { label: Banho e escovação, for: "shampoo, escova, rasqueadeira, cortador de unha" }
      toilet:
        en: { label: Toilet and clean-ups, for: "cat litter, litter box, litter tray, puppy pad, pee pad, clumping, stain remover, odor remover, odour remover" }
        de: { label: Toilette und Sauberkeit, for: "katzenstreu, katzenklo, katzentoilette, geruchsentferner" }
        fr: { label: Litière et propreté, for: "litière, tapis éducateur, agglomérant*" }
        es: { label: Arenero y limpieza, for: "arena para gatos, arenero, empapador*" }
        pt: { label: Higiene e limpeza, for: "areia sanitária, caixa de areia, tapete higiênico" }
  pet-build:
    kind: pick-one
    ordered: true
    types: [food, treats, walking, toys, beds, health]
    text: { en: "How big is your pet?", de: "Wie groß ist Ihr Tier?", fr: "Quel est le gabarit de votre animal ?", es: "¿Qué tamaño tiene tu mascota?", pt: "Qual é o porte do seu pet?" }
    all: { en: "all breeds, all breed sizes, dogs of all sizes, any breed", de: "alle rassen, alle hunderassen, jeder größe", fr: "toutes races, toutes les races, toutes tailles", es: "todas las razas, todos los tamaños", pt: "todas as raças, todos os portes" }
    answers:
      small:
        en: { label: Small, for: "small breed, small dog, toy breed, little dog, mini breed, chihuahua, yorkie, dachshund, pug, shih tzu, pomeranian" }
        de: { label: Klein, for: "klein* hund*, klein* rasse*, chihuahua, dackel, mops" }
        fr: { label: Petit, for: "petit chien, petite race, petite taille, chihuahua, teckel" }
        es: { label: Pequeño, for: "raza pequeña, perro pequeño, chihuahua, yorkshire, teckel" }
        pt: { label: Pequeno, for: "pequeno porte, porte pequeno, raças pequenas, shih tzu, yorkshire" }
      medium:
        en: { label: Medium, for: "medium breed, medium dog, medium sized dog, beagle, spaniel, border collie, cockapoo" }
        de: { label: Mittelgroß, for: "mittelgroß*, mittlere rassen, beagle, border collie" }
        fr: { label: Moyen, for: "chien moyen, race moyenne, taille moyenne, beagle, cocker" }
        es: { label: Mediano, for: "raza mediana, perro mediano, beagle, cocker" }
        pt: { label: Médio, for: "médio porte, porte médio, raças médias, beagle" }
      large:
        en: { label: Large, for: "large breed, large dog, giant breed, big dog, labrador, retriever, german shepherd, great dane, rottweiler, mastiff" }
        de: { label: Groß, for: "groß* hund*, groß* rasse*, labrador, schäferhund, dogge" }
        fr: { label: Grand, for: "grand chien, grande race, gros chien, labrador, berger allemand" }
        es: { label: Grande, for: "raza grande, perro grande, labrador, pastor alemán" }
        pt: { label: Grande, for: "grande porte, porte grande, raças grandes, labrador, pastor alemão" }
  pet-flavour:
    kind: tick-any
    types: [food, treats]
    text: { en: "Which flavours does your pet love?", de: "Was frisst Ihr Tier am liebsten?", fr: "Quelles saveurs votre animal préfère-t-il ?", es: "¿Qué sabores le gustan a tu mascota?", pt: "Quais sabores o seu pet adora?" }
    answers:
      poultry:
        en: { label: Chicken and turkey, for: "chicken, turkey, poultry", ignore: "chicken fat" }
        de: { label: Huhn und Pute, for: "huhn, hühn*, hähnchen*, pute*, geflügel*" }
        fr: { label: Poulet et dinde, for: "poulet, dinde, volaille" }
        es: { label: Pollo y pavo, for: "pollo, pavo, ave de corral" }
        pt: { label: Frango e peru, for: "frango, peru, galinha" }
      beef:
        en: { label: Beef, for: "beef, steak, bison, buffalo, veal" }
        de: { label: Rind, for: "rind, rinder*, rindfleisch, kalb*, büffel*" }
        fr: { label: Bœuf, for: "bœuf, boeuf, veau" }
        es: { label: Ternera, for: "ternera, buey, vacuno, carne de res" }
        pt: { label: Carne bovina, for: "bovin*, sabor carne, picanha" }
      fish:
        en: { label: Fish, for: "fish, salmon, tuna, whitefish, cod, trout, herring, sardine, mackerel", ignore: "fish oil, salmon oil" }
        de: { label: Fisch, for: "fisch, lachs, thunfisch, forelle, hering" }
        fr: { label: Poisson, for: "poisson, saumon, thon, truite", ignore: "huile de poisson, huile de saumon" }
        es: { label: Pescado, for: "pescado, salmón, atún, sardina", ignore: "aceite de pescado, aceite de salmón" }
        pt: { label: Peixe, for: "peixe, salmão, atum, sardinha", ignore: "óleo de peixe, óleo de salmão" }
      lamb:
        en: { label: Lamb, for: "lamb, mutton" }
        de: { label: Lamm, for: "lamm*, schaf" }
        fr: { label: Agneau, for: "agneau, mouton" }
        es: { label: Cordero, for: "cordero" }
        pt: { label: Cordeiro, for: "cordeiro, carneiro" }
      game:
        en: { label: Duck and game, for: "duck, venison, wild boar, pheasant, kangaroo, elk, quail" }
        de: { label: Ente und Wild, for: "ente, enten*, wild, hirsch*, wildschwein" }
        fr: { label: Canard et gibier, for: "canard, gibier, cerf, sanglier" }
        es: { label: Pato y caza, for: "pato, venado, ciervo, jabalí" }
        pt: { label: Pato e caça, for: "pato, javali, cervo, codorna" }
  pet-diet:
    kind: tick-any
    must: true
    types: [food, treats]
    text: { en: "Does your pet need a special diet?", de: "Braucht Ihr Tier eine besondere Ernährung?", fr: "Votre animal suit-il un régime particulier ?", es: "¿Tu mascota necesita una dieta especial?", pt: "O seu pet precisa de uma dieta especial?" }
    answers:
      grain-free:
        en: { label: Grain-free, for: "grain free, no grain, without grain, free from grain, zero grain" }
        de: { label: Getreidefrei, for: "getreidefrei*, ohne getreide, grain free" }
        fr: { label: Sans céréales, for: "sans céréales, grain free" }
        es: { label: Sin cereales, for: "sin cereales, sin granos, libre de granos, grain free" }
        pt: { label: Sem grãos, for: "sem grãos, livre de grãos, grain free" }
      chicken-free:
        en: { label: Chicken-free, for: "chicken free, no chicken, without chicken, poultry free, no poultry", against: "chicken meal, chicken fat, chicken liver" }
        de: { label: Ohne Huhn, for: "ohne huhn, ohne geflügel, hühnerfrei*", against: "hühnerfett, geflügelfett" }
        fr: { label: Sans poulet, for: "sans poulet, sans volaille", against: "graisse de poulet, graisse de volaille" }
        es: { label: Sin pollo, for: "sin pollo, libre de pollo", against: "grasa de pollo, harina de pollo" }
        pt: { label: Sem frango, for: "sem frango, livre de frango", against: "gordura de frango, vísceras de frango" }
      hypoallergenic:
        en: { label: Hypoallergenic, for: "hypoallergenic, hydrolysed protein, hydrolyzed protein, elimination diet" }
        de: { label: Hypoallergen, for: "hypoallergen*, ausschlussdiät" }
        fr: { label: Hypoallergénique, for: "hypoallergénique, régime d'éviction" }
        es: { label: Hipoalergénica, for: "hipoalergénic*, hypoallergenic, dieta de eliminación" }
        pt: { label: Hipoalergênica, for: "hipoalergênic*, hypoallergenic, dieta de eliminação" }
      single-protein:
        en: { label: Single protein, for: "single protein, single source protein, single animal protein, mono protein, monoprotein, single ingredient" }
        de: { label: Nur eine Proteinquelle, for: "monoprotein*, single protein, eine tierische proteinquelle" }
        fr: { label: Monoprotéine, for: "monoprotéi*, mono protéine, protéine unique" }
        es: { label: Monoproteica, for: "monoproteic*, una sola proteína, única fuente de proteína" }
        pt: { label: Proteína única, for: "monoproteic*, proteína única, única fonte de proteína" }
  pet-play:
    kind: tick-any
    types: [toys]
    text: { en: "How does your pet like to play?", de: "Wie spielt Ihr Tier am liebsten?", fr: "Comment votre animal aime-t-il jouer ?", es: "¿Cómo le gusta jugar a tu mascota?", pt: "Como o seu pet gosta de brincar?" }
    answers:
      chew:
        en: { label: Chewing, for: "chew*, gnaw*, indestructible, destroys toys, teething" }
        de: { label: Kauen, for: "kauen, kauspielzeug, nagen, bissfest*" }
        fr: { label: Mâcher, for: "mâch*, mastic*, ronger, mordill*" }
        es: { label: Morder, for: "morder, mordedor, mastica*, roer" }
        pt: { label: Roer, for: "roer, mordedor, mastig*, morder" }
      chase:
        en: { label: Chasing and fetching, for: "fetch, chase, chasing, frisbee, pounce, wand, teaser, laser, tennis ball, throw and", likely: "ball" }
        de: { label: Jagen und Apportieren, for: "apportier*, jagen, ball, frisbee, katzenangel" }
        fr: { label: Courir et rapporter, for: "rapporter, balle, frisbee, chasse*, plumeau" }
        es: { label: Perseguir y traer, for: "pelota, perseguir, frisbee, caza*, lanzar" }
        pt: { label: Correr e buscar, for: "bolinha, buscar, frisbee, caça*, varinha" }
      tug:
        en: { label: Tugging, for: "tug, tugging, tug of war, rope toy", likely: "rope" }
        de: { label: Zerren, for: "zerr*, tauziehen, spieltau, seil" }
        fr: { label: Tirer, for: "corde, traction, tirer" }
        es: { label: Tirar, for: "cuerda, tira y afloja, tirar" }
        pt: { label: Puxar, for: "corda, cabo de guerra, puxar" }
      puzzle:
        en: { label: Solving puzzles, for: "puzzle, enrichment, mental stimulation, snuffle, treat dispens*, boredom, bored, forag*" }
        de: { label: Tüfteln, for: "intelligenz*, schnüffel*, denkspiel*, langeweile" }
        fr: { label: Réfléchir, for: "intelligence, fouille, stimulation mentale, ennui" }
        es: { label: Resolver retos, for: "inteligencia, olfativ*, estimulación mental, aburrimiento" }
        pt: { label: Resolver desafios, for: "enriquecimento, inteligência, estímulo mental, tédio" }
      cuddle:
        en: { label: Cuddling, for: "plush, cuddl*, snuggl*, soft toy, comfort toy" }
        de: { label: Kuscheln, for: "plüsch*, kuschel*" }
        fr: { label: Câliner, for: "peluche, câlin*, doudou" }
        es: { label: Acurrucarse, for: "peluche, acurruc*" }
        pt: { label: Aconchegar-se, for: "pelúcia, aconcheg*" }
  matters:
    kind: tick-any
    text: { en: "What matters most to you?", de: "Was ist Ihnen am wichtigsten?", fr: "Qu'est-ce qui compte le plus pour vous ?", es: "¿Qué es lo más importante para ti?", pt: "O que é mais importante para você?" }
    answers:
      durable:
        en: { label: Built to last, for: "durable, durability, built to last, made to last, hard wearing, hardwearing, heavy duty, rugged, sturdy, robust, reinforced, lifetime warranty, indestructible" }
        de: { label: Langlebig, for: "langlebig*, robust*, strapazierfähig*, stabile*, widerstandsfähig*, unverwüstlich*" }
        fr: { label: Fait pour durer, for: "robuste, robustesse, durabilité, fait pour durer, garantie à vie, résistant à l'usure" }
        es: { label: Duradero, for: "durader*, durabilidad, robust*, alta resistencia, muy resistente, reforzad*, garantía de por vida" }
        pt: { label: Durável, for: "durável, duráveis, durabilidade, robust*, alta resistência, muito resistente, reforçad*" }
      care:
        en: { label: Easy to clean, for: "easy to clean, easy clean, easy care, wipe clean, wipeable, machine washable, dishwasher safe, low maintenance, stain resistant, self cleaning" }
        de: { label: Pflegeleicht, for: "pflegeleicht*, leicht zu reinigen, einfache reinigung, abwischbar*, maschinenwaschbar*, spülmaschinenfest*, spülmaschinengeeignet*, wartungsarm*" }
        fr: { label: Facile d'entretien, for: "facile à nettoyer, facile d'entretien, entretien facile, lavable en machine, compatible lave vaisselle, anti taches, sans entretien" }
        es: { label: Fácil de limpiar, for: "fácil de limpiar, fácil limpieza, lavable a máquina, apt* para lavavajillas, bajo mantenimiento, antimanchas" }
        pt: { label: Fácil de limpar, for: "fácil de limpar, fácil limpeza, lavável, laváveis, baixa manutenção, antimanchas" }
      natural:
        en: { label: Nothing artificial, for: "all natural, natural ingredients, no artificial, nothing artificial, no preservatives, preservative free, no additives, additive free, clean label" }
        de: { label: Ohne Zusatzstoffe, for: "ohne zusatzstoffe, ohne künstliche, ohne konservierungsstoffe, natürliche zutaten, ohne geschmacksverstärker" }
        fr: { label: Rien d'artificiel, for: "sans additif, sans conservateur, sans colorant, sans arôme artificiel, ingrédients naturels" }
        es: { label: Nada artificial, for: "sin aditivos, sin conservantes, sin colorantes, ingredientes naturales, 100 natural" }
        pt: { label: Nada artificial, for: "sem aditivos, sem conservantes, sem corantes, ingredientes naturais, 100 natural" }
      eco:
        en: { label: Eco-friendly, for: "eco friendly, environmentally friendly, sustainable, sustainably, recycled, upcycled, biodegradable, compostable, carbon neutral, fsc, low impact materials, planet friendly", ignore: "can be recycled" }
        de: { label: Nachhaltig, for: "umweltfreundlich*, umweltschonend*, recycelt*, upcycling, biologisch abbaubar*, kompostierbar*, klimaneutral*, fsc, nachhaltig produziert*, nachhaltig hergestellt*, nachhaltige*, nachhaltigkeit", ignore: "recycelt werden" }
        fr: { label: Écoresponsable, for: "écoresponsable, éco responsable, écologique, recyclé*, upcyclé*, biodégradable, compostable, éco conçu*, fsc", ignore: "être recyclé*" }
        es: { label: Sostenible, for: "sostenible, sustentable, eco friendly, reciclad*, biodegradable, compostable, fsc", ignore: "ser reciclad*" }
        pt: { label: Sustentável, for: "sustentável, sustentáveis, ecológic*, reciclad*, biodegradáve*, compostáve*, reflorestamento, fsc", ignore: "ser reciclad*" }
      vet:
        en: { label: Recommended by vets, for: "vet recommended, vet approved, vet formulated, veterinarian recommended, veterinarian formulated, recommended by vets, my vet recommended" }
        de: { label: Von Tierärzten empfohlen, for: "von tierärzten empfohlen, mit tierärzten entwickelt, tierärztlich empfohlen" }
        fr: { label: Conseillé par les vétérinaires, for: "recommandé par les vétérinaires, formulé par des vétérinaires" }
        es: { label: Recomendado por veterinarios, for: "recomendado por veterinarios, formulado por veterinarios" }
        pt: { label: Indicado por veterinários, for: "recomendado por veterinários, desenvolvido por veterinários" }
