# Furniture for the home, the office and the garden.
name: { en: Furniture, de: Möbel, fr: Meubles, es: Muebles, pt: Móveis }
about:
  en: "furniture, sofa, armchair, sideboard, dining table, upholstered, upholstery, veneer, seat height, seat depth, assembly required, drawers, headboard, solid oak, sectional"
  de: "möbel*, sofa, sessel, esstisch, kommode, sitzhöhe, sitztiefe, massivholz, furnier*, korpus"
  fr: "meuble, mobilier, canapé, fauteuil, piètement, hauteur d'assise, bois massif, placage"
  es: "mueble, mobiliario, sofá, sillón, tapizado, aparador, madera maciza, altura del asiento"
  pt: "móveis, sofá, poltrona, estofado, aparador, madeira maciça, mdp, altura do assento"
types:
  sofas:
    en: { label: Sofas and armchairs, for: "sofa, couch, sectional, loveseat, settee, sofa bed, armchair, accent chair, lounge chair, recliner, chaise longue, ottoman, footstool, futon, bean bag, love seat, snuggler, chesterfield, chaise lounge, corner unit sofa, rocking chair, wingback, club chair, tub chair, swivel chair, glider chair, pouffe, pouf, beanbag, slipcover, sofa cover" }
    de: { label: Sofas und Sessel, for: "*sofa, *couch, *sessel, wohnlandschaft, polsterhocker, sitzsack, *sofas, polsterecke, polstergarnitur, récamiere, schaukelstuhl, ottomane" }
    fr: { label: Canapés et fauteuils, for: "canapé, fauteuil, méridienne, banquette, pouf, chauffeuse, clic clac, repose pieds, bergère, fauteuil à bascule, housse de canapé" }
    es: { label: Sofás y sillones, for: "sofá, sillón, sillones, butaca, chaise longue, puf, sofá cama, mecedora, reposapiés, sala esquinera, sala modular, juego de sala, otomana, futón" }
    pt: { label: Sofás e poltronas, for: "sofá, poltrona, chaise, puff, namoradeira, recamier, cadeirão, cadeirões, cadeira de balanço, pufe, repousa pés, capa de sofá" }
  tables:
    en: { label: Tables, for: "dining table, coffee table, side table, end table, console table, kitchen table, bar table, nesting tables, extending table, dining set, accent table, lamp table, sofa table, bistro table, pub table, folding table, pedestal table, nest of tables, table top, table legs, kitchen island, bar cart, drinks trolley" }
    de: { label: Tische, for: "esstisch, couchtisch, beistelltisch, konsolentisch, bartisch, ausziehtisch, tisch, essgruppe, tischplatte, tischgestell, servierwagen, tische, esstische, couchtische, beistelltische, küchentisch, klapptisch, wohnzimmertisch, esszimmertisch, stehtisch" }
    fr: { label: Tables, for: "table à manger, table basse, table d'appoint, table de repas, table extensible, bout de canapé, table de salle à manger, table haute, table ronde, tables gigognes, table console, guéridon, desserte" }
    es: { label: Mesas, for: "mesa de comedor, mesa de centro, mesa auxiliar, mesa extensible, mesa de cocina, mesa ratona, mesa lateral, mesa alta, mesa redonda, mesa nido, mesa de arrime, juego de comedor, antecomedor" }
    pt: { label: Mesas, for: "mesa de jantar, mesa de centro, mesa lateral, mesa de apoio, mesa extensível, mesa de canto, mesa de cozinha, mesa redonda, mesa bistrô, mesa dobrável, conjunto de jantar, carrinho bar" }
  chairs:
    en: { label: Chairs and stools, for: "chair, dining chair, bar stool, barstool, counter stool, stool, dining bench, storage bench, side chair, folding chair, kitchen chair, bar chair, hallway bench, entryway bench, upholstered bench, wooden bench, banquette seating" }
    de: { label: Stühle und Hocker, for: "stuhl, stühle, esszimmerstuhl, barhocker, hocker, sitzbank, *stühle, küchenstuhl, polsterstuhl, klappstuhl, armlehnstuhl, freischwinger, barstuhl, eckbank" }
    fr: { label: Chaises et tabourets, for: "chaise, tabouret, chaise de bar, banc, chaise pliante, tabouret de bar, banc coffre" }
    es: { label: Sillas y taburetes, for: "silla, silla de comedor, taburete, banqueta, banco de bar, banco de madera, silla plegable, silla de bar, piso de bar" }
    pt: { label: Cadeiras e banquetas, for: "cadeira, cadeira de jantar, banqueta, banco de madeira, banco alto, banco de bar, banco estofado, cadeira dobrável, mocho" }
  beds:
    en: { label: Beds and bedsides, for: "bed frame, platform bed, upholstered bed, storage bed, ottoman bed, bunk bed, daybed, divan, headboard, bedside table, nightstand, bedstead, double bed, single bed, king bed, king size bed, queen bed, twin bed, loft bed, cabin bed, day bed, trundle bed, canopy bed, four poster, sleigh bed, murphy bed, kids bed, bedside cabinet, night stand, bedroom set" }
    de: { label: Betten und Nachttische, for: "bettgestell, polsterbett, boxspringbett, doppelbett, etagenbett, kopfteil, nachttisch, betten, einzelbett, hochbett, kinderbett, futonbett, massivholzbett, stauraumbett, tagesbett, nachtkommode" }
    fr: { label: Lits et chevets, for: "cadre de lit, lit coffre, lit double, lits superposés, tête de lit, table de chevet, lit simple, lit enfant, lit mezzanine, lit gigogne, lit cabane, lit 2 places, chevet" }
    es: { label: Camas y mesitas, for: "estructura de cama, cama nido, litera, cabecero, mesita de noche, canapé abatible, cama matrimonial, cama individual, cama de matrimonio, cabecera, respaldo de cama, mesa de luz, mesa de noche, mesilla, buró, velador, nochero, cucheta, camarote" }
    pt: { label: Camas e cabeceiras, for: "cama de casal, cama de solteiro, beliche, cabeceira, mesa de cabeceira, cama box, cama queen, cama infantil, bicama, estrutura de cama, criado mudo, mesinha de cabeceira" }
  storage:
    en: { label: Storage, for: "wardrobe, dresser, chest of drawers, sideboard, cabinet, bookcase, bookshelf, shelving unit, tv stand, tv unit, media console, credenza, shoe rack, cupboard, armoire, tallboy, drawer chest, blanket box, dressing table, vanity table, buffet, wall shelf, floating shelf, shelves, bookshelves, cube storage, storage unit, media unit, entertainment center, coat rack, coat stand, clothes rail, hall tree, wine rack, room divider" }
    de: { label: Schränke und Regale, for: "*schrank, *regal, kommode, sideboard, lowboard, highboard, vitrine, *schränke, *regale, *kommode, kommoden, wohnwand, garderobe, garderobenständer, anrichte, truhe, schminktisch, raumteiler" }
    fr: { label: Rangements, for: "armoire, commode, buffet, enfilade, bibliothèque, étagère, meuble tv, vaisselier, bahut, chiffonnier, penderie, dressing, coiffeuse, meuble à chaussures, meuble de rangement, portemanteau, paravent" }
    es: { label: Almacenaje, for: "armario, cómoda, aparador, estantería, mueble de tv, vitrina, zapatero, ropero, clóset, placard, librero, repisa, estante, alacena, trinchador, chifonier, sinfonier, tocador, perchero, zapatera, rack de tv, biombo" }
    pt: { label: Armários e estantes, for: "guarda roupa, armário, cômoda, aparador, estante, rack, sapateira, roupeiro, cristaleira, prateleira, painel para tv, móvel de tv, penteadeira, toucador, camiseiro, cabideiro, bengaleiro, biombo" }
  office:
    en: { label: Home office, for: "desk, standing desk, writing desk, computer desk, office chair, desk chair, task chair, gaming chair, filing cabinet, executive chair, ergonomic chair, drafting chair, kneeling chair, desk frame, desk riser, file cabinet, drawer pedestal, conference table, meeting table" }
    de: { label: Büromöbel, for: "*schreibtisch, bürostuhl, drehstuhl, gaming stuhl, rollcontainer, *schreibtische, bürostühle, schreibtischstuhl, chefsessel, aktenschrank, sekretär, computertisch" }
    fr: { label: Bureau, for: "bureau, bureau assis debout, chaise de bureau, fauteuil de bureau, caisson de bureau, siège de bureau, chaise gamer, fauteuil gamer, table de réunion" }
    es: { label: Oficina, for: "escritorio, silla de oficina, silla gaming, cajonera, mesa de estudio, silla gamer, silla de escritorio, silla ejecutiva, silla ergonómica, archivero, mesa de oficina" }
    pt: { label: Escritório, for: "escrivaninha, mesa de escritório, cadeira de escritório, cadeira gamer, gaveteiro, secretária, mesa para computador, mesa gamer, cadeira presidente, cadeira ergonômica, bloco de gavetas" }
  outdoor:
    en: { label: Garden furniture, for: "garden furniture, patio furniture, outdoor furniture, outdoor sofa, outdoor dining table, outdoor chair, garden bench, garden table, sun lounger, bistro set, parasol, adirondack chair, garden chair, garden sofa, garden dining set, patio set, patio chair, patio table, patio umbrella, outdoor table, outdoor bench, outdoor dining set, outdoor dining chair, outdoor lounge chair, outdoor sectional, deck chair, deckchair, picnic table, porch swing, swing seat, hanging chair, gazebo, pergola" }
    de: { label: Gartenmöbel, for: "gartenmöbel, gartentisch, gartenstuhl, gartenbank, sonnenliege, loungeset, sonnenschirm, gartenstühle, gartenliege, gartensessel, gartensofa, balkonmöbel, liegestuhl, hollywoodschaukel, strandkorb, hängesessel, ampelschirm" }
    fr: { label: Mobilier de jardin, for: "salon de jardin, table de jardin, chaise de jardin, bain de soleil, parasol, mobilier de jardin, fauteuil de jardin, banc de jardin, canapé de jardin, chaise longue de jardin, fauteuil suspendu, tonnelle" }
    es: { label: Muebles de jardín, for: "muebles de jardín, mesa de jardín, silla de jardín, tumbona, conjunto de exterior, conjunto de jardín, sofá de exterior, silla de exterior, mesa de exterior, banco de jardín, juego de terraza, camastro, sombrilla, silla colgante" }
    pt: { label: Móveis de jardim, for: "móveis de jardim, mesa de jardim, espreguiçadeira, ombrelone, conjunto para varanda, cadeira de jardim, banco de jardim, conjunto de jardim, cadeira de exterior, guarda sol, cadeira suspensa, baloiço de jardim" }
uses: [room]
questions:
  job:
    kind: tick-any
    broad: true
    text: { en: "What should it do for you?", de: "Wofür brauchen Sie es?", fr: "À quoi doit-il vous servir ?", es: "¿Para qué lo necesitas?", pt: "Para que você precisa?" }
    answers:
      relax:
        en: { label: A place to relax, for: "sofa, couch, armchair, recliner, sectional, lounging, curl up, movie night", likely: "napping", ignore: "sofa table, beside your sofa, next to the couch, next to your sofa" }
        de: { label: Platz zum Entspannen, for: "sofa, *sessel, couch, wohnlandschaft, entspann*, lümmeln" }
        fr: { label: Me détendre, for: "canapé, fauteuil, méridienne, se prélasser, se détendre, soirée film", ignore: "bout de canapé" }
        es: { label: Descansar, for: "sofá, sillón, butaca, chaise longue, descansar, relajarse" }
        pt: { label: Relaxar, for: "sofá, poltrona, chaise, puff, relaxar, descansar" }
      eat:
        en: { label: A place to eat, for: "dining table, dining chair, dining set, bar stool, counter stool, family meals, kitchen table" }
        de: { label: Platz zum Essen, for: "esstisch, esszimmerstuhl, barhocker, essgruppe, küchentisch, esszimmer*" }
        fr: { label: Prendre les repas, for: "table à manger, chaise de salle à manger, tabouret de bar, table de cuisine, repas en famille" }
        es: { label: Comer, for: "mesa de comedor, silla de comedor, taburete, comedor, mesa de cocina" }
        pt: { label: Fazer refeições, for: "mesa de jantar, cadeira de jantar, banqueta, sala de jantar, mesa de cozinha" }
      work:
        en: { label: A place to work, for: "desk, office chair, task chair, work from home, working from home, homework, filing cabinet", likely: "filing" }
        de: { label: Platz zum Arbeiten, for: "*schreibtisch, bürostuhl, homeoffice" }
        fr: { label: Travailler, for: "chaise de bureau, bureau assis debout, télétravail, secrétaire" }
        es: { label: Trabajar, for: "escritorio, silla de oficina, teletrabajo" }
        pt: { label: Trabalhar, for: "escrivaninha, cadeira de escritório, home office" }
      sleep:
        en: { label: A place to sleep, for: "bed frame, platform bed, bunk bed, daybed, headboard, sofa bed, bed slats, sprung slats", likely: "slats" }
        de: { label: Platz zum Schlafen, for: "bettgestell, *bett, kopfteil, schlafsofa, lattenrost, etagenbett" }
        fr: { label: Dormir, for: "cadre de lit, tête de lit, sommier, convertible, lits superposés, couchage" }
        es: { label: Dormir, for: "cama, cabecero, litera, somier, cabecera, sofá cama, cucheta" }
        pt: { label: Dormir, for: "cama, cabeceira, beliche, estrado, sofá cama, bicama" }
      tidy:
        en: { label: Put things away, for: "wardrobe, dresser, chest of drawers, sideboard, cupboard, shoe cabinet, shoe rack, storage cabinet" }
        de: { label: Dinge verstauen, for: "*schrank, kommode, sideboard" }
        fr: { label: Ranger, for: "armoire, commode, buffet, meuble à chaussures, rangement, meuble de rangement" }
        es: { label: Guardar cosas, for: "armario, cómoda, aparador, zapatero, ropero, clóset, almacenaje" }
        pt: { label: Guardar coisas, for: "guarda roupa, cômoda, buffet, sapateira, roupeiro, armário, arrumação" }
      display:
        en: { label: Show books and TV, for: "bookcase, bookshelf, bookshelves, display cabinet, tv stand, tv unit, media console, open shelving" }
        de: { label: Bücher und TV unterbringen, for: "*regal, vitrine, lowboard, tv board" }
        fr: { label: Exposer livres et TV, for: "bibliothèque, vitrine, meuble tv, étagère" }
        es: { label: Colocar libros y tele, for: "estantería, librería, vitrina, mueble de tv" }
        pt: { label: Expor livros e TV, for: "estante, cristaleira, rack, painel para tv" }
      reach:
        en: { label: Keep things to hand, for: "side table, end table, coffee table, nightstand, bedside table, console table" }
        de: { label: Ablage bieten, for: "beistelltisch, couchtisch, nachttisch, konsolentisch" }
        fr: { label: Tout avoir à portée, for: "table d'appoint, table basse, chevet, bout de canapé" }
        es: { label: Tenerlo todo a mano, for: "mesa auxiliar, mesa de centro, mesita de noche" }
        pt: { label: Deixar tudo à mão, for: "mesa lateral, mesa de centro, mesa de cabeceira" }
  seats:
    kind: pick-one
    strict: true
    ordered: true
    types: [sofas, tables, outdoor]
    text: { en: "How many people should it seat?", de: "Wie viele Personen sollen Platz finden?", fr: "Pour combien de personnes ?", es: "¿Para cuántas personas?", pt: "Para quantas pessoas?" }
    answers:
      two:
        en: { label: One or two people, for: "armchair, loveseat, 2 seater, two seater, seats 2, seats two, bistro set, table for two, room for two, seating for two", likely: "for two" }
        de: { label: "1–2 Personen", for: "*sessel, 2 sitzer, zweisitzer, 2 personen" }
        fr: { label: "1 ou 2 personnes", for: "fauteuil, 2 places, deux places, 2 personnes, causeuse, 2 couverts" }
        es: { label: "1 o 2 personas", for: "sillón, butaca, 2 plazas, dos plazas, 2 personas, 2 cuerpos, 2 puestos, 2 sillas" }
        pt: { label: "1 ou 2 pessoas", for: "poltrona, 2 lugares, dois lugares, 2 pessoas, namoradeira, 2 cadeiras" }
      four:
        en: { label: Three or four people, for: "3 seater, three seater, 4 seater, four seater, seats 3, seats 4, seats four, 4 people, family of four" }
        de: { label: "3–4 Personen", for: "3 sitzer, dreisitzer, 4 sitzer, 4 personen, viersitzer" }
        fr: { label: "3 ou 4 personnes", for: "3 places, 4 places, 4 personnes, 4 couverts, trois places, quatre personnes" }
        es: { label: "3 o 4 personas", for: "3 plazas, 4 plazas, 4 personas, 4 comensales, tres plazas, 3 cuerpos, 4 puestos, 4 sillas" }
        pt: { label: "3 ou 4 pessoas", for: "3 lugares, 4 lugares, 4 pessoas, 4 cadeiras, três lugares, quatro lugares" }
      more:
        en: { label: Five or more people, for: "5 seater, 6 seater, 8 seater, seats 6, seats six, seats 8, seats 10, 6 people, 8 people, u shaped, large family" }
        de: { label: "5 Personen und mehr", for: "5 sitzer, 6 personen, 8 personen, 10 personen, wohnlandschaft, 6 sitzer, u form" }
        fr: { label: "5 personnes ou plus", for: "5 places, 6 places, 6 personnes, 8 personnes, panoramique, 6 couverts, 8 couverts, 10 personnes" }
        es: { label: "5 personas o más", for: "5 plazas, 6 plazas, 6 personas, 8 personas, 6 comensales, 6 puestos, 8 puestos, 6 sillas, 8 sillas, 10 personas" }
        pt: { label: "5 pessoas ou mais", for: "5 lugares, 6 lugares, 8 lugares, 6 cadeiras, 8 cadeiras, 6 pessoas, 8 pessoas, 10 lugares" }
  interior-style:
    kind: tick-any
    text: { en: "Which styles feel like home to you?", de: "Welche Einrichtungsstile gefallen Ihnen?", fr: "Quels styles de déco aimez-vous ?", es: "¿Qué estilos de decoración te gustan?", pt: "Quais estilos de decoração combinam com você?" }
    answers:
      modern:
        en: { label: Modern and minimal, for: "modern, contemporary, minimalist, clean lines, understated, streamlined, minimal design, minimal look, minimal style", likely: "minimal, sleek", ignore: "mid century modern, modern farmhouse, modern living, modern life" }
        de: { label: Modern und schlicht, for: "modern*, minimalistisch*, puristisch*, klare linien, geradlinig*, schlicht*, zeitgenössisch*" }
        fr: { label: Moderne et épuré, for: "moderne, contemporain*, minimaliste, épuré*, lignes nettes, design sobre" }
        es: { label: Moderno y minimalista, for: "modern*, contemporáne*, minimalista, líneas limpias, líneas rectas, líneas sencillas" }
        pt: { label: Moderno e minimalista, for: "modern*, contemporâne*, minimalista, linhas retas, clean, linhas simples" }
      scandi:
        en: { label: Scandinavian, for: "scandi, scandinavian, nordic, japandi, hygge, danish design, wabi sabi" }
        de: { label: Skandinavisch, for: "skandi*, scandi, nordisch*, japandi, hygge" }
        fr: { label: Scandinave, for: "scandinave, nordique, japandi, hygge" }
        es: { label: Nórdico, for: "nórdic*, escandinav*, japandi, hygge" }
        pt: { label: Escandinavo, for: "escandinav*, nórdic*, japandi, hygge" }
      classic:
        en: { label: Classic, for: "classic style, victorian, georgian, ornate, regency, french country, chesterfield, toile, damask, traditional style, traditional design, traditional look, antique style, antique look", likely: "traditional, antique" }
        de: { label: Klassisch, for: "klassisch*, traditionell*, antik*, barock*, jugendstil, chesterfield, viktorianisch*, verschnörkelt*" }
        fr: { label: Classique, for: "classique, traditionnel*, baroque, haussmannien, style ancien, chesterfield, louis xv, louis xvi" }
        es: { label: Clásico, for: "clásic*, tradicional, barroc*, victorian*, señorial, chesterfield, luis xv, isabelin*" }
        pt: { label: Clássico, for: "clássic*, tradicional, provençal, colonial, vitorian*, chesterfield, luís xv, barroc*" }
      rustic:
        en: { label: Rustic, for: "rustic, farmhouse, country style, cottage, reclaimed, distressed, live edge, shabby chic, weathered finish, weathered wood, weathered oak", likely: "weathered" }
        de: { label: Landhaus, for: "landhaus*, rustikal*, altholz, shabby, baumkante, bauernhaus*, used look" }
        fr: { label: Campagne, for: "rustique, campagne, champêtre, patiné*, chalet, bois recyclé, shabby, maison de campagne" }
        es: { label: Rústico, for: "rústic*, campestre, rural, envejecid*, madera reciclada, shabby, estilo granja" }
        pt: { label: Rústico, for: "rústic*, campestre, fazenda, demolição, madeira reciclada, shabby, envelhecid*" }
      industrial:
        en: { label: Industrial, for: "industrial, warehouse style, exposed bulb, raw steel, blackened steel, steampunk, loft style, urban loft", likely: "loft", ignore: "industrial strength, industrial grade" }
        de: { label: Industrial, for: "industrial*, industriestil, industriedesign, loft*" }
        fr: { label: Industriel, for: "industriel*, indus, loft, style atelier" }
        es: { label: Industrial, for: "industrial, loft, estilo fábrica" }
        pt: { label: Industrial, for: "industrial, loft, estilo urbano" }
      retro:
        en: { label: Retro, for: "mid century, midcentury, retro, vintage, 1950s, 1960s, 1970s, 60s, 70s, bauhaus, sputnik" }
        de: { label: Retro, for: "retro*, vintage*, mid century, 60er, 70er, bauhaus, 50er, midcentury" }
        fr: { label: Rétro, for: "rétro, vintage, années 50, années 60, années 70, mid century, bauhaus" }
        es: { label: Retro, for: "retro, vintage, mid century, años 60, años 70, bauhaus, años 50" }
        pt: { label: Retrô, for: "retrô, vintage, pé palito, anos 60, anos 70, mid century, bauhaus, anos 50" }
      boho:
        en: { label: Boho and coastal, for: "boho, bohemian, coastal, rattan, wicker, macrame, seagrass, moroccan, berber, beach house, mediterranean" }
        de: { label: Boho und maritim, for: "boho*, maritim*, rattan*, makramee, ethno*, seegras, mediterran*, marokkanisch*" }
        fr: { label: Bohème et bord de mer, for: "bohème, bord de mer, rotin, macramé, berbère, boho, osier, jonc de mer, méditerranéen*" }
        es: { label: Boho y mediterráneo, for: "boho, bohemi*, mediterráne*, ratán, mimbre, macramé, marroquí, costero, bereber" }
        pt: { label: Boho e praiano, for: "boho, praian*, rattan, palhinha, macramê, vime, marroquin*, mediterrâne*" }
      glam:
        en: { label: Glamorous, for: "glam, glamorous, art deco, opulent, hollywood regency, gilded, mirrored, gold leaf" }
        de: { label: Glamourös, for: "glamour*, art deco, opulent*, vergoldet*, blattgold" }
        fr: { label: Glamour, for: "glamour, art déco, opulent*, feuille d'or" }
        es: { label: Glamuroso, for: "glam*, art déco, opulent*, pan de oro" }
        pt: { label: Glamouroso, for: "glam*, art déco, suntuos*, espelhad*" }
  furniture-needs:
    kind: tick-any
    types: [sofas, tables, chairs, beds, storage, office, outdoor]
    text: { en: "What does your home call for?", de: "Was braucht Ihr Zuhause?", fr: "De quoi votre intérieur a-t-il besoin ?", es: "¿Qué necesita tu casa?", pt: "Do que a sua casa precisa?" }
    answers:
      small:
        en: { label: Fits a small space, for: "small space, small room, space saving, compact, apartment, studio flat, folding, stackable, nesting, drop leaf, narrow space, narrow hallway, narrow room", likely: "narrow, wall mounted" }
        de: { label: Passt in kleine Räume, for: "platzsparend*, kleine räume, kompakt*, klappbar*, stapelbar*" }
        fr: { label: Gain de place, for: "gain de place, petit espace, compact*, pliant*, empilable, gigogne" }
        es: { label: Ocupa poco, for: "espacios pequeños, ahorra espacio, compact*, plegable, apilable" }
        pt: { label: Cabe em pouco espaço, for: "espaços pequenos, ambientes pequenos, compact*, dobrável, empilhável" }
      storage:
        en: { label: Extra storage, for: "storage, drawer, shelves, lift top, compartment, cubby, cubbies, clutter" }
        de: { label: Mehr Stauraum, for: "stauraum, schublade*, bettkasten, ablagefach, einlegeböden" }
        fr: { label: Plus de rangement, for: "rangement, tiroir, coffre, étagères" }
        es: { label: Más almacenaje, for: "almacenaje, almacenamiento, cajón, cajones, arcón, baldas" }
        pt: { label: Mais espaço para guardar, for: "gaveta, baú, prateleira, nicho, armazenamento" }
      guests:
        en: { label: Room for guests, for: "extendable, extending, extension leaf, sofa bed, pull out bed, trundle, overnight guests, seats 8, seats 10, dinner parties, sleeper sofa, sleeper sectional, sleeper chair, queen sleeper", likely: "sleeper" }
        de: { label: Platz für Gäste, for: "ausziehbar*, schlaffunktion, schlafsofa, gästebett, einlegeplatte*" }
        fr: { label: De quoi recevoir, for: "extensible, rallonge, convertible, couchage d'appoint, invités" }
        es: { label: Sitio para invitados, for: "extensible, sofá cama, cama nido, invitados" }
        pt: { label: Lugar para visitas, for: "extensível, sofá cama, bicama, visitas, 8 lugares" }
      family:
        en: { label: Copes with children and pets, for: "pet friendly, kid friendly, family friendly, stain resistant, scratch resistant, performance fabric, washable cover, removable cover, wipe clean, resists spills, spill resistant, spill proof", likely: "spills" }
        de: { label: Kinder- und tierfreundlich, for: "kratzfest*, fleckenabweisend*, abnehmbar* bezug, pflegeleicht*, haustierfreundlich*" }
        fr: { label: Résiste aux enfants et animaux, for: "déhoussable, antitache, anti tache, anti rayures, anti griffes" }
        es: { label: Resiste a niños y mascotas, for: "antimanchas, desenfundable, antiarañazos, pet friendly" }
        pt: { label: Resiste a crianças e pets, for: "pet friendly, impermeabilizado, capa removível, resistente a manchas, resistente a riscos" }
      modular:
        en: { label: Easy to rearrange, for: "modular, reconfigur*, reversible chaise, castors, casters, on wheels, rearrange" }
        de: { label: Flexibel umstellbar, for: "modular*, modulsofa, erweiterbar*, auf rollen" }
        fr: { label: Facile à réagencer, for: "modulable, modulaire, angle réversible, roulettes" }
        es: { label: Fácil de reorganizar, for: "modular*, módulos, reversible, con ruedas" }
        pt: { label: Fácil de reorganizar, for: "modular*, modulad*, módulos, rodízio" }
      assembly:
        en: { label: Little or no assembly, for: "fully assembled, no assembly, pre assembled, easy assembly, easy to assemble, tool free, easy to put together" }
        de: { label: Kaum Aufbau, for: "vormontiert*, fertig montiert, einfache montage, werkzeuglos*" }
        fr: { label: Peu ou pas de montage, for: "livré monté, déjà monté, montage facile, sans outil" }
        es: { label: Poco o ningún montaje, for: "viene montado, sin montaje, fácil montaje, sin herramientas" }
        pt: { label: Pouca ou nenhuma montagem, for: "já montado, vai montado, fácil montagem, montagem fácil" }
      sturdy:
        en: { label: Sturdy and solid, for: "sturdy, solid wood, solid oak, heavy duty, no wobble, doesn't wobble, hardwood frame, well built" }
        de: { label: Stabil und massiv, for: "massivholz, stabil, standfest*, belastbar*" }
        fr: { label: Solide et stable, for: "bois massif, robuste, très stable" }
        es: { label: Firme y sólido, for: "madera maciza, robust*, muy estable" }
        pt: { label: Firme e sólido, for: "madeira maciça, robust*, bem firme" }
  furniture-material:
    kind: tick-any
    text: { en: "Which materials do you like?", de: "Welche Materialien mögen Sie?", fr: "Quelles matières aimez-vous ?", es: "¿Qué materiales te gustan?", pt: "De quais materiais você gosta?" }
    answers:
      light-wood:
        en: { label: Light wood, for: "oak, ash wood, pine, birch, beech, maple, light wood, blonde wood, bamboo", ignore: "dark oak, smoked oak, black oak, oak effect, oak look, pine green" }
        de: { label: Helles Holz, for: "eiche*, wildeiche, buche*, kiefer*, esche, birke" }
        fr: { label: Bois clair, for: "chêne, hêtre, frêne, pin, bois clair" }
        es: { label: Madera clara, for: "roble, haya, fresno, pino, madera clara" }
        pt: { label: Madeira clara, for: "carvalho, pinus, tauari, madeira clara, freijó" }
      dark-wood:
        en: { label: Dark wood, for: "walnut, mahogany, teak, acacia, mango wood, sheesham, dark wood, dark oak, smoked oak", ignore: "walnut effect, walnut look" }
        de: { label: Dunkles Holz, for: "nussbaum*, walnuss*, teak*, akazie*, mangoholz" }
        fr: { label: Bois foncé, for: "noyer, acajou, teck, acacia, manguier" }
        es: { label: Madera oscura, for: "nogal, caoba, teca, acacia, madera de mango" }
        pt: { label: Madeira escura, for: "nogueira, imbuia, mogno, teca, madeira escura" }
      fabric:
        en: { label: Woven fabric, for: "fabric, linen, boucle, chenille, tweed, wool" }
        de: { label: Webstoff, for: "stoff, stoffbezug, webstoff, leinen*, bouclé" }
        fr: { label: Tissu, for: "tissu, lin, bouclette, chenille" }
        es: { label: Tela, for: "tela, lino, bouclé, chenilla" }
        pt: { label: Tecido, for: "tecido, linho, bouclé, chenille" }
      velvet:
        en: { label: Velvet, for: "velvet, velour, corduroy" }
        de: { label: Samt, for: "samt*, velours, cord*" }
        fr: { label: Velours, for: "velours, côtelé" }
        es: { label: Terciopelo, for: "terciopelo, aterciopelad*, pana" }
        pt: { label: Veludo, for: "veludo, aveludad*, suede" }
      leather:
        en: { label: Leather, for: "leather, top grain, full grain, aniline, nubuck", ignore: "faux leather, pu leather, vegan leather, leather look, imitation leather, leather effect, synthetic leather, leather like" }
        de: { label: Leder, for: "leder, echtleder, anilinleder, lederbezug" }
        fr: { label: Cuir, for: "cuir, pleine fleur", ignore: "simili cuir, effet cuir" }
        es: { label: Piel, for: "piel, cuero", ignore: "piel sintética, cuero sintético" }
        pt: { label: Couro, for: "couro", ignore: "couro sintético, couro ecológico" }
      metal:
        en: { label: Metal, for: "aluminium, aluminum, metal frame, metal legs, steel frame, steel legs, steel base, powder coated steel, cast iron, wrought iron, iron frame, brass legs, brass frame, chrome legs, chrome base, chrome frame, metal material, steel material, iron material, brass material", likely: "steel, iron, brass, chrome" }
        de: { label: Metall, for: "metall*, stahl*, eisen, aluminium, messing" }
        fr: { label: Métal, for: "métal, acier, fer forgé, aluminium, laiton" }
        es: { label: Metal, for: "metal, acero, hierro, aluminio, latón" }
        pt: { label: Metal, for: "metal, aço, ferro, alumínio, latão" }
      stone:
        en: { label: Stone and glass, for: "marble, travertine, stone top, sintered stone, ceramic top, terrazzo, concrete, glass", ignore: "marble effect, marble look, faux marble, concrete effect, concrete look, glass of" }
        de: { label: Stein und Glas, for: "marmor*, travertin*, keramik*, glas, glasplatte" }
        fr: { label: Pierre et verre, for: "marbre, travertin, céramique, verre" }
        es: { label: Piedra y cristal, for: "mármol, travertino, porcelánico, cristal, vidrio" }
        pt: { label: Pedra e vidro, for: "mármore, travertino, granito, vidro" }
      rattan:
        en: { label: Rattan and cane, for: "rattan, cane, wicker, woven rope, seagrass" }
        de: { label: Rattan und Geflecht, for: "*rattan*, geflecht, korbgeflecht" }
        fr: { label: Rotin et cannage, for: "rotin, cannage, osier, tressé*" }
        es: { label: Ratán y mimbre, for: "ratán, mimbre, rejilla, fibra natural" }
        pt: { label: Rattan e palhinha, for: "rattan, palhinha, vime, corda náutica" }
  sitting:
    kind: tick-any
    types: [sofas, chairs, office]
    text: { en: "How do you like to sit?", de: "Wie sitzen Sie am liebsten?", fr: "Comment aimez-vous être assis ?", es: "¿Cómo te gusta sentarte?", pt: "Como você gosta de se sentar?" }
    answers:
      soft:
        en: { label: Sinking in, for: "sink in*, deep seat*, plush, feather filled, down filled, cloud like, squishy, overstuffed, soft cushions" }
        de: { label: Weich einsinken, for: "weich* sitz*, einsinken, daunen*, tiefe sitzfläche, weich gepolstert" }
        fr: { label: Dans le moelleux, for: "moelleu*, assise profonde, plumes, enveloppant*" }
        es: { label: Bien mullido, for: "mullid*, asiento profundo, plumas, envolvente" }
        pt: { label: Afundando no macio, for: "assento macio, assento profundo, plumas, fofo" }
      supported:
        en: { label: Well supported, for: "supportive, lumbar, ergonomic, posture, back support, back pain, high back, headrest, firm seat, firm cushion, firm support, medium firm, firm sit, firm comfort, firm feel", likely: "firm" }
        de: { label: Gut gestützt, for: "ergonomisch*, lordosenstütze, fest* sitz*, kopfstütze, rückenschmerzen" }
        fr: { label: Bien soutenu, for: "assise ferme, lombaire, ergonomique, appui tête, mal de dos" }
        es: { label: Con buen apoyo, for: "firme, lumbar, ergonómic*, reposacabezas, dolor de espalda" }
        pt: { label: Com bom apoio, for: "firme, lombar, ergonômic*, apoio de cabeça, dor nas costas" }
      reclined:
        en: { label: With my feet up, for: "reclin*, chaise, footrest, footstool, feet up, stretch out" }
        de: { label: Mit hochgelegten Beinen, for: "relaxfunktion, relaxsessel, fußstütze, recamiere, longchair" }
        fr: { label: Les jambes allongées, for: "relax, inclinable, méridienne, repose pieds" }
        es: { label: Con los pies en alto, for: "reclinable, relax, chaise longue, reposapiés" }
        pt: { label: Com os pés para cima, for: "reclinável, retrátil, chaise, apoio para os pés" }
      moving:
        en: { label: Free to move, for: "swivel, rocking, rocker, glider, height adjustable, adjustable height, sit stand" }
        de: { label: In Bewegung, for: "drehbar*, schaukel*, höhenverstellbar*, wippfunktion" }
        fr: { label: Libre de bouger, for: "pivotant*, bascule, réglable en hauteur, assis debout" }
        es: { label: Con libertad de movimiento, for: "giratori*, mecedora, altura regulable, regulable en altura" }
        pt: { label: Livre para me mexer, for: "giratóri*, balanço, regulagem de altura, altura ajustável" }
