# Musical instruments, amplifiers and their accessories.
name: { en: Musical instruments, de: Musikinstrumente, fr: Instruments de musique, es: Instrumentos musicales, pt: Instrumentos musicais }
about:
  en: "fretboard, fingerboard, frets, humbucker, guitarist, drummer, pianist, tonewood, headstock, weighted keys, polyphony, cymbals, embouchure, pedalboard, truss rod, luthier"
  de: "griffbrett, bünde, humbucker, gitarrist*, schlagzeuger*, hammermechanik, polyphonie, mensur"
  fr: "frettes, humbucker, guitariste, pianiste, toucher lourd, polyphonie, lutherie"
  es: "trastes, diapasón, humbucker, guitarrista, baterista, teclas contrapesadas, polifonía"
  pt: "trastes, tarraxas, humbucker, guitarrista, baterista, violonista, polifonia"
types:
  guitars:
    en: { label: Guitars and basses, for: "guitar, electric guitar, acoustic guitar, classical guitar, bass guitar, electric bass, ukulele, banjo, mandolin, stratocaster, telecaster, les paul, dreadnought, acoustic bass, precision bass, jazz bass, lap steel, bouzouki", ignore: "mandolin slicer" }
    de: { label: Gitarren und Bässe, for: "*gitarre, gitarren, e bass, ukulele, banjo, akustikbass, mandoline" }
    fr: { label: Guitares et basses, for: "guitare, basse électrique, ukulélé, banjo, guitare basse, basse acoustique, guitalélé" }
    es: { label: Guitarras y bajos, for: "guitarra, bajo eléctrico, ukelele, banjo, requinto, charango, bandurria, bajo acústico, mandolina" }
    pt: { label: "Violões, guitarras e baixos", for: "violão, violões, guitarra, contrabaixo, ukulele, cavaquinho, baixo elétrico, viola caipira, bandolim, guitalele" }
  keys:
    en: { label: Pianos and keyboards, for: "digital piano, stage piano, upright piano, grand piano, keyboard piano, arranger keyboard, midi keyboard, midi controller, synthesizer, synthesiser, synth, accordion, piano, electronic keyboard, portable keyboard, keytar, digital organ, melodica, drum machine, groovebox, eurorack", ignore: "accordion file, accordion door, accordion wallet" }
    de: { label: Pianos und Keyboards, for: "digitalpiano, e piano, stagepiano, klavier, synthesizer, midi keyboard, akkordeon, flügel, entertainer keyboard, drumcomputer, melodica" }
    fr: { label: Pianos et claviers, for: "piano numérique, piano droit, clavier arrangeur, clavier maître, synthétiseur, accordéon, clavier midi, orgue, boîte à rythmes" }
    es: { label: Pianos y teclados, for: "piano digital, teclado musical, teclado midi, sintetizador, acordeón, órgano electrónico, controlador midi, melódica, bandoneón" }
    pt: { label: Pianos e teclados, for: "piano digital, teclado musical, teclado arranjador, sintetizador, sanfona, acordeão, acordeon, controlador midi, escaleta, concertina" }
  drums:
    en: { label: Drums and percussion, for: "drum kit, drum set, snare drum, bass drum, electronic drums, cymbal, hi hat, cajon, djembe, bongo, tambourine, handpan, floor tom, rack tom, conga, timbales, cowbell, maracas, glockenspiel, marimba, kalimba, tongue drum, bodhran, drum pad" }
    de: { label: Drums und Percussion, for: "schlagzeug, e drum, snare, crash becken, ride becken, cajon, djembe, *trommel, tamburin, handpan, xylophon" }
    fr: { label: Batteries et percussions, for: "batterie acoustique, batterie électronique, caisse claire, cymbale, djembé, grosse caisse, tambourin, xylophone" }
    es: { label: Baterías y percusión, for: "batería acústica, batería electrónica, cajón flamenco, bongó, pandereta, redoblante, tarola, platillo, timbal, güiro, xilófono" }
    pt: { label: Baterias e percussão, for: "bateria acústica, bateria eletrônica, pandeiro, prato de bateria, bongô, caixa de bateria, bumbo, surdo, tamborim, atabaque, zabumba, tarola" }
  wind:
    en: { label: Wind instruments, for: "saxophone, clarinet, trumpet, trombone, concert flute, descant recorder, soprano recorder, harmonica, oboe, french horn, cornet, alto sax, tenor sax, piccolo flute, alto recorder, bassoon, tuba, euphonium, flugelhorn, tin whistle, ocarina, bagpipes, kazoo, student flute", ignore: "trumpet sleeve, trumpet skirt, trumpet vine, trumpet dress" }
    de: { label: Blasinstrumente, for: "*saxophon, klarinette, trompete, posaune, querflöte, blockflöte, mundharmonika, fagott, waldhorn, flügelhorn, tenorhorn, panflöte" }
    fr: { label: Instruments à vent, for: "saxophone, clarinette, trompette, flûte traversière, flûte à bec, harmonica, hautbois, basson, cor d'harmonie, flûte de pan" }
    es: { label: Instrumentos de viento, for: "saxofón, clarinete, trompeta, trombón, flauta, armónica, saxo, fagot, corneta, bombardino, quena, zampoña" }
    pt: { label: Instrumentos de sopro, for: "saxofone, clarinete, trompete, trombone, flauta, gaita, fagote, trompa, bombardino, harmónica" }
  strings:
    en: { label: Violins and cellos, for: "violin, cello, double bass, fiddle, viola outfit, lever harp, electric viola, celtic harp, lyre", ignore: "fiddle leaf, cello bag, cello wrap, fiddle toy" }
    de: { label: Streichinstrumente, for: "geige, violine, bratsche, cello, kontrabass, harfe, violoncello" }
    fr: { label: Violons et violoncelles, for: "violon, violoncelle, contrebasse, harpe, violon alto" }
    es: { label: Violines y chelos, for: "violín, violonchelo, contrabajo, chelo, arpa" }
    pt: { label: Violinos e violoncelos, for: "violino, violoncelo, viola de arco, harpa, rabeca, contrabaixo acústico" }
  amps:
    en: { label: Amps and effects, for: "guitar amp, guitar amplifier, bass amp, combo amp, amp head, effects pedal, overdrive pedal, distortion pedal, delay pedal, reverb pedal, fuzz pedal, multi effects, looper pedal, bass amplifier, keyboard amp, guitar cabinet, bass cabinet, guitar pedal, wah pedal, chorus pedal, compressor pedal, tremolo pedal, stompbox, pedalboard" }
    de: { label: Verstärker und Effekte, for: "gitarrenverstärker, bassverstärker, effektpedal, effektgerät, multieffekt*, topteil, gitarrenbox, röhrenverstärker, verzerrer" }
    fr: { label: Amplis et effets, for: "ampli guitare, ampli basse, pédale d'effet, multi effets, tête d'ampli, baffle guitare, pédale de distorsion" }
    es: { label: Amplificadores y efectos, for: "amplificador de guitarra, amplificador de bajo, pedal de efectos, multiefectos, cabezal de guitarra, pedalera, pedal de distorsión" }
    pt: { label: Amplificadores e efeitos, for: "amplificador de guitarra, amplificador para baixo, pedal de efeito, pedaleira, cubo de guitarra, cabeçote de guitarra, pedal de distorção" }
  accessories:
    en: { label: Strings and accessories, for: "guitar strings, bass strings, violin strings, guitar strap, guitar pick, plectrum, guitar capo, guitar case, gig bag, guitar stand, guitar tuner, metronome, drum sticks, saxophone reeds, clarinet reeds, rosin, music stand, sustain pedal, ukulele strings, cello strings, capo, guitar pickup, humbucker, pickguard, machine heads, tuning pegs, guitar slide, guitar cable, instrument cable, clip on tuner, drumsticks, drum head, drumhead, drum throne, bass drum pedal, cymbal stand, hi hat stand, piano bench, piano stool, keyboard stand, violin bow, violin case, shoulder rest, mouthpiece, valve oil, sheet music, songbook" }
    de: { label: Saiten und Zubehör, for: "*saiten, gitarrengurt, plektrum, kapodaster, stimmgerät, metronom, notenständer, gitarrentasche, gitarrenkoffer, gitarrenständer, plektren, schlagzeugfell, klavierbank, mundstück, kolophonium, geigenbogen" }
    fr: { label: Cordes et accessoires, for: "cordes de guitare, médiator, capodastre, accordeur, métronome, anches, sangle de guitare, housse de guitare, étui guitare, baguettes de batterie, banquette piano, pupitre, archet, colophane" }
    es: { label: Cuerdas y accesorios, for: "cuerdas de guitarra, cejilla, afinador, metrónomo, baquetas, funda de guitarra, correa de guitarra, púas, plumilla, capotraste, atril, parche de batería, partitura" }
    pt: { label: Cordas e acessórios, for: "encordoamento, capotraste, afinador, metrônomo, baquetas, cordas de violão, capa de violão, correia de guitarra, captador, pele de bateria, boquilha, estante de partitura" }
uses: [experience]
questions:
  job:
    kind: tick-any
    broad: true
    text: { en: "What would you like to do?", de: "Was möchten Sie machen?", fr: "Qu'avez-vous envie de faire ?", es: "¿Qué quieres hacer?", pt: "O que você quer fazer?" }
    answers:
      strum:
        en: { label: Strum and sing along, for: "strumming, strum, fingerpicking, fingerstyle, singer songwriter, acoustic guitar, ukulele", likely: "campfire" }
        de: { label: Lieder begleiten, for: "liedbegleitung, strumming, fingerpicking, westerngitarre, ukulele, akustikgitarre, fingerstyle, songwriter" }
        fr: { label: Accompagner des chansons, for: "strumming, guitare folk, ukulélé, guitare acoustique, fingerstyle", likely: "picking" }
        es: { label: Acompañar canciones, for: "rasgueo, cantautor*, guitarra acústica, ukelele, fingerstyle, punteo acústico" }
        pt: { label: Acompanhar músicas, for: "dedilhado, voz e violão, violão, ukulele, fingerstyle, guitarra acústica" }
      riffs:
        en: { label: Play riffs and solos, for: "riff, shred*, lead guitar, soloing, electric guitar, humbucker, single coil" }
        de: { label: Riffs und Soli spielen, for: "riff, soli, e gitarre, humbucker, leadgitarre, single coil, shred*" }
        fr: { label: Jouer riffs et solos, for: "riff, guitare électrique, humbucker, simple bobinage, guitare solo" }
        es: { label: Tocar riffs y solos, for: "riff, guitarra eléctrica, humbucker, bobina simple, guitarra solista" }
        pt: { label: Tocar riffs e solos, for: "riff, guitarra elétrica, humbucker, single coil, guitarra solo" }
      piano:
        en: { label: Play the piano, for: "weighted keys, hammer action, 88 key, digital piano, pianist, piano lessons" }
        de: { label: Klavier spielen, for: "hammermechanik, 88 tasten, digitalpiano, klavierunterricht, gewichtete tasten, pianist*" }
        fr: { label: Jouer du piano, for: "toucher lourd, 88 touches, piano numérique, touches lestées, pianiste" }
        es: { label: Tocar el piano, for: "teclas contrapesadas, 88 teclas, piano digital, acción de martillo, pianista" }
        pt: { label: Tocar piano, for: "teclas pesadas, 88 teclas, piano digital, ação de martelo, pianista" }
      rhythm:
        en: { label: Keep the rhythm, for: "drummer, drumming, percussion*, bassist, bass line, bassline, rhythm section" }
        de: { label: Den Rhythmus halten, for: "schlagzeuger*, drummer, percussion, bassist*" }
        fr: { label: Tenir le rythme, for: "batteur, percussion*, bassiste" }
        es: { label: Llevar el ritmo, for: "baterista, percusi*, bajista" }
        pt: { label: Marcar o ritmo, for: "baterista, percuss*, baixista" }
      ensemble:
        en: { label: Join an orchestra, for: "orchestra, school band, concert band, marching band, brass band, chamber music" }
        de: { label: Im Orchester spielen, for: "*orchester, bläserklasse, musikverein, kammermusik" }
        fr: { label: Jouer en orchestre, for: "orchestre, fanfare, musique de chambre" }
        es: { label: Tocar en una orquesta, for: "orquesta, banda de música, música de cámara" }
        pt: { label: Tocar em orquestra, for: "orquestra, banda marcial, fanfarra" }
      produce:
        en: { label: Make my own tracks, for: "beatmaking, beat making, daw, sequencer, sampler, sound design, music production" }
        de: { label: Eigene Tracks bauen, for: "daw, sequenzer, sampler, musikproduktion" }
        fr: { label: Produire mes morceaux, for: "mao, séquenceur, sampler, beatmaking" }
        es: { label: Producir mis temas, for: "daw, secuenciador, sampler, producción musical" }
        pt: { label: Produzir minhas faixas, for: "daw, sequenciador, sampler, produção musical" }
      tone:
        en: { label: Shape my sound, for: "overdrive, distortion, fuzz, true bypass, pedalboard, amp model*, tube amp, valve amp" }
        de: { label: Meinen Sound formen, for: "overdrive, verzerr*, fuzz, true bypass, röhrenverstärker" }
        fr: { label: Sculpter mon son, for: "overdrive, distorsion, fuzz, true bypass" }
        es: { label: Moldear mi sonido, for: "overdrive, distorsión, fuzz, true bypass" }
        pt: { label: Moldar meu timbre, for: "overdrive, distorção, fuzz, true bypass" }
      care:
        en: { label: Look after my instrument, for: "restring*, string set, clip on tuner, guitar polish, fretboard oil, valve oil, humidifier, guitar stand" }
        de: { label: Mein Instrument pflegen, for: "saitensatz, stimmgerät, griffbrettöl, ventilöl" }
        fr: { label: Entretenir mon instrument, for: "jeu de cordes, accordeur, huile pour pistons" }
        es: { label: Cuidar mi instrumento, for: "juego de cuerdas, afinador de pinza, aceite de pistones" }
        pt: { label: Cuidar do instrumento, for: "jogo de cordas, afinador de clipe, óleo para pistos" }
  music:
    kind: tick-any
    text: { en: "What music do you play?", de: "Welche Musik spielen Sie?", fr: "Quelle musique jouez-vous ?", es: "¿Qué música tocas?", pt: "Que música você toca?" }
    answers:
      rock:
        en: { label: Rock, for: "rock, punk, grunge, indie", ignore: "rock solid, rock maple, rock hard, rock steady" }
        de: { label: Rock, for: "rock, punk, grunge, hardrock, indie, rockmusik" }
        fr: { label: Rock, for: "rock, punk, grunge, indie" }
        es: { label: Rock, for: "rock, punk, grunge, indie" }
        pt: { label: Rock, for: "rock, punk, grunge, indie" }
      metal:
        en: { label: Metal, for: "heavy metal, for metal, metal players, djent, high gain, thrash, drop tuning, rock and metal, metalcore, death metal", likely: "and metal" }
        de: { label: Metal, for: "metal, djent, high gain, metalcore, thrash" }
        fr: { label: Metal, for: "heavy metal, djent, high gain, thrash, metalcore, death metal" }
        es: { label: Metal, for: "heavy metal, djent, alta ganancia, thrash, metalcore, death metal" }
        pt: { label: Metal, for: "heavy metal, djent, alto ganho, thrash, metalcore, death metal" }
      blues:
        en: { label: Blues and soul, for: "blues, bluesy, funk, soul music, gospel, motown" }
        de: { label: Blues und Soul, for: "blues, funk, soul, gospel" }
        fr: { label: Blues et soul, for: "blues, funk, soul, gospel" }
        es: { label: Blues y soul, for: "blues, funk, soul, góspel" }
        pt: { label: Blues e soul, for: "blues, soul, gospel" }
      jazz:
        en: { label: Jazz, for: "jazz, jazzy, bebop, big band, bossa nova" }
        de: { label: Jazz, for: "jazz*, bigband, big band" }
        fr: { label: Jazz, for: "jazz, manouche, big band" }
        es: { label: Jazz, for: "jazz, big band, bossa nova" }
        pt: { label: Jazz e bossa, for: "jazz, bossa nova, big band" }
      folk:
        en: { label: Folk and country, for: "folk, country music, bluegrass, americana, celtic, twang" }
        de: { label: Folk und Country, for: "folk, country, bluegrass, volksmusik, americana, irish" }
        fr: { label: Folk et country, for: "folk, country, bluegrass, celtique, americana" }
        es: { label: Folk y flamenco, for: "folk, flamenco, folclor*, country, bluegrass, ranchera, mariachi" }
        pt: { label: "Sertanejo, samba e MPB", for: "sertanejo, samba, mpb, pagode, forró, folk, country, fado" }
      classical:
        en: { label: Classical, for: "classical, orchestral, baroque, recital, conservatoire" }
        de: { label: Klassik, for: "klassik, klassische musik, barock*, konzertgitarre, orchester*" }
        fr: { label: Classique, for: "musique classique, guitare classique, conservatoire, baroque, orchestre, récital" }
        es: { label: Clásica, for: "música clásica, guitarra clásica, conservatorio, orquesta, barroco" }
        pt: { label: Clássica, for: "música clássica, erudit*, conservatório, orquestra, barroco" }
      electronic:
        en: { label: Pop and electronic, for: "pop music, edm, techno, hip hop, electronic music, synthwave, ambient music", likely: "ambient" }
        de: { label: Pop und Elektro, for: "popmusik, techno, hip hop, elektronische musik, edm, synthwave" }
        fr: { label: Pop et électro, for: "pop, techno, hip hop, musique électronique, edm, électro" }
        es: { label: Pop y electrónica, for: "pop, techno, hip hop, música electrónica, edm, reguetón" }
        pt: { label: Pop e eletrônica, for: "pop, techno, hip hop, música eletrônica, edm, synthwave" }
  where:
    kind: tick-any
    text: { en: "Where will you play?", de: "Wo spielen Sie?", fr: "Où jouerez-vous ?", es: "¿Dónde vas a tocar?", pt: "Onde você vai tocar?" }
    answers:
      home:
        en: { label: At home, for: "at home, home practice, bedroom, apartment, practice amp, living room" }
        de: { label: Zu Hause, for: "zu hause, zuhause, wohnzimmer, übungsverstärker" }
        fr: { label: À la maison, for: "à la maison, chez soi, appartement" }
        es: { label: En casa, for: "en casa, apartamento, práctica en casa" }
        pt: { label: Em casa, for: "em casa, apartamento, estudo em casa" }
      lessons:
        en: { label: In lessons, for: "lessons, student, classroom, music school, graded exams" }
        de: { label: Im Unterricht, for: "*unterricht, musikschule, schüler*" }
        fr: { label: En cours, for: "école de musique, élève, instrument d'étude" }
        es: { label: En clase, for: "clases, estudiante, escuela de música" }
        pt: { label: Nas aulas, for: "aulas, estudante, escola de música" }
      stage:
        en: { label: On stage, for: "stage, gigging, gigs, live performance, playing live, rehearsal", ignore: "gig bag, gain stage, output stage, preamp stage" }
        de: { label: Auf der Bühne, for: "bühne*, auftritt*, proberaum, live einsatz" }
        fr: { label: Sur scène, for: "scène, en concert, répétition" }
        es: { label: En el escenario, for: "escenario, en directo, en vivo, ensayo" }
        pt: { label: No palco, for: "palco, ao vivo, shows, ensaio" }
      studio:
        en: { label: In the studio, for: "studio, recording, session work" }
        de: { label: Im Studio, for: "studio, recording, aufnahmen" }
        fr: { label: En studio, for: "studio, enregistrement" }
        es: { label: En el estudio, for: "grabación, home studio, estudio de grabación" }
        pt: { label: No estúdio, for: "estúdio, gravação, home studio" }
      travel:
        en: { label: On the move, for: "busking, portable, battery powered, travel guitar, travel size*, for travel, travelling, traveling", likely: "travel*" }
        de: { label: Unterwegs, for: "reise*, unterwegs, straßenmusik*, batteriebetrieb" }
        fr: { label: En déplacement, for: "voyage, nomade, sur piles" }
        es: { label: De viaje, for: "viaje, portátil, a pilas" }
        pt: { label: Em viagens, for: "viagem, portátil, a pilha" }
  matters:
    kind: tick-any
    text: { en: "What matters most to you?", de: "Was ist Ihnen am wichtigsten?", fr: "Qu'est-ce qui compte le plus pour vous ?", es: "¿Qué es lo más importante para ti?", pt: "O que é mais importante para você?" }
    answers:
      easy:
        en: { label: Easy to play, for: "easy to play, low action, slim neck, easy on the fingers, free blowing, light gauge" }
        de: { label: Leicht spielbar, for: "leicht spielbar*, leicht bespielbar*, flache saitenlage, leichte ansprache" }
        fr: { label: Facile à jouer, for: "facile à jouer, action basse, manche fin" }
        es: { label: Fácil de tocar, for: "fácil de tocar, acción baja, mástil fino" }
        pt: { label: Fácil de tocar, for: "fácil de tocar, ação baixa, braço fino" }
      quiet:
        en: { label: Quiet practice, for: "headphone, silent practice, quiet practice, mesh head, low volume, practice mute" }
        de: { label: Leise üben, for: "kopfhörer*, leise üben, mesh fell*, silent" }
        fr: { label: Jouer sans déranger, for: "casque, silencieu*, peaux maillées, sourdine" }
        es: { label: Practicar en silencio, for: "auriculares, silencios*, parches de malla, sordina" }
        pt: { label: Estudar em silêncio, for: "fone de ouvido, silencios*, pele mesh, surdina" }
      small:
        en: { label: Suits small hands, for: "small hands, smaller hands, short scale, 3 4 size, 1 2 size, junior" }
        de: { label: Für kleine Hände, for: "kleine hände, shortscale, 3 4 größe, kindergitarre" }
        fr: { label: Pour petites mains, for: "petites mains, diapason court, taille 3 4" }
        es: { label: Para manos pequeñas, for: "manos pequeñas, escala corta, tamaño 3 4" }
        pt: { label: Para mãos pequenas, for: "mãos pequenas, escala curta, tamanho 3 4" }
      left:
        en: { label: Left-handed, for: "left handed, lefty, left hand model" }
        de: { label: Für Linkshänder, for: "linkshänder*, lefthand" }
        fr: { label: Pour gaucher, for: "gaucher, gauchère" }
        es: { label: Para zurdos, for: "zurdo, zurda" }
        pt: { label: Para canhotos, for: "canhoto, canhota" }
      kit:
        en: { label: Everything included, for: "starter pack, starter kit, outfit, everything you need, starter bundle", likely: "bundle" }
        de: { label: Alles dabei, for: "komplettset, starterset, bundle" }
        fr: { label: Tout compris, for: "pack complet, pack débutant, bundle" }
        es: { label: Todo incluido, for: "pack completo, pack de iniciación, kit completo" }
        pt: { label: Tudo incluído, for: "kit completo, kit iniciante" }
      plug:
        en: { label: Plugs in, for: "electro acoustic, acoustic electric, built in pickup, usb midi, bluetooth midi, line out" }
        de: { label: Anschließbar, for: "elektroakustisch*, mit tonabnehmer, usb midi" }
        fr: { label: Se branche, for: "électro acoustique, usb midi, sortie ligne" }
        es: { label: Se puede conectar, for: "electroacústic*, usb midi, salida de línea" }
        pt: { label: Dá para plugar, for: "eletroacústic*, usb midi, saída de linha" }
      durable:
        en: { label: Built to last, for: "durable, durability, built to last, made to last, hard wearing, hardwearing, heavy duty, rugged, sturdy, robust, reinforced, lifetime warranty, indestructible" }
        de: { label: Langlebig, for: "langlebig*, robust*, strapazierfähig*, stabile*, widerstandsfähig*, unverwüstlich*" }
        fr: { label: Fait pour durer, for: "robuste, robustesse, durabilité, fait pour durer, garantie à vie, résistant à l'usure" }
        es: { label: Duradero, for: "durader*, durabilidad, robust*, alta resistencia, muy resistente, reforzad*, garantía de por vida" }
        pt: { label: Durável, for: "durável, duráveis, durabilidade, robust*, alta resistência, muito resistente, reforçad*" }
  tone:
    kind: tick-any
    types: [guitars, drums, wind, strings, amps, accessories]
    text: { en: "What sound do you love?", de: "Welchen Klang mögen Sie?", fr: "Quel son aimez-vous ?", es: "¿Qué sonido te gusta?", pt: "De que som você gosta?" }
    answers:
      warm:
        en: { label: Warm and mellow, for: "warm, warmth, mellow, dark tone, round tone" }
        de: { label: Warm und weich, for: "warm, warme*, weicher klang" }
        fr: { label: Chaud et rond, for: "chaud, chaleureu*, son rond" }
        es: { label: Cálido y suave, for: "cálid*, calidez, sonido redondo" }
        pt: { label: Quente e suave, for: "quente, aveludad*, encorpad*" }
      bright:
        en: { label: Bright and clear, for: "bright, crisp, chime, chimey, articulate", likely: "sparkle" }
        de: { label: Hell und klar, for: "brillant*, heller klang, klarer klang" }
        fr: { label: Clair et brillant, for: "son brillant, cristallin*, son clair" }
        es: { label: Brillante y claro, for: "sonido brillante, cristalin*, nítid*" }
        pt: { label: Brilhante e claro, for: "som brilhante, cristalin*, timbre brilhante" }
      big:
        en: { label: Big and powerful, for: "punchy, projection, aggressive, booming, high output, powerful sound, powerful tone", likely: "powerful" }
        de: { label: Kräftig, for: "druckvoll*, kraftvoll*, durchsetzungsfähig*" }
        fr: { label: Puissant, for: "puissant*, projection, percutant*" }
        es: { label: Potente, for: "potente, proyección, pegada" }
        pt: { label: Potente, for: "potente, projeção, pegada" }
