# Glasses, sunglasses and contact lenses.
name: { en: Eyewear, de: Brillen und Kontaktlinsen, fr: Lunettes et lentilles, es: Gafas y lentillas, pt: Óculos e lentes }
about:
  en: "eyewear, sunglasses, eyeglasses, spectacles, polarised, polarized, uv400, prescription lenses, varifocal, bifocal, contact lenses, optician, nose pads, temple length, lens width, bridge width"
  de: "sonnenbrille*, brillengl*, brillenfassung*, sehstärke, gleitsicht*, kontaktlinse*, bügellänge, optiker"
  fr: "lunettes de soleil, lunettes de vue, verres polarisés, verres progressifs, lentilles de contact, opticien, uv400"
  es: "gafas de sol, gafas graduadas, lentes polarizadas, lentillas, lentes de contacto, varillas, uv400"
  pt: "óculos de sol, óculos de grau, lentes polarizadas, lentes de contato, hastes, plaquetas, uv400"
types:
  sun:
    en: { label: Sunglasses, for: "sunglasses, sunglass, sunnies, polarized sunglasses, polarised sunglasses, aviator sunglasses, clip on sunglasses, wayfarer, sun glasses, prescription sunglasses, fitover" }
    de: { label: Sonnenbrillen, for: "*sonnenbrille, sonnenbrillen, pilotenbrille, sonnenclip, *sonnenbrillen, überbrille" }
    fr: { label: Lunettes de soleil, for: "lunettes de soleil, lunettes solaires, clip solaire, monture solaire, surlunettes" }
    es: { label: Gafas de sol, for: "gafas de sol, lentes de sol, anteojos de sol, lentes oscuros, gafas polarizadas, lentes polarizados, lentes solares" }
    pt: { label: Óculos de sol, for: "óculos de sol, óculos solar, óculos escuros, óculos polarizado, óculos aviador" }
  glasses:
    en: { label: Glasses, for: "eyeglasses, spectacles, prescription glasses, optical frame, glasses frame, eyeglass frame, optical glasses, rimless glasses, eye glasses, spectacle frame, varifocals, bifocals, progressive glasses, kids glasses, prescription lenses" }
    de: { label: Brillen, for: "brille, brillen, korrektionsbrille, brillenfassung, brillengestell, gleitsichtbrille, damenbrille, herrenbrille, kinderbrille, korrekturbrille, brillengläser" }
    fr: { label: Lunettes de vue, for: "lunettes de vue, monture optique, lunettes optiques, monture de lunettes, lunettes progressives, verres progressifs, verres correcteurs" }
    es: { label: Gafas graduadas, for: "gafas graduadas, montura de gafas, lentes oftálmicos, armazón, anteojos, lentes ópticos, lentes graduados, gafas de vista, armazones, montura óptica, marco óptico" }
    pt: { label: Óculos de grau, for: "óculos de grau, armação de óculos, armação de grau, óculos graduados, armações, armação para óculos, armação oftálmica" }
  reading:
    en: { label: Reading and screen glasses, for: "reading glasses, ready readers, blue light glasses, blue light blocking glasses, computer glasses, gaming glasses, screen glasses, sun readers, magnifying glasses" }
    de: { label: Lese- und Bildschirmbrillen, for: "lesebrille, lesehilfe, blaulichtfilter brille, computerbrille, lesebrillen, bildschirmbrille, blaulichtbrille, lupenbrille" }
    fr: { label: Lunettes de lecture et d'écran, for: "lunettes de lecture, lunettes loupe, lunettes anti lumière bleue, lunettes pour écran, lunettes de repos" }
    es: { label: Gafas de lectura y pantalla, for: "gafas de lectura, gafas de presbicia, gafas luz azul, lentes de lectura, anteojos de lectura, lentes para leer, gafas para ordenador, lentes luz azul" }
    pt: { label: Óculos de leitura e de tela, for: "óculos de leitura, óculos para leitura, óculos luz azul, óculos para computador, óculos de descanso, óculos para perto" }
  sport:
    en: { label: Sports glasses, for: "sports glasses, sport sunglasses, cycling glasses, cycling sunglasses, running sunglasses, swimming goggles, swim goggles, sports sunglasses, running glasses, fishing sunglasses, golf sunglasses, shooting glasses, glacier glasses, sports goggles" }
    de: { label: Sportbrillen, for: "sportbrille, fahrradbrille, radbrille, schwimmbrille, sportbrillen, laufbrille, gletscherbrille, sportsonnenbrille" }
    fr: { label: Lunettes de sport, for: "lunettes de sport, lunettes de vélo, lunettes de natation, lunettes de running, lunettes de cyclisme, lunettes de glacier" }
    es: { label: Gafas deportivas, for: "gafas deportivas, gafas de ciclismo, gafas de natación, lentes deportivos, lentes de ciclismo, antiparras, goggles de natación" }
    pt: { label: Óculos esportivos, for: "óculos esportivo, óculos de ciclismo, óculos de natação, óculos de desporto, óculos desportivos, óculos de corrida" }
  contacts:
    en: { label: Contact lenses, for: "contact lens, contact lenses, daily lenses, monthly lenses, toric lenses, coloured contacts, colored contacts, daily disposables, multifocal lenses, coloured lenses, colored lenses, weekly lenses" }
    de: { label: Kontaktlinsen, for: "kontaktlinse, kontaktlinsen, tageslinsen, monatslinsen, farblinsen, wochenlinsen, jahreslinsen, torische linsen" }
    fr: { label: Lentilles, for: "lentilles de contact, lentilles journalières, lentilles mensuelles, lentilles de couleur, lentilles toriques, lentilles multifocales, lentilles souples" }
    es: { label: Lentillas, for: "lentillas, lentes de contacto, pupilentes, lentes de contacto de color, lentes tóricas" }
    pt: { label: Lentes de contato, for: "lentes de contato, lente de contato, lentes gelatinosas, lentes de contacto, lentes diárias, lentes mensais, lentes tóricas" }
  accessories:
    en: { label: Care and accessories, for: "glasses case, sunglasses case, eyeglass case, glasses chain, glasses strap, contact lens solution, contact lens case, eyeglass cleaner, replacement lenses, glasses cord, glasses holder, glasses pouch, sunglasses strap, sunglasses chain, eyewear retainer, glasses cleaner, lens cleaner, lens wipes, lens spray, anti fog spray, nose pads, temple tips, eyeglass repair kit, eye drops, multipurpose solution" }
    de: { label: Pflege und Zubehör, for: "brillenetui, brillenkette, brillenband, brillenputztuch, kontaktlinsenlösung, brillenreiniger, brillenputztücher, nasenpads, kombilösung, augentropfen, kontaktlinsenbehälter" }
    fr: { label: Entretien et accessoires, for: "étui à lunettes, chaîne de lunettes, cordon de lunettes, solution pour lentilles, nettoyant lunettes, lingettes lunettes, étui à lentilles, solution multifonction, gouttes oculaires" }
    es: { label: Cuidado y accesorios, for: "funda de gafas, estuche de gafas, cordón de gafas, líquido de lentillas, estuche para lentes, estuche para anteojos, cadena para gafas, limpiador de lentes, portalentillas, solución única, solución multipropósito, gotas para ojos" }
    pt: { label: Cuidados e acessórios, for: "estojo de óculos, cordão de óculos, limpa lentes, solução para lentes, estojo para óculos, porta óculos, corrente para óculos, estojo para lentes, solução multiuso, colírio" }
questions:
  replace:
    kind: pick-one
    types: [contacts]
    text: { en: "How often would you like a fresh pair?", de: "Wie oft möchten Sie die Linsen wechseln?", fr: "À quel rythme voulez-vous les changer ?", es: "¿Cada cuánto quieres cambiarlas?", pt: "Com que frequência quer trocar?" }
    answers:
      daily:
        en: { label: Every day, for: "daily disposable, dailies, daily lenses, 1 day lenses, one day lenses, 1 day acuvue, daily contact*, single use", likely: "1 day, one day" }
        de: { label: Täglich, for: "tageslinse*, dailies, 1 day" }
        fr: { label: Chaque jour, for: "journalière, dailies, 1 day, jetables journalières" }
        es: { label: Cada día, for: "diarias, dailies, 1 day, desechables diarios, reemplazo diario" }
        pt: { label: Todo dia, for: "descarte diário, dailies, 1 day, lentes diárias" }
      fortnight:
        en: { label: Every two weeks, for: "two weekly, bi weekly, biweekly, 2 week lenses, two week lenses, 2 week replacement, every two weeks, fortnightly", likely: "2 week, two week" }
        de: { label: Alle zwei Wochen, for: "2 wochen linsen, zweiwochenlinsen, 14 tage linsen" }
        fr: { label: Tous les quinze jours, for: "bimensuel*, bi mensuel*" }
        es: { label: Cada quince días, for: "quincenal*, cada dos semanas" }
        pt: { label: A cada quinze dias, for: "quinzena*, cada duas semanas" }
      monthly:
        en: { label: Every month, for: "monthly, monthlies, 1 month lenses" }
        de: { label: Monatlich, for: "monatslinse*, monatlich*" }
        fr: { label: Chaque mois, for: "mensuel*", ignore: "bi mensuel*" }
        es: { label: Cada mes, for: "mensual*" }
        pt: { label: Todo mês, for: "mensal, mensais" }
  job:
    kind: tick-any
    broad: true
    text: { en: "What should they do for you?", de: "Wofür brauchen Sie sie?", fr: "À quoi doivent-elles servir ?", es: "¿Para qué las necesitas?", pt: "Para que você precisa?" }
    answers:
      sun:
        en: { label: Block the sun, for: "uv400, uv 400, 100 uv, category 3, bright sun, sunny days, sunglasses, squinting, uva and uvb", likely: "uva" }
        de: { label: Vor Sonne schützen, for: "uv400, uv 400, uv schutz, kategorie 3, sonnenbrille, sonnenschutz, 100 uv" }
        fr: { label: Me protéger du soleil, for: "uv400, protection uv, catégorie 3, lunettes de soleil, 100 uv, plein soleil" }
        es: { label: Protegerme del sol, for: "uv400, protección uv, categoría 3, gafas de sol, 100 uv, lentes de sol, filtro uv" }
        pt: { label: Proteger do sol, for: "uv400, proteção uv, categoria 3, óculos de sol, 100 uv, filtro uv" }
      correct:
        en: { label: Correct my sight, for: "prescription, rx, single vision, nearsighted, short sighted, myopia, astigmatism, toric" }
        de: { label: Sehschwäche ausgleichen, for: "sehstärke, einstärken*, kurzsichtig*, torisch*, brillenrezept, astigmatismus, hornhautverkrümmung" }
        fr: { label: Corriger ma vue, for: "à votre vue, verres correcteurs, unifoca*, myopie, astigmat*, ordonnance, torique" }
        es: { label: Corregir mi vista, for: "graduad*, graduable, monofocal*, miopía, astigmatismo, con receta, con aumento, tóric*" }
        pt: { label: Corrigir a visão, for: "de grau, com grau, visão simples, miopia, astigmatismo, graduad*, tóric*, receita médica" }
      read:
        en: { label: Help me read, for: "readers, magnification, small print, fine print, presbyopia, close up work, for reading, reading glasses, while reading, reading lens*", likely: "reading" }
        de: { label: Beim Lesen helfen, for: "lesebrille, lesehilfe, lesen, alterssichtig*" }
        fr: { label: M'aider à lire, for: "lecture, loupe, presbyt*, vision de près" }
        es: { label: Ayudarme a leer, for: "lectura, presbicia, vista cansada, de cerca" }
        pt: { label: Ajudar a ler, for: "leitura, presbiopia, vista cansada, para perto" }
      both:
        en: { label: See near and far, for: "varifocal, bifocal, multifocal, near and far, progressive lens*, progressive glasses, progressives available", likely: "progressive" }
        de: { label: Nah und fern sehen, for: "gleitsicht*, bifokal*, multifokal*" }
        fr: { label: Voir de près et de loin, for: "progressi*, bifoca*, multifoca*" }
        es: { label: Ver de cerca y de lejos, for: "progresiv*, bifocal*, multifocal*" }
        pt: { label: Ver de perto e de longe, for: "progressiv*, bifoca*, multifoca*" }
      screen:
        en: { label: Ease screen time, for: "blue light, blue blocker, screen time, eye strain, gaming, computer glasses, computer use, computer work, at the computer, computer screen", likely: "computer" }
        de: { label: Am Bildschirm entlasten, for: "blaulicht*, bildschirm*, computer*" }
        fr: { label: Soulager devant l'écran, for: "lumière bleue, écran, fatigue visuelle" }
        es: { label: Descansar ante la pantalla, for: "luz azul, pantalla, fatiga visual" }
        pt: { label: Aliviar o uso de telas, for: "luz azul, filtro azul, computador, fadiga visual" }
      glare:
        en: { label: Cut glare, for: "polarised, polarized, anti glare, glare, anti reflective" }
        de: { label: Blendung mindern, for: "polarisier*, entspiegel*, blendfrei*" }
        fr: { label: Réduire les reflets, for: "polaris*, antireflet, anti reflet, éblouissement" }
        es: { label: Reducir reflejos, for: "polarizad*, antirreflej*, deslumbramiento" }
        pt: { label: Reduzir reflexos, for: "polarizad*, antirreflexo, ofuscamento" }
      care:
        en: { label: Look after my glasses, for: "glasses case, sunglasses case, lens cleaner, cleaning spray, glasses chain, retainer, lens solution" }
        de: { label: Meine Brille pflegen, for: "brillenreiniger, brillenkette, brillenband, kombilösung" }
        fr: { label: Entretenir mes lunettes, for: "spray nettoyant, cordon, solution multifonction" }
        es: { label: Cuidar mis gafas, for: "spray limpiador, cordón, solución única" }
        pt: { label: Cuidar dos óculos, for: "limpa lentes, cordão, solução multiuso" }
  activity:
    kind: tick-any
    types: [sun, glasses, sport]
    text: { en: "When will you wear them?", de: "Wann tragen Sie sie?", fr: "Quand les porterez-vous ?", es: "¿Cuándo las vas a llevar?", pt: "Quando você vai usar?" }
    answers:
      everyday:
        en: { label: Everyday, for: "everyday use, everyday wear, for everyday, for every day, daily wear, day to day wear, casual wear, everyday essential" }
        de: { label: Alltag, for: "für den alltag, alltagstauglich*, für jeden tag, freizeitlook, für den täglichen gebrauch" }
        fr: { label: Tous les jours, for: "pour tous les jours, usage quotidien, porter au quotidien, look décontracté, au quotidien" }
        es: { label: Día a día, for: "para el día a día, para diario, para todos los días, look casual, uso diario" }
        pt: { label: Dia a dia, for: "para o dia a dia, para todos os dias, look casual, uso diário" }
      work:
        en: { label: Work, for: "for the office, at the office, office wear, workwear, wear to work, take to work, business meeting, business attire, job interview", ignore: "business days, small business, family business, post office" }
        de: { label: Arbeit, for: "fürs büro, für das büro, im büro, business look, zur arbeit, für die arbeit" }
        fr: { label: Travail, for: "pour le bureau, au bureau, aller au travail, tenue de travail, entretien d'embauche" }
        es: { label: Trabajo, for: "para la oficina, en la oficina, ir al trabajo, ir a trabajar, reunión de negocios" }
        pt: { label: Trabalho, for: "para o escritório, no escritório, ir ao trabalho, ir trabalhar, reunião de negócios" }
      driving:
        en: { label: Driving, for: "driving, behind the wheel, night driving, road trip", ignore: "not suitable for driving" }
        de: { label: Autofahren, for: "autofahr*, am steuer, nachtfahr*" }
        fr: { label: Au volant, for: "conduite, au volant, conduire" }
        es: { label: Conducir, for: "conducir, conducción, al volante" }
        pt: { label: Dirigir, for: "dirigir, ao volante, direção noturna" }
      sport:
        en: { label: Sport, for: "cycling, golf, tennis, workout, sports, baseball, for running, running and, while running", likely: "running" }
        de: { label: Sport, for: "sport, radfahren, laufen, golf, joggen, tennis, training, lauftraining" }
        fr: { label: Sport, for: "sport, vélo, running, golf, course à pied, tennis, cyclisme" }
        es: { label: Deporte, for: "deporte, ciclismo, running, golf, pádel, correr, tenis, deportiv*" }
        pt: { label: Esporte, for: "esporte, ciclismo, corrida, beach tennis, desporto, golfe, tênis, esportiv*" }
      water:
        en: { label: Beach and water, for: "beach, fishing, boating, sailing, on the water, pool, surfing" }
        de: { label: Strand und Wasser, for: "strand, angeln, segeln, wassersport, boot, surfen, am wasser" }
        fr: { label: Plage et mer, for: "plage, pêche, voile, nautique, surf, bateau, piscine" }
        es: { label: Playa y mar, for: "playa, pesca, vela, piscina, surf, náutic*, navegar" }
        pt: { label: Praia e mar, for: "praia, pesca, piscina, surfe, vela, náutic*, surf" }
      mountain:
        en: { label: Mountains and snow, for: "hiking, skiing, glacier, high altitude, category 4, mountaineering" }
        de: { label: Berge und Schnee, for: "wandern, skifahren, gletscher*, kategorie 4, bergsteig*, hochgebirge" }
        fr: { label: Montagne et neige, for: "randonnée, ski, glacier, catégorie 4, alpinisme, haute montagne" }
        es: { label: Montaña y nieve, for: "senderismo, esquí, montaña, categoría 4, nieve, alpinismo, trekking" }
        pt: { label: Montanha e neve, for: "trilha, montanha, neve, categoria 4, esqui, alpinismo, caminhada" }
  shape:
    kind: tick-any
    types: [sun, glasses, reading, sport]
    text: { en: "Which shapes do you like?", de: "Welche Formen gefallen Ihnen?", fr: "Quelles formes aimez-vous ?", es: "¿Qué formas te gustan?", pt: "De quais formatos você gosta?" }
    answers:
      round:
        en: { label: Round or oval, for: "round, oval, panto, circular", ignore: "round face, oval face, all round, year round" }
        de: { label: Rund oder oval, for: "rund, runde, oval, ovale, panto", ignore: "runde gesichter, ovale gesichter, rund um" }
        fr: { label: Rondes ou ovales, for: "ronde, ovale, pantos", ignore: "visage ovale" }
        es: { label: Redondas u ovaladas, for: "redond*, ovalad*", ignore: "cara redonda, rostro redondo, cara ovalada, rostro ovalado" }
        pt: { label: Redondo ou oval, for: "redond*, oval", ignore: "rosto redondo, rosto oval" }
      square:
        en: { label: Square, for: "square, rectangular, rectangle, wayfarer, d frame", ignore: "square face" }
        de: { label: Eckig, for: "eckig*, rechteckig*, quadratisch*, wayfarer", ignore: "eckige gesichter" }
        fr: { label: Carrées, for: "carré*, rectangulaire, wayfarer", ignore: "visage carré" }
        es: { label: Cuadradas, for: "cuadrad*, rectangular*, wayfarer", ignore: "cara cuadrada, rostro cuadrado" }
        pt: { label: Quadrado, for: "quadrad*, retangular*, wayfarer", ignore: "rosto quadrado" }
      aviator:
        en: { label: Aviator, for: "aviator, navigator, double bridge, teardrop, pilot shape, pilot frame, pilot style, pilot sunglasses", likely: "pilot" }
        de: { label: Pilotenform, for: "pilot*, aviator, doppelsteg" }
        fr: { label: Aviateur, for: "aviateur, pilote, double pont" }
        es: { label: Aviador, for: "aviador, piloto, doble puente" }
        pt: { label: Aviador, for: "aviador, piloto, ponte dupla" }
      cat-eye:
        en: { label: Cat-eye, for: "cat eye, cateye, butterfly, upswept" }
        de: { label: Cat-Eye, for: "cat eye, cateye, schmetterling*" }
        fr: { label: Papillon, for: "papillon, œil de chat, cat eye" }
        es: { label: Ojo de gato, for: "ojo de gato, cat eye, mariposa" }
        pt: { label: Gatinho, for: "gatinho, cat eye, borboleta" }
      wrap:
        en: { label: Wraparound, for: "wraparound, wrap around, wrap frame, shield lens, shield frame, shield style, shield sunglasses", likely: "shield" }
        de: { label: Gewölbt, for: "gewölbt*, monoscheibe, shield" }
        fr: { label: Enveloppantes, for: "enveloppant*, masque, galbé*" }
        es: { label: Envolventes, for: "envolvente, pantalla única" }
        pt: { label: Curvado, for: "curvad*, envolvente, máscara" }
      rimless:
        en: { label: Rimless, for: "rimless, half rim, frameless, semi rimless", likely: "browline" }
        de: { label: Randlos, for: "randlos*, halbrand*, rahmenlos*" }
        fr: { label: Sans cerclage, for: "percée, sans monture, semi cerclé*, nylor" }
        es: { label: Al aire, for: "montura al aire, sin montura, media montura" }
        pt: { label: Sem aro, for: "sem aro, meio aro, fio de nylon, três peças" }
      oversized:
        en: { label: Oversized, for: "oversized, oversize, big frames" }
        de: { label: Oversize, for: "oversize*, übergroß*" }
        fr: { label: Oversize, for: "oversize, surdimensionné*" }
        es: { label: Extragrandes, for: "oversize, extragrande, maxi" }
        pt: { label: Oversized, for: "oversized, oversize, maxi" }
  fit:
    kind: pick-one
    types: [sun, glasses, reading, sport]
    text: { en: "How do glasses usually fit you?", de: "Wie sitzen Brillen bei Ihnen meist?", fr: "Comment les lunettes vous vont-elles ?", es: "¿Cómo te suelen quedar las gafas?", pt: "Como os óculos costumam ficar em você?" }
    answers:
      narrow:
        en: { label: Often too wide, for: "narrow fit, narrow face, small face, petite, small head, smaller faces" }
        de: { label: Oft zu breit, for: "schmale* gesicht*, kleine* gesicht*, schmale passform" }
        fr: { label: Souvent trop larges, for: "visage fin, petit visage, visage étroit" }
        es: { label: Suelen quedar anchas, for: "cara pequeña, rostro pequeño, cara estrecha" }
        pt: { label: Costumam ficar largos, for: "rosto pequeno, rosto fino, rosto estreito" }
      medium:
        en: { label: Usually fine, for: "medium fit, regular fit, standard fit, average face, fits most faces" }
        de: { label: Meist passend, for: "mittlere passform, normale passform, mittelgroße gesichter" }
        fr: { label: En général bien, for: "taille standard, visage moyen" }
        es: { label: Suelen quedar bien, for: "ajuste estándar, rostro mediano" }
        pt: { label: Costumam servir, for: "tamanho padrão, rosto médio" }
      wide:
        en: { label: Often too tight, for: "wide fit, wide face, big head, large head, larger faces, extra wide" }
        de: { label: Oft zu eng, for: "breite* gesicht*, große* köpfe, breite passform" }
        fr: { label: Souvent trop serrées, for: "visage large, grand visage" }
        es: { label: Suelen apretar, for: "cara ancha, rostro ancho, cara grande" }
        pt: { label: Costumam apertar, for: "rosto largo, rosto grande" }
      slip:
        en: { label: They slide down, for: "low bridge, asian fit, adjustable nose pads, no slip, non slip, don't slip, stay in place" }
        de: { label: Sie rutschen, for: "verstellbare nasenpads, rutschfest*, niedriger nasenrücken" }
        fr: { label: Elles glissent, for: "plaquettes ajustables, plaquettes réglables, antidérapant*" }
        es: { label: Se me resbalan, for: "plaquetas ajustables, antideslizante, puente bajo" }
        pt: { label: Escorregam, for: "plaquetas ajustáveis, antiderrapante, ponte baixa" }
  matters:
    kind: tick-any
    types: [sun, glasses, reading, sport, contacts]
    text: { en: "What matters most to you?", de: "Was ist Ihnen am wichtigsten?", fr: "Qu'est-ce qui compte le plus pour vous ?", es: "¿Qué es lo más importante para ti?", pt: "O que é mais importante para você?" }
    answers:
      light:
        en: { label: Lightweight, for: "lightweight, light weight, ultralight, ultra light, featherweight, super light, weighs only, weighs just, not heavy", likely: "easy to carry" }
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
      scratch:
        en: { label: Resists scratches, for: "scratch resistant, anti scratch, scratch proof, hard coat*" }
        de: { label: Kratzfest, for: "kratzfest*, kratzbeständig*, gehärtet*" }
        fr: { label: Anti-rayures, for: "anti rayures, antirayures, résistant* aux rayures" }
        es: { label: Antiarañazos, for: "antiarañazos, antirrayado, resistente a arañazos" }
        pt: { label: Resiste a riscos, for: "antirrisco, anti risco, resistente a riscos" }
      adapt:
        en: { label: Darkens in sunlight, for: "photochromic, light adaptive, light responsive, transitions lens*", likely: "transitions" }
        de: { label: Selbsttönend, for: "selbsttönend*, photochrom*, phototrop*" }
        fr: { label: Fonce au soleil, for: "photochromi*, transitions" }
        es: { label: Se oscurece al sol, for: "fotocromátic*, transitions" }
        pt: { label: Escurece no sol, for: "fotossensíve*, fotocromátic*, transitions" }
      flexible:
        en: { label: Flexible frame, for: "spring hinge, flexible frame, flex hinge, tr90, memory metal, bendable" }
        de: { label: Flexible Fassung, for: "federscharnier*, tr90, biegsam*" }
        fr: { label: Monture souple, for: "charnières flex*, tr90, monture souple" }
        es: { label: Montura flexible, for: "bisagras flex*, tr90, montura flexible" }
        pt: { label: Armação flexível, for: "haste com mola, tr90, armação flexível" }
      moist:
        en: { label: Kind to dry eyes, for: "dry eyes, silicone hydrogel, sensitive eyes, high water content, oxygen permeab*" }
        de: { label: Gut bei trockenen Augen, for: "trockene* augen, silikon hydrogel, sauerstoffdurchlässig*" }
        fr: { label: Pour yeux secs, for: "yeux secs, silicone hydrogel, yeux sensibles" }
        es: { label: Para ojos secos, for: "ojos secos, hidrogel de silicona, ojos sensibles" }
        pt: { label: Para olhos secos, for: "olhos secos, silicone hidrogel, olhos sensíveis" }
