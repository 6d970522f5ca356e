# House plants, garden plants, bulbs and seeds.
name: { en: Plants and seeds, de: Pflanzen und Samen, fr: Plantes et graines, es: Plantas y semillas, pt: Plantas e sementes }
about:
  en: "houseplant, foliage, perennial, full sun, partial shade, indirect light, hardiness zone, sow, germination, repot*, evergreen, deciduous, cultivar, nursery pot, bare root, well drained soil, variegated"
  de: "zimmerpflanze*, winterhart*, halbschatten, aussaat, wuchshöhe, blütezeit, staude*, immergrün*, saatgut"
  fr: "plante d'intérieur, feuillage, vivace, mi ombre, semis, floraison, rempot*, rusticité"
  es: "planta de interior, follaje, semisombra, siembra, floración, luz indirecta, trasplant*, pleno sol"
  pt: "folhagem, meia sombra, sol pleno, semeadura, floração, luz indireta, rega, plantio"
types:
  houseplants:
    en: { label: Houseplants, for: "houseplant, house plant, indoor plant, monstera, philodendron, pothos, ficus, calathea, alocasia, anthurium, snake plant, sansevieria, dracaena, hoya, peperomia, orchid, peace lily, zz plant, bonsai, foliage plant, spider plant, rubber plant, fiddle leaf fig, aglaonema, syngonium, scindapsus, epipremnum, maranta, pilea, tradescantia, dieffenbachia, schefflera, strelitzia, kentia, areca palm, parlour palm, parlor palm, boston fern, bromeliad, phalaenopsis, venus flytrap" }
    de: { label: Zimmerpflanzen, for: "zimmerpflanze*, grünpflanze*, monstera, philodendron, efeutute, ficus, calathea, bogenhanf, orchidee, zimmerpalme, drachenbaum, grünlilie, einblatt, glücksfeder, gummibaum, geigenfeige" }
    fr: { label: Plantes d'intérieur, for: "plante d'intérieur, plante verte, monstera, philodendron, pothos, ficus, calathea, orchidée, palmier d'intérieur, sansevière, plante carnivore" }
    es: { label: Plantas de interior, for: "planta de interior, monstera, filodendro, poto, ficus, calathea, sansevieria, orquídea, potus, helecho, cuna de moisés, lengua de suegra, palma areca, bonsái, anturio" }
    pt: { label: Plantas de interior, for: "planta de interior, costela de adão, filodendro, jiboia, ficus, maranta, samambaia, zamioculca, orquídea, espada de são jorge, lírio da paz, antúrio, bromélia, pacová, begônia" }
  succulents:
    en: { label: Cacti and succulents, for: "succulent, cactus, cacti, echeveria, haworthia, sempervivum, crassula, aloe plant, air plant, tillandsia, sedum, lithops, kalanchoe, aeonium, gasteria, mammillaria, opuntia, rhipsalis, jade plant, string of pearls, agave plant" }
    de: { label: Kakteen und Sukkulenten, for: "kaktus, kakteen, sukkulente*, echeveria, hauswurz, geldbaum, fetthenne, luftpflanze*" }
    fr: { label: Cactus et succulentes, for: "cactus, succulente, plante grasse, echeveria, joubarbe, cactée, orpin" }
    es: { label: Cactus y suculentas, for: "cactus, suculenta, crasa, echeveria, haworthia, cactácea, nopal, sábila, planta suculenta, planta crasa" }
    pt: { label: Cactos e suculentas, for: "cacto, suculenta, echeveria, haworthia, rosa do deserto, cato, babosa, planta suculenta" }
  garden-plants:
    en: { label: Garden flowers and grasses, for: "perennial, bedding plant, plug plant, garden plant, ornamental grass, hosta, salvia, echinacea, geranium, heuchera, lavender plant, hellebore, petunia, pelargonium, fuchsia plant, begonia, pansy, pansies, primula, lobelia, marigold plant, delphinium, foxglove, lupin, phlox, aster, rudbeckia, coneflower, daylily, astilbe, dianthus, penstemon, nepeta, miscanthus, carex, hardy fern, ground cover, alpine plant, pond plant, water lily" }
    de: { label: Stauden und Gräser, for: "*staude, *stauden, ziergras, ziergräser, beetpflanze*, balkonpflanze*, bodendecker, geranie*, petunie*, stiefmütterchen, pfingstrose*, funkie*, farn, teichpflanze*, seerose*" }
    fr: { label: Vivaces et graminées, for: "vivace, graminée, plante à massif, couvre sol, géranium, hosta, plante annuelle, fougère, pivoine, plante aquatique, nénuphar" }
    es: { label: Plantas de jardín, for: "planta de exterior, planta de temporada, vivaces, gramínea, geranio, tapizante, malvón, clavel, planta acuática, nenúfar, cubresuelos" }
    pt: { label: Plantas de jardim, for: "planta de jardim, forração, capim ornamental, gerânio, planta perene, amor perfeito, sardinheira, planta aquática, grama esmeralda" }
  trees:
    en: { label: "Trees, shrubs and climbers", for: "shrub, ornamental tree, shade tree, hedging, hedge plant, conifer, climbing plant, rose bush, climbing rose, hydrangea, clematis, japanese maple, rhododendron, azalea, boxwood, shrub rose, floribunda, hybrid tea, rambling rose, standard rose, acer, magnolia tree, camellia, viburnum, buddleia, spirea, forsythia, wisteria, dogwood, crape myrtle, flowering cherry, arborvitae, thuja, cherry laurel, privet, buxus, topiary, olive tree, palm tree, sapling" }
    de: { label: Bäume und Sträucher, for: "*strauch, sträucher, heckenpflanze*, kletterpflanze*, beetrose, kletterrose, hortensie, konifere*, laubbaum, zierbaum, ahorn, buchsbaum, kirschlorbeer, edelrose*, strauchrose*, olivenbaum" }
    fr: { label: Arbres et arbustes, for: "arbuste, arbre d'ornement, plante de haie, plante grimpante, rosier, hortensia, conifère, érable du japon, buis, glycine, clématite, camélia, olivier, palmier" }
    es: { label: Árboles y arbustos, for: "arbusto, árbol ornamental, seto, trepadora, rosal, hortensia, conífera, olivo, palmera, buganvilla, bugambilia, ciprés, enredadera, adelfa, boj, planta trepadora" }
    pt: { label: Árvores e arbustos, for: "arbusto, árvore ornamental, cerca viva, trepadeira, roseira, hortênsia, palmeira, oliveira, buxinho, ipê, azaleia, buganvília, cipreste, planta trepadeira" }
  edibles:
    en: { label: "Fruit, vegetable and herb plants", for: "fruit tree, apple tree, lemon tree, citrus tree, fig tree, berry bush, strawberry plant, tomato plant, vegetable plant, herb plant, seed potatoes, grape vine, pear tree, plum tree, cherry tree, peach tree, orange tree, nut tree, blueberry bush, blueberry plant, raspberry canes, currant bush, chilli plant, pepper plant, onion sets, seed garlic, asparagus crowns, rhubarb crown" }
    de: { label: "Obst, Gemüse und Kräuter", for: "obstbaum, apfelbaum, zitronenbaum, beerenstrauch, gemüsepflanze*, kräuterpflanze*, tomatenpflanze*, birnbaum, kirschbaum, erdbeerpflanze*, weinrebe, pflanzkartoffel*, steckzwiebel*" }
    fr: { label: Fruitiers et potager, for: "arbre fruitier, pommier, citronnier, fraisier, framboisier, plant de tomate, plante aromatique, poirier, cerisier, figuier, groseillier, pied de vigne, plant potager" }
    es: { label: Frutales y huerto, for: "árbol frutal, limonero, manzano, plantel, planta aromática, tomatera, naranjo, peral, cerezo, higuera, plantín, plantón" }
    pt: { label: Frutíferas e horta, for: "frutífera, jabuticabeira, limoeiro, muda de tempero, muda de hortaliça, laranjeira, macieira, figueira, pitangueira, árvore de fruto, planta aromática" }
  seeds:
    en: { label: Seeds, for: "flower seeds, vegetable seeds, herb seeds, tomato seeds, heirloom seeds, wildflower seeds, grass seed, seed packet, seed collection, seeds, seed mix, seed tape, seed bomb, lawn seed, microgreen seeds" }
    de: { label: Saatgut, for: "saatgut, samen, blumensamen, gemüsesamen, tomatensamen, kräutersamen, rasensamen, sämereien, saatband, samenmischung, keimsaat" }
    fr: { label: Graines, for: "graines, semences, graines potagères, graines de fleurs, graines à semer, gazon à semer, mélange fleuri" }
    es: { label: Semillas, for: "semillas, semillas de flores, semillas de hortalizas, sobre de semillas, semillas de césped, semillas de pasto" }
    pt: { label: Sementes, for: "sementes, sementes de flores, sementes de hortaliças, sementes de grama, sementes de relva" }
  bulbs:
    en: { label: Flower bulbs, for: "flower bulb, spring bulb, tulip, daffodil, narcissus, crocus, allium, hyacinth bulb, lily bulb, dahlia, tuber, corm, amaryllis, gladiolus, gladioli, snowdrop, muscari, fritillaria, ranunculus, hyacinth, iris bulb, rhizome" }
    de: { label: Blumenzwiebeln, for: "blumenzwiebel*, tulpenzwiebel*, narzisse*, krokus*, dahlie*, tulpe*, hyazinthe*, gladiole*, schneeglöckchen, zierlauch" }
    fr: { label: Bulbes à fleurs, for: "bulbe, tulipe, narcisse, crocus, dahlia, jacinthe, glaïeul, jonquille, perce neige" }
    es: { label: Bulbos, for: "bulbos de flor, tulipán, narciso, dalia, gladiolo, bulbo, jacinto, ranúnculo" }
    pt: { label: Bulbos, for: "bulbos de flor, amarílis, dália, gladíolo, tulipa, bolbo, bulbo, jacinto, narciso" }
uses: [experience]
questions:
  plant-light:
    kind: pick-one
    ordered: true
    text: { en: "How much light will it get?", de: "Wie hell ist der Standort?", fr: "Quelle est l'exposition ?", es: "¿Cuánta luz va a recibir?", pt: "Quanta luz o local recebe?" }
    answers:
      shade:
        en: { label: Shade or low light, for: "low light, full shade, deep shade, shade loving, shade tolerant, shady, dark corner, dark room, little light, not much light, sun or shade, sun to shade, north facing", ignore: "too little light, avoid low light" }
        de: { label: Schattig, for: "schatten, schattig*, wenig licht, dunkle ecke*, nordfenster, vollschatten, schattenverträglich*, schattenpflanze*" }
        fr: { label: Ombre, for: "ombre, ombragé*, faible luminosité, peu de lumière, pièce sombre, plein nord, coin sombre", ignore: "mi ombre" }
        es: { label: Sombra o poca luz, for: "sombra, poca luz, baja luminosidad, rincón oscuro, plena sombra, umbría", ignore: "media sombra, semi sombra, sombra parcial" }
        pt: { label: Sombra ou pouca luz, for: "sombra, pouca luz, baixa luminosidade, sombreado, sombra total", ignore: "meia sombra" }
      partial:
        en: { label: "Bright, with some shade", for: "indirect light, bright indirect, indirect sunlight, filtered light, medium light, partial shade, part shade, part sun, partial sun, semi shade, dappled, morning sun, partially shaded, light shade, half shade, bright shade" }
        de: { label: Hell bis halbschattig, for: "halbschatt*, indirekt* licht, heller standort, morgensonne, keine direkte sonne, absonnig*, lichter schatten, ostfenster" }
        fr: { label: Lumière douce, for: "mi ombre, lumière indirecte, lumière tamisée, sans soleil direct, lumière filtrée, soleil du matin" }
        es: { label: Luz indirecta o semisombra, for: "semisombra, media sombra, sombra parcial, luz indirecta, luz filtrada, sol y sombra, sol de mañana, sin sol directo" }
        pt: { label: Luz indireta ou meia-sombra, for: "meia sombra, luz indireta, luz difusa, sol da manhã, sombra parcial, luz filtrada, sem sol direto" }
      sun:
        en: { label: Full sun, for: "full sun, direct sun, direct sunlight, sun loving, lots of sun, all day sun, sunny spot, sunny position, sunny border, sunny window*, sunny site, sunny location, south facing, sun or shade, sun to shade", likely: "sunny", ignore: "avoid direct sun*, out of direct sun*, away from direct sun*, protect from direct sun*, harsh direct sun*, too much direct sun*" }
        de: { label: Sonnig, for: "sonnig*, vollsonnig*, volle sonne, südfenster, sonnenliebend*, standort sonne" }
        fr: { label: Plein soleil, for: "plein soleil, ensoleillé*, plein sud, soleil direct, exposition soleil", ignore: "éviter le soleil direct, évitez le soleil direct" }
        es: { label: Pleno sol, for: "pleno sol, sol directo, soleado, mucho sol, a pleno sol, exposición sol", ignore: "evitar el sol directo, evita el sol directo" }
        pt: { label: Sol pleno, for: "sol pleno, pleno sol, sol direto, ensolarado, muito sol, sol o dia todo", ignore: "evite sol direto, evite o sol direto" }
  plant-place:
    kind: pick-one
    text: { en: "Where will it grow?", de: "Wo soll die Pflanze wachsen?", fr: "Où allez-vous l'installer ?", es: "¿Dónde la vas a poner?", pt: "Onde a planta vai ficar?" }
    answers:
      indoors:
        en: { label: Indoors, for: "houseplant, house plant, indoor plant, indoors, windowsill, living room, bedroom, bathroom, office, desk, terrarium", ignore: "sow indoors, start indoors, seeds indoors, started indoors, bring indoors, overwinter indoors, move indoors" }
        de: { label: In der Wohnung, for: "zimmerpflanze*, wohnzimmer, schlafzimmer, badezimmer, büro, fensterbank, innenraum, innenräume, wohnung" }
        fr: { label: À l'intérieur, for: "intérieur, salon, chambre, bureau, appartement, salle de bain", ignore: "semis en intérieur" }
        es: { label: Dentro de casa, for: "interior, salón, dormitorio, oficina, dentro de casa, baño, departamento", ignore: "siembra en interior" }
        pt: { label: Dentro de casa, for: "interior, ambientes internos, sala, escritório, dentro de casa, apartamento, quarto, banheiro" }
      pots:
        en: { label: Balcony or patio, for: "balcony, patio, terrace, containers, window box, hanging basket, porch, courtyard" }
        de: { label: Balkon oder Terrasse, for: "balkon*, terrasse*, kübel*, blumenkasten, ampel*, topfgarten" }
        fr: { label: Balcon ou terrasse, for: "balcon, terrasse, jardinière, en bac, potée, balconnière, suspension" }
        es: { label: Balcón o terraza, for: "balcón, balcones, terraza, patio, jardinera, macetero de exterior, azotea" }
        pt: { label: Varanda ou terraço, for: "varanda, sacada, terraço, floreira, jardineira, pátio, vaso suspenso" }
      garden:
        en: { label: In the garden, for: "border, flower bed, garden bed, raised bed, landscap*, backyard, rockery, rock garden, cottage garden, hedge, direct sow, allotment, your yard, front yard", likely: "yard" }
        de: { label: Im Garten, for: "beet, beete, rabatte*, freiland, steingarten, hecke*, vorgarten, hochbeet*, garten" }
        fr: { label: Au jardin, for: "massif, pleine terre, bordure, rocaille, haie, potager, jardin, plate bande" }
        es: { label: En el jardín, for: "jardín, parterre, arriate, rocalla, seto, huerto, cantero, bancal, paisajismo" }
        pt: { label: No jardim, for: "jardim, canteiro, quintal, paisagismo, bordadura, horta, sebe, cerca viva" }
  plant-care:
    kind: pick-one
    ordered: true
    text: { en: "How much care would you like to give?", de: "Wie viel Pflege darf es sein?", fr: "Combien de soins souhaitez-vous y consacrer ?", es: "¿Cuántos cuidados quieres dedicarle?", pt: "Quanto cuidado você quer dedicar?" }
    answers:
      little:
        en: { label: As little as possible, for: "easy care, low maintenance, easy to grow, hard to kill, neglect, forgiving, beginner, drought tolerant, unfussy, forget to water, black thumb, kill every plant" }
        de: { label: Möglichst wenig, for: "pflegeleicht*, anspruchslos*, anfänger*, trockenheitsverträglich*, keinen grünen daumen" }
        fr: { label: Le moins possible, for: "facile d'entretien, entretien facile, peu d'entretien, increvable, débutant, pas la main verte" }
        es: { label: Los mínimos, for: "fácil cuidado, fácil de cuidar, bajo mantenimiento, pocos cuidados, principiante" }
        pt: { label: O mínimo possível, for: "fácil de cuidar, fácil cultivo, baixa manutenção, poucos cuidados, iniciante" }
      some:
        en: { label: A weekly routine, for: "moderate care, medium care, water weekly, weekly watering, once a week, regular watering, evenly moist, intermediate" }
        de: { label: Jede Woche etwas, for: "regelmäßig gießen, wöchentlich*, einmal pro woche, mittlerer pflegeaufwand" }
        fr: { label: Un peu chaque semaine, for: "arrosage régulier, fois par semaine, entretien modéré, hebdomadaire" }
        es: { label: Un poco cada semana, for: "riego regular, riego moderado, vez por semana, riego semanal" }
        pt: { label: Um pouco por semana, for: "rega regular, rega moderada, vez por semana, vezes por semana" }
      lots:
        en: { label: Plenty of attention, for: "high maintenance, experienced grower, expert care, fussy, challenging, demanding, daily misting, advanced grower, needs high humidity, requires high humidity", likely: "high humidity, advanced" }
        de: { label: Gern viel, for: "anspruchsvoll*, hohe luftfeuchtigkeit, fortgeschritten*, pflegeintensiv*" }
        fr: { label: Beaucoup d'attention, for: "exigeant*, forte humidité, jardinier expérimenté, capricieu*" }
        es: { label: Mucha atención, for: "exigente, humedad alta, alta humedad, expertos" }
        pt: { label: Bastante atenção, for: "exigente, alta umidade, cultivadores experientes, alta manutenção" }
  plant-wish:
    kind: tick-any
    text: { en: "What would you like from your plants?", de: "Was wünschen Sie sich von Ihren Pflanzen?", fr: "Qu'attendez-vous de vos plantes ?", es: "¿Qué buscas en tus plantas?", pt: "O que você procura nas plantas?" }
    answers:
      flowers:
        en: { label: Flowers, for: "flowering, bloom*, blossom, cut flower, floriferous, flower spikes", likely: "petals" }
        de: { label: Blüten, for: "blüte*, blühend*, blühfreudig*, schnittblume*" }
        fr: { label: Des fleurs, for: "floraison, fleuri*, florifère, fleurs à couper" }
        es: { label: Flores, for: "floración, florece*, flor cortada, florífera" }
        pt: { label: Flores, for: "floração, floresce*, florada, flor de corte" }
      foliage:
        en: { label: Striking leaves, for: "variegat*, patterned leaves, glossy leaves, large leaves, bold foliage, colourful foliage, colorful foliage, fenestrat*, autumn colour, fall color", likely: "jungle" }
        de: { label: Schöne Blätter, for: "panaschiert*, blattschmuck*, blattzeichnung, variegata, herbstfärbung" }
        fr: { label: Un beau feuillage, for: "panaché*, feuillage décoratif, grandes feuilles, variegata, graphique" }
        es: { label: Hojas llamativas, for: "variegad*, hojas grandes, follaje decorativo, hojas decorativas" }
        pt: { label: Folhas marcantes, for: "variegad*, variegata, folhas grandes, folhagem ornamental" }
      scent:
        en: { label: Scent, for: "fragran*, scented, scent, perfume*, aromatic, smells lovely" }
        de: { label: Duft, for: "duft*, wohlriechend*, aromatisch*" }
        fr: { label: Du parfum, for: "parfum*, odorant*, aromatique" }
        es: { label: Aroma, for: "fragan*, perfum*, aromátic*" }
        pt: { label: Perfume, for: "perfum*, aromátic*, cheiros*" }
      harvest:
        en: { label: Something to eat, for: "edible, culinary, tasty, flavour, flavor, salad, juicy, grow your own, for cooking, in cooking", likely: "cooking", against: "ornamental only, inedible", ignore: "not edible, non edible" }
        de: { label: Etwas zum Ernten, for: "essbar*, ernte*, schmackhaft*, küchenkr*, naschen" }
        fr: { label: De quoi récolter, for: "comestible, récolte, savoureu*, culinaire" }
        es: { label: Algo que cosechar, for: "comestible, cosecha, sabros*, culinari*" }
        pt: { label: Algo para colher, for: "comestíve*, colheita, saboros*, culinári*" }
      wildlife:
        en: { label: Bees and butterflies, for: "pollinator, bee, butterfly, butterflies, hummingbird, wildlife, nectar" }
        de: { label: Bienen und Schmetterlinge, for: "bienen*, insektenfreundlich*, schmetterling*, nektar*" }
        fr: { label: Abeilles et papillons, for: "mellifère, abeille, papillon, pollinisateur" }
        es: { label: Abejas y mariposas, for: "melífer*, abeja, mariposa, polinizador*" }
        pt: { label: Abelhas e borboletas, for: "abelha, borboleta, beija flor*, polinizador*" }
      privacy:
        en: { label: Privacy, for: "privacy, screening, hedge, hedging, windbreak" }
        de: { label: Sichtschutz, for: "sichtschutz*, hecke*, blickdicht*, windschutz" }
        fr: { label: Un brise-vue, for: "brise vue, haie, occultant*, brise vent" }
        es: { label: Privacidad, for: "privacidad, seto, pantalla vegetal, cortavientos" }
        pt: { label: Privacidade, for: "privacidade, cerca viva, quebra vento" }
      trailing:
        en: { label: Trailing or climbing, for: "trailing, climbing, climber, vining, cascading, hanging plant, trellis, moss pole" }
        de: { label: Hängend oder kletternd, for: "hängepflanze*, ampelpflanze*, kletter*, rankend*" }
        fr: { label: Retombantes ou grimpantes, for: "retombant*, grimpant*, suspension, liane" }
        es: { label: Colgantes o trepadoras, for: "colgante, trepador*, enredadera" }
        pt: { label: Pendentes ou trepadeiras, for: "pendente, trepadeira, cascata" }
      evergreen:
        en: { label: Green all year, for: "evergreen, year round foliage, year round interest, winter interest" }
        de: { label: Ganzjährig grün, for: "immergrün*, wintergrün*" }
        fr: { label: Du vert toute l'année, for: "persistant*, toujours vert" }
        es: { label: Verde todo el año, for: "hoja perenne, perennifoli*, siempre verde" }
        pt: { label: Verde o ano todo, for: "perenifóli*, sempre verde, folhagem perene" }
      air:
        en: { label: Fresher air, for: "air purif*, purifies the air, cleans the air, clean air" }
        de: { label: Bessere Luft, for: "luftreinig*, raumklima" }
        fr: { label: Un air plus sain, for: "dépolluant*, purifie l'air" }
        es: { label: Aire más limpio, for: "purifica el aire, purificador*" }
        pt: { label: Ar mais puro, for: "purifica o ar, purificador*" }
      cover:
        en: { label: Cover the ground, for: "ground cover, groundcover, mat forming, carpeting, suppresses weeds" }
        de: { label: Den Boden bedecken, for: "bodendecke*, teppichbildend*" }
        fr: { label: Couvrir le sol, for: "couvre sol, tapissant*" }
        es: { label: Cubrir el suelo, for: "tapizante, cubresuelo*" }
        pt: { label: Forrar o chão, for: "forração, rasteira" }
      statement:
        en: { label: Make a statement, for: "statement plant, focal point, specimen plant, floor plant, architectural, shade tree" }
        de: { label: Ein Blickfang, for: "blickfang, solitär*, hingucker" }
        fr: { label: Une pièce maîtresse, for: "point focal, en isolé, grande plante" }
        es: { label: Llamar la atención, for: "punto focal, ejemplar aislado, planta grande" }
        pt: { label: Ser destaque, for: "ponto focal, planta de destaque, grande porte" }
      small:
        en: { label: Fit a small space, for: "dwarf, miniature, compact, small spaces, stays small" }
        de: { label: Wenig Platz brauchen, for: "zwerg*, kompakt*, kleinwüchsig*" }
        fr: { label: Tenir peu de place, for: "nain, naine, compact*, petits espaces" }
        es: { label: Ocupar poco, for: "enan*, compact*, espacios pequeños" }
        pt: { label: Ocupar pouco espaço, for: "anã, anão, compact*, pequeno porte" }
      fast:
        en: { label: Grow quickly, for: "fast growing, quick growing, vigorous, grows quickly, rapid growth" }
        de: { label: Schnell wachsen, for: "schnellwachsend*, schnellwüchsig*, starkwüchsig*" }
        fr: { label: Pousser vite, for: "croissance rapide, vigoureu*" }
        es: { label: Crecer rápido, for: "crecimiento rápido, vigoros*" }
        pt: { label: Crescer rápido, for: "crescimento rápido, vigoros*" }
  plant-safety:
    kind: tick-any
    must: true
    types: [houseplants, succulents, garden-plants]
    text: { en: "Who does it need to be safe for?", de: "Für wen muss die Pflanze ungiftig sein?", fr: "Pour qui doit-elle être sans danger ?", es: "¿Para quién debe ser segura?", pt: "Para quem a planta precisa ser segura?" }
    answers:
      cats:
        en: { label: Safe for cats, for: "pet safe, pet friendly, cat safe, cat friendly, safe for cats, safe for pets, non toxic to cats, non toxic to pets, non toxic to dogs and cats", against: "toxic to cats, toxic to pets, toxic if ingested, poisonous" }
        de: { label: Ungiftig für Katzen, for: "haustierfreundlich*, katzenfreundlich*, ungiftig für katzen, ungiftig für haustiere", against: "giftig" }
        fr: { label: Sans danger pour les chats, for: "pet friendly, non toxique pour les chats, non toxique pour les animaux, sans danger pour les animaux", against: "toxique" }
        es: { label: Segura para gatos, for: "pet friendly, apta para mascotas, segura para mascotas, segura para gatos, no tóxica para gatos", against: "tóxica, venenosa" }
        pt: { label: Segura para gatos, for: "pet friendly, segura para pets, segura para gatos, não tóxica para gatos", against: "tóxica, venenosa" }
      dogs:
        en: { label: Safe for dogs, for: "pet safe, pet friendly, dog safe, dog friendly, safe for dogs, safe for pets, safe for cats and dogs, non toxic to dogs, non toxic to pets, non toxic to cats and dogs", against: "toxic to dogs, toxic to pets, toxic if ingested, poisonous" }
        de: { label: Ungiftig für Hunde, for: "haustierfreundlich*, hundefreundlich*, ungiftig für hunde, ungiftig für haustiere", against: "giftig" }
        fr: { label: Sans danger pour les chiens, for: "pet friendly, non toxique pour les chiens, non toxique pour les animaux, sans danger pour les animaux", against: "toxique" }
        es: { label: Segura para perros, for: "pet friendly, apta para mascotas, segura para mascotas, segura para perros, no tóxica para perros", against: "tóxica, venenosa" }
        pt: { label: Segura para cães, for: "pet friendly, segura para pets, segura para cães, não tóxica para cães", against: "tóxica, venenosa" }
      children:
        en: { label: Safe for children, for: "child safe, kid safe, safe for children, safe for kids, non toxic to humans, non toxic to children, safe for pets and children", against: "toxic to humans, toxic if ingested, harmful if eaten, poisonous" }
        de: { label: Ungiftig für Kinder, for: "ungiftig für kinder, ungiftig für menschen, kindersicher*", against: "giftig" }
        fr: { label: Sans danger pour les enfants, for: "sans danger pour les enfants, non toxique pour les enfants", against: "toxique" }
        es: { label: Segura para niños, for: "segura para niños, no tóxica para niños", against: "tóxica, venenosa" }
        pt: { label: Segura para crianças, for: "segura para crianças, não tóxica para crianças", against: "tóxica, venenosa" }
  plant-conditions:
    kind: tick-any
    types: [garden-plants, trees, edibles, seeds, bulbs]
    text: { en: "What will it have to cope with?", de: "Womit muss die Pflanze zurechtkommen?", fr: "À quoi devra-t-elle résister ?", es: "¿Qué condiciones tendrá que soportar?", pt: "Que condições a planta vai enfrentar?" }
    answers:
      cold:
        en: { label: Cold winters, for: "cold hardy, frost hardy, fully hardy, winter hardy, frost tolerant, cold tolerant, hardy perennial, harsh winters", against: "frost tender, half hardy" }
        de: { label: Kalte Winter, for: "winterhart*, frosthart*, kältetolerant*", against: "frostempfindlich*" }
        fr: { label: Hivers froids, for: "rustique, résiste au gel, résistant* au froid", against: "gélive" }
        es: { label: Inviernos fríos, for: "resistente al frío, resistente a heladas, soporta heladas, clima frío" }
        pt: { label: Frio e geada, for: "resistente ao frio, tolera geada, clima frio, resistente a geada" }
      drought:
        en: { label: Heat and drought, for: "drought, heat tolerant, dry soil, xeriscap*, waterwise, water wise, hot summers" }
        de: { label: Hitze und Trockenheit, for: "trockenheit*, hitzeverträglich*, hitzetolerant*, trockene böden" }
        fr: { label: Chaleur et sécheresse, for: "sécheresse, sol sec, jardin sec, résiste à la chaleur" }
        es: { label: Calor y sequía, for: "sequía, resistente al calor, xerojardín, clima seco" }
        pt: { label: Calor e seca, for: "resistente à seca, tolera seca, clima quente, resistente ao calor" }
      wet:
        en: { label: Wet or heavy soil, for: "clay soil, heavy soil, wet soil, boggy, rain garden, damp soil, pond edge" }
        de: { label: "Nasser, schwerer Boden", for: "lehmboden, schwere böden, feuchte böden, teichrand" }
        fr: { label: Sol lourd ou humide, for: "argileux, sol lourd, sol humide, berge" }
        es: { label: Suelo húmedo o pesado, for: "arcilloso, suelo pesado, suelo húmedo" }
        pt: { label: Solo úmido ou pesado, for: "argiloso, solo pesado, solo úmido, brejo" }
      coast:
        en: { label: Wind and salt, for: "coastal, seaside, salt tolerant, wind tolerant, exposed site, windy" }
        de: { label: Wind und Salz, for: "windfest*, küste*, salzverträglich*, salztolerant*" }
        fr: { label: Vent et embruns, for: "bord de mer, embruns, résiste au vent, littoral" }
        es: { label: Viento y salitre, for: "costa, salinidad, resistente al viento, litoral" }
        pt: { label: Vento e maresia, for: "litoral, maresia, salinidade, resistente ao vento" }
      animals:
        en: { label: Hungry wildlife, for: "deer resistant, rabbit resistant, slug resistant, deer proof, deer tolerant, resistant to deer", likely: "deer, rabbits" }
        de: { label: Schnecken und Wild, for: "schneckenresistent*, schneckenfest*, wildverbiss" }
        fr: { label: Limaces et gibier, for: "résiste aux limaces, chevreuil, lapins" }
        es: { label: Animales silvestres, for: "ciervos, conejos, resistente a babosas" }
        pt: { label: Animais silvestres, for: "coelhos, resistente a lesmas, cervos" }
