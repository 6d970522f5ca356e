# Hand and power tools, workshop equipment and safety gear.
name: { en: Tools, de: Werkzeug, fr: Outillage, es: Herramientas, pt: Ferramentas }
about:
  en: "power tool, hand tool, drill, wrench, spanner, screwdriver, pliers, torque, chuck, woodworking, jobsite, tradesman, sander, router bit, welding, ppe, chrome vanadium"
  de: "*werkzeug*, akkuschrauber, bohrer, drehmoment*, werkstatt, heimwerk*, schraubendreher, arbeitsschutz, bohrfutter"
  fr: "outillage, perceuse, visseuse, tournevis, bricolage, chantier, meuleuse, mandrin, couple de serrage"
  es: "herramienta eléctrica, taladro, destornillador, bricolaje, ferretería, amoladora, broca, par de apriete"
  pt: "ferramenta elétrica, furadeira, parafusadeira, chave de fenda, marcenaria, esmerilhadeira, broca, mandril"
types:
  power-tools:
    en: { label: Power tools, for: "power tool, drill, impact driver, impact wrench, rotary hammer, circular saw, jig saw, jigsaw tool, cordless jigsaw, mitre saw, miter saw, table saw, reciprocating saw, bandsaw, angle grinder, sander, planer, plunge router, trim router, nail gun, nailer, heat gun, rotary tool, chainsaw, combi drill, hammer drill, drill driver, drill press, pillar drill, screw gun, electric screwdriver, cordless screwdriver, track saw, plunge saw, scroll saw, tile saw, chop saw, band saw, oscillating tool, die grinder, bench grinder, wood router, palm router, jointer, thicknesser, demolition hammer, glue gun, paint sprayer" }
    de: { label: Elektrowerkzeug, for: "elektrowerkzeug*, akkuschrauber, *bohrschrauber, *bohrmaschine, bohrhammer, schlagschrauber, *kreissäge, stichsäge, kappsäge, winkelschleifer, exzenterschleifer, oberfräse, *schleifer, säbelsäge, tauchsäge, bandsäge, kettensäge, elektrohobel, heißluftgebläse, heißklebepistole, multifunktionswerkzeug" }
    fr: { label: Outils électroportatifs, for: "perceuse, visseuse, perforateur, scie circulaire, scie sauteuse, scie à onglet, meuleuse, ponceuse, défonceuse, cloueur, tronçonneuse, boulonneuse, clé à chocs, scie sabre, rabot électrique, décapeur thermique, marteau piqueur" }
    es: { label: Herramientas eléctricas, for: "taladro, atornillador, martillo perforador, sierra circular, sierra de calar, ingletadora, amoladora, lijadora, fresadora, motosierra, rotomartillo, esmeriladora, esmeril angular, caladora, sierra sable, llave de impacto, pistola de calor, clavadora, rebajadora" }
    pt: { label: Ferramentas elétricas, for: "furadeira, parafusadeira, martelete, serra circular, serra tico tico, serra mármore, esmerilhadeira, lixadeira, tupia, motosserra, berbequim, aparafusadora, rebarbadora, serra sabre, plaina elétrica, chave de impacto, soprador térmico, retífica, pinador" }
  hand-tools:
    en: { label: Hand tools, for: "hand tool, hammer, mallet, screwdriver, wrench, wrenches, spanner, socket set, ratchet, pliers, chisel, hand saw, hacksaw, hand plane, clamp, hex key, allen key, utility knife, pry bar, tool kit, tool set, sledgehammer, crowbar, nut driver, torx key, impact socket, breaker bar, side cutters, bolt cutter, pipe cutter, tile cutter, tin snips, coping saw, pull saw, block plane, spokeshave, rasp, needle file, centre punch, center punch, tap and die, staple gun, rivet gun, bricklaying trowel" }
    de: { label: Handwerkzeug, for: "handwerkzeug*, hammer, schraubendreher, schraubenschlüssel, steckschlüssel*, ratsche, kombizange, seitenschneider, stechbeitel, handsäge, schraubzwinge, *zange, ringschlüssel, maulschlüssel, drehmomentschlüssel, inbusschlüssel, cuttermesser, bügelsäge, feile, meißel, hobel, tacker" }
    fr: { label: Outils à main, for: "marteau, maillet, tournevis, clé à molette, clé plate, clé à cliquet, pince coupante, ciseau à bois, scie à main, serre joint, clé mixte, clé à pipe, clé allen, clé dynamométrique, pince multiprise, tenaille, scie à métaux, burin, rabot, truelle" }
    es: { label: Herramientas manuales, for: "martillo, destornillador, llave inglesa, llave allen, llave de carraca, alicate, formón, serrucho, sargento, desarmador, llave combinada, llave española, llave de tubo, juego de dados, matraca, torquímetro, pinza de presión, segueta, cincel, cúter, llana" }
    pt: { label: Ferramentas manuais, for: "martelo, chave de fenda, chave phillips, chave combinada, chave allen, jogo de soquetes, alicate, formão, serrote, chave inglesa, chave de boca, chave catraca, torquímetro, marreta, arco de serra, talhadeira, estilete, colher de pedreiro" }
  measuring:
    en: { label: Measuring and marking, for: "tape measure, spirit level, laser level, laser measure, caliper, micrometer, combination square, speed square, stud finder, chalk line, marking gauge, measuring tape, folding rule, steel rule, try square, framing square, torpedo level, box level, angle finder, feeler gauge, dial indicator, plumb bob, measuring wheel, carpenter pencil, measuring tool, marking tool, layout tool" }
    de: { label: Messen und Anreißen, for: "bandmaß, zollstock, wasserwaage, kreuzlinienlaser, messschieber, anschlagwinkel, maßband, gliedermaßstab, entfernungsmesser, ortungsgerät, schlagschnur" }
    fr: { label: Mesure et traçage, for: "mètre ruban, niveau à bulle, niveau laser, télémètre laser, pied à coulisse, équerre, mètre pliant, cordeau traceur, fil à plomb, détecteur de matériaux" }
    es: { label: Medición y trazado, for: "flexómetro, cinta métrica, nivel de burbuja, nivel láser, pie de rey, escuadra, huincha, wincha, calibrador vernier, medidor láser, plomada, tiralíneas" }
    pt: { label: Medição e marcação, for: "trena, nível de bolha, nível a laser, paquímetro, micrômetro, esquadro, fita métrica, nível de alumínio, prumo, medidor a laser" }
  workshop:
    en: { label: Workshop and storage, for: "workbench, tool box, toolbox, tool chest, tool bag, tool belt, vise, bench vice, sawhorse, air compressor, welder, dust extractor, shop vac, ladder, lathe, tool cabinet, tool trolley, tool cart, tool case, tool pouch, tool roll, tool backpack, parts organizer, stepladder, work platform, saw stand, router table, trolley jack, floor jack, axle stands, jack stands, hand truck, chain hoist, plasma cutter, air hose" }
    de: { label: Werkstatt und Aufbewahrung, for: "werkbank, werkzeugkoffer, werkzeugkasten, werkstattwagen, schraubstock, kompressor, schweißgerät, stehleiter, werkzeugtasche, werkzeugwagen, sortimentskasten, arbeitsbock, trittleiter, wagenheber, sackkarre, nass trockensauger" }
    fr: { label: Atelier et rangement, for: "établi, boîte à outils, servante d'atelier, étau, tréteau, compresseur, poste à souder, escabeau, sac à outils, coffre à outils, échelle, cric, aspirateur de chantier, palan" }
    es: { label: Taller y almacenaje, for: "banco de trabajo, caja de herramientas, carro de herramientas, tornillo de banco, compresor, soldadora, escalera, bolsa de herramientas, portaherramientas, compresora, máquina de soldar, gato hidráulico, caballete" }
    pt: { label: Oficina e organização, for: "bancada de trabalho, caixa de ferramentas, carrinho de ferramentas, morsa, compressor de ar, máquina de solda, escada, maleta de ferramentas, bolsa de ferramentas, torno de bancada, escadote, macaco hidráulico, inversora de solda" }
  safety:
    en: { label: Safety gear, for: "safety glasses, safety goggles, work gloves, safety gloves, hard hat, safety helmet, ear defenders, hearing protection, respirator, dust mask, face shield, welding helmet, hi vis vest, safety vest, safety harness, safety boots, ear muffs, bump cap, welding gloves, welding mask, cut resistant gloves, rigger gloves, coveralls, work trousers, work knee pads, hi vis jacket, fall arrest" }
    de: { label: Arbeitsschutz, for: "schutzbrille, arbeitshandschuh*, schutzhelm, gehörschutz, atemschutzmaske, warnweste, sicherheitsschuh*, auffanggurt, schweißhelm, staubmaske, arbeitshose*, knieschoner, gesichtsschutz" }
    fr: { label: Équipements de protection, for: "lunettes de protection, gants de travail, casque de chantier, casque antibruit, masque respiratoire, harnais antichute, chaussures de sécurité, masque de soudure, bouchons d'oreilles, pantalon de travail, gilet haute visibilité" }
    es: { label: Equipos de protección, for: "gafas de seguridad, guantes de trabajo, casco de seguridad, protector auditivo, respirador, arnés de seguridad, calzado de seguridad, lentes de seguridad, careta de soldar, guantes de carnaza, chaleco reflectante, overol" }
    pt: { label: Equipamentos de proteção, for: "óculos de proteção, luva de segurança, capacete de segurança, protetor auricular, respirador, cinto paraquedista, botina de segurança, máscara de solda, luva de raspa, abafador de ruído, colete refletivo, luvas de trabalho" }
  accessories:
    en: { label: "Bits, blades and fixings", for: "drill bit, driver bit, router bit, bit set, saw blade, jigsaw blade, hole saw, cutting disc, grinding wheel, sanding disc, sandpaper, tool battery, screws, wall plug, rivet, screwdriver bit, forstner bit, spade bit, auger bit, masonry bit, step drill, countersink, bit holder, drill chuck, diamond blade, planer blade, flap disc, sanding belt, sanding sheet, wire wheel, welding wire, welding rod, brad nails, framing nails, hex bolt, carriage bolt, hex nut, wall anchor, threaded rod" }
    de: { label: Zubehör und Befestigung, for: "*bohrer, bitsatz, *sägeblatt, lochsäge, trennscheibe, schleifpapier, schrauben, dübel, *fräser, bohrfutter, bohrkrone, schleifscheibe*, fächerscheibe, schleifband, unterlegscheibe*, nägel, gewindestange" }
    fr: { label: Accessoires et fixations, for: "foret béton, foret métal, foret bois, embout de vissage, lame de scie, scie cloche, disque à tronçonner, papier abrasif, vis à bois, foret, mèche à bois, disque diamant, disque abrasif, mandrin, boulon, écrou, cheville à frapper" }
    es: { label: Accesorios y fijaciones, for: "broca, punta de atornillar, hoja de sierra, disco de corte, papel de lija, tornillo, remache, mecha, sierra copa, disco diamantado, disco flap, lija, taquete, tarugo, tuerca, pija, electrodo" }
    pt: { label: Acessórios e fixação, for: "broca, jogo de bits, lâmina de serra, serra copo, disco de corte, folha de lixa, parafuso, rebite, disco diamantado, disco flap, lixa, mandril, bucha, porca, arruela, prego, eletrodo" }
  decorating:
    en: { label: Painting and gluing, for: "paint roller, roller tray, putty knife, paint scraper, painter's tape, duct tape, dust sheet, caulking gun, caulk, silicone sealant, wood glue, wood filler, construction adhesive, threadlocker" }
    de: { label: Malen und Kleben, for: "farbroller, malerkrepp, abdeckfolie, kartuschenpresse, holzleim, montagekleber, spachtelmasse" }
    fr: { label: Peinture et collage, for: "rouleau à peindre, ruban de masquage, couteau à enduire, mastic, colle à bois" }
    es: { label: Pintura y adhesivos, for: "rodillo de pintura, cinta de carrocero, cinta de enmascarar, masilla, cola para madera, sellador de silicona" }
    pt: { label: Pintura e colas, for: "rolo de pintura, trincha, fita crepe, massa corrida, cola para madeira, selante de silicone" }
questions:
  hazard:
    kind: tick-any
    types: [safety]
    text: { en: "What do you need protection from?", de: "Wovor möchten Sie sich schützen?", fr: "De quoi devez-vous vous protéger ?", es: "¿De qué necesitas protegerte?", pt: "Do que você precisa se proteger?" }
    answers:
      dust:
        en: { label: Dust and fumes, for: "respirator, dust mask, ffp2, ffp3, n95, p100, fumes, vapour, vapor, particulate, sawdust, silica" }
        de: { label: Staub und Dämpfe, for: "atemschutz*, feinstaub, ffp2, ffp3, dämpfe, staubmaske, staubschutz*, partikelfilter" }
        fr: { label: Poussières et vapeurs, for: "respiratoire, poussière, ffp2, ffp3, vapeur, anti poussière, fumées, particules" }
        es: { label: Polvo y vapores, for: "respirador, polvo, ffp2, ffp3, vapores, humos, partículas, n95, antipolvo" }
        pt: { label: Poeira e vapores, for: "respirador, poeira, pff2, pff3, vapores, fumos, n95, particulados, névoas" }
      noise:
        en: { label: Noise, for: "hearing protection, ear defender, earmuff, ear plug, earplug, nrr, snr, loud noise" }
        de: { label: Lärm, for: "gehörschutz*, lärm*, snr, ohrstöpsel" }
        fr: { label: Bruit, for: "antibruit, auditi*, snr, bouchons d'oreille" }
        es: { label: Ruido, for: "ruido, auditiv*, snr, orejeras" }
        pt: { label: Ruído, for: "ruído, auricular, abafador, nrrsf" }
      impact:
        en: { label: Knocks and debris, for: "impact resistant, impact protection, z87, en166, en 166, en397, flying debris, falling objects, steel toe, hard hat" }
        de: { label: Stöße und Splitter, for: "stoßfest*, splitter*, en 166, en 397, stahlkappe, schlagfest*, herabfallend*" }
        fr: { label: Chocs et projections, for: "choc, projection, en 166, en 397, embout acier, chute d'objets, casque de chantier" }
        es: { label: Golpes y proyecciones, for: "impacto, golpe, proyecciones, en 166, puntera de acero, caída de objetos, z87, en 397" }
        pt: { label: Impactos e estilhaços, for: "impacto, estilhaço, partículas volantes, biqueira de aço, queda de objetos, z87, en 166" }
      cuts:
        en: { label: Cuts, for: "cut resistan*, cut level, cut proof, cut protection, puncture resistant, sharp edges, hppe" }
        de: { label: Schnitte, for: "schnittschutz*, schnittfest*, durchtrittsicher*, scharfe kanten" }
        fr: { label: Coupures, for: "anticoupure, coupure, anti perforation, tranchant" }
        es: { label: Cortes, for: "anticorte, resistente al corte, antiperforación, cortantes" }
        pt: { label: Cortes, for: "anticorte, resistente a corte, antiperfuração, cortantes" }
      heat:
        en: { label: Heat and sparks, for: "heat resistant, flame resistant, flame retardant, fire resistant, welding, sparks, arc flash" }
        de: { label: Hitze und Funken, for: "hitzebeständig*, hitzeschutz*, flammhemmend*, funken*, schweißer*" }
        fr: { label: Chaleur et étincelles, for: "anti chaleur, ignifug*, étincelle, soudage, soudeur" }
        es: { label: Calor y chispas, for: "resistente al calor, ignífug*, chispa, soldadura" }
        pt: { label: Calor e faíscas, for: "alta temperatura, antichama, faísca, solda" }
      chemicals:
        en: { label: Chemicals, for: "solvent, en374, en 374, pesticide, chemical resistan*, chemical splash, chemical protection, acid resistant", likely: "chemical, acid" }
        de: { label: Chemikalien, for: "chemikalien*, lösungsmittel*, säure*, en 374" }
        fr: { label: Produits chimiques, for: "chimique, solvant, acide, en 374" }
        es: { label: Productos químicos, for: "químic*, disolvente, ácido, en 374" }
        pt: { label: Produtos químicos, for: "químic*, solvente, ácido, defensivos" }
      falls:
        en: { label: Falls from height, for: "fall arrest, fall protection, at height, safety harness, lifeline, en361" }
        de: { label: Absturz, for: "absturz*, auffanggurt, höhenarbeit*, en 361" }
        fr: { label: Chutes de hauteur, for: "antichute, travail en hauteur, harnais, en 361" }
        es: { label: Caídas de altura, for: "anticaída, trabajo en altura, arnés, línea de vida" }
        pt: { label: Quedas de altura, for: "trava quedas, trabalho em altura, talabarte, nr35" }
  trade:
    kind: tick-any
    text: { en: "What kind of work do you do?", de: "Welche Arbeiten stehen an?", fr: "Quels travaux prévoyez-vous ?", es: "¿Qué trabajos vas a hacer?", pt: "Que tipo de trabalho você vai fazer?" }
    answers:
      home:
        en: { label: Home repairs, for: "diy, home repair, around the house, home improvement, homeowner, flat pack, furniture assembly, hanging pictures, odd jobs, household repair, household task, household job, household project", likely: "household" }
        de: { label: Reparaturen zu Hause, for: "heimwerk*, haushalt, diy, möbelaufbau, möbelmontage, reparaturen im haus, hausgebrauch" }
        fr: { label: Bricolage à la maison, for: "bricol*, petits travaux, montage de meubles, usage domestique, à la maison, travaux domestiques" }
        es: { label: Arreglos en casa, for: "bricolaje, hogar, uso doméstico, montar muebles, reparaciones del hogar, hazlo tú mismo" }
        pt: { label: Reparos em casa, for: "uso doméstico, pequenos reparos, faça você mesmo, montar móveis, bricolage, reparos domésticos" }
      wood:
        en: { label: Woodworking, for: "woodwork*, carpent*, joinery, joiner, cabinetry, cabinet making, timber, lumber, plywood, carving, woodturning, dovetail, for wood, decking" }
        de: { label: Holzarbeiten, for: "holzbearbeitung, holzarbeit*, tischler*, schreiner*, zimmerer, für holz, drechsel*, hartholz, weichholz, sperrholz, möbelbau" }
        fr: { label: Travail du bois, for: "menuis*, ébénist*, charpent*, travail du bois, pour bois, contreplaqué, bois dur, tournage sur bois" }
        es: { label: Carpintería, for: "carpinter*, ebanist*, para madera, contrachapado, tallado, madera dura, triplay, terciado" }
        pt: { label: Marcenaria, for: "marcen*, carpint*, para madeira, compensado, entalhe, madeira maciça, contraplacado" }
      metal:
        en: { label: Metalwork, for: "metalwork*, welding, welder, fabrication, machinist, machining, sheet metal, deburr*, for metal, cutting metal, cutting steel" }
        de: { label: Metallarbeiten, for: "metallbearbeitung, metallbau, schweißen, schlosser*, blech*, entgrat*, für metall, stahlbau, zerspan*, für stahl" }
        fr: { label: Travail du métal, for: "métallerie, soudure, soudage, usinage, tôle, ébavur*, pour métal, serrurerie, chaudronnerie" }
        es: { label: Trabajo del metal, for: "soldadura, herrería, mecanizado, chapa, desbarb*, para metal, metalmecánica, calderería, para acero" }
        pt: { label: Serralheria, for: "serralh*, soldagem, usinagem, chapa, rebarba, para metal, metalurgia, soldadura, para aço" }
      building:
        en: { label: Building and renovation, for: "masonry, concrete, brick, drywall, plasterboard, tiling, roofing, framing, demolition, renovat*, remodel*, construction site, building site, jobsite" }
        de: { label: Bauen und Renovieren, for: "beton*, mauerwerk, trockenbau, fliesen*, baustelle*, renovier*, abbruch*, ziegel*, estrich, dachdeck*" }
        fr: { label: Construction et rénovation, for: "béton, maçonnerie, placo, carrelage, chantier, rénovation, démolition, brique, parpaing, plaque de plâtre" }
        es: { label: Obra y reformas, for: "hormigón, albañil*, ladrillo, pladur, azulejo, reforma, demolición, concreto, mampostería, tablaroca, obra" }
        pt: { label: Obra e reforma, for: "concreto, alvenaria, pedreiro, drywall, porcelanato, reforma, demolição, betão, tijolo, construção civil, azulejo" }
      vehicles:
        en: { label: Cars and bikes, for: "automotive, mechanic, car repair, vehicle, lug nut, wheel nut, brake caliper, spark plug, motorcycle, bike repair, engine repair, engine work, engine bay", likely: "engine" }
        de: { label: Auto und Zweirad, for: "kfz*, fahrzeug*, radwechsel, reifenwechsel, motorrad, mechaniker, autowerkstatt, zündkerze*" }
        fr: { label: Auto et moto, for: "automobile, mécanicien, véhicule, voiture, moto, garagiste, mécanique auto, écrous de roue" }
        es: { label: Coches y motos, for: "automoción, automotriz, taller mecánico, vehículo, coche, moto, mecánica, bujía" }
        pt: { label: Carros e motos, for: "automotiv*, oficina mecânica, veículo, carro, moto, mecânico, mecânica" }
      electrical:
        en: { label: Electrical work, for: "electrician, electrical work, vde, 1000v, wiring, wire strip*, crimp*, conduit" }
        de: { label: Elektroarbeiten, for: "elektriker, elektroinstallation, vde, 1000v, abisolier*, crimp*" }
        fr: { label: Électricité, for: "électricien, travaux électriques, vde, 1000v, dénuder, sertir" }
        es: { label: Electricidad, for: "electricista, instalación eléctrica, vde, 1000v, pelacables, crimp*" }
        pt: { label: Elétrica, for: "eletricista, instalação elétrica, nr10, 1000v, desencapa*, crimp*" }
      plumbing:
        en: { label: Plumbing, for: "pipe, pipework, faucet, pex, hvac, plumber, plumbing, drain clean*, blocked drain", likely: "plumb*, drain", ignore: "plumb bob, plumb line" }
        de: { label: Sanitärarbeiten, for: "sanitär*, klempner*, heizungsbau, rohrleitung*, rohrzange, rohrschneider, kupferrohr*", likely: "rohr*" }
        fr: { label: Plomberie, for: "tuyauterie, canalisation, sanitaire, robinet, plombier, plomberie", likely: "plomb*" }
        es: { label: Fontanería, for: "fontaner*, plomer*, tubería, grifo, desagüe, gasfiter*" }
        pt: { label: Hidráulica, for: "encana*, tubulação, cano, torneira, instalação hidráulica, canalização, canalizador" }
      fine:
        en: { label: Fine detail work, for: "model making, modelling, crafts, jewelry, jewellery, electronics repair, watch repair, engraving, miniature, hobby work, hobby project", likely: "hobby" }
        de: { label: Feinarbeiten, for: "modellbau, feinmechanik*, basteln, gravier*, uhrmacher*" }
        fr: { label: Travaux de précision, for: "modélisme, maquette, horlogerie, gravure, bijouterie" }
        es: { label: Trabajos de precisión, for: "modelismo, maqueta, relojería, manualidades, joyería" }
        pt: { label: Trabalhos de precisão, for: "modelismo, maquete, relojoaria, artesanato, joalheria" }
      garden:
        en: { label: Garden and fencing, for: "fencing, pruning, firewood, landscaping, yard work, branches, fence post, fence panel, garden fence", likely: "fence" }
        de: { label: Garten und Zaun, for: "zaun*, brennholz, gartenarbeit*, äste" }
        fr: { label: Jardin et clôtures, for: "clôture, élagage, bois de chauffage, jardinage" }
        es: { label: Jardín y vallas, for: "valla, poda, leña, jardinería" }
        pt: { label: Jardim e cercas, for: "poda, lenha, jardinagem, mourão" }
  tool-power:
    kind: pick-one
    strict: true
    types: [power-tools, workshop]
    text: { en: "How would you like to power it?", de: "Welchen Antrieb bevorzugen Sie?", fr: "Quelle alimentation préférez-vous ?", es: "¿Qué alimentación prefieres?", pt: "Qual alimentação você prefere?" }
    answers:
      battery:
        en: { label: Battery, for: "cordless, battery powered, 12v, 18v, 20v, 40v, lithium ion, li ion, rechargeable, bare tool" }
        de: { label: Akku, for: "akku*, kabellos*, 12v, 18v, 18 v, li ion, lithium ionen, 36v, ohne akku" }
        fr: { label: Batterie, for: "sans fil, sur batterie, 12v, 18v, 18 v, li ion, lithium ion, 36v, machine nue" }
        es: { label: Batería, for: "a batería, inalámbric*, sin cable, 12v, 18v, 20v, ion litio, recargable, 36v" }
        pt: { label: Bateria, for: "a bateria, sem fio, 12v, 18v, 20v, íon de lítio, recarregável, 36v" }
      mains:
        en: { label: Mains, for: "corded, mains, plug in, power cord, 230v, 240v, 110v, 120v", against: "cordless" }
        de: { label: Netzkabel, for: "kabelgebunden*, netzbetrieb*, netzkabel, 230v, 230 v, mit kabel, netzgerät" }
        fr: { label: Secteur, for: "filaire, secteur, 230v, 230 v, câble d'alimentation", ignore: "secteur d'activité" }
        es: { label: Con cable, for: "con cable, red eléctrica, 230v, 220v, alámbric*, 110v, 127v" }
        pt: { label: Com fio, for: "com fio, tomada, 127v, 220v, 110v, com cabo elétrico, 230v" }
      air:
        en: { label: Compressed air, for: "pneumatic, air powered, air tool, compressed air, air inlet" }
        de: { label: Druckluft, for: "druckluft*, pneumatisch*" }
        fr: { label: Air comprimé, for: "pneumatique, air comprimé" }
        es: { label: Aire comprimido, for: "neumátic*, aire comprimido" }
        pt: { label: Ar comprimido, for: "pneumátic*, ar comprimido" }
      petrol:
        en: { label: Petrol, for: "petrol, gasoline, gas powered, 2 stroke, two stroke, 4 stroke" }
        de: { label: Benzin, for: "benzin*, 2 takt, 4 takt, zweitakt*" }
        fr: { label: Essence, for: "essence, moteur thermique, 2 temps, 4 temps" }
        es: { label: Gasolina, for: "gasolina, 2 tiempos, 4 tiempos" }
        pt: { label: Gasolina, for: "gasolina, 2 tempos, 4 tempos" }
  tool-duty:
    kind: pick-one
    ordered: true
    text: { en: "How hard will it have to work?", de: "Wie stark wird es beansprucht?", fr: "Quelle sera l'intensité d'utilisation ?", es: "¿Cuánto uso le vas a dar?", pt: "Qual será a intensidade de uso?" }
    answers:
      light:
        en: { label: The odd small job, for: "light duty, occasional, small jobs, beginner, entry level, home use, now and then, simple repairs, starter kit, starter set", likely: "starter" }
        de: { label: Gelegentliche Arbeiten, for: "gelegentlich*, einsteiger*, hausgebrauch, leichte arbeiten, kleine reparaturen, leichte anwendungen, ab und zu" }
        fr: { label: Petits travaux occasionnels, for: "occasionnel*, débutant, petits travaux, entrée de gamme, usage ponctuel, travaux légers" }
        es: { label: Arreglos ocasionales, for: "ocasional*, principiante, trabajos ligeros, uso doméstico, uso esporádico, trabajos livianos" }
        pt: { label: Reparos ocasionais, for: "ocasional, iniciante, trabalhos leves, uso doméstico, hobby, uso esporádico, pequenos reparos" }
      regular:
        en: { label: Regular projects, for: "medium duty, diyer, hobbyist, enthusiast, home workshop, weekend project, regular use, semi professional" }
        de: { label: Regelmäßige Projekte, for: "ambitioniert*, hobbywerkstatt, heimwerker, semiprofessionell*" }
        fr: { label: Projets réguliers, for: "usage régulier, bricoleur averti, bricoleur confirmé, semi professionnel*" }
        es: { label: Proyectos frecuentes, for: "uso frecuente, uso regular, aficionado, semiprofesional" }
        pt: { label: Projetos frequentes, for: "uso frequente, uso regular, hobbista, semiprofissional" }
      trade:
        en: { label: Daily trade use, for: "heavy duty, professional, industrial, contractor, tradesman, tradesmen, tradespeople, jobsite, continuous use, for a living", ignore: "semi professional, professional results, consult a professional, professional finish, professional looking" }
        de: { label: Täglicher Profieinsatz, for: "profi, profis, professionell*, industrie*, dauereinsatz, gewerblich*, handwerker, schwerlast*, baustelleneinsatz", ignore: "professionelle ergebnisse" }
        fr: { label: Usage professionnel quotidien, for: "professionnel*, intensif, industriel*, artisan, usage quotidien, gros travaux", ignore: "semi professionnel*, résultat professionnel" }
        es: { label: Uso profesional diario, for: "profesional*, intensivo, industrial, trabajo pesado, uso rudo, servicio pesado", ignore: "resultados profesionales, acabado profesional" }
        pt: { label: Uso profissional diário, for: "profissiona*, intensivo, industrial, trabalho pesado, uso contínuo, serviço pesado", ignore: "resultado profissional, acabamento profissional" }
  tool-job:
    kind: tick-any
    types: [power-tools, hand-tools, accessories, workshop]
    text: { en: "What do you need to do?", de: "Was möchten Sie damit machen?", fr: "Que devez-vous faire ?", es: "¿Qué necesitas hacer?", pt: "O que você precisa fazer?" }
    answers:
      drill:
        en: { label: Drilling, for: "drilling, drill, boring, pilot hole, make holes, hole saw, sds, countersink*" }
        de: { label: Bohren, for: "bohren, *bohrer, bohrung*, *bohrmaschine, bohrschrauber, sds" }
        fr: { label: Percer, for: "percer, perçage, perceuse, perforateur, sds" }
        es: { label: Taladrar, for: "taladr*, perfora*, broca, agujero, sds" }
        pt: { label: Furar, for: "furar, furo, furadeira, perfura*, broca" }
      fasten:
        en: { label: Fastening, for: "fastening, screwdriv*, driving screws, impact driver, nuts and bolts, nailing, nailer, wrench, spanner, ratchet, tighten* bolts, tighten* screws, tighten* nuts, loosen* bolts, loosen* nuts, socket set", likely: "tighten*, loosen*" }
        de: { label: Schrauben und Befestigen, for: "*schrauber, verschraub*, schraubendreher, festziehen, nageln, ratsche, schraubenschlüssel, steckschlüssel*" }
        fr: { label: Visser et fixer, for: "visser, vissage, visseuse, tournevis, boulonn*, clouer, clé à chocs, clé à cliquet, serrer et desserrer" }
        es: { label: Atornillar y fijar, for: "atornill*, destornill*, apretar, aflojar, clavar, desarmador, llave de impacto" }
        pt: { label: Parafusar e fixar, for: "parafusa*, apertar, desapertar, pregar, chave de fenda, aparafus*, chave de impacto" }
      cut:
        en: { label: Cutting, for: "cutting, sawing, saw, cutter, crosscut, rip cut, snips, straight cuts", ignore: "cutting edge, i saw" }
        de: { label: Sägen und Schneiden, for: "*säge, sägen, schneiden, trennen, *schnitte" }
        fr: { label: Couper, for: "couper, découpe*, scie, scier, sciage, tronçonn*" }
        es: { label: Cortar, for: "cortar, corte, sierra, serrar, serrucho" }
        pt: { label: Cortar, for: "cortar, corte, serra, serrar, serrote" }
      sand:
        en: { label: Sanding and grinding, for: "sanding, sander, sandpaper, grinding, grinder, polishing, buffing, grit, sharpening, rust removal", ignore: "grit and" }
        de: { label: Schleifen, for: "schleif*, *schleifer, polieren, körnung, schärfen" }
        fr: { label: Poncer et meuler, for: "ponc*, meul*, polissage, abrasif, affût*" }
        es: { label: Lijar y pulir, for: "lija*, pulir, desbast*, amolar, afilar" }
        pt: { label: Lixar e polir, for: "lixa*, polir, desbast*, esmerilh*, afiar" }
      shape:
        en: { label: Shaping, for: "routing, router, planing, planer, chisel*, carving, shaping, milling, chamfer*" }
        de: { label: Fräsen und Hobeln, for: "fräs*, *fräse, hobel*, schnitz*, stemmen" }
        fr: { label: Façonner, for: "fraisage, rabot*, défonceuse, sculpt*, chanfrein*" }
        es: { label: Dar forma, for: "fresa*, cepillar, tallar, formón, moldura" }
        pt: { label: Dar forma, for: "fresa*, plaina*, tupia, entalh*, formão" }
      hold:
        en: { label: Gripping and clamping, for: "clamp*, pliers, vise, workholding, glue up, bench vice", likely: "gripping, vice" }
        de: { label: Greifen und Spannen, for: "*zange, *zwinge, spannen, greifen, schraubstock" }
        fr: { label: Serrer et maintenir, for: "serre joint, étau, pince, bridage" }
        es: { label: Sujetar, for: "sujetar, sargento, alicate, mordaza, tornillo de banco" }
        pt: { label: Prender, for: "prender, sargento, alicate, morsa, grampo" }
      measure:
        en: { label: Measure and mark, for: "tape measure, spirit level, laser level, caliper, stud finder, marking out, leveling, levelling, for measuring, measuring tool, measuring tape", likely: "measuring" }
        de: { label: Messen und anzeichnen, for: "maßband, wasserwaage, kreuzlinienlaser, messschieber" }
        fr: { label: Mesurer et tracer, for: "mètre ruban, niveau à bulle, niveau laser, pied à coulisse" }
        es: { label: Medir y marcar, for: "flexómetro, cinta métrica, nivel láser, calibre" }
        pt: { label: Medir e marcar, for: "trena, nível a laser, paquímetro, esquadro" }
      demolish:
        en: { label: Hammer and break, for: "claw hammer, sledge*, mallet, crowbar, pry bar, demolition hammer, prying, pull nails" }
        de: { label: Hämmern und abbrechen, for: "vorschlaghammer, schlosserhammer, brecheisen, abbruchhammer" }
        fr: { label: Frapper et démolir, for: "massette, maillet, pied de biche, démolisseur" }
        es: { label: Golpear y demoler, for: "maza, martillo de uña, palanca, demoledor" }
        pt: { label: Martelar e demolir, for: "marreta, martelo de unha, pé de cabra, demolidor" }
      paint:
        en: { label: Paint and seal, for: "paint sprayer, spray gun, paint roller, caulk*, heat gun, putty knife" }
        de: { label: Streichen und abdichten, for: "farbsprüh*, farbroller, kartuschenpistole, spachtel" }
        fr: { label: Peindre et jointoyer, for: "pistolet à peinture, rouleau à peindre, décapeur, spatule" }
        es: { label: Pintar y sellar, for: "pistola de pintura, rodillo, pistola de silicona, espátula" }
        pt: { label: Pintar e vedar, for: "pistola de pintura, rolo de pintura, aplicador de silicone, espátula" }
      join:
        en: { label: Weld and solder, for: "welder, mig, tig, soldering, brazing, glue gun" }
        de: { label: Schweißen und löten, for: "schweißgerät, lötkolben, lötstation, heißklebepistole" }
        fr: { label: Souder, for: "poste à souder, fer à souder, brasage" }
        es: { label: Soldar, for: "soldador, soldadora, estación de soldadura" }
        pt: { label: Soldar, for: "máquina de solda, ferro de solda, inversora de solda" }
      store:
        en: { label: Store my tools, for: "tool box, toolbox, tool chest, tool bag, tool cabinet, pegboard, tool belt", ignore: "in my toolbox, in your toolbox, any toolbox" }
        de: { label: Werkzeug verstauen, for: "werkzeugkasten, werkzeugwagen, werkzeugtasche" }
        fr: { label: Ranger mes outils, for: "boîte à outils, servante, sac à outils" }
        es: { label: Guardar herramientas, for: "caja de herramientas, carro de herramientas, bolsa de herramientas" }
        pt: { label: Guardar ferramentas, for: "caixa de ferramentas, carrinho de ferramentas, bolsa de ferramentas" }
  tool-features:
    kind: tick-any
    types: [power-tools, hand-tools, measuring, workshop, accessories]
    text: { en: "What matters most as you work?", de: "Worauf kommt es Ihnen bei der Arbeit an?", fr: "Qu'est-ce qui compte le plus à l'usage ?", es: "¿Qué valoras más al trabajar?", pt: "O que mais importa na hora de trabalhar?" }
    answers:
      power:
        en: { label: Plenty of power, for: "high torque, powerful, high power, brushless, high leverage, stubborn bolts, breakaway torque" }
        de: { label: Viel Kraft, for: "kraftvoll*, leistungsstark*, hohes drehmoment, bürstenlos*, brushless" }
        fr: { label: Puissance, for: "puissant*, couple élevé, brushless, sans charbon" }
        es: { label: Mucha potencia, for: "potente, alto par, brushless, sin escobillas" }
        pt: { label: Muita potência, for: "potente, alto torque, brushless, sem escovas" }
      accuracy:
        en: { label: Accuracy, for: "precision, precise, accura*, micro adjust*, fine adjustment, laser guide, calibrated" }
        de: { label: Genauigkeit, for: "präzis*, genauigkeit, feineinstellung, kalibriert*" }
        fr: { label: Précision, for: "précis*, réglage fin, guide laser, étalonné" }
        es: { label: Precisión, for: "precisión, preciso, ajuste fino, guía láser, calibrad*" }
        pt: { label: Precisão, for: "precisão, ajuste fino, guia laser, calibrad*" }
      tight:
        en: { label: Fits tight spaces, for: "tight spaces, confined, compact, stubby, low profile, hard to reach, flex head" }
        de: { label: Für enge Stellen, for: "kompakt*, enge stellen, schwer zugänglich*, kurze bauform" }
        fr: { label: Espaces étroits, for: "compact*, espaces restreints, espaces étroits, difficiles d'accès" }
        es: { label: Para espacios estrechos, for: "compact*, espacios reducidos, difícil acceso" }
        pt: { label: Para espaços apertados, for: "compact*, espaços apertados, difícil acesso" }
      comfort:
        en: { label: Less strain, for: "ergonomic, anti vibration, low vibration, fatigue, soft grip, lightweight, arthritis" }
        de: { label: Weniger Anstrengung, for: "ergonomisch*, vibrationsarm*, ermüdungsfrei*, softgriff" }
        fr: { label: Moins de fatigue, for: "ergonomique, anti vibration, fatigue, léger, légère" }
        es: { label: Menos esfuerzo, for: "ergonómic*, antivibración, fatiga, liger*" }
        pt: { label: Menos esforço, for: "ergonômic*, antivibração, fadiga, leve" }
      dust:
        en: { label: Less dust, for: "dust extract*, dust collect*, dust port, dust bag, vacuum attachment, dustless" }
        de: { label: Weniger Staub, for: "*absaugung, staubbeutel, staubarm*, absauganschluss" }
        fr: { label: Moins de poussière, for: "aspiration, sac à poussière, collecteur de poussière" }
        es: { label: Menos polvo, for: "aspiración, extracción de polvo, bolsa de polvo" }
        pt: { label: Menos poeira, for: "coletor de pó, aspiração, extração de pó" }
      durable:
        en: { label: Built to last, for: "durable, durability, built to last, made to last, hard wearing, hardwearing, heavy duty, rugged, sturdy, robust, reinforced, lifetime warranty, indestructible" }
        de: { label: Langlebig, for: "langlebig*, robust*, strapazierfähig*, stabile*, widerstandsfähig*, unverwüstlich*" }
        fr: { label: Fait pour durer, for: "robuste, robustesse, durabilité, fait pour durer, garantie à vie, résistant à l'usure" }
        es: { label: Duradero, for: "durader*, durabilidad, robust*, alta resistencia, muy resistente, reforzad*, garantía de por vida" }
        pt: { label: Durável, for: "durável, duráveis, durabilidade, robust*, alta resistência, muito resistente, reforçad*" }
      easy:
        en: { label: Easy to use, for: "easy to use, simple to use, user friendly, intuitive, ease of use, easy to set up, easy setup, easy to install, plug and play, one touch, foolproof, fuss free" }
        de: { label: Einfache Bedienung, for: "einfache bedienung, leicht zu bedienen, einfach zu bedienen, bedienerfreundlich*, benutzerfreundlich*, intuitiv*, kinderleicht*, einfache handhabung" }
        fr: { label: Facile à utiliser, for: "facile à utiliser, facile d'utilisation, simple d'utilisation, intuiti*, prise en main facile, facile à installer" }
        es: { label: Fácil de usar, for: "fácil de usar, fácil uso, fácil manejo, intuitiv*, fácil de instalar, sencillo de usar" }
        pt: { label: Fácil de usar, for: "fácil de usar, fácil uso, fácil manuseio, intuitiv*, fácil de instalar, simples de usar" }
