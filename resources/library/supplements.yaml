# Vitamins, supplements and sports nutrition.
name: { en: Vitamins & supplements, de: Nahrungsergänzung, fr: Compléments alimentaires, es: Vitaminas y suplementos, pt: Vitaminas e suplementos }
needsFirst: true
about:
  en: "supplement, food supplement, dietary supplement, supplement facts, multivitamin, capsules, softgels, daily dose, bioavailab*, nrv, whey, creatine, probiotic, adaptogen*, amino acids, pre workout, sports nutrition"
  de: "nahrungsergänzung*, verzehrempfehlung, tagesdosis, hochdosiert*, bioverfügbar*, kapseln, aminosäuren, kreatin, whey, sportnahrung, nährstoffbezugswert*"
  fr: "complément alimentaire, compléments alimentaires, gélules, posologie, dose journalière, biodisponib*, vnr, acides aminés, créatine, whey, nutrition sportive"
  es: "complemento alimenticio, suplemento, suplementación, dosis diaria, biodisponib*, vrn, aminoácidos, creatina, whey, nutrición deportiva"
  pt: "suplemento, suplemento alimentar, suplementação, dose diária, biodisponib*, aminoácidos, creatina, whey, pré treino, polivitamínico"
types:
  vitamins:
    en: { label: Vitamins & minerals, for: "multivitamin, multi vitamin, vitamin, vitamin d3, vitamin b12, b complex, magnesium, zinc picolinate, zinc citrate, iron supplement, iron bisglycinate, calcium, folic acid, folate, biotin, selenium, prenatal, multimineral, zinc tablets, zinc gluconate, iron tablets, iron capsules, potassium citrate, chromium picolinate, iodine drops, kelp tablets, trace minerals, methylfolate, niacin, thiamine, riboflavin, zma" }
    de: { label: Vitamine & Mineralstoffe, for: "multivitamin*, vitamin, vitamine, b komplex, magnesium*, zink, eisen kapseln, calcium, folsäure, biotin, selen, mineralstoffe, eisentabletten, eisenbisglycinat, kalium, jod, folat, multimineral*" }
    fr: { label: Vitamines et minéraux, for: "multivitamine, vitamine, magnésium, bisglycinate, calcium, acide folique, biotine, sélénium, zinc, fer bisglycinate, oligo éléments, multiminéraux" }
    es: { label: Vitaminas y minerales, for: "multivitamínico, vitamina, complejo b, magnesio, calcio, ácido fólico, biotina, selenio, bisglicinato, zinc, hierro quelado, citrato de potasio, picolinato de cromo, multimineral" }
    pt: { label: Vitaminas e minerais, for: "multivitamínico, polivitamínico, vitamina, complexo b, magnésio, zinco, cálcio, ácido fólico, biotina, selênio, ferro quelato, picolinato de cromo, metilfolato, multimineral, cloreto de magnésio" }
  protein:
    en: { label: Protein, for: "protein powder, whey, whey protein, protein isolate, casein, plant protein, vegan protein, pea protein, protein shake, protein bar, protein blend, mass gainer, weight gainer, meal replacement, soy protein, rice protein, hemp protein, egg protein, beef protein, clear whey, protein water, protein drink, protein cookie, protein snack, protein pancake" }
    de: { label: Protein, for: "proteinpulver, eiweißpulver, whey, casein, veganes protein, proteinshake, eiweißshake, proteinriegel, weight gainer, mahlzeitersatz, *protein, eiweißriegel, trinkmahlzeit" }
    fr: { label: Protéines, for: "protéine en poudre, whey, isolat, caséine, protéine végétale, barre protéinée, gainer, substitut de repas, protéine vegan, protéine de pois, boisson protéinée" }
    es: { label: Proteínas, for: "proteína en polvo, whey, proteína de suero, caseína, proteína vegana, proteína vegetal, barrita proteica, gainer, batido sustitutivo, aislado de proteína, ganador de peso, ganador de masa, barra de proteína, batido de proteínas" }
    pt: { label: Proteínas, for: "whey, whey protein, proteína isolada, proteína vegana, proteína vegetal, caseína, albumina, hipercalórico, barra de proteína, proteína em pó, barra proteica, bebida proteica, ganhador de massa" }
  sport:
    en: { label: Sports nutrition, for: "creatine, pre workout, preworkout, post workout, bcaa, eaa, amino acids, glutamine, beta alanine, citrulline, carnitine, electrolyte, energy gel, hydration mix, fat burner, arginine, taurine, hmb, leucine, intra workout, nitric oxide, caffeine tablets, carb powder, maltodextrin, cyclic dextrin, isotonic, hydration tablets, recovery drink, testosterone booster, thermogenic" }
    de: { label: Sportnahrung, for: "kreatin*, creatin*, pre workout, bcaa, eaa, aminosäuren, glutamin, carnitin, elektrolyte, energiegel, fatburner, arginin, citrullin, beta alanin, koffeintabletten, maltodextrin, trainingsbooster" }
    fr: { label: Nutrition sportive, for: "créatine, pre workout, bcaa, eaa, glutamine, carnitine, électrolytes, gel énergétique, boisson isotonique, brûleur de graisse, acides aminés, arginine, citrulline, bêta alanine, maltodextrine" }
    es: { label: Nutrición deportiva, for: "creatina, preentreno, pre entreno, bcaa, aminoácidos, glutamina, carnitina, electrolitos, gel energético, quemagrasas, arginina, citrulina, beta alanina, óxido nítrico, isotónico, quemador de grasa, termogénico" }
    pt: { label: Nutrição esportiva, for: "creatina, pré treino, bcaa, aminoácidos, glutamina, beta alanina, carnitina, termogênico, gel de carboidrato, maltodextrina, arginina, citrulina, isotônico, eletrólitos, dextrose, palatinose, queimador de gordura" }
  herbal:
    en: { label: Herbs & superfoods, for: "herbal supplement, ashwagandha, curcumin, turmeric capsules, ginseng, ginkgo, rhodiola, milk thistle, echinacea, valerian, maca root, maca powder, spirulina, chlorella, greens powder, super greens, lion's mane, lions mane, reishi, cordyceps, tincture, sea moss, shilajit, berberine, saw palmetto, st john's wort, black cohosh, elderberry syrup, elderberry gummies, moringa, tribulus, tongkat ali, bacopa, boswellia, astragalus, chaga, turkey tail, mushroom extract, wheatgrass, barley grass, garlic capsules, green tea extract, cranberry extract, royal jelly, bee pollen" }
    de: { label: Pflanzenstoffe & Superfoods, for: "ashwagandha, curcumin, kurkuma kapseln, ginseng, ginkgo, mariendistel, baldrian, spirulina, chlorella, vitalpilze, reishi, opc, johanniskraut, mönchspfeffer, gerstengras, weizengras, brahmi, weihrauch kapseln, maca" }
    fr: { label: Plantes et superaliments, for: "phytothérapie, ashwagandha, curcumine, ginseng, ginkgo, rhodiola, chardon marie, valériane, spiruline, chlorelle, reishi, gelée royale, millepertuis, harpagophytum, échinacée, gemmothérapie, desmodium, maca" }
    es: { label: Plantas y superalimentos, for: "fitoterapia, ashwagandha, curcumina, ginseng, ginkgo, cardo mariano, valeriana, espirulina, chlorella, reishi, jalea real, equinácea, hipérico, harpagofito, cúrcuma en cápsulas, propóleo, maca" }
    pt: { label: Ervas e superalimentos, for: "fitoterápico, ashwagandha, curcumina, ginseng, ginkgo, maca peruana, valeriana, spirulina, clorela, extrato de própolis, ora pro nóbis, cardo mariano, castanha da índia, geleia real, cúrcuma em cápsulas, feno grego" }
  gut:
    en: { label: Probiotics & fibre, for: "probiotic, prebiotic, synbiotic, live cultures, digestive enzymes, psyllium, fibre supplement, fiber supplement, inulin, acidophilus, lactobacillus, saccharomyces, lactase, bromelain, betaine hcl, glucomannan, colostrum, colon cleanse" }
    de: { label: Darmkulturen & Ballaststoffe, for: "probiotik*, präbiotik*, kulturen komplex, darmbakterien, verdauungsenzyme, flohsamenschalen, inulin, milchsäurebakterien, laktase, akazienfaser, bitterstoffe" }
    fr: { label: Probiotiques et fibres, for: "probiotique, prébiotique, ferments lactiques, enzymes digestives, psyllium, inuline, lactobacille, charbon végétal, lactase" }
    es: { label: Probióticos y fibra, for: "probiótico, prebiótico, enzimas digestivas, psyllium, inulina, lactobacilos, lactasa, fibra soluble, glucomanano" }
    pt: { label: Probióticos e fibras, for: "probiótico, prebiótico, enzimas digestivas, psyllium, mix de fibras, lactase, lactobacilos, fibra solúvel, simbiótico" }
  omega:
    en: { label: Omega oils, for: "omega 3, fish oil, krill oil, cod liver oil, algae oil, algal oil, evening primrose oil, mct oil, flaxseed oil, salmon oil capsules, starflower oil, borage oil, black seed oil, omega 3 6 9, epa dha" }
    de: { label: Omega-Öle, for: "omega 3, fischöl*, krillöl, algenöl, lebertran, nachtkerzenöl, mct öl, leinöl kapseln, schwarzkümmelöl, lachsöl kapseln" }
    fr: { label: Oméga, for: "oméga 3, huile de poisson, huile de krill, huile de foie de morue, huile d'onagre, huile mct, huile de bourrache, huile de nigelle" }
    es: { label: Omegas, for: "omega 3, aceite de pescado, aceite de krill, aceite de onagra, aceite mct, aceite de hígado de bacalao, aceite de linaza" }
    pt: { label: Ômegas, for: "ômega 3, óleo de peixe, óleo de krill, óleo de prímula, óleo de cártamo, tcm, óleo de linhaça, óleo de borragem, óleo de fígado de bacalhau" }
  collagen:
    en: { label: Collagen & joint care, for: "collagen peptides, collagen powder, marine collagen, bovine collagen, liquid collagen, collagen supplement, collagen drink, hydrolysed collagen, hydrolyzed collagen, glucosamine, chondroitin, msm, collagen capsules, collagen tablets, collagen gummies, collagen shot, multi collagen, joint supplement, joint complex, green lipped mussel" }
    de: { label: Kollagen & Gelenke, for: "kollagen pulver, kollagenpulver, kollagenpeptide, kollagenhydrolysat, trinkkollagen, glucosamin, chondroitin, msm, kollagen kapseln, gelenkkapseln, grünlippmuschel" }
    fr: { label: Collagène et articulations, for: "collagène marin, peptides de collagène, collagène en poudre, collagène hydrolysé, glucosamine, chondroïtine, msm, collagène à boire, silicium organique" }
    es: { label: Colágeno y articulaciones, for: "colágeno hidrolizado, colágeno marino, colágeno en polvo, colágeno con magnesio, glucosamina, condroitina, msm, péptidos de colágeno, cartílago de tiburón" }
    pt: { label: Colágeno e articulações, for: "colágeno hidrolisado, colágeno verisol, colágeno tipo 2, colágeno tipo ii, colágeno em pó, glucosamina, condroitina, msm, peptídeos de colágeno, colagénio hidrolisado, colagénio marinho" }
  wellness:
    en: { label: Wellness formulas, for: "supplement, melatonin, sleep aid, sleep gummies, nootropic, coq10, coenzyme q10, theanine, 5 htp, resveratrol, nmn, glutathione, lutein, cbd oil, inositol, ubiquinol, quercetin, astaxanthin, alpha lipoic, acetyl cysteine, nac, gaba, tryptophan, choline, lecithin, d mannose, spermidine, cbd gummies" }
    de: { label: Spezialpräparate, for: "nahrungsergänzungsmittel, melatonin*, coenzym q10, theanin, resveratrol, glutathion, lutein, cbd öl, inositol, quercetin, astaxanthin, tryptophan, spermidin, d mannose" }
    fr: { label: Formules ciblées, for: "complément alimentaire, compléments alimentaires, mélatonine, coenzyme q10, théanine, resvératrol, glutathion, lutéine, huile cbd, quercétine, tryptophane, ubiquinol" }
    es: { label: Fórmulas específicas, for: "complemento alimenticio, suplemento, melatonina, coenzima q10, triptófano, resveratrol, luteína, aceite de cbd, suplemento alimenticio, suplemento dietario, quercetina, lecitina, glutatión" }
    pt: { label: Fórmulas específicas, for: "suplemento, suplemento alimentar, melatonina, coenzima q10, triptofano, resveratrol, luteína, inositol, quercetina, lecitina, glutationa" }
questions:
  goal:
    kind: tick-any
    concerns: true
    text: { en: "What would you like to support?", de: "Was möchten Sie unterstützen?", fr: "Quel est votre objectif ?", es: "¿Cuál es tu objetivo?", pt: "Qual é o seu objetivo?" }
    answers:
      energy:
        en: { label: Energy, for: "energy levels, more energy, boost* energy, energy boost*, energy support, sustained energy, natural energy, low energy, energy production, energy yielding, energis*, energiz*, tired, tiredness, fatigue, exhausted, sluggish, b12, guarana, ginseng", likely: "vitality", ignore: "tired looking, muscle fatigue, eye fatigue" }
        de: { label: Energie, for: "mehr energie, energiestoffwechsel, energielevel, müdigkeit, müde, ermüdung, erschöpf*, antriebslos*, b12, guarana", likely: "vitalität" }
        fr: { label: Énergie, for: "plus d'énergie, manque d'énergie, métabolisme énergétique, énergisant*, fatigu*, tonus, épuis*, coup de mou, b12, guarana", likely: "vitalité" }
        es: { label: Energía, for: "más energía, falta de energía, metabolismo energético, energizante, cansancio, cansad*, fatiga, agotamiento, b12, guaraná", likely: "vitalidad" }
        pt: { label: Energia, for: "mais energia, falta de energia, metabolismo energético, disposição, cansaço, cansad*, fadiga, b12", likely: "vitalidade, cafeína" }
      sleep:
        en: { label: Sleep, for: "sleep*, asleep, insomnia, restful, restless nights, melatonin, valerian, jet lag, bedtime routine, night time support", likely: "bedtime, night time, nighttime", ignore: "close to bedtime, cause sleeplessness, affect sleep, disrupt sleep, interfere with sleep" }
        de: { label: Schlaf, for: "schlaf*, einschlaf*, durchschlaf*, nachtruhe, melatonin, baldrian, jetlag" }
        fr: { label: Sommeil, for: "sommeil, endormissement, dormir, insomnie, réveils nocturnes, mélatonine, valériane" }
        es: { label: Sueño, for: "sueño, dormir, insomnio, descanso nocturno, duermo, melatonina, valeriana" }
        pt: { label: Sono, for: "sono, dormir, insônia, adormecer, durmo, melatonina, valeriana" }
      stress:
        en: { label: Calm & mood, for: "stress, stressed, anxiety, anxious, calm, calming, mood, cortisol, overwhelmed, adaptogen*, ashwagandha, theanine, rhodiola, relaxation, relaxing, relax and, you relax", likely: "relax*", ignore: "oxidative stress, muscle relaxation, physical stress" }
        de: { label: Ruhe & Stimmung, for: "stress, gestresst, entspann*, innere ruhe, unruhe, nerven, stimmung, psychische funktion, ashwagandha, gelassenheit", ignore: "oxidativ* stress" }
        fr: { label: Calme et humeur, for: "stress, stressé*, anxiété, relax*, détente, sérénité, humeur, nervosité, ashwagandha, rhodiola", ignore: "stress oxydatif" }
        es: { label: Calma y ánimo, for: "estrés, estresad*, ansiedad, relaja*, calma, ánimo, nerviosismo, cortisol, ashwagandha", ignore: "estrés oxidativo" }
        pt: { label: Calma e humor, for: "estresse, estressad*, ansiedade, relaxa*, calma*, humor, cortisol, ashwagandha", ignore: "estresse oxidativo" }
      immunity:
        en: { label: Immunity, for: "immun*, cold and flu, colds and flu, flu season, natural defences, natural defenses, getting sick, getting ill, run down, echinacea, elderberry, propolis", ignore: "immune disorder, immunosuppress*, immunocompromised, immune compromised" }
        de: { label: Immunsystem, for: "immun*, abwehrkr*, erkältung*, körpereigene abwehr, echinacea, propolis" }
        fr: { label: Immunité, for: "immun*, défenses naturelles, rhume, échinacée, propolis, maux de l'hiver" }
        es: { label: Defensas, for: "inmun*, defensas, resfriado, gripe, equinácea, propóleo" }
        pt: { label: Imunidade, for: "imun*, defesas do organismo, resfriado, gripe, própolis, equinácea" }
      digestion:
        en: { label: Digestion, for: "digestion, digestive, gut, bloat*, constipat*, regularity, microbiome, ibs, bowel, probiotic, prebiotic, psyllium, heartburn", ignore: "digestive discomfort may, digestive upset may, may cause bloating, may cause digestive, may cause constipation, easy digestion, easier digestion" }
        de: { label: Verdauung, for: "verdauung*, darm*, blähung*, blähbauch, verstopfung, mikrobiom, probioti*, flohsamen*" }
        fr: { label: Digestion, for: "digestion, digesti*, transit, ballonn*, constipation, microbiote, flore intestinale, probiotique" }
        es: { label: Digestión, for: "digestión, digestiv*, tránsito, hinchazón, estreñimiento, microbiota, flora intestinal, probiótico, gases", ignore: "fácil digestión" }
        pt: { label: Digestão, for: "digestão, digestiv*, intestin*, inchaço, prisão de ventre, constipação, microbiota, probiótico, gases", ignore: "fácil digestão" }
      muscle:
        en: { label: Muscle & strength, for: "build* muscle, muscle growth, muscle mass, muscle building, muscle gain, gain muscle, lean muscle, lean mass, bulking, hypertrophy, bodybuild*, strength training, strength and power, weightlifting, creatine, whey, gainer" }
        de: { label: Muskelaufbau, for: "muskelaufbau, muskelmasse, muskelwachstum, kraftsport*, krafttraining, masseaufbau, bodybuild*, kreatin*, creatin*, whey, muskelkraft, hypertrophie" }
        fr: { label: Muscles et force, for: "masse musculaire, prise de masse, prise de muscle, musculation, développement musculaire, croissance musculaire, créatine, whey, force musculaire, hypertrophie" }
        es: { label: Músculo y fuerza, for: "masa muscular, ganar músculo, crecimiento muscular, hipertrofia, musculación, creatina, whey, fuerza muscular, aumentar la fuerza, entrenamiento de fuerza", likely: "fuerza" }
        pt: { label: Massa muscular, for: "massa muscular, ganho de massa, massa magra, hipertrofia, musculação, creatina, whey, força muscular, ganho de força, treino de força", likely: "força" }
      performance:
        en: { label: Endurance & recovery, for: "endurance, stamina, athletic performance, physical performance, sports performance, pre workout, post workout, soreness, sore muscles, cramp, electrolyte, marathon, runner, bcaa, muscle recovery, workout recovery, exercise recovery, faster recovery, support* recovery, and recovery", likely: "recovery", ignore: "menstrual cramp, period cramp" }
        de: { label: Ausdauer & Regeneration, for: "ausdauer*, regeneration, körperliche leistung*, pre workout, muskelkater, krämpfe, elektrolyt*, marathon, bcaa" }
        fr: { label: Endurance et récupération, for: "endurance, récupération, performances physiques, performance sportive, pre workout, courbatures, crampes, électrolytes, bcaa" }
        es: { label: Resistencia y recuperación, for: "resistencia, recuperación, rendimiento físico, rendimiento deportivo, preentreno, agujetas, calambres, electrolitos, bcaa", ignore: "resistencia a la insulina" }
        pt: { label: Resistência e recuperação, for: "resistência, recuperação, desempenho físico, performance, pré treino, pós treino, cãibra, eletrólitos, endurance, bcaa", ignore: "resistência à insulina" }
      weight:
        en: { label: Weight management, for: "weight loss, lose weight, losing weight, weight management, weight control, fat burn*, fat loss, burn fat, slimming, appetite, cravings, thermogenic, meal replacement, satiety, glucomannan", ignore: "loss of appetite, sweet cravings satisfied" }
        de: { label: Gewicht, for: "abnehm*, gewichtsverlust, gewichtskontrolle, gewichtsmanagement, fettverbrennung, heißhunger, sättig*, fatburner", likely: "diät" }
        fr: { label: Gestion du poids, for: "minceur, perte de poids, perdre du poids, maigrir, brûle* graisse, brûleur, coupe faim, satiété, fringales" }
        es: { label: Control de peso, for: "adelgaz*, pérdida de peso, perder peso, bajar de peso, control de peso, quemagrasa, saciante, apetito, termogénico" }
        pt: { label: Controle de peso, for: "emagrec*, perda de peso, perder peso, controle de peso, queima de gordura, termogênico, saciedade, apetite" }
      joints:
        en: { label: Joints & bones, for: "joint, bones, bone health, bone density, cartilage, arthritis, mobility, stiffness, knees, osteoporosis, glucosamine, chondroitin, msm", ignore: "bone broth, fish bones, joint venture" }
        de: { label: Gelenke & Knochen, for: "gelenk*, knochen*, knorpel*, beweglichkeit, arthrose, osteoporose, glucosamin, msm" }
        fr: { label: Articulations et os, for: "articula*, ossature, osseu*, cartilage, arthrose, mobilité, glucosamine, ostéoporose" }
        es: { label: Articulaciones y huesos, for: "articula*, huesos, ósea, cartílago, artrosis, movilidad, glucosamina, osteoporosis" }
        pt: { label: Articulações e ossos, for: "articula*, ossos, óssea, cartilage*, artrose, mobilidade, glucosamina, colágeno tipo 2, osteoporose" }
      beauty:
        en: { label: "Skin, hair & nails", for: "skin, hair, nails, complexion, wrinkles, beauty, biotin, keratin, hyaluronic, marine collagen, verisol", ignore: "skin irritation, skin rash, contact with skin, skin flushing, grape skin, fish skin, beauty of" }
        de: { label: "Haut, Haare & Nägel", for: "haut, haare, haar, nägel, haarausfall, bindegewebe, beauty, biotin, hyaluron*" }
        fr: { label: "Peau, cheveux et ongles", for: "peau, cheveux, ongles, beauté, rides, biotine, kératine, hyaluronique" }
        es: { label: "Piel, pelo y uñas", for: "piel, cabello, pelo, belleza, arrugas, biotina, queratina, hialurónico, uñas frágiles" }
        pt: { label: "Pele, cabelo e unhas", for: "pele, cabelo, unhas, beleza, rugas, biotina, verisol, hialurônico" }
      focus:
        en: { label: Focus & memory, for: "memory, cognit*, brain, mental clarity, mental performance, concentrate better, poor concentration, and concentration, alertness, nootropic, studying, lion's mane, lions mane, ginkgo, bacopa, mental focus, and focus, focus and, stay focused, improve* focus, support* focus, sharp* focus, laser focus", likely: "focus", ignore: "we focus, focus on" }
        de: { label: Konzentration & Gedächtnis, for: "konzentrationsfähigkeit, konzentrieren, gedächtnis*, gehirn*, kognitiv*, fokus, geistige leistung*, ginkgo" }
        fr: { label: Mémoire et concentration, for: "mémoire, cogniti*, cerveau, cérébral*, se concentrer, performances intellectuelles, clarté mentale, ginkgo, bacopa" }
        es: { label: Memoria y concentración, for: "memoria, cognitiv*, cerebr*, concentrarme, rendimiento mental, claridad mental, nootrópico, ginkgo" }
        pt: { label: Foco e memória, for: "foco, memória, cognitiv*, cérebro, cerebral, desempenho mental, clareza mental, nootrópico, ginkgo" }
      heart:
        en: { label: Heart health, for: "heart, cardiovascular, cholesterol, blood pressure, circulation, triglyceride, omega 3, coq10", ignore: "at the heart, heart condition, cholesterol 0mg, cholesterol 0, heart disease, heart problem, have high blood pressure, blood pressure medication, heart of, heart rate" }
        de: { label: Herz & Kreislauf, for: "herz, herzfunktion, herzgesundheit, kreislauf, cholesterin*, blutdruck*, durchblutung, omega 3", ignore: "herz kreislauf erkrankung*" }
        fr: { label: Cœur et circulation, for: "cardi*, cholestérol, tension artérielle, pression sanguine, circulation, triglycérides, oméga 3", ignore: "maladie cardi*, problèmes cardi*, troubles cardi*" }
        es: { label: Corazón, for: "corazón, cardi*, colesterol, tensión arterial, presión arterial, circulación, triglicéridos, omega 3", ignore: "enfermedad* cardi*, problemas cardi*" }
        pt: { label: Coração, for: "coração, cardi*, colesterol, pressão arterial, circulação, triglicer*, ômega 3", ignore: "doença* cardi*, problemas cardi*" }
      hormones:
        en: { label: Hormonal balance, for: "hormon*, menopaus*, perimenopaus*, pms, menstrual, hot flushes, hot flashes, pcos, libido, testosterone, period pain", ignore: "hormone free, growth hormones, added hormones, growth hormone, artificial hormones, hormone sensitive" }
        de: { label: Hormonbalance, for: "hormon*, wechseljahre*, menopause, pms, zyklus, hitzewallung*, libido, testosteron*" }
        fr: { label: Équilibre hormonal, for: "hormon*, ménopause, périménopause, spm, cycle menstruel, bouffées de chaleur, libido, testostérone" }
        es: { label: Equilibrio hormonal, for: "hormon*, menopausia, premenstrual, ciclo menstrual, sofocos, libido, testosterona" }
        pt: { label: Equilíbrio hormonal, for: "hormon*, menopausa, tpm, ciclo menstrual, fogachos, libido, testosterona" }
      pregnancy:
        en: { label: Pregnancy & fertility, for: "prenatal, postnatal, antenatal, pregnancy support, pregnancy vitamin, pregnancy multivitamin, pregnancy supplement, fertility, conception, preconception, trying to conceive, trimester", ignore: "if trying to conceive, or trying to conceive, are trying to conceive" }
        de: { label: Kinderwunsch & Schwangerschaft, for: "kinderwunsch, fruchtbarkeit, pränatal*, prenatal, schwangerschaftsvitamin*, trimester" }
        fr: { label: Grossesse et fertilité, for: "prénatal*, fertilité, désir de grossesse, préconception, post partum, vitamines grossesse" }
        es: { label: Embarazo y fertilidad, for: "prenatal*, fertilidad, preconcep*, posparto, vitaminas para el embarazo" }
        pt: { label: Gestação e fertilidade, for: "pré natal, fertilidade, tentante, pós parto, vitamina para gestante" }
      wellbeing:
        en: { label: Everyday health, for: "multivitamin, general health, overall health, general wellbeing, overall wellbeing, daily essentials, daily nutrition, nutritional gaps, nutrient gaps, everyday health, daily wellness, a to z" }
        de: { label: Tägliche Grundversorgung, for: "multivitamin*, grundversorgung, basisversorgung, rundumversorgung, allgemein* wohlbefinden" }
        fr: { label: Forme au quotidien, for: "multivitamin*, bien être général, santé générale, besoins quotidiens, forme générale" }
        es: { label: Bienestar diario, for: "multivitamínico, bienestar general, salud general, necesidades diarias, bienestar diario" }
        pt: { label: Saúde no dia a dia, for: "multivitamínico, polivitamínico, saúde geral, bem estar geral, necessidades diárias, de a a z" }
      eyes:
        en: { label: Eyesight, for: "eye health, eyesight, lutein, zeaxanthin, macular, healthy vision, normal vision, eye strain" }
        de: { label: Augen, for: "sehkraft, augengesundheit, lutein, zeaxanthin" }
        fr: { label: La vue, for: "santé des yeux, vision normale, lutéine, zéaxanthine" }
        es: { label: La vista, for: "salud ocular, visión normal, luteína, zeaxantina" }
        pt: { label: Visão, for: "saúde ocular, saúde dos olhos, luteína, zeaxantina" }
  flavour:
    kind: tick-any
    types: [protein, sport, collagen]
    text: { en: "Which flavours do you like?", de: "Welche Geschmacksrichtungen mögen Sie?", fr: "Quels goûts aimez-vous ?", es: "¿Qué sabores te gustan?", pt: "De quais sabores você gosta?" }
    answers:
      plain:
        en: { label: Unflavoured, for: "unflavoured, unflavored, flavourless, flavorless, tasteless, neutral taste, no taste, no flavor, no flavour" }
        de: { label: Neutral, for: "geschmacksneutral*, neutral, ohne geschmack, ohne aroma" }
        fr: { label: Neutre, for: "neutre, sans goût, sans arôme, non aromatisé*", ignore: "sans arôme artificiel" }
        es: { label: Neutro, for: "neutro, sin sabor, insípido", ignore: "sin sabor artificial" }
        pt: { label: Sem sabor, for: "sem sabor, neutro, sabor natural" }
      chocolate:
        en: { label: Chocolate, for: "chocolate, choc, cocoa, cacao, brownie, fudge" }
        de: { label: Schokolade, for: "schoko*, kakao, chocolate, brownie" }
        fr: { label: Chocolat, for: "chocolat*, choco, cacao, brownie" }
        es: { label: Chocolate, for: "chocolate, choco, cacao, brownie" }
        pt: { label: Chocolate, for: "chocolate, cacau, brigadeiro, brownie" }
      vanilla:
        en: { label: Vanilla, for: "vanilla, vanilla bean, custard" }
        de: { label: Vanille, for: "vanille*, vanilla, bourbon vanille" }
        fr: { label: Vanille, for: "vanille, vanillé, vanilla" }
        es: { label: Vainilla, for: "vainilla, vanilla, natillas" }
        pt: { label: Baunilha, for: "baunilha, vanilla, creme de baunilha" }
      fruit:
        en: { label: Fruity, for: "fruity, berry, berries, strawberry, raspberry, blueberry, cherry, banana, mango, watermelon, peach, tropical, fruit punch, lemon, lime, orange, citrus, grape" }
        de: { label: Fruchtig, for: "fruchtig*, beere*, erdbeer*, himbeer*, kirsch*, banane, mango, pfirsich, zitrone, orange" }
        fr: { label: Fruité, for: "fruité, fruits rouges, fraise, framboise, banane, mangue, pêche, citron, orange, pastèque" }
        es: { label: Frutal, for: "frutal, frutos rojos, fresa, frambuesa, plátano, mango, sandía, limón, naranja" }
        pt: { label: Frutas, for: "frutas vermelhas, morango, banana, manga, melancia, limão, laranja, uva, maracujá, abacaxi, açaí" }
      caramel:
        en: { label: Caramel & biscuit, for: "caramel, toffee, cookie, biscuit, cinnamon roll, birthday cake, peanut butter, hazelnut" }
        de: { label: Karamell & Keks, for: "karamell*, caramel, cookie, keks*, erdnussbutter, haselnuss" }
        fr: { label: Caramel et biscuit, for: "caramel, cookie, biscuit, spéculoos, cacahuète, noisette" }
        es: { label: Caramelo y galleta, for: "caramelo, galleta, cookie, dulce de leche, cacahuete, avellana" }
        pt: { label: Caramelo e cookies, for: "caramelo, cookie, doce de leite, paçoca, churros, avelã" }
      coffee:
        en: { label: Coffee, for: "coffee flavo*, iced coffee, mocha, latte, cappuccino, espresso" }
        de: { label: Kaffee, for: "kaffeegeschmack, eiskaffee, cappuccino, latte, mokka" }
        fr: { label: Café, for: "saveur café, goût café, cappuccino, latte, moka" }
        es: { label: Café, for: "sabor café, capuchino, cappuccino, latte, moca" }
        pt: { label: Café, for: "sabor café, cappuccino, latte, mocha" }
  form:
    kind: tick-any
    text: { en: "How do you like to take it?", de: "Welche Form ist Ihnen am liebsten?", fr: "Sous quelle forme le préférez-vous ?", es: "¿Cómo prefieres tomarlo?", pt: "Como você prefere tomar?" }
    answers:
      capsules:
        en: { label: Capsules, for: "capsule, softgel, soft gel, vcaps, veggie caps, veg caps, gelcap, caps", ignore: "bottle caps" }
        de: { label: Kapseln, for: "kapsel, kapseln, *kapseln, softgel" }
        fr: { label: Gélules, for: "gélule, capsule, softgel" }
        es: { label: Cápsulas, for: "cápsula, perlas, softgel, caps" }
        pt: { label: Cápsulas, for: "cápsula, softgel, caps" }
      tablets:
        en: { label: Tablets, for: "tablet, caplet, tabs, lozenge" }
        de: { label: Tabletten, for: "tablette*, presslinge, lutschtablette*, dragees" }
        fr: { label: Comprimés, for: "comprimé, pastille, cachet" }
        es: { label: Comprimidos, for: "comprimido, tableta, grageas" }
        pt: { label: Comprimidos, for: "comprimido, tablete, pastilha, drágea" }
      powder:
        en: { label: Powder to mix, for: "powder, scoop, drink mix, stick pack, shaker, mixes easily, dissolves, effervescent", ignore: "root powder, leaf powder, extract powder, fruit powder, powder in capsule, powder capsule" }
        de: { label: Pulver zum Anrühren, for: "pulver, proteinpulver, messlöffel, dosierlöffel, shaker, anrühren, einrühren, brausetablette*" }
        fr: { label: Poudre à diluer, for: "en poudre, dosette, cuillère doseuse, shaker, à diluer, effervescent*" }
        es: { label: Polvo para mezclar, for: "en polvo, cacito, scoop, batido, disolver, efervescente" }
        pt: { label: Pó para misturar, for: "em pó, scoop, dosador, coqueteleira, dissolver, diluir, efervescente" }
      gummies:
        en: { label: Gummies & chewables, for: "gummy, gummies, chewable, chews, jellies" }
        de: { label: Gummis & Kautabletten, for: "gummies, gummis, fruchtgummi*, gummibärchen, kautablette*", likely: "drops" }
        fr: { label: Gommes à mâcher, for: "gummies, gommes, à croquer, à mâcher", ignore: "gomme d'acacia, gomme xanthane, gomme de guar, gomme arabique" }
        es: { label: Gominolas y masticables, for: "gominola, gomitas, gummies, masticable" }
        pt: { label: Gomas e mastigáveis, for: "gummy, gummies, em goma, gominhas, mastigáve*" }
      liquid:
        en: { label: Liquid or drops, for: "liquid extract, liquid formula, liquid supplement, liquid form, drops, dropper, tincture, syrup, oral spray, ready to drink, daily shot, liquid shot", likely: "shot", ignore: "glucose syrup, tapioca syrup, corn syrup, rice syrup, liquid capsule, of liquid" }
        de: { label: Flüssig oder Tropfen, for: "tropfen, flüssig, flüssige*, spray, sirup, trinkampulle*, tinktur, shot" }
        fr: { label: Liquide ou gouttes, for: "liquide, gouttes, ampoule, sirop, spray, buvable", ignore: "sirop de glucose" }
        es: { label: Líquido o gotas, for: "líquido, gotas, jarabe, viales, ampollas, bebible, spray", ignore: "jarabe de glucosa" }
        pt: { label: Líquido ou gotas, for: "líquido, gotas, xarope, spray, pronto para beber, shot", ignore: "xarope de glicose, peso líquido" }
      bars:
        en: { label: Bars & snacks, for: "bar, protein cookie, flapjack, energy gel, protein balls, protein snack, snack bar", likely: "snack" }
        de: { label: Riegel & Snacks, for: "*riegel, protein cookie, energiegel", likely: "snack" }
        fr: { label: Barres et en-cas, for: "barre, en cas, gel énergétique", likely: "snack" }
        es: { label: Barritas y snacks, for: "barrita, barra, gel energético", likely: "snack" }
        pt: { label: Barras e snacks, for: "barra, barrinha, gel de carboidrato", likely: "snack" }
  diet:
    kind: tick-any
    must: true
    text: { en: "Do you have any dietary needs?", de: "Worauf müssen Sie bei der Ernährung achten?", fr: "Suivez-vous un régime particulier ?", es: "¿Tienes alguna necesidad alimentaria?", pt: "Você tem alguma restrição alimentar?" }
    answers:
      vegan:
        en: { label: Vegan, for: "vegan, suitable for vegans, 100 plant based, no animal products, no animal ingredients, free from animal products", against: "milk, cream, butter, buttermilk, butterfat, whey, casein, lactose, cheese, yogurt, yoghurt, ghee, egg, honey, beeswax, gelatin, gelatine, carmine, cochineal, shellac, lard, beef, pork, chicken, bovine, fish oil, krill, anchov*, lanolin", ignore: "coconut milk, almond milk, oat milk, soy milk, soya milk, rice milk, cashew milk, plant milk, plant based milk, vegan milk, milk alternative, alternative to milk, milk thistle, with milk, coconut cream, cashew cream, oat cream, ice cream, vegan cream, cream of tartar, cocoa butter, cacao butter, peanut butter, almond butter, cashew butter, nut butter, seed butter, shea butter, coconut butter, vegan butter, butter beans, vegan cheese, coconut yogurt, easter egg, chocolate egg, egg replacer, vegan honey, traces of milk, traces of egg, may contain milk, may contain egg, handles milk, alternative to whey, alternative to fish oil" }
        de: { label: Vegan, for: "vegan*, rein pflanzlich*, 100 pflanzlich*, ohne tierische", against: "milch, vollmilch*, milchpulver, magermilch*, sahne, butter, butterreinfett, molke*, käse, joghurt, eier, hühnerei*, eigelb, vollei*, honig, bienenwachs, gelatine, karmin, schellack, fischöl, lanolin", ignore: "spuren von milch, spuren von eier*, mit milch, pflanzliche milch, vegane butter, veganer käse" }
        fr: { label: Vegan, for: "vegan*, végétalien*, 100 végétal*, sans ingrédient d'origine animale", against: "lait, beurre, crème fraîche, lactosérum, fromage, œuf, oeuf, miel, cire d'abeille, gélatine, carmin, huile de poisson, lanoline", ignore: "lait de coco, lait d'amande, lait d'avoine, lait de soja, lait de riz, lait végétal, beurre de cacao, beurre de cacahuète, beurre de karité, beurre d'amande, traces de lait, traces d'œuf, traces d'oeuf, œuf de pâques, oeuf de pâques" }
        es: { label: Vegano, for: "vegan*, 100 vegetal, sin ingredientes de origen animal", against: "leche, nata, mantequilla, suero lácteo, queso, yogur, huevo, miel, cera de abeja, gelatina, carmín, manteca de cerdo, aceite de pescado, lanolina", ignore: "leche de coco, leche de almendra, leche de avena, leche de soja, leche de arroz, leche vegetal, mantequilla de cacahuete, mantequilla de maní, queso vegano, trazas de leche, trazas de huevo, huevo de pascua, miel de agave" }
        pt: { label: Vegano, for: "vegan*, 100 vegetal, sem ingredientes de origem animal", against: "leite, manteiga, whey, queijo, iogurte, ovo, mel, cera de abelha, gelatina, carmim, banha, óleo de peixe, lanolina", ignore: "leite de coco, leite de amêndoa, leite de aveia, leite de soja, leite de arroz, leite de castanha, leite vegetal, manteiga de cacau, manteiga de amendoim, manteiga de coco, queijo vegano, traços de leite, pode conter leite, ovo de páscoa, ovo vegano" }
      vegetarian:
        en: { label: Vegetarian, for: "vegetarian, suitable for vegetarians, vegan, meat free, meatless, veggie friendly", against: "gelatin, gelatine, beef, pork, chicken, bacon, lard, bovine, porcine, fish oil, krill, anchov*, carmine, cochineal, animal rennet, marine collagen", ignore: "vegan bacon, vegan chicken, alternative to fish oil, beef tomato" }
        de: { label: Vegetarisch, for: "vegetarisch*, vegetarier*, vegan*, fleischlos*, fleischfrei*", against: "gelatine, rindergelatine, schweinegelatine, rindfleisch, schweinefleisch, speck, fischöl, karmin, tierisches lab" }
        fr: { label: Végétarien, for: "végétarien*, vegan*, végétalien*, sans viande", against: "gélatine, porc, bœuf, boeuf, poulet, saindoux, huile de poisson, carmin, collagène marin" }
        es: { label: Vegetariano, for: "vegetarian*, vegan*, sin carne", against: "gelatina, cerdo, pollo, bovino, jamón, aceite de pescado, carmín, colágeno marino" }
        pt: { label: Vegetariano, for: "vegetarian*, vegan*, sem carne", against: "gelatina, frango, bacon, banha, bovino, suíno, óleo de peixe, carmim" }
      gluten-free:
        en: { label: Gluten-free, for: "gluten free, no gluten, without gluten, free from gluten, free of gluten, suitable for coeliacs, suitable for celiacs, coeliac friendly, celiac friendly, celiac safe", against: "wheat, barley, rye, spelt, semolina, malt extract, durum, couscous, seitan, contains gluten, contain gluten, traces of gluten", ignore: "wheat grass, barley grass, buck wheat, corn semolina" }
        de: { label: Glutenfrei, for: "glutenfrei*, ohne gluten, frei von gluten, bei zöliakie geeignet", against: "weizen, weizenmehl, weizengrieß, hartweizen*, gerste, gerstenmalz*, roggen*, dinkel*, enthält gluten, spuren von gluten" }
        fr: { label: Sans gluten, for: "sans gluten, gluten free, exempt de gluten, convient aux cœliaques", against: "blé, froment, orge, seigle, épeautre, contient du gluten, traces de gluten", ignore: "blé noir, herbe de blé, herbe d'orge" }
        es: { label: Sin gluten, for: "sin gluten, libre de gluten, gluten free, apto para celíacos, apta para celíacos, sin tacc", against: "trigo, cebada, centeno, espelta, contiene gluten, trazas de gluten", ignore: "trigo sarraceno, hierba de trigo, hierba de cebada, no contiene gluten" }
        pt: { label: Sem glúten, for: "sem glúten, não contém glúten, zero glúten, livre de glúten, isento de glúten, gluten free", against: "trigo, cevada, centeio, malte, contém glúten, traços de glúten", ignore: "trigo sarraceno" }
      dairy-free:
        en: { label: Dairy-free, for: "dairy free, no dairy, without dairy, non dairy, free from dairy, free of dairy, milk free, vegan", against: "milk, cream, butter, buttermilk, buttercream, butterfat, whey, casein, caseinate, cheese, yogurt, yoghurt, ghee, contains dairy, colostrum", ignore: "coconut milk, almond milk, oat milk, soy milk, soya milk, rice milk, cashew milk, plant milk, plant based milk, vegan milk, milk alternative, alternative to milk, milk thistle, coconut cream, cashew cream, oat cream, ice cream, vegan cream, cream of tartar, cocoa butter, cacao butter, peanut butter, almond butter, cashew butter, nut butter, seed butter, shea butter, coconut butter, vegan butter, vegan buttercream, butter beans, vegan cheese, coconut yogurt, alternative to whey" }
        de: { label: Milchfrei, for: "milchfrei*, ohne milch, ohne milchprodukte, frei von milch*, vegan*", against: "milch, vollmilch*, milchpulver, magermilch*, milcheiweiß, milchprotein*, sahne, butter, butterreinfett, molke*, whey, kasein, käse, joghurt, quark", ignore: "pflanzliche milch, vegane butter, veganer käse" }
        fr: { label: Sans produits laitiers, for: "sans produits laitiers, sans lait, sans protéines de lait, vegan*, végétalien*", against: "lait, beurre, crème fraîche, lactosérum, whey, caséine, fromage, yaourt", ignore: "lait de coco, lait d'amande, lait d'avoine, lait de soja, lait de riz, lait végétal, beurre de cacao, beurre de cacahuète, beurre de karité, beurre d'amande" }
        es: { label: Sin lácteos, for: "sin lácteos, sin leche, libre de lácteos, sin proteína de leche, vegan*", against: "leche, nata, mantequilla, suero lácteo, whey, caseína, queso, yogur", ignore: "leche de coco, leche de almendra, leche de avena, leche de soja, leche de arroz, leche vegetal, mantequilla de cacahuete, mantequilla de maní, queso vegano" }
        pt: { label: Sem leite, for: "sem leite, sem laticínios, não contém leite, zero leite, livre de leite, sem proteína do leite, vegan*", against: "leite, manteiga, whey, caseína, queijo, iogurte, requeijão", ignore: "leite de coco, leite de amêndoa, leite de aveia, leite de soja, leite de arroz, leite de castanha, leite vegetal, manteiga de cacau, manteiga de amendoim, manteiga de coco, queijo vegano" }
      lactose-free:
        en: { label: Lactose-free, for: "lactose free, no lactose, without lactose, zero lactose, free from lactose, dairy free, non dairy, vegan", against: "contains lactose" }
        de: { label: Laktosefrei, for: "laktosefrei*, lactosefrei*, ohne laktose, frei von laktose, milchfrei*, vegan*", against: "enthält laktose" }
        fr: { label: Sans lactose, for: "sans lactose, délactosé*, sans produits laitiers, vegan*, végétalien*", against: "contient du lactose" }
        es: { label: Sin lactosa, for: "sin lactosa, libre de lactosa, deslactosad*, sin lácteos, vegan*", against: "contiene lactosa" }
        pt: { label: Sem lactose, for: "sem lactose, zero lactose, não contém lactose, isento de lactose, lac free, vegan*", against: "contém lactose" }
      sugar-free:
        en: { label: No added sugar, for: "sugar free, no sugar, zero sugar, no added sugar, without sugar, without added sugar, unsweetened, 0g sugar, 0g added sugar, free from sugar", against: "cane sugar, brown sugar, coconut sugar, glucose syrup, corn syrup, golden syrup, maple syrup, agave syrup, invert sugar", ignore: "refined sugar free, no refined sugar" }
        de: { label: Ohne Zuckerzusatz, for: "zuckerfrei*, ohne zucker, ohne zuckerzusatz, ohne zugesetzten zucker, ungesüßt*", against: "rohrzucker, rohrohrzucker, kokosblütenzucker, glukosesirup, invertzucker*, agavendicksaft" }
        fr: { label: Sans sucres ajoutés, for: "sans sucre, sans sucres ajoutés, zéro sucre, non sucré*", against: "sucre de canne, sucre de coco, cassonade, sirop de glucose, sirop d'agave", ignore: "sans sucre raffiné" }
        es: { label: Sin azúcar añadido, for: "sin azúcar, sin azúcares, cero azúcar, libre de azúcar, sin endulzar", against: "azúcar de caña, azúcar moreno, azúcar de coco, jarabe de glucosa, panela", ignore: "sin azúcar refinad*, sin azúcares refinados" }
        pt: { label: Sem adição de açúcar, for: "sem açúcar, zero açúcar*, sem adição de açúcar*, sem açúcares, não adoçado", against: "açúcar mascavo, açúcar demerara, açúcar de coco, açúcar cristal, xarope de glicose", ignore: "sem açúcar refinado" }
      soy-free:
        en: { label: Soya-free, for: "soy free, soya free, no soy, no soya, without soy, without soya, free from soy, free from soya, free of soy", against: "soy, soya, soybean, tofu, edamame, miso, tamari" }
        de: { label: Sojafrei, for: "sojafrei*, ohne soja, frei von soja", against: "soja, sojalecithin*, sojaprotein*, sojabohne*, sojamehl, sojaöl, tofu" }
        fr: { label: Sans soja, for: "sans soja, exempt de soja, soy free", against: "soja, tofu, miso, tamari" }
        es: { label: Sin soja, for: "sin soja, sin soya, libre de soja, libre de soya", against: "soja, soya, tofu, miso" }
        pt: { label: Sem soja, for: "sem soja, não contém soja, livre de soja, zero soja", against: "soja, tofu, missô, shoyu" }
      nut-free:
        en: { label: Nut-free, for: "nut free, no nuts, without nuts, free from nuts, free of nuts, free from peanuts and tree nuts, no peanuts or tree nuts, nut allergy safe", against: "almond, hazelnut, walnut, cashew, pecan, pistachio, macadamia, brazil nut, pine nut, peanut, praline, marzipan, gianduja, frangipane, contains nuts, contain nuts, contain tree nuts, contains tree nuts, traces of nuts, handles nuts", ignore: "peanut and tree nut free, peanut and nut free" }
        de: { label: Nussfrei, for: "nussfrei*, ohne nüsse, frei von nüssen, ohne schalenfrüchte", against: "mandel*, haselnuss*, haselnüsse*, walnuss*, walnüsse*, cashew*, pekan*, pistazie*, macadamia*, erdnuss, erdnüsse*, erdnussbutter, marzipan, nougat, spuren von nüssen, spuren von schalenfrüchten" }
        fr: { label: Sans fruits à coque, for: "sans fruits à coque, sans noix, exempt de fruits à coque", against: "amande, noisette, noix, cajou, pécan, pistache, macadamia, cacahuète, arachide, praliné, gianduja, frangipane, traces de fruits à coque", ignore: "noix de coco, noix de muscade" }
        es: { label: Sin frutos secos, for: "sin frutos secos, libre de frutos secos, sin frutos de cáscara, sin nueces", against: "almendra, avellana, nuez, nueces, anacardo, pistacho, macadamia, cacahuete, maní, praliné, mazapán, trazas de frutos secos, trazas de frutos de cáscara", ignore: "nuez moscada, nuez de coco" }
        pt: { label: Sem castanhas e amendoim, for: "sem castanhas, sem oleaginosas, sem nozes, livre de castanhas, livre de oleaginosas, nut free", against: "amêndoa, avelã, nozes, castanha, pecã, pistache, macadâmia, amendoim, paçoca, praliné, marzipã", ignore: "amêndoa de cacau" }
      caffeine-free:
        en: { label: Caffeine-free, for: "caffeine free, no caffeine, without caffeine, zero caffeine, stim free, stimulant free, non stim, no stimulants", against: "caffeine anhydrous, guarana, mg caffeine, mg of caffeine, yerba mate", ignore: "0 mg caffeine" }
        de: { label: Koffeinfrei, for: "koffeinfrei*, ohne koffein, stim free, ohne stimulanzien", against: "guarana, mg koffein" }
        fr: { label: Sans caféine, for: "sans caféine, sans stimulant, sans excitant, stim free", against: "guarana, mg de caféine, caféine anhydre" }
        es: { label: Sin cafeína, for: "sin cafeína, sin estimulantes, libre de cafeína, stim free", against: "guaraná, mg de cafeína, cafeína anhidra" }
        pt: { label: Sem cafeína, for: "sem cafeína, zero cafeína, livre de cafeína, sem estimulantes", against: "mg de cafeína, cafeína anidra" }
      keto:
        en: { label: Keto or low-carb, for: "keto, ketogenic, low carb, zero carb, no carbs, low in carbs, low carbohydrate" }
        de: { label: Keto oder Low Carb, for: "keto, ketogen*, low carb, lower carb, kohlenhydratarm*" }
        fr: { label: Keto ou low carb, for: "keto, cétogène, low carb, pauvre en glucides, faible en glucides" }
        es: { label: Keto o low carb, for: "keto, cetogénic*, low carb, bajo en carbohidratos, baja en carbohidratos" }
        pt: { label: Keto ou low carb, for: "keto, cetogênic*, low carb, baixo carboidrato, zero carboidrato" }
      halal:
        en: { label: Halal, for: "halal, halal certified", against: "pork, lard, porcine, rum, brandy, whisky, liqueur" }
        de: { label: Halal, for: "halal, helal", against: "schweinefleisch, schweinegelatine, schweineschmalz, rum, likör" }
        fr: { label: Halal, for: "halal, hallal", against: "porc, porcine, saindoux, rhum, liqueur" }
        es: { label: Halal, for: "halal, certificado halal", against: "cerdo, porcina, ron, licor" }
        pt: { label: Halal, for: "halal, certificado halal", against: "porco, suíno, suína, banha, rum, licor" }
      kosher:
        en: { label: Kosher, for: "kosher, pareve, parve", against: "pork, lard, porcine, shellfish", ignore: "kosher salt, kosher sea salt" }
        de: { label: Koscher, for: "koscher*, kosher", against: "schweinefleisch, schweinegelatine" }
        fr: { label: Casher, for: "casher, kasher, kosher", against: "porc, porcine, saindoux" }
        es: { label: Kosher, for: "kosher, kasher", against: "cerdo, porcina", ignore: "sal kosher" }
        pt: { label: Kosher, for: "kosher, kasher", against: "porco, suíno, banha", ignore: "sal kosher" }
  preferences:
    kind: tick-any
    text: { en: "What matters to you in a supplement?", de: "Was ist Ihnen bei einem Präparat wichtig?", fr: "Qu'attendez-vous d'un complément ?", es: "¿Qué valoras en un suplemento?", pt: "O que você valoriza em um suplemento?" }
    answers:
      clean:
        en: { label: No artificial additives, for: "no artificial, nothing artificial, no fillers, no additives, additive free, filler free, without additives, free from artificial, no binders, clean label, naturally sweetened" }
        de: { label: Ohne Zusatzstoffe, for: "ohne zusatzstoffe, ohne zusätze, ohne künstliche, frei von zusatzstoffen, ohne füllstoffe, ohne magnesiumstearat, ohne unnötige" }
        fr: { label: Sans additifs, for: "sans additif, sans excipient, sans colorant, sans édulcorant, sans arôme artificiel, clean label" }
        es: { label: Sin aditivos, for: "sin aditivos, sin excipientes, sin colorantes, sin edulcorantes, libre de aditivos, clean label" }
        pt: { label: Sem aditivos, for: "sem aditivos, sem corantes, sem conservantes, sem adoçantes artificiais, livre de aditivos, clean label" }
      tested:
        en: { label: Independently tested, for: "third party tested, 3rd party tested, independently tested, lab tested, informed sport, informed choice, nsf certified, usp verified, batch tested, certificate of analysis, ifos" }
        de: { label: Laborgeprüft, for: "laborgeprüft*, laborgetestet*, unabhängig* labor*, kölner liste, analysezertifikat*" }
        fr: { label: Testé en laboratoire, for: "testé* en laboratoire, laboratoire indépendant, antidopage, anti dopage, certificat d'analyse, informed sport" }
        es: { label: Analizado en laboratorio, for: "laboratorio independiente, analizado por terceros, testado en laboratorio, antidopaje, informed sport, ifos" }
        pt: { label: Com laudo, for: "laudo, testado em laboratório, laboratório independente, ifos, informed sport" }
      strength:
        en: { label: High strength, for: "high strength, extra strength, maximum strength, max strength, high potency, high dose, triple strength, double strength, super strength" }
        de: { label: Hochdosiert, for: "hochdosiert*, hoch dosiert*, hochkonzentriert*, forte, extra stark" }
        fr: { label: Hautement dosé, for: "hautement dosé*, fortement dosé*, haut dosage, haute concentration, forte" }
        es: { label: Alta concentración, for: "alta concentración, alta potencia, dosis alta, alta dosis, forte" }
        pt: { label: Alta concentração, for: "alta concentração, alta dosagem, ultra concentrado, alta potência" }
      absorption:
        en: { label: Easily absorbed, for: "bioavailab*, easily absorbed, high absorption, better absorption, enhanced absorption, liposomal, chelated, bisglycinate, methylated" }
        de: { label: Gut verwertbar, for: "bioverfügbar*, liposomal*, chelat*, bisglycinat, gut verwertbar*" }
        fr: { label: Bien assimilé, for: "biodisponib*, assimilable, bien assimilé*, liposomal*, chélaté*, bisglycinate" }
        es: { label: Fácil absorción, for: "biodisponib*, alta absorción, fácil absorción, liposomal*, quelad*, bisglicinato" }
        pt: { label: Fácil absorção, for: "biodisponib*, alta absorção, rápida absorção, lipossomal, quelat*, quelad*, bisglicinato" }
      gentle:
        en: { label: Gentle on the stomach, for: "gentle on the stomach, gentle on your stomach, easy on the stomach, easy to digest, sensitive stomach, non constipating, no fishy, well tolerated" }
        de: { label: Gut verträglich, for: "gut verträglich*, magenfreundlich*, magenschonend*, leicht verdaulich*, bekömmlich*" }
        fr: { label: Doux pour l'estomac, for: "bien toléré*, haute tolérance, facile à digérer, digeste, doux pour l'estomac" }
        es: { label: Suave para el estómago, for: "fácil digestión, fácil de digerir, bien tolerad*, alta tolerancia, estómago sensible" }
        pt: { label: Leve para o estômago, for: "fácil digestão, fácil de digerir, bem tolerad*, estômago sensível, sem retrogosto" }
      once:
        en: { label: Just once a day, for: "one a day, once a day, once daily, one per day, just one capsule, only one capsule, just one tablet, only one a day" }
        de: { label: Nur einmal täglich, for: "einmal täglich, 1x täglich, eine kapsel täglich, täglich 1 kapsel, täglich eine kapsel, eine tablette täglich" }
        fr: { label: Une prise par jour, for: "une prise par jour, une fois par jour, 1 gélule par jour, une gélule par jour, 1 comprimé par jour" }
        es: { label: Una toma al día, for: "una vez al día, una toma al día, 1 cápsula al día, una cápsula al día, 1 comprimido al día" }
        pt: { label: Uma dose por dia, for: "uma vez ao dia, 1 vez ao dia, 1 cápsula ao dia, uma cápsula ao dia, 1 cápsula por dia" }
      organic:
        en: { label: Organic, for: "organic, organically grown, gots, soil association, usda organic", ignore: "organic shape, organic form, organic lines" }
        de: { label: Bio, for: "bio, biologisch* anbau, kba, gots, demeter, bioland, biobaumwolle" }
        fr: { label: Bio, for: "bio, biologique, gots, ecocert, label ab" }
        es: { label: Ecológico, for: "ecológic*, orgánic*, bio, gots", ignore: "formas orgánicas" }
        pt: { label: Orgânico, for: "orgânic*, gots, ibd, agroecológic*", ignore: "formas orgânicas, formato orgânico" }
      swallow:
        en: { label: Easy to swallow, for: "easy to swallow, small capsule, small tablet, small pill, mini softgel, go down easy" }
        de: { label: Leicht zu schlucken, for: "leicht zu schlucken, gut zu schlucken, kleine kapseln" }
        fr: { label: Facile à avaler, for: "facile à avaler, petites gélules" }
        es: { label: Fácil de tragar, for: "fácil de tragar, fáciles de tragar, cápsulas pequeñas" }
        pt: { label: Fácil de engolir, for: "fácil de engolir, fáceis de engolir, cápsulas pequenas" }
      taste:
        en: { label: Tastes good, for: "great tasting, tastes great, tastes good, delicious, no aftertaste, not chalky" }
        de: { label: Schmeckt gut, for: "lecker*, schmeckt gut, ohne nachgeschmack" }
        fr: { label: Bon goût, for: "délicieu*, bon goût, sans arrière goût" }
        es: { label: Buen sabor, for: "delicios*, buen sabor, sin regusto" }
        pt: { label: Sabor gostoso, for: "delicios*, gostos*, sem sabor residual" }
