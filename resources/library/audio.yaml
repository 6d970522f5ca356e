# Headphones, speakers, hi-fi and recording equipment.
name: { en: Audio, de: Audio und Hi-Fi, fr: Audio et hi-fi, es: Audio y sonido, pt: Áudio e som }
about:
  en: "headphones, earbuds, loudspeaker, soundbar, subwoofer, audiophile, soundstage, frequency response, noise cancelling, noise canceling, hi fi, hifi, dac, turntable, tweeter, aptx, microphone"
  de: "*kopfhörer, *lautsprecher, soundbar, subwoofer, klangbild, frequenzgang, hifi, plattenspieler, hochtöner"
  fr: "casque audio, écouteurs, barre de son, caisson de basses, audiophile, hi fi, platine vinyle, réponse en fréquence"
  es: "auriculares, audífonos, altavoz, altavoces, barra de sonido, subwoofer, tocadiscos, respuesta de frecuencia"
  pt: "fone de ouvido, caixa de som, soundbar, subwoofer, toca discos, resposta de frequência, cancelamento de ruído"
types:
  headphones:
    en: { label: Headphones and earbuds, for: "headphone, earbud, earphone, headset, in ear monitor, iem, airpods, earpiece, neckband, earpods, in ears" }
    de: { label: Kopfhörer, for: "*kopfhörer, ohrhörer, earbuds, headset, in ears, ohrstöpsel bluetooth, nackenbügel" }
    fr: { label: Casques et écouteurs, for: "casque audio, casque bluetooth, casque sans fil, micro casque, écouteur, casque gaming, casque filaire, casque hi fi, oreillette, intra auriculaire" }
    es: { label: Auriculares, for: "auricular, auriculares, audífonos, earbuds, headset, audífono, cascos inalámbricos, cascos bluetooth, diadema bluetooth, diadema gamer" }
    pt: { label: Fones de ouvido, for: "fone de ouvido, fone bluetooth, headphone, headset, earbuds, fones de ouvido, fone sem fio, auscultadores, auricular" }
  speakers:
    en: { label: Speakers, for: "speaker, loudspeaker, bluetooth speaker, bookshelf speaker, floorstanding speaker, studio monitor, subwoofer, boombox, dab radio, woofer, tweeter, pa system, smart speaker, speakerphone, portable radio, clock radio, internet radio, fm radio, karaoke machine, megaphone" }
    de: { label: Lautsprecher, for: "*lautsprecher, subwoofer, studiomonitor, bluetooth box, partybox, digitalradio, standbox*, aktivbox*, regalbox*, hochtöner, tieftöner, radiowecker, internetradio, küchenradio, dab radio" }
    fr: { label: Enceintes, for: "enceinte, enceinte bluetooth, haut parleur, caisson de basses, enceinte colonne, hauts parleurs, radio réveil, poste radio, radio portable, caisson de graves" }
    es: { label: Altavoces, for: "altavoz, altavoces, bocina, parlante, subwoofer, monitor de estudio, bafle, torre de sonido, radio portátil, radio despertador, radiograbadora" }
    pt: { label: Caixas de som, for: "caixa de som, caixa acústica, alto falante, subwoofer, monitor de áudio, caixinha de som, caixa amplificada, caixa bluetooth, coluna bluetooth, coluna de som, coluna portátil, rádio portátil" }
  cinema:
    en: { label: TV and home cinema, for: "soundbar, sound bar, av receiver, home theater system, home cinema system, surround sound system, soundbase, av processor, av amplifier, home theatre system, television, smart tv, oled tv, qled tv, led tv, 4k tv, home cinema projector, 4k projector, projector screen, blu ray player, dvd player" }
    de: { label: TV und Heimkino, for: "soundbar, av receiver, heimkinosystem, surround system, fernseher, beamer, beamer leinwand" }
    fr: { label: TV et home cinéma, for: "barre de son, ampli home cinéma, pack home cinéma, téléviseur, vidéoprojecteur, écran de projection, lecteur blu ray" }
    es: { label: TV y cine en casa, for: "barra de sonido, receptor av, sistema home cinema, televisor, teatro en casa, videoproyector, pantalla de proyección" }
    pt: { label: TV e home theater, for: "soundbar, receiver, home theater, barra de som, televisor, televisão, videoprojetor, tela de projeção" }
  hifi:
    en: { label: Amplifiers and players, for: "integrated amplifier, power amplifier, stereo amplifier, headphone amplifier, headphone amp, amplifier, preamp, dac, network streamer, cd player, turntable, record player, phono stage, audio player, stereo receiver, stereo system, hi fi system, micro system, music streamer, network player, mp3 player, cassette deck, cassette player, cd transport, radio tuner, power amp, integrated amp, preamplifier, graphic equalizer" }
    de: { label: Verstärker und Player, for: "*verstärker, dac, netzwerkplayer, cd player, plattenspieler, stereoanlage, endstufe, vorstufe, kompaktanlage, kassettendeck, phonovorstufe" }
    fr: { label: Amplis et lecteurs, for: "amplificateur, ampli, préampli, dac, lecteur réseau, lecteur cd, platine vinyle, chaîne hi fi, chaîne hifi, mini chaîne, tourne disque, baladeur, platine cd, préamplificateur" }
    es: { label: Amplificadores y reproductores, for: "amplificador, preamplificador, dac, reproductor de cd, tocadiscos, giradiscos, tornamesa, minicomponente, microcadena, equipo de sonido, equipo de música, etapa de potencia, reproductor mp3" }
    pt: { label: Amplificadores e players, for: "amplificador, pré amplificador, dac, cd player, toca discos, vitrola, gira discos, aparelhagem, mini system, aparelho de som, leitor de cd" }
  recording:
    en: { label: Microphones and recording, for: "microphone, condenser mic, usb mic, lavalier, audio interface, audio mixer, mixing console, field recorder, mic, dj controller, dj mixer, voice recorder, dictaphone, di box, mic preamp" }
    de: { label: Mikrofone und Recording, for: "*mikrofon, audio interface, audiointerface, mischpult, audiorecorder, *mikrofone, diktiergerät" }
    fr: { label: Micros et enregistrement, for: "microphone, micro cravate, interface audio, table de mixage, micro usb studio, micro de studio, micro dynamique, micro sans fil, contrôleur dj, enregistreur numérique" }
    es: { label: Micrófonos y grabación, for: "micrófono, interfaz de audio, mesa de mezclas, grabadora de audio, consola de audio, mezcladora de audio, controlador dj, grabadora de voz" }
    pt: { label: Microfones e gravação, for: "microfone, interface de áudio, mesa de som, gravador de áudio, mesa de mistura, controladora dj, gravador de voz" }
  accessories:
    en: { label: Cables and accessories, for: "speaker cable, audio cable, rca cable, xlr cable, headphone cable, ear pads, earpads, ear tips, speaker stand, headphone stand, headphone case, phono cartridge, mic stand, pop filter, speaker wire, aux cable, optical cable, subwoofer cable, microphone cable, interconnect, jack adapter, ear cushions, earbud case, airpods case, speaker mount, speaker bracket, speaker cover, tv mount, microphone stand, mic arm, shock mount, slipmat, replacement stylus, record cleaner, record brush, record sleeves, tonearm, headshell, acoustic panel, bluetooth transmitter, bluetooth receiver" }
    de: { label: Kabel und Zubehör, for: "lautsprecherkabel, audiokabel, cinchkabel, ohrpolster, lautsprecherständer, tonabnehmer, klinkenkabel, mikrofonkabel, mikrofonständer, mikrofonarm, popschutz, kopfhörerständer, plattenbürste, ersatznadel" }
    fr: { label: Câbles et accessoires, for: "câble d'enceinte, câble audio, câble rca, pied d'enceinte, cellule phono, pied de micro, câble jack, câble optique, coussinets, support d'enceinte, support casque, filtre anti pop, bonnette" }
    es: { label: Cables y accesorios, for: "cable de altavoz, cable de audio, cable rca, soporte de altavoz, cápsula fonocaptora, cable auxiliar, cable óptico, almohadillas para auriculares, pie de micrófono, soporte para micrófono, aguja de tocadiscos" }
    pt: { label: Cabos e acessórios, for: "cabo de áudio, cabo rca, cabo xlr, cabo p2, pedestal de microfone, cabo p10, cabo óptico, cabo de coluna, suporte para microfone, suporte para fone, agulha para toca discos" }
  music:
    en: { label: Records and CDs, for: "vinyl record, vinyl lp, vinyl album, 2lp, picture disc, audio cd, cd album, sacd, cassette tape" }
    de: { label: Schallplatten und CDs, for: "schallplatte, schallplatten, langspielplatte, musikkassette" }
    fr: { label: Vinyles et CD, for: "disque vinyle, album vinyle, 33 tours, 45 tours" }
    es: { label: Vinilos y CD, for: "disco de vinilo, vinilo lp, disco compacto" }
    pt: { label: Discos e CDs, for: "disco de vinil, lp vinil, fita cassete" }
questions:
  listening:
    kind: tick-any
    types: [headphones, speakers, cinema, hifi, recording]
    text: { en: "What will you use it for?", de: "Wofür möchten Sie es nutzen?", fr: "Quel usage en ferez-vous ?", es: "¿Para qué lo vas a usar?", pt: "Para que você vai usar?" }
    answers:
      home:
        en: { label: Music at home, for: "audiophile, hi fi, hifi, home listening, home audio, critical listening, living room, listening room, multiroom, multi room, bookshelf, vinyl records, record collection", likely: "vinyl" }
        de: { label: Musik zu Hause, for: "audiophil*, hifi*, hi fi, wohnzimmer, multiroom, schallplatte*, musikgenuss zu hause, heimanlage, regallautsprecher", likely: "vinyl" }
        fr: { label: Musique à la maison, for: "audiophile, hi fi, hifi, salon, multiroom, vinyles 33 tours, écoute à la maison, écoute domestique", likely: "vinyle" }
        es: { label: Música en casa, for: "audiófil*, hi fi, alta fidelidad, salón, multiroom, discos de vinilo, escuchar en casa, sala de estar", likely: "vinilo" }
        pt: { label: Música em casa, for: "audiófil*, hi fi, alta fidelidade, sala de estar, discos de vinil, ouvir em casa, som residencial", likely: "vinil" }
      travel:
        en: { label: Commuting and travel, for: "commut*, travel*, flight, airplane, on the go, subway, on the train, on a plane, on the plane", likely: "plane", ignore: "flight case, key travel, travel of" }
        de: { label: Pendeln und Reisen, for: "pendel*, reise*, unterwegs, flugzeug, bahn, flug, flüge*, im zug" }
        fr: { label: Trajets et voyages, for: "trajet, voyage, transports, avion, nomade, en déplacement, métro, dans le train" }
        es: { label: Trayectos y viajes, for: "viaj*, transporte público, avión, desplazamientos, en el metro, en el tren, vuelo, sobre la marcha" }
        pt: { label: Trajetos e viagens, for: "viage*, transporte público, avião, metrô, ônibus, no trem, no comboio, voo, deslocamento" }
      sport:
        en: { label: Sport, for: "workout, gym, runner, sport, exercise, sweat*, cycling, fitness, jogging, for running, while running, when running, go running", likely: "running", ignore: "sports commentary" }
        de: { label: Sport, for: "sport*, training, joggen, fitness*, schweiß*, workout, beim laufen, radfahren" }
        fr: { label: Sport, for: "sport*, running, course à pied, entraînement, transpiration, salle de sport, fitness, jogging" }
        es: { label: Deporte, for: "deport*, correr, gimnasio, entrena*, sudor, gym, running, ejercicio, ciclismo" }
        pt: { label: Esporte, for: "esport*, corrida, academia, treino, suor, desporto, ginásio, exercício, ciclismo" }
      calls:
        en: { label: Calls and work, for: "conferenc*, office, microsoft teams, zoom calls, work from home, working from home, call quality, phone calls, video calls, clear calls, taking calls, meetings and calls, online meeting", likely: "calls, meeting", ignore: "box office" }
        de: { label: Anrufe und Arbeit, for: "telefon*, anrufe, meeting, büro, homeoffice, videokonferenz*, microsoft teams, videocall*" }
        fr: { label: Appels et travail, for: "appels, réunion, visioconférence, télétravail, bureau, microsoft teams, conférence téléphonique, open space" }
        es: { label: Llamadas y trabajo, for: "llamada, reuniones, videollamada, teletrabajo, oficina, conferencia, microsoft teams, home office" }
        pt: { label: Chamadas e trabalho, for: "chamada, ligações, reuniões, home office, escritório, videoconferência, microsoft teams, teletrabalho" }
      gaming:
        en: { label: Gaming, for: "gaming, gamer, ps5, playstation, xbox, game mode, discord, esports" }
        de: { label: Gaming, for: "gaming*, gamer, ps5, xbox, zocken, playstation, spielekonsole*, esport*" }
        fr: { label: Jeux vidéo, for: "gaming, gamer, jeux vidéo, ps5, xbox, playstation, esport, console de jeu" }
        es: { label: Videojuegos, for: "gaming, gamer, videojuego, ps5, xbox, playstation, esports, consola de juegos" }
        pt: { label: Jogos, for: "gamer, games, jogos, ps5, xbox, playstation, videogame, videojogos" }
      films:
        en: { label: Films and TV, for: "movie, tv, home theater, home theatre, home cinema, dolby atmos, surround sound, dialogue, hdmi arc, earc" }
        de: { label: Filme und Fernsehen, for: "filme, tv, fernseh*, heimkino*, dolby atmos, surround sound, hdmi arc, earc" }
        fr: { label: Films et télé, for: "films, tv, home cinéma, dolby atmos, dialogues, séries tv, son surround, hdmi arc, earc" }
        es: { label: Cine y televisión, for: "película, tv, cine en casa, dolby atmos, diálogos, sonido envolvente, teatro en casa, hdmi arc, earc" }
        pt: { label: Filmes e TV, for: "filme, tv, home theater, dolby atmos, diálogos, som surround, cinema em casa, hdmi arc, earc" }
      parties:
        en: { label: Parties and outdoors, for: "party, parties, outdoor, beach, pool, camping, bbq, backyard, karaoke, tailgat*", ignore: "third party, 3rd party" }
        de: { label: Party und draußen, for: "party*, outdoor, strand, camping, karaoke, grillparty, gartenparty, am pool" }
        fr: { label: Fêtes et plein air, for: "fête, soirée, plage, piscine, karaoké, barbecue, camping, en plein air" }
        es: { label: Fiestas y aire libre, for: "fiesta, aire libre, playa, piscina, karaoke, barbacoa, camping, asado" }
        pt: { label: Festas e ar livre, for: "festa, churrasco, praia, piscina, karaokê, camping, ar livre" }
      creating:
        en: { label: Recording and performing, for: "mixing, mastering, podcasting, music production, dj, on stage, live sound, voiceover, musician, in the studio, home studio, studio monitor*, studio use, recording studio, for recording, record vocals, studio headphones, studio mic*", likely: "studio, recording" }
        de: { label: Aufnahme und Bühne, for: "recording, bühne, dj, abmischen, tonstudio, homestudio, studiomonitor*, gesangsaufnahme*, musikproduktion, mastering", likely: "studio*, aufnahme*" }
        fr: { label: Studio et scène, for: "enregistrement, mixage, sur scène, dj, home studio, en studio, production musicale, mastering, musicien", likely: "studio" }
        es: { label: Grabar y actuar, for: "estudio, grabación, mezcla, escenario, dj, producción musical, masterización, músico" }
        pt: { label: Gravação e palco, for: "estúdio, gravação, mixagem, palco, dj, produção musical, masterização, músico" }
      spoken:
        en: { label: Podcasts and audiobooks, for: "audiobook, audio book, listen to podcasts, listening to podcasts, talk radio, spoken word" }
        de: { label: Podcasts und Hörbücher, for: "hörbuch, hörbücher, hörspiel*, podcasts hören" }
        fr: { label: Podcasts et livres audio, for: "livre audio, écouter des podcasts" }
        es: { label: Pódcasts y audiolibros, for: "audiolibro, escuchar podcasts" }
        pt: { label: Podcasts e audiolivros, for: "audiolivro, ouvir podcasts" }
      sleep:
        en: { label: Falling asleep, for: "for sleeping, fall asleep, side sleeper, sleep timer, white noise" }
        de: { label: Einschlafen, for: "einschlafen, seitenschläfer, sleep timer" }
        fr: { label: S'endormir, for: "s'endormir, pour dormir, bruit blanc" }
        es: { label: Dormir, for: "para dormir, ruido blanco, conciliar el sueño" }
        pt: { label: Dormir, for: "para dormir, ruído branco, pegar no sono" }
  headphone-fit:
    kind: pick-one
    types: [headphones]
    text: { en: "How do you like to wear them?", de: "Wie tragen Sie Kopfhörer am liebsten?", fr: "Comment aimez-vous les porter ?", es: "¿Cómo te gusta llevarlos?", pt: "Como você prefere usar os fones?" }
    answers:
      in:
        en: { label: In the ear, for: "in ear, earbud, earphone, iem, ear tips, true wireless, tws", against: "over ear, open ear, bone conduction" }
        de: { label: Im Ohr, for: "in ear*, ohrhörer, earbuds, true wireless, ohrstöpsel, tws", against: "over ear, open ear" }
        fr: { label: Dans l'oreille, for: "intra auriculaire, intra, écouteurs, true wireless, tws, embouts en silicone", against: "conduction osseuse" }
        es: { label: Dentro del oído, for: "in ear, intraaural*, de botón, earbuds, tws, intrauditiv*, intraauricular*, true wireless", against: "conducción ósea" }
        pt: { label: Dentro do ouvido, for: "intra auricular*, in ear, earbuds, tws, true wireless, intrauricular*", against: "condução óssea" }
      on:
        en: { label: On the ear, for: "on ear, supra aural" }
        de: { label: Auf dem Ohr, for: "on ear, ohraufliegend*" }
        fr: { label: Sur l'oreille, for: "supra aural, supra auriculaire, on ear" }
        es: { label: Sobre la oreja, for: "on ear, supraaural*" }
        pt: { label: Sobre a orelha, for: "on ear, supra auricular*" }
      over:
        en: { label: Around the ear, for: "over ear, over the ear, around ear, circumaural, full size headphones" }
        de: { label: Um das Ohr, for: "over ear, ohrumschließend*, circumaural*" }
        fr: { label: Autour de l'oreille, for: "circum aural, circum auriculaire, over ear" }
        es: { label: Alrededor de la oreja, for: "over ear, circumaural*" }
        pt: { label: Ao redor da orelha, for: "over ear, circumaural, circum auricular*" }
      open:
        en: { label: With ears left open, for: "open ear, bone conduction, air conduction, clip on earbuds, ears open" }
        de: { label: Mit freien Ohren, for: "open ear, knochenschall*, ohren frei, luftleitung, offenes ohr" }
        fr: { label: Oreilles libres, for: "open ear, conduction osseuse, oreilles libres, conduction aérienne" }
        es: { label: Con el oído libre, for: "open ear, conducción ósea, oído abierto, conducción aérea, oreja abierta" }
        pt: { label: Com o ouvido livre, for: "open ear, condução óssea, ouvido aberto, condução aérea" }
  job:
    kind: tick-any
    broad: true
    types: [headphones, speakers, cinema, hifi, recording, accessories]
    text: { en: "What should it do for you?", de: "Was soll es für Sie tun?", fr: "Qu'en attendez-vous ?", es: "¿Qué quieres que haga por ti?", pt: "O que ele deve fazer por você?" }
    answers:
      private:
        en: { label: Let me listen privately, for: "headphones, earbuds, earphones, in my ears, on my ears, private listening, without disturbing", ignore: "headphone jack, headphone output" }
        de: { label: Für mich allein spielen, for: "kopfhörer, ohrhörer, earbuds, ohne andere zu stören" }
        fr: { label: Écouter sans déranger, for: "casque, écouteurs, sans déranger", ignore: "prise casque, sortie casque" }
        es: { label: Escuchar sin molestar, for: "auriculares, audífonos, sin molestar", ignore: "salida de auriculares" }
        pt: { label: Ouvir sem incomodar, for: "fone de ouvido, headphone, sem incomodar" }
      room:
        en: { label: Fill a room, for: "room filling, fills the room, fill the room, fills a room, bookshelf speaker, floorstand*, multiroom, whole house, stereo pair" }
        de: { label: Den Raum füllen, for: "raumfüllend*, regallautsprecher, standlautsprecher, multiroom" }
        fr: { label: Remplir la pièce, for: "remplit la pièce, enceinte colonne, enceinte bibliothèque, multiroom" }
        es: { label: Llenar la habitación, for: "llena la habitación, altavoz de estantería, altavoz de suelo, multiroom" }
        pt: { label: Encher o ambiente, for: "preenche o ambiente, bookshelf, caixa torre, multiroom" }
      portable:
        en: { label: Bring music anywhere, for: "portable speaker, boombox, take it anywhere, take it everywhere, carry strap, in the shower, party speaker" }
        de: { label: Musik überallhin bringen, for: "tragbar* lautsprecher, mobil* lautsprecher, partybox" }
        fr: { label: Emporter ma musique, for: "enceinte portable, enceinte nomade, partybox" }
        es: { label: Llevar música a todas partes, for: "altavoz portátil, bocina portátil, parlante portátil" }
        pt: { label: Levar música comigo, for: "caixa portátil, caixa de som portátil, boombox" }
      tv:
        en: { label: Improve my TV's sound, for: "soundbar, sound bar, tv speakers, tv sound, av receiver, center channel, centre channel, hear the dialogue" }
        de: { label: Den TV-Ton verbessern, for: "soundbar, tv ton, fernsehton, av receiver" }
        fr: { label: Améliorer le son de la TV, for: "barre de son, son de votre tv, ampli home cinéma" }
        es: { label: Mejorar el sonido de la tele, for: "barra de sonido, sonido de tu tv, receptor av" }
        pt: { label: Melhorar o som da TV, for: "soundbar, som da tv, som da sua tv, receiver" }
      records:
        en: { label: Play records and CDs, for: "turntable, record player, phono, tonearm, stylus, cd player, my records" }
        de: { label: Platten und CDs spielen, for: "plattenspieler, phono, tonarm, cd player" }
        fr: { label: Lire vinyles et CD, for: "platine, phono, bras de lecture, lecteur cd" }
        es: { label: Poner vinilos y CD, for: "tocadiscos, giradiscos, phono, reproductor de cd" }
        pt: { label: Tocar discos e CDs, for: "toca discos, vitrola, phono, cd player" }
      power:
        en: { label: Power my hi-fi, for: "integrated amplifier, power amplifier, headphone amp*, preamp*, dac, watts per channel, network streamer" }
        de: { label: Meine Anlage antreiben, for: "vollverstärker, endstufe, vorverstärker, dac" }
        fr: { label: Alimenter ma chaîne, for: "amplificateur intégré, ampli casque, préampli*, dac" }
        es: { label: Mover mi equipo, for: "amplificador integrado, etapa de potencia, preamplificador, dac" }
        pt: { label: Alimentar meu sistema, for: "amplificador integrado, pré amplificador, dac" }
      record:
        en: { label: Record my voice, for: "condenser, cardioid, dynamic microphone, usb microphone, lavalier, audio interface, phantom power, pop filter" }
        de: { label: Meine Stimme aufnehmen, for: "kondensatormikrofon, nierencharakteristik, audio interface, phantomspeisung" }
        fr: { label: Enregistrer ma voix, for: "cardioïde, micro cravate, interface audio, alimentation fantôme" }
        es: { label: Grabar mi voz, for: "condensador, cardioide, interfaz de audio, alimentación phantom" }
        pt: { label: Gravar minha voz, for: "condensador, cardioide, lapela, interface de áudio" }
  sound:
    kind: tick-any
    types: [headphones, speakers, cinema, hifi]
    text: { en: "What kind of sound do you enjoy?", de: "Welchen Klang mögen Sie?", fr: "Quel son aimez-vous ?", es: "¿Qué tipo de sonido te gusta?", pt: "De que tipo de som você gosta?" }
    answers:
      bass:
        en: { label: Deep bass, for: "deep bass, powerful bass, punchy bass, extra bass, bass boost, bass heavy, basshead, sub bass, thumping, hip hop, edm" }
        de: { label: Kräftiger Bass, for: "kräftig* bass, tief* bässe, satt* bass, tiefbass, bass boost, bassstark*" }
        fr: { label: Basses profondes, for: "basses profondes, basses puissantes, graves profonds, bass boost" }
        es: { label: Graves potentes, for: "graves potentes, graves profundos, bajos potentes, bass boost" }
        pt: { label: Graves fortes, for: "graves potentes, graves profundos, graves fortes, bass boost" }
      neutral:
        en: { label: Natural and balanced, for: "neutral, balanced sound, flat response, uncolored, uncoloured, natural sound, true to life, reference sound, reference monitor*, accurate sound, accurate reproduction", likely: "reference, accurate", ignore: "carbon neutral, neutral colo*" }
        de: { label: Natürlich und ausgewogen, for: "neutral*, ausgewogen*, linear*, natürlich* klang, unverfälscht*" }
        fr: { label: Naturel et équilibré, for: "neutre, équilibré*, fidèle, son naturel" }
        es: { label: Natural y equilibrado, for: "neutro, equilibrado, respuesta plana, sonido natural" }
        pt: { label: Natural e equilibrado, for: "neutro, equilibrado, resposta plana, som natural" }
      warm:
        en: { label: Warm and smooth, for: "warmth, smooth treble, mellow, lush, tube amp*, valve amp*, non fatiguing, warm sound, warm tone, warm midrange, warm bass, sounds warm, warm and rich", likely: "warm" }
        de: { label: Warm und weich, for: "warm*, samtig*, röhren*" }
        fr: { label: Chaud et doux, for: "chaleureu*, son chaud, à lampes, rondeur" }
        es: { label: Cálido y suave, for: "cálid*, calidez, válvulas" }
        pt: { label: Quente e suave, for: "som quente, encorpado, valvulado, aveludado" }
      detail:
        en: { label: Clear and detailed, for: "hi res, high resolution, analytical, planar, electrostatic, lossless, ldac, crisp highs, clear vocals, detailed sound, detailed highs, detailed treble, rich detail, every detail", likely: "detailed" }
        de: { label: Klar und detailreich, for: "detailreich*, hochauflösend*, hi res, analytisch*, ldac" }
        fr: { label: Clair et détaillé, for: "détaillé*, haute résolution, hi res, analytique, ldac" }
        es: { label: Nítido y detallado, for: "detallad*, alta resolución, hi res, nítid*, ldac" }
        pt: { label: Nítido e detalhado, for: "detalhad*, alta resolução, hi res, nítid*, ldac" }
      spacious:
        en: { label: Big and immersive, for: "soundstage, spatial audio, immersive, atmos, 360 sound, room filling, open back, surround sound, virtual surround", likely: "surround" }
        de: { label: Räumlich, for: "räumlich*, raumklang, surround*, atmos, raumfüllend*" }
        fr: { label: Ample et immersif, for: "immersi*, scène sonore, audio spatial, surround, atmos" }
        es: { label: Amplio y envolvente, for: "envolvente, inmersiv*, audio espacial, surround, atmos" }
        pt: { label: Amplo e imersivo, for: "imersiv*, áudio espacial, palco sonoro, surround, atmos" }
  audio-features:
    kind: tick-any
    types: [headphones, speakers, cinema, hifi, recording]
    text: { en: "Which features matter to you?", de: "Welche Funktionen sind Ihnen wichtig?", fr: "Quelles fonctions comptent pour vous ?", es: "¿Qué funciones te importan?", pt: "Quais recursos importam para você?" }
    answers:
      anc:
        en: { label: Noise cancelling, for: "active noise cancel*, noise cancel*, anc, block out noise, blocks noise", ignore: "noise cancelling mic*, noise canceling mic*, passive noise cancel*, noise cancellation mic*" }
        de: { label: Geräuschunterdrückung, for: "noise cancel*, anc, aktive geräuschunterdrückung" }
        fr: { label: Réduction de bruit, for: "réduction de bruit, réduction active, anc, antibruit" }
        es: { label: Cancelación de ruido, for: "cancelación de ruido, cancelación activa, anc" }
        pt: { label: Cancelamento de ruído, for: "cancelamento de ruído, cancelamento ativo, anc" }
      battery:
        en: { label: Long battery life, for: "long battery life, all day battery, 30 hours, 40 hours, 50 hours, 60 hours, long playtime, lasts all day, 24 hours of play*, 24 hours of battery, 24 hour battery", likely: "24 hours" }
        de: { label: Lange Akkulaufzeit, for: "lange akkulaufzeit, 24 stunden, 30 stunden, 40 stunden, 50 stunden" }
        fr: { label: Grande autonomie, for: "longue autonomie, grande autonomie, 30 heures, 40 heures, 50 heures" }
        es: { label: Mucha batería, for: "gran autonomía, larga duración, 30 horas, 40 horas, 50 horas" }
        pt: { label: Bateria duradoura, for: "longa duração, grande autonomia, 30 horas, 40 horas, 50 horas" }
      water:
        en: { label: Water resistance, for: "waterproof, water resistant, sweatproof, splashproof, ipx4, ipx5, ipx7, ip55, ip67, ip68" }
        de: { label: Wasserschutz, for: "wasserdicht*, wasserfest*, spritzwasser*, ipx4, ipx7, ip67" }
        fr: { label: Résistance à l'eau, for: "étanche, résistant* à l'eau, ipx4, ipx7, ip67" }
        es: { label: Resistencia al agua, for: "resistente al agua, impermeable, ipx4, ipx7, ip67" }
        pt: { label: Resistência à água, for: "prova d'água, resistente à água, ipx4, ipx7, ip67" }
      mic:
        en: { label: Built-in microphone, for: "built in mic*, boom mic*, inline mic*, with mic*, hands free, speakerphone, beamforming, clear calls" }
        de: { label: Eingebautes Mikrofon, for: "integriert* mikrofon*, mit mikrofon, freisprech*" }
        fr: { label: Micro intégré, for: "micro intégré, microphone intégré, avec micro, mains libres" }
        es: { label: Micrófono integrado, for: "micrófono integrado, con micrófono, manos libres" }
        pt: { label: Microfone integrado, for: "microfone integrado, microfone embutido, com microfone, viva voz" }
      voice:
        en: { label: Voice assistant, for: "alexa, google assistant, siri, voice assistant, voice control" }
        de: { label: Sprachassistent, for: "alexa, google assistant, siri, sprachassistent*, sprachsteuerung" }
        fr: { label: Assistant vocal, for: "alexa, siri, assistant vocal, commande vocale" }
        es: { label: Asistente de voz, for: "alexa, siri, asistente de voz, control por voz" }
        pt: { label: Assistente de voz, for: "alexa, siri, assistente de voz, comando de voz" }
      multipoint:
        en: { label: Two devices at once, for: "multipoint, multi point, two devices, dual device, dual pairing" }
        de: { label: Zwei Geräte zugleich, for: "multipoint, zwei geräte*" }
        fr: { label: Deux appareils à la fois, for: "multipoint, deux appareils" }
        es: { label: Dos dispositivos a la vez, for: "multipunto, multipoint, dos dispositivos" }
        pt: { label: Dois aparelhos juntos, for: "multiponto, multipoint, dois dispositivos" }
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
      comfort:
        en: { label: Comfortable for hours, for: "all day comfort, comfortable for hours, wear for hours, long listening sessions, memory foam, comfy, comfortable to wear" }
        de: { label: Stundenlang bequem, for: "tragekomfort, memory schaum, stundenlang bequem" }
        fr: { label: Confortable des heures, for: "confort de port, mémoire de forme, longues sessions" }
        es: { label: Cómodo durante horas, for: "cómodos durante horas, viscoelástic*, largas sesiones" }
        pt: { label: Confortável por horas, for: "confortável por horas, espuma de memória, longas sessões" }
      secure:
        en: { label: Stays in my ears, for: "secure fit, ear hook, earhook, wingtip, stay in my ears, don't fall out, never fall out" }
        de: { label: Sitzt sicher, for: "sicherer halt, sicherer sitz, ohrbügel" }
        fr: { label: Tient bien en place, for: "maintien sûr, tour d'oreille, ailettes" }
        es: { label: No se cae, for: "ajuste seguro, gancho, no se caen" }
        pt: { label: Não cai da orelha, for: "encaixe seguro, gancho, não cai" }
  audio-connection:
    kind: tick-any
    types: [headphones, speakers, cinema, hifi, recording, accessories]
    text: { en: "How would you like to connect?", de: "Wie möchten Sie es verbinden?", fr: "Comment souhaitez-vous le connecter ?", es: "¿Cómo quieres conectarlo?", pt: "Como você quer conectar?" }
    answers:
      bluetooth:
        en: { label: Bluetooth, for: "bluetooth, true wireless, aptx, ldac, wireless headphones, wireless earbuds" }
        de: { label: Bluetooth, for: "bluetooth*, true wireless, aptx" }
        fr: { label: Bluetooth, for: "bluetooth, true wireless, aptx" }
        es: { label: Bluetooth, for: "bluetooth, true wireless, aptx" }
        pt: { label: Bluetooth, for: "bluetooth, true wireless, aptx" }
      wifi:
        en: { label: Wi-Fi, for: "wifi, wi fi, airplay, chromecast, spotify connect, tidal connect, roon" }
        de: { label: WLAN, for: "wlan, wifi, airplay, chromecast, spotify connect" }
        fr: { label: Wi-Fi, for: "wifi, wi fi, airplay, chromecast, spotify connect" }
        es: { label: Wifi, for: "wifi, wi fi, airplay, chromecast, spotify connect" }
        pt: { label: Wi-Fi, for: "wifi, wi fi, airplay, chromecast, spotify connect" }
      cable:
        en: { label: Audio cable, for: "3 5mm, 3 5 mm, aux, rca, xlr, line in, headphone jack, binding posts, wired connection, wired headphones, wired earphones, wired earbuds, wired headset, wired mode, wired listening, wired connectivity, wired in ear, wired over ear, wired gaming", likely: "wired" }
        de: { label: Audiokabel, for: "kabelgebunden*, klinke*, aux, cinch*, xlr" }
        fr: { label: Câble audio, for: "filaire, jack, aux in, rca, xlr" }
        es: { label: Cable de audio, for: "con cable, jack, aux, rca, xlr" }
        pt: { label: Cabo de áudio, for: "com fio, p2, p10, rca, xlr" }
      usb:
        en: { label: USB, for: "usb audio, usb dac, usb mic*, usb input, usb interface, usb dongle, usb headset, usb b" }
        de: { label: USB, for: "usb audio, usb dac, usb mikrofon, usb eingang" }
        fr: { label: USB, for: "audio usb, dac usb, entrée usb, interface usb" }
        es: { label: USB, for: "audio usb, dac usb, micrófono usb, entrada usb" }
        pt: { label: USB, for: "áudio usb, dac usb, microfone usb, entrada usb" }
      tv:
        en: { label: HDMI or optical, for: "hdmi, earc, toslink, optical input, optical in, optical out*, optical cable, digital optical", likely: "optical" }
        de: { label: HDMI oder optisch, for: "hdmi*, earc, toslink, optischer eingang" }
        fr: { label: HDMI ou optique, for: "hdmi, earc, toslink, entrée optique" }
        es: { label: HDMI u óptico, for: "hdmi, earc, toslink, entrada óptica" }
        pt: { label: HDMI ou óptico, for: "hdmi, earc, toslink, entrada óptica" }
