# Cameras, lenses, drones and photo and video gear.
name: { en: Cameras, de: Foto und Video, fr: Photo et vidéo, es: Fotografía y vídeo, pt: Foto e vídeo }
about:
  en: "mirrorless, dslr, aperture, focal length, autofocus, full frame, aps c, shutter speed, viewfinder, bokeh, tripod, photographer, gimbal, depth of field, hot shoe, 35mm film"
  de: "systemkamera, spiegelreflex*, objektiv, brennweite, autofokus, vollformat*, stativ, verschlusszeit"
  fr: "appareil photo, focale, autofocus, plein format, trépied, obturateur, viseur, photographe"
  es: "cámara réflex, distancia focal, enfoque automático, trípode, obturador, fotógrafo, mirrorless, full frame"
  pt: "câmera fotográfica, distância focal, foco automático, tripé, obturador, fotógrafo, mirrorless, full frame"
types:
  cameras:
    en: { label: Digital cameras, for: "camera, digital camera, mirrorless camera, dslr, compact camera, camera body, bridge camera, point and shoot, slr, rangefinder camera, medium format camera, vlogging camera" }
    de: { label: Digitalkameras, for: "kamera, digitalkamera, systemkamera, spiegelreflexkamera, kompaktkamera, bridgekamera, kameras, digitalkameras, systemkameras, kameragehäuse, vollformatkamera" }
    fr: { label: Appareils photo, for: "appareil photo, appareil hybride, boîtier nu, reflex numérique, compact expert, appareils photo, appareil reflex, boîtier hybride" }
    es: { label: Cámaras digitales, for: "cámara digital, cámara réflex, cámara sin espejo, cámara compacta, cámara mirrorless, cámara fotográfica, cámara de fotos, cámara profesional, cámara evil" }
    pt: { label: Câmeras digitais, for: "câmera digital, câmera fotográfica, câmera mirrorless, dslr, câmera compacta, máquina fotográfica, câmara digital, câmara fotográfica, câmera profissional" }
  video:
    en: { label: "Video, action and drones", for: "action camera, action cam, camcorder, cinema camera, video camera, 360 camera, drone, gopro, trail camera, quadcopter, body camera, ptz camera, pocket gimbal camera, field monitor" }
    de: { label: "Video, Action und Drohnen", for: "actioncam, action kamera, camcorder, videokamera, drohne, wildkamera, drohnen, filmkamera, kinokamera" }
    fr: { label: "Vidéo, action et drones", for: "caméra d'action, caméra sport, caméscope, caméra cinéma, caméra 360, drone, caméra vidéo, caméra embarquée, caméra de chasse" }
    es: { label: "Vídeo, acción y drones", for: "cámara de acción, cámara deportiva, videocámara, cámara 360, dron, drone, cámara de video, filmadora, cámara de cine" }
    pt: { label: "Vídeo, ação e drones", for: "câmera de ação, filmadora, câmera de cinema, câmera 360, drone, câmara de ação, câmara de vídeo, câmera de vídeo" }
  film:
    en: { label: Film and instant, for: "film camera, instant camera, disposable camera, 35mm film, 120 film, instant film, instax, polaroid, negative film, colour film, color film, black and white film, slide film, sheet film, single use camera, film developer, developing tank, darkroom paper, film scanner" }
    de: { label: Analog und Sofortbild, for: "analogkamera, sofortbildkamera, einwegkamera, kleinbildfilm, rollfilm, instax, sofortbildfilm, farbfilm, schwarzweißfilm, diafilm, filmentwickler" }
    fr: { label: Argentique et instantané, for: "appareil argentique, appareil photo instantané, appareil jetable, pellicule photo, film 35mm, instax, film instantané, pellicule couleur, pellicule noir et blanc, cuve de développement" }
    es: { label: Analógica e instantánea, for: "cámara analógica, cámara instantánea, cámara desechable, carrete 35mm, instax, carrete fotográfico, rollo fotográfico, película fotográfica, película instantánea" }
    pt: { label: Analógicas e instantâneas, for: "câmera analógica, câmera instantânea, câmera descartável, filme 35mm, instax, filme fotográfico, rolo fotográfico, filme instantâneo, máquina descartável" }
  lenses:
    en: { label: Lenses, for: "camera lens, prime lens, zoom lens, telephoto lens, wide angle lens, macro lens, cine lens, fisheye lens, mount lens, teleconverter, lens, anamorphic lens, tilt shift, pancake lens, kit lens, extension tube" }
    de: { label: Objektive, for: "*objektiv, objektive, festbrennweite, telekonverter, telezoom, weitwinkelzoom, zwischenring*" }
    fr: { label: Objectifs, for: "objectif, téléobjectif, focale fixe, téléconvertisseur, bague allonge, zoom grand angle" }
    es: { label: Objetivos, for: "objetivo, teleobjetivo, focal fija, teleconvertidor, lente para cámara, lente gran angular, lente zoom, lente fijo" }
    pt: { label: Lentes, for: "lente fixa, lente zoom, lente grande angular, teleobjetiva, lente macro, lente para câmera, objetiva, teleconversor, tubo extensor" }
  supports:
    en: { label: Tripods and gimbals, for: "tripod, monopod, gimbal, ball head, fluid head, camera slider, camera cage, selfie stick, tripod head, quick release plate, l bracket, camera rig, shoulder rig, camera clamp, magic arm, follow focus, camera mount, chest mount" }
    de: { label: Stative und Gimbals, for: "*stativ, gimbal, kugelkopf, stativkopf, kamera cage, *stative, schnellwechselplatte, videoneiger, schwebestativ" }
    fr: { label: Trépieds et stabilisateurs, for: "trépied, monopode, stabilisateur, rotule, gimbal, plateau rapide, perche à selfie, bras magique" }
    es: { label: Trípodes y estabilizadores, for: "trípode, monopie, gimbal, rótula, estabilizador de cámara, tripié, monopié, zapata rápida, palo selfie" }
    pt: { label: Tripés e estabilizadores, for: "tripé, monopé, gimbal, estabilizador de câmera, cabeça de tripé, engate rápido, bastão de selfie, pau de selfie" }
  lights:
    en: { label: Flash and lighting, for: "speedlight, speedlite, camera flash, studio strobe, softbox, ring light, video light, light stand, photo backdrop, flash trigger, flashgun, monolight, studio light, flash diffuser, beauty dish, octabox, photo reflector, light tent, photo umbrella, background paper, green screen, c stand, light meter" }
    de: { label: Blitz und Licht, for: "blitzgerät, aufsteckblitz, studioblitz, softbox, ringlicht, videoleuchte, systemblitz, dauerlicht, lampenstativ, faltreflektor, blitzauslöser, fotohintergrund, lichtzelt" }
    fr: { label: Flashs et éclairage, for: "flash cobra, flash de studio, softbox, boîte à lumière, ring light, torche vidéo, pied d'éclairage, anneau lumineux, fond studio, déclencheur flash, bol beauté" }
    es: { label: Flash e iluminación, for: "flash de estudio, speedlite, softbox, aro de luz, luz de vídeo, caja de luz, fondo fotográfico, pie de estudio, disparador de flash, flash externo" }
    pt: { label: Flash e iluminação, for: "flash de estúdio, speedlite, softbox, ring light, iluminador led, rebatedor, fundo fotográfico, fundo infinito, tripé de iluminação, rádio flash, anel de luz" }
  accessories:
    en: { label: Bags and accessories, for: "camera bag, camera backpack, camera strap, camera case, camera battery, lens filter, nd filter, uv filter, polarizing filter, lens hood, lens cap, lens adapter, memory card, sd card, polarising filter, circular polarizer, circular polariser, cpl filter, step up ring, mount adapter, lens pouch, lens case, lens cloth, lens cleaning kit, sensor cleaning kit, body cap, eyecup, battery grip, camera charger, shutter release, cfexpress, microsd, card reader, camera insert, underwater housing, drone battery, drone propellers" }
    de: { label: Taschen und Zubehör, for: "kameratasche, fotorucksack, kameragurt, kameraakku, nd filter, polfilter, gegenlichtblende, speicherkarte, objektivdeckel, objektivadapter, objektivköcher, graufilter, batteriegriff, fernauslöser, fototasche, kartenleser" }
    fr: { label: Sacs et accessoires, for: "sac photo, sac à dos photo, courroie photo, filtre nd, filtre polarisant, bague d'adaptation, carte mémoire, pare soleil objectif, bouchon d'objectif, filtre uv, batterie appareil photo, lecteur de cartes, caisson étanche" }
    es: { label: Bolsas y accesorios, for: "bolsa para cámara, mochila fotográfica, correa para cámara, filtro nd, filtro polarizador, tarjeta de memoria, tapa de objetivo, filtro uv, batería para cámara, estuche para cámara, lector de tarjetas, disparador remoto" }
    pt: { label: Bolsas e acessórios, for: "bolsa para câmera, mochila fotográfica, alça para câmera, filtro nd, filtro polarizador, cartão de memória, tampa de lente, filtro uv, bateria para câmera, leitor de cartão, para sol de lente, disparador remoto" }
  optics:
    en: { label: Binoculars and telescopes, for: "binoculars, monocular, spotting scope, telescope, eyepiece, microscope, night vision scope" }
    de: { label: Ferngläser und Teleskope, for: "fernglas, ferngläser, spektiv, teleskop, monokular, okular, mikroskop" }
    fr: { label: Jumelles et télescopes, for: "jumelles, longue vue, lunette astronomique, monoculaire" }
    es: { label: Prismáticos y telescopios, for: "prismáticos, binoculares, telescopio, catalejo, microscopio" }
    pt: { label: Binóculos e telescópios, for: "binóculo, telescópio, luneta, monóculo, microscópio" }
uses: [experience]
questions:
  camera-mount:
    kind: pick-one
    must: true
    types: [lenses]
    text: { en: "Which camera system do you use?", de: "Welches Kamerasystem nutzen Sie?", fr: "Quelle monture utilisez-vous ?", es: "¿Qué montura usa tu cámara?", pt: "Qual é o encaixe da sua câmera?" }
    answers:
      sony-e:
        en: { label: Sony E, for: "sony e, sony fe, e mount, fe mount" }
        de: { label: Sony E, for: "sony e, sony fe, e mount, e bajonett" }
        fr: { label: Sony E, for: "sony e, sony fe, monture e, e mount" }
        es: { label: Sony E, for: "sony e, sony fe, montura e, e mount" }
        pt: { label: Sony E, for: "sony e, sony fe, e mount" }
      canon-rf:
        en: { label: Canon RF, for: "canon rf, rf mount, rf s, rf lens" }
        de: { label: Canon RF, for: "canon rf, rf mount, rf bajonett, rf s" }
        fr: { label: Canon RF, for: "canon rf, monture rf, rf s" }
        es: { label: Canon RF, for: "canon rf, montura rf, rf s" }
        pt: { label: Canon RF, for: "canon rf, rf mount, rf s" }
      canon-ef:
        en: { label: Canon EF, for: "canon ef, ef mount, ef s, ef lens", ignore: "canon ef m" }
        de: { label: Canon EF, for: "canon ef, ef mount, ef bajonett, ef s", ignore: "canon ef m" }
        fr: { label: Canon EF, for: "canon ef, monture ef, ef s", ignore: "canon ef m" }
        es: { label: Canon EF, for: "canon ef, montura ef, ef s", ignore: "canon ef m" }
        pt: { label: Canon EF, for: "canon ef, ef mount, ef s", ignore: "canon ef m" }
      nikon-z:
        en: { label: Nikon Z, for: "nikon z, z mount, nikkor z" }
        de: { label: Nikon Z, for: "nikon z, z mount, z bajonett, nikkor z" }
        fr: { label: Nikon Z, for: "nikon z, monture z, nikkor z" }
        es: { label: Nikon Z, for: "nikon z, montura z, nikkor z" }
        pt: { label: Nikon Z, for: "nikon z, z mount, nikkor z" }
      nikon-f:
        en: { label: Nikon F, for: "nikon f, f mount, af s nikkor, af s dx, af p dx" }
        de: { label: Nikon F, for: "nikon f, f mount, f bajonett, af s nikkor" }
        fr: { label: Nikon F, for: "nikon f, monture f, af s nikkor" }
        es: { label: Nikon F, for: "nikon f, montura f, af s nikkor" }
        pt: { label: Nikon F, for: "nikon f, f mount, af s nikkor" }
      fujifilm-x:
        en: { label: Fujifilm X, for: "fujifilm x, fuji x, x mount, fujinon xf, fujifilm xf, fujinon xc" }
        de: { label: Fujifilm X, for: "fujifilm x, fuji x, x mount, fujinon xf" }
        fr: { label: Fujifilm X, for: "fujifilm x, fuji x, monture x, fujinon xf" }
        es: { label: Fujifilm X, for: "fujifilm x, fuji x, montura x, fujinon xf" }
        pt: { label: Fujifilm X, for: "fujifilm x, fuji x, x mount, fujinon xf" }
      mft:
        en: { label: Micro Four Thirds, for: "micro four thirds, micro 4 3, mft, m43, m zuiko, lumix g" }
        de: { label: Micro Four Thirds, for: "micro four thirds, mft, m zuiko, lumix g" }
        fr: { label: "Micro 4/3", for: "micro 4 3, micro quatre tiers, mft, m zuiko, lumix g" }
        es: { label: Micro Cuatro Tercios, for: "micro cuatro tercios, micro 4 3, mft, m zuiko, lumix g" }
        pt: { label: Micro Quatro Terços, for: "micro quatro terços, micro 4 3, mft, m zuiko, lumix g" }
      l-mount:
        en: { label: L-Mount, for: "l mount, leica l, lumix s" }
        de: { label: L-Mount, for: "l mount, l bajonett, leica l, lumix s" }
        fr: { label: Monture L, for: "monture l, l mount, leica l, lumix s" }
        es: { label: Montura L, for: "montura l, l mount, leica l, lumix s" }
        pt: { label: L-Mount, for: "l mount, leica l, lumix s" }
  subjects:
    kind: tick-any
    types: [cameras, video, film, lenses, supports, lights]
    text: { en: "What do you like to shoot?", de: "Was nehmen Sie am liebsten auf?", fr: "Quels sont vos sujets préférés ?", es: "¿Qué te gusta fotografiar o grabar?", pt: "O que você gosta de fotografar ou filmar?" }
    answers:
      people:
        en: { label: People and events, for: "portrait, portraiture, wedding, headshot, skin tones, bokeh, family photos, event photography", likely: "85mm", ignore: "portrait orientation, portrait mode, portrait or landscape" }
        de: { label: Menschen und Feiern, for: "porträt*, portrait*, hochzeit*, bokeh, hauttöne, eventfoto*" }
        fr: { label: Portraits et événements, for: "portrait, mariage, bokeh, photos de famille, événement, tons chair" }
        es: { label: Personas y eventos, for: "retrato, boda, bokeh, tonos de piel, eventos, fotografía social" }
        pt: { label: Pessoas e eventos, for: "retrato, casamento, bokeh, tons de pele, eventos, ensaio fotográfico" }
      travel:
        en: { label: Travel and street, for: "travel*, street photography, vacation, everyday carry, walkaround, documentary, on holiday, holiday photos", likely: "holiday, snapshots", ignore: "travel charger" }
        de: { label: Reise und Street, for: "reise*, street*, urlaub*, reportage*, schnappschüsse, immer dabei" }
        fr: { label: Voyage et rue, for: "voyage, photo de rue, vacances, reportage, street photo, documentaire" }
        es: { label: Viajes y calle, for: "viaje, fotografía callejera, vacaciones, reportaje, street, documental, foto de calle" }
        pt: { label: Viagens e rua, for: "viage*, fotografia de rua, férias, documental, street, fotografia urbana" }
      landscape:
        en: { label: Landscapes and buildings, for: "landscape, wide angle, ultra wide, scenery, real estate, long exposure, panorama, architecture photo*, architectural photo*, landscapes and architecture, aerial photo*", likely: "architectur*, aerial", ignore: "landscape orientation, landscape mode, portrait or landscape" }
        de: { label: Landschaft und Architektur, for: "landschaft*, architektur*, *weitwinkel*, langzeitbelichtung*, panorama*, immobilienfoto*" }
        fr: { label: Paysages et architecture, for: "paysage, architecture, grand angle, pose longue, panorama, photo immobilière" }
        es: { label: Paisajes y arquitectura, for: "paisaje, arquitectura, gran angular, larga exposición, panorámica, fotografía inmobiliaria" }
        pt: { label: Paisagens e arquitetura, for: "paisage*, arquitetura, grande angular, longa exposição, panorâmica, fotografia imobiliária" }
      wildlife:
        en: { label: Wildlife and sport, for: "wildlife, bird, birding, safari, sports, telephoto, fast action, fast moving subjects, 400mm, 600mm", ignore: "bird's eye" }
        de: { label: Tiere und Sport, for: "tierfotografie, wildlife, vögel, sportfotografie, teleobjektiv, telezoom, safari, actionfoto*, 400mm, 600mm" }
        fr: { label: Animaux et sport, for: "animali*, oiseaux, safari, sport, téléobjectif, faune, 400mm, 600mm" }
        es: { label: Fauna y deporte, for: "fauna, aves, safari, deporte, teleobjetivo, vida salvaje, 400mm, 600mm" }
        pt: { label: Animais e esportes, for: "vida selvagem, aves, safári, esporte, teleobjetiva, desporto, pássaros, 400mm, 600mm" }
      macro:
        en: { label: Close-ups and products, for: "macro, close up, closeup, product photography, food photography, still life, insects, focus stacking" }
        de: { label: Details und Produkte, for: "makro*, nahaufnahme*, produktfoto*, stillleben, foodfoto*, insekten, focus stacking" }
        fr: { label: Gros plans et produits, for: "macro*, gros plan, packshot, nature morte, insectes, photo culinaire, focus stacking" }
        es: { label: Detalles y productos, for: "macro*, primer plano, fotografía de producto, bodegón, insectos, fotografía gastronómica" }
        pt: { label: Detalhes e produtos, for: "macro*, close up, fotografia de produto, insetos, fotografia de alimentos", likely: "still" }
      night:
        en: { label: Night skies, for: "astro*, night sky, milky way, night photography, star trails, aurora, starry" }
        de: { label: Nachthimmel, for: "astro*, sternenhimmel, milchstraße, nachtaufnahme*" }
        fr: { label: Ciel nocturne, for: "astro*, voie lactée, ciel étoilé, photo de nuit" }
        es: { label: Cielos nocturnos, for: "astro*, vía láctea, fotografía nocturna, cielo estrellado" }
        pt: { label: Céu noturno, for: "astro*, via láctea, fotografia noturna, céu estrelado" }
      vlog:
        en: { label: Vlogs and streams, for: "vlog*, youtube*, tiktok, content creator, live stream*, livestream*, selfie, talking head" }
        de: { label: Vlogs und Streams, for: "vlog*, youtube*, tiktok, livestream*, content creator" }
        fr: { label: Vlogs et directs, for: "vlog*, youtube*, tiktok, streaming, créateurs de contenu" }
        es: { label: Vlogs y directos, for: "vlog*, youtube*, tiktok, streaming, creadores de contenido" }
        pt: { label: Vlogs e lives, for: "vlog*, youtube*, tiktok, lives, criadores de conteúdo" }
      adventure:
        en: { label: Action and adventure, for: "underwater, diving, snorkel*, surfing, skiing, mountain biking, pov, action camera, fpv, helmet mount, helmet cam*", likely: "helmet" }
        de: { label: Action und Abenteuer, for: "unterwasser*, tauchen, actioncam, helm*, surfen, skifahren, mountainbik*, schnorcheln, fpv" }
        fr: { label: Action et aventure, for: "sous marin*, plongée, caméra d'action, ski, surf, vtt, snorkeling, fpv" }
        es: { label: Acción y aventura, for: "subacuátic*, buceo, cámara de acción, esquí, surf, snorkel, bajo el agua, fpv" }
        pt: { label: Ação e aventura, for: "subaquátic*, mergulho, câmera de ação, capacete, surf, debaixo d'água, mountain bike, fpv" }
      family:
        en: { label: Family and pets, for: "my kids, our kids, grandkids, family moments, family memories, pet photo*, my dog" }
        de: { label: Familie und Haustiere, for: "familienfoto*, familienmomente, haustier*" }
        fr: { label: Famille et animaux, for: "photos de famille, mes enfants, animaux de compagnie" }
        es: { label: Familia y mascotas, for: "fotos familiares, mis hijos, mascotas" }
        pt: { label: Família e pets, for: "fotos de família, meus filhos, pets" }
  job:
    kind: tick-any
    broad: true
    text: { en: "What should it do for you?", de: "Wofür brauchen Sie es?", fr: "À quoi doit-il vous servir ?", es: "¿Para qué lo necesitas?", pt: "Para que você precisa?" }
    answers:
      better:
        en: { label: Beat my phone's photos, for: "megapixel, camera body, kit lens, viewfinder, compact camera, better than my phone, upgrade from my phone" }
        de: { label: Besser als das Handy knipsen, for: "megapixel, kameragehäuse, sucher, kompaktkamera" }
        fr: { label: Faire mieux que mon téléphone, for: "mégapixels, boîtier nu, viseur, appareil compact" }
        es: { label: Superar a mi móvil, for: "megapíxeles, solo cuerpo, visor, cámara compacta" }
        pt: { label: Superar meu celular, for: "megapixels, somente corpo, visor, câmera compacta" }
      prints:
        en: { label: Shoot film or instants, for: "instant camera, instant film, instax, polaroid, 35mm film, 120 film, film camera, disposable camera" }
        de: { label: Analog oder sofort, for: "sofortbild*, instax, polaroid, analogkamera, kleinbildfilm" }
        fr: { label: Argentique ou instantané, for: "argentique, instax, polaroid, pellicule" }
        es: { label: Carrete o instantáneas, for: "cámara instantánea, instax, polaroid, carrete" }
        pt: { label: Filme ou instantâneas, for: "câmera instantânea, instax, polaroid, analógica" }
      view:
        en: { label: Give a new view, for: "prime lens, zoom lens, wide angle lens, macro lens, fisheye, teleconverter, this lens" }
        de: { label: Neue Blickwinkel öffnen, for: "festbrennweite, zoomobjektiv, weitwinkelobjektiv, fisheye" }
        fr: { label: Changer de point de vue, for: "focale fixe, objectif zoom, objectif grand angle, fisheye" }
        es: { label: Dar otra perspectiva, for: "focal fija, objetivo zoom, objetivo gran angular, ojo de pez" }
        pt: { label: Dar outro ângulo, for: "lente fixa, lente zoom, lente grande angular, olho de peixe" }
      hold:
        en: { label: Hold my camera, for: "tripod, monopod, ball head, quick release plate, camera cage, selfie stick", ignore: "tripod mount, tripod socket, tripod collar" }
        de: { label: Die Kamera halten, for: "stativ, einbeinstativ, kugelkopf, schnellwechselplatte" }
        fr: { label: Tenir mon appareil, for: "trépied, monopode, rotule, plateau rapide" }
        es: { label: Sujetar mi cámara, for: "trípode, monopié, rótula, zapata rápida" }
        pt: { label: Apoiar minha câmera, for: "tripé, monopé, cabeça ball, engate rápido" }
      light:
        en: { label: Light my subject, for: "softbox, ring light, led panel, speedlight, speedlite, key light, fill light, studio flash, video light" }
        de: { label: Das Motiv ausleuchten, for: "softbox, ringlicht, aufsteckblitz, videoleuchte" }
        fr: { label: Éclairer mon sujet, for: "softbox, anneau lumineux, flash cobra, panneau led" }
        es: { label: Iluminar la escena, for: "softbox, aro de luz, panel led, flash de estudio" }
        pt: { label: Iluminar a cena, for: "softbox, ring light, painel de led, iluminador" }
      carry:
        en: { label: Carry and protect, for: "camera bag, camera backpack, camera strap, padded dividers, lens pouch", likely: "hard case" }
        de: { label: Tragen und schützen, for: "kameratasche, fotorucksack, kameragurt" }
        fr: { label: Transporter et protéger, for: "sac photo, sacoche, courroie" }
        es: { label: Llevar y proteger, for: "bolsa para cámara, mochila fotográfica, correa" }
        pt: { label: Levar e proteger, for: "bolsa para câmera, mochila fotográfica, alça" }
      longer:
        en: { label: Keep me shooting, for: "spare battery, replacement battery, battery grip, dual charger, write speed, card reader" }
        de: { label: Länger durchhalten, for: "ersatzakku, batteriegriff, schreibgeschwindigkeit" }
        fr: { label: Tenir plus longtemps, for: "batterie de rechange, poignée d'alimentation, vitesse d'écriture" }
        es: { label: Aguantar más, for: "batería de repuesto, empuñadura de batería, velocidad de escritura" }
        pt: { label: Fotografar por mais tempo, for: "bateria extra, battery grip, velocidade de gravação" }
  photo-video:
    kind: pick-one
    types: [cameras, video, lenses, supports, lights]
    text: { en: "Will you mostly take photos or video?", de: "Fotografieren oder filmen Sie eher?", fr: "Ferez-vous plutôt de la photo ou de la vidéo ?", es: "¿Harás sobre todo fotos o vídeo?", pt: "Você vai fazer mais fotos ou vídeos?" }
    all: { en: "photo and video, photos and videos, stills and video, hybrid shooter", de: "foto und video, fotos und videos", fr: "photo et vidéo, photos et vidéos", es: "foto y vídeo, fotos y vídeos", pt: "foto e vídeo, fotos e vídeos" }
    answers:
      photos:
        en: { label: Photos, for: "photograph*, stills, still images, raw files, speedlight, strobe, burst mode, burst shooting, ttl flash", likely: "burst, ttl" }
        de: { label: Fotos, for: "*fotografie, fotografier*, fotografen, serienbild*, blitzgerät" }
        fr: { label: Photo, for: "photograph*, rafale, fichiers raw, ttl" }
        es: { label: Fotos, for: "fotografía, fotógrafo, ráfaga, ttl" }
        pt: { label: Fotos, for: "fotografia, fotógrafo, disparo contínuo, ttl" }
      video:
        en: { label: Video, for: "videograph*, filmmak*, filming, cinema*, cine, footage, vlog*, log profile, prores, gimbal, fluid head, 4k video, 6k video, 4k 60*, 4k recording, video recording", likely: "4k, 6k" }
        de: { label: Videos, for: "videografie, filmen, filmemacher*, vlog*, 4k, gimbal" }
        fr: { label: Vidéo, for: "vidéaste, tournage, cinéma*, vlog*, 4k, filmer" }
        es: { label: Vídeo, for: "videógrafo, rodaje, cine, vlog*, 4k, grabar" }
        pt: { label: Vídeos, for: "videomaker, filmagem, cinema*, vlog*, 4k, filmar" }
  camera-priorities:
    kind: tick-any
    types: [cameras, video, film, lenses, supports, optics]
    text: { en: "What matters most to you?", de: "Worauf kommt es Ihnen besonders an?", fr: "Qu'est-ce qui compte le plus pour vous ?", es: "¿Qué es lo más importante para ti?", pt: "O que é mais importante para você?" }
    answers:
      light:
        en: { label: Light to carry, for: "lightweight, compact, pancake, ultralight, carbon fibre, carbon fiber, travel tripod, portable, pocketable, pocket size*, fits in your pocket", likely: "pocket*", ignore: "compact flash" }
        de: { label: Leichtes Gepäck, for: "kompakt*, geringes gewicht, ultraleicht*, carbon*, pancake" }
        fr: { label: Légèreté, for: "léger, légère, compact*, de poche, carbone" }
        es: { label: Poco peso, for: "liger*, compact*, de bolsillo, fibra de carbono" }
        pt: { label: Pouco peso, for: "leve, compact*, de bolso, fibra de carbono" }
      low-light:
        en: { label: Good in low light, for: "low light, high iso, fast aperture, large aperture, bright aperture, f 1 2, f 1 4, f 1 8, dim light", likely: "iso 800, iso 3200" }
        de: { label: Stark bei wenig Licht, for: "lichtstark*, wenig licht, low light, f 1 4, f 1 8" }
        fr: { label: Bon en basse lumière, for: "basse lumière, faible luminosité, grande ouverture, f 1 4, f 1 8" }
        es: { label: Bueno con poca luz, for: "poca luz, gran apertura, luminoso, f 1 4, f 1 8" }
        pt: { label: Bom com pouca luz, for: "pouca luz, baixa luminosidade, grande abertura, f 1 4, f 1 8" }
      steady:
        en: { label: Steady shots, for: "stabiliz*, stabilis*, ibis, ois, vibration reduction, gimbal, anti shake", likely: "shaky" }
        de: { label: Ruhige Aufnahmen, for: "*stabilis*, ibis, ois, verwacklungsfrei*" }
        fr: { label: Images stables, for: "stabilis*, ibis, ois, anti tremblement" }
        es: { label: Tomas estables, for: "estabiliz*, ibis, ois, gimbal" }
        pt: { label: Imagens estáveis, for: "estabiliz*, ibis, ois, gimbal" }
      focus:
        en: { label: Fast focusing, for: "fast autofocus, eye af, eye detection, subject tracking, subject detection, phase detect*, dual pixel, real time tracking" }
        de: { label: Schneller Fokus, for: "schnell* autofokus, augenerkennung, motiverkennung, motivverfolgung" }
        fr: { label: Mise au point rapide, for: "autofocus rapide, détection des yeux, suivi du sujet, détection de phase" }
        es: { label: Enfoque rápido, for: "enfoque rápido, detección de ojos, seguimiento de sujetos, detección de fase" }
        pt: { label: Foco rápido, for: "foco rápido, detecção de olhos, rastreamento, detecção de fase" }
      zoom:
        en: { label: Zooming in close, for: "optical zoom, superzoom, super zoom, telephoto, long reach, distant subjects, 70 200mm, 100 400mm" }
        de: { label: Starker Zoom, for: "optisch* zoom, superzoom*, telezoom*, teleobjektiv" }
        fr: { label: Zoom puissant, for: "zoom optique, superzoom, téléobjectif, sujets éloignés" }
        es: { label: Mucho zoom, for: "zoom óptico, superzoom, teleobjetivo, sujetos lejanos" }
        pt: { label: Bastante zoom, for: "zoom óptico, superzoom, teleobjetiva, longo alcance" }
      weather:
        en: { label: Copes with bad weather, for: "weather seal*, weather resistant, weatherproof, waterproof, dust and moisture, rain cover, splash proof, splashproof, splash resistant", likely: "splash*, rugged" }
        de: { label: Wetterfest, for: "wetterfest*, spritzwasser*, abgedichtet*, wasserdicht*" }
        fr: { label: Résiste aux intempéries, for: "tropicalis*, étanche, intempéries, anti ruissellement" }
        es: { label: Resiste el mal tiempo, for: "sellad*, impermeable, sumergible, intemperie" }
        pt: { label: Resiste ao mau tempo, for: "selad*, vedação, prova d'água, intempéries" }
      simple:
        en: { label: Simple to use, for: "point and shoot, easy to use, auto mode, beginner friendly, guided menu, first camera", likely: "intuitive" }
        de: { label: Einfach zu bedienen, for: "einfach* bedien*, automatikmodus, einsteiger*, intuitiv*" }
        fr: { label: Simple à utiliser, for: "facile à utiliser, mode automatique, débutant, intuiti*" }
        es: { label: Fácil de usar, for: "fácil de usar, modo automático, principiante, intuitiv*" }
        pt: { label: Fácil de usar, for: "fácil de usar, modo automático, iniciante, intuitiv*" }
