# Toys, games and puzzles.
name: { en: Toys and games, de: Spielzeug und Spiele, fr: Jeux et jouets, es: Juguetes y juegos, pt: Brinquedos e jogos }
about:
  en: "toy, playset, pretend play, imaginative play, playtime, fine motor skills, montessori, board game, jigsaw puzzle, action figure, doll, choking hazard, stuffed animal, building blocks"
  de: "*spielzeug*, spielspaß, brettspiel*, kuscheltier*, rollenspiel*, feinmotorik, bausteine, spielfigur*"
  fr: "jouet, jeu de société, poupée, motricité fine, jeu d'imitation, jeu d'éveil, figurine, montessori"
  es: "juguete, juego de mesa, muñeco, motricidad fina, juego simbólico, peluche, rompecabezas, montessori"
  pt: "brinquedo, jogo de tabuleiro, boneca, coordenação motora, faz de conta, pelúcia, quebra cabeça, brincadeira"
types:
  building:
    en: { label: Building toys, for: "building set, building blocks, building kit, construction set, lego, magnetic tiles, wooden blocks, marble run, model kit, building bricks, brick set, construction toy, duplo, meccano, magnetic blocks, stacking blocks, baseplate, minifigure, scale model, building toy" }
    de: { label: Bauen und Konstruieren, for: "bausteine, bauklötze, baukasten, bausatz, lego, kugelbahn, klemmbausteine, konstruktionsspielzeug, magnetbausteine, murmelbahn, modellbausatz" }
    fr: { label: Jeux de construction, for: "jeu de construction, briques de construction, lego, circuit de billes, maquette, blocs de construction, cubes en bois, construction magnétique" }
    es: { label: Construcción, for: "juego de construcción, bloques de construcción, lego, circuito de canicas, maqueta, bloques para armar, bloques magnéticos, ladrillos de construcción, set de construcción, armable, juguete de construcción" }
    pt: { label: Blocos de montar, for: "blocos de montar, blocos magnéticos, lego, kit de montar, blocos de construção, blocos de encaixe, jogo de construção, peças de montar, brinquedo de montar" }
  figures:
    en: { label: Dolls and pretend play, for: "doll, dollhouse, dolls house, action figure, playset, play set, play kitchen, play food, dress up, puppet, play tent, doll clothes, doll accessories, dolls pram, doll stroller, dollhouse furniture, toy figure, animal figure, vinyl figure, collectible figure, playmobil, barbie, toy kitchen, toy tea set, doctor set, toy tool set, kids costume, fancy dress, playhouse, toy sword, hobby horse, pretend play toy" }
    de: { label: Puppen und Rollenspiel, for: "*puppe, puppenhaus, actionfigur, spielfigur*, spielset, spielküche, kaufladen, puppenwagen, puppenkleidung, sammelfigur*, kinderküche, arztkoffer, kinderkostüm, spielzelt" }
    fr: { label: Poupées et imitation, for: "poupée, poupon, maison de poupée, figurine articulée, dînette, déguisement, marionnette, figurine, cuisine enfant, marchande, poussette poupée, jeu d'imitation" }
    es: { label: Muñecos y juego simbólico, for: "muñeco, muñeca bebé, casa de muñecas, figura de acción, cocinita, disfraz, marioneta, muñeca, figura coleccionable, títere, set de juego, juego de imitación, carriola de muñecas, juguete de imitación" }
    pt: { label: Bonecos e faz de conta, for: "boneca, boneco, casa de boneca, figura de ação, cozinha infantil, fantoche, casinha de boneca, fantasia infantil, figura colecionável, kit médico infantil, marioneta, brinquedo de faz de conta" }
  soft:
    en: { label: Soft toys, for: "soft toy, plush toy, plushie, stuffed animal, teddy bear, cuddly toy, plush, stuffed toy, plush doll, rag doll, comforter toy, lovey" }
    de: { label: Kuscheltiere, for: "kuscheltier*, plüschtier*, stofftier*, teddybär, schmusetuch, plüschfigur*, stoffpuppe, teddy" }
    fr: { label: Peluches, for: "peluche, doudou, ours en peluche, poupée de chiffon, nounours" }
    es: { label: Peluches, for: "peluche, oso de peluche, doudou, muñeco de peluche, muñeca de trapo, mantita de apego, juguete de peluche" }
    pt: { label: Pelúcias, for: "pelúcia, urso de pelúcia, naninha, peluche, boneca de pano, bichinho de pelúcia, brinquedo de pelúcia" }
  games:
    en: { label: Games, for: "board game, card game, dice game, party game, family game, strategy game, memory game, chess set, dominoes, tabletop game, playing cards, trading cards, booster pack, booster box, card sleeves, dice set, game expansion, trivia game, word game, matching game, roleplaying game, chess board, checkers, draughts, backgammon, mahjong, bingo, dartboard, foosball" }
    de: { label: Spiele, for: "brettspiel, kartenspiel, würfelspiel, gesellschaftsspiel, familienspiel, schachspiel, legespiel, kinderspiel, partyspiel, quizspiel, sammelkarten, spielkarten, memo spiel, tischkicker" }
    fr: { label: Jeux de société, for: "jeu de société, jeu de plateau, jeu de cartes, jeu de dés, jeu d'échecs, jeu d'ambiance, jeu de stratégie, jeu de rôle, jeu de mémoire, cartes à collectionner, baby foot" }
    es: { label: Juegos de mesa, for: "juego de mesa, juego de cartas, juego de dados, ajedrez, dominó, baraja, naipes, memorama, parchís, juego de rol, cartas coleccionables, futbolín" }
    pt: { label: Jogos, for: "jogo de tabuleiro, jogo de cartas, jogo da memória, xadrez, dominó, baralho, jogo de mesa, jogo de dados, jogo de damas, cartas colecionáveis, pebolim, matraquilhos" }
  puzzles:
    en: { label: Puzzles, for: "puzzle, jigsaw puzzle, piece jigsaw, brain teaser, speed cube, floor puzzle, peg puzzle, 3d puzzle, puzzle mat, rubik's cube, tangram" }
    de: { label: Puzzles, for: "*puzzle, knobelspiel, zauberwürfel, geduldsspiel, puzzlematte" }
    fr: { label: Puzzles, for: "puzzle, casse tête, puzzle 3d, encastrement" }
    es: { label: Puzles, for: "puzle, puzzle, rompecabezas, cubo de rubik, cubo mágico, encajable" }
    pt: { label: Quebra-cabeças, for: "quebra cabeça, puzzle, cubo mágico, puzzle 3d" }
  vehicles:
    en: { label: Vehicles and outdoor toys, for: "toy car, toy truck, train set, diecast, rc car, remote control car, race track, ride on, kids scooter, trampoline, swing set, water gun, kite, sand toy, die cast, model car, toy train, train track, toy tractor, toy plane, toy boat, toy garage, slot car, hot wheels, rc truck, rc boat, pedal car, tricycle, rocking horse, kids slide, sandpit, sandbox, paddling pool, ball pit, bounce house, bubble machine, foam blaster, nerf, yo yo, hula hoop, outdoor toy, ride on toy, beach toy" }
    de: { label: Fahrzeuge und Draußenspielzeug, for: "spielzeugauto, holzeisenbahn, rennbahn, rutschauto, trampolin, sandspielzeug, wasserpistole, modellauto, ferngesteuertes auto, spielfahrzeug*, dreirad, schaukelpferd, rutsche, sandkasten, planschbecken, seifenblasen" }
    fr: { label: Véhicules et plein air, for: "petite voiture, voiture télécommandée, circuit de train, porteur, trampoline, cerf volant, voiture miniature, circuit de voitures, cheval à bascule, balançoire, bac à sable, pistolet à eau" }
    es: { label: Vehículos y aire libre, for: "coche de juguete, coche teledirigido, tren de juguete, correpasillos, cama elástica, pistola de agua, carrito de juguete, auto a control remoto, carro a control remoto, pista de carreras, montable, triciclo, columpio, resbaladilla, papalote, juguete de playa, juguete de exterior" }
    pt: { label: Veículos e ar livre, for: "carrinho de brinquedo, carrinho de controle remoto, trenzinho, autorama, cama elástica, pipa, carro telecomandado, pista de carrinhos, comboio de brincar, triciclo, escorregador, baloiço, piscina de bolinhas, pião, brinquedo de praia, brinquedo de exterior" }
  learning:
    en: { label: Learning and creative toys, for: "educational toy, learning toy, sensory toy, baby toy, bath toy, science kit, craft kit, play dough, slime, rattle, shape sorter, stacking toy, activity cube, busy board, fidget toy, musical toy, montessori toy, stem kit, chemistry set, toy robot, flash cards, abacus, activity table, pull along, push toy, stacking rings, stacking cups, bead maze, lacing toy, kinetic sand, play doh, finger paint, magic set, toy piano, toy drum, spinning top" }
    de: { label: Lernen und Basteln, for: "lernspielzeug, motorikspielzeug, babyspielzeug, experimentierkasten, bastelset, knete, rassel, greifling, steckspiel, stapelturm, nachziehtier, motorikwürfel, badespielzeug, fingerfarbe*, zauberkasten, kreisel" }
    fr: { label: Éveil et création, for: "jouet d'éveil, jeu éducatif, kit créatif, coffret scientifique, pâte à modeler, hochet, boîte à formes, boulier, tableau d'activités, toupie" }
    es: { label: Educativos y creativos, for: "juguete educativo, juguete sensorial, kit de ciencia, kit de manualidades, plastilina, sonajero, juguete didáctico, juego didáctico, juguete de baño, apilable, ábaco, arena mágica, masa para modelar" }
    pt: { label: Educativos e criativos, for: "brinquedo educativo, brinquedo sensorial, kit de ciências, massinha, slime, chocalho, brinquedo pedagógico, brinquedo de encaixe, brinquedo de banho, ábaco, plasticina, areia cinética" }
questions:
  play-age:
    kind: pick-one
    strict: true
    ordered: true
    text: { en: "How old is the person who will play with it?", de: "Für welches Alter suchen Sie etwas?", fr: "Pour quel âge cherchez-vous ?", es: "¿Para qué edad buscas?", pt: "Para qual idade você procura?" }
    answers:
      baby:
        en: { label: Under 1, for: "from birth, newborn, infant, for babies, baby toy, 0 6 months, 6 12 months, 0 12 months, tummy time, rattle, teether, from 3 months, from 6 months, ages 6 months, 6 months and up, 3 months and up, 6 month old, 0 months, ages 0, 9 months and up, from 9 months", against: "choking hazard, contains small parts" }
        de: { label: Unter 1 Jahr, for: "ab geburt, ab 0 monaten, ab 3 monaten, ab 6 monaten, babyspielzeug, greifling, ab 9 monaten, neugeborene*, rassel, beißring", against: "verschluckbare kleinteile" }
        fr: { label: Moins d'un an, for: "dès la naissance, dès 3 mois, dès 6 mois, nourrisson, hochet, dès 9 mois, partir de 3 mois, partir de 6 mois, nouveau né", against: "risque d'étouffement" }
        es: { label: Menos de 1 año, for: "recién nacido, desde el nacimiento, sonajero, partir de 3 meses, partir de 6 meses, partir de 0 meses, partir de 9 meses, mordedor", against: "peligro de asfixia" }
        pt: { label: Menos de 1 ano, for: "recém nascido, desde o nascimento, chocalho, partir de 3 meses, partir de 6 meses, partir de 0 meses, partir de 9 meses, mordedor", against: "risco de asfixia" }
      toddler:
        en: { label: "1–2 years", for: "toddler, 18 months, 24 months, from 12 months, ages 1, ages 2, 1 year old, 2 year old, one year old, two year old, first birthday, 12 months and up, 1 3 years, 2 years and up, from 2 years, from 1 year", against: "choking hazard, contains small parts", ignore: "under 18 months, under 24 months, ages 1 month" }
        de: { label: "1–2 Jahre", for: "kleinkind*, ab 12 monaten, ab 18 monaten, ab 1 jahr, ab 2 jahren, ab einem jahr, ab zwei jahren, ab 24 monaten", against: "verschluckbare kleinteile" }
        fr: { label: "1–2 ans", for: "dès 12 mois, dès 18 mois, dès 1 an, dès 2 ans, partir de 2 ans, tout petits, partir de 12 mois, partir de 18 mois, partir de 1 an, dès 24 mois", against: "risque d'étouffement" }
        es: { label: "1–2 años", for: "18 meses, partir de 12 meses, partir de 1 año, partir de 2 años, 24 meses, 1 a 3 años, mayores de 2 años", against: "peligro de asfixia" }
        pt: { label: "1–2 anos", for: "18 meses, partir de 12 meses, partir de 1 ano, partir de 2 anos, 24 meses, 1 a 3 anos, maiores de 2 anos", against: "risco de asfixia" }
      preschool:
        en: { label: "3–5 years", for: "preschool*, kindergarten, ages 3, ages 4, ages 5, 3 years and up, from 3 years, 3 5 years, 3 year old, 4 year old, 5 year old, three year old, four year old, five year old, 4 years and up, 5 years and up, from 4 years, from 5 years, 3 6 years, aged 3, aged 4, aged 5", ignore: "under 3 year old" }
        de: { label: "3–5 Jahre", for: "ab 3 jahren, ab 4 jahren, ab 5 jahren, kindergarten*, vorschul*, ab drei jahren, ab 36 monaten" }
        fr: { label: "3–5 ans", for: "dès 3 ans, dès 4 ans, dès 5 ans, partir de 3 ans, partir de 4 ans, maternelle, partir de 5 ans, 3 à 6 ans, dès 36 mois" }
        es: { label: "3–5 años", for: "partir de 3 años, partir de 4 años, partir de 5 años, 3 a 5 años, preescolar, mayores de 3 años, mayores de 4 años, 3 a 6 años" }
        pt: { label: "3–5 anos", for: "partir de 3 anos, partir de 4 anos, partir de 5 anos, 3 a 5 anos, pré escolar, maiores de 3 anos, maiores de 4 anos, acima de 3 anos" }
      school:
        en: { label: "6–8 years", for: "ages 6, ages 7, ages 8, 6 years and up, 8 years and up, 6 8 years, 6 year old, 7 year old, 8 year old, primary school, elementary school, 7 years and up, from 6 years, from 7 years, from 8 years, aged 6, aged 7, aged 8" }
        de: { label: "6–8 Jahre", for: "ab 6 jahren, ab 7 jahren, ab 8 jahren, grundschul*, einschulung, 6 bis 8 jahre*" }
        fr: { label: "6–8 ans", for: "dès 6 ans, dès 7 ans, dès 8 ans, partir de 6 ans, partir de 7 ans, partir de 8 ans, 6 à 8 ans, école primaire" }
        es: { label: "6–8 años", for: "partir de 6 años, partir de 7 años, partir de 8 años, 6 a 8 años, mayores de 6 años, mayores de 8 años" }
        pt: { label: "6–8 anos", for: "partir de 6 anos, partir de 7 anos, partir de 8 anos, 6 a 8 anos, maiores de 6 anos, maiores de 8 anos, acima de 6 anos" }
      tween:
        en: { label: "9–12 years", for: "ages 8, ages 9, ages 10, ages 12, 10 years and up, 9 12 years, 9 year old, 10 year old, 11 year old, 12 year old, tween, older kids, 9 years and up, 12 years and up, from 10 years, aged 9, aged 10, aged 12", ignore: "ages 12 months" }
        de: { label: "9–12 Jahre", for: "ab 8 jahren, ab 9 jahren, ab 10 jahren, ab 12 jahren, ab 11 jahren" }
        fr: { label: "9–12 ans", for: "dès 9 ans, dès 10 ans, dès 12 ans, partir de 9 ans, partir de 10 ans, préado, partir de 12 ans" }
        es: { label: "9–12 años", for: "partir de 9 años, partir de 10 años, partir de 12 años, preadolescente, mayores de 10 años, mayores de 12 años" }
        pt: { label: "9–12 anos", for: "partir de 9 anos, partir de 10 anos, partir de 12 anos, pré adolescente, maiores de 10 anos, maiores de 12 anos" }
      grown:
        en: { label: Teen or adult, for: "teen, teenager, for adults, and adults, adult collector, ages 13, ages 14, ages 16, ages 18, grown ups, 1000 piece, 2000 piece, 14 years and up, 1500 piece", ignore: "ages 18 months" }
        de: { label: Jugendlich oder erwachsen, for: "jugendliche, für erwachsene, ab 14 jahren, ab 16 jahren, ab 18 jahren, 1000 teile, 1500 teile, 2000 teile" }
        fr: { label: Ado ou adulte, for: "ado, adolescent, pour adultes, dès 14 ans, partir de 14 ans, 1000 pièces, dès 16 ans, 2000 pièces" }
        es: { label: Adolescente o adulto, for: "adolescente, para adultos, partir de 14 años, coleccionista, 1000 piezas, mayores de 14 años, 2000 piezas" }
        pt: { label: Adolescente ou adulto, for: "adolescente, para adultos, partir de 14 anos, colecionador, 1000 peças, maiores de 14 anos, 2000 peças" }
  game-kind:
    kind: tick-any
    types: [games]
    text: { en: "What sort of games do you enjoy?", de: "Welche Spiele mögen Sie?", fr: "Quels jeux aimez-vous ?", es: "¿Qué tipo de juegos te gustan?", pt: "De que tipo de jogo você gosta?" }
    answers:
      party:
        en: { label: Quick and funny, for: "party game, hilarious, fast paced, bluffing, icebreaker, quick to learn, trivia, laugh out loud", likely: "laugh*" }
        de: { label: Schnell und lustig, for: "partyspiel*, lustig*, bluff*, schnell erklärt, quiz*" }
        fr: { label: Rapides et drôles, for: "ambiance, fous rires, bluff, apéro, rapidité" }
        es: { label: Rápidos y divertidos, for: "party, risas, faroleo, partidas rápidas" }
        pt: { label: Rápidos e divertidos, for: "party game, risada, blefe, partidas rápidas" }
      strategy:
        en: { label: Strategic, for: "strateg*, tactic*, worker placement, deck building, engine building, area control, eurogame" }
        de: { label: Strategisch, for: "strategi*, takti*, kennerspiel, expertenspiel" }
        fr: { label: Stratégiques, for: "stratégi*, tactique, pose d'ouvriers, deck building" }
        es: { label: De estrategia, for: "estrategi*, táctic*, eurogame, gestión de recursos" }
        pt: { label: De estratégia, for: "estratégi*, tátic*, eurogame, alocação de trabalhadores" }
      cooperative:
        en: { label: Cooperative, for: "cooperative, co op, work together, as a team" }
        de: { label: Kooperativ, for: "kooperativ*, gemeinsam gewinnen, im team" }
        fr: { label: Coopératifs, for: "coopérati*, en équipe" }
        es: { label: Cooperativos, for: "cooperativ*, en equipo" }
        pt: { label: Cooperativos, for: "cooperativ*, em equipe" }
      story:
        en: { label: Mystery and story, for: "mystery, detective, escape room, deduction, narrative, rpg, dungeon, campaign game, story campaign", likely: "campaign" }
        de: { label: Rätsel und Geschichten, for: "krimi*, detektiv*, escape, kampagne, deduktion*" }
        fr: { label: Enquêtes et récits, for: "enquête, escape game, déduction, narratif" }
        es: { label: Misterio e historia, for: "misterio, detective, escape room, deducción, narrativ*" }
        pt: { label: Mistério e história, for: "mistério, detetive, escape room, dedução, rpg" }
  play-interests:
    kind: tick-any
    text: { en: "What are they into?", de: "Welche Themen kommen gut an?", fr: "Quels univers lui plaisent ?", es: "¿Qué temas le gustan?", pt: "De quais temas a pessoa gosta?" }
    answers:
      animals:
        en: { label: Animals, for: "animal, farm, zoo, safari, jungle, horse, pony, puppy, bunny, wildlife, sea creatures, ocean life, kitten, elephant, lion", likely: "ocean", ignore: "stuffed animal" }
        de: { label: Tiere, for: "tiere, bauernhof*, zoo, pferd*, safari, dschungel*, pony, hase, elefant*, löwe*" }
        fr: { label: Animaux, for: "animaux, ferme, zoo, cheval, jungle, safari, poney, lapin, éléphant, lion" }
        es: { label: Animales, for: "animales, granja, zoo, caballo, selva, safari, poni, conejo, elefante, león" }
        pt: { label: Animais, for: "animais, fazendinha, bichos, cavalo, safári, zoológico, pônei, coelho, elefante, leão" }
      dinosaurs:
        en: { label: Dinosaurs, for: "dinosaur, dino, t rex, triceratops, jurassic, prehistoric, fossil" }
        de: { label: Dinosaurier, for: "dino*, t rex, urzeit*, jurassic" }
        fr: { label: Dinosaures, for: "dinosaure, dino, t rex, préhistori*" }
        es: { label: Dinosaurios, for: "dinosaurio, dino, t rex, prehistóric*" }
        pt: { label: Dinossauros, for: "dinossauro, dino, t rex, pré históric*" }
      vehicles:
        en: { label: Cars and trains, for: "cars, truck, train, vehicle, digger, tractor, fire engine, racing, airplane, excavator", ignore: "in the car, car rides, car journeys, train your, train their, train the brain" }
        de: { label: Fahrzeuge, for: "fahrzeug*, autos, *eisenbahn, bagger, traktor, feuerwehr*, lkw, flugzeug*, rennauto*" }
        fr: { label: Véhicules, for: "véhicule, voiture, camion, train, tracteur, pompier, avion, pelleteuse", ignore: "en train, en voiture" }
        es: { label: Vehículos, for: "vehículo, coche, camión, tren, tractor, bombero, avión, excavadora, carrito" }
        pt: { label: Veículos, for: "veículo, carrinho, caminhão, trem, trator, bombeiro, avião, escavadeira, comboio" }
      fantasy:
        en: { label: Magic and fairy tales, for: "princess, unicorn, fairy, fairies, mermaid, dragon, wizard, castle, fantasy, knight" }
        de: { label: Märchen und Magie, for: "prinzessin*, einhorn*, fee, meerjungfrau*, drache*, ritter*, märchen*, zauberer, feen*" }
        fr: { label: Contes et magie, for: "princesse, licorne, fée, sirène, dragon, chevalier, sorcier, château, féerique" }
        es: { label: Magia y cuentos, for: "princesa, unicornio, hada, sirena, dragón, castillo, mago, caballero, cuento de hadas" }
        pt: { label: Magia e contos, for: "princesa, unicórnio, fada, sereia, dragão, castelo, mago, cavaleiro, conto de fadas" }
      science:
        en: { label: Space and science, for: "outer space, astronaut, rocket, planet, solar system, spaceship, science, robot, microscope, experiments kit, science experiment", likely: "experiment", ignore: "rocket science" }
        de: { label: Weltraum und Forschen, for: "weltraum*, astronaut*, rakete*, experiment*, roboter, planet*, sonnensystem, mikroskop, wissenschaft*" }
        fr: { label: Espace et sciences, for: "astronaute, fusée, planète, science, robot, système solaire, microscope, vaisseau spatial" }
        es: { label: Espacio y ciencia, for: "astronauta, cohete, planeta, ciencia, experimento, robot, sistema solar, microscopio, nave espacial" }
        pt: { label: Espaço e ciência, for: "astronauta, foguete, planeta, ciência, experimento, robô, sistema solar, microscópio, nave espacial" }
      heroes:
        en: { label: Heroes and adventure, for: "superhero*, super hero*, marvel, batman, spider man, star wars, ninja, pirate, anime", ignore: "marvel at" }
        de: { label: Helden und Abenteuer, for: "superheld*, marvel, star wars, ninja*, pirat*, batman, spider man, anime" }
        fr: { label: Héros et aventure, for: "super héros, marvel, star wars, ninja, pirate, batman, spider man, manga" }
        es: { label: Héroes y aventuras, for: "superhéroe, marvel, star wars, ninja, pirata, batman, spider man, anime" }
        pt: { label: Heróis e aventura, for: "super herói, marvel, star wars, ninja, pirata, batman, homem aranha, anime" }
      art:
        en: { label: Arts and crafts, for: "drawing, painting, colouring, coloring, clay, play dough, arts and crafts, craft kit, craft set, crafting, bead kit, sticker book", likely: "craft, beads, stickers", ignore: "drawing cards, painting required" }
        de: { label: Malen und Basteln, for: "malen, bastel*, zeichnen, knete, perlen" }
        fr: { label: Dessin et création, for: "dessin, coloriage, loisirs créatifs, perles, pâte à modeler" }
        es: { label: Dibujo y manualidades, for: "dibuj*, pintar, colorear, manualidades, plastilina" }
        pt: { label: Desenho e artes, for: "desenhar, pintar, colorir, miçanga, massinha" }
      music:
        en: { label: Music, for: "music, musical, xylophone, drum, piano, singing, karaoke, dancing" }
        de: { label: Musik, for: "musik*, xylophon, trommel, singen" }
        fr: { label: Musique, for: "musique, musical*, xylophone, tambour" }
        es: { label: Música, for: "música, musical*, xilófono, tambor" }
        pt: { label: Música, for: "música, musica*, xilofone, tambor" }
      sport:
        en: { label: Sport, for: "football, soccer, basketball, tennis, bowling, skateboard" }
        de: { label: Sport, for: "fußball*, basketball*, tennis" }
        fr: { label: Le sport, for: "football, basket, tennis" }
        es: { label: Deportes, for: "fútbol, baloncesto, tenis" }
        pt: { label: Esportes, for: "futebol, basquete, boliche" }
      home:
        en: { label: Dolls and playing house, for: "baby doll, dollhouse, dolls house, play kitchen, play food, tea set, doctor kit" }
        de: { label: Puppen und Kinderküche, for: "puppenhaus, babypuppe, spielküche, kaufladen" }
        fr: { label: Poupées et dînette, for: "poupon, maison de poupée, dînette" }
        es: { label: Muñecas y cocinitas, for: "casa de muñecas, cocinita, muñeco bebé" }
        pt: { label: Bonecas e casinha, for: "casa de boneca, casinha, comidinha, boneca bebê" }
  play-style:
    kind: tick-any
    text: { en: "What kind of play do they enjoy?", de: "Wie wird am liebsten gespielt?", fr: "Quelle est sa façon de jouer préférée ?", es: "¿Cómo le gusta jugar?", pt: "Qual é o jeito preferido de brincar?" }
    answers:
      making:
        en: { label: Building and making, for: "stacking, bricks, make your own, build your own, tinker*, diy, building set, building toy, building blocks, building kit, construction set, construction toy, wooden blocks, to build", likely: "building, construct*, blocks", ignore: "to build confidence, to build skills" }
        de: { label: Bauen und Gestalten, for: "bauen, konstruier*, stapel*, baustein*, basteln" }
        fr: { label: Construire et créer, for: "construi*, construction, empil*, assembler, fabriquer" }
        es: { label: Construir y crear, for: "construi*, construcción, apila*, bloques, armar" }
        pt: { label: Montar e criar, for: "montar, construi*, empilh*, blocos, encaixar" }
      pretend:
        en: { label: Make-believe, for: "pretend, role play, imaginative play, make believe, dress up, storytelling, small world" }
        de: { label: Rollenspiele, for: "rollenspiel*, verkleid*, geschichten erfinden, nachspielen" }
        fr: { label: Faire semblant, for: "imitation, jeu de rôle, déguis*, inventer des histoires" }
        es: { label: Inventar historias, for: "juego simbólico, imitación, disfra*, inventar historias" }
        pt: { label: Faz de conta, for: "faz de conta, imitação, fantasia, criar histórias" }
      thinking:
        en: { label: Solving puzzles, for: "puzzle, logic, problem solving, brain teaser, strategy, critical thinking, riddle" }
        de: { label: Knobeln, for: "knobel*, logik*, rätsel*, *puzzle, strategie*" }
        fr: { label: Réfléchir, for: "logique, réflexion, casse tête, énigme, puzzle" }
        es: { label: Resolver retos, for: "lógica, ingenio, rompecabezas, puzzle, estrategia" }
        pt: { label: Resolver desafios, for: "lógic*, raciocínio, quebra cabeça, estratégia" }
      active:
        en: { label: Running around, for: "active play, gross motor, climbing, jumping, ride on, backyard, burn off energy, outdoor play, outdoor fun, outdoor toy, outdoor game", likely: "outdoor" }
        de: { label: Toben und Bewegen, for: "draußen, toben, klettern, hüpfen, grobmotorik" }
        fr: { label: Bouger, for: "plein air, extérieur, grimper, sauter, motricité globale" }
        es: { label: Moverse, for: "aire libre, exterior, trepar, saltar, motricidad gruesa" }
        pt: { label: Gastar energia, for: "ar livre, pular, escalar, gastar energia, motora grossa" }
      together:
        en: { label: Playing together, for: "family game, game night, multiplayer, party game, cooperative, whole family, with friends, 2 4 players, 2 6 players, 2 5 players, or more players", likely: "players" }
        de: { label: Gemeinsam spielen, for: "familienspiel, spieleabend, kooperativ*, spieler, ganze familie" }
        fr: { label: Jouer ensemble, for: "en famille, entre amis, coopératif, joueurs" }
        es: { label: Jugar en compañía, for: "en familia, con amigos, cooperativo, jugadores" }
        pt: { label: Brincar junto, for: "em família, com amigos, cooperativo, jogadores" }
      calm:
        en: { label: Cuddles and quiet time, for: "cuddl*, snuggl*, huggable, bedtime, soothing, calming, quiet time, fidget, plush toy", likely: "plush" }
        de: { label: Kuscheln und Ruhe, for: "kuschel*, schmuse*, plüsch*, beruhigend*" }
        fr: { label: Câlins et calme, for: "câlin*, doudou, peluche, apaisant*" }
        es: { label: Mimos y calma, for: "abraz*, peluche, relajante, hora de dormir" }
        pt: { label: Aconchego e calma, for: "abraç*, pelúcia, naninha, acalm*" }
      bath:
        en: { label: Bath and water play, for: "bath toy, bath time, water play, water table, pool toy, sandpit, sandbox" }
        de: { label: Baden und Planschen, for: "badespielzeug, wasserspiel*, sandkasten" }
        fr: { label: Bain et jeux d'eau, for: "jouet de bain, jeux d'eau, bac à sable" }
        es: { label: Baño y agua, for: "juguete de baño, juegos de agua, arenero" }
        pt: { label: Banho e água, for: "brinquedo de banho, piscina, brincar na água" }
      racing:
        en: { label: Driving and racing, for: "remote control, rc car, race track, pull back, train set, die cast, diecast" }
        de: { label: Fahren und Rennen, for: "ferngesteuert*, rennbahn, eisenbahn" }
        fr: { label: Conduire et faire la course, for: "télécommandé*, radiocommandé*, circuit de voitures" }
        es: { label: Conducir y correr, for: "teledirigid*, radiocontrol, pista de carreras" }
        pt: { label: Dirigir e correr, for: "controle remoto, pista de corrida, autorama" }
      travel:
        en: { label: Playing on the go, for: "travel toy, travel game, car rides, road trip, on the plane, travel size*" }
        de: { label: Unterwegs spielen, for: "reisespiel*, für unterwegs, autofahrt*" }
        fr: { label: Jouer en voyage, for: "jeu de voyage, en voiture, format voyage" }
        es: { label: Jugar de viaje, for: "juego de viaje, para viajes, en el coche" }
        pt: { label: Brincar na viagem, for: "jogo de viagem, para viagem, no carro" }
      collect:
        en: { label: Collecting, for: "collectible, collectable, blind box, trading card, collect them all" }
        de: { label: Sammeln, for: "sammelfigur*, sammelkarte*, sammler*" }
        fr: { label: Collectionner, for: "à collectionner, de collection" }
        es: { label: Coleccionar, for: "coleccionable, de colección" }
        pt: { label: Colecionar, for: "colecionáve*, de coleção" }
  play-skills:
    kind: tick-any
    types: [building, games, puzzles, learning, figures, vehicles]
    text: { en: "Which skills would you like to encourage?", de: "Was möchten Sie fördern?", fr: "Quelles aptitudes souhaitez-vous encourager ?", es: "¿Qué habilidades quieres estimular?", pt: "Quais habilidades você quer estimular?" }
    answers:
      motor:
        en: { label: Coordination, for: "motor skills, fine motor, hand eye, dexterity, coordination, grasping, balance skills, and balance", likely: "balance" }
        de: { label: Motorik, for: "*motorik*, koordination, geschicklichkeit" }
        fr: { label: Motricité, for: "motricité, coordination, dextérité, préhension" }
        es: { label: Coordinación, for: "motricidad, coordinación, destreza, psicomotri*" }
        pt: { label: Coordenação, for: "coordenação, motricidade, destreza, equilíbrio" }
      words:
        en: { label: Words and reading, for: "alphabet, letters, phonics, spelling, vocabulary, literacy, language skills, speech, early reading, reading skills, learn to read", likely: "reading" }
        de: { label: Sprache und Lesen, for: "buchstaben, wortschatz, sprachförder*, lesen lernen, alphabet" }
        fr: { label: Langage et lecture, for: "alphabet, lettres, vocabulaire, langage, lecture" }
        es: { label: Lenguaje y lectura, for: "abecedario, letras, vocabulario, lenguaje, lectura" }
        pt: { label: Linguagem e leitura, for: "alfabet*, letras, vocabulário, linguagem, leitura" }
      numbers:
        en: { label: Numbers and logic, for: "counting, math, numeracy, logic*, sorting, problem solving, arithmetic, spatial" }
        de: { label: Zahlen und Logik, for: "zählen, rechnen, mathe*, logisch*, sortier*" }
        fr: { label: Nombres et logique, for: "compter, calcul, chiffres, logique, math*" }
        es: { label: Números y lógica, for: "contar, números, matemática, lógica" }
        pt: { label: Números e lógica, for: "contagem, números, matemática, raciocínio lógico" }
      stem:
        en: { label: Science and coding, for: "stem, coding, engineering, robotics, science, circuits, programmable" }
        de: { label: Technik und Forschen, for: "programmier*, experiment*, naturwissenschaft*, robotik" }
        fr: { label: Sciences et code, for: "scientifique, programm*, robotique, stem" }
        es: { label: Ciencia y programación, for: "stem, programa*, robótica, científic*" }
        pt: { label: Ciência e programação, for: "stem, programa*, robótica, científic*" }
      creativity:
        en: { label: Creativity, for: "creativity, imagination, open ended, self expression, artistic" }
        de: { label: Kreativität, for: "kreativität, fantasie, phantasie, freies spiel" }
        fr: { label: Créativité, for: "créativité, imagination, jeu libre" }
        es: { label: Creatividad, for: "creatividad, imaginación, juego libre" }
        pt: { label: Criatividade, for: "criatividade, imaginação, brincar livre" }
      social:
        en: { label: Sharing and feelings, for: "social skills, turn taking, taking turns, empathy, emotion*, teamwork, cooperation" }
        de: { label: Miteinander und Gefühle, for: "sozial*, gefühle, empathie, teamgeist" }
        fr: { label: Partage et émotions, for: "émotion, empathie, coopération, sociabilité" }
        es: { label: Compartir y emociones, for: "emociones, empatía, habilidades sociales, cooperación" }
        pt: { label: Convívio e emoções, for: "emoções, empatia, socialização, cooperação" }
      senses:
        en: { label: The senses, for: "sensory, tactile, textures, crinkle, high contrast, cause and effect" }
        de: { label: Die Sinne, for: "sensori*, sinne, tastsinn, knister*" }
        fr: { label: Les sens, for: "sensoriel*, tactile, textures, éveil des sens" }
        es: { label: Los sentidos, for: "sensorial*, táctil, texturas, sentidos" }
        pt: { label: Os sentidos, for: "sensoria*, tátil, texturas, sentidos" }
