# Computers, phones, tablets and their accessories.
name: { en: Computers and phones, de: Computer und Smartphones, fr: Informatique et téléphonie, es: Informática y móviles, pt: Informática e celulares }
about:
  en: "laptop, processor, ssd, ram, gpu, cpu, intel core, ryzen, smartphone, iphone, android, macbook, thunderbolt, magsafe, screen protector, refresh rate, motherboard, mechanical keyboard"
  de: "laptop, prozessor, arbeitsspeicher, ssd, grafikkarte, smartphone, iphone, handyhülle, betriebssystem"
  fr: "ordinateur, processeur, mémoire vive, ssd, carte graphique, smartphone, iphone, verre trempé"
  es: "ordenador, computadora, procesador, memoria ram, ssd, tarjeta gráfica, smartphone, iphone"
  pt: "computador, processador, memória ram, ssd, placa de vídeo, smartphone, iphone, celular"
types:
  computers:
    en: { label: Laptops and desktops, for: "laptop, macbook, chromebook, ultrabook, notebook pc, desktop pc, desktop computer, gaming pc, mini pc, all in one pc, imac, workstation, notebook computer, gaming laptop, gaming desktop, tower pc, barebone, thin client, rack server, tower server, mac mini" }
    de: { label: Laptops und PCs, for: "laptop, macbook, chromebook, gaming notebook, desktop pc, gaming pc, mini pc, imac, notebook, komplett pc, desktop computer, all in one pc" }
    fr: { label: Ordinateurs, for: "ordinateur portable, pc portable, ordinateur de bureau, pc gamer, mini pc, macbook, chromebook, unité centrale, ordinateur tout en un, pc de bureau, ordinateur fixe" }
    es: { label: Ordenadores, for: "ordenador portátil, ordenador de sobremesa, laptop, computadora, pc gaming, mini pc, macbook, computador, portátil gaming, pc de escritorio, pc gamer, notebook, pc sobremesa" }
    pt: { label: Notebooks e PCs, for: "notebook, computador, desktop, pc gamer, mini pc, macbook, chromebook, computador portátil, portátil gaming, computador de secretária, all in one" }
  phones:
    en: { label: Phones and tablets, for: "smartphone, mobile phone, cell phone, unlocked phone, iphone, ipad, android tablet, tablet pc, galaxy tab, e reader, tablet computer, kids tablet, flip phone, feature phone, cordless phone, ereader, smartwatch, smart watch, fitness tracker" }
    de: { label: Smartphones und Tablets, for: "smartphone, handy, iphone, ipad, tablet, ebook reader, mobiltelefon, seniorenhandy, klapphandy, schnurlostelefon" }
    fr: { label: Téléphones et tablettes, for: "smartphone, téléphone portable, iphone, ipad, tablette tactile, téléphone mobile, liseuse, montre connectée, téléphone fixe" }
    es: { label: Móviles y tabletas, for: "smartphone, teléfono móvil, celular, iphone, ipad, tablet, móvil libre, teléfono celular, tableta android, reloj inteligente, libro electrónico, tablet android, tablet infantil, tablet pc" }
    pt: { label: Celulares e tablets, for: "smartphone, celular, iphone, ipad, tablet, leitor digital, telemóvel, telemóveis, relógio inteligente, telefone sem fio" }
  monitors:
    en: { label: Monitors, for: "computer monitor, gaming monitor, portable monitor, ultrawide monitor, curved monitor, 4k monitor, monitor, lcd monitor, led monitor, touch monitor, computer screen" }
    de: { label: Monitore, for: "monitor, gaming monitor, pc bildschirm, curved monitor, monitore, *monitor, computerbildschirm", ignore: "studiomonitor" }
    fr: { label: Écrans, for: "écran pc, moniteur, écran gamer, écran incurvé, écran d'ordinateur, écran gaming, écran portable" }
    es: { label: Monitores, for: "monitor, monitores, monitor gaming, monitor curvo, pantalla para pc, monitor gamer" }
    pt: { label: Monitores, for: "monitor, monitores, monitor gamer, monitor curvo, ecrã para pc, monitor gaming" }
  peripherals:
    en: { label: "Keyboards, mice and more", for: "mechanical keyboard, wireless keyboard, gaming keyboard, keyboard, mouse, mouse pad, keycap, trackpad, webcam, game controller, stylus, printer, laptop stand, monitor arm, mice, trackball, mousepad, mouse mat, desk mat, wrist rest, numpad, keyboard switches, graphics tablet, drawing tablet, apple pencil, joystick, racing wheel, gamepad, document scanner, flatbed scanner, barcode scanner, ink cartridge, toner cartridge, printer ink, monitor stand, monitor mount, cooling pad, capture card, kvm switch" }
    de: { label: "Tastaturen, Mäuse und mehr", for: "*tastatur, maus, mauspad, webcam, gamepad, eingabestift, *drucker, laptopständer, tastaturen, mäuse, tastenkappen, grafiktablett, druckerpatrone*, tintenpatrone*, tonerkartusche, monitorhalterung, handballenauflage" }
    fr: { label: "Claviers, souris et périphériques", for: "clavier, souris, tapis de souris, webcam, manette, stylet, imprimante, cartouche d'encre, tablette graphique, repose poignet, support écran, support ordinateur, pavé numérique" }
    es: { label: "Teclados, ratones y más", for: "teclado, ratón, mouse, alfombrilla de ratón, webcam, gamepad, impresora, ratones, cámara web, cartucho de tinta, tableta gráfica, lápiz óptico, escáner, soporte para monitor, soporte para portátil, base para laptop, mando inalámbrico" }
    pt: { label: "Teclados, mouses e mais", for: "teclado, mouse, mousepad, webcam, gamepad, impressora, suporte para notebook, rato, tapete de rato, cartucho de tinta, tinteiro, mesa digitalizadora, suporte para monitor, controle sem fio, caneta touch" }
  components:
    en: { label: Components and networking, for: "graphics card, motherboard, cpu cooler, desktop processor, memory kit, internal ssd, external ssd, portable ssd, hard drive, flash drive, pc case, wifi router, wi fi router, mesh wifi, network switch, video card, dimm, sodimm, psu, atx power supply, case fan, liquid cooler, heatsink, thermal paste, sound card, network card, wifi adapter, wifi extender, access point, modem, powerline adapter, ethernet switch, nas drive, usb stick, drive enclosure, optical drive, desktop memory, laptop memory, internal hdd, external hdd" }
    de: { label: Komponenten und Netzwerk, for: "grafikkarte, mainboard, cpu kühler, festplatte, externe ssd, usb stick, pc gehäuse, wlan router, grafikkarten, prozessor, arbeitsspeicher, festplatten, pc netzteil, gehäuselüfter, wärmeleitpaste, wasserkühlung, wlan repeater" }
    fr: { label: Composants et réseau, for: "carte graphique, carte mère, ventirad, disque dur, ssd externe, clé usb, boîtier pc, routeur, processeur, barrette mémoire, mémoire ram, alimentation pc, pâte thermique, watercooling, carte réseau, répéteur wifi" }
    es: { label: Componentes y redes, for: "tarjeta gráfica, placa base, disco duro, ssd externo, memoria usb, caja pc, router wifi, procesador intel, procesador amd, memoria ram, tarjeta de video, placa de video, tarjeta madre, placa madre, fuente de poder, disco rígido, pendrive, pasta térmica, gabinete gamer, repetidor wifi" }
    pt: { label: Componentes e redes, for: "placa de vídeo, placa mãe, water cooler, hd externo, ssd externo, pen drive, gabinete gamer, roteador, processador intel, processador amd, memória ram, placa gráfica, fonte atx, disco rígido, disco externo, pendrive, pen usb, pasta térmica, repetidor wi fi" }
  cases:
    en: { label: Cases and screen protection, for: "phone case, iphone case, ipad case, tablet case, macbook case, laptop case, laptop sleeve, phone cover, wallet case, magsafe case, clear case, case for iphone, case for samsung, pro case, pro max case, screen protector, galaxy case, pixel case, samsung case, silicone case, bumper case, folio case, flip case, keyboard case, kindle case, tablet cover, ipad cover, tablet sleeve, laptop skin, phone skin, lens protector, privacy filter, phone grip, phone strap, phone lanyard" }
    de: { label: Hüllen und Displayschutz, for: "handyhülle*, schutzhülle*, iphone hülle, hülle für iphone, laptophülle, panzerglas, displayschutz*, tablethülle*, silikonhülle*, klapphülle*, schutzglas, schutzfolie, handykette" }
    fr: { label: Coques et protections, for: "coque, coque iphone, coque pour iphone, étui téléphone, housse ordinateur, protection d'écran, verre trempé, film protecteur, étui tablette, étui iphone, housse tablette" }
    es: { label: Fundas y protectores, for: "funda para móvil, funda iphone, funda para iphone, carcasa, funda para portátil, protector de pantalla, funda para celular, funda para tablet, funda para laptop, forro para celular, mica de cristal, vidrio templado, cristal templado" }
    pt: { label: Capas e películas, for: "capinha, capa para celular, capa para iphone, capa iphone, capa para notebook, película, capa para telemóvel, capa para tablet, capa para ipad, capa para portátil, protetor de ecrã, protetor de tela" }
  charging:
    en: { label: "Chargers, cables and mounts", for: "wall charger, usb charger, usb c charger, wireless charger, car charger, phone charger, laptop charger, power bank, charging cable, usb c cable, lightning cable, hdmi cable, usb hub, usb c hub, docking station, phone mount, phone holder, phone stand, powerbank, portable charger, gan charger, magsafe charger, charging pad, charging dock, charging stand, charging station, power adapter, ac adapter, usb cable, usb adapter, usb c adapter, hdmi adapter, displayport cable, thunderbolt cable, ethernet cable, patch cable, tablet stand, tablet holder, laptop battery, phone battery" }
    de: { label: "Ladegeräte, Kabel und Halter", for: "usb ladegerät, ladekabel, powerbank, usb c kabel, hdmi kabel, usb hub, dockingstation, handyhalterung, schnellladegerät, usb netzteil, usb kabel, netzwerkkabel, lan kabel, handyständer, tablethalterung" }
    fr: { label: "Chargeurs, câbles et supports", for: "chargeur usb, chargeur sans fil, chargeur secteur, batterie externe, câble usb, câble hdmi, hub usb, support téléphone, chargeur rapide, chargeur induction, câble de charge, câble lightning, câble ethernet, adaptateur secteur, adaptateur usb, station d'accueil" }
    es: { label: "Cargadores, cables y soportes", for: "cargador usb, cargador inalámbrico, cargador de pared, batería externa, power bank, cable usb, hub usb, soporte para móvil, cargador rápido, cargador para celular, cargador para laptop, cable de carga, cable hdmi, cable lightning, cable de red, adaptador usb, soporte para celular" }
    pt: { label: "Carregadores, cabos e suportes", for: "carregador usb, carregador sem fio, carregador portátil, power bank, cabo usb, cabo hdmi, hub usb, suporte para celular, carregador de parede, carregador turbo, carregador veicular, bateria externa, cabo lightning, cabo de rede, adaptador usb, suporte para telemóvel" }
questions:
  computing:
    kind: tick-any
    types: [computers, phones, monitors, peripherals, components]
    text: { en: "What will you use it for?", de: "Wofür möchten Sie es nutzen?", fr: "Quel usage en ferez-vous ?", es: "¿Para qué lo vas a usar?", pt: "Para que você vai usar?" }
    answers:
      everyday:
        en: { label: Browsing and everyday tasks, for: "browsing, everyday tasks, everyday computing, everyday use, social media, web surfing, basic tasks, home use, online shopping, emails and, checking email", likely: "email" }
        de: { label: Surfen und Alltag, for: "surfen, alltag*, e mails, social media, online shopping, im internet, privatgebrauch" }
        fr: { label: Internet et quotidien, for: "navigation web, quotidien*, e mails, réseaux sociaux, surfer, usage familial, tâches courantes" }
        es: { label: Navegar y día a día, for: "navegar, uso diario, día a día, redes sociales, correo electrónico, tareas cotidianas, uso doméstico" }
        pt: { label: Internet e dia a dia, for: "navegar, dia a dia, uso diário, redes sociais, e mails, tarefas diárias, uso doméstico" }
      work:
        en: { label: Office work, for: "business, office, productivity, spreadsheet, work from home, working from home, remote work, video calls, conferenc*, microsoft excel", likely: "multitask*, excel", ignore: "business days" }
        de: { label: Büroarbeit, for: "büro*, office, homeoffice, business, videokonferenz*, tabellenkalkulation, produktivität, excel" }
        fr: { label: Bureautique, for: "bureautique, télétravail, productivité, visioconférence, tableur, professionnel*, excel, réunions en ligne" }
        es: { label: Trabajo de oficina, for: "oficina, ofimática, teletrabajo, productividad, videollamada, hojas de cálculo, negocios, home office, excel" }
        pt: { label: Trabalho, for: "escritório, home office, produtividade, planilha, videochamada, folhas de cálculo, teletrabalho, empresarial, excel" }
      study:
        en: { label: Studying, for: "student, school, college, university, homework, note taking, classroom, lectures", ignore: "old school" }
        de: { label: Schule und Studium, for: "schule, studium, student*, schüler*, uni, hausaufgaben, vorlesung*, mitschrift*" }
        fr: { label: Études, for: "étudiant, école, études, prise de notes, scolaire, université, lycée, devoirs" }
        es: { label: Estudiar, for: "estudiante, estudiar, universidad, colegio, apuntes, escuela, tareas escolares, clases en línea" }
        pt: { label: Estudos, for: "estudante, estudos, estudar, faculdade, escola, universidade, aulas, trabalhos escolares" }
      gaming:
        en: { label: Gaming, for: "gaming, gamer, esports, geforce rtx, ray tracing, 144hz, 165hz, 240hz, g sync, freesync, play games, playing games, aaa games, latest games, video games, pc games", likely: "games" }
        de: { label: Gaming, for: "gaming*, gamer, zocken, esport, geforce rtx, 144hz, raytracing, 165hz, 240hz, g sync, freesync" }
        fr: { label: Jeux vidéo, for: "gaming, gamer, jeux vidéo, esport, geforce rtx, 144hz, ray tracing, 165hz, 240hz, g sync, freesync" }
        es: { label: Videojuegos, for: "gaming, gamer, videojuego, esports, geforce rtx, 144hz, ray tracing, 165hz, 240hz, g sync, freesync" }
        pt: { label: Jogos, for: "gamer, games, jogos, esports, geforce rtx, 144hz, ray tracing, 165hz, 240hz, g sync, freesync" }
      creative:
        en: { label: "Photo, video and design", for: "video editing, photo editing, content creat*, graphic design, photoshop, color accura*, colour accura*, adobe rgb, music production, digital art, cad, for creators, 3d rendering, video rendering", likely: "creator, rendering, dci p3" }
        de: { label: "Foto, Video und Design", for: "videoschnitt, bildbearbeitung, videobearbeitung, creator, rendering, grafikdesign, photoshop, adobe rgb, farbtreu*, musikproduktion, cad" }
        fr: { label: "Photo, vidéo et création", for: "montage vidéo, retouche photo, créateur, graphisme, création de contenu, photoshop, adobe rgb, rendu 3d, cao" }
        es: { label: "Foto, vídeo y diseño", for: "edición de vídeo, edición de fotos, diseño gráfico, creador*, renderizado, photoshop, adobe rgb, producción musical, cad" }
        pt: { label: "Foto, vídeo e design", for: "edição de vídeo, edição de fotos, design gráfico, criador*, renderização, photoshop, adobe rgb, produção musical, cad" }
      coding:
        en: { label: Programming and data, for: "programmer, coding, software development, machine learning, virtual machine, data science, compiling, for programming, programming and, for developers, software developer", likely: "programming, developer" }
        de: { label: Programmieren, for: "programmieren, entwickler*, softwareentwicklung, virtuelle maschinen, machine learning, data science" }
        fr: { label: Programmation, for: "programmation, développeur, coder, machines virtuelles, machine learning, data science" }
        es: { label: Programación, for: "programación, programador*, desarrollador*, máquinas virtuales, machine learning, ciencia de datos" }
        pt: { label: Programação, for: "programação, programador*, desenvolvedor*, máquinas virtuais, machine learning, ciência de dados" }
      films:
        en: { label: Films and series, for: "movie, netflix, binge watch*, dolby vision, watching videos, tv shows, video streaming, home entertainment", likely: "entertainment" }
        de: { label: Filme und Serien, for: "filme, serien, netflix, dolby vision, videostreaming", likely: "entertainment" }
        fr: { label: Films et séries, for: "films, netflix, dolby vision, streaming vidéo", likely: "divertissement" }
        es: { label: Películas y series, for: "películas, netflix, dolby vision, ver series", likely: "entretenimiento" }
        pt: { label: Filmes e séries, for: "filmes, netflix, dolby vision, ver séries", likely: "entretenimento" }
  device:
    kind: tick-any
    strict: true
    types: [monitors, peripherals, cases, charging]
    text: { en: "Which devices do you use?", de: "Welche Geräte nutzen Sie?", fr: "Quels appareils utilisez-vous ?", es: "¿Qué dispositivos usas?", pt: "Quais aparelhos você usa?" }
    answers:
      iphone:
        en: { label: iPhone, for: "iphone, ios, magsafe, mfi, lightning cable, lightning connector, lightning port, to lightning", likely: "lightning" }
        de: { label: iPhone, for: "iphone*, ios, magsafe, lightning kabel, lightning anschluss" }
        fr: { label: iPhone, for: "iphone, ios, magsafe, câble lightning, port lightning" }
        es: { label: iPhone, for: "iphone, ios, magsafe, cable lightning, puerto lightning" }
        pt: { label: iPhone, for: "iphone, ios, magsafe, cabo lightning, entrada lightning" }
      android:
        en: { label: Android, for: "android, samsung galaxy, google pixel, oneplus, xiaomi, motorola, galaxy s2*, galaxy tab, galaxy z, galaxy note", likely: "galaxy" }
        de: { label: Android, for: "android, galaxy, google pixel, xiaomi, oneplus" }
        fr: { label: Android, for: "android, galaxy, google pixel, xiaomi, oneplus" }
        es: { label: Android, for: "android, galaxy, google pixel, xiaomi, motorola" }
        pt: { label: Android, for: "android, galaxy, xiaomi, motorola, moto g" }
      ipad:
        en: { label: iPad, for: "ipad, ipados, apple pencil" }
        de: { label: iPad, for: "ipad, ipados, apple pencil" }
        fr: { label: iPad, for: "ipad, ipados, apple pencil" }
        es: { label: iPad, for: "ipad, ipados, apple pencil" }
        pt: { label: iPad, for: "ipad, ipados, apple pencil" }
      mac:
        en: { label: Mac, for: "mac, macbook, macos, imac, os x" }
        de: { label: Mac, for: "mac, macbook, macos, imac" }
        fr: { label: Mac, for: "mac, macbook, macos, imac" }
        es: { label: Mac, for: "mac, macbook, macos, imac" }
        pt: { label: Mac, for: "mac, macbook, macos, imac" }
      windows:
        en: { label: Windows PC, for: "windows, for pc, pc and mac, pc gaming, thinkpad, surface pro, dell xps" }
        de: { label: Windows-PC, for: "windows, für pc, thinkpad, surface pro" }
        fr: { label: PC Windows, for: "windows, pour pc, thinkpad, surface pro" }
        es: { label: PC con Windows, for: "windows, para pc, thinkpad, surface pro" }
        pt: { label: PC com Windows, for: "windows, para pc, thinkpad, pc gamer" }
      console:
        en: { label: Games console, for: "playstation, ps5, ps4, xbox, nintendo, steam deck" }
        de: { label: Spielkonsole, for: "playstation, ps5, xbox, nintendo, steam deck, ps4, spielekonsole*" }
        fr: { label: Console de jeux, for: "playstation, ps5, xbox, nintendo, steam deck, ps4, console de jeu" }
        es: { label: Consola, for: "playstation, ps5, xbox, nintendo, steam deck, ps4, videoconsola" }
        pt: { label: Console, for: "playstation, ps5, xbox, nintendo, steam deck, ps4, videogame" }
  case-needs:
    kind: tick-any
    types: [cases]
    text: { en: "What would you like from your case or protector?", de: "Was soll Ihr Schutz können?", fr: "Qu'attendez-vous de votre protection ?", es: "¿Qué buscas en tu funda o protector?", pt: "O que você procura na capa ou película?" }
    answers:
      drops:
        en: { label: Drop protection, for: "drop protection, drop tested, shockproof, rugged, military grade, mil std, impact protection, shock absorb*, drop my phone, clumsy" }
        de: { label: Sturzschutz, for: "stoßfest*, fallschutz, sturzschutz, militärstandard, stoßdämpf*, shockproof, mil std" }
        fr: { label: Protection antichoc, for: "antichoc, chute, renforcé*, norme militaire, absorbe les chocs, mil std" }
        es: { label: Protección contra caídas, for: "antigolpes, caída, reforzad*, grado militar, antichoque, uso rudo, mil std" }
        pt: { label: Proteção contra quedas, for: "anti impacto, antichoque, queda, reforçad*, grau militar, mil std" }
      slim:
        en: { label: A slim fit, for: "slim, ultra thin, minimalist, no bulk, barely there, super thin, thin profile, thin case, thin design", likely: "thin" }
        de: { label: Schlanke Form, for: "dünn*, ultradünn*, schlank*, slim" }
        fr: { label: Finesse, for: "ultra fin*, mince, slim, coque fine" }
        es: { label: Diseño fino, for: "ultrafin*, delgad*, slim, funda fina" }
        pt: { label: Formato fino, for: "ultrafin*, slim, capa fina" }
      clear:
        en: { label: See-through, for: "transparent, anti yellow*, see through, translucent, clear case, crystal clear, clear back, clear cover, clear design", likely: "clear" }
        de: { label: Transparent, for: "transparent*, durchsichtig*, clear" }
        fr: { label: Transparence, for: "transparent*, translucide, anti jaunissement" }
        es: { label: Transparente, for: "transparente, translúcid*, antiamarilleo" }
        pt: { label: Transparente, for: "transparente, translúcid*, não amarela" }
      magnetic:
        en: { label: Magnetic attachment, for: "magsafe, qi2, built in magnets, magnetic ring, magnetic mount*, magnetic charg*, magnetic case, magnetic attach*", likely: "magnetic" }
        de: { label: Magnethalterung, for: "magsafe, magnet*, qi2" }
        fr: { label: Fixation magnétique, for: "magsafe, magnétique, aimant*" }
        es: { label: Sujeción magnética, for: "magsafe, magnétic*, imán" }
        pt: { label: Encaixe magnético, for: "magsafe, magnétic*, ímã" }
      cards:
        en: { label: Room for cards, for: "wallet, card holder, card slot, cardholder, holds cards" }
        de: { label: Platz für Karten, for: "kartenfach, kartenfächer, wallet, kartenhalter" }
        fr: { label: Porte-cartes, for: "porte cartes, portefeuille, rangement cartes" }
        es: { label: Tarjetero, for: "tarjetero, cartera, ranura para tarjetas" }
        pt: { label: Porta-cartões, for: "porta cartão, porta cartões, carteira" }
      stand:
        en: { label: Built-in stand, for: "kickstand, built in stand, ring holder, folio stand, multiple viewing angles", likely: "viewing angles" }
        de: { label: Standfunktion, for: "standfunktion, ständer, ringhalter" }
        fr: { label: Support intégré, for: "béquille, support intégré, fonction support" }
        es: { label: Soporte integrado, for: "soporte integrado, función soporte, con soporte" }
        pt: { label: Suporte integrado, for: "suporte integrado, com suporte, função suporte" }
      privacy:
        en: { label: Screen privacy, for: "anti spy, prying eyes, privacy screen, privacy filter, privacy glass, privacy protect*", likely: "privacy" }
        de: { label: Blickschutz, for: "blickschutz*, sichtschutz*, privacy" }
        fr: { label: Confidentialité, for: "confidentialité, anti espion, privacy" }
        es: { label: Privacidad, for: "privacidad, antiespía, anti espía" }
        pt: { label: Privacidade, for: "privacidade, anti espião, anti spy" }
  job:
    kind: tick-any
    broad: true
    text: { en: "What should it do for you?", de: "Wofür brauchen Sie es?", fr: "À quoi doit-il vous servir ?", es: "¿Para qué lo necesitas?", pt: "Para que você precisa?" }
    answers:
      compute:
        en: { label: Run my programs, for: "windows 11 home, windows 11 pro, chromeos, ultrabook, desktop pc, mini pc, this laptop, boots up" }
        de: { label: Meine Programme ausführen, for: "windows 11 home, windows 11 pro, ultrabook, desktop pc, mini pc" }
        fr: { label: Faire tourner mes logiciels, for: "windows 11 famille, windows 11 pro, ultrabook, pc de bureau" }
        es: { label: Ejecutar mis programas, for: "windows 11 home, windows 11 pro, ultrabook, sobremesa" }
        pt: { label: Rodar meus programas, for: "windows 11 home, windows 11 pro, ultrabook, mini pc" }
      touch:
        en: { label: Keep me in touch, for: "dual sim, esim, sim free, unlocked phone, this phone, video chat", likely: "webcam" }
        de: { label: In Kontakt halten, for: "dual sim, esim, ohne simlock, videotelefonie", likely: "webcam" }
        fr: { label: Rester en contact, for: "double sim, esim, débloqué, appels vidéo", likely: "webcam" }
        es: { label: Mantenerme en contacto, for: "dual sim, esim, móvil libre, liberado", likely: "webcam" }
        pt: { label: Me manter em contato, for: "dual chip, esim, desbloqueado, dual sim", likely: "webcam" }
      screen:
        en: { label: Give more screen space, for: "second screen, second monitor, dual monitor, ultrawide, portable monitor, this monitor, vesa, screen real estate" }
        de: { label: Mehr Bildfläche bieten, for: "zweiter bildschirm, ultrawide, vesa" }
        fr: { label: Agrandir mon affichage, for: "second écran, double écran, ultrawide, vesa" }
        es: { label: Darme más pantalla, for: "segunda pantalla, ultrapanorámico, ultrawide, vesa" }
        pt: { label: Dar mais tela, for: "segunda tela, ultrawide, vesa" }
      type:
        en: { label: Type and click, for: "keycaps, mechanical keyboard, wireless keyboard, mouse, trackball, typing, scroll wheel" }
        de: { label: Tippen und klicken, for: "tastenkappen, mechanische tastatur, maus, tippgefühl" }
        fr: { label: Taper et cliquer, for: "clavier mécanique, clavier sans fil, souris, frappe" }
        es: { label: Escribir y hacer clic, for: "teclado mecánico, teclado inalámbrico, ratón, mouse" }
        pt: { label: Digitar e clicar, for: "teclado mecânico, teclado sem fio, mouse, digitação" }
      charge:
        en: { label: Charge my devices, for: "wall charger, power bank, charging cable, charging pad, car charger, charging station, charges my" }
        de: { label: Geräte laden, for: "ladegerät, powerbank, ladekabel, ladestation" }
        fr: { label: Recharger mes appareils, for: "chargeur secteur, batterie externe, câble de charge" }
        es: { label: Cargar mis dispositivos, for: "cargador de pared, batería externa, cable de carga" }
        pt: { label: Carregar meus aparelhos, for: "carregador de parede, power bank, carregador portátil" }
      protect:
        en: { label: Protect my device, for: "phone case, protective case, screen protector, laptop sleeve, raised edges, protects my, tempered glass protector, tempered glass screen", likely: "tempered glass" }
        de: { label: Mein Gerät schützen, for: "*hülle, displayschutz*, panzerglas, schutzfolie" }
        fr: { label: Protéger mon appareil, for: "coque, housse, verre trempé, protection d'écran" }
        es: { label: Proteger mi dispositivo, for: "funda, protector de pantalla, cristal templado" }
        pt: { label: Proteger meu aparelho, for: "capa, capinha, película" }
      store:
        en: { label: Store and back up, for: "external drive, external ssd, portable ssd, flash drive, external hard drive, nas, back up my, backups" }
        de: { label: Speichern und sichern, for: "externe festplatte, externe ssd, usb stick, datensicherung" }
        fr: { label: Stocker et sauvegarder, for: "disque dur externe, ssd externe, clé usb, sauvegarde" }
        es: { label: Guardar y hacer copias, for: "disco duro externo, ssd externo, memoria usb, copia de seguridad" }
        pt: { label: Guardar e fazer backup, for: "hd externo, ssd externo, pen drive, backup" }
      connect:
        en: { label: Connect everything, for: "docking station, usb hub, usb c hub, router, mesh wifi, range extender, extra ports" }
        de: { label: Alles verbinden, for: "dockingstation, usb hub, router, repeater" }
        fr: { label: Tout connecter, for: "station d'accueil, hub usb, routeur, répéteur" }
        es: { label: Conectarlo todo, for: "estación de acoplamiento, hub usb, router, repetidor" }
        pt: { label: Conectar tudo, for: "dock station, hub usb, roteador, repetidor" }
  computing-priorities:
    kind: tick-any
    types: [computers, phones, monitors, components]
    text: { en: "What matters most to you?", de: "Worauf kommt es Ihnen besonders an?", fr: "Qu'est-ce qui compte le plus pour vous ?", es: "¿Qué es lo más importante para ti?", pt: "O que é mais importante para você?" }
    answers:
      speed:
        en: { label: Top speed, for: "high performance, flagship, core i7, core i9, ultra 7, ultra 9, ryzen 7, ryzen 9, 32gb ram, 64gb ram, overclock*, demanding tasks, blazing fast" }
        de: { label: Hohe Leistung, for: "leistungsstark*, high end, core i7, core i9, ryzen 7, ryzen 9" }
        fr: { label: Puissance, for: "haute performance, puissant*, core i7, core i9, ryzen 7, ryzen 9" }
        es: { label: Máxima potencia, for: "alto rendimiento, gama alta, core i7, core i9, ryzen 7, ryzen 9" }
        pt: { label: Alto desempenho, for: "alto desempenho, topo de linha, core i7, core i9, ryzen 7, ryzen 9" }
      battery:
        en: { label: Long battery life, for: "long battery life, all day battery, long lasting battery, big battery, lasts all day, 5000mah, 6000mah, two day battery" }
        de: { label: Lange Akkulaufzeit, for: "lange akkulaufzeit, großer akku, ausdauernd*, 5000 mah" }
        fr: { label: Grande autonomie, for: "longue autonomie, grande autonomie, toute la journée, 5000 mah" }
        es: { label: Mucha batería, for: "gran autonomía, larga duración, todo el día, 5000 mah" }
        pt: { label: Bateria duradoura, for: "longa duração, o dia todo, grande autonomia, 5000mah" }
      portable:
        en: { label: Easy to carry, for: "lightweight, thin and light, ultraportable, ultra thin, ultralight, ultrabook, portable", likely: "compact" }
        de: { label: Leicht mitzunehmen, for: "ultraleicht*, kompakt*, geringes gewicht, ultrabook" }
        fr: { label: Facile à emporter, for: "léger, ultraportable, ultra fin, compact" }
        es: { label: Fácil de llevar, for: "liger*, ultrafino, ultraligero, compact*" }
        pt: { label: Fácil de levar, for: "leve, ultrafino, compact*, ultrabook" }
      screen:
        en: { label: A great screen, for: "oled, amoled, retina, 4k display, 4k uhd, qhd, mini led, hdr display, 120hz, wide color, wide colour" }
        de: { label: Erstklassiges Display, for: "oled, amoled, retina, uhd, wqhd, 120 hz" }
        fr: { label: Bel écran, for: "oled, amoled, retina, uhd, qhd, 120 hz" }
        es: { label: Buena pantalla, for: "oled, amoled, retina, uhd, qhd, 120 hz" }
        pt: { label: Ótima tela, for: "oled, amoled, retina, uhd, qhd, 120hz" }
      camera:
        en: { label: A great camera, for: "optical zoom, telephoto, periscope, night mode, triple camera, pro camera, 48mp, 50mp, 108mp, 200mp, great photos" }
        de: { label: Starke Kamera, for: "optischer zoom, teleobjektiv, nachtmodus, triple kamera, 50 mp" }
        fr: { label: Belles photos, for: "zoom optique, téléobjectif, mode nuit, triple capteur, 50 mp" }
        es: { label: Buena cámara, for: "zoom óptico, teleobjetivo, modo noche, triple cámara, 50 mp" }
        pt: { label: Ótima câmera, for: "zoom óptico, teleobjetiva, modo noturno, câmera tripla, 50mp" }
      storage:
        en: { label: Lots of storage, for: "1tb, 2tb, 4tb, 8tb, 1 tb, 2 tb, expandable storage, lots of storage" }
        de: { label: Viel Speicher, for: "1tb, 2tb, 1 tb, 2 tb, erweiterbarer speicher" }
        fr: { label: Grand stockage, for: "1 to, 2 to, 1to, 2to, stockage extensible" }
        es: { label: Mucho almacenamiento, for: "1tb, 2tb, 1 tb, 2 tb, almacenamiento ampliable" }
        pt: { label: Muito armazenamento, for: "1tb, 2tb, 1 tb, 2 tb, armazenamento expansível" }
      touch:
        en: { label: Touch and pen input, for: "touchscreen, touch screen, stylus, convertible, s pen, apple pencil, 2 in 1 laptop", likely: "2 in 1" }
        de: { label: Touch und Stift, for: "touchscreen, eingabestift, convertible, 2 in 1" }
        fr: { label: Tactile et stylet, for: "écran tactile, stylet, convertible, 2 en 1" }
        es: { label: Táctil y lápiz, for: "pantalla táctil, lápiz, convertible, 2 en 1" }
        pt: { label: Toque e caneta, for: "touchscreen, caneta, 2 em 1, sensível ao toque" }
  accessory-features:
    kind: tick-any
    types: [peripherals, charging]
    text: { en: "Which features would help you?", de: "Welche Eigenschaften wären hilfreich?", fr: "Quelles fonctions vous seraient utiles ?", es: "¿Qué funciones te serían útiles?", pt: "Quais recursos seriam úteis?" }
    answers:
      wireless:
        en: { label: Wireless, for: "wireless, bluetooth, cordless, qi, qi2, magsafe", against: "wired only, wired keyboard, wired mouse" }
        de: { label: Kabellos, for: "kabellos*, wireless, bluetooth, qi, induktiv*" }
        fr: { label: Sans fil, for: "sans fil, bluetooth, qi, induction" }
        es: { label: Inalámbrico, for: "inalámbric*, bluetooth, qi, sin cables" }
        pt: { label: Sem fio, for: "sem fio, wireless, bluetooth, indução" }
      fast:
        en: { label: Fast charging, for: "fast charg*, quick charge, power delivery, gan, 65w, 100w, 140w, rapid charg*" }
        de: { label: Schnellladen, for: "schnelllad*, power delivery, gan, 65w, 100w" }
        fr: { label: Charge rapide, for: "charge rapide, power delivery, gan, 65w, 100w" }
        es: { label: Carga rápida, for: "carga rápida, power delivery, gan, 65w, 100w" }
        pt: { label: Carga rápida, for: "carregamento rápido, turbo, power delivery, gan, 65w" }
      multi:
        en: { label: Several devices at once, for: "multi device, multiple devices, multiport, multi port, 3 in 1, dual port, 4 port, kvm, easy switch" }
        de: { label: Mehrere Geräte zugleich, for: "mehrere geräte, multiport, multi device, 3 in 1" }
        fr: { label: Plusieurs appareils, for: "plusieurs appareils, multiport, multi appareils, 3 en 1" }
        es: { label: Varios dispositivos, for: "varios dispositivos, multidispositivo, multipuerto, 3 en 1" }
        pt: { label: Vários aparelhos, for: "vários dispositivos, multidispositivo, múltiplas portas, 3 em 1" }
      travel:
        en: { label: Good for travel, for: "travel*, portable, foldable, pocket size*, on the go", likely: "compact", ignore: "key travel, travel distance, pre travel, total travel, mm travel" }
        de: { label: Reisetauglich, for: "reise*, unterwegs, faltbar*, kompakt*" }
        fr: { label: Pratique en voyage, for: "voyage, nomade, pliable, compact*" }
        es: { label: Para viajar, for: "viaje, portátil, plegable, compact*" }
        pt: { label: Bom para viagem, for: "viage*, portátil, dobrável, compact*" }
      ergonomic:
        en: { label: Kind to wrists, for: "ergonomic, wrist rest, palm rest, vertical mouse, split keyboard, rsi, wrist pain, carpal tunnel" }
        de: { label: Ergonomisch, for: "ergonomisch*, handballenauflage, vertikale maus" }
        fr: { label: Ergonomique, for: "ergonomique, repose poignet, souris verticale" }
        es: { label: Ergonómico, for: "ergonómic*, reposamuñecas, ratón vertical" }
        pt: { label: Ergonômico, for: "ergonômic*, apoio de pulso, mouse vertical" }
      quiet:
        en: { label: Quiet keys and clicks, for: "silent, quiet, low noise, noiseless" }
        de: { label: Leise Tasten, for: "leise*, geräuscharm*, lautlos*, silent" }
        fr: { label: Touches silencieuses, for: "silencieu*, silent" }
        es: { label: Teclas silenciosas, for: "silencios*, silent" }
        pt: { label: Teclas silenciosas, for: "silencios*, silent" }
  matters:
    kind: tick-any
    types: [computers, phones, monitors, peripherals, components, charging]
    text: { en: "What else matters to you?", de: "Was ist Ihnen sonst wichtig?", fr: "Qu'est-ce qui compte aussi pour vous ?", es: "¿Qué más te importa?", pt: "O que mais importa para você?" }
    answers:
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
      weather:
        en: { label: Water-resistant, for: "waterproof, water resistant, weatherproof, weather resistant, splash proof, water repellent, rainproof, ip67, ip68, ipx7" }
        de: { label: Wasserfest, for: "wasserdicht*, wasserfest*, wasserabweisend*, wetterfest*, spritzwassergeschützt*, ip67, ip68" }
        fr: { label: Résistant à l'eau, for: "étanche, imperméable, résistant* à l'eau, déperlant*, waterproof, ip67, ip68" }
        es: { label: Resistente al agua, for: "impermeable, resistente al agua, sumergible, a prueba de agua, ip67, ip68" }
        pt: { label: Resistente à água, for: "impermeáve*, resistente à água, à prova d'água, ip67, ip68" }
      energy:
        en: { label: Low running costs, for: "energy efficient, energy saving, low energy, low consumption, low running cost, energy star, eco mode, economical" }
        de: { label: Sparsam im Betrieb, for: "energiespar*, stromspar*, energieeffizient*, geringer verbrauch, sparsam im verbrauch" }
        fr: { label: Économe, for: "économe, basse consommation, faible consommation, économie d'énergie, mode éco" }
        es: { label: Bajo consumo, for: "bajo consumo, ahorro de energía, ahorro energético, eficiencia energética, modo eco" }
        pt: { label: Baixo consumo, for: "baixo consumo, economia de energia, eficiência energética, selo procel, modo eco" }
      eco:
        en: { label: Eco-friendly, for: "eco friendly, environmentally friendly, sustainable, sustainably, recycled, upcycled, biodegradable, compostable, carbon neutral, fsc, low impact materials, planet friendly", ignore: "can be recycled" }
        de: { label: Nachhaltig, for: "umweltfreundlich*, umweltschonend*, recycelt*, upcycling, biologisch abbaubar*, kompostierbar*, klimaneutral*, fsc, nachhaltig produziert*, nachhaltig hergestellt*, nachhaltige*, nachhaltigkeit", ignore: "recycelt werden" }
        fr: { label: Écoresponsable, for: "écoresponsable, éco responsable, écologique, recyclé*, upcyclé*, biodégradable, compostable, éco conçu*, fsc", ignore: "être recyclé*" }
        es: { label: Sostenible, for: "sostenible, sustentable, eco friendly, reciclad*, biodegradable, compostable, fsc", ignore: "ser reciclad*" }
        pt: { label: Sustentável, for: "sustentável, sustentáveis, ecológic*, reciclad*, biodegradáve*, compostáve*, reflorestamento, fsc", ignore: "ser reciclad*" }
