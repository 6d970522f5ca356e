# Electrical supplies, and test and measuring instruments.
name: { en: Electrical and test equipment, de: Elektro- und Messtechnik, fr: Électricité et mesure, es: Electricidad y medición, pt: Elétrica e medição }
about:
  en: "multimeter, oscilloscope, circuit breaker, electrician, true rms, cat iii, awg, conduit, din rail, three phase, continuity, insulation resistance, calibration, test leads, terminal block, rcd, gfci"
  de: "multimeter, oszilloskop, leitungsschutzschalter, hutschiene, elektroinstallation, messbereich, unterputz, messgerät*"
  fr: "multimètre, oscilloscope, disjoncteur, rail din, tableau électrique, triphasé, plage de mesure, étalonnage"
  es: "multímetro, osciloscopio, magnetotérmico, carril din, cuadro eléctrico, trifásico, rango de medición, calibración"
  pt: "multímetro, osciloscópio, disjuntor, trilho din, quadro de distribuição, trifásico, faixa de medição, eletroduto"
types:
  testers:
    en: { label: Electrical testers, for: "multimeter, clamp meter, voltage tester, voltage detector, insulation tester, megohmmeter, socket tester, outlet tester, multifunction tester, pat tester, cable tester, earth tester, power quality analyzer, circuit tracer, voltmeter, ammeter, ohmmeter, wattmeter, dmm, current clamp, continuity tester, loop tester, rcd tester, installation tester, appliance tester, battery tester, ground tester, phase rotation meter, power meter, power analyzer, power analyser, cable locator, network tester, hipot tester, proving unit" }
    de: { label: Elektrische Prüfgeräte, for: "*multimeter, stromzange, spannungsprüfer, isolationsmessgerät, installationstester, gerätetester, kabeltester, durchgangsprüfer, phasenprüfer, leitungssucher, steckdosentester, erdungsmessgerät, batterietester, leistungsmessgerät" }
    fr: { label: Testeurs électriques, for: "multimètre, pince ampèremétrique, testeur de tension, mégohmmètre, contrôleur d'installation, testeur de câble, voltmètre, ampèremètre, wattmètre, vérificateur d'absence de tension, testeur de prise, mesureur de terre" }
    es: { label: Comprobadores eléctricos, for: "multímetro, pinza amperimétrica, detector de tensión, medidor de aislamiento, telurómetro, comprobador de cables, polímetro, voltímetro, amperímetro, pinza amperométrica, buscapolos, megóhmetro, probador de voltaje, analizador de redes" }
    pt: { label: Testadores elétricos, for: "multímetro, alicate amperímetro, detector de tensão, megômetro, terrômetro, testador de cabos, voltímetro, amperímetro, wattímetro, pinça amperimétrica, busca polos, chave teste, fasímetro, analisador de energia" }
  bench:
    en: { label: Bench instruments, for: "oscilloscope, signal generator, function generator, waveform generator, spectrum analyzer, spectrum analyser, logic analyzer, bench power supply, dc power supply, electronic load, lcr meter, calibrator, soldering station, scopemeter, network analyzer, network analyser, frequency counter, source meter, decade box, lab power supply, programmable power supply, rework station, soldering iron" }
    de: { label: Laborgeräte, for: "*oszilloskop, funktionsgenerator, signalgenerator, spektrumanalysator, labornetzteil, kalibrator, lötstation, oszilloskope, frequenzzähler, elektronische last, lötkolben, netzwerkanalysator" }
    fr: { label: Instruments de laboratoire, for: "oscilloscope, générateur de fonctions, analyseur de spectre, alimentation de laboratoire, calibrateur, station de soudage, fréquencemètre, générateur de signaux, charge électronique, fer à souder" }
    es: { label: Instrumentos de laboratorio, for: "osciloscopio, generador de funciones, analizador de espectro, fuente de laboratorio, calibrador de procesos, estación de soldadura, generador de señales, frecuencímetro, carga electrónica, cautín, soldador de estaño" }
    pt: { label: Instrumentos de bancada, for: "osciloscópio, gerador de funções, analisador de espectro, fonte de bancada, calibrador de processos, estação de solda, gerador de sinais, frequencímetro, carga eletrônica, ferro de solda, ferro de soldar" }
  meters:
    en: { label: Meters and sensors, for: "thermal camera, thermal imager, thermal imaging camera, infrared thermometer, moisture meter, hygrometer, anemometer, manometer, pressure gauge, sound level meter, lux meter, gas detector, air quality monitor, data logger, tachometer, borescope, ir thermometer, thermocouple thermometer, pyrometer, thermohygrometer, psychrometer, light meter, sound meter, noise dosimeter, vibration meter, flow meter, flowmeter, co2 meter, co2 monitor, leak detector, gas analyser, gas analyzer, combustion analyzer, particle counter, emf meter, thickness gauge, force gauge, refractometer, conductivity meter, inspection camera, datalogger, stroboscope, proximity sensor, pressure transmitter" }
    de: { label: Messgeräte und Sensoren, for: "wärmebildkamera, infrarot thermometer, feuchtemessgerät, hygrometer, anemometer, manometer, schallpegelmesser, luxmeter, datenlogger, gaswarngerät, lecksuchgerät, drehzahlmesser, durchflussmesser, endoskopkamera, schichtdickenmessgerät" }
    fr: { label: Mesureurs et capteurs, for: "caméra thermique, thermomètre infrarouge, humidimètre, anémomètre, manomètre, sonomètre, luxmètre, détecteur de gaz, enregistreur de données, hygromètre, tachymètre, débitmètre, détecteur de fuite, caméra d'inspection, réfractomètre" }
    es: { label: Medidores y sensores, for: "cámara termográfica, termómetro infrarrojo, higrómetro, anemómetro, manómetro, sonómetro, luxómetro, detector de gas, registrador de datos, cámara térmica, termohigrómetro, medidor de humedad, decibelímetro, tacómetro, caudalímetro, detector de fugas, boroscopio" }
    pt: { label: Medidores e sensores, for: "câmera térmica, termovisor, termômetro infravermelho, higrômetro, anemômetro, manômetro, decibelímetro, luxímetro, detector de gás, termo higrômetro, medidor de umidade, tacômetro, sonómetro, câmara termográfica, detector de vazamento, boroscópio" }
  wiring:
    en: { label: Cable and connectors, for: "electrical cable, electrical wire, building wire, twin and earth, armoured cable, conduit, trunking, cable gland, cable tie, terminal block, wire connector, junction box, heat shrink, flex cable, flexible cable, armored cable, hook up wire, coaxial cable, cable clip, cable tray, cable lug, crimp terminal, ring terminal, butt connector, bootlace ferrule, wire nut, lever connector, din rail, back box, electrical box, electrical tape, insulation tape, earth rod, ground rod, zip tie" }
    de: { label: Kabel und Verbinder, for: "mantelleitung, erdkabel, installationskabel, kabelkanal, leerrohr, verbindungsklemme, abzweigdose, schrumpfschlauch, kabelbinder, kabelverschraubung, kabelschuh*, aderendhülse*, reihenklemme*, lüsterklemme*, unterputzdose, isolierband, hutschiene, wellrohr" }
    fr: { label: Câbles et connexions, for: "câble électrique, fil électrique, gaine icta, goulotte, bornier, boîte de dérivation, presse étoupe, boîte d'encastrement, borne de connexion, cosse, collier de serrage, gaine thermorétractable, ruban isolant, chemin de câbles" }
    es: { label: Cables y conexiones, for: "cable eléctrico, tubo corrugado, canaleta, borna, caja de derivación, prensaestopas, cable unipolar, cable thw, bornera, clema, caja de conexiones, caja de empalme, cinta aislante, cinta de aislar, termorretráctil, bridas de nylon, cablecanal" }
    pt: { label: Fios e conexões, for: "cabo flexível, fio elétrico, eletroduto, canaleta, borne, caixa de passagem, cabo elétrico, conduíte, fita isolante, abraçadeira de nylon, termo retrátil, prensa cabo, caixa de derivação, calha técnica, terminal ilhós" }
  switches:
    en: { label: Switches and sockets, for: "light switch, dimmer switch, wall switch, wall socket, switched socket, wall outlet, receptacle, wall plate, smart plug, extension lead, extension cord, power strip, rocker switch, toggle switch, smart switch, timer switch, pull cord switch, double socket, single socket, usb socket, outdoor socket, socket outlet, gfci outlet, duplex outlet, switch plate, faceplate, fused spur, plug top, cable reel, extension reel, occupancy sensor" }
    de: { label: Schalter und Steckdosen, for: "*steckdose, lichtschalter, wechselschalter, dimmschalter, steckdosenleiste, verlängerungskabel, steckdosen, *schalter, abdeckrahmen, kabeltrommel, zeitschaltuhr, bewegungsmelder, schuko stecker", ignore: "leitungsschutzschalter, fi schalter" }
    fr: { label: Prises et interrupteurs, for: "interrupteur, prise de courant, prise murale, prise connectée, multiprise, rallonge électrique, va et vient, bouton poussoir, plaque de finition, prise étanche, fiche électrique, enrouleur électrique, détecteur de mouvement" }
    es: { label: Enchufes e interruptores, for: "interruptor, base de enchufe, tomacorriente, enchufe inteligente, regleta, alargador, enchufe, apagador, conmutador, pulsador, toma de corriente, contacto dúplex, multicontacto, zapatilla eléctrica, extensión eléctrica, clavija, toma eléctrica, toma doble, toma de pared" }
    pt: { label: Tomadas e interruptores, for: "interruptor, tomada, filtro de linha, extensão elétrica, dimmer, espelho de tomada, plugue, ficha elétrica, régua de tomadas, sensor de presença, pulsador, comutador" }
  protection:
    en: { label: Circuit protection and control, for: "circuit breaker, mcb, rcd, rcbo, fuse, consumer unit, distribution board, load center, surge protector, contactor, relay, isolator switch, mccb, rccb, afdd, gfci breaker, fuse holder, fuse box, breaker panel, busbar, surge arrester, disconnect switch, transfer switch, motor starter, variable frequency drive, energy meter, kwh meter" }
    de: { label: Sicherungen und Steuerung, for: "leitungsschutzschalter, fi schalter, sicherungsautomat, unterverteiler, überspannungsableiter, relais, *schutzschalter, sicherungskasten, feinsicherung, schmelzsicherung, zählerschrank, sammelschiene, stromzähler, frequenzumrichter" }
    fr: { label: Protection et commande, for: "disjoncteur, interrupteur différentiel, fusible, tableau électrique, parafoudre, contacteur, coffret électrique, porte fusible, télérupteur, sectionneur, relais, variateur de fréquence" }
    es: { label: Protección y control, for: "magnetotérmico, interruptor diferencial, disyuntor, fusible, cuadro eléctrico, contactor, relé, llave térmica, interruptor termomagnético, pastilla termomagnética, centro de carga, tablero eléctrico, guardamotor, portafusible, relevador, variador de frecuencia, tablero de distribución, tablero de circuitos, panel de interruptores, breaker" }
    pt: { label: Proteção e comando, for: "disjuntor, interruptor dr, fusível, quadro de distribuição, dps, contator, relé, fusíveis, quadro elétrico, interruptor diferencial, barramento, chave seccionadora, contactor, inversor de frequência" }
  power:
    en: { label: Power supply, for: "inverter, transformer, solar panel, charge controller, power station, portable generator, ev charger, uninterruptible power supply, deep cycle battery, din rail power supply, switching power supply, voltage regulator, voltage stabilizer, dc dc converter, ups battery, solar battery, lifepo4 battery, solar generator, inverter generator, alkaline batteries, aa batteries, aaa batteries, coin cell" }
    de: { label: Stromversorgung, for: "wechselrichter, transformator, solarmodul, laderegler, powerstation, stromerzeuger, wallbox, schaltnetzteil, spannungswandler, trafo, usv, solarpanel, balkonkraftwerk, stromspeicher, knopfzelle*" }
    fr: { label: Alimentation électrique, for: "onduleur, transformateur, panneau solaire, régulateur de charge, groupe électrogène, borne de recharge, alimentation à découpage, convertisseur de tension, batterie solaire, piles alcalines, pile bouton" }
    es: { label: Suministro de energía, for: "inversor, transformador, panel solar, regulador de carga, grupo electrógeno, estación de energía, fuente conmutada, regulador de voltaje, estabilizador de tensión, placa solar, planta eléctrica, generador eléctrico, pilas alcalinas" }
    pt: { label: Energia, for: "inversor, transformador, painel solar, controlador de carga, gerador de energia, nobreak, fonte chaveada, estabilizador de tensão, placa solar, bateria estacionária, pilhas alcalinas" }
  accessories:
    en: { label: Leads and probes, for: "test lead, test probe, oscilloscope probe, current probe, temperature probe, thermocouple, alligator clip, crocodile clip, banana plug, probe tip, test clip, test hook, differential probe, voltage probe, bnc cable, bnc adapter, multimeter case, meter case, multimeter fuse, multimeter leads" }
    de: { label: Messzubehör, for: "messleitung*, prüfspitze*, tastkopf, temperaturfühler, krokodilklemme*, bananenstecker, messspitze*, thermoelement, prüfkabel" }
    fr: { label: Cordons et sondes, for: "cordon de mesure, pointe de touche, sonde de température, thermocouple, pince crocodile, cordons de mesure, fiche banane, sonde d'oscilloscope, sonde différentielle" }
    es: { label: Puntas y sondas, for: "puntas de prueba, cables de prueba, sonda de temperatura, termopar, pinza cocodrilo, sonda de osciloscopio, conector banana, caimanes, termocupla" }
    pt: { label: Pontas e sondas, for: "ponta de prova, cabo de teste, sonda de temperatura, termopar, garra jacaré, pontas de prova, pino banana, ponteira de osciloscópio, pinça crocodilo" }
questions:
  electrical-field:
    kind: tick-any
    text: { en: "What will you be working on?", de: "Woran arbeiten Sie?", fr: "Sur quoi allez-vous intervenir ?", es: "¿En qué vas a trabajar?", pt: "Em que você vai trabalhar?" }
    answers:
      homes:
        en: { label: Home electrics, for: "residential, domestic, household, home wiring, house wiring, homeowner, rewir*, around the house, diyer, diy projects, diy electric*", likely: "diy" }
        de: { label: Hausinstallation, for: "hausinstallation, haushalt*, wohngebäude*, wohnbau, heimwerk*, wohnung*, eigenheim, hausgebrauch" }
        fr: { label: Installations domestiques, for: "résidentiel*, domestique, logement, habitat, bricol*, maison, particuliers" }
        es: { label: Instalaciones domésticas, for: "residencial, doméstic*, vivienda, hogar, domiciliari*, en casa, bricolaje" }
        pt: { label: Instalações residenciais, for: "residencia*, doméstic*, em casa, apartamento, habitação, predial, bricolage" }
      industry:
        en: { label: Commercial and industrial, for: "industrial, three phase, 3 phase, factory floor, plant maintenance, switchgear, motor control, plc, vfd, substation, commercial building, commercial install*, commercial and, commercial electric*, commercial application", likely: "commercial" }
        de: { label: Gewerbe und Industrie, for: "industrie*, gewerbe*, drehstrom*, dreiphasig*, schaltschrank*, sps, frequenzumrichter*, schaltanlage*, umspannwerk*" }
        fr: { label: Tertiaire et industrie, for: "industri*, tertiaire, triphasé*, armoire électrique, automate, variateur de vitesse, poste de transformation" }
        es: { label: Comercio e industria, for: "industria*, comercial, trifásic*, plc, variador de frecuencia, subestación, tablero industrial, control de motores" }
        pt: { label: Comércio e indústria, for: "industria*, comercial, trifásic*, clp, inversor de frequência, subestação, comando de motores" }
      electronics:
        en: { label: Electronics, for: "pcb, circuit board, arduino, raspberry pi, microcontroller, prototyp*, smd, breadboard, electronics repair, electronics work, electronics lab*, electronics engineer*, electronics hobby*, for electronics, electronic circuit, embedded system, embedded design", likely: "electronics, embedded" }
        de: { label: Elektronik, for: "elektronik, platine*, leiterplatte*, arduino, mikrocontroller, smd, raspberry pi, breadboard, prototyp*" }
        fr: { label: Électronique, for: "circuit imprimé, carte électronique, arduino, microcontrôleur, prototypage, raspberry pi, cms, réparation électronique" }
        es: { label: Electrónica, for: "circuito impreso, pcb, arduino, microcontrolador, reparación electrónica, raspberry pi, protoboard, smd" }
        pt: { label: Eletrônica, for: "circuito impresso, placa eletrônica, arduino, microcontrolador, protoboard, raspberry pi, pcb, smd" }
      hvac:
        en: { label: Heating and cooling, for: "hvac, hvacr, air conditioning, refrigeration, furnace, boiler, heat pump, ductwork, flame sensor" }
        de: { label: Heizung und Klima, for: "heizung*, klimaanlage*, klimatechnik, kältetechnik, wärmepumpe*, hlk, hvac, lüftungstechnik, kälteanlage*" }
        fr: { label: Chauffage et climatisation, for: "cvc, chauffage, climatisation, frigoriste, pompe à chaleur, chaudière, réfrigération, hvac" }
        es: { label: Climatización, for: "hvac, climatización, aire acondicionado, refrigeración, caldera, calefacción, bomba de calor" }
        pt: { label: Climatização, for: "hvac, climatização, ar condicionado, refrigeração, caldeira, avac, aquecimento central, bomba de calor" }
      vehicles:
        en: { label: Vehicles and boats, for: "automotive, vehicle, car battery, alternator, boat, campervan, caravan, rv, ev charging, marine electric*, marine use, marine application", likely: "marine" }
        de: { label: Fahrzeuge und Boote, for: "kfz*, fahrzeug*, wohnmobil*, boot, autobatterie, lichtmaschine, wohnwagen, automotive" }
        fr: { label: Véhicules et bateaux, for: "automobile, véhicule, camping car, bateau, alternateur, caravane, nautisme" }
        es: { label: Vehículos y barcos, for: "automoción, automotriz, vehículo, autocaravana, barco, náutic*, alternador, batería de coche" }
        pt: { label: Veículos e barcos, for: "automotiv*, veículo, motorhome, barco, alternador, náutic*, autocaravana, automóvel" }
      solar:
        en: { label: Solar and backup power, for: "photovoltaic, off grid, mppt, mc4, backup power, power outage, power cut, solar panel, solar install*, solar system, solar array, solar power, solar pv, pv system, pv install*, pv module, pv array, pv string", likely: "solar, pv" }
        de: { label: Solar und Notstrom, for: "solar*, photovoltaik*, pv, notstrom*, inselanlage*, mppt, mc4, stromausfall" }
        fr: { label: Solaire et secours, for: "solaire, photovoltaïque, site isolé, mppt, coupure de courant, mc4, autoconsommation" }
        es: { label: Solar y respaldo, for: "solar, fotovoltaic*, autoconsumo, mppt, apagón, mc4, corte de luz, respaldo de energía" }
        pt: { label: Solar e backup, for: "solar, fotovoltaic*, off grid, mppt, queda de energia, mc4, autoconsumo, falta de energia" }
      networks:
        en: { label: Data networks, for: "ethernet cable, rj45, cat5e, cat6, coax*, fiber optic, fibre optic, telecom*, structured cabling, poe" }
        de: { label: Datennetze, for: "netzwerkkabel, netzwerktechnik, rj45, cat6, glasfaser*, koax*, poe, cat5e" }
        fr: { label: Réseaux de données, for: "câblage réseau, rj45, cat6, fibre optique, télécom*, coaxial, poe, cat5e" }
        es: { label: Redes de datos, for: "cableado estructurado, rj45, cat6, fibra óptica, telecom*, coaxial, poe, cat5e" }
        pt: { label: Redes de dados, for: "cabeamento estruturado, rj45, cat6, fibra óptica, telecom*, coaxial, poe, cat5e, fibra ótica" }
  measure:
    kind: tick-any
    types: [testers, bench, meters, accessories]
    text: { en: "What do you need to measure?", de: "Was möchten Sie messen?", fr: "Que devez-vous mesurer ?", es: "¿Qué necesitas medir?", pt: "O que você precisa medir?" }
    answers:
      voltage:
        en: { label: Voltage, for: "ac voltage, dc voltage, voltmeter, multimeter, voltage tester, voltage detect*, measure voltage, voltage measurement, live wire, ncv" }
        de: { label: Spannung, for: "spannungsmessung, gleichspannung, wechselspannung, spannungsprüfer, *multimeter, voltmeter, spannungsbereich" }
        fr: { label: Tension, for: "mesure de tension, tension continue, tension alternative, voltmètre, multimètre, testeur de tension" }
        es: { label: Tensión, for: "tensión ac, tensión dc, medir voltaje, voltímetro, multímetro, voltaje ac, voltaje dc, detector de tensión, medición de tensión" }
        pt: { label: Tensão, for: "tensão ac, tensão dc, medir tensão, voltímetro, multímetro, detector de tensão, medição de tensão" }
      current:
        en: { label: Current and power, for: "ac current, dc current, ammeter, clamp meter, inrush, current draw, power factor, power quality, kwh, harmonics, measures amperage, current measur*", likely: "amperage" }
        de: { label: Strom und Leistung, for: "strommessung, stromzange, leistungsmessung, netzanalyse, einschaltstrom, kwh, amperemeter, leistungsfaktor, oberschwingung*" }
        fr: { label: Courant et puissance, for: "ampèremétrique, ampèremètre, mesure de courant, wattmètre, harmoniques, facteur de puissance, courant d'appel" }
        es: { label: Corriente y potencia, for: "amperimétrica, amperímetro, corriente ac, corriente dc, factor de potencia, medición de corriente, armónicos, vatímetro" }
        pt: { label: Corrente e potência, for: "amperímetro, corrente ac, corrente dc, fator de potência, wattímetro, medição de corrente, harmônicas" }
      resistance:
        en: { label: Resistance and continuity, for: "continuity, ohmmeter, diode test, broken wire, milliohm, resistance measur*, measures resistance, resistance range, resistance test*, resistance and, and resistance", likely: "resistance", ignore: "water resistance, impact resistance, heat resistance, shock resistance, chemical resistance, corrosion resistance" }
        de: { label: Widerstand und Durchgang, for: "widerstand, widerstandsmessung, durchgang*, diodentest" }
        fr: { label: Résistance et continuité, for: "continuité, ohmmètre, mesure de résistance, test de diode" }
        es: { label: Resistencia y continuidad, for: "continuidad, óhmetro, medición de resistencia, prueba de diodos" }
        pt: { label: Resistência e continuidade, for: "continuidade, ohmímetro, medição de resistência, teste de diodo" }
      insulation:
        en: { label: Insulation and earthing, for: "insulation test*, insulation resistance, megohm*, earth resistance, ground resistance, loop impedance, rcd test*, leakage current, pat test*" }
        de: { label: Isolation und Erdung, for: "isolationsmess*, isolationswiderstand, erdungsmess*, schleifenimpedanz, ableitstrom" }
        fr: { label: Isolement et terre, for: "isolement, mégohmmètre, résistance de terre, impédance de boucle, courant de fuite" }
        es: { label: Aislamiento y tierra, for: "resistencia de aislamiento, megóhmetro, telurómetro, impedancia de bucle, corriente de fuga" }
        pt: { label: Isolação e aterramento, for: "resistência de isolamento, megômetro, terrômetro, resistência de aterramento, corrente de fuga" }
      signals:
        en: { label: Signals and waveforms, for: "waveform, oscilloscope, fft, logic analyzer, signal analysis, protocol decod*, spectrum analy*", likely: "spectrum, duty cycle" }
        de: { label: Signale, for: "signalform*, *oszilloskop, fft, signalanalyse, spektrumanaly*, logikanalysator" }
        fr: { label: Signaux, for: "forme d'onde, oscilloscope, fft, analyseur logique, analyseur de spectre, analyse spectrale" }
        es: { label: Señales, for: "forma de onda, osciloscopio, fft, analizador lógico, analizador de espectro, análisis de espectro" }
        pt: { label: Sinais, for: "forma de onda, osciloscópio, fft, analisador lógico, analisador de espectro, análise de espectro" }
      temperature:
        en: { label: Temperature, for: "thermometer, thermocouple, thermal imag*, thermal camera, temperature measurement, measure temperature, temperature probe, hot spots, heat loss, emissivity" }
        de: { label: Temperatur, for: "*thermometer, temperaturmessung, wärmebild*, thermoelement, temperaturfühler" }
        fr: { label: Température, for: "thermomètre, thermocouple, caméra thermique, mesure de température, thermographie" }
        es: { label: Temperatura, for: "termómetro, termopar, termográfic*, medición de temperatura, pirómetro" }
        pt: { label: Temperatura, for: "termômetro, termopar, termovisor, câmera térmica, medição de temperatura" }
      moisture:
        en: { label: Moisture and humidity, for: "moisture meter, moisture content, hygrometer, psychrometer, dew point, humidity measurement, humidity sensor, damp meter, damp detect*, rising damp", likely: "damp" }
        de: { label: Feuchtigkeit, for: "feuchtemess*, *hygrometer, materialfeuchte, holzfeuchte, taupunkt" }
        fr: { label: Humidité, for: "humidimètre, hygromètre, point de rosée, mesure d'humidité" }
        es: { label: Humedad, for: "medidor de humedad, higrómetro, termohigrómetro, punto de rocío" }
        pt: { label: Umidade, for: "medidor de umidade, higrômetro, ponto de orvalho, psicrômetro" }
      pressure:
        en: { label: Pressure and airflow, for: "manometer, pressure gauge, differential pressure, static pressure, anemometer, air velocity, vacuum gauge, airflow measur*, measures airflow, air flow meter", likely: "airflow" }
        de: { label: Druck und Luftstrom, for: "*manometer, differenzdruck*, druckmess*, anemometer, volumenstrom, luftgeschwindigkeit" }
        fr: { label: Pression et débit, for: "manomètre, pression différentielle, anémomètre, débit d'air, vitesse de l'air" }
        es: { label: Presión y caudal, for: "manómetro, presión diferencial, anemómetro, caudal, velocidad del aire" }
        pt: { label: Pressão e vazão, for: "manômetro, pressão diferencial, anemômetro, vazão, velocidade do ar" }
      gas:
        en: { label: Gas and air quality, for: "gas detect*, gas leak, co2, carbon monoxide, air quality, voc, combustion analy*, flue gas, particle counter" }
        de: { label: Gas und Luftqualität, for: "gasdetektor, gaswarn*, co2, kohlenmonoxid, luftqualität, abgas*" }
        fr: { label: Gaz et air ambiant, for: "détecteur de gaz, fuite de gaz, co2, monoxyde, qualité de l'air" }
        es: { label: Gases y aire, for: "detector de gas, fuga de gas, co2, monóxido, calidad del aire" }
        pt: { label: Gases e ar, for: "detector de gás, vazamento de gás, co2, monóxido, qualidade do ar" }
      sound-light:
        en: { label: Sound and light, for: "sound level, decibel, noise meter, noise dosimeter, light meter, illuminance, lux meter, luxmeter", likely: "lux" }
        de: { label: Schall und Licht, for: "schallpegel*, dezibel, luxmeter, beleuchtungsstärke" }
        fr: { label: Bruit et lumière, for: "sonomètre, décibel, luxmètre, éclairement" }
        es: { label: Ruido y luz, for: "sonómetro, decibelio, luxómetro, iluminancia" }
        pt: { label: Ruído e luz, for: "decibelímetro, dosímetro, luxímetro, iluminância" }
  job:
    kind: tick-any
    broad: true
    text: { en: "What do you need to do?", de: "Was möchten Sie erledigen?", fr: "Que devez-vous faire ?", es: "¿Qué necesitas hacer?", pt: "O que você precisa fazer?" }
    answers:
      fault:
        en: { label: Find a fault, for: "troubleshoot*, fault finding, cable tracer, circuit tracer, breaker finder, socket tester, outlet tester, diagnose, diagnosing, fault diagnos*", likely: "diagnos*", ignore: "troubleshooting guide" }
        de: { label: Fehler finden, for: "fehlersuche, diagnose*, leitungssucher, steckdosentester" }
        fr: { label: Trouver une panne, for: "recherche de panne, dépannage, diagnosti*, traceur de câble" }
        es: { label: Encontrar una avería, for: "localización de averías, diagnóstic*, localizador de cables" }
        pt: { label: Achar um defeito, for: "diagnóstic*, localizador de cabos, detecção de falhas" }
      certify:
        en: { label: Test and certify, for: "installation tester, multifunction tester, pat tester, compliance testing, commissioning, eicr" }
        de: { label: Prüfen und abnehmen, for: "installationstester, gerätetester, vde 0100, dguv" }
        fr: { label: Contrôler et certifier, for: "contrôleur d'installation, testeur d'installation, mise en service" }
        es: { label: Verificar y certificar, for: "comprobador de instalaciones, certificación de instalaciones, puesta en marcha" }
        pt: { label: Testar e certificar, for: "testador de instalações, comissionamento, laudo" }
      wire:
        en: { label: Wire things up, for: "twin and earth, hook up wire, junction box, terminal block, wire connector, conduit, cable gland, romex" }
        de: { label: Leitungen verlegen, for: "installationsleitung, abzweigdose, *klemme, leerrohr" }
        fr: { label: Câbler, for: "fil électrique, boîte de dérivation, bornier, gaine" }
        es: { label: Cablear, for: "cable eléctrico, caja de conexiones, borna, tubo corrugado" }
        pt: { label: Passar a fiação, for: "cabo flexível, caixa de passagem, borne, eletroduto" }
      switch:
        en: { label: Switch and control, for: "light switch, dimmer, smart switch, timer switch, contactor, relay module, smart plug" }
        de: { label: Schalten und steuern, for: "lichtschalter, dimmer, zeitschaltuhr, schütz" }
        fr: { label: Commander et piloter, for: "interrupteur, variateur, contacteur, minuterie" }
        es: { label: Encender y controlar, for: "interruptor de luz, regulador, contactor, temporizador" }
        pt: { label: Ligar e controlar, for: "interruptor simples, dimmer, contator, temporizador" }
      protect:
        en: { label: Protect my circuits, for: "circuit breaker, mcb, rcbo, gfci, surge protector, consumer unit, fuse box" }
        de: { label: Stromkreise absichern, for: "leitungsschutzschalter, fi schalter, überspannungsableiter, sicherungskasten" }
        fr: { label: Protéger mes circuits, for: "disjoncteur, parafoudre, tableau électrique" }
        es: { label: Proteger mis circuitos, for: "magnetotérmico, interruptor diferencial, protector de sobretensiones" }
        pt: { label: Proteger os circuitos, for: "disjuntor, dps, quadro de distribuição" }
      power:
        en: { label: Supply power, for: "bench power supply, inverter, uninterruptible, power station, extension lead, extension cord, power strip, generator", ignore: "signal generator, function generator" }
        de: { label: Strom liefern, for: "labornetzteil, wechselrichter, usv, verlängerungskabel, steckdosenleiste" }
        fr: { label: Alimenter, for: "alimentation de laboratoire, onduleur, rallonge, multiprise" }
        es: { label: Dar corriente, for: "fuente de laboratorio, inversor, sai, alargador" }
        pt: { label: Fornecer energia, for: "fonte de bancada, inversor, nobreak, filtro de linha" }
  electrical-site:
    kind: pick-one
    text: { en: "Where will it be used?", de: "Wo kommt es zum Einsatz?", fr: "Où sera-t-il utilisé ?", es: "¿Dónde se va a usar?", pt: "Onde vai ser usado?" }
    answers:
      indoors:
        en: { label: "Indoors, in the dry", for: "indoor, ip20, dry locations, interior use, benchtop, flush mount, in wall, laboratory use", likely: "laboratory" }
        de: { label: Im trockenen Innenraum, for: "innenbereich, innenraum, ip20, unterputz, labor" }
        fr: { label: "En intérieur, au sec", for: "intérieur, ip20, encastr*, laboratoire, locaux secs" }
        es: { label: En interior seco, for: "interior, ip20, empotra*, laboratorio" }
        pt: { label: Em local interno seco, for: "uso interno, ip20, embutir, laboratório" }
      wet:
        en: { label: Outdoors or damp places, for: "outdoor, weatherproof, waterproof, ip44, ip54, ip55, ip65, ip66, ip67, ip68, wet locations, direct burial", likely: "uv resistant", against: "indoor use only" }
        de: { label: Draußen oder im Feuchtraum, for: "außenbereich, feuchtraum*, wasserdicht*, ip44, ip54, ip65, ip67" }
        fr: { label: Dehors ou en milieu humide, for: "extérieur, étanche, ip44, ip55, ip65, ip67" }
        es: { label: En exterior o con humedad, for: "exterior, estanc*, intemperie, ip44, ip65, ip67" }
        pt: { label: Em local externo ou úmido, for: "uso externo, área externa, prova d'água, ip44, ip65, ip67" }
      hazardous:
        en: { label: Hazardous areas, for: "atex, iecex, intrinsically safe, explosion proof, hazardous location, hazardous area, explosive atmosphere" }
        de: { label: Im Ex-Bereich, for: "atex, iecex, eigensicher*, explosionsgeschützt*, ex bereich" }
        fr: { label: En zone à risque, for: "atex, iecex, sécurité intrinsèque, antidéflagrant*" }
        es: { label: En zonas de riesgo, for: "atex, iecex, intrínsecamente segur*, antideflagrante" }
        pt: { label: Em áreas classificadas, for: "atex, iecex, intrinsecamente segur*, prova de explosão, área classificada" }
  supply:
    kind: pick-one
    strict: true
    types: [wiring, switches, protection, power]
    text: { en: "Which supply is it for?", de: "Für welche Stromversorgung ist es gedacht?", fr: "Pour quel type d'alimentation ?", es: "¿Para qué tipo de suministro es?", pt: "Para qual tipo de rede elétrica?" }
    answers:
      dc:
        en: { label: Battery or low voltage, for: "12v, 24v, 48v, 12vdc, 24vdc, 12 volt, 24 volt, extra low voltage" }
        de: { label: Batterie oder Kleinspannung, for: "12v, 24v, 12 v, 24 v, kleinspannung, niedervolt" }
        fr: { label: Batterie ou très basse tension, for: "12v, 24v, 12 v, 24 v, très basse tension" }
        es: { label: Batería o muy baja tensión, for: "12v, 24v, 12 v, 24 v, muy baja tensión" }
        pt: { label: Bateria ou extrabaixa tensão, for: "12v, 24v, 48v, 12vcc, 24vcc" }
      single:
        en: { label: Standard mains, for: "single phase, 1 phase, 230v, 240v, 220v, 120v, 125v, 110v, household mains" }
        de: { label: Haushaltsstrom, for: "einphasig*, 1 phasig, 230v, 230 v, schuko*" }
        fr: { label: Monophasé, for: "monophasé*, 230v, 230 v, 220v" }
        es: { label: Monofásico, for: "monofásic*, 230v, 220v, 127v, 120v" }
        pt: { label: Rede comum, for: "monofásic*, bifásic*, 127v, 220v, bivolt" }
      three:
        en: { label: Three-phase, for: "three phase, 3 phase, 400v, 415v, 480v, 3ph, triple pole", against: "single phase only" }
        de: { label: Drehstrom, for: "drehstrom*, dreiphasig*, 3 phasig, 400v, 400 v, starkstrom*" }
        fr: { label: Triphasé, for: "triphasé*, 400v, 400 v, tétrapolaire" }
        es: { label: Trifásico, for: "trifásic*, 400v, 380v, tetrapolar" }
        pt: { label: Rede trifásica, for: "trifásic*, 380v, 440v, tripolar" }
  electrical-features:
    kind: tick-any
    text: { en: "Which features would help you?", de: "Welche Funktionen wären hilfreich?", fr: "Quelles fonctions vous seraient utiles ?", es: "¿Qué funciones te serían útiles?", pt: "Quais recursos seriam úteis?" }
    answers:
      app:
        en: { label: Phone connection, for: "bluetooth, wifi, wi fi, app, zigbee, alexa, remote monitoring, smartphone app", likely: "smartphone" }
        de: { label: App-Anbindung, for: "bluetooth, wlan, app, smartphone, zigbee" }
        fr: { label: Connexion au smartphone, for: "bluetooth, wifi, wi fi, smartphone, zigbee" }
        es: { label: Conexión al móvil, for: "bluetooth, wifi, wi fi, app, zigbee" }
        pt: { label: Conexão com o celular, for: "bluetooth, wifi, wi fi, aplicativo, zigbee" }
      logging:
        en: { label: Saved readings, for: "data log*, datalog*, logger, internal memory, stores readings, csv, energy monitoring, trend plot, trend graph, trendplot", likely: "trend" }
        de: { label: Messwertspeicher, for: "datenlogger, messwertspeicher, datenspeicher, aufzeichnung, csv" }
        fr: { label: Mesures enregistrées, for: "enregistreur, enregistrement, mémoire interne, csv" }
        es: { label: Registro de datos, for: "registro de datos, registrador, datalogger, memoria interna" }
        pt: { label: Registro de dados, for: "registro de dados, registrador, datalogger, memória interna" }
      calibrated:
        en: { label: Calibration certificate, for: "calibration certificate, certificate of calibration, ukas, iso 17025, nist traceable, nist certif*, traceable calibration, traceable certif*", likely: "nist, traceable", ignore: "optional calibration certificate" }
        de: { label: Kalibrierzertifikat, for: "kalibrierzertifikat, kalibrierschein, dakks, iso kalibriert" }
        fr: { label: Certificat d'étalonnage, for: "certificat d'étalonnage, cofrac, iso 17025" }
        es: { label: Certificado de calibración, for: "certificado de calibración, enac, iso 17025" }
        pt: { label: Certificado de calibração, for: "certificado de calibração, rbc, iso 17025" }
      rugged:
        en: { label: Rugged build, for: "rugged, drop tested, drop proof, impact resistant, shockproof, heavy duty, armoured, armored, metal clad" }
        de: { label: Robuste Bauweise, for: "robust*, stoßfest*, schlagfest*, sturzsicher*" }
        fr: { label: Construction robuste, for: "robuste, antichoc, résistant aux chocs, renforcé*" }
        es: { label: Construcción robusta, for: "robust*, antigolpes, resistente a caídas, reforzad*" }
        pt: { label: Construção robusta, for: "robust*, resistente a quedas, resistente a impactos, reforçad*" }
      simple:
        en: { label: Quick to set up, for: "auto ranging, autoranging, plug and play, tool free, push in, screwless terminal, easy to install, pre wired, one button" }
        de: { label: Schnell einsatzbereit, for: "autorange, automatische bereichswahl, werkzeuglos*, steckklemme*, plug and play" }
        fr: { label: Mise en œuvre rapide, for: "calibre automatique, sans outil, bornes automatiques, précâblé*, plug and play" }
        es: { label: Puesta en marcha rápida, for: "autorrango, rango automático, sin herramientas, fácil instalación, plug and play" }
        pt: { label: Pronto para usar, for: "auto range, escala automática, sem ferramentas, fácil instalação, plug and play" }
