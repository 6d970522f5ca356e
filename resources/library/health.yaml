# Mobility aids, supports, first aid and home health devices.
name: { en: Health and mobility, de: Gesundheit und Mobilität, fr: Santé et mobilité, es: Salud y movilidad, pt: Saúde e mobilidade }
needsFirst: true
about:
  en: "mobility aid, limited mobility, first aid, wound care, orthosis, rehabilitation, physiotherapist, physical therapist, occupational therapist, caregiver, incontinence, daily living aid, mmhg, sprains, post operative"
  de: "sanitätshaus, hilfsmittelnummer, orthese*, wundversorgung, inkontinenz*, gehhilfe*, erste hilfe, mmhg"
  fr: "mobilité réduite, orthèse, premiers secours, incontinence, rééducation, maintien à domicile, mmhg"
  es: "movilidad reducida, ortopedia, órtesis, primeros auxilios, incontinencia, rehabilitación, mmhg"
  pt: "mobilidade reduzida, órtese, primeiros socorros, incontinência, reabilitação, fisioterapia, mmhg"
types:
  mobility:
    en: { label: Walking aids and wheelchairs, for: "wheelchair, rollator, walking frame, walking stick, walking cane, folding cane, quad cane, crutch, crutches, mobility scooter, folding walker, knee scooter, powerchair, transport chair, transit chair, zimmer frame, rolling walker, knee walker, wheelchair ramp, patient lift, cane tip, crutch ferrule" }
    de: { label: Gehhilfen und Rollstühle, for: "*rollstuhl, rollator, gehstock, gehhilfe, unterarmgehstütze*, elektromobil, gehgestell, gehwagen, krücke, krücken, rollstuhlrampe" }
    fr: { label: Aides à la marche et fauteuils, for: "fauteuil roulant, déambulateur, rollator, canne de marche, béquilles médicales, canne anglaise, cadre de marche, canne pliante, scooter pmr, lève personne" }
    es: { label: Andadores y sillas de ruedas, for: "silla de ruedas, andador, bastón plegable, muleta, scooter de movilidad, caminador, andadera ortopédica, bastón ortopédico, grúa de traslado" }
    pt: { label: Andadores e cadeiras de rodas, for: "cadeira de rodas, andador, bengala dobrável, muleta, andarilho, canadiana, bengala ortopédica, cadeira motorizada" }
  supports:
    en: { label: Supports and braces, for: "knee brace, knee support, ankle brace, ankle support, wrist brace, wrist support, wrist splint, back brace, back support belt, elbow brace, arm sling, posture corrector, compression stockings, night splint, thumb splint, elbow support, thumb support, shoulder brace, shoulder support, lumbar belt, cervical collar, finger splint, walker boot, hernia belt, abdominal binder, patella strap, bunion corrector, toe separator, support stockings" }
    de: { label: Bandagen und Orthesen, for: "kniebandage, rückenbandage, handgelenkbandage, sprunggelenkbandage, *orthese, kompressionsstrümpfe, geradehalter, ellenbogenbandage, schulterbandage, fußbandage, stützstrümpfe, halskrause, fingerschiene" }
    fr: { label: Orthèses et maintien, for: "orthèse, attelle, chevillère, genouillère ligamentaire, ceinture lombaire, bas de contention, collier cervical, coudière, chaussettes de contention, collant de contention" }
    es: { label: Soportes y órtesis, for: "órtesis, férula, tobillera ortopédica, rodillera ortopédica, faja lumbar, cabestrillo, corrector de postura, muñequera, codera, collarín, cuello ortopédico, medias de compresión, inmovilizador" }
    pt: { label: Suportes e órteses, for: "órtese, tala, joelheira ortopédica, tornozeleira ortopédica, cinta lombar, tipoia, corretor postural, munhequeira, cotoveleira, colar cervical, imobilizador, meia de compressão, bota ortopédica" }
  first-aid:
    en: { label: First aid, for: "first aid kit, adhesive bandage, crepe bandage, wound dressing, gauze swab, gauze pad, fabric plasters, blister plasters, antiseptic, medical tape, burn gel, tourniquet, bandage, gauze, sticking plaster, band aid, wound closure strips, surgical tape, eye wash, alcohol swab, saline solution, defibrillator, emergency blanket" }
    de: { label: Erste Hilfe, for: "verbandskasten, erste hilfe set, wundpflaster, blasenpflaster, mullbinde*, wundauflage*, wundspray, verbandkasten, verbandmaterial, kompresse, fixierbinde, heftpflaster, rettungsdecke" }
    fr: { label: Premiers secours, for: "trousse de secours, pansement, compresse stérile, sparadrap, antiseptique, bande de gaze, sérum physiologique, couverture de survie, défibrillateur" }
    es: { label: Primeros auxilios, for: "botiquín, tiritas, apósito, gasa estéril, esparadrapo, antiséptico, curitas, venda elástica, vendaje, gasas, agua oxigenada, suero fisiológico" }
    pt: { label: Primeiros socorros, for: "kit primeiros socorros, curativo, gaze estéril, esparadrapo, atadura, antisséptico, penso rápido, ligadura, compressa de gaze, soro fisiológico" }
  monitors:
    en: { label: Health monitors, for: "blood pressure monitor, pulse oximeter, glucose meter, glucose monitor, ear thermometer, forehead thermometer, fever thermometer, ecg monitor, nebuliser, nebulizer, body composition scale, blood pressure cuff, glucometer, glucose test strips, lancet, stethoscope, otoscope, bathroom scale, pregnancy test, ovulation test, peak flow meter, cpap, oxygen concentrator" }
    de: { label: Messgeräte, for: "*blutdruckmessgerät, pulsoximeter, blutzuckermessgerät, fieberthermometer, inhalator, personenwaage, stethoskop, blutzuckerteststreifen, schwangerschaftstest" }
    fr: { label: Appareils de mesure, for: "tensiomètre, oxymètre, lecteur de glycémie, thermomètre frontal, nébuliseur, pèse personne, stéthoscope, test de grossesse, autotest" }
    es: { label: Medidores de salud, for: "tensiómetro, pulsioxímetro, oxímetro, glucómetro, termómetro clínico, nebulizador, baumanómetro, estetoscopio, fonendoscopio, báscula de baño, tiras reactivas, prueba de embarazo" }
    pt: { label: Medidores de saúde, for: "medidor de pressão arterial, aparelho de pressão, oxímetro, glicosímetro, termômetro clínico, inalador, esfigmomanômetro, tensiômetro, estetoscópio, nebulizador, balança corporal, teste de gravidez" }
  relief:
    en: { label: Pain relief and therapy, for: "tens unit, tens machine, heating pad, hot water bottle, gel ice pack, hot and cold pack, neck massager, back massager, foot massager, kinesiology tape, pain relief gel, acupressure mat, heat pad, heat patch, heat wrap, cold pack, wheat bag, muscle rub, muscle stimulator, tens electrodes, shiatsu massager, infrared lamp, therapy putty" }
    de: { label: Schmerzlinderung, for: "tens gerät, heizkissen, wärmflasche, kühlkompresse, nackenmassagegerät, kinesiologie tape, wärmepflaster, schmerzgel, körnerkissen, massagegerät, rotlichtlampe, akupressurmatte" }
    fr: { label: Soulagement de la douleur, for: "électrostimulateur, coussin chauffant, bouillotte, poche de froid, appareil de massage, patch chauffant, tapis d'acupression, lampe infrarouge" }
    es: { label: Alivio del dolor, for: "electroestimulador, almohadilla eléctrica, bolsa de agua caliente, masajeador cervical, compresa fría, cojín térmico, guatero, parche térmico, vendaje neuromuscular" }
    pt: { label: Alívio da dor, for: "aparelho tens, bolsa térmica gel, bolsa de água quente, massageador cervical, saco de água quente, almofada térmica, emplastro, eletroestimulador" }
  living:
    en: { label: Daily living aids, for: "shower chair, shower stool, grab bar, grab rail, raised toilet seat, commode chair, bedside commode, bed assist rail, reacher, sock aid, pill organiser, pill organizer, incontinence pads, incontinence pants, pressure relief cushion, transfer bench, bath board, bath lift, toilet frame, bedpan, urinal bottle, overbed table, hospital bed, adult diapers, underpad, pill box, pill cutter, hearing aid, dressing stick" }
    de: { label: Alltagshilfen, for: "duschhocker, duschstuhl, haltegriff, toilettensitzerhöhung, greifzange, tablettenbox, inkontinenzeinlagen, toilettenstuhl, badewannenlift, pflegebett, urinflasche, anziehhilfe, hörgerät" }
    fr: { label: Aides au quotidien, for: "siège de douche, barre d'appui, rehausseur wc, chaise percée, pilulier, pince de préhension, lit médicalisé, planche de bain, enfile bas, protections urinaires, aide auditive" }
    es: { label: Ayudas para el día a día, for: "silla de ducha, asidero, elevador de inodoro, pastillero, cojín antiescaras, pañales para adultos, silla cómodo, barra de apoyo, cama hospitalaria, audífono para sordera" }
    pt: { label: Auxílios para o dia a dia, for: "cadeira de banho, barra de apoio, assento elevado, porta comprimidos, fralda geriátrica, cama hospitalar, fraldas para adulto, arrastadeira, aparelho auditivo, cadeira sanitária" }
  medicines:
    en: { label: Medicines, for: "painkiller, paracetamol, acetaminophen, ibuprofen, aspirin, antihistamine, hay fever tablets, cough syrup, cough drops, throat lozenges, nasal spray, decongestant, eye drops, ear drops, antacid, laxative" }
    de: { label: Arzneimittel, for: "schmerztabletten, paracetamol, ibuprofen, hustensaft, halstabletten, nasenspray, augentropfen, abführmittel" }
    fr: { label: Médicaments, for: "paracétamol, ibuprofène, antihistaminique, spray nasal, collyre, antitussif, laxatif" }
    es: { label: Medicamentos, for: "analgésico, paracetamol, ibuprofeno, antigripal, antihistamínico, colirio, antiácido, laxante" }
    pt: { label: Medicamentos, for: "analgésico, paracetamol, ibuprofeno, dipirona, antigripal, antialérgico, colírio, antiácido, laxante" }
  supplies:
    en: { label: Medical supplies, for: "surgical mask, medical mask, exam gloves, examination gloves, surgical gloves, insulin syringe, hypodermic needle, pen needles, catheter, ostomy bag, sharps container" }
    de: { label: Medizinbedarf, for: "op maske, mundschutz, untersuchungshandschuhe, einmalspritze, kanüle, katheter" }
    fr: { label: Matériel médical, for: "masque chirurgical, gants d'examen, seringue, cathéter, poche de stomie" }
    es: { label: Material sanitario, for: "mascarilla quirúrgica, cubrebocas, tapabocas, barbijo, jeringa, jeringuilla, catéter" }
    pt: { label: Material médico, for: "máscara cirúrgica, luva de procedimento, seringa, cateter, bolsa de colostomia" }
questions:
  job:
    kind: tick-any
    text: { en: "What should it help with?", de: "Wobei soll es helfen?", fr: "En quoi doit-il vous aider ?", es: "¿Con qué debe ayudarte?", pt: "No que deve ajudar?" }
    answers:
      move:
        en: { label: Getting around, for: "walking aid, mobility aid, wheelchair, rollator, walker, cane, crutch*, unsteady, helps me walk", ignore: "sugar cane, wheelchair user" }
        de: { label: Mobil bleiben, for: "gehhilfe, rollator, *rollstuhl, gehstock, gangunsicher*, mobilitätshilfe, krücke*, elektromobil" }
        fr: { label: Me déplacer, for: "aide à la marche, déambulateur, fauteuil roulant, canne, rollator, béquille, cadre de marche" }
        es: { label: Desplazarme, for: "andador, silla de ruedas, bastón, muleta, caminador, ayuda para caminar, scooter de movilidad" }
        pt: { label: Me locomover, for: "andador, cadeira de rodas, bengala, muleta, locomoção, andarilho, canadiana, apoio ao caminhar" }
      support:
        en: { label: Supporting a joint, for: "brace, splint, immobili*, joint support, side stays, stabilises the, stabilizes the, knee support, ankle support, wrist support", likely: "stabilis*, stabiliz*" }
        de: { label: Ein Gelenk stützen, for: "*bandage, *orthese, stabilisier*, ruhigstell*, gelenkstütze, stützt das gelenk" }
        fr: { label: Maintenir une articulation, for: "orthèse, attelle, stabilis*, immobilis*, genouillère, chevillère, maintien articulaire" }
        es: { label: Sujetar una articulación, for: "férula, órtesis, estabiliz*, inmoviliz*, rodillera, tobillera, muñequera" }
        pt: { label: Firmar uma articulação, for: "órtese, tala, estabiliz*, imobiliz*, joelheira, tornozeleira, munhequeira" }
      pain:
        en: { label: Easing pain, for: "pain relief, relieves pain, relieve pain, eases pain, aches, sore muscles, heat therapy, cold therapy, helped my pain, painkiller, analgesic, pain relieving" }
        de: { label: Schmerzen lindern, for: "schmerzlinder*, lindert schmerzen, verspannung*, wärmetherapie, lindert den schmerz, muskelschmerz*, kältetherapie" }
        fr: { label: Soulager la douleur, for: "antidouleur, anti douleur, courbatures, soulage* la douleur, soulage* les douleurs, antalgique, thermothérapie", likely: "soulage*" }
        es: { label: Aliviar el dolor, for: "alivio del dolor, alivia el dolor, contractura, termoterapia, analgésic*, dolor muscular, calma el dolor" }
        pt: { label: Aliviar a dor, for: "alívio da dor, alivia a dor, alivia dores, termoterapia, analgésic*, dor muscular, dores musculares" }
      wounds:
        en: { label: Treating cuts and burns, for: "first aid, wound, minor cuts, grazes, scrapes, minor burns, blisters", ignore: "open wound, on wounds" }
        de: { label: Wunden versorgen, for: "erste hilfe, wundversorgung, schnittwunde*, schürfwunde*, brandwunde*, wundauflage, pflaster" }
        fr: { label: Soigner les plaies, for: "premiers secours, coupures, écorchures, petites plaies, pansement, brûlures légères" }
        es: { label: Curar heridas, for: "primeros auxilios, rasguños, cura de heridas, pequeños cortes, apósito, quemaduras leves, curitas" }
        pt: { label: Cuidar de ferimentos, for: "primeiros socorros, arranhões, curativo, pequenos cortes, ferimentos, queimaduras leves, penso rápido" }
      check:
        en: { label: Checking my health, for: "blood pressure monitor, systolic, spo2, blood glucose, thermometer, ecg, oximeter", likely: "accurate readings" }
        de: { label: Werte messen, for: "blutdruckmess*, sauerstoffsättigung, blutzucker*, fieber messen, *thermometer, ekg, systolisch*" }
        fr: { label: Suivre ma santé, for: "tensiomètre, spo2, glycémie, thermomètre, oxymètre, systolique, ecg" }
        es: { label: Controlar mi salud, for: "tensiómetro, spo2, glucemia, termómetro, oxímetro, glucómetro, sistólica" }
        pt: { label: Acompanhar a saúde, for: "medidor de pressão, spo2, glicemia, termômetro, oxímetro, glicosímetro, sistólica" }
      bathing:
        en: { label: Bathing safely, for: "shower chair, shower seat, shower stool, grab bar, grab rail, transfer bench, toilet seat, commode" }
        de: { label: Sicher im Bad, for: "duschhocker, duschstuhl, haltegriff, toilettensitz*, badewannenlift, badebrett, toilettenstuhl" }
        fr: { label: Me laver en sécurité, for: "siège de douche, barre d'appui, rehausseur, planche de bain, chaise percée, tabouret de douche" }
        es: { label: Asearme con seguridad, for: "silla de ducha, asidero, elevador de inodoro, barra de apoyo, banco de ducha" }
        pt: { label: Tomar banho com segurança, for: "cadeira de banho, barra de apoio, assento elevado, banco de banho, cadeira sanitária" }
      tasks:
        en: { label: Everyday tasks, for: "reacher, grabber, dressing aid, sock aid, jar opener, pill organi*, without bending, weak grip" }
        de: { label: Den Alltag meistern, for: "greifzange, anziehhilfe, öffnungshilfe, tablettenbox" }
        fr: { label: Les gestes du quotidien, for: "pince de préhension, enfile bas, pilulier, ouvre bocal" }
        es: { label: Las tareas diarias, for: "pinza de agarre, pastillero, abrebotes, calzador de medias", likely: "calzador" }
        pt: { label: Tarefas do dia a dia, for: "calçador, porta comprimidos, abridor de potes, pegador de objetos", likely: "pegador" }
      leaks:
        en: { label: Staying dry, for: "incontinence, bladder leaks, bladder weakness, bed pad, underpad" }
        de: { label: Trocken bleiben, for: "inkontinenz*, blasenschwäche, bettschutzeinlage, krankenunterlage" }
        fr: { label: Rester au sec, for: "incontinence, fuites urinaires, alèse jetable" }
        es: { label: Mantenerme seco, for: "incontinencia, pérdidas de orina, empapador, pañal* para adultos" }
        pt: { label: Ficar seco, for: "incontinência, escapes de urina, fralda geriátrica, perdas de urina", likely: "geriátric*" }
  body:
    kind: tick-any
    types: [supports, relief, first-aid, medicines]
    text: { en: "Which part of the body needs help?", de: "Welcher Körperteil braucht Hilfe?", fr: "Quelle partie du corps est concernée ?", es: "¿Qué parte del cuerpo necesita ayuda?", pt: "Qual parte do corpo precisa de ajuda?" }
    answers:
      back:
        en: { label: Back, for: "back pain, lower back, upper back, lumbar, sciatica, posture, my back", ignore: "good posture while" }
        de: { label: Rücken, for: "lendenwirbel*, ischias, rücken, rückenschmerz*, rückenstütze, rückenbandage", likely: "rücken*" }
        fr: { label: Dos, for: "mal de dos, lombaire, sciatique, lombalgie, bas du dos, posture" }
        es: { label: Espalda, for: "espalda, lumbar, ciática, lumbago, lumbalgia" }
        pt: { label: Costas, for: "costas, lombar, ciátic*, coluna, lombalgia, postura" }
      neck:
        en: { label: Neck and shoulders, for: "neck, shoulder, cervical, rotator cuff", ignore: "shoulder strap, neck strap, shoulder bag" }
        de: { label: Nacken und Schultern, for: "nacken*, schulter, halswirbel*" }
        fr: { label: Nuque et épaules, for: "nuque, épaule, cervical*" }
        es: { label: Cuello y hombros, for: "cuello, hombro, cervical*" }
        pt: { label: Pescoço e ombros, for: "pescoço, ombro, cervical" }
      knee:
        en: { label: Knee, for: "knee, patella*, meniscus, acl" }
        de: { label: Knie, for: "knie*, patella*, meniskus*" }
        fr: { label: Genou, for: "genou, genoux, rotul*, ménisque" }
        es: { label: Rodilla, for: "rodilla, rótula, menisco" }
        pt: { label: Joelho, for: "joelho, patela*, menisco" }
      foot:
        en: { label: Ankle and foot, for: "ankle, heel, plantar fasciitis, achilles, bunion, foot pain" }
        de: { label: Knöchel und Fuß, for: "sprunggelenk*, knöchel, ferse*, achilles*" }
        fr: { label: Cheville et pied, for: "cheville, talon, plantaire, hallux, fasciite, tendon d'achille" }
        es: { label: Tobillo y pie, for: "tobillo, talón, fascitis, juanete, aquiles, dolor de pies" }
        pt: { label: Tornozelo e pé, for: "tornozelo, calcanhar, fascite, joanete, aquiles, esporão" }
      hand:
        en: { label: Wrist and hand, for: "wrist, thumb, carpal tunnel, hand pain, arthritic hands", ignore: "wrist strap" }
        de: { label: Hand und Handgelenk, for: "handgelenk*, daumen*, karpaltunnel*" }
        fr: { label: Poignet et main, for: "poignet, canal carpien, le pouce, du pouce, rhizarthrose", likely: "pouce" }
        es: { label: Muñeca y mano, for: "muñeca, pulgar, túnel carpiano" }
        pt: { label: Punho e mão, for: "punho, polegar, túnel do carpo, pulso aberto, túnel cárpico" }
      elbow:
        en: { label: Elbow, for: "elbow, epicondylitis" }
        de: { label: Ellenbogen, for: "ellenbogen*, ellbogen*, tennisarm" }
        fr: { label: Coude, for: "coude, épicondylite" }
        es: { label: Codo, for: "codo, epicondilitis" }
        pt: { label: Cotovelo, for: "cotovelo, epicondilite" }
      legs:
        en: { label: Hips and legs, for: "hip, thigh, calf, varicose, swollen legs, hamstring" }
        de: { label: Hüfte und Beine, for: "hüft*, oberschenkel*, wade*, krampfader*" }
        fr: { label: Hanches et jambes, for: "hanche, cuisse, mollet, jambes lourdes" }
        es: { label: Cadera y piernas, for: "cadera, muslo, varices, piernas cansadas" }
        pt: { label: Quadril e pernas, for: "quadril, coxa, panturrilha, varizes" }
  situation:
    kind: tick-any
    text: { en: "What is the situation?", de: "Worum geht es?", fr: "Quelle est la situation ?", es: "¿Cuál es la situación?", pt: "Qual é a situação?" }
    answers:
      injury:
        en: { label: A recent injury, for: "sprain*, injury recovery, after an injury, fracture, sports injur*, twisted my, torn ligament, torn meniscus, torn muscle", likely: "torn" }
        de: { label: Eine Verletzung, for: "verstauchung*, zerrung*, sportverletzung*, bänderriss" }
        fr: { label: Une blessure, for: "entorse, foulure, fracture, après une blessure" }
        es: { label: Una lesión, for: "esguince, torcedura, fractura, lesiones deportivas" }
        pt: { label: Uma lesão, for: "entorse, torção, fratura, lesões esportivas" }
      surgery:
        en: { label: After an operation, for: "after surgery, post surgery, post op, post operative, postoperative, hip replacement, knee replacement" }
        de: { label: Nach einer Operation, for: "postoperativ*, nach operationen, nach einer op" }
        fr: { label: Après une opération, for: "postopératoire, post opératoire, après une opération" }
        es: { label: Tras una operación, for: "postoperatori*, posoperatori*, tras una cirugía" }
        pt: { label: Após uma cirurgia, for: "pós operatóri*, pós cirúrgic*, após cirurgia" }
      chronic:
        en: { label: A lasting condition, for: "arthritis, osteoarthritis, chronic pain, tendonitis, tendinitis, fibromyalgia" }
        de: { label: Dauerhafte Beschwerden, for: "arthrose, arthritis, chronische* schmerz*, rheuma*" }
        fr: { label: Une gêne durable, for: "arthrose, arthrite, douleurs chroniques, tendinite" }
        es: { label: Una dolencia crónica, for: "artrosis, artritis, dolor crónico, tendinitis" }
        pt: { label: Um problema crônico, for: "artrose, artrite, dor crônica, tendinite" }
      age:
        en: { label: Getting older, for: "for seniors, for the elderly, elderly mother, elderly father, elderly parent, fall prevention, independent living" }
        de: { label: Älterwerden, for: "für senioren, sturzprophylaxe, im alter" }
        fr: { label: L'âge, for: "pour seniors, pour personnes âgées, prévention des chutes" }
        es: { label: Hacerse mayor, for: "para mayores, para personas mayores, tercera edad" }
        pt: { label: Envelhecimento, for: "para idosos, terceira idade, prevenção de quedas" }
      carer:
        en: { label: Caring for someone, for: "caregiver, carer, home care, bedridden, attendant" }
        de: { label: Jemanden pflegen, for: "häusliche pflege, pflegende*, bettlägerig*" }
        fr: { label: Aider un proche, for: "aidant, soins à domicile, alité*" }
        es: { label: Cuidar de alguien, for: "cuidador*, encamad*, atención domiciliaria" }
        pt: { label: Cuidar de alguém, for: "cuidador*, acamad*, home care" }
      ready:
        en: { label: Being prepared, for: "emergency kit, emergencies, preparedness, medicine cabinet", likely: "just in case" }
        de: { label: Vorsorgen, for: "notfall*, hausapotheke, reiseapotheke" }
        fr: { label: Être prêt au cas où, for: "en cas d'urgence, armoire à pharmacie" }
        es: { label: Estar preparado, for: "emergencias, por si acaso, botiquín" }
        pt: { label: Estar prevenido, for: "emergências, farmacinha" }
  level:
    kind: pick-one
    ordered: true
    types: [supports]
    text: { en: "How much support do you need?", de: "Wie viel Halt brauchen Sie?", fr: "Quel maintien vous faut-il ?", es: "¿Cuánta sujeción necesitas?", pt: "De quanto suporte você precisa?" }
    answers:
      light:
        en: { label: Light, for: "light support, mild support, mild compression, gentle compression" }
        de: { label: Leicht, for: "leichte stütz*, leichte kompression" }
        fr: { label: Léger, for: "maintien léger, compression légère" }
        es: { label: Ligera, for: "sujeción ligera, compresión ligera" }
        pt: { label: Leve, for: "suporte leve, compressão suave" }
      medium:
        en: { label: Moderate, for: "moderate support, medium support, moderate compression" }
        de: { label: Mittel, for: "mittlere stütz*, mittlere kompression" }
        fr: { label: Modéré, for: "maintien modéré, compression modérée" }
        es: { label: Media, for: "sujeción media, compresión media" }
        pt: { label: Moderado, for: "suporte moderado, média compressão" }
      firm:
        en: { label: Firm, for: "firm support, maximum support, hinged, immobili*, rigid support, rigid stays, rigid brace", likely: "rigid" }
        de: { label: Stark, for: "starke stütz*, maximale stabilität, ruhigstell*" }
        fr: { label: Fort, for: "maintien fort, rigide, articulée, immobilis*" }
        es: { label: Firme, for: "sujeción firme, rígid*, articulada, inmoviliz*" }
        pt: { label: Firme, for: "suporte firme, rígid*, articulada, imobiliz*" }
  matters:
    kind: tick-any
    types: [mobility, supports, first-aid, monitors, relief, living, supplies]
    text: { en: "What matters most to you?", de: "Was ist Ihnen am wichtigsten?", fr: "Qu'est-ce qui compte le plus pour vous ?", es: "¿Qué es lo más importante para ti?", pt: "O que é mais importante para você?" }
    answers:
      easy:
        en: { label: Easy to use, for: "easy to use, simple to use, user friendly, intuitive, ease of use, easy to set up, easy setup, easy to install, plug and play, one touch, foolproof, fuss free" }
        de: { label: Einfache Bedienung, for: "einfache bedienung, leicht zu bedienen, einfach zu bedienen, bedienerfreundlich*, benutzerfreundlich*, intuitiv*, kinderleicht*, einfache handhabung" }
        fr: { label: Facile à utiliser, for: "facile à utiliser, facile d'utilisation, simple d'utilisation, intuiti*, prise en main facile, facile à installer" }
        es: { label: Fácil de usar, for: "fácil de usar, fácil uso, fácil manejo, intuitiv*, fácil de instalar, sencillo de usar" }
        pt: { label: Fácil de usar, for: "fácil de usar, fácil uso, fácil manuseio, intuitiv*, fácil de instalar, simples de usar" }
      light:
        en: { label: Lightweight, for: "lightweight, light weight, ultralight, ultra light, featherweight, easy to carry, super light, weighs only, weighs just, not heavy" }
        de: { label: Geringes Gewicht, for: "geringes gewicht, leichtgewicht*, ultraleicht*, federleicht*, superleicht*, wiegt nur, leicht zu tragen" }
        fr: { label: Léger, for: "légèreté, ultraléger, poids plume, facile à transporter, très léger, très légère, ultra léger, poids léger, léger et, légère et, et léger" }
        es: { label: Ligero, for: "ligereza, ultraliger*, livian*, fácil de transportar, muy liger*, peso ligero, ligero y, ligera y, y ligero" }
        pt: { label: Leve, for: "leveza, ultraleve, superleve, fácil de transportar, fácil de carregar, muito leve, super leve, leve e, e leve, peso leve" }
      compact:
        en: { label: Saves space, for: "compact, space saving, saves space, foldable, folding, folds flat, collapsible, stackable, small spaces, slimline, easy to store, pocket sized" }
        de: { label: Platzsparend, for: "platzsparend*, kompakt*, klappbar*, faltbar*, stapelbar*, zusammenklappbar*, wenig platz" }
        fr: { label: Peu encombrant, for: "compact*, gain de place, peu encombrant*, pliable, pliant*, empilable, petits espaces" }
        es: { label: Ocupa poco, for: "compact*, ahorra espacio, ocupa poco, plegable, apilable, espacios pequeños" }
        pt: { label: Ocupa pouco espaço, for: "compact*, economiza espaço, pouco espaço, dobráve*, empilháve*, espaços pequenos" }
      care:
        en: { label: Easy to clean, for: "easy to clean, easy clean, easy care, wipe clean, wipeable, machine washable, dishwasher safe, low maintenance, stain resistant, self cleaning" }
        de: { label: Pflegeleicht, for: "pflegeleicht*, leicht zu reinigen, einfache reinigung, abwischbar*, maschinenwaschbar*, spülmaschinenfest*, spülmaschinengeeignet*, wartungsarm*" }
        fr: { label: Facile d'entretien, for: "facile à nettoyer, facile d'entretien, entretien facile, lavable en machine, compatible lave vaisselle, anti taches, sans entretien" }
        es: { label: Fácil de limpiar, for: "fácil de limpiar, fácil limpieza, lavable a máquina, apt* para lavavajillas, bajo mantenimiento, antimanchas" }
        pt: { label: Fácil de limpar, for: "fácil de limpar, fácil limpeza, lavável, laváveis, baixa manutenção, antimanchas" }
      adjustable:
        en: { label: Adjustable, for: "adjustable, height adjust*, adjusts to" }
        de: { label: Verstellbar, for: "*verstellbar*, einstellbar*" }
        fr: { label: Réglable, for: "réglable, ajustable" }
        es: { label: Ajustable, for: "ajustable, regulable" }
        pt: { label: Ajustável, for: "ajustável, ajustáveis, regulável" }
      discreet:
        en: { label: Discreet, for: "discreet, under clothes, under clothing, low profile" }
        de: { label: Unauffällig, for: "diskret*, unauffällig*, unter der kleidung" }
        fr: { label: Discret, for: "discret, discrète, sous les vêtements" }
        es: { label: Discreto, for: "discret*, bajo la ropa" }
        pt: { label: Discreto, for: "discret*, sob a roupa" }
      skin:
        en: { label: Gentle on skin, for: "latex free, hypoallergenic, sensitive skin, skin friendly", likely: "breathable" }
        de: { label: Hautfreundlich, for: "latexfrei*, hautfreundlich*, hypoallergen*" }
        fr: { label: Doux pour la peau, for: "sans latex, hypoallergénique, peaux sensibles" }
        es: { label: Suave con la piel, for: "sin látex, hipoalergénic*, piel sensible" }
        pt: { label: Suave na pele, for: "sem látex, hipoalergênic*, pele sensível" }
      larger:
        en: { label: For larger bodies, for: "bariatric, plus size, extra wide seat, extra large cuff" }
        de: { label: Für kräftige Personen, for: "bariatrisch*, übergröße*, adipös*" }
        fr: { label: Pour fortes corpulences, for: "bariatrique, forte corpulence, grande taille" }
        es: { label: Para tallas grandes, for: "bariátric*, talla grande" }
        pt: { label: Para corpos maiores, for: "bariátric*, plus size, para obesos" }
